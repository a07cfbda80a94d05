"""Books each person's next drafts and each team's next digests. Booking twice changes nothing."""

from datetime import datetime, time, timedelta

from pipeline.domain.people import Person
from pipeline.domain.period import WEEK, Period
from pipeline.domain.schedule import Availability
from pipeline.domain.team import Team
from pipeline.organisation import Organisation
from storage.db import Store
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

NUDGE_AT = time(10)
"""When a review or rework that has waited since the last working day is brought up."""
_LAST_CALL = timedelta(hours=2)


LONGEST_CARRY = 8
"""Weeks for which unreported work is carried into later drafts. What the author typed is carried without limit."""


def availability_of(store: Store, org: Organisation, person: Person, since: datetime) -> Availability:
    """Return the person's working hours and days away, from `LONGEST_CARRY` weeks before `since`."""
    away = store.absences.of(person.id, (since - LONGEST_CARRY * WEEK).date())
    return Availability(org.schedule_of(person.id), person.zone, away, person.draft_at)


def plan_drafts(store: Store, org: Organisation, person: Person, now: datetime) -> None:
    availability = availability_of(store, org, person, now)
    for period in _weeks_to_plan(store, ScheduledKind.DRAFT, person.id, availability, now):
        if due_at := availability.draft_time(period):
            store.scheduled.book(ScheduledTask(ScheduledKind.DRAFT, person.id, period.id), due_at)


def plan_digests(store: Store, org: Organisation, team: Team, now: datetime) -> None:
    """Book what sums up the team's week: its digest, its lead's report and, for a parent, the page by project."""
    office = Availability(team.schedule, team.schedule.zone)
    for period in _weeks_to_plan(store, ScheduledKind.DIGEST, team.id, office, now):
        if due_at := team.schedule.deadline_of(period):
            store.scheduled.book(ScheduledTask(ScheduledKind.DIGEST, team.id, period.id), due_at)
    kinds = [ScheduledKind.TEAM_REPORT] if team.lead else []
    for kind in kinds + ([ScheduledKind.OVERVIEW] if org.children_of(team.id) else []):
        for period in _weeks_to_plan(store, kind, team.id, office, now):
            if due_at := org.deadline_of(team, period):
                store.scheduled.book(ScheduledTask(kind, team.id, period.id), due_at)


def deadline_to_sum_up(org: Organisation, team: Team, period: Period, now: datetime) -> datetime | None:
    """Return the week's deadline, or None if it has none or, as after downtime, the next week's has passed too."""
    deadline, following = org.deadline_of(team, period), org.deadline_of(team, period.shifted(1))
    return None if deadline and following and deadline < following <= now else deadline


def first_lead_at_work(
    store: Store, org: Organisation, team: Team, deadline: datetime, now: datetime
) -> tuple[Person | None, datetime]:
    """Return who gets what is due to a team's lead at the deadline, and when. Nobody does if both have left.

    The deputy gets it only if the lead would not see it within a day.
    """
    leads = [
        each for name in (team.lead, team.deputy) if name and (each := store.people.get(name)) and not each.deactivated
    ]
    hours = [(each, availability_of(store, org, each, now).earliest_from(max(now, deadline))) for each in leads]
    soonest = min((at for _, at in hours), default=now)
    return next(((each, at) for each, at in hours if at < soonest + timedelta(days=1)), (None, now))


def last_call_time(availability: Availability, period: Period) -> datetime | None:
    """Return the time of the last reminder: two hours before the deadline, or earlier if the person is off then.

    Where the draft comes under four hours before the deadline, it is halfway between the two.
    """
    deadline, draft = availability.schedule.deadline_of(period), availability.draft_time(period)
    if deadline is None or draft is None:
        return None
    return availability.latest_by(deadline - min(_LAST_CALL, abs(deadline - draft) / 2))


def _weeks_to_plan(
    store: Store, kind: ScheduledKind, subject: str, availability: Availability, now: datetime
) -> list[Period]:
    """Return this week and the next, after last week if its drafts are still to come.

    Last week is also added to catch up after downtime, unless the subject is new.
    """
    this_week = Period.containing(now, availability.zone, availability.schedule.week_start)
    last = this_week.shifted(-1)
    is_open = (availability.draft_time(last) or now) > now or store.scheduled.has_any(kind, subject, before=last.id)
    return [*([last] if is_open else []), this_week, this_week.shifted(1)]
