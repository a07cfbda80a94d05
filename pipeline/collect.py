"""Reads sources side by side, once for everyone who asks, and never turns a failure into an empty week."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from threading import Lock, Thread
from time import monotonic
from typing import Protocol

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import Snapshot, SourceState, SourceStatus, stable_id
from pipeline.domain.masking import mask_evidence
from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.base import Source, SourceContext
from pipeline.sources.shared.isolation import TIMED_OUT, read_isolated

log = logging.getLogger(__name__)

_GRACE_SECONDS = 2
"""A source that keeps its own deadline gets this long to say why it stopped."""

_FAILURE_SHARED_FOR = timedelta(minutes=1)

_DISABLED = Text("it is turned off in the settings", "已在配置中停用")
_CRASHED = Text(
    "reading it failed unexpectedly ({error}); the admin can find more in the log",
    "读取时出现意外错误（{error}），管理员可查看日志",
)


class SnapshotCache(Protocol):
    """Where the last good snapshot of each source and span is kept."""

    def get(self, key: str, /) -> Snapshot | None: ...

    def put(self, key: str, snapshot: Snapshot) -> None: ...


class InMemorySnapshotCache(dict[str, Snapshot]):
    """A snapshot cache for a process with no database."""

    def put(self, key: str, snapshot: Snapshot) -> None:
        self[key] = snapshot


class Collector:
    """Reads each source in a thread of its own, and shares one read among everyone who needs the same span."""

    def __init__(self, context: SourceContext, clock: Callable[[], datetime], snapshots: SnapshotCache) -> None:
        self.context = context
        self._clock = clock
        self._snapshots = snapshots
        self._lock = Lock()
        self._reads: dict[str, Future[Snapshot]] = {}
        self._failures: dict[str, tuple[datetime, SourceError]] = {}

    def collect(self, sources: Sequence[Source], span: Span, fresh_since: datetime) -> list[Snapshot]:
        """Return a snapshot for each source. One from `fresh_since` or later is reused, and so is a read under way."""
        started = monotonic()
        keys = [_key(source, span) for source in sources]
        reads = [self._start(source, key, span, fresh_since) for source, key in zip(sources, keys, strict=True)]
        snapshots = []
        for source, key, read in zip(sources, keys, reads, strict=True):
            try:
                snapshot = read.result(max(0, started + source.timeout + _GRACE_SECONDS - monotonic()))
            except TimeoutError:
                snapshot = self._fall_back(source, key, SourceError(TIMED_OUT.fill(seconds=source.timeout)))
            except SourceError as error:
                snapshot = self._fall_back(source, key, error)
            snapshots.append(snapshot)
        return snapshots

    def _start(self, source: Source, key: str, span: Span, fresh_since: datetime) -> Future[Snapshot]:
        if source.enabled and key not in self._reads and (kept := self._fresh(key, fresh_since)):
            ready: Future[Snapshot] = Future()
            ready.set_result(kept)
            return ready
        with self._lock:
            if key not in self._reads:
                self._reads[key] = Future()
                # A daemon thread, so that a source which hangs cannot keep the process from exiting.
                Thread(target=self._run, args=(source, key, span, fresh_since), daemon=True).start()
            return self._reads[key]

    def _run(self, source: Source, key: str, span: Span, fresh_since: datetime) -> None:
        outcome: Snapshot | SourceError
        try:
            outcome = self._read(source, key, span, fresh_since)
        except SourceError as error:
            outcome = error
        except Exception as error:
            log.exception("source_fault %s: reading it failed", source.name)
            outcome = SourceError(_CRASHED.fill(error=type(error).__name__))
        # The read is unlisted before its waiters wake. Otherwise one that asks again at once would join the finished
        # read, and get its old outcome.
        with self._lock:
            read = self._reads.pop(key)
        if isinstance(outcome, SourceError):
            read.set_exception(outcome)
        else:
            read.set_result(outcome)

    def _read(self, source: Source, key: str, span: Span, fresh_since: datetime) -> Snapshot:
        if not source.enabled:
            return Snapshot(SourceStatus(source.name, SourceState.DISABLED, _DISABLED))
        # Another read may have finished between the check in `_start` and the start of this one.
        if kept := self._fresh(key, fresh_since):
            return kept
        now = self._clock()
        # A recent failure is reused, so that a batch does not wait for it once per person. A request made after the
        # failure does try again.
        failed_at, failure = self._failures.get(key, (None, None))
        if failed_at and failure and failed_at > fresh_since and now - failed_at < _FAILURE_SHARED_FOR:
            raise SourceError(failure.cause, failure.state)
        try:
            read = partial(read_isolated, source) if source.parses_files else source.read
            reading = read(span, now, self.context)
        except SourceError as error:
            log.warning("source_fault %s: %s", source.name, error)
            self._failures[key] = (self._clock(), error)
            raise
        self._failures.pop(key, None)
        state = SourceState.PARTIAL if reading.gap else SourceState.OK
        status = SourceStatus(source.name, state, reading.gap, now, source.required)
        evidence = tuple(mask_evidence(each, self.context.secrets) for each in reading.evidence)
        snapshot = Snapshot(status, evidence, reading.known_accounts)
        self._snapshots.put(key, snapshot)
        return snapshot

    def _fresh(self, key: str, since: datetime) -> Snapshot | None:
        kept = self._snapshots.get(key)
        return kept if kept and kept.status.fetched_at and kept.status.fetched_at >= since else None

    def _fall_back(self, source: Source, key: str, error: SourceError) -> Snapshot:
        """Return the last good snapshot marked as stale, or an empty one with the error.

        Old data cannot stand in for a required source.
        """
        kept = self._snapshots.get(key)
        if kept and not (source.required and kept.status.is_old(self._clock())):
            return replace(kept, status=replace(kept.status, state=SourceState.STALE, cause=error.cause))
        last_read = kept.status.fetched_at if kept else None
        return Snapshot(SourceStatus(source.name, error.state, error.cause, last_read, source.required))


def _key(source: Source, span: Span) -> str:
    return stable_id(source.model_dump_json(), span.start.isoformat(), span.end.isoformat())
