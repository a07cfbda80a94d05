"""The settings of a model and its fallback. They can be imported without loading an HTTP library."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field, JsonValue

from pipeline.domain.config import Config, VariableName
from pipeline.domain.links import require_site

_RESERVED = ("model", "messages", "stream", "tools", "functions", "n", "max_tokens", "max_completion_tokens")


def _base_address(url: str) -> str:
    return require_site(url).removesuffix("/chat/completions")


def _refuse_reserved_keys(extra: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if taken := [key for key in extra if key in _RESERVED]:
        raise ValueError(f"the bot decides “{taken[0]}” itself. Take it out.")
    return extra


Address = Annotated[str, AfterValidator(_base_address)]
Extra = Annotated[dict[str, JsonValue], AfterValidator(_refuse_reserved_keys)]
Words = Annotated[str, Field(min_length=1, max_length=200)]


@dataclass(frozen=True)
class Endpoint:
    """One model at one address, with the variable that holds its key."""

    base_url: str
    name: str
    api_key_env: str | None
    extra: Mapping[str, JsonValue]


class FallbackConfig(Config):
    """The `[model.fallback]` table: the model to ask when the first one fails."""

    name: Words
    base_url: Address | None = None
    api_key_env: VariableName | None = None
    extra: Extra = Field(default_factory=dict)


class ModelSettings(Config):
    """Where the model is, and how much one report may ask of it."""

    base_url: Address
    name: Words
    api_key_env: VariableName | None = None
    extra: Extra = Field(default_factory=dict)
    """More parameters for each request, such as `enable_thinking`."""
    fallback: FallbackConfig | None = None
    glossary: dict[Words, Words] = Field(default_factory=dict)
    max_calls: int = Field(default=10, ge=1, le=100)
    max_tokens: int = Field(default=40_000, ge=500)
    max_seconds: float = Field(default=120, gt=0, le=3600)
    """`max_calls`, `max_tokens` and `max_seconds` are the budget of one report."""
    reply_tokens: int = Field(default=4000, ge=50)
    """The most tokens in one reply, reasoning included."""
    lines_per_call: int = Field(default=8, ge=1, le=50)

    @property
    def endpoints(self) -> tuple[Endpoint, ...]:
        """Return the model and then its fallback, which inherits the key only if it has the same address."""
        first = Endpoint(self.base_url, self.name, self.api_key_env, self.extra)
        if not (other := self.fallback):
            return (first,)
        url = other.base_url or self.base_url
        key = other.api_key_env or (self.api_key_env if url == self.base_url else None)
        return first, Endpoint(url, other.name, key, other.extra)

    @property
    def key_names(self) -> set[str]:
        return {each.api_key_env for each in self.endpoints if each.api_key_env}
