"""Keeps a repository's lists of pull requests, issues and releases in step with the forge.

A list is asked for again unless its mark shows that nothing in it has changed. Asking for it is also how a deletion is
found, which no update filter reports. Only the entries that have changed are then read in full.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Generic, Self, TypeVar

from pydantic import BaseModel

from pipeline.clients.http import HttpError
from pipeline.sources.shared.forges.facts import Kept
from pipeline.sources.shared.forges.replies import Issue, Pull, Release, Repository, Stub
from pipeline.sources.shared.forges.requests import Answer, ForgeResource, Query, Requests
from pipeline.sources.store import Partition, Record

K = TypeVar("K", bound=Kept)
Reply = TypeVar("Reply", Pull, Issue, Release)


class Cursor(BaseModel):
    """How a list stood when it was read."""

    path: str = ""
    mark: str = ""
    latest: datetime | None = None
    """The last change to any of its entries."""

    @classmethod
    def of(cls, partition: Partition) -> Self:
        return cls.model_validate_json(partition.cursor or "{}")


@dataclass
class KeptList(Generic[K]):
    """One list of one repository, during one read."""

    repository: Repository
    name: str
    shape: type[K]
    stored: Partition
    since: datetime
    entries: dict[str, K] = field(init=False)
    """Those that bear on the span: the stored ones at first, and the forge's once it has answered."""
    is_listed: bool = field(default=False, init=False)
    """The forge was asked in this read, and every entry is now as it has them."""
    is_asked: bool = field(default=False, init=False)
    has_news: bool = field(default=False, init=False)
    """At least one entry came from the forge in this read."""

    def __post_init__(self) -> None:
        # A renamed repository's entries have the old addresses.
        if Cursor.of(self.stored).path != self.repository.path:
            self.stored = Partition(version=self.stored.version)
        records = self.stored.records.items()
        self.entries = {key: self._parse(each) for key, each in records if self._bears(each)}

    @property
    def partition_name(self) -> str:
        return _partition_name(self.repository, self.name)

    @property
    def mark(self) -> str:
        return self.repository.marks.get(self.name, "")

    @property
    def is_unchanged(self) -> bool:
        return bool(self.mark) and self.mark == Cursor.of(self.stored).mark and self.stored.covers(self.since)

    def partition(self) -> Partition:
        """Return what to store. After a change it covers only this span: an older entry may have been deleted."""
        records = {key: each for key, each in self.stored.records.items() if not self._bears(each)}
        records |= {key: Record(each.model_dump_json(), each.last_change) for key, each in self.entries.items()}
        if not self.is_asked:
            return replace(self.stored, records=records)
        is_trusted = self.is_listed and all(each.is_settled for each in self.entries.values())
        latest = max((each.changed_at for each in self.entries.values()), default=Cursor.of(self.stored).latest)
        cursor = Cursor(path=self.repository.path, mark=self.mark if is_trusted else "", latest=latest)
        return Partition(self.since if self.is_listed else None, cursor.model_dump_json(), records, self.stored.version)

    def earlier(self, key: str) -> K | None:
        """Return the stored entry, even if it did not bear on this span when it was stored."""
        record = self.stored.records.get(key)
        return self.entries.get(key) or (self._parse(record) if record else None)

    def _bears(self, record: Record) -> bool:
        return record.last_change is None or record.last_change >= self.since

    def _parse(self, record: Record) -> K:
        return self.shape.model_validate_json(record.data, by_name=True, by_alias=False)


@dataclass(frozen=True)
class Lists(Generic[Reply, K]):
    """How the lists of one kind are read."""

    resource: ForgeResource
    shape: type[K]
    listing: Query[Repository, Reply | Stub]
    in_full: Query[Stub, Reply] | None
    """Needed where the listing gives stubs. It gives nothing for an entry that is gone."""
    digest: Callable[[Repository, Reply, K | None], K]

    def update(
        self, repositories: Sequence[Repository], stored: Mapping[str, Partition], since: datetime, requests: Requests
    ) -> list[KeptList[K]]:
        """Return the repositories' lists, brought up to date as far as the forge answers."""
        name = self.resource.name.lower()
        lists = [
            KeptList(each, name, self.shape, stored.get(_partition_name(each, name), Partition()), since)
            for each in (() if self.resource in requests.skipped else repositories)
        ]
        # What was never read goes first, so that reads which are cut short still get to the end.
        changed = sorted((each for each in lists if not each.is_unchanged), key=lambda it: it.stored.covers(since))
        answers = requests.ask(self.resource, self.listing, [each.repository for each in changed], lambda it: it.path)
        stubs = [(each, stub) for each in lists if each.is_unchanged for stub in _unsteady(each)]
        for each, answer in zip(changed, answers, strict=True):
            stubs += [(each, stub) for stub in self._take(each, answer)]
        self._complete(stubs, requests)
        return lists

    def _take(self, kept: KeptList[K], answer: Answer[Reply | Stub]) -> list[Stub]:
        """Put a listing into the list, and return the entries that must still be read in full."""
        entries = dict(kept.entries) if _may_stand_in(answer.error) else {}
        stubs = {}
        for listed in answer.items:
            key = listed.tag if isinstance(listed, Release) else str(listed.number)
            old = kept.earlier(key)
            if not isinstance(listed, Stub):
                entries[key], kept.has_news = self.digest(kept.repository, listed, old), True
                continue
            if old:
                entries[key] = old
            if not old or not old.is_current(listed) or old.stub():
                stubs[key] = listed
        kept.entries, kept.is_asked, kept.is_listed = entries, True, answer.error is None
        return list(stubs.values())

    def _complete(self, stubs: Sequence[tuple[KeptList[K], Stub]], requests: Requests) -> None:
        if not self.in_full:
            return
        paths = {stub.node_id: kept.repository.path for kept, stub in stubs}
        answers = requests.ask(self.resource, self.in_full, [stub for _, stub in stubs], lambda it: paths[it.node_id])
        for (kept, stub), answer in zip(stubs, answers, strict=True):
            key = str(stub.number)
            if answer.items:
                kept.entries[key] = self.digest(kept.repository, answer.items[0], kept.entries.get(key))
                kept.has_news = True
            elif not _may_stand_in(answer.error):
                kept.entries.pop(key, None)
            if answer.error or not answer.items:
                kept.is_asked, kept.is_listed = True, False


def _partition_name(repository: Repository, list_name: str) -> str:
    """It holds the repository's id, which tells a renamed repository from one that is gone."""
    return f"{repository.id}/{list_name}"


def _unsteady(kept: KeptList[K]) -> Iterator[Stub]:
    return filter(None, (each.stub() for each in kept.entries.values()))


def _may_stand_in(error: HttpError | None) -> bool:
    """Return whether stored entries may fill a gap. After a refusal they are no longer the bot's to show."""
    return error is not None and error.is_temporary
