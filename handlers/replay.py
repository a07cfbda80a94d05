"""Builds a report again from the evidence that it keeps, with today's rules and no network."""

from dataclasses import replace

from handlers.history import history_of
from handlers.jobs.polishing import recalled
from handlers.memory.drafting import compose_remembering
from handlers.workspace import Workspace
from pipeline.evidence import Snapshot
from pipeline.matching import identified
from pipeline.people import Person
from pipeline.report import Report
from storage.db import Store


def replayed(workspace: Workspace, store: Store, report: Report, person: Person) -> Report:
    """As it would be drafted, before its author's edits. What it keeps was unclaimed, whatever has claimed it since."""
    kept = {each.id for each in report.evidence}
    snapshots = [
        Snapshot(status, tuple(each for each in report.evidence if each.source == status.name))
        for status in report.sources
    ]
    history = history_of(store, person.id, report.period)
    history = replace(
        history, claims=frozenset(), notes=tuple(note for note in history.notes if note.evidence.id in kept)
    )
    person = identified(replace(person, language=report.language), workspace.org.names_of(person.id), snapshots)
    blank = replace(Report.blank(person, report.period, report.template), id=report.id)
    composed = compose_remembering(workspace, store, blank, person, snapshots, history)
    return recalled(workspace, store, composed)
