"""Reads a person's sources and writes what they say into the report."""

import logging
from dataclasses import dataclass, replace
from datetime import datetime
from time import monotonic

from handlers import changes, outbox
from handlers.actions import Act
from handlers.history import history_of, unseen_weeks
from handlers.jobs import polishing
from handlers.jobs.profiles import known_address, up_to_date
from handlers.memory.drafting import compose_remembering
from handlers.messages import Message
from handlers.outbox import Topic
from handlers.team.hinting import hint_for
from handlers.views.words import RETRY
from handlers.workspace import Workspace
from pipeline.authoring.refresh import only_refreshed, with_template
from pipeline.authoring.review import Move, Part
from pipeline.evidence import FRESH_FOR, Snapshot, SourceState
from pipeline.matching import identified
from pipeline.people import Person
from pipeline.period import Period
from pipeline.polish.polish import Polished
from pipeline.report import Body, Report, State
from pipeline.template import Template
from pipeline.text import Text
from storage.agenda import Appointment, Errand
from storage.db import Store
from storage.jobs import Job, Task
from storage.tokens import Progress
from storage.traces import Drafted, Traced

log = logging.getLogger(__name__)

_FAILED = Text(
    "I could not draft {week}: something went wrong on my side. What you wrote is safe. "
    "If it happens again, the admin can find the cause in my log.",
    "没能生成{week}的草稿：我这边出错了。你写过的内容都还在。如果再次出现，请管理员查看日志。",
)


@dataclass(frozen=True)
class Material:
    """All that a draft needs from the network."""

    snapshots: list[Snapshot]
    template: Template
    seconds: float
    polished: Polished | None = None


def gather(workspace: Workspace, person: Person, period: Period, fresh_since: datetime) -> Material:
    started = monotonic()
    with workspace.db.read() as store:
        span = period.everywhere(since=next(iter(unseen_weeks(store, person.id, period)), None))
    snapshots = workspace.collector.collect(workspace.org.sources_of(person.id), span, fresh_since)
    template = workspace.report_rules.applied(workspace.org.template_of(person.id))
    return Material(snapshots, template, monotonic() - started)


def gather_polished(workspace: Workspace, person: Person, period: Period, fresh_since: datetime) -> Material:
    """For a draft that nobody is waiting for: the model has its turn before the first message."""
    material = gather(workspace, person, period, fresh_since)
    if workspace.model is None:
        return material
    with workspace.db.read() as store:
        report = store.reports.find(person.id, period) or Report.blank(person, period, material.template)
        trial = _composed(workspace, store, report, person, material)
    return material if trial.quiet else replace(material, polished=polishing.polished(workspace, trial))


def draft(workspace: Workspace, job: Job) -> None:
    """A first draft or a refresh. After a reviewer's request for rework, only of the lines that they marked."""
    with workspace.db.read() as store:
        report = store.reports.get(job.subject)
        person = store.people.get(report.person) if report else None
    if report is None or person is None or report.state.submitted:
        return
    try:
        person = up_to_date(workspace, person)
        # The profile may have brought the person's zone only now.
        period = replace(report.period, zone=person.zone) if report.body is Body.PENDING else report.period
        material = gather(workspace, person, period, datetime.fromisoformat(job.detail))
        with workspace.db.write() as store:
            current = store.reports.get(report.id)
            if current is None or current.state.submitted:
                return
            if job.task is Task.REWORK:
                fresh = _composed(workspace, store, current, person, material)
                changes.save(store, only_refreshed(current, fresh, [each.item for each in current.rework if each.item]))
            else:
                written = _write(workspace, store, replace(current, period=period), person, material)
                if polishing.wants_polish(workspace, written):
                    store.enqueue(Job(Task.POLISH, written.id))
    except Exception:
        log.exception("Drafting report %s failed", report.id)
        retry = Act.REFRESH.button(RETRY, person.language, report.id, primary=True)
        with workspace.db.write() as store:
            apology = Message.saying(_FAILED(person.language, week=report.period.label), retry)
            for post in store.posts.of(Topic.REPORT.about(report.id), person.id):
                outbox.tell(store, person.id, apology, post.address)


def offer(workspace: Workspace, store: Store, person: Person, period: Period, material: Material) -> Report:
    """A draft that its author did not ask for. It is saved, and its message is left to the delivery job."""
    org, now = workspace.org, workspace.clock()
    begun = changes.begin(store, org, person, period, now, actor=None)
    report = begun or store.reports.find(person.id, period)
    assert report
    if report.revision or report.state is State.SKIPPED:
        return report
    unseen = bool(begun) or not (report.version or store.posts.of(Topic.REPORT.about(report.id), person.id))
    report = _write(workspace, store, report, person, material)
    if report.quiet and unseen:
        report = changes.move(store, org, report, Move.ARCHIVE, Part.BOT, None, now, "nothing rose above routine")
    if unseen:
        # Addressing it now saves its delivery a transaction.
        store.posts.open(person.id, Topic.REPORT.about(report.id), known_address(workspace, person))
        outbox.wake(store, [person.id])
    else:
        outbox.show(store, person.id, Topic.REPORT.about(report.id), now=now)
    return report


def offer_draft(workspace: Workspace, person: Person, period: Period, fresh_since: datetime) -> Report:
    material = gather_polished(workspace, person, period, fresh_since)
    with workspace.db.write() as store:
        return offer(workspace, store, person, period, material)


def generate(workspace: Workspace, job: Job) -> None:
    """A draft asked for over the API. It is made as a scheduled one is, and its run records the outcome."""
    with workspace.db.read() as store:
        run = store.runs.get(job.subject)
        person = store.people.get(run.person) if run else None
    if run is None or run.progress is not Progress.RUNNING:
        return
    progress = Progress.FAILED
    try:
        if person:
            person = up_to_date(workspace, person)
            period = workspace.org.week_named(person, run.period)
            offer_draft(workspace, person, period, datetime.fromisoformat(job.detail))
            progress = Progress.DONE
    except Exception:
        log.exception("Run %s failed", run.id)
    with workspace.db.write() as store:
        store.runs.mark(run.id, progress)


def preview(workspace: Workspace, person: Person, period: Period, fresh_since: datetime) -> Report:
    """What the sources and the person's notes give today. Their report for the period is neither loaded nor saved."""
    material = gather(workspace, person, period, fresh_since)
    with workspace.db.read() as store:
        report = _composed(workspace, store, Report.blank(person, period, material.template), person, material)
    polished = polishing.polished(workspace, report)
    return polished.applied_to(report) if polished else report


def mark_old(workspace: Workspace, appointment: Appointment) -> None:
    """A message cannot tell the time, so it is drawn again when its data has aged."""
    with workspace.db.write() as store:
        outcome = store.reports.outcomes_in(appointment.occasion, [appointment.subject]).get(appointment.subject)
        if store.agenda.finish(appointment) and outcome and outcome.state is State.DRAFT:
            outbox.changed(store, Topic.REPORT.about(outcome.report))


def _composed(workspace: Workspace, store: Store, report: Report, person: Person, material: Material) -> Report:
    history = history_of(store, person.id, report.period)
    person = identified(person, workspace.org.names_of(person.id), material.snapshots)
    report = with_template(report, material.template)
    composed = compose_remembering(workspace, store, report, person, material.snapshots, history)
    return polishing.recalled(workspace, store, composed)


def _write(workspace: Workspace, store: Store, report: Report, person: Person, material: Material) -> Report:
    """Composed inside the transaction, so that an edit made while the sources were read is kept."""
    org, now, started = workspace.org, workspace.clock(), monotonic()
    had_a_body = report.body is Body.WRITTEN
    report = _composed(workspace, store, report, person, material)
    store.memories.note_places(report)
    drafted = Drafted(material.seconds, report.sources, monotonic() - started, len(report.evidence), len(report.lines))
    store.traces.add(report.id, Traced(now, drafted))
    if material.polished:
        polishing.trace_calls(store, report.id, material.polished.steps)
        # Only the trial knows why a line was not reworded.
        report = replace(report, mode=replace(report.mode, reason=material.polished.mode.reason))
    if report.body is Body.WRITTEN and report.state is State.DRAFT and not had_a_body:
        report = replace(report, offered_at=now)
    report = replace(report, hint=report.hint or hint_for(store, org, report))
    if report.state is State.ARCHIVED and not report.quiet:
        reason = "the week is no longer known to be quiet"
        report = changes.move(store, org, report, Move.REOPEN, Part.BOT, None, now, reason)
        outbox.show(store, person.id, Topic.REPORT.about(report.id), now=now)
    else:
        report = changes.save(store, report)
    if org.admins and any(status.state is SourceState.UNLINKED for status in report.sources):
        store.agenda.book(Appointment(Errand.MATCH, "accounts", org.schedule.week_of(now).id), now)
    if read := [status.fetched_at for status in report.sources if status.fetched_at and not status.is_old(now)]:
        store.agenda.book(Appointment(Errand.MARK_OLD, person.id, report.period.id), min(read) + FRESH_FOR, again=True)
    return report
