"""A team's daily upkeep: its members' profiles and leave, its reviewers, its pages and its next scheduled tasks."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from handlers.admin.alerts import alert
from handlers.core import page_updates, report_writes
from handlers.core.context import Services
from handlers.core.planning import availability_of, last_call_time, plan_digests, plan_drafts
from handlers.people import profiles
from handlers.schedule.leave import read_leave
from handlers.schedule.reading_ahead import plan_reads
from pipeline.domain.people import Person
from pipeline.domain.schedule import Availability
from pipeline.domain.team_week import team_as_author
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.db import Store
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_PROFILE_LIFE = timedelta(days=3)
"""Feishu's free edition allows 10,000 calls a month. A profile is read again before a draft in any case."""
_WARN_AHEAD = timedelta(days=14)
_REMEMBERED_FOR = timedelta(weeks=26)

_NOT_COVERED = Text(
    "The public holidays of {region} for {year} are not known to me, so {team}'s schedule may be wrong. Upgrade the "
    "“holidays” package, or list that year's days under “holidays” and “workdays” in the team's settings.",
    "还没有 {region} {year} 年的节假日和调休数据，{team} 的日程可能不准。请升级 “holidays” 包，"
    "或在团队配置的 “holidays” 和 “workdays” 中列出当年的日期。",
)


def update_team_schedule(services: Services, task: ScheduledTask) -> None:
    """Do a team's upkeep. It runs each working morning, so that a substitute reviewer is not notified at night."""
    for person in _never_checked(services, task.subject):
        profiles.refresh_profile(services, person)
    for person in _scheduled_people(services, task.subject):
        profiles.look_up_profile(services, person, _PROFILE_LIFE)
    read_leave(services, _scheduled_people(services, task.subject))
    is_up_to_date = services.is_up_to_date()
    # Loaded again: a profile may have changed a zone, and the roster may have changed meanwhile.
    people, org, now = _scheduled_people(services, task.subject), services.org, services.clock()
    team = org.teams.get(task.subject)
    with services.db.write() as store:
        if not is_up_to_date:
            store.scheduled.book(task, now, again=True)
        if not store.scheduled.finish(task) or team is None:
            return
        office = Availability(team.schedule, team.schedule.zone)
        store.scheduled.book(task, office.next_working_day(now, team.schedule.morning), again=True)
        store.scheduled.forget(before=now - _REMEMBERED_FOR)
        plan_digests(store, org, team, now)
        for person in people:
            plan_drafts(store, org, person, now)
        _move_last_calls(store, org, people, now)
        plan_reads(store, org, team, people, now)
        authors = [*team.members, *filter(None, [team.lead]), team_as_author(team.id)]
        for report_id in store.reports.in_review(authors):
            report_writes.replace_absent_reviewers(store, org, report_id, now)
        page_updates.check_pages(store, team.id)
        calendar = team.schedule.calendar
        for year in {now.year, (now + _WARN_AHEAD).year}:
            if not calendar.covers(year):
                alert(store, org, _NOT_COVERED.fill(region=calendar.region, year=year, team=team.id), str(year))


def _move_last_calls(store: Store, org: Organisation, people: Sequence[Person], now: datetime) -> None:
    """Move the last calls that still wait, since the deadline may have moved."""
    by_id = {each.id: each for each in people}
    for task in store.scheduled.waiting(ScheduledKind.LAST_CALL, list(by_id)):
        person = by_id[task.subject]
        if due_at := last_call_time(availability_of(store, org, person, now), org.week_named(person, task.occasion)):
            store.scheduled.book(task, due_at)


def _never_checked(services: Services, team_id: str) -> list[Person]:
    """Return the people with a role in the team whose chat profile has never been read."""
    team = services.org.teams.get(team_id)
    ids = [*team.members, team.lead, team.deputy, *team.readers, *services.org.admins] if team else []
    with services.db.read() as store:
        return [*filter(None, map(store.people.get, store.people.without_profile([*filter(None, ids)])))]


def _scheduled_people(services: Services, team_id: str) -> list[Person]:
    team = services.org.teams.get(team_id)
    with services.db.read() as store:
        ids = dict.fromkeys([*team.members, team.lead or ""]) if team and team.schedule.draft_at else {}
        return [*filter(None, map(store.people.get, ids))]
