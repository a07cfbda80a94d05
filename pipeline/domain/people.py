"""People and their accounts."""

import re
from dataclasses import dataclass
from datetime import datetime, time

from pipeline.language.text import Language, normalise

EMAIL = "email"
NAME = "name"
"""The service of an account that is only a name. Boards and meeting notes know people in no other way."""
ADDRESS = re.compile(r"[^\s@,;<>]{1,64}@[^\s@,;<>]{1,189}")
CHAT_SERVICES = ("slack", "feishu")


@dataclass(frozen=True, order=True)
class Account:
    """An identity on a service. It belongs to at most one person. An empty host stands for any."""

    service: str
    name: str
    host: str = ""

    @property
    def is_login(self) -> bool:
        """Whether it is an account on a forge or a tracker."""
        return self.service not in (EMAIL, NAME, *CHAT_SERVICES)

    @classmethod
    def of(cls, service: str, name: str) -> "Account":
        """Return the account in normal form. Addresses and logins ignore letter case; chat platforms' ids do not."""
        name = name.strip()
        return cls(service, name if service in CHAT_SERVICES else name.lower())

    @classmethod
    def email(cls, address: str) -> "Account":
        return cls.of(EMAIL, address)

    @classmethod
    def called(cls, name: str) -> "Account":
        """Return the account for a person's name, ignoring case, character width and extra spaces."""
        return cls(NAME, normalise(name))

    @classmethod
    def at(cls, service: str, name: str, host: str) -> "tuple[Account, Account]":
        """Return a login both for any host and for this one, since a person may have it listed either way."""
        anywhere = cls.of(service, name)
        return anywhere, cls(service, anywhere.name, host.lower())


@dataclass(frozen=True)
class Person:
    """Someone whom the bot knows, with the accounts by which their work is found."""

    id: str
    name: str
    zone: str
    language: Language
    accounts: frozenset[Account] = frozenset()
    aliases: tuple[str, ...] = ()
    """Other names that boards and meeting notes may use for them."""
    draft_at: time | None = None
    """When they chose to get their draft, in place of their team's time."""
    deactivated: bool = False
    """Their chat platform says that their account is deactivated."""
    guest: bool = False
    """Their chat platform knows them as a guest, or as a member of another organisation."""
    last_platform: str | None = None
    """The chat platform that they used last."""
    profile_read_at: datetime | None = None
    claimed: frozenset[Account] = frozenset()
    """Those of `accounts` that are theirs on their own word alone. They find commits, and nothing else."""

    @property
    def chat_accounts(self) -> list[Account]:
        """Their accounts on chat platforms, with the one that they used last first."""
        found = (account for account in self.accounts if account.service in CHAT_SERVICES)
        return sorted(found, key=lambda account: (account.service != self.last_platform, account))

    def names_on(self, service: str) -> list[str]:
        return sorted(account.name for account in self.accounts if account.service == service)


@dataclass(frozen=True)
class PersonEntry:
    """A person as the settings describe them. What is left open comes from their chat profile or the defaults."""

    id: str
    name: str
    accounts: frozenset[Account]
    aliases: tuple[str, ...] = ()
    zone: str | None = None
    language: Language | None = None
    sources: tuple[str, ...] | None = None
    """Of their teams' sources, those that they work in. None means all."""
    commits_only: frozenset[Account] = frozenset()
    """Those of `accounts` that find commits, and never match a chat account."""

    def person(self, zone: str, language: Language) -> Person:
        return Person(self.id, self.name, self.zone or zone, self.language or language, self.accounts, self.aliases)
