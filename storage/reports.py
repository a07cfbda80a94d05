"""Reports, their frozen revisions, their history and what they claim."""

from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from pipeline.item import Claim, Stage
from pipeline.period import Period
from pipeline.report import Report, State
from storage.engines import insert_new
from storage.tables import claims, from_json, reports, revisions, to_json, transitions

_SUBMITTED = [state for state in State if state.submitted]


class Conflict(Exception):
    """The report was written by someone else after it was loaded."""


@dataclass(frozen=True)
class Transition:
    old_state: State | None
    new_state: State
    actor: str | None
    """A person's id; None for the bot."""
    at: datetime
    reason: str


class Reports:
    def __init__(self, connection: sa.Connection, *, lock: bool) -> None:
        self._db = connection
        self._lock = lock

    def get(self, report_id: str) -> Report | None:
        return self._first(reports.c.id == report_id, lock=self._lock)

    def find(self, person: str, period: Period) -> Report | None:
        return self._first(reports.c.person == person, reports.c.first_day == period.first_day, lock=self._lock)

    def last_submitted(self, person: str, before: Period) -> Report | None:
        earlier = reports.c.first_day < before.first_day
        return self._first(reports.c.person == person, earlier, reports.c.state.in_(_SUBMITTED))

    def drafts(self, person: str, since: Period) -> list[Report]:
        """Newest first."""
        recent = reports.c.first_day >= since.first_day
        return self._all(reports.c.person == person, recent, reports.c.state == State.DRAFT)

    def awaiting(self, lead: str) -> list[Report]:
        return self._all(reports.c.lead == lead, reports.c.state == State.TL_APPROVAL)

    def add(self, report: Report) -> bool:
        """False when the person has a report for that period already."""
        identity = {"id": report.id, "person": report.person, "first_day": report.period.first_day}
        return insert_new(self._db, reports, **identity, **_columns(report))

    def save(self, report: Report) -> Report:
        saved = replace(report, version=report.version + 1)
        unchanged = reports.update().where(reports.c.id == report.id, reports.c.version == report.version)
        if not self._db.execute(unchanged.values(_columns(saved))).rowcount:
            raise Conflict(report.id)
        return saved

    def freeze(self, report: Report, now: datetime) -> None:
        """Keep the submitted revision as it is now, and mark its evidence as reported."""
        row = {"report": report.id, "number": report.revision, "submitted_at": now, "body": to_json(report)}
        self._db.execute(revisions.insert().values(row))
        self._db.execute(claims.delete().where(claims.c.report == report.id))
        for claim in report.claims:
            insert_new(
                self._db, claims, person=report.person, evidence=claim.evidence, stage=claim.stage, report=report.id
            )

    def revision(self, report_id: str, number: int) -> tuple[Report, datetime] | None:
        """With the time of its submission."""
        query = revisions.select().where(revisions.c.report == report_id, revisions.c.number == number)
        row = self._db.execute(query).first()
        return (from_json(Report, row.body), row.submitted_at) if row else None

    def claimed_elsewhere(self, person: str, period: Period, since: Period) -> frozenset[Claim]:
        """The claims of the person's other reports, from the period `since` on."""
        day = reports.c.first_day
        query = sa.select(claims.c.evidence, claims.c.stage).join(reports, reports.c.id == claims.c.report)
        rows = self._db.execute(
            query.where(reports.c.person == person, day >= since.first_day, day != period.first_day)
        )
        return frozenset(Claim(row.evidence, Stage(row.stage)) for row in rows)

    def record(self, report: Report, transition: Transition) -> None:
        self._db.execute(transitions.insert().values(report=report.id, revision=report.revision, **vars(transition)))

    def history(self, report_id: str) -> list[Transition]:
        rows = self._db.execute(
            transitions.select().where(transitions.c.report == report_id).order_by(transitions.c.id)
        )
        return [
            Transition(row.old_state and State(row.old_state), State(row.new_state), row.actor, row.at, row.reason)
            for row in rows
        ]

    def _first(self, *conditions: sa.ColumnElement[bool], lock: bool = False) -> Report | None:
        query = _newest_first(*conditions).limit(1)
        body = self._db.scalar(query.with_for_update() if lock else query)
        return from_json(Report, body) if body else None

    def _all(self, *conditions: sa.ColumnElement[bool]) -> list[Report]:
        return [from_json(Report, body) for body in self._db.scalars(_newest_first(*conditions))]


def _newest_first(*conditions: sa.ColumnElement[bool]) -> sa.Select[str]:
    return sa.select(reports.c.body).where(*conditions).order_by(reports.c.first_day.desc(), reports.c.person)


def _columns(report: Report) -> dict[str, object]:
    return {"state": report.state, "lead": report.lead, "version": report.version, "body": to_json(report)}
