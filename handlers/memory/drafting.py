"""Where memory meets a draft."""

from collections.abc import Sequence

from handlers.workspace import Workspace
from pipeline.compose import History, compose
from pipeline.evidence import Snapshot
from pipeline.memory.recall import remembered
from pipeline.people import Person
from pipeline.report import Report
from storage.db import Store


def compose_remembering(
    workspace: Workspace, store: Store, report: Report, person: Person, snapshots: Sequence[Snapshot], history: History
) -> Report:
    def draft(base: Report, told: History) -> Report:
        return compose(base, person, snapshots, workspace.org.rules_of(person.id), told)

    return remembered(report, history, store.memories.of(person.id), draft)
