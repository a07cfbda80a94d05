"""What the bot remembers of each author, and the submitted reports that it learns and measures from."""

from collections.abc import Collection, Iterator

import sqlalchemy as sa

from pipeline.domain.item import REMOVED
from pipeline.domain.report import Report
from pipeline.memory.corrections import Correction, reason_for
from pipeline.memory.learning import SubmittedReport
from pipeline.memory.preferences import Preference
from pipeline.memory.recall import Memory
from storage.engines import Repository, upsert
from storage.stored_values import from_json, to_json
from storage.tables import corrections, placements, preferences, reports, revisions

_PLACES = sa.select(placements.c.places).where(placements.c.report == sa.bindparam("report"))
_NEWEST_FIRST = sa.union_all(
    *(
        sa.select(sa.literal(table is corrections), table.c.body, table.c.at, table.c.id).where(
            table.c.person == sa.bindparam("person")
        )
        for table in (corrections, preferences)
    )
).order_by(sa.desc("at"), "id")


class Memories(Repository):
    def of(self, person: str) -> Memory:
        rows = self._db.execute(_NEWEST_FIRST, {"person": person}).all()
        return Memory(
            tuple(from_json(Correction, body) for is_correction, body, *_ in rows if is_correction),
            tuple(from_json(Preference, body) for is_correction, body, *_ in rows if not is_correction),
        )

    def keep(self, person: str, entry: Correction | Preference) -> None:
        table = corrections if isinstance(entry, Correction) else preferences
        upsert(self._db, table, id=entry.id, person=person, at=entry.at, body=to_json(entry))

    def drop(self, correction: Correction) -> None:
        self._db.execute(corrections.delete().where(corrections.c.id == correction.id))

    def note_places(self, report: Report) -> None:
        """Record the field in which the bot put each line. One that the author moved or corrected keeps its entry."""
        before = self._places(report.id) if report.version else {}
        places = {
            item.id: before.get(item.id, item.field) if item.held or reason_for(item) else item.field
            for line in report.items
            for item in ([line, *line.pieces] if line.parts else [line])
            if item.field != REMOVED or not item.held or item.id in before
        }
        if places != before:
            upsert(self._db, placements, report=report.id, places=places)

    def submitted_reports(self, people: Collection[str] | None, first: str, last: str) -> Iterator[SubmittedReport]:
        """Yield the shared revisions between two period ids, oldest first. None for `people` means everyone."""
        shared = sa.and_(revisions.c.report == reports.c.id, revisions.c.number == reports.c.shared)
        query = sa.select(reports.c.id, reports.c.shared).join(revisions, shared)
        query = query.where(reports.c.period.between(first, last)).order_by(reports.c.period, reports.c.person)
        for report_id, number in self._db.execute(
            query if people is None else query.where(reports.c.person.in_(people))
        ).all():
            frozen = sa.select(revisions.c.body).where(revisions.c.report == report_id, revisions.c.number == number)
            yield SubmittedReport(from_json(Report, self._db.scalars(frozen).one()), self._places(report_id))

    def _places(self, report_id: str) -> dict[str, str]:
        return self._db.scalar(_PLACES, {"report": report_id}) or {}
