"""Has the model write a draft's sentences. The rule-based draft is complete before any of this runs."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from handlers.core import report_writes
from handlers.core.context import Services
from pipeline.domain.report import Body, Report, State
from pipeline.writing.polish import PolishResult, polish
from pipeline.writing.trace import Step
from storage.db import Database, Store
from storage.jobs import Job
from storage.traces import TraceEntry


@dataclass(frozen=True)
class _StoredVerdicts:
    """The cache of one person's sentences. Each access has its own transaction, so none is open during a model call."""

    db: Database
    person: str

    def get(self, fingerprint: str, /) -> str | None:
        with self.db.read() as store:
            return store.verdicts(self.person).get(fingerprint)

    def put(self, fingerprint: str, verdict: str, /) -> None:
        with self.db.write() as store:
            store.verdicts(self.person).put(fingerprint, verdict)


def wants_polish(services: Services, report: Report) -> bool:
    """Return whether the model may reword the report. After its first submission only its author changes its words."""
    return bool(services.writer) and report.state is State.DRAFT and report.body is Body.WRITTEN and not report.revision


def polish_report(services: Services, report: Report) -> PolishResult | None:
    """Call the model and return its sentences, or None if there is no model or the report may not be reworded."""
    if services.writer is None or not wants_polish(services, report):
        return None
    with services.db.read() as store:
        glossary = glossary_for(services, store, report.author)
    return polish(report, services.writer, glossary, _StoredVerdicts(services.db, report.person))


def trace_calls(store: Store, report_id: str, steps: Iterable[Step]) -> None:
    store.traces.add(report_id, *(TraceEntry(datetime.fromisoformat(step.at), call=step) for step in steps))


def polish_draft(services: Services, job: Job) -> None:
    """Reword a draft that its author already has. They may edit it meanwhile, so it is loaded again before saving."""
    with services.db.read() as store:
        report = store.reports.get(job.subject)
    result = polish_report(services, report) if report else None
    if result is None:
        return
    with services.db.write() as store:
        trace_calls(store, job.subject, result.steps)
        current = store.reports.get(job.subject)
        if current and wants_polish(services, current) and (upgraded := result.applied_to(current)) != current:
            report_writes.save(store, upgraded)


def glossary_for(services: Services, store: Store, person: str) -> dict[str, str]:
    """Return the team's glossary with the person's own terms.

    Their lines use the new names, so those are listed too.
    """
    terms = store.memories.of(person).terms
    return {**services.org.glossary_of(person), **{name: name for name in terms.values()}, **terms}
