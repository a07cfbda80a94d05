"""How a week stands for each member of a team."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from handlers.team.planning import diary_of
from pipeline.organisation import Organisation
from pipeline.people import Person
from pipeline.period import Period
from pipeline.report import State
from pipeline.schedule.timetable import Diary
from pipeline.team import Team
from storage.db import Store
from storage.reports import Outcome


class Standing(Enum):
    SUBMITTED = auto()
    LATE = auto()
    EXPECTED = auto()
    AWAY = auto()
    QUIET = auto()
    SKIPPED = auto()


@dataclass(frozen=True)
class Member:
    person: Person
    standing: Standing
    outcome: Outcome | None


def standings(store: Store, org: Organisation, team: Team, period: Period, now: datetime) -> list[Member]:
    outcomes = store.reports.outcomes_in(period.id, team.members)
    members = []
    for person in filter(None, map(store.people.get, team.members)):
        outcome = outcomes.get(person.id)
        standing = _standing(
            outcome, diary_of(store, org, person, period.start), org.week_named(person, period.id), now
        )
        if standing is Standing.SUBMITTED or not person.deactivated:
            members.append(Member(person, standing, outcome))
    return members


def week_in_view(store: Store, team: Team, now: datetime) -> Period:
    """Last week, until this week's reports begin to come."""
    week = team.schedule.week_of(now)
    worked = team.schedule.working_days(week)
    if team.schedule.draft_at and worked and week.local(now).date() >= worked[-1]:
        return week
    for period in (week, team.schedule.week_before(week)):
        outcomes = store.reports.outcomes_in(period.id, team.members).values()
        if any(each.handed_in_at for each in outcomes) or (outcomes and period != week):
            return period
    return week


def _standing(outcome: Outcome | None, diary: Diary, period: Period, now: datetime) -> Standing:
    if outcome and outcome.handed_in_at:
        return Standing.SUBMITTED
    if not diary.works_in(period) and any(map(diary.is_away, period.days)):
        return Standing.AWAY
    if outcome and outcome.state is not State.DRAFT:
        return Standing.QUIET if outcome.state is State.ARCHIVED else Standing.SKIPPED
    if diary.is_away(diary.today(now)):
        return Standing.AWAY
    deadline = diary.schedule.deadline_of(period)
    if deadline is None or outcome is None or outcome.offered_at is None:
        return Standing.EXPECTED
    # Nobody is late before the working day after their draft came has begun.
    fair = diary.next_working_day(outcome.offered_at, diary.schedule.morning)
    return Standing.LATE if now >= max(deadline, fair) else Standing.EXPECTED
