"""What a reply can ask for."""

from dataclasses import dataclass
from enum import Enum, auto

from pipeline.output.numbering import letter

LAST = "↓"
"""Stands for “the last line” where a line is named by its words."""


@dataclass(frozen=True)
class Ref:
    """A line as a reply names it: by its number, with a detail's place if it means one, or by some of its words."""

    number: int = 0
    place: int = 0
    words: str = ""

    def __str__(self) -> str:
        return self.words or f"{self.number}{letter(self.place) if self.place else ''}"


class Verb(Enum):
    """What an edit does."""

    DROP = auto()
    RESTORE = auto()
    MERGE = auto()
    SPLIT = auto()
    MOVE = auto()
    PUT_FIRST = auto()
    PUT_BEFORE = auto()
    PUT_AFTER = auto()
    """These two name the line to move, and then its new neighbour."""
    SWAP = auto()
    RESOLVE = auto()
    REWORD = auto()
    EXTEND = auto()
    REPLACE_WORDS = auto()
    ADD = auto()
    PLAN_FOR_BLOCKER = auto()
    REFLECT = auto()
    SUM_UP = auto()
    NO_BLOCKERS = auto()
    UNDO = auto()
    REQUEST = auto()
    """A wish in free words, such as “make 2 shorter”, which needs a model."""


@dataclass(frozen=True)
class Edit:
    """One thing that a reply asks for."""

    verb: Verb
    refs: tuple[Ref, ...] = ()
    text: str = ""
    field: str = ""
    """The key of the field to move or add to. An addition with none goes where its words suggest."""
    old: str = ""
    """The words to replace."""


@dataclass(frozen=True)
class Reading:
    """All that one reply asks for."""

    edits: tuple[Edit, ...]
    rest: str = ""
    """Words beside the edits that are neither a courtesy nor a reason. They are offered back."""
    is_doubtful: bool = False
    """It may not be meant as a command, so its author is asked first."""
