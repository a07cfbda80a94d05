"""Applies an author's corrections and preferences to a composed report. Their own edits of a line come first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.domain.evidence import Evidence, stable_id
from pipeline.domain.item import REFERENCE, REMOVED, Claim, Flag, Item
from pipeline.domain.line import LabelKind, LineContent
from pipeline.domain.report import Body, Report
from pipeline.drafting.inputs import History
from pipeline.drafting.placing import place_items
from pipeline.drafting.refresh import with_new_line
from pipeline.drafting.themes.arrange import arrange, ungroup
from pipeline.memory.corrections import Correction, CorrectionReason, basis, work_evidence
from pipeline.memory.phrases import occurrences, replace_phrase, swaps
from pipeline.memory.preferences import (
    Aspect,
    Preference,
    PreferenceState,
    Subject,
    subjects_of,
)
from pipeline.output.outline import join_first

_MOST_TITLES = 3


@dataclass(frozen=True)
class Memory:
    """One author's corrections and preferences, both with the newest first."""

    corrections: tuple[Correction, ...] = ()
    preferences: tuple[Preference, ...] = ()
    """In every state. Only the `accepted` ones change a report."""

    @property
    def accepted(self) -> list[Preference]:
        return [each for each in self.preferences if each.state is PreferenceState.ACCEPTED]

    @property
    def terms(self) -> dict[str, str]:
        """The author's preferred name for each term."""
        return {each.subject.name: each.value for each in self.accepted if each.subject.aspect is Aspect.TERM}

    def place_for(self, subjects: set[Subject]) -> str | None:
        """Return the field that the newest accepted preference on any of these subjects names, or None."""
        return next((each.value for each in self.accepted if each.subject in subjects), None)


def compose_and_apply_memory(
    report: Report, history: History, memory: Memory, draft: Callable[[Report, History], Report]
) -> Report:
    """Return the report with the pieces of work that `draft` finds, and with the memory applied.

    `draft` is called a second time if a line holds both work to take out and work to keep.
    """
    before, items = report, ungroup(report).items
    report = replace(report, items=tuple(item for item in items if item.held or Flag.PART not in item.flags))
    composed = draft(report, history)
    if composed.body is not Body.WRITTEN or not (memory.corrections or memory.accepted):
        return arrange(composed, before)
    if parts := [part for item in composed.items if not item.held for part in _parts_to_remove(item, composed, memory)]:
        removed_claims = {claim for part in parts for claim in part.claims}
        composed = _split(composed, draft(report, replace(history, claims=history.claims | removed_claims)), parts)
    for correction in memory.corrections:
        composed = _add_moved_work(composed, correction, history)
    return _applied(composed, memory, before)


def apply_memory(report: Report, memory: Memory) -> Report:
    """Return the report with its lines reworded, removed and placed as the memory says.

    It handles whole lines only, so it needs no sources and can run while the author waits.
    """
    return _applied(ungroup(report), memory, report)


def _applied(report: Report, memory: Memory, before: Report) -> Report:
    """Return an ungrouped report with the memory applied to its pieces of work, and those arranged as lines."""
    report = report.with_items(_apply_wording(item, report, memory) for item in report.items)
    unheld = [item for item in report.items if not item.held]
    out = [taken for item in unheld if (taken := _removed_by_memory(item, report, memory))]
    gone = {item.id for item in out}
    free = [_without_memory_flags(item) for item in unheld if item.id not in gone and item.field != REFERENCE]
    back = place_items([item for item in free if item.field == REMOVED], (), report.template.without_limits())
    places = {
        item.id: memory.place_for(subjects_of(item, report.evidence_of(item))) for item in free if memory.accepted
    }
    return arrange(report.with_items([*out, *back]), before, {key: place for key, place in places.items() if place})


def _removed_by_memory(item: Item, report: Report, memory: Memory) -> Item | None:
    """Return the item as removed, if a correction or a preference takes all of it out. Otherwise return None."""
    item = _without_memory_flags(item)
    for correction in memory.corrections:
        if correction.takes_out_of(report.period.id) and correction.covers(item, report):
            if correction.period == report.period.id and correction.line.held:
                was = next((each for each in correction.line.pieces if each.id == item.id), correction.line)
                item = item if was.parts else replace(item, author_text=was.author_text, blocker=was.blocker)
            return replace(item, field=REMOVED, flags=(*item.flags, Flag(correction.reason)))
    if memory.accepted and memory.place_for(subjects_of(item, report.evidence_of(item))) == REMOVED:
        return replace(item, field=REMOVED, flags=(*item.flags, Flag.LEFT_OUT))
    return None


def _without_memory_flags(item: Item) -> Item:
    return replace(item, flags=tuple(flag for flag in item.flags if flag not in (Flag.LEFT_OUT, *CorrectionReason)))


def _apply_wording(item: Item, report: Report, memory: Memory) -> Item:
    """Return the item with the author's terms and corrected facts.

    Terms go into the rule text too, because a model's sentence is written from that.
    """
    if item.parts:
        item = replace(
            item, parts=tuple(_apply_wording(part, report, Memory((), memory.preferences)) for part in item.parts)
        )
    for term, name in memory.terms.items():
        item = _with_themes_reworded(item, term, name)
        reworded = item.model_text and replace_phrase(item.model_text, term, name)
        item = replace(item, content=_with_phrase(item.content, term, name), model_text=reworded)
    facts = [each for each in memory.corrections if each.reason is CorrectionReason.WRONG_FACT and each.is_about(item)]
    for fact in facts:
        if not item.author_text and any(map(fact.knows, basis(item, report.evidence_of(item)))):
            for wrong, right in swaps(fact.line.drafted_text, fact.wording) if fact.line.parts else ():
                item = _with_themes_reworded(item, wrong, right)
            if (fact.line.parts or fact.line.model_text) and Flag.CORRECTED not in item.flags:
                item = replace(item, flags=(*item.flags, Flag.CORRECTED))
            return _apply_fact_correction(item, fact, report)
    return item


def _with_themes_reworded(item: Item, old: str, new: str) -> Item:
    themes = (
        replace(each, title=replace_phrase(each.title, old, new), name=replace_phrase(each.name, old, new))
        for each in item.belongs_to
    )
    return replace(item, belongs_to=tuple(themes))


def _apply_fact_correction(item: Item, fact: Correction, report: Report) -> Item:
    """Return the item with a corrected fact.

    A line that the rules still word the same way gets the author's whole wording. If the work has moved on, only the
    words that the author changed are replaced.
    """
    content, old = item.content, fact.line.content
    if content.body == old.body:
        labels = content.suffix if fact.wording.endswith(old.suffix) else ""
        return replace(item, author_text=fact.wording.removesuffix(old.suffix) + labels)
    for wrong, right in swaps(fact.line.drafted_text, fact.wording):
        if occurrences(wrong, content.body + content.suffix) == 1:
            content = _with_phrase(content, wrong, right)
    if content != item.content:
        return replace(item, content=content, model_text=None, flags=(*item.flags, Flag.REWORDED))
    # The words for a whole theme do not fit one of its pieces.
    is_alike = item.kind is fact.line.kind and bool(item.parts) == bool(fact.line.parts)
    is_same_work = is_alike and fact.covers(item, report)
    return replace(item, author_text=fact.wording) if is_same_work else item


def _with_phrase(content: LineContent, old: str, new: str) -> LineContent:
    return content.reworded(lambda words: replace_phrase(words, old, new))


def _split(whole: Report, rest: Report, parts: Sequence[Item]) -> Report:
    """Return `rest` with the removed `parts` added, or `whole` if that would lose any work.

    Repeating unwanted work is better than losing wanted work.
    """
    still_claimed = {claim for item in rest.items for claim in item.claims}
    result = _with_items_and_evidence(
        rest, [part for part in parts if not part.claims <= still_claimed], whole.evidence
    )
    kept = {each for item in result.items for each in item.evidence}
    work = (each for item in whole.items if item.claims for each in work_evidence(item, whole.evidence_of(item)))
    return result if all(each.id in kept for each in work) else whole


def _parts_to_remove(item: Item, report: Report, memory: Memory) -> Iterator[Item]:
    """Yield a removed line for each part of this line's work that memory takes out, unless it takes out all of it."""
    if not item.claims or item.blocker or _removed_by_memory(item, report, memory):
        return
    found = basis(item, report.evidence_of(item))
    for correction in memory.corrections:
        if correction.takes_out_of(report.period.id) and correction.is_about(item):
            known = [each for each in found if correction.knows(each)]
            found = [each for each in found if each not in known]
            if known:
                yield _removed_part(item, known, report)


def _removed_part(item: Item, evidence: Sequence[Evidence], report: Report) -> Item:
    ids = tuple(each.id for each in evidence)
    wholes = [each for each in evidence if each.part_of not in ids]
    return Item(
        id=stable_id(report.id, Flag.PART, item.kind, *ids)[:12],
        kind=item.kind,
        content=LineContent(join_first([each.title for each in wholes], _MOST_TITLES, report.language)),
        impact=item.impact,
        flags=(Flag.PART,),
        evidence=ids,
        cited=tuple(each.id for each in wholes),
        anchors=tuple(dict.fromkeys(anchor for each in evidence for anchor in each.anchors)),
        stage=item.stage,
        field=REMOVED,
    )


def _add_moved_work(report: Report, correction: Correction, history: History) -> Report:
    """Return the report with the line that a correction moved to this week from another.

    “An earlier week” does not say which, so the week before gets the line for reference only.
    """
    since, line = report.period.weeks_since(correction.period), correction.line
    is_next = since > 0 and not (history.last and _was_offered_in(history.last, correction))
    is_due = {CorrectionReason.LATER_WEEK: is_next, CorrectionReason.EARLIER_WEEK: since == -1}.get(correction.reason)
    claimed = {Claim(each, line.stage) for each in line.evidence if line.stage} & history.claims
    if (
        not is_due
        or claimed
        or any(correction.knows(each) for i in report.items for each in basis(i, report.evidence_of(i)))
    ):
        return report
    for piece in [line] if line.author_text else line.pieces:
        content = piece.content.with_label(LabelKind.MOVED.of(correction.period))
        moved_id = stable_id(report.id, correction.id, *([] if piece is line else [piece.id]))[:12]
        piece = replace(piece, id=moved_id, content=content, model_text=None, parts=(), theme=None, head=None)
        piece = replace(piece, held=False, inherited=None, field=REFERENCE)
        report = _with_items_and_evidence(report, [piece], correction.evidence)
        report = replace(with_new_line(report, piece), quiet=False) if is_next else report
    return report


def _was_offered_in(last: Report, correction: Correction) -> bool:
    """Return whether `last` is a later week's report that was drafted after the correction, and so had the line.

    A later week's report may also have been drafted and submitted before the author made the correction.
    """
    return last.period.id > correction.period and (last.read_at is None or last.read_at >= correction.at)


def _with_items_and_evidence(report: Report, items: Sequence[Item], known: Sequence[Evidence]) -> Report:
    missing = {each for item in items for each in item.evidence} - {each.id for each in report.evidence}
    return replace(report.with_items(items), evidence=(*report.evidence, *(e for e in known if e.id in missing)))
