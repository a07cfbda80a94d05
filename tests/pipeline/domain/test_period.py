from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.domain.period import Period, parse_period, zone_named
from pipeline.language.text import Refusal

NOW = datetime(2027, 1, 6, 12, tzinfo=UTC)
ZONES = [
    "UTC",
    "Asia/Shanghai",
    "America/New_York",
    "Pacific/Kiritimati",
    "Etc/GMT+12",
    "America/Santiago",
    "Asia/Beirut",
]
moments = st.datetimes(
    datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2040-01-01"), timezones=st.just(UTC)
)
weeks = st.builds(Period.containing, moments, st.sampled_from(ZONES), st.integers(0, 6))


@given(moments, st.sampled_from(ZONES), st.integers(0, 6))
def test_every_moment_is_in_exactly_one_week(moment, zone, starts):
    week = Period.containing(moment, zone, starts)
    assert [moment in week.shifted(n) for n in (-1, 0, 1)] == [False, True, False]
    assert week.first_day.weekday() == starts


@given(weeks)
def test_a_weeks_id_and_each_of_its_days_lead_back_to_it(week):
    later = week.end + timedelta(days=400)
    for name in (week.id, str(week.first_day), str(week.last_day)):
        assert parse_period(name, later, week.zone, week.first_day.weekday()) == week
    assert week.id < week.shifted(1).id


@given(weeks, st.sampled_from(ZONES))
def test_all_zones_share_one_span_that_holds_the_week(week, elsewhere):
    span = week.everywhere()
    assert span == Period(week.first_day, elsewhere).everywhere()
    assert span.start <= week.start < week.end <= span.end


def test_half_past_midnight_on_monday_is_the_new_week_where_the_person_is():
    moment = datetime.fromisoformat("2026-04-13T00:30:00+05:30")
    assert (Period.containing(moment, "Asia/Kolkata").id, Period.containing(moment, "UTC").id) == (
        "2026-W16",
        "2026-W15",
    )


def test_a_week_in_which_the_clocks_change_still_runs_from_midnight_to_midnight():
    week = parse_period("2026-W10", NOW, "America/New_York")
    assert (week.start.isoformat(), week.end.isoformat()) == ("2026-03-02T00:00:00-05:00", "2026-03-09T00:00:00-04:00")


def test_a_week_that_starts_on_sunday_has_the_number_of_its_working_days():
    assert parse_period("2026-W15", NOW, "UTC", starts=6).first_day == date(2026, 4, 5)


@pytest.mark.parametrize(
    "given", ["2026-W53", "2026w53", " ２０２６－Ｗ５３ ", "last", "Last week", "上周", "2027-01-03"]
)
def test_week_53_runs_into_the_new_year(given):
    week = parse_period(given, NOW, "UTC")
    assert (week.id, week.first_day, week.last_day) == ("2026-W53", date(2026, 12, 28), date(2027, 1, 3))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("2025-W53", "2025 has no week 53"),
        ("2026-W00", "no week 0"),
        ("2027-W02", "has not begun"),
        ("0001-01-01", "is not a week"),
        ("0000-W01", "is not a week"),
        ("2026-02-30", "is not a week"),
    ],
)
def test_a_week_that_cannot_be_is_refused_with_the_cause(given, cause):
    with pytest.raises(Refusal, match=cause):
        parse_period(given, NOW, "UTC")


@given(st.text("0123456789-wW last", max_size=12))
def test_any_text_is_a_past_week_or_a_refusal(given):
    try:
        week = parse_period(given, NOW, "UTC")
    except Refusal:
        return
    assert week.start <= NOW


def test_a_zone_is_found_in_any_case_and_a_city_suggests_its_zone():
    assert zone_named(" asia/shanghai ") == "Asia/Shanghai"
    for typed, suggested in [("Berlin", "Europe/Berlin"), ("../../etc/passwd", "Asia/Shanghai"), ("Asia", "Asia/")]:
        with pytest.raises(Refusal, match=suggested):
            zone_named(typed)
