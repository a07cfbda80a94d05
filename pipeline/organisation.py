"""Who reports to whom, from which sources and by which rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from pipeline.compose import Rules
from pipeline.people import Listing, Team
from pipeline.sources.base import Source
from pipeline.template import ENGINEERING, Template
from pipeline.text import Language


@dataclass(frozen=True)
class Organisation:
    zone: str
    language: Language
    people: tuple[Listing, ...]
    teams: tuple[Team, ...]
    admins: tuple[str, ...]
    sources: tuple[Source, ...]
    templates: Mapping[str, Template]
    rules: Rules

    @cached_property
    def _teams_by_member(self) -> Mapping[str, list[Team]]:
        index: dict[str, list[Team]] = {}
        for team in self.teams:
            for member in dict.fromkeys([*team.members, *filter(None, [team.lead])]):
                index.setdefault(member, []).append(team)
        return {person: sorted(teams, key=lambda team: person not in team.members) for person, teams in index.items()}

    def teams_of(self, person: str) -> list[Team]:
        """The home team comes first: the first that lists the person as a member, else the first they lead."""
        return self._teams_by_member.get(person, [])

    def sources_of(self, person: str) -> list[Source]:
        names = {name for team in self.teams_of(person) for name in team.sources}
        return [source for source in self.sources if source.name in names]

    def template_of(self, person: str) -> Template:
        teams = self.teams_of(person)
        return self.templates[teams[0].template] if teams else ENGINEERING

    def lead_of(self, person: str) -> str | None:
        """Nobody reviews their own report."""
        lead = next((team.lead for team in self.teams_of(person)), None)
        return lead if lead != person else None

    def approvers_of(self, person: str) -> list[str]:
        """Who may vouch that an account is this person's."""
        leads = [team.lead for team in self.teams_of(person) if team.lead]
        return [each for each in dict.fromkeys([*leads, *self.admins]) if each != person]
