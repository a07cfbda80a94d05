"""The parts of Jira's replies that are read."""

from datetime import date
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AwareDatetime, BeforeValidator, ConfigDict, Field

from pipeline.domain.evidence import Status
from pipeline.sources.shared.replies import CamelModel, Lenient, LenientText, field_at
from pipeline.sources.shared.trackers.vocabulary import category

T = TypeVar("T")

_INLINE = ("text", "mention", "emoji", "status", "inlineCard")


def plain_text(node: Any) -> str:
    """Return a description as plain text. Data Center writes it as text, and Cloud as a tree of nodes."""
    if not isinstance(node, dict):
        return node if isinstance(node, str) else ""
    attributes = node.get("attrs") or {}
    if node.get("type") in _INLINE:
        return str(node.get("text") or attributes.get("text") or attributes.get("url") or "")
    return "".join(map(plain_text, node.get("content") or ())) + "\n"


class User(CamelModel):
    account_id: str | None = None
    key: str | None = None
    name: str | None = None
    display_name: str | None = None
    email_address: str | None = None
    account_type: str | None = None
    active: bool = True

    @property
    def id(self) -> str:
        """How a changelog names the user. On Data Center that is the key, which need not be the login."""
        return self.account_id or self.key or self.name or ""


class Named(CamelModel):
    name: str


class Project(Named):
    key: str


class Projects(CamelModel):
    values: list[Project]


class SiteStatus(Named):
    id: str = ""
    category_key: str = field_at("statusCategory.key", default="")

    @property
    def group(self) -> Status | None:
        return category(self.category_key)


class SiteField(CamelModel):
    id: str
    name: str = ""
    untranslated_name: str = ""
    type: str = field_at("schema.type", default="")
    items: str = field_at("schema.items", default="")
    plugin: str = field_at("schema.custom", default="")


class Titled(CamelModel):
    """An issue of which only the key and the title are read."""

    key: str
    summary: LenientText = field_at("fields.summary", default="")


class Linked(Titled):
    status: SiteStatus | None = field_at("fields.status", default=None)


class LinkType(Named):
    inward: str = ""
    outward: str = ""


class Link(CamelModel):
    type: LinkType
    inward_issue: Linked | None = None
    outward_issue: Linked | None = None


class Fields(CamelModel):
    model_config = ConfigDict(extra="allow")  # The site's own fields.

    summary: str
    status: SiteStatus
    created: AwareDatetime | None = None
    updated: AwareDatetime | None = None
    description: Annotated[str, BeforeValidator(plain_text)] = ""
    assignee: User | None = None
    reporter: User | None = None
    issuetype: Named | None = None
    priority: Named | None = None
    resolution: Named | None = None
    resolutiondate: AwareDatetime | None = None
    statuscategorychangedate: AwareDatetime | None = None
    duedate: date | None = None
    labels: list[str] | None = None
    issuelinks: list[Link] | None = None
    parent: Lenient[Titled] = None


class Change(CamelModel):
    field: str
    field_id: str | None = None
    from_id: str | None = Field(default=None, alias="from")
    from_string: str | None = None
    to: str | None = None
    to_string: str | None = None


class History(CamelModel):
    created: AwareDatetime
    author: User | None = None
    items: tuple[Change, ...] = ()


class Issue(CamelModel):
    id: str
    key: str
    fields: Fields
    histories: list[History] | None = field_at("changelog.histories", default=None)


class Listed(CamelModel):
    id: str
    key: str = ""


class Page(CamelModel, Generic[T]):
    issues: list[T]
    next_page_token: str | None = None
    is_last: bool = False
    total: int = 0


class Fetched(CamelModel):
    issues: list[Issue]
    issue_errors: list[Any] | None = None
    """Those that Jira failed to load this time. One that is deleted or hidden is in neither list."""


class Tenant(CamelModel):
    cloud_id: str = Field(pattern=r"^[\w-]+$")
