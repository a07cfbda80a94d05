"""Accounts that someone says are theirs, waiting for an approval or a one-time code."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from pipeline.domain.item import new_id
from pipeline.domain.matching import ExampleCommit, MatchReason, Proposal
from pipeline.domain.people import Account
from storage.accounts import key_of
from storage.engines import Repository, upsert
from storage.stored_values import from_json, from_row, hash_secret, to_json
from storage.tables import link_codes, link_requests

_IS_OPEN = link_requests.c.approved.is_(None)
_IS_A_QUESTION = link_requests.c.example.is_not(None)


@dataclass(frozen=True)
class LinkRequest:
    """A possible link of an account to a person: their request, a proposal to their lead, or a question to them."""

    id: str
    person: str
    account: Account
    approved: bool | None = None
    decided_by: str | None = None
    reason: MatchReason | None = None
    """Why the bot proposed it. None where the person asked."""
    shown_as: str = ""
    example: ExampleCommit | None = None
    """Set while the person is being asked whether the address is theirs."""


class Links(Repository):
    def ask(self, person: str, account: Account, now: datetime, reason: MatchReason | None = None) -> None:
        """Store the person's request, in place of any open proposal or question about the same link."""
        self._db.execute(link_requests.delete().where(*_between(person, account), _IS_OPEN))
        self._add(person, account, now, shown_as="", reason=reason)

    def propose(self, proposal: Proposal, now: datetime) -> bool:
        """Store a proposal, or return False if that link was ever asked for or proposed before.

        A question that the person has not answered becomes a proposal as well, so that their lead can answer it.
        """
        same = _between(proposal.person, proposal.account)
        if not self._where(*same):
            self._add(proposal.person, proposal.account, now, shown_as=proposal.shown_as, reason=proposal.reason)
            return True
        unanswered = link_requests.update().where(*same, _IS_A_QUESTION, link_requests.c.reason.is_(None))
        return bool(self._db.execute(unanswered.values(reason=proposal.reason)).rowcount)

    def was_put_to(self, person: str, account: Account) -> bool:
        """Return whether the person was asked about the account, or it was decided or disputed for them."""
        found = self._where(*_between(person, account))
        return any(each.example or each.approved is not None or each.reason is MatchReason.DISPUTED for each in found)

    def put_to(self, person: str, account: Account, shown_as: str, example: ExampleCommit, now: datetime) -> None:
        """Store a question to the person. A request or a proposal that waits for their lead becomes that question."""
        question = {"shown_as": shown_as, "example": to_json(example)}
        waiting = link_requests.update().where(*_between(person, account), _IS_OPEN)
        if not self._db.execute(waiting.values(**question)).rowcount:
            self._add(person, account, now, **question)

    def undecided(self) -> list[LinkRequest]:
        """Return all that waits for a lead or an admin: requests, proposals and the claims of disputes."""
        found = self._where(_IS_OPEN, link_requests.c.reason.is_not(None) | ~_IS_A_QUESTION)
        return sorted(found, key=lambda each: (each.person, each.account))

    def open_proposals(self) -> list[LinkRequest]:
        """Return the requests and proposals that a yes or a no decides, which a dispute is not."""
        return [each for each in self.undecided() if each.reason is not MatchReason.DISPUTED]

    def open_about(self, account: Account) -> list[LinkRequest]:
        return self._where(link_requests.c.service == account.service, link_requests.c.name == account.name, _IS_OPEN)

    def of(self, person: str) -> list[LinkRequest]:
        return self._where(link_requests.c.person == person)

    def get(self, request_id: str) -> LinkRequest | None:
        return next(iter(self._where(link_requests.c.id == request_id)), None)

    def waiting(self, person: str) -> list[LinkRequest]:
        return self._where(link_requests.c.person == person, _IS_OPEN)

    def decide(self, request_id: str, approved: bool, by: str, now: datetime) -> bool:
        """Record a decision, or return False if someone else decided first."""
        outcome = {"approved": approved, "decided_by": by, "decided_at": now, "example": None}
        undecided = link_requests.update().where(link_requests.c.id == request_id, _IS_OPEN)
        return bool(self._db.execute(undecided.values(**outcome)).rowcount)

    def disown(self, person: str, account: Account) -> None:
        """Record that an account which was linked to the person is not theirs after all."""
        decided = link_requests.update().where(*_between(person, account), ~_IS_OPEN)
        self._db.execute(decided.values(approved=False))

    def issue_code(self, person: str, code: str, expires_at: datetime) -> None:
        upsert(self._db, link_codes, person=person, digest=hash_secret(code), expires_at=expires_at)

    def redeem_code(self, code: str, now: datetime) -> str | None:
        """Use up a valid code and return its person's id, or return None."""
        valid = link_codes.delete().where(link_codes.c.digest == hash_secret(code), link_codes.c.expires_at > now)
        person: str | None = self._db.scalar(valid.returning(link_codes.c.person))
        return person

    def _add(self, person: str, account: Account, now: datetime, **more: object) -> None:
        self._db.execute(
            link_requests.insert().values(id=new_id(), person=person, asked_at=now, **key_of(account), **more)
        )

    def _where(self, *conditions: sa.ColumnElement[bool]) -> list[LinkRequest]:
        rows = self._db.execute(link_requests.select().where(*conditions).order_by(link_requests.c.asked_at))
        return [
            from_row(
                LinkRequest,
                row,
                account=from_row(Account, row),
                reason=row.reason and MatchReason(row.reason),
                example=row.example and from_json(ExampleCommit, row.example),
            )
            for row in rows
        ]


def _between(person: str, account: Account) -> list[sa.ColumnElement[bool]]:
    columns = link_requests.c
    return [columns.person == person, columns.service == account.service, columns.name == account.name]
