"""Composes a draft from what is stored about its author."""

from collections.abc import Sequence

from handlers.core.context import Services
from pipeline.domain.evidence import Snapshot
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from pipeline.drafting.compose import compose
from pipeline.drafting.inputs import History
from pipeline.memory.recall import compose_and_apply_memory
from storage.db import Store


def compose_with_memory(
    services: Services, store: Store, report: Report, person: Person, snapshots: Sequence[Snapshot], history: History
) -> Report:
    def draft(base: Report, told: History) -> Report:
        return compose(base, person, snapshots, services.org.rules_of(person.id), told)

    return compose_and_apply_memory(report, history, store.memories.of(person.id), draft)
