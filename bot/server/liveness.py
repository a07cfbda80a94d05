"""Signs of life of one `serve` process. They are kept apart from `monitoring`, which loads only when it is on."""

from collections.abc import Callable
from time import monotonic


class Liveness:
    def __init__(self) -> None:
        self.started = self.tick_ended = monotonic()
        self.tick_succeeded: float | None = None
        self.sockets: dict[str, Callable[[], bool]] = {}
        """By platform. One that calls the bot over HTTP has none."""

    def tick(self, work: Callable[[], None]) -> None:
        try:
            work()
            self.tick_succeeded = monotonic()
        finally:
            self.tick_ended = monotonic()

    def connected(self) -> dict[str, bool]:
        return {platform: is_open() for platform, is_open in self.sockets.items()}
