"""What a test can do on any chat platform. Each fake implements it, so one scenario runs on all of them.

with FakeSlack() as fake:  # leaving the block fails the test if the bot broke one of the platform's rules
    ann = fake.add_user("U01", name="Ann Li", email="ann@example.com")
    ...  # start the bot with fake.env and fake.settings
    fake.wait_connected()
    ann.command("")
    ann.wait_for("Key progress")
    form = ann.click("Add reflection")
    assert form.fill({"Reflection": "n/a"}).submit().errors
"""

import asyncio
import socket
import sys
import threading
import time
import weakref
from collections.abc import Callable, Coroutine, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from enum import Enum, auto
from http.client import HTTPConnection, HTTPException
from typing import Any, Literal, Protocol, Self, TypeVar

from aiohttp import web

T = TypeVar("T")

PATIENCE = 30.0
"""Seconds before a wait fails. A wait ends as soon as its condition holds, so this costs a passing test nothing."""

Transport = Literal["socket", "http"]
Operation = Literal["profile", "post", "find_post", "update", "delete"]


class Fault(Enum):
    THROTTLED = auto()
    """No effect; the platform asks for a pause of one second."""
    OUTAGE = auto()
    """No effect; a server error."""
    LOST_REPLY = auto()
    """The call takes effect, and the connection drops before its answer."""
    MALFORMED = auto()
    """The platform refuses the message's structure."""
    REVOKED = auto()
    """The platform refuses the bot's credentials."""


@dataclass(frozen=True)
class Seen:
    """A message as it looked at one moment. Keep one to click on it after it has gone stale."""

    id: str
    text: str
    """The body, with "• " before each bullet and without the labels of buttons."""
    summary: str
    """What a notification shows."""
    links: tuple[str, ...]
    """Addresses, in reading order."""
    buttons: tuple[str, ...]
    """Labels of buttons and menu entries, in reading order."""
    primary: tuple[str, ...]
    """Labels of the highlighted buttons."""
    edits: int
    """How often the bot has updated it."""
    raw: object = field(default=None, repr=False, compare=False)
    """The platform's own form of it."""


@dataclass(frozen=True)
class Outcome:
    closed: bool
    """The form is gone, with or without a notice."""
    errors: Mapping[str, str] = field(default_factory=dict)
    """By label; under "" where an error is beside no input."""
    notice: str | None = None


class OpenForm(Protocol):
    @property
    def text(self) -> str:
        """Title, introduction, labels, hints and options."""

    @property
    def values(self) -> dict[str, str]:
        """What the inputs hold now, by name."""

    def fill(self, values: Mapping[str, str | bool]) -> Self:
        """Type into inputs, found by name, label or a unique part of a label. A choice takes a label or a value."""

    def submit(self) -> Outcome:
        """After errors the form can be filled and submitted again."""


class User(Protocol):
    """Every act returns once the bot has acknowledged it. What jobs send comes later: wait for it."""

    id: str

    @property
    def messages(self) -> list[Seen]:
        """The bot's messages in the DM as they are now, oldest first."""

    @property
    def notices(self) -> list[Seen]:
        """The passing answers shown so far, oldest first."""

    def command(self, text: str = "") -> str:
        """Run `/weekly-report text`, and return the immediate answer's text."""

    def say(self, text: str) -> None: ...

    def click(self, label: str, near: str | None = None, message: Seen | None = None) -> OpenForm | str | None:
        """Click a button or menu entry; returns the form it opened, the notice's text or None.

        Without `message` it waits for one that has the button, and takes the newest, notices included.
        `near` is the title of the button's section, a part of the title, or text within the section.
        """

    def redeliver(self) -> object:
        """Deliver the last act again, as the platform would, and return what that act returns."""

    def wait_for(self, text: str, timeout: float = PATIENCE) -> Seen:
        """The newest DM message that holds the text, once there is one."""

    def wait_until(self, condition: Callable[[], T], timeout: float = PATIENCE) -> T:
        """The condition's first true result. A failure prints the DM."""


class Platform(Protocol):
    """Built with a `transport`. Two that share a bot over HTTP are also given one `port`."""

    service: str
    """As in `Account.service`."""
    tells_locale: bool
    """Whether a profile has the person's zone and language. If not, the settings must."""
    api_url: str
    env: dict[str, str]
    """The secrets that switch the platform on."""
    settings: str
    """The TOML that points the bot at this fake."""
    size_cap: int
    """Of one message. Lower it to stand for a platform that takes less than the bot expects."""
    violations: list[str]

    def __enter__(self) -> Self: ...

    def __exit__(self, *error: object) -> None: ...

    def add_user(
        self, id: str, *, name: str = "", email: str | None = None, zone: str = "UTC", locale: str = "en-US"
    ) -> User: ...

    def deactivate(self, id: str) -> None: ...

    def wait_connected(self, timeout: float = PATIENCE) -> None:
        """Return once a live bot is listening."""

    def inject(self, fault: Fault, on: Operation = "post", times: int = 1) -> None:
        """Spoil the next calls of one kind."""


class Watched:
    """A fake's state, which tests wait on."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        """Guards the state, and is notified after every change."""
        self._changes = 0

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


def nearest_control(pairs: Iterable[tuple[Seen, Any]], label: str, near: str | None) -> tuple[Seen, Any] | None:
    """The one that `User.click` means. A control has a `label`, its section's `title` and its `surroundings`."""
    found = [pair for pair in pairs if pair[1].label == label]
    if near is not None:
        found = (
            [pair for pair in found if near == pair[1].title]
            or [pair for pair in found if near in pair[1].title]
            or [pair for pair in found if near in pair[1].surroundings]
        )
    return found[0] if found else None
