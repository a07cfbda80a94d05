"""How a week stands for each member of a team."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from handlers.core.planning import availability_of
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import State
from pipeline.domain.schedule import Availability
from pipeline.domain.team import Team
from pipeline.organisation import Organisation
from storage.db import Store
from storage.reports import Outcome


class MemberStatus(Enum):
    SUBMITTED = auto()
    LATE = auto()
    EXPECTED = auto()
    AWAY = auto()
    QUIET = auto()
    SKIPPED = auto()


@dataclass(frozen=True)
class Member:
    person: Person
    status: MemberStatus
    outcome: Outcome | None


def member_statuses(store: Store, org: Organisation, team: Team, period: Period, now: datetime) -> list[Member]:
    outcomes = store.reports.outcomes_in(period.id, team.members)
    members = []
    for person in filter(None, map(store.people.get, team.members)):
        outcome = outcomes.get(person.id)
        status = _standing(
            outcome, availability_of(store, org, person, period.start), org.week_named(person, period.id), now
        )
        if status is MemberStatus.SUBMITTED or not person.deactivated:
            members.append(Member(person, status, outcome))
    return members


def week_in_view(store: Store, team: Team, now: datetime) -> Period:
    """Last week, until this week's reports begin to come."""
    week = team.schedule.week_of(now)
    worked = team.schedule.working_days(week)
    if team.schedule.draft_at and worked and week.local(now).date() >= worked[-1]:
        return week
    for period in (week, team.schedule.week_before(week)):
        outcomes = store.reports.outcomes_in(period.id, team.members).values()
        if any(each.submitted_at for each in outcomes) or (outcomes and period != week):
            return period
    return week


def _standing(outcome: Outcome | None, availability: Availability, period: Period, now: datetime) -> MemberStatus:
    if outcome and outcome.submitted_at:
        return MemberStatus.SUBMITTED
    if not availability.works_in(period) and any(map(availability.is_away, period.days)):
        return MemberStatus.AWAY
    if outcome and outcome.state is not State.DRAFT:
        return MemberStatus.QUIET if outcome.state is State.ARCHIVED else MemberStatus.SKIPPED
    if availability.is_away(availability.today(now)):
        return MemberStatus.AWAY
    deadline = availability.schedule.deadline_of(period)
    if deadline is None or outcome is None or outcome.offered_at is None:
        return MemberStatus.EXPECTED
    # Nobody is late before the working day after their draft came has begun.
    fair = availability.next_working_day(outcome.offered_at, availability.schedule.morning)
    return MemberStatus.LATE if now >= max(deadline, fair) else MemberStatus.EXPECTED
