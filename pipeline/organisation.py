"""Who reports to whom, from which sources and by which rules."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from pipeline.domain.audience import Audience
from pipeline.domain.people import Account, Person, PersonEntry
from pipeline.domain.period import Period, parse_period
from pipeline.domain.report import Report
from pipeline.domain.schedule import Schedule
from pipeline.domain.team import Team, added_to
from pipeline.domain.team_changes import TeamChange, combine
from pipeline.domain.template import ENGINEERING, Template
from pipeline.drafting.inputs import Rules
from pipeline.language.text import Language
from pipeline.sources.base import Source


@dataclass(frozen=True)
class Organisation:
    """The people, teams, sources and rules of one installation, with look-ups by a person's id."""

    language: Language
    schedule: Schedule
    """The schedule of people who are on no team."""
    people: tuple[PersonEntry, ...]
    listed_teams: tuple[Team, ...]
    """The teams as the settings list them. `teams` adds their changes from chat, and their rosters' members."""
    admins: tuple[str, ...]
    sources: tuple[Source, ...]
    templates: Mapping[str, Template]
    rules: Rules
    audiences: Mapping[str, Audience]
    glossary: Mapping[str, str]
    rosters: tuple[tuple[str, Sequence[str]], ...] = ()
    """Each team's id with the people last seen in its channel."""
    adopted: tuple[PersonEntry, ...] = ()
    """The people on those rosters whom the settings do not list."""
    changes: tuple[TeamChange, ...] = ()
    """The changes that were made to teams' settings in chat, oldest first."""

    @property
    def zone(self) -> str:
        return self.schedule.zone

    @cached_property
    def teams(self) -> Mapping[str, Team]:
        """Every team by id, with its changes from chat, and those in its channel or added from chat as members."""
        rosters, changes = dict(self.rosters), defaultdict(list)
        for change in self.changes:
            changes[change.team].append(change)
        teams = {}
        for listed in self.listed_teams:
            team = combine(listed, changes[listed.id], self.templates) if listed.id in changes else listed
            if joined := [*(rosters.get(team.id, ()) if team.roster else ()), *rosters.get(added_to(team.id), ())]:
                team = replace(team, members=tuple(dict.fromkeys([*team.members, *joined])))
            teams[team.id] = team
        return teams

    def listed_team(self, team_id: str) -> Team:
        """Return a team as the settings file has it."""
        return next(each for each in self.listed_teams if each.id == team_id)

    @cached_property
    def _teams_by_person(self) -> Mapping[str, list[Team]]:
        by_name = [(person, team.id) for team in self.listed_teams for person in team.members]
        by_roster = [(person, team.id) for team in self.teams.values() for person in team.members]
        by_leading = [(team.lead, team.id) for team in self.listed_teams if team.lead]
        index: dict[str, list[Team]] = {}
        for person, team in dict.fromkeys(by_name + by_roster + by_leading):
            index.setdefault(person, []).append(self.teams[team])
        return index

    @property
    def everyone(self) -> set[str]:
        return {*(each.id for each in self.people), *self._teams_by_person}

    @property
    def names(self) -> frozenset[str]:
        return frozenset(name for each in (*self.people, *self.adopted) for name in (each.name, *each.aliases))

    @cached_property
    def _people_by_name(self) -> Mapping[Account, list[str]]:
        """The ids of the people who go by each name. An id counts as a name if nobody has it as theirs."""
        index: dict[Account, list[str]] = {}
        for each in (*self.people, *self.adopted):
            for account in {Account.called(name) for name in (each.name, *each.aliases)}:
                index.setdefault(account, []).append(each.id)
        return {Account.called(each.id): [each.id] for each in self.people} | index

    @cached_property
    def _names_by_person(self) -> Mapping[str, list[Account]]:
        index: dict[str, list[Account]] = {}
        for account, (person, *namesakes) in self._people_by_name.items():
            if not namesakes:
                index.setdefault(person, []).append(account)
        return index

    def names_of(self, person: str) -> list[Account]:
        """Return the names that are this person's alone. With a shared name, a board cannot say whom it means."""
        return self._names_by_person.get(person, [])

    @property
    def shared_names(self) -> dict[str, list[str]]:
        return {account.name: people for account, people in self._people_by_name.items() if len(people) > 1}

    def called(self, name: str) -> str | None:
        """Return the id of the person with this id or name, or None unless there is exactly one."""
        people = [name] if name in self.everyone else self._people_by_name.get(Account.called(name.lstrip("@")), [])
        return people[0] if len(people) == 1 else None

    def by_first_name(self, name: str) -> str | None:
        """Return the id of the one person whose name begins with this word, or None."""
        people = self._people_by_first_name.get(name.casefold(), [])
        return people[0] if len(people) == 1 else None

    @cached_property
    def _people_by_first_name(self) -> Mapping[str, list[str]]:
        index: dict[str, list[str]] = {}
        for each in (*self.people, *self.adopted):
            index.setdefault(each.name.casefold().partition(" ")[0], []).append(each.id)
        return index

    def teams_of(self, person: str) -> list[Team]:
        """Return the person's teams: those that list them, then those whose roster has them, then those they lead."""
        return self._teams_by_person.get(person, [])

    def home_of(self, person: str) -> Team | None:
        """Return the person's first team, which decides their template, schedule and reviewers."""
        return next(iter(self.teams_of(person)), None)

    def parent_of(self, team_id: str) -> Team | None:
        team = self.teams.get(team_id)
        return self.teams.get(team.parent or "") if team else None

    def children_of(self, team_id: str) -> list[Team]:
        return [team for team in self.teams.values() if team.parent == team_id]

    def deadline_of(self, team: Team, period: Period) -> datetime | None:
        """Return when the team's week is summed up, or None if no report is due.

        A parent with no schedule of its own follows its last team, whose leads need time to write.
        """
        below = [each for child in self.children_of(team.id) if (each := self.deadline_of(child, period))]
        if team.schedule.draft_at or not below:
            return team.schedule.deadline_of(period)
        return team.schedule.deadline_after(max(below))

    def reviewing_team(self, report: Report) -> Team | None:
        """Return the team whose lead approves the report: its author's home team, or a team's parent."""
        return self.parent_of(report.team.id) if report.team else self.home_of(report.person)

    def schedule_of(self, person: str) -> Schedule:
        """Return the home team's schedule. A lead who is not a member of it is sent no draft unasked."""
        home = self.home_of(person)
        if home is None:
            return self.schedule
        return home.schedule if person in home.members else replace(home.schedule, draft_at=None)

    def week_of(self, person: Person, now: datetime, named: str = "") -> Period:
        """Return the person's week that typed text such as "last" names, or their current week."""
        return parse_period(named, now, person.zone, self.schedule_of(person.id).week_start)

    def week_named(self, person: Person, period_id: str) -> Period:
        return Period.named(period_id, person.zone, self.schedule_of(person.id).week_start)

    def sources_of(self, person: str) -> list[Source]:
        """Return those of their teams' sources that the person works in."""
        own = self._own_sources.get(person)
        return [each for each in self.team_sources_of(person) if own is None or each.name in own]

    def writes_code(self, person: str) -> bool:
        return any(each.holds_code for each in self.sources_of(person))

    @cached_property
    def _own_sources(self) -> Mapping[str, tuple[str, ...] | None]:
        return {each.id: each.sources for each in self.people}

    def team_sources_of(self, person: str) -> list[Source]:
        """Return the sources of all the person's teams, in the order of the settings."""
        names = {name for team in self.teams_of(person) for name in team.sources} & self._source_positions.keys()
        return [self.sources[position] for position in sorted(self._source_positions[name] for name in names)]

    @cached_property
    def _source_positions(self) -> Mapping[str, int]:
        return {source.name: position for position, source in enumerate(self.sources)}

    def template_of(self, person: str) -> Template:
        home = self.home_of(person)
        return replace(self.templates[home.template], rule=home.report_rule) if home else ENGINEERING

    def glossary_of(self, person: str) -> Mapping[str, str]:
        home = self.home_of(person)
        return {**self.glossary, **(home.glossary if home else {})}

    def rules_of(self, person: str) -> Rules:
        home = self.home_of(person)
        if home is None:
            return self.rules
        rules = replace(self.rules, min_confidence=home.min_confidence, verify_deployments=home.verify_deployments)
        return replace(rules, may_be_quiet=home.quiet_weeks and self.writes_code(person))

    def approvers_of(self, person: str) -> list[str]:
        """Return the ids of the leads and admins who may confirm that an account is this person's."""
        leads = [team.lead for team in self.teams_of(person) if team.lead]
        return [each for each in dict.fromkeys([*leads, *self.admins]) if each != person]
