"""The week that a report is about, in its author's time zone."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from difflib import get_close_matches
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from pipeline.language.dates import YEARS
from pipeline.language.text import Refusal, Text, normalise

WEEK = timedelta(days=7)
_OFFSETS = {"": 0, "this": 0, "本周": 0, "这周": 0, "last": -1, "上周": -1}
_ISO_WEEK = re.compile(r"(?:(\d{4})-?)?w(\d{1,2})")

_NOT_A_WEEK = Text(
    "“{given}” is not a week. Write “last”, a week such as {example}, or a day in it such as {day}.",
    "“{given}”不是有效的周。请写“上周”、周编号（如 {example}）或该周的某一天（如 {day}）。",
)
_NO_SUCH_WEEK = Text(
    "{year} has no week {week}: its weeks are 1 to {last}.", "{year} 年没有第 {week} 周，只有第 1 至 {last} 周。"
)
_IN_THE_FUTURE = Text("{given} has not begun yet. This week is {example}.", "{given} 还没开始。本周是 {example}。")
_NOT_A_ZONE = Text(
    "“{given}” is not a time zone. Write a name such as {example}.",
    "“{given}”不是有效的时区，请填写 {example} 这样的名称。",
)


@dataclass(frozen=True)
class Span:
    """A half-open range of time."""

    start: datetime
    end: datetime

    def __contains__(self, moment: datetime) -> bool:
        return self.start <= moment < self.end


@dataclass(frozen=True)
class Period:
    """The seven days that one report covers, from local midnight on `first_day`."""

    first_day: date
    zone: str
    """An IANA time zone, such as "Asia/Shanghai"."""

    @classmethod
    def containing(cls, moment: datetime, zone: str, starts: int = 0) -> "Period":
        """Return the week that holds the moment. `starts` is the week's first day: 0 for Monday, 6 for Sunday."""
        return cls.around(moment.astimezone(ZoneInfo(zone)).date(), zone, starts)

    @classmethod
    def around(cls, day: date, zone: str, starts: int = 0) -> "Period":
        """Return the week that holds the day."""
        return cls(day - timedelta(days=(day.weekday() - starts) % 7), zone)

    @classmethod
    def named(cls, period_id: str, zone: str, starts: int = 0) -> "Period":
        """Return the week with an id such as "2026-W15"."""
        return cls.around(_thursday_of(period_id), zone, starts)

    @property
    def id(self) -> str:
        """The ISO week that holds most of its days, such as "2026-W15". Ids sort in the order of time."""
        year, week, _ = (self.first_day + timedelta(days=3)).isocalendar()
        return f"{year}-W{week:02}"

    @property
    def days(self) -> list[date]:
        return [self.first_day + timedelta(days=n) for n in range(7)]

    def weeks_since(self, period_id: str) -> int:
        """Return how many weeks this one lies after the named one: a negative number if it lies before."""
        return (_thursday_of(self.id) - _thursday_of(period_id)) // WEEK

    @property
    def last_day(self) -> date:
        return self.first_day + timedelta(days=6)

    @property
    def start(self) -> datetime:
        return datetime.combine(self.first_day, time(), ZoneInfo(self.zone))

    @property
    def end(self) -> datetime:
        """The first moment that is no longer in the week."""
        return self.shifted(1).start

    @property
    def label(self) -> Text:
        """The week's dates as a reader sees them: "6–12 April"."""
        first, last = self.first_day, self.last_day
        if first.month == last.month:
            pattern = Text("{first.day}–{last}", "{first}–{last.day}日")
        else:
            pattern = Text("{first} – {last}", "{first}–{last}")
        return pattern.fill(first=first, last=last)

    def __contains__(self, moment: datetime) -> bool:
        return self.start <= moment < self.end

    def shifted(self, weeks: int) -> "Period":
        return Period(self.first_day + weeks * WEEK, self.zone)

    def with_id(self, period_id: str) -> "Period":
        """Return the week with that id, in the same zone and starting on the same weekday as this one."""
        return self.shifted(-self.weeks_since(period_id))

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.zone))

    def everywhere(self, since: "Period | None" = None) -> Span:
        """Return the UTC range that holds the weeks from `since` to this one in every time zone.

        Sources are read for this range, so that people in all zones share one snapshot.
        """
        start = datetime.combine((since or self).first_day, time(), UTC)
        end = datetime.combine(self.first_day + WEEK, time(), UTC)
        return Span(start - timedelta(hours=14), end + timedelta(hours=12))


def parse_period(given: str, now: datetime, zone: str, starts: int = 0) -> Period:
    """Read "last", "2026-W15", "W15" or "2026-04-08". Empty text is the current week."""
    current = Period.containing(now, zone, starts)
    word = normalise(given).removesuffix(" week")
    if word in _OFFSETS:
        return current.shifted(_OFFSETS[word])
    try:
        day = _day_in(word, int(current.id[:4]))
    except Refusal:
        raise
    except ValueError:
        day = date.min
    if day.year not in YEARS:
        raise Refusal(_NOT_A_WEEK.fill(given=given, example=current.id, day=current.first_day.isoformat()))
    period = Period.around(day, zone, starts)
    if period.first_day > current.first_day:
        raise Refusal(_IN_THE_FUTURE.fill(given=period.id, example=current.id))
    return period


def zone_named(given: str) -> str:
    """Return the IANA name of a time zone typed in any letter case, or raise Refusal with a suggestion."""
    name = given.strip()
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        known = {zone.lower(): zone for zone in available_timezones()}
    if name.lower() in known:
        return known[name.lower()]
    cities = {zone.rpartition("/")[2]: zone for zone in sorted(known)}
    close = get_close_matches(name.lower().rpartition("/")[2], cities, n=1, cutoff=0.8)
    raise Refusal(_NOT_A_ZONE.fill(given=given, example=known[cities[close[0]]] if close else "Asia/Shanghai"))


def _day_in(word: str, this_year: int) -> date:
    """Return the day that an ISO date names, or the Thursday of an ISO week. Raise ValueError for other text."""
    match = _ISO_WEEK.fullmatch(word)
    if not match:
        return date.fromisoformat(word)
    year, week = int(match[1] or this_year), int(match[2])
    last = date(year, 12, 28).isocalendar().week
    if not 1 <= week <= last:
        raise Refusal(_NO_SUCH_WEEK.fill(year=year, week=week, last=last))
    return date.fromisocalendar(year, week, 4)


def _thursday_of(period_id: str) -> date:
    """Return the Thursday of an ISO week, which lies in the period of that id whichever day it starts on."""
    return date.fromisoformat(f"{period_id}-4")
