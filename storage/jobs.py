"""Work that follows a transaction: anything slow, and anything on the network."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

import sqlalchemy as sa


class JobKind(StrEnum):
    """These names are stored with waiting jobs."""

    INTRODUCE = "introduce"
    DRAFT = "draft"
    RUN = "run"
    REWORK = "rework"
    POLISH = "polish"
    VERSION = "version"
    DELIVER = "deliver"
    MATCH = "match"
    ERRAND = "errand"
    UPKEEP = "upkeep"
    CHECK_REVIEWERS = "check_reviewers"


@dataclass(frozen=True)
class Job:
    """Holds ids only, and may run more than once. Jobs of one task and subject run one at a time."""

    task: JobKind
    subject: str
    detail: str = ""
    delay: float = 0


class Queue(Protocol):
    def add(self, connection: sa.Connection, job: Job) -> None:
        """Enqueue within the connection's transaction."""

    def committed(self, jobs: Sequence[Job]) -> None:
        """The jobs may start."""


class NoQueue:
    """For a command that only reads reports, and so need not load the engine."""

    def add(self, connection: sa.Connection, job: Job) -> None:
        raise RuntimeError(f"A {job.task} job was asked for where none can be queued.")

    def committed(self, jobs: Sequence[Job]) -> None:
        """Never reached: `add` has refused."""
