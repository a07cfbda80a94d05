"""What is waiting, late or stuck, for `doctor`, the metrics and a backup."""

import json
from collections import Counter
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text
from storage.jobs import Job, JobKind
from storage.tables import PREFIX, from_json, posts, scheduled_tasks, traces
from storage.traces import TraceEntry

JOB_STATES = {"ENQUEUED": "waiting", "DELAYED": "delayed", "PENDING": "running"}
"""The engine's words for a job that has not ended, and ours."""

_UNDELIVERED = posts.c.wanted > posts.c.delivered
_GIVEN_UP = sa.and_(posts.c.attempts > 0, posts.c.retry_at.is_(None))


@dataclass(frozen=True)
class Stuck:
    """Posts that failed for one cause."""

    cause: Text
    given_up: bool
    viewers: list[str]
    """One for each post."""


class Health:
    def __init__(self, connection: sa.Connection) -> None:
        self._db = connection
        self._schema = None if connection.dialect.name == "sqlite" else "dbos"
        self._jobs = self._engine_table(
            "workflow_status", "status", "queue_name", "queue_partition_key", "executor_id", "created_at"
        )

    def ping(self) -> None:
        self._db.execute(sa.select(scheduled_tasks.c.kind).limit(1))

    def try_writing(self) -> None:
        """Proves the right to make tables, which a first start and an upgrade need. It leaves nothing behind."""
        trial = sa.Table(f"{PREFIX}trial", sa.MetaData(), sa.Column("id", sa.Text))
        trial.create(self._db)
        trial.drop(self._db)

    def overdue(self, before: datetime) -> int:
        """Appointments that nobody has started."""
        late = scheduled_tasks.c.progress == "waiting", scheduled_tasks.c.due_at < before
        return self._db.scalar(sa.select(sa.func.count()).where(*late)) or 0

    def failed(self) -> dict[str, list[str]]:
        """The subjects of the appointments that were given up, by errand."""
        found: dict[str, list[str]] = {}
        for row in self._db.execute(
            scheduled_tasks.select()
            .where(scheduled_tasks.c.progress == "failed")
            .order_by(*scheduled_tasks.primary_key)
        ):
            found.setdefault(row.kind, []).append(row.subject)
        return found

    def undelivered(self) -> Counter[str]:
        state = sa.case((_GIVEN_UP, "given_up"), (posts.c.attempts > 0, "retrying"), else_="waiting").label("state")
        rows = self._db.execute(sa.select(state, sa.func.count()).where(_UNDELIVERED).group_by("state"))
        return Counter({"waiting": 0, "retrying": 0, "given_up": 0} | dict(rows.all()))

    def stuck(self) -> list[Stuck]:
        query = sa.select(posts.c.failure, _GIVEN_UP, posts.c.viewer).where(_UNDELIVERED, posts.c.failure.is_not(None))
        found: dict[tuple[str, bool], list[str]] = {}
        for failure, given_up, viewer in self._db.execute(query.order_by(posts.c.viewer)):
            found.setdefault((failure, bool(given_up)), []).append(viewer)
        return [Stuck(from_json(Text, failure), given_up, viewers) for (failure, given_up), viewers in found.items()]

    def source_states(self, since: datetime) -> dict[str, SourceState]:
        """By name, as the last draft since then found each source."""
        query = sa.select(traces.c.body).where(traces.c.at >= since, traces.c.body.contains('"drafted":{'))
        steps = (from_json(TraceEntry, body).drafted for body in self._db.scalars(query.order_by(traces.c.id)))
        return {status.name: status.state for step in steps if step for status in step.sources}

    def queue_depths(self) -> Counter[tuple[str, str]]:
        """By task and state."""
        jobs = self._jobs.c
        query = sa.select(jobs.queue_name, jobs.status, sa.func.count()).where(jobs.status.in_(JOB_STATES))
        rows = self._db.execute(query.group_by(jobs.queue_name, jobs.status))
        return Counter({(task, JOB_STATES[status]): count for task, status, count in rows})

    def jobs_held_by(self, replica: str) -> list[tuple[str, str, str]]:
        """The id, task and subject of each."""
        jobs = self._jobs.c
        # Written out, or SQLite would not use its partial index.
        held = sa.text("status = 'PENDING'"), jobs.executor_id == replica
        rows = self._db.execute(sa.select(jobs.workflow_uuid, jobs.queue_name, jobs.queue_partition_key).where(*held))
        return [(job_id, task, subject) for job_id, task, subject in rows]

    def unfinished_jobs(self) -> list[Job]:
        """The oldest first. They are read from the engine's tables, so that they are of this transaction's moment."""
        if not sa.inspect(self._db).has_table(self._jobs.name, self._schema):
            return []
        jobs, given = self._jobs, self._engine_table("workflow_input", "inputs")
        query = sa.select(given.c.inputs).join_from(jobs, given, jobs.c.workflow_uuid == given.c.workflow_uuid)
        query = query.where(jobs.c.status.in_(JOB_STATES)).order_by(jobs.c.created_at)
        arguments = (json.loads(each)["positionalArgs"] for each in self._db.scalars(query))
        return [Job(JobKind(task), subject, detail) for task, subject, detail in arguments if task in list(JobKind)]

    def _engine_table(self, name: str, *columns: str) -> sa.TableClause:
        return sa.table(name, *map(sa.column, ("workflow_uuid", *columns)), schema=self._schema)
