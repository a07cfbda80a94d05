"""What the fake chat platforms' servers are built on."""

import asyncio
import socket
import sys
import threading
import time
import weakref
from collections.abc import Callable, Coroutine, Iterable, Mapping
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import Any, TypeVar

from aiohttp import web

from tests.fakes.driver import PATIENCE

T = TypeVar("T")


class Watched:
    """A fake's state, which tests wait on."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        """Guards the state, and is notified after every change."""
        self._changes = 0
        self.clock: Callable[[], float] = time.time

    def wait(self, condition: Callable[[], T], timeout: float) -> T:
        """The condition's first true result, or its last. It is polled too, as it may watch other things."""
        end = time.monotonic() + timeout
        while True:
            before = self._changes
            if (result := condition()) or time.monotonic() >= end:
                return result
            # The condition ran without the lock, so that one which calls the bot cannot block the fake.
            with self.changed:
                if self._changes == before:
                    self.changed.wait(0.02)

    def notify(self) -> None:
        with self.changed:
            self._changes += 1
            self.changed.notify_all()


class Loopback:
    """Routes on a loopback port, served from a thread of their own."""

    def __init__(self, routes: Iterable[web.RouteDef]) -> None:
        app = web.Application(client_max_size=2**22)
        app.add_routes(routes)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="fake", daemon=True)
        self._thread.start()
        self.run(self._runner.setup())
        self.run(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def stop(self) -> None:
        self.run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class BotPort:
    """A free loopback port for the bot's web server."""

    def __init__(self) -> None:
        held = socket.socket()
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        self.number: int = held.getsockname()[1]
        self.settings = f"[http]\nport = {self.number}\n"
        # Linux lets the bot listen on a port that is only held, and meanwhile gives it to no other test.
        release = weakref.finalize(self, held.close)
        if sys.platform != "linux":
            release()

    def post(self, path: str, body: bytes, headers: Mapping[str, str]) -> tuple[int, bytes]:
        """The status and the body. The status is 0 if there was no answer within a platform's three seconds."""
        try:
            with closing(HTTPConnection("127.0.0.1", self.number, timeout=3)) as connection:
                connection.request("POST", path, body, headers)
                response = connection.getresponse()
                return response.status, response.read()
        except (OSError, HTTPException):
            return 0, b""
