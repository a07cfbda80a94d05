"""One line of a report."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto
from secrets import token_hex

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.change_type import Type
from pipeline.domain.evidence import stable_id
from pipeline.domain.line import Label, LabelKind, LineContent
from pipeline.domain.team_week import Origin
from pipeline.domain.theme import Theme

REFERENCE = "reference"
"""The key of the reference area, for items that cannot be claimed for the period or do not fit in the template."""
REMOVED = "removed"
"""Where items go that the author took out. They stay, so that a refresh does not bring them back."""


_NO_CONTENT = LineContent()

MIN_CONFIDENCE = 0.7
"""An item with less confidence goes to the reference area, unless the team has set another threshold."""


def new_id() -> str:
    return token_hex(6)


class Kind(StrEnum):
    """What an item says. A template's fields take items by kind."""

    FINISHED = "finished"
    ROUTINE = "routine"
    ONGOING = "ongoing"
    """Work that was begun and has not landed."""
    COLLABORATION = "collaboration"
    RISK = "risk"
    PLAN = "plan"
    DOUBTFUL = "doubtful"
    """Something that may not be the author's work of this week, so it is for them to decide."""

    @property
    def place(self) -> int:
        """Where items of this kind stand among others, which is the order above."""
        return list(Kind).index(self)


DONE = (Kind.FINISHED, Kind.ROUTINE)
OPEN = (Kind.ONGOING, Kind.PLAN)


class Impact(StrEnum):
    """How much a piece of work matters. It decides the order of lines, and which fields take them."""

    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"

    @property
    def level(self) -> int:
        """A number to sort by: 0 for low, up to 2 for high."""
        return list(Impact).index(self)

    def reaches(self, bar: "Impact") -> bool:
        return self.level >= bar.level


class Flag(StrEnum):
    """A fact about an item's origin, or about why it is where it is. The JSON report shows these names."""

    SHARED = auto()
    """Other people worked on it too."""
    CARRIED = auto()
    """It is work from an earlier week that no report has included."""
    LANDED = auto()
    """It is a plan in the author's words, whose work has been finished since."""
    CLEARED = auto()
    """The last report listed it as blocked."""
    REWORDED = auto()
    """The rules made it from the author's rewording, so readers are not given the source's title."""
    SUMMARY = auto()
    """It only sums up another field."""
    HEADLINE = auto()
    """It is of a routine sort, such as tests or docs, but such work was most of the week."""
    UNNAMED = auto()
    """Its subjects say nothing, so it is named by its files."""
    REVERTED = auto()
    COPIED = auto()
    """It was finished earlier, and only copied to another branch in this week."""
    REBASED = auto()
    """It was written in an earlier week, and only rebased in this one."""
    UNDATED = auto()
    """Its tracker marks it as done, but does not say when."""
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
    CORRECTED = auto()
    """Its author corrected a fact in a theme or a model's sentence about this work, so no model writes it."""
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
    """A record that a piece of evidence was reported at one stage, which keeps later reports from repeating it."""

    evidence: str
    """The id of the evidence."""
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
    """The id of the earlier draft's period."""
    item: str
    """The id of the original line."""
    edits: str = ""
    """The copy's `Item.edits` when it was made."""


@dataclass(frozen=True)
class Item:
    """One line of a report: its words, the evidence for it, and the field that it is in.

    It tells one piece of work, or holds several in `parts`. Its evidence and anchors are then those of all its parts.

    A line has up to three wordings. `text` shows the author's if there is one, else a model's, else the rules'.
    """

    id: str
    kind: Kind
    content: LineContent = _NO_CONTENT
    """What the rules say. It has no title if the author added the line."""
    model_text: str | None = None
    """A model's sentence for the line and its parts, in place of the content's body."""
    author_text: str | None = None
    """The author's words for the whole line, labels included."""
    impact: Impact = Impact.MEDIUM
    confidence: float = 0.9
    """How sure the rules are of the line, from 0 to 1."""
    flags: tuple[Flag, ...] = ()
    evidence: tuple[str, ...] = ()
    """The ids of all the evidence that the line rests on. `Report.evidence` holds it."""
    cited: tuple[str, ...] = ()
    """The ids of the evidence that is shown as links: a pull request stands for its commits."""
    anchors: tuple[Anchor, ...] = ()
    """What identifies this work in a refreshed draft and in other weeks."""
    stage: Stage | None = None
    """The stage that submitting claims for its evidence. None claims nothing."""
    field: str = REFERENCE
    """The key of the template's field that the line is in, or `REFERENCE` or `REMOVED`."""
    held: bool = False
    """The author wrote, reworded, moved or removed it, so a refresh leaves its text and place alone."""
    blocker: Blocker | None = None
    """Set if the line is a blocker: since when, who is to clear it and by when, and the author's plan."""
    blocker_edited: bool = False
    """The author gave the blocker's owner or date, so a refresh leaves them alone."""
    since: str | None = None
    """The id of the earlier period whose report first planned it."""
    unshown: tuple[str, ...] = ()
    """Private remarks about the same work. They are claimed with it, but the line neither cites nor rests on them."""
    context: tuple[str, ...] = ()
    """The evidence that it links to without claiming it: an open ticket beside a finished part of it."""
    disclosed: bool = False
    """It rests on a private channel or meeting, and the author has moved it into the report all the same."""
    inherited: Inherited | None = None
    type: Type | None = None
    weight: float = 0
    """How much of the week it stands for. It is 0 for work that is never a headline, such as reformatting."""
    project: str = ""
    belongs_to: tuple[Theme, ...] = ()
    """The epic, branch, ticket and milestone that the sources give for this piece of work."""
    parts: tuple["Item", ...] = ()
    """The pieces of work on a theme's line or a counted line, the weightiest first."""
    theme: Theme | None = None
    """Why the `parts` share this line."""
    head: str | None = None
    """The id of the part whose words are the line's title."""
    drawn_from: tuple[Origin, ...] = ()
    """In a team's report: where the line's words come from. It is empty for the lead's own."""

    @property
    def details(self) -> list["Item"]:
        """The parts that are shown beneath the title."""
        parts = [part for part in self.parts if part.id != self.head]
        return sorted(parts, key=lambda part: not self.leaves_untold(part)) if self.model_text else parts

    def leaves_untold(self, part: "Item") -> bool:
        """Return whether the part has a label that a reader must see, and that the line's own words lack."""
        labels = (each for each in part.content.labels if each.kind.is_weighty and each not in self.content.labels)
        return any(not each.is_told_by(self.author_text or self.model_text or "") for each in labels)

    @property
    def pieces(self) -> list["Item"]:
        """The line's pieces of work, each as if it stood alone in the line's field."""
        return [replace(part, field=self.field) for part in self.parts] or [self]

    @property
    def text(self) -> str:
        """The line as a reader sees it."""
        return self.author_text or self.drafted_text

    @property
    def drafted_text(self) -> str:
        """The line as the bot offered it, with a model's words if there are any."""
        return (self.model_text or self.content.body) + self.suffix

    @property
    def suffix(self) -> str:
        """The labels that follow the drafted words. A model's sentence has those that hold for all that it tells."""
        if not self.model_text:
            return self.content.suffix
        labels = [each for each in self.content.labels if not each.is_told_by(self.model_text)]
        if self.parts:
            own = [each for each in labels if each.kind.counts_pieces and self.theme and self.theme.title]
            count = sum(part.changes for part in (self.details if self.theme and self.theme.title else self.parts))
            if not own and count > 1 and self.kind is not Kind.PLAN:
                own = [Label(LabelKind.FIXES if are_fixes(self.parts) else LabelKind.CHANGES, count=count)]
            labels = own + [each for each in labels if not each.kind.counts_pieces and self._holds_for_all(each)]
        return replace(self.content, scope="", labels=tuple(labels)).suffix

    def _holds_for_all(self, label: Label) -> bool:
        """Return False for a label that the line has only from the one piece whose words title it."""
        is_own = not self.head or bool(self.theme and self.theme.title) or label.kind.is_weighty
        return is_own or all(label in part.content.labels for part in self.parts)

    @property
    def changes(self) -> int:
        """How many changes a piece of work stands for: more than one where their titles are the same."""
        return next((each.count for each in self.content.labels if each.kind is LabelKind.CHANGES), 1)

    @property
    def gist(self) -> str:
        """A fingerprint of what the rules and the author say on the line and beneath it, without the labels."""
        said = [f"{each.content.scope} {each.content.body} {each.author_text}" for each in (self, *self.parts)]
        return stable_id(self.content.language, self.kind, said[0], *sorted(said[1:]))

    def with_sentence_of(self, before: "Item") -> "Item":
        """Return the line with the sentence that it had before a change, unless that sentence may no longer be true.

        Beneath an author's words some sentence stays, unseen, to keep the line's details folded.
        """
        if before.model_text and (self.gist, {*self.evidence}) != (before.gist, {*before.evidence}):
            return replace(self, model_text=self.content.body if self.author_text else None)
        return replace(self, model_text=before.model_text)

    @property
    def rule_text(self) -> str:
        """The line in the rules' words. It is empty if the author added the line."""
        return self.content.text

    @property
    def lasting_anchors(self) -> tuple[Anchor, ...]:
        """The anchors by which later reports know the line.

        One that has none, such as the author's own, uses its id.
        """
        return self.anchors or (AnchorKind.LINE.of(self.id),)

    @property
    def origin(self) -> str:
        """Whose words `text` shows: "author", "model" or "rules"."""
        if self.author_text:
            return "author"
        return "model" if self.model_text else "rules"

    @property
    def edits(self) -> str:
        """A fingerprint of what its author can change."""
        details = sorted(part.id + (part.author_text or "") for part in self.parts)
        if self.blocker and self.blocker_edited:
            details.append(f"{self.blocker.owner} {self.blocker.expected}")
        return stable_id(self.author_text or "", self.field, (self.blocker and self.blocker.plan) or "", *details)

    @property
    def is_unchanged_copy(self) -> bool:
        """Whether the line was copied from an earlier draft, and the author has not edited it since."""
        return self.inherited is not None and self.inherited.edits == self.edits

    @property
    def line_claim(self) -> Claim:
        """A claim on the line itself, not on evidence. The line's copies in later drafts have the same one."""
        return Claim(stable_id("note", self.inherited.item if self.inherited else self.id), Stage.FINISHED)

    @property
    def tells_finished_work(self) -> bool:
        return self.stage is Stage.FINISHED and bool(self.claims)

    @property
    def claims(self) -> frozenset[Claim]:
        """What submitting this line marks as reported.

        Work that waits in the reference area for its deployment claims nothing, so the next report looks at it again.
        """
        if self.parts:
            return frozenset().union(*(part.claims for part in self.parts))
        if self.author_text and not self.evidence:
            return frozenset([self.line_claim])
        if not self.stage or (Flag.PENDING_VERIFICATION in self.flags and self.field == REFERENCE):
            return frozenset()
        claimed = {*self.evidence, *self.unshown}.difference(self.context)
        return frozenset(Claim(each, self.stage) for each in claimed)


def are_fixes(pieces: Iterable[Item]) -> bool:
    return all(piece.type in (Type.FIX, Type.SECURITY) for piece in pieces)
