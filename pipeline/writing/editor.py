"""The calls made for one report: their budget, their checks and their record."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from time import monotonic
from typing import TYPE_CHECKING

from pipeline.clients.errors import Fault, ModelError
from pipeline.clients.model_settings import Endpoint
from pipeline.language.text import printable
from pipeline.writing import prompts
from pipeline.writing.factcheck.check import Rejection, Rule, width
from pipeline.writing.lines import Answer, ModelLine
from pipeline.writing.trace import Outcome, Rejected, Step

if TYPE_CHECKING:
    from pipeline.clients.model import Model

log = logging.getLogger(__name__)

_LONGEST_KEPT = 20_000
"""Characters of a reply that a trace keeps."""
_LEAST_REPLY = 50
"""No call is made if the budget leaves fewer tokens than this for the reply."""
_UNANSWERED = Rejection(Rule.DROPPED, "the whole line")


class Editor:
    """Asks a model to reword one report's lines, checks each answer, and keeps to one budget for all the calls."""

    def __init__(self, model: "Model", report_id: str, lines: Sequence[ModelLine]) -> None:
        self.accepted: dict[str, str] = {}
        self.refused: dict[str, Rejection] = {}
        """The accepted wordings and the rejections are both by item id, as of the last call."""
        self.steps: list[Step] = []
        self.fault: Fault | None = None
        """The most recent fault."""
        self._model, self._report_id, self._lines = model, report_id, lines
        self._deadline = monotonic() + model.config.max_seconds
        self._unreachable: list[Endpoint] = []

    def ask(
        self, endpoint: Endpoint, lines: Sequence[ModelLine], purpose: str, reader: str = "", *, retry: bool
    ) -> None:
        """Ask for these lines a batch at a time, until the budget is spent or the endpoint proves unreachable."""
        size = self._model.config.lines_per_call
        for start in range(0, len(lines), size):
            if endpoint not in self._unreachable:
                self._call(endpoint, lines[start : start + size], purpose, reader, retry)

    def refuse_all(self, rejection: Rejection) -> None:
        """Refuse every accepted line, for a fault that the lines have together although each is true."""
        last = self.steps.pop()
        whole = Rejected("", rejection.rule, rejection.words, "")
        self.steps.append(replace(last, rejections=(*last.rejections, whole)))
        self._log(whole)
        self.refused |= dict.fromkeys(self.accepted, rejection)
        self.accepted.clear()

    def _call(self, endpoint: Endpoint, lines: Sequence[ModelLine], purpose: str, reader: str, retry: bool) -> None:
        model, began = self._model, monotonic()
        unmasked = prompts.messages(lines, reader, self.refused if retry else None)
        messages = [each | {"content": model.mask_keys(each["content"])} for each in unmasked]
        prompt = "\n\n".join(each["content"] for each in messages)
        spent = sum(step.prompt_tokens + step.reply_tokens for step in self.steps)
        tokens = min(model.config.reply_tokens, model.config.max_tokens - spent - _estimate_tokens(prompt))
        seconds = self._deadline - began
        if len(self.steps) >= model.config.max_calls or tokens < _LEAST_REPLY or seconds <= 0:
            self.fault = self.fault or Fault.OVER_BUDGET
            return
        if endpoint != model.config.endpoints[-1]:
            seconds = min(seconds, model.config.max_seconds / 2)  # A model that hangs leaves time for the fallback.
        step = Step(purpose, datetime.now(UTC).isoformat(timespec="milliseconds"), 0, endpoint.name, prompt)
        try:
            reply = model.ask(endpoint, messages, prompts.schema(lines), tokens=tokens, seconds=seconds)
            step = replace(
                step,
                reply=printable(reply.text[:_LONGEST_KEPT]),
                prompt_tokens=reply.prompt_tokens or _estimate_tokens(prompt),
                reply_tokens=reply.reply_tokens or _estimate_tokens(reply.text),
            )
            step = replace(step, rejections=self._judge(lines, _answers(reply.text, lines, reply.cut_short)))
        except ModelError as error:
            step, self.fault = replace(step, fault=error.fault, status=error.status), error.fault
            status = f" (HTTP {error.status})" if error.status else ""
            log.warning("%s in report %s: %s: %s%s", Outcome.MODEL_FAULT, self._report_id, step.model, error, status)
            if not error.fault.is_answer:
                self._unreachable.append(endpoint)
        self.steps.append(replace(step, seconds=round(monotonic() - began, 3)))

    def _judge(self, lines: Sequence[ModelLine], answers: Mapping[str, Answer]) -> tuple[Rejected, ...]:
        rejections = []
        for line in lines:
            answer = answers.get(line.item)
            verdict = line.judge(answer) if answer else _UNANSWERED
            if isinstance(verdict, str):
                self.accepted[line.item] = verdict
                self.refused.pop(line.item, None)
                continue
            self.refused[line.item] = verdict
            words = printable(self._model.mask_keys(verdict.words))
            text = printable(self._model.mask_keys(answer.text if answer else ""))
            rejections.append(Rejected(line.item, verdict.rule, words, text))
            self._log(rejections[-1])
        return tuple(rejections)

    def _log(self, rejected: Rejected) -> None:
        where = f"item {rejected.item}" if rejected.item else "the whole version"
        log.info(
            "%s in report %s: %s broke the rule “%s”", Outcome.REJECTED_CLAIM, self._report_id, where, rejected.rule
        )


def _answers(text: str, lines: Sequence[ModelLine], cut_short: bool) -> dict[str, Answer]:
    if cut_short:
        raise ModelError(Fault.CUT_SHORT)
    try:
        return prompts.answers(text, lines)
    except ValueError:
        raise ModelError(Fault.BAD_REPLY) from None


def _estimate_tokens(text: str) -> int:
    """Return a high estimate of the text's tokens, for an endpoint that has not counted them."""
    return width(text) // 3
