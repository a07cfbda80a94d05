"""Tickets from Linear.

    [[sources]]
    name = "tickets"
    type = "linear"
    teams = ["ENG"]
    token_env = "LINEAR_API_KEY"

docs/sources/trackers.md lists every setting.
"""

import re
from collections.abc import Iterator
from datetime import date, datetime
from time import time
from typing import Generic, TypeVar

import httpx
from pydantic import AwareDatetime, Field, field_validator

from pipeline.clients.http import Http, HttpError, Problem
from pipeline.domain.anchor import AnchorKind
from pipeline.domain.config import VariableName
from pipeline.domain.evidence import Actor, Obstacle, Parent, Role, Status, Tracking
from pipeline.domain.links import SiteUrl, web_url
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import all_of
from pipeline.sources.base import Reading, SourceContext, secret
from pipeline.sources.shared.replies import CamelModel, Lenient, LenientText, field_at
from pipeline.sources.shared.trackers.tickets import Ticket, TicketFilter, one_line
from pipeline.sources.shared.trackers.vocabulary import CLOSED, Verdict, Workflow, WorkflowSource, says_blocked

T = TypeVar("T")

_TEAMS = """query Teams($teams: [String!], $after: String) {
  page: teams(first: 250, after: $after, filter: {key: {in: $teams}}) {
    pageInfo { hasNextPage endCursor }
    nodes { key }
  }
}"""
_USERS = """query Users($after: String) {
  page: users(first: 250, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { id name displayName email app }
  }
}"""
# Issues are ordered by creation, so that an edit during the read moves no issue to another page.
_ISSUES = """query Issues($teams: [String!], $since: DateTimeOrDuration!, $after: String) {
  page: issues(first: 50, after: $after, orderBy: createdAt, includeArchived: true, filter: {
    team: {key: {in: $teams}}
    or: [
      {updatedAt: {gte: $since}}
      {and: [{state: {type: {nin: ["completed", "canceled", "duplicate"]}}}, {assignee: {null: false}}]}
    ]
  }) {
    pageInfo { hasNextPage endCursor }
    nodes {
      id identifier title description url estimate priority dueDate
      createdAt updatedAt startedAt completedAt canceledAt archivedAt trashed
      state { name type }
      assignee { id name displayName email app }
      project { name }
      projectMilestone { name }
      parent { identifier title url }
      labels(first: 20) { nodes { name } }
      attachments(first: 20) { nodes { url } }
      inverseRelations(first: 15) {
        nodes { type issue { identifier title url dueDate archivedAt state { name type } assignee { id name } } }
      }
    }
  }
}"""

_GROUPS = {
    "started": Status.IN_PROGRESS,
    "completed": Status.DONE,
    "canceled": Status.DROPPED,
    "duplicate": Status.DROPPED,
}
_PRIORITIES = {1: 0, 2: 1, 3: 2, 4: 2}
_PROBLEMS = {
    "RATELIMITED": Problem.LIMITED,
    "AUTHENTICATION_ERROR": Problem.BAD_TOKEN,
    "FORBIDDEN": Problem.FORBIDDEN,
    "INTERNAL_SERVER_ERROR": Problem.DOWN,
}
_PULL = re.compile(r"https?://([^?#]+?)/(?:pulls?|-/(merge_requests))/(\d+)(?:[/?#].*)?")


class _Page(CamelModel, Generic[T]):
    nodes: list[T] = field_at("data.page.nodes")
    more: bool = field_at("data.page.pageInfo.hasNextPage")
    cursor: str | None = field_at("data.page.pageInfo.endCursor")


class _Team(CamelModel):
    key: str


class _User(CamelModel):
    id: str
    name: str
    display_name: str = ""
    email: str = ""
    app: bool = False

    def accounts(self) -> tuple[Account, ...]:
        logins = (Account.at("linear", each, "linear.app") for each in (self.id, self.display_name) if each)
        return (*(each for pair in logins for each in pair), *([Account.email(self.email)] if self.email else ()))


class _Summary(CamelModel):
    identifier: str
    title: str
    url: str
    due_date: date | None = None
    archived_at: AwareDatetime | None = None
    assignee: _User | None = None
    state_name: str = field_at("state.name")
    state_type: str = field_at("state.type")

    def verdict(self, workflow: Workflow) -> Verdict:
        return workflow.judge(self.state_name, _GROUPS.get(self.state_type, Status.TO_DO))


class _Relation(CamelModel):
    type: str
    issue: _Summary


class _Parent(CamelModel):
    identifier: str = Field(min_length=1)
    title: LenientText = ""
    url: LenientText = ""


class _Issue(_Summary):
    id: str
    description: str | None = None
    estimate: float | None = None
    priority: int = 0
    created_at: AwareDatetime
    updated_at: AwareDatetime
    started_at: AwareDatetime | None = None
    completed_at: AwareDatetime | None = None
    canceled_at: AwareDatetime | None = None
    trashed: bool | None = None
    project: LenientText = field_at("project.name", default="")
    milestone: LenientText = field_at("projectMilestone.name", default="")
    parent: Lenient[_Parent] = None
    labels: list[dict[str, str]] = field_at("labels.nodes")
    attachments: list[dict[str, str]] = field_at("attachments.nodes")
    relations: list[_Relation] = field_at("inverseRelations.nodes")


class LinearSource(WorkflowSource):
    """A source of `type = "linear"`."""

    type: str = "linear"
    teams: tuple[str, ...] = Field(min_length=1, max_length=200)
    token_env: VariableName = "LINEAR_API_KEY"
    url: SiteUrl = "https://api.linear.app"

    @field_validator("teams")
    @classmethod
    def _are_keys(cls, teams: tuple[str, ...]) -> tuple[str, ...]:
        if wrong := [each for each in teams if not each.isalnum()]:
            raise ValueError(f"“{wrong[0]}” is not a team's key. Write the ENG of ENG-212.")
        return tuple(dict.fromkeys(each.upper() for each in teams))

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        token = secret(context.environ, self.token_env)
        # Linear takes an API key without "Bearer", and an OAuth token with it.
        headers = {"Authorization": f"Bearer {token}" if token.startswith("lin_oauth_") else token}
        base, about = self.url.removesuffix("/graphql"), ", ".join(self.teams)
        issues: list[_Issue] = []
        with Http(base, timeout=self.timeout, headers=headers, token_env=self.token_env, judge=_judge) as http:
            # A team that the key cannot see would seem to have no issues, so the teams are checked first.
            seen = {team.key for team in _nodes(http, _Page[_Team], _TEAMS, about, teams=self.teams)}
            failures = [http.error(Problem.NOT_FOUND, about=key) for key in self.teams if key not in seen]
            if not seen:
                raise failures[0]
            users = list(_nodes(http, _Page[_User], _USERS, about))
            try:
                issues += _nodes(http, _Page[_Issue], _ISSUES, about, teams=self.teams, since=span.start.isoformat())
            except HttpError as error:
                if not issues:
                    raise
                failures.append(error)
        workflow = self.workflow()
        tickets = filter(None, (_ticket(issue, workflow) for issue in issues))
        return Reading(
            TicketFilter(self.name, "linear", span, now).select(tickets),
            frozenset(account for user in users for account in user.accounts()),
            all_of(each.cause for each in failures),
        )


def _nodes(http: Http, shape: type[_Page[T]], query: str, about: str, **variables: object) -> Iterator[T]:
    def page(after: str | None) -> tuple[list[T], str | None]:
        found = http.post(shape, "graphql", {"query": query, "variables": {**variables, "after": after}}, about=about)
        return found.nodes, found.cursor if found.more else None

    return http.paged(page, about=about)


def _judge(reply: httpx.Response) -> Problem | None:
    """Return the problem that a reply's errors name, if any, and copy a quota's reset time into Retry-After.

    Linear's errors come with any status, and with a part of the data. A spent quota comes as 400.
    """
    try:
        code = (reply.json()["errors"][0].get("extensions") or {}).get("code")
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    for quota in ("requests", "complexity") if code == "RATELIMITED" else ():
        reset = reply.headers.get(f"x-ratelimit-{quota}-reset", "")
        if reset.isdecimal() and (quota == "complexity" or reply.headers.get("x-ratelimit-requests-remaining") == "0"):
            reply.headers.setdefault("retry-after", f"{max(0, int(reset) / 1000 - time()):.1f}")
    return _PROBLEMS.get(str(code), Problem.REFUSED if reply.is_success else None)


def _ticket(issue: _Issue, workflow: Workflow) -> Ticket | None:
    """Return the issue as a ticket, or None if it is in the trash, or was archived while still open."""
    verdict, who = issue.verdict(workflow), issue.assignee
    is_open = verdict.status not in CLOSED
    if issue.trashed or (issue.archived_at and is_open):
        return None
    labels = tuple(one_line(each["name"]) for each in issue.labels)
    blockers = (each.issue for each in issue.relations if each.type == "blocks" and not each.issue.archived_at)
    obstacles = tuple(_obstacle(each) for each in blockers if not each.verdict(workflow).is_over)
    if not obstacles and (verdict.blocked or any(map(says_blocked, labels))):
        obstacles = (Obstacle(),)
    pulls = filter(None, (_PULL.fullmatch(each["url"]) for each in issue.attachments))
    pull_anchors = (AnchorKind.PULL.of(f"{each[1].lower()}{'!' if each[2] else '#'}{each[3]}") for each in pulls)
    return Ticket(
        native_id=issue.id,
        ref=issue.identifier,
        title=issue.title,
        url=issue.url,
        anchors=(AnchorKind.TICKET.of(issue.identifier), *dict.fromkeys(pull_anchors)),
        actors=(Actor(Role.ASSIGNEE, one_line(who.name), who.accounts(), who.app),) if who else (),
        tracking=Tracking(
            verdict.status,
            one_line(issue.state_name),
            labels=labels,
            priority=_PRIORITIES.get(issue.priority),
            due=issue.due_date,
            points=issue.estimate,
            started_at=issue.started_at,
            obstacles=obstacles if is_open else (),
            parent=_parent(issue.parent) if issue.parent else None,
            milestone=one_line(issue.milestone),
        ),
        created=issue.created_at,
        touched=issue.updated_at,
        closed=issue.completed_at or issue.canceled_at,
        description=issue.description or "",
        project=issue.project,
    )


def _parent(parent: _Parent) -> Parent:
    return Parent(parent.identifier, one_line(parent.title), parent.identifier, web_url(parent.url))


def _obstacle(blocker: _Summary) -> Obstacle:
    owner = one_line(blocker.assignee.name) if blocker.assignee else None
    return Obstacle(one_line(blocker.title), blocker.identifier, web_url(blocker.url), owner, blocker.due_date)
