"""Erasing a person, without leaving a colleague's report waiting for them."""

from handlers.core import outbox, page_updates, readerships, report_writes
from handlers.core.context import Services
from handlers.core.outbox import Topic
from pipeline.teams.compose import without_person


def erase(services: Services, person: str) -> None:
    """Pass the person's pending reviews to others, then delete all that is stored about them."""
    now = services.clock()
    with services.db.write() as store:
        data = store.personal_data(person)
        store.people.deactivate(person, now)
        for report_id in data.under_review():
            report_writes.replace_absent_reviewers(store, services.org, report_id, now)
        for report in store.reports.rewrite_team_reports(person, lambda each: without_person(each, person)):
            data.forget_copies_of(report)
            readerships.index_shared(store, report)
            outbox.mark_changed(store, Topic.REPORT.about(report.id))
    # A second transaction: the first stores its jobs only as it commits, and those that name the person must go too.
    with services.db.write() as store:
        store.personal_data(person).erase()
        page_updates.check_pages(store)
