"""`status` and `team`: my report, my reviews and my team."""

from handlers.core.context import RequestContext
from handlers.core.labels import DRAFT_NOW, DUTIES, OPEN
from handlers.core.lead_actions import REMIND, LeadAction
from handlers.core.members import MemberStatus, member_statuses, team_section, week_in_view
from handlers.core.messages import Block, Buttons, Message, Notice, Section, plain
from handlers.core.planning import availability_of
from handlers.core.sections import footnote
from handlers.drafts.actions import DraftAction
from handlers.drafts.earlier_reports import last_reflection
from handlers.people.joining import how_to_join
from handlers.review import queue
from pipeline.authoring.gate import open_duties
from pipeline.domain.people import CHAT_SERVICES
from pipeline.domain.period import Period, parse_period
from pipeline.domain.report import Report, State
from pipeline.domain.review import STATE_NAMES
from pipeline.domain.team import Team
from pipeline.language.text import Refusal, Text

_MOST_REVIEWS = 10

_STATUS = Text("Your reports", "你的周报")
_TEAM = Text("Your team", "你的团队")
_WEEK = Text("{week}: {state}", "{week}：{state}")
_TEAM_REPORT, _BY_PROJECT = Text("Team report", "团队周报"), Text("By project", "按项目查看")
_NOT_STARTED = Text("not started", "尚未开始")
_ARRIVES = Text("your draft arrives on {when}", "草稿将在 {when} 发给你")
_NEEDS = Text("draft; still needed: {duties}", "草稿，还差：{duties}")
_READY = Text("draft, ready to submit", "草稿，可以提交了")
_SENT_BACK = Text("sent back for rework", "已退回，待修改")
_OPEN_WEEK = Text("Open {week}", "打开{week}")
_TO_REVIEW = Text("Waiting for your review ({n})", "等你审阅（{n} 份）")
_ACCOUNTS = Text("Your work is found by: {names}", "用于匹配工作的账号：{names}")
_NO_ACCOUNTS = Text(
    "No address of yours is known yet. Add one with “link email ADDRESS”.", "还没有你的邮箱，请用“关联 邮箱 地址”添加。"
)
_AWAITING = Text("Waiting for approval: {names}", "等待批准：{names}")


def status(ctx: RequestContext, _words: str = "") -> Notice:
    blocks = [*_my_reports(ctx), *_my_reviews(ctx), *_my_teams(ctx, ""), *_my_accounts(ctx)]
    return Notice(Message(_STATUS(ctx.language), tuple(blocks)))


def team(ctx: RequestContext, week: str) -> Notice:
    blocks = _my_teams(ctx, week)
    if not blocks:
        raise Refusal(how_to_join(ctx.store, ctx.org, ctx.person))
    return Notice(Message(_TEAM(ctx.language), tuple(blocks)))


def _my_reports(ctx: RequestContext) -> list[Block]:
    language, lines, buttons = ctx.language, [], []
    for week in (ctx.this_week, ctx.last_week):
        report = ctx.store.reports.find(ctx.person.id, week)
        if report:
            buttons.append(DraftAction.OPEN.button(_OPEN_WEEK.fill(week=week.label), language, report.id))
        elif week == ctx.this_week:
            buttons.append(DraftAction.DRAFT.button(DRAFT_NOW, language, week.id))
        else:
            continue
        lines.append(plain(_WEEK(language, week=week.label, state=_progress(ctx, week, report))))
    return [Section(_STATUS(language), tuple(lines)), Buttons(tuple(buttons))]


def _progress(ctx: RequestContext, week: Period, report: Report | None) -> Text:
    if report is None:
        availability = availability_of(ctx.store, ctx.org, ctx.person, ctx.now)
        due_at = availability.draft_time(week) if availability.works_in(week) else None
        return _ARRIVES.fill(when=week.local(due_at)) if due_at and due_at > ctx.now else _NOT_STARTED
    if report.state is not State.DRAFT:
        return STATE_NAMES[report.state]
    duties = open_duties(report, last_reflection(ctx.store, report.person, report.period))
    if duties:
        return _NEEDS.fill(duties=[DUTIES[duty] for duty in duties])
    return _SENT_BACK if report.rework else _READY


def _my_reviews(ctx: RequestContext) -> list[Block]:
    language, waiting = ctx.language, queue.waiting_for(ctx.store, ctx.org, ctx.person.id)
    if not waiting:
        return []
    blocks: list[Block] = [Section(_TO_REVIEW(language, n=len(waiting)), menu=(queue.button(language),))]
    for report in (each.report for each in waiting[:_MOST_REVIEWS]):
        menu = (DraftAction.OPEN.button(OPEN, language, report.id),)
        blocks.append(Section(queue.title_of(report, language), menu=menu))
    return blocks


def _my_teams(ctx: RequestContext, week: str) -> list[Block]:
    me = ctx.person.id
    blocks: list[Block] = []
    read = [each for each in ctx.org.teams.values() if each.has_reading_role(me)]
    for each in {each.id: each for each in [*ctx.org.teams_of(me), *read]}.values():
        zone, week_start = each.schedule.zone, each.schedule.week_start
        period = parse_period(week, ctx.now, zone, week_start) if week else week_in_view(ctx.store, each, ctx.now)
        members = member_statuses(ctx.store, ctx.org, each, period, ctx.now)
        by_name = each.is_led_by(me) or each.name_late or me in ctx.org.admins
        blocks.append(team_section(each, period, members, ctx.person, by_name=by_name))
        is_waiting = any(member.status in (MemberStatus.LATE, MemberStatus.EXPECTED) for member in members)
        blocks += _buttons_for(ctx, each, period if week or each.members else None, is_waiting=is_waiting)
    return blocks


def _buttons_for(ctx: RequestContext, team: Team, period: Period | None, *, is_waiting: bool) -> list[Block]:
    week, buttons = period.id if period else "", []
    if team.is_led_by(ctx.person.id):
        buttons += [LeadAction.REMIND.button(REMIND, ctx.language, team.id, week)] if is_waiting else []
        buttons.append(LeadAction.TEAM_REPORT.button(_TEAM_REPORT, ctx.language, f"{team.id} {week}".strip()))
    if team.has_reading_role(ctx.person.id) and ctx.org.children_of(team.id):
        buttons.append(LeadAction.OVERVIEW.button(_BY_PROJECT, ctx.language, team.id, week))
    return [Buttons(tuple(buttons))] if buttons else []


def _my_accounts(ctx: RequestContext) -> list[Block]:
    names = [account.name for account in sorted(ctx.person.accounts) if account.service not in CHAT_SERVICES]
    asked = [request.account.name for request in ctx.store.links.waiting(ctx.person.id) if not request.example]
    known = footnote((_ACCOUNTS if names else _NO_ACCOUNTS)(ctx.language, names=names))
    return known + footnote(_AWAITING(ctx.language, names=asked) if asked else "")
