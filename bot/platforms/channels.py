"""The channels and groups that `init` offers as teams."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from handlers.core.chat import Throttled

T = TypeVar("T")

_MOST_WAITS = 5


@dataclass(frozen=True)
class Channel:
    """A Slack channel or a Feishu group."""

    id: str
    name: str
    owner: str | None
    """The account that created the channel or owns the group."""
    has_bot: bool


def patiently(call: Callable[[], T]) -> T:
    """Return the call's result, after waiting if the platform asks for that. Jobs are rescheduled instead."""
    for _ in range(_MOST_WAITS):
        try:
            return call()
        except Throttled as throttled:
            time.sleep(throttled.seconds)
    return call()
