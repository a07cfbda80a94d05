"""The one HTTP policy: deadlines, reply size limits, redirects, Retry-After, retries and transport failures.

The clients for sources, Feishu and the model all send through a `Policy`. Each adds only what its service's replies
mean, and the words of its errors.
"""

import logging
import re
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from functools import cache
from threading import Thread
from time import monotonic, time
from typing import TypeVar

import httpx
import stamina
from stamina.instrumentation import RetryDetails, set_on_retry_hooks

log = logging.getLogger(__name__)

T = TypeVar("T")

ATTEMPTS = 4
MOST_BYTES = 32 * 2**20
REQUEST_SECONDS = 30
_LONGEST_BACK_OFF = 3

ssl_context = cache(httpx.create_ssl_context)
"""Every client shares one, because loading the certificates takes longer than most requests."""


class Reason(Enum):
    """Why a request got no usable reply. `http.Problem` has a member of each name."""

    TIMED_OUT = auto()
    UNREACHABLE = auto()
    UNTRUSTED = auto()
    MALFORMED = auto()
    TOO_LARGE = auto()


class NoReplyError(Exception):
    """A request got no usable reply. It replaces httpx's exceptions, which hold the request and so its secrets."""

    def __init__(self, reason: Reason, *, is_bad_address: bool = False) -> None:
        self.reason, self.is_bad_address = reason, is_bad_address


@dataclass(frozen=True)
class Policy:
    """The limits of one piece of work, whose time starts when this is made. It is safe to share between threads."""

    seconds: float
    """The time for all requests and waits together."""
    request_seconds: float = REQUEST_SECONDS
    """The time for connecting, and for each read or write."""
    most_bytes: int = MOST_BYTES
    redirects: int = 0
    attempts: int = ATTEMPTS
    _started: float = field(default_factory=lambda: monotonic(), init=False)

    @property
    def seconds_left(self) -> float:
        return self._started + self.seconds - monotonic()

    def retry(self, call: Callable[[], T], should_retry: Callable[[BaseException], bool | float], host: str) -> T:
        """Return what `call` returns, repeating it after a temporary failure. No wait may pass the deadline.

        `should_retry` returns False to give up, True to back off, or the seconds that the service asked to wait.
        """

        def within_deadline(error: BaseException) -> bool | float:
            wait = should_retry(error)
            needed = _LONGEST_BACK_OFF if wait is True else wait
            return wait if needed < self.seconds_left else False

        set_on_retry_hooks([_log_retry])
        tries = stamina.retry_context(
            within_deadline, attempts=self.attempts, timeout=None, wait_initial=0.5, name=host
        )
        for attempt in tries:
            with attempt:
                result = call()
        return result

    def send(self, client: httpx.Client, request: httpx.Request) -> httpx.Response:
        """Return the reply, read whole and of any status, or raise NoReplyError.

        A redirect is followed only on the same server, so that the token goes nowhere else.
        """
        for _ in range(1 + self.redirects):
            reply, onward = self._exchange(client, request)
            if not onward or (onward.url.scheme, onward.url.netloc) != (request.url.scheme, request.url.netloc):
                break
            request = onward
        return reply

    def send_or_abandon(self, client: httpx.Client, request: httpx.Request) -> httpx.Response:
        """Do as `send`, but give up at the deadline even while the headers are still arriving.

        httpx times each read and not their sum, so headers that trickle in would never time out. The request runs in
        a thread, which the caller ends by closing the client.
        """
        outcome: Future[httpx.Response] = Future()

        def run() -> None:
            try:
                outcome.set_result(self.send(client, request))
            except Exception as error:
                outcome.set_exception(error)

        Thread(target=run, name="request", daemon=True).start()
        try:
            return outcome.result(self.seconds_left)
        except TimeoutError:
            raise NoReplyError(Reason.TIMED_OUT) from None

    def _exchange(self, client: httpx.Client, request: httpx.Request) -> tuple[httpx.Response, httpx.Request | None]:
        """Return the reply to one request and, if it redirects, the request that would follow it."""
        if (left := self.seconds_left) <= 0:
            raise NoReplyError(Reason.TIMED_OUT)
        request.extensions["timeout"] = httpx.Timeout(min(left, self.request_seconds)).as_dict()
        # A client that asks for no compression gets none unpacked, since a small chunk can unpack to a huge one.
        is_raw = request.headers.get("accept-encoding") == "identity"
        body = bytearray()
        try:
            with closing(client.send(request, stream=True)) as streamed:
                for chunk in streamed.iter_raw() if is_raw else streamed.iter_bytes():
                    body += chunk
                    if len(body) > self.most_bytes:
                        raise NoReplyError(Reason.TOO_LARGE)
                    if self.seconds_left < 0:
                        raise NoReplyError(Reason.TIMED_OUT)
        except httpx.HTTPError as error:
            raise NoReplyError(
                _reason_for(error), is_bad_address=isinstance(error, httpx.UnsupportedProtocol)
            ) from None
        # With Content-Encoding left in, httpx would unpack the body again.
        headers = [(name, value) for name, value in streamed.headers.raw if name.lower() != b"content-encoding"]
        reply = httpx.Response(streamed.status_code, headers=headers, content=bytes(body), request=request)
        return reply, streamed.next_request


def asked_wait(reply: httpx.Response) -> float | None:
    """Return the seconds that Retry-After asks for or, without it, the seconds until a spent quota is renewed."""
    after, reset = reply.headers.get("retry-after", ""), reply.headers.get("x-ratelimit-reset", "")
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", after):
        return float(after)
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(after).timestamp() - time())
    if reply.headers.get("x-ratelimit-remaining") == "0" and re.fullmatch("[0-9]{10}", reset):
        return max(0.0, int(reset) - time())
    return None


def _reason_for(error: httpx.HTTPError) -> Reason:
    if isinstance(error, httpx.TimeoutException):
        return Reason.TIMED_OUT
    if isinstance(error, httpx.DecodingError):
        return Reason.MALFORMED
    return Reason.UNTRUSTED if "CERTIFICATE_VERIFY_FAILED" in str(error) else Reason.UNREACHABLE


def _log_retry(details: RetryDetails) -> None:
    """Log a retry in place of stamina's own line, which prints the call's arguments."""
    log.info("Asking %s again in %.1f s (retry %d)", details.name, details.wait_for, details.retry_num)
