"""The wire: the Web API, Socket Mode and signed requests, served from a thread of their own."""

import asyncio
import hmac
import json
import secrets
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlencode

from aiohttp import WSMsgType, web

from tests.fakes.driver import PATIENCE
from tests.fakes.loopback import BotPort, Loopback
from tests.fakes.slack import methods
from tests.fakes.slack.schema import Json
from tests.fakes.slack.workspace import APP, DEADLINE, Refused, Workspace


@dataclass(frozen=True)
class Call:
    method: str
    arguments: Json


@dataclass(frozen=True)
class Spoiler:
    """What becomes of one call. Without a code it is an HTTP error page, or with status 200 a dropped connection."""

    code: str | None = None
    status: int = 200
    retry_after: int | None = None
    takes_effect: bool = False


@dataclass
class _Link:
    socket: web.WebSocketResponse
    wire: asyncio.Transport
    ended: asyncio.Future[None] = field(default_factory=asyncio.Future)
    alive_at: float = 0.0
    """When the last ping that it answered was sent."""
    retired: bool = False


class Server(Loopback):
    def __init__(self, workspace: Workspace, bot_port: BotPort | None = None) -> None:
        self.workspace, self.bot_port = workspace, bot_port
        self.signing_secret = secrets.token_hex(16)
        self.bot_token, self.app_token = f"xoxb-{secrets.token_hex(12)}", f"xapp-{secrets.token_hex(12)}"
        self.calls: list[Call] = []
        self.spoilers: defaultdict[str, deque[Spoiler]] = defaultdict(deque)
        """By method; "response_url" and "socket" name the two other ways to reach Slack."""
        self.ping_every = 0.02
        """Seconds. The SDK cannot close a socket while it waits to read from it, so frequent pings keep tests quick."""
        self._links: list[_Link] = []
        self._tickets: set[str] = set()
        self._acks: dict[str, asyncio.Future[Json]] = {}
        api, respond = web.route("*", "/api/{method}", self._api), web.post("/respond/{grant}", self._response_url)
        super().__init__([api, respond, web.get("/link", self._link)])

    def stop(self) -> None:
        self.hang_up()
        super().stop()

    def wait_connected(self, timeout: float) -> None:
        """Only an answer to a fresh ping counts, so the socket of a process that was just killed does not."""
        if not self.bot_port:
            self.link(timeout, alive_since=time.monotonic())
            return
        check = {"type": "url_verification", "challenge": secrets.token_hex(8)}
        answered = self.workspace.wait(lambda: self.deliver("events_api", check), timeout)
        assert answered == {"challenge": check["challenge"]}, "No bot answers at the request URL"

    def signed(self, body: bytes, stamp: int | None = None) -> dict[str, str]:
        stamp = stamp or int(time.time())
        signature = hmac.new(self.signing_secret.encode(), f"v0:{stamp}:".encode() + body, "sha256").hexdigest()
        return {"X-Slack-Request-Timestamp": str(stamp), "X-Slack-Signature": f"v0={signature}"}

    def link(self, timeout: float = PATIENCE, *, alive_since: float = 0.0) -> _Link:
        """The newest socket that has answered a ping sent after the given moment, once there is one."""
        live = self.workspace.wait(
            lambda: [link for link in self._links if link.alive_at > alive_since and not link.retired], timeout
        )
        assert live, f"No bot is connected to Slack. Its calls: {[call.method for call in self.calls[-10:]]}"
        return live[-1]

    def deliver(self, kind: str, payload: Json, attempt: int = 0) -> Json | None:
        """Send an envelope and return its acknowledgement's payload, or None if there was none in time."""
        if self.bot_port:
            return self._request(kind, payload, attempt)
        envelope = {"envelope_id": self.workspace.new_id("envelope"), "type": kind, "payload": payload}
        envelope["accepts_response_payload"] = kind != "events_api"
        if kind == "events_api":
            envelope |= {"retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        return self.run(self._exchange(self.link(), envelope))

    def ask_to_reconnect(self, reason: str) -> None:
        for link in list(self._links):
            link.retired = True
            self.run(link.socket.send_json({"type": "disconnect", "reason": reason}))

    def hang_up(self) -> None:
        for link in list(self._links):
            link.retired = True
            self.run(link.socket.close(code=1001))

    def cut(self) -> None:
        for link in list(self._links):
            link.retired = True
            self._loop.call_soon_threadsafe(link.wire.abort)

    def _request(self, kind: str, payload: Json, attempt: int) -> Json | None:
        form = urlencode(payload if kind == "slash_commands" else {"payload": json.dumps(payload)})
        body = (json.dumps(payload) if kind == "events_api" else form).encode()
        media = "json" if kind == "events_api" else "x-www-form-urlencoded"
        headers = self.signed(body) | {"Content-Type": f"application/{media}"}
        headers |= {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_timeout"} if attempt else {}
        status, answer = self.bot_port.post("/slack/events", body, headers)
        return json.loads(answer or "{}") if status == 200 else None

    async def _exchange(self, link: _Link, envelope: Json) -> Json | None:
        ack = self._acks[envelope["envelope_id"]] = self._loop.create_future()
        try:
            await link.socket.send_json(envelope)
            await asyncio.wait([ack, link.ended], timeout=DEADLINE, return_when=asyncio.FIRST_COMPLETED)
            return ack.result() if ack.done() else None
        except ConnectionError:
            return None
        finally:
            del self._acks[envelope["envelope_id"]]

    def _spoiler(self, connection: str) -> Spoiler | None:
        return self.spoilers[connection].popleft() if self.spoilers[connection] else None

    async def _api(self, request: web.Request) -> web.StreamResponse:
        method = request.match_info["method"]
        body = await request.json() if request.content_type == "application/json" else await request.post()
        arguments = {**request.query, **body}
        token = arguments.pop("token", None) or request.headers.get("Authorization", "").removeprefix("Bearer ")
        spoiler, answer = self._spoiler(method), {}
        with self.workspace.changed:
            self.calls.append(Call(method, arguments))
            if spoiler is None or spoiler.takes_effect:
                try:
                    answer = self._answer(method, token, arguments)
                except Refused as refusal:
                    answer = refusal.answer
            self.workspace.notify()
        if spoiler:
            return _spoiled(request, spoiler)
        return web.json_response(answer, headers={"x-oauth-scopes": ",".join(sorted(self.workspace.scopes))})

    def _answer(self, method: str, token: str, arguments: Json) -> Json:
        if token not in (self.bot_token, self.app_token):
            raise Refused("invalid_auth" if token else "not_authed")
        if (token == self.app_token) != (method == "apps.connections.open"):
            raise Refused("not_allowed_token_type")
        if token == self.bot_token:
            return methods.call(self.workspace, method, arguments)
        self._tickets.add(ticket := secrets.token_hex(8))
        return {"ok": True, "url": f"{self.url.replace('http', 'ws')}/link?ticket={ticket}"}

    async def _response_url(self, request: web.Request) -> web.StreamResponse:
        message = await request.json()
        self.calls.append(Call("response_url", message))
        if spoiler := self._spoiler("response_url"):
            return _spoiled(request, spoiler)
        try:
            with self.workspace.changed:
                methods.respond(self.workspace, request.match_info["grant"], message)
        except Refused as refusal:
            return web.Response(status=404, text=str(refusal))
        return web.Response(text="ok")

    async def _link(self, request: web.Request) -> web.StreamResponse:
        if spoiler := self._spoiler("socket"):
            return _spoiled(request, spoiler)
        if request.query.get("ticket") not in self._tickets or len(self._links) >= 10:
            return web.Response(status=401)
        self._tickets.remove(request.query["ticket"])
        link = _Link(web.WebSocketResponse(autoping=False, timeout=0.1), request.transport)
        await link.socket.prepare(request)
        self._links.append(link)
        hello = {"type": "hello", "num_connections": len(self._links), "connection_info": {"app_id": APP}}
        pinging = asyncio.create_task(_keep_pinging(link, self.ping_every))
        try:
            with suppress(ConnectionError):
                await link.socket.send_json(hello)
                await self._read(link)
        finally:
            pinging.cancel()
            link.ended.set_result(None)
            self._links.remove(link)
        return link.socket

    async def _read(self, link: _Link) -> None:
        async for frame in link.socket:
            if frame.type is WSMsgType.PING:
                await link.socket.pong(frame.data)
            elif frame.type is WSMsgType.PONG:
                link.alive_at = float(frame.data)
                self.workspace.notify()
            elif frame.type is WSMsgType.TEXT:
                ack = frame.json()
                if (waiting := self._acks.get(ack["envelope_id"])) and not waiting.done():
                    waiting.set_result(ack.get("payload") or {})


async def _keep_pinging(link: _Link, every: float) -> None:
    with suppress(ConnectionError):
        while True:
            await link.socket.ping(repr(time.monotonic()).encode())
            await asyncio.sleep(every)


def _spoiled(request: web.Request, spoiler: Spoiler) -> web.Response:
    headers = {} if spoiler.retry_after is None else {"Retry-After": str(spoiler.retry_after)}
    if spoiler.code:
        return web.json_response({"ok": False, "error": spoiler.code}, status=spoiler.status, headers=headers)
    if spoiler.status == 200 and request.transport:
        request.transport.abort()
    return web.Response(status=spoiler.status, text="<html>Something went wrong</html>", content_type="text/html")
