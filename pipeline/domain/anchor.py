"""An anchor identifies a piece of work across rebases, refreshes and weeks: its ticket, its pull request, its patch."""

from enum import StrEnum, auto
from typing import NewType

Anchor = NewType("Anchor", str)
"""Stored as “kind:key”, as in “ticket:PAY-212”."""


class AnchorKind(StrEnum):
    TICKET = auto()
    PULL = auto()
    BRANCH = auto()
    PATCH = auto()
    """A commit's diff, which survives a rebase."""
    CHANGE = auto()
    """A commit's author, date and subject, which survive a rebase that had conflicts."""
    RELEASE = auto()
    MEETING = auto()
    REMARK = auto()
    NOTE = auto()
    BLOCKER = auto()
    """An obstacle that a tracker or a forge lists."""
    MERGED = auto()
    REVIEWED = auto()
    CLOSED = auto()
    RAISED = auto()
    """These four are a person's part in someone else's work."""
    COUNT = auto()
    """A line that only counts tickets or mentions."""
    EVIDENCE = auto()
    LINE = auto()
    """These two hold the id of a piece of evidence or an item that has no better anchor."""

    def of(self, *parts: object) -> Anchor:
        return Anchor(":".join(map(str, (self, *parts))))

    def key_in(self, anchor: Anchor) -> str | None:
        """Return the anchor's key, or None if the anchor is of another kind."""
        kind, _, key = anchor.partition(":")
        return key if kind == self else None
