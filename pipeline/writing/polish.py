"""Has a model write a draft's sentences, and puts those that passed the checks into the report."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from pipeline.domain.evidence import stable_id
from pipeline.domain.report import EVERY_LINE, SUMMARY, TITLES_CHOSEN, Mode, ModelSummary, Report
from pipeline.output.summary import has_model_words, summary_basis
from pipeline.writing import prompts
from pipeline.writing.briefs import Brief, Briefing, state_of, takes_a_sentence
from pipeline.writing.trace import Step
from pipeline.writing.writer import NoCheckerError, Writer, Written

_CHECK_EDITION = "5"
"""Raise it when the checks by code change, so that cached verdicts are not trusted."""
_NOT_NEEDED = "no line needs a model"
_REFUSED = "\n"
"""The cached verdict on a line whose sentences were all refused. No sentence has a line break."""


class VerdictCache(Protocol):
    """What a model has written, by a fingerprint of what it was asked."""

    def get(self, fingerprint: str, /) -> str | None: ...

    def put(self, fingerprint: str, verdict: str, /) -> None: ...


class InMemoryVerdictCache(dict[str, str]):
    """A cache for a run with no database."""

    def put(self, fingerprint: str, verdict: str, /) -> None:
        self[fingerprint] = verdict


@dataclass(frozen=True)
class PolishResult:
    """The sentences for one report, and a record of the calls that were made."""

    sentences: Mapping[str, str]
    """By the basis of their line. The text is empty where the rules' words are to stand."""
    reason: str
    steps: tuple[Step, ...] = ()
    asked: int = 0
    passed: int = 0
    """How many sentences a model may write, and for how many of them its answer passed."""

    def applied_to(self, report: Report) -> Report:
        """Return the report with the sentences that still apply.

        The report may have changed while the model worked. A line that has changed or that its author has touched
        keeps its words, and a submitted report is returned as it is.
        """
        if report.state.submitted:
            return report
        states = ((line, state_of(line, report)) for line in report.lines if takes_a_sentence(line, report))
        written = report.with_items(
            replace(line, model_text=self.sentences[state] or None) for line, state in states if state in self.sentences
        )
        if (basis := summary_basis(report)) in self.sentences and not report.is_unwritten(SUMMARY):
            text = self.sentences[basis]
            written = replace(written, model_summary=ModelSummary(text, basis) if text else None)
        is_overtaken = any(self.sentences.values()) and not has_model_words(written)
        reason = "the lines changed while the model worked" if is_overtaken else self.reason
        mode = Mode("model" if has_model_words(written) else "rules", reason)
        return replace(written, mode=mode, times_written=report.times_written + (written != report))


def polish(report: Report, writer: Writer, glossary: Mapping[str, str], cache: VerdictCache) -> PolishResult:
    """Return the sentences for a report, asking only for those that `cache` has no verdict on.

    A model's fault is not cached, so that the line is tried again next time.
    """
    if report.is_unwritten(EVERY_LINE):
        return PolishResult({}, TITLES_CHOSEN)
    briefs = Briefing(report, glossary, writer.model.config.send == "details").briefs()
    if not briefs:
        return PolishResult({}, _NOT_NEEDED)
    try:
        writer.checker()
        verdicts = {each: found for each in briefs if (found := cache.get(_cache_key(each, writer))) is not None}
        fresh = [each for each in briefs if each not in verdicts]
        written = writer.write(report.id, fresh) if fresh else Written()
    except NoCheckerError as error:
        return PolishResult({each.basis: "" for each in briefs}, str(error), asked=len(briefs))
    decided = dict.fromkeys(written.refused, _REFUSED) | written.accepted
    for brief in (each for each in fresh if each.line in decided):
        verdicts[brief] = decided[brief.line]
        cache.put(_cache_key(brief, writer), verdicts[brief])
    sentences = {brief.basis: verdicts.get(brief, "").strip() for brief in briefs}
    refused = [*verdicts.values()].count(_REFUSED)
    reason = describe(len(briefs), sum(map(bool, sentences.values())), refused, len(briefs) - len(verdicts), written)
    return PolishResult(sentences, reason, written.steps, len(briefs), len(verdicts) - refused)


def describe(asked: int, used: int, refused: int, undecided: int, written: Written) -> str:
    """Return the reason for a report's mode."""
    if not asked:
        return _NOT_NEEDED
    reasons = [f"{used} of {asked} sentences written by a model"]
    reasons += [f"{refused} refused by the fact check"] if refused else []
    reasons += [written.fault or f"{undecided} left unanswered"] if undecided else []
    return "; ".join(reasons)


def _cache_key(brief: Brief, writer: Writer) -> str:
    """Return a hash of all that decides a verdict."""
    config = writer.model.config
    models = json.dumps(
        [(each.base_url, each.name, each.extra) for each in (*config.writers, *config.checkers)], sort_keys=True
    )
    return stable_id(brief.fingerprint, models, prompts.WRITER, prompts.CHECKER, _CHECK_EDITION)
