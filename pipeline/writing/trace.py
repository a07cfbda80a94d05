"""What happened between the bot and a model. Every value is plain JSON under `dataclasses.asdict`."""

from dataclasses import dataclass
from enum import StrEnum

from pipeline.writing.factcheck.check import Rule


class Fault(StrEnum):
    """Why a call gave nothing."""

    UNREACHABLE = "unreachable"
    TIMED_OUT = "timed_out"
    NO_KEY = "no_key"
    BAD_KEY = "bad_key"
    NOT_FOUND = "not_found"
    LIMITED = "limited"
    FAILING = "failing"
    REFUSED = "refused"
    NOT_A_MODEL = "not_a_model"
    TOO_LARGE = "too_large"
    CUT_SHORT = "cut_short"
    BAD_REPLY = "bad_reply"
    OVER_BUDGET = "over_budget"

    @property
    def reason(self) -> str:
        """With the mend, and safe in a log or a report's mode."""
        return _REASONS[self]

    @property
    def is_answer(self) -> bool:
        """Whether the model is there, so that asking again more strictly may help."""
        return self in (Fault.BAD_REPLY, Fault.CUT_SHORT)


_REASONS = {
    Fault.UNREACHABLE: "the model could not be reached; check base_url and the network",
    Fault.TIMED_OUT: "the model did not answer in time; try again or raise max_seconds",
    Fault.NO_KEY: "the variable that api_key_env names holds no key; set it in .env",
    Fault.BAD_KEY: "the model's endpoint refused the key; check api_key_env",
    Fault.NOT_FOUND: "the endpoint does not know the model; check name, and base_url with its /v1",
    Fault.LIMITED: "the model's rate limit or quota is used up; try again later",
    Fault.FAILING: "the model's endpoint is failing; try again later",
    Fault.REFUSED: "the model's endpoint refused the request; check base_url, extra and reply_tokens",
    Fault.NOT_A_MODEL: "the endpoint's reply is not a chat completion; check base_url",
    Fault.TOO_LARGE: "the model's reply was too large",
    Fault.CUT_SHORT: "the model's reply was cut short; raise reply_tokens",
    Fault.BAD_REPLY: "the model's reply did not fit the schema",
    Fault.OVER_BUDGET: "the report's budget is spent; raise max_calls, max_tokens or max_seconds",
}


class ModelError(Exception):
    def __init__(self, fault: Fault, status: int | None = None) -> None:
        super().__init__(fault.reason)
        self.fault, self.status = fault, status


class Outcome(StrEnum):
    OK = "ok"
    MODEL_FAULT = "model_fault"
    REJECTED_CLAIM = "rejected_claim"


@dataclass(frozen=True)
class Rejected:
    item: str
    """Its id, or nothing where a version as a whole broke its card."""
    rule: Rule
    words: str
    text: str


@dataclass(frozen=True)
class Step:
    """One call, and what came of it."""

    purpose: str
    """`polish`, `distil` or `audience:NAME`."""
    at: str
    """ISO 8601, in UTC."""
    seconds: float
    model: str
    prompt: str
    reply: str = ""
    prompt_tokens: int = 0
    reply_tokens: int = 0
    fault: Fault | None = None
    status: int | None = None
    """The HTTP status behind a fault."""
    rejections: tuple[Rejected, ...] = ()

    @property
    def outcome(self) -> Outcome:
        return Outcome.MODEL_FAULT if self.fault else Outcome.REJECTED_CLAIM if self.rejections else Outcome.OK
