"""The errors of sources and of the model. They can be imported without loading an HTTP library."""

from enum import StrEnum

from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text


class SourceError(Exception):
    """The source gave nothing that can be trusted. The cause is shown to readers, so it holds no secret."""

    def __init__(self, cause: Text, state: SourceState = SourceState.UNAVAILABLE) -> None:
        super().__init__(cause.en)
        self.cause = cause
        self.state = state


class Fault(StrEnum):
    """Why a call to the model gave no usable answer."""

    UNREACHABLE = "unreachable"
    TIMED_OUT = "timed_out"
    NO_KEY = "no_key"
    BAD_KEY = "bad_key"
    FORBIDDEN = "forbidden"
    NOT_FOUND = "not_found"
    LIMITED = "limited"
    FAILING = "failing"
    REFUSED = "refused"
    NOT_A_MODEL = "not_a_model"
    TOO_LARGE = "too_large"
    CUT_SHORT = "cut_short"
    BAD_REPLY = "bad_reply"
    MISSED_CONTROL = "missed_control"
    OVER_BUDGET = "over_budget"

    @property
    def reason(self) -> str:
        """Return what went wrong and how to fix it, in words that are safe in a log or a report's mode."""
        return _REASONS[self]

    @property
    def is_answer(self) -> bool:
        """Return whether the model did answer, so that asking again more strictly may help."""
        return self in (Fault.BAD_REPLY, Fault.CUT_SHORT, Fault.MISSED_CONTROL)


_REASONS = {
    Fault.UNREACHABLE: "the model could not be reached; check base_url and the network",
    Fault.TIMED_OUT: "the model did not answer in time; try again or raise max_seconds",
    Fault.NO_KEY: "the variable that api_key_env names holds no key; set it in .env",
    Fault.BAD_KEY: "the model's endpoint refused the key; check api_key_env",
    Fault.FORBIDDEN: "the model's provider does not allow this request",
    Fault.NOT_FOUND: "the endpoint does not know the model; check name, and base_url with its /v1",
    Fault.LIMITED: "the model's rate limit or quota is used up; try again later",
    Fault.FAILING: "the model's endpoint is failing; try again later",
    Fault.REFUSED: "the model's endpoint refused the request; check base_url, extra and reply_tokens",
    Fault.NOT_A_MODEL: "the endpoint's reply is not a chat completion; check base_url",
    Fault.TOO_LARGE: "the model's reply was too large",
    Fault.CUT_SHORT: "the model's reply was cut short; raise reply_tokens",
    Fault.BAD_REPLY: "the model's reply did not fit the schema",
    Fault.MISSED_CONTROL: "the checker did not refuse a claim that is known to be false, so its answer was not used",
    Fault.OVER_BUDGET: "the report's budget is spent; raise max_calls, max_tokens or max_seconds",
}


class ModelError(Exception):
    """A call to the model failed. `status` is the HTTP status, and `wait` the seconds that the endpoint asked for.

    `said` is the provider's own reason. It may quote the request, so it is not in the message, which is logged.
    """

    def __init__(self, fault: Fault, status: int | None = None, wait: float | None = None, said: str = "") -> None:
        super().__init__(fault.reason)
        self.fault, self.status, self.wait, self.said = fault, status, wait, said

    @property
    def explanation(self) -> str:
        """The fault with the provider's reason, for a request that held no report text."""
        return f"{self} (“{self.said}”)" if self.said else str(self)
