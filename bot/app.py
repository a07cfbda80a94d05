"""Builds the database and the `Services` that handlers use, from the settings."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from filelock import FileLock, Timeout

from bot.platforms import registry
from bot.settings import Settings, UsageError
from handlers.core.context import Services
from handlers.core.readerships import record_older_revisions
from handlers.settings.applying import digest_of, store_people
from pipeline.collect import Collector
from pipeline.language.text import Language, Text
from pipeline.organisation import Organisation
from pipeline.report_rule import ReportRules
from storage import migrations, personal_data
from storage.db import Database
from storage.engines import Engines
from storage.jobs import Queue
from storage.listings import AlreadyKnown, WrongAccount
from storage.people import Defaults
from storage.snapshots import Snapshots
from storage.source_store import DatabaseSourceStore

_ALREADY_KNOWN = Text(
    'people[{listed}]: this person has joined from a roster. Write id = "{known}", so that their reports stay theirs.',
    'people[{listed}]：此人已通过群成员名单加入。请写 id = "{known}"，这样其周报仍归本人所有。',
)
_WRONG_ACCOUNT = Text(
    "“{name} <{account}>”: that account is {holder}'s. Correct the id, or write “{holder} <{account}>”.",
    "“{name} <{account}>”：这是 {holder} 的账号。请更正账号 ID，或写成“{holder} <{account}>”。",
)


def now() -> datetime:
    return datetime.now(UTC)


@contextmanager
def database(settings: Settings) -> Iterator[Engines]:
    """Open the database, upgrade it to this release's format, and close it afterwards."""
    try:
        engines = Engines(settings.config.database)
        migrations.upgrade(engines.url)
    except migrations.UnknownFormat as newer:
        raise UsageError(f"database: it has format {newer}, from a later release. Upgrade weekly-report.") from None
    except (OSError, ValueError, sa.exc.DBAPIError, sa.exc.ArgumentError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise UsageError(f"database: it cannot be opened ({cause}). Check the `database` setting.") from None
    with closing(engines):
        yield engines


def build_services(settings: Settings, engines: Engines, queue: Queue, clock: Callable[[], datetime] = now) -> Services:
    """Return services with no chat platform, after storing the people whom the settings list."""
    org = settings.config.organisation()
    digest = digest_of(org)
    db = Database(engines, queue, Defaults(org.zone, org.language))
    with explaining_clashes(org.language), db.write() as store:
        store_people(store, org, digest, clock())
    collector = _collector(settings, engines, clock)
    services = Services(org, db, collector, ReportRules(settings.context, clock), {}, clock, settings.writer())
    services.use_settings(org, collector.context, digest)
    record_older_revisions(db, services.org)
    return services


def follow(
    services: Services, engines: Engines, before: Settings, settings: Settings, org: Organisation, digest: str
) -> None:
    """Have running services go on with other settings. Reads under way, and an unchanged model, are kept."""
    if _model_of(settings) != _model_of(before):
        services.writer = settings.writer()
    if settings.config.retention != before.config.retention:
        services.collector = _collector(settings, engines, services.clock)
    services.db.defaults = Defaults(org.zone, org.language)
    services.use_settings(org, replace(settings.context, store=services.collector.context.store), digest)


@contextmanager
def explaining_clashes(language: Language) -> Iterator[None]:
    """Raise UsageError if the settings give a new id to someone who is known already, or their name to a colleague."""
    try:
        yield
    except AlreadyKnown as clash:
        raise UsageError(_ALREADY_KNOWN.fill(listed=clash.listed, known=clash.known), language) from None
    except WrongAccount as clash:
        problem = _WRONG_ACCOUNT.fill(name=clash.name, account=clash.account, holder=clash.holder)
        raise UsageError(problem, language) from None


def _collector(settings: Settings, engines: Engines, clock: Callable[[], datetime]) -> Collector:
    cache = Snapshots(engines, timedelta(days=settings.config.retention.snapshot_days))
    return Collector(replace(settings.context, store=DatabaseSourceStore(engines)), clock, cache)


def _model_of(settings: Settings) -> object:
    """Return all that the writer is made from."""
    model = settings.config.model
    return model and (model, settings.config.mirrors, {name: settings.secret(name) for name in model.key_names})


def apply_retention(settings: Settings, engines: Engines, clock: Callable[[], datetime] = now) -> None:
    """Delete the snapshots and traces that are older than the settings allow."""
    kept, moment = settings.config.retention, clock()
    personal_data.expire(engines, moment - timedelta(days=kept.snapshot_days), moment - timedelta(days=kept.trace_days))


def services_with_chats(
    settings: Settings, engines: Engines, queue: Queue, clock: Callable[[], datetime] = now
) -> Services:
    """Return services that can also write to the platforms that are on."""
    services = build_services(settings, engines, queue, clock)
    services.chats = chats = registry.chats(settings, services.db, clock)
    services.page_hosts = {name: chat.pages for name, chat in chats.items()}
    return services


@contextmanager
def sole_sender(engines: Engines, wait: float = 0) -> Iterator[bool]:
    """Yield whether this process may send, after waiting up to `wait` seconds for the lock.

    While `serve` has a SQLite file, other commands only enqueue. PostgreSQL needs no lock.
    """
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
