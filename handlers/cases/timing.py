"""Putting a reminder off, skipping a week, and being away."""

from datetime import date, timedelta

from handlers import changes, outbox
from handlers.access import access_own_report
from handlers.cases.noting import keep_typed
from handlers.messages import Notice, notice
from handlers.team.planning import diary_of, plan_drafts
from handlers.workspace import Turn
from pipeline.authoring.review import Move, Part
from pipeline.period import Period
from pipeline.schedule.timetable import Days, joined
from pipeline.schedule.typed import NAMES_DAYS, parse_days
from pipeline.text import Refusal, Text
from storage.absences import TOLD
from storage.agenda import Appointment, Errand

_SNOOZE = timedelta(hours=2)
_TIME_TO_FINISH = timedelta(minutes=30)
_CANCELLING = ("cancel", "off", "clear", "back", "none", "取消", "销假", "回来了")

_SNOOZED = Text("I will remind you again on {when}.", "好的，{when} 再提醒你。")
_SKIPPED = Text(
    "{week} is skipped, and you are not counted as late. Its work will be in your next draft.",
    "已跳过{week}，不算迟交。这一周的工作会写进下一份草稿。",
)
_AWAY = Text(
    "You are away {days}. I will not ping you then. To undo it, write “away cancel”.",
    "已记下你{days}不在，期间不会打扰你。如需撤销，请发送“请假 取消”。",
)
_NOT_AWAY = Text(
    "No days away are on record. Add some, as in “away tomorrow” or “away 13-17 April”.",
    "没有请假记录。可以发送“请假 明天”或“请假 4月13日到17日”。",
)
_CANCELLED = Text("Your days away from today on are cancelled.", "今天及以后的请假已取消。")
_IN_A_CALENDAR = Text(
    "{done} Your calendar still has you away {days}; change it there.", "{done}日历里你{days}仍不在，请在日历中修改。"
)
_ONE_DAY, _SOME_DAYS = Text("on {first}", "{first}"), Text("from {first} to {last}", "{first}至{last}")
_WITH_YEAR = Text("{day} {year}", "{year}年{day}")
_ADMINS_ONLY = Text("Only an admin can do that.", "只有管理员可以执行此操作。")
_RETRYING = Text("Trying {n} failed {n:run|runs} again.", "正在重试 {n} 个失败的任务。")
_NOTHING_FAILED = Text("No failed run is waiting.", "没有需要重试的任务。")


def snooze(turn: Turn, report_id: str) -> Notice:
    """Not past the deadline, where there is time before it."""
    report, diary = access_own_report(turn, report_id), diary_of(turn.store, turn.org, turn.person, turn.now)
    due_at, deadline = turn.now + _SNOOZE, diary.schedule.deadline_of(report.period)
    if deadline and turn.now + _TIME_TO_FINISH < deadline - _TIME_TO_FINISH < due_at:
        due_at = deadline - _TIME_TO_FINISH
    due_at = diary.earliest_from(due_at)
    turn.store.agenda.book(Appointment(Errand.SNOOZE, turn.person.id, report.period.id), due_at, again=True)
    return notice(_SNOOZED(turn.language, when=turn.this_week.local(due_at)))


def skip(turn: Turn, report_id: str) -> Notice:
    report = changes.move_in(turn, access_own_report(turn, report_id), Move.SKIP, Part.AUTHOR, "skipped by the author")
    later = turn.store.reports.drafts(turn.person.id, since=report.period.shifted(1))
    # A later draft takes this reflection only if it has none of its own.
    if report.reflection and any(each.reflection not in (None, report.reflection) for each in later):
        keep_typed(turn, report.reflection)
    return notice(_SKIPPED(turn.language, week=report.period.label))


def is_about_days(words: str) -> bool:
    """Whether what follows “away” in a DM is meant for the command."""
    return len(words) < 40 and (not words or words.lower() in _CANCELLING or bool(NAMES_DAYS.search(words)))


def names_only_days(words: str) -> bool:
    """Unlike “by one since Monday”, after “off”. Any day will do to tell the form."""
    day = date(2026, 1, 1)
    try:
        parse_days(words, day, Period.around(day, "UTC"))
    except Refusal:
        return False
    return True


def away(turn: Turn, words: str) -> Notice:
    store, person = turn.store, turn.person
    today = turn.this_week.local(turn.now).date()
    if not words:
        coming = store.absences.of(person.id, today)
        return notice(_AWAY(turn.language, days=_named(coming, today)) if coming else _NOT_AWAY(turn.language))
    if words.lower() in _CANCELLING:
        store.absences.replace_from(person.id, today, [], TOLD)
        left = store.absences.of(person.id, today)
        answer = _IN_A_CALENDAR.fill(done=_CANCELLED, days=_named(left, today)) if left else _CANCELLED
    else:
        days = parse_days(words, today, turn.this_week)
        store.absences.add(person.id, days)
        answer = _AWAY.fill(days=_named((days,), today))
    plan_drafts(store, turn.org, person, turn.now)
    for report_id in store.reports.awaiting(person.id):
        changes.replace_absent_reviewers(store, turn.org, report_id, turn.now)
    for team in turn.org.teams_of(person.id):
        outbox.digest_changed(store, team.id, turn.last_week.id)
    return notice(answer(turn.language))


def retry_failed(turn: Turn) -> Notice:
    if turn.person.id not in turn.org.admins:
        raise Refusal(_ADMINS_ONLY)
    count = turn.store.agenda.retry_failed(turn.now)
    return notice((_RETRYING if count else _NOTHING_FAILED)(turn.language, n=count))


def _named(absences: tuple[Days, ...], today: date) -> list[Text]:
    def dated(day: date) -> object:
        return day if day.year == today.year else _WITH_YEAR.fill(day=day, year=day.year)

    return [
        (_ONE_DAY if days.first == days.last else _SOME_DAYS).fill(first=dated(days.first), last=dated(days.last))
        for days in joined(absences)
    ]
