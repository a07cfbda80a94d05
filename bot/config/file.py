"""The file as a whole: its top-level keys, people, and the checks between its tables."""

from datetime import time
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from bot.config.names import all_different, all_known
from bot.config.servers import ApiConfig, FeishuConfig, HttpConfig, MonitoringConfig, SlackConfig
from bot.config.teams import Clock, Id, ScheduledTeam, TeamConfig, Weekday, Zone
from bot.config.templates import TemplateConfig
from pipeline.clients.model_settings import ModelSettings
from pipeline.domain import template
from pipeline.domain.audience import Audience, audiences
from pipeline.domain.config import Config, ConfigPath, nearest
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import Impact
from pipeline.domain.people import ADDRESS, Account, PersonEntry
from pipeline.domain.project import Project
from pipeline.domain.schedule import Schedule
from pipeline.drafting.inputs import Rules
from pipeline.language.dates import WEEKDAYS
from pipeline.language.text import Language
from pipeline.organisation import Organisation
from pipeline.sources import SERVICES, TYPES, source_class
from pipeline.sources.base import Source

_SQLITE = "sqlite:///"


def _address(address: str) -> str:
    if not ADDRESS.fullmatch(address):
        raise ValueError(f'“{address}” is not one e-mail address. Write them as ["ann@example.com", "ann@home.org"].')
    return address


def _source(table: Any, info: ValidationInfo) -> Any:
    """Validate a `[[sources]]` table with the class that its `type` names."""
    if not isinstance(table, dict):
        return table
    kind = table.get("type")
    if not isinstance(kind, str) or kind not in TYPES:
        problem = f"unknown type “{kind}”." if kind else "`type` is missing."
        raise ValueError(f"{problem} {nearest(str(kind), list(TYPES))}")
    return source_class(kind).model_validate(table, context=info.context)


class PersonConfig(Config):
    """One `[[people]]` table."""

    id: Id
    name: str = ""
    aliases: tuple[str, ...] = ()
    emails: tuple[Annotated[str, AfterValidator(_address)], ...] = ()
    accounts: dict[str, Annotated[str, Field(min_length=1)]] = Field(default_factory=dict)
    timezone: Zone | None = None
    language: Language | None = None
    sources: tuple[str, ...] | None = None

    @field_validator("accounts")
    @classmethod
    def _known_services(cls, accounts: dict[str, str]) -> dict[str, str]:
        all_known("service", (key.partition("@")[0] for key in accounts), SERVICES)
        return accounts

    def listing(self) -> PersonEntry:
        sites = ((*key.partition("@")[::2], name) for key, name in self.accounts.items())
        logins = (Account.at(service, name, host)[1] for service, host, name in sites)
        accounts = frozenset({*logins, *map(Account.email, self.emails)})
        return PersonEntry(
            self.id, self.name or self.id, accounts, self.aliases, self.timezone, self.language, self.sources
        )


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
    teams: tuple[ScheduledTeam, ...] = ()
    sources: tuple[Annotated[Source, BeforeValidator(_source)], ...] = ()
    templates: tuple[TemplateConfig, ...] = ()
    model: ModelSettings | None = None
    audiences: tuple[Audience, ...] = ()
    projects: tuple[Project, ...] = ()

    @field_validator("database")
    @classmethod
    def _database(cls, address: str, info: ValidationInfo) -> str:
        if address.startswith(("postgresql://", "postgres://")):
            return address
        file = address.removeprefix(_SQLITE)
        if file in (address, "", ":memory:"):
            raise ValueError('write "sqlite:///weekly-report.db" or "postgresql://user@host/name".')
        folder: Path = (info.context or {}).get("folder", Path.cwd())
        return f"{_SQLITE}{(folder / Path(file).expanduser()).resolve()}"

    @field_validator("ping_hours")
    @classmethod
    def _check_hours_order(cls, hours: tuple[time, time]) -> tuple[time, time]:
        if hours[0] >= hours[1]:
            raise ValueError('write the start of the day before its end, as in ["08:00", "21:00"].')
        return hours

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        people, sources = [each.id for each in self.people], [each.name for each in self.sources]
        templates = [*template.BUILT_IN, *(each.name for each in self.templates)]
        all_different("people: id", people)
        all_different("teams: id", [each.id for each in self.teams])
        all_different("sources: name", sources)
        all_different("templates: name", templates)
        all_different("audiences: name", [each.name for each in self.audiences])
        all_different("projects: name", [each.name for each in self.projects])
        for project in (each for each in self.projects if each.owner):
            all_known("person", [project.owner or ""], people, f"projects[{project.name}].owner: ")
        accounts = (account for each in self.people for account in each.listing().accounts)
        all_different("people: account", [f"{each.name} ({each.host or each.service})" for each in accounts])
        all_known("person", self.admins, people, "admins: ")
        for person in self.people:
            all_known("source", person.sources or (), sources, f"people[{person.id}].sources: ")
        for team in self.teams:
            for key, named in team.people.items():
                all_known("person", named, people, f"teams[{team.id}].{key}: ")
            all_known("source", team.sources or (), sources, f"teams[{team.id}].sources: ")
            all_known("template", [team.template], templates, f"teams[{team.id}].template: ")
        self._check_parents()
        return self

    def _check_parents(self) -> None:
        parents = {team.id: team.parent for team in self.teams}
        for team in (each for each in self.teams if each.parent):
            all_known("team", [team.parent or ""], list(parents), f"teams[{team.id}].parent: ")
            chain = [team.id]
            while (above := parents.get(chain[-1])) and above not in chain:
                chain.append(above)
            if above:
                circle = " → ".join([*chain[chain.index(above) :], above])
                raise ValueError(f"teams[{above}].parent: {circle} is a circle. Remove the top team's `parent`.")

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
