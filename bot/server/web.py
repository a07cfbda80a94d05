"""The bot's one web server. It speaks plain HTTP: TLS is the job of a proxy in front of it."""

import logging
import socket
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from threading import Thread

import uvicorn
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from bot.server import logs
from handlers.core.chat import Misconfigured
from pipeline.language.text import Text

log = logging.getLogger(__name__)

LARGEST_BODY = 4_000_000
"""Bytes. The largest real one is a full Slack form, of up to a megabyte once it is URL-encoded."""

_CANNOT_LISTEN = Text(
    "port {port} of {host} cannot be opened ({reason}); change [http] host or port, or stop what is using it",
    "无法监听 {host} 的 {port} 端口（{reason}），请修改 [http] 的 host 或 port，或停止占用它的程序",
)


def webhook(path: str, answer: Callable[[Mapping[str, str], bytes], Response]) -> APIRouter:
    """Return a route for signed POSTs. `answer` gets the headers and the raw body, on a thread where it may block."""
    router = APIRouter()

    @router.post(path)
    async def receive(request: Request) -> Response:
        try:
            body = await request.body()
        except ClientDisconnect:
            return Response(status_code=400)
        return await run_in_threadpool(answer, request.headers, body)

    return router


async def _no_such_call(_request: Request, error: HTTPException) -> Response:
    message = "Nothing answers this method at this address. With the API on, /docs lists what does."
    return JSONResponse({"error": "no_such_call", "message": message}, error.status_code, error.headers)


def _api_calls_as_runs(app: ASGIApp) -> ASGIApp:
    """Wrap the app so that each request with a token is logged and timed as a run.

    A platform's listener starts its own run, and a health probe is not worth one.
    """

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        with logs.run("request", "api") if b"authorization" in dict(scope.get("headers", ())) else nullcontext():
            await app(scope, receive, send)

    return serve


class Web:
    """Serves the routers from a thread of its own until it is closed."""

    def __init__(self, host: str, port: int, routers: Sequence[APIRouter]) -> None:
        app = FastAPI(openapi_url=None, exception_handlers={404: _no_such_call, 405: _no_such_call})
        for router in routers:
            app.include_router(router)
        config = uvicorn.Config(
            RequestBodyLimitMiddleware(_api_calls_as_runs(app), LARGEST_BODY),
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="on",
            ws="none",
            timeout_graceful_shutdown=5,
        )
        self._server = uvicorn.Server(config)
        # Opened here, because uvicorn would answer a taken port by ending its thread.
        try:
            self._socket = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            reason = (error.strerror or "").partition(" (")[0]
            raise Misconfigured(_CANNOT_LISTEN.fill(host=host, port=port, reason=reason)) from None
        # Connections inherit this. Without it a response's body waits some 40 ms behind its head.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._thread = Thread(target=self._server.run, args=([self._socket],), name="web", daemon=True)
        self._thread.start()
        log.info("Listening for HTTP on %s, port %d.", host, port)

    def close(self) -> None:
        """Stop listening, and wait for the requests that are being answered."""
        self._server.should_exit = True
        self._thread.join()
        self._socket.close()
