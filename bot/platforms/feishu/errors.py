"""The REST client's failures as the chat protocol's errors."""

from collections.abc import Iterator
from contextlib import contextmanager

from handlers.core import chat
from pipeline.clients.feishu import Failure, FeishuError

_KINDS: dict[Failure, type[chat.ChatError]] = {
    Failure.SETUP: chat.Misconfigured,
    # No short wait restores the monthly quota. As Misconfigured, a message is retried slowly, and arrives once
    # the admin has upgraded the plan.
    Failure.QUOTA: chat.Misconfigured,
    Failure.UNAVAILABLE: chat.Unavailable,
    Failure.DENIED: chat.Unreachable,
    Failure.NOT_FOUND: chat.Unreachable,
    Failure.UNREACHABLE: chat.Unreachable,
    Failure.OUT_OF_RANGE: chat.ProfileHidden,
    Failure.TOO_LARGE: chat.TooLarge,
    Failure.MALFORMED: chat.Malformed,
    Failure.REJECTED: chat.ChatError,
    Failure.GONE: chat.MessageGone,
}


@contextmanager
def as_chat_errors() -> Iterator[None]:
    try:
        yield
    except FeishuError as error:
        if error.failure in (Failure.THROTTLED, Failure.LOCKED):
            raise chat.Throttled(error.cause, error.seconds) from None
        raise _KINDS[error.failure](error.cause) from None
