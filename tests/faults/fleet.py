"""The `serve` processes, each started again when it dies, as a service manager would."""

import multiprocessing
import os
import resource
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Lock, Thread

from tests.faults import launcher
from tests.faults.launcher import Controls, Gauges, Moment

_LOADED_ONCE = [
    launcher.__name__,
    "bot.cli.main",
    "bot.platforms.slack.listeners",
    "bot.platforms.feishu.long_connection",
    "psycopg",
]
"""Each process is forked from one that has only imported these, which saves most of the time of a start."""
_UNLIMITED = resource.RLIM_INFINITY


@dataclass(frozen=True)
class Death:
    status: int
    moment: Moment | None
    """None unless a fuse blew."""
    ready: bool
    running: int
    """Requests and jobs."""

    @property
    def killed(self) -> bool:
        return self.status == -signal.SIGKILL

    @property
    def in_flight(self) -> bool:
        return self.moment is not None or self.running > 0 or not self.ready


class Fleet:
    def __init__(self, settings_file: Path, size: int) -> None:
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(_LOADED_ONCE)
        self.controls = self._context.RawValue(Controls)
        self.deaths: list[Death] = []
        self.log: list[tuple[float, str]] = []
        """Every replica's lines, each with the monotonic time at which it came."""
        self.before_start: Callable[[], None] = lambda: None
        self._settings_file, self._file_limit = settings_file, _UNLIMITED
        self._living: dict[int, Gauges] = {}
        self._lock, self._stopping = Lock(), Event()
        self._keepers = [Thread(target=self._keep_one_running, daemon=True) for _ in range(size)]

    def __enter__(self):
        for each in self._keepers:
            each.start()
        return self

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._stopping.set()
            for pid in self._living:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
        for each in self._keepers:
            each.join()

    def busy(self) -> list[int]:
        """The ids of the processes that are at a request or a job."""
        return [pid for pid, gauges in list(self._living.items()) if gauges.running]

    def kill(self, pid: int) -> bool:
        with self._lock, suppress(ProcessLookupError):
            if pid in self._living:
                os.kill(pid, signal.SIGKILL)
                return True
        return False

    def fill_disk(self, full: bool) -> None:
        """No process can write a byte to any file, not even one that is started meanwhile."""
        with self._lock:
            self._file_limit = 0 if full else _UNLIMITED
            for pid in self._living:
                self._limit(pid)

    def _limit(self, pid: int) -> None:
        with suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (self._file_limit, _UNLIMITED))

    def _keep_one_running(self) -> None:
        while True:
            self.before_start()
            with self._lock:
                if self._stopping.is_set():
                    return
                gauges, (output, log) = self._context.RawValue(Gauges), self._context.Pipe(duplex=False)
                gauges.blown = -1
                process = self._context.Process(
                    target=launcher.run, args=(self._settings_file, self.controls, gauges, log), daemon=True
                )
                process.start()
                self._living[process.pid] = gauges
                self._limit(process.pid)
            log.close()
            with output, os.fdopen(output.fileno(), errors="replace", closefd=False) as lines:
                for line in lines:
                    self.log.append((time.monotonic(), line.rstrip()))
            with self._lock:
                del self._living[process.pid]
                process.join()
            if not self._stopping.is_set():
                moment = Moment(gauges.blown) if gauges.blown >= 0 else None
                self.deaths.append(Death(process.exitcode, moment, gauges.ready, gauges.running))
                self._stopping.wait(0 if self.deaths[-1].killed else 0.5)
