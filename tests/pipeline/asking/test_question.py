"""Whom, when and what a question is about."""

import random
from datetime import date

import pytest

from bot import settings
from pipeline.asking.question import read_question
from pipeline.asking.terms import terms_of
from pipeline.domain.period import Period
from pipeline.language.text import Refusal
from tests.office import PEOPLE, TEAM, write_settings

TODAY = date(2026, 6, 10)
MORE = '[[people]]\nid = "li"\nname = "李安"\n[[people]]\nid = "will"\nname = "Will Ode"\n'


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    org = settings.load(write_settings(tmp_path_factory.mktemp("org"), PEOPLE, MORE, TEAM)).config.organisation()
    return lambda text: read_question(text, org, "cy", TODAY, Period.around(TODAY, "UTC"))


@pytest.mark.parametrize(
    ("text", "words", "who", "weeks", "sort"),
    [
        ("what happened to payouts this month?", "payout", None, "W23-W24", None),
        ("who is blocked?", "", None, None, "#risk"),
        ("上个月发布了什么？", "", None, "W19-W22", "#release"),
        ("What did Ann finish in Q1?", "", "ann", "W01-W13", "#done"),
        ("what did ann li do last week", "", "ann", "W23-W23", None),
        ("李安最近两周在退款方面做了什么？", "退款", "li", "W23-W24", None),
        ("what did I do on retries since April?", "retry", "cy", "W14-W24", None),
        ("what will the payments team ship?", "", "payments", None, "#done"),
        ("who may have moved to 2048 bits?", "may moved 2048 bits", None, None, None),
        ("who fixed the blocked queue?", "fixed blocked queue", None, None, "#risk"),
        ("status of PAY-240?", "PAY-240", None, None, None),
    ],
)
def test_a_question_is_taken_apart(read, text, words, who, weeks, sort):
    asked = read(text)
    when = asked.weeks and f"{asked.weeks.first.id[5:]}-{asked.weeks.last.id[5:]}"
    assert (list(asked.terms), asked.person or asked.team, when, asked.sort) == (terms_of(words), who, weeks, sort)


@pytest.mark.parametrize("seed", range(3))
def test_any_jumble_is_read_or_refused(read, seed):
    rng, words = (
        random.Random(seed),
        ["in", "May", "2026", "last", "Q5", "to", "Ann", "team", "上个", "月", "13", "我", "?", "-"],
    )
    ranges = 0
    for _ in range(200):
        try:
            ranges += bool(read(rng.choice(["", " "]).join(rng.choices(words, k=rng.randint(1, 8)))).weeks)
        except Refusal:
            continue
    assert ranges
