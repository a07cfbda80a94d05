"""From the edits in submitted reports to at most one proposed preference."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from pipeline.domain.item import REFERENCE, REMOVED, Item, Kind, new_id
from pipeline.domain.report import Report
from pipeline.memory.corrections import CorrectionReason, reason_for
from pipeline.memory.phrases import occurrences, renamings
from pipeline.memory.preferences import Aspect, Edit, Preference, PreferenceState, Subject, subjects_of
from pipeline.memory.recall import Memory

WINDOW = 8
"""Weeks of reports to learn from."""
_REPEATED = 2
"""Reports. One edit is never a preference, and neither are several on one Friday."""
_Wish = tuple[Subject, str]


@dataclass(frozen=True)
class SubmittedReport:
    report: Report
    """As submitted."""
    places: Mapping[str, str]
    """Where the draft had put each line, by its id."""

    def was_moved(self, item: Item) -> bool:
        return item.held and item.field != self.places.get(item.id, item.field)

    def was_edited(self, item: Item) -> bool:
        is_corrected = reason_for(item) is not None and self.places.get(item.id) != REMOVED
        return self.was_moved(item) or bool(item.held and item.author_text) or is_corrected

    @cached_property
    def subjects(self) -> Mapping[str, set[Subject]]:
        return {item.id: subjects_of(item, self.report.evidence) for item in self.report.items}

    @property
    def drafted(self) -> list[Item]:
        """The lines that the bot had put in the report, whatever became of them."""
        generated = (item for item in self.report.items if item.rule_text)
        return [item for item in generated if self.places.get(item.id, item.field) not in (REFERENCE, REMOVED)]


def propose_preference(reports: Sequence[SubmittedReport], memory: Memory, now: datetime) -> Preference | None:
    """`reports` come the oldest first. The wish with most edits behind it wins, and of those the narrowest."""
    if any(each.state is PreferenceState.PROPOSED for each in memory.preferences):
        return None
    spent = {
        edit.item for each in memory.preferences for edit in each.sources if each.state is PreferenceState.FORGOTTEN
    }
    decided = (PreferenceState.ACCEPTED, PreferenceState.DECLINED)
    answered = {(each.subject, each.value) for each in memory.preferences if each.state in decided}
    edits: defaultdict[_Wish, list[Edit]] = defaultdict(list)
    for submitted in reports:
        for item in submitted.report.items:
            edit = Edit(submitted.report.period.id, item.id, item.drafted_text)
            for readings in _wishes(item, submitted, memory) if item.id not in spent else ():
                # An edit that has had its answer is not asked about again in other words.
                for wish in readings if answered.isdisjoint(readings) else ():
                    edits[wish] += [edit] * (edit not in edits[wish])
    repeated = {wish: each for wish, each in edits.items() if len(each) >= _REPEATED}
    found = [(wish, run) for wish, each in repeated.items() if (run := _unbroken(wish, each, reports, memory))]
    if not found:
        return None
    (subject, value), run = min(found, key=lambda pair: (-len(pair[1]), *_narrowness(pair[0][0])))
    had = (PreferenceState.ACCEPTED, PreferenceState.SUPERSEDED, PreferenceState.FORGOTTEN)
    version = 1 + sum(each.subject == subject and each.state in had for each in memory.preferences)
    return Preference(new_id(), subject, value, tuple(run), now, version)


def _wishes(item: Item, submitted: SubmittedReport, memory: Memory) -> Iterator[list[_Wish]]:
    """For each thing that was done to the line, the ways to read it."""
    report = submitted.report
    is_for_work = item.field not in [*report.template.keys_taking(Kind.RISK), *report.template.keys_taking(Kind.PLAN)]
    if (submitted.was_moved(item) and is_for_work) or reason_for(item) is CorrectionReason.NOT_WORTH:
        yield [(subject, _place(item)) for subject in sorted(submitted.subjects[item.id], key=_narrowness)]
    if item.held and item.author_text and item.rule_text:
        # A new name for a learned name is a new preference on the same term.
        terms = {name.casefold(): term for term, name in memory.terms.items()}
        for pairs in renamings(item.drafted_text, item.author_text):
            renamed = [(terms.get(term.casefold(), term.casefold()), name) for term, name in pairs]
            yield [(Subject(Aspect.TERM, term), name) for term, name in renamed if term != name]


def _unbroken(wish: _Wish, edits: Sequence[Edit], reports: Sequence[SubmittedReport], memory: Memory) -> list[Edit]:
    """The edits since the author last did otherwise with such a line, if they make a habit."""
    contrary = [
        each.report.period.id
        for each in reports
        for item in each.report.items
        if _is_contrary(wish, item, each, memory)
    ]
    run = [edit for edit in edits if edit.period > max(contrary, default="")]
    # A changed mind shows in a run alone, since the lines before it stood as the older preference had them.
    is_revision = any(each.subject == wish[0] for each in memory.accepted)
    is_habit = len({edit.period for edit in run}) >= _REPEATED and (is_revision or len(run) > len(contrary))
    return run if is_habit else []


def _is_contrary(wish: _Wish, item: Item, submitted: SubmittedReport, memory: Memory) -> bool:
    (subject, value), report = wish, submitted.report
    if subject.aspect is Aspect.TERM:
        shown = memory.terms.get(subject.name, subject.name)
        return bool(report.template.field(item.field) and occurrences(shown, item.text) and value not in item.text)
    is_judged = reason_for(item) in (None, CorrectionReason.NOT_WORTH)
    return is_judged and _place(item) != value and subject in submitted.subjects[item.id]


def _place(item: Item) -> str:
    return REMOVED if item.field == REFERENCE else item.field


def _narrowness(subject: Subject) -> tuple[int, int]:
    return list(Aspect).index(subject.aspect), -len(subject.name) * (subject.aspect is Aspect.PATH)
