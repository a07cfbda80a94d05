"""The step that lays an author's memory over a composed report. Their own hand on a line wins over it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.domain.evidence import Evidence, stable_id
from pipeline.domain.item import REFERENCE, REMOVED, Claim, Flag, Item, Kind
from pipeline.domain.line import LabelKind, LineContent
from pipeline.domain.report import Body, Report
from pipeline.drafting.inputs import History
from pipeline.drafting.refresh import place_items, with_new_line
from pipeline.language.text import Text
from pipeline.memory.corrections import Correction, CorrectionReason, basis, work_evidence
from pipeline.memory.phrases import occurrences, replace_phrase, swaps
from pipeline.memory.preferences import (
    Aspect,
    Preference,
    PreferenceState,
    Subject,
    changes_in,
    preferences_apply_to,
    subjects_of,
)

_MOST_TITLES = 3
_MORE = Text("{text}; and {n} more", "{text}；另有 {n} 项")


@dataclass(frozen=True)
class Memory:
    corrections: tuple[Correction, ...] = ()
    preferences: tuple[Preference, ...] = ()
    """Both the newest first."""

    @property
    def accepted(self) -> list[Preference]:
        return [each for each in self.preferences if each.state is PreferenceState.ACCEPTED]

    @property
    def terms(self) -> dict[str, str]:
        return {each.subject.name: each.value for each in self.accepted if each.subject.aspect is Aspect.TERM}

    def place_for(self, subjects: set[Subject]) -> str | None:
        return next((each.value for each in self.accepted if each.subject in subjects), None)


def compose_and_apply_memory(
    report: Report, history: History, memory: Memory, draft: Callable[[Report, History], Report]
) -> Report:
    """`draft` composes. It is asked a second time if a line holds both work to take out and work to keep."""
    report = replace(report, items=tuple(item for item in report.items if item.held or Flag.PART not in item.flags))
    composed = draft(report, history)
    if composed.body is not Body.WRITTEN or not (memory.corrections or memory.accepted):
        return composed
    if parts := [part for item in composed.items if not item.held for part in _parts(item, composed, memory)]:
        aside = {claim for part in parts for claim in part.claims}
        composed = _split(composed, draft(report, replace(history, claims=history.claims | aside)), parts)
    for correction in memory.corrections:
        composed = _moved_in(composed, correction, history)
    return apply_memory(composed, memory)


def apply_memory(report: Report, memory: Memory) -> Report:
    """Whole lines only, so it needs no sources and can run while the author waits."""
    report = report.with_items(_worded(item, report, memory) for item in report.items)
    loose = [item for item in report.items if not item.held]
    out = [taken for item in loose if (taken := _taken_out(item, report, memory))]
    gone = {item.id for item in out}
    free = [_unflagged(item) for item in loose if item.id not in gone and item.field != REFERENCE]
    wishes = {item.id: memory.place_for(subjects_of(item, report.evidence)) for item in free if memory.accepted}
    if not (out or any(wishes.values()) or any(item.field == REMOVED for item in free)):
        return report
    # Everything is placed again, so that the next best line moves up into a gap.
    settled, rest = [item for item in report.items if item.held], []
    for item in free:
        field = report.template.field(wishes.get(item.id) or "")
        if field and (field.max_items is None or sum(each.field == field.key for each in settled) < field.max_items):
            settled.append(replace(item, field=field.key))
        else:
            rest.append(item)
    return report.with_items([*out, *settled, *place_items(rest, settled, report.template)])


def _taken_out(item: Item, report: Report, memory: Memory) -> Item | None:
    item = _unflagged(item)
    for correction in memory.corrections:
        if correction.takes_out_of(report.period.id) and correction.covers(item, report):
            if correction.period == report.period.id and correction.line.held:
                item = replace(item, author_text=correction.line.author_text, blocker=correction.line.blocker)
            return replace(item, field=REMOVED, flags=(*item.flags, Flag(correction.reason)))
    if memory.accepted and memory.place_for(subjects_of(item, report.evidence)) == REMOVED:
        return replace(item, field=REMOVED, flags=(*item.flags, Flag.LEFT_OUT))
    return None


def _unflagged(item: Item) -> Item:
    return replace(item, flags=tuple(flag for flag in item.flags if flag not in (Flag.LEFT_OUT, *CorrectionReason)))


def _worded(item: Item, report: Report, memory: Memory) -> Item:
    """New words go into the rule text, which is what a model's rewrite is checked against."""
    for term, name in memory.terms.items():
        reworded = item.model_text and replace_phrase(item.model_text, term, name)
        item = replace(item, content=_with_phrase(item.content, term, name), model_text=reworded)
    facts = [each for each in memory.corrections if each.reason is CorrectionReason.WRONG_FACT and each.is_about(item)]
    for fact in facts if not item.author_text else ():
        if any(map(fact.knows, basis(item, report.evidence))):
            return _put_right(item, fact, report)
    return item


def _put_right(item: Item, fact: Correction, report: Report) -> Item:
    """The same words get the author's wording. Where the work has moved on, only the words that they changed do."""
    content, old = item.content, fact.line.content
    if content.body == old.body:
        labels = content.suffix if fact.wording.endswith(old.suffix) else ""
        return replace(item, author_text=fact.wording.removesuffix(old.suffix) + labels)
    for wrong, right in swaps(fact.line.drafted_text, fact.wording):
        if occurrences(wrong, content.body + content.suffix) == 1:
            content = _with_phrase(content, wrong, right)
    if content != item.content:
        return replace(item, content=content, model_text=None, flags=(*item.flags, Flag.REWORDED))
    return (
        replace(item, author_text=fact.wording) if item.kind is fact.line.kind and fact.covers(item, report) else item
    )


def _with_phrase(content: LineContent, old: str, new: str) -> LineContent:
    return content.reworded(lambda words: replace_phrase(words, old, new))


def _split(whole: Report, rest: Report, parts: Sequence[Item]) -> Report:
    """If the rest cannot be told without those parts, the line stays whole: a repeat is better than a loss."""
    still_told = {claim for item in rest.items for claim in item.claims}
    result = _with(rest, [part for part in parts if not part.claims <= still_told], whole.evidence)
    kept = {each for item in result.items for each in item.evidence}
    work = (each for item in whole.items if item.claims for each in work_evidence(item, whole.evidence))
    return result if all(each.id in kept for each in work) else whole


def _parts(item: Item, report: Report, memory: Memory) -> Iterator[Item]:
    """Lines for the work that memory takes out of a line, where it does not take out all of it."""
    if not item.claims or item.blocker or _taken_out(item, report, memory):
        return
    found = basis(item, report.evidence)
    for correction in memory.corrections:
        if correction.takes_out_of(report.period.id) and correction.is_about(item):
            known = [each for each in found if correction.knows(each)]
            found = [each for each in found if each not in known]
            yield from [_part(item, known, report)] if known else []
    if memory.accepted and item.kind is Kind.ROUTINE and preferences_apply_to(item):
        unwanted: dict[str, list[Evidence]] = {}
        for change, subjects in changes_in(item, found):
            wish = next((each for each in memory.accepted if each.subject in subjects), None)
            if wish and wish.value == REMOVED:
                unwanted.setdefault(wish.id, []).extend(change)
        yield from (_part(item, evidence, report) for evidence in unwanted.values())


def _part(item: Item, evidence: Sequence[Evidence], report: Report) -> Item:
    ids = tuple(each.id for each in evidence)
    wholes = [each for each in evidence if each.part_of not in ids]
    text = Text("; ", "；")(report.language).join(each.title for each in wholes[:_MOST_TITLES])
    if more := len(wholes[_MOST_TITLES:]):
        text = _MORE(report.language, text=text, n=more)
    return Item(
        id=stable_id(report.id, Flag.PART, item.kind, *ids)[:12],
        kind=item.kind,
        content=LineContent(text),
        impact=item.impact,
        flags=(Flag.PART,),
        evidence=ids,
        cited=tuple(each.id for each in wholes),
        anchors=tuple(dict.fromkeys(anchor for each in evidence for anchor in each.anchors)),
        stage=item.stage,
        field=REMOVED,
    )


def _moved_in(report: Report, correction: Correction, history: History) -> Report:
    """Work that the author gave to this week, though its dates would not bring it here.

    “An earlier week” does not say which, so the week before gets it for reference only.
    """
    since, line = report.period.weeks_since(correction.period), correction.line
    is_next = since > 0 and not (history.last and _had_its_turn(history.last, correction))
    is_due = {CorrectionReason.LATER_WEEK: is_next, CorrectionReason.EARLIER_WEEK: since == -1}.get(correction.reason)
    told = {Claim(each, line.stage) for each in line.evidence if line.stage} & history.claims
    if not is_due or told or any(correction.knows(each) for i in report.items for each in basis(i, report.evidence)):
        return report
    content = line.content.with_label(LabelKind.MOVED.of(correction.period))
    line = replace(line, id=stable_id(report.id, correction.id)[:12], content=content, model_text=None)
    line = replace(line, held=False, inherited=None, field=REFERENCE)
    moved = _with(report, [line], correction.evidence)
    return replace(with_new_line(moved, line), quiet=False) if is_next else moved


def _had_its_turn(last: Report, correction: Correction) -> bool:
    """A later week's report may have been drafted and submitted before the author made the correction."""
    return last.period.id > correction.period and (last.read_at is None or last.read_at >= correction.at)


def _with(report: Report, items: Sequence[Item], known: Sequence[Evidence]) -> Report:
    missing = {each for item in items for each in item.evidence} - {each.id for each in report.evidence}
    return replace(report.with_items(items), evidence=(*report.evidence, *(e for e in known if e.id in missing)))
