"""What the fake Feishu remembers, and the checks that everything shown to a person must pass."""

import itertools
from dataclasses import dataclass, field, replace

from tests.fakes.driver import Seen
from tests.fakes.feishu.reading import hazards, seen
from tests.fakes.feishu.schema import Json, card_problems, post_problems
from tests.fakes.loopback import Watched
from tests.fakes.pages import HostedPage

BOT = "ou_bot"
SIZE_CAP = 30_000
DEADLINE = 3.0
DAY = 86_400
CARD_LIFE = 14 * DAY


class Refused(Exception):
    def __init__(self, code: int, message: str = "", status: int = 400) -> None:
        super().__init__(code)
        self.code, self.message, self.status = code, message, status


@dataclass
class Posted:
    id: str
    kind: str
    """`post` for what a job sent, `reply` for what the listener sent as an answer, `toast` or `person`."""
    content: Json
    sent_at: float
    edits: int = 0
    recalled: bool = False
    locked: bool = False
    """A click on it is waiting for its answer."""
    thread: str | None = None
    place: "Member | Group | None" = field(default=None, repr=False, compare=False)
    _read: Seen | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def seen(self) -> Seen:
        """Whoever waits asks for it again and again, so each version is read once."""
        read, content, edits = self._read, self.content, self.edits
        if read is None or read.raw[1] is not content or read.edits != edits:
            shown = seen(self.id, content, edits, raw=(self, content))
            read = self._read = replace(shown, order=int(self.id.partition("_")[2]), thread=self.thread)
        return read

    @property
    def is_form(self) -> bool:
        return any(each["tag"] == "form" for each in self.content.get("body", {}).get("elements", ()))


@dataclass
class Member:
    id: str
    name: str
    email: str | None
    resigned: bool = False
    blocked_the_bot: bool = False
    enterprise_email: str = ""
    department: str = "0"
    external: bool = False
    """From another tenant: in groups, and never in the directory."""
    timeline: list[Posted] = field(default_factory=list)


@dataclass
class Group:
    """Implements `driver.Channel`."""

    id: str
    members: list[str]
    has_bot: bool = True
    archived: bool = False
    """Disbanded."""
    has_threads: bool = True
    messages_expire: bool = False
    name: str = ""
    owner: str | None = None
    timeline: list[Posted] = field(default_factory=list)

    @property
    def messages(self) -> list[Seen]:
        return from_the_bot(self.timeline, None)

    def replies(self, message: Seen) -> list[Seen]:
        return from_the_bot(self.timeline, message.id)


def from_the_bot(timeline: list[Posted], thread: str | None) -> list[Seen]:
    return [each.seen for each in list(timeline) if (each.kind, each.thread, each.recalled) == ("post", thread, False)]


class Tenant(Watched):
    def __init__(self, scopes: set[str]) -> None:
        super().__init__()
        self.scopes, self.used_scopes = scopes, set()
        self.members: dict[str, Member] = {}
        self.departments: dict[str, str] = {}
        """Each one's parent. The root is "0"."""
        self.contacts_range: list[str] | None = None
        """Departments and people. None is all members."""
        self.groups: dict[str, Group] = {}
        self.messages: dict[str, Posted] = {}
        self.records: dict[str, list[str]] = {}
        """The contents of the text messages in each forwarded chat record."""
        self.pages: dict[str, HostedPage] = {}
        self.by_uuid: dict[str, Posted] = {}
        self.report_rules: dict[str, list[str]] = {}
        """Field names by rule name."""
        self.commands: list[Json] = []
        self.violations: list[str] = []
        self.size_cap = SIZE_CAP
        self.ahead = 0.0
        """Seconds by which the tenant's clock has been moved on."""
        self._serial = itertools.count(1)

    def now(self) -> float:
        return self.clock() + self.ahead

    def new_id(self, prefix: str) -> str:
        return f"{prefix}_{next(self._serial):08}"

    def path_of(self, department: str) -> list[str]:
        """The department and those above it."""
        return [department, *(self.path_of(self.departments[department]) if department != "0" else ())]

    def in_range(self, *names: str) -> bool:
        return self.contacts_range is None or not set(names).isdisjoint(self.contacts_range)

    def shows(self, member: Member) -> bool:
        return not member.external and self.in_range(member.id, *self.path_of(member.department))

    def need(self, scope: str) -> None:
        if not self.has(scope):
            raise Refused(99991672, f"Access denied. One of the following scopes is required: [{scope}].")

    def has(self, scope: str) -> bool:
        self.used_scopes.add(scope)
        return scope in self.scopes

    def violation(self, code: int, *problems: str) -> Refused:
        """A refusal that a correct bot never earns."""
        self.violations.append(f"{code}: {'; '.join(problems)}")
        return Refused(code, "; ".join(problems))

    def accept(self, msg_type: str, content: Json, size: int) -> Json:
        if size > SIZE_CAP:
            raise self.violation(230025, f"{size} bytes")
        if size > self.size_cap:
            # No bot can foresee a lowered cap.
            raise Refused(230025)
        if msg_type not in ("interactive", "post"):
            raise self.violation(230001, f"Feishu reads tags in a message of type {msg_type}")
        if problems := card_problems(content) if msg_type == "interactive" else post_problems(content):
            raise self.violation(230099, *problems)
        self.violations += hazards(content) if msg_type == "interactive" else ()
        return content

    def show(self, member: Member | Group, kind: str, content: Json, thread: str | None = None) -> Posted:
        posted = Posted(self.new_id("om"), kind, content, self.now(), thread=thread, place=member)
        member.timeline.append(posted)
        self.messages[posted.id] = posted
        return posted
