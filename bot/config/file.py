"""The file as a whole: its top-level keys, people, and the checks between its tables."""

from collections.abc import Iterator, Mapping
from datetime import time
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    ValidationInfo,
    field_validator,
    model_validator,
)

from bot.config import names
from bot.config.chat_accounts import with_people_listed
from bot.config.servers import ApiConfig, FeishuConfig, HttpConfig, MonitoringConfig, SlackConfig
from bot.config.teams import Clock, Id, TeamConfig, Weekday, Zone
from bot.config.templates import TemplateConfig
from pipeline.clients.model_settings import ModelSettings
from pipeline.domain import template
from pipeline.domain.audience import Audience, audiences
from pipeline.domain.config import Config, ConfigPath, Problem, resolve_path, suggestion
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import Impact
from pipeline.domain.people import ADDRESS, Account, PersonEntry
from pipeline.domain.project import Project
from pipeline.domain.schedule import Schedule
from pipeline.drafting.inputs import Rules
from pipeline.language.dates import WEEKDAYS
from pipeline.language.text import Language, Refusal, Text
from pipeline.organisation import Organisation
from pipeline.sources import TYPES, source_class
from pipeline.sources.base import Source

_SQLITE = "sqlite:///"
_NOT_AN_ADDRESS = Text(
    '“{address}” is not one e-mail address. Write them as ["ann@example.com", "ann@home.org"].',
    '“{address}”不是单个邮箱地址。请写成 ["ann@example.com", "ann@home.org"]。',
)
_UNKNOWN_TYPE = Text("unknown type “{kind}”. {suggestion}", "没有“{kind}”这种数据源。{suggestion}")
_NO_TYPE = Text("`type` is missing. {suggestion}", "缺少 `type`。{suggestion}")
_NOT_A_DATABASE = Text(
    'write "sqlite:///weekly-report.db" or "postgresql://user@host/name".',
    '请写成 "sqlite:///weekly-report.db" 或 "postgresql://user@host/name"。',
)
_NOT_SHARED = Text(
    "this differs from team to team. Move it under that team's [[teams]] line.",
    "这一项每个团队各不相同，请移到相应团队的 [[teams]] 下。",
)
_HOURS_REVERSED = Text(
    'write the start of the day before its end, as in ["08:00", "21:00"].',
    '开始时间应早于结束时间，如 ["08:00", "21:00"]。',
)


def _address(address: str) -> str:
    if not ADDRESS.fullmatch(address):
        raise Refusal(_NOT_AN_ADDRESS.fill(address=address))
    return address


class _SourceOfUnknownType(Config):
    """What can be checked of a `[[sources]]` table whose `type` is wrong or missing. It never validates."""

    type: str = Field(default="", validate_default=True)

    @field_validator("type")
    @classmethod
    def _refuse(cls, kind: str) -> str:
        raise Refusal((_UNKNOWN_TYPE if kind else _NO_TYPE).fill(kind=kind, suggestion=suggestion(kind, list(TYPES))))


def _source(table: Any, info: ValidationInfo) -> Any:
    """Validate a `[[sources]]` table with the class that its `type` names."""
    if not isinstance(table, dict):
        return table
    kind = table.get("type")
    if not isinstance(kind, str) or kind not in TYPES:
        return _SourceOfUnknownType.model_validate({key: table[key] for key in table.keys() & {"type"}})
    return source_class(kind).model_validate(table, context=info.context)


class PersonConfig(Config):
    """One `[[people]]` table."""

    id: Id
    name: str = ""
    aliases: tuple[str, ...] = ()
    emails: tuple[Annotated[str, AfterValidator(_address)], ...] = ()
    commit_emails: tuple[Annotated[str, AfterValidator(_address)], ...] = ()
    accounts: dict[str, Annotated[str, Field(min_length=1)]] = Field(default_factory=dict)
    timezone: Zone | None = None
    language: Language | None = None
    sources: tuple[str, ...] | None = None

    def listing(self) -> PersonEntry:
        sites = ((*key.partition("@")[::2], name) for key, name in self.accounts.items())
        logins = (Account.at(service, name, host)[1] for service, host, name in sites)
        accounts = frozenset({*logins, *map(Account.email, self.emails)})
        commits_only = frozenset(map(Account.email, self.commit_emails)) - accounts
        details = (self.aliases, self.timezone, self.language, self.sources)
        return PersonEntry(self.id, self.name or self.id, accounts | commits_only, *details, commits_only)


class EveryTeamConfig(TeamConfig):
    """The `[every_team]` table: values for the keys that a team's own table leaves out."""

    id: Id = "every_team"

    @field_validator("id", "members", "roster", "parent", mode="before")
    @classmethod
    def _is_not_shared(cls, _value: Any) -> Any:
        raise Refusal(_NOT_SHARED)


def _completed(team: TeamConfig, info: ValidationInfo) -> TeamConfig:
    """Return the team with the values of `[every_team]` for the keys that it does not set, if its schedule holds."""
    shared = info.data.get("every_team")
    unset = shared.model_fields_set - team.model_fields_set if shared else ()
    team = team.model_copy(update={key: getattr(shared, key) for key in unset})
    team.team(Schedule(week_start=WEEKDAYS.index(info.data.get("week_start", WEEKDAYS[0]))), ()).schedule.check()
    return team


class RetentionConfig(Config):
    """The `[retention]` table."""

    snapshot_days: int = Field(default=35, ge=1, le=36500)
    trace_days: int = Field(default=90, ge=1, le=36500)


class FileConfig(Config):
    """The whole settings file, validated."""

    timezone: Zone = "UTC"
    language: Language = "en"
    week_start: Weekday = "monday"
    ping_hours: tuple[Clock, Clock] = (time(8), time(21))
    database: str = Field(default=f"{_SQLITE}weekly-report.db", validate_default=True)
    mirrors: ConfigPath = Field(default=Path(".weekly-report/mirrors"), validate_default=True)
    admins: tuple[str, ...] = ()
    quiet_below: Impact = Impact.MEDIUM
    impact: ImpactRules = Field(default_factory=ImpactRules)
    slack: SlackConfig = Field(default_factory=SlackConfig)
    feishu: FeishuConfig = Field(default_factory=FeishuConfig)
    http: HttpConfig = Field(default_factory=HttpConfig)
    monitoring: MonitoringConfig = Field(default_factory=MonitoringConfig)
    api: ApiConfig = Field(default_factory=ApiConfig)
    retention: RetentionConfig = Field(default_factory=RetentionConfig)
    people: tuple[PersonConfig, ...] = ()
    every_team: EveryTeamConfig | None = None
    teams: tuple[Annotated[TeamConfig, AfterValidator(_completed)], ...] = ()
    sources: tuple[Annotated[Source, BeforeValidator(_source)], ...] = ()
    templates: tuple[TemplateConfig, ...] = ()
    model: ModelSettings | None = None
    audiences: tuple[Audience, ...] = ()
    projects: tuple[Project, ...] = ()

    @model_validator(mode="wrap")
    @classmethod
    def _list_people_named_by_account(cls, tables: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        """It wraps, so that it runs before the names are checked."""
        return validate(with_people_listed(tables) if isinstance(tables, dict) else tables)

    @field_validator("database")
    @classmethod
    def _database(cls, address: str, info: ValidationInfo) -> str:
        if address.startswith(("postgresql://", "postgres://")):
            return address
        file = address.removeprefix(_SQLITE)
        if file in (address, "", ":memory:"):
            raise Refusal(_NOT_A_DATABASE)
        return f"{_SQLITE}{resolve_path(Path(file), info)}"

    @field_validator("ping_hours")
    @classmethod
    def _check_hours_order(cls, hours: tuple[time, time]) -> tuple[time, time]:
        if hours[0] >= hours[1]:
            raise Refusal(_HOURS_REVERSED)
        return hours

    @classmethod
    def wrong_names(cls, table: Mapping[str, Any]) -> Iterator[Problem]:
        return names.in_file(table)

    @property
    def database_file(self) -> Path | None:
        """Return the SQLite file, or None for PostgreSQL."""
        return Path(self.database.removeprefix(_SQLITE)) if self.database.startswith(_SQLITE) else None

    def organisation(self) -> Organisation:
        """Return the organisation that the file describes. Without `[[teams]]`, everyone is one team with no lead."""
        named = {name for team in self.teams for name in team.sources or ()}
        common = tuple(each.name for each in self.sources if not each.holds_conversations or each.name not in named)
        teams = self.teams or (TeamConfig(id="everyone", members=tuple(each.id for each in self.people)),)
        usual = Schedule(
            self.timezone, WEEKDAYS.index(self.week_start), morning=self.ping_hours[0], evening=self.ping_hours[1]
        )
        return Organisation(
            language=self.language,
            schedule=usual,
            people=tuple(each.listing() for each in self.people),
            listed_teams=tuple(each.team(usual, common) for each in teams),
            admins=self.admins,
            audiences=audiences(self.audiences),
            glossary=self.model.glossary if self.model else {},
            sources=self.sources,
            templates=template.BUILT_IN | {each.name: each.template() for each in self.templates},
            rules=Rules(self.impact, self.quiet_below, projects=self.projects),
        )
