"""The base of a strict HTTP service on loopback, with a log of requests and faults on demand.

    class Tracker(Service):
        def admit(self, request):
            return None if request.headers["Authorization"] == f"Bearer {self.token}" else Reply(401)

        @route("GET", "/projects/{key}/issues", "page", "limit")
        def issues(self, request, key):
            return self.linked_page(request, self.projects[key], size="limit", most=50)

A path or query parameter that no route declares, or a failed `assert` in one, fails the test when the `with` ends.
While a service runs, retries do not wait.
"""

import json
import re
import socket
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from math import inf
from threading import Event, Lock, Thread
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode

import stamina

TOKEN = "s3cret-7f3a9c1e5b"


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    """As it was sent, with its escapes."""
    query: Mapping[str, str]
    headers: Message
    body: bytes
    pairs: Sequence[tuple[str, str]] = ()

    def every(self, name: str) -> list[str]:
        """The values of a query parameter that is repeated."""
        return [value for key, value in self.pairs if key == name]

    @property
    def json(self) -> Any:
        assert self.headers.get_content_type() == "application/json", "a JSON body must say so"
        return json.loads(self.body)


@dataclass(frozen=True)
class Reply:
    status: int = 200
    body: Any = None
    """Bytes are sent as they are, and anything else as JSON."""
    headers: Mapping[str, str] = field(default_factory=dict)


HANG = Reply(-1)
"""Never answers."""
DROP = Reply(-2)
"""Closes the connection."""


@dataclass
class _Fault:
    reply: Reply
    times: float
    where: Callable[[Request], bool]


def route(method: str, path: str, *params: str):
    """`{name}` in the path matches one segment and becomes an argument. A route returns a Reply, or just the body."""

    def mark(handler):
        pattern = re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(path)))
        handler.routes = [*getattr(handler, "routes", ()), (method, pattern, set(params))]
        return handler

    return mark


class Service:
    token = TOKEN
    """What the service accepts. Changing it revokes the token that clients hold."""

    def __init__(self) -> None:
        self.requests: list[Request] = []
        self.violations: list[str] = []
        self._faults: list[_Fault] = []
        self._lock, self._closing = Lock(), Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.socket.listen(64)
        self._server.service = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        names = [name for name in dir(type(self)) if hasattr(getattr(type(self), name), "routes")]
        self._routes = [(*each, getattr(self, name)) for name in names for each in getattr(self, name).routes]
        self._routes.sort(key=lambda each: each[1].groups)

    def __enter__(self):
        self._stack = ExitStack()
        self._stack.enter_context(stamina.set_testing(True, attempts=100, cap=True))
        Thread(target=self._server.serve_forever, args=(0.002,), daemon=True).start()
        return self

    def __exit__(self, *_) -> None:
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
        self._stack.close()
        assert not self.violations, "\n".join(self.violations)

    def admit(self, request: Request) -> Reply | None:
        """The refusal of a request whose credentials are wrong."""
        return None

    def limited(self, seconds: int) -> Reply:
        """How this service says that its rate limit is reached."""
        return Reply(429, b"Retry later", {"Retry-After": str(seconds)})

    def fail(self, reply: Reply, *, times: float = inf, where: str | Callable[[Request], bool] = "") -> None:
        """Give this reply in place of the real one, to requests whose path holds `where`."""
        self._faults.append(_Fault(reply, times, where if callable(where) else lambda request: where in request.path))

    def recover(self) -> None:
        self._faults.clear()

    def linked_page(self, request: Request, items: Sequence, *, size: str, most: int, default: int = 20) -> Reply:
        """The page that `page` asks for, with a Link to the next. A size above `most` is silently cut."""
        count, page = min(int(request.query.get(size, default)), most), int(request.query.get("page", 1))
        onward = f"{self.url}{request.path}?{urlencode({**request.query, 'page': page + 1})}"
        headers = {"Link": f'<{onward}>; rel="next"'} if page * count < len(items) else {}
        return Reply(200, list(items[(page - 1) * count : page * count]), headers)

    def _answer(self, request: Request) -> Reply:
        with self._lock:
            self.requests.append(request)
            for fault in self._faults:
                if fault.times > 0 and fault.where(request):
                    fault.times -= 1
                    return fault.reply
            try:
                return self.admit(request) or self._dispatch(request)
            except Exception:
                self.violations.append(f"{request.method} {request.path}: {traceback.format_exc()}")
                return Reply(400)

    def _dispatch(self, request: Request) -> Reply:
        for method, pattern, params, handler in self._routes:
            if method == request.method and (match := pattern.fullmatch(request.path)):
                assert params >= set(request.query), f"unknown parameters {set(request.query) - params}"
                answer = handler(request, **{name: unquote(value) for name, value in match.groupdict().items()})
                return answer if isinstance(answer, Reply) else Reply(200, answer)
        raise AssertionError("no such route")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self) -> None:
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(ConnectionError):
            super().handle()

    def _serve(self) -> None:
        service: Service = self.server.service
        path, _, query = self.path.partition("?")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        pairs = parse_qsl(query, keep_blank_values=True)
        reply = service._answer(Request(self.command, path, dict(pairs), self.headers, body, pairs))
        if reply is HANG:
            service._closing.wait()
        if reply.status < 0:
            self.close_connection = True
            return
        content = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(content),
            **reply.headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _serve

    def log_message(self, *_) -> None:
        pass
