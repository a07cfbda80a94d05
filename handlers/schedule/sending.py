"""Scheduled drafts, reminders and digests. None of them submits or discards anything."""

from datetime import datetime, timedelta

from handlers.admin.alerts import alert
from handlers.core import outbox, report_writes
from handlers.core.context import Services
from handlers.core.labels import DUTIES, OPEN, SKIP
from handlers.core.messages import Message
from handlers.core.outbox import Topic
from handlers.core.planning import LONGEST_CARRY, availability_of, first_lead_at_work, last_call_time
from handlers.drafts import jobs
from handlers.drafts.actions import DraftAction
from handlers.drafts.earlier_reports import last_reflection
from handlers.people.profiles import look_up_profile
from handlers.review import queue
from handlers.schedule.actions import ScheduleAction
from handlers.schedule.leave import read_leave
from handlers.writing.actions import WritingAction
from pipeline.authoring.gate import open_duties
from pipeline.domain.evidence import SourceState, stable_id
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report, State
from pipeline.domain.review import Move, ReviewRole
from pipeline.domain.schedule import ON_TIME, Availability
from pipeline.language.text import Text
from storage.db import Store
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_NUDGE_AFTER = timedelta(hours=2)
_APART = timedelta(hours=1)
"""No reminder comes this close to the draft or to the last call, unless the deadline is as close."""
_STALE = timedelta(hours=4)
"""A reminder that could not be delivered for this long is dropped."""
_SHARED_READ = timedelta(minutes=10)

_WAITS = Text("Your report for {week} is waiting. {next}", "你{week}的周报还没提交。{next}")
_DUE = Text("Your report for {week} is due on {when}. {next}", "你{week}的周报将在 {when} 截止。{next}")
_NEEDS = Text("Still needed: {duties}.", "还差：{duties}。")
_READY = Text("It only needs submitting.", "只差点一下提交了。")
_WITHHELD = Text(
    "A source could not be read: open it to retry, or to write it by hand.",
    "有数据源没能读取，请打开后重试或自己填写。",
)
_SENT_BACK = Text("It was sent back for rework.", "它已被退回，等你修改。")
_SNOOZE = Text("Snooze", "稍后提醒")
_SOURCE_FAILED = Text(
    "Scheduled drafts went out without {name}, which could not be read: {cause}. Authors can refresh once it is fixed.",
    "定时草稿未能读取 {name}：{cause}。修复后，作者可以自行刷新。",
)


def send_draft(services: Services, task: ScheduledTask) -> None:
    """Make and send a person's scheduled draft, and book its reminders."""
    org = services.org
    with services.db.read() as store:
        person = store.people.get(task.subject)
    if person and org.schedule_of(person.id).draft_at:
        person = look_up_profile(services, person)
        read_leave(services, [person])
    with services.db.read() as store:
        availability = availability_of(store, org, person, services.clock()) if person else None
    if person is None or availability is None:
        with services.db.write() as store:
            store.scheduled.finish(task)
        return
    if not _is_draft_due(services, person, availability, task):
        return
    period = org.week_named(person, task.occasion)
    inputs = jobs.gather_polished(services, person, period, services.clock() - _SHARED_READ)
    with services.db.write() as store:
        now = services.clock()
        if store.scheduled.finish(task):
            report = jobs.save_offered_draft(services, store, person, period, inputs)
            _book_reminders(store, availability, report, now)
            for status in report.sources:
                if status.state in (SourceState.UNAVAILABLE, SourceState.NOT_FOUND):
                    alert(store, org, _SOURCE_FAILED.fill(name=status.name, cause=status.cause), period.id)


def remind(services: Services, task: ScheduledTask) -> None:
    """Remind an author of an open draft, or put the reminder off until their working hours."""
    org, now = services.org, services.clock()
    with services.db.write() as store:
        person = store.people.get(task.subject)
        if not store.scheduled.finish(task) or person is None or person.deactivated:
            return
        report = store.reports.find(person.id, org.week_named(person, task.occasion))
        availability = availability_of(store, org, person, now)
        if report is None or report.state is not State.DRAFT:
            return
        # Once it has been submitted, the only reminder is for rework, which books a SNOOZE task.
        if report.shared and not (report.rework and task.kind is ScheduledKind.SNOOZE):
            return
        polite_at = availability.earliest_from(now)
        until = _worth_sending_until(task.kind, availability, report.period)
        if until is None or polite_at >= until:
            return
        if polite_at > now:
            store.scheduled.book(task, polite_at, again=True)
        else:
            reminder = _reminder(store, person, report, until if task.kind is ScheduledKind.LAST_CALL else None)
            once = stable_id(report.id, f"{now:%F %H}")
            outbox.send_notice(store, person.id, reminder, once=once, until=min(until, now + _STALE))


def remind_reviewer(services: Services, task: ScheduledTask) -> None:
    """Remind a reviewer of reports that have waited since before today."""
    org, now = services.org, services.clock()
    with services.db.write() as store:
        person = store.people.get(task.subject)
        if not store.scheduled.finish(task) or person is None or person.deactivated:
            return
        availability, waiting = availability_of(store, org, person, now), queue.waiting_for(store, org, person.id)
        language, today = person.language, availability.today(now)
        if (polite_at := availability.earliest_from(now)) > now:
            store.scheduled.book(task, polite_at, again=True)
        elif any(each.submitted_at and availability.today(each.submitted_at) < today for each in waiting):
            message = Message.saying(queue.count_of(len(waiting), language), queue.button(language, primary=True))
            outbox.send_notice(store, person.id, message, once=stable_id(task.kind, str(today)), until=now + _STALE)


def send_digest(services: Services, task: ScheduledTask) -> None:
    """Send a team's digest to its channel or, if it has none, to the lead or the deputy."""
    org, now = services.org, services.clock()
    with services.db.write() as store:
        team = org.teams.get(task.subject)
        if not store.scheduled.finish(task) or team is None:
            return
        period = Period.named(task.occasion, team.schedule.zone, team.schedule.week_start)
        deadline, following = team.schedule.deadline_of(period), team.schedule.deadline_of(period.shifted(1))
        if deadline is None or (following and deadline < following <= now):
            return
        if team.digest:
            viewer, availability = outbox.channel_viewer(team.id), Availability(team.schedule, team.schedule.zone)
            due_at = deadline if now < deadline + ON_TIME else availability.earliest_from(now)
        else:
            lead, due_at = first_lead_at_work(store, org, team, deadline, now)
            viewer = lead.id if lead else ""
        if due_at > now:
            store.scheduled.book(task, due_at, again=True)
            return
        for topic in (Topic.DIGEST, Topic.DETAILS) if team.members else ():
            if viewer:
                outbox.show(store, viewer, topic.about(team.id, period.id), team.digest)
            for reader in team.readers:
                outbox.show(store, reader, topic.about(team.id, period.id))


def _is_draft_due(services: Services, person: Person, availability: Availability, task: ScheduledTask) -> bool:
    """Return whether to draft now. If not, move or end the task, and record a missed week as skipped."""
    org, now = services.org, services.clock()
    period = org.week_named(person, task.occasion)
    due_at, following = availability.draft_time(period), availability.draft_time(period.shifted(1))
    if due_at is None or following is None or person.deactivated:
        with services.db.write() as store:
            store.scheduled.finish(task)
        return False
    if now >= following or (now >= due_at and not availability.works_in(period)):
        with services.db.write() as store:
            if store.scheduled.finish(task) and store.reports.find(person.id, period) is None:
                reason = "its time passed" if availability.works_in(period) else "no day at work in this week"
                report = report_writes.get_or_create(store, org, person, period, now, actor=None)
                report_writes.transition(store, org, report, Move.SKIP, ReviewRole.BOT, None, now, reason)
        return False
    late = now >= due_at + ON_TIME
    send_at = availability.earliest_from(now) if late else due_at
    if send_at > now:
        with services.db.write() as store:
            if store.scheduled.finish(task):
                store.scheduled.book(task, send_at, again=True)
    return send_at <= now


def _book_reminders(store: Store, availability: Availability, report: Report, now: datetime) -> None:
    last_call = last_call_time(availability, report.period)
    deadline = availability.schedule.deadline_of(report.period)
    apart = min(_APART, (deadline - last_call) / 2) if deadline and last_call else _APART
    for kind, due_at in ((ScheduledKind.NUDGE, now + _NUDGE_AFTER), (ScheduledKind.LAST_CALL, last_call)):
        if due_at and due_at >= now + apart and report.state is State.DRAFT:
            store.scheduled.book(ScheduledTask(kind, report.person, report.period.id), due_at)


def _worth_sending_until(kind: ScheduledKind, availability: Availability, period: Period) -> datetime | None:
    """Return when a reminder becomes pointless, so that downtime is not followed by stale ones."""
    deadline, last_call = availability.schedule.deadline_of(period), last_call_time(availability, period)
    if kind is ScheduledKind.SNOOZE:
        return period.shifted(LONGEST_CARRY).end
    return last_call - _APART if kind is ScheduledKind.NUDGE and last_call else deadline


def _reminder(store: Store, person: Person, report: Report, deadline: datetime | None) -> Message:
    language, duties = person.language, open_duties(report, last_reflection(store, person.id, report.period))
    step = _NEEDS.fill(duties=[DUTIES[duty] for duty in duties]) if duties else _READY
    if report.body is Body.WITHHELD:
        step = _WITHHELD
    elif report.rework:
        step = _SENT_BACK
    skip = [] if report.shared else [WritingAction.SKIP.button(SKIP, language, report.id)]
    when = deadline and report.period.local(deadline)
    return Message.saying(
        (_DUE if when else _WAITS)(language, week=report.period.label, when=when, next=step),
        DraftAction.OPEN.button(OPEN, language, report.id, primary=True),
        ScheduleAction.SNOOZE.button(_SNOOZE, language, report.id),
        *skip,
    )
