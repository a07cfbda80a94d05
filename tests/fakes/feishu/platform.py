"""The fake as a test holds it: its address and secrets, its people, its faults and its verdict."""

import json
from collections.abc import Callable, Iterable
from datetime import timedelta
from pathlib import Path
from typing import Self

from pipeline.clients.feishu import FeishuClient
from tests.fakes.driver import PATIENCE, Fault, Operation, Transport, User
from tests.fakes.feishu.client import FeishuUser
from tests.fakes.feishu.endpoints import Call
from tests.fakes.feishu.server import Server, Spoiler
from tests.fakes.feishu.tenant import Group, Member, Tenant
from tests.fakes.loopback import BotPort

_FAULTS = {
    Fault.THROTTLED: Spoiler(99991400, 429, "request trigger frequency limit", reset=1),
    Fault.OUTAGE: Spoiler(status=502),
    Fault.LOST_REPLY: Spoiler(status=200, takes_effect=True),
    Fault.MALFORMED: Spoiler(230099, message="Failed to create card content, ext=ErrCode: 200621; ErrMsg: parse error"),
    Fault.REVOKED: Spoiler(99991663, message="Invalid access token for authorization"),
}


def read_scopes() -> set[str]:
    text = (Path(__file__).parents[3] / "bot/platforms/feishu/feishu-scopes.json").read_text(encoding="utf-8")
    return set(json.loads(text)["scopes"]["tenant"])


class FakeFeishu:
    """A tenant whose app has the scopes in feishu-scopes.json. Implements `driver.Platform`."""

    service = "feishu"
    tells_locale = False

    def __init__(self, transport: Transport = "socket", port: BotPort | None = None) -> None:
        self.port = (port or BotPort()) if transport == "http" else None
        self.tenant = Tenant(read_scopes())
        self.server = server = Server(self.tenant, self.port)
        self.api_url, self.violations = server.url, self.tenant.violations
        self.pages = self.tenant.pages
        self.env = {"FEISHU_APP_ID": server.app_id, "FEISHU_APP_SECRET": server.app_secret}
        self.settings = f'[feishu]\ndomain = "{server.url}"\ntransport = "{transport}"\n'
        if self.port:
            self.env |= {
                "FEISHU_ENCRYPT_KEY": server.encrypt_key,
                "FEISHU_VERIFICATION_TOKEN": server.verification_token,
            }
            self.settings += "" if port else self.port.settings

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.server.stop()
        assert not self.violations, "The bot broke Feishu's rules:\n" + "\n".join(self.violations)

    @property
    def size_cap(self) -> int:
        return self.tenant.size_cap

    @size_cap.setter
    def size_cap(self, size: int) -> None:
        self.tenant.size_cap = size

    def client(self) -> FeishuClient:
        return FeishuClient(self.server.app_id, self.server.app_secret, self.api_url)

    def add_user(
        self, id: str, *, name: str = "", email: str | None = None, zone: str = "UTC", locale: str = "en-US"
    ) -> FeishuUser:
        with self.tenant.changed:
            member = self.tenant.members[id] = Member(id, name or id, email)
        return FeishuUser(self.server, member)

    def add_channel(self, members: Iterable[User | str] = ()) -> Group:
        group = Group(self.tenant.new_id("oc"), [getattr(each, "id", each) for each in members])
        self.tenant.groups[group.id] = group
        return group

    def add_report_rule(self, name: str, fields: list[str]) -> None:
        self.tenant.report_rules[name] = fields

    def deactivate(self, id: str) -> None:
        self.tenant.members[id].resigned = True

    def advance(self, **by: float) -> None:
        """Move the tenant's clock on: tokens, uuids and cards grow old."""
        self.tenant.ahead += timedelta(**by).total_seconds()

    def wait_connected(self, timeout: float = PATIENCE) -> None:
        self.server.wait_connected(timeout)

    def inject(self, fault: Fault, on: Operation = "post", times: int = 1) -> None:
        # A refused token is renewed once, so it takes two refusals to spoil a call.
        self.server.spoilers[on] += [_FAULTS[fault]] * times * (2 if fault is Fault.REVOKED else 1)

    def unspent(self, fault: Fault) -> int:
        return sum(list(each).count(_FAULTS[fault]) for each in list(self.server.spoilers.values()))

    def cut_sockets(self) -> None:
        self.server.cut()

    def follow(self, clock: Callable[[], float]) -> None:
        self.tenant.clock = clock

    def fail(self, endpoint: str, code: int | None = None, *, times: int = 1, **how: object) -> None:
        """Answer the next calls with an error code. `how` is the rest of a Spoiler: `status=429, reset=7`."""
        self.server.spoilers[endpoint] += [Spoiler(code, **how)] * times

    def calls_to(self, endpoint: str) -> list[Call]:
        return [call for call in self.server.calls if call.name == endpoint]
