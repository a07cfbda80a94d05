"""Finds a habit in the edits of submitted reports, and proposes it as a preference."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from pipeline.domain.item import OPEN, REFERENCE, REMOVED, Item, Kind, new_id
from pipeline.domain.report import Report
from pipeline.memory.corrections import CorrectionReason, reason_for
from pipeline.memory.phrases import occurrences, renamings
from pipeline.memory.preferences import Aspect, Edit, Preference, PreferenceState, Subject, subjects_of
from pipeline.memory.recall import Memory

WINDOW = 8
"""Weeks of reports to learn from."""
_REPEATED = 2
"""In how many reports an edit must be made. Several edits in one report are not yet a habit."""
_Candidate = tuple[Subject, str]
"""The subject and value of a preference that an edit might express."""


@dataclass(frozen=True)
class SubmittedReport:
    """A report as it was submitted, with what is needed to tell the author's edits from the draft."""

    report: Report
    """The submitted revision."""
    places: Mapping[str, str]
    """Where the draft had put each line, by its id."""

    def was_moved(self, item: Item) -> bool:
        return item.held and item.field != self.places.get(item.id, item.field)

    def was_edited(self, item: Item) -> bool:
        is_corrected = reason_for(item) is not None and self.places.get(item.id) != REMOVED
        return self.was_moved(item) or bool(item.held and item.author_text) or is_corrected

    @cached_property
    def subjects(self) -> Mapping[str, set[Subject]]:
        items = (each for line in self.report.items for each in (line, *line.parts))
        return {item.id: subjects_of(item, self.report.evidence_of(item)) for item in items}

    @property
    def drafted(self) -> list[Item]:
        """The lines that the bot had put in the report, whatever became of them."""
        generated = (item for item in self.report.items if item.rule_text)
        return [item for item in generated if self.places.get(item.id, item.field) not in (REFERENCE, REMOVED)]


def propose_preference(reports: Sequence[SubmittedReport], memory: Memory, now: datetime) -> Preference | None:
    """Return a preference to propose, or None if there is no habit or a proposal is still unanswered.

    `reports` come with the oldest first. The candidate with most edits behind it wins, and of those the narrowest.
    """
    if any(each.state is PreferenceState.PROPOSED for each in memory.preferences):
        return None
    forgotten = [each for each in memory.preferences if each.state is PreferenceState.FORGOTTEN]
    spent = {edit.item for each in forgotten for edit in each.sources}
    decided = (PreferenceState.ACCEPTED, PreferenceState.DECLINED)
    answered = {(each.subject, each.value) for each in memory.preferences if each.state in decided}
    edits: defaultdict[_Candidate, list[Edit]] = defaultdict(list)
    for submitted in reports:
        for item in (each for each in submitted.report.items if each.id not in spent):
            edit = Edit(submitted.report.period.id, item.id, item.drafted_text)
            # Once the author has answered one reading of an edit, its other readings are not proposed.
            for readings in filter(answered.isdisjoint, _candidates(item, submitted, memory)):
                for candidate in readings:
                    if edit not in edits[candidate]:
                        edits[candidate].append(edit)
    repeated = {candidate: each for candidate, each in edits.items() if len(each) >= _REPEATED}
    found = [
        (candidate, run)
        for candidate, each in repeated.items()
        if (run := _consistent_edits(candidate, each, reports, memory))
    ]
    if not found:
        return None
    (subject, value), run = min(found, key=lambda pair: (-len(pair[1]), *_narrowness(pair[0][0])))
    had = (PreferenceState.ACCEPTED, PreferenceState.SUPERSEDED, PreferenceState.FORGOTTEN)
    version = 1 + sum(each.subject == subject and each.state in had for each in memory.preferences)
    return Preference(new_id(), subject, value, tuple(run), now, version)


def _candidates(item: Item, submitted: SubmittedReport, memory: Memory) -> Iterator[list[_Candidate]]:
    """Yield, for each thing that the author did to the line, the preferences that it could express."""
    report = submitted.report
    is_for_work = not report.template.field(item.field) or report.template.kind_of(item) not in (Kind.RISK, *OPEN)
    if (submitted.was_moved(item) and is_for_work) or reason_for(item) is CorrectionReason.NOT_WORTH:
        yield [(subject, _place(item)) for subject in sorted(submitted.subjects[item.id], key=_narrowness)]
    if item.held and item.author_text and item.rule_text:
        # If the author renames a name that a preference put in, that revises the preference on the original term.
        terms = {name.casefold(): term for term, name in memory.terms.items()}
        for pairs in renamings(item.drafted_text, item.author_text):
            renamed = [(terms.get(term.casefold(), term.casefold()), name) for term, name in pairs]
            yield [(Subject(Aspect.TERM, term), name) for term, name in renamed if term != name]


def _consistent_edits(
    candidate: _Candidate, edits: Sequence[Edit], reports: Sequence[SubmittedReport], memory: Memory
) -> list[Edit]:
    """Return the edits since the author last treated such a line otherwise, or none if they make no habit."""
    lines = ((each, item) for each in reports for item in each.report.items)
    contrary = [
        each.report.period.id
        for each, line in lines
        if any(_is_contrary(candidate, item, each, memory) for item in (line, *line.pieces))
    ]
    run = [edit for edit in edits if edit.period > max(contrary, default="")]
    # To revise an accepted preference, the run need not outnumber the contrary lines: that preference placed them.
    is_revision = any(each.subject == candidate[0] for each in memory.accepted)
    is_habit = len({edit.period for edit in run}) >= _REPEATED and (is_revision or len(run) > len(contrary))
    return run if is_habit else []


def _is_contrary(candidate: _Candidate, item: Item, submitted: SubmittedReport, memory: Memory) -> bool:
    (subject, value), report = candidate, submitted.report
    if subject.aspect is Aspect.TERM:
        shown = memory.terms.get(subject.name, subject.name)
        return bool(report.template.field(item.field) and occurrences(shown, item.text) and value not in item.text)
    is_judged = reason_for(item) in (None, CorrectionReason.NOT_WORTH)
    return is_judged and _place(item) != value and subject in submitted.subjects[item.id]


def _place(item: Item) -> str:
    return REMOVED if item.field == REFERENCE else item.field


def _narrowness(subject: Subject) -> tuple[int, int]:
    return list(Aspect).index(subject.aspect), -len(subject.name) if subject.aspect is Aspect.PATH else 0
