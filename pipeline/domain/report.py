"""One person's report for one period."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from pipeline.domain.evidence import Evidence, SourceState, SourceStatus, Visibility, stable_id
from pipeline.domain.item import REFERENCE, REMOVED, Claim, Item, Kind, new_id
from pipeline.domain.people import Person
from pipeline.domain.period import Period, Span
from pipeline.domain.team_week import TeamWeek
from pipeline.domain.template import Template
from pipeline.language.text import Language

SUMMARY, EVERY_LINE = "summary", "all"
"""These stand beside the ids of lines, for the opening sentence and for the whole report."""
TITLES_CHOSEN = "the author chose the original titles"


class State(StrEnum):
    """Where a report is on its way from draft to final. `review.TRANSITIONS` lists the moves between states."""

    DRAFT = "draft"
    ARCHIVED = "archived"
    """A quiet week, on record without a body."""
    SKIPPED = "skipped"
    """No report is due. The week's work goes into the next one."""
    PEER_REVIEW = "peer_review"
    TL_APPROVAL = "tl_approval"
    """It waits for the team lead's approval."""
    FINAL = "final"

    @property
    def submitted(self) -> bool:
        return self in (State.PEER_REVIEW, State.TL_APPROVAL, State.FINAL)


class Body(StrEnum):
    """Whether a report's lines have been drafted."""

    PENDING = "pending"
    """The sources have not been read yet."""
    WITHHELD = "withheld"
    """Too little could be read for a truthful draft. `Report.sources` says why."""
    WRITTEN = "written"


@dataclass(frozen=True)
class Mode:
    """What worded a report: `kind` is "rules" or "model", and `reason` explains it in English."""

    kind: str = "rules"
    reason: str = "no model configured"


@dataclass(frozen=True)
class ModelSummary:
    """A model's opening sentence."""

    text: str
    basis: str
    """A fingerprint of the lines that it was written from. It is shown only while they stay the same."""


@dataclass(frozen=True)
class Comment:
    """A remark on one revision of a report, made during review."""

    by: str
    """The id of the person who wrote it."""
    name: str
    text: str
    at: datetime
    revision: int
    rework: bool = False
    """It is a reason for sending the report back."""
    item: str | None = None
    """The id of the line that it is about. None means the whole report."""
    to: str | None = None
    """For the author's answer: the id of the reviewer whom it answers."""

    @property
    def key(self) -> str:
        return stable_id(self.by, self.at.isoformat(), self.text, self.item or "", self.to or "")[:12]


@dataclass(frozen=True)
class Report:
    """One person's report for one week: its lines, the evidence for them, and how far its review has come.

    Like every value in this package it is immutable, so a change makes a copy. Its field names are the stored format.
    """

    id: str
    person: str
    """The author's id or, for a team's report, what `team_as_author` gives."""
    author_name: str
    period: Period
    language: Language
    template: Template
    state: State = State.DRAFT
    body: Body = Body.PENDING
    version: int = 0
    """How many times it has been saved."""
    revision: int = 0
    """How many times it has been submitted."""
    mode: Mode = Mode()
    quiet: bool = False
    """The week holds too little work to be worth a report."""
    sources: tuple[SourceStatus, ...] = ()
    """How the reading of each source went."""
    items: tuple[Item, ...] = ()
    """Every line, including those in the reference area and the removed ones. `lines` leaves those out."""
    evidence: tuple[Evidence, ...] = ()
    carried: Span | None = None
    """The earlier weeks whose unreported work this report includes."""
    offered_at: datetime | None = None
    """When the author was first given a draft to finish. None if they were told that no report is due."""
    reflection: str | None = None
    """The author's own thought about the week, which is required for submitting."""
    reflection_week: str | None = None
    """The week of the unsent draft that the reflection came from, until the author saves it in this one."""
    no_blockers: bool = False
    """The author confirmed that nothing blocks them."""
    peers: tuple[str, ...] = ()
    """The ids of the colleagues who are asked to review the submitted revision."""
    lead: str | None = None
    """Who approves the submitted revision: the team's lead, or whoever stands in."""
    shared: int = 0
    """The revision that others may read; 0 for none."""
    approved: int = 0
    """The last revision that became final."""
    final_wording: str | None = None
    """The report's `wording` when it was last opened for amendment."""
    comments: tuple[Comment, ...] = ()
    hint: str | None = None
    """A topic that the lead keeps raising and the draft did not mention. Only the author sees it."""
    summary: str | None = None
    """The author's own opening sentence, or empty text if they want none. With None the bot makes it."""
    projects: tuple[str, ...] = ()
    """The names of the projects that a typed line may name."""
    model_summary: ModelSummary | None = None
    unwritten: tuple[str, ...] = ()
    """The lines for which the author wants the original titles, and no model's sentence."""
    times_written: int = 0
    """How many times a model's sentences have changed the draft."""
    numbers: tuple[tuple[str, ...], ...] = ()
    """For each number that the draft has shown since its last refresh: its line's id, then those of its details."""
    undoable: tuple[str, ...] = ()
    """The keys of the author's replies that can be undone, the last one last."""
    team: TeamWeek | None = None
    """Set if it is a team's report."""

    @property
    def author(self) -> str:
        """The id of the person who writes it."""
        return self.team.writer if self.team else self.person

    @classmethod
    def blank(cls, person: Person, period: Period, template: Template) -> "Report":
        """Return a new report whose sources have not been read yet."""
        return cls(new_id(), person.id, person.name, period, person.language, template)

    def items_in(self, field: str) -> list[Item]:
        return [item for item in self.items if item.field == field]

    @property
    def lines(self) -> list[Item]:
        """The items that are in the template's fields, in the order of those fields."""
        return [item for field in self.template.fields for item in self.items_in(field.key)]

    @property
    def pieces(self) -> list[Item]:
        """The pieces of work on those lines."""
        return [piece for line in self.lines for piece in line.pieces]

    def item(self, item_id: str) -> Item | None:
        return next((item for item in self.items if item.id == item_id), None)

    def line_with(self, part_id: str) -> Item | None:
        """Return the theme or the counted line that holds this piece of work."""
        return next((item for item in self.items if any(part.id == part_id for part in item.parts)), None)

    def item_or_part(self, item_id: str) -> Item | None:
        return self.item(item_id) or next((p for item in self.items for p in item.pieces if p.id == item_id), None)

    def is_unwritten(self, line_id: str) -> bool:
        return line_id in self.unwritten or EVERY_LINE in self.unwritten

    def basis_of(self, line: Item) -> str:
        """Return a fingerprint of all that a model's sentence for the line may rest on."""
        said = sorted(f"{each.id} {each.title} {each.detail} {each.notes}" for each in self.evidence_of(line))
        return stable_id(line.gist, *said)

    def with_sentences_of(self, before: "Report") -> "Report":
        """Return the report with a model's sentences on just those lines that had one and rest on the same work."""
        written = (line for line in before.items if line.origin == "model" and line.model_text != line.content.body)
        sentences = {before.basis_of(line): line.model_text for line in written}
        lines = [line for line in self.items if not line.author_text and (sentences or line.model_text)]
        return self.with_items(replace(line, model_text=sentences.get(self.basis_of(line))) for line in lines)

    @cached_property
    def evidence_by_id(self) -> Mapping[str, Evidence]:
        return {each.id: each for each in self.evidence}

    def evidence_of(self, item: Item) -> list[Evidence]:
        """Return the item's evidence, without any that this copy of the report lacks."""
        return [self.evidence_by_id[each] for each in item.evidence if each in self.evidence_by_id]

    @cached_property
    def private_evidence(self) -> frozenset[str]:
        """The ids of the evidence from private channels and one-to-one meetings."""
        return frozenset(each.id for each in self.evidence if each.visibility is Visibility.PRIVATE)

    def is_private(self, item: Item) -> bool:
        """Whether the line rests on private evidence, and its author has not moved it into the report."""
        return not item.disclosed and not self.private_evidence.isdisjoint(item.evidence)

    def with_items(self, changed: Iterable[Item]) -> "Report":
        """Return the report with these items: one with a known id replaces the old in place, and the rest go last."""
        items = {item.id: item for item in (*self.items, *changed)}
        return replace(self, items=tuple(items.values()))

    @property
    def has_a_gap(self) -> bool:
        """Whether a source was incomplete or did not know the person, and so may have more of this week."""
        return not all(each.state.complete or each.state is SourceState.DISABLED for each in self.sources)

    @property
    def blockers(self) -> list[Item]:
        """The lines with a blocker that are in a field for risks."""
        fields = self.template.keys_taking(Kind.RISK)
        return [item for item in self.items if item.blocker and item.field in fields]

    @property
    def dismissed_blockers(self) -> list[Item]:
        """The blockers that were removed, or that the author moved to the reference area."""
        taken_out = (item for item in self.items if item.blocker and item.field in (REFERENCE, REMOVED))
        return [item for item in taken_out if item.held or item.field == REMOVED]

    @property
    def wording(self) -> str:
        """A fingerprint of all that the report says.

        It is stored, and hashes `repr(Blocker)`, so any change to that class's name or fields changes it.
        """
        said = [(item.field, item.text, item.cited, item.blocker) for item in (*self.lines, *self.dismissed_blockers)]
        # Reports that have no details and no opening sentence of the author's keep the fingerprint that is stored.
        added = [part.text for item in self.lines for part in item.details]
        added += [] if self.summary is None else [self.summary]
        added += [f"{each.name} {each.health}" for each in self.team.projects] if self.team else []
        return stable_id(repr((said, self.reflection, self.no_blockers)), *added)

    @property
    def basis(self) -> str:
        """A fingerprint of the evidence and the model's work behind the lines. The author's edits do not change it."""
        evidence = sorted({each for item in self.items if item.rule_text for each in item.evidence})
        return stable_id(*evidence, *([str(self.times_written)] if self.times_written else []))[:8]

    @property
    def is_untouched_amendment(self) -> bool:
        """Whether a final report was opened for amendment and still says the same."""
        return self.state is State.DRAFT and self.approved == self.revision and self.final_wording == self.wording

    @property
    def read_at(self) -> datetime | None:
        """When the least recently read source was read, among those that gave data."""
        return min((each.fetched_at for each in self.sources if each.fetched_at and each.state.has_data), default=None)

    @property
    def awaited(self) -> tuple[str, ...]:
        """The ids of the people whose review the report is waiting for."""
        if self.state is State.TL_APPROVAL and self.lead:
            return (self.lead,)
        return self.peers if self.state is State.PEER_REVIEW else ()

    @property
    def rework(self) -> list[Comment]:
        """The reasons why the last revision was sent back."""
        return [each for each in self.comments if each.rework and each.revision == self.revision]

    @property
    def claims(self) -> frozenset[Claim]:
        """What submitting marks as reported: everything the author saw, whether they kept it or not."""
        return frozenset(claim for item in self.items for claim in item.claims)
