"""The parts of Jira's replies that are read."""

from datetime import date
from typing import Annotated, Any

from pydantic import AliasPath, AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from pipeline.domain.evidence import Status
from pipeline.sources.shared.trackers.vocabulary import category

_INLINE = ("text", "mention", "emoji", "status", "inlineCard")


def plain_text(node: Any) -> str:
    """Return a description as plain text. Data Center writes it as text, and Cloud as a tree of nodes."""
    if not isinstance(node, dict):
        return node if isinstance(node, str) else ""
    attributes = node.get("attrs") or {}
    if node.get("type") in _INLINE:
        return str(node.get("text") or attributes.get("text") or attributes.get("url") or "")
    return "".join(map(plain_text, node.get("content") or ())) + "\n"


class Reply(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


class User(Reply):
    account_id: str | None = None
    name: str | None = None
    display_name: str | None = None
    email_address: str | None = None
    account_type: str | None = None
    active: bool = True


class Named(Reply):
    name: str


class State(Named):
    id: str = ""
    category_key: str = Field(default="", validation_alias=AliasPath("statusCategory", "key"))

    @property
    def group(self) -> Status | None:
        return category(self.category_key)


class SiteField(Reply):
    id: str
    name: str = ""
    untranslated_name: str = ""
    type: str = Field(default="", validation_alias=AliasPath("schema", "type"))
    items: str = Field(default="", validation_alias=AliasPath("schema", "items"))
    plugin: str = Field(default="", validation_alias=AliasPath("schema", "custom"))


class Linked(Reply):
    key: str
    summary: str = Field(default="", validation_alias=AliasPath("fields", "summary"))
    status: State | None = Field(default=None, validation_alias=AliasPath("fields", "status"))


class LinkType(Named):
    inward: str = ""
    outward: str = ""


class Link(Reply):
    type: LinkType
    inward_issue: Linked | None = None
    outward_issue: Linked | None = None


class Fields(Reply):
    model_config = ConfigDict(extra="allow")  # The site's own fields.

    summary: str
    status: State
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


class Change(Reply):
    field: str
    field_id: str | None = None
    from_id: str | None = Field(default=None, alias="from")
    from_string: str | None = None
    to: str | None = None
    to_string: str | None = None


class History(Reply):
    created: AwareDatetime
    author: User | None = None
    items: list[Change] = []


class Issue(Reply):
    id: str
    key: str
    fields: Fields
    histories: list[History] | None = Field(default=None, validation_alias=AliasPath("changelog", "histories"))


class Page(Reply):
    issues: list[Issue]
    next_page_token: str | None = None
    is_last: bool = False
    total: int = 0


class Tenant(Reply):
    cloud_id: str = Field(pattern=r"^[\w-]+$")
