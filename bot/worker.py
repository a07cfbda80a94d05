"""Jobs on DBOS: enqueued in our own transactions, run by `serve`, and taken up again after a crash."""

import logging
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions

from storage.engines import Engines
from storage.jobs import Job, Task

_APPLICATION = "weekly-report"
_VERSION = "1"
"""Pinned: by default DBOS derives it from the code, and an upgrade would strand the jobs that were waiting."""
_WORKFLOW = "job"
_KEPT_FOR = timedelta(days=3)

_QUEUES = {
    # Workers, and seconds between polls. A draft mostly waits for a source, so it gets more.
    Task.INTRODUCE: (4, 1.0),
    Task.DRAFT: (16, 0.5),
    Task.RUN: (8, 1.0),
    Task.REWORK: (4, 1.0),
    Task.CHECK_REVIEWERS: (2, 1.0),
    Task.POLISH: (8, 1.0),
    Task.VERSION: (4, 1.0),
    Task.MATCH: (1, 2.0),
    Task.ERRAND: (4, 0.5),
    Task.MARK_OLD: (1, 30.0),
    Task.DELIVER: (4, 0.2),
}


class Engine:
    """Any process may enqueue. Only the one that calls `launch` runs jobs."""

    def __init__(self, engines: Engines) -> None:
        self._engines = engines
        self._launched = False
        _quieten()
        DBOS.migrate(engines.url.render_as_string(hide_password=False))
        self._client = DBOSClient(
            system_database_engine=engines.writer,
            serializer=DBOSPortableJSONSerializer(),
            application_name=_APPLICATION,
        )

    def add(self, connection: sa.Connection, job: Job) -> None:
        options: EnqueueOptions = {
            "workflow_name": _WORKFLOW,
            "queue_name": job.task.value,
            "workflow_id": uuid4().hex,
            "queue_partition_key": job.subject,
            "app_version": _VERSION,
        }
        if job.delay:
            options["delay_seconds"] = job.delay
        self._client.enqueue_in_transaction(connection, options, job.task.value, job.subject, job.detail)

    def committed(self, jobs: Sequence[Job]) -> None:
        if self._launched:
            for task in {job.task for job in jobs if not job.delay}:
                DBOS.wake_queue(task.value)

    def launch(self, run: Callable[[Job], None]) -> None:
        DBOS(
            config={
                "name": _APPLICATION,
                "system_database_url": self._engines.url.render_as_string(hide_password=False),
                "system_database_engine": self._engines.writer,
                "application_version": _VERSION,
                "serializer": DBOSPortableJSONSerializer(),
                "run_migrations": False,
                "log_level": "WARNING",
            }
        )
        _quieten()

        # A job answers its own failures. These retries are for a database that is briefly away.
        @DBOS.step(name="run", retries_allowed=True, max_attempts=8)
        def step(task: str, subject: str, detail: str) -> None:
            run(Job(Task(task), subject, detail))

        @DBOS.workflow(name=_WORKFLOW)
        def workflow(task: str, subject: str, detail: str) -> None:
            step(task, subject, detail)

        for task, (workers, poll) in _QUEUES.items():
            self._client.register_queue(
                task.value, worker_concurrency=workers, partition_concurrency=1, polling_interval_sec=poll
            )
        DBOS.launch()
        self._launched = True

    def sweep(self) -> None:
        """DBOS keeps every finished job for ever."""
        before = (datetime.now(UTC) - _KEPT_FOR).isoformat()
        while old := DBOS.list_workflows(
            status=["SUCCESS", "ERROR"], end_time=before, limit=500, load_input=False, load_output=False
        ):
            DBOS.delete_workflows([each.workflow_id for each in old])

    def close(self) -> None:
        if self._launched:
            self._launched = False
            DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=5)


def _quieten() -> None:
    """DBOS logs through a handler of its own, which would pass by the one that masks secrets."""
    logger = logging.getLogger("dbos")
    logger.handlers = [logging.NullHandler()]
    logger.propagate = True
    logger.setLevel(logging.WARNING)
