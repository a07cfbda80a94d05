"""Books each person's next drafts and each team's next digests. Booking twice changes nothing."""

from datetime import datetime, time, timedelta

from handlers.history import LONGEST_CARRY
from pipeline.organisation import Organisation
from pipeline.people import Person
from pipeline.period import WEEK, Period
from pipeline.schedule.timetable import Diary
from pipeline.team import Team
from storage.agenda import Appointment, Errand
from storage.db import Store

NUDGE_AT = time(10)
"""When a review or rework that has waited since the last working day is brought up."""
_LAST_CALL = timedelta(hours=2)


def diary_of(store: Store, org: Organisation, person: Person, since: datetime) -> Diary:
    away = store.absences.of(person.id, (since - LONGEST_CARRY * WEEK).date())
    return Diary(org.schedule_of(person.id), person.zone, away, person.draft_at)


def plan_drafts(store: Store, org: Organisation, person: Person, now: datetime) -> None:
    diary = diary_of(store, org, person, now)
    for period in _weeks_to_plan(store, Errand.DRAFT, person.id, org.week_of(person, now)):
        if due_at := diary.draft_time(period):
            store.agenda.book(Appointment(Errand.DRAFT, person.id, period.id), due_at)


def plan_digests(store: Store, team: Team, now: datetime) -> None:
    for period in _weeks_to_plan(store, Errand.DIGEST, team.id, team.schedule.week_of(now)):
        if due_at := team.schedule.deadline_of(period):
            store.agenda.book(Appointment(Errand.DIGEST, team.id, period.id), due_at)


def last_call_time(diary: Diary, period: Period) -> datetime | None:
    """Two hours before the deadline or, where that is the person's night or weekend, before they leave."""
    deadline = diary.schedule.deadline_of(period)
    return deadline and diary.latest_by(deadline - _LAST_CALL)


def _weeks_to_plan(store: Store, errand: Errand, subject: str, this_week: Period) -> list[Period]:
    """Last week is caught up after downtime, but not for someone who is new."""
    last = this_week.shifted(-1)
    return [*[last] * store.agenda.has_any(errand, subject, before=last.id), this_week, this_week.shifted(1)]
