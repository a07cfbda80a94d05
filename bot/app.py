"""The only wiring: settings in, a working bot out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from filelock import FileLock, Timeout

from bot import doors
from bot.settings import Settings, UsageError
from handlers.readers import record_older_revisions
from handlers.workspace import Workspace
from pipeline.collect import Collector
from pipeline.report_rule import ReportRules
from storage import migrations, personal_data
from storage.db import Database
from storage.engines import Engines
from storage.jobs import Queue
from storage.listings import KnownAlready
from storage.people import Defaults
from storage.snapshots import Snapshots


def now() -> datetime:
    return datetime.now(UTC)


@contextmanager
def database(settings: Settings) -> Iterator[Engines]:
    """Open, and in this release's format."""
    try:
        engines = Engines(settings.config.database)
        migrations.upgrade(engines.url)
    except migrations.UnknownFormat as newer:
        raise UsageError(f"database: it has format {newer}, from a later release. Upgrade weekly-report.") from None
    except (OSError, ValueError, sa.exc.DBAPIError, sa.exc.ArgumentError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise UsageError(f"database: it cannot be opened ({cause}). Check the `database` setting.") from None
    try:
        yield engines
    finally:
        engines.close()


def workspace(
    settings: Settings,
    engines: Engines,
    queue: Queue,
    clock: Callable[[], datetime] = now,
) -> Workspace:
    org = settings.config.organisation()
    db = Database(engines, queue, Defaults(org.zone, org.language))
    try:
        with db.write() as store:
            store.people.sync(org.people)
    except KnownAlready as clash:
        raise UsageError(
            f"people[{clash.listed}]: this person has joined from a roster. "
            f'Write id = "{clash.known}", so that their reports stay theirs.'
        ) from None
    shelf = Snapshots(engines, timedelta(days=settings.config.retention.snapshot_days))
    collector = Collector(settings.surroundings, clock, shelf)
    workspace = Workspace(org, db, collector, ReportRules(settings.surroundings, clock), {}, clock, settings.model())
    workspace.read_rosters()
    record_older_revisions(db, workspace.org)
    return workspace


def apply_retention(settings: Settings, engines: Engines, clock: Callable[[], datetime] = now) -> None:
    kept, moment = settings.config.retention, clock()
    personal_data.expire(engines, moment - timedelta(days=kept.snapshot_days), moment - timedelta(days=kept.trace_days))


def chatting(settings: Settings, engines: Engines, queue: Queue, clock: Callable[[], datetime] = now) -> Workspace:
    """A workspace that can write to the platforms that are on."""
    opened = workspace(settings, engines, queue, clock)
    opened.chats = doors.chats(settings, opened.db, clock)
    return opened


@contextmanager
def sole_sender(engines: Engines, wait: float = 0) -> Iterator[bool]:
    """Whether this process may send. While `serve` has a SQLite file, other commands only enqueue."""
    if engines.file is None:
        yield True
        return
    lock = FileLock(f"{engines.file}.lock", mode=0o600)
    try:
        lock.acquire(timeout=wait)
    except Timeout:
        yield False
        return
    try:
        yield True
    finally:
        lock.release()
