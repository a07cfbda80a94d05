"""Meeting notes in Feishu docs.

    [[sources]]
    name = "meetings"
    type = "feishu_docs"
    folders = ["https://example.feishu.cn/drive/folder/fldcn1"]     # and/or wikis = ["7034…"], docs = ["https://…"]
    title = "【周会】"                                               # the default

It reads with FEISHU_APP_ID and FEISHU_APP_SECRET. docs/sources/meetings.md lists every setting and scope.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import pairwise
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, Field, model_validator

from pipeline.clients.errors import SourceError
from pipeline.clients.feishu import Query
from pipeline.dates.prose import day_in
from pipeline.domain.evidence import SourceState
from pipeline.domain.links import web_url
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text
from pipeline.sources.base import Reading, Source, SourceContext
from pipeline.sources.shared.feishu_tenant import LAST_MILLISECOND, NOT_SHARED, Tenant, WikiNode
from pipeline.sources.shared.remarks.kept import KeptRemarks
from pipeline.sources.shared.remarks.markdown import typed_line
from pipeline.sources.shared.remarks.minutes import NO_NOTES, NONE_TITLED, Document, Minutes, has_title
from pipeline.sources.shared.remarks.names import Roster
from pipeline.sources.shared.remarks.outline import PARAGRAPH, Line, table_lines
from pipeline.sources.shared.replies import field_at

MOST_FOLDERS = 200
_WRITTEN_AHEAD = timedelta(days=7)
"""A doc last edited earlier than this before the week is read only if its title is dated within it."""
_Seconds = Annotated[int, Field(ge=0, lt=10**10)]

_TOO_MANY = Text(
    "{about} has more than 200 folders, and the rest were not read; list the folder that holds the notes",
    "{about} 的子目录超过 200 个，其余部分未读取，请只填写存放纪要的目录",
)
_OLD_FORMAT = Text(
    "{names} {count:is|are} not in Feishu's current doc format; upgrade or convert {count:it|them}",
    "{names} 不是新版飞书文档，请升级或转换为新版文档",
)


_HEADINGS = {2 + level: level for level in range(1, 10)}
_KEYS = {2: "text", 12: "bullet", 13: "ordered", 15: "quote", 17: "todo"}
_KEYS |= {kind: f"heading{level}" for kind, level in _HEADINGS.items()}
_ITEMS, _TO_DO, _QUOTES = (12, 13, 17), 17, (15, 34)
_DEEPEST = 50
_STRUCK = "text_element_style.strikethrough"
_NO_PLACE = Text("give `folders`, `wikis` or `docs`.", "请填写 `folders`、`wikis` 或 `docs`。")


class _File(BaseModel):
    token: str
    name: str = ""
    type: str
    target_token: str = field_at("shortcut_info.target_token", default="")
    target_type: str = field_at("shortcut_info.target_type", default="")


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

    @property
    def version(self) -> str:
        return self.model_dump_json()


class _User(BaseModel):
    open_id: str
    name: str = ""


def _written_as(pattern: str, advice: Text) -> AfterValidator:
    """Return a validator that keeps the pattern's first group, or refuses the setting with `advice`."""

    def part(given: str) -> str:
        if not (match := re.fullmatch(rf"{pattern}/?(?:[?#].*)?", given, re.ASCII)):
            raise Refusal(advice)
        return match[1]

    return AfterValidator(part)


_Folder = Annotated[
    str, _written_as(r"(?:https?://\S+/folder/)?(\w+)", Text("write the folder's link.", "请填写文件夹的链接。"))
]
_Wiki = Annotated[
    str,
    _written_as(
        r"(?:https?://\S+/wiki/(?:space|settings)/)?(\d+)",
        Text(
            "write the space's ID, the number in the link of its settings page; a single page goes in “docs”.",
            "请填写知识库的 ID，即其设置页链接中的数字；单个页面请写在“docs”中。",
        ),
    ),
]
_Link = Annotated[
    str,
    _written_as(
        r"https?://\S+?/((?:docx|wiki)/\w+)",
        Text("write the doc's link, with /docx/ or /wiki/ in it.", "请填写文档的链接，其中应含有 /docx/ 或 /wiki/。"),
    ),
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
            raise Refusal(_NO_PLACE)
        return self

    def needed_scopes(self) -> tuple[str, ...]:
        for_places = {"space:document:retrieve": self.folders, "wiki:node:retrieve": self.wikis}
        return (*super().needed_scopes(), *(scope for scope, places in for_places.items() if places))

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        tenant, roster = Tenant(context, self.timeout), Roster(context.names)
        minutes = Minutes(self.name, span, now, context.zone)
        names: dict[str, str] = {}
        mentioned_in_kept: set[str] = set()
        kept = KeptRemarks(self, span, now, context)

        def read_doc(meta: _Meta) -> Iterator[_Meta]:
            created = datetime.fromtimestamp(meta.create_time, UTC).date()
            edited = datetime.fromtimestamp(meta.latest_modify_time, UTC)
            dated = day_in(meta.title, created)
            if edited < span.start - _WRITTEN_AHEAD and not (dated and dated.day and minutes.noon(dated.day) in span):
                return
            if meta.doc_type != "docx":
                minutes.gaps.add(_OLD_FORMAT, meta.title)
                return
            if remarks := kept.get(meta.version):
                minutes.evidence.update((each.id, each) for each in remarks.evidence)
                mentioned_in_kept.update(remarks.mentioned)
                yield meta
                return
            path = f"/docx/v1/documents/{meta.doc_token}/blocks"
            blocks = list(tenant.each(_Block, path, {"page_size": 500}, about=meta.title))
            mentioned = {id_ for block in blocks for id_ in block.mentioned}
            _look_up_names(tenant, sorted(mentioned - names.keys()), names)
            known = roster.with_mentions({names[id_]: Account.of("feishu", id_) for id_ in mentioned})
            lines = _Page(blocks, web_url(meta.url), names, known, context.zone).lines()
            document = Document(meta.doc_token, meta.title, lines, created if dated else edited.date())
            alone = Minutes(self.name, span, now, context.zone)
            alone.read(document, known)
            if alone.gaps.text:
                # It is not kept, so that every read names it in the warning.
                minutes.read(document, known)
            else:
                minutes.evidence.update(alone.evidence)
                kept.put(meta.version, edited, alone.evidence.values(), mentioned)
            yield meta

        metas = self._find(tenant, minutes)
        list(minutes.gaps.across(metas, read_doc))
        kept.save([meta.version for meta in metas])
        known = roster.accounts | {Account.of("feishu", id_) for id_ in (*names, *mentioned_in_kept)}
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
            is_shortcut = file.type == "shortcut" and file.target_token
            token, kind = (file.target_token, file.target_type) if is_shortcut else (file.token, file.type)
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


class _Element(BaseModel):
    """A piece of a line: a run of text, a mention of a person or a doc, or a reminder."""

    text: str = field_at("text_run.content", "mention_doc.title", default="")
    user_id: str | None = field_at("mention_user.user_id", default=None)
    reminder: int | None = field_at("reminder.expire_time", default=None, ge=0, lt=LAST_MILLISECOND)
    struck: bool = field_at(f"text_run.{_STRUCK}", f"mention_user.{_STRUCK}", default=False)


class _Text(BaseModel):
    elements: list[_Element] = []
    done: bool = field_at("style.done", default=False)


class _Table(BaseModel):
    cells: list[str] = []
    width: int = field_at("property.column_size", gt=0)


class _Block(BaseModel):
    """A block of a doc. Feishu keeps its text under a key that depends on its type, and here that is `body`."""

    block_id: str
    block_type: int
    children: list[str] = []
    body: _Text | None = None
    table: _Table | None = None

    @model_validator(mode="before")
    @classmethod
    def _text_is_kept_under_its_type(cls, block: Any) -> Any:
        return {**block, "body": block.get(_KEYS.get(block.get("block_type", 0)))} if isinstance(block, dict) else block

    @property
    def mentioned(self) -> set[str]:
        return {each.user_id for each in (self.body.elements if self.body else ()) if each.user_id}


class _Page:
    """The blocks of one doc, to be read once."""

    def __init__(
        self, blocks: Sequence[_Block], url: str | None, names: Mapping[str, str], roster: Roster, zone: str
    ) -> None:
        """Take the blocks, the first of which is the root. `names` maps each mentioned account to its text."""
        self._top = blocks[0].children if blocks else []
        self._unread = {block.block_id: block for block in blocks}
        self._url, self._names, self._roster, self._zone = url, names, roster, ZoneInfo(zone)

    def lines(self) -> list[Line]:
        """Return the doc's lines. An empty block separates paragraphs as an empty line does."""
        lines = list(self._walk(self._top, 0, quoted=False))
        return [replace(line, after_blank=not above.text) for above, line in pairwise(lines[:1] + lines) if line.text]

    def _walk(self, ids: Sequence[str], indent: int, *, quoted: bool) -> Iterator[Line]:
        for block in (self._unread.pop(id_) for id_ in ids if id_ in self._unread and indent < _DEEPEST):
            within_quote = quoted or block.block_type in _QUOTES
            if block.table:
                cells = [self._cell(id_, quoted=quoted) for id_ in block.table.cells]
                width = block.table.width
                yield from table_lines([cells[at : at + width] for at in range(0, len(cells), width)], self._roster)
                continue
            for text in "".join(map(self._text, block.body.elements)).split("\n") if block.body else ():
                url = f"{self._url}#{block.block_id}" if self._url else None
                yield replace(self._line(block, " ".join(text.split()), indent), url=url, quoted=within_quote)
            nests = block.body is not None and block.block_type not in _HEADINGS
            yield from self._walk(block.children, indent + 2 if nests else indent, quoted=within_quote)

    def _cell(self, id_: str, *, quoted: bool) -> list[Line]:
        return [line for line in self._walk([id_], 0, quoted=quoted) if line.text]

    def _line(self, block: _Block, text: str, indent: int) -> Line:
        if block.block_type in _HEADINGS:
            return Line(text, _HEADINGS[block.block_type])
        if block.block_type in _ITEMS:
            checked = block.body.done if block.body and block.block_type == _TO_DO else None
            return Line(text, PARAGRAPH + 1 + indent, checked=checked)
        return typed_line(text, indent)

    def _text(self, element: _Element) -> str:
        if element.struck:
            return ""
        if element.reminder is not None:
            return f" {datetime.fromtimestamp(element.reminder / 1000, self._zone):%Y-%m-%d} "
        return self._names[element.user_id] if element.user_id else element.text
