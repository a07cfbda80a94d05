"""Reads a person's sources and writes what they say into the report."""

import logging
from dataclasses import dataclass, replace
from datetime import datetime
from time import monotonic

from handlers.core import outbox, report_writes
from handlers.core.context import Services
from handlers.core.labels import RETRY
from handlers.core.messages import Message
from handlers.core.outbox import Topic
from handlers.drafts import polishing
from handlers.drafts.actions import DraftAction
from handlers.drafts.composing import compose_draft
from handlers.drafts.earlier_reports import hint_for, history_of, unseen_weeks
from handlers.drafts.requests import RENUMBER
from handlers.drafts.team_drafts import drafted_again
from handlers.people import claiming
from handlers.people.profiles import known_address, refresh_profile
from pipeline.domain.evidence import FRESH_FOR, Snapshot, SourceState
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report, State
from pipeline.domain.review import Move, ReviewRole
from pipeline.domain.template import Template
from pipeline.drafting.refresh import with_template
from pipeline.drafting.rework import refresh_only
from pipeline.language.text import Text
from pipeline.writing.polish import PolishResult
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.runs import RunProgress
from storage.scheduled_tasks import ScheduledKind, ScheduledTask
from storage.traces import DraftTrace, TraceEntry

log = logging.getLogger(__name__)

_FAILED = Text(
    "I could not draft {week}: something went wrong on my side. What you wrote is safe. "
    "If it happens again, the admin can find the cause in my log.",
    "没能生成{week}的草稿：我这边出错了。你写过的内容都还在。如果再次出现，请管理员查看日志。",
)


@dataclass(frozen=True)
class DraftInputs:
    """All that a draft needs from the network."""

    snapshots: list[Snapshot]
    template: Template
    seconds: float
    polished: PolishResult | None = None


def gather_inputs(services: Services, person: Person, period: Period, fresh_since: datetime) -> DraftInputs:
    """Read the person's sources and template. Snapshots newer than `fresh_since` are reused."""
    started = monotonic()
    with services.db.read() as store:
        span = period.everywhere(since=next(iter(unseen_weeks(store, person.id, period)), None))
    snapshots = services.collector.collect(services.org.sources_of(person.id), span, fresh_since)
    template = services.report_rules.apply(services.org.template_of(person.id))
    return DraftInputs(snapshots, template, monotonic() - started)


def gather_polished(services: Services, person: Person, period: Period, fresh_since: datetime) -> DraftInputs:
    """Gather the inputs and have the model reword them at once, for a draft that nobody is waiting for."""
    inputs = gather_inputs(services, person, period, fresh_since)
    if services.writer is None:
        return inputs
    with services.db.read() as store:
        report = store.reports.find(person.id, period) or Report.blank(person, period, inputs.template)
        trial = _compose(services, store, report, person, inputs)
    return inputs if trial.quiet else replace(inputs, polished=polishing.polish_report(services, trial))


def write_draft(services: Services, job: Job) -> None:
    """Write or refresh a draft. A rework job refreshes only the lines that the reviewer marked."""
    with services.db.read() as store:
        report = store.reports.get(job.subject)
        person = store.people.get(report.author) if report else None
    if report is None or person is None or report.state.submitted:
        return
    if report.team:
        with services.db.write() as store:
            write_team_draft(services, store, report.id, renumber=job.detail.endswith(RENUMBER))
        return
    try:
        person = refresh_profile(services, person)
        # The person's zone may have been unknown until their profile was read just now.
        period = replace(report.period, zone=person.zone) if report.body is Body.PENDING else report.period
        fresh_since = datetime.fromisoformat(job.detail.removesuffix(RENUMBER))
        inputs = gather_inputs(services, person, period, fresh_since)
        with services.db.write() as store:
            current = store.reports.get(report.id)
            if current is None or current.state.submitted:
                return
            if job.task is JobKind.REWORK:
                fresh = _compose(services, store, current, person, inputs)
                marked = [each.item for each in current.rework if each.item]
                report_writes.save(store, refresh_only(current, fresh, marked))
            else:
                current = replace(current, numbers=()) if job.detail.endswith(RENUMBER) else current
                written, has_new_question = _write(services, store, replace(current, period=period), person, inputs)
                claiming.send_questions(store, services.org, written, is_new=has_new_question)
                if polishing.wants_polish(services, written):
                    store.enqueue(Job(JobKind.POLISH, written.id))
    except Exception:
        log.exception("Drafting report %s failed", report.id)
        retry = DraftAction.REFRESH.button(RETRY, person.language, report.id, primary=True)
        with services.db.write() as store:
            apology = Message.saying(_FAILED(person.language, week=report.period.label), retry)
            for post in store.posts.of(Topic.REPORT.about(report.id), person.id):
                outbox.send_notice(store, person.id, apology, post.address)


def write_team_draft(services: Services, store: Store, report_id: str, *, renumber: bool) -> None:
    report, now = store.reports.get(report_id), services.clock()
    if report is None or report.state is not State.DRAFT:
        return
    report = replace(report, numbers=() if renumber else report.numbers, offered_at=report.offered_at or now)
    written = report_writes.save(store, drafted_again(store, services.org, report, now))
    if polishing.wants_polish(services, written):
        store.enqueue(Job(JobKind.POLISH, written.id))


def save_offered_draft(services: Services, store: Store, person: Person, period: Period, inputs: DraftInputs) -> Report:
    """Save a draft that its author did not ask for, and queue its message. A quiet week is archived."""
    org, now = services.org, services.clock()
    begun = report_writes.create(store, org, person, period, now, actor=None)
    report = begun or store.reports.find(person.id, period)
    assert report
    if report.revision or report.state is State.SKIPPED:
        return report
    unseen = bool(begun) or not (report.version or store.posts.of(Topic.REPORT.about(report.id), person.id))
    report, has_new_question = _write(services, store, replace(report, numbers=()), person, inputs)
    if report.quiet and unseen:
        report = report_writes.transition(
            store, org, report, Move.ARCHIVE, ReviewRole.BOT, None, now, "nothing rose above routine"
        )
    if unseen:
        # Addressing it now saves its delivery a transaction.
        store.posts.open(person.id, Topic.REPORT.about(report.id), known_address(services, person))
        outbox.queue_delivery(store, [person.id])
    else:
        outbox.show(store, person.id, Topic.REPORT.about(report.id), now=now)
    claiming.send_questions(store, org, report, is_new=has_new_question)
    return report


def offer_draft(services: Services, person: Person, period: Period, fresh_since: datetime) -> Report:
    """Gather and save a draft that its author did not ask for."""
    inputs = gather_polished(services, person, period, fresh_since)
    with services.db.write() as store:
        return save_offered_draft(services, store, person, period, inputs)


def run_for_api(services: Services, job: Job) -> None:
    """Make a draft that was started over the API, like a scheduled one, and record the outcome in its run."""
    with services.db.read() as store:
        run = store.runs.get(job.subject)
        person = store.people.get(run.person) if run else None
    if run is None or run.progress is not RunProgress.RUNNING:
        return
    progress = RunProgress.FAILED
    try:
        if person:
            person = refresh_profile(services, person)
            period = services.org.week_named(person, run.period)
            offer_draft(services, person, period, datetime.fromisoformat(job.detail))
            progress = RunProgress.DONE
    except Exception:
        log.exception("Run %s failed", run.id)
    with services.db.write() as store:
        store.runs.mark(run.id, progress)


def preview(services: Services, person: Person, period: Period, fresh_since: datetime) -> Report:
    """Return a draft from today's sources and notes. The person's stored report is neither loaded nor changed."""
    inputs = gather_inputs(services, person, period, fresh_since)
    with services.db.read() as store:
        report = _compose(services, store, Report.blank(person, period, inputs.template), person, inputs)
    polished = polishing.polish_report(services, report)
    return polished.applied_to(report) if polished else report


def mark_old(services: Services, task: ScheduledTask) -> None:
    """Render a draft's message again once its data has aged, so that it says so."""
    with services.db.write() as store:
        outcome = store.reports.outcomes_in(task.occasion, [task.subject]).get(task.subject)
        if store.scheduled.finish(task) and outcome and outcome.state is State.DRAFT:
            outbox.mark_changed(store, Topic.REPORT.about(outcome.report))


def _compose(services: Services, store: Store, report: Report, person: Person, inputs: DraftInputs) -> Report:
    history = history_of(store, person.id, report.period)
    return compose_draft(services, store, with_template(report, inputs.template), person, inputs.snapshots, history)


def _write(
    services: Services, store: Store, report: Report, person: Person, inputs: DraftInputs
) -> tuple[Report, bool]:
    """Compose and save the draft. Return it, and whether it met a new address to ask its author about.

    It runs in the write transaction, so an edit or a claim made while sources were read is kept.
    """
    org, now, started = services.org, services.clock(), monotonic()
    had_a_body = report.body is Body.WRITTEN
    if stored := store.people.get(person.id):
        person = replace(person, accounts=stored.accounts, claimed=stored.claimed)
    questions = claiming.find_questions(store, org, person, inputs.snapshots, now)
    report = _compose(services, store, report, person, inputs)
    store.memories.note_places(report)
    drafted = DraftTrace(inputs.seconds, report.sources, monotonic() - started, len(report.evidence), len(report.lines))
    store.traces.add(report.id, TraceEntry(now, drafted))
    if inputs.polished:
        polishing.trace_calls(store, report.id, inputs.polished.steps)
        report = inputs.polished.applied_to(report)
    if report.body is Body.WRITTEN and report.state is State.DRAFT and not had_a_body:
        report = replace(report, offered_at=now)
    report = replace(report, hint=report.hint or hint_for(store, org, report))
    if report.state is State.ARCHIVED and not report.quiet:
        reason = "the week is no longer known to be quiet"
        report = report_writes.transition(store, org, report, Move.REOPEN, ReviewRole.BOT, None, now, reason)
        outbox.show(store, person.id, Topic.REPORT.about(report.id), now=now)
    else:
        report = report_writes.save(store, report)
    if (org.admins or org.approvers_of(person.id)) and any(
        status.state is SourceState.UNLINKED for status in report.sources
    ):
        store.scheduled.book(ScheduledTask(ScheduledKind.MATCH, "accounts", org.schedule.week_of(now).id), now)
    if read := [status.fetched_at for status in report.sources if status.fetched_at and not status.is_old(now)]:
        task = ScheduledTask(ScheduledKind.MARK_OLD, person.id, report.period.id)
        store.scheduled.book(task, min(read) + FRESH_FOR, again=True)
    return report, bool(questions)
