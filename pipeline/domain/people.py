"""People and their accounts."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime, time

from pipeline.language.text import Language

EMAIL = "email"
NAME = "name"
"""Boards and meeting notes know people only by what they are called."""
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
        """Addresses and logins ignore letter case; the ids of chat platforms do not."""
        name = name.strip()
        return cls(service, name if service in CHAT_SERVICES else name.lower())

    @classmethod
    def email(cls, address: str) -> "Account":
        return cls.of(EMAIL, address)

    @classmethod
    def called(cls, name: str) -> "Account":
        return cls(NAME, " ".join(unicodedata.normalize("NFKC", name).casefold().split()))

    @classmethod
    def at(cls, service: str, name: str, host: str) -> "tuple[Account, Account]":
        """How a source names an account: a person may have it listed for this host, or for any."""
        anywhere = cls.of(service, name)
        return anywhere, cls(service, anywhere.name, host.lower())


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    zone: str
    language: Language
    accounts: frozenset[Account] = frozenset()
    aliases: tuple[str, ...] = ()
    draft_at: time | None = None
    """Their own choice, in place of their team's."""
    deactivated: bool = False
    """Their chat platform says so."""
    guest: bool = False
    """Their chat platform knows them as a guest, or as a member of another organisation."""
    last_platform: str | None = None
    profile_read_at: datetime | None = None

    @property
    def chat_accounts(self) -> list[Account]:
        """The one they used last comes first."""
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

    def person(self, zone: str, language: Language) -> Person:
        return Person(self.id, self.name, self.zone or zone, self.language or language, self.accounts, self.aliases)
