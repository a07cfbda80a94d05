"""One page for a parent team's lead: its teams' reports, by project."""

from collections.abc import Sequence
from dataclasses import replace

from handlers.core import outbox
from handlers.core.access import access_for_digest
from handlers.core.context import RenderContext, RequestContext, Services
from handlers.core.lead_actions import REMIND, LeadAction
from handlers.core.members import week_meant
from handlers.core.messages import Block, Buttons, Line, Message, Notice, Paragraph, Section, Span, Tone, notice, plain
from handlers.core.outbox import Topic
from handlers.core.planning import deadline_to_sum_up, first_lead_at_work
from handlers.core.sections import entry_line
from handlers.drafts.actions import DraftAction
from handlers.drafts.team_drafts import submitted_to
from pipeline.domain.item import Item
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.domain.team import Team
from pipeline.language.text import Language, Refusal, Text
from pipeline.output.health import HEALTH_NAMES, about, health_words
from pipeline.output.outline import entries
from pipeline.teams.across import ProjectAcrossTeams, by_project
from storage.scheduled_tasks import ScheduledTask

_MOST_IN_FULL, _LINKS = 8, 2

_COUNT = Text("By project, from {n} of {of} {of:team|teams}", "按项目汇总，已交 {n}/{of} 个团队")
_NOT_IN = Text("Not reported yet: {teams}.", "还没有提交的团队：{teams}。")
_TITLE, _NO_PROJECT = Text("{name}: {health}", "{name}：{health}"), Text("In no project", "不属于任何项目")
_TEAM_SAYS = Text("{team} ({health})", "{team}（{health}）")
_FROM = Text("From {teams}", "来自 {teams}")
_OTHERS = Text("Other projects, with no bad news", "其他没有坏消息的项目")
_NOT_YOURS = Text("That page is for the team's lead, deputy and readers.", "只有团队负责人、代理人或指定读者可以查看。")
_IN_THE_DM = Text("It is in our DM.", "已发到私信。")


def open_overview(ctx: RequestContext, team_id: str, week: str) -> Notice:
    team = ctx.org.teams.get(team_id)
    if team is None or not team.has_reading_role(ctx.person.id):
        raise Refusal(_NOT_YOURS)
    week = week_meant(ctx.store, ctx.org, team, ctx.now, week).id
    outbox.repost(ctx.store, ctx.person.id, Topic.OVERVIEW.about(team.id, week), ctx.address)
    return notice(_IN_THE_DM(ctx.language), passing=True)


def send_overview(services: Services, task: ScheduledTask) -> None:
    org, now = services.org, services.clock()
    with services.db.write() as store:
        team = org.teams.get(task.subject)
        if not store.scheduled.finish(task) or team is None:
            return
        period = _period(team, task.occasion)
        if not (deadline := deadline_to_sum_up(org, team, period, now)):
            return
        lead, due_at = first_lead_at_work(store, org, team, deadline, now)
        if due_at > now:
            store.scheduled.book(task, due_at, again=True)
            return
        for viewer in (*([lead.id] if lead else []), *team.readers):
            outbox.show(store, viewer, Topic.OVERVIEW.about(team.id, period.id))


def render_overview(view: RenderContext, team_id: str, week: str) -> Message | None:
    team, language = view.org.teams.get(team_id), view.language
    if team is None or not team.has_reading_role(view.viewer):
        return Message.saying(_NOT_YOURS(language)) if view.was_shown else None
    period, children = _period(team, week), view.org.children_of(team.id)
    submitted = submitted_to(view.store, view.org, replace(team, members=()), period)
    reports = [
        seen.report for each in submitted if (seen := access_for_digest(view.store, team, view.viewer, each.report))
    ]
    missing = [each.id for each in children if each.id not in {report.team.id for report in reports if report.team}]
    blocks: list[Block] = [Paragraph(plain(f"⚠ {_NOT_IN(language, teams=missing)}"))] if missing else []
    blocks += _projects(by_project(reports), language)
    buttons = [DraftAction.OPEN.button(Text.same(each.author_name), language, each.id) for each in reports]
    if missing and team.is_led_by(view.viewer):
        buttons.append(LeadAction.REMIND.button(REMIND, language, team.id, period.id))
    title, count = f"{team.id} · {period.label(language)}", _COUNT(language, n=len(reports), of=len(children))
    return Message(f"{title} · {count}", (*blocks, Buttons(tuple(buttons))), title, count, Tone.DONE)


def _projects(projects: Sequence[ProjectAcrossTeams], language: Language) -> list[Block]:
    """Return a section for each project in trouble and for the first few others, and a line for each of the rest."""
    in_full = [each for place, each in enumerate(projects) if place < _MOST_IN_FULL or each.is_troubled]
    blocks: list[Block] = [_section(each, language) for each in in_full]
    rest = tuple(plain(_title(each, language)) for each in projects if each not in in_full)
    return blocks + ([Section(_OTHERS(language), rest, folded=True)] if rest else [])


def _title(project: ProjectAcrossTeams, language: Language) -> str:
    status = project.status
    return _TITLE(language, name=status.name, health=health_words(status)) if status.name else _NO_PROJECT(language)


def _section(project: ProjectAcrossTeams, language: Language) -> Section:
    def line(sign: str, report: Report, item: Item) -> Line:
        (entry,) = entries(report, [replace(item, project="")], language)
        return (Span(sign), *entry_line(replace(entry, marks=()), language, _LINKS))

    lines = [*(line("⛔ ", *each) for each in project.bad_news), *(line("✓ ", *each) for each in project.results)]
    teams = [
        _TEAM_SAYS.fill(team=team, health=HEALTH_NAMES[health]) if health and len(project.teams) > 1 else team
        for team, health in project.teams
    ]
    facts = [_FROM.fill(teams=teams), *project.signs, *about(project.status)]
    return Section(_title(project, language), tuple(lines), (plain(" · ".join(each(language) for each in facts)),))


def _period(team: Team, week: str) -> Period:
    return Period.named(week, team.schedule.zone, team.schedule.week_start)
