"""Asking for a draft, refreshing it, and writing one where the bot has nothing to offer."""

from dataclasses import replace
from datetime import timedelta

from handlers import changes, outbox
from handlers.access import access_own_report, access_report
from handlers.messages import Notice, Reply, notice
from handlers.outbox import Topic
from handlers.views.joining import how_to_join
from handlers.workspace import Turn
from pipeline.authoring.review import Move, Part
from pipeline.period import Period, parse_period
from pipeline.report import Body, Report, State
from pipeline.text import Refusal, Text
from storage.jobs import Job, Task

RECENT = timedelta(minutes=5)
"""A first draft may use a snapshot this old. Asking again, or Refresh, always reads the sources."""

_GATHERING = Text("Gathering {week}. Your draft will arrive in our DM.", "正在整理{week}的工作，草稿会私信发给你。")
_UPDATING = Text(
    "Your draft for {week} is in our DM. I am bringing it up to date; your edits stay.",
    "{week}的草稿已在私信里，正在更新，你的修改都会保留。",
)
_ALREADY_SUBMITTED = Text(
    "You have submitted your report for {week}. It is in our DM.", "{week}的周报已提交，可在私信中查看。"
)
_READING = Text("Reading your sources again. Your edits stay.", "正在重新读取数据源，你的修改都会保留。")
_IN_THE_DM = Text("It is in our DM.", "已发到私信。")


def ask_for_draft(turn: Turn, week: str) -> Notice:
    period = parse_period(week, turn.now, turn.person.zone)
    report = start_draft(turn, period)
    answer = _ALREADY_SUBMITTED if report.state.submitted else _GATHERING if report.body is Body.PENDING else _UPDATING
    return notice(answer(turn.language, week=period.label), passing=report.body is Body.PENDING)


def start_draft(turn: Turn, period: Period) -> Report:
    if not turn.org.teams_of(turn.person.id):
        raise Refusal(how_to_join(turn.store, turn.org, turn.person))
    report = _reopened(turn, changes.report_for(turn.store, turn.org, turn.person, period, turn.now, turn.person.id))
    subject = Topic.REPORT.about(report.id)
    if report.body is Body.PENDING:
        # There is nothing to show until the job has run, and the job wakes this post.
        turn.store.posts.open(turn.person.id, subject, turn.address)
        turn.store.enqueue(Job(Task.DRAFT, report.id, (turn.now - RECENT).isoformat()))
        return report
    outbox.show(turn.store, turn.person.id, subject, turn.address, turn.now)
    if not report.state.submitted:
        turn.store.enqueue(Job(Task.DRAFT, report.id, turn.now.isoformat()))
    return report


def refresh(turn: Turn, report_id: str) -> Notice:
    report = access_own_report(turn, report_id)
    turn.store.enqueue(Job(Task.DRAFT, report.id, turn.now.isoformat()))
    return notice(_READING(turn.language))


def write_anyway(turn: Turn, report_id: str) -> Reply:
    """For a quiet week, and for one whose sources failed. Their warnings stay on the report."""
    report = _reopened(turn, access_own_report(turn, report_id))
    if report.body is not Body.WRITTEN:
        changes.save(turn.store, replace(report, body=Body.WRITTEN))
    return None


def open_report(turn: Turn, report_id: str) -> Notice:
    report = access_report(turn.store, turn.person.id, report_id).report
    post = turn.store.posts.open(turn.person.id, Topic.REPORT.about(report.id), turn.address)
    turn.store.posts.move_down(post)
    outbox.wake(turn.store, [turn.person.id])
    return notice(_IN_THE_DM(turn.language))


def _reopened(turn: Turn, report: Report) -> Report:
    if report.state is not State.ARCHIVED:
        return report
    reason = "the author chose to write it anyway"
    return changes.move(turn.store, report, Move.REOPEN, Part.AUTHOR, turn.person.id, turn.now, reason)
