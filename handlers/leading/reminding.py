"""`remind`: a lead nudges those who have not submitted, each at most once a day and within their hours."""

from datetime import timedelta

from handlers.core import outbox
from handlers.core.context import RequestContext, Services
from handlers.core.labels import DRAFT_NOW, OPEN
from handlers.core.lead_actions import LeadAction
from handlers.core.members import MemberStatus, member_statuses, teams_not_in, week_meant
from handlers.core.messages import Message, Notice, notice
from handlers.core.planning import availability_of
from handlers.drafts.actions import DraftAction
from handlers.leading.team_report import teams_led_by
from pipeline.domain.evidence import stable_id
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import State
from pipeline.domain.team import Team
from pipeline.domain.team_week import team_as_author
from pipeline.language.text import Text
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_STALE = timedelta(hours=4)

_REMINDED = Text("Reminded {names}.", "已提醒 {names}。")
_LATER = Text("{names} will be reminded in their working hours.", "{names} 会在工作时间收到提醒。")
_ALREADY = Text("{names} {n:has|have} had a reminder today already.", "今天已经提醒过 {names}。")
_NOBODY = Text("Nobody's report is missing.", "没有人缺交周报。")
_YOURS = Text("Your lead is waiting for your report for {week}.", "负责人在等你{week}的周报。")
_YOUR_TEAMS = Text("Your lead is waiting for {team}'s report for {week}.", "负责人在等 {team} {week}的团队周报。")


def remind(ctx: RequestContext, week: str) -> Notice:
    return _remind(ctx, teams_led_by(ctx), week)


def remind_team(ctx: RequestContext, team_id: str, week: str) -> Notice:
    return _remind(ctx, teams_led_by(ctx, team_id), week)


def _remind(ctx: RequestContext, teams: list[Team], week: str) -> Notice:
    names: dict[Text, list[str]] = {_REMINDED: [], _LATER: [], _ALREADY: []}
    seen = {ctx.person.id}
    for team in teams:
        period = week_meant(ctx.store, ctx.org, team, ctx.now, week)
        for person, of_team in _awaited(ctx, team, period):
            if person.id not in seen:
                seen.add(person.id)
                names[_book(ctx, person, period, of_team)].append(person.name)
    said = [text(ctx.language, names=people, n=len(people)) for text, people in names.items() if people]
    return notice(Text(" ", "")(ctx.language).join(said) or _NOBODY(ctx.language))


def _awaited(ctx: RequestContext, team: Team, period: Period) -> list[tuple[Person, str]]:
    """Return each person whose report is missing, with the id of the team whose report it is, if any."""
    members = member_statuses(ctx.store, ctx.org, team, period, ctx.now)
    found = [(each.person, "") for each in members if each.status in (MemberStatus.LATE, MemberStatus.EXPECTED)]
    for child in teams_not_in(ctx.store, ctx.org, team, period):
        if lead := ctx.store.people.get(child.lead or ""):
            found.append((lead, child.id))
    return found


def _book(ctx: RequestContext, person: Person, period: Period, of_team: str) -> Text:
    availability = availability_of(ctx.store, ctx.org, person, ctx.now)
    due_at = availability.earliest_from(ctx.now)
    day = str(availability.today(due_at))
    if ctx.store.scheduled.has_one_starting(ScheduledKind.LEADS_NUDGE, person.id, day):
        return _ALREADY if due_at <= ctx.now else _LATER
    ctx.store.scheduled.book(
        ScheduledTask(ScheduledKind.LEADS_NUDGE, person.id, f"{day} {period.id} {of_team}"), due_at
    )
    return _REMINDED if due_at <= ctx.now else _LATER


def send_reminder(services: Services, task: ScheduledTask) -> None:
    """Send a reminder that a lead asked for, unless the report has come meanwhile."""
    org, now = services.org, services.clock()
    day, week, team = task.occasion.split(" ")
    with services.db.write() as store:
        person = store.people.get(task.subject)
        if not store.scheduled.finish(task) or person is None or person.deactivated:
            return
        period, language = org.week_named(person, week), person.language
        report = store.reports.find(team_as_author(team) if team else person.id, period)
        availability = availability_of(store, org, person, now)
        is_stale = availability.earliest_from(now) > now or str(availability.today(now)) != day
        if is_stale or (report and (report.shared or report.state is not State.DRAFT)):
            return
        if team:
            button = LeadAction.TEAM_REPORT.button(OPEN, language, f"{team} {week}", primary=True)
        else:
            button = DraftAction.DRAFT.button(OPEN if report else DRAFT_NOW, language, week, primary=True)
        reminder = Message.saying((_YOUR_TEAMS if team else _YOURS)(language, week=period.label, team=team), button)
        outbox.send_notice(store, person.id, reminder, once=stable_id(task.kind, day), until=now + _STALE)
