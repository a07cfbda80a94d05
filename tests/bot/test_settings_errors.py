"""All of a settings file's errors are told at once, by line, in both languages and without its secrets."""

import ast
import inspect
import re
import textwrap
from typing import Annotated

import pytest
from pydantic import AfterValidator, ValidationError

from bot import settings
from bot.config import errors
from bot.config.file import FileConfig
from bot.settings import UsageError
from pipeline.domain.config import Config
from pipeline.language.text import Refusal, Text, is_chinese
from pipeline.sources import TYPES, source_class

MANY = """\
timezon = "UTC"
admins = [
  "ann",  # a comment with ] and "
  "zed",
]
quiet_below = high

[[people]]
id = "ann"
emails = ["ann@example.com"]
timezone = "Shanghai"

[[people]]
id = "ann"
emails = ["ANN@example.com"]

[[teams]]
id = "payments"
focus = '''
lead = "this is no key"
'''
lead = "an"
parent = "all"
sources = ["cod"]
min_confidence = 7
[teams.peer_bar]
confidense = 1

[[teams]]
id = "all"
parent = "payments"
members = ["ann"
name_late = true
name_late = false

[[sources]]
name = "code"
type = "git"
timeout = "soon"
"""


def refusal(tmp_path, text, encoding="utf-8"):
    (tmp_path / "s.toml").write_text(text, encoding=encoding)
    with pytest.raises(UsageError) as raised:
        settings.load(tmp_path / "s.toml")
    return raised.value


def told(tmp_path, text):
    return [line.partition("s.toml, ")[2] for line in str(refusal(tmp_path, text)).splitlines()]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_error_is_told_at_once_with_its_line(tmp_path, newline):
    expected = [
        "line 1: unknown key “timezon”. Did you mean “timezone”?",
        "line 4: admins[2]: unknown person “zed”",
        "line 6: quiet_below: this is not valid TOML. Write one value",
        "line 11: people[ann].timezone: “Shanghai” is not a time zone",
        "line 14: people[ann].id: “ann” is taken",
        "line 15: people[ann].emails[1]: “ann@example.com (email)” is taken by ann",
        "line 22: teams[payments].lead: unknown person “an”. Did you mean “ann”?",
        "line 23: teams[payments].parent: payments → all → payments is a circle",
        "line 24: teams[payments].sources[1]: unknown source “cod”. Did you mean “code”?",
        "line 25: teams[payments].min_confidence: write 1 or less.",
        "line 27: teams[payments].peer_bar: unknown key “confidense”",
        "line 32: teams[all].members: this is not valid TOML. Write a list",
        "line 34: teams[all].name_late: line 33 has already set this",
        "line 36: sources[code]: give either `path`",
        "line 39: sources[code].timeout: write a number",
    ]
    lines = told(tmp_path, MANY.replace("\n", newline))
    assert [line[: len(start)] for line, start in zip(lines, expected, strict=True)] == expected


@pytest.mark.parametrize(
    "line", ['language = "zh"', "language = zh", "language = “zh”", 'language = "zh-CN"', 'language＝"ｚｈ"']
)
def test_errors_are_in_the_files_language_however_broken_it_is(tmp_path, line):
    error = refusal(tmp_path, f"{line}\n{MANY}")
    assert str(error) == error.text.zh
    assert "第 23 行：teams[payments].lead：[[people]] 中没有“an”。是不是想写“ann”？" in error.text.zh
    assert "line 23: teams[payments].lead: unknown person" in error.text.en


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_a_chinese_file_in_another_encoding_is_refused_in_chinese(tmp_path, encoding):
    assert "请另存为 UTF-8" in str(refusal(tmp_path, 'language = "zh"\n# 周报', encoding))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('[[sources]]\nname = "a"\ntype = "git"\npth = "."', "line 4: sources[a]: unknown key “pth”"),
        ('[[sources]]\nname = "a"\ntype = "git"\npath = "C:\\Users"', "line 4: sources[a].path: this is not valid"),
        ('[[sources]]\nname = "a"\ntype = "git"\npath = "~nobody-here/a"', "line 4: sources[a].path: this path"),
        ('[[sources]]\nname = "a"\ntype = "feishu_chat"\ngroups = ["x"]', "line 4: sources[a].groups[1]: write the"),
        ('[[sources]]\nname = "a"\npath = "."', "line 1: sources[a].type: `type` is missing"),
        ('admins = ["a"]\n[[people]]\nid = a', "line 3: people[1].id: this is not valid TOML"),
        ('admins = ["a"]\n[[people]]\nid: "a"', "line 3: this is not valid TOML"),
        ('admins = ["a"]\n[[people]\nid = "a"', "line 2: this is not valid TOML. Write a heading"),
        ('admins = ["a"，"b"]', "line 1: admins: this is not valid TOML: it has a full-width, curly or invisible"),
        ('[[teams]]\nid = "a"\npeers = [1]', "line 3: teams[a].peers: write how many"),
        ("[slack]\n[slack]\nrate_limits = true", "line 2: slack: line 1 has already set this"),
        ("slack = 1\n[slack.more]", "line 2: this is not valid TOML: it defines again"),
        ('people = [\n  { id = "a" },\n  { id = "a" },\n]', "line 3: people[a].id: “a” is taken"),
    ],
)
def test_one_mistake_is_one_error(tmp_path, text, error):
    (line,) = told(tmp_path, text)
    assert line.startswith(error)


def test_an_error_in_many_tables_is_told_once(tmp_path):
    text = "".join(f'[[people]]\nid = "p{n}"\nemail = "p{n}@example.com"\n' for n in range(200))
    assert told(tmp_path, text) == ["lines 3, 6, 9 and 197 more: people: unknown key “email”. Did you mean “emails”?"]


@pytest.mark.parametrize("secret", ["xoxb-12-sesame", "sesame0123456789abcdefgh", "sesame"])
def test_a_secret_in_the_wrong_place_is_not_quoted(tmp_path, secret):
    (tmp_path / ".env").write_text("JIRA_TOKEN=sesame" if secret == "sesame" else "")
    keys = ("id", "lead", "digest", "timezone", "week_start", "calendar", "deadline", "template", f'"{secret}"')
    error = refusal(
        tmp_path, "[[teams]]\n" + "".join(f'{key} = "{secret}"\n' for key in keys) + f"focus = {secret}\nparent = 'x'"
    )
    assert len(error.text.en.splitlines()) >= len(keys)
    assert "sesame" not in error.text.en + error.text.zh


def test_a_webhook_given_as_a_channel_is_not_quoted(tmp_path):
    (line,) = told(tmp_path, '[[teams]]\nid = "a"\ndigest = "https://hooks.example.com/sesame"')
    assert line.startswith("line 3: teams[a].digest: “…” is not a channel's id")


@pytest.mark.parametrize("kind", [Refusal, ValueError])
def test_a_validator_may_raise_its_text_in_either_exception(kind):
    def refuse(_):
        raise kind(Text("no", "不行"))

    class Table(Config):
        key: Annotated[int, AfterValidator(refuse)]

    with pytest.raises(ValidationError) as raised:
        Table.model_validate({"key": 1})
    assert errors._plain_words(raised.value.errors()[0]) == Text("no", "不行")


def schema_parts():
    """Return every table's class and every validator that the file or any type of source can reach."""
    roots = [FileConfig, *map(source_class, TYPES)]
    for each in roots:
        each.model_rebuild()
    waiting, tables, functions = [each.__pydantic_core_schema__ for each in roots], set(), set()
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            tables |= {part["cls"]} if part.get("type") == "model" else set()
            functions |= {inspect.unwrap(part["function"])} if callable(part.get("function")) else set()
            waiting += part.values()
        elif isinstance(part, list | tuple):
            waiting += part
    return tables, functions


def without_chinese(functions):
    """Return each `raise` with a plain string and each English-only `Text` in these functions and their helpers."""
    waiting, seen, found = list(functions), set(), []
    while waiting:
        function = getattr(each := waiting.pop(), "__func__", each)
        ours = inspect.isfunction(function) and re.match("bot|pipeline|" + __name__, function.__module__)
        if not ours or function in seen:
            continue
        seen.add(function)
        scope = function.__globals__ | inspect.getclosurevars(function).nonlocals
        if function.__name__ == "<lambda>":
            waiting += map(scope.get, function.__code__.co_names)
            continue
        for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))):
            value = scope.get(node.id) if isinstance(node, ast.Name) else None
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                value = getattr(scope.get(node.value.id), node.attr, None)
            waiting.append(value)
            raised = ast.unparse(node.exc) if isinstance(node, ast.Raise) and node.exc else ""
            english = isinstance(value, Text) and not is_chinese(value.zh) and re.search("[a-z] [a-z]", value.zh)
            if english or re.match(r"""ValueError\((f?['"]|.*\.en\)|str\()""", raised):
                found.append(f"{function.__module__}.{function.__name__}")
    return found


def test_every_validator_refuses_in_chinese_too():
    def english_only(given):
        raise ValueError(f"{given} is wrong")

    def through_a_helper(given):
        return english_only(given)

    tables, functions = schema_parts()
    assert {"_address", "_has_one_place", "require_site"} <= {each.__name__ for each in functions}
    checks = [*functions, *(each.wrong_names for each in tables), through_a_helper]
    assert without_chinese(checks) == [f"{__name__}.english_only"]


def test_any_value_under_any_key_is_taken_or_refused_in_plain_words():
    values = ["", "?", "x" * 3000, -1, 10**9, 0.5, float("nan"), True, [], [1], ["?"] * 40, [{}], {}, {"?": []}]
    for table in schema_parts()[0]:
        for value in values:
            try:
                table.model_validate(dict.fromkeys(table.model_fields, value))
            except ValidationError as failure:
                for error in failure.errors():
                    words = errors._plain_words(error)
                    assert is_chinese(words.zh), (table, error)
                    assert words != errors._NOT_VALID, (table, error)
