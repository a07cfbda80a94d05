"""The objects that handlers, jobs and renderers are given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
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
from storage.db import Database, Store

if TYPE_CHECKING:
    from pipeline.writing.writer import Writer

TERMINAL = "terminal"
"""The shell as a chat platform. Its account names are person ids, and whoever holds it is the admin."""


@dataclass
class Services:
    """The long-lived objects that all requests and jobs of a process share."""

    org: Organisation
    """Replaced whole when a roster changes."""
    db: Database
    collector: Collector
    report_rules: ReportRules
    chats: Mapping[str, Chat]
    """The platforms that are on, by name."""
    clock: Callable[[], datetime]
    writer: "Writer | None" = None
    page_hosts: Mapping[str, PageHost] = field(default_factory=dict)
    """Where pages can be published, by the name of the platform."""
    _rosters_version: int = 0

    def read_rosters(self) -> None:
        """Update `org` if any process has stored a newer roster."""
        with self.db.read() as store:
            version = store.teams.version()
            if version <= self._rosters_version:
                return
            rosters = store.teams.rosters()
            unlisted = {each for _, members in rosters for each in members} - {each.id for each in self.org.people}
            adopted = tuple(PersonEntry(each, store.people.name(each), frozenset()) for each in sorted(unlisted))
        self.org, self._rosters_version = replace(self.org, rosters=rosters, adopted=adopted), version
        self.collector.context = replace(self.collector.context, names=self.org.names)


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
