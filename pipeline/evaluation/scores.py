"""Compares reports with their cases. It shares no code with the fact check, so that it can see that check's misses."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from pipeline.domain.item import OPEN, Item, Kind
from pipeline.domain.report import Report
from pipeline.domain.template import ENGINEERING
from pipeline.drafting.compose import compose
from pipeline.drafting.inputs import History, Rules
from pipeline.evaluation.cases import Case, Expected
from pipeline.writing.polish import InMemoryVerdictCache, polish
from pipeline.writing.trace import Step
from pipeline.writing.writer import Writer

_UNFINISHED = (*OPEN, Kind.RISK)
_FIGURE_OR_KEY = re.compile(r"https?://\S+|[A-Z]{2,}-\d+|\d+(?:\.\d+)*")


class Measure(StrEnum):
    """What an evaluation scores. docs/maintainers/evaluation.md defines each."""

    COVERAGE = "coverage"
    ATTRIBUTION = "attribution"
    CITATION_ACCURACY = "citation_accuracy"
    UNSUPPORTED_CLAIMS = "unsupported_claims"
    """The only one where less is better."""
    REWRITES_ACCEPTED = "rewrites_accepted"


@dataclass(frozen=True)
class Mark:
    """One pass or fail that counts towards a measure."""

    case: str
    measure: Measure
    good: bool
    about: str


@dataclass(frozen=True)
class Score:
    """The result for one measure: `count` out of `of`."""

    count: int
    of: int

    @property
    def share(self) -> float | None:
        return self.count / self.of if self.of else None


@dataclass(frozen=True)
class Evaluation:
    """The marks for all cases, and the calls that were made to a model."""

    marks: tuple[Mark, ...]
    steps: tuple[Step, ...]

    def score(self, measure: Measure) -> Score:
        goods = [mark.good for mark in self.marks if mark.measure is measure]
        return Score(goods.count(measure is not Measure.UNSUPPORTED_CLAIMS), len(goods))


def evaluate(cases: Iterable[Case], rules: Rules, writer: Writer | None = None) -> Evaluation:
    """Draft a report for each case, have the model write it if there is one, and return the marks."""
    marks: list[Mark] = []
    steps: list[Step] = []
    for case in cases:
        blank = Report.blank(case.person, case.period, ENGINEERING)
        report = compose(blank, case.person, [case.snapshot()], rules, History())
        if writer:
            polished = polish(report, writer, writer.model.config.glossary, InMemoryVerdictCache())
            report = polished.applied_to(report)
            steps += polished.steps
            for n in range(polished.asked):
                marks.append(Mark(case.id, Measure.REWRITES_ACCEPTED, n < polished.passed, polished.reason))
        marks += marks_of(case, report)
    return Evaluation(tuple(marks), tuple(steps))


def marks_of(case: Case, report: Report) -> Iterator[Mark]:
    """Yield the marks for one report, compared with its case."""
    for expected in case.expected:
        covered = any(_covers(item, expected) for item in (*report.lines, *report.pieces))
        about = f"{expected.kind} line on {', '.join(expected.evidence)}"
        yield Mark(case.id, Measure.COVERAGE, covered, about + "".join(f" “{each}”" for each in expected.says))
    for item in report.pieces:
        expected_here = _closest(item, case.expected)
        yield Mark(case.id, Measure.ATTRIBUTION, expected_here is not None, item.text)
        right = expected_here.evidence if expected_here else ()
        for cited in item.cited or ("no link",):
            yield Mark(case.id, Measure.CITATION_ACCURACY, cited in right, f"{item.text} [{cited}]")
        yield Mark(case.id, Measure.UNSUPPORTED_CLAIMS, _is_supported(item, expected_here, case), item.text)
    for line in (each for each in report.lines if each.parts and each.model_text):
        is_supported = _is_supported(line, _closest(line, case.expected), case)
        yield Mark(case.id, Measure.UNSUPPORTED_CLAIMS, is_supported, line.text)


def _closest(item: Item, expected: Sequence[Expected]) -> Expected | None:
    touching = [each for each in expected if not set(item.evidence).isdisjoint(each.evidence)]
    return max(touching, key=lambda e: (_is_of_kind(item, e), len({*e.evidence} & {*item.evidence})), default=None)


def _is_of_kind(item: Item, expected: Expected) -> bool:
    """Return whether the item is of the expected kind. A case's “plan” stands for any open work."""
    return item.kind is expected.kind or (expected.kind is Kind.PLAN and item.kind is Kind.ONGOING)


def _has_any(text: str, choices: str) -> bool:
    return any(word.strip().casefold() in text.casefold() for word in choices.split("|") if word.strip())


def _covers(item: Item, expected: Expected) -> bool:
    rests_on_it = not set(item.evidence).isdisjoint(expected.evidence)
    return rests_on_it and _is_of_kind(item, expected) and all(_has_any(item.text, each) for each in expected.says)


def _is_supported(item: Item, expected: Expected | None, case: Case) -> bool:
    facts = [f"{each.id} {each.title}" for each in case.evidence if each.id in item.evidence]
    # The rule text adds the counts and dates that code worked out; a Chinese date has its month as a number.
    known = {
        *_FIGURE_OR_KEY.findall(
            " ".join([item.rule_text, item.suffix, *(part.rule_text for part in item.parts), *facts])
        )
    }
    invented = set(_FIGURE_OR_KEY.findall(re.sub(r"\d+ ?月", "", item.text))) - known
    early = expected is not None and expected.kind in _UNFINISHED and item.kind not in _UNFINISHED
    return not (invented or early or not facts or any(_has_any(item.text, each) for each in case.never))
