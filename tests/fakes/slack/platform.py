"""The fake as a test holds it: its address and tokens, its people, its faults and its verdict."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self

import yaml

from tests.fakes.driver import PATIENCE, Fault, Operation, Transport, User
from tests.fakes.loopback import BotPort
from tests.fakes.slack.client import SlackUser
from tests.fakes.slack.schema import Json
from tests.fakes.slack.server import Server, Spoiler
from tests.fakes.slack.workspace import Member, SlackChannel, Workspace

_OPERATIONS = {
    "profile": "users.info",
    "post": "chat.postMessage",
    "find_post": "conversations.history",
    "update": "chat.update",
    "delete": "chat.delete",
    "members": "conversations.members",
    "create_page": "canvases.create",
    "write_page": "canvases.edit",
    "share_page": "canvases.access.set",
    "unshare_page": "canvases.access.delete",
}
_FAULTS = {
    Fault.THROTTLED: Spoiler("ratelimited", status=429, retry_after=1),
    Fault.OUTAGE: Spoiler(status=503),
    Fault.LOST_REPLY: Spoiler(takes_effect=True),
    Fault.MALFORMED: Spoiler("invalid_blocks"),
    Fault.REVOKED: Spoiler("token_revoked"),
}


def read_manifest() -> Json:
    return yaml.safe_load((Path(__file__).parents[3] / "bot/platforms/slack/manifest.yaml").read_text(encoding="utf-8"))


class FakeSlack:
    """A workspace with the app installed from manifest.yaml. Implements `driver.Platform`."""

    service = "slack"
    tells_locale = True

    def __init__(
        self, manifest: Json | None = None, transport: Transport = "socket", port: BotPort | None = None
    ) -> None:
        self.port = (port or BotPort()) if transport == "http" else None
        self.workspace = Workspace(manifest or read_manifest())
        self.server = Server(self.workspace, self.port)
        self.bot_token, self.app_token = self.server.bot_token, self.server.app_token
        self.api_url = f"{self.server.url}/api/"
        self.env = {"SLACK_BOT_TOKEN": self.bot_token, "SLACK_APP_TOKEN": self.app_token}
        self.settings = f'[slack]\napi_url = "{self.api_url}"\ntransport = "{transport}"\n'
        if self.port:
            self.env = {"SLACK_BOT_TOKEN": self.bot_token, "SLACK_SIGNING_SECRET": self.server.signing_secret}
            self.settings += "" if port else self.port.settings
        self.calls = self.server.calls
        self.pages = self.workspace.pages
        self.violations = self.workspace.violations

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.server.stop()
        assert not self.violations, "The bot broke Slack's rules:\n" + "\n".join(self.violations)

    @property
    def size_cap(self) -> int:
        return self.workspace.size_cap

    @size_cap.setter
    def size_cap(self, characters: int) -> None:
        self.workspace.size_cap = characters

    def add_user(
        self, id: str, *, name: str = "", email: str | None = None, zone: str = "UTC", locale: str = "en-US"
    ) -> SlackUser:
        with self.workspace.changed:
            member = self.workspace.members[id] = Member(id, name or id, email, zone, locale)
        return SlackUser(self.server, member)

    def add_channel(self, members: Iterable[User | str] = (), *, private: bool = False) -> SlackChannel:
        ids = [getattr(each, "id", each) for each in members]
        channel = SlackChannel(self.workspace.new_id("G" if private else "C"), ids, private)
        self.workspace.channels[channel.id] = channel
        return channel

    def deactivate(self, id: str) -> None:
        self.workspace.members[id].deleted = True

    def wait_connected(self, timeout: float = PATIENCE) -> None:
        self.server.wait_connected(timeout)

    def inject(self, fault: Fault, on: Operation = "post", times: int = 1) -> None:
        self.server.spoilers[_OPERATIONS[on]] += [_FAULTS[fault]] * times

    def unspent(self, fault: Fault) -> int:
        return sum(list(each).count(_FAULTS[fault]) for each in list(self.server.spoilers.values()))

    def cut_sockets(self) -> None:
        self.server.cut()

    def follow(self, clock: Callable[[], float]) -> None:
        self.workspace.clock = clock

    def fail(self, method: str, code: str | None = None, *, times: int = 1, **how: int) -> None:
        """Answer the next calls with an error code. `how` is the rest of a Spoiler: `status=429, retry_after=7`."""
        self.server.spoilers[method] += [Spoiler(code, **how)] * times

    def calls_to(self, method: str) -> list[Json]:
        return [call.arguments for call in self.calls if call.method == method]
