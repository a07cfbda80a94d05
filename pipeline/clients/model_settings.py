"""The settings of the writer, its fallback and the checker. They can be imported without loading an HTTP library."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, JsonValue

from pipeline.domain.config import Config, VariableName
from pipeline.domain.links import require_site
from pipeline.language.text import Refusal, Text

_RESERVED = ("model", "messages", "stream", "tools", "functions", "n", "max_tokens", "max_completion_tokens")
_RESERVED_KEY = Text("the bot decides “{key}” itself. Take it out.", "“{key}”由机器人自行决定，请删除。")


def _base_address(url: str) -> str:
    """Return the address without the path of the call. It keeps Azure's version, and may have no other query."""
    version = re.search(r"\?api-version=[\w.-]+$", url)
    query = version[0] if version else ""
    return require_site(url.removesuffix(query)).removesuffix("/chat/completions") + query


def _refuse_reserved_keys(extra: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if taken := [key for key in extra if key in _RESERVED]:
        raise Refusal(_RESERVED_KEY.fill(key=taken[0]))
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


class OtherModelConfig(Config):
    """The `[model.fallback]` or `[model.checker]` table."""

    name: Words
    base_url: Address | None = None
    api_key_env: VariableName | None = None
    extra: Extra = Field(default_factory=dict)


class EmbeddingsConfig(OtherModelConfig):
    """The `[model.embeddings]` table."""

    min_similarity: float = Field(default=0.4, ge=0, le=1)
    """A line that is less like the question than this is no answer."""


class ModelSettings(Config):
    """Where the model is, and how much one report may ask of it."""

    base_url: Address
    name: Words
    api_key_env: VariableName | None = None
    extra: Extra = Field(default_factory=dict)
    """More parameters for each request, such as `reasoning_effort`."""
    fallback: OtherModelConfig | None = None
    """The model to ask when the first one fails."""
    checker: OtherModelConfig | None = None
    embeddings: EmbeddingsConfig | None = None
    send: Literal["titles", "details"] = "titles"
    glossary: dict[Words, Words] = Field(default_factory=dict)
    max_calls: int = Field(default=10, ge=1, le=100)
    max_tokens: int = Field(default=40_000, ge=500)
    max_seconds: float = Field(default=120, gt=0, le=3600)
    """`max_calls`, `max_tokens` and `max_seconds` are the budget of one report."""
    reply_tokens: int = Field(default=4000, ge=50)
    """The most tokens in one reply, reasoning included."""
    lines_per_call: int = Field(default=16, ge=1, le=50)

    @property
    def writers(self) -> tuple[Endpoint, ...]:
        """The model and then its fallback."""
        first = Endpoint(self.base_url, self.name, self.api_key_env, self.extra)
        return (first, self._endpoint(self.fallback)) if self.fallback else (first,)

    @property
    def checkers(self) -> tuple[Endpoint, ...]:
        """The models that may check, in the order in which they are tried."""
        return (self._endpoint(self.checker),) if self.checker else self.writers

    @property
    def endpoints(self) -> tuple[Endpoint, ...]:
        return (*self.writers, *(each for each in self.checkers if each not in self.writers))

    @property
    def embedder(self) -> Endpoint | None:
        return self._endpoint(self.embeddings) if self.embeddings else None

    def _endpoint(self, other: OtherModelConfig) -> Endpoint:
        """Return another model, which inherits the first one's key only if it has the same address."""
        url = other.base_url or self.base_url
        key = other.api_key_env or (self.api_key_env if url == self.base_url else None)
        return Endpoint(url, other.name, key, other.extra)

    @property
    def key_names(self) -> set[str]:
        return {each.api_key_env for each in (*self.endpoints, self.embedder) if each and each.api_key_env}
