"""Erasing a person, without leaving a colleague's report waiting for them."""

from handlers.core import report_writes
from handlers.core.context import Services


def erase(services: Services, person: str) -> None:
    now = services.clock()
    with services.db.write() as store:
        data = store.personal_data(person)
        store.people.deactivate(person, now)
        for report_id in data.under_review():
            report_writes.replace_absent_reviewers(store, services.org, report_id, now)
    # Apart, because the jobs that follow from the above are stored only as it commits, and some name the person.
    with services.db.write() as store:
        store.personal_data(person).erase()
