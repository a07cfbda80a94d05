"""The last good snapshot of each source and span. It is a cache: reports keep the evidence they cite."""

from datetime import datetime, timedelta
from functools import lru_cache

import sqlalchemy as sa

from pipeline.domain.evidence import Snapshot
from storage.engines import Engines, upsert
from storage.tables import from_json, snapshots, to_json

_FETCHED_AT = sa.select(snapshots.c.fetched_at).where(snapshots.c.key == sa.bindparam("key"))


class Snapshots:
    def __init__(self, engines: Engines, kept_for: timedelta) -> None:
        self._engines, self._kept_for = engines, kept_for
        # A whole team asks for the same snapshot, which is then parsed and indexed once.
        self._parsed = lru_cache(maxsize=64)(self._parse)

    def get(self, key: str) -> Snapshot | None:
        with self._engines.reading() as db:
            fetched_at = db.scalar(_FETCHED_AT, {"key": key})
        return self._parsed(key, fetched_at) if fetched_at else None

    def put(self, key: str, snapshot: Snapshot) -> None:
        fetched_at, body = snapshot.status.fetched_at, to_json(snapshot)
        assert fetched_at
        with self._engines.writing() as db:
            upsert(db, snapshots, key=key, fetched_at=fetched_at, body=body)
            db.execute(snapshots.delete().where(snapshots.c.fetched_at < fetched_at - self._kept_for))

    def _parse(self, key: str, _fetched_at: datetime) -> Snapshot | None:
        with self._engines.reading() as db:
            body = db.scalar(sa.select(snapshots.c.body).where(snapshots.c.key == key))
        return from_json(Snapshot, body) if body else None
