"""Composes a draft from its sources and from what is stored about its author, or replays a stored one."""

from collections.abc import Sequence
from dataclasses import replace

from handlers.core.context import Services
from handlers.drafts.earlier_reports import history_of
from pipeline.domain.evidence import Snapshot
from pipeline.domain.matching import with_matched_accounts
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from pipeline.drafting.compose import draft_pieces
from pipeline.drafting.disowning import with_claims_only_in_code
from pipeline.drafting.inputs import History
from pipeline.memory.recall import compose_and_apply_memory
from storage.db import Store


def compose_draft(
    services: Services, store: Store, report: Report, person: Person, snapshots: Sequence[Snapshot], history: History
) -> Report:
    """Return the report drafted from the snapshots, with its author's memory applied."""
    if person.claimed:
        code = {source.name for source in services.org.sources if source.holds_code}
        snapshots = with_claims_only_in_code(person, snapshots, code)
    author = with_matched_accounts(person, services.org.names_of(person.id), snapshots, history.has_owner)

    def draft(base: Report, earlier: History) -> Report:
        return draft_pieces(base, author, snapshots, services.org.rules_of(person.id), earlier)

    return compose_and_apply_memory(report, history, store.memories.of(person.id), draft)


def replay_report(services: Services, store: Store, report: Report, person: Person) -> Report:
    """Return the report drafted again from its stored evidence, with today's rules and without its author's edits.

    No network is used. Claims are ignored: the evidence was unclaimed at the time, whatever has claimed it since.
    """
    kept = {each.id for each in report.evidence}
    snapshots = [
        Snapshot(status, tuple(each for each in report.evidence if each.source == status.name))
        for status in report.sources
    ]
    history = history_of(store, person.id, report.period)
    history = replace(
        history, claims=frozenset(), notes=tuple(note for note in history.notes if note.evidence.id in kept)
    )
    person = replace(person, language=report.language)
    blank = replace(Report.blank(person, report.period, report.template), id=report.id)
    return compose_draft(services, store, blank, person, snapshots, history).with_sentences_of(report)
