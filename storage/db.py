"""Transactions. A change, its audit row and the jobs that follow from it commit together or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from storage.absences import Absences
from storage.agenda import Agenda
from storage.engines import PATIENT, Engines
from storage.inbox import Inbox
from storage.jobs import Job, Queue
from storage.links import Links
from storage.memory import Memories
from storage.notes import Notes
from storage.people import Defaults, People
from storage.personal_data import PersonalData
from storage.posts import Posts
from storage.reports import Reports
from storage.search import Search
from storage.teams import Teams
from storage.tokens import Runs, Tokens
from storage.traces import Traces
from storage.wordings import Verdicts, Versions


class Store:
    """Everything stored, as one transaction sees it."""

    def __init__(self, connection: sa.Connection, defaults: Defaults, *, writing: bool) -> None:
        self._connection = connection
        self.people = People(connection, defaults)
        self.absences = Absences(connection)
        self.teams = Teams(connection)
        self.agenda = Agenda(connection)
        self.links = Links(connection)
        self.notes = Notes(connection)
        self.reports = Reports(connection, lock=writing)
        self.search = Search(connection)
        self.memories = Memories(connection)
        self.traces = Traces(connection)
        self.versions = Versions(connection)
        self.inbox = Inbox(connection)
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

    @contextmanager
    def read(self) -> Iterator[Store]:
        with self._engines.reading() as connection:
            yield Store(connection, self._defaults, writing=False)

    @contextmanager
    def write(self, patience: float = PATIENT) -> Iterator[Store]:
        """Keep it short, and make no network call inside: on SQLite everyone else is waiting."""
        with self._engines.writing(patience) as connection:
            store = Store(connection, self._defaults, writing=True)
            yield store
            for job in store.jobs:
                self._queue.add(connection, job)
        if store.jobs:
            self._queue.committed(store.jobs)
