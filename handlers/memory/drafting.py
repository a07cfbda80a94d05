"""Where memory meets a draft and the model."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from handlers.workspace import Workspace
from pipeline.compose import History, compose
from pipeline.evidence import Snapshot
from pipeline.memory.recall import remembered
from pipeline.people import Person
from pipeline.report import Report
from storage.db import Store
from storage.jobs import Job


def compose_remembering(
    workspace: Workspace, store: Store, report: Report, person: Person, snapshots: Sequence[Snapshot], history: History
) -> Report:
    def draft(base: Report, told: History) -> Report:
        return compose(base, person, snapshots, workspace.org.rules_of(person.id), told)

    return remembered(report, history, store.memories.of(person.id), draft)


def with_terms(workspace: Workspace, store: Store, person: str) -> Workspace:
    """With the person's terms in the glossary. Their lines have the new name already, so it is listed too."""
    terms = store.memories.of(person).terms if workspace.model else {}
    if not terms:
        return workspace
    glossary = {**workspace.org.glossary, **{name: name for name in terms.values()}, **terms}
    return replace(workspace, org=replace(workspace.org, glossary=glossary))


def in_the_authors_terms(run: Callable[[Workspace, Job], None]) -> Callable[[Workspace, Job], None]:
    """For a job that hands a report to the model."""

    def job_in_their_terms(workspace: Workspace, job: Job) -> None:
        with workspace.db.read() as store:
            report = store.reports.get(job.subject)
            theirs = with_terms(workspace, store, report.person) if report else workspace
        run(theirs, job)

    return job_in_their_terms
