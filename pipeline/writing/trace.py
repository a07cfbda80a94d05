"""What happened between the bot and a model. Every value is plain JSON under `dataclasses.asdict`."""

from dataclasses import dataclass
from enum import StrEnum

from pipeline.clients.errors import Fault


class Outcome(StrEnum):
    """How a call to the model ended."""

    OK = "ok"
    MODEL_FAULT = "model_fault"
    REJECTED_CLAIM = "rejected_claim"


@dataclass(frozen=True)
class Rejected:
    """A sentence that a check refused: the rule that it broke, the offending words and the whole text."""

    item: str
    """The id of its line, or "summary"."""
    rule: str
    """The name of a `Rule`. Stored traces may name rules that no longer exist."""
    words: str
    text: str


@dataclass(frozen=True)
class Step:
    """One call to the model, with its reply and outcome."""

    purpose: str
    """`write`, `audience:NAME` or `check`."""
    at: str
    """ISO 8601, in UTC."""
    seconds: float
    model: str
    prompt: str
    reply: str = ""
    """The answer or, after a refusal of the request, the provider's reason."""
    prompt_tokens: int = 0
    reply_tokens: int = 0
    fault: Fault | None = None
    status: int | None = None
    """The HTTP status behind a fault."""
    rejections: tuple[Rejected, ...] = ()

    @property
    def outcome(self) -> Outcome:
        if self.fault:
            return Outcome.MODEL_FAULT
        return Outcome.REJECTED_CLAIM if self.rejections else Outcome.OK
