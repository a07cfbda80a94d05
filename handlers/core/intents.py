"""Incoming requests, in a form that is the same on every platform."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from handlers.core.messages import Action, Reply
from pipeline.domain.people import Account


@dataclass(frozen=True)
class Command:
    """The words after `/weekly-report`."""

    text: str
    mentions: Mapping[str, Account] = field(default_factory=dict, compare=False)
    """The mentioned accounts, by how each appears in the text, such as “@annie”."""


@dataclass(frozen=True)
class TypedMessage:
    """A message in the DM: a bare command, or text to keep."""

    text: str
    mentions: Mapping[str, Account] = field(default_factory=dict, compare=False)
    edited_from: str = ""
    """What the message said before, if this is an edit of it."""
    reply_to: str = ""
    """The ref of the message that it replies to, or in whose thread it is."""


@dataclass(frozen=True)
class Capture:
    """A message from elsewhere in the chat, to be kept as a note."""

    text: str
    url: str | None
    writer: str = ""
    """The name of whoever wrote it, if that is someone else."""
    comment: str = ""
    """What its sender added."""


@dataclass(frozen=True)
class Click:
    """A press of a button or a menu item."""

    action: Action


@dataclass(frozen=True)
class Submission:
    """A submitted form."""

    action: Action
    values: Mapping[str, str]
    """Inputs by name, in the form's order; empty where nothing was given. One that is missing was not changed."""


Request = Command | TypedMessage | Capture | Click | Submission


@dataclass(frozen=True)
class HomeOpened:
    """The person opened the bot's home page. The answer is a notice to fill it with, and nothing is changed."""


@dataclass(frozen=True)
class RecallForm:
    """A platform's question about what a form showed. The answer is the stored form, or None if it is gone."""

    key: str


@dataclass(frozen=True)
class ChannelJoined:
    """Someone has joined a channel or group that the bot is in. It gets no answer."""

    channel: str


@dataclass(frozen=True)
class Intent:
    """A request, with its sender and the key by which a repeated delivery is recognised."""

    actor: Account
    """The chat account, as the platform vouches for it."""
    key: str
    """The same for every delivery of one act, and for a form submitted twice with the same values."""
    request: Request | HomeOpened | RecallForm | ChannelJoined
    stores_forms: bool = False
    """A form in the reply is to be stored, because the platform will need a `RecallForm` to read it."""


Handle = Callable[[Intent], Reply]
"""What a platform calls with each intent.

It makes no network call, returns within about two seconds and never raises.
"""
