"""The objects that handlers, jobs and renderers are given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from threading import Lock
from typing import TYPE_CHECKING

from handlers.core.chat import Chat
from handlers.core.page_host import PageHost
from pipeline.collect import Collector
from pipeline.domain.people import Account, Person, PersonEntry
from pipeline.domain.period import Period
from pipeline.domain.report import State
from pipeline.language.text import Language
from pipeline.organisation import Organisation
from pipeline.report_rule import ReportRules
from pipeline.sources.base import SourceContext
from storage.db import Database, Store

if TYPE_CHECKING:
    from pipeline.writing.writer import Writer

TERMINAL = "terminal"
"""The shell as a chat platform. Its account names are person ids, and whoever holds it is the admin."""


@dataclass
class Services:
    """The long-lived objects that all requests and jobs of a process share."""

    org: Organisation
    """Replaced whole when the settings or a roster change."""
    db: Database
    collector: Collector
    report_rules: ReportRules
    chats: Mapping[str, Chat]
    """The platforms that are on, by name."""
    clock: Callable[[], datetime]
    writer: "Writer | None" = None
    page_hosts: Mapping[str, PageHost] = field(default_factory=dict)
    """Where pages can be published, by the name of the platform."""
    settings_digest: str = ""
    """The version of the settings file that `org` comes from."""
    _rosters_version: int = 0
    _changes_version: int = 0
    _replacing_org: Lock = field(default_factory=Lock)

    def read_rosters(self) -> None:
        """Update `org` if any process has stored a newer roster."""
        with self.db.read() as store:
            if store.teams.version() > self._rosters_version:
                with self._replacing_org:
                    self._use(store, self.org)

    def read_team_changes(self, store: Store) -> None:
        """Update `org` if any process has stored a change of a team's settings. The store must be one that reads."""
        if store.team_changes.version() > self._changes_version:
            with self._replacing_org:
                version = store.team_changes.version()
                self.org, self._changes_version = replace(self.org, changes=store.team_changes.all()), version

    def use_settings(self, org: Organisation, context: SourceContext, digest: str) -> None:
        """Go on with another version of the settings file. Work that has begun keeps the objects that it has."""
        with self.db.read() as store, self._replacing_org:
            self._use(store, org, context)
            self.settings_digest = digest

    def is_up_to_date(self) -> bool:
        """Take up changes from chat, and return whether this process has the settings that the database follows.

        If not, it must leave scheduled tasks alone, or it would book them by a schedule that no longer holds.
        """
        with self.db.read() as store:
            self.read_team_changes(store)
            return store.applied_settings.digest() in ("", self.settings_digest)

    def _use(self, store: Store, org: Organisation, context: SourceContext | None = None) -> None:
        """Make `org` this organisation with what is stored about its teams."""
        version, rosters = store.teams.version(), store.teams.rosters()
        unlisted = {each for _, members in rosters for each in members} - {each.id for each in org.people}
        adopted = tuple(PersonEntry(each, store.people.name(each), frozenset()) for each in sorted(unlisted))
        changes_version = store.team_changes.version()
        org = replace(org, rosters=rosters, adopted=adopted, changes=store.team_changes.all())
        self.collector.context = replace(context or self.collector.context, names=org.names)
        self.org, self._rosters_version, self._changes_version = org, version, changes_version


@dataclass(frozen=True)
class RequestContext:
    """One request: who sent it, from which account and when, and the transaction that it runs in."""

    services: Services
    store: Store
    person: Person
    address: Account
    now: datetime

    @property
    def org(self) -> Organisation:
        return self.services.org

    @property
    def language(self) -> Language:
        return self.person.language

    @property
    def this_week(self) -> Period:
        return self.org.week_of(self.person, self.now)

    @property
    def last_week(self) -> Period:
        return self.org.schedule_of(self.person.id).week_before(self.this_week)

    @property
    def due_week(self) -> Period:
        """The week that the person is working on: last week while its report is still due, otherwise this week."""
        deadline = self.org.schedule_of(self.person.id).deadline_of(self.last_week)
        if deadline is None or self.now >= deadline:
            return self.this_week
        report = self.store.reports.find(self.person.id, self.last_week)
        return self.last_week if report is None or report.state is State.DRAFT else self.this_week


@dataclass(frozen=True)
class RenderContext:
    """The viewer for whom a post is rendered, with the time and the store to read from."""

    store: Store
    org: Organisation
    viewer: str
    """A person's id, or what `outbox.channel_viewer` gives for a team's channel."""
    language: Language
    now: datetime
    was_shown: bool
    """The viewer has a message for this post already."""
    address: Account | None = None
    """Where the post goes, once that is known."""
