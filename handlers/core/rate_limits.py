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
    calls: int
    seconds: float = 60


class LimitReached(Throttled):
    """By our own count. The call was not made."""


def retry_at_rate_limit(work: Callable[[], None]) -> None:
    """For a batch's work that holds a lock: it lets go, waits, and begins again."""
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
    db: Database
    clock: Callable[[], datetime]
    platform: str
    limits: Mapping[str, Limit]
    """By the name that the door gives a call."""

    def __call__(self, name: str) -> None:
        """Returns when the call may be made."""
        limit, patient = self.limits.get(name), in_a_batch()
        while limit:
            most = ceil(limit.calls * _BATCH_SHARE) if patient else limit.calls
            window = timedelta(seconds=limit.seconds) + _MARGIN
            with self.db.write() as store:
                free_at = store.pacing.take(f"{self.platform}:{name}", most, window, self.clock())
            if free_at is None:
                return
            wait = max((free_at - self.clock()).total_seconds(), 0)
            if wait > _SHORT_WAIT and (not patient or _holding.get()):
                raise LimitReached(_AT_THE_LIMIT, wait)
            sleep(wait)
