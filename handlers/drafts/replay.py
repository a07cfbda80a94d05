"""Builds a report again from the evidence that it keeps, with today's rules and no network."""

from dataclasses import replace

from handlers.core.context import Services
from handlers.drafts.composing import compose_with_memory
from handlers.drafts.earlier_reports import history_of
from handlers.drafts.polishing import apply_cached_rewrites
from pipeline.domain.evidence import Snapshot
from pipeline.domain.matching import with_matched_accounts
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from storage.db import Store


def replay_report(services: Services, store: Store, report: Report, person: Person) -> Report:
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
    person = with_matched_accounts(
        replace(person, language=report.language), services.org.names_of(person.id), snapshots
    )
    blank = replace(Report.blank(person, report.period, report.template), id=report.id)
    composed = compose_with_memory(services, store, blank, person, snapshots, history)
    return apply_cached_rewrites(services, store, composed)
