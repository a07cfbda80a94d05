"""`status` and `team`: my report, my reviews and my team."""

from handlers.actions import Act
from handlers.history import last_reflection
from handlers.messages import Block, Buttons, Message, Notice, Paragraph, Section, plain
from handlers.team.planning import diary_of
from handlers.team.standing import standings, week_in_view
from handlers.views import queue
from handlers.views.joining import how_to_join
from handlers.views.team import team_section
from handlers.views.words import DRAFT_NOW, DUTIES, OPEN
from handlers.workspace import Turn
from pipeline.authoring.gate import open_duties
from pipeline.authoring.review import STATE_NAMES
from pipeline.people import CHAT_SERVICES
from pipeline.period import Period, parse_period
from pipeline.report import Report, State
from pipeline.text import Refusal, Text

_MOST_REVIEWS = 10

_STATUS = Text("Your reports", "你的周报")
_TEAM = Text("Your team", "你的团队")
_WEEK = Text("{week}: {state}", "{week}：{state}")
_NOT_STARTED = Text("not started", "尚未开始")
_ARRIVES = Text("your draft arrives on {when}", "草稿将在 {when} 发给你")
_NEEDS = Text("draft; still needed: {duties}", "草稿，还差：{duties}")
_READY = Text("draft, ready to submit", "草稿，可以提交了")
_SENT_BACK = Text("sent back for rework", "已退回，待修改")
_OPEN_WEEK = Text("Open {week}", "打开{week}")
_TO_REVIEW = Text("Waiting for your review ({n})", "等你审阅（{n} 份）")
_ACCOUNTS = Text("Your work is found by: {names}", "用于匹配工作的账号：{names}")
_NO_ACCOUNTS = Text(
    "No address of yours is known yet. Add one with “link email ADDRESS”.",
    "还没有你的邮箱，请用“关联 邮箱 地址”添加。",
)
_AWAITING = Text("Waiting for approval: {names}", "等待批准：{names}")


def status(turn: Turn, _words: str = "") -> Notice:
    blocks = [*_my_reports(turn), *_my_reviews(turn), *_my_teams(turn, ""), *_my_accounts(turn)]
    return Notice(Message(_STATUS(turn.language), tuple(blocks)))


def team(turn: Turn, week: str) -> Notice:
    blocks = _my_teams(turn, week)
    if not blocks:
        raise Refusal(how_to_join(turn.store, turn.org, turn.person))
    return Notice(Message(_TEAM(turn.language), tuple(blocks)))


def _my_reports(turn: Turn) -> list[Block]:
    language, lines, buttons = turn.language, [], []
    for week in (turn.this_week, turn.last_week):
        report = turn.store.reports.find(turn.person.id, week)
        if report:
            buttons.append(Act.OPEN.button(_OPEN_WEEK.fill(week=week.label), language, report.id))
        elif week == turn.this_week:
            buttons.append(Act.DRAFT.button(DRAFT_NOW, language, week.id))
        else:
            continue
        lines.append(plain(_WEEK(language, week=week.label, state=_progress(turn, week, report))))
    return [Section(_STATUS(language), tuple(lines)), Buttons(tuple(buttons))]


def _progress(turn: Turn, week: Period, report: Report | None) -> Text:
    if report is None:
        diary = diary_of(turn.store, turn.org, turn.person, turn.now)
        due_at = diary.draft_time(week) if diary.works_in(week) else None
        return _ARRIVES.fill(when=week.local(due_at)) if due_at and due_at > turn.now else _NOT_STARTED
    if report.state is not State.DRAFT:
        return STATE_NAMES[report.state]
    duties = open_duties(report, last_reflection(turn.store, report.person, report.period))
    return _NEEDS.fill(duties=[DUTIES[duty] for duty in duties]) if duties else _SENT_BACK if report.rework else _READY


def _my_reviews(turn: Turn) -> list[Block]:
    language, waiting = turn.language, queue.waiting_for(turn.store, turn.org, turn.person.id)
    if not waiting:
        return []
    heading = Section(_TO_REVIEW(language, n=len(waiting)), menu=(queue.button(language),))
    each = (
        Section(queue.title_of(sight.report, language), menu=(Act.OPEN.button(OPEN, language, sight.report.id),))
        for sight in waiting[:_MOST_REVIEWS]
    )
    return [heading, *each]


def _my_teams(turn: Turn, week: str) -> list[Block]:
    me = turn.person.id
    blocks: list[Block] = []
    deputised = [each for each in turn.org.teams.values() if each.deputy == me]
    for each in {each.id: each for each in [*turn.org.teams_of(me), *deputised]}.values():
        schedule = each.schedule
        period = (
            parse_period(week, turn.now, schedule.zone, schedule.week_start)
            if week
            else week_in_view(turn.store, each, turn.now)
        )
        members = standings(turn.store, turn.org, each, period, turn.now)
        by_name = each.is_led_by(me) or each.name_late or me in turn.org.admins
        blocks.append(team_section(each, period, members, turn.person, by_name=by_name))
    return blocks


def _my_accounts(turn: Turn) -> list[Block]:
    names = [account.name for account in sorted(turn.person.accounts) if account.service not in CHAT_SERVICES]
    asked = [request.account.name for request in turn.store.links.waiting(turn.person.id)]
    texts = [(_ACCOUNTS if names else _NO_ACCOUNTS).fill(names=names), *[_AWAITING.fill(names=asked)] * bool(asked)]
    return [Paragraph(plain(text(turn.language)), small=True) for text in texts]
