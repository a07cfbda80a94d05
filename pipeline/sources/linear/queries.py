"""The queries to Linear, and the parts of its replies that are read.

Linear refuses a query that costs more than 10,000 points: 1 for an object and 0.1 for a property, times the `first` of
every list around it.
"""

from datetime import date
from typing import Generic, TypeVar

from pydantic import AwareDatetime, ConfigDict, Field

from pipeline.sources.shared.replies import CamelModel, Lenient, LenientText, field_at

T = TypeVar("T")

ISSUES_A_PAGE = 50
_PAGE_INFO = "pageInfo { hasNextPage endCursor }"
_IN_TEAMS = "team: {or: [{key: {in: $teams}}, {ancestors: {some: {key: {in: $teams}}}}]}"
_IS_OPEN = '{state: {type: {nin: ["completed", "canceled", "duplicate"]}}}'
_IS_RECENT = "{updatedAt: {gte: $since}}"
_IN_SPAN = f"or: [{_IS_RECENT}, {{and: [{_IS_OPEN}, {{assignee: {{null: false}}}}]}}]"
# What can change while `updatedAt` does not.
_SURROUNDINGS = """identifier updatedAt archivedAt trashed state { name type } project { name }
    projectMilestone { name } assignee { id name displayName email app } parent { identifier title url }"""
_HISTORY = "nodes { createdAt actorId fromAssigneeId toAssigneeId fromState { name type } }"


def _issues(name: str, size: int, condition: str, fields: str) -> str:
    # Issues are ordered by creation, so that an edit during the read moves no issue to another page.
    return f"""query {name}($teams: [String!], $since: DateTimeOrDuration!, $after: String) {{
  page: issues(
    first: {size}, after: $after, orderBy: createdAt, includeArchived: true, filter: {{{_IN_TEAMS}, {condition}}}
  ) {{ {_PAGE_INFO} nodes {{ {fields} }} }}
}}"""


TEAMS = f"""query Teams($teams: [String!], $after: String) {{
  page: teams(first: 250, after: $after, filter: {{key: {{in: $teams}}}}) {{ {_PAGE_INFO} nodes {{ key }} }}
}}"""
USERS = f"""query Users($after: String) {{
  page: users(first: 250, after: $after) {{ {_PAGE_INFO} nodes {{ id name displayName email app }} }}
}}"""
LISTING = _issues("Listing", 250, _IN_SPAN, f"id {_SURROUNDINGS}")
CHANGED = _issues("Changed", 250, f"or: [{_IS_RECENT}, {{attachments: {{some: {_IS_RECENT}}}}}]", "id")
BLOCKED = _issues(
    "Blocked",
    100,
    f"hasBlockedByRelations: {{eq: true}}, {_IN_SPAN}",
    """id inverseRelations(first: 15) {
      nodes { type issue { identifier title url dueDate archivedAt state { name type } assignee { id name } } }
    }""",
)
ISSUES = f"""query Issues($ids: [ID!], $after: String) {{
  page: issues(first: {ISSUES_A_PAGE}, after: $after, includeArchived: true, filter: {{id: {{in: $ids}}}}) {{
    {_PAGE_INFO}
    nodes {{
      id title description url estimate priority dueDate createdAt startedAt completedAt canceledAt {_SURROUNDINGS}
      labels(first: 20) {{ nodes {{ name }} }}
      attachments(first: 20) {{ nodes {{ url }} }}
      history(first: 35) {{ {_PAGE_INFO} {_HISTORY} }}
    }}
  }}
}}"""
HISTORY = f"""query History($id: String!, $after: String) {{
  issue(id: $id) {{ page: history(first: 250, after: $after) {{ {_PAGE_INFO} {_HISTORY} }} }}
}}"""


class Page(CamelModel, Generic[T]):
    nodes: list[T] = field_at("data.page.nodes", "data.issue.page.nodes")
    more: bool = field_at("data.page.pageInfo.hasNextPage", "data.issue.page.pageInfo.hasNextPage")
    cursor: str | None = field_at("data.page.pageInfo.endCursor", "data.issue.page.pageInfo.endCursor")


class Team(CamelModel):
    key: str


class User(CamelModel):
    id: str
    name: str
    display_name: str = ""
    email: str = ""
    app: bool = False


class WorkflowState(CamelModel):
    name: str
    type: str


class Listed(CamelModel):
    model_config = ConfigDict(extra="allow")  # The other fields are only compared with those of the last read.

    id: str


class Summary(CamelModel):
    identifier: str
    title: str
    url: str
    state: WorkflowState
    due_date: date | None = None
    archived_at: AwareDatetime | None = None
    assignee: User | None = None


class Relation(CamelModel):
    type: str
    issue: Summary


class Blocked(CamelModel):
    id: str
    relations: list[Relation] = field_at("inverseRelations.nodes")


class ParentIssue(CamelModel):
    identifier: str = Field(min_length=1)
    title: LenientText = ""
    url: LenientText = ""


class HistoryEntry(CamelModel):
    created_at: AwareDatetime
    actor_id: str | None = None
    from_assignee_id: str | None = None
    to_assignee_id: str | None = None
    from_state: WorkflowState | None = None


class Issue(Summary):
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
    parent: Lenient[ParentIssue] = None
    labels: list[dict[str, str]] = field_at("labels.nodes")
    attachments: list[dict[str, str]] = field_at("attachments.nodes")
    history: list[HistoryEntry] = field_at("history.nodes")
    has_more_history: bool = field_at("history.pageInfo.hasNextPage")
