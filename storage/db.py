"""Transactions. A change, its audit row and the jobs that follow from it commit together or not at all."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from threading import RLock

import sqlalchemy as sa

from pipeline.batching import in_a_batch
from storage.absences import Absences
from storage.call_counts import CallCounts
from storage.engines import PATIENT, Engines
from storage.inbox import Inbox
from storage.jobs import Job, JobKind, Queue
from storage.links import Links
from storage.memory import Memories
from storage.notes import Notes
from storage.people import Defaults, People
from storage.personal_data import PersonalData
from storage.posts import Posts
from storage.readerships import Readerships
from storage.reports import Reports
from storage.scheduled_tasks import ScheduledTasks
from storage.search import Search
from storage.teams import Teams
from storage.tokens import Runs, Tokens
from storage.traces import Traces
from storage.wordings import Verdicts, Versions

_kept_back: ContextVar[list[Job] | None] = ContextVar("kept_back", default=None)


class Store:
    """Everything stored, as one transaction sees it."""

    def __init__(self, connection: sa.Connection, defaults: Defaults, *, writing: bool) -> None:
        self._connection = connection
        self.people = People(connection, defaults)
        self.absences = Absences(connection)
        self.teams = Teams(connection)
        self.scheduled = ScheduledTasks(connection)
        self.links = Links(connection)
        self.notes = Notes(connection)
        self.reports = Reports(connection, lock=writing)
        self.readerships = Readerships(connection)
        self.search = Search(connection)
        self.memories = Memories(connection)
        self.traces = Traces(connection)
        self.versions = Versions(connection)
        self.inbox = Inbox(connection)
        self.pacing = CallCounts(connection)
        self.posts = Posts(connection)
        self.tokens = Tokens(connection)
        self.runs = Runs(connection)
        self.jobs: list[Job] = []

    def verdicts(self, person: str) -> Verdicts:
        return Verdicts(self._connection, person)

    def personal_data(self, person: str) -> PersonalData:
        return PersonalData(self._connection, person)

    def enqueue(self, job: Job) -> None:
        if job not in self.jobs:
            self.jobs.append(job)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """An exception undoes this block alone."""
        queued = len(self.jobs)
        try:
            with self._connection.begin_nested():
                yield
        except BaseException:
            del self.jobs[queued:]
            raise


class Database:
    def __init__(self, engines: Engines, queue: Queue, defaults: Defaults) -> None:
        self._engines = engines
        self._queue = queue
        self._defaults = defaults
        self._batch_turn = RLock()

    @contextmanager
    def read(self) -> Iterator[Store]:
        with self._turn(), self._engines.reading() as connection:
            yield Store(connection, self._defaults, writing=False)

    @contextmanager
    def write(self, patience: float = PATIENT) -> Iterator[Store]:
        """Keep it short, and make no network call inside: on SQLite everyone else is waiting."""
        kept_back, turn = _kept_back.get(), ExitStack()
        turn.enter_context(self._turn())
        with turn, self._engines.writing(patience) as connection:
            store = Store(connection, self._defaults, writing=True)
            yield store
            deliveries = [job for job in store.jobs if job.task is JobKind.DELIVER and not job.delay]
            ours = [] if kept_back is None else deliveries
            queued = [job for job in store.jobs if job not in ours]
            for job in queued:
                self._queue.add(connection, job)
            if not self._engines.file:
                # The next worker need not wait for this one's commit to reach the disk.
                turn.close()
        if kept_back is not None:
            kept_back += ours
        if queued:
            self._queue.committed(queued)

    @contextmanager
    def write_each(self) -> Iterator[Store]:
        """For statements that need not stand or fall together, and no job.

        On PostgreSQL each commits by itself, which saves two round trips, and no worker of a batch waits for that.
        """
        with self._turn() if self._engines.file else nullcontext(), self._engines.writing_each() as connection:
            store = Store(connection, self._defaults, writing=False)
            yield store
            if store.jobs:
                raise RuntimeError("A job commits with its change, and so needs `write`.")

    @contextmanager
    def delivering_at_once(self) -> Iterator[list[Job]]:
        """Deliveries are handed to the caller and not to the engine, for which ten thousand would be minutes of work.

        Should the caller die, their posts are still due, and are found by the next catching up.
        """
        jobs: list[Job] = []
        token = _kept_back.set(jobs)
        try:
            yield jobs
        finally:
            _kept_back.reset(token)

    def alone(self, key: str) -> AbstractContextManager[None]:
        return self._engines.alone(key)

    def _turn(self) -> AbstractContextManager[object]:
        """A batch's workers take turns, so that many can wait on the network while a click contends with one."""
        return self._batch_turn if in_a_batch() else nullcontext()
