"""What a team's report has that a person's has not."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

PASSED_UP = "team report"
"""The source of all evidence in a team's report. No source in the settings can have this name."""


def team_as_author(team_id: str) -> str:
    """Return the id that a team's reports are stored under. It cannot be a person's, which holds no colon."""
    return f"team:{team_id}"


class Health(StrEnum):
    """How a project stands, from the best to the worst. These names are stored."""

    ON_TRACK = auto()
    AT_RISK = auto()
    OFF_TRACK = auto()

    @property
    def level(self) -> int:
        return list(Health).index(self)


@dataclass(frozen=True)
class Origin:
    """Whose words a line of a team's report was drawn from."""

    key: str
    """A fingerprint of the line that it was drawn from, which changes with its words. Empty once that is gone."""
    report: str
    """The id of the report in which those words were first submitted."""
    person: str
    name: str


@dataclass(frozen=True)
class ProjectStatus:
    """One project in a team's week."""

    name: str
    goal: str = ""
    owner: str = ""
    """The owner's name."""
    due: date | None = None
    health: Health | None = None
    """As the lead set it. The bot never does."""
    last: Health | None = None
    """As the team's last report had it."""
    below: Health | None = None
    """The worst that a team beneath this one has reported."""


@dataclass(frozen=True)
class TeamWeek:
    id: str
    writer: str
    """The id of the lead or deputy who writes the report."""
    rests_on: tuple[str, ...] = ()
    """The id and revision of each report that it was drafted from."""
    missing: int = 0
    """How many reports were due and had not come."""
    partial: int = 0
    """How many of those that it rests on warn of a gap in a source."""
    projects: tuple[ProjectStatus, ...] = ()
