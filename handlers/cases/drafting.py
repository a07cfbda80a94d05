"""Asking for a draft, refreshing it, and writing one where the bot has nothing to offer."""

from dataclasses import replace
from datetime import timedelta

from handlers import changes, outbox
from handlers.access import access_own_report, access_report
from handlers.messages import Notice, Reply, notice
from handlers.outbox import Topic
from handlers.views.joining import how_to_join
from handlers.workspace import TERMINAL, Turn
from pipeline.authoring.review import Move, Part, allows
from pipeline.period import Period
from pipeline.report import Body, Report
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
    period = turn.org.week_of(turn.person, turn.now, week) if week else turn.week_in_hand
    report = start_draft(turn, period)
    if report.body is Body.PENDING:
        answer = _GATHERING
    else:
        answer = _ALREADY_SUBMITTED if report.state.submitted else _IN_THE_DM if report.revision else _UPDATING
    # In a terminal the draft follows at once.
    return notice(
        answer(turn.language, week=period.label), passing=answer is _GATHERING or turn.address.service == TERMINAL
    )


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
    # Once it has been submitted, new lines come in only by Refresh.
    if not report.revision:
        turn.store.enqueue(Job(Task.DRAFT, report.id, turn.now.isoformat()))
    return report


def refresh(turn: Turn, report_id: str) -> Notice:
    report = access_own_report(turn, report_id)
    turn.store.enqueue(Job(Task.DRAFT, report.id, turn.now.isoformat()))
    return notice(_READING(turn.language))


def write_anyway(turn: Turn, report_id: str) -> Reply:
    """For a quiet or skipped week, and for one whose sources failed. Their warnings stay on the report."""
    report = _reopened(turn, access_own_report(turn, report_id))
    if report.body is Body.PENDING:
        turn.store.enqueue(Job(Task.DRAFT, report.id, turn.now.isoformat()))
    elif report.body is Body.WITHHELD:
        changes.save(turn.store, replace(report, body=Body.WRITTEN))
    return None


def open_report(turn: Turn, report_id: str) -> Notice:
    report = access_report(turn.store, turn.org, turn.person.id, report_id).report
    outbox.bring_up(turn.store, turn.person.id, Topic.REPORT.about(report.id), turn.address)
    return notice(_IN_THE_DM(turn.language), passing=True)


def _reopened(turn: Turn, report: Report) -> Report:
    if not allows(report, Move.REOPEN, Part.AUTHOR):
        return report
    return changes.move_in(turn, report, Move.REOPEN, Part.AUTHOR, "the author chose to write it anyway")
