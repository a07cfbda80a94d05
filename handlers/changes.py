"""Every write to a report passes through here, so that its messages and its history always follow."""

from datetime import datetime

from handlers import outbox
from handlers.outbox import Topic
from pipeline.authoring.review import Move, Part, moved
from pipeline.organisation import Organisation
from pipeline.people import Person
from pipeline.period import Period
from pipeline.report import Report
from storage.db import Store
from storage.reports import Transition


def report_for(
    store: Store, org: Organisation, person: Person, period: Period, now: datetime, actor: str | None
) -> Report:
    """The person's report for the period, begun if there is none. `actor` is None when they did not ask for it."""
    blank = Report.blank(person, period, org.template_of(person.id))
    if store.reports.add(blank):
        store.reports.record(blank, Transition(None, blank.state, actor, now, "asked for" if actor else "offered"))
    report = store.reports.find(person.id, period)
    assert report
    return report


def save(store: Store, report: Report) -> Report:
    saved = store.reports.save(report)
    outbox.changed(store, Topic.REPORT.about(report.id))
    return saved


def move(store: Store, report: Report, how: Move, part: Part, actor: str | None, now: datetime, reason: str) -> Report:
    after = save(store, moved(report, how, part))
    store.reports.record(after, Transition(report.state, after.state, actor, now, reason))
    if how is Move.SUBMIT:
        store.reports.freeze(after, now)
    return after
