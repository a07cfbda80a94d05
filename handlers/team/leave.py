"""Leave in a calendar makes a person away."""

from collections.abc import Sequence
from datetime import timedelta
from zoneinfo import ZoneInfo

from handlers.team.planning import plan_drafts
from handlers.workspace import Workspace
from pipeline.evidence import LEAVE, Snapshot
from pipeline.matching import identified
from pipeline.people import Person
from pipeline.schedule.timetable import Days
from pipeline.sources import CALENDARS

_SHARED_READ = timedelta(minutes=10)


def read_leave(workspace: Workspace, people: Sequence[Person]) -> None:
    """From this week on. A calendar that cannot be read in full leaves what it said before."""
    org, now = workspace.org, workspace.clock()
    for person in people:
        calendars = [source for source in org.sources_of(person.id) if source.type in CALENDARS]
        if not calendars:
            continue
        week = org.week_of(person, now)
        snapshots = workspace.collector.collect(calendars, week.everywhere(), now - _SHARED_READ)
        known = identified(person, org.names_of(person.id), snapshots)
        with workspace.db.write() as store:
            for snapshot in snapshots:
                name, days = snapshot.status.name, _days_away(snapshot, known, ZoneInfo(org.zone))
                if snapshot.status.state.complete:
                    store.absences.replace_from(person.id, week.first_day, [], name)
                for each in days:
                    store.absences.add(person.id, each, name)
            plan_drafts(store, org, person, now)


def _days_away(snapshot: Snapshot, person: Person, zone: ZoneInfo) -> list[Days]:
    """A calendar gives whole days as midnights in the organisation's zone."""
    return [
        Days(each.occurred_at.astimezone(zone).date(), each.finished_at.astimezone(zone).date() - timedelta(days=1))
        for each in snapshot.involving(person.accounts)
        if each.kind == LEAVE and each.finished_at
    ]
