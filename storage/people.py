"""People and the accounts that are theirs."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, time

import sqlalchemy as sa

from pipeline.domain.people import Account, Person, PersonEntry
from pipeline.language.text import Language
from storage.accounts import Proof, adopted_id, end_access, key_of, overlaps, take_away, via_of
from storage.engines import Repository, insert_new
from storage.listings import end_links, follow_listings
from storage.person_ids import give_back
from storage.tables import accounts, people

_WITH_ACCOUNTS = (
    sa.select(people, accounts.c.service, accounts.c.host, accounts.c.name.label("account"), accounts.c.proof)
    .outerjoin(accounts)
    .where(people.c.id == sa.bindparam("person"), people.c.active)
)
_UPDATE = people.update().where(people.c.id == sa.bindparam("person"))
_IS = [each == sa.bindparam(each.name) for each in accounts.primary_key]
_OWNER = sa.select(accounts.c.person, accounts.c.proof, accounts.c.via).where(*_IS)
_GIVE_UP = accounts.delete().where(*_IS, sa.exists().where(people.c.id == accounts.c.person, ~people.c.active))


@dataclass(frozen=True)
class Defaults:
    """The time zone and language of anyone who has none of their own."""

    zone: str
    language: Language


class People(Repository):
    def __init__(self, connection: sa.Connection, defaults: Defaults) -> None:
        super().__init__(connection)
        self._defaults = defaults

    def get(self, person_id: str) -> Person | None:
        """Return the person, or None if they are unknown or no longer listed."""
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
            guest=bool(row.guest),
            last_platform=row.last_platform,
            profile_read_at=row.profile_read_at,
            claimed=frozenset(Account(each.service, each.account) for each in rows if each.proof == Proof.CLAIM),
        )

    def without_profile(self, person_ids: Collection[str]) -> list[str]:
        unread = sa.select(people.c.id).where(people.c.id.in_(person_ids), people.c.profile_read_at.is_(None))
        return list(self._db.scalars(unread))

    def name(self, person_id: str) -> str:
        """Return the person's name, even if they have left. For an unknown id, return the id."""
        return self._db.scalar(sa.select(people.c.name).where(people.c.id == person_id)) or person_id

    def owner(self, account: Account, proofs: Collection[Proof] = tuple(Proof)) -> Person | None:
        """Return the person who has the account by one of these proofs, or None."""
        row = self._db.execute(_OWNER, key_of(account)).first()
        found = row.person if row and row.proof in proofs else None
        return self.get(found) if found else None

    def link(self, person_id: str, account: Account, proof: Proof, via: Account | None = None) -> bool:
        """Link an account, or return False if it is someone's already. Someone who has left gives theirs up.

        The link ends when the person loses the account `via`.
        """
        self._db.execute(_GIVE_UP, key_of(account))
        if account.is_login and self.holders(account):
            return False
        return insert_new(self._db, accounts, **key_of(account), person=person_id, proof=proof, via=via and via_of(via))

    def holders(self, account: Account) -> list[tuple[Person, Proof]]:
        """Return the people who have the account on its host or on any, each with the proof."""
        rows = self._db.execute(accounts.select().where(*overlaps(account))).all()
        return [(person, Proof(row.proof)) for row in rows if (person := self.get(row.person))]

    def unlink(self, account: Account) -> None:
        self._db.execute(accounts.delete().where(*overlaps(account)))

    def relink(self, account: Account, via: Account) -> None:
        """Record through which other account a link holds today."""
        self._db.execute(accounts.update().filter_by(**key_of(account)).values(via=via_of(via)))

    def reason_for(self, account: Account) -> tuple[Proof | None, str | None]:
        """Return how the account was linked, and through which other one."""
        row = self._db.execute(_OWNER, key_of(account)).first()
        return (Proof(row.proof), row.via) if row else (None, None)

    def disown(self, person_id: str, account: Account) -> None:
        """Undo a wrong link, with the links and tokens that came through it."""
        take_away(self._db, person_id, [account])

    def sync(self, listed: Sequence[PersonEntry]) -> None:
        follow_listings(self._db, listed)

    def hold_reports_of_team(self, author: str, name: str) -> None:
        """Add the row that a team's reports belong to. It is never active, so nothing takes it for a person."""
        insert_new(self._db, people, id=author, name=name, aliases=[], active=False, deactivated=False)

    def keep_name(self, address: Account, name: str) -> None:
        """Store the name of a colleague who is on no team. They count as nobody until they are adopted."""
        insert_new(self._db, people, id=adopted_id(address), name=name, aliases=[], active=False, deactivated=False)

    def adopt(self, address: Account, name: str) -> str:
        """Take on a member of a roster whom the settings do not list, and return their id."""
        person_id = adopted_id(address)
        is_new = insert_new(self._db, people, id=person_id, name=name, aliases=[], active=True, deactivated=False)
        if not is_new and self.get(person_id) is None:
            end_links(self._db, person_id)
        self._set(person_id, active=True)
        self.link(person_id, address, Proof.PLATFORM)
        return person_id

    def retire_all_but(self, person_ids: Collection[str]) -> None:
        """Mark everyone else as having left.

        Their reports are theirs again if they return; their tokens and links are not.
        """
        gone = set(self._db.scalars(sa.select(people.c.id).where(people.c.active))) - set(person_ids)
        for person_id in gone:
            self._set(person_id, active=False)
            self.end_access(person_id)

    def end_access(self, person_id: str) -> None:
        end_access(self._db, person_id)

    def predecessors(self) -> dict[str, str]:
        """Return, for each id that has passed to a new person, the id under which its last holder was set aside."""
        earlier = people.alias()
        query = sa.select(people.c.id, earlier.c.id).join(earlier, earlier.c.id == people.c.predecessor)
        return dict(self._db.execute(query.where(people.c.active)).all())

    def reunite(self, person_id: str, predecessor: str) -> list[str]:
        """Make the two one person again. Return the weeks for which both have a report: the earlier one stays aside."""
        return give_back(self._db, predecessor, person_id)

    def choose(self, person_id: str, zone: str | None, language: Language | None, draft_at: time | None) -> None:
        """Store a person's own settings. None keeps the zone or language, and resets the draft time to the team's."""
        choices = {"chosen_zone": zone, "chosen_language": language}
        self._set(person_id, chosen_time=draft_at, **{column: value for column, value in choices.items() if value})

    def keep_profile(
        self, person_id: str, zone: str | None, language: Language | None, now: datetime, *, guest: bool
    ) -> None:
        self._set(
            person_id, profile_zone=zone, profile_language=language, profile_read_at=now, deactivated=False, guest=guest
        )

    def deactivate(self, person_id: str, now: datetime) -> None:
        self._set(person_id, profile_read_at=now, deactivated=True)
        self.end_access(person_id)

    def seen_on(self, person_id: str, platform: str) -> None:
        self._set(person_id, last_platform=platform, deactivated=False)

    def _set(self, person_id: str, **values: object) -> None:
        self._db.execute(_UPDATE, {**values, "person": person_id})
