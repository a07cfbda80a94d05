"""Every sentence of the product exists in both languages."""

import ast
import re
from datetime import date, datetime
from string import Formatter

import pytest

from pipeline.language.text import Text, printable
from tests.office import ROOT


def sentences():
    for package in ("bot", "handlers", "pipeline", "storage"):
        for file in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                is_text = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"
                if is_text and all(isinstance(each, ast.Constant) for each in node.args):
                    yield f"{file.name}:{node.lineno}", *(each.value for each in node.args)


def test_chinese_keeps_every_fact_of_the_english_sentence():
    def facts(pattern):
        return {name.split(".")[0] for _, name, spec, _ in Formatter().parse(pattern) if name and "|" not in spec}

    found = list(sentences())
    assert len(found) > 200
    # Lists of names are cut differently in the two languages, and spelling hints are for English words.
    assert [where for where, en, zh in found if facts(en) - facts(zh) - {"en", "rest", "hint"}] == []


def test_no_english_sentence_stands_in_for_a_chinese_one():
    def words(pattern):
        return re.findall(r"[A-Za-z]{2,}", re.sub(r"\{.*?\}", "", pattern))

    assert [where for where, en, zh in sentences() if len(words(en)) > 2 and zh.isascii()] == []


@pytest.mark.parametrize(
    ("value", "english", "chinese"),
    [
        (date(2026, 3, 31), "31 March", "3月31日"),
        (datetime.fromisoformat("2026-04-10T16:05:00+08:00"), "10 April 16:05", "4月10日 16:05"),
        (["Ann", "Bo", Text("one more", "另一位")], "Ann, Bo and one more", "Ann、Bo、另一位"),
        ("{secret} {0}", "{secret} {0}", "{secret} {0}"),
    ],
)
def test_a_value_is_written_in_the_readers_language(value, english, chinese):
    assert Text.same("{value}").fill(value=value) == Text(english, chinese)


def test_a_number_picks_its_word():
    assert [Text.same("{n} {n:line|lines}")("en", n=n) for n in (0, 1, 2)] == ["0 lines", "1 line", "2 lines"]


def test_nothing_printed_can_steer_a_terminal():
    assert printable("a\x1b[2Jb\u202ec\r\n\td") == "a[2Jbc\n\td"
