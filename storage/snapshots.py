"""The last good snapshot of each source and span. It is a cache: reports keep the evidence they cite."""

from collections import OrderedDict
from datetime import timedelta
from threading import Lock
from time import monotonic

import sqlalchemy as sa

from pipeline.domain.evidence import Snapshot
from storage.engines import Engines, upsert
from storage.stored_values import from_json, to_json
from storage.tables import snapshots

_FETCHED_AT = sa.select(snapshots.c.fetched_at).where(snapshots.c.key == sa.bindparam("key"))
_PARSED_KEPT_FOR = 60
"""Seconds for which an unused snapshot stays in memory: long enough for a team's drafts, and too short for every
team's to pile up on a Friday. A limit on their number would miss always, once passed."""


class Snapshots:
    def __init__(self, engines: Engines, kept_for: timedelta) -> None:
        self._engines, self._kept_for = engines, kept_for
        # A whole team asks for the same snapshot, which is then parsed and indexed once. The last used come last.
        self._parsed: OrderedDict[str, tuple[float, Snapshot]] = OrderedDict()
        self._lock = Lock()

    def get(self, key: str) -> Snapshot | None:
        with self._engines.reading() as db:
            fetched_at = db.scalar(_FETCHED_AT, {"key": key})
        _, snapshot = self._parsed.get(key, (0, None))
        if snapshot is None or snapshot.status.fetched_at != fetched_at:
            snapshot = self._parse(key) if fetched_at else None
        with self._lock:
            self._parsed.pop(key, None)
            if snapshot:
                self._parsed[key] = monotonic(), snapshot
            while self._parsed and next(iter(self._parsed.values()))[0] < monotonic() - _PARSED_KEPT_FOR:
                self._parsed.popitem(last=False)
        return snapshot

    def put(self, key: str, snapshot: Snapshot) -> None:
        fetched_at, body = snapshot.status.fetched_at, to_json(snapshot)
        assert fetched_at
        with self._engines.writing() as db:
            upsert(db, snapshots, key=key, fetched_at=fetched_at, body=body)
            db.execute(snapshots.delete().where(snapshots.c.fetched_at < fetched_at - self._kept_for))

    def _parse(self, key: str) -> Snapshot | None:
        with self._engines.reading() as db:
            body = db.scalar(sa.select(snapshots.c.body).where(snapshots.c.key == key))
        return from_json(Snapshot, body) if body else None
