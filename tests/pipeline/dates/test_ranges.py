from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.dates.ranges import NotARange, parse_range
from pipeline.domain.period import Period
from pipeline.language.text import Refusal

TODAY = date(2026, 11, 18)
WEEK = Period.around(TODAY, "UTC")
READINGS = {
    "2026-W27 2026-W39": "2026-Q3|q3|Q3 2026|2026Q3|last quarter|上季度|上个季度|"
    "三季度|2026年第三季度|２０２６－Ｑ３|7月到9月",
    "2026-W40 2026-W47": "2026-Q4|this quarter|本季度|这个季度|今年第4季度|October to now|10月至今",
    "2026-W01 2026-W26": "H1|2026-H1|上半年|今年上半年|last half|Q1-Q2|"
    "Jan to June|2026-01 to 2026-06|第一季度到第二季度",
    "2026-W40 2026-W44": "2026-10|October|oct 2026|十月|10月份|2026年10月|last month|上个月|上月",
    "2025-W49 2025-W52": "December|十二月|去年12月",
    "2025-W01 2025-W52": "2025|2025年|last year|去年",
    "2026-W01 2026-W47": "2026|this year|今年",
    "2026-W44 2026-W47": "last 4 weeks|the last four weeks|4 weeks|最近4周|近四周|过去 4 周",
    "2026-W35 2026-W47": "last 3 months|最近三个月",
    "2026-W46 2026-W46": "last week|上周|W46|2026-W46|第46周|2026-11-10",
    "2026-W10 2026-W14": "W10-W14|2026-W10..2026-W14|from 2026-03-04 to 2026-03-30|3月4日到3月30日|4 March – 30 March",
    "2025-W45 2026-W09": "Nov 2025 to Feb|November to February 2026|2025-11-2026-02",
}


@pytest.mark.parametrize("weeks", READINGS)
def test_a_range_is_read_however_it_is_written(weeks):
    read = {text: parse_range(text, TODAY, WEEK) for text in READINGS[weeks].split("|")}
    assert {text: f"{each.first.id} {each.last.id}" for text, each in read.items()} == dict.fromkeys(read, weeks)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("2027-Q1", "has no week that has begun"), ("2026-05 to 2026-02", "ends before"), ("999 years", "longer than")],
)
def test_a_range_that_cannot_be_used_says_why(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_range(text, TODAY, WEEK)


@pytest.mark.parametrize("text", ["", "Q5", "2026-13", "2026-02-30", "checkout", "4/5", "0000", "last 0 weeks"])
def test_words_that_name_no_time_are_told_apart(text):
    with pytest.raises(NotARange):
        parse_range(text, TODAY, WEEK)


@given(st.integers(2017, 2025), st.integers(0, 6))
def test_every_week_of_a_year_is_in_exactly_one_month(year, starts):
    week = Period.around(TODAY, "UTC", starts)
    months = [each for n in range(1, 13) for each in parse_range(f"{year}-{n}", TODAY, week).periods]
    assert months == parse_range(str(year), TODAY, week).periods
    assert {each.days[3].year for each in months} == {year}


@given(
    st.lists(st.sampled_from(["2026", "9999", "q", "w", "53", "1", "-", " ", "to", "月", "十", "last", "周", "may"]))
)
def test_any_text_is_a_range_of_past_weeks_or_is_refused(pieces):
    with suppress(Refusal):
        weeks = parse_range("".join(pieces), TODAY, WEEK)
        assert weeks.first.id <= weeks.last.id <= WEEK.id
