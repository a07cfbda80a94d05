"""Signs of life of one `serve` process. They are kept apart from `monitoring`, which loads only when it is on."""

from collections.abc import Callable
from time import monotonic


class Liveness:
    """When the ticker last ran, and whether each platform's socket is open."""

    def __init__(self) -> None:
        self.started = self.tick_ended = monotonic()
        self.tick_succeeded: float | None = None
        self.sockets: dict[str, Callable[[], bool]] = {}
        """For each platform, a function that says whether its socket is open. A platform on HTTP has none."""

    def tick(self, work: Callable[[], None]) -> None:
        """Run one tick, and record when it ended and whether it succeeded."""
        try:
            work()
            self.tick_succeeded = monotonic()
        finally:
            self.tick_ended = monotonic()

    def connected(self) -> dict[str, bool]:
        return {platform: is_open() for platform, is_open in self.sockets.items()}
