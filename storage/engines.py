"""Connections to SQLite or PostgreSQL, and the locks that order writers."""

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

JOB_TIMEOUT = 60.0
"""Seconds that a job waits for the database. A chat request waits far less."""

_LOCK_ERRORS = ("SQLITE_BUSY", "55P03", "40P01")
"""SQLite's and PostgreSQL's codes for a lock that timed out, and PostgreSQL's for a deadlock."""

_TRUSTED_FOR = 0.5
"""Seconds. A connection that was used this recently is not tested before it is used again."""
_HOLD = sa.text("SELECT pg_advisory_xact_lock(hashtextextended(:key, 0))")

_timeout: ContextVar[float] = ContextVar("timeout", default=JOB_TIMEOUT)


class Busy(Exception):
    """The database could not be written in the time allowed. Nothing was changed."""


class Repository:
    """The base of each class that reads and writes some tables through one transaction's connection."""

    def __init__(self, connection: sa.Connection) -> None:
        self._db = connection


class Engines:
    """The connection pools of one database. `file` is its path on SQLite, and None on PostgreSQL."""

    def __init__(self, address: str) -> None:
        url = sa.make_url(address)
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        self._key_locks: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
        self._key_locks_guard = Lock()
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
    def writing(self, timeout: float = JOB_TIMEOUT) -> Iterator[sa.Connection]:
        token = _timeout.set(timeout)
        try:
            with self.writer.begin() as connection:
                if self.file:
                    # Take the write lock now. SQLite does not wait when a transaction that has read tries to write
                    # while another is writing: it fails at once as locked.
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                elif timeout != JOB_TIMEOUT:
                    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {int(timeout * 1000)}")
                yield connection
        except sa.exc.TimeoutError as error:
            raise Busy from error
        except sa.exc.OperationalError as error:
            code = getattr(error.orig, "sqlite_errorname" if self.file else "sqlstate", "")
            if code in _LOCK_ERRORS:
                raise Busy from error
            raise
        finally:
            _timeout.reset(token)

    def writing_each(self) -> AbstractContextManager[sa.Connection]:
        return self.writing() if self.file else self.reader.connect()

    @contextmanager
    def alone(self, key: str) -> Iterator[None]:
        """Hold a lock on the key across transactions and replicas. It is released if the process dies."""
        if self.file:
            with self._key_locks_guard:
                lock = self._key_locks.setdefault(key, Semaphore())
            with lock:
                yield
        else:
            with self.writing() as connection:
                hold(connection, key)
                yield

    def close(self) -> None:
        for each in (self.reader, self.writer, self.for_jobs):
            each.dispose()


def hold(connection: sa.Connection, key: str) -> None:
    """Lock the key until the transaction ends. SQLite needs no lock, since it has only one writer."""
    if connection.dialect.name != "sqlite":
        connection.execute(_HOLD, {"key": key})


def insert(dialect: str, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """Return an INSERT that takes an ON CONFLICT clause."""
    return (sqlite if dialect == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


def insert_new(connection: sa.Connection, table: sa.Table, **row: object) -> bool:
    """Insert a row, or return False if its key is taken. A caught error would abort a PostgreSQL transaction."""
    return connection.execute(_build_insert(connection.dialect.name, table, ()), row).first() is not None


def upsert(connection: sa.Connection, table: sa.Table, **row: object) -> None:
    connection.execute(_build_insert(connection.dialect.name, table, tuple(row)), row)


@cache
def _build_insert(dialect: str, table: sa.Table, replaced: tuple[str, ...]) -> sa.Executable:
    """Return an upsert, or an insert that ignores conflicts. Cached, since building one costs more than running it."""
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
        connection.execute(f"SET lock_timeout = {int(JOB_TIMEOUT * 1000)}")
        connection.commit()

    @sa.event.listens_for(engine, "checkin")
    def note_the_time(_connection: object, record: Any) -> None:
        record.info["used_at"] = monotonic()

    @sa.event.listens_for(engine, "checkout")
    def ping_if_idle(connection: Any, record: Any, _proxy: object) -> None:
        """Test a connection that has been idle. `pool_pre_ping` tests all, at a dozen round trips for each draft."""
        if monotonic() - record.info.get("used_at", monotonic()) > _TRUSTED_FOR:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.OperationalError as error:
                raise sa.exc.InvalidatePoolError from error

    return engine


def _sqlite_writer(url: sa.URL) -> sa.Engine:
    """Return an engine of one connection, shared with DBOS.

    Threads queue for it on a lock, because SQLite's own busy waiting starves some of them.
    """
    lock = Lock()

    class OneAtATime(sa.QueuePool):
        def connect(self) -> sa.PoolProxiedConnection:
            if not lock.acquire(timeout=_timeout.get()):
                raise Busy
            try:
                return super().connect()
            except BaseException:
                if lock.locked():
                    lock.release()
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
        connection.execute(f"PRAGMA busy_timeout = {int(_timeout.get() * 1000)}")

    @sa.event.listens_for(engine, "checkin")
    def release_lock(_connection: object, _record: object) -> None:
        lock.release()

    return engine
