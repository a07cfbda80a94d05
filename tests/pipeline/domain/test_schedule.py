from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.domain.period import Period
from pipeline.domain.schedule import Availability, Days, Schedule
from pipeline.domain.workdays import Calendar

SHANGHAI, NEW_YORK = "Asia/Shanghai", "America/New_York"
ZONES = [SHANGHAI, NEW_YORK, "Europe/Berlin", "Australia/Lord_Howe", "America/Santiago"]


def diary(zone=SHANGHAI, region=None, away=(), starts=0, **days):
    return Availability(Schedule(zone, starts, Calendar(region, **days), draft_at=time(16)), zone, away)


def times(diary, week):
    period = Period.named(week, diary.zone, diary.schedule.week_start)
    moments = diary.draft_time(period), diary.schedule.deadline_of(period)
    return [moment and f"{period.local(moment):%a %F %R}" for moment in moments]


@pytest.mark.parametrize(
    ("zone", "region", "week", "draft", "deadline"),
    [
        (NEW_YORK, None, "2020-W44", "Fri 2020-10-30 16:00", "Mon 2020-11-02 12:00"),
        (NEW_YORK, None, "2020-W45", "Fri 2020-11-06 16:00", "Mon 2020-11-09 12:00"),
        (SHANGHAI, "CN", "2026-W40", "Wed 2026-09-30 16:00", "Thu 2026-10-08 12:00"),
        (SHANGHAI, "CN", "2026-W41", "Sat 2026-10-10 16:00", "Mon 2026-10-12 12:00"),
        (SHANGHAI, "CN", "2024-W17", "Sun 2024-04-28 16:00", "Mon 2024-04-29 12:00"),
        (SHANGHAI, "CN", "2026-W52", "Fri 2026-12-25 16:00", "Mon 2026-12-28 12:00"),
        (NEW_YORK, "US", "2026-W52", "Thu 2026-12-24 16:00", "Mon 2026-12-28 12:00"),
        (NEW_YORK, "US", "2026-W53", "Thu 2026-12-31 16:00", "Mon 2027-01-04 12:00"),
        ("Europe/Berlin", "DE-BY", "2023-W01", "Thu 2023-01-05 16:00", "Mon 2023-01-09 12:00"),
    ],
)
def test_the_draft_comes_on_the_last_working_day_and_is_due_on_the_next(zone, region, week, draft, deadline):
    assert times(diary(zone, region), week) == [draft, deadline]


def test_a_week_that_starts_on_sunday_ends_with_its_countrys_weekend():
    assert times(diary("Asia/Riyadh", "SA", starts=6), "2026-W16") == ["Thu 2026-04-16 16:00", "Sun 2026-04-19 12:00"]


def test_a_week_with_no_working_day_has_no_deadline():
    spring_festival = Period.named("2026-W08", SHANGHAI)
    assert not diary(region="CN").works_in(spring_festival)
    assert diary(region="CN").schedule.deadline_of(spring_festival) is None


def test_the_settings_overrule_the_data():
    changed = diary(region="CN", holidays=frozenset({date(2026, 10, 10)}), workdays=frozenset({date(2026, 10, 7)}))
    assert [times(changed, "2026-W40")[1], times(changed, "2026-W41")[0]] == [
        "Wed 2026-10-07 12:00",
        "Fri 2026-10-09 16:00",
    ]


def test_someone_away_on_friday_gets_their_draft_on_thursday():
    assert times(diary(away=(Days(date(2026, 4, 10), date(2026, 4, 14)),)), "2026-W15")[0] == "Thu 2026-04-09 16:00"


def test_a_chinese_year_whose_swapped_days_are_not_announced_is_not_covered():
    assert [Calendar("CN").covers(2026), Calendar("CN").covers(2040), Calendar("US").covers(2040)] == [
        True,
        False,
        True,
    ]
    assert Calendar("CN", workdays=frozenset({date(2040, 2, 5)})).covers(2040)


moments = st.integers(0, 365 * 48).map(lambda n: datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=30 * n))


@given(moments, st.sampled_from(ZONES), st.sampled_from([None, "CN", "US"]), st.integers(0, 20))
def test_a_ping_is_moved_only_as_far_as_the_nearest_working_hours(moment, zone, region, days_off):
    away = (Days(moment.date(), moment.date() + timedelta(days=days_off - 1)),)
    person = diary(zone, region, away)

    def polite(at):
        local = at.astimezone(ZoneInfo(zone))
        return person.works_on(local.date()) and 8 <= local.hour < 21

    later, earlier = person.earliest_from(moment), person.latest_by(moment)
    assert earlier <= moment <= later
    assert polite(later)
    assert polite(earlier)
    assert (later == moment) == polite(moment)
    assert later == moment or not polite(later - timedelta(minutes=1))
