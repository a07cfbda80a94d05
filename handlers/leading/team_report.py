"""`team report`: asking for the team's report, and offering it at the deadline."""

from dataclasses import replace
from datetime import datetime

from handlers.core import outbox, report_writes
from handlers.core.context import RequestContext, Services
from handlers.core.members import week_meant
from handlers.core.messages import Message, Notice, notice
from handlers.core.outbox import Topic
from handlers.core.planning import deadline_to_sum_up, first_lead_at_work
from handlers.drafts import jobs
from handlers.drafts.actions import DraftAction
from handlers.drafts.requests import RENUMBER
from handlers.drafts.team_drafts import blank_team_report, late_reports, submitted_to
from handlers.writing.draft_view import LATE, REFRESH
from pipeline.domain.evidence import stable_id
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report, State
from pipeline.domain.team import Team
from pipeline.domain.team_week import team_as_author
from pipeline.language.text import Refusal, Text
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.reports import Transition
from storage.scheduled_tasks import ScheduledTask

NOT_A_LEAD = Text("Only a team's lead or deputy can do that.", "只有团队负责人或代理人可以这样做。")
_ON_ITS_WAY = Text("{team}'s report for {week} will be in our DM.", "{team} {week}的团队周报会私信发给你。")
_NEWS = Text("{team} · {week}: {news}", "{team} · {week}：{news}")
_TAKEN = Text("{name} is writing {team}'s report for {week}.", "{name} 正在写 {team} {week}的团队周报。")
_SUBMITTED_BY = Text("{name} has submitted {team}'s report for {week}.", "{name} 已提交 {team} {week}的团队周报。")


def teams_led_by(ctx: RequestContext, named: str = "") -> list[Team]:
    """Return the teams that the sender leads or deputises for, or the one that they name. Refuse if there is none."""
    teams = [each for each in ctx.org.teams.values() if each.is_led_by(ctx.person.id) and named in ("", each.id)]
    if not teams:
        raise Refusal(NOT_A_LEAD)
    return teams


def ask_for_team_report(ctx: RequestContext, words: str) -> Notice:
    """Handle `team report [TEAM] [WEEK]`."""
    first, _, rest = words.partition(" ")
    named = next((each for each in ctx.org.teams if each.casefold() == first.casefold()), "")
    week = rest if named else words
    said, is_passing = [], True
    for team in teams_led_by(ctx, named):
        period = week_meant(ctx.store, ctx.org, team, ctx.now, week)
        report = _for_writer(ctx.store, team, ctx.person, period, ctx.now, ctx.person.id)
        answer = _ON_ITS_WAY
        if report.author != ctx.person.id:
            answer, is_passing = _SUBMITTED_BY if report.shared else _TAKEN, False
        else:
            _show(ctx, report)
        said.append(answer(ctx.language, team=team.id, week=period.label, name=ctx.store.people.name(report.author)))
    return notice("\n".join(said), passing=is_passing)


def offer_team_report(services: Services, task: ScheduledTask) -> None:
    """Send the lead the team's draft once it has something to rest on or, if they have it, word of a late report."""
    org, now = services.org, services.clock()
    with services.db.write() as store:
        team = org.teams.get(task.subject)
        if not store.scheduled.finish(task) or team is None:
            return
        period = Period.named(task.occasion, team.schedule.zone, team.schedule.week_start)
        deadline = deadline_to_sum_up(org, team, period, now)
        if not (deadline and submitted_to(store, org, team, period)):
            return
        lead, due_at = first_lead_at_work(store, org, team, deadline, now)
        if lead is None:
            return
        if due_at > now:
            store.scheduled.book(task, due_at, again=True)
            return
        report = store.reports.find(team_as_author(team.id), period)
        late = late_reports(store, org, report) if report and report.state is State.DRAFT else 0
        # A draft that was asked for before any report came has no line whose number could change.
        if report is None or (late and report.team and not report.team.rests_on):
            report = report or _for_writer(store, team, lead, period, now, None)
            jobs.write_team_draft(services, store, report.id, renumber=True)
            outbox.repost(store, report.author, Topic.REPORT.about(report.id))
        elif late:
            _offer_refresh(store, report, late)


def _show(ctx: RequestContext, report: Report) -> None:
    subject = Topic.REPORT.about(report.id)
    if report.body is Body.PENDING:
        ctx.store.posts.open(ctx.person.id, subject, ctx.address)
    else:
        outbox.repost(ctx.store, ctx.person.id, subject, ctx.address)
    if not report.revision:
        ctx.store.enqueue(Job(JobKind.DRAFT, report.id, ctx.now.isoformat() + RENUMBER))


def _for_writer(store: Store, team: Team, person: Person, period: Period, now: datetime, actor: str | None) -> Report:
    """Return the team's report, begun for this person unless someone else who leads the team has worked on it.

    `actor` is None if they did not ask for it.
    """
    blank = blank_team_report(team, person, period)
    store.people.hold_reports_of_team(blank.person, team.id)
    if store.reports.add(blank):
        store.reports.record(blank, Transition(None, blank.state, actor, now, "asked for" if actor else "offered"))
    report = store.reports.find(blank.person, period)
    assert report
    assert report.team
    is_begun = report.reflection or report.summary is not None or any(item.held for item in report.items)
    is_begun = is_begun or any(each.health for each in report.team.projects)
    if report.author == person.id or report.revision or (is_begun and team.is_led_by(report.author)):
        return report
    # A draft is its writer's alone, so none of it passes to the next.
    return report_writes.save(store, replace(blank, id=report.id, version=report.version))


def _offer_refresh(store: Store, report: Report, late: int) -> None:
    """Tell the writer once for each drafting, however many reports come after it."""
    assert report.team
    if writer := store.people.get(report.author):
        refresh = DraftAction.REFRESH.button(REFRESH, writer.language, report.id, primary=True)
        news = _NEWS(writer.language, team=report.author_name, week=report.period.label, news=LATE.fill(n=late))
        outbox.send_notice(
            store, writer.id, Message.saying(news, refresh), once=stable_id(report.id, *report.team.rests_on)
        )
