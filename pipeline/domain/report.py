"""One person's report for one period."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from pipeline.domain.evidence import Evidence, SourceStatus, Visibility, stable_id
from pipeline.domain.item import REFERENCE, REMOVED, Claim, Item, Kind, new_id
from pipeline.domain.people import Person
from pipeline.domain.period import Period, Span
from pipeline.domain.template import Template
from pipeline.language.text import Language


class State(StrEnum):
    DRAFT = "draft"
    ARCHIVED = "archived"
    """A quiet week, on record without a body."""
    SKIPPED = "skipped"
    """No report is due. The week's work goes into the next one."""
    PEER_REVIEW = "peer_review"
    TL_APPROVAL = "tl_approval"
    FINAL = "final"

    @property
    def submitted(self) -> bool:
        return self in (State.PEER_REVIEW, State.TL_APPROVAL, State.FINAL)


class Body(StrEnum):
    PENDING = "pending"
    """The sources have not been read yet."""
    WITHHELD = "withheld"
    """No honest draft is possible; the sources say why."""
    WRITTEN = "written"


@dataclass(frozen=True)
class Mode:
    kind: str = "rules"
    reason: str = "no model configured"


@dataclass(frozen=True)
class Comment:
    by: str
    name: str
    text: str
    at: datetime
    revision: int
    rework: bool = False
    """It is a reason for sending the report back."""
    item: str | None = None


@dataclass(frozen=True)
class Report:
    id: str
    person: str
    author_name: str
    period: Period
    language: Language
    template: Template
    state: State = State.DRAFT
    body: Body = Body.PENDING
    version: int = 0
    """Counts writes."""
    revision: int = 0
    """Counts submissions."""
    mode: Mode = Mode()
    quiet: bool = False
    sources: tuple[SourceStatus, ...] = ()
    items: tuple[Item, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    carried: Span | None = None
    """The earlier weeks whose unclaimed work it took in."""
    offered_at: datetime | None = None
    """When its author first had a draft to finish. None where they were told that none is due."""
    reflection: str | None = None
    reflection_week: str | None = None
    """The week of the unsent draft that the reflection came from, until the author saves it in this one."""
    no_blockers: bool = False
    """The author confirmed that there is none."""
    peers: tuple[str, ...] = ()
    lead: str | None = None
    """Who approves the submitted revision: the team's lead, or whoever stands in."""
    shared: int = 0
    """The revision that others may read; 0 for none."""
    approved: int = 0
    """The last revision that became final."""
    final_wording: str | None = None
    """Its `wording` when it was last opened for amendment."""
    comments: tuple[Comment, ...] = ()
    hint: str | None = None
    """A topic of the lead's that the draft lacked. Only the author sees it."""

    @classmethod
    def blank(cls, person: Person, period: Period, template: Template) -> "Report":
        return cls(new_id(), person.id, person.name, period, person.language, template)

    def items_in(self, field: str) -> list[Item]:
        return [item for item in self.items if item.field == field]

    @property
    def lines(self) -> list[Item]:
        """What the report says, field by field."""
        return [item for field in self.template.fields for item in self.items_in(field.key)]

    def item(self, item_id: str) -> Item | None:
        return next((item for item in self.items if item.id == item_id), None)

    @cached_property
    def evidence_by_id(self) -> Mapping[str, Evidence]:
        return {each.id: each for each in self.evidence}

    @cached_property
    def private_evidence(self) -> frozenset[str]:
        """The ids of the evidence from private channels and one-to-one meetings."""
        return frozenset(each.id for each in self.evidence if each.visibility is Visibility.PRIVATE)

    def is_private(self, item: Item) -> bool:
        """Whether the line rests on private evidence, and its author has not moved it into the report."""
        return not item.disclosed and not self.private_evidence.isdisjoint(item.evidence)

    def with_items(self, changed: Iterable[Item]) -> "Report":
        """Items with a known id are replaced where they stand; the others go last."""
        items = {item.id: item for item in (*self.items, *changed)}
        return replace(self, items=tuple(items.values()))

    @property
    def blockers(self) -> list[Item]:
        fields = self.template.keys_taking(Kind.RISK)
        return [item for item in self.items if item.blocker and item.field in fields]

    @property
    def dismissed_blockers(self) -> list[Item]:
        taken_out = (item for item in self.items if item.blocker and item.field in (REFERENCE, REMOVED))
        return [item for item in taken_out if item.held or item.field == REMOVED]

    @property
    def wording(self) -> str:
        """A fingerprint of all that it says."""
        said = [(item.field, item.text, item.cited, item.blocker) for item in (*self.lines, *self.dismissed_blockers)]
        return stable_id(repr((said, self.reflection, self.no_blockers)))

    @property
    def basis(self) -> str:
        """A fingerprint of the work that the sources put into it. Nothing that its author does changes it."""
        return stable_id(*sorted({each for item in self.items if item.rule_text for each in item.evidence}))[:8]

    @property
    def is_untouched_amendment(self) -> bool:
        return self.state is State.DRAFT and self.approved == self.revision and self.final_wording == self.wording

    @property
    def read_at(self) -> datetime | None:
        """The time up to which every source that it has data from was seen."""
        return min((each.fetched_at for each in self.sources if each.fetched_at and each.state.has_data), default=None)

    @property
    def awaited(self) -> tuple[str, ...]:
        """Whose turn it is to review."""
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
