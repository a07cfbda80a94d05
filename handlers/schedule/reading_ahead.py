"""Reads a team's sources before its drafts are due, so that a long first read or a spent quota does not spoil them."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from handlers.core.context import Services
from handlers.core.planning import availability_of
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.team import Team
from pipeline.organisation import Organisation
from pipeline.sources.base import Source
from storage.db import Store
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_MINUTES_AHEAD = (180, 175, 165, 115, 50)
"""When sources are read, for as long as one is not whole: soon again for lack of time, then for each hour's quota."""
_SHARED_READ = timedelta(minutes=10)


def plan_reads(store: Store, org: Organisation, team: Team, people: Sequence[Person], now: datetime) -> None:
    """Book a read before the team's first draft of each week that is still to be drafted, up to the next."""
    this_week = team.schedule.week_of(now)
    for period in map(this_week.shifted, (-1, 0, 1)) if _sources_of(org, people) else ():
        if (first := _first_draft(store, org, people, period, now)) and first > now:
            task = ScheduledTask(ScheduledKind.READ_AHEAD, team.id, period.id)
            store.scheduled.book(task, first - timedelta(minutes=_MINUTES_AHEAD[0]))


def read_ahead(services: Services, task: ScheduledTask) -> None:
    """Read this week and the last. A read that is not whole is taken up again until the drafts are due."""
    org, now = services.org, services.clock()
    team = org.teams.get(task.subject)
    with services.db.read() as store:
        people = [*filter(None, map(store.people.get, [*team.members, team.lead or ""]))] if team else []
        period = org.week_named(people[0], task.occasion) if people else None
        first = period and _first_draft(store, org, people, period, now)
    snapshots = []
    if period and first and first > now:
        span = period.everywhere(since=period.shifted(-1))
        snapshots = services.collector.collect(_sources_of(org, people), span, now - _SHARED_READ)
    with services.db.write() as store:
        is_whole = all(each.status.state.complete for each in snapshots)
        if store.scheduled.finish(task) and not is_whole and first:
            later = (at for minutes in _MINUTES_AHEAD if (at := first - timedelta(minutes=minutes)) > services.clock())
            if again_at := next(later, None):
                store.scheduled.book(task, again_at, again=True)


def _sources_of(org: Organisation, people: Sequence[Person]) -> list[Source]:
    sources = {each.name: each for person in people for each in org.sources_of(person.id)}
    return [each for each in sources.values() if each.enabled and each.reads_ahead]


def _first_draft(
    store: Store, org: Organisation, people: Sequence[Person], period: Period, now: datetime
) -> datetime | None:
    times = (availability_of(store, org, each, now).draft_time(org.week_named(each, period.id)) for each in people)
    return min(filter(None, times), default=None)
