"""Erasing a person, without leaving a colleague's report waiting for them."""

from handlers import changes
from handlers.workspace import Workspace


def erase(workspace: Workspace, person: str) -> None:
    now = workspace.clock()
    with workspace.db.write() as store:
        data = store.personal_data(person)
        store.people.deactivate(person, now)
        for report_id in data.under_review():
            changes.replace_absent_reviewers(store, workspace.org, report_id, now)
    # Apart, because the jobs that follow from the above are stored only as it commits, and some name the person.
    with workspace.db.write() as store:
        store.personal_data(person).erase()
