"""What a person asked for, with the platform's payload left behind."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from handlers.core.messages import Action, Reply
from pipeline.domain.people import Account


@dataclass(frozen=True)
class Command:
    """The words after `/weekly-report`."""

    text: str
    mentions: Mapping[str, Account] = field(default_factory=dict, compare=False)
    """By how each stands in the text, such as “@annie”."""


@dataclass(frozen=True)
class TypedMessage:
    """A message in the DM: a bare command, or text to keep."""

    text: str
    mentions: Mapping[str, Account] = field(default_factory=dict, compare=False)
    edited_from: str = ""
    """What the message said before, if this is an edit of it."""


@dataclass(frozen=True)
class Click:
    action: Action


@dataclass(frozen=True)
class Submission:
    action: Action
    values: Mapping[str, str]
    """Inputs by name, in the form's order; empty where nothing was given. One that is missing was not changed."""


Request = Command | TypedMessage | Click | Submission


@dataclass(frozen=True)
class HomeOpened:
    """The person opened the bot's home page. The answer is a notice to fill it with, and nothing is changed."""


@dataclass(frozen=True)
class RecallForm:
    """Asks what a form showed. The answer is the stored form, or None if it is gone. Nothing is changed."""

    key: str


@dataclass(frozen=True)
class Intent:
    actor: Account
    """The chat account, as the platform vouches for it."""
    key: str
    """The same for every delivery of one act, and for a form submitted twice with the same values."""
    request: Request | HomeOpened | RecallForm
    stores_forms: bool = False
    """A form in the reply is to be stored, because the platform will need a `RecallForm` to read it."""


Handle = Callable[[Intent], Reply]
"""Makes no network call, returns within about two seconds and never raises."""
