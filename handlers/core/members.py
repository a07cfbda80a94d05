"""Each team member's status for a week (submitted, late, away and so on), and the lines that show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from handlers.core.messages import Line, Span, plain
from handlers.core.planning import availability_of
from pipeline.domain.people import Person
from pipeline.domain.period import Period, parse_period
from pipeline.domain.report import State
from pipeline.domain.schedule import Availability
from pipeline.domain.team import Team
from pipeline.domain.team_week import team_as_author
from pipeline.language.text import Language, Text
from pipeline.organisation import Organisation
from storage.db import Store
from storage.reports import Outcome

_COUNTED = Text("{label}: {n}", "{label}：{n} 人")
_NAMED = Text("{label} ({n}): ", "{label}（{n} 人）：")
_NAMES = Text.same("{names}")


class MemberStatus(Enum):
    SUBMITTED = auto()
    LATE = auto()
    EXPECTED = auto()
    AWAY = auto()
    QUIET = auto()
    SKIPPED = auto()


_STATUS_NAMES = {
    MemberStatus.SUBMITTED: Text("Submitted", "已提交"),
    MemberStatus.LATE: Text("Late", "逾期未交"),
    MemberStatus.EXPECTED: Text("Not in yet", "未提交"),
    MemberStatus.AWAY: Text("Away", "请假"),
    MemberStatus.QUIET: Text("Quiet week", "平静的一周"),
    MemberStatus.SKIPPED: Text("Skipped", "已跳过"),
}


@dataclass(frozen=True)
class Member:
    """A team member, with their status in one week."""

    person: Person
    status: MemberStatus
    outcome: Outcome | None


def member_statuses(store: Store, org: Organisation, team: Team, period: Period, now: datetime) -> list[Member]:
    """Return each member's status in the period. A deactivated member is included only if they submitted."""
    outcomes = store.reports.outcomes_in(period.id, team.members)
    members = []
    for person in filter(None, map(store.people.get, team.members)):
        outcome = outcomes.get(person.id)
        availability = availability_of(store, org, person, period.start)
        status = _status(outcome, availability, org.week_named(person, period.id), now)
        if status is MemberStatus.SUBMITTED or not person.deactivated:
            members.append(Member(person, status, outcome))
    return members


def teams_not_in(store: Store, org: Organisation, team: Team, period: Period) -> list[Team]:
    """Return the teams beneath this one that have not submitted their report."""
    below = {team_as_author(each.id): each for each in org.children_of(team.id)}
    outcomes = store.reports.outcomes_in(period.id, list(below))
    return [each for author, each in below.items() if not (author in outcomes and outcomes[author].submitted_at)]


def week_meant(store: Store, org: Organisation, team: Team, now: datetime, named: str = "") -> Period:
    """Return the team's week with this name, or else the one in hand. A parent with no members follows its teams."""
    if named:
        return parse_period(named, now, team.schedule.zone, team.schedule.week_start)
    week, below = _week_in_hand(store, team, now), [] if team.members else org.children_of(team.id)
    # A team that owes no report is always in the new week, and would take its parent there too soon.
    below = [each for each in below if org.deadline_of(each, week)] or below
    return week.with_id(max(week_meant(store, org, each, now).id for each in below)) if below else week


def _week_in_hand(store: Store, team: Team, now: datetime) -> Period:
    """Return last week, until this week's reports begin to come."""
    week = team.schedule.week_of(now)
    worked = team.schedule.working_days(week)
    if team.schedule.draft_at and worked and week.local(now).date() >= team.schedule.draft_day_of(week):
        return week
    for period in (week, team.schedule.week_before(week)):
        outcomes = store.reports.outcomes_in(period.id, team.members).values()
        if any(each.submitted_at for each in outcomes) or (outcomes and period != week):
            return period
    return week


def _status(outcome: Outcome | None, availability: Availability, period: Period, now: datetime) -> MemberStatus:
    if outcome and outcome.submitted_at:
        return MemberStatus.SUBMITTED
    if not availability.works_in(period) and any(map(availability.is_away, period.days)):
        return MemberStatus.AWAY
    if outcome and outcome.state is not State.DRAFT:
        return MemberStatus.QUIET if outcome.state is State.ARCHIVED else MemberStatus.SKIPPED
    if availability.is_away(availability.today(now)):
        return MemberStatus.AWAY
    late_from = availability.late_from(period, outcome.offered_at) if outcome and outcome.offered_at else None
    return MemberStatus.LATE if late_from and now >= late_from else MemberStatus.EXPECTED


def status_lines(members: Sequence[Member], language: Language, *, by_name: bool) -> tuple[Line, ...]:
    """Return a line for each status. Without `by_name` it gives only counts, and nobody is counted as late."""
    groups: dict[MemberStatus, list[str]] = {status: [] for status in _STATUS_NAMES}
    for member in members:
        unnamed_late = member.status is MemberStatus.LATE and not by_name
        groups[MemberStatus.EXPECTED if unnamed_late else member.status].append(member.person.name)
    return tuple(
        (Span(_NAMED(language, label=label, n=len(names)), bold=True), Span(_NAMES(language, names=names)))
        if by_name
        else plain(_COUNTED(language, label=label, n=len(names)))
        for status, label in _STATUS_NAMES.items()
        if (names := groups[status])
    )
