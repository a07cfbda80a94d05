"""Accounts that someone says are theirs, waiting for an approval or a one-time code."""

from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

import sqlalchemy as sa

from pipeline.domain.item import new_id
from pipeline.domain.matching import MatchReason, Proposal
from pipeline.domain.people import Account
from storage.engines import Repository, upsert
from storage.tables import from_row, link_codes, link_requests


@dataclass(frozen=True)
class LinkRequest:
    """A request or a proposal to link an account to a person."""

    id: str
    person: str
    account: Account
    approved: bool | None = None
    decided_by: str | None = None
    reason: MatchReason | None = None
    """Why the bot proposed it. None where the person asked."""
    shown_as: str = ""


class Links(Repository):
    def ask(self, person: str, account: Account, now: datetime) -> LinkRequest:
        request = LinkRequest(new_id(), person, account)
        row = {"id": request.id, "person": person, "shown_as": "", "asked_at": now}
        self._db.execute(link_requests.insert().values(**row, **vars(account)))
        return request

    def propose(self, proposal: Proposal, now: datetime) -> bool:
        """Store a proposal, or return False if that link was ever asked for or proposed before."""
        account = proposal.account
        same = link_requests.c.service == account.service, link_requests.c.name == account.name
        if self._where(link_requests.c.person == proposal.person, *same):
            return False
        row = {"id": new_id(), "person": proposal.person, "shown_as": proposal.shown_as, "reason": proposal.reason}
        self._db.execute(link_requests.insert().values(**row, **vars(account), asked_at=now))
        return True

    def open_proposals(self) -> list[LinkRequest]:
        found = self._where(link_requests.c.reason.is_not(None), link_requests.c.approved.is_(None))
        return sorted(found, key=lambda each: (each.person, each.account))

    def get(self, request_id: str) -> LinkRequest | None:
        return next(iter(self._where(link_requests.c.id == request_id)), None)

    def waiting(self, person: str) -> list[LinkRequest]:
        return self._where(link_requests.c.person == person, link_requests.c.approved.is_(None))

    def decide(self, request_id: str, approved: bool, by: str, now: datetime) -> bool:
        """Record a decision, or return False if someone else decided first."""
        undecided = link_requests.update().where(link_requests.c.id == request_id, link_requests.c.approved.is_(None))
        return bool(self._db.execute(undecided.values(approved=approved, decided_by=by, decided_at=now)).rowcount)

    def issue_code(self, person: str, code: str, expires_at: datetime) -> None:
        upsert(self._db, link_codes, person=person, digest=_digest(code), expires_at=expires_at)

    def redeem_code(self, code: str, now: datetime) -> str | None:
        """Use up a valid code and return its person's id, or return None."""
        valid = link_codes.delete().where(link_codes.c.digest == _digest(code), link_codes.c.expires_at > now)
        person: str | None = self._db.scalar(valid.returning(link_codes.c.person))
        return person

    def _where(self, *conditions: sa.ColumnElement[bool]) -> list[LinkRequest]:
        rows = self._db.execute(link_requests.select().where(*conditions).order_by(link_requests.c.asked_at))
        return [
            from_row(LinkRequest, row, account=from_row(Account, row), reason=row.reason and MatchReason(row.reason))
            for row in rows
        ]


def _digest(code: str) -> str:
    return sha256(code.encode()).hexdigest()
