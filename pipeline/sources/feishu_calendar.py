"""Leave, and the meetings that people ran, from Feishu calendars that are shared with the app.

    [[sources]]
    name = "calendar"
    type = "feishu_calendar"
    calendars = ["feishu.cn_xxxxxxxxxx@group.calendar.feishu.cn"]

It reads with FEISHU_APP_ID and FEISHU_APP_SECRET. docs/sources/meetings.md lists every setting and scope.
"""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Annotated, Self
from urllib.parse import quote
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, model_validator

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import Actor, Role, SourceState
from pipeline.domain.links import web_url
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.base import Gaps, Reading, SourceContext
from pipeline.sources.calendar.events import CalendarEventSource, Event, Guest
from pipeline.sources.shared.feishu_tenant import Tenant

_HIDDEN_GUESTS = Text(
    "meetings in {names} were left out because the app may not see their guests; let it see the events' details",
    "应用无权查看 {names} 中日程的参与人，相关会议未计入；请授予应用查看日程详情的权限",
)
_STEP = dt.timedelta(days=14)
"""Feishu answers for less than 40 days and 1,000 occurrences at a time."""


class _Time(BaseModel):
    date: dt.date | None = None
    timestamp: int | None = Field(default=None, ge=0, lt=10**10)

    @model_validator(mode="before")
    @classmethod
    def _empty_is_absent(cls, given: object) -> object:
        return {key: value for key, value in given.items() if value} if isinstance(given, dict) else given

    @model_validator(mode="after")
    def _has_date_or_time(self) -> Self:
        if not (self.date or self.timestamp):
            raise ValueError("no time")
        return self

    def in_zone(self, zone: ZoneInfo) -> dt.date:
        return self.date or dt.datetime.fromtimestamp(self.timestamp or 0, zone)


class _Person(BaseModel):
    type: str = "user"
    user_id: str = ""
    display_name: str = ""
    rsvp_status: str = ""
    is_organizer: bool = False


class _Instance(BaseModel):
    event_id: str
    """The series' id, an underscore, and the time that this occurrence was first set for, or 0."""
    is_exception: bool = False
    summary: str = ""
    start_time: _Time
    end_time: _Time
    status: str = "confirmed"
    visibility: str = "default"
    app_link: str | None = None
    event_organizer: _Person = _Person()

    @property
    def series(self) -> str:
        return self.event_id.rsplit("_", 1)[0]

    @property
    def invitation(self) -> str:
        """Return the id of the event that holds the guests. An occurrence has its own only once it is changed."""
        return self.event_id if self.is_exception else f"{self.series}_0"

    def event(self, zone: ZoneInfo) -> Event:
        host = self.event_organizer
        organiser = Actor(Role.AUTHOR, host.display_name, (Account.of("feishu", host.user_id),))
        return Event(
            id=self.event_id,
            series=self.series,
            title=" ".join(self.summary.split()),
            start=self.start_time.in_zone(zone),
            end=self.end_time.in_zone(zone),
            url=web_url(self.app_link),
            organiser=organiser if host.user_id else None,
        )


class FeishuCalendarSource(CalendarEventSource):
    """A source of `type = "feishu_calendar"`."""

    platform = "feishu"
    scopes = ("calendar:calendar.event:read",)

    type: str = "feishu_calendar"
    calendars: tuple[Annotated[str, Field(min_length=1)], ...] = Field(min_length=1)

    def read(self, span: Span, now: dt.datetime, context: SourceContext) -> Reading:
        tenant, gaps, zone = Tenant(context, self.timeout), Gaps(), ZoneInfo(context.zone)
        guests = cache(partial(_guests, tenant, gaps))

        def events(calendar: str) -> Iterator[Event]:
            path = f"/calendar/v4/calendars/{quote(calendar, safe='@')}/events"
            for each in _instances(tenant, path, self.window(span), calendar):
                event = each.event(zone)
                # Guests cost a request, so they are asked for only where they can make it a meeting of this week.
                if isinstance(event.start, dt.datetime) and event.start in span and event.start < now:
                    invitation = f"{path}/{quote(each.invitation, safe='')}"
                    event = replace(event, guests=guests(invitation, each.event_organizer.user_id, calendar))
                yield event

        return replace(self.reading(gaps.across(self.calendars, events), span, now, context), gap=gaps.text)


def _instances(tenant: Tenant, events: str, window: Span, about: str) -> Iterator[_Instance]:
    start = window.start
    while start < window.end:
        query = {"start_time": int(start.timestamp()), "end_time": int(min(start + _STEP, window.end).timestamp())}
        found = tenant.batch(_Instance, f"{events}/instance_view", query, about=about)
        yield from (each for each in found if each.status == "confirmed" and each.visibility in ("default", "public"))
        start += _STEP


def _guests(tenant: Tenant, gaps: Gaps, event: str, host: str, about: str) -> tuple[Guest, ...]:
    """Return an event's guests, which take a request because an occurrence lists only its rooms.

    Where the guests are hidden from the app there are none, so no meeting is claimed, and a gap says so.
    """
    try:
        return tuple(
            "group" if each.type == "chat" else "person"
            for each in tenant.each(_Person, f"{event}/attendees", {"page_size": 100}, about=about)
            if not each.is_organizer and (each.type, each.user_id) != ("user", host)
            if each.type != "resource" and each.rsvp_status not in ("removed", "decline")
        )
    except SourceError as error:
        if error.state is not SourceState.NOT_FOUND:
            raise
        gaps.add(_HIDDEN_GUESTS, about)
        return ()
