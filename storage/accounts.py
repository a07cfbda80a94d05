"""Why each account is linked to its person, and which other links end with it."""

from collections.abc import Collection
from enum import StrEnum

import sqlalchemy as sa

from pipeline.domain.people import CHAT_SERVICES, EMAIL, Account
from storage.tables import accounts, link_codes, link_requests, people, tokens

_NO_PROFILE = {"profile_zone": None, "profile_language": None, "profile_read_at": None, "last_platform": None}


class Proof(StrEnum):
    """Why an account is taken to be a person's."""

    SETTINGS = "settings"
    COMMITS_ONLY = "commits"
    """The settings list the address under `commit_emails`."""
    PLATFORM = "platform"
    CODE = "code"
    APPROVAL = "approval"
    CLAIM = "claim"
    """The address was likely theirs, and they said that it is."""


def adopted_id(address: Account) -> str:
    """Return the person id of someone who joined from a roster."""
    return f"{address.service}-{address.name}"


def address_of(person_id: str) -> Account | None:
    """Return the chat account that `adopted_id` made this id from, or None for any other id."""
    service, _, name = person_id.partition("-")
    return Account(service, name) if service in CHAT_SERVICES and name else None


def key_of(account: Account) -> dict[str, str]:
    return {"service": account.service, "host": account.host, "name": account.name}


def via_of(account: Account) -> str:
    """Return the account as the `via` column names it."""
    return f"{account.service}:{account.name}"


def overlaps(account: Account) -> list[sa.ColumnElement[bool]]:
    """Return the conditions for rows of the same account. An empty host matches any host."""
    host = accounts.c.host.in_(["", account.host]) if account.host else sa.true()
    return [accounts.c.service == account.service, accounts.c.name == account.name, host]


def accounts_of(db: sa.Connection, person: str, proofs: Collection[Proof] = tuple(Proof)) -> set[Account]:
    rows = db.execute(accounts.select().where(accounts.c.person == person, accounts.c.proof.in_(proofs)))
    return {Account(row.service, row.name, row.host) for row in rows}


def take_away(db: sa.Connection, person: str, lost: Collection[Account]) -> None:
    """Unlink these accounts, and every account that was linked through one of them.

    A link with no `via` is older than that column, and may have come through any address or chat account.
    """
    for account in lost:
        db.execute(accounts.delete().filter_by(person=person, **key_of(account)))
    if any(each.service in CHAT_SERVICES for each in lost):
        # Whoever held the chat account may have made these, and the profile was theirs.
        db.execute(tokens.delete().where(tokens.c.person == person, ~tokens.c.from_shell))
        db.execute(link_codes.delete().where(link_codes.c.person == person))
        db.execute(people.update().where(people.c.id == person).values(**_NO_PROFILE, deactivated=False))
    ways_in = [via_of(each) for each in lost if each.service in (EMAIL, *CHAT_SERVICES)]
    if not ways_in:
        return
    derived = accounts.select().where(
        accounts.c.person == person,
        accounts.c.proof.in_([Proof.PLATFORM, Proof.CODE, Proof.CLAIM]),
        accounts.c.via.in_(ways_in) | accounts.c.via.is_(None),
    )
    found = [Account(row.service, row.name, row.host) for row in db.execute(derived)]
    take_away(db, person, [each for each in found if adopted_id(each) != person])


def end_access(db: sa.Connection, person: str) -> None:
    """End a leaver's tokens, link codes and open requests for an account."""
    for table in (tokens, link_codes):
        db.execute(table.delete().where(table.c.person == person))
    db.execute(link_requests.delete().where(link_requests.c.person == person, link_requests.c.approved.is_(None)))
