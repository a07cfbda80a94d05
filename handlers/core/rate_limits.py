"""Keeps all replicas together within a platform's rate limits, with room left for whoever is waiting for an answer."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from time import sleep

from handlers.core.chat import Throttled
from pipeline.batching import in_a_batch
from pipeline.language.text import Text
from storage.db import Database

_BATCH_SHARE = 0.8
_SHORT_WAIT = 2
"""Seconds that an answer may be held. For longer, its job is put off and the worker is free for others."""
_MARGIN = timedelta(seconds=0.25)
"""A call reaches the platform a little after it is counted."""

_AT_THE_LIMIT = Text(
    "the platform's rate limit is reached; I will try again shortly", "已达到平台的频率上限，稍后会自动重试"
)


_holding: ContextVar[bool] = ContextVar("holding", default=False)


@dataclass(frozen=True)
class Limit:
    """The number of calls that a platform allows in a period."""

    calls: int
    seconds: float = 60


class LimitReached(Throttled):
    """The bot's own count of calls has reached the limit. The call was not made."""


def retry_at_rate_limit(work: Callable[[], None]) -> None:
    """Run batch work that takes a lock, and start it again after each rate limit.

    Waiting outside the work releases its lock, so an answer to the same viewer is not held up meanwhile.
    """
    token = _holding.set(True)
    try:
        while True:
            try:
                return work()
            except LimitReached as error:
                sleep(error.seconds)
    finally:
        _holding.reset(token)


@dataclass(frozen=True)
class RateLimiter:
    """Counts one platform's calls in the database. A batch may use only part of each limit."""

    db: Database
    clock: Callable[[], datetime]
    platform: str
    limits: Mapping[str, Limit]
    """By the platform's name for the call."""

    def __call__(self, name: str) -> None:
        """Count a call and return when it may be made, or raise LimitReached if the caller should not wait so long."""
        limit, is_batch = self.limits.get(name), in_a_batch()
        while limit:
            most = ceil(limit.calls * _BATCH_SHARE) if is_batch else limit.calls
            window = timedelta(seconds=limit.seconds) + _MARGIN
            with self.db.write() as store:
                free_at = store.call_counts.take(f"{self.platform}:{name}", most, window, self.clock())
            if free_at is None:
                return
            wait = max((free_at - self.clock()).total_seconds(), 0)
            if wait > _SHORT_WAIT and (not is_batch or _holding.get()):
                raise LimitReached(_AT_THE_LIMIT, wait)
            sleep(wait)
