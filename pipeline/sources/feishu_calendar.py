"""Leave, and the meetings that people ran, from Feishu calendars that are shared with the app.

    [[sources]]
    name = "calendar"
    type = "feishu_calendar"
    calendars = ["feishu.cn_xxxxxxxxxx@group.calendar.feishu.cn"]

It reads with FEISHU_APP_ID and FEISHU_APP_SECRET. docs/sources/calendars.md lists every setting and scope.
"""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Self
from urllib.parse import quote
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, model_validator

from pipeline.clients.http import web_url
from pipeline.evidence import Actor, Role
from pipeline.people import Account
from pipeline.period import Span
from pipeline.sources.base import Reading, Surroundings
from pipeline.sources.calendar.events import AgendaSource, Event
from pipeline.sources.feishu_tenant import Tenant
from pipeline.sources.remarks.gaps import Gaps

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
    def _says_when(self) -> Self:
        if not (self.date or self.timestamp):
            raise ValueError("no time")
        return self

    def within(self, zone: ZoneInfo) -> dt.date:
        return self.date or dt.datetime.fromtimestamp(self.timestamp or 0, zone)


class _Person(BaseModel):
    type: str = "user"
    user_id: str = ""
    display_name: str = ""
    rsvp_status: str = ""


class _Instance(BaseModel):
    event_id: str
    recurring_event_id: str = ""
    summary: str = ""
    start_time: _Time
    end_time: _Time
    status: str = "confirmed"
    visibility: str = "default"
    app_link: str | None = None
    event_organizer: _Person = _Person()
    attendees: list[_Person] | None = None

    def event(self, zone: ZoneInfo) -> Event:
        host = self.event_organizer
        coming = [each for each in self.attendees or () if each.rsvp_status not in ("decline", "removed")]
        return Event(
            id=self.event_id,
            series=self.recurring_event_id or self.event_id,
            title=" ".join(self.summary.split()),
            start=self.start_time.within(zone),
            end=self.end_time.within(zone),
            url=web_url(self.app_link),
            organiser=Actor(Role.AUTHOR, host.display_name, (Account.of("feishu", host.user_id),))
            if host.user_id
            else None,
            has_guests=any(
                each.type != "resource" and (each.type != "user" or each.user_id != host.user_id) for each in coming
            ),
        )


class _Instances(BaseModel):
    items: list[_Instance] | None = None


class FeishuCalendarSource(AgendaSource):
    type: str = "feishu_calendar"
    calendars: tuple[Annotated[str, Field(min_length=1)], ...] = Field(min_length=1)

    def read(self, span: Span, now: dt.datetime, surroundings: Surroundings) -> Reading:
        tenant, gaps, zone = Tenant(surroundings, self.timeout), Gaps(), ZoneInfo(surroundings.zone)
        window = self.window(span)

        def events(calendar: str) -> Iterator[Event]:
            path, start = f"/calendar/v4/calendars/{quote(calendar, safe='@')}/events/instance_view", window.start
            while start < window.end:
                query = {
                    "start_time": int(start.timestamp()),
                    "end_time": int(min(start + _STEP, window.end).timestamp()),
                }
                for each in tenant.one(_Instances, path, query, about=calendar).items or ():
                    if each.status == "confirmed" and each.visibility in ("default", "public"):
                        yield each.event(zone)
                start += _STEP

        return replace(self.reading(gaps.across(self.calendars, events), span, now, surroundings), gap=gaps.text)
