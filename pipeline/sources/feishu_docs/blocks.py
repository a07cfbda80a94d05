"""Turns a Feishu doc's blocks into an outline."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, model_validator

from pipeline.sources.shared.remarks.markdown import typed_line
from pipeline.sources.shared.remarks.names import Roster
from pipeline.sources.shared.remarks.outline import PARAGRAPH, Line, table_lines

_HEADINGS = {2 + level: level for level in range(1, 10)}
_KEYS = {2: "text", 12: "bullet", 13: "ordered", 15: "quote", 17: "todo"}
_KEYS |= {kind: f"heading{level}" for kind, level in _HEADINGS.items()}
_ITEMS, _TO_DO, _QUOTES = (12, 13, 17), 17, (15, 34)
_DEEPEST = 50


class _Style(BaseModel):
    strikethrough: bool = False
    done: bool = False


class _Run(BaseModel):
    content: str = ""
    text_element_style: _Style = _Style()


class _User(BaseModel):
    user_id: str
    text_element_style: _Style = _Style()


class _Doc(BaseModel):
    title: str = ""


class _Reminder(BaseModel):
    expire_time: int = Field(ge=0, lt=10**13)


class _Element(BaseModel):
    text_run: _Run | None = None
    mention_user: _User | None = None
    mention_doc: _Doc | None = None
    reminder: _Reminder | None = None


class _Text(BaseModel):
    elements: list[_Element] = []
    style: _Style = _Style()


class _Size(BaseModel):
    column_size: int = Field(gt=0)


class _Table(BaseModel):
    cells: list[str] = []
    property: _Size


class Block(BaseModel):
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
        return {each.mention_user.user_id for each in (self.body.elements if self.body else ()) if each.mention_user}


class Page:
    """The blocks of one doc, to be read once."""

    def __init__(
        self, blocks: Sequence[Block], url: str | None, names: Mapping[str, str], roster: Roster, zone: str
    ) -> None:
        """Take the blocks, the first of which is the root. `names` maps each mentioned account to its text."""
        self._top = blocks[0].children if blocks else []
        self._unread = {block.block_id: block for block in blocks}
        self._url, self._names, self._roster, self._zone = url, names, roster, ZoneInfo(zone)

    def lines(self) -> list[Line]:
        """Return the doc's lines. An empty block separates paragraphs as an empty line does."""
        lines = list(self._walk(self._top, 0, quoted=False))
        return [replace(line, apart=at > 0 and not lines[at - 1].text) for at, line in enumerate(lines) if line.text]

    def _walk(self, ids: Sequence[str], indent: int, *, quoted: bool) -> Iterator[Line]:
        for block in (self._unread.pop(id_) for id_ in ids if id_ in self._unread and indent < _DEEPEST):
            within_quote = quoted or block.block_type in _QUOTES
            if block.table:
                cells = [
                    [line for line in self._walk([id_], 0, quoted=quoted) if line.text] for id_ in block.table.cells
                ]
                width = block.table.property.column_size
                yield from table_lines([cells[at : at + width] for at in range(0, len(cells), width)], self._roster)
                continue
            for text in "".join(map(self._text, block.body.elements)).split("\n") if block.body else ():
                url = f"{self._url}#{block.block_id}" if self._url else None
                yield replace(self._line(block, " ".join(text.split()), indent), url=url, quoted=within_quote)
            nests = block.body is not None and block.block_type not in _HEADINGS
            yield from self._walk(block.children, indent + 2 * nests, quoted=within_quote)

    def _line(self, block: Block, text: str, indent: int) -> Line:
        if block.block_type in _HEADINGS:
            return Line(text, _HEADINGS[block.block_type])
        if block.block_type in _ITEMS:
            checked = block.body.style.done if block.body and block.block_type == _TO_DO else None
            return Line(text, PARAGRAPH + 1 + indent, checked=checked)
        return typed_line(text, indent)

    def _text(self, element: _Element) -> str:
        if run := element.text_run:
            return "" if run.text_element_style.strikethrough else run.content
        if user := element.mention_user:
            return "" if user.text_element_style.strikethrough else self._names[user.user_id]
        if element.reminder:
            return f" {datetime.fromtimestamp(element.reminder.expire_time / 1000, self._zone):%Y-%m-%d} "
        return element.mention_doc.title if element.mention_doc else ""
