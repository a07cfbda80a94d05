"""Tells all that is wrong with a settings file: each error's line, its cause and its fix, in both languages."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.config.file import FileConfig
from bot.config.teams import TeamConfig
from bot.config.toml_lines import Layout
from pipeline.domain.config import Place, UnknownKey
from pipeline.language.text import Refusal, Text, name_some, printable

SECRET_NAME = re.compile(r"TOKEN|SECRET|PASSWORD|_KEY$")
_MAY_BE_SECRET = re.compile(r"[a-z]+://|\b(?:xox[a-z]|xapp|glpat|sk)-|\bgh[a-z]_|(?=[a-z]*[A-Z\d])[A-Za-z\d]{20}")
"""An address, which may hold a password or be a webhook, a known token's beginning, or a long random word."""
_QUOTED_OR_LISTED = re.compile(r"(?<=“)[^”]+|[\w@+-]+", re.ASCII)
_SHORTEST_SECRET = 6
_MOST_REPEATS = 3
"""The same error on more lines than this is told once."""

_AT_LINE = Text("{file}, line {line}: {problem}", "{file} 第 {line} 行：{problem}")
_AT_LINES = Text("{file}, lines {line}: {problem}", "{file} 第 {line} 行：{problem}")
_MANY_LINES = Text("{en} and {rest} more", "{zh} 等 {total}")
_AT_KEY = Text("{key}: {problem}", "{key}：{problem}")
_IS_A_SECRET = Text(
    "“{key}” does not go in this file. Secrets go in .env beside it; docs/settings.md has their names.",
    "“{key}”不应写在这个文件里。密钥请写在同目录的 .env 中，变量名见 docs/settings.md。",
)
_GOES_ON_TOP = Text(
    "“{key}” is not a key of this table. Move it to the top of the file, above the first table.",
    "“{key}”不属于这张表。请把它移到文件开头、第一张表之前。",
)
_GOES_IN_A_TEAM = Text(
    "“{key}” is a team's key. Move it under that team's [[teams]] line.",
    "“{key}”是团队的配置项。请把它移到该团队的 [[teams]] 下面。",
)
_NOT_VALID = Text(
    "this value cannot be used. docs/settings.md says what the key takes.",
    "这个值无效，可用的取值见 docs/settings.md。",
)
_CHOICE = Text("write {en}.", "请填写 {zh}。")
_LIST = Text(
    'write a list in square brackets, as in ["one", "two"]; a list of tables is headed [[name]].',
    '请写成方括号列表，如 ["one", "two"]；多张同类的表请用 [[名称]] 作表头。',
)
_TABLE = Text("write a table, headed [name] or set in braces.", "请写成一张表：用 [名称] 作表头，或写在花括号中。")
_STRING = Text("write text in double quotes.", "请填写文字，并用英文双引号括起来。")
_NUMBER = Text("write a number, without quotes.", "请填写数字，不要加引号。")
_EMPTY = Text("this is empty. Fill it in.", "这一项是空的，请填写。")
_PLAIN_WORDS = {
    # By pydantic's type of error, or else by that type's first word.
    "missing": Text("this is missing. Add it.", "缺少这一项，请补上。"),
    "tuple": _LIST,
    "list": _LIST,
    "frozen": _LIST,
    "set": _LIST,
    "model": _TABLE,
    "dict": _TABLE,
    "mapping": _TABLE,
    "string_type": _STRING,
    "path": _STRING,
    "int": Text("write a whole number, without quotes.", "请填写整数，不要加引号。"),
    "float": _NUMBER,
    "finite": _NUMBER,
    "bool": Text("write true or false, without quotes.", "请填写 true 或 false，不要加引号。"),
    "date": Text("write a date such as 2027-01-04.", "请填写日期，如 2027-01-04。"),
    "invalid-json-value": Text("write a date or a time in double quotes.", "日期或时间请用英文双引号括起来。"),
    "greater_than": Text("write a number above {gt:g}.", "请填写大于 {gt:g} 的数。"),
    "greater_than_equal": Text("write {ge:g} or more.", "请填写不小于 {ge:g} 的数。"),
    "less_than": Text("write a number below {lt:g}.", "请填写小于 {lt:g} 的数。"),
    "less_than_equal": Text("write {le:g} or less.", "请填写不大于 {le:g} 的数。"),
    "string_too_short": _EMPTY,
    "too_short": _EMPTY,
    "string_too_long": Text("shorten it to {max_length} characters.", "太长了，请缩短到 {max_length} 个字符以内。"),
    "too_long": Text("list no more than {max_length}.", "最多只能有 {max_length} 项，请删减。"),
    "string_pattern_mismatch": Text(
        "write a short name that begins with a letter, in lower-case letters, digits and _, such as next_week.",
        "请填写以字母开头的简短名称，只用小写字母、数字和下划线，如 next_week。",
    ),
}


def describe(text: str, folder: Path, origin: str, secrets: Sequence[str]) -> Text:
    """Return a line for each error in a settings file's text, in the file's order. `origin` names the file."""
    layout = Layout(text)
    alike: dict[tuple[Place, Text], dict[int, Place]] = {}
    for line, place, problem in sorted([*layout.syntax_errors, *_invalid_values(layout, folder)], key=lambda e: e[0]):
        keys: Place = tuple(step for step in place if isinstance(step, str))
        alike.setdefault((keys, problem), {}).setdefault(line, place)
    told: list[tuple[int, Text]] = []
    for (keys, problem), places in alike.items():
        if len(places) > _MOST_REPEATS:
            lines = name_some(list(map(str, places)), _MANY_LINES)
            told.append(
                (min(places), _AT_LINES.fill(file=origin, line=lines, problem=_told(keys, None, problem, secrets)))
            )
            continue
        for line, place in places.items():
            told.append(
                (line, _AT_LINE.fill(file=origin, line=line, problem=_told(place, layout.tables, problem, secrets)))
            )
    told.sort(key=lambda each: each[0])
    return Text("\n".join(each.en for _, each in told), "\n".join(each.zh for _, each in told))


def _invalid_values(layout: Layout, folder: Path) -> Iterator[tuple[int, Place, Text]]:
    """Yield the line, place and cause of each error in the tables that could be read."""
    try:
        if layout.tables is not None:
            FileConfig.model_validate(layout.tables, context={"folder": folder})
    except ValidationError as failure:
        errors = failure.errors()
        with_wrong_items = {each["loc"][:n] for each in errors for n in range(len(each["loc"]))}
        for error in errors:
            place, cause = error["loc"], error.get("ctx", {}).get("error")
            if any(place[:n] in layout.unread for n in range(1, len(place) + 1)):
                continue
            if isinstance(cause, UnknownKey):
                yield layout.line_of(place), place[:-1], _unknown_key(cause, top=len(place) == 1)
            # pydantic counts only a list's valid items.
            elif error["type"] != "too_short" or place not in with_wrong_items:
                yield layout.line_of(place), place, _plain_words(error)


def _plain_words(error: ErrorDetails) -> Text:
    kind, facts = error["type"], error.get("ctx", {})
    if isinstance(cause := facts.get("error"), Refusal):
        return cause.text
    if isinstance(cause, ValueError) and cause.args and isinstance(cause.args[0], Text):
        return cause.args[0]
    if kind in ("literal_error", "enum"):
        choices = facts["expected"].replace("'", '"')
        return _CHOICE.fill(en=choices, zh=choices.replace(", ", "、").replace(" or ", " 或 "))
    return (_PLAIN_WORDS.get(kind) or _PLAIN_WORDS.get(kind.partition("_")[0], _NOT_VALID)).fill(**facts)


def _unknown_key(error: UnknownKey, *, top: bool) -> Text:
    """Return where an unknown key belongs, if that is elsewhere, or else the keys that the table takes.

    A key that is added at the end of the file lands in its last table, and a secret belongs in no table.
    """
    key = error.key
    if key in FileConfig.model_fields and not top and not error.meant:
        return _GOES_ON_TOP.fill(key=key)
    if key in TeamConfig.model_fields and not error.meant:
        return _GOES_IN_A_TEAM.fill(key=key)
    if (SECRET_NAME.search(key.upper()) or key == "app_id") and not error.meant:
        return _IS_A_SECRET.fill(key=key)
    return error.text


def _told(place: Place, tables: Any, problem: Text, secrets: Sequence[str]) -> Text:
    """Return the problem after the name of its key, without any word of the file that may be a secret."""

    def safe(word: str) -> str:
        known = any(len(each) >= _SHORTEST_SECRET and each in word for each in secrets)
        return "…" if known or _MAY_BE_SECRET.search(word) else " ".join(printable(word).split())

    # Validators put what the file says in curly quotes. A list of its ids, to choose from, has none.
    problem = Text(
        *(re.sub(_QUOTED_OR_LISTED, lambda quoted: safe(quoted[0]), each) for each in (problem.en, problem.zh))
    )
    key = "".join(form.format(safe(word)) for form, word in _steps(place, tables)).lstrip(".")
    return _AT_KEY.fill(key=key, problem=problem) if key else problem


def _steps(place: Place, tables: Any) -> Iterator[tuple[str, str]]:
    """Yield the form and the word of each step to a place. A table in a list goes by its id, or else its number."""
    for step in place:
        try:
            tables = tables[step]
        except (KeyError, IndexError, TypeError):
            tables = None
        if isinstance(step, int):
            name = isinstance(tables, dict) and (tables.get("id") or tables.get("key") or tables.get("name"))
            yield "[{}]", name if name and isinstance(name, str) else str(step + 1)
        elif step != "[key]":
            yield ".{}", step
