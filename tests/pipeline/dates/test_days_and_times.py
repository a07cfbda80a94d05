from datetime import date, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.dates.days_and_times import parse_days, parse_time
from pipeline.domain.period import Period
from pipeline.language.text import Refusal

TODAY = date(2026, 4, 8)


def days(text, today=TODAY):
    found = parse_days(text, today, Period.around(today, "UTC"))
    return str(found.first), str(found.last)


@pytest.mark.parametrize(
    "text",
    [
        *("2026-04-13..2026-04-17", "2026-04-13 - 2026-04-17", "2026-04-13-2026-04-17", "2026/4/13~2026/4/17"),
        *("13-17 April", "April 13–17", "from Apr 13th to April 17th, 2026", "13 Apr until 17 Apr", "Monday to Friday"),
        *(
            "next mon - fri",
            "4月13日到17日",
            "从4月13号至4月17号",
            "2026年4月13日－17日",
            "下周一到周五",
            "下周一到下周五",
        ),
    ],
)
def test_a_range_is_read_however_it_is_written(text):
    assert days(text) == ("2026-04-13", "2026-04-17")


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("Tomorrow", "2026-04-09", "2026-04-09"),
        ("周五", "2026-04-10", "2026-04-10"),
        ("2026-04-13", "2026-04-13", "2026-04-13"),
        ("下周", "2026-04-13", "2026-04-19"),
        ("until 20 April", "2026-04-08", "2026-04-20"),
        ("6 April", "2026-04-06", "2026-04-06"),
        ("28 Dec to 3 Jan", "2026-12-28", "2027-01-03"),
    ],
)
def test_days_are_counted_from_today(text, first, last):
    assert days(text) == (first, last)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("4/5", "cannot read"), ("31 April", "cannot read"), ("17-13 April", "ends before"), ("2062-04-13", "a year")],
)
def test_doubtful_days_are_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        days(text)


@given(st.dates(date(2020, 1, 1), date(2030, 1, 1)), st.integers(0, 200), st.integers(0, 60))
def test_a_coming_range_needs_no_year(today, ahead, length):
    first, last = today + timedelta(days=ahead), today + timedelta(days=ahead + length)
    for text in (f"{first:%d %B} to {last:%d %b}", f"{first.month}月{first.day}日到{last.month}月{last.day}日"):
        assert days(text, today) == (str(first), str(last))


@given(
    st.lists(st.sampled_from([*"0139-/. ~月日周五到", "apr", "mon", "next ", "2026", "9999-12-31"]), max_size=8).map(
        "".join
    )
)
def test_any_text_is_a_range_or_a_refusal(text):
    try:
        first, last = days(text)
    except Refusal:
        return
    assert first <= last


@pytest.mark.parametrize("text", ["16:30", "16:30:00", "１６：３０", "4:30 PM", "4.30pm", "下午4点半", "16点30分"])
def test_a_time_is_read_however_it_is_written(text):
    assert parse_time(text) == time(16, 30)


@pytest.mark.parametrize("text", ["24:00", "16:60", "afternoon", ""])
def test_what_is_no_time_is_refused(text):
    with pytest.raises(Refusal):
        parse_time(text)
