"""What the fake Slack remembers, and the checks that everything shown to a person must pass."""

import itertools
import json
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tests.fakes.driver import Seen
from tests.fakes.loopback import Watched
from tests.fakes.pages import HostedPage
from tests.fakes.slack.reading import block_hazards, message_hazards, seen
from tests.fakes.slack.schema import Json, block_problems, length, size, view_problems

TEAM, APP, BOT, BOT_USER = "T0TEAM", "A0APP", "B0BOT", "U0BOT"
SIZE_CAP = 11_000
DEADLINE = 3.0
"""Seconds, for an acknowledgement and for a trigger id."""


class Refused(Exception):
    """An `ok: false` answer."""

    def __init__(self, code: str, **more: object) -> None:
        super().__init__(code)
        self.answer = {"ok": False, "error": code, **more}


@dataclass
class Posted:
    """A message in a DM, a passing answer, or a modal. `body` is replaced on an update, never changed."""

    id: str
    """A timestamp, which also orders them."""
    kind: str
    """One of bot, person, ephemeral, view and home."""
    body: Json
    edits: int = 0
    _read: Seen | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def seen(self) -> Seen:
        """Whoever waits asks for it again and again, so each version is read once."""
        read = self._read
        if read is None or read.raw.body is not self.body or read.edits != self.edits:
            now = replace(self)
            order, thread = int(now.id.replace(".", "")), now.body.get("thread_ts")
            read = self._read = replace(seen(now.id, now.body, now.edits), order=order, thread=thread, raw=now)
        return read


@dataclass
class Member:
    id: str
    name: str
    email: str | None
    zone: str
    locale: str
    deleted: bool = False
    email_confirmed: bool = True
    is_bot: bool = False
    account_fields: Json = field(default_factory=dict)
    """What marks a guest or someone from elsewhere, such as `is_restricted` or another `team_id`."""
    home: Posted | None = None
    timeline: list[Posted] = field(default_factory=list)
    modals: list[Posted] = field(default_factory=list)
    """The open ones, topmost last."""

    @property
    def channel(self) -> str:
        return f"D{self.id}"


@dataclass
class SlackChannel:
    """Implements `driver.Channel`."""

    id: str
    members: list[str]
    private: bool = False
    has_bot: bool = True
    archived: bool = False
    name: str = "general"
    owner: str | None = None
    """Who created it."""
    timeline: list[Posted] = field(default_factory=list)

    @property
    def channel(self) -> str:
        return self.id

    @property
    def messages(self) -> list[Seen]:
        return from_the_bot(self.timeline, None)

    def replies(self, message: Seen) -> list[Seen]:
        return from_the_bot(self.timeline, message.id)


def from_the_bot(timeline: list[Posted], thread: str | None) -> list[Seen]:
    return [each.seen for each in list(timeline) if each.kind == "bot" and each.body.get("thread_ts") == thread]


@dataclass
class Grant:
    """A trigger id or a response URL."""

    member: Member
    expires: float
    uses: int


class Workspace(Watched):
    def __init__(self, manifest: Json) -> None:
        super().__init__()
        self.manifest = manifest
        self.enterprise: str | None = None
        self.scopes = set(manifest["oauth_config"]["scopes"]["bot"])
        self.used_scopes: set[str] = set()
        self.members = {BOT_USER: Member(BOT_USER, "Weekly Report", None, "UTC", "en-US", is_bot=True)}
        self.channels: dict[str, SlackChannel] = {}
        self.pages: dict[str, HostedPage] = {}
        self.is_free = False
        self.grants: dict[str, Grant] = {}
        self.violations: list[str] = []
        self.size_cap = SIZE_CAP
        self.trigger_life = DEADLINE
        self._serial = itertools.count(1)
        self._last_ts = 0

    def new_id(self, prefix: str) -> str:
        return f"{prefix}{next(self._serial):08}"

    def new_ts(self) -> str:
        with self.changed:
            self._last_ts = max(self._last_ts + 1, int(self.clock() * 10**6))
            return f"{self._last_ts // 10**6}.{self._last_ts % 10**6:06}"

    def continue_after(self, ts: str) -> None:
        """Make every new timestamp later than this one, whatever the clock says."""
        self._last_ts = max(self._last_ts, int(ts.replace(".", "")))

    def grant(self, prefix: str, member: Member, seconds: float, uses: int) -> str:
        id = self.new_id(prefix)
        self.grants[id] = Grant(member, time.monotonic() + seconds, uses)
        return id

    def violation(self, code: str, problems: Iterable[str]) -> Refused:
        """A refusal that a correct bot never earns."""
        self.violations.append(f"{code}: {'; '.join(problems)}")
        return Refused(code)

    def accept_message(self, message: Json, *, new: bool = True) -> Json:
        """The text and blocks as Slack stores them."""
        text, blocks = message.get("text", ""), message.get("blocks", [])
        if problems := block_problems(blocks):
            raise self.violation("invalid_blocks", problems)
        if not text.strip():
            raise self.violation("no_text", ["notifications and screen readers need the top-level text"])
        if length(text) > 4000:
            raise self.violation("msg_too_long", [f"{length(text)} characters"])
        if size(blocks) > self.size_cap:
            # No bot can foresee a lowered cap, so going over that is no violation.
            over = [f"{size(blocks)} characters"]
            code = "msg_blocks_too_long"
            raise self.violation(code, over) if size(blocks) > SIZE_CAP else Refused(code)
        self.violations += message_hazards(message, new=new)
        return {"text": text, "blocks": self._identified(blocks)}

    def accept_view(self, view: Json) -> Json:
        if problems := view_problems(view):
            raise self.violation("view_too_large" if "250 kB" in problems[0] else "invalid_arguments", problems)
        self.violations += block_hazards([view])
        return {"private_metadata": "", "callback_id": "", **view, "blocks": self._identified(view["blocks"])}

    def show(self, member: Member | SlackChannel, kind: str, body: Json) -> Posted:
        posted = Posted(self.new_ts(), kind, body)
        member.timeline.append(posted)
        return posted

    def open_modal(self, member: Member, view: Json, *, push: bool = False) -> Posted:
        if push and len(member.modals) >= 3:
            raise self.violation("push_limit_reached", ["a stack holds three views"])
        modal = self.show(member, "view", self.accept_view(view) | {"id": self.new_id("V"), "hash": self.new_ts()})
        member.modals = [*member.modals, modal] if push else [modal]
        return modal

    def update_modal(self, modal: Posted, view: Json) -> None:
        modal.body = self.accept_view(view) | {"id": modal.body["id"], "hash": self.new_ts()}
        modal.edits += 1

    def _identified(self, blocks: list[Json]) -> list[Json]:
        return [{"block_id": self.new_id("b"), **block} for block in json.loads(json.dumps(blocks))]
