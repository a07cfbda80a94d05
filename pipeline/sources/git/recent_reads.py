"""Keeps the last reads of repositories in memory, so that one in which nothing has moved is not read again."""

from collections import OrderedDict
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from threading import Lock
from typing import NamedTuple

from pipeline.domain.evidence import stable_id
from pipeline.domain.period import Span
from pipeline.sources.base import Reading
from pipeline.sources.git.checkout import Checkout
from pipeline.sources.git.forge import Forge
from pipeline.sources.git.reading import read_evidence
from pipeline.sources.git.refs import Refs

_MOST_KEPT = 50_000
"""How many reads, pieces of evidence and accounts are kept in all. The reads that were used last stay."""


class _Kept(NamedTuple):
    state: str
    """A hash of all in the repository that the read rests on."""
    holds: range
    """The times at which a read gives the same. A date in the future is distrusted only until it has come."""
    reading: Reading

    @property
    def size(self) -> int:
        return 1 + len(self.reading.evidence) + len(self.reading.known_accounts)


_kept: OrderedDict[tuple[object, ...], _Kept] = OrderedDict()
_lock = Lock()


def read_or_recall(
    checkout: Checkout, refs: Refs, forge: Forge, *, source: str, span: Span, now: datetime, is_whole: bool
) -> Reading:
    """Return everyone's evidence for the span. Only the read of a repository that `is_whole` is kept."""
    key, time = (checkout.root, forge, source, span.start, span.end), int(now.timestamp())
    moves = checkout.reflog(f"refs/heads/{refs.default}")
    state = stable_id(repr(refs), repr(moves), _local_settings(checkout))
    kept = _kept.get(key)
    if kept and is_whole and kept.state == state and time in kept.holds:
        reading = replace(kept.reading, evidence=tuple(replace(each, fetched_at=now) for each in kept.reading.evidence))
    else:
        evidence, history = read_evidence(checkout, refs, forge, source=source, span=span, now=now)
        reading = Reading(evidence, history.accounts)
        dates = [date for node in history.nodes.values() for date in (node.written, node.committed)]
        coming = (date for date in (*dates, *(move.time for move in moves)) if date > time)
        kept = _Kept(state, range(time, min(coming, default=2**62)), reading)
    with _lock:
        _kept.pop(key, None)
        if is_whole:
            _kept[key] = kept
        excess = sum(each.size for each in _kept.values()) - _MOST_KEPT
        while excess > 0:
            excess -= _kept.popitem(last=False)[1].size
    return reading


def _local_settings(checkout: Checkout) -> str:
    """Return the contents of the files outside the history that shape a read."""
    contents = []
    for file in (checkout.root / ".mailmap", checkout.store / "config"):
        with suppress(OSError):
            contents.append(file.read_bytes())
    return repr(contents)
