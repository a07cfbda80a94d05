"""The embeddings of reports' lines. Each number is kept in one byte, which is exact enough for ranking."""

from array import array
from base64 import b64decode, b64encode
from collections.abc import Collection, Mapping, Sequence

import sqlalchemy as sa

from pipeline.dates.ranges import Weeks
from storage.engines import Repository, upsert
from storage.tables import reports, vectors

_LARGEST = 127


class Vectors(Repository):
    def newest(self, authors: Collection[str], weeks: Weeks | None, most: int) -> dict[str, int]:
        """Return the shared revision of each of these authors' newest reports, by id."""
        query = sa.select(reports.c.id, reports.c.shared).where(
            reports.c.person.in_(sorted(authors)), reports.c.shared > 0
        )
        query = query.where(reports.c.period.between(weeks.first.id, weeks.last.id)) if weeks else query
        return dict(self._db.execute(query.order_by(reports.c.period.desc(), reports.c.id).limit(most)).all())

    def of(self, report_ids: Collection[str], model: str) -> dict[str, dict[str, Sequence[int]]]:
        """Return the vectors that this model has made, by report and line. They have any length."""
        rows = self._db.execute(vectors.select().where(vectors.c.report.in_(report_ids), vectors.c.model == model))
        return {row.report: {key: array("b", b64decode(each)) for key, each in row.numbers.items()} for row in rows}

    def keep(self, report_id: str, model: str, by_line: Mapping[str, Sequence[float]]) -> None:
        upsert(self._db, vectors, report=report_id, model=model, numbers={k: _packed(v) for k, v in by_line.items()})


def _packed(vector: Sequence[float]) -> str:
    largest = max(map(abs, vector), default=0) or 1
    return b64encode(array("b", (round(_LARGEST * each / largest) for each in vector))).decode()
