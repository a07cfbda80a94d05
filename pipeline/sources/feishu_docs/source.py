"""The settings of a Feishu docs source, and how its docs are found."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from pipeline.clients.errors import SourceError
from pipeline.clients.feishu import Query
from pipeline.dates.prose import day_in
from pipeline.domain.evidence import SourceState
from pipeline.domain.links import web_url
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.base import Reading, Source, SourceContext
from pipeline.sources.feishu_docs.blocks import Block, Page
from pipeline.sources.shared.feishu_tenant import NOT_SHARED, Tenant, WikiNode
from pipeline.sources.shared.remarks.minutes import NO_NOTES, NONE_TITLED, Document, Minutes, has_title
from pipeline.sources.shared.remarks.names import Roster

MOST_FOLDERS = 200
_WRITTEN_AHEAD = timedelta(days=7)
"""A doc last edited earlier than this before the week is read_doc only if its title is dated within it."""
_Seconds = Annotated[int, Field(ge=0, lt=10**10)]

_TOO_MANY = Text(
    "{about} has more than 200 folders, and the rest were not read; list the folder that holds the notes",
    "{about} 的子目录超过 200 个，其余部分未读取，请只填写存放纪要的目录",
)
_OLD_FORMAT = Text(
    "{names} {count:is|are} not in Feishu's current doc format; upgrade or convert {count:it|them}",
    "{names} 不是新版飞书文档，请升级或转换为新版文档",
)


class _Shortcut(BaseModel):
    target_token: str
    target_type: str


class _File(BaseModel):
    token: str
    name: str = ""
    type: str
    shortcut_info: _Shortcut | None = None


class _Node(WikiNode):
    node_token: str
    has_child: bool = False


class _Meta(BaseModel):
    doc_token: str
    doc_type: str
    title: str = ""
    url: str | None = None
    create_time: _Seconds
    latest_modify_time: _Seconds


class _User(BaseModel):
    open_id: str
    name: str = ""


def _written_as(pattern: str, advice: str) -> AfterValidator:
    """Return a validator that keeps the pattern's first group, or refuses the setting with `advice`."""

    def part(given: str) -> str:
        if not (match := re.fullmatch(rf"{pattern}/?(?:[?#].*)?", given, re.ASCII)):
            raise ValueError(advice)
        return match[1]

    return AfterValidator(part)


_Folder = Annotated[str, _written_as(r"(?:https?://\S+/folder/)?(\w+)", "write the folder's link")]
_Wiki = Annotated[
    str,
    _written_as(
        r"(?:https?://\S+/wiki/(?:space|settings)/)?(\d+)",
        "write the space's ID, the number in the link of its settings page; a single page goes in `docs`",
    ),
]
_Link = Annotated[
    str, _written_as(r"https?://\S+?/((?:docx|wiki)/\w+)", "write the doc's link, with /docx/ or /wiki/ in it")
]


class FeishuDocsSource(Source):
    """A source of `type = "feishu_docs"`."""

    holds_conversations = True
    platform = "feishu"
    scopes = ("docx:document:readonly", "drive:drive.metadata:readonly")

    type: str = "feishu_docs"
    folders: tuple[_Folder, ...] = ()
    wikis: tuple[_Wiki, ...] = ()
    docs: tuple[_Link, ...] = ()
    title: str = "【周会】"

    @model_validator(mode="after")
    def _names_a_place(self) -> Self:
        if not (self.folders or self.wikis or self.docs):
            raise ValueError("give `folders`, `wikis` or `docs`")
        return self

    def needed_scopes(self) -> tuple[str, ...]:
        for_places = {"space:document:retrieve": self.folders, "wiki:node:retrieve": self.wikis}
        return (*super().needed_scopes(), *(scope for scope, places in for_places.items() if places))

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        tenant, roster = Tenant(context, self.timeout), Roster(context.names)
        minutes = Minutes(self.name, span, now, context.zone)
        names: dict[str, str] = {}

        def read_doc(meta: _Meta) -> Iterator[_Meta]:
            created = datetime.fromtimestamp(meta.create_time, UTC).date()
            edited = datetime.fromtimestamp(meta.latest_modify_time, UTC)
            dated = day_in(meta.title, created)
            if edited < span.start - _WRITTEN_AHEAD and not (dated and dated.day and minutes.noon(dated.day) in span):
                return
            if meta.doc_type != "docx":
                minutes.gaps.add(_OLD_FORMAT, meta.title)
                return
            path = f"/docx/v1/documents/{meta.doc_token}/blocks"
            blocks = list(tenant.each(Block, path, {"page_size": 500}, about=meta.title))
            mentioned = {id_ for block in blocks for id_ in block.mentioned}
            _look_up_names(tenant, sorted(mentioned - names.keys()), names)
            known = roster.knowing({names[id_]: Account.of("feishu", id_) for id_ in mentioned})
            lines = Page(blocks, web_url(meta.url), names, known, context.zone).lines()
            minutes.read(Document(meta.doc_token, meta.title, lines, created if dated else edited.date()), known)
            yield meta

        list(minutes.gaps.across(self._find(tenant, minutes), read_doc))
        known = roster.accounts | {Account.of("feishu", id_) for id_ in names}
        return Reading(tuple(minutes.evidence.values()), known, minutes.gaps.text)

    def _find(self, tenant: Tenant, minutes: Minutes) -> list[_Meta]:
        """Return the metadata of the docs whose title matches, and of those named by a link whatever their title."""
        places = [(_in_folder, self.folders), (_in_wiki, self.wikis), (_by_link, self.docs)]
        searches = [partial(find, tenant, each) for find, listed in places for each in listed]
        found = list(minutes.gaps.across(searches, lambda search: search()))
        docs = [each for each in found if each.type in ("docx", "doc")]
        wanted = {each.token: each for each in docs if not each.name or has_title(each.name, self.title)}
        if not wanted:
            minutes.gaps.add(NONE_TITLED.fill(title=self.title) if docs else NO_NOTES.fill(place=self.name))
        asked = [{"doc_token": each.token, "doc_type": each.type} for each in wanted.values()]
        metas: list[_Meta] = []
        for at in range(0, len(asked), 200):
            body = {"request_docs": asked[at : at + 200], "with_url": True}
            metas += tenant.batch(_Meta, "/drive/v1/metas/batch_query", {}, about=self.name, under="metas", body=body)
        for token in sorted(wanted.keys() - {meta.doc_token for meta in metas}):
            cause = NOT_SHARED.fill(about=wanted[token].name or token)
            if not metas:
                raise SourceError(cause, SourceState.NOT_FOUND)
            minutes.gaps.add(cause)
        return metas


def _in_folder(tenant: Tenant, top: str) -> Iterator[_File]:
    folders = [top]
    for count, folder in enumerate(folders):
        if count > MOST_FOLDERS:
            raise SourceError(_TOO_MANY.fill(about=top))
        query: Query = {"folder_token": folder, "page_size": 200}
        for file in tenant.each(_File, "/drive/v1/files", query, about=folder, under="files"):
            if file.type == "folder":
                folders.append(file.token)
            target = file.shortcut_info if file.type == "shortcut" else None
            token, kind = (target.target_token, target.target_type) if target else (file.token, file.type)
            yield _File(token=token, name=file.name or token, type=kind)


def _in_wiki(tenant: Tenant, space: str) -> Iterator[_File]:
    parents = [""]
    for count, parent in enumerate(parents):
        if count > MOST_FOLDERS:
            raise SourceError(_TOO_MANY.fill(about=space))
        below = {"parent_node_token": parent} if parent else {}
        for node in tenant.each(_Node, f"/wiki/v2/spaces/{space}/nodes", {"page_size": 50, **below}, about=space):
            if node.has_child:
                parents.append(node.node_token)
            yield _File(token=node.obj_token, name=node.title or node.obj_token, type=node.obj_type)


def _by_link(tenant: Tenant, link: str) -> Iterator[_File]:
    kind, _, token = link.partition("/")
    if kind == "wiki":
        node = tenant.wiki_node(token, about=link)
        if node.obj_type not in ("docx", "doc"):
            raise SourceError(_OLD_FORMAT.fill(names=node.title, count=1))
        kind, token = node.obj_type, node.obj_token
    yield _File(token=token, type=kind)


def _look_up_names(tenant: Tenant, ids: list[str], names: dict[str, str]) -> None:
    """Add to `names` the text that stands for each id, since a mention holds only the id.

    A name is only for display, so a failed look-up is ignored. A missing or repeated name gets the end of the id.
    """
    for at in range(0, len(ids), 50):
        found = {}
        with suppress(SourceError):
            users = tenant.batch(_User, "/contact/v3/users/batch", {"user_ids": ids[at : at + 50]}, about="")
            found = {user.open_id: user.name for user in users}
        for id_ in ids[at : at + 50]:
            name = f"@{found.get(id_) or ''}"
            names[id_] = name if name != "@" and name not in names.values() else f"{name}…{id_[-6:]}"
