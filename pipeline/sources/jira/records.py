"""What is kept of a Jira issue between reads: only what evidence needs, with secrets masked."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from pipeline.domain.evidence import Status
from pipeline.domain.masking import mask
from pipeline.sources.jira.replies import History, Issue, Linked, SiteField, SiteStatus, User
from pipeline.sources.shared.trackers.columns import is_tester_field
from pipeline.sources.shared.trackers.kept import KeptTicket
from pipeline.sources.shared.trackers.tickets import one_line, opening
from pipeline.sources.shared.trackers.vocabulary import fold

ISSUE_KEY = re.compile(r"\w+-\d+")
_EPIC_LINK_PLUGIN = "com.pyxis.greenhopper.jira:gh-epic-link"
_POINTS_PLUGIN = "com.pyxis.greenhopper.jira:jsw-story-points"
_POINTS_NAMES = ("storypoints", "storypointestimate", "故事点", "故事点数")
_FLAG_NAMES = ("flagged", "已标记")
_BLOCKED_BY = re.compile("blocked by|depends on|被.*阻|依赖于", re.IGNORECASE)
# Tidying a backlog changes these on tickets that nobody has worked on.
_HOUSEKEEPING = ("rank", "sprint", "workflow", "fixversion", "labels", "component", "epiclink", "key", "project")
_SAME_EDIT = timedelta(seconds=5)


@dataclass(frozen=True)
class OwnFields:
    """The ids of fields that differ from site to site. A site can have several of each."""

    points: tuple[str, ...]
    flags: tuple[str, ...]
    testers: tuple[str, ...]
    epic_links: tuple[str, ...]

    @classmethod
    def among(cls, fields: Sequence[SiteField], points: str | None, tester: str | None) -> "OwnFields":
        """Return the ids among a site's fields. `points` and `tester` are names from the settings, if given."""

        def called(field: SiteField, *names: str) -> bool:
            return any(fold(each) in map(fold, names) for each in (field.id, field.name, field.untranslated_name))

        def holds_points(field: SiteField) -> bool:
            usual = field.plugin == _POINTS_PLUGIN or (field.type == "number" and called(field, *_POINTS_NAMES))
            return called(field, points) if points else usual

        def holds_tester(field: SiteField) -> bool:
            fits = called(field, tester) if tester else is_tester_field(field.name)
            return fits and "user" in (field.type, field.items)

        return cls(
            tuple(each.id for each in fields if holds_points(each)),
            tuple(each.id for each in fields if called(each, *_FLAG_NAMES)),
            tuple(each.id for each in fields if holds_tester(each)),
            tuple(each.id for each in fields if each.plugin == _EPIC_LINK_PLUGIN),
        )

    @property
    def ids(self) -> tuple[str, ...]:
        return (*self.points, *self.flags, *self.testers, *self.epic_links)


class Value(NamedTuple):
    """A status or a person, as a changelog gives it. The id is empty for nobody."""

    id: str
    name: str


class Edit(NamedTuple):
    """A change of the status or of the assignee."""

    at: datetime
    by: str | None
    field: str
    old: Value
    new: Value


class KeptStatus(NamedTuple):
    id: str
    name: str
    group: Status | None


class Mention(NamedTuple):
    """Another issue, as the one that refers to it showed it when that was read."""

    key: str
    title: str = ""
    status: KeptStatus | None = None


class KeptIssue(KeptTicket):
    key: str
    title: str
    status: KeptStatus
    description: str = ""
    resolution: str = ""
    type: str = ""
    priority: str = ""
    labels: tuple[str, ...] = ()
    points: float | None = None
    is_flagged: bool = False
    due: date | None = None
    created: datetime | None = None
    resolved: datetime | None = None
    category_changed: datetime | None = None
    assignee: str | None = None
    testers: tuple[str, ...] = ()
    people: tuple[User, ...] = ()
    """Everyone on the issue or in its history. The other fields name them by id."""
    parent: Mention | None = None
    blockers: tuple[Mention, ...] = ()
    """The issues that block it, or once did: a link does not show how one was resolved."""
    edits: tuple[Edit, ...] = ()
    """Oldest first."""
    worked_on: tuple[datetime, ...] | None = None
    """When a person did something to it. None if it has no history."""


def to_record(issue: Issue, own: OwnFields, secrets: Collection[str]) -> KeptIssue:
    """Return what is kept of an issue."""

    def clean(text: str) -> str:
        return one_line(mask(text, secrets))

    fields = issue.fields
    # Cloud sends the newest first.
    histories = sorted(issue.histories or (), key=lambda each: each.created)
    testers = _testers(issue, own)
    people = filter(None, (*(each.author for each in histories), fields.reporter, *testers, fields.assignee))
    points = (each for each in _values(issue, own.points) if isinstance(each, int | float))
    # Data Center has `parent` only on a sub-task, and gives only the key of an epic.
    parents = [Mention(fields.parent.key, clean(fields.parent.summary))] if fields.parent else []
    parents += [Mention(each) for each in _values(issue, own.epic_links) if isinstance(each, str)]
    return KeptIssue(
        id=issue.id,
        updated=fields.updated,
        is_in_hand=fields.status.group is not Status.DONE and fields.assignee is not None,
        key=issue.key,
        title=clean(fields.summary),
        status=kept_status(fields.status),
        description=opening(mask(fields.description, secrets)),
        resolution=fields.resolution.name if fields.resolution else "",
        type=one_line(fields.issuetype.name) if fields.issuetype else "",
        priority=fields.priority.name if fields.priority else "",
        labels=tuple(map(clean, fields.labels or ())),
        points=next(points, None),
        is_flagged=any(_values(issue, own.flags)),
        due=fields.duedate,
        created=fields.created,
        resolved=fields.resolutiondate,
        category_changed=fields.statuscategorychangedate,
        assignee=fields.assignee.id if fields.assignee else None,
        testers=tuple(each.id for each in testers),
        people=tuple({each.id: each for each in people}.values()),
        parent=next((each for each in parents if ISSUE_KEY.fullmatch(each.key)), None),
        blockers=tuple(
            Mention(each.key, clean(each.summary), kept_status(each.status) if each.status else None)
            for each in _blockers(issue)
        ),
        edits=tuple(_edits(histories)),
        worked_on=_worked_on(histories, fields.updated),
    )


def kept_status(status: SiteStatus) -> KeptStatus:
    return KeptStatus(status.id, status.name, status.group)


def _values(issue: Issue, ids: Iterable[str]) -> Iterator[Any]:
    return ((issue.fields.model_extra or {}).get(each) for each in ids)


def _testers(issue: Issue, own: OwnFields) -> list[User]:
    values = _values(issue, own.testers)
    users = (user for each in values for user in (each if isinstance(each, list) else [each]))
    return [User.model_validate(user) for user in users if isinstance(user, dict)]


def _blockers(issue: Issue) -> Iterator[Linked]:
    for link in issue.fields.issuelinks or ():
        other, phrase = link.inward_issue or link.outward_issue, link.type.outward
        if link.inward_issue:
            phrase = "blocked by" if link.type.name == "Blocks" else link.type.inward
        if other and _BLOCKED_BY.search(phrase):
            yield other


def _edits(histories: Iterable[History]) -> Iterator[Edit]:
    for history in histories:
        for change in history.items:
            if (field := change.field_id or change.field) in ("status", "assignee"):
                old = Value(change.from_id or "", change.from_string or "")
                new = Value(change.to or "", change.to_string or "")
                yield Edit(history.created, history.author.id if history.author else None, field, old, new)


def _worked_on(histories: Sequence[History], updated: datetime | None) -> tuple[datetime, ...] | None:
    if not histories or not updated:
        return None
    times = [
        each.created
        for each in histories
        if not (each.author and each.author.account_type == "app")
        and any(fold(change.field) not in _HOUSEKEEPING for change in each.items)
    ]
    # A comment leaves no history, only a later `updated`.
    if updated > histories[-1].created + _SAME_EDIT:
        times.append(updated)
    return tuple(times)
