"""`status` and `team`: my report, my reviews and my team."""

from handlers.core.context import RequestContext
from handlers.core.labels import DRAFT_NOW, DUTIES, OPEN
from handlers.core.lead_actions import REMIND, LeadAction
from handlers.core.members import MemberStatus, member_statuses, status_lines, teams_not_in, week_meant
from handlers.core.messages import Block, Buttons, Message, Notice, Section, Span, plain
from handlers.core.planning import availability_of
from handlers.core.sections import footnote
from handlers.drafts.actions import DraftAction
from handlers.drafts.earlier_reports import last_reflection
from handlers.people.joining import how_to_join
from handlers.review import queue
from pipeline.authoring.gate import open_duties
from pipeline.domain.people import CHAT_SERVICES
from pipeline.domain.period import Period
from pipeline.domain.report import Report, State
from pipeline.domain.review import STATE_NAMES
from pipeline.domain.team import Team
from pipeline.domain.team_week import team_as_author
from pipeline.language.text import Refusal, Text

_MOST_REVIEWS = 10

_STATUS = Text("Your reports", "你的周报")
_TEAM = Text("Your team", "你的团队")
_STANDS = Text("{what}: {state}", "{what}：{state}")
_TEAM_REPORT, _BY_PROJECT = Text("Team report", "团队周报"), Text("By project", "按项目查看")
_TEAMS_IN = Text("Teams that have reported: {teams}", "已提交的团队：{teams}")
_TEAMS_NOT_IN = Text("Teams not in yet: {teams}", "未提交的团队：{teams}")
_DEADLINE = Text("Deadline: {when}", "截止时间：{when}")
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
    blocks = [*_my_reviews(ctx), *_my_teams(ctx, "")]
    if not _only_reads(ctx):
        blocks = [*_my_reports(ctx), *blocks, *_my_accounts(ctx)]
    return Notice(Message(_STATUS(ctx.language), tuple(blocks)))


def team(ctx: RequestContext, week: str) -> Notice:
    blocks = _my_teams(ctx, week)
    if not blocks:
        raise Refusal(how_to_join(ctx.store, ctx.org, ctx.person))
    return Notice(Message(_TEAM(ctx.language), tuple(blocks)))


def _only_reads(ctx: RequestContext) -> bool:
    """Return whether the sender leads or reads a team, is a member of none, and has begun no report of their own."""
    me, teams = ctx.person.id, ctx.org.teams.values()
    if any(me in each.members for each in teams) or not any(each.has_reading_role(me) for each in teams):
        return False
    return not any(ctx.store.reports.find(me, week) for week in (ctx.this_week, ctx.last_week))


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
        lines.append(plain(_STANDS(language, what=week.label, state=_progress(ctx, week, report))))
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
        blocks += _team_blocks(ctx, each, week_meant(ctx.store, ctx.org, each, ctx.now, week))
    return blocks


def _team_blocks(ctx: RequestContext, team: Team, period: Period) -> list[Block]:
    """Return who has submitted and, for those with a role in the team, its own report and their buttons."""
    store, org, me, language = ctx.store, ctx.org, ctx.person.id, ctx.language
    members, buttons = member_statuses(store, org, team, period, ctx.now), []
    lines = [*status_lines(members, language, by_name=team.is_led_by(me) or team.name_late or me in org.admins)]
    below = [each.id for each in org.children_of(team.id) if team.has_reading_role(me)]
    not_in = [each.id for each in teams_not_in(store, org, team, period) if each.id in below]
    for text, teams in ((_TEAMS_IN, [each for each in below if each not in not_in]), (_TEAMS_NOT_IN, not_in)):
        lines += [plain(text(language, teams=teams))] if teams else []
    if team.is_led_by(me):
        for outcome in store.reports.outcomes_in(period.id, [team_as_author(team.id)]).values():
            lines.append(plain(_STANDS(language, what=_TEAM_REPORT, state=STATE_NAMES[outcome.state])))
        if not_in or any(each.status in (MemberStatus.LATE, MemberStatus.EXPECTED) for each in members):
            buttons.append(LeadAction.REMIND.button(REMIND, language, team.id, period.id))
        buttons.append(LeadAction.TEAM_REPORT.button(_TEAM_REPORT, language, f"{team.id} {period.id}"))
    buttons += [LeadAction.OVERVIEW.button(_BY_PROJECT, language, team.id, period.id)] if below else []
    deadline = org.deadline_of(team, period) if below else team.schedule.deadline_of(period)
    due = ((Span(_DEADLINE(language, when=ctx.this_week.local(deadline)), muted=True),),) if deadline else ()
    section = Section(f"{team.id} · {period.label(language)}", tuple(lines), due)
    return [section, *([Buttons(tuple(buttons))] if buttons else [])]


def _my_accounts(ctx: RequestContext) -> list[Block]:
    names = [account.name for account in sorted(ctx.person.accounts) if account.service not in CHAT_SERVICES]
    asked = [request.account.name for request in ctx.store.links.waiting(ctx.person.id) if not request.example]
    known = footnote((_ACCOUNTS if names else _NO_ACCOUNTS)(ctx.language, names=names))
    return known + footnote(_AWAITING(ctx.language, names=asked) if asked else "")
