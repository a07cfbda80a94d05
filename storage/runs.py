"""The drafts that were asked for over the API, and how far each has come."""

from dataclasses import dataclass
from enum import StrEnum

from pipeline.domain.item import new_id
from storage.engines import Repository, insert_new
from storage.tables import runs


class RunProgress(StrEnum):
    """The state of a run's job. The values are stored."""

    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True)
class Run:
    """A request over the API for one person's draft of one week."""

    id: str
    person: str
    period: str
    progress: RunProgress


class Runs(Repository):
    def open(self, person: str, period_id: str) -> Run:
        """Return the one run of a person's week, locked. If there is none, create one with nothing under way."""
        insert_new(self._db, runs, id=new_id(), person=person, period=period_id, progress=RunProgress.DONE)
        theirs = runs.select().where(runs.c.person == person, runs.c.period == period_id)
        row = self._db.execute(theirs.with_for_update()).one()
        return Run(row.id, row.person, row.period, RunProgress(row.progress))

    def get(self, run_id: str) -> Run | None:
        row = self._db.execute(runs.select().where(runs.c.id == run_id)).first()
        return Run(row.id, row.person, row.period, RunProgress(row.progress)) if row else None

    def mark(self, run_id: str, progress: RunProgress) -> None:
        self._db.execute(runs.update().where(runs.c.id == run_id).values(progress=progress))
