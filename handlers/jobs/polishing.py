"""Work for the model: rewording a draft, and versions for other readers. The rule draft is saved before any of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from handlers import changes, outbox
from handlers.outbox import Topic
from handlers.workspace import Workspace
from pipeline.audiences.version import version
from pipeline.polish.polish import Polished, polish, recall
from pipeline.polish.trace import Step
from pipeline.report import Body, Report, State
from storage.db import Database, Store
from storage.jobs import Job
from storage.traces import Traced


@dataclass(frozen=True)
class _StoredVerdicts:
    """A transaction for each, since the model is called in between."""

    db: Database
    person: str

    def get(self, fingerprint: str, /) -> str | None:
        with self.db.read() as store:
            return store.verdicts(self.person).get(fingerprint)

    def put(self, fingerprint: str, verdict: str, /) -> None:
        with self.db.write() as store:
            store.verdicts(self.person).put(fingerprint, verdict)


def wants_polish(workspace: Workspace, report: Report) -> bool:
    """Once a reviewer has read a report, only its author changes its words."""
    return bool(workspace.model) and report.state is State.DRAFT and report.body is Body.WRITTEN and not report.revision


def polished(workspace: Workspace, report: Report) -> Polished | None:
    if workspace.model is None or not wants_polish(workspace, report):
        return None
    with workspace.db.read() as store:
        glossary = _glossary(workspace, store, report.person)
    return polish(report, workspace.model, glossary, _StoredVerdicts(workspace.db, report.person))


def recalled(workspace: Workspace, store: Store, report: Report) -> Report:
    """With the rewrites that are known already. It calls no model."""
    if workspace.model is None:
        return report
    return recall(report, workspace.model, _glossary(workspace, store, report.person), store.verdicts(report.person))


def trace_calls(store: Store, report_id: str, steps: Iterable[Step]) -> None:
    store.traces.add(report_id, *(Traced(datetime.fromisoformat(step.at), call=step) for step in steps))


def polish_draft(workspace: Workspace, job: Job) -> None:
    """Its author has the draft already, and may be editing it: the result is laid over whatever it is by then."""
    with workspace.db.read() as store:
        report = store.reports.get(job.subject)
    result = polished(workspace, report) if report else None
    if result is None:
        return
    with workspace.db.write() as store:
        trace_calls(store, job.subject, result.steps)
        current = store.reports.get(job.subject)
        if current and wants_polish(workspace, current) and (upgraded := result.applied_to(current)) != current:
            changes.save(store, upgraded)


def make_version(workspace: Workspace, job: Job) -> None:
    """It goes to the author alone, who decides whom to give it to."""
    with workspace.db.read() as store:
        report = store.reports.get(job.subject)
        glossary = _glossary(workspace, store, report.person) if report else {}
    audience = workspace.org.audiences.get(job.detail)
    if report is None or audience is None:
        return
    made = version(report, audience, workspace.model, glossary)
    with workspace.db.write() as store:
        store.versions.keep(report.id, audience.name, made.report)
        trace_calls(store, report.id, made.steps)
        subject = Topic.VERSION.about(report.id, audience.name)
        for post in store.posts.of(subject, report.person):
            outbox.bring_up(store, report.person, subject, post.address)


def _glossary(workspace: Workspace, store: Store, person: str) -> dict[str, str]:
    """With the person's own terms. Their lines have the new name already, so it is listed too."""
    terms = store.memories.of(person).terms
    return {**workspace.org.glossary_of(person), **{name: name for name in terms.values()}, **terms}
