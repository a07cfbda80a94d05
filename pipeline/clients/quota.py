"""A token's quota at a service, as its replies state it. Every source and replica that uses the token shares it."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from threading import Lock
from time import monotonic, time
from typing import TYPE_CHECKING, Protocol

from pipeline.domain.evidence import stable_id

if TYPE_CHECKING:
    import httpx

_RESERVE = 0.02
"""The share of a quota that is left for requests under way, and for whatever else uses the token."""
_HEADERS = ("x-ratelimit", "ratelimit", "x-ratelimit-requests", "x-ratelimit-complexity")
"""How the quota's headers begin on GitHub and Jira, on GitLab, and on Linear, which has two quotas."""
_LONGEST_PAUSE = 3600
_MINUTE = 60


class Pauses(Protocol):
    """Where it is recorded that a quota is spent, and until when."""

    def paused_until(self, key: str) -> datetime | None: ...

    def pause(self, key: str, until: datetime) -> None: ...


class _ResponseTime:
    """The time that a service spent answering during the last minute."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._answers: deque[tuple[float, float]] = deque()

    def add(self, seconds: float) -> None:
        with self._lock:
            self._answers.append((monotonic(), seconds))

    def seconds_until_below(self, most: float) -> float:
        with self._lock:
            while self._answers and self._answers[0][0] < monotonic() - _MINUTE:
                self._answers.popleft()
            total = 0.0
            for ended, seconds in reversed(self._answers):
                total += seconds
                if total >= most:
                    return ended + _MINUTE - monotonic()
        return 0


@cache
def _response_time(_key: str) -> _ResponseTime:
    return _ResponseTime()


@dataclass(frozen=True)
class Quota:
    """Says how long to wait before a request, from what earlier replies said."""

    pauses: Pauses
    key: str
    busy_seconds: float | None = None
    """How much summed response time the service allows in a minute, if it limits that."""

    @classmethod
    def of(cls, pauses: Pauses, address: str, token: str, busy_seconds: float | None = None) -> "Quota":
        """Return the token's quota. Its key is a hash, so the token is not stored and a new one starts afresh."""
        return cls(pauses, stable_id(address, token), busy_seconds)

    def wait(self, path: str) -> float:
        """Return the seconds until the quota that the path draws on is renewed, or 0 if it is not spent."""
        until = self.pauses.paused_until(self._key_for(path))
        return max(0.0, until.timestamp() - time()) if until else 0

    def rest(self) -> float:
        """Return the seconds to wait so that the service is not kept busier than it allows."""
        return _response_time(self.key).seconds_until_below(self.busy_seconds) if self.busy_seconds else 0

    @contextmanager
    def timed(self) -> Iterator[None]:
        started = monotonic()
        try:
            yield
        finally:
            if self.busy_seconds:
                _response_time(self.key).add(monotonic() - started)

    def note(self, path: str, reply: "httpx.Response") -> None:
        """Pause everyone if a reply says that little of the quota is left."""
        for prefix in _HEADERS:
            limit, left, reset = (reply.headers.get(f"{prefix}-{each}", "") for each in ("limit", "remaining", "reset"))
            if all(each.isdecimal() for each in (limit, left, reset)) and int(left) <= int(limit) * _RESERVE:
                # Linear counts in milliseconds.
                self.pause(path, int(reset[:10]) - time())

    def pause(self, path: str, seconds: float) -> None:
        if seconds > 0:
            self.pauses.pause(self._key_for(path), datetime.fromtimestamp(time() + min(seconds, _LONGEST_PAUSE), UTC))

    def _key_for(self, path: str) -> str:
        """Return the key of the path's quota: GitHub counts GraphQL and REST apart."""
        return f"{self.key}/graphql" if path.endswith("graphql") else self.key
