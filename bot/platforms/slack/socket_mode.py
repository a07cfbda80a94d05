"""Socket Mode: the transport that brings Slack's payloads to the Bolt app without a public address."""

import logging
from socket import socket
from time import time
from typing import Any

from slack_bolt import App
from slack_bolt.adapter.socket_mode.internals import run_bolt_app, send_response
from slack_sdk.socket_mode import SocketModeClient
from slack_sdk.web import SlackResponse

from bot.platforms.slack.api import Api
from bot.platforms.slack.errors import APP_TOKEN
from handlers.core.chat import ChatError, Unavailable
from pipeline.language.text import Text

log = logging.getLogger(__name__)

_WORKERS = 32
"""Many, because time spent waiting for a worker counts towards the three seconds that Slack allows for an answer."""
_CHECK_EVERY = 5
"""Seconds between the SDK's checks of the socket, which are also its attempts to replace a lost one."""
_NO_SOCKET = Text(
    "Slack's socket could not be opened; check that the network and the proxy allow WebSocket connections",
    "无法建立 Slack 长连接，请确认网络和代理允许 WebSocket 连接",
)


def check_app_token(app_token: str, api_url: str) -> None:
    """Raise ChatError unless Slack gives this token a socket's address. No socket is opened."""
    Api(app_token, api_url, kind=APP_TOKEN).apps_connections_open(app_token=app_token)


class _SocketOpener(Api):
    """An API client that logs a failure to reconnect. The SDK reconnects by itself, and its own log is silenced."""

    has_opened = False

    def apps_connections_open(self, *, app_token: str, **arguments: Any) -> SlackResponse:
        try:
            response = super().apps_connections_open(app_token=app_token, **arguments)
        except ChatError as error:
            if self.has_opened:
                log.warning("Could not reconnect to Slack, and will keep trying: %s", error)
            raise
        self.has_opened = True
        return response


class _RaisesOnClose:
    """A socket that raises once the other side has closed it.

    The SDK would spin on its empty reads until four pings had gone unanswered.
    """

    def __init__(self, wire: socket) -> None:
        self.send, self.close, self._recv = wire.send, wire.close, wire.recv

    def recv(self, size: int) -> bytes:
        if received := self._recv(size):
            return received
        raise ConnectionResetError


class _Client(SocketModeClient):
    def connect(self) -> None:
        super().connect()
        session: Any = self.current_session
        with session.sock_send_lock:
            session.sock = session.sock and _RaisesOnClose(session.sock)


class Socket:
    """An open connection. It is renewed whenever it drops, until it is closed."""

    def __init__(self, app: App, app_token: str, api_url: str) -> None:
        APP_TOKEN.check(app_token)
        opener = _SocketOpener(app_token, api_url, kind=APP_TOKEN)
        self._client = _Client(
            app_token.strip(), app.logger, opener, ping_interval=_CHECK_EVERY, concurrency=_WORKERS, proxy=opener.proxy
        )
        self._client.socket_mode_request_listeners.append(
            lambda client, request: send_response(client, request, run_bolt_app(app, request), time())
        )
        try:
            self._client.connect()
            # A failed handshake raises nothing.
            if not self._client.is_connected():
                raise Unavailable(_NO_SOCKET)
        except BaseException:
            self.close()
            raise

    def is_open(self) -> bool:
        return self._client.is_connected()

    def close(self) -> None:
        """Take nothing new, and hang up once the listeners that are running have given their answers."""
        client = self._client
        client.closed = True
        # Wakes the SDK's reader, which would notice only at its next poll.
        client.message_queue.put(None)
        client.message_workers.shutdown()
        client.close()
