"""What people were told had been done, and what the schedule owes them. It is kept without asking the database."""

from dataclasses import dataclass, field

Step = tuple[str | None, str, str | None]
"""A transition: the old state, the new one and who acted."""


@dataclass(frozen=True)
class Week:
    id: str
    label: str


@dataclass(frozen=True)
class Words:
    """Typed text, and the report that it belongs in."""

    author: str
    week: Week
    text: str


@dataclass(frozen=True)
class Due:
    """A message of this kind that holds the text."""

    place: str
    week: Week
    kind: str
    text: str
    most: int = 1
    """How many may come. A message that was typed again earns another answer."""


@dataclass
class Ledger:
    words: list[Words] = field(default_factory=list)
    taken_back: list[Words] = field(default_factory=list)
    """Lines that a reply added, and that a later one undid, reworded or dropped."""
    steps: dict[tuple[str, str], list[Step]] = field(default_factory=dict)
    """By author and week id."""
    due: list[Due] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)
    """Messages to the bot, as often as they were typed."""
    repeated: list[str] = field(default_factory=list)
    """Acts that went unacknowledged."""
    turned_down: list[str] = field(default_factory=list)
    """Acts to which the bot answered that nothing was changed."""
    not_handed_back: list[str] = field(default_factory=list)
    """Text that was gone from the screen after such an answer."""
    early: list[str] = field(default_factory=list)
    """Drafts that came at the time which the file had before."""
    stalls: list[str] = field(default_factory=list)

    def step(self, author: str, week: Week, new_state: str, actor: str | None) -> None:
        steps = self.steps.setdefault((author, week.id), [])
        steps.append((steps[-1][1] if steps else None, new_state, actor))
