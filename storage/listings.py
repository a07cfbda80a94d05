"""Brings the stored people in line with `[[people]]` in the settings."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from pipeline.domain.evidence import stable_id
from pipeline.domain.people import CHAT_SERVICES, Account, PersonEntry
from storage.accounts import Proof, accounts_of, address_of, adopted_id, end_access, key_of, overlaps, take_away
from storage.engines import insert_new, upsert
from storage.person_ids import earlier_holders, give_back, set_aside
from storage.tables import accounts, link_requests, people

log = logging.getLogger(__name__)


class AlreadyKnown(Exception):
    """The settings give a new id to someone who joined from a roster, which would part them from their reports."""

    def __init__(self, listed: str, known: str) -> None:
        super().__init__(listed, known)
        self.listed, self.known = listed, known


class WrongAccount(Exception):
    """The settings put one colleague's name beside the chat account of another, who would get their role."""

    def __init__(self, name: str, account: str, holder: str) -> None:
        super().__init__(name, account, holder)
        self.name, self.account, self.holder = name, account, holder


def follow_listings(db: sa.Connection, listed: Sequence[PersonEntry]) -> None:
    """Store what the settings say about these people. An account named there is theirs, whoever had it."""
    stored = {
        row.id: row for row in db.execute(sa.select(people.c.id, people.c.name, people.c.active, people.c.listed_as))
    }
    current = {(row.id, row.listed_as) for row in stored.values() if row.active}
    changed = [each for each in listed if (each.id, _digest(each)) not in current]
    _refuse_wrong_accounts(changed, stored)
    # Decided for all before any account moves, since one entry may take an account from another.
    newcomers = {each.id for each in changed if each.id in stored and _is_someone_else(db, each, stored[each.id])}
    for listing in changed:
        if listing.id in newcomers:
            _pass_id_on(db, listing)
        elif listing.id not in stored:
            _add(db, listing)
        elif not stored[listing.id].active:
            end_links(db, listing.id)
        facts = {"name": listing.name, "aliases": list(listing.aliases), "listed_as": _digest(listing)}
        locale = {"listed_zone": listing.zone, "listed_language": listing.language}
        db.execute(people.update().where(people.c.id == listing.id).values(**facts, **locale, active=True))
        _follow_accounts(db, listing)


def end_links(db: sa.Connection, person: str) -> None:
    """Remove the old links of someone who returns. They are kept until then so that `erase` can find their work."""
    end_access(db, person)
    take_away(db, person, accounts_of(db, person))
    # What was once granted is forgotten too, or it would never be asked about or proposed again.
    db.execute(link_requests.delete().filter_by(person=person, approved=True))


def _refuse_wrong_accounts(changed: Sequence[PersonEntry], stored: Mapping[str, sa.Row[*tuple[Any, ...]]]) -> None:
    """Raise WrongAccount if an entry would rename a known account's holder to the name that someone else keeps."""
    names = {row.id: row.name for row in stored.values() if row.active}
    renamed = [each for each in changed if Account.called(names.get(each.id, each.name)) != Account.called(each.name)]
    others = names.keys() - {each.id for each in renamed} if renamed else set()
    kept = {Account.called(names[each]) for each in others}
    for listing in renamed:
        if (address := address_of(listing.id)) and Account.called(listing.name) in kept:
            raise WrongAccount(listing.name, address.name, names[listing.id])


def _digest(listing: PersonEntry) -> str:
    facts = (listing.name, listing.aliases, listing.zone, listing.language, sorted(listing.accounts))
    return stable_id(repr((*facts, *sorted(listing.commits_only))))


def _is_someone_else(db: sa.Connection, listing: PersonEntry, stored: sa.Row[*tuple[Any, ...]]) -> bool:
    """Return whether the name and every listed account have changed. An id from a roster never changes hands."""
    if Account.called(listing.name) == Account.called(stored.name):
        return False
    if listing.id in map(adopted_id, accounts_of(db, listing.id)):
        return False
    before = accounts_of(db, listing.id, [Proof.SETTINGS])
    return bool(before or listing.accounts) and before.isdisjoint(listing.accounts)


def _pass_id_on(db: sa.Connection, listing: PersonEntry) -> None:
    """Set the id's holder aside and start it afresh. If the entry is an earlier holder's, give their data back."""
    earlier = earlier_holders(db, listing.id)
    returning = next((each for each in earlier if accounts_of(db, each, [Proof.SETTINGS]) & listing.accounts), None)
    aside = set_aside(db, listing.id)
    _add(db, listing, predecessor=aside)
    if returning:
        give_back(db, returning, listing.id)
    else:
        log.warning(
            "%s has a new name and new addresses, and so is a new person. If not, run: weekly-report same-person %s",
            listing.id,
            listing.id,
        )


def _add(db: sa.Connection, listing: PersonEntry, predecessor: str | None = None) -> None:
    for account in listing.accounts:
        holder = sa.select(accounts.c.person).filter_by(**key_of(account)).join(people)
        is_their_own = (accounts.c.proof == Proof.PLATFORM) | (accounts.c.person == adopted_id(account))
        known = db.scalar(holder.where(people.c.active, is_their_own))
        if known and known in map(adopted_id, accounts_of(db, known)):
            raise AlreadyKnown(listing.id, known)
    row: dict[str, object] = {"id": listing.id, "name": listing.name, "aliases": [], "predecessor": predecessor}
    insert_new(db, people, **row, active=True, deactivated=False)


def _follow_accounts(db: sa.Connection, listing: PersonEntry) -> None:
    # A chat account in the settings replaces one that was matched before.
    platforms = {account.service for account in listing.accounts} & {*CHAT_SERVICES}
    replaced = {each for each in accounts_of(db, listing.id) if each.service in platforms}
    signing_in = listing.accounts - listing.commits_only
    take_away(db, listing.id, (accounts_of(db, listing.id, [Proof.SETTINGS]) | replaced) - signing_in)
    for account in accounts_of(db, listing.id, [Proof.COMMITS_ONLY]) - listing.accounts:
        db.execute(accounts.delete().filter_by(**key_of(account)))
    for account in listing.accounts:
        db.execute(accounts.delete().where(*overlaps(account), accounts.c.proof == Proof.APPROVAL))
        holder = db.scalar(sa.select(accounts.c.person).filter_by(**key_of(account)))
        if holder and holder != listing.id:
            take_away(db, holder, [account])
        proof = Proof.SETTINGS if account in signing_in else Proof.COMMITS_ONLY
        upsert(db, accounts, **key_of(account), person=listing.id, proof=proof, via=None)
