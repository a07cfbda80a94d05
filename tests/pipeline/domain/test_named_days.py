"""Schedules that name the day of the draft or of the deadline."""

from dataclasses import replace
from datetime import date, time, timedelta
from random import Random

import pytest

from pipeline.dates.days_and_times import parse_weekly_time
from pipeline.domain.period import Period
from pipeline.domain.schedule import Availability, Days, Schedule, WeeklyTime
from pipeline.domain.workdays import Calendar
from pipeline.language.text import Refusal
from tests.pipeline.domain.test_schedule import SHANGHAI, ZONES, times


def person(draft_at, deadline, region=None, starts=0):
    draft, due = parse_weekly_time(draft_at), parse_weekly_time(deadline)
    schedule = Schedule(SHANGHAI, starts, Calendar(region), draft.at, due.at, draft_day=draft.day, deadline_day=due.day)
    schedule.check()
    return Availability(schedule, SHANGHAI)


@pytest.mark.parametrize(
    "given",
    ["Friday 18:00", "Fri 6pm", "fri. at 6 PM", "6pm on Fridays", "周五 18:00", "每周五下午六点", "星期五１８：００"],
)
def test_a_day_and_a_time_are_read_as_people_write_them(given):
    assert parse_weekly_time(given) == WeeklyTime(time(18), 4)


@pytest.mark.parametrize("given", ["Friday", "Fryday 18:00", "next Friday 18:00", "周五 25:00", "Mon Fri 9:00", ""])
def test_anything_else_is_refused(given):
    with pytest.raises(Refusal, match="such as 16:00 or Friday 18:00"):
        parse_weekly_time(given)


@pytest.mark.parametrize(
    ("rule", "week", "draft", "deadline"),
    [
        (("Thu 16:00", "Fri 18:00"), "2026-W15", "Thu 2026-04-09 16:00", "Fri 2026-04-10 18:00"),
        (("16:00", "Fri 18:00"), "2026-W15", "Fri 2026-04-10 16:00", "Fri 2026-04-10 18:00"),
        (("Thu 16:00", "18:00"), "2026-W15", "Thu 2026-04-09 16:00", "Mon 2026-04-13 18:00"),
        (("Fri 16:00", "Tue 10:00"), "2026-W15", "Fri 2026-04-10 16:00", "Tue 2026-04-14 10:00"),
        (("Fri 16:00", "Sun 20:00"), "2026-W15", "Fri 2026-04-10 16:00", "Sun 2026-04-12 20:00"),
        (("Mon 9:00", "12:00"), "2026-W15", "Mon 2026-04-13 09:00", "Mon 2026-04-13 12:00"),
        (("Mon 9:00", "Mon 12:00", "CN"), "2026-W14", "Tue 2026-04-07 09:00", "Tue 2026-04-07 12:00"),
        (("Thu 16:00", "Fri 18:00", "CN"), "2026-W40", "Wed 2026-09-30 16:00", "Thu 2026-10-08 18:00"),
        (("Thu 16:00", "Fri 18:00", "CN"), "2026-W41", "Thu 2026-10-08 16:00", "Fri 2026-10-09 18:00"),
        (("16:00", "Fri 18:00", "CN"), "2026-W41", "Sat 2026-10-10 16:00", "Sat 2026-10-10 18:00"),
        (("Wed 16:00", "Thu 12:00", "CN"), "2026-W41", "Thu 2026-10-08 16:00", "Fri 2026-10-09 12:00"),
        (("Thu 14:00", "Sun 10:00", "SA", 6), "2026-W16", "Thu 2026-04-16 14:00", "Sun 2026-04-19 10:00"),
        (("Thu 16:00", "Fri 12:00", None, 4), "2026-W15", "Thu 2026-04-09 16:00", "Fri 2026-04-10 12:00"),
    ],
)
def test_the_days_are_those_that_a_company_means(rule, week, draft, deadline):
    assert times(person(*rule), week) == [draft, deadline]


@pytest.mark.parametrize(
    ("own", "draft"),
    [
        ({"own_time": time(9)}, "Fri 2026-04-10 09:00"),
        ({"own_time": time(19)}, "Fri 2026-04-10 16:00"),
        ({"zone": "America/New_York"}, "Thu 2026-04-09 16:00"),
        ({"away": (Days(date(2026, 4, 9), date(2026, 4, 10)),)}, "Wed 2026-04-08 16:00"),
    ],
)
def test_a_persons_own_time_zone_and_leave_keep_the_draft_before_the_deadline(own, draft):
    assert times(replace(person("Fri 16:00", "Fri 18:00"), **own), "2026-W15")[0] == draft


@pytest.mark.parametrize("seed", range(3))
def test_any_accepted_rule_gives_drafts_in_order_and_each_before_its_deadline(seed):
    random, checked = Random(seed), 0
    for _ in range(150):
        days = [random.choice([None, *range(7)]) for _ in range(2)]
        calendar = Calendar(random.choice([None, "CN", "US", "SA"]))
        clocks = [time(random.randrange(9, 21)) for _ in range(2)]
        schedule = Schedule(random.choice(ZONES), random.randrange(7), calendar, *clocks)
        schedule = replace(schedule, draft_day=days[0], deadline_day=days[1])
        try:
            schedule.check()
        except Refusal:
            assert clocks[1] <= clocks[0]
            continue
        week = Period.around(
            date(2025, 1, 6) + timedelta(weeks=random.randrange(100)), schedule.zone, schedule.week_start
        )
        leave = week.first_day + timedelta(days=random.randrange(7))
        office = Availability(schedule, schedule.zone)
        someone = replace(office, away=(Days(leave, leave + timedelta(days=2)),), own_time=time(random.randrange(24)))
        draft, deadline = office.draft_time(week), schedule.deadline_of(week)
        assert (deadline is None) == (not schedule.working_days(week))
        if deadline is None:
            continue
        checked += 1
        assert week.start <= draft < deadline
        assert draft <= office.draft_time(week.shifted(1)) or not schedule.working_days(week.shifted(1))
        assert deadline <= (schedule.deadline_of(week.shifted(1)) or deadline)
        is_ordinary = all(
            calendar.is_working(day) == (day.weekday() not in calendar.weekend(day.year))
            and not calendar.is_holiday(day)
            for shift in range(3)
            for day in week.shifted(shift).days
        )
        for moment, day, clock in zip(map(week.local, (draft, deadline)), days, clocks, strict=True):
            assert moment.time() == clock
            assert not calendar.is_holiday(moment.date())
            assert calendar.is_working(moment.date()) or moment.weekday() == day
            assert day in (None, moment.weekday()) or not is_ordinary
        if someone.works_in(week):
            theirs = someone.draft_time(week)
            assert not someone.is_away(someone.today(theirs))
            assert theirs < deadline or not any(someone.works_on(d) for d in week.days if d <= office.today(draft))
    assert checked > 100
