"""What an author said is wrong with a line, and how that work is known again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.domain.item import REMOVED, Claim, Flag, Item, Kind, new_id
from pipeline.domain.report import Report

_SURVIVE_A_REBASE = (AnchorKind.CHANGE, AnchorKind.PATCH)
_OWN_WORK = (Kind.FINISHED, Kind.ROUTINE, Kind.PLAN, Kind.DOUBTFUL)
DONE = (Kind.FINISHED, Kind.ROUTINE)


class CorrectionReason(StrEnum):
    """Also the flag of a line that it has taken out."""

    NOT_MINE = "not_mine"
    EARLIER_WEEK = "earlier_week"
    LATER_WEEK = "later_week"
    NOT_WORTH = "not_worth_reporting"
    WRONG_FACT = "wrong_fact"


OTHER_WEEK = (CorrectionReason.EARLIER_WEEK, CorrectionReason.LATER_WEEK)


@dataclass(frozen=True)
class Correction:
    id: str
    reason: CorrectionReason
    period: str
    at: datetime
    line: Item
    """As it stood."""
    evidence: tuple[Evidence, ...]
    wording: str = ""

    @classmethod
    def of(cls, report: Report, line: Item, reason: CorrectionReason, now: datetime, wording: str = "") -> "Correction":
        evidence = tuple(each for each in report.evidence if each.id in line.evidence)
        return cls(new_id(), reason, report.period.id, now, line, evidence, wording)

    @cached_property
    def _prints(self) -> frozenset[str]:
        return frozenset(name for each in basis(self.line, self.evidence) for name in fingerprints(each))

    def knows(self, evidence: Evidence) -> bool:
        """Never by a ticket or branch that it shares with later work: that work has not been judged."""
        return not self._prints.isdisjoint(fingerprints(evidence))

    def is_about(self, item: Item) -> bool:
        """Whether the line says the same sort of thing. A plan that was not worth a line may be, once it is done."""
        if Kind.RISK in (item.kind, self.line.kind):
            return item.kind is self.line.kind and not set(item.anchors).isdisjoint(self.line.anchors)
        alike = _OWN_WORK if self.reason in (CorrectionReason.NOT_MINE, CorrectionReason.WRONG_FACT) else DONE
        return item.kind is self.line.kind or {item.kind, self.line.kind} <= set(alike)

    def covers(self, item: Item, report: Report) -> bool:
        found = work_evidence(item, report.evidence)
        return bool(found) and self.is_about(item) and all(map(self.knows, found))

    def takes_out_of(self, period: str) -> bool:
        if self.reason is CorrectionReason.EARLIER_WEEK:
            return period >= self.period
        if self.reason is CorrectionReason.LATER_WEEK:
            return period <= self.period
        return self.reason is not CorrectionReason.WRONG_FACT


def fingerprints(evidence: Evidence) -> list[str]:
    lasting = [
        each
        for each in evidence.anchors
        if evidence.kind == EvidenceKind.COMMIT and any(k.key_in(each) for k in _SURVIVE_A_REBASE)
    ]
    return [evidence.id, *lasting]


def basis(item: Item, evidence: Iterable[Evidence]) -> list[Evidence]:
    """What a line speaks for, without what it only links to."""
    own = set(item.evidence) - set(item.context) or set(item.evidence)
    return [each for each in evidence if each.id in own]


def work_evidence(item: Item, evidence: Iterable[Evidence]) -> list[Evidence]:
    """Without what only holds the rest: a pull request opened later around the same commits is no new work."""
    found = basis(item, evidence)
    holders = {each.part_of for each in found}
    return [each for each in found if each.id not in holders]


def can_be_wrong(item: Item) -> bool:
    """A line that the author wrote is not the bot's mistake."""
    return bool(item.rule_text and item.evidence) and item.field != REMOVED


def reason_for(item: Item) -> CorrectionReason | None:
    """Why it is out of the report."""
    return next((each for each in CorrectionReason if each.value in item.flags and item.field == REMOVED), None)


def claims_of(report: Report) -> frozenset[Claim]:
    """Work that belongs to another week is left for that week to claim."""
    own = replace(report, items=tuple(item for item in report.items if reason_for(item) not in OTHER_WEEK))
    return own.claims | {item.line_claim for item in report.items if item.inherited}


def apply_correction(report: Report, correction: Correction) -> Report:
    """A line to be taken out is not held: a held one would swallow later work on the same ticket."""
    if correction.reason is CorrectionReason.WRONG_FACT:
        return report.with_items([replace(correction.line, author_text=correction.wording, held=True)])
    line = correction.line
    if line.inherited:
        # No refresh drafts this line again, and it speaks for no later work, so it is removed here and stays held.
        return report.with_items([replace(line, field=REMOVED, flags=(*line.flags, Flag(correction.reason)))])
    return report.with_items([replace(line, held=False)])


def undo_correction(report: Report, correction: Correction) -> Report:
    """With the author's own words as they were. Words that they have changed again since stay."""
    was = correction.line if correction.period == report.period.id else Item("", correction.line.kind)
    for item in report.items:
        if correction.wording and item.author_text == correction.wording:
            report = report.with_items([replace(item, author_text=was.author_text, held=was.held)])
        elif was.held and reason_for(item) and correction.covers(item, report):
            report = report.with_items([replace(item, held=True, field=was.field)])
    return report
