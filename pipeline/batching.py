"""Marks scheduled work, for which nobody is waiting."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_in_a_batch: ContextVar[bool] = ContextVar("in_a_batch", default=False)


@contextmanager
def batch() -> Iterator[None]:
    """Its calls take only a share of each limit, wait as long as need be, and may use a profile that is an hour old."""
    token = _in_a_batch.set(True)
    try:
        yield
    finally:
        _in_a_batch.reset(token)


def in_a_batch() -> bool:
    return _in_a_batch.get()
