"""What sources keep between reads, so that the next read asks only for what has changed.

It is a cache. Retention and erasure may take any of it away, and a source then reads that part again.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from threading import Lock
from typing import NamedTuple, Protocol

from pipeline.clients.quota import Pauses


class Record(NamedTuple):
    """One thing that was read, such as a pull request or a ticket."""

    data: str
    """JSON of the source's own making, with secrets already masked."""
    last_change: datetime | None
    """Retention counts from here. None for what bears on every week, as an open ticket does."""


@dataclass(frozen=True)
class Partition:
    """The records of one list of a source, such as a repository's pull requests, and how far they are whole."""

    covered_from: datetime | None = None
    """The records hold all that changed from this time up to the cursor, and all that was open. None if not whole."""
    cursor: str = ""
    """Where the next read goes on, in a form of the source's own."""
    records: Mapping[str, Record] = field(default_factory=dict)
    version: str = field(default="", compare=False)
    """Set by the store. A source passes on that of the partition it loaded, as `dataclasses.replace` does."""

    def covers(self, since: datetime) -> bool:
        return self.covered_from is not None and self.covered_from <= since


class SourceStore(Pauses, Protocol):
    """Keeps each source's partitions, and the pauses of quotas."""

    def load(self, source: str) -> dict[str, Partition]:
        """Return the partitions by name. `source` is a hash of all the settings on which the records depend."""

    def save(self, source: str, partitions: Mapping[str, Partition], now: datetime) -> None:
        """Store these partitions, except any that another read, retention or erasure changed since it was loaded."""


class InMemorySourceStore:
    """The store of a process with no database."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._sources: dict[str, dict[str, Partition]] = {}
        self._pauses: dict[str, datetime] = {}

    def __reduce__(self) -> tuple[type["InMemorySourceStore"], tuple[()]]:
        """Pickle it as an empty store, since a lock cannot be pickled."""
        return InMemorySourceStore, ()

    def load(self, source: str) -> dict[str, Partition]:
        with self._lock:
            return dict(self._sources.get(source, {}))

    def save(self, source: str, partitions: Mapping[str, Partition], now: datetime) -> None:
        with self._lock:
            kept = self._sources.setdefault(source, {})
            for name, partition in partitions.items():
                if kept.get(name, Partition()).version == partition.version:
                    kept[name] = replace(partition, version=str(int(partition.version or 0) + 1))

    def paused_until(self, key: str) -> datetime | None:
        return self._pauses.get(key)

    def pause(self, key: str, until: datetime) -> None:
        self._pauses[key] = until
