"""What is kept of a Linear issue between reads, and the ticket that it becomes."""

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date, datetime

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import CLOSED, Actor, Obstacle, Parent, Role, Status, Tracking
from pipeline.domain.links import web_url
from pipeline.domain.masking import mask
from pipeline.domain.people import Account
from pipeline.sources.linear.queries import HistoryEntry, Issue, ParentIssue, Relation, Summary, User, WorkflowState
from pipeline.sources.shared.trackers.credit import Credits
from pipeline.sources.shared.trackers.history import Change, History, State
from pipeline.sources.shared.trackers.kept import KeptTicket
from pipeline.sources.shared.trackers.tickets import Ticket, one_line, opening
from pipeline.sources.shared.trackers.vocabulary import Workflow, says_blocked

_GROUPS = {
    "started": Status.IN_PROGRESS,
    "completed": Status.DONE,
    "canceled": Status.DROPPED,
    "duplicate": Status.DROPPED,
}
_PRIORITIES = {1: 0, 2: 1, 3: 2, 4: 2}
_PULL = re.compile(r"https?://([^?#]+?)/(?:pulls?|-/(merge_requests))/(\d+)(?:[/?#].*)?")


class KeptIssue(KeptTicket):
    identifier: str
    title: str
    url: str
    state: State
    created: datetime
    description: str = ""
    assignee: User | None = None
    labels: tuple[str, ...] = ()
    pulls: tuple[str, ...] = ()
    priority: int | None = None
    points: float | None = None
    due: date | None = None
    started: datetime | None = None
    closed: datetime | None = None
    is_archived: bool = False
    is_trashed: bool = False
    project: str = ""
    milestone: str = ""
    parent: Parent | None = None
    changes: tuple[Change, ...] = ()
    """Oldest first."""


def to_record(issue: Issue, history: Iterable[HistoryEntry], secrets: Collection[str]) -> KeptIssue:
    """Return what is kept of an issue."""

    def clean(text: str) -> str:
        return one_line(mask(text, secrets))

    def link(to: Issue | ParentIssue) -> str:
        # An address ends in the words of the title, spelled so that masking would miss a secret. It works without them.
        return to.url if mask(to.title, secrets) == to.title else "".join(to.url.partition(to.identifier)[:2])

    state, parent = _state(issue.state), issue.parent
    pulls = filter(None, (_PULL.fullmatch(mask(each["url"], secrets)) for each in issue.attachments))
    changes = map(_change, sorted(history, key=lambda each: each.created_at))
    return KeptIssue(
        id=issue.id,
        updated=issue.updated_at,
        is_in_hand=state.group not in CLOSED and issue.assignee is not None,
        identifier=issue.identifier,
        title=clean(issue.title),
        url=link(issue),
        state=state,
        created=issue.created_at,
        description=opening(mask(issue.description or "", secrets)),
        assignee=issue.assignee,
        labels=tuple(clean(each["name"]) for each in issue.labels),
        pulls=tuple(dict.fromkeys(f"{each[1].lower()}{'!' if each[2] else '#'}{each[3]}" for each in pulls)),
        priority=_PRIORITIES.get(issue.priority),
        points=issue.estimate,
        due=issue.due_date,
        started=issue.started_at,
        closed=issue.completed_at or issue.canceled_at,
        is_archived=issue.archived_at is not None,
        is_trashed=bool(issue.trashed),
        project=clean(issue.project),
        milestone=clean(issue.milestone),
        parent=Parent(parent.identifier, clean(parent.title), parent.identifier, web_url(link(parent)))
        if parent
        else None,
        changes=tuple(each for each in changes if each.old_state or each.is_reassigned),
    )


def history_of(issue: KeptIssue) -> History:
    return History(issue.state, issue.assignee.id if issue.assignee else None, issue.changes)


def to_ticket(
    issue: KeptIssue, relations: Iterable[Relation], people: Mapping[str, User], workflow: Workflow, credits: Credits
) -> Ticket | None:
    """Return the issue as a ticket, or None if it is in the trash, or was archived while still open."""
    verdict = workflow.judge(*issue.state)
    is_open = verdict.status not in CLOSED
    if issue.is_trashed or (issue.is_archived and is_open):
        return None
    blockers = (each.issue for each in relations if each.type == "blocks" and not each.issue.archived_at)
    obstacles = tuple(_obstacle(each) for each in blockers if not workflow.judge(*_state(each.state)).is_over)
    if not obstacles and (verdict.blocked or any(map(says_blocked, issue.labels))):
        obstacles = (Obstacle(),)
    credited = credits.of(history_of(issue))
    return Ticket(
        native_id=issue.id,
        ref=issue.identifier,
        title=issue.title,
        url=issue.url,
        anchors=(AnchorKind.TICKET.of(issue.identifier), *map(AnchorKind.PULL.of, issue.pulls)),
        actors=tuple(_actor(role, people.get(id_) or User(id=id_, name="")) for role, id_ in credited.roles),
        tracking=Tracking(
            credited.status(verdict.status),
            one_line(issue.state.name),
            labels=issue.labels,
            priority=issue.priority,
            due=issue.due,
            points=issue.points,
            started_at=issue.started,
            obstacles=obstacles if is_open else (),
            parent=issue.parent,
            milestone=issue.milestone,
        ),
        created=issue.created,
        touched=issue.updated,
        closed=issue.closed,
        description=issue.description,
        project=issue.project,
    )


def accounts(user: User) -> tuple[Account, ...]:
    logins = (Account.at("linear", each, "linear.app") for each in (user.id, user.display_name) if each)
    return (*(each for pair in logins for each in pair), *([Account.email(user.email)] if user.email else ()))


def _actor(role: Role, user: User) -> Actor:
    return Actor(role, one_line(user.name), accounts(user), user.app)


def _state(state: WorkflowState) -> State:
    return State(state.name, _GROUPS.get(state.type, Status.TO_DO))


def _change(entry: HistoryEntry) -> Change:
    old_state = _state(entry.from_state) if entry.from_state else None
    is_reassigned = entry.from_assignee_id != entry.to_assignee_id
    return Change(entry.created_at, entry.actor_id, old_state, is_reassigned, entry.from_assignee_id)


def _obstacle(blocker: Summary) -> Obstacle:
    owner = one_line(blocker.assignee.name) if blocker.assignee else None
    return Obstacle(one_line(blocker.title), blocker.identifier, web_url(blocker.url), owner, blocker.due_date)
