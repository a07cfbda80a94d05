"""Who may read each revision, and the indexes by which history and search find a reader's reports."""

from collections.abc import Collection

import sqlalchemy as sa

from pipeline.access.readership import Readership
from pipeline.domain.report import Report
from storage.engines import Repository, upsert
from storage.stored_values import from_json, to_json
from storage.tables import readerships, report_teams, reports, reviewers, revisions

_OF_REVISION = sa.select(readerships.c.body).where(
    readerships.c.report == sa.bindparam("report"), readerships.c.number == sa.bindparam("number")
)
_OF_SHARED = (
    sa.select(readerships.c.report, readerships.c.body)
    .join(reports, sa.and_(readerships.c.report == reports.c.id, readerships.c.number == reports.c.shared))
    .where(reports.c.id.in_(sa.bindparam("reports", expanding=True)))
)
_IS_RECORDED = sa.exists().where(readerships.c.report == revisions.c.report, readerships.c.number == revisions.c.number)


class Readerships(Repository):
    def of(self, report_id: str, number: int) -> Readership:
        """Return who may read a revision. One with no record is open only to its author."""
        body = self._db.scalar(_OF_REVISION, {"report": report_id, "number": number})
        return from_json(Readership, body) if body else Readership()

    def of_shared(self, report_ids: Collection[str]) -> dict[str, Readership]:
        """Return the readership of each report's shared revision, by report id."""
        rows = self._db.execute(_OF_SHARED, {"reports": list(report_ids)})
        return {row.report: from_json(Readership, row.body) for row in rows}

    def keep(self, report_id: str, number: int, readership: Readership) -> None:
        upsert(self._db, readerships, report=report_id, number=number, body=to_json(readership))

    def index(self, report: Report) -> None:
        """Bring the indexes in line with the readership of the report's shared revision."""
        readership, key = self.of(report.id, report.shared), {"report": report.id, "author": report.person}
        for column, values in (
            (report_teams.c.team, {each.id for each in readership.teams}),
            (reviewers.c.reviewer, {each.person for each in readership.reviewers} | {readership.writer} - {None}),
        ):
            self._db.execute(column.table.delete().where(column.table.c.report == report.id))
            if values:
                self._db.execute(column.table.insert(), [{**key, column.name: each} for each in values])

    def unrecorded(self) -> list[tuple[str, int]]:
        """Return the report id and number of each revision that has no record."""
        query = sa.select(revisions.c.report, revisions.c.number).where(~_IS_RECORDED)
        return [(row.report, row.number) for row in self._db.execute(query)]
