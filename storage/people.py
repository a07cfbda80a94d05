"""People and the accounts that are theirs."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from enum import StrEnum

import sqlalchemy as sa

from pipeline.evidence import stable_id
from pipeline.people import CHAT_SERVICES, WORK_SERVICES, Account, Listing, Person
from pipeline.text import Language
from storage.engines import insert_new, upsert
from storage.tables import accounts, people

_WITH_ACCOUNTS = (
    sa.select(people, accounts.c.service, accounts.c.host, accounts.c.name.label("account"))
    .outerjoin(accounts)
    .where(people.c.id == sa.bindparam("person"), people.c.active)
)
_UPDATE = people.update().where(people.c.id == sa.bindparam("person"))
_IS = [each == sa.bindparam(each.name) for each in accounts.primary_key]
_OWNER = sa.select(accounts.c.person, accounts.c.proof).where(*_IS)
_GIVE_UP = accounts.delete().where(*_IS, sa.exists().where(people.c.id == accounts.c.person, ~people.c.active))


class Proof(StrEnum):
    """Why an account is taken to be a person's."""

    SETTINGS = "settings"
    PLATFORM = "platform"
    CODE = "code"
    APPROVAL = "approval"


class KnownAlready(Exception):
    """The settings give a new id to someone who joined from a roster, which would part them from their reports."""

    def __init__(self, listed: str, known: str) -> None:
        super().__init__(listed, known)
        self.listed, self.known = listed, known


@dataclass(frozen=True)
class Defaults:
    zone: str
    language: Language


class People:
    def __init__(self, connection: sa.Connection, defaults: Defaults) -> None:
        self._db = connection
        self._defaults = defaults

    def get(self, person_id: str) -> Person | None:
        """None for someone unknown, or no longer listed."""
        rows = self._db.execute(_WITH_ACCOUNTS, {"person": person_id}).all()
        if not rows:
            return None
        row = rows[0]
        return Person(
            id=row.id,
            name=row.name,
            zone=row.chosen_zone or row.listed_zone or row.profile_zone or self._defaults.zone,
            language=row.chosen_language or row.listed_language or row.profile_language or self._defaults.language,
            accounts=frozenset(Account(each.service, each.account, each.host) for each in rows if each.service),
            aliases=tuple(row.aliases),
            draft_at=row.chosen_time,
            deactivated=row.deactivated,
            last_platform=row.last_platform,
            profile_read_at=row.profile_read_at,
        )

    def name(self, person_id: str) -> str:
        """Also of someone who has left."""
        return self._db.scalar(sa.select(people.c.name).where(people.c.id == person_id)) or person_id

    def owner(self, account: Account, proofs: Collection[Proof] = tuple(Proof)) -> Person | None:
        row = self._db.execute(_OWNER, _columns(account)).first()
        found = row.person if row and row.proof in proofs else None
        return self.get(found) if found else None

    def link(self, person_id: str, account: Account, proof: Proof) -> bool:
        """False when the account is already someone's. One who has left gives theirs up."""
        self._db.execute(_GIVE_UP, _columns(account))
        if account.service in WORK_SERVICES and self.holders(account):
            return False
        return insert_new(self._db, accounts, **_columns(account), person=person_id, proof=proof)

    def holders(self, account: Account) -> list[tuple[Person, Proof]]:
        """Whoever has the account, for its host or for any."""
        rows = self._db.execute(accounts.select().where(*_overlaps(account))).all()
        return [(person, Proof(row.proof)) for row in rows if (person := self.get(row.person))]

    def unlink(self, account: Account) -> None:
        self._db.execute(accounts.delete().where(*_overlaps(account)))

    def sync(self, listed: Sequence[Listing]) -> None:
        """Take over what the settings say about these people. An account named there is theirs, whoever had it."""
        known = dict(self._db.execute(sa.select(people.c.id, people.c.listed_as).where(people.c.active)).all())
        for each in listed:
            digest = stable_id(repr((each.name, each.aliases, each.zone, each.language, sorted(each.accounts))))
            if known.get(each.id) == digest:
                continue
            facts = {"name": each.name, "aliases": list(each.aliases), "active": True}
            if insert_new(self._db, people, id=each.id, deactivated=False, **facts):
                self._insist_unknown(each)
            self._set(each.id, **facts, listed_as=digest, listed_zone=each.zone, listed_language=each.language)
            stale = accounts.c.proof == Proof.SETTINGS
            # A chat account in the settings replaces one that was matched before.
            stale |= accounts.c.service.in_({account.service for account in each.accounts} & {*CHAT_SERVICES})
            self._db.execute(accounts.delete().where(accounts.c.person == each.id, stale))
            for account in each.accounts:
                self._db.execute(accounts.delete().where(*_overlaps(account), accounts.c.proof == Proof.APPROVAL))
                upsert(self._db, accounts, **_columns(account), person=each.id, proof=Proof.SETTINGS)

    def adopt(self, address: Account, name: str) -> str:
        """Take on a member of a roster whom the settings do not list, and return their id."""
        person_id = _adopted_id(address)
        insert_new(self._db, people, id=person_id, name=name, aliases=[], active=True, deactivated=False)
        self._set(person_id, active=True)
        self.link(person_id, address, Proof.PLATFORM)
        return person_id

    def retire_all_but(self, person_ids: Collection[str]) -> None:
        """Their reports stay, and are theirs again if they are listed again."""
        gone = set(self._db.scalars(sa.select(people.c.id).where(people.c.active))) - set(person_ids)
        for person_id in gone:
            self._set(person_id, active=False)

    def choose(self, person_id: str, zone: str | None, language: Language | None, draft_at: time | None) -> None:
        """None leaves the zone or the language as it is, and goes back to the team's time."""
        choices = {"chosen_zone": zone, "chosen_language": language}
        self._set(person_id, chosen_time=draft_at, **{column: value for column, value in choices.items() if value})

    def keep_profile(self, person_id: str, zone: str | None, language: Language | None, now: datetime) -> None:
        self._set(person_id, profile_zone=zone, profile_language=language, profile_read_at=now, deactivated=False)

    def deactivate(self, person_id: str, now: datetime) -> None:
        self._set(person_id, profile_read_at=now, deactivated=True)

    def seen_on(self, person_id: str, platform: str) -> None:
        self._set(person_id, last_platform=platform, deactivated=False)

    def _insist_unknown(self, listing: Listing) -> None:
        for known in filter(None, (self.owner(account, [Proof.PLATFORM]) for account in listing.accounts)):
            if known.id in map(_adopted_id, known.accounts):
                raise KnownAlready(listing.id, known.id)

    def _set(self, person_id: str, **values: object) -> None:
        self._db.execute(_UPDATE, {**values, "person": person_id})


def _adopted_id(address: Account) -> str:
    return f"{address.service}-{address.name}"


def _columns(account: Account) -> dict[str, str]:
    return {"service": account.service, "host": account.host, "name": account.name}


def _overlaps(account: Account) -> list[sa.ColumnElement[bool]]:
    host = accounts.c.host.in_(["", account.host]) if account.host else sa.true()
    return [accounts.c.service == account.service, accounts.c.name == account.name, host]
