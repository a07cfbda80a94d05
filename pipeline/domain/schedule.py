"""When reports are due, and when a person is at work. Every moment that is returned is in UTC."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pipeline.domain.period import Period
from pipeline.domain.workdays import Calendar

_HORIZON = 800
"""Days to look for a working day: further than any absence reaches."""


@dataclass(frozen=True, order=True)
class Days:
    """A range of days that includes both ends."""

    first: date
    last: date

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last


def merge_days(absences: Iterable[Days]) -> list[Days]:
    """Return the ranges in order, with those that overlap or touch merged into one."""
    whole: list[Days] = []
    for days in sorted(absences):
        if whole and days.first <= whole[-1].last + timedelta(days=1):
            whole[-1] = Days(whole[-1].first, max(whole[-1].last, days.last))
        else:
            whole.append(days)
    return whole


@dataclass(frozen=True)
class Schedule:
    """A team's weekly timetable: when drafts go out, when reports are due, and when messages may be sent."""

    zone: str = "UTC"
    """The time zone of the deadline, which is one moment for the whole team."""
    week_start: int = 0
    """The week's first day: 0 for Monday, 6 for Sunday."""
    calendar: Calendar = field(default_factory=Calendar)
    draft_at: time | None = None
    """When drafts are sent, in each person's own zone. None means that nothing is sent unasked."""
    deadline: time = time(12)
    morning: time = time(8)
    evening: time = time(21)
    """The bot pings people only from `morning` up to this time, in their own zone."""

    def week_of(self, moment: datetime) -> Period:
        return Period.containing(moment, self.zone, self.week_start)

    def working_days(self, period: Period) -> list[date]:
        return [day for day in period.days if self.calendar.is_working(day)]

    def deadline_of(self, period: Period) -> datetime | None:
        """Return the deadline, on the first working day after the week's last. Return None if no report is due."""
        worked = self.working_days(period)
        if self.draft_at is None or not worked:
            return None
        day = next(filter(self.calendar.is_working, _days_from(worked[-1] + timedelta(days=1))))
        return _at(day, self.deadline, self.zone)

    def week_before(self, period: Period) -> Period:
        """Return the latest of the four weeks before that has a working day, or else the week just before."""
        earlier = (period.shifted(-n) for n in range(1, 5))
        return next(filter(self.working_days, earlier), period.shifted(-1))


@dataclass(frozen=True)
class Availability:
    """A team's schedule as it applies to one person, in their own zone and with their days away."""

    schedule: Schedule
    zone: str
    away: tuple[Days, ...] = ()
    own_time: time | None = None
    """When the person prefers their draft."""

    def today(self, now: datetime) -> date:
        return now.astimezone(ZoneInfo(self.zone)).date()

    def is_away(self, day: date) -> bool:
        return any(day in days for days in self.away)

    def works_on(self, day: date) -> bool:
        return self.schedule.calendar.is_working(day) and not self.is_away(day)

    def is_absent(self, now: datetime) -> bool:
        """Return whether the person is away for the next two working days. Anyone back sooner keeps their reviews."""
        coming = filter(self.schedule.calendar.is_working, _days_from(self.today(now)))
        return self.is_away(next(coming)) and self.is_away(next(coming))

    def works_in(self, period: Period) -> bool:
        return any(map(self.works_on, period.days))

    def draft_time(self, period: Period) -> datetime | None:
        """Return when the person's draft is due, on their last working day.

        Return None if no drafts are sent. If they work no day of the week, it is the time at which the week is recorded
        as time off.
        """
        if self.schedule.draft_at is None:
            return None
        days = [*filter(self.works_on, period.days)] or self.schedule.working_days(period) or period.days
        return _at(days[-1], self.own_time or self.schedule.draft_at, self.zone)

    def next_working_day(self, now: datetime, at: time) -> datetime:
        day = next(filter(self.works_on, _days_from(self.today(now) + timedelta(days=1))))
        return self.earliest_from(_at(day, at, self.zone))

    def earliest_from(self, moment: datetime) -> datetime:
        """Return the moment itself if the person may be pinged then, or else the start of their next day at work."""
        hours = (self._hours(day) for day in _days_from(self.today(moment)) if self.works_on(day))
        return next(max(start, moment) for start, end in hours if moment < end)

    def latest_by(self, moment: datetime) -> datetime | None:
        """Return the moment itself if the person may be pinged then, or else an earlier one.

        The earlier one is an hour before the end of their last day at work, or None if there was no such day.
        """
        for day in filter(self.works_on, _days_from(self.today(moment), step=-1)):
            start, end = self._hours(day)
            if start <= moment:
                return moment if moment < end else max(start, end - timedelta(hours=1))
        return None

    def _hours(self, day: date) -> tuple[datetime, datetime]:
        return _at(day, self.schedule.morning, self.zone), _at(day, self.schedule.evening, self.zone)


def _at(day: date, clock: time, zone: str) -> datetime:
    return datetime.combine(day, clock, ZoneInfo(zone)).astimezone(UTC)


def _days_from(day: date, step: int = 1) -> Iterator[date]:
    return (day + timedelta(days=n * step) for n in range(_HORIZON))
