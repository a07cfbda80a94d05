"""What ties pieces of work together on one line. A theme is only a way of showing them."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Signal(StrEnum):
    """Why pieces of work share a line, from the strongest reason to the weakest. These names are stored."""

    EPIC = auto()
    BRANCH = auto()
    TICKET = auto()
    MILESTONE = auto()
    """A source states these four."""
    SECURITY = auto()
    OPENING = auto()
    WORD = auto()
    SCOPE = auto()
    FOLDER = auto()
    """These five are found in the titles and paths."""
    ROUTINE = auto()
    OVERFLOW = auto()
    """These two make no theme: their line only counts its pieces."""

    @property
    def only_counts(self) -> bool:
        return self in (Signal.ROUTINE, Signal.OVERFLOW)


STEPS_OF = (Signal.BRANCH, Signal.TICKET)
"""The themes whose pieces are the steps of one task."""


@dataclass(frozen=True)
class Theme:
    """Something that several pieces of work belong to, such as an epic, a branch or a word in their titles."""

    signal: Signal
    key: str = ""
    """The same for every piece of the theme. For a ticket, an epic or a branch it is that thing's anchor."""
    title: str = ""
    """In a person's words. If it is empty, the largest piece gives the title."""
    evidence: str | None = None
    """The id of the ticket or the merge that the title comes from."""
    name: str = ""
    """The title as a short noun phrase that fits in a sentence, or empty if there is none."""
