"""The `[model]` table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, Field, JsonValue

from pipeline.domain.config import Config, VariableName
from pipeline.domain.links import require_site

if TYPE_CHECKING:
    from pipeline.clients.model import Model

_OURS = ("model", "messages", "stream", "tools", "functions", "n", "max_tokens", "max_completion_tokens")


def _is_an_address(url: str) -> str:
    return require_site(url).removesuffix("/chat/completions")


def _leaves_ours_alone(extra: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if taken := [key for key in extra if key in _OURS]:
        raise ValueError(f"the bot decides “{taken[0]}” itself. Take it out.")
    return extra


Address = Annotated[str, AfterValidator(_is_an_address)]
Extra = Annotated[dict[str, JsonValue], AfterValidator(_leaves_ours_alone)]
Words = Annotated[str, Field(min_length=1, max_length=200)]


@dataclass(frozen=True)
class Endpoint:
    base_url: str
    name: str
    api_key_env: str | None
    extra: Mapping[str, JsonValue]


class FallbackConfig(Config):
    name: Words
    base_url: Address | None = None
    api_key_env: VariableName | None = None
    extra: Extra = Field(default_factory=dict)


class ModelConfig(Config):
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
    """These three are the budget of one report."""
    reply_tokens: int = Field(default=4000, ge=50)
    """Of one reply, reasoning included."""
    lines_per_call: int = Field(default=8, ge=1, le=50)

    @property
    def endpoints(self) -> tuple[Endpoint, ...]:
        """The first model's key goes to no other address."""
        first = Endpoint(self.base_url, self.name, self.api_key_env, self.extra)
        if not (other := self.fallback):
            return (first,)
        url = other.base_url or self.base_url
        key = other.api_key_env or (self.api_key_env if url == self.base_url else None)
        return first, Endpoint(url, other.name, key, other.extra)

    @property
    def key_names(self) -> set[str]:
        return {each.api_key_env for each in self.endpoints if each.api_key_env}

    def connect(self, environ: Mapping[str, str]) -> "Model":
        """Sends nothing. Keep the result: it remembers which parameters the endpoint refuses."""
        from pipeline.clients.model import Model

        return Model(self, environ)
