"""What the checks are given, and what they answer."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Progress(StrEnum):
    """How the work stands. A sentence may not say otherwise."""

    FINISHED = auto()
    IN_PROGRESS = auto()
    PLANNED = auto()
    BLOCKED = auto()


@dataclass(frozen=True)
class FactClaim:
    """A sentence, and all that it may rest on."""

    evidence: tuple[str, ...]
    sentence: str
    status: Progress = Progress.FINISHED
    card: str = ""
    """For an audience's version: who the reader is, and what the sentence must and must not mention."""


class Rule(StrEnum):
    """A rule that a sentence can break. docs/model.md explains each."""

    FORM = auto()
    LANGUAGE = auto()
    REFERENCE = auto()
    NAME = auto()
    FIGURE = auto()
    DIRECTION = auto()
    STATUS = auto()
    MEANING = auto()
    CARD = auto()


@dataclass(frozen=True)
class Rejection:
    """Why a sentence was refused."""

    rule: Rule
    words: str
    """What broke the rule. This is report text: it goes in a trace, never in a log."""
