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

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Literal, Protocol, Self, TypeVar

T = TypeVar("T")

PATIENCE = 30.0
"""Seconds before a wait fails. A wait ends as soon as its condition holds, so this costs a passing test nothing."""

Transport = Literal["socket", "http"]
Operation = Literal[
    "profile",
    "post",
    "find_post",
    "update",
    "delete",
    "members",
    "create_page",
    "write_page",
    "share_page",
    "unshare_page",
]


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


class Unanswered(AssertionError):
    """The bot did not acknowledge an act. Its text is also among the platform's violations."""


@dataclass(frozen=True)
class Seen:
    """A message as it looked at one moment. Keep one to click on it after it has gone stale."""

    id: str
    text: str
    """The body, with "• " or its number before each bullet, and without the labels of buttons."""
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
    order: int = 0
    """Greater for a message that was posted later, anywhere on the platform."""
    thread: str | None = None
    """The id of the message that it replies to."""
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
        """The bot's messages in the DM as they are now, oldest first, without those in threads."""

    def replies(self, message: Seen) -> list[Seen]:
        """The bot's messages in that one's thread, oldest first."""

    @property
    def notices(self) -> list[Seen]:
        """The passing answers shown so far, oldest first."""

    def command(self, text: str = "") -> str:
        """Run `/weekly-report text`, and return the immediate answer's text."""

    def say(self, text: str) -> None: ...

    def reply(self, message: Seen, text: str) -> None:
        """Answer one message: in its thread on Slack, by quoting it on Feishu."""

    def forward(self, text: str, writer: str = "", comment: str = "") -> str:
        """Forward a message from elsewhere to the bot, and return the link that leads to it."""

    def click(self, label: str, near: str | None = None, message: Seen | None = None) -> OpenForm | str | None:
        """Click a button or menu entry; returns the form it opened, the notice's text or None.

        Without `message` it waits for one that has the button, and takes the newest, notices included.
        `near` is the title of the button's section, a part of the title, or text within the section.
        """

    def join(self, channel: "Channel") -> None:
        """Join a channel, with the event that tells the bot."""

    def redeliver(self) -> object:
        """Deliver the last act again, as the platform would, and return what that act returns."""

    def wait_for(self, text: str, timeout: float = PATIENCE) -> Seen:
        """The newest DM message that holds the text, once there is one."""

    def wait_until(self, condition: Callable[[], T], timeout: float = PATIENCE) -> T:
        """The condition's first true result. A failure prints the DM."""


class Channel(Protocol):
    """A Slack channel or a Feishu group."""

    id: str
    members: list[str]
    """People's ids. Change it as they join and leave."""
    has_bot: bool
    archived: bool

    @property
    def messages(self) -> list[Seen]:
        """As `User.messages`."""

    def replies(self, message: Seen) -> list[Seen]: ...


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

    def add_channel(self, members: Iterable[User | str] = ()) -> Channel:
        """One that the bot has been added to."""

    def deactivate(self, id: str) -> None: ...

    def wait_connected(self, timeout: float = PATIENCE) -> None:
        """Return once a live bot is listening."""

    def inject(self, fault: Fault, on: Operation = "post", times: int = 1) -> None:
        """Spoil the next calls of one kind."""

    def unspent(self, fault: Fault) -> int:
        """How many of those injected have met no call yet."""

    def cut_sockets(self) -> None:
        """Drop every socket without a farewell, as a network does."""

    def follow(self, clock: Callable[[], float]) -> None:
        """Date messages and tokens by this clock, in seconds since 1970."""


def nearest_control(pairs: Iterable[tuple[Seen, Any]], label: str, near: str | None) -> tuple[Seen, Any] | None:
    """The one that `User.click` means. A control has a `label`, its section's `title` and its `context`."""
    found = [pair for pair in pairs if pair[1].label == label]
    if near is not None:
        found = (
            [pair for pair in found if near == pair[1].title]
            or [pair for pair in found if near in pair[1].title]
            or [pair for pair in found if near in pair[1].context]
        )
    return found[0] if found else None
