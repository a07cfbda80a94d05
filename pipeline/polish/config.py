"""The `[model]` table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, Field, JsonValue, TypeAdapter, ValidationError

from pipeline.config import Config

if TYPE_CHECKING:
    from pipeline.clients.model import Model

_OURS = ("model", "messages", "stream", "tools", "functions", "n", "max_tokens", "max_completion_tokens")


def _as(kind: str) -> AfterValidator:
    """The HTTP module's rule for such a setting. It loads httpx, which only settings with a model should pay for."""

    def validate(value: str) -> str:
        from pipeline.clients import http

        try:
            return str(TypeAdapter(getattr(http, kind)).validate_python(value))
        except ValidationError as error:
            raise ValueError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None

    return AfterValidator(validate)


def _leaves_ours_alone(extra: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if taken := [key for key in extra if key in _OURS]:
        raise ValueError(f"the bot decides “{taken[0]}” itself. Take it out.")
    return extra


Address = Annotated[str, _as("SiteUrl"), AfterValidator(lambda url: url.removesuffix("/chat/completions"))]
KeyName = Annotated[str, _as("VariableName")]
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
    api_key_env: KeyName | None = None
    extra: Extra = Field(default_factory=dict)


class ModelConfig(Config):
    base_url: Address
    name: Words
    api_key_env: KeyName | None = None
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
