"""Asking for a draft, refreshing it, and writing one where the bot has nothing to offer."""

import re
from dataclasses import replace
from datetime import timedelta

from handlers.core import outbox, report_writes
from handlers.core.access import access_report, access_unsubmitted
from handlers.core.context import TERMINAL, RequestContext
from handlers.core.messages import Notice, notice
from handlers.core.outbox import Topic
from handlers.people.joining import how_to_join
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report
from pipeline.language.text import Refusal, Text
from storage.jobs import Job, JobKind

RECENT = timedelta(minutes=5)
"""A first draft may use a snapshot this old. Asking again, or Refresh, always reads the sources."""
RENUMBER = " renumber"
"""Ends the detail of a job that its author asked for. Any other may come while they type, so it keeps the numbers."""

_GATHERING = Text("Gathering {week}. Your draft will arrive in our DM.", "正在整理{week}的工作，草稿会私信发给你。")
_UPDATING = Text(
    "Your draft for {week} is in our DM. I am bringing it up to date; your edits stay.",
    "{week}的草稿已在私信里，正在更新，你的修改都会保留。",
)
_ALREADY_SUBMITTED = Text(
    "You have submitted your report for {week}. It is in our DM.", "{week}的周报已提交，可在私信中查看。"
)
_READING = Text("Reading your sources again. Your edits stay.", "正在重新读取数据源，你的修改都会保留。")
_TAKING_IN = Text("Taking in the latest reports. Your edits stay.", "正在汇入最新的周报，你的修改都会保留。")
_IN_THE_DM = Text("It is in our DM.", "已发到私信。")


WEEK_WORDS = r"(?:last|this)(?: week)?|[上本这]周|(?:\d{4}-?)?w\d+|\d{4}-\d\d-\d\d"


def ask_for_draft(ctx: RequestContext, week: str) -> Notice:
    """Handle the `draft` command and button."""
    period = ctx.org.week_of(ctx.person, ctx.now, week) if week else ctx.due_week
    report = start_draft(ctx, period)
    if report.body is Body.PENDING:
        return notice(_GATHERING(ctx.language, week=period.label), passing=True)
    answer = _IN_THE_DM if report.revision else _UPDATING
    if report.state.submitted:
        answer = _ALREADY_SUBMITTED
    # In a terminal the draft follows at once.
    return notice(answer(ctx.language, week=period.label), passing=ctx.address.service == TERMINAL)


def start_draft(ctx: RequestContext, period: Period) -> Report:
    """Return the sender's report for the period, created or reopened as needed, and queue its drafting."""
    if not ctx.org.teams_of(ctx.person.id):
        raise Refusal(how_to_join(ctx.store, ctx.org, ctx.person))
    report = report_writes.get_or_create(ctx.store, ctx.org, ctx.person, period, ctx.now, ctx.person.id)
    report = report_writes.reopen(ctx, report)
    subject = Topic.REPORT.about(report.id)
    if report.body is Body.PENDING:
        # There is nothing to show until the job has run, and the job wakes this post.
        ctx.store.posts.open(ctx.person.id, subject, ctx.address)
        ctx.store.enqueue(Job(JobKind.DRAFT, report.id, (ctx.now - RECENT).isoformat()))
        return report
    outbox.show(ctx.store, ctx.person.id, subject, ctx.address, ctx.now)
    # Once it has been submitted, new lines come in only by Refresh.
    if not report.revision:
        ctx.store.enqueue(Job(JobKind.DRAFT, report.id, ctx.now.isoformat() + RENUMBER))
    return report


def refresh(ctx: RequestContext, report_id: str) -> Notice:
    report = access_unsubmitted(ctx, report_id)
    ctx.store.enqueue(Job(JobKind.DRAFT, report.id, ctx.now.isoformat() + RENUMBER))
    return notice((_TAKING_IN if report.team else _READING)(ctx.language))


def write_anyway(ctx: RequestContext, report_id: str) -> None:
    """Give the author a draft to edit for a quiet or skipped week, or one whose sources failed. Warnings stay."""
    report = report_writes.reopen(ctx, access_unsubmitted(ctx, report_id))
    if report.body is Body.PENDING:
        ctx.store.enqueue(Job(JobKind.DRAFT, report.id, ctx.now.isoformat()))
    elif report.body is Body.WITHHELD:
        report_writes.save(ctx.store, replace(report, body=Body.WRITTEN))


def open_report(ctx: RequestContext, report_id: str) -> Notice:
    report = access_report(ctx.store, ctx.org, ctx.person.id, report_id).report
    outbox.repost(ctx.store, ctx.person.id, Topic.REPORT.about(report.id), ctx.address)
    return notice(_IN_THE_DM(ctx.language), passing=True)


def is_a_week(words: str) -> bool:
    """Return whether the words name a week. No words at all mean the current one."""
    return not words or bool(re.fullmatch(WEEK_WORDS, words, re.IGNORECASE))
