"""The `[[teams]]` tables of `weekly-report.toml`."""

import re
from datetime import date, time
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, StrictInt, field_validator

from pipeline.clients.model_settings import Words
from pipeline.dates.days_and_times import parse_time, parse_weekly_time
from pipeline.domain.config import Config, suggestion
from pipeline.domain.item import MIN_CONFIDENCE
from pipeline.domain.people import Account
from pipeline.domain.period import zone_named
from pipeline.domain.schedule import Schedule, WeeklyTime
from pipeline.domain.team import PeerThreshold, Team, channel_named
from pipeline.domain.template import ENGINEERING
from pipeline.domain.workdays import Calendar, official
from pipeline.language.dates import WEEKDAYS
from pipeline.language.text import Refusal, Text

_NOT_AN_ID = Text(
    "“{name}” cannot be an id. Use up to 64 letters, digits, dots and dashes, without spaces.",
    "“{name}”不能用作 id。请使用字母、数字、点和短横线，最多 64 个字符，不能有空格。",
)
_NOT_A_WEEKDAY = Text("“{name}” is not a day of the week. {suggestion}", "无法识别“{name}”是星期几。{suggestion}")
_NOT_A_CHANNEL = Text(
    "“{name}” is not a channel's id. Write a Slack one such as C0123ABCD, or a Feishu one such as oc_84f3.",
    "“{name}”不是频道或群的 ID。Slack 的形如 C0123ABCD，飞书的形如 oc_84f3。",
)
_NOT_A_REGION = Text(
    "no holidays are known for “{region}”. Write a code such as CN, US or DE-BY.",
    "没有“{region}”的节假日数据。请填写 CN、US 或 DE-BY 这样的地区代码。",
)
_NOT_PEERS = Text(
    'write how many peers rotate, as in 1, or who they are, as in ["ann", "bo"].',
    '请填写轮流评审的人数（如 1），或评审人名单（如 ["ann", "bo"]）。',
)


def _identifier(name: str) -> str:
    if not re.fullmatch(r"\w[\w.@+-]{0,63}", name):
        raise Refusal(_NOT_AN_ID.fill(name=name))
    return name


def _clock(given: Any) -> time:
    return parse_time(str(given))


def _weekday(name: str) -> str:
    found = [day for day in WEEKDAYS if len(name) >= 3 and day.startswith(name.lower())]
    if not found:
        raise Refusal(_NOT_A_WEEKDAY.fill(name=name, suggestion=suggestion(name, WEEKDAYS)))
    return found[0]


def _channel(name: str) -> Account:
    if channel := channel_named(name):
        return channel
    raise Refusal(_NOT_A_CHANNEL.fill(name=name))


Zone = Annotated[str, AfterValidator(zone_named)]
Id = Annotated[str, AfterValidator(_identifier)]
Clock = Annotated[time, BeforeValidator(_clock)]
Weekday = Annotated[str, AfterValidator(_weekday)]
DayAndClock = Annotated[WeeklyTime, PlainValidator(lambda given: parse_weekly_time(str(given)))]


class BarConfig(Config):
    """A team's `peer_bar`: what a report must have to be sent to a peer."""

    high_impact: int = Field(default=0, ge=0)
    confidence: float = Field(default=0, ge=0, le=1)


class TeamConfig(Config):
    """One `[[teams]]` table."""

    id: Id
    members: tuple[str, ...] = ()
    parent: str | None = None
    roster: str | None = None
    lead: str | None = None
    deputy: str | None = None
    readers: tuple[str, ...] = ()
    sources: tuple[str, ...] | None = None
    template: str = ENGINEERING.name
    report_rule: str | None = Field(default=None, min_length=1)
    glossary: dict[Words, Words] = Field(default_factory=dict)
    timezone: Zone | None = None
    week_start: Weekday | None = None
    draft_at: DayAndClock | None = None
    deadline: DayAndClock = WeeklyTime(time(12))
    quiet_weeks: bool = True
    calendar: str | None = None
    holidays: frozenset[date] = frozenset()
    workdays: frozenset[date] = frozenset()
    peers: StrictInt | tuple[str, ...] = 0
    peer_bar: BarConfig | None = None
    digest: str | None = None
    share_reflections: bool = False
    name_late: bool = False
    focus: str = Field(default="", max_length=2000)
    min_confidence: float = Field(default=MIN_CONFIDENCE, ge=0, le=1)
    verify_deployments: bool = False

    @field_validator("roster", "digest")
    @classmethod
    def _is_a_channel(cls, name: str) -> str:
        return _channel(name).name

    @field_validator("calendar")
    @classmethod
    def _is_a_region(cls, region: str) -> str:
        try:
            official(region.upper(), 2025)
        except NotImplementedError:
            raise Refusal(_NOT_A_REGION.fill(region=region)) from None
        return region.upper()

    @field_validator("peers", mode="before")
    @classmethod
    def _is_a_number_or_a_list(cls, peers: Any) -> Any:
        named = isinstance(peers, list) and all(isinstance(each, str) for each in peers)
        if not (named or (type(peers) is int and peers >= 0)):
            raise Refusal(_NOT_PEERS)
        return peers

    def team(self, usual: Schedule, default_sources: tuple[str, ...]) -> Team:
        """Return the team. What the table leaves out comes from the organisation's schedule and sources."""
        schedule = Schedule(
            zone=self.timezone or usual.zone,
            week_start=WEEKDAYS.index(self.week_start) if self.week_start else usual.week_start,
            calendar=Calendar(self.calendar, self.holidays, self.workdays),
            draft_at=self.draft_at.at if self.draft_at else None,
            draft_day=self.draft_at.day if self.draft_at else None,
            deadline=self.deadline.at,
            deadline_day=self.deadline.day,
            morning=usual.morning,
            evening=usual.evening,
        )
        return Team(
            id=self.id,
            members=self.members,
            lead=self.lead,
            sources=default_sources if self.sources is None else self.sources,
            template=self.template,
            schedule=schedule,
            parent=self.parent,
            roster=_channel(self.roster) if self.roster else None,
            deputy=self.deputy,
            peers=self.peers,
            peer_bar=PeerThreshold(self.peer_bar.high_impact, self.peer_bar.confidence) if self.peer_bar else None,
            readers=self.readers,
            digest=_channel(self.digest) if self.digest else None,
            share_reflections=self.share_reflections,
            name_late=self.name_late,
            quiet_weeks=self.quiet_weeks,
            focus=self.focus,
            report_rule=self.report_rule,
            min_confidence=self.min_confidence,
            verify_deployments=self.verify_deployments,
            glossary=self.glossary,
        )
