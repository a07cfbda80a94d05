"""The REST client's failures as the chat protocol's errors."""

from collections.abc import Iterator
from contextlib import contextmanager

from handlers.core.chat import (
    ChatError,
    Malformed,
    MessageGone,
    Misconfigured,
    ProfileHidden,
    Throttled,
    TooLarge,
    Unavailable,
    Unreachable,
)
from pipeline.clients.feishu import Failure, FeishuError

_KINDS: dict[Failure, type[ChatError]] = {
    Failure.SETUP: Misconfigured,
    # No short wait restores the monthly quota. As Misconfigured, a message is retried slowly, and arrives once
    # the admin has upgraded the plan.
    Failure.QUOTA: Misconfigured,
    Failure.UNAVAILABLE: Unavailable,
    Failure.DENIED: Unreachable,
    Failure.NOT_FOUND: Unreachable,
    Failure.UNREACHABLE: Unreachable,
    Failure.OUT_OF_RANGE: ProfileHidden,
    Failure.TOO_LARGE: TooLarge,
    Failure.MALFORMED: Malformed,
    # Neither waiting nor another layout gets the same words through.
    Failure.CENSORED: ChatError,
    Failure.GONE: MessageGone,
}


@contextmanager
def as_chat_errors() -> Iterator[None]:
    try:
        yield
    except FeishuError as error:
        if error.failure in (Failure.THROTTLED, Failure.LOCKED):
            raise Throttled(error.cause, error.seconds) from None
        raise _KINDS[error.failure](error.cause) from None
