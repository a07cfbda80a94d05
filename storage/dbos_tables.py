"""The only module that queries DBOS's own tables. They are not its public interface, so check this on an upgrade."""

import json
from collections import Counter
from collections.abc import Callable

import sqlalchemy as sa

from storage.engines import Repository
from storage.jobs import Job, JobKind
from storage.tables import PREFIX

JOB_STATES = {"ENQUEUED": "waiting", "DELAYED": "delayed", "PENDING": "running"}
"""DBOS's status for each job that has not ended, and our name for it."""
_SCHEMA = "dbos"
"""On PostgreSQL. On SQLite its tables are in the same file as ours."""
_JOB_COLUMNS = ("status", "queue_name", "queue_partition_key", "executor_id", "created_at")
# A literal, because SQLite does not use its partial index for a bound parameter.
_RUNNING = sa.text("status = 'PENDING'")


class DbosTables(Repository):
    """The jobs that DBOS has stored."""

    def queue_depths(self) -> Counter[tuple[str, str]]:
        """Return the number of unfinished jobs, by kind and state."""
        jobs = self._table("workflow_status", *_JOB_COLUMNS).c
        query = sa.select(jobs.queue_name, jobs.status, sa.func.count()).where(jobs.status.in_(JOB_STATES))
        rows = self._db.execute(query.group_by(jobs.queue_name, jobs.status))
        return Counter({(task, JOB_STATES[status]): count for task, status, count in rows})

    def jobs_held_by(self, replica: str) -> list[tuple[str, str, str]]:
        """Return the id, kind and subject of each job that is recorded as running on the replica."""
        jobs = self._table("workflow_status", *_JOB_COLUMNS).c
        query = sa.select(jobs.workflow_uuid, jobs.queue_name, jobs.queue_partition_key)
        return [tuple(row) for row in self._db.execute(query.where(_RUNNING, jobs.executor_id == replica))]

    def select_busy_replicas(self) -> sa.Select[str]:
        """Return a query for the ids of the replicas that are recorded as running a job."""
        return sa.select(self._table("workflow_status", "executor_id").c.executor_id).where(_RUNNING)

    def unfinished_jobs(self) -> list[Job]:
        """Return them oldest first. Unlike DBOS's own API, this sees the same moment as the rest of the transaction."""
        jobs, given = self._table("workflow_status", *_JOB_COLUMNS), self._table("workflow_input", "inputs")
        if not sa.inspect(self._db).has_table(jobs.name, self._schema):
            return []
        query = sa.select(given.c.inputs).join_from(jobs, given, jobs.c.workflow_uuid == given.c.workflow_uuid)
        query = query.where(jobs.c.status.in_(JOB_STATES)).order_by(jobs.c.created_at)
        arguments = map(_arguments, self._db.scalars(query))
        return [Job(JobKind(task), subject, detail) for task, subject, detail in arguments if task in list(JobKind)]

    def delete_jobs(self, is_chosen: Callable[[str, str, str], bool]) -> None:
        """Delete the jobs chosen by their kind, subject and detail, from every table that has a row for them."""
        found = sa.MetaData()
        found.reflect(self._db, schema=self._schema, only=lambda name, _: not name.startswith(PREFIX))
        tables = [table for table in found.tables.values() if "workflow_uuid" in table.c]
        chosen = [
            {"job": job}
            for table in tables
            if "inputs" in table.c
            for job, inputs in self._db.execute(sa.select(table.c.workflow_uuid, table.c.inputs))
            if inputs and is_chosen(*_arguments(inputs))
        ]
        for table in tables if chosen else ():
            self._db.execute(table.delete().where(table.c.workflow_uuid == sa.bindparam("job")), chosen)

    def postgresql_table_names(self) -> list[str]:
        return [f"{_SCHEMA}.{name}" for name in sa.inspect(self._db).get_table_names(_SCHEMA)]

    @property
    def _schema(self) -> str | None:
        return None if self._db.dialect.name == "sqlite" else _SCHEMA

    def _table(self, name: str, *columns: str) -> sa.TableClause:
        return sa.table(name, *map(sa.column, ("workflow_uuid", *columns)), schema=self._schema)


def _arguments(inputs: str) -> list[str]:
    return list(json.loads(inputs)["positionalArgs"])
