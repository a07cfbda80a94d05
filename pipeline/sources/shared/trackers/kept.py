"""Keeps a tracker's tickets between reads, so that only new and changed ones are fetched.

Every read lists the ids of the tickets that bear on its span, and the store only supplies their contents. So a ticket
that was deleted, moved or hidden drops out, and one that retention or an interrupted read left out is fetched.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Generic, Protocol, Self, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from pipeline.clients.http import HttpError
from pipeline.language.text import Text
from pipeline.sources.base import Gaps
from pipeline.sources.store import Partition, Record, SourceStore

OVERLAP = timedelta(minutes=15)
"""Changes are asked for from this long before the last read, because search indexes lag and clocks differ."""
READ_AGAIN_AFTER = timedelta(weeks=4)
"""This bounds how long a change that leaves no trace on a ticket, such as a renamed priority, can go unseen."""
PEOPLE_KEPT_FOR = timedelta(hours=1)
_TICKETS, _PEOPLE = "tickets", "people"

_STILL_TO_READ = Text(
    "{count} {count:ticket is|tickets are} still to be read, and the next read goes on from there",
    "还有 {count} 个工单未读取，下次读取时会从中断处继续",
)


class KeptTicket(BaseModel):
    """What evidence needs of a ticket, with secrets masked."""

    id: str
    updated: datetime | None
    is_in_hand: bool
    """It is open and assigned, so it is listed for every span."""


T = TypeVar("T", bound=KeptTicket)
T_co = TypeVar("T_co", bound=KeptTicket, covariant=True)
Person = TypeVar("Person", bound=BaseModel)


class Tracker(Protocol[T_co]):
    """The three requests that keeping tickets needs. Each raises HttpError, perhaps after yielding a part."""

    def listing(self, since: datetime) -> Iterable[tuple[str, str]]:
        """Yield the id and a stamp of each ticket that is in hand or changed since then. A new stamp means a change."""

    def changed(self, since: datetime) -> Iterable[str]:
        """Yield the ids of the tickets that changed since then."""

    def fetch(self, ids: Sequence[str]) -> Iterable[T_co]:
        """Yield those of the tickets that still exist."""


class _Entry(BaseModel, Generic[T]):
    ticket: T
    stamp: str
    read_at: datetime
    checked_at: datetime | None = None
    """When it was last known to be unchanged, if the last read did not list it. Otherwise that is the cursor."""


class KeptTickets(Generic[T]):
    """A source's stored tickets and people during one read. Leaving the `with` saves them, after a failure too."""

    def __init__(self, store: SourceStore, key: str, shape: type[T], tracker: Tracker[T], now: datetime) -> None:
        self._store, self._key, self._tracker, self._now = store, key, tracker, now
        self._entry = _Entry[shape]  # type: ignore[valid-type]
        self._loaded = store.load(key)
        self._unsaved: dict[str, Partition] = {}
        partition = self._loaded.get(_TICKETS, Partition())
        self._cursor = datetime.fromisoformat(partition.cursor) if partition.cursor else now
        self._entries: dict[str, _Entry[T]] = {}
        for id_, record in partition.records.items():
            with suppress(ValidationError):
                self._entries[id_] = self._entry.model_validate_json(record.data)
        self._stamps: dict[str, str] = {}
        self._fetched: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        records = {
            id_: Record(entry.model_dump_json(by_alias=True, exclude_defaults=True), _last_change(entry.ticket))
            for id_, entry in self._entries.items()
        }
        before = self._loaded.get(_TICKETS, Partition())
        self._unsaved[_TICKETS] = replace(before, cursor=self._cursor.isoformat(), records=records)
        self._store.save(self._key, self._unsaved, self._now)

    @property
    def tickets(self) -> list[T]:
        """The tickets that this read listed and knows to be current, in the tracker's order."""
        entries = filter(None, map(self._entries.get, self._stamps))
        return [entry.ticket for entry in entries if not entry.checked_at]

    def update(self, since: datetime, gaps: Gaps) -> None:
        """Bring `tickets` up to date for a span that starts at `since`. A failure is raised only if there are none."""
        self._forget_changed(list(self._entries), self._cursor)
        failures = []
        try:
            for id_, stamp in self._tracker.listing(since):
                self._stamps[id_] = stamp
        except HttpError as error:
            failures.append(error)
        self._compare_with_listing(since, is_whole=not failures)
        try:
            self._check_those_listed_again()
            self._fetch([id_ for id_ in self._stamps if id_ not in self._entries])
        except HttpError as error:
            failures.append(error)
        if failures and not self.tickets:
            raise failures[0]
        for failure in failures:
            gaps.add(failure.cause)
        if any(each.is_temporary for each in failures) and (count := len(self._stamps) - len(self.tickets)):
            gaps.add(_STILL_TO_READ.fill(count=count))

    def read_again(self, ids: Iterable[str]) -> None:
        """Fetch tickets that seem outdated though they have not changed, unless this read has just fetched them."""
        self._fetch([id_ for id_ in ids if id_ not in self._fetched])

    def people(self, shape: type[Person], read: Callable[[], Iterable[Person]]) -> list[Person]:
        """Return the tracker's people, from the store if they were read within the hour."""
        adapter: TypeAdapter[list[Person]] = TypeAdapter(list[shape])  # type: ignore[valid-type]
        partition = self._loaded.get(_PEOPLE, Partition())
        kept = partition.records.get(_PEOPLE)
        if kept and kept.last_change and abs(self._now - kept.last_change) < PEOPLE_KEPT_FOR:
            with suppress(ValidationError):
                return adapter.validate_json(kept.data)
        people = list(read())
        data = adapter.dump_json(people, by_alias=True, exclude_defaults=True).decode()
        self._unsaved[_PEOPLE] = replace(partition, records={_PEOPLE: Record(data, self._now)})
        return people

    def _forget_changed(self, ids: Collection[str], since: datetime) -> None:
        for id_ in set(self._tracker.changed(since - OVERLAP)).intersection(ids) if ids else ():
            del self._entries[id_]

    def _compare_with_listing(self, since: datetime, *, is_whole: bool) -> None:
        """Forget what is outdated or gone, and move the cursor for the listed tickets."""
        for id_, entry in list(self._entries.items()):
            last_change = _last_change(entry.ticket)
            if id_ in self._stamps:
                if entry.stamp != self._stamps[id_] or self._now - entry.read_at >= READ_AGAIN_AFTER:
                    del self._entries[id_]
            elif is_whole and (last_change is None or last_change >= since):
                del self._entries[id_]
            else:
                # It may serve a longer span. It may also be hidden just now, and then its changes were not reported.
                entry.checked_at = entry.checked_at or self._cursor
        self._cursor = self._now

    def _check_those_listed_again(self) -> None:
        checked = {id_: entry.checked_at for id_, entry in self._listed_entries() if entry.checked_at}
        self._forget_changed(checked, min(checked.values(), default=self._now))
        for _, entry in self._listed_entries():
            entry.checked_at = None

    def _listed_entries(self) -> Iterator[tuple[str, _Entry[T]]]:
        return ((id_, entry) for id_, entry in self._entries.items() if id_ in self._stamps)

    def _fetch(self, ids: Sequence[str]) -> None:
        for ticket in self._tracker.fetch(ids):
            stamp = self._stamps.get(ticket.id, "")
            self._entries[ticket.id] = self._entry(ticket=ticket, stamp=stamp, read_at=self._now)
            self._fetched.add(ticket.id)


def _last_change(ticket: KeptTicket) -> datetime | None:
    return None if ticket.is_in_hand else ticket.updated
