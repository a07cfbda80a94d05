"""From a rule draft to the rewrites that passed the fact check."""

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
"""Raise it when the fact check changes, so that remembered verdicts are not trusted."""
_REFUSED = ""


class VerdictCache(Protocol):
    """Verdicts by fingerprint. A verdict is the accepted wording, or empty text where every rewrite was refused."""

    def get(self, fingerprint: str, /) -> str | None: ...

    def put(self, fingerprint: str, verdict: str, /) -> None: ...


class InMemoryVerdictCache(dict[str, str]):
    """For a run with no database."""

    def put(self, fingerprint: str, verdict: str, /) -> None:
        self[fingerprint] = verdict


@dataclass(frozen=True)
class Rewrite:
    item: str
    of: str
    """A fingerprint of the rule text and evidence that it was checked against."""
    text: str


@dataclass(frozen=True)
class PolishResult:
    rewrites: tuple[Rewrite, ...]
    mode: Mode
    steps: tuple[Step, ...] = ()
    eligible: int = 0
    """How many lines a model may reword."""
    refused: int = 0

    def applied_to(self, report: Report) -> Report:
        """The report may have moved on. A line that changed or is now the author's stays, as does a submitted one."""
        if report.state.submitted:
            return report
        texts = {(each.item, each.of): each.text for each in self.rewrites}
        items = {item.id: item for item in report.items}
        report = report.with_items(
            replace(items[line.item], model_text=None if text == line.basis.line else text)
            for line in lines_of(report, {})
            if (text := texts.get((line.item, _identity(line))))
        )
        kind = "model" if any(item.origin == "model" for item in report.items) else "rules"
        overtaken = self.mode.kind == "model" and kind == "rules"
        return replace(
            report, mode=Mode(kind, "the lines changed while the model worked" if overtaken else self.mode.reason)
        )


def polish(report: Report, model: "Model", glossary: Mapping[str, str], memory: VerdictCache) -> PolishResult:
    """Asks about the lines that `memory` has no verdict on: once, again more strictly, then of the fallback model.

    Whatever the endpoint does, this returns within the budget. A model's fault is not remembered, so that the line is
    tried again next time.
    """
    lines = lines_of(report, glossary)
    verdicts = _remembered(lines, model, memory)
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
            memory.put(_fingerprint(line, model), decided[line.item])
    return replace(_result(lines, verdicts | decided, editor.fault), steps=tuple(editor.steps))


def recall(report: Report, model: "Model", glossary: Mapping[str, str], memory: VerdictCache) -> Report:
    """The report with the rewrites that `memory` holds, which a refresh drops. It sends nothing."""
    lines = lines_of(report, glossary)
    return _result(lines, _remembered(lines, model, memory), None).applied_to(report)


def _remembered(lines: Sequence[ModelLine], model: "Model", memory: VerdictCache) -> dict[str, str]:
    return {line.item: verdict for line in lines if (verdict := memory.get(_fingerprint(line, model))) is not None}


def _result(lines: Sequence[ModelLine], verdicts: Mapping[str, str], fault: Fault | None) -> PolishResult:
    passed = [line for line in lines if verdicts.get(line.item)]
    changed = sum(verdicts[line.item] != line.basis.line for line in passed)
    refused, waiting = len(verdicts) - len(passed), len(lines) - len(verdicts)
    reasons = [f"{changed} of {len(lines)} lines reworded" if lines else "no line needs a model"]
    reasons += [f"{refused} refused by the fact check"] if refused else []
    reasons += [fault.reason if fault else f"{waiting} not sent yet"] if waiting else []
    rewrites = tuple(Rewrite(line.item, _identity(line), verdicts[line.item]) for line in passed)
    return PolishResult(rewrites, Mode("model" if changed else "rules", "; ".join(reasons)), (), len(lines), refused)


def _identity(line: ModelLine) -> str:
    return stable_id(json.dumps([asdict(replace(line.basis, glossary={})), line.evidence, line.quotes, line.labels]))


def _fingerprint(line: ModelLine, model: "Model") -> str:
    """All that decides a verdict. The labels do not: a line that gains one keeps its rewrite."""
    models = [(each.base_url, each.name, each.extra) for each in model.config.endpoints]
    asked = json.dumps([asdict(line.basis), line.quotes, models], sort_keys=True)
    return stable_id(asked, prompts.RULES, prompts.DISTIL, _CHECK_EDITION)
