"""Reports, their frozen revisions, their history and what they claim."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from pipeline.domain.item import Claim, Stage
from pipeline.domain.period import Period, Span
from pipeline.domain.report import Comment, Report, State
from pipeline.domain.team_week import team_as_author
from storage.engines import Repository, insert, insert_new
from storage.stored_values import from_json, to_json
from storage.tables import awaited, claims, reports, revisions, transitions

# The queries that every draft runs are built once, since building a statement costs more than running it.
_THEIRS = reports.c.person == sa.bindparam("person")
_SINCE = reports.c.period >= sa.bindparam("since")
_BY_ID = sa.select(reports.c.body).where(reports.c.id == sa.bindparam("id"))
_BY_WEEK = sa.select(reports.c.body).where(_THEIRS, reports.c.period == sa.bindparam("period"))
_LOCKING = {query: query.with_for_update() for query in (_BY_ID, _BY_WEEK)}
_NEWEST_FIRST = sa.select(reports.c.body).where(_THEIRS, _SINCE).order_by(reports.c.period.desc())
_BETWEEN = _NEWEST_FIRST.where(reports.c.period < sa.bindparam("before"))
_UNSENT = _BY_WEEK.where(reports.c.state == State.DRAFT, reports.c.shared == 0)
_SHARED = sa.select(reports.c.id).where(_THEIRS, _SINCE, reports.c.shared > 0)
_REVISION = revisions.select().where(
    revisions.c.report == sa.bindparam("report"), revisions.c.number == sa.bindparam("number")
)
_DRAFTS = _NEWEST_FIRST.where(reports.c.state == State.DRAFT)
_OUTCOMES = sa.select(*(each for each in reports.c if each is not reports.c.body), revisions.c.submitted_at).outerjoin(
    revisions, sa.and_(revisions.c.report == reports.c.id, revisions.c.number == 1)
)
_THEIR_OUTCOMES = _OUTCOMES.where(_THEIRS, _SINCE)
_LAST_SHARED, _LAST_FINAL = (
    sa.select(revisions.c.body)
    .join(reports, sa.and_(revisions.c.report == reports.c.id, revisions.c.number == number))
    .where(_THEIRS, reports.c.period < sa.bindparam("before"))
    .order_by(reports.c.period.desc())
    .limit(1)
    for number in (reports.c.shared, reports.c.approved)
)
_CLAIMED_ELSEWHERE = (
    sa.select(claims.c.evidence, claims.c.stage)
    .join(reports, reports.c.id == claims.c.report)
    .where(_THEIRS, _SINCE, reports.c.period != sa.bindparam("period"))
)
_RECORD = transitions.insert().inline()
_SAVE = reports.update().where(reports.c.id == sa.bindparam("report"), reports.c.version == sa.bindparam("loaded"))


class Conflict(Exception):
    """The report was written by someone else after it was loaded."""


@dataclass(frozen=True)
class Transition:
    """One change of a report's state, as its history records it."""

    old_state: State | None
    new_state: State
    actor: str | None
    """A person's id; None for the bot."""
    at: datetime
    reason: str


@dataclass(frozen=True)
class Outcome:
    """How a week went for someone, without their report's words."""

    report: str
    state: State
    submitted_at: datetime | None
    """When it was first submitted. None until then, and once it is withdrawn."""
    offered_at: datetime | None
    read_at: datetime | None
    carried: Span | None
    shared: int = 0
    """The revision that others read."""


@dataclass(frozen=True)
class CommentsAndHint:
    """A report's comments and hint. Parsing only these from its JSON costs a fraction of the whole."""

    period: Period
    comments: tuple[Comment, ...] = ()
    hint: str | None = None


class Reports(Repository):
    """The stored reports. With `lock`, loading one by id or week locks it until the transaction ends."""

    def __init__(self, connection: sa.Connection, *, lock: bool) -> None:
        super().__init__(connection)
        self._lock = lock

    def get(self, report_id: str) -> Report | None:
        return self._one(_BY_ID, id=report_id)

    def find(self, person: str, period: Period) -> Report | None:
        return self._one(_BY_WEEK, person=person, period=period.id)

    def unsent(self, person: str, period: Period) -> Report | None:
        """Return the week's report, if it is a draft that nobody else can read."""
        return self._one(_UNSENT, person=person, period=period.id)

    def comments_and_hints(self, person: str, since: Period, before: Period) -> list[CommentsAndHint]:
        """Return the comments and hints of the person's reports in these weeks, newest first."""
        bodies = self._db.scalars(_BETWEEN, {"person": person, "since": since.id, "before": before.id})
        return [from_json(CommentsAndHint, body) for body in bodies]

    def shared(self, person: str, since: Period) -> list[str]:
        """Return the ids of the person's reports that others may read."""
        return list(self._db.scalars(_SHARED, {"person": person, "since": since.id}))

    def outcomes(self, person: str, since: Period) -> dict[str, Outcome]:
        """Return the person's outcomes from that week on, by period id."""
        rows = self._db.execute(_THEIR_OUTCOMES, {"person": person, "since": since.id})
        return {row.period: _outcome(row) for row in rows}

    def outcomes_in(self, period_id: str, people: Collection[str]) -> dict[str, Outcome]:
        """Return these people's outcomes in one week, by person."""
        rows = self._db.execute(_OUTCOMES.where(reports.c.period == period_id, reports.c.person.in_(people)))
        return {row.person: _outcome(row) for row in rows}

    def last_shared(self, person: str, before: Period, *, final: bool = False) -> Report | None:
        """Return the shared revision, or the final one, of the person's latest earlier report that has one."""
        return self._one(_LAST_FINAL if final else _LAST_SHARED, person=person, before=before.id)

    def latest_shared(self, people: Collection[str], since: str) -> set[str]:
        """Return the id of each one's latest shared report, if it is of the week `since` or later."""
        theirs = reports.c.person.in_(sorted(people)), reports.c.shared > 0
        last = sa.select(reports.c.person, sa.func.max(reports.c.period).label("period")).where(*theirs)
        last = last.where(reports.c.period >= since).group_by(reports.c.person)
        found = last.subquery()
        same = sa.and_(reports.c.person == found.c.person, reports.c.period == found.c.period)
        return set(self._db.scalars(sa.select(reports.c.id).join(found, same)))

    def drafts(self, person: str, since: Period) -> list[Report]:
        """Return the person's drafts from that week on, newest first."""
        return [from_json(Report, body) for body in self._db.scalars(_DRAFTS, {"person": person, "since": since.id})]

    def awaiting(self, reviewer: str) -> list[str]:
        """Return the ids of the reports that wait for the reviewer, the oldest week first."""
        query = sa.select(reports.c.id).join(awaited).where(awaited.c.reviewer == reviewer)
        return list(self._db.scalars(query.order_by(reports.c.period, reports.c.person)))

    def in_review(self, people: Collection[str]) -> list[str]:
        query = sa.select(reports.c.id).join(awaited).where(reports.c.person.in_(people)).distinct()
        return list(self._db.scalars(query))

    def reached_lead(self, lead: str, period: Period) -> int:
        """Return how many of the week's reports have come to this lead."""
        theirs = reports.c.lead == lead, reports.c.period == period.id
        query = sa.select(sa.func.count()).where(*theirs, reports.c.state.in_([State.TL_APPROVAL, State.FINAL]))
        return self._db.scalar(query) or 0

    def of_same_weeks(self, person: str, other: str) -> list[str]:
        """Return the ids of the person's reports for weeks in which the other has one too."""
        weeks = sa.select(reports.c.period).where(reports.c.person == other)
        query = sa.select(reports.c.id).where(reports.c.person == person, reports.c.period.in_(weeks))
        return list(self._db.scalars(query))

    def rewrite_team_reports(self, person: str, change: Callable[[Report], Report]) -> list[Report]:
        """Apply `change` to each team's report and revision that names the person. Return the reports that it changed.

        This is the one exception to a revision never changing.
        """
        changed: dict[str, None] = {}
        of_teams = sa.select(reports.c.id).where(reports.c.person.startswith(team_as_author("")))
        for key in (reports.c.id, revisions.c.report):
            table = key.table
            named = table.c.body.contains(json.dumps(person, ensure_ascii=False), autoescape=True)
            for row in self._db.execute(table.select().where(key.in_(of_teams), named).with_for_update()).all():
                before = from_json(Report, row.body)
                if (after := change(before)) != before:
                    same_row = (each == getattr(row, each.name) for each in table.primary_key)
                    self._db.execute(table.update().where(*same_row).values(body=to_json(after)))
                    changed[before.id] = None
        return [report for each in changed if (report := self.get(each))]

    def delete(self, report_id: str) -> None:
        self._db.execute(reports.delete().where(reports.c.id == report_id))

    def add(self, report: Report) -> bool:
        """Store a new report, or return False if the person has one for that period already."""
        identity = {"id": report.id, "person": report.person, "period": report.period.id}
        return insert_new(self._db, reports, **identity, **_columns(report))

    def save(self, report: Report) -> Report:
        """Store the report and return it with its next version. Raise Conflict if it changed since it was loaded."""
        saved = replace(report, version=report.version + 1)
        if not self._db.execute(_SAVE, {"report": report.id, "loaded": report.version, **_columns(saved)}).rowcount:
            raise Conflict(report.id)
        if report.revision:
            self._db.execute(awaited.delete().where(awaited.c.report == report.id))
            for reviewer in report.awaited:
                self._db.execute(awaited.insert().values(report=report.id, reviewer=reviewer))
        return saved

    def freeze(self, report: Report, now: datetime) -> None:
        """Keep the submitted revision as it is now."""
        row = {"report": report.id, "number": report.revision, "submitted_at": now, "body": to_json(report)}
        self._db.execute(revisions.insert().values(row))

    def claim(self, report: Report, made: Collection[Claim]) -> None:
        """Mark this evidence as reported, in place of what the report claimed before."""
        self._db.execute(claims.delete().where(claims.c.report == report.id))
        if made:
            rows = [{"person": report.person, "report": report.id, **vars(claim)} for claim in made]
            self._db.execute(insert(self._db.dialect.name, claims).on_conflict_do_nothing(), rows)

    def revision(self, report_id: str, number: int) -> tuple[Report, datetime] | None:
        """Return a frozen revision and the time of its submission, or None."""
        row = self._db.execute(_REVISION, {"report": report_id, "number": number}).first()
        return (from_json(Report, row.body), row.submitted_at) if row else None

    def claimed_elsewhere(self, person: str, period: Period, since: Period) -> frozenset[Claim]:
        """Return the claims of the person's other reports, from the period `since` on."""
        rows = self._db.execute(_CLAIMED_ELSEWHERE, {"person": person, "since": since.id, "period": period.id})
        return frozenset(Claim(row.evidence, Stage(row.stage)) for row in rows)

    def record(self, report: Report, transition: Transition) -> None:
        self._db.execute(_RECORD, {"report": report.id, "revision": report.revision, **vars(transition)})

    def history(self, report_id: str) -> list[Transition]:
        rows = self._db.execute(
            transitions.select().where(transitions.c.report == report_id).order_by(transitions.c.id)
        )
        return [
            Transition(row.old_state and State(row.old_state), State(row.new_state), row.actor, row.at, row.reason)
            for row in rows
        ]

    def _one(self, query: sa.Select[str], **values: str) -> Report | None:
        """Return the query's report, or None. In a write transaction, a report found by id or week is locked."""
        body = self._db.scalar(_LOCKING.get(query, query) if self._lock else query, values)
        return from_json(Report, body) if body else None


def _outcome(row: sa.Row[*tuple[Any, ...]]) -> Outcome:
    submitted_at = row.submitted_at if row.shared else None
    carried = row.carried_from and Span(row.carried_from, row.carried_until)
    return Outcome(row.id, State(row.state), submitted_at, row.offered_at, row.read_at, carried, row.shared)


def _columns(report: Report) -> dict[str, object]:
    copied = ("state", "lead", "shared", "approved", "version", "offered_at", "read_at")
    start, end = (report.carried.start, report.carried.end) if report.carried else (None, None)
    row = {name: getattr(report, name) for name in copied}
    return row | {"carried_from": start, "carried_until": end, "body": to_json(report)}
