"""Connections to SQLite or PostgreSQL, and waiting for one's turn to write."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from threading import Lock, Semaphore
from time import monotonic
from typing import Any
from weakref import WeakValueDictionary

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

PATIENT = 60.0
"""Seconds that a job waits for the database. A listener waits far less."""

_LOCK_ERRORS = ("SQLITE_BUSY", "55P03", "40P01")
"""SQLite's and PostgreSQL's codes for a lock that timed out, and PostgreSQL's for a deadlock."""

_TRUSTED_FOR = 0.5
"""Seconds. A connection that was used this recently is not tested before it is used again."""
_HOLD = sa.text("SELECT pg_advisory_xact_lock(hashtextextended(:key, 0))")

_patience: ContextVar[float] = ContextVar("patience", default=PATIENT)


class Busy(Exception):
    """The database could not be written in the time allowed. Nothing was changed."""


class Repository:
    """The base of each class that reads and writes some tables through one transaction's connection."""

    def __init__(self, connection: sa.Connection) -> None:
        self._db = connection


class Engines:
    def __init__(self, address: str) -> None:
        url = sa.make_url(address)
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        self._turns: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
        self._turns_lock = Lock()
        if self.file is None:
            self.url = url.set(drivername="postgresql+psycopg")
            # A rollback makes the driver forget its prepared statements, and DBOS ends each of its reads with one.
            self.writer, self.for_jobs = _postgresql(self.url, 12, 12), _postgresql(self.url, 6, 4)
            # Each statement sees what is committed in any case. A transaction would add two round trips.
            self.reader = _postgresql(self.url, 6, 10, isolation_level="AUTOCOMMIT")
        else:
            # Drafts are private, and SQLite gives its side files the mode of the main one.
            self.file.parent.mkdir(parents=True, exist_ok=True)
            if not self.file.exists():
                self.file.touch(mode=0o600)
            self.url = url
            self.writer = self.for_jobs = _sqlite_writer(url)
            self.reader = sa.create_engine(url, max_overflow=-1, hide_parameters=True)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self.reader.connect() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self, patience: float = PATIENT) -> Iterator[sa.Connection]:
        token = _patience.set(patience)
        try:
            with self.writer.begin() as connection:
                if self.file:
                    # A transaction that reads before it writes would otherwise fail at once as locked.
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                elif patience != PATIENT:
                    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {int(patience * 1000)}")
                yield connection
        except sa.exc.TimeoutError as error:
            raise Busy from error
        except sa.exc.OperationalError as error:
            code = getattr(error.orig, "sqlite_errorname" if self.file else "sqlstate", "")
            if code in _LOCK_ERRORS:
                raise Busy from error
            raise
        finally:
            _patience.reset(token)

    def writing_each(self) -> AbstractContextManager[sa.Connection]:
        return self.writing() if self.file else self.reader.connect()

    @contextmanager
    def alone(self, key: str) -> Iterator[None]:
        """Wait until nobody else is at this, across transactions and replicas. A process that dies lets go."""
        if self.file:
            with self._turns_lock:
                turn = self._turns.setdefault(key, Semaphore())
            with turn:
                yield
        else:
            with self.writing() as connection:
                hold(connection, key)
                yield

    def close(self) -> None:
        for each in (self.reader, self.writer, self.for_jobs):
            each.dispose()


def hold(connection: sa.Connection, key: str) -> None:
    """Keep out whoever asks for the same key until the transaction ends. SQLite has only one writer in any case."""
    if connection.dialect.name != "sqlite":
        connection.execute(_HOLD, {"key": key})


def insert(dialect: str, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return (sqlite if dialect == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


def insert_new(connection: sa.Connection, table: sa.Table, **row: object) -> bool:
    """False when the row's key is taken. Unlike catching the error, this leaves a PostgreSQL transaction usable."""
    return connection.execute(_inserting(connection.dialect.name, table, ()), row).first() is not None


def upsert(connection: sa.Connection, table: sa.Table, **row: object) -> None:
    connection.execute(_inserting(connection.dialect.name, table, tuple(row)), row)


@cache
def _inserting(dialect: str, table: sa.Table, replaced: tuple[str, ...]) -> sa.Executable:
    """Building a statement costs more than running it, so those of every draft are built once."""
    statement, key = insert(dialect, table), list(table.primary_key)
    if not replaced:
        return statement.on_conflict_do_nothing().returning(*key)
    return statement.on_conflict_do_update(
        index_elements=key, set_={name: statement.excluded[name] for name in replaced}
    )


def _postgresql(url: sa.URL, kept: int, more: int, **options: str) -> sa.Engine:
    engine = sa.create_engine(
        url, pool_size=kept, max_overflow=more, pool_use_lifo=True, hide_parameters=True, **options
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = {int(PATIENT * 1000)}")
        connection.commit()

    @sa.event.listens_for(engine, "checkin")
    def note_the_time(_connection: object, record: Any) -> None:
        record.info["used_at"] = monotonic()

    @sa.event.listens_for(engine, "checkout")
    def ping_if_idle(connection: Any, record: Any, _proxy: object) -> None:
        """As `pool_pre_ping` does, which would add a dozen round trips to every draft."""
        if monotonic() - record.info.get("used_at", monotonic()) > _TRUSTED_FOR:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.OperationalError as error:
                raise sa.exc.InvalidatePoolError from error

    return engine


def _sqlite_writer(url: sa.URL) -> sa.Engine:
    """One connection, shared with DBOS. Threads queue for it here, since SQLite's own waiting starves some of them."""
    turn = Lock()

    class OneAtATime(sa.QueuePool):
        def connect(self) -> sa.PoolProxiedConnection:
            if not turn.acquire(timeout=_patience.get()):
                raise Busy
            try:
                return super().connect()
            except BaseException:
                if turn.locked():
                    turn.release()
                raise

    engine = sa.create_engine(
        url,
        poolclass=OneAtATime,
        pool_size=1,
        max_overflow=0,
        hide_parameters=True,
        connect_args={"isolation_level": "IMMEDIATE"},
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA foreign_keys = ON")

    @sa.event.listens_for(engine, "checkout")
    def wait_as_long_for_other_processes(connection: Any, _record: object, _proxy: object) -> None:
        connection.execute(f"PRAGMA busy_timeout = {int(_patience.get() * 1000)}")

    @sa.event.listens_for(engine, "checkin")
    def pass_the_turn(_connection: object, _record: object) -> None:
        turn.release()

    return engine
