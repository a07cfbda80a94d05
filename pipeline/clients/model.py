"""Chat completions from any OpenAI-compatible endpoint. A failure quotes nothing of the request or the reply."""

import re
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from time import monotonic, sleep
from typing import Any

import httpx
from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from pipeline.writing.config import Endpoint, ModelConfig
from pipeline.writing.trace import Fault, ModelError

MOST_BYTES = 2**20
_MOST_WAITS = 2
_FORMATS = ("json_schema", "json_object", None)
_FAULTS = {401: Fault.BAD_KEY, 403: Fault.BAD_KEY, 404: Fault.NOT_FOUND, 402: Fault.LIMITED, 429: Fault.LIMITED}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Some chat templates open the thought themselves, so the reply has only its end.
_THOUGHT = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*", re.DOTALL)
_trusted = cache(httpx.create_ssl_context)


@dataclass(frozen=True)
class Reply:
    text: str
    """Without the model's reasoning."""
    prompt_tokens: int | None
    reply_tokens: int | None
    cut_short: bool


@dataclass(frozen=True)
class _Dialect:
    """The parameters that an endpoint takes, learnt from its refusals."""

    format: str | None = _FORMATS[0]
    temperature: bool = True
    limit: str = "max_tokens"

    def after(self, refusal: httpx.Response) -> "_Dialect | None":
        said = refusal.text.lower()
        about_format = re.search("response_format|json_schema|json_object|grammar", said)
        if refusal.status_code not in (400, 422) and not (refusal.is_server_error and about_format):
            return None
        if self.temperature and "temperature" in said:
            return replace(self, temperature=False)
        if self.limit == "max_tokens" and re.search("max_completion_tokens|unsupported.{0,20}max_tokens", said):
            return replace(self, limit="max_completion_tokens")
        return replace(self, format=_FORMATS[_FORMATS.index(self.format) + 1]) if self.format else None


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


class Model:
    """The configured model and its fallback. One serves every thread, and holds no connection between calls."""

    def __init__(self, config: ModelConfig, environ: Mapping[str, str]) -> None:
        self.config = config
        self._keys = {name: environ.get(name, "").strip() for name in config.key_names}
        self._dialects: dict[tuple[str, str], _Dialect] = {}

    def masked(self, text: str) -> str:
        """A short key is a local server's placeholder, such as "ollama", and may be an ordinary word."""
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
        """One answer of at most `tokens`, within `seconds` whatever the endpoint does, or a ModelError."""
        deadline, waits = monotonic() + seconds, 0
        dialect = self._dialects.get((endpoint.base_url, endpoint.name), _Dialect())
        while True:
            body: dict[str, Any] = {"model": endpoint.name, "messages": messages, dialect.limit: tokens}
            if dialect.temperature:
                body["temperature"] = 0
            if dialect.format:
                described = {"json_schema": {"name": "report_lines", "strict": True, "schema": schema}}
                body["response_format"] = {"type": dialect.format} | (described if dialect.format in described else {})
            reply = self._post(endpoint, {**body, **endpoint.extra}, deadline)
            if reply.is_success:
                self._dialects[endpoint.base_url, endpoint.name] = dialect
                return self._read(reply)
            if plainer := dialect.after(reply):
                dialect = plainer
                continue
            asked = reply.headers.get("retry-after", "")
            wait = float(asked) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", asked) else 2.0**waits
            passing = reply.status_code == 429 or reply.is_server_error
            if not passing or waits == _MOST_WAITS or monotonic() + wait >= deadline:
                otherwise = Fault.FAILING if reply.is_server_error else Fault.REFUSED
                raise ModelError(_FAULTS.get(reply.status_code, otherwise), reply.status_code)
            sleep(wait)
            waits += 1

    def _post(self, endpoint: Endpoint, body: Mapping[str, Any], deadline: float) -> httpx.Response:
        headers = {"Accept-Encoding": "identity", "User-Agent": "weekly-report-bot"}
        if endpoint.api_key_env:
            if not re.fullmatch("[!-~]+", key := self._keys[endpoint.api_key_env]):
                raise ModelError(Fault.NO_KEY)
            headers["Authorization"] = f"Bearer {key}"
        if (left := deadline - monotonic()) <= 0:
            raise ModelError(Fault.TIMED_OUT)
        url = httpx.URL(f"{endpoint.base_url}/chat/completions")
        outcome: Future[httpx.Response] = Future()

        def exchange(client: httpx.Client) -> None:
            try:
                with client.stream("POST", url, json=body, headers=headers) as reply:
                    content = bytearray()
                    for chunk in reply.iter_raw():
                        content += chunk
                        if len(content) > MOST_BYTES:
                            raise ModelError(Fault.TOO_LARGE)
                kept = [(name, value) for name, value in reply.headers.raw if name.lower() == b"retry-after"]
                outcome.set_result(httpx.Response(reply.status_code, headers=kept, content=bytes(content)))
            except Exception as error:
                outcome.set_exception(error)

        # httpx times each read, not their sum, so a trickle would never end. Closing the client ends the thread.
        with httpx.Client(timeout=left, verify=_trusted(), trust_env=url.host not in _LOOPBACK) as client:
            threading.Thread(target=exchange, args=(client,), name="model", daemon=True).start()
            try:
                return outcome.result(left)
            except (TimeoutError, httpx.TimeoutException):
                raise ModelError(Fault.TIMED_OUT) from None
            except httpx.HTTPError:
                raise ModelError(Fault.UNREACHABLE) from None

    def _read(self, reply: httpx.Response) -> Reply:
        with suppress(ValidationError):
            completion = _Completion.model_validate_json(reply.content)
            choice, usage = completion.choices[0], completion.usage or _Usage()
            content = choice.message.content or ""
            if not isinstance(content, str):
                content = "".join(part.text for part in content if part.type == "text")
            text = self.masked(_THOUGHT.sub("", content).strip())
            return Reply(text, usage.prompt_tokens, usage.completion_tokens, choice.finish_reason == "length")
        raise ModelError(Fault.NOT_A_MODEL)
