"""Keeps a team in step with its platform: its members, their zones, its reviewers and its next appointments."""

from datetime import timedelta

from handlers import changes
from handlers.jobs import profiles, rosters
from handlers.team.alerts import alert
from handlers.team.leave import read_leave
from handlers.team.planning import plan_digests, plan_drafts
from handlers.workspace import Workspace
from pipeline.people import Person
from pipeline.schedule.timetable import Diary
from pipeline.text import Text
from storage.agenda import Appointment
from storage.jobs import Job, Task

_ROSTER_EVERY = timedelta(hours=3)
_PROFILE_LIFE = timedelta(days=3)
"""Feishu's free edition allows 10,000 calls a month. A profile is read again before a draft in any case."""
_REVIEWER_PROFILE_LIFE = timedelta(minutes=10)
_WARN_AHEAD = timedelta(days=14)
_REMEMBERED_FOR = timedelta(weeks=26)

_NOT_COVERED = Text(
    "The public holidays of {region} for {year} are not known to me, so {team}'s schedule may be wrong. Upgrade the "
    "`holidays` package, or list that year's days under `holidays` and `workdays` in the team's settings.",
    "还没有 {region} {year} 年的节假日和调休数据，{team} 的日程可能不准。请升级 `holidays` 包，"
    "或在团队配置的 `holidays` 和 `workdays` 中列出当年的日期。",
)


def follow_roster(workspace: Workspace, appointment: Appointment) -> None:
    team = workspace.org.teams.get(appointment.subject)
    if team:
        rosters.read_roster(workspace, team)
    with workspace.db.write() as store:
        if store.agenda.finish(appointment) and team and team.roster:
            store.agenda.book(appointment, workspace.clock() + _ROSTER_EVERY, again=True)


def look_after_team(workspace: Workspace, appointment: Appointment) -> None:
    """Each working morning, so that a reviewer who stands in is not called at night."""
    for person in _never_checked(workspace, appointment.subject):
        profiles.up_to_date(workspace, person)
    for person in _scheduled_people(workspace, appointment.subject):
        profiles.introduced(workspace, person, _PROFILE_LIFE)
    read_leave(workspace, _scheduled_people(workspace, appointment.subject))
    # Loaded again: a profile may have changed a zone, and the roster may have changed meanwhile.
    people, org, now = _scheduled_people(workspace, appointment.subject), workspace.org, workspace.clock()
    team = org.teams.get(appointment.subject)
    with workspace.db.write() as store:
        if not store.agenda.finish(appointment) or team is None:
            return
        office = Diary(team.schedule, team.schedule.zone)
        store.agenda.book(appointment, office.next_working_day(now, team.schedule.morning), again=True)
        store.agenda.forget(before=now - _REMEMBERED_FOR)
        plan_digests(store, team, now)
        for person in people:
            plan_drafts(store, org, person, now)
        for report_id in store.reports.in_review([*team.members, *filter(None, [team.lead])]):
            changes.replace_absent_reviewers(store, org, report_id, now)
        calendar = team.schedule.calendar
        for year in {now.year, (now + _WARN_AHEAD).year}:
            if not calendar.covers(year):
                alert(store, org, _NOT_COVERED.fill(region=calendar.region, year=year, team=team.id), str(year))


def look_for_matches(workspace: Workspace, appointment: Appointment) -> None:
    """Once a week, when a draft has found someone's account missing."""
    with workspace.db.write() as store:
        if store.agenda.finish(appointment):
            store.enqueue(Job(Task.MATCH, appointment.subject))


def check_reviewers(workspace: Workspace, job: Job) -> None:
    """A platform may take a message for someone who has left without a word, so their profile is asked."""
    checked: set[str] = set()
    while True:
        with workspace.db.read() as store:
            report = store.reports.get(job.subject)
            due = [each for each in (*report.awaited, report.lead) if each] if report and report.awaited else []
            people = [*filter(None, (store.people.get(each) for each in due if each not in checked))]
        if not people:
            return
        checked.update(due)
        if any([profiles.introduced(workspace, each, _REVIEWER_PROFILE_LIFE).deactivated for each in people]):  # noqa: C419
            with workspace.db.write() as store:
                changes.replace_absent_reviewers(store, workspace.org, job.subject, workspace.clock())


def _never_checked(workspace: Workspace, team_id: str) -> list[Person]:
    """Those with a place in the team whose chat account has not been checked against its profile."""
    team = workspace.org.teams.get(team_id)
    ids = [*team.members, team.lead, team.deputy, *team.readers, *workspace.org.admins] if team else []
    with workspace.db.read() as store:
        return [*filter(None, map(store.people.get, store.people.without_profile([*filter(None, ids)])))]


def _scheduled_people(workspace: Workspace, team_id: str) -> list[Person]:
    team = workspace.org.teams.get(team_id)
    with workspace.db.read() as store:
        ids = dict.fromkeys([*team.members, team.lead or ""]) if team and team.schedule.draft_at else {}
        return [*filter(None, map(store.people.get, ids))]
