"""A project that the settings name. Without one, a project is a repository or a tracker's project."""

from datetime import date
from typing import Annotated

from pydantic import Field, StringConstraints

from pipeline.domain.config import Config

_Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class ProjectMatch(Config):
    """Which work is a project's: code in its `repos` and `paths`, or work on its `tickets` or with its `labels`."""

    repos: tuple[_Word, ...] = ()
    paths: tuple[_Word, ...] = ()
    tickets: tuple[_Word, ...] = ()
    """Keys of tickets or epics, or the part of a key before its dash."""
    labels: tuple[_Word, ...] = ()


class Project(Config):
    """One `[[projects]]` table."""

    name: _Word = Field(max_length=80)
    goal: str = ""
    owner: str | None = None
    due: date | None = None
    match: ProjectMatch = Field(default_factory=ProjectMatch)
