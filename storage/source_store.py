"""What sources keep between reads, shared by every process."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from uuid import uuid4

import sqlalchemy as sa

from pipeline.sources.store import Partition, Record
from storage.engines import Engines, hold, upsert
from storage.tables import quota_pauses, source_partitions, source_records

_LOCK = "source_store"
"""Saving, retention and erasure take turns, so that a partition never claims records that are gone."""
_PAUSED_UNTIL = sa.select(quota_pauses.c.until).where(quota_pauses.c.key == sa.bindparam("key"))


class DatabaseSourceStore:
    def __init__(self, engines: Engines) -> None:
        self._engines = engines

    def load(self, source: str) -> dict[str, Partition]:
        heads, records = source_partitions.c, source_records.c
        # One statement, so that it sees a partition and its records as of one moment.
        joined = source_partitions.outerjoin(source_records)
        query = sa.select(
            *(heads.name, heads.covered_from, heads.cursor, heads.version),
            *(records.key, records.data, records.last_change),
        )
        found: dict[str, Partition] = {}
        contents: dict[str, dict[str, Record]] = defaultdict(dict)
        with self._engines.reading() as db:
            for row in db.execute(query.select_from(joined).where(heads.source == source)):
                if row.name not in found:
                    found[row.name] = Partition(row.covered_from, row.cursor, contents[row.name], row.version)
                if row.key is not None:
                    contents[row.name][row.key] = Record(row.data, row.last_change)
        return found

    def save(self, source: str, partitions: Mapping[str, Partition], now: datetime) -> None:
        # A transaction for each, so that a large first read does not hold up the chat on SQLite.
        for name, partition in partitions.items():
            with self._engines.writing() as db:
                hold(db, _LOCK)
                _save(db, source, name, partition, now)

    def paused_until(self, key: str) -> datetime | None:
        with self._engines.reading() as db:
            until: datetime | None = db.scalar(_PAUSED_UNTIL, {"key": key})
        return until

    def pause(self, key: str, until: datetime) -> None:
        with self._engines.writing() as db:
            upsert(db, quota_pauses, key=key, until=until)


def _save(db: sa.Connection, source: str, name: str, partition: Partition, now: datetime) -> None:
    """Write the partition's head, and those of its records that differ from the stored ones."""
    key, records = f"{source}/{name}", source_records.c
    if (db.scalar(sa.select(source_partitions.c.version).where(source_partitions.c.id == key)) or "") != (
        partition.version
    ):
        return
    head = {"covered_from": partition.covered_from, "cursor": partition.cursor, "version": uuid4().hex}
    upsert(db, source_partitions, id=key, source=source, name=name, saved_at=now, **head)
    rows = db.execute(sa.select(records.key, records.data, records.last_change).where(records.partition == key))
    stored = {row.key: Record(row.data, row.last_change) for row in rows}
    if outdated := [{"its_key": each} for each, record in stored.items() if partition.records.get(each) != record]:
        db.execute(
            source_records.delete().where(records.partition == key, records.key == sa.bindparam("its_key")), outdated
        )
    new = {each: record for each, record in partition.records.items() if stored.get(each) != record}
    if new:
        db.execute(source_records.insert(), [{"partition": key, "key": k, **it._asdict()} for k, it in new.items()])


def expire(db: sa.Connection, before: datetime) -> None:
    """Delete what last changed before a time, and stop claiming to cover it."""
    heads, records = source_partitions.c, source_records.c
    hold(db, _LOCK)
    db.execute(source_partitions.delete().where(heads.saved_at < before))
    losing = heads.id.in_(sa.select(records.partition).where(records.last_change < before))
    db.execute(source_partitions.update().where(losing, heads.covered_from < before).values(covered_from=before))
    db.execute(source_partitions.update().where(losing).values(version=uuid4().hex))
    db.execute(source_records.delete().where(records.last_change < before))
    db.execute(quota_pauses.delete().where(quota_pauses.c.until < before))


def erase(db: sa.Connection) -> None:
    """Delete everything, since any title may name a person."""
    hold(db, _LOCK)
    db.execute(source_partitions.delete())
