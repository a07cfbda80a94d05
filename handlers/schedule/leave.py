"""Records the leave in people's calendars as days away."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from handlers.core.context import Services
from handlers.core.planning import plan_drafts
from pipeline.domain.evidence import EvidenceKind, Snapshot
from pipeline.domain.matching import with_matched_accounts
from pipeline.domain.people import Person
from pipeline.domain.schedule import Days

_SHARED_READ = timedelta(minutes=10)


def read_leave(services: Services, people: Sequence[Person]) -> None:
    """Update these people's days away from this week on. A calendar that was not read in full removes none."""
    org, now = services.org, services.clock()
    for person in people:
        calendars = [source for source in org.team_sources_of(person.id) if source.gives_leave]
        if not calendars:
            continue
        week = org.week_of(person, now)
        snapshots = services.collector.collect(calendars, week.everywhere(), now - _SHARED_READ)
        verified = replace(person, accounts=person.accounts - person.claimed)
        known = with_matched_accounts(verified, org.names_of(person.id), snapshots)
        with services.db.write() as store:
            for snapshot in snapshots:
                name, days = snapshot.status.name, _days_away(snapshot, known, ZoneInfo(org.zone))
                if snapshot.status.state.complete:
                    store.absences.cancel_from(person.id, week.first_day, name)
                for each in days:
                    store.absences.add(person.id, each, name)
            plan_drafts(store, org, person, now)


def _days_away(snapshot: Snapshot, person: Person, zone: ZoneInfo) -> list[Days]:
    """Return the person's leave. A calendar gives whole days as midnights in the organisation's zone."""
    return [
        Days(each.occurred_at.astimezone(zone).date(), each.finished_at.astimezone(zone).date() - timedelta(days=1))
        for each in snapshot.involving(person.accounts)
        if each.kind == EvidenceKind.LEAVE and each.finished_at
    ]
