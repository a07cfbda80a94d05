"""Turns the command's options and the settings into people, sources and weeks."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from bot import settings as settings_file
from bot.config.file import PersonConfig
from bot.server import logs
from bot.settings import Settings, UsageError
from pipeline.clients.errors import SourceError
from pipeline.domain.config import nearest
from pipeline.domain.people import Account, Person
from pipeline.domain.period import Period, zone_named
from pipeline.domain.report import Report
from pipeline.language.text import Language, Refusal
from pipeline.organisation import Organisation
from pipeline.sources import git
from pipeline.sources.base import Source


@dataclass(frozen=True)
class Choice:
    """The options that say whose report it is, and from which repositories."""

    config: Path | None
    person: str | None
    team: str | None
    repos: Sequence[Path]
    authors: Sequence[str]
    zone: str | None
    language: Language | None

    def adjusted(self, person: Person) -> Person:
        """Return the person with --tz and --lang applied."""
        return replace(person, zone=zone_argument(self.zone) or person.zone, language=self.language or person.language)


class Drafter(NamedTuple):
    """The people that `draft` is about, and the function that makes one person's report for a week."""

    org: Organisation
    people: list[Person]
    draft: Callable[[Person, Period], Report]


def unknown(option: str, given: str, known: Iterable[str]) -> UsageError:
    """Return the error for an unknown value of `--person`, `--team` or the like, with a suggestion.

    Ids that begin with the value come first, since people give a first name where an id has more.
    """
    choices = sorted(known)
    begun = [each for each in choices if given and each.startswith(given.lower())]
    advice = f"Did you mean “{begun[0]}”?" if len(begun) == 1 else nearest(given, begun or choices)
    return UsageError(f"--{option}: unknown {option} “{given}”. {advice}")


def zone_argument(zone: str | None) -> str | None:
    try:
        return zone_named(zone) if zone is not None else None
    except Refusal as refusal:
        raise UsageError(f"--tz: {refusal}") from None


def local_zone() -> str:
    from tzlocal import get_localzone_name

    try:
        return zone_named(get_localzone_name() or "UTC")
    except (Refusal, KeyError, ValueError):
        raise UsageError("This machine's time zone has no name that I know. Give one with --tz.") from None


def stored_settings(config: Path | None) -> Settings:
    """Load the settings for a command that works on a team's database, and mask their secrets in the log."""
    settings = settings_file.load(config, needed=True)
    logs.start(settings.secrets)
    return settings


def settings_for(choice: Choice) -> Settings:
    """Load the settings and apply the options to them.

    With `--repo`, or with no settings file, the sources are those repositories, whatever sources the teams name.
    """
    options = {"--person": choice.person, "--team": choice.team, "--author": choice.authors}
    if len(given := [name for name, value in options.items() if value]) > 1:
        raise UsageError(f"Give only one of {' and '.join(given)}.")
    settings = settings_file.load(choice.config, needed=bool(choice.person or choice.team))
    logs.start(settings.secrets)
    config = settings.config
    if settings.file is None:
        config = config.model_copy(update={"timezone": zone_argument(choice.zone) or local_zone()})
    if choice.repos or settings.file is None:
        teams = tuple(team.model_copy(update={"sources": None}) for team in config.teams)
        config = config.model_copy(update={"sources": _git_sources(choice.repos, settings.environ), "teams": teams})
    return replace(settings, config=config)


def repositories(given: Sequence[Path], environ: Mapping[str, str]) -> dict[str, Path]:
    """Return the repositories by unique names. With none given, return the one that holds the current folder."""
    if any(re.match(r"[a-z]{2,}:/|[\w.-]+@[\w.-]+:", str(path)) and not path.exists() for path in given):
        raise UsageError("--repo takes a folder on this machine. Clone the repository, and name the clone.")
    try:
        paths = [path.expanduser().resolve() for path in given] or [git.repository_root(Path.cwd(), environ)]
    except SourceError:
        raise UsageError("This folder is not in a Git repository. Name one, as in --repo ../my-app.") from None
    named: dict[str, Path] = {}
    for path in dict.fromkeys(paths):
        name = (path.parent.name if path.name == ".git" else path.name.removesuffix(".git"))[:70] or "code"
        named[name if name not in named else f"{name}-{len(named) + 1}"] = path
    return named


def local_clones(settings: Settings) -> list[Path]:
    """Return the folders of the Git sources that are on this machine."""
    return [source.path for source in settings.config.sources if isinstance(source, git.GitSource) and source.path]


def own_address(settings: Settings) -> str | None:
    """Return Git's `user.email`, as the first local repository has it."""
    return git.configured_email(next(filter(Path.is_dir, local_clones(settings)), Path.cwd()), settings.environ)


def people_for(choice: Choice, settings: Settings) -> tuple[Settings, list[str]]:
    """Return settings that list the chosen people, and those people's ids."""
    config = settings.config
    ids = [each.id for each in config.people]
    if choice.team:
        teams = config.organisation().teams
        if choice.team not in teams:
            raise unknown("team", choice.team, teams)
        if not teams[choice.team].members and not teams[choice.team].roster:
            raise UsageError(f"--team: “{choice.team}” has nobody in it. List its `members` in {settings.file}.")
        return settings, list(dict.fromkeys(teams[choice.team].members))
    if choice.person:
        if choice.person not in ids and not any(team.roster for team in config.teams):
            raise unknown("person", choice.person, ids)
        return settings, [choice.person]
    addresses = list(choice.authors) or list(filter(None, [own_address(settings)]))
    wanted = {Account.email(address) for address in addresses}
    listed = [each.id for each in config.people if wanted and wanted <= each.listing().accounts]
    if listed or (len(ids) == 1 and not choice.authors):
        return settings, listed or ids
    if ids and not choice.authors and not choice.repos:
        raise UsageError(f"Say whose report it is with --person or --team. {nearest('', ids)}")
    if not addresses:
        raise UsageError("Git has no user.email here. Say whose report it is with --author.")
    return with_sole_author(settings, addresses)


def with_sole_author(settings: Settings, addresses: Sequence[str], name: str = "") -> tuple[Settings, list[str]]:
    """Return settings for an author whom no file lists, and their id: a team of one, with no database."""
    if wrong := [address for address in addresses if "@" not in address]:
        raise UsageError(f"--author: “{wrong[0]}” is not an e-mail address. Give the one on the commits.")
    author = PersonConfig.model_construct(id=addresses[0].lower(), name=name, emails=tuple(addresses))
    config = settings.config.model_copy(update={"people": (author,), "teams": (), "admins": ()})
    return replace(settings, file=None, config=config), [author.id]


def _git_sources(given: Sequence[Path], environ: Mapping[str, str]) -> tuple[Source, ...]:
    """Return a source for each repository.

    One that is only named on the command line is never fetched or written to.
    """
    named = repositories(given, environ).items()
    return tuple(git.GitSource(name=name, type="git", path=path, fetch=False) for name, path in named)


def period_argument(week: str, now: datetime, org: Organisation, person: Person) -> Period:
    """Return the week that `--week` means for this person."""
    if not org.teams_of(person.id):
        raise UsageError(f"“{person.id}” is on no team. Add them to a team's `members` in the settings.")
    try:
        return org.week_of(person, now, week)
    except Refusal as refusal:
        raise UsageError(f"--week: {refusal.text(person.language)}") from None
