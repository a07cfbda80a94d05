"""A piece of work: the unit between evidence and a report's lines."""

from dataclasses import dataclass
from datetime import date, datetime

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.evidence import Evidence, Obstacle, stable_id
from pipeline.domain.item import Flag, Impact, Kind, Stage
from pipeline.domain.line import Label
from pipeline.domain.theme import Theme
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.describe import Headline
from pipeline.drafting.rank import Rank
from pipeline.language.text import Text

MOST_HEADLINES = 3
"""How many things one line names."""
Urgency = tuple[int, int, date]
"""Due or P0, under way, or backlog; then the priority; then the due date."""

CONFIRMED, ATTRIBUTED, HEARSAY, UNSURE = 0.95, 0.9, 0.6, 0.5
"""Confidence: a figure that two sources give; directly attributed work; a figure only said; perhaps not theirs."""


@dataclass(frozen=True)
class Work:
    """One piece of work by identity: a pull request, a ticket, a branch or a patch."""

    kind: Kind
    status: WorkStatus
    anchors: tuple[Anchor, ...]
    evidence: tuple[Evidence, ...]
    cited: tuple[Evidence, ...]
    impact: Impact
    started: datetime
    ended: datetime
    carried: bool
    headlines: tuple[Headline, ...] = ()
    rank: Rank | None = None
    """The best rank among its code and its tickets."""
    weight: float = 0
    project: str = ""
    belongs_to: tuple[Theme, ...] = ()
    others: tuple[str, ...] = ()
    """The people whose work this person merged, or had a part in."""
    tickets: tuple[str, ...] = ()
    wording: Text | None = None
    """The line's title, where it does not come from the headlines."""
    schedule: tuple[Label, ...] = ()
    """A plan's priority and due date."""
    urgency: Urgency = (1, 2, date.max)
    labels: tuple[Label, ...] = ()
    flags: tuple[Flag, ...] = ()
    confidence: float = ATTRIBUTED
    set_aside: bool = False
    """It goes to the reference area, and a label or a flag says why."""
    obstacle: Obstacle | None = None
    unshown: tuple[str, ...] = ()
    context: tuple[str, ...] = ()
    """`unshown` and `context` are as in `Item`."""

    @property
    def stage(self) -> Stage | None:
        return self.status.stage

    @property
    def stands_alone(self) -> bool:
        """Whether it needs a line of its own, because it has wording or labels that a shared line would lose."""
        has_its_own = self.wording or self.schedule or self.labels or self.set_aside or self.obstacle
        return bool(has_its_own) and self.kind is not Kind.COLLABORATION


def blocker_anchor(obstacle: Obstacle, blocked: Evidence) -> Anchor:
    """Return the anchor by which the same obstacle is recognised from week to week."""
    return AnchorKind.BLOCKER.of(stable_id(obstacle.url or obstacle.ref or obstacle.title or blocked.id))


def best_first(work: Work) -> tuple[float, int, datetime]:
    """Sort key: by weight, then by impact, then by start."""
    return -work.weight, -work.impact.level, work.started
