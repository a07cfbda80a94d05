"""A loopback chat-completions endpoint that refuses what OpenAI's would, and misbehaves on request."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pipeline.clients.model import Model
from pipeline.clients.model_settings import ModelSettings

KEY = "sk-loopback-0123456789"
_PARAMETERS = {"model", "messages", "temperature", "max_tokens", "max_completion_tokens", "response_format"}


@dataclass(frozen=True)
class Raw:
    """A reply as it goes on the wire."""

    status: int = 200
    body: bytes = b"{}"
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Endless:
    """Sends `opening`, then `piece` again and again until the client hangs up."""

    opening: bytes
    piece: bytes
    pause: float = 0.01


def completion(content, finish_reason="stop", usage=(100, 20), **message):
    choice = {"index": 0, "message": {"role": "assistant", "content": content, **message}}
    body = {"object": "chat.completion", "choices": [choice | {"finish_reason": finish_reason}]}
    if usage:
        body["usage"] = {"prompt_tokens": usage[0], "completion_tokens": usage[1]}
    return Raw(body=json.dumps(body).encode())


def error(status, message="", **headers):
    body = json.dumps({"error": {"message": message, "type": "invalid_request_error"}}).encode()
    return Raw(status, body, {name.replace("_", "-"): value for name, value in headers.items()})


class FakeModel:
    """Gives the replies in `script` first. After that each line gets its entry in `wordings`, or is echoed."""

    def __init__(self):
        self.requests, self.keys, self.script = [], [], []
        self.wordings = {}
        """By line, or by (model, line): the text, or a whole entry."""
        self.formats = {"json_schema", "json_object"}
        self.reasons = False
        """As OpenAI's reasoning models, it takes neither `temperature` nor `max_tokens`."""
        self.extras = set()
        self._closing, self._free = threading.Event(), threading.Event()
        self._free.set()
        fake = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                with suppress(OSError):
                    fake._send(self, fake._reply(self.path, self.headers, body))

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def connect(self, environ=None, **settings):
        table = {"base_url": self.url, "name": "small", "api_key_env": "MODEL_API_KEY"} | settings
        return Model(ModelSettings.model_validate(table), {"MODEL_API_KEY": KEY} if environ is None else environ)

    @property
    def table(self):
        return f'[model]\nbase_url = "{self.url}"\nname = "small"\napi_key_env = "MODEL_API_KEY"\n'

    @contextmanager
    def held(self):
        """No answer goes out until the block ends."""
        self._free.clear()
        try:
            yield
        finally:
            self._free.set()

    def asked(self, request=-1):
        return json.loads(self.requests[request]["messages"][-1]["content"])["items"]

    def _reply(self, path, headers, body):
        self.requests.append(body)
        self._free.wait()
        self.keys.append(headers.get("Authorization"))
        if path != "/v1/chat/completions" or body.get("model") not in ("small", "large"):
            return error(404, "The model does not exist")
        if self.keys[-1] != f"Bearer {KEY}":
            return error(401, f"Incorrect API key provided: {self.keys[-1]}")
        if problem := self._problem(body):
            return error(400, problem)
        reply = self.script.pop(0) if self.script else self._reworded(body)
        return completion(reply) if isinstance(reply, str) else reply

    def _problem(self, body):
        wanted = body.get("response_format", {})
        if unknown := body.keys() - _PARAMETERS - self.extras:
            return f"Unrecognized request argument supplied: {min(unknown)}"
        if self.reasons and "max_tokens" in body:
            return "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        if self.reasons and body.get("temperature", 1) != 1:
            return "Unsupported value: 'temperature' does not support 0 with this model."
        if wanted and wanted["type"] not in self.formats:
            return "This response_format type is unavailable"
        if wanted.get("type") == "json_object" and "json" not in json.dumps(body["messages"]).lower():
            return "'messages' must contain the word 'json' in some form"
        if wanted.get("type") == "json_schema" and not _is_strict(wanted["json_schema"]["schema"]):
            raise AssertionError("A strict schema must close every object and require every key")
        return None

    def _reworded(self, body):
        entries = []
        for item in json.loads(body["messages"][-1]["content"])["items"]:
            said = self.wordings.get((body["model"], item["line"]), self.wordings.get(item["line"], item["line"]))
            entries.append({"id": item["id"]} | (said if isinstance(said, dict) else {"text": said}))
        return json.dumps({"items": entries}, ensure_ascii=False)

    def _send(self, handler, reply):
        if isinstance(reply, Endless):
            handler.wfile.write(reply.opening)
            while not self._closing.wait(reply.pause):
                handler.wfile.write(reply.piece)
            return
        handler.send_response(reply.status)
        for name, value in ({"Content-Length": len(reply.body)} | reply.headers).items():
            handler.send_header(name, str(value))
        handler.end_headers()
        handler.wfile.write(reply.body)


def _is_strict(schema):
    if schema["type"] == "object":
        closed = schema.get("additionalProperties") is False and set(schema["required"]) == set(schema["properties"])
        return closed and all(map(_is_strict, schema["properties"].values()))
    return schema["type"] != "array" or _is_strict(schema["items"])
