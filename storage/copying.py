"""A whole database as lines of JSON, and back again, on either kind of database.

The first line names the format version and lists the unfinished jobs. Each table follows, parents first: an object
with its name and columns, then an array for each row. The last line counts the rows. Tables are found in the database
itself, so none can be left out, and one of an earlier format is copied as it is.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, time
from itertools import groupby, islice
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from storage.dbos_tables import DbosTables
from storage.engines import JOB_TIMEOUT, Engines
from storage.jobs import Job, JobKind, Queue
from storage.migrations import UnknownFormat, alembic_config, context_options
from storage.tables import PREFIX

OPENING = '{"weekly-report-backup":'
"""How every copy begins."""

_ROWS_AT_ONCE = 200


class NotEmpty(Exception):
    """The database to restore into holds rows already."""


class Damaged(Exception):
    """The backup is incomplete or malformed."""


def stored_format(connection: sa.Connection) -> str | None:
    """Return the database's format version, or None if the bot has never used it."""
    return MigrationContext.configure(connection, opts=context_options()).get_current_revision()


def formats(connection: sa.Connection) -> list[str]:
    """Return the format versions that this release knows, newest first."""
    return [each.revision for each in ScriptDirectory.from_config(alembic_config(connection)).walk_revisions()]


def is_empty(connection: sa.Connection) -> bool:
    tables = _schema(connection).sorted_tables
    return not any(connection.scalar(sa.select(sa.exists().select_from(table))) for table in tables)


def dump(engines: Engines) -> Iterator[str]:
    """Yield the lines of a consistent backup. Writers are not blocked."""
    with (engines.reader if engines.file else engines.writer).connect() as db:
        db.exec_driver_sql("BEGIN" if engines.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        version = stored_format(db)
        jobs = [[job.task, job.subject, job.detail] for job in DbosTables(db).unfinished_jobs()]
        yield _line({"weekly-report-backup": 1, "format": version, "jobs": jobs})
        rows = 0
        for table in _schema(db).sorted_tables:
            yield _line({"table": table.name, "columns": table.c.keys()})
            query = table.select().order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
            for row in db.execute(query):
                rows += 1
                yield _line(list(row))
        yield _line({"rows": rows})


def load(url: sa.URL, lines: Iterable[str], queue: Queue) -> Counter[str]:
    """Fill an empty database and upgrade it, or change nothing. Return the number of rows in each table."""
    entries = (json.loads(line) for line in lines)
    try:
        with _schema_transaction(url) as db:
            head = next(entries)
            if head["weekly-report-backup"] != 1 or head["format"] not in formats(db):
                raise UnknownFormat(head["format"])
            if not is_empty(db):
                raise NotEmpty
            _schema(db).drop_all(db)
            config = alembic_config(db)
            command.stamp(config, "base", purge=True)
            command.upgrade(config, head["format"])
            counts = _fill(db, entries)
            command.upgrade(config, "head")
            if db.dialect.name == "sqlite" and db.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise Damaged
            # Jobs of a kind that this release no longer has are dropped.
            for task, subject, detail in (job for job in head["jobs"] if job[0] in list(JobKind)):
                queue.add(db, Job(JobKind(task), subject, detail))
            return counts
    except (ValueError, LookupError, TypeError, StopIteration, sa.exc.IntegrityError, sa.exc.DataError):
        raise Damaged from None


@contextmanager
def _schema_transaction(url: sa.URL) -> Iterator[sa.Connection]:
    """Open a transaction in which tables can be rebuilt.

    On SQLite that needs foreign keys off, as on a new connection.
    """
    on_sqlite = url.get_backend_name() == "sqlite"
    options = {"timeout": JOB_TIMEOUT} if on_sqlite else {}
    with sa.create_engine(url, poolclass=sa.NullPool, connect_args=options, hide_parameters=True).begin() as db:
        if on_sqlite:
            db.exec_driver_sql("BEGIN IMMEDIATE")
        yield db


def _schema(connection: sa.Connection) -> sa.MetaData:
    found, version = sa.MetaData(), context_options()["version_table"]
    found.reflect(connection, only=lambda name, _: name.startswith(PREFIX) and name != version)
    return found


def _fill(db: sa.Connection, entries: Iterator[Any]) -> Counter[str]:
    tables, counts = _schema(db).tables, Counter[str]()
    heading: dict[str, Any] = {}
    for are_rows, group in groupby(entries, lambda entry: isinstance(entry, list)):
        if not are_rows:
            *_, heading = group
            continue
        table = tables[heading["table"]]
        columns = [table.c[name] for name in heading["columns"]]
        while rows := list(islice(group, _ROWS_AT_ONCE)):
            values = [{c.name: _value(db, c, given) for c, given in zip(columns, row, strict=True)} for row in rows]
            db.execute(table.insert(), values)
            counts[table.name] += len(rows)
    if heading["rows"] != counts.total():
        raise Damaged
    for table in tables.values() if db.dialect.name == "postgresql" else ():
        if (serial := table.autoincrement_column) is not None:
            # Rows that bring their own ids do not move the sequence, which would then give out the same ones.
            sequence = sa.func.pg_get_serial_sequence(table.name, serial.name)
            db.execute(sa.select(sa.func.setval(sequence, sa.func.max(serial))))
    return counts


def _line(entry: object) -> str:
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":"), default=lambda when: when.isoformat()) + "\n"


def _value(db: sa.Connection, column: sa.Column[Any], given: object) -> object:
    if not isinstance(given, str) or isinstance(column.type, sa.JSON):
        return given
    kind = column.type.python_type
    if issubclass(kind, date | time):
        return kind.fromisoformat(given)
    # SQLite keeps a NUL in text, and PostgreSQL refuses it.
    return given if db.dialect.name == "sqlite" else given.replace("\0", "\ufffd")
