"""Turns a Jira issue into a ticket, using the statuses, projects and people that its site has today."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from urllib.parse import quote, urlsplit

from pipeline.domain.evidence import CLOSED, UNDER_WAY, Actor, Obstacle, Parent, Role, Status, Tracking
from pipeline.domain.people import Account
from pipeline.sources.jira.records import KeptIssue, KeptStatus, Mention, Value
from pipeline.sources.jira.replies import User
from pipeline.sources.shared.trackers.credit import Credits
from pipeline.sources.shared.trackers.history import Change, History, State
from pipeline.sources.shared.trackers.tickets import Ticket, one_line
from pipeline.sources.shared.trackers.vocabulary import Verdict, Workflow, priority, says_blocked


@dataclass(frozen=True)
class Site:
    """What is known of one Jira site, and is needed to understand its issues."""

    url: str
    workflow: Workflow
    statuses: Mapping[str, KeptStatus]
    """By id."""
    projects: Mapping[str, str]
    """The names of the source's projects, by key."""

    def accounts(self, user: User) -> tuple[Account, ...]:
        login = user.account_id or user.name
        named = Account.at("jira", login, urlsplit(self.url).hostname or "") if login else ()
        return (*named, *([Account.email(user.email_address)] if user.email_address else ()))

    def mentions(self, issue: KeptIssue) -> list[str]:
        """Return the keys of the other issues that its ticket needs: its parent and its blockers."""
        return [each.key for each in (issue.parent, *self._blockers(issue)) if each]

    def history(self, issue: KeptIssue) -> History:
        return History(self._state(issue.status), issue.assignee, list(self._changes(issue)), issue.testers)

    def ticket(
        self,
        issue: KeptIssue,
        others: Mapping[str, KeptIssue],
        people: Mapping[str, User],
        credits: Credits,
        until: datetime,
    ) -> Ticket:
        """Return the issue as a ticket. `others` holds the issues that it mentions by key, and `people` are by id."""
        state, verdict = self._state(issue.status), self._verdict(issue)
        obstacles = tuple(self._obstacles(issue, others, people))
        flagged = verdict.blocked or issue.is_flagged or any(map(says_blocked, issue.labels))
        if flagged and not obstacles and verdict.status not in CLOSED:
            obstacles = (Obstacle(),)
        credited = credits.of(self.history(issue))
        roles = [*credited.roles, *((Role.TESTER, id_) for id_ in issue.testers)]
        actors = (self._actor(role, people.get(id_) or _former_holder(issue, id_)) for role, id_ in roles)
        return Ticket(
            native_id=issue.id,
            ref=issue.key,
            title=issue.title,
            url=self._page(issue.key),
            actors=tuple(dict.fromkeys(actors)),
            tracking=Tracking(
                credited.status(verdict.status),
                one_line(state.name),
                issue.type,
                issue.labels,
                priority(issue.priority) if issue.priority else None,
                issue.due,
                issue.points,
                None if verdict.status is Status.TO_DO else self._started(issue),
                obstacles,
                unsure=one_line(verdict.unsure),
                parent=self._parent(issue.parent, others) if issue.parent else None,
            ),
            created=issue.created,
            touched=_last_worked_on(issue, until),
            closed=self._closed(issue) if verdict.status in CLOSED else None,
            description=issue.description,
            project=self.projects.get(issue.key.rpartition("-")[0], ""),
        )

    def _parent(self, parent: Mention, others: Mapping[str, KeptIssue]) -> Parent:
        return Parent(parent.key, others.get(parent.key, parent).title, parent.key, self._page(parent.key))

    def _actor(self, role: Role, user: User) -> Actor:
        return Actor(role, _name(user), self.accounts(user), user.account_type == "app")

    def _page(self, key: str) -> str:
        return f"{self.url}/browse/{quote(key, safe='')}"

    def _state(self, status: KeptStatus | Value) -> State:
        """Return a status as the site has it today: renaming one does not change its issues."""
        today = self.statuses.get(status.id, status)
        return State(today.name, today.group if isinstance(today, KeptStatus) else None)

    def _verdict(self, issue: KeptIssue) -> Verdict:
        return self.workflow.judge(*self._state(issue.status), issue.resolution)

    def _blockers(self, issue: KeptIssue) -> tuple[Mention, ...]:
        return issue.blockers if issue.blockers and self._verdict(issue).status not in CLOSED else ()

    def _obstacles(
        self, issue: KeptIssue, others: Mapping[str, KeptIssue], people: Mapping[str, User]
    ) -> Iterator[Obstacle]:
        for linked in self._blockers(issue):
            page = self._page(linked.key)
            if other := others.get(linked.key):
                if not self._verdict(other).is_over:
                    owner = _name(people[other.assignee]) if other.assignee else None
                    yield Obstacle(other.title, linked.key, page, owner, other.due)
            elif not (linked.status and self.workflow.judge(*self._state(linked.status)).is_over):
                yield Obstacle(linked.title, linked.key, page)

    def _changes(self, issue: KeptIssue) -> Iterator[Change]:
        for (at, by), edits in groupby(issue.edits, lambda each: (each.at, each.by)):
            old = {each.field: each.old for each in reversed(list(edits))}
            state, holder = old.get("status"), old.get("assignee")
            yield Change(at, by, state and self._state(state), holder is not None, (holder and holder.id) or None)

    def _status_changes(self, issue: KeptIssue) -> Iterator[tuple[datetime, Status, Status]]:
        """Yield the time, old status and new status of each change, oldest first."""
        for edit in issue.edits:
            if edit.field == "status":
                before, after = (self.workflow.judge(*self._state(each)).status for each in (edit.old, edit.new))
                yield edit.at, before, after

    def _started(self, issue: KeptIssue) -> datetime | None:
        changes = self._status_changes(issue)
        starts = (at for at, before, after in changes if after in UNDER_WAY and before not in UNDER_WAY)
        under_way = self._state(issue.status).group is Status.IN_PROGRESS
        return next(starts, issue.category_changed if under_way else None)

    def _closed(self, issue: KeptIssue) -> datetime | None:
        if issue.resolution and issue.resolved:
            return issue.resolved
        if self._state(issue.status).group is Status.DONE and issue.category_changed:
            return issue.category_changed
        closings = (at for at, before, after in self._status_changes(issue) if after in CLOSED and before != after)
        return max(closings, default=None)


def _former_holder(issue: KeptIssue, id_: str) -> User:
    """Return someone whom only the changelog names. On Data Center, the key of an older account is its login."""
    names = (each.old.name for each in issue.edits if each.field == "assignee" and each.old.id == id_)
    return User.model_validate({"name": id_, "displayName": next(names, None)})


def _name(user: User) -> str:
    return one_line(user.display_name or user.name or user.account_id or "")


def _last_worked_on(issue: KeptIssue, until: datetime) -> datetime | None:
    """Return the last time before `until` that a person did something to the issue."""
    if issue.worked_on is None:
        return issue.updated
    return max((each for each in issue.worked_on if each < until), default=issue.created or issue.updated)
