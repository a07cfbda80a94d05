"""Has sentences written and checked: at most twice over, so that a usual report takes four calls at most."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.clients.errors import ModelError
from pipeline.clients.model_settings import Endpoint
from pipeline.writing import prompts
from pipeline.writing.briefs import Brief
from pipeline.writing.calls import Calls
from pipeline.writing.checker import check_meaning
from pipeline.writing.claims import Rejection
from pipeline.writing.entrance import Entrance
from pipeline.writing.factcheck.check import check_facts, check_form
from pipeline.writing.trace import Rejected, Step

if TYPE_CHECKING:
    from pipeline.clients.model import Model

CardCheck = Callable[[Brief, str], Rejection | None]
"""Returns how a sentence breaks an audience's card, or None."""


class NoCheckerError(Exception):
    """No checker has passed the entrance test, so no model's words may be used. The message says why."""


@dataclass
class Written:
    """What came of asking for some sentences. A line that is in neither dictionary got no verdict."""

    accepted: dict[str, str] = field(default_factory=dict)
    """By line. The text is empty where the model found nothing to improve."""
    refused: dict[str, Rejection] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    fault: str = ""
    """The last fault, in words for a report's mode."""


class Writer:
    """The configured models. No sentence comes from here that code and a proven checker have not passed."""

    def __init__(self, model: "Model", folder: Path) -> None:
        self.model, self.entrance = model, Entrance(model, folder)

    def checker(self, unreachable: Sequence[Endpoint] = ()) -> Endpoint:
        """Return the first checker that has passed the entrance test, or raise NoCheckerError."""
        reasons = []
        for endpoint in (each for each in self.model.config.checkers if each not in unreachable):
            try:
                result = self.entrance.result(endpoint)
            except ModelError as error:
                reasons.append(f"the entrance test of {endpoint.name} could not be run: {error.explanation}")
                continue
            if result.passed:
                return endpoint
            reasons.append(
                f"{endpoint.name} failed the entrance test for checkers ({result.score.en}); "
                "name a stronger model in [model.checker]"
            )
        raise NoCheckerError("; ".join(reasons))

    def write(
        self, report_id: str, briefs: Sequence[Brief], purpose: str = "write", card_check: CardCheck | None = None
    ) -> Written:
        """Return the sentences for the briefs, or raise NoCheckerError. It keeps to the budget whatever a model does.

        What fails is asked for once more, of the fallback if there is one.
        """
        checker = self.checker()
        rounds = _Rounds(self, checker, Calls(self.model, f"report {report_id}"), purpose, card_check)
        first, last, size = (
            self.model.config.writers[0],
            self.model.config.writers[-1],
            self.model.config.lines_per_call,
        )
        for attempt, endpoint in enumerate((first, last, last)):
            # The fallback gets a second try only in place of a first model that is down.
            if attempt == 2 and first not in rounds.calls.unreachable:
                break
            waiting = [each for each in briefs if each.line not in rounds.written.accepted]
            for start in range(0, len(waiting), size):
                rounds.ask(endpoint, waiting[start : start + size], is_retry=attempt > 0)
        rounds.written.steps = tuple(rounds.calls.steps)
        rounds.written.fault = rounds.calls.fault.reason if rounds.calls.fault else ""
        return rounds.written


@dataclass
class _Rounds:
    """The writing and checking for one report."""

    writer: Writer
    checker: Endpoint
    calls: Calls
    purpose: str
    card_check: CardCheck | None
    written: Written = field(default_factory=Written)

    def ask(self, endpoint: Endpoint, briefs: Sequence[Brief], *, is_retry: bool) -> None:
        """Have these sentences written, and checked by code and then by the checker."""
        if endpoint in self.calls.unreachable or not self._has_a_checker() or not self.calls.has_room_for(2):
            return
        prompt = prompts.for_writer(briefs, self.written.refused if is_retry else None)
        has_stand_in = endpoint != self.writer.model.config.writers[-1]
        unchecked = []
        for index, answer in self.calls.ask(endpoint, prompt, self.purpose, has_stand_in=has_stand_in).items():
            brief, text = briefs[index], _without_full_stop(answer["text"])
            if text and (rejection := self._by_code(brief, text)):
                self._decide(brief, text, rejection)
            elif text in ("", _without_full_stop(brief.title)):
                self._decide(brief, "", None)
            else:
                unchecked.append((brief, " ".join(text.split())))
        if unchecked:
            has_stand_in = self.checker != self.writer.model.config.checkers[-1]
            claims = [brief.claim(text) for brief, text in unchecked]
            for index, verdict in check_meaning(self.calls, self.checker, claims, has_stand_in=has_stand_in).items():
                self._decide(*unchecked[index], verdict)

    def _has_a_checker(self) -> bool:
        """Return whether a proven checker can still be reached, and turn to the next if the present one cannot."""
        try:
            if self.checker in self.calls.unreachable:
                self.checker = self.writer.checker(self.calls.unreachable)
        except NoCheckerError:
            return False
        return True

    def _by_code(self, brief: Brief, text: str) -> Rejection | None:
        claim = brief.claim(text)
        return (
            check_form(claim, brief.language)
            or check_facts(claim)
            or (self.card_check and self.card_check(brief, text))
        )

    def _decide(self, brief: Brief, text: str, rejection: Rejection | None) -> None:
        if rejection:
            self.written.refused[brief.line] = rejection
            self.calls.record([Rejected(brief.line, rejection.rule, rejection.words, text)])
        else:
            self.written.accepted[brief.line] = text
            self.written.refused.pop(brief.line, None)


def _without_full_stop(text: str) -> str:
    text = text.strip()
    return text if text.endswith("..") else text.rstrip(".。")
