"""How each report came about, step by step."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from pipeline.domain.evidence import SourceStatus
from pipeline.writing.trace import Step
from storage.engines import Repository
from storage.stored_values import from_json, to_json
from storage.tables import traces

_ADD = traces.insert().inline()


@dataclass(frozen=True)
class DraftTrace:
    """One reading of the sources, and what the rules made of it."""

    read_seconds: float
    sources: tuple[SourceStatus, ...]
    rule_seconds: float
    evidence: int
    lines: int


@dataclass(frozen=True)
class TraceEntry:
    """One step in a report's trace: a drafting or a model call."""

    at: datetime
    drafted: DraftTrace | None = None
    call: Step | None = None


class Traces(Repository):
    def add(self, report_id: str, *steps: TraceEntry) -> None:
        for step in steps:
            self._db.execute(_ADD, {"report": report_id, "at": step.at, "body": to_json(step)})

    def of(self, report_id: str) -> list[TraceEntry]:
        query = sa.select(traces.c.body).where(traces.c.report == report_id).order_by(traces.c.id)
        return [from_json(TraceEntry, body) for body in self._db.scalars(query)]
