"""The messages that a clock sends: drafts, reminders and digests. None of them submits or discards anything."""

from datetime import datetime, timedelta

from handlers import changes, outbox
from handlers.actions import Act
from handlers.history import LONGEST_CARRY, last_reflection
from handlers.jobs import drafts
from handlers.jobs.profiles import introduced
from handlers.messages import Message
from handlers.outbox import Topic
from handlers.team.alerts import alert
from handlers.team.leave import read_leave
from handlers.team.planning import diary_of, last_call_time
from handlers.views import queue
from handlers.views.words import DUTIES, OPEN, SKIP
from handlers.workspace import Workspace
from pipeline.authoring.gate import open_duties
from pipeline.authoring.review import Move, Part
from pipeline.evidence import SourceState, stable_id
from pipeline.people import Person
from pipeline.period import Period
from pipeline.report import Body, Report, State
from pipeline.schedule.timetable import Diary
from pipeline.text import Text
from storage.agenda import Appointment, Errand
from storage.db import Store

_ON_TIME = timedelta(hours=1)
"""Until it is this late, a message goes at the hour that the team chose, even a late one."""
_NUDGE_AFTER = timedelta(hours=2)
_APART = timedelta(hours=1)
"""No reminder comes this close to the draft or to the last call."""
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
    "Scheduled drafts went out without {name}, which could not be read: {cause}. "
    "Authors can refresh once it is mended.",
    "定时草稿未能读取 {name}：{cause}。修复后，作者可以自行刷新。",
)


def send_draft(workspace: Workspace, appointment: Appointment) -> None:
    org = workspace.org
    with workspace.db.read() as store:
        person = store.people.get(appointment.subject)
    if person and org.schedule_of(person.id).draft_at:
        person = introduced(workspace, person)
        read_leave(workspace, [person])
    with workspace.db.read() as store:
        diary = diary_of(store, org, person, workspace.clock()) if person else None
    if person is None or diary is None:
        with workspace.db.write() as store:
            store.agenda.finish(appointment)
        return
    if not _is_draft_due(workspace, person, diary, appointment):
        return
    period = org.week_named(person, appointment.occasion)
    material = drafts.gather_polished(workspace, person, period, workspace.clock() - _SHARED_READ)
    with workspace.db.write() as store:
        now = workspace.clock()
        if store.agenda.finish(appointment):
            report = drafts.offer(workspace, store, person, period, material)
            _book_reminders(store, diary, report, now)
            for status in report.sources:
                if status.state in (SourceState.UNAVAILABLE, SourceState.NOT_FOUND):
                    alert(store, org, _SOURCE_FAILED.fill(name=status.name, cause=status.cause), period.id)


def remind(workspace: Workspace, appointment: Appointment) -> None:
    org, now = workspace.org, workspace.clock()
    with workspace.db.write() as store:
        person = store.people.get(appointment.subject)
        if not store.agenda.finish(appointment) or person is None or person.deactivated:
            return
        report = store.reports.find(person.id, org.week_named(person, appointment.occasion))
        diary = diary_of(store, org, person, now)
        if report is None or report.state is not State.DRAFT:
            return
        # Once it has been handed in, only rework is brought up, and by an appointment of its own.
        if report.shared and not (report.rework and appointment.errand is Errand.SNOOZE):
            return
        polite_at, until = diary.earliest_from(now), _worth_sending_until(appointment.errand, diary, report.period)
        if until is None or polite_at >= until:
            return
        if polite_at > now:
            store.agenda.book(appointment, polite_at, again=True)
        else:
            reminder = _reminder(store, person, report, until if appointment.errand is Errand.LAST_CALL else None)
            outbox.tell(
                store, person.id, reminder, once=stable_id(report.id, f"{now:%F %H}"), until=min(until, now + _STALE)
            )


def remind_reviewer(workspace: Workspace, appointment: Appointment) -> None:
    org, now = workspace.org, workspace.clock()
    with workspace.db.write() as store:
        person = store.people.get(appointment.subject)
        if not store.agenda.finish(appointment) or person is None or person.deactivated:
            return
        diary, waiting = diary_of(store, org, person, now), queue.waiting_for(store, org, person.id)
        if (polite_at := diary.earliest_from(now)) > now:
            store.agenda.book(appointment, polite_at, again=True)
        elif any(each.submitted_at and diary.today(each.submitted_at) < diary.today(now) for each in waiting):
            message = Message.saying(
                queue.count_of(len(waiting), person.language), queue.button(person.language, primary=True)
            )
            outbox.tell(
                store, person.id, message, once=stable_id(appointment.errand, str(diary.today(now))), until=now + _STALE
            )


def send_digest(workspace: Workspace, appointment: Appointment) -> None:
    org, now = workspace.org, workspace.clock()
    with workspace.db.write() as store:
        team = org.teams.get(appointment.subject)
        if not store.agenda.finish(appointment) or team is None:
            return
        period = Period.named(appointment.occasion, team.schedule.zone, team.schedule.week_start)
        deadline, following = team.schedule.deadline_of(period), team.schedule.deadline_of(period.shifted(1))
        if deadline is None or (following and following <= now):
            return
        if team.digest:
            viewer, diary = outbox.channel_of(team.id), Diary(team.schedule, team.schedule.zone)
            due_at = deadline if now < deadline + _ON_TIME else diary.earliest_from(now)
        else:
            leads = (store.people.get(each) for each in (team.lead, team.deputy) if each)
            hours = {
                each.id: diary_of(store, org, each, now).earliest_from(max(now, deadline))
                for each in leads
                if each and not each.deactivated
            }
            if not hours:
                return
            # The deputy gets it only if the lead would not see it within a day.
            viewer = next(each for each, at in hours.items() if at < min(hours.values()) + timedelta(days=1))
            due_at = deadline if deadline <= now < deadline + _ON_TIME and hours[viewer] <= now else hours[viewer]
        if due_at > now:
            store.agenda.book(appointment, due_at, again=True)
            return
        for topic in (Topic.DIGEST, Topic.DETAILS):
            outbox.show(store, viewer, topic.about(team.id, period.id), team.digest)


def _is_draft_due(workspace: Workspace, person: Person, diary: Diary, appointment: Appointment) -> bool:
    """If it is not, the appointment is moved or ended, and a week that is over is put on record as skipped."""
    org, now = workspace.org, workspace.clock()
    period = org.week_named(person, appointment.occasion)
    due_at, following = diary.draft_time(period), diary.draft_time(period.shifted(1))
    if due_at is None or following is None or person.deactivated:
        with workspace.db.write() as store:
            store.agenda.finish(appointment)
        return False
    if now >= following or (now >= due_at and not diary.works_in(period)):
        with workspace.db.write() as store:
            if store.agenda.finish(appointment) and store.reports.find(person.id, period) is None:
                reason = "its time passed" if diary.works_in(period) else "no day at work in this week"
                report = changes.report_for(store, org, person, period, now, actor=None)
                changes.move(store, org, report, Move.SKIP, Part.BOT, None, now, reason)
        return False
    late = now >= due_at + _ON_TIME
    send_at = diary.earliest_from(now) if late else due_at
    if send_at > now:
        with workspace.db.write() as store:
            if store.agenda.finish(appointment):
                store.agenda.book(appointment, send_at, again=True)
    return send_at <= now


def _book_reminders(store: Store, diary: Diary, report: Report, now: datetime) -> None:
    times = {Errand.NUDGE: now + _NUDGE_AFTER, Errand.LAST_CALL: last_call_time(diary, report.period)}
    for errand, due_at in times.items():
        if due_at and due_at >= now + _APART and report.state is State.DRAFT:
            store.agenda.book(Appointment(errand, report.person, report.period.id), due_at)


def _worth_sending_until(errand: Errand, diary: Diary, period: Period) -> datetime | None:
    """So that downtime is not followed by reminders that time has overtaken."""
    deadline, last_call = diary.schedule.deadline_of(period), last_call_time(diary, period)
    if errand is Errand.SNOOZE:
        return period.shifted(LONGEST_CARRY).end
    return last_call - _APART if errand is Errand.NUDGE and last_call else deadline


def _reminder(store: Store, person: Person, report: Report, deadline: datetime | None) -> Message:
    language, duties = person.language, open_duties(report, last_reflection(store, person.id, report.period))
    step = _NEEDS.fill(duties=[DUTIES[duty] for duty in duties]) if duties else _READY
    step = _WITHHELD if report.body is Body.WITHHELD else _SENT_BACK if report.rework else step
    when = deadline and report.period.local(deadline)
    return Message.saying(
        (_DUE if when else _WAITS)(language, week=report.period.label, when=when, next=step),
        Act.OPEN.button(OPEN, language, report.id, primary=True),
        Act.SNOOZE.button(_SNOOZE, language, report.id),
        *[Act.SKIP.button(SKIP, language, report.id)] * (not report.shared),
    )
