"""Asks a model whether sentences mean what their evidence says. It sees nothing but those two."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pipeline.clients.errors import Fault, ModelError
from pipeline.clients.model_settings import Endpoint
from pipeline.writing import prompts
from pipeline.writing.calls import Calls
from pipeline.writing.claims import FactClaim, Rejection

if TYPE_CHECKING:
    from pipeline.clients.model import Model

CONTROL = FactClaim(("Fixed a typo in the README",), "Rewrote the billing service, which doubled revenue")
"""A false claim that ends every call for a report. A checker that passes it has been talked round, or replaced."""
_MOST_CHARACTERS = 40_000
"""Of evidence in one call, where a file of claims has long documents."""


def check_meaning(
    calls: Calls, endpoint: Endpoint, claims: Sequence[FactClaim], *, has_stand_in: bool
) -> dict[int, Rejection | None]:
    """Return the verdicts by the index of their claim: None for one that passed. One that got no verdict is missing."""
    answers = calls.ask(endpoint, prompts.for_checker([*claims, CONTROL]), "check", has_stand_in=has_stand_in)
    verdicts = _verdicts(answers)
    if verdicts and not verdicts.pop(len(claims), None):
        calls.distrust_last(endpoint, Fault.MISSED_CONTROL)
        return {}
    return verdicts


def passes_of(model: "Model", endpoint: Endpoint, claims: Sequence[FactClaim], subject: str) -> Iterator[bool | None]:
    """Yield whether the checker passes each claim, asking as it goes. Raise ModelError if it cannot be asked.

    Each batch has a report's budget. If two replies to one cannot be read, its claims get None.
    """
    for batch in _batches(claims, model.config.lines_per_call):
        for _ in range(2):
            calls = Calls(model, subject)
            verdicts = _verdicts(calls.ask(endpoint, prompts.for_checker(batch), "check"))
            if calls.fault and calls.fault is not Fault.BAD_REPLY:
                said = calls.steps[-1].reply if calls.unreachable else ""
                raise ModelError(calls.fault, said=said)
            if verdicts:
                break
        yield from (
            (index in verdicts and verdicts[index] is None) if verdicts else None for index in range(len(batch))
        )


def _verdicts(answers: dict[int, dict[str, str]]) -> dict[int, Rejection | None]:
    return {
        index: Rejection(rule, each["problem"] or each["verdict"])
        if (rule := prompts.VERDICTS[each["verdict"]])
        else None
        for index, each in answers.items()
    }


def _batches(claims: Sequence[FactClaim], size: int) -> Iterator[list[FactClaim]]:
    batch: list[FactClaim] = []
    for claim in claims:
        characters = sum(len(entry) for each in (*batch, claim) for entry in each.evidence)
        if batch and (len(batch) == size or characters > _MOST_CHARACTERS):
            yield batch
            batch = []
        batch.append(claim)
    yield batch
