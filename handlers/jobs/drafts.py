"""Reads a person's sources and writes what they say into the report."""

import logging
from dataclasses import replace
from datetime import datetime

from handlers import changes, outbox
from handlers.actions import Act
from handlers.history import carried_period, history_of
from handlers.jobs.profiles import up_to_date
from handlers.messages import Message
from handlers.outbox import Topic
from handlers.views.words import RETRY
from handlers.workspace import Workspace
from pipeline.authoring.review import Move, Part
from pipeline.compose import compose
from pipeline.evidence import FRESH_FOR, Snapshot
from pipeline.people import Person
from pipeline.period import Period
from pipeline.report import Body, Report, State
from pipeline.text import Text
from storage.db import Store
from storage.jobs import Job, Task

log = logging.getLogger(__name__)

_FAILED = Text(
    "I could not draft {week}: something went wrong on my side. What you wrote is safe. "
    "If it happens again, the admin can find the cause in my log.",
    "没能生成{week}的草稿：我这边出错了。你写过的内容都还在。如果再次出现，请管理员查看日志。",
)


def draft(workspace: Workspace, job: Job) -> None:
    with workspace.db.read() as store:
        report = store.reports.get(job.subject)
        person = store.people.get(report.person) if report else None
    if report is None or person is None or report.state.submitted:
        return
    try:
        person = up_to_date(workspace, person)
        # The profile may have brought the person's zone only now.
        period = replace(report.period, zone=person.zone) if report.body is Body.PENDING else report.period
        snapshots = _read(workspace, person, period, datetime.fromisoformat(job.detail))
        with workspace.db.write() as store:
            current = store.reports.get(report.id)
            if current and not current.state.submitted:
                _write(workspace, store, replace(current, period=period), person, snapshots)
    except Exception:
        log.exception("Drafting report %s failed", report.id)
        retry = Act.REFRESH.button(RETRY, person.language, report.id, primary=True)
        with workspace.db.write() as store:
            apology = Message.saying(_FAILED(person.language, week=report.period.label), retry)
            for post in store.posts.of(Topic.REPORT.about(report.id), person.id):
                outbox.tell(store, person.id, apology, post.address)


def offer_draft(workspace: Workspace, person: Person, period: Period, fresh_since: datetime) -> Report:
    """A draft that its author did not ask for. It is saved, and its message is left to the delivery job."""
    snapshots = _read(workspace, person, period, fresh_since)
    with workspace.db.write() as store:
        now = workspace.clock()
        report = changes.report_for(store, workspace.org, person, period, now, actor=None)
        if report.state.submitted:
            return report
        unseen = report.version == 0 and not store.posts.of(Topic.REPORT.about(report.id), person.id)
        report = _write(workspace, store, report, person, snapshots)
        if report.quiet and unseen:
            report = changes.move(store, report, Move.ARCHIVE, Part.BOT, None, now, "nothing rose above routine")
        outbox.show(store, person.id, Topic.REPORT.about(report.id))
        return report


def preview(workspace: Workspace, person: Person, period: Period, fresh_since: datetime) -> Report:
    """What the sources and the person's notes give today. No report is loaded or saved."""
    snapshots = _read(workspace, person, period, fresh_since)
    with workspace.db.read() as store:
        history = history_of(store, person.id, period)
    blank = Report.blank(person, period, workspace.org.template_of(person.id))
    return compose(blank, person, snapshots, workspace.org.rules, history)


def mark_old(workspace: Workspace, job: Job) -> None:
    """A message cannot tell the time, so it is drawn again when its data has aged."""
    with workspace.db.write() as store:
        report = store.reports.get(job.subject)
        if report and report.state is State.DRAFT:
            outbox.changed(store, Topic.REPORT.about(report.id))


def _read(workspace: Workspace, person: Person, period: Period, fresh_since: datetime) -> list[Snapshot]:
    with workspace.db.read() as store:
        span = period.everywhere(since=carried_period(store, person.id, period))
    return workspace.collector.collect(workspace.org.sources_of(person.id), span, fresh_since)


def _write(workspace: Workspace, store: Store, report: Report, person: Person, snapshots: list[Snapshot]) -> Report:
    """Composed inside the transaction, so that an edit made while the sources were read is kept."""
    now = workspace.clock()
    report = compose(report, person, snapshots, workspace.org.rules, history_of(store, person.id, report.period))
    if report.state is State.ARCHIVED and not report.quiet:
        report = changes.move(
            store, report, Move.REOPEN, Part.BOT, None, now, "the week is no longer known to be quiet"
        )
        outbox.show(store, person.id, Topic.REPORT.about(report.id), now=now)
    else:
        report = changes.save(store, report)
    if read := [status.fetched_at for status in report.sources if status.fetched_at and not status.is_old(now)]:
        store.enqueue(Job(Task.MARK_OLD, report.id, delay=(min(read) + FRESH_FOR - now).total_seconds() + 1))
    return report
