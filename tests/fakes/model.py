"""A loopback chat-completions endpoint that refuses what OpenAI's would, and misbehaves on request."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.clients.model import Model
from pipeline.clients.model_settings import ModelSettings
from pipeline.writing.checker import CONTROL
from pipeline.writing.entrance import entrance_claims
from pipeline.writing.writer import Writer

KEY = "sk-loopback-0123456789"
_ANSWERS = {claim.sentence: is_true for claim, is_true in entrance_claims().items()}
_AZURE = "/openai/deployments/small/chat/completions?api-version=2024-10-21"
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
    """As a writer it gives each line its entry in `wordings`, or else echoes it. As a checker it answers by `judge`.

    Given a question, it chooses the first line found.
    The replies in `script`, `check_script` and `entrance_script` come first. `requests` has none of that test's.
    """

    def __init__(self):
        self.requests, self.keys, self.script = [], [], []
        self.check_script, self.entrance_script, self.entrance_requests = [], [], []
        self.wordings = {}
        """By the first title of the evidence, by "opening", or by (model, either): the text, or a list to take from."""
        self.untrue = set()
        self.subjects, self.embedded = [], []
        self.judge = self.careful
        self.folder = TemporaryDirectory()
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
        self.folder.cleanup()

    def connect(self, environ=None, **settings):
        table = {"base_url": self.url, "name": "small", "api_key_env": "MODEL_API_KEY"} | settings
        model = Model(ModelSettings.model_validate(table), {"MODEL_API_KEY": KEY} if environ is None else environ)
        return Writer(model, Path(self.folder.name))

    def careful(self, _model, item):
        """It knows the entrance test's answers, and otherwise refuses the control and the sentences in `untrue`."""
        is_true = _ANSWERS.get(item["sentence"], item["sentence"] not in (CONTROL.sentence, *self.untrue))
        return "supported" if is_true else "unsupported"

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

    @property
    def writes(self):
        """The items of each request to write."""
        return [items for items in map(_items, self.requests) if items and "sentence" not in items[0]]

    @property
    def checks(self):
        return [items for items in map(_items, self.requests) if items and "sentence" in items[0]]

    def asked(self, request=-1):
        """The first title of each line in one request to write."""
        return [_subject(item) for item in self.writes[request]]

    def _reply(self, path, headers, body):
        if path == "/v1/embeddings":
            return self._embeddings(headers, body)
        items = _items(body)
        is_a_check = bool(items) and "sentence" in items[0]
        is_entrance = is_a_check and items[0]["sentence"] in _ANSWERS
        (self.entrance_requests if is_entrance else self.requests).append(body)
        if not is_entrance:
            self._free.wait()
        self.keys.append(headers.get("api-key" if path == _AZURE else "Authorization"))
        if path not in ("/v1/chat/completions", _AZURE) or body.get("model") not in ("small", "large"):
            return error(404, "The model does not exist")
        if self.keys[-1] != (KEY if path == _AZURE else f"Bearer {KEY}"):
            return error(401, f"Incorrect API key provided: {self.keys[-1]}")
        if problem := self._problem(body):
            return error(400, problem)
        script = self.entrance_script if is_entrance else self.check_script if is_a_check else self.script
        reply = script.pop(0) if script else self._answer(body["model"], items)
        return completion(reply) if isinstance(reply, str) else reply

    def _embeddings(self, headers, body):
        """A text has one dimension for each of `subjects` that it mentions, and otherwise a last one."""
        if (
            headers.get("Authorization") != f"Bearer {KEY}"
            or body.keys() != {"model", "input"}
            or not all(body["input"])
        ):
            return error(400, "Invalid request")
        self.embedded += body["input"]
        about = [[float(any(word in text for word in each)) for each in self.subjects] for text in body["input"]]
        data = [{"index": n, "embedding": [*each, float(not any(each))]} for n, each in enumerate(about)]
        return Raw(body=json.dumps({"data": data[::-1]}).encode()) if self.subjects else error(404, "No such model")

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

    def _answer(self, model, items):
        entries = []
        for item in items:
            if "sentence" in item:
                verdict = self.judge(model, item)
                entries.append(
                    {"id": item["id"], "problem": "not stated" * (verdict != "supported"), "verdict": verdict}
                )
                continue
            if "searches" in item:
                entries.append({"id": item["id"], "relevant": "1", "search": ""})
                continue
            subject = _subject(item)
            echo = subject if len(item["evidence"]) == 1 else ""
            said = self.wordings.get((model, subject), self.wordings.get(subject, echo))
            entries.append({"id": item["id"], "text": said.pop(0) if isinstance(said, list) else said})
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


def _items(body):
    question = body["messages"][-1]["content"]
    return json.loads(question)["items"] if question.startswith("{") else []


def _subject(item):
    titles = (each for each in item["evidence"] if not each.startswith("["))
    return "opening" if item.get("opening") else next(titles).partition(" [")[0]


def _is_strict(schema):
    if schema["type"] == "object":
        closed = schema.get("additionalProperties") is False and set(schema["required"]) == set(schema["properties"])
        return closed and all(map(_is_strict, schema["properties"].values()))
    return schema["type"] != "array" or _is_strict(schema["items"])
