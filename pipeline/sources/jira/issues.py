"""Turns a Jira issue into a ticket, using the fields and statuses of its site."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import quote, urlsplit

from pipeline.domain.evidence import Actor, Obstacle, Parent, Role, Status, Tracking
from pipeline.domain.people import Account
from pipeline.sources.jira.replies import Issue, Linked, SiteField, User
from pipeline.sources.shared.trackers.columns import is_tester_field
from pipeline.sources.shared.trackers.tickets import Ticket, one_line
from pipeline.sources.shared.trackers.vocabulary import CLOSED, Verdict, Workflow, fold, priority, says_blocked

ISSUE_KEY = re.compile(r"\w+-\d+")
_EPIC_LINK_PLUGIN = "com.pyxis.greenhopper.jira:gh-epic-link"
_POINTS_PLUGIN = "com.pyxis.greenhopper.jira:jsw-story-points"
_POINTS_NAMES = ("storypoints", "storypointestimate", "故事点", "故事点数")
_FLAG_NAMES = ("flagged", "已标记")
_BLOCKED_BY = re.compile("blocked by|depends on|被.*阻|依赖于", re.IGNORECASE)
# Tidying a backlog changes these on tickets that nobody has worked on.
_HOUSEKEEPING = ("rank", "sprint", "workflow", "fixversion", "labels", "component", "epiclink", "key", "project")
_SAME_EDIT = timedelta(seconds=5)
_UNDER_WAY = (Status.IN_PROGRESS, Status.IN_REVIEW)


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


@dataclass(frozen=True)
class Site:
    """What is known of one Jira site, and is needed to understand its issues."""

    url: str
    workflow: Workflow
    fields: OwnFields
    groups: Mapping[str, Status | None]
    """The category of each status, by its id."""

    def accounts(self, user: User) -> tuple[Account, ...]:
        login = user.account_id or user.name
        named = Account.at("jira", login, urlsplit(self.url).hostname or "") if login else ()
        return (*named, *([Account.email(user.email_address)] if user.email_address else ()))

    def people(self, issue: Issue) -> Iterator[User]:
        authors = (each.author for each in issue.histories or ())
        return filter(None, (issue.fields.assignee, issue.fields.reporter, *self._testers(issue), *authors))

    def blockers(self, issue: Issue) -> Iterator[Linked]:
        """Yield the issues that block an unfinished one, or once did: a link does not show how one was resolved."""
        for link in () if self._verdict(issue).status in CLOSED else issue.fields.issuelinks or ():
            other, phrase = link.inward_issue or link.outward_issue, link.type.outward
            if link.inward_issue:
                phrase = "blocked by" if link.type.name == "Blocks" else link.type.inward
            if other and _BLOCKED_BY.search(phrase):
                yield other

    def parent_key(self, issue: Issue) -> str | None:
        """Return the key of the issue's parent or epic. Data Center has `parent` only on a sub-task."""
        parent = issue.fields.parent
        keys = (parent.key if parent else None, *_values(issue, self.fields.epic_links))
        return next((key for key in keys if isinstance(key, str) and ISSUE_KEY.fullmatch(key)), None)

    def ticket(self, issue: Issue, others: Mapping[str, Issue], titles: Mapping[str, str], until: datetime) -> Ticket:
        """Return the issue as a ticket.

        `others` holds the issues that may block it, and `titles` the titles of those that may be its parent, by key.
        """
        fields, verdict = issue.fields, self._verdict(issue)
        labels = tuple(map(one_line, fields.labels or ()))
        obstacles = tuple(self._obstacles(issue, others))
        flagged = verdict.blocked or any(_values(issue, self.fields.flags)) or any(map(says_blocked, labels))
        if flagged and not obstacles and verdict.status not in CLOSED:
            obstacles = (Obstacle(),)
        roles = [(Role.ASSIGNEE, fields.assignee), *((Role.TESTER, each) for each in self._testers(issue))]
        points = (each for each in _values(issue, self.fields.points) if isinstance(each, int | float))
        return Ticket(
            native_id=issue.id,
            ref=issue.key,
            title=fields.summary,
            url=self._page(issue.key),
            actors=tuple(self._actor(role, user) for role, user in roles if user),
            tracking=Tracking(
                verdict.status,
                one_line(fields.status.name),
                one_line(fields.issuetype.name) if fields.issuetype else "",
                labels,
                priority(fields.priority.name) if fields.priority else None,
                fields.duedate,
                next(points, None),
                None if verdict.status is Status.TO_DO else self._started(issue),
                obstacles,
                unsure=one_line(verdict.unsure),
                parent=self._parent(issue, titles),
            ),
            created=fields.created,
            touched=_last_worked_on(issue, until),
            closed=self._closed(issue) if verdict.status in CLOSED else None,
            description=fields.description,
            project=fields.project.name if fields.project else "",
        )

    def _parent(self, issue: Issue, titles: Mapping[str, str]) -> Parent | None:
        key = self.parent_key(issue)
        return Parent(key, one_line(titles.get(key, "")), key, self._page(key)) if key else None

    def _actor(self, role: Role, user: User) -> Actor:
        return Actor(role, _name(user), self.accounts(user), user.account_type == "app")

    def _page(self, key: str) -> str:
        return f"{self.url}/browse/{quote(key, safe='')}"

    def _verdict(self, issue: Issue) -> Verdict:
        status, resolution = issue.fields.status, issue.fields.resolution
        return self.workflow.judge(status.name, status.group, resolution.name if resolution else "")

    def _testers(self, issue: Issue) -> list[User]:
        values = _values(issue, self.fields.testers)
        users = (user for each in values for user in (each if isinstance(each, list) else [each]))
        return [User.model_validate(user) for user in users if isinstance(user, dict)]

    def _obstacles(self, issue: Issue, others: Mapping[str, Issue]) -> Iterator[Obstacle]:
        for linked in self.blockers(issue):
            title, page = one_line(linked.summary), self._page(linked.key)
            if other := others.get(linked.key):
                if not self._verdict(other).is_over:
                    owner = other.fields.assignee
                    yield Obstacle(title, linked.key, page, _name(owner) if owner else None, other.fields.duedate)
            elif not (linked.status and self.workflow.judge(linked.status.name, linked.status.group).is_over):
                yield Obstacle(title, linked.key, page)

    def _status_changes(self, issue: Issue) -> Iterator[tuple[datetime, Status, Status]]:
        """Yield the time, old status and new status of each change, oldest first. Cloud sends the newest first."""
        for history in sorted(issue.histories or (), key=lambda each: each.created):
            for change in history.items:
                if (change.field_id or change.field) == "status":
                    before = self.workflow.judge(change.from_string or "", self.groups.get(change.from_id or ""))
                    after = self.workflow.judge(change.to_string or "", self.groups.get(change.to or ""))
                    yield history.created, before.status, after.status

    def _started(self, issue: Issue) -> datetime | None:
        changes = self._status_changes(issue)
        starts = (at for at, before, after in changes if after in _UNDER_WAY and before not in _UNDER_WAY)
        under_way = issue.fields.status.group is Status.IN_PROGRESS
        return next(starts, issue.fields.statuscategorychangedate if under_way else None)

    def _closed(self, issue: Issue) -> datetime | None:
        fields = issue.fields
        if fields.resolution and fields.resolutiondate:
            return fields.resolutiondate
        if fields.status.group is Status.DONE and fields.statuscategorychangedate:
            return fields.statuscategorychangedate
        closings = (at for at, before, after in self._status_changes(issue) if after in CLOSED and before != after)
        return max(closings, default=None)


def _values(issue: Issue, ids: Iterable[str]) -> Iterator[Any]:
    return ((issue.fields.model_extra or {}).get(each) for each in ids)


def _name(user: User) -> str:
    return one_line(user.display_name or user.name or user.account_id or "")


def _last_worked_on(issue: Issue, until: datetime) -> datetime | None:
    """Return the last time before `until` that a person did something to the issue."""
    updated, histories = issue.fields.updated, issue.histories
    if not histories or not updated:
        return updated
    times = [
        each.created
        for each in histories
        if not (each.author and each.author.account_type == "app")
        and any(fold(change.field) not in _HOUSEKEEPING for change in each.items)
    ]
    # A comment leaves no history, only a later `updated`.
    if updated > max(each.created for each in histories) + _SAME_EDIT:
        times.append(updated)
    return max((each for each in times if each < until), default=issue.fields.created or updated)
