"""Decides who may read a submitted revision. Every reading path asks here.

The readers are recorded at Submit, so that no later change to the settings adds to them.
Today's settings can only remove readers, and say who holds a team's roles: lead, deputy and `readers`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.domain.report import Report
from pipeline.domain.review import ReviewRole
from pipeline.domain.team import Team
from pipeline.domain.team_week import PASSED_UP
from pipeline.organisation import Organisation


@dataclass(frozen=True)
class RecordedTeam:
    """One of the author's teams, as it was at Submit."""

    id: str
    sources: tuple[str, ...]
    open: bool
    """Its members read one another's reports, and its digest went to a channel."""
    members: tuple[str, ...]
    """Recorded only for an open team: in any other, membership gives no right to read."""
    channel: str | None = None
    """The id of the channel that its digest went to. Older records have none."""

    def may_be_posted_in(self, channel: str, team: Team) -> bool:
        """Return whether this is the recorded channel, or today's of a team whose channel only the file has set."""
        if not (self.open and team.digest):
            return False
        return channel == self.channel or (channel == team.digest.name and not team.digest_change)


@dataclass(frozen=True)
class Reviewer:
    """Someone who was asked to review a revision, and the sources that they may see in it."""

    person: str
    part: ReviewRole
    team: str | None
    """They may read while they have a place in this team.

    None if the team could not be worked out for a revision from before readers were recorded. They then keep their
    access.
    """
    sources: tuple[str, ...]


@dataclass(frozen=True)
class Readership:
    """The readers of one revision, as recorded when it was submitted."""

    home: str | None = None
    """The id of the team that reviews the revision."""
    teams: tuple[RecordedTeam, ...] = ()
    reviewers: tuple[Reviewer, ...] = ()
    reflection_readers: tuple[str, ...] = ()
    reflection_shared: bool = False
    """The home team shared reflections, so its digest may hold this one."""
    writer: str | None = None
    """For a team's report: who submitted it. They read it as authors do."""
    peers_change: int = 0
    """The home team's, as in `Team`."""

    def team(self, team_id: str | None) -> RecordedTeam | None:
        return next((each for each in self.teams if each.id == team_id), None)


@dataclass(frozen=True)
class Grant:
    """What one reader may see of one revision."""

    sources: frozenset[str]
    reflection: bool
    reviews: tuple[Reviewer, ...] = ()
    """The reader's roles as a reviewer. A peer who later stands in for the lead has two."""


def grant_for(readership: Readership, org: Organisation, person: str) -> Grant | None:
    """Return what a person other than the author may see of the revision today, or None if it is closed to them."""
    if person == readership.writer:
        return Grant(frozenset([PASSED_UP]), reflection=True)
    teams = [each for each in readership.teams if _reads_through(each, org, person)]
    reviews = tuple(each for each in readership.reviewers if each.person == person and _still_reviews(each, org))
    if not (teams or reviews):
        return None
    sources = frozenset(name for each in teams for name in each.sources).union(*(each.sources for each in reviews))
    through_home = bool(reviews) or any(each.id == readership.home for each in teams)
    return Grant(sources, through_home and person in readership.reflection_readers, reviews)


def grant_for_digest(readership: Readership, team: Team, lead: str | None, channel: str = "") -> Grant | None:
    """Return what the team's digest may hold: in the DM of `lead`, or without one in `channel`."""
    recorded = readership.team(team.id)
    if recorded is None or (lead is None and not recorded.may_be_posted_in(channel, team)):
        return None
    shared = team.id == readership.home and readership.reflection_shared and team.share_reflections
    return Grant(frozenset(recorded.sources), shared and (lead is None or lead in readership.reflection_readers))


def readership_at_submit(report: Report, org: Organisation) -> Readership:
    """Work out the readers from today's settings, for a report that has been given its reviewers."""
    home = org.reviewing_team(report)
    if report.team:
        return _of_a_teams_report(report, home)
    if home is None:
        return Readership()
    reviewers = tuple(Reviewer(person, role, home.id, home.sources) for person, role in _reviewers_of(report))
    named = [home.lead, *_approver(report, home), *_reflection_shared_with(report, home)]
    teams = _record_teams(report.person, org)
    readers = _without_author(named, report)
    return Readership(home.id, teams, reviewers, readers, home.share_reflections, peers_change=home.peers_change)


def _of_a_teams_report(report: Report, parent: Team | None) -> Readership:
    """Return those who have a reading role in the parent team, whatever their sources. Its members have none."""
    if parent is None:
        return Readership(writer=report.author)
    reviewers = tuple(Reviewer(person, role, parent.id, (PASSED_UP,)) for person, role in _reviewers_of(report))
    named = _without_author([parent.lead, *_approver(report, parent)], report)
    return Readership(
        parent.id, (RecordedTeam(parent.id, (PASSED_UP,), False, ()),), reviewers, named, False, report.author
    )


def with_new_reviewers(readership: Readership, report: Report, team: Team) -> Readership:
    """Return the record once `team` has replaced absent reviewers. Those who stay keep what they had."""
    recorded = readership.team(readership.home)
    sources = recorded.sources if recorded else team.sources
    before = {(each.person, each.part): each.sources for each in readership.reviewers}
    reviewers = tuple(
        Reviewer(person, role, team.id, before.get((person, role), sources)) for person, role in _reviewers_of(report)
    )
    named = [*readership.reflection_readers, *_approver(report, team)]
    return replace(readership, reviewers=reviewers, reflection_readers=_without_author(named, report))


def readership_at_upgrade(report: Report, org: Organisation, first_lead: str | None) -> Readership:
    """Work out the readers of a revision that was submitted before readers were recorded.

    Only its reviewers are known from that time: `first_lead` at Submit, and those that `report` names last. The rest
    comes from the author's teams today. Whoever leads them today may be a later lead, and is not given the reflection.
    """
    home = org.home_of(report.person)
    no_longer_named = {status.name for status in report.sources} - {source.name for source in org.sources}
    reviewers = []
    for person, role in _reviewers_of(report):
        theirs = [each for each in org.teams_of(report.person) if each.involves(person)]
        theirs += sorted(org.teams_of(person), key=lambda each: each.lead != person)
        team = next(iter(theirs), None)
        through = home or team
        sources = {*(through.sources if through else ()), *(no_longer_named if role is ReviewRole.LEAD else ())}
        reviewers.append(Reviewer(person, role, team.id if team else None, tuple(sorted(sources))))
    # An admin who does not lead the team only stood in, and that never gave them the reflection.
    leads = [each for each in (first_lead, report.lead) if each not in org.admins or (home and home.is_led_by(each))]
    named = [*leads, *(_reflection_shared_with(report, home) if home else ())]
    shared = bool(home and home.share_reflections)
    teams = _record_teams(report.person, org)
    return Readership(home.id if home else None, teams, tuple(reviewers), _without_author(named, report), shared)


def _reads_through(recorded: RecordedTeam, org: Organisation, person: str) -> bool:
    team = org.teams.get(recorded.id)
    if team is None:
        return False
    return team.has_reading_role(person) or (person in recorded.members and team.is_read_by(person))


def _still_reviews(reviewer: Reviewer, org: Organisation) -> bool:
    if reviewer.team is None:
        return True
    team = org.teams.get(reviewer.team)
    return team is not None and (team.involves(reviewer.person) or reviewer.person in org.admins)


def _record_teams(author: str, org: Organisation) -> tuple[RecordedTeam, ...]:
    """Return the teams that the author is a member of today. A lead who is no member does not report to the team."""
    return tuple(
        RecordedTeam(team.id, team.sources, True, team.members, team.digest.name)
        if team.digest
        else RecordedTeam(team.id, team.sources, False, ())
        for team in org.teams_of(author)
        if author in team.members
    )


def _reviewers_of(report: Report) -> Iterator[tuple[str, ReviewRole]]:
    if report.lead:
        yield report.lead, ReviewRole.LEAD
    for peer in report.peers:
        yield peer, ReviewRole.PEER


def _approver(report: Report, team: Team) -> list[str]:
    """Return the report's approver if that is the lead or the deputy, and nobody if an admin stands in."""
    return [report.lead] if report.lead and team.is_led_by(report.lead) else []


def _reflection_shared_with(report: Report, home: Team) -> list[str | None]:
    """Return the people who may read the reflection because the home team shares reflections."""
    if not home.share_reflections:
        return []
    reviewers = [report.lead, *report.peers]
    if report.person not in home.members:
        return reviewers
    return [home.lead, *reviewers, home.deputy, *home.readers, *(home.members if home.digest else ())]


def _without_author(people: Sequence[str | None], report: Report) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for each in people if each and each != report.author))
