"""What a use case works with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime

from handlers.chat import Chat
from pipeline.collect import Collector
from pipeline.organisation import Organisation
from pipeline.people import Account, Person
from pipeline.period import Period
from pipeline.text import Language
from storage.db import Database, Store

TERMINAL = "terminal"
"""The shell as a chat platform. Its account names are person ids, and whoever holds it is the admin."""


@dataclass(frozen=True)
class Workspace:
    org: Organisation
    db: Database
    collector: Collector
    chats: Mapping[str, Chat]
    """The platforms that are on, by name."""
    clock: Callable[[], datetime]


@dataclass(frozen=True)
class Turn:
    """One person's one request."""

    workspace: Workspace
    store: Store
    person: Person
    address: Account
    now: datetime

    @property
    def org(self) -> Organisation:
        return self.workspace.org

    @property
    def language(self) -> Language:
        return self.person.language

    @property
    def this_week(self) -> Period:
        return Period.containing(self.now, self.person.zone)
