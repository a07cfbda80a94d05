"""What people type, and which command it is taken for."""

import ast

import pytest

from handlers.dispatch import command_parser
from tests.office import ROOT


def taken_for(text):
    parsed = command_parser.parse(text, typed=True)
    return parsed and (parsed.run.__name__, parsed.rest)


@pytest.mark.parametrize(
    ("text", "week"),
    [
        *((each, "") for each in ("draft", "Draft.", "report", "write my weekly report", "/weekly-report draft")),
        *((each, "") for each in ("周报", "草稿", "写周报", "帮我生成一份周报", "周报草稿", "“周报”", "`draft`")),
        ("draft last week", "last week"),
        ("last week’s report", "last week"),
        ("my report for 2026-W15", "2026-W15"),
        ("上周的周报", "上周"),
        ("本周周报", "本周"),
        ("周报 上周", "上周"),
    ],
)
def test_a_draft_is_asked_for_in_plain_words(text, week):
    assert taken_for(text) == ("ask_for_draft", week)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("明天请假", ("away", "明天")),
        ("我下周一到周三休假", ("away", "下周一到周三")),
        ("我下周休年假", ("away", "下周")),
        ("明天调休", ("away", "明天")),
        ("out sick today", ("away", "today")),
        ("on PTO next week", ("away", "next week")),
        ("How does this work?", ("show_help", "")),
        ("hi there", ("greet", "")),
        ("请假明天", ("away", "明天")),
        ("I’m off tomorrow.", ("away", "tomorrow")),
        ("OOO 13-17 April", ("away", "13-17 April")),
        ("I will be on leave until Friday", ("away", "until Friday")),
        ("What can you do?", ("show_help", "")),
        ("who hasn't submitted?", ("team", "")),
        ("谁还没交？", ("team", "")),
        ("我的历史周报", ("history", "")),
        ("change my time zone", ("settings", "")),
        ("销假", ("away", "取消")),
        ("团队上周", ("team", "上周")),
        ("查看上周的周报", ("history", "上周")),
        ("“link ABCDE-FGHJK”", ("link", "ABCDE-FGHJK")),
    ],
)
def test_a_command_is_known_as_people_say_or_copy_it(text, command):
    assert taken_for(text) == command


@pytest.mark.parametrize(
    "text",
    [
        "draft PRs get reviewed sooner",
        "report generation is slow",
        "submit the design by Friday",
        "thanks to Bo for the review",
        "“Test first” paid off",
        "写周报让我发现进度落后了",
        "草稿箱功能上线",
        "小王明天请假",
        "团队配合得很好",
        "off by one since Monday",
        "I'm out of ideas for next week",
        "language packs load lazily now",
        "skip the flaky test",
        "sick of flaky tests today",
        "通过了安全评审",
        "deployed",
        "...",
    ],
)
def test_a_sentence_that_opens_like_a_command_is_kept_as_text(text):
    assert taken_for(text) is None


def test_no_text_for_chat_has_backticks_which_chat_would_show():
    for_the_api = {"callers.py", "reading.py"}
    files = [each for each in (ROOT / "handlers").rglob("*.py") if each.name not in for_the_api]
    texts = [
        (file.name, ast.unparse(node))
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Text" and isinstance(node.args[0], ast.Constant)
    ]
    assert len(texts) > 200
    assert [each for each in texts if "`" in each[1]] == []
