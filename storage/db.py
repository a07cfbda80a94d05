"""Transactions. A change, its audit row and the jobs that follow from it commit together or not at all."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from threading import RLock

import sqlalchemy as sa

from pipeline.batching import in_a_batch
from storage.absences import Absences
from storage.applied_settings import AppliedSettings
from storage.call_counts import CallCounts
from storage.engines import JOB_TIMEOUT, Engines
from storage.inbox import Inbox
from storage.jobs import Job, JobKind, Queue
from storage.links import Links
from storage.memory import Memories
from storage.notes import Notes
from storage.pages import Pages
from storage.people import Defaults, People
from storage.personal_data import PersonalData
from storage.posts import Posts
from storage.readerships import Readerships
from storage.reports import Reports
from storage.runs import Runs
from storage.scheduled_tasks import ScheduledTasks
from storage.search import Search
from storage.stash import Stash
from storage.team_changes import TeamChanges
from storage.teams import Teams
from storage.tokens import Tokens
from storage.traces import Traces
from storage.vectors import Vectors
from storage.wordings import Verdicts, Versions

_collected_deliveries: ContextVar[list[Job] | None] = ContextVar("collected", default=None)


class Store:
    """All the repositories, on one transaction."""

    def __init__(self, connection: sa.Connection, defaults: Defaults, *, writing: bool) -> None:
        self._connection = connection
        self.people = People(connection, defaults)
        self.absences = Absences(connection)
        self.teams = Teams(connection)
        self.team_changes = TeamChanges(connection)
        self.applied_settings = AppliedSettings(connection)
        self.scheduled = ScheduledTasks(connection)
        self.links = Links(connection)
        self.notes = Notes(connection)
        self.reports = Reports(connection, lock=writing)
        self.readerships = Readerships(connection)
        self.search = Search(connection)
        self.stash = Stash(connection)
        self.vectors = Vectors(connection)
        self.memories = Memories(connection)
        self.traces = Traces(connection)
        self.versions = Versions(connection)
        self.inbox = Inbox(connection)
        self.call_counts = CallCounts(connection)
        self.posts = Posts(connection)
        self.pages = Pages(connection)
        self.tokens = Tokens(connection)
        self.runs = Runs(connection)
        self.jobs: list[Job] = []

    def verdicts(self, person: str) -> Verdicts:
        return Verdicts(self._connection, person)

    def personal_data(self, person: str) -> PersonalData:
        return PersonalData(self._connection, person)

    def enqueue(self, job: Job) -> None:
        """Queue a job when this transaction commits. Equal jobs are queued once."""
        if job not in self.jobs:
            self.jobs.append(job)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Open a savepoint. An exception undoes only this block's changes and jobs."""
        queued = len(self.jobs)
        try:
            with self._connection.begin_nested():
                yield
        except BaseException:
            del self.jobs[queued:]
            raise


class Database:
    """Opens transactions, each as a `Store`."""

    def __init__(self, engines: Engines, queue: Queue, defaults: Defaults) -> None:
        self._engines = engines
        self._queue = queue
        self.defaults = defaults
        self._batch_lock = RLock()

    @contextmanager
    def read(self) -> Iterator[Store]:
        with self._batch_guard(), self._engines.reading() as connection:
            yield Store(connection, self.defaults, writing=False)

    @contextmanager
    def write(self, timeout: float = JOB_TIMEOUT) -> Iterator[Store]:
        """Open a write transaction, or raise Busy after `timeout` seconds.

        Keep it short and make no network call inside: on SQLite every other writer is waiting.
        """
        collected, guard = _collected_deliveries.get(), ExitStack()
        guard.enter_context(self._batch_guard())
        with guard, self._engines.writing(timeout) as connection:
            store = Store(connection, self.defaults, writing=True)
            yield store
            deliveries = [job for job in store.jobs if job.task is JobKind.DELIVER and not job.delay]
            ours = [] if collected is None else deliveries
            queued = [job for job in store.jobs if job not in ours]
            for job in queued:
                self._queue.add(connection, job)
            if not self._engines.file:
                # Release the batch lock early: the next worker need not wait for this commit to reach the disk.
                guard.close()
        if collected is not None:
            collected += ours
        if queued:
            self._queue.committed(queued)

    @contextmanager
    def write_each(self) -> Iterator[Store]:
        """Open a store for writes that need not be atomic together and that queue no job.

        On PostgreSQL each statement commits by itself, which saves two round trips and needs no batch lock.
        """
        with self._batch_guard() if self._engines.file else nullcontext(), self._engines.writing_each() as connection:
            store = Store(connection, self.defaults, writing=False)
            yield store
            if store.jobs:
                raise RuntimeError("A job commits with its change, and so needs `write`.")

    @contextmanager
    def delivering_at_once(self) -> Iterator[list[Job]]:
        """Collect delivery jobs for the caller to run, since DBOS would take minutes over ten thousand of them.

        If the caller dies, their posts are still due, and `sending.catch_up` finds them.
        """
        jobs: list[Job] = []
        token = _collected_deliveries.set(jobs)
        try:
            yield jobs
        finally:
            _collected_deliveries.reset(token)

    def alone(self, key: str) -> AbstractContextManager[None]:
        return self._engines.alone(key)

    def _batch_guard(self) -> AbstractContextManager[object]:
        """Return the lock that a batch's workers share, so that a click competes with only one of them for the
        database.
        """
        return self._batch_lock if in_a_batch() else nullcontext()
