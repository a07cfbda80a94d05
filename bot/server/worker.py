"""Jobs on DBOS: enqueued in our own transactions, run by `serve`, and taken up again after a crash."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from threading import Timer
from time import monotonic, time_ns
from uuid import uuid4

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, error

from storage.dbos_tables import DbosTables
from storage.engines import Busy, Engines
from storage.jobs import Job, JobKind
from storage.replicas import Replicas

log = logging.getLogger(__name__)

BEAT_EVERY = 3
_DEAD_AFTER = timedelta(seconds=15)

_APPLICATION = "weekly-report"
_VERSION = "1"
"""Pinned, because DBOS would derive the version from the code, and an upgrade would strand the waiting jobs."""
_WORKFLOW = "job"
_KEPT_FOR = timedelta(days=3)
_SHUTDOWN_WAIT = 5

_QUEUES = {
    # Workers in each process, and seconds between polls. Each kind has its own, so that none waits behind a batch.
    # A poll costs as much as a tenth of a draft, and is needed only for delayed jobs and those of other processes.
    JobKind.IDENTIFY_SENDER: (4, 2.0),
    JobKind.DRAFT: (16, 2.0),
    JobKind.RUN: (8, 2.0),
    JobKind.REWORK: (4, 5.0),
    JobKind.POLISH: (8, 5.0),
    JobKind.ANSWER: (4, 5.0),
    JobKind.PROPOSE: (4, 5.0),
    JobKind.VERSION: (4, 5.0),
    JobKind.MATCH: (1, 5.0),
    JobKind.CHECK_REVIEWERS: (2, 5.0),
    JobKind.PUBLISH: (2, 5.0),
    JobKind.CHECK_PAGES: (1, 5.0),
    JobKind.NAME_CHANNEL: (1, 5.0),
    JobKind.DELIVER: (8, 0.5),
    JobKind.SCHEDULED: (4, 2.0),
    JobKind.UPKEEP: (2, 2.0),
}
_RECORDED_WITHIN = 0.05
"""Seconds that DBOS usually needs to record a job's end. Only then can the next one have its worker or its subject."""


class JobEngine:
    """The job queue. Any process may enqueue, and only one that calls `launch` runs jobs."""

    def __init__(self, engines: Engines) -> None:
        self._engines = engines
        self._launched = False
        self._last_beat = self._recovers_from = monotonic()
        self._running: list[str | None] = []
        self._idle: set[tuple[str, str, str]] = set()
        # SQLite has one server, whose fixed id lets it recover its own jobs when it restarts. On PostgreSQL each
        # replica has a new id, and the jobs of one that dies are recovered by the others.
        self._id = "local" if engines.file else uuid4().hex
        _redirect_dbos_log()
        DBOS.migrate(engines.url.render_as_string(hide_password=False))
        self._client = DBOSClient(
            system_database_engine=engines.for_jobs,
            serializer=DBOSPortableJSONSerializer(),
            application_name=_APPLICATION,
        )

    def add(self, connection: sa.Connection, job: Job) -> None:
        """Enqueue a job in the caller's transaction, so that it exists only if that commits."""
        options: EnqueueOptions = {
            "workflow_name": _WORKFLOW,
            "queue_name": job.task.value,
            # The id orders jobs of the same moment, which is a whole second on SQLite before 3.42.
            "workflow_id": f"{time_ns():016x}{uuid4().hex}",
            "queue_partition_key": job.subject,
            "app_version": _VERSION,
        }
        if job.delay:
            options["delay_seconds"] = job.delay
        self._client.enqueue_in_transaction(connection, options, job.task.value, job.subject, job.detail)

    def committed(self, jobs: Sequence[Job]) -> None:
        """Wake the queues of jobs that were just committed, so that they need not wait for the next poll."""
        for task in {job.task for job in jobs if not job.delay}:
            self._wake(task.value)

    def launch(self, run: Callable[[Job], None]) -> None:
        """Start the workers, which call `run` for each job. Jobs of one kind and subject run one at a time."""
        DBOS(
            config={
                "name": _APPLICATION,
                "system_database_url": self._engines.url.render_as_string(hide_password=False),
                "system_database_engine": self._engines.for_jobs,
                "application_version": _VERSION,
                "executor_id": self._id,
                "serializer": DBOSPortableJSONSerializer(),
                "run_migrations": False,
                "log_level": "WARNING",
            }
        )
        _redirect_dbos_log()

        # A job handles its own failures. These retries, an hour of them, are for a database that is away or full.
        @DBOS.step(name="run", retries_allowed=True, max_attempts=25, backoff_rate=1.35)
        def step(task: str, subject: str, detail: str) -> None:
            run(Job(JobKind(task), subject, detail))

        @DBOS.workflow(name=_WORKFLOW)
        def workflow(task: str, subject: str, detail: str) -> None:
            job_id = DBOS.workflow_id
            self._running.append(job_id)
            try:
                step(task, subject, detail)
            finally:
                self._running.remove(job_id)
                Timer(_RECORDED_WITHIN, self._wake, [task]).start()

        for task in JobKind:
            workers, poll = _QUEUES[task]
            self._client.register_queue(
                task.value, worker_concurrency=workers, partition_concurrency=1, polling_interval_sec=poll
            )
        self._record_heartbeat(_DEAD_AFTER)
        DBOS.launch()
        self._launched = True
        self._last_beat = monotonic()

    @property
    def is_busy(self) -> bool:
        return bool(self._running)

    def beat(self) -> None:
        """Record this replica's heartbeat, and requeue the jobs of any replica whose heartbeat has stopped."""
        self._record_heartbeat(_DEAD_AFTER)
        now, grace = monotonic(), _DEAD_AFTER.total_seconds() / 2
        if now - self._last_beat > grace:
            # This replica missed heartbeats, so the database was probably away and the others missed theirs too.
            # They get time to record one before they are taken for dead and their jobs are run twice.
            self._recovers_from = now + grace
        self._last_beat = now
        if not self._engines.file and now >= self._recovers_from:
            with self._engines.reading() as connection:
                dead = Replicas(connection).dead()
            if dead and (recovered := DBOS.recover_workflows(dead)):
                log.info("Took up %d jobs of a replica that has stopped.", len(recovered))
        self._resume_dropped()

    def sweep(self) -> None:
        """Delete old finished jobs, which DBOS would keep for ever, and the records of dead replicas."""
        before = (datetime.now(UTC) - _KEPT_FOR).isoformat()
        while old := DBOS.list_workflows(
            status=["SUCCESS", "ERROR"], end_time=before, limit=500, load_input=False, load_output=False
        ):
            DBOS.delete_workflows([each.workflow_id for each in old])
        if not self._engines.file:
            with self._engines.writing() as connection:
                Replicas(connection).forget_the_dead()

    def close(self) -> None:
        """Give running jobs a few seconds to end, then let the other replicas take over the rest at once."""
        if self._launched:
            self._launched = False
            DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=_SHUTDOWN_WAIT)
            with suppress(Busy, sa.exc.DBAPIError):
                self._record_heartbeat(timedelta())

    def _wake(self, queue: str) -> None:
        # DBOS raises if a queue is woken after it has begun to stop, which a late timer can do.
        with suppress(error.DBOSException):
            if self._launched:
                DBOS.wake_queue(queue)

    def _resume_dropped(self) -> None:
        """Requeue the jobs that are recorded as running here but are not.

        DBOS drops a job whose end it cannot record, as on a full disk, and later jobs of its subject would wait for
        ever.
        """
        with self._engines.reading() as connection:
            idle = {each for each in DbosTables(connection).jobs_held_by(self._id) if each[0] not in self._running}
        # A job that looks idle at one heartbeat may be about to begin or to end, so it must look idle at two.
        for job_id, task, subject in idle & self._idle:
            DBOS.resume_workflow(job_id, queue_name=task, queue_partition_key=subject)
            log.info("Took up a %s job whose end was not recorded.", task)
        self._idle = idle - self._idle

    def _record_heartbeat(self, good_for: timedelta) -> None:
        if not self._engines.file:
            with self._engines.writing() as connection:
                Replicas(connection).beat(self._id, good_for)


def _redirect_dbos_log() -> None:
    """Send DBOS's log through our handler. Its own handler would not mask secrets."""
    logger = logging.getLogger("dbos")
    logger.handlers = [logging.NullHandler()]
    logger.propagate = True
    logger.setLevel(logging.WARNING)
