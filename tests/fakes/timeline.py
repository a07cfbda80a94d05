"""A clock that a test moves, and a job queue that follows it."""

from datetime import datetime, timedelta
from threading import Condition, Thread

from tests.fakes.driver import PATIENCE


class Timeline:
    """Runs jobs one at a time on a thread of its own, a delayed one when the clock reaches it.

    The engine's own recovery and partitions are tested through the real `serve` process.
    """

    def __init__(self, start: datetime):
        self._now = start
        self._waiting = []
        self._changed = Condition()
        self._busy = self._closed = False
        self.paused = False
        self.errors = []

    def now(self) -> datetime:
        with self._changed:
            self._now += timedelta(microseconds=1)
            return self._now

    def add(self, connection, job):
        assert connection.in_transaction()

    def committed(self, jobs):
        with self._changed:
            self._waiting += [(self._now + timedelta(seconds=job.delay), job) for job in jobs]
            self._changed.notify_all()

    def start(self, run, tick, next_due):
        """`tick` starts the scheduled tasks that are due, and `next_due` says when the next one is."""
        self._tick, self._next_due = tick, next_due
        Thread(target=self._work, args=(run,), daemon=True).start()

    def settle(self):
        """Wait until every job and scheduled task that is due has run."""
        while True:
            with self._changed:
                self.paused = False
                self._changed.notify_all()
                assert self._changed.wait_for(lambda: not self._busy and not self._due(), PATIENCE)
            if self.errors:
                raise AssertionError("a job failed") from self.errors[0]
            if (due_at := self._next_due()) is None or due_at > self._now:
                return
            self._tick()

    def advance(self, **by):
        self.go_to(self._now + timedelta(**by))

    def go_to(self, moment: datetime | str):
        """Stops at each job on the way."""
        moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
        self.settle()
        while self._now < moment:
            due_at = self._next_due() or moment
            with self._changed:
                self._now = max(self._now, min([moment, due_at, *(at for at, _ in self._waiting)]))
            self.settle()

    def jump_to(self, moment: str):
        """While the bot is down."""
        assert self._closed
        self._now = datetime.fromisoformat(moment)

    def close(self):
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._busy, PATIENCE)

    def _due(self):
        return [entry for entry in self._waiting if entry[0] <= self._now]

    def _work(self, run):
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._closed or (self._due() and not self.paused))
                if self._closed:
                    return
                entry = self._due()[0]
                self._waiting.remove(entry)
                self._busy = True
            try:
                run(entry[1])
            except Exception as error:
                self.errors.append(error)
