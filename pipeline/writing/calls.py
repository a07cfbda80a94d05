"""The calls that are made for one report: their budget and their record."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from time import monotonic
from typing import TYPE_CHECKING

from pipeline.clients.errors import Fault, ModelError
from pipeline.clients.model_settings import Endpoint
from pipeline.language.text import printable, width
from pipeline.writing.prompts import Prompt
from pipeline.writing.trace import Outcome, Rejected, Step

if TYPE_CHECKING:
    from pipeline.clients.model import Model

log = logging.getLogger(__name__)

_LONGEST_KEPT = 20_000
"""Characters of a reply that a trace keeps."""
_LEAST_REPLY = 50
"""No call is made if the budget leaves fewer tokens than this for the reply."""


class Calls:
    """Makes calls within one budget, whose time starts now. `subject` names them in the log, as in “report 3fa8”."""

    def __init__(self, model: "Model", subject: str) -> None:
        self.steps: list[Step] = []
        self.fault: Fault | None = None
        """The most recent fault."""
        self.unreachable: list[Endpoint] = []
        self._model, self._subject = model, subject
        self._deadline = monotonic() + model.config.max_seconds

    def has_room_for(self, calls: int) -> bool:
        """Return whether the budget allows this many more calls, and record the fault if it does not."""
        if len(self.steps) + calls > self._model.config.max_calls:
            self.fault = self.fault or Fault.OVER_BUDGET
            return False
        return True

    def ask(
        self, endpoint: Endpoint, prompt: Prompt, purpose: str, *, has_stand_in: bool = False
    ) -> dict[int, dict[str, str]]:
        """Return the answers by the index of their item. After a fault there are none, and `fault` says why.

        A model that has a stand-in gets half of the time at most, so that the other can still answer.
        """
        model, began = self._model, monotonic()
        messages = [each | {"content": model.mask_keys(each["content"])} for each in prompt.messages]
        text = "\n\n".join(each["content"] for each in messages)
        spent = sum(step.prompt_tokens + step.reply_tokens for step in self.steps)
        tokens = min(model.config.reply_tokens, model.config.max_tokens - spent - _estimate_tokens(text))
        seconds = min(self._deadline - began, model.config.max_seconds / (2 if has_stand_in else 1))
        if not self.has_room_for(1) or tokens < _LEAST_REPLY or seconds <= 0:
            self.fault = self.fault or Fault.OVER_BUDGET
            return {}
        step = Step(purpose, datetime.now(UTC).isoformat(timespec="milliseconds"), 0, endpoint.name, text)
        answers = {}
        try:
            reply = model.ask(endpoint, messages, prompt.schema, tokens=tokens, seconds=seconds)
            step = replace(
                step,
                reply=printable(reply.text[:_LONGEST_KEPT]),
                prompt_tokens=reply.prompt_tokens or _estimate_tokens(text),
                reply_tokens=reply.reply_tokens or _estimate_tokens(reply.text),
            )
            answers = _read(prompt, reply.text, cut_short=reply.cut_short)
        except ModelError as error:
            step = replace(step, fault=error.fault, status=error.status, reply=step.reply or error.said)
            self._failed(endpoint, error)
        self.steps.append(replace(step, seconds=round(monotonic() - began, 3)))
        return answers

    def distrust_last(self, endpoint: Endpoint, fault: Fault) -> None:
        """Record that the last reply, though well formed, cannot be used."""
        self.steps[-1] = replace(self.steps[-1], fault=fault)
        self._failed(endpoint, ModelError(fault))

    def record(self, rejections: Iterable[Rejected]) -> None:
        """Add to the last call the sentences that were refused on its answer."""
        for each in rejections:
            words, text = (printable(self._model.mask_keys(part)) for part in (each.words, each.text))
            last = self.steps[-1]
            self.steps[-1] = replace(last, rejections=(*last.rejections, replace(each, words=words, text=text)))
            log.info(
                "%s in %s: item %s broke the rule “%s”", Outcome.REJECTED_CLAIM, self._subject, each.item, each.rule
            )

    def _failed(self, endpoint: Endpoint, error: ModelError) -> None:
        self.fault, status = error.fault, f" (HTTP {error.status})" if error.status else ""
        log.warning("%s in %s: %s: %s%s", Outcome.MODEL_FAULT, self._subject, endpoint.name, error, status)
        if not error.fault.is_answer:
            self.unreachable.append(endpoint)


def _read(prompt: Prompt, reply: str, *, cut_short: bool) -> dict[int, dict[str, str]]:
    if cut_short:
        raise ModelError(Fault.CUT_SHORT)
    try:
        return prompt.read(reply)
    except ValueError:
        raise ModelError(Fault.BAD_REPLY) from None


def _estimate_tokens(text: str) -> int:
    """Return a high estimate of the text's tokens, for an endpoint that has not counted them."""
    return width(text) // 3
