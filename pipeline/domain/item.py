"""One line of a report."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from secrets import token_hex

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.evidence import stable_id
from pipeline.domain.line import LineContent

REFERENCE = "reference"
"""Where items wait that cannot be claimed for the period, or that the template has no room for."""
REMOVED = "removed"
"""Where items go that the author took out. They stay, so that a refresh does not bring them back."""


_NO_CONTENT = LineContent()

MIN_CONFIDENCE = 0.7
"""Below it an item waits in the reference area, unless the team has set another threshold."""


def new_id() -> str:
    return token_hex(6)


class Kind(StrEnum):
    """What an item says. A template's fields take items by kind."""

    FINISHED = "finished"
    ROUTINE = "routine"
    COLLABORATION = "collaboration"
    RISK = "risk"
    PLAN = "plan"
    DOUBTFUL = "doubtful"


class Impact(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"

    def reaches(self, bar: "Impact") -> bool:
        order = list(Impact)
        return order.index(self) >= order.index(bar)


class Flag(StrEnum):
    """Why an item is where it is. The JSON report shows these names."""

    SHARED = auto()
    CARRIED = auto()
    """It is from an earlier week that no report has told."""
    LANDED = auto()
    """It is a plan in the author's words, whose work has been finished since."""
    CLEARED = auto()
    """The last report listed it as blocked."""
    REWORDED = auto()
    """The rules made it from the author's rewording, so readers are not given the source's title."""
    SUMMARY = auto()
    """It only sums up another field."""
    REVERTED = auto()
    COPIED = auto()
    REBASED = auto()
    UNDATED = auto()
    LOW_CONFIDENCE = auto()
    PENDING_VERIFICATION = auto()
    """It is a finished ticket whose code has not been deployed."""
    BACKLOG = auto()
    """It is an open ticket that the plan had no room for."""
    NOT_MINE = auto()
    EARLIER_WEEK = auto()
    LATER_WEEK = auto()
    NOT_WORTH_REPORTING = auto()
    """These four say which correction took it out."""
    LEFT_OUT = auto()
    """A preference took it out. In an audience's version: the note that counts the lines left out."""
    PART = auto()
    """It was taken out of a line that also held other work."""
    TALLY = auto()
    MISSING = auto()
    TOO_LONG = auto()
    """These three are notes in an audience's version."""


class Stage(StrEnum):
    """How far work had come at the period's end. Each stage of a piece of evidence is reported once."""

    STARTED = "started"
    FINISHED = "finished"


@dataclass(frozen=True)
class Claim:
    evidence: str
    stage: Stage


@dataclass(frozen=True)
class Blocker:
    first_seen: str
    """A period's id."""
    owner: str | None = None
    expected: date | None = None
    plan: str | None = None
    last_plan: str | None = None
    """From an earlier report."""


@dataclass(frozen=True)
class Inherited:
    """The origin of a line that the author edited in an earlier draft, which they did not submit."""

    period: str
    item: str
    edits: str = ""
    """The copy's `Item.edits` when it was made."""


@dataclass(frozen=True)
class Item:
    id: str
    kind: Kind
    content: LineContent = _NO_CONTENT
    """What the rules say. It has no title if the author added the line."""
    model_text: str | None = None
    """A model's words for the content's body."""
    author_text: str | None = None
    impact: Impact = Impact.MEDIUM
    confidence: float = 0.9
    flags: tuple[Flag, ...] = ()
    evidence: tuple[str, ...] = ()
    cited: tuple[str, ...] = ()
    """The evidence shown as links: a pull request stands for its commits."""
    anchors: tuple[Anchor, ...] = ()
    stage: Stage | None = None
    """The stage that submitting claims for its evidence. None claims nothing."""
    field: str = REFERENCE
    held: bool = False
    """The author wrote, reworded, moved or removed it, so a refresh leaves its text and place alone."""
    blocker: Blocker | None = None
    since: str | None = None
    """The id of the earlier period whose report first planned it."""
    unshown: tuple[str, ...] = ()
    """Private remarks about the same work. They are claimed with it, but the line neither cites nor rests on them."""
    context: tuple[str, ...] = ()
    """The evidence that it links to without claiming it: an open ticket beside a finished part of it."""
    disclosed: bool = False
    """It rests on a private channel or meeting, and the author has moved it into the report all the same."""
    inherited: Inherited | None = None

    @property
    def text(self) -> str:
        return self.author_text or self.drafted_text

    @property
    def drafted_text(self) -> str:
        """The line as the bot offered it, with a model's words if there are any."""
        return (self.model_text or self.content.body) + self.content.suffix

    @property
    def rule_text(self) -> str:
        return self.content.body + self.content.suffix

    @property
    def lasting_anchors(self) -> tuple[Anchor, ...]:
        """What later reports know it by. A line that the author added has no anchor until it is first carried."""
        return self.anchors or (AnchorKind.LINE.of(self.id),)

    @property
    def origin(self) -> str:
        return "author" if self.author_text else "model" if self.model_text else "rules"

    @property
    def edits(self) -> str:
        """A fingerprint of what its author can change."""
        return stable_id(self.author_text or "", self.field, (self.blocker and self.blocker.plan) or "")

    @property
    def is_unchanged_copy(self) -> bool:
        return self.inherited is not None and self.inherited.edits == self.edits

    @property
    def line_claim(self) -> Claim:
        """Stands for the line itself, and is the same for its copies in later drafts."""
        return Claim(stable_id("note", self.inherited.item if self.inherited else self.id), Stage.FINISHED)

    @property
    def tells_finished_work(self) -> bool:
        return self.stage is Stage.FINISHED and bool(self.claims)

    @property
    def claims(self) -> frozenset[Claim]:
        """Work that still waits for its deployment is left for the next report to look at again."""
        if self.author_text and not self.evidence:
            return frozenset([self.line_claim])
        if not self.stage or (Flag.PENDING_VERIFICATION in self.flags and self.field == REFERENCE):
            return frozenset()
        return frozenset(
            Claim(each, self.stage) for each in (*self.evidence, *self.unshown) if each not in self.context
        )
