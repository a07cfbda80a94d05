"""What the bot shows, as typed values. Every string here is literal text: only a platform's renderer makes markup."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from pipeline.language.text import Language, Text


@dataclass(frozen=True)
class Span:
    """A run of text in one style."""

    text: str
    url: str | None = None
    """An http(s) address."""
    bold: bool = False
    muted: bool = False
    nested: bool = False
    """On the first span of a bullet: the bullet is a detail of the last one that is not nested."""
    number: int = 0
    """On the first span of a bullet: its number in place of the bullet's mark. A nested one shows it as a letter."""


Line = tuple[Span, ...]


def plain(text: str) -> Line:
    return (Span(text),)


@dataclass(frozen=True)
class Action:
    """What a button or form asks for. Its arguments are ids, never typed text; encoded, it is under 150 characters."""

    name: str
    args: tuple[str, ...] = ()

    def encode(self) -> str:
        return "|".join((self.name, *self.args))

    @classmethod
    def decode(cls, value: str) -> "Action":
        name, *args = value.split("|")
        return cls(name, tuple(args))


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    primary: bool = False


class ActionName(StrEnum):
    """The base of each feature's names for its buttons and forms."""

    def on(self, *args: object) -> Action:
        """Return the action with these arguments, which its handler gets back as strings."""
        return Action(self, tuple(map(str, args)))

    def button(self, label: Text, language: Language, *args: object, primary: bool = False) -> Button:
        return Button(label(language), self.on(*args), primary)


@dataclass(frozen=True)
class Paragraph:
    line: Line
    small: bool = False


@dataclass(frozen=True)
class Section:
    """A titled list with its own menu. A platform keeps it in one message where it can."""

    title: str
    bullets: tuple[Line, ...] = ()
    after: tuple[Line, ...] = ()
    """Lines set off below the list, such as the reflection."""
    menu: tuple[Button, ...] = ()
    """At most five."""
    folded: bool = False
    """Of lesser interest: shown collapsed where the platform can."""
    shorter: tuple[tuple[Line, ...], ...] = ()
    """Ever shorter forms of `bullets`, for a message that would otherwise be sent in several parts."""


@dataclass(frozen=True)
class Verbatim:
    """Text to be copied exactly as it is."""

    text: str


@dataclass(frozen=True)
class Buttons:
    buttons: tuple[Button, ...]


Block = Paragraph | Section | Verbatim | Buttons


class Tone(StrEnum):
    """The state that a message is about, which a platform may show as a colour."""

    PLAIN = "plain"
    DRAFT = "draft"
    WAITING = "waiting"
    DONE = "done"
    TROUBLE = "trouble"


@dataclass(frozen=True)
class Message:
    """A chat message, before a platform renders it."""

    summary: str
    """One line for notifications and screen readers; not shown in the body."""
    blocks: tuple[Block, ...]
    title: str = ""
    subtitle: str = ""
    tone: Tone = Tone.PLAIN

    def shortened(self) -> "Message | None":
        """Return the message with each section in its next shorter form, or None if none has one."""
        blocks = tuple(
            replace(each, bullets=each.shorter[0], shorter=each.shorter[1:])
            if isinstance(each, Section) and each.shorter
            else each
            for each in self.blocks
        )
        return replace(self, blocks=blocks) if blocks != self.blocks else None

    @classmethod
    def saying(cls, text: str, *buttons: Button) -> "Message":
        """Return a message of one paragraph, with optional buttons."""
        return cls(text, (Paragraph(plain(text)), *([Buttons(buttons)] if buttons else [])))


class Control(StrEnum):
    """The kind of a form's input."""

    LINE = "line"
    TEXT = "text"
    """Several lines."""
    CHOICE = "choice"
    CHECK = "check"
    """Its value is CHECKED or empty."""
    DAY = "day"
    """Its value is an ISO date or empty."""


CHECKED = "yes"


@dataclass(frozen=True)
class Option:
    value: str
    label: str


@dataclass(frozen=True)
class Input:
    """One input of a form. Its handler checks that it is filled in, since not every platform does."""

    name: str
    """Letters, digits and underscores; unique in its form."""
    label: str
    control: Control = Control.LINE
    value: str = ""
    """Of any length: a platform spreads a long one over several boxes and joins them again."""
    hint: str = ""
    options: tuple[Option, ...] = ()
    attached: bool = False
    """It belongs with the input before it. A platform may split a large form elsewhere, and submit each piece alone."""
    required: bool = False


@dataclass(frozen=True)
class Form:
    """A dialog of inputs. Submitting it sends `action` with their values."""

    title: str
    action: Action
    inputs: tuple[Input, ...]
    """At most 40."""
    submit: str
    cancel: str
    language: Language
    intro: tuple[Line, ...] = ()
    key: str = ""
    """Set once the form is stored, so that a `RecallForm` finds it."""

    def with_values(self, values: Mapping[str, str]) -> "Form":
        """Return the form with these values, by input name, in place of its own."""
        return replace(
            self, inputs=tuple(replace(each, value=values.get(each.name, each.value)) for each in self.inputs)
        )


@dataclass(frozen=True)
class Notice:
    """An answer that only the person who acted sees."""

    message: Message
    passing: bool = False
    """It only says that a message is on its way to the DM, so it is not worth posting there itself."""
    secret: bool = False
    """It may not be stored, so the platform shows it itself even where a job would otherwise answer."""
    doubtful: bool = False
    """The words that it answers may have been a sentence for the report rather than a command."""
    unsaved: bool = False
    """The request could not be stored. Unless this is shown, the request must go unacknowledged."""


def notice(text: str, *buttons: Button, passing: bool = False) -> Notice:
    return Notice(Message.saying(text, *buttons), passing)


@dataclass(frozen=True)
class FormErrors:
    """A refusal of a submitted form. The form stays open with what was typed, and each error beside its input."""

    errors: Mapping[str, str]
    """By input name."""
    form: Form | None = None
    """The form again, filled with what was typed. Its inputs and action differ from the submitted one after a
    conflict. None when it could not be rebuilt: the platform then leaves the open form as it is."""


Reply = Notice | Form | FormErrors | None
"""A command gets a notice; a click, a notice or a form; a submitted form, errors or (closing it) a notice.
Text typed into the DM is answered by a job; it gets a notice only when that is secret or nothing could be stored.
None needs only the platform's acknowledgement."""
