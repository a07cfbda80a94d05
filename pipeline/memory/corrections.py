"""What an author said is wrong with a line, and how the same work is recognised in later drafts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.domain.item import DONE, OPEN, REMOVED, Claim, Flag, Item, Kind, new_id
from pipeline.domain.report import Report
from pipeline.drafting.themes.lines import without_parts

_SURVIVE_A_REBASE = (AnchorKind.CHANGE, AnchorKind.PATCH)
_OWN_WORK = (*DONE, *OPEN, Kind.DOUBTFUL)


class CorrectionReason(StrEnum):
    """What is wrong with a line. Each value but `WRONG_FACT` is also the `Flag` of a line that it takes out."""

    NOT_MINE = "not_mine"
    EARLIER_WEEK = "earlier_week"
    LATER_WEEK = "later_week"
    NOT_WORTH = "not_worth_reporting"
    WRONG_FACT = "wrong_fact"


OTHER_WEEK = (CorrectionReason.EARLIER_WEEK, CorrectionReason.LATER_WEEK)


@dataclass(frozen=True)
class Correction:
    """An author's statement that a drafted line is wrong. It also applies to later drafts of the same work."""

    id: str
    reason: CorrectionReason
    period: str
    at: datetime
    line: Item
    """The line as it was when the author corrected it."""
    evidence: tuple[Evidence, ...]
    wording: str = ""
    """The author's words for the line, if the reason is a wrong fact."""

    @classmethod
    def of(cls, report: Report, line: Item, reason: CorrectionReason, now: datetime, wording: str = "") -> "Correction":
        return cls(new_id(), reason, report.period.id, now, line, tuple(report.evidence_of(line)), wording)

    @cached_property
    def _fingerprints(self) -> frozenset[str]:
        return frozenset(name for each in basis(self.line, self.evidence) for name in fingerprints(each))

    def knows(self, evidence: Evidence) -> bool:
        """Return whether the evidence is the corrected line's own, or a rebased copy of it.

        A shared ticket or branch does not count: the author has not judged later work on it.
        """
        return not self._fingerprints.isdisjoint(fingerprints(evidence))

    def is_about(self, item: Item) -> bool:
        """Whether the line says the same sort of thing. A plan that was not worth a line may be, once it is done."""
        if Kind.RISK in (item.kind, self.line.kind):
            return item.kind is self.line.kind and not set(item.anchors).isdisjoint(self.line.anchors)
        alike = _OWN_WORK if self.reason in (CorrectionReason.NOT_MINE, CorrectionReason.WRONG_FACT) else DONE
        kinds = {item.kind, self.line.kind}
        return len(kinds) == 1 or kinds <= set(alike) or kinds <= set(OPEN)

    def covers(self, item: Item, report: Report) -> bool:
        """Return whether all the item's work is work that this correction is about."""
        found = work_evidence(item, report.evidence_of(item))
        return bool(found) and self.is_about(item) and all(map(self.knows, found))

    def takes_out_of(self, period: str) -> bool:
        """Return whether the correction removes its work from the report for this period."""
        if self.reason is CorrectionReason.EARLIER_WEEK:
            return period >= self.period
        if self.reason is CorrectionReason.LATER_WEEK:
            return period <= self.period
        return self.reason is not CorrectionReason.WRONG_FACT


def fingerprints(evidence: Evidence) -> list[str]:
    """Return what identifies the evidence: its id and, for a commit, the anchors that survive a rebase."""
    anchors = evidence.anchors if evidence.kind == EvidenceKind.COMMIT else ()
    return [evidence.id, *(each for each in anchors if any(kind.key_in(each) for kind in _SURVIVE_A_REBASE))]


def basis(item: Item, evidence: Iterable[Evidence]) -> list[Evidence]:
    """Return the evidence that a line reports, without what it only links to."""
    own = set(item.evidence) - set(item.context) or set(item.evidence)
    return [each for each in evidence if each.id in own]


def work_evidence(item: Item, evidence: Iterable[Evidence]) -> list[Evidence]:
    """Return the line's `basis` without the evidence that only contains the rest.

    A pull request that is opened later around the same commits is no new work.
    """
    found = basis(item, evidence)
    holders = {each.part_of for each in found}
    return [each for each in found if each.id not in holders]


def can_be_wrong(item: Item) -> bool:
    """Return whether the line can be corrected: the bot drafted it from evidence, and it is not removed."""
    return bool(item.rule_text and item.evidence) and item.field != REMOVED and not item.pieces[0].drawn_from


def reason_for(item: Item) -> CorrectionReason | None:
    """Return the reason of the correction that removed the line, or None."""
    return next((each for each in CorrectionReason if each.value in item.flags and item.field == REMOVED), None)


def claims_of(report: Report) -> frozenset[Claim]:
    """Return what submitting the report claims, without work that a correction left for another week to claim."""
    own = replace(report, items=tuple(item for item in report.items if reason_for(item) not in OTHER_WEEK))
    return own.claims | {item.line_claim for item in report.items if item.inherited}


def apply_correction(report: Report, correction: Correction) -> Report:
    """Return the report with a wrong fact reworded, or with the line made ready for `apply_memory` to remove.

    A line to be removed is not held, since a held line would also take in later work on the same ticket.
    """
    line = correction.line
    if whole := report.line_with(line.id):
        # A detail is corrected on a line of its own.
        rest = without_parts(whole, [line.id], report.evidence_by_id)
        items = (each for item in report.items for each in ((rest, line) if item is whole else (item,)))
        report, line = replace(report, items=tuple(filter(None, items))), replace(line, inherited=whole.inherited)
    if correction.reason is CorrectionReason.WRONG_FACT:
        return report.with_items([replace(line, author_text=correction.wording, held=True)])
    if line.inherited:
        # No refresh drafts this line again, and it speaks for no later work, so it is removed here and stays held.
        return report.with_items([replace(line, field=REMOVED, flags=(*line.flags, Flag(correction.reason)))])
    return report.with_items([replace(line, held=False)])


def undo_correction(report: Report, correction: Correction) -> Report:
    """Return the report with the author's earlier words and placing restored. Words changed again since stay."""
    was = correction.line if correction.period == report.period.id else Item("", correction.line.kind)
    removed = [item for item in report.items if reason_for(item) and correction.covers(item, report)]
    if was.held and was.parts and removed:
        return replace(report, items=(*(item for item in report.items if item not in removed), was))
    for item in report.items:
        if correction.wording and item.author_text == correction.wording:
            report = report.with_items([replace(item, author_text=was.author_text, held=was.held)])
        elif was.held and item in removed:
            report = report.with_items([replace(item, held=True, field=was.field)])
    return report
