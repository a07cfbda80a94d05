"""The wire: REST, the long connection and webhooks, served from a thread of their own."""

import asyncio
import base64
import gzip
import hashlib
import json
import re
import secrets
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlsplit

from aiohttp import WSMsgType, web
from Crypto.Cipher import AES
from Crypto.Util.Padding import pad

from tests.fakes.driver import PATIENCE
from tests.fakes.feishu.endpoints import ENDPOINTS, Call
from tests.fakes.feishu.frames import CONTROL, DATA, Frame
from tests.fakes.feishu.schema import Json
from tests.fakes.feishu.tenant import DEADLINE, Refused, Tenant
from tests.fakes.loopback import BotPort, Loopback

_SERVICE = 33
_FRAME_BYTES = 4000
"""Small, so that a long text arrives split."""
_CLIENT_CONFIG = {"ReconnectCount": -1, "ReconnectInterval": 120, "ReconnectNonce": 30, "PingInterval": 120}


@dataclass(frozen=True)
class Spoiler:
    """What becomes of one call. Without a code it is an HTTP error page, or with status 200 a dropped connection."""

    code: int | None = None
    status: int = 400
    message: str = ""
    reset: int | None = None
    takes_effect: bool = False


@dataclass
class _Link:
    socket: web.WebSocketResponse
    wire: asyncio.Transport
    deaf: bool
    ended: asyncio.Future[None] = field(default_factory=asyncio.Future)
    pongs: list[bytes] = field(default_factory=list)


class Server(Loopback):
    def __init__(self, tenant: Tenant, bot_port: BotPort | None) -> None:
        self.tenant, self.bot_port = tenant, bot_port
        self.app_id, self.app_secret = f"cli_{secrets.token_hex(8)}", secrets.token_hex(16)
        self.encrypt_key, self.verification_token = secrets.token_hex(16), secrets.token_hex(16)
        self.endpoints = dict(ENDPOINTS)
        self.calls: list[Call] = []
        self.spoilers: defaultdict[str, deque[Spoiler]] = defaultdict(deque)
        """By endpoint; "token" and "discovery" name the two others."""
        self.tokens: dict[str, float] = {}
        """When each expires."""
        self.tickets: list[str] = []
        self.deaf_links = 0
        """This many of the next connections stay open and say nothing."""
        self.frame_type = "event"
        self.links: list[_Link] = []
        self._acks: dict[str, asyncio.Future[Json]] = {}
        self.registration: Json = {"error": "authorization_pending"}
        """What a poll for a new app's credentials is answered."""
        routes = [
            web.post("/oauth/v1/app/registration", self._register),
            web.post("/open-apis/auth/v3/tenant_access_token/internal", self._token),
            web.route("*", "/open-apis/{path:.*}", self._api),
            web.post("/callback/ws/endpoint", self._discover),
            web.get("/ws", self._link),
        ]
        super().__init__(routes)

    def stop(self) -> None:
        self.hang_up()
        super().stop()

    def confirm_new_app(self, link: str, by: str) -> Json:
        """Create the app, with the link's scopes and no others. Return all that the link asks for."""
        query = parse_qs(urlsplit(link).query)
        assert query["user_code"] == ["ABCD"]
        asked = json.loads(gzip.decompress(base64.urlsafe_b64decode(query["addons"][0] + "==")))
        self.tenant.scopes = set(asked["scopes"]["tenant"])
        user = {"open_id": by, "tenant_brand": "feishu"}
        self.registration = {"client_id": self.app_id, "client_secret": self.app_secret, "user_info": user}
        return asked

    async def _register(self, request: web.Request) -> web.Response:
        link = f"{self.url}/page/launcher?user_code=ABCD"
        answers = {
            "init": {"supported_auth_methods": ["client_secret"]},
            "begin": {"device_code": "device", "interval": 0.05, "expires_in": 60, "verification_uri_complete": link},
            "poll": self.registration,
        }
        return web.json_response(answers[(await request.post())["action"]])

    def hang_up(self) -> None:
        while self.links:
            self.run(self.links.pop().socket.close(code=1001))

    def cut(self) -> None:
        links, self.links = self.links, []
        for link in links:
            self._loop.call_soon_threadsafe(link.wire.abort)

    def wait_connected(self, timeout: float = PATIENCE) -> None:
        """Only an answer to a fresh ping counts, so the socket of a process that was just killed does not."""
        mark, pinged = secrets.token_bytes(8), []

        def live() -> bool:
            if self.bot_port:
                challenge = {"type": "url_verification", "challenge": mark.hex(), "token": self.verification_token}
                status, answer = self.post(self.sealed(challenge), {})
                return status == 200 and json.loads(answer) == {"challenge": mark.hex()}
            for link in [each for each in self._hearing() if not any(each is other for other in pinged)]:
                pinged.append(link)
                with suppress(ConnectionError):
                    self.run(link.socket.ping(mark))
            return any(mark in link.pongs for link in self._hearing())

        assert self.tenant.wait(live, timeout), f"No bot is connected. Its calls: {[c.name for c in self.calls[-10:]]}"

    def deliver(self, payload: Json) -> Json | None:
        """The bot's answer, or None if it failed or took over three seconds."""
        if self.bot_port:
            body = self.sealed(payload)
            status, answer = self.post(body, self.signed(body))
            return json.loads(answer) if status == 200 else None
        links = self.tenant.wait(self._hearing, PATIENCE)
        assert links, "No bot is connected to Feishu"
        return self.run(self._exchange(links[-1], json.dumps(payload, ensure_ascii=False).encode()))

    def sealed(self, payload: Json, key: str | None = None) -> bytes:
        iv, digest = secrets.token_bytes(16), hashlib.sha256((key or self.encrypt_key).encode()).digest()
        sealed = iv + AES.new(digest, AES.MODE_CBC, iv).encrypt(pad(json.dumps(payload).encode(), 16))
        return json.dumps({"encrypt": base64.b64encode(sealed).decode()}).encode()

    def signed(self, body: bytes, stamp: object = None) -> dict[str, str]:
        stamp, nonce = str(stamp or int(time.time())), secrets.token_hex(4)
        signature = hashlib.sha256((stamp + nonce + self.encrypt_key).encode() + body).hexdigest()
        return {"X-Lark-Request-Timestamp": stamp, "X-Lark-Request-Nonce": nonce, "X-Lark-Signature": signature}

    def post(self, body: bytes, headers: dict[str, str]) -> tuple[int, bytes]:
        return self.bot_port.post("/feishu/events", body, headers | {"Content-Type": "application/json"})

    def _hearing(self) -> list[_Link]:
        return [link for link in self.links if not link.deaf]

    async def _exchange(self, link: _Link, payload: bytes) -> Json | None:
        id = self.tenant.new_id("frame")
        waiting = self._acks[id] = asyncio.get_running_loop().create_future()
        parts = [payload[at : at + _FRAME_BYTES] for at in range(0, len(payload), _FRAME_BYTES)]
        for number, part in enumerate(parts):
            headers = {"type": self.frame_type, "message_id": id, "trace_id": id, "sum": len(parts), "seq": number}
            frame = Frame(DATA, _SERVICE, {key: str(value) for key, value in headers.items()}, part, len(self._acks))
            with suppress(ConnectionError):
                await link.socket.send_bytes(frame.encode())
        await asyncio.wait([waiting, link.ended], timeout=DEADLINE, return_when=asyncio.FIRST_COMPLETED)
        if not waiting.done():
            return None
        ack = waiting.result()
        return json.loads(base64.b64decode(ack.get("data", "")) or "{}") if ack["code"] == 200 else None

    def _spoiler(self, name: str) -> Spoiler | None:
        return self.spoilers[name].popleft() if self.spoilers[name] else None

    async def _token(self, request: web.Request) -> web.Response:
        self.calls.append(Call("token", "", {}, {}, 0))
        if spoiler := self._spoiler("token"):
            return _spoiled(request, spoiler)
        if await request.json() != {"app_id": self.app_id, "app_secret": self.app_secret}:
            return web.json_response({"code": 10014, "msg": "app secret invalid"})
        self.tokens[token := f"t-{secrets.token_hex(12)}"] = self.tenant.now() + 7200
        return web.json_response({"code": 0, "msg": "ok", "tenant_access_token": token, "expire": 7200})

    async def _api(self, request: web.Request) -> web.Response:
        path, body = "/" + request.match_info["path"], await request.read()
        for name, endpoint in self.endpoints.items():
            if endpoint.method == request.method and (found := re.fullmatch(endpoint.path, path)):
                call = Call(name, "".join(found.groups()), dict(request.query), json.loads(body or "{}"), len(body))
                break
        else:
            return web.Response(status=404, text="404 page not found")
        token, spoiler = request.headers.get("Authorization", "").removeprefix("Bearer "), self._spoiler(name)
        spoiler = spoiler or (self._spoiler("post") if name == "reply" else None)
        with self.tenant.changed:
            self.calls.append(call)
            try:
                if self.tokens.get(token, 0) < self.tenant.now():
                    raise Refused(99991663 if token else 99991661, "Invalid access token for authorization")
                if endpoint.scope:
                    self.tenant.need(endpoint.scope)
                answer = endpoint.answer(self.tenant, call) if not spoiler or spoiler.takes_effect else {}
            except Refused as refusal:
                spoiler = spoiler or Spoiler(refusal.code, refusal.status, refusal.message)
            self.tenant.notify()
        return _spoiled(request, spoiler) if spoiler else web.json_response({"code": 0, "msg": "success", **answer})

    async def _discover(self, request: web.Request) -> web.Response:
        self.calls.append(Call("discovery", "", {}, {}, 0))
        if spoiler := self._spoiler("discovery"):
            return _spoiled(request, spoiler)
        if await request.json() != {"AppID": self.app_id, "AppSecret": self.app_secret}:
            return web.json_response({"code": 1000040345, "msg": "app_id or app_secret is invalid"})
        self.tickets.append(ticket := secrets.token_hex(8))
        url = f"{self.url.replace('http', 'ws')}/ws?device_id=7&service_id={_SERVICE}&ticket={ticket}"
        return web.json_response({"code": 0, "data": {"URL": url, "ClientConfig": _CLIENT_CONFIG}})

    async def _link(self, request: web.Request) -> web.StreamResponse:
        if request.query.get("ticket") not in self.tickets or self._spoiler("socket"):
            return web.Response(status=400, headers={"handshake-status": "403", "handshake-msg": str(request.url)})
        link = _Link(web.WebSocketResponse(autoping=False, timeout=0.1), request.transport, deaf=self.deaf_links > 0)
        self.deaf_links -= link.deaf
        await link.socket.prepare(request)
        self.links.append(link)
        self.tenant.notify()
        try:
            with suppress(ConnectionError):
                await self._read(link)
        finally:
            self.links = [each for each in self.links if each is not link]
            link.ended.set_result(None)
        return link.socket

    async def _read(self, link: _Link) -> None:
        async for message in link.socket:
            if message.type is WSMsgType.PING:
                await link.socket.pong(message.data)
            elif message.type is WSMsgType.PONG:
                link.pongs.append(bytes(message.data))
                self.tenant.notify()
            elif message.type is WSMsgType.BINARY and not link.deaf:
                frame = Frame.decode(message.data)
                if (frame.method, frame.service, frame.headers) == (CONTROL, _SERVICE, {"type": "ping"}):
                    pong = Frame(CONTROL, _SERVICE, {"type": "pong"}, json.dumps(_CLIENT_CONFIG).encode())
                    await link.socket.send_bytes(pong.encode())
                elif "biz_rt" in frame.headers and (waiting := self._acks.pop(frame.headers["message_id"], None)):
                    waiting.set_result(json.loads(frame.payload))
                else:
                    self.tenant.violations.append(f"a frame is neither a ping nor the one acknowledgement: {frame}")


def _spoiled(request: web.Request, spoiler: Spoiler) -> web.Response:
    if spoiler.code:
        headers = {} if spoiler.reset is None else {"x-ogw-ratelimit-reset": str(spoiler.reset)}
        return web.json_response({"code": spoiler.code, "msg": spoiler.message}, status=spoiler.status, headers=headers)
    if spoiler.status == 200 and request.transport:
        request.transport.abort()
    return web.Response(status=spoiler.status, text="<html>Bad Gateway</html>", content_type="text/html")
