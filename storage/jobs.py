"""Work that follows a transaction: anything slow, and anything on the network."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

import sqlalchemy as sa


class JobKind(StrEnum):
    """The kinds of background job. The values are stored with waiting jobs and name their queues."""

    IDENTIFY_SENDER = "introduce"
    DRAFT = "draft"
    RUN = "run"
    REWORK = "rework"
    POLISH = "polish"
    ANSWER = "answer"
    PROPOSE = "propose"
    VERSION = "version"
    DELIVER = "deliver"
    MATCH = "match"
    SCHEDULED = "errand"
    UPKEEP = "upkeep"
    CHECK_REVIEWERS = "check_reviewers"
    PUBLISH = "publish"
    CHECK_PAGES = "check_pages"
    NAME_CHANNEL = "name_channel"


@dataclass(frozen=True)
class Job:
    """A piece of background work.

    It holds only ids and may run twice. Jobs of one kind and subject run one at a time.
    """

    task: JobKind
    subject: str
    detail: str = ""
    delay: float = 0


class Queue(Protocol):
    """Where a transaction puts its jobs."""

    def add(self, connection: sa.Connection, job: Job) -> None:
        """Enqueue within the connection's transaction."""

    def committed(self, jobs: Sequence[Job]) -> None:
        """Signal that the jobs' transaction has committed, so that they may start."""


class NoQueue:
    """A queue that refuses jobs, for commands that only read and so need not load DBOS."""

    def add(self, connection: sa.Connection, job: Job) -> None:
        raise RuntimeError(f"A {job.task} job was asked for where none can be queued.")

    def committed(self, jobs: Sequence[Job]) -> None:
        """Never reached: `add` has refused."""
