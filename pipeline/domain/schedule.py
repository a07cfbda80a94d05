"""When reports are due, and when a person is at work. Every moment that is returned is in UTC."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pipeline.domain.period import Period
from pipeline.domain.workdays import Calendar
from pipeline.language.dates import WEEKDAYS
from pipeline.language.text import Refusal, Text

_HORIZON = 800
"""Days to look for a working day: further than any absence reaches."""
ON_TIME = timedelta(hours=1)
"""Until it is this late, a message goes at the hour that the team chose, even a late one."""

_NOT_AFTER_THE_DRAFT = Text(
    "The deadline ({deadline}) is not after the draft ({draft}). Make the deadline later, or the draft earlier.",
    "截止时间（{deadline}）不晚于草稿发送时间（{draft}）。请推迟截止时间，或提前发送草稿。",
)
_ON_THE_LAST_DAY = Text("{at} on the week's last working day", "每周最后一个工作日 {at}")
_ON_THE_DAY_AFTER = Text("{at} on the working day after the week's last", "每周结束后的第一个工作日 {at}")


@dataclass(frozen=True)
class WeeklyTime:
    """A time of day, on a named day of the week or on the one that the schedule picks."""

    at: time
    day: int | None = None
    """0 for Monday, 6 for Sunday."""

    @property
    def text(self) -> Text:
        """The time as it is typed: "Friday 18:00" or "18:00"."""
        clock = f"{self.at:%H:%M}"
        if self.day is None:
            return Text.same(clock)
        return Text(f"{WEEKDAYS[self.day].title()} {clock}", f"周{'一二三四五六日'[self.day]} {clock}")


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
    draft_day: int | None = None
    """The weekday of `draft_at`. None is the week's last working day."""
    deadline_day: int | None = None
    """The weekday of `deadline`. None is the working day after the week's last."""
    replaced: tuple[tuple[datetime, "Schedule"], ...] = field(default=(), compare=False, repr=False)
    """The schedules that changes in chat have replaced, each with when that was, the latest first."""

    @property
    def names_a_day(self) -> bool:
        return (self.draft_day, self.deadline_day) != (None, None)

    @property
    def draft_text(self) -> Text | None:
        """When drafts are sent, in words, or None if none is."""
        if self.draft_at is None:
            return None
        text = WeeklyTime(self.draft_at, self.draft_day).text
        return _ON_THE_LAST_DAY.fill(at=text) if self.draft_day is None else text

    @property
    def deadline_text(self) -> Text:
        text = WeeklyTime(self.deadline, self.deadline_day).text
        return _ON_THE_DAY_AFTER.fill(at=text) if self.deadline_day is None else text

    def check(self) -> None:
        """Raise Refusal unless the deadline comes after the draft in a week without holidays."""
        if self.draft_at is None or not self.names_a_day:
            return
        week = Period.around(date(2026, 6, 1), self.zone, self.week_start)
        if self.deadline_day is None:
            due = self._ordinary_days(week.shifted(1))[0]
        else:
            due = _next_weekday(self._usual_draft_day(week), self.deadline_day)
        if (due, self.deadline) <= (self._usual_draft_day(week), self.draft_at):
            raise Refusal(_NOT_AFTER_THE_DRAFT.fill(deadline=self.deadline_text, draft=self.draft_text))

    def week_of(self, moment: datetime) -> Period:
        return Period.containing(moment, self.zone, self.week_start)

    def working_days(self, period: Period) -> list[date]:
        return [day for day in period.days if self.calendar.is_working(day)]

    def draft_day_of(self, period: Period) -> date:
        """Return the day of the week's drafts. From a holiday they move to a working day, if possible earlier."""
        worked = self.working_days(period)
        if self.draft_day is None or not worked:
            return (worked or period.days)[-1]
        day = self._usual_draft_day(period)
        if day > period.last_day or not self.calendar.is_holiday(day):
            return self._past_holidays(day)
        return max((each for each in worked if each < day), default=worked[0])

    def deadline_of(self, period: Period) -> datetime | None:
        """Return the deadline, or None if no report is due. It is never on a holiday, and always after the draft.

        A change in chat puts no deadline in the past: such a week keeps the one that it had.
        """
        deadline = self._own_deadline(period)
        for changed_at, before in self.replaced:
            if deadline is None or deadline > changed_at:
                break
            deadline = before._own_deadline(period) or deadline
        return deadline

    def _own_deadline(self, period: Period) -> datetime | None:
        worked = self.working_days(period)
        if self.draft_at is None or not worked:
            return None
        if self.deadline_day is None:
            day = self._working_day_after(worked[-1])
        else:
            day = self._past_holidays(_next_weekday(self._usual_draft_day(period), self.deadline_day))
        # A holiday or a make-up working day may have moved the draft.
        draft = self.draft_day_of(period), self.draft_at
        while (day, self.deadline) <= draft:
            day = self._working_day_after(day)
        return _at(day, self.deadline, self.zone)

    def deadline_after(self, moment: datetime) -> datetime:
        """Return the deadline of a team that has no drafts of its own, and follows one that is due at `moment`."""
        if self.deadline_day is None:
            return Availability(self, self.zone).next_working_day(moment, self.deadline)
        local = moment.astimezone(ZoneInfo(self.zone))
        first = local.date() + timedelta(days=local.time() >= self.deadline)
        return _at(self._past_holidays(_next_weekday(first, self.deadline_day)), self.deadline, self.zone)

    def week_before(self, period: Period) -> Period:
        """Return the latest of the four weeks before that has a working day, or else the week just before."""
        earlier = (period.shifted(-n) for n in range(1, 5))
        return next(filter(self.working_days, earlier), period.shifted(-1))

    def _ordinary_days(self, period: Period) -> list[date]:
        """Return the days that would be worked if there were no holidays and no make-up days."""
        weekend = self.calendar.weekend(period.first_day.year)
        return [day for day in period.days if day.weekday() not in weekend]

    def _usual_draft_day(self, period: Period) -> date:
        """Return the day of the week's drafts if there were no holidays.

        A draft on the week's first working day would be empty, so that day's draft is of the week before.
        """
        ordinary = self._ordinary_days(period)
        if self.draft_day is None:
            return ordinary[-1]
        return _next_weekday(ordinary[0] + timedelta(days=1), self.draft_day)

    def _past_holidays(self, day: date) -> date:
        """Return the day, or the next working day if it is a holiday. A day of the weekend was named on purpose."""
        return self._working_day_after(day) if self.calendar.is_holiday(day) else day

    def _working_day_after(self, day: date) -> date:
        return next(filter(self.calendar.is_working, _days_from(day + timedelta(days=1))))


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
        """Return when the person's draft is due: on the team's day or, if they are away then, their last at work.

        Return None if no drafts are sent. If they work no day of the week, it is the time at which the week is recorded
        as time off.
        """
        schedule = self.schedule
        if schedule.draft_at is None:
            return None
        day, worked = schedule.draft_day_of(period), [*filter(self.works_on, period.days)]
        clocks = [self.own_time or schedule.draft_at, schedule.draft_at]
        if not worked:
            return _at(day, clocks[0], self.zone)
        days = [*([] if self.is_away(day) else [day]), *(each for each in reversed(worked) if each < day)]
        choices = [(each, clock) for each in days for clock in clocks]
        choices += [(each, clock) for each in worked if each >= day for clock in (*clocks, schedule.morning)]
        # With a named day the deadline may be near, and the person's own time or zone must not take the draft past it.
        deadline = schedule.deadline_of(period) if schedule.names_a_day else None
        moments = (_at(*each, self.zone) for each in choices)
        return next((each for each in moments if not deadline or each < deadline), _at(*choices[0], self.zone))

    def late_from(self, period: Period, offered_at: datetime) -> datetime | None:
        """Return when a report whose draft came at `offered_at` becomes late, or None if it has no deadline.

        That is the deadline if the schedule names a day and the draft came on time. Otherwise the author also has
        until their next working day after the draft begins.
        """
        deadline, due_at = self.schedule.deadline_of(period), self.draft_time(period)
        if deadline is None or due_at is None:
            return None
        if self.schedule.names_a_day and offered_at < min(due_at + ON_TIME, deadline):
            return deadline
        return max(deadline, self.next_working_day(offered_at, self.schedule.morning))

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


def _next_weekday(first: date, weekday: int) -> date:
    """Return the first day from `first` on that is this day of the week."""
    return first + timedelta(days=(weekday - first.weekday()) % 7)


def _days_from(day: date, step: int = 1) -> Iterator[date]:
    return (day + timedelta(days=n * step) for n in range(_HORIZON))
