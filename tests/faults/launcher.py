"""Runs the real `serve` on a clock that the harness moves, with fuses that kill it at a chosen write.

A kill that is timed from outside mostly finds the process idle, since a transaction takes a few milliseconds. A fuse
counts writes and commits instead, so it finds the same places on a fast machine and a slow one.
"""

import ctypes
import os
import signal
import sys
import threading
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import IntEnum
from unittest.mock import patch

import sqlalchemy as sa
from dbos import DBOS

from bot import __main__, app
from bot.cli import serve
from bot.platforms import registry
from bot.platforms.slack import socket_mode
from bot.reloading import Reloader
from bot.server import logs, worker
from handlers.dispatch import scheduled_tasks

SPEED = 10
"""The clock, the tick and the replicas' heartbeat all run this many times faster than in life."""


class Moment(IntEnum):
    REQUEST = 0
    JOB = 1
    SEND = 2
    """The platform has taken a post, an update or a deletion, and the bot has not seen its reply."""
    TICK = 3
    BATCH = 4
    START = 5
    RECOVERY = 6
    RELOAD = 7


class Controls(ctypes.Structure):
    """Shared by the harness and every replica. It has no lock, which a killed process would keep."""

    _fields_ = (("origin", ctypes.c_double), ("fuses", ctypes.c_int * len(Moment)))

    def time(self) -> float:
        return self.origin + SPEED * time.monotonic()

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.time(), UTC)

    def go_to(self, moment: datetime) -> None:
        self.origin = moment.timestamp() - SPEED * time.monotonic()


class Gauges(ctypes.Structure):
    """One process's. They can still be read once it is dead."""

    _fields_ = (("ready", ctypes.c_bool), ("running", ctypes.c_int), ("blown", ctypes.c_int))


class Fuses:
    def __init__(self, controls: Controls, gauges: Gauges) -> None:
        self._controls, self._gauges = controls, gauges
        self._lock, self._thread = threading.Lock(), threading.local()

    def burn(self, moment: Moment, *, whole: bool = False) -> None:
        with self._lock:
            if left := self._controls.fuses[moment]:
                self._controls.fuses[moment] = 0 if whole else left - 1
                if whole or left == 1:
                    self._gauges.blown = moment
                    os.kill(os.getpid(), signal.SIGKILL)

    def step(self, *_: object) -> None:
        if (moment := getattr(self._thread, "moment", None)) is not None:
            self._thread.wrote = True
            self.burn(moment)
        elif not self._gauges.ready:
            self.burn(Moment.START)

    def statement(self, _connection, _cursor, text: str, *_: object) -> None:
        if text.lstrip().startswith(("INSERT", "UPDATE", "DELETE", "CREATE")):
            self.step()

    @contextmanager
    def during(self, moment: Moment):
        """A fuse that outlasts the work's writes blows at its end: all is committed, and nobody has been told."""
        self._thread.moment, self._thread.wrote = moment, False
        try:
            yield
        finally:
            self._thread.moment = None
        if self._thread.wrote:
            self.burn(moment, whole=True)

    @contextmanager
    def counted(self):
        with self._lock:
            self._gauges.running += 1
        try:
            yield
        finally:
            with self._lock:
                self._gauges.running -= 1


def run(settings_file, controls: Controls, gauges: Gauges, log) -> None:
    # A pipe, which a full disk does not stop.
    os.dup2(log.fileno(), 1)
    os.dup2(log.fileno(), 2)
    _hurry(controls)
    _wire(Fuses(controls, gauges), gauges)
    sys.argv[1:] = ["serve", "--config", str(settings_file)]
    __main__.main()


def _replace(owner: object, name: str, value: object) -> None:
    """For good. Unlike `setattr`, it fails if the product no longer has that name."""
    patch.object(owner, name, value).start()


def _hurry(controls: Controls) -> None:
    ticking = serve.ticking
    _replace(app, "now", controls.now)
    _replace(serve, "ticking", lambda tasks: ticking({task: every / SPEED for task, every in tasks.items()}))
    _replace(worker, "_DEAD_AFTER", worker._DEAD_AFTER / SPEED)
    _replace(socket_mode, "_CHECK_EVERY", 1)


def _wire(fuses: Fuses, gauges: Gauges) -> None:
    logged, open_chats, listen = logs.run, registry.chats, registry.listening

    @contextmanager
    def run(kind, name, *more):
        moment = Moment.REQUEST if kind == "request" else Moment.BATCH if name == "errand" else Moment.JOB
        with fuses.counted(), logged(kind, name, *more), fuses.during(moment):
            yield

    def fatal(send):
        def sending(*args, **options):
            result = send(*args, **options)
            fuses.burn(Moment.SEND)
            return result

        return sending

    def chats(*args):
        found = open_chats(*args)
        for chat in found.values():
            chat.post, chat.update, chat.delete = fatal(chat.post), fatal(chat.update), fatal(chat.delete)
        return found

    @contextmanager
    def listening(*args):
        with listen(*args):
            gauges.ready = True
            yield

    sa.event.listen(sa.Engine, "after_cursor_execute", fuses.statement)
    sa.event.listen(sa.Engine, "commit", fuses.step)
    _replace(logs, "run", run)
    _replace(registry, "chats", chats)
    _replace(registry, "listening", listening)
    _replace(scheduled_tasks, "tick", fuses.during(Moment.TICK)(scheduled_tasks.tick))
    _replace(Reloader, "_reload", fuses.during(Moment.RELOAD)(Reloader._reload))
    _replace(DBOS, "recover_workflows", fuses.during(Moment.RECOVERY)(DBOS.recover_workflows))
