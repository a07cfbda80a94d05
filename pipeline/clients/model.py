"""Chat completions from any OpenAI-compatible endpoint."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import httpx
from pydantic import BaseModel, Field, FiniteFloat, NonNegativeInt, ValidationError

from pipeline.clients.errors import Fault, ModelError
from pipeline.clients.model_settings import Endpoint, ModelSettings
from pipeline.clients.policy import NoReplyError, Policy, Reason, asked_wait, ssl_context
from pipeline.domain.masking import mask
from pipeline.language.text import printable, shorten

MOST_BYTES = 2**20
_ATTEMPTS = 3
_LONGEST_REASON = 300
_BYTES_PER_VECTOR = 200_000
_FORMATS = ("json_schema", "json_object", None)
_FAULTS = {401: Fault.BAD_KEY, 403: Fault.FORBIDDEN, 404: Fault.NOT_FOUND, 402: Fault.LIMITED, 429: Fault.LIMITED}
_BY_REASON = {Reason.TIMED_OUT: Fault.TIMED_OUT, Reason.TOO_LARGE: Fault.TOO_LARGE}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Some chat templates write the opening <think> themselves, so the reply has only the closing tag.
_THOUGHT = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*", re.DOTALL)


@dataclass(frozen=True)
class Reply:
    """A model's answer. The token counts are None where the endpoint gave none."""

    text: str
    """The answer, without the model's reasoning."""
    prompt_tokens: int | None
    reply_tokens: int | None
    cut_short: bool


@dataclass(frozen=True)
class _Dialect:
    """The parameters that an endpoint takes, learnt from its refusals."""

    format: str | None = _FORMATS[0]
    temperature: bool = True
    limit: str = "max_tokens"

    def after_refusal(self, refusal: httpx.Response) -> "_Dialect | None":
        """Return the dialect to try next, or None where no plainer one can help."""
        said = refusal.content.decode(errors="replace").lower()
        about_format = re.search("response_format|json_schema|json_object|grammar", said)
        if refusal.status_code not in (400, 422) and not (refusal.is_server_error and about_format):
            return None
        if self.temperature and "temperature" in said:
            return replace(self, temperature=False)
        if self.limit == "max_tokens" and re.search("max_completion_tokens|unsupported.{0,20}max_tokens", said):
            return replace(self, limit="max_completion_tokens")
        return replace(self, format=_FORMATS[_FORMATS.index(self.format) + 1]) if self.format else None

    def parameters(self, schema: Mapping[str, Any], tokens: int) -> dict[str, Any]:
        found: dict[str, Any] = {self.limit: tokens}
        if self.temperature:
            found["temperature"] = 0
        if self.format:
            found["response_format"] = {"type": self.format}
        if self.format == "json_schema":
            found["response_format"]["json_schema"] = {"name": "report_lines", "strict": True, "schema": schema}
        return found


class _Part(BaseModel):
    type: str
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class _Embedding(BaseModel):
    index: int
    embedding: list[FiniteFloat] = Field(min_length=1)


class _Embeddings(BaseModel):
    data: list[_Embedding]


class _Refusal(BaseModel):
    error: "_Refusal | str | None" = None
    message: str = ""


class Model:
    """A client for the configured models. It serves every thread, and keeps no connection open."""

    def __init__(self, config: ModelSettings, environ: Mapping[str, str]) -> None:
        self.config = config
        self._keys = {name: environ.get(name, "").strip() for name in config.key_names}
        self._dialects: dict[tuple[str, str], _Dialect] = {}

    def mask_keys(self, text: str) -> str:
        """Return the text with the API keys hidden.

        A short key is left alone: it is a local server's placeholder, such as "ollama", and may be an ordinary word.
        """
        for key in self._keys.values():
            text = text.replace(key, "[secret]") if len(key) >= 8 else text
        return text

    def ask(
        self,
        endpoint: Endpoint,
        messages: Sequence[Mapping[str, str]],
        schema: Mapping[str, Any],
        *,
        tokens: int,
        seconds: float,
    ) -> Reply:
        """Return an answer of at most `tokens`, or raise ModelError, within `seconds` whatever the endpoint does."""
        policy = Policy(seconds, request_seconds=seconds, most_bytes=MOST_BYTES, attempts=_ATTEMPTS)
        dialect = self._dialects.get((endpoint.base_url, endpoint.name), _Dialect())

        def attempt() -> Reply:
            nonlocal dialect
            body = {"model": endpoint.name, "messages": messages, **dialect.parameters(schema, tokens)}
            reply = self._post(endpoint, "chat/completions", {**body, **endpoint.extra}, policy)
            if reply.is_success:
                self._dialects[endpoint.base_url, endpoint.name] = dialect
                return self._read(reply)
            if plainer := dialect.after_refusal(reply):
                dialect = plainer
                return attempt()
            raise self._error_of(reply)

        return policy.retry(attempt, _should_retry, "the model")

    def embed(self, endpoint: Endpoint, texts: Sequence[str], *, seconds: float) -> list[list[float]]:
        """Return a vector for each text, or raise ModelError, within `seconds`."""
        policy = Policy(seconds, request_seconds=seconds, most_bytes=len(texts) * _BYTES_PER_VECTOR, attempts=_ATTEMPTS)
        body = {"model": endpoint.name, "input": [*map(self.mask_keys, texts)], **endpoint.extra}

        def attempt() -> list[list[float]]:
            reply = self._post(endpoint, "embeddings", body, policy)
            if not reply.is_success:
                raise self._error_of(reply)
            with suppress(ValidationError):
                found = sorted(_Embeddings.model_validate_json(reply.content).data, key=lambda each: each.index)
                if len(found) == len(texts):
                    return [each.embedding for each in found]
            raise ModelError(Fault.NOT_A_MODEL)

        return policy.retry(attempt, _should_retry, "the model")

    def _error_of(self, reply: httpx.Response) -> ModelError:
        fault = _FAULTS.get(reply.status_code, Fault.FAILING if reply.is_server_error else Fault.REFUSED)
        return ModelError(fault, reply.status_code, asked_wait(reply), self._reason_in(reply))

    def _post(self, endpoint: Endpoint, path: str, body: Mapping[str, Any], policy: Policy) -> httpx.Response:
        address, mark, query = endpoint.base_url.partition("?")
        url = httpx.URL(f"{address}/{path}{mark}{query}")
        headers = {"Accept-Encoding": "identity", "User-Agent": "weekly-report-bot"}
        if endpoint.api_key_env:
            if not re.fullmatch("[!-~]+", key := self._keys[endpoint.api_key_env]):
                raise ModelError(Fault.NO_KEY)
            # Azure's versioned addresses take a key in a header of their own, and only Entra tokens as bearers.
            headers |= {"api-key": key} if query and not key.startswith("eyJ") else {"Authorization": f"Bearer {key}"}
        # A model on this machine cannot be reached through a proxy that the environment names.
        with httpx.Client(verify=ssl_context(), trust_env=url.host not in _LOOPBACK) as client:
            try:
                return policy.send_or_abandon(client, client.build_request("POST", url, json=body, headers=headers))
            except NoReplyError as error:
                raise ModelError(_BY_REASON.get(error.reason, Fault.UNREACHABLE)) from None

    def _reason_in(self, refusal: httpx.Response) -> str:
        """Return the provider's words for a refusal, or empty text. Those for a wrong key quote a part of it."""
        with suppress(ValidationError):
            body = _Refusal.model_validate_json(refusal.content)
            said = body.error.message if isinstance(body.error, _Refusal) else body.error or body.message
            if refusal.status_code != 401:
                return shorten(" ".join(printable(mask(self.mask_keys(said))).split()), _LONGEST_REASON)
        return ""

    def _read(self, reply: httpx.Response) -> Reply:
        with suppress(ValidationError):
            completion = _Completion.model_validate_json(reply.content)
            choice, usage = completion.choices[0], completion.usage or _Usage()
            content = choice.message.content or ""
            if not isinstance(content, str):
                content = "".join(part.text for part in content if part.type == "text")
            text = self.mask_keys(_THOUGHT.sub("", content).strip())
            return Reply(text, usage.prompt_tokens, usage.completion_tokens, choice.finish_reason == "length")
        raise ModelError(Fault.NOT_A_MODEL)


def _should_retry(error: BaseException) -> bool | float:
    if not isinstance(error, ModelError) or not (error.status == 429 or error.fault is Fault.FAILING):
        return False
    return True if error.wait is None else error.wait
