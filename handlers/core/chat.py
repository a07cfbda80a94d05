"""What the handlers need from a chat platform. Only jobs call it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from handlers.core.messages import Message
from pipeline.domain.people import Account
from pipeline.language.text import Language, Text


@dataclass(frozen=True)
class Profile:
    """What a chat platform says about an account."""

    name: str
    email: str | None = None
    """Only an address that the platform vouches for."""
    zone: str | None = None
    language: Language | None = None
    other_email: str | None = None
    """Feishu keeps an enterprise mailbox beside a person's own address."""
    guest: bool = False
    """A guest, or a member of another organisation."""
    unconfirmed_email: str | None = None
    """An address that the platform shows and does not vouch for. It links nobody, and only explains why not."""

    @property
    def emails(self) -> list[Account]:
        return [Account.email(each) for each in (self.email, self.other_email) if each]


class ChatError(Exception):
    """A failed call to a chat platform.

    `cause` is a clause to show a person: it says how to fix it and holds no secret.
    """

    def __init__(self, cause: Text) -> None:
        super().__init__(cause.en)
        self.cause = cause


class Unavailable(ChatError):
    """A failure that is worth retrying. The call may or may not have taken effect."""


class Throttled(Unavailable):
    """The call had no effect; the platform says how many seconds to wait."""

    def __init__(self, cause: Text, seconds: float) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Misconfigured(ChatError):
    """The bot's own token, scope or setting is wrong. Only the admin can fix it."""


class Unreachable(ChatError):
    """This person cannot be written to: unknown, deactivated, or they blocked the bot."""


class ProfileHidden(ChatError):
    """The platform does not show the bot this person's profile. They have not left, and may still be written to."""


class TooLarge(ChatError):
    """The platform refused a part for its size: render again with a higher `squeeze`."""


class Malformed(ChatError):
    """The platform refused a part's structure: render again with `bare`."""


class MessageGone(ChatError):
    """The message can no longer be changed: post afresh."""


class Chat(Protocol):
    """The operations that each chat platform provides.

    `account` is a person's id on the platform, a `part` is one serialised message, and a `ref` names a posted one. When
    posting, `account` may also be the id of a channel or group that the bot has been added to, and `thread` is the ref
    of a message there to reply to.
    """

    def check(self) -> None:
        """Raise if the bot's credentials do not work."""

    def profile(self, account: str) -> Profile:
        """Return the account's profile.

        Raises Unreachable if the account is deactivated, unknown or a bot's, and ProfileHidden if the bot may not see
        it.
        """

    def members(self, channel: str) -> list[str]:
        """Return every account in a channel or group."""

    def channel_name(self, channel: str) -> str | None:
        """Return a channel's name as people write it, or None unless the bot is in it and it is still in use."""

    def find_account(self, email: str) -> str | None: ...

    def render(self, message: Message, *, squeeze: int = 0, bare: bool = False) -> list[str]:
        """Return the message in as few parts as hold all of it. Equal messages give equal parts.

        Each step of `squeeze` halves the size of a part. `bare` uses only the platform's simplest elements.
        """

    def post(self, account: str, part: str, key: str, thread: str | None = None) -> str:
        """Send a part to the person's DM, marked with the idempotency key, and return its ref. Never retries."""

    def find_post(self, account: str, key: str, since: datetime, thread: str | None = None) -> str | None:
        """Return the ref of an earlier post with this key, or None if it never arrived."""

    def update(self, ref: str, part: str) -> None: ...

    def delete(self, ref: str) -> None:
        """Remove a posted part. One that is already gone is no error."""
