"""Has a model reword a draft, and keeps the rewrites that pass the fact check."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Protocol

from pipeline.clients.errors import Fault
from pipeline.domain.evidence import stable_id
from pipeline.domain.report import Mode, Report
from pipeline.writing import prompts
from pipeline.writing.editor import Editor
from pipeline.writing.lines import ModelLine, lines_of
from pipeline.writing.trace import Step

if TYPE_CHECKING:
    from pipeline.clients.model import Model

_CHECK_EDITION = "4"
"""Raise it when the fact check changes, so that cached verdicts are not trusted."""
_REFUSED = ""


class VerdictCache(Protocol):
    """Verdicts by fingerprint. A verdict is the accepted wording, or empty text where every rewrite was refused."""

    def get(self, fingerprint: str, /) -> str | None: ...

    def put(self, fingerprint: str, verdict: str, /) -> None: ...


class InMemoryVerdictCache(dict[str, str]):
    """A cache for a run with no database."""

    def put(self, fingerprint: str, verdict: str, /) -> None:
        self[fingerprint] = verdict


@dataclass(frozen=True)
class Rewrite:
    """A model's wording for one item, which has passed the fact check."""

    item: str
    of: str
    """A fingerprint of the rule text and evidence that it was checked against."""
    text: str


@dataclass(frozen=True)
class PolishResult:
    """The accepted rewrites for one report, and a record of the calls that were made."""

    rewrites: tuple[Rewrite, ...]
    mode: Mode
    steps: tuple[Step, ...] = ()
    eligible: int = 0
    """How many lines a model may reword."""

    def applied_to(self, report: Report) -> Report:
        """Return the report with the rewrites that still apply.

        The report may have changed while the model worked. A line that has changed or become the author's keeps its
        words, and a submitted report is returned as it is.
        """
        if report.state.submitted:
            return report
        texts = {(each.item, each.of): each.text for each in self.rewrites}
        items = {item.id: item for item in report.items}
        report = report.with_items(
            replace(items[line.item], model_text=None if text == line.basis.line else text)
            for line in lines_of(report, {})
            if (text := texts.get((line.item, _line_fingerprint(line))))
        )
        kind = "model" if any(item.origin == "model" for item in report.items) else "rules"
        overtaken = self.mode.kind == "model" and kind == "rules"
        reason = "the lines changed while the model worked" if overtaken else self.mode.reason
        return replace(report, mode=Mode(kind, reason))


def polish(report: Report, model: "Model", glossary: Mapping[str, str], cache: VerdictCache) -> PolishResult:
    """Return the rewrites for a report, asking the model about the lines that `cache` has no verdict on.

    A line is asked about once, again more strictly, and then of the fallback model. Whatever the endpoint does, this
    returns within the budget. A model's fault is not cached, so that the line is tried again next time.
    """
    lines = lines_of(report, glossary)
    verdicts = _cached_verdicts(lines, model, cache)
    fresh = [line for line in lines if line.item not in verdicts]
    editor = Editor(model, report.id, lines)
    first, *stronger = model.config.endpoints
    for attempt, endpoint in enumerate((first, first, *stronger)):
        for purpose, spoken in (("polish", False), ("distil", True)):
            waiting = [line for line in fresh if line.item not in editor.accepted and bool(line.quotes) is spoken]
            editor.ask(endpoint, waiting, purpose, retry=attempt > 0)
    decided = dict.fromkeys(editor.refused, _REFUSED) | editor.accepted
    for line in fresh:
        if line.item in decided:
            cache.put(_cache_key(line, model), decided[line.item])
    return replace(_result(lines, verdicts | decided, editor.fault), steps=tuple(editor.steps))


def recall(report: Report, model: "Model", glossary: Mapping[str, str], cache: VerdictCache) -> Report:
    """Return the report with its cached rewrites, which a refresh drops. Nothing is sent to the model."""
    lines = lines_of(report, glossary)
    return _result(lines, _cached_verdicts(lines, model, cache), None).applied_to(report)


def _cached_verdicts(lines: Sequence[ModelLine], model: "Model", cache: VerdictCache) -> dict[str, str]:
    return {line.item: verdict for line in lines if (verdict := cache.get(_cache_key(line, model))) is not None}


def _result(lines: Sequence[ModelLine], verdicts: Mapping[str, str], fault: Fault | None) -> PolishResult:
    passed = [line for line in lines if verdicts.get(line.item)]
    changed = sum(verdicts[line.item] != line.basis.line for line in passed)
    refused, waiting = len(verdicts) - len(passed), len(lines) - len(verdicts)
    reasons = [f"{changed} of {len(lines)} lines reworded" if lines else "no line needs a model"]
    reasons += [f"{refused} refused by the fact check"] if refused else []
    reasons += [fault.reason if fault else f"{waiting} not sent yet"] if waiting else []
    rewrites = tuple(Rewrite(line.item, _line_fingerprint(line), verdicts[line.item]) for line in passed)
    return PolishResult(rewrites, Mode("model" if changed else "rules", "; ".join(reasons)), eligible=len(lines))


def _line_fingerprint(line: ModelLine) -> str:
    """Return a hash that changes if the line's words, labels or evidence do."""
    return stable_id(json.dumps([asdict(replace(line.basis, glossary={})), line.evidence, line.quotes, line.labels]))


def _cache_key(line: ModelLine, model: "Model") -> str:
    """Return a hash of all that decides a verdict. The labels do not: a line that gains one keeps its rewrite."""
    models = [(each.base_url, each.name, each.extra) for each in model.config.endpoints]
    asked = json.dumps([asdict(line.basis), line.quotes, models], sort_keys=True)
    return stable_id(asked, prompts.RULES, prompts.DISTIL, _CHECK_EDITION)
