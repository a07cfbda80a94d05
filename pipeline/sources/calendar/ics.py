"""The occurrences that an iCalendar file holds within a span."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from pipeline.clients.http import web_url
from pipeline.evidence import Actor, Role
from pipeline.people import ADDRESS, Account
from pipeline.period import Span
from pipeline.sources.base import SourceError
from pipeline.sources.calendar.events import Event
from pipeline.sources.gaps import Gaps
from pipeline.text import Text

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


def occurrences(content: bytes, window: Span, zone: ZoneInfo, gaps: Gaps) -> Iterator[Event]:
    for calendar in _calendars(content):
        series: dict[str, list[Any]] = defaultdict(list)
        for event in calendar.walk("VEVENT"):
            series[str(event.get("UID") or f"{event.get('SUMMARY')} {event.get('DTSTART')}")].append(event)
        for uid, events in series.items():
            # A moved occurrence need not repeat that its series is private.
            if any(_is_private(event) and "RECURRENCE-ID" not in event for event in events):
                continue
            try:
                found = [_event(each, uid, zone) for each in _expanded(calendar, events, window) if _took_place(each)]
            except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
                shown = next((each.get("SUMMARY") for each in events if not _is_private(each)), None)
                gaps.add(_BROKEN, f"“{shown or '…'}”")
            else:
                yield from found


def _calendars(content: bytes) -> list[Any]:
    try:
        # A line may be folded in the middle of a character.
        text = re.sub(rb"\r?\n[ \t]", b"", content).decode("utf-8-sig")
    except UnicodeError:
        raise SourceError(_NOT_UTF_8) from None
    lines = [line for line in map(str.rstrip, re.split("[\r\n]+", text.replace("\ufeff", ""))) if line]
    if not lines or (lines[0].upper(), lines[-1].upper()) != ("BEGIN:VCALENDAR", "END:VCALENDAR"):
        raise SourceError(_NOT_UTF_8 if "\0" in text else _NOT_A_CALENDAR)
    try:
        calendars: list[Any] = icalendar.Calendar.from_ical("\r\n".join(lines).encode(), multiple=True)
    except (ValueError, KeyError, TypeError, AttributeError):
        calendars = []
    if not calendars:
        raise SourceError(_NOT_A_CALENDAR)
    return calendars


def _expanded(calendar: Any, events: list[Any], window: Span) -> list[Any]:
    """Each series is expanded alone, so that one which is broken costs no other."""
    alone = icalendar.Calendar()
    if "X-WR-TIMEZONE" in calendar:
        alone["X-WR-TIMEZONE"] = calendar["X-WR-TIMEZONE"]
    for event in events:
        rules = event.get("RRULE", [])
        for rule in rules if isinstance(rules, list) else [rules]:
            if rule["FREQ"][0] in ("SECONDLY", "MINUTELY", "HOURLY"):
                raise ValueError("It would take too long to expand.")
        if any(name in ("DTSTART", "DTEND", "DURATION", "RRULE", "EXDATE") for name, _ in event.errors):
            raise ValueError("A line was not understood.")
        alone.add_component(event)
    return list(recurring_ical_events.of(alone).between(window.start, window.end))


def _is_private(event: Any) -> bool:
    """A class that is not known counts as private, as RFC 5545 asks."""
    return str(event.get("CLASS", "PUBLIC")).upper() != "PUBLIC"


def _took_place(event: Any) -> bool:
    return not _is_private(event) and str(event.get("STATUS", "")).upper() not in ("CANCELLED", "TENTATIVE")


def _event(event: Any, uid: str, zone: ZoneInfo) -> Event:
    organiser = _person(event["ORGANIZER"]) if "ORGANIZER" in event else None
    invited = event.get("ATTENDEE", [])
    guests = [
        _person(each)
        for each in (invited if isinstance(invited, list) else [invited])
        if each.params.get("CUTYPE", "").upper() not in ("ROOM", "RESOURCE")
        and each.params.get("PARTSTAT", "").upper() != "DECLINED"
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
        has_guests=any(not organiser or guest.accounts != organiser.accounts for guest in guests),
        out_of_office=str(event.get("X-MICROSOFT-CDO-BUSYSTATUS", "")).upper() == "OOF",
    )


def _person(address: Any) -> Actor:
    email = re.sub("(?i)^mailto:", "", str(address.params.get("EMAIL") or address))
    name = str(address.params.get("CN") or email)
    return Actor(Role.AUTHOR, name, (Account.email(email) if ADDRESS.fullmatch(email) else Account.called(name),))


def _local(moment: date, zone: ZoneInfo) -> date:
    """A time keeps a zone of its own. One with none, or in UTC, is read in the organisation's."""
    if not isinstance(moment, datetime):
        return moment
    if moment.tzinfo is None:
        return moment.replace(tzinfo=zone)
    return moment.astimezone(zone) if moment.tzname() == "UTC" else moment
