"""The Snooze button and the `away` command."""

from datetime import date, timedelta

from handlers.core import outbox, report_writes
from handlers.core.access import access_unsubmitted
from handlers.core.context import RequestContext
from handlers.core.messages import Notice, notice
from handlers.core.planning import availability_of, plan_drafts
from pipeline.dates.days_and_times import NAMES_DAYS, parse_days
from pipeline.domain.period import Period
from pipeline.domain.schedule import Days, merge_days
from pipeline.language.text import Refusal, Text
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_SNOOZE = timedelta(hours=2)
_TIME_TO_FINISH = timedelta(minutes=30)
_CANCELLING = ("cancel", "off", "clear", "back", "none", "取消", "销假", "回来了")

_SNOOZED = Text("I will remind you again on {when}.", "好的，{when} 再提醒你。")
_NO_REMINDERS = Text("You have submitted this report before, so I send no reminders.", "这份周报提交过，不会再提醒你。")
_AWAY = Text(
    "You are away {days}. I will not ping you then. To undo it, write “away cancel”.",
    "已记下你{days}不在，期间不会打扰你。如需撤销，请发送“请假 取消”。",
)
_NOT_AWAY = Text(
    "No days away are on record. Add some, as in “away tomorrow” or “away 13-17 April”.",
    "没有请假记录。可以发送“请假 明天”或“请假 4月13日到17日”。",
)
_CANCELLED = Text("I have cancelled your coming days away.", "今天及以后的请假已取消。")
_IN_A_CALENDAR = Text(
    "{done} Your calendar still has you away {days}; change it there.", "{done}日历里你{days}仍不在，请在日历中修改。"
)
_ONE_DAY, _SOME_DAYS = Text("on {first}", "{first}"), Text("from {first} to {last}", "{first}至{last}")
_WITH_YEAR = Text("{day} {year}", "{year}年{day}")


def snooze(ctx: RequestContext, report_id: str) -> Notice:
    """Book another reminder in two hours, or shortly before the deadline if that comes first."""
    report, availability = access_unsubmitted(ctx, report_id), availability_of(ctx.store, ctx.org, ctx.person, ctx.now)
    if report.shared and not report.rework:
        raise Refusal(_NO_REMINDERS)
    due_at, deadline = ctx.now + _SNOOZE, availability.schedule.deadline_of(report.period)
    if deadline and ctx.now + _TIME_TO_FINISH < deadline - _TIME_TO_FINISH < due_at:
        due_at = deadline - _TIME_TO_FINISH
    due_at = availability.earliest_from(due_at)
    ctx.store.scheduled.book(ScheduledTask(ScheduledKind.SNOOZE, ctx.person.id, report.period.id), due_at, again=True)
    return notice(_SNOOZED(ctx.language, when=ctx.this_week.local(due_at)))


def is_about_days(words: str) -> bool:
    """Return whether what follows “away” in a DM is meant for the command."""
    return len(words) < 40 and (not words or words.lower() in _CANCELLING or bool(NAMES_DAYS.search(words)))


def names_only_days(words: str) -> bool:
    """Return whether the words are only dates, unlike those in “off by one since Monday”."""
    day = date(2026, 1, 1)
    try:
        parse_days(words, day, Period.around(day, "UTC"))
    except Refusal:
        return False
    return True


def away(ctx: RequestContext, words: str) -> Notice:
    """Handle `away`: show, add or cancel days away, and move drafts and reviews to suit."""
    store, person = ctx.store, ctx.person
    today = ctx.this_week.local(ctx.now).date()
    if not words:
        coming = store.absences.of(person.id, today)
        return notice(_AWAY(ctx.language, days=_describe_days(coming, today)) if coming else _NOT_AWAY(ctx.language))
    if words.lower() in _CANCELLING:
        store.absences.cancel_from(person.id, today)
        left = store.absences.of(person.id, today)
        answer = _IN_A_CALENDAR.fill(done=_CANCELLED, days=_describe_days(left, today)) if left else _CANCELLED
    else:
        days = parse_days(words, today, ctx.this_week)
        store.absences.add(person.id, days)
        answer = _AWAY.fill(days=_describe_days((days,), today))
    plan_drafts(store, ctx.org, person, ctx.now)
    for report_id in store.reports.awaiting(person.id):
        report_writes.replace_absent_reviewers(store, ctx.org, report_id, ctx.now)
    for team in ctx.org.teams_of(person.id):
        outbox.mark_digest_changed(store, team.id, ctx.last_week.id)
    return notice(answer(ctx.language))


def _describe_days(absences: tuple[Days, ...], today: date) -> list[Text]:
    def with_year(day: date) -> object:
        return day if day.year == today.year else _WITH_YEAR.fill(day=day, year=day.year)

    return [
        (_ONE_DAY if days.first == days.last else _SOME_DAYS).fill(
            first=with_year(days.first), last=with_year(days.last)
        )
        for days in merge_days(absences)
    ]
