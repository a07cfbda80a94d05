"""The long connection: the transport that brings Feishu's payloads without a public address.

The SDK finds the address, opens the socket and speaks the frame format. It has no public way to stop, runs handlers
one at a time, drops frames of type `card` and can stop receiving without an error, so this uses its private methods.
"""

import asyncio
import base64
import json
import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Thread
from typing import Any

import httpx

from bot.platforms.feishu.listeners import Receive
from bot.platforms.feishu.sdk import socket_module
from handlers.core.chat import ChatError, Misconfigured, Unavailable
from pipeline.clients.feishu import NO_ANSWER, serialise
from pipeline.language.text import Text

log = logging.getLogger(__name__)

_WORKERS = 32
"""Many, because time spent waiting for a worker counts towards the three seconds that Feishu allows for an answer."""
_ADDRESS_WAIT = 15
_TEMPORARY_FAULTS = (1, 1000040343)
_ANSWER_WAIT = 3
"""Seconds. Feishu waits no longer for an answer."""
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 60
"""Seconds before reconnecting. The pause doubles until a connection has lasted as long as the longest."""

_NO_SOCKET = Text(
    "Feishu's long connection could not be opened; check that the network allows WebSocket connections without a proxy",
    "无法建立飞书长连接，请确认网络允许不经代理的 WebSocket 连接",
)
_REFUSED = Text(
    "Feishu refused the long connection ({code}); check FEISHU_APP_ID, FEISHU_APP_SECRET and [feishu] domain, "
    "and that the app is a custom app with fewer than 50 connections",
    "飞书拒绝了长连接（{code}），请检查 FEISHU_APP_ID、FEISHU_APP_SECRET 和 [feishu] domain，"
    "并确认应用是自建应用且连接数少于 50",
)


def check_app(app_id: str, app_secret: str, domain: str) -> None:
    """Raise ChatError unless Feishu gives the app a connection's address. No connection is opened."""
    try:
        asked = {"AppID": app_id, "AppSecret": app_secret}
        code = httpx.post(f"{domain}/callback/ws/endpoint", json=asked, timeout=_ADDRESS_WAIT).json()["code"]
    except (httpx.HTTPError, ValueError, LookupError, TypeError):
        raise Unavailable(_NO_SOCKET) from None
    if code:
        raise Unavailable(NO_ANSWER) if code in _TEMPORARY_FAULTS else Misconfigured(_REFUSED.fill(code=code))


class LongConnection:
    """An open connection, on a thread and loop of its own. It is renewed whenever it drops or stops answering.

    Raises Misconfigured or Unavailable if it cannot be opened now. `ping_timeout` is the seconds in which a ping must
    be answered.
    """

    def __init__(self, app_id: str, app_secret: str, domain: str, receive: Receive, ping_timeout: float = 20) -> None:
        self._receive, self._ping_timeout = receive, ping_timeout
        self._workers = ThreadPoolExecutor(_WORKERS, "feishu")
        self._opened: Future[None] = Future()
        self._thread = Thread(target=lambda: asyncio.run(self._run(app_id, app_secret, domain)), daemon=True)
        self._thread.start()
        self._opened.result()

    def is_open(self) -> bool:
        return self._client._conn is not None and not self._lost.is_set()

    def close(self) -> None:
        """Take nothing new, and hang up once the listeners that are running have given their answers."""
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()
        self._workers.shutdown()

    async def _run(self, app_id: str, app_secret: str, domain: str) -> None:
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        self._heard, self._lost = asyncio.Event(), asyncio.Event()
        self._answering: set[asyncio.Task[None]] = set()
        try:
            self._sdk = socket_module()
            self._hook_into(self._sdk.Client(app_id, app_secret, domain=domain, auto_reconnect=False))
            await self._connect()
        except Exception as error:
            self._opened.set_exception(error)
            return
        self._opened.set_result(None)
        keeping = asyncio.create_task(self._keep_open())
        await self._stop.wait()
        keeping.cancel()
        if self._answering:
            await asyncio.wait(self._answering, timeout=_ANSWER_WAIT)
        await self._disconnect()

    def _hook_into(self, client: Any) -> None:
        """Replace the SDK client's private methods, to notice pongs and a lost socket, and to answer data frames."""
        self._client, self._discover = client, client._get_conn_url
        read, control = client._receive_message_loop, client._handle_control_frame

        async def read_until_lost() -> None:
            with suppress(Exception):
                await read()
            self._lost.set()

        async def on_control(frame: Any) -> None:
            self._heard.set()
            await control(frame)

        client._receive_message_loop, client._handle_control_frame = read_until_lost, on_control
        client._handle_data_frame = self._on_data

    async def _connect(self) -> None:
        # The SDK's exceptions may quote the address, which is a credential, so none is kept as a cause.
        try:
            address = await asyncio.wait_for(self._address(), _ADDRESS_WAIT)
            self._client._get_conn_url = lambda: address
            self._lost.clear()
            await self._client._connect()
        except self._sdk.ClientException as error:
            raise Misconfigured(_REFUSED.fill(code=error.code)) from None
        except Exception:
            raise Unavailable(_NO_SOCKET) from None

    def _address(self) -> "asyncio.Future[str]":
        """Ask for the socket's address on a thread that can be abandoned: the SDK's request has no time limit."""
        found: Future[str] = Future()
        found.set_running_or_notify_cancel()

        def ask() -> None:
            try:
                found.set_result(self._discover())
            except Exception as error:
                found.set_exception(error)

        Thread(target=ask, daemon=True).start()
        return asyncio.wrap_future(found)

    async def _keep_open(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            began = time.monotonic()
            await self._watch()
            await self._disconnect()
            if time.monotonic() - began > _LONGEST_PAUSE:
                pause = _FIRST_PAUSE
            while self._client._conn is None:
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
                try:
                    await self._connect()
                except ChatError as error:
                    log.warning("Could not reconnect to Feishu, and will keep trying: %s", error)

    async def _watch(self) -> None:
        """Return when the connection has dropped, or has left a ping unanswered."""
        waits = [asyncio.create_task(self._lost.wait()), asyncio.create_task(self._ping_until_silent())]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for each in waits:
                each.cancel()

    async def _ping_until_silent(self) -> None:
        try:
            while True:
                self._heard.clear()
                async with asyncio.timeout(self._ping_timeout):
                    ping = self._sdk._new_ping_frame(int(self._client._service_id))
                    await self._client._write_message(ping.SerializeToString())
                    await self._heard.wait()
                await asyncio.sleep(self._client._ping_interval or self._ping_timeout)
        except TimeoutError:
            log.warning("Feishu's long connection has stopped answering, and is being replaced.")
        except Exception:
            log.debug("Feishu's long connection dropped during a ping")

    async def _disconnect(self) -> None:
        if connection := self._client._conn:
            with suppress(TimeoutError):
                await asyncio.wait_for(connection.close(), 1)
            connection.transport.abort()
            await self._lost.wait()

    async def _on_data(self, frame: Any) -> None:
        """Answer a data frame, unless the bot is stopping. Feishu delivers an unanswered event again."""
        if not self._stop.is_set():
            answering = asyncio.create_task(self._answer(frame))
            self._answering.add(answering)
            answering.add_done_callback(self._answering.discard)
            await answering

    async def _answer(self, frame: Any) -> None:
        began, headers, payload = time.monotonic(), {each.key: each.value for each in frame.headers}, frame.payload
        if int(headers["sum"]) > 1:
            payload = self._client._combine(headers["message_id"], int(headers["sum"]), int(headers["seq"]), payload)
        if payload is None:
            return
        reply = await self._loop.run_in_executor(self._workers, self._receive, json.loads(payload))
        data = {"data": base64.b64encode(serialise(reply).encode()).decode()} if reply else {}
        frame.payload = serialise({"code": 500 if reply is None else 200, **data}).encode()
        frame.headers.add(key="biz_rt", value=str(round(1000 * (time.monotonic() - began))))
        await self._client._write_message(frame.SerializeToString())
