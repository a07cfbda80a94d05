"""Reads the occurrences that an iCalendar file holds within a span."""

import re
from calendar import isleap, weekday
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, time
from itertools import islice, takewhile
from math import prod
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events
from dateutil.rrule import rrulestr

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import Actor, Role
from pipeline.domain.links import web_url
from pipeline.domain.people import ADDRESS, Account
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text, printable
from pipeline.sources.base import Gaps
from pipeline.sources.calendar.events import Event, Guest

_UNREADABLE = (ValueError, KeyError, TypeError, AttributeError, OverflowError)
_ZONES_BEGIN = datetime(1601, 1, 1, tzinfo=UTC)
"""As early as Outlook starts a time zone's rules."""
_MOST_NAMED = 3

_NO_EVENTS = Text(
    "{file} has no events at all; check that it is the right calendar", "{file} 中没有任何日程，请确认是否选对了日历"
)
_PAST_A_LIMIT = Text("{what} in {file} {fault}; correct it in the calendar", "{file} 中的{what}{fault}，请在日历中更正")
_A_ZONE = Text("a time zone", "某个时区")
_TOO_MANY = Text(
    "the repeating events of {file} take more than {most:,} steps, which is the limit; export a shorter range",
    "{file} 中的重复日程合计超过 {most:,} 次，超出了上限，请缩短导出的时间范围",
)
_NOT_A_CALENDAR = Text(
    "it is not a whole iCalendar (ICS) file; export it again, or use the calendar's iCal address and not its web page",
    "这不是完整的 iCalendar（ICS）文件，请重新导出，或改用日历的 iCal 订阅地址而不是网页地址",
)
_NOT_UTF_8 = Text(
    "the calendar is not in UTF-8; export it again, or save it as UTF-8",
    "日历文件不是 UTF-8 编码，请重新导出或另存为 UTF-8",
)
_BROKEN = Text(
    "the time or the repetition of {names} cannot be read; correct {count:it|them} in the calendar",
    "无法解析 {names} 的时间或重复规则，请在日历中更正",
)


MOST_IN_A_SERIES = 50_000
MOST_IN_A_FILE = 500_000
_DAYS_IN_A_PROBE = 15_000

_TOO_OFTEN = Text("repeats hourly or faster, which is the limit", "每小时或更频繁地重复，超出了上限")
_NO_INTERVAL = Text("repeats with an interval below 1, which is the limit", "重复间隔小于 1，超出了下限")
_NEVER = Text("repeats on a day that does not come within the limit of 40 years", "重复的日期在 40 年的上限内不会出现")
_LONG_SERIES = Text("repeats more than {most:,} times, which is the limit", "重复超过 {most:,} 次，超出了上限")


class RuleCounter:
    """Counts the steps that a file's repetition rules take, from each one's start up to the moment `last`.

    Rules are counted before they are expanded, because a few bytes can ask for endless work.
    """

    def __init__(self, last: datetime) -> None:
        self._last = last.replace(tzinfo=None)
        self.steps = 0

    def add(self, rule: Mapping[str, list[Any]], start: datetime) -> None:
        """Raise a Refusal, whose text follows the event's name, if the rule is past a limit."""
        times_a_day = prod(len(rule.get(part, [0])) for part in ("BYHOUR", "BYMINUTE", "BYSECOND"))
        if rule["FREQ"][0] in ("SECONDLY", "MINUTELY", "HOURLY") or times_a_day >= 24:
            raise Refusal(_TOO_OFTEN)
        if rule.get("INTERVAL", [1])[0] < 1:
            raise Refusal(_NO_INTERVAL)
        until = rule.get("UNTIL", [self._last])[0]
        last = min(self._last, datetime.combine(until, time.max))
        endless: Any = icalendar.vRecur(
            {part: values for part, values in rule.items() if part not in ("UNTIL", "COUNT")}
        )
        text, start = endless.to_ical().decode(), start.replace(tzinfo=None)
        # For a rule that never matches, such as 30 February, dateutil searches until the year 9999. So the rule is
        # first tried from close to that year, where the search is short.
        if next(iter(rrulestr(text, dtstart=start.replace(year=_equivalent_late_year(start.year)))), None) is None:
            self.steps += _DAYS_IN_A_PROBE
            raise Refusal(_NEVER)
        count = rule.get("COUNT", [0])[0]
        most = count if 0 < count <= MOST_IN_A_SERIES else MOST_IN_A_SERIES + 1
        steps = sum(1 for _ in islice(takewhile(last.__ge__, rrulestr(text, dtstart=start)), most))
        self.steps += steps
        if steps > MOST_IN_A_SERIES:
            raise Refusal(_LONG_SERIES.fill(most=MOST_IN_A_SERIES))


def _equivalent_late_year(year: int) -> int:
    """Return a year at least 40 before 9999 whose days fall on the same weekdays."""
    calendar = isleap(year), weekday(year, 1, 1)
    return next(each for each in range(9959, 9900, -1) if (isleap(each), weekday(each, 1, 1)) == calendar)


def occurrences(content: bytes, name: str, window: Span, zone: ZoneInfo, gaps: Gaps) -> Iterator[Event]:
    """Yield the public, confirmed occurrences in the window.

    A series that is broken or past a limit is left out and recorded in `gaps`. If one is past a limit and no other is
    usable, SourceError is raised.
    """
    counter = RuleCounter(window.end)
    every_series = list(_series(_parse_calendars(content, name, counter)))
    if not every_series:
        gaps.add(_NO_EVENTS.fill(file=name))
    usable, refused = [], []
    for calendar, uid, events in every_series:
        # A changed occurrence need not repeat its series' CLASS, so a private series is skipped whole.
        if any(_is_private(event) and "RECURRENCE-ID" not in event for event in events):
            continue
        try:
            _measure(events, counter)
        except Refusal as refusal:
            refused.append(_PAST_A_LIMIT.fill(what=_title(events), file=name, fault=refusal.text))
        except _UNREADABLE:
            gaps.add(_BROKEN, _title(events))
        else:
            usable.append((calendar, uid, events))
        _check_total_steps(counter, name)
    if refused and not usable:
        raise SourceError(refused[0])
    for cause in refused[:_MOST_NAMED]:
        gaps.add(cause)
    for calendar, uid, events in usable:
        try:
            found = [_event(each, uid, zone) for each in _expand(calendar, events, window) if _took_place(each)]
        except _UNREADABLE:
            gaps.add(_BROKEN, _title(events))
        else:
            yield from found


def _parse_calendars(content: bytes, name: str, counter: RuleCounter) -> list[Any]:
    """Return the calendars in the file, or raise SourceError if it is not whole, valid iCalendar in UTF-8."""
    try:
        # iCalendar folds long lines by bytes, even in the middle of a character, so they are joined before decoding.
        text = re.sub(rb"\r?\n[ \t]", b"", content).decode("utf-8-sig")
    except UnicodeError:
        raise SourceError(_NOT_UTF_8) from None
    lines = [line for line in map(str.rstrip, re.split("[\r\n]+", text.replace("\ufeff", ""))) if line]
    if not lines or (lines[0].upper(), lines[-1].upper()) != ("BEGIN:VCALENDAR", "END:VCALENDAR"):
        raise SourceError(_NOT_UTF_8 if "\0" in text else _NOT_A_CALENDAR)
    try:
        _measure_zones(lines, name, counter)
        calendars: list[Any] = icalendar.Calendar.from_ical("\r\n".join(lines).encode(), multiple=True)
    except (*_UNREADABLE, RecursionError):
        calendars = []
    if not calendars:
        raise SourceError(_NOT_A_CALENDAR)
    return calendars


def _series(calendars: list[Any]) -> Iterator[tuple[Any, str, list[Any]]]:
    """Yield each series as its calendar, its UID and its events: the main one and any changed occurrences."""
    for calendar in calendars:
        series: dict[str, list[Any]] = defaultdict(list)
        for event in (each for each in calendar.subcomponents if each.name == "VEVENT"):
            series[str(event.get("UID") or f"{event.get('SUMMARY')} {event.get('DTSTART')}")].append(event)
        yield from ((calendar, uid, events) for uid, events in series.items())


def _measure_zones(lines: list[str], name: str, counter: RuleCounter) -> None:
    """Count the rules of the time zones, or raise SourceError if they are past a limit.

    This works on the raw lines, because the library expands a zone's rules as soon as it parses a time in that zone.
    """
    in_zone = False
    for line in map(str.upper, lines):
        in_zone = line == "BEGIN:VTIMEZONE" or (in_zone and line != "END:VTIMEZONE")
        if in_zone and line.startswith("RRULE"):
            try:
                counter.add(icalendar.vRecur.from_ical(line.partition(":")[2]), _ZONES_BEGIN)
            except Refusal as refusal:
                raise SourceError(_PAST_A_LIMIT.fill(what=_A_ZONE, file=name, fault=refusal.text)) from None
            _check_total_steps(counter, name)


def _measure(events: list[Any], counter: RuleCounter) -> None:
    """Count the rules of a series. Raise Refusal if one is past a limit, and ValueError if a time is unreadable."""
    for event in events:
        if any(name in ("DTSTART", "DTEND", "DURATION", "RRULE", "EXDATE") for name, _ in event.errors):
            raise ValueError("A line was not understood.")
        rules = event.get("RRULE", [])
        for rule in rules if isinstance(rules, list) else [rules]:
            start = event["DTSTART"].dt
            counter.add(rule, start if isinstance(start, datetime) else datetime.combine(start, time()))


def _check_total_steps(counter: RuleCounter, name: str) -> None:
    if counter.steps > MOST_IN_A_FILE:
        raise SourceError(_TOO_MANY.fill(file=name, most=MOST_IN_A_FILE))


def _title(events: list[Any]) -> str:
    """Return the quoted title of a series for a message. A private title is not shown."""
    shown = next((each.get("SUMMARY") for each in events if not _is_private(each)), None)
    return printable(f"“{str(shown or '…')[:80]}”")


def _expand(calendar: Any, events: list[Any], window: Span) -> list[Any]:
    """Return the occurrences of one series. It gets a calendar of its own, so a broken one affects no other."""
    alone = icalendar.Calendar()
    if "X-WR-TIMEZONE" in calendar:
        alone["X-WR-TIMEZONE"] = calendar["X-WR-TIMEZONE"]
    alone.subcomponents.extend(events)
    return list(recurring_ical_events.of(alone).between(window.start, window.end))


def _is_private(event: Any) -> bool:
    """Return whether the event is not public. An unknown CLASS counts as private, as RFC 5545 requires."""
    return str(event.get("CLASS", "PUBLIC")).upper() != "PUBLIC"


def _took_place(event: Any) -> bool:
    return not _is_private(event) and str(event.get("STATUS", "")).upper() not in ("CANCELLED", "TENTATIVE")


def _event(event: Any, uid: str, zone: ZoneInfo) -> Event:
    organiser = _person(event["ORGANIZER"]) if "ORGANIZER" in event else None
    invited = event.get("ATTENDEE", [])
    guests: list[Guest] = [
        "group" if kind == "GROUP" else "person"
        for each in (invited if isinstance(invited, list) else [invited])
        if (kind := each.params.get("CUTYPE", "").upper()) not in ("ROOM", "RESOURCE")
        and each.params.get("PARTSTAT", "").upper() != "DECLINED"
        and not (organiser and _person(each).accounts == organiser.accounts)
    ]
    first = _local(event.get("RECURRENCE-ID", event["DTSTART"]).dt, zone)
    return Event(
        id=f"{uid}/{(first.astimezone(UTC) if isinstance(first, datetime) else first).isoformat()}",
        series=uid,
        title=" ".join(str(event.get("SUMMARY", "")).split()),
        start=_local(event.start, zone),
        end=_local(event.end, zone),
        url=web_url(str(event.get("URL", ""))),
        organiser=organiser,
        guests=tuple(guests),
        out_of_office=str(event.get("X-MICROSOFT-CDO-BUSYSTATUS", "")).upper() == "OOF",
    )


def _person(address: Any) -> Actor:
    email = re.sub("(?i)^mailto:", "", str(address.params.get("EMAIL") or address))
    name = str(address.params.get("CN") or email)
    return Actor(Role.AUTHOR, name, (Account.email(email) if ADDRESS.fullmatch(email) else Account.called(name),))


def _local(moment: date, zone: ZoneInfo) -> date:
    """Return the moment in its own zone or, if it has none or is in UTC, in the organisation's."""
    if not isinstance(moment, datetime):
        return moment
    if moment.tzinfo is None:
        return moment.replace(tzinfo=zone)
    return moment.astimezone(zone) if moment.tzname() == "UTC" else moment
