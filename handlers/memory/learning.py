"""What a submission teaches. The question comes after it, when the author's work on the report is over."""

from datetime import datetime

from handlers.core import outbox
from handlers.core.outbox import Topic
from pipeline.domain.report import Report
from pipeline.memory.corrections import reason_for
from pipeline.memory.learning import WINDOW, propose_preference
from storage.db import Store


def learn_from(store: Store, report: Report, now: datetime) -> None:
    if not any(item.rule_text and (item.held or reason_for(item)) for item in report.items):
        return
    memory, week = store.memories.of(report.person), report.period
    # Submitting a line that they had brought back is the author's last word on it.
    for correction in (each for each in memory.corrections if each.takes_out_of(week.id)):
        if correction.period <= week.id and any(i.held and correction.covers(i, report) for i in report.lines):
            store.memories.drop(correction)
    submitted = list(store.memories.submitted([report.person], week.shifted(1 - WINDOW).id, week.id))
    if found := propose_preference(submitted, memory, now):
        store.memories.keep(report.person, found)
        for post in store.posts.of(Topic.REPORT.about(report.id), report.person):
            outbox.show(store, report.person, Topic.PROPOSAL.about(found.id), post.address)
