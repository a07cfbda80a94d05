"""Finds the line of each key in a TOML file, and all of its syntax errors.

`tomllib` gives no lines and stops at the first error, so the file is cut into statements and it is given one at a time.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pipeline.domain.config import Place
from pipeline.language.text import Language, Text, fold

_STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\[^\n]|[^"\\\n])*"|'[^'\n]*\''''
_TOKEN = re.compile(rf"""{_STRING}|#[^\n]*|[\[\]{{}},\n]|[^ \t\n\[\]{{}},#"']+|["']""", re.DOTALL)
_KEY = r"""(?:[\w.-]|"[^"\n]*"|'[^'\n]*')+"""
_STATEMENT_START = re.compile(rf"[ \t]*(?:{_KEY}[ \t]*=|\[\[?[A-Za-z_][\w.]*\])")
_LANGUAGE = re.compile(r"""^[ \t]*["']?language["']?\s*[=:]\W*(zh|cn|chinese|中|简)?""", re.IGNORECASE | re.MULTILINE)

_TWICE = Text(
    "line {first} has already set this. Remove one of the two, or add the [[…]] line that begins a new table.",
    "第 {first} 行已经设置过这一项。请删除其中一处，或补上开始新表的 [[…]] 行。",
)
_ODD_CHARACTER = Text(
    "this is not valid TOML: it has a full-width, curly or invisible character ({sign}). "
    "Type the line again with plain quotes, commas and spaces.",
    "不符合 TOML 语法：含有全角、弯引号或不可见字符（{sign}）。请用英文半角的引号、逗号和空格重新输入。",
)
_BAD_HEADING = Text(
    "this is not valid TOML. Write a heading on a line of its own, as in [slack] or [[teams]].",
    "不符合 TOML 语法。表头应单独占一行，如 [slack] 或 [[teams]]。",
)
_NO_KEY = Text(
    'this is not valid TOML. Write key = "value", with quotes around a key that is not plain English letters, '
    "or begin a comment with #.",
    '不符合 TOML 语法。请写成 key = "值"，含中文或空格的键名要加英文双引号；注释请以 # 开头。',
)
_BACKSLASH = Text(
    "this is not valid TOML: a backslash has a meaning in double quotes. Write a path with forward slashes.",
    "不符合 TOML 语法：反斜杠在双引号中有特殊含义。路径请改用正斜杠 /。",
)
_BAD_LIST = Text(
    'this is not valid TOML. Write a list as ["one", "two"], with its quotes, commas and closing bracket.',
    '不符合 TOML 语法。列表应写成 ["one", "two"]，请检查引号、逗号和右方括号。',
)
_BAD_TABLE = Text(
    'this is not valid TOML. Write braces on one line, as in { one = "a", two = "b" }.',
    '不符合 TOML 语法。花括号应写在同一行内，如 { one = "a", two = "b" }。',
)
_BAD_VALUE = Text(
    'this is not valid TOML. Write one value after the =: text in double quotes ("…"), a number, true or false.',
    '不符合 TOML 语法。等号后应有一个值：用英文双引号括起的文字（"…"）、数字、true 或 false。',
)
_CLASH = Text(
    "this is not valid TOML: it defines again what an earlier line has defined. Keep only one of the two.",
    "不符合 TOML 语法：与前面的某一行重复定义了同一项，请只保留一处。",
)


@dataclass
class _Statement:
    """A heading, or a key with its value, which may run over several lines."""

    line: int
    text: str = ""
    item_lines: list[int] = field(default_factory=list)
    """The line of each item, if the value is a list."""


class Layout:
    """A file's lines, syntax errors, and the tables that can be read in spite of those."""

    def __init__(self, text: str) -> None:
        self.syntax_errors: list[tuple[int, Place, Text]] = []
        self.unread: set[Place] = set()
        """The keys whose values have a syntax error. In `tables` each holds an empty table."""
        self._lines: dict[Place, int] = {}
        self._defined: dict[Place, int] = {}
        self._lengths = Counter[Place]()
        self._table: Place | None = ()
        self._headings_read = True
        legible = [""] * (text.count("\n") + 1)
        for each in _statements(text):
            kept = self._heading(each) if each.text.lstrip().startswith(("[", "［", "【")) else self._pair(each)
            legible[each.line - 1 : each.line + kept.count("\n")] = kept.split("\n")
        self.tables = self._parse("\n".join(legible)) if self._headings_read else None
        """None if the errors leave it unknown which table a key belongs to."""

    def line_of(self, place: Place) -> int:
        """Return the line of a value, or else of the nearest table around it."""
        return next((self._lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in self._lines), 1)

    def _heading(self, statement: _Statement) -> str:
        keys = _keys_of(statement.text)
        if not keys:
            self.syntax_errors.append((statement.line, (), _odd_character(statement.text) or _BAD_HEADING))
            self._table, self._headings_read = None, False
            return ""
        place: Place = ()
        for key in keys[:-1]:
            place = (*place, key)
            if self._lengths[place]:
                place = (*place, self._lengths[place] - 1)
        place = (*place, keys[-1])
        if statement.text.lstrip().startswith("[["):
            self._lengths[place] += 1
            place = (*place, self._lengths[place] - 1)
        self._table = place if self._define(place, statement.line) else None
        return statement.text if self._table else ""

    def _pair(self, statement: _Statement) -> str:
        """Record a key, and return the statement in a form that can be parsed."""
        key, equals, value = statement.text.partition("=")
        if quoted := re.match(rf"(\s*{_KEY}\s*)=(.*)", statement.text, re.DOTALL):
            key, value = quoted.groups()
        keys = _keys_of(f"{key}= 0") if equals else ()
        place = (*self._table, *keys) if self._table is not None and keys else ()
        if place and not self._define(place, statement.line):
            return ""
        if place:
            self._lines.update({(*place, index): line for index, line in enumerate(statement.item_lines)})
        try:
            tomllib.loads(statement.text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            line = statement.line + _line_in(error) - 1
            advice = _odd_character(value if keys else key) or (_advice(value) if keys else _NO_KEY)
            self.syntax_errors.append((line, place, advice))
            # The line's first word is most likely the key that was meant, which is then not also called missing.
            if not keys and (word := re.match(r"\s*([a-z_]+)\b", key)) and self._table is not None:
                key, place = word[1], (*self._table, word[1])
                if self._defined.setdefault(place, line) != line:
                    return ""
            self.unread.add(place)
            return f"{key}= {{}}" if place else ""
        return statement.text if place else ""

    def _define(self, place: Place, line: int) -> bool:
        """Record the line that sets a key or opens a table. Return False if an earlier one has."""
        if (first := self._defined.setdefault(place, line)) != line:
            self.syntax_errors.append((line, place, _TWICE.fill(first=first)))
            return False
        for length in range(1, len(place) + 1):
            self._lines.setdefault(place[:length], line)
        return True

    def _parse(self, text: str) -> dict[str, Any] | None:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            self.syntax_errors.append((_line_in(error), (), _CLASH))
            return None


def language_of(text: str, default: Language = "en") -> Language:
    """Return the language that a settings file asks for, however broken the file or that line of it is."""
    found = _LANGUAGE.search(re.split(r"(?m)^[ \t]*\[", fold(text), maxsplit=1)[0])
    if not found:
        return default
    return "zh" if found[1] else "en"


def _statements(text: str) -> Iterator[_Statement]:
    """Yield the file's statements. One with an unclosed bracket ends where the next begins."""
    current: _Statement | None = None
    line, start, depth, item_is_next = 1, 0, 0, False
    for token in _TOKEN.finditer(text + "\n"):
        word = token[0]
        if word == "\n":
            ended = depth <= 0 or token.end() > len(text) or _STATEMENT_START.match(text, token.end())
            if current and ended:
                current.text = text[start : token.start()].rstrip(" \t\n")
                yield current
                current, depth = None, 0
        elif not word.startswith("#") or re.search(r"[\x00-\x08\x0b-\x1f\x7f]", word):
            if current is None:
                current, start = _Statement(line), token.start()
            if item_is_next and depth == 1:
                current.item_lines.append(line)
            depth += (word in ("[", "{")) - (word in ("]", "}"))
            item_is_next = depth == 1 and word in ("[", ",")
        line += word.count("\n")


def _keys_of(statement: str) -> tuple[str, ...]:
    """Return the dotted keys of a heading or of `key = 0`, or none if it is not valid."""
    try:
        value: Any = tomllib.loads(statement)
    except (tomllib.TOMLDecodeError, RecursionError):
        return ()
    keys = []
    while isinstance(value, dict) and value:
        key, value = next(iter(value.items()))
        keys.append(key)
    return tuple(keys)


def _line_in(error: Exception) -> int:
    found = re.search(r"\(at line (\d+),", str(error))
    return int(found[1]) if found else 1


def _odd_character(text: str) -> Text | None:
    """Return the advice for a sign that is not ASCII and stands outside quotes and comments, if there is one."""
    bare = re.sub(rf"{_STRING}|#[^\n]*", "", text, flags=re.DOTALL)
    odd = re.search(r"[^\w\t\n -~]", bare)
    if not odd:
        return None
    return _ODD_CHARACTER.fill(sign=odd[0] if odd[0].isprintable() else f"U+{ord(odd[0]):04X}")


def _advice(value: str) -> Text:
    if "\\" in value:
        return _BACKSLASH
    return {"[": _BAD_LIST, "{": _BAD_TABLE}.get(value.lstrip()[:1], _BAD_VALUE)
