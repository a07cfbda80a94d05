"""What the API and the MCP server share: identifying the caller, and turning exceptions into answers."""

import logging
from collections.abc import Mapping

from fastapi.responses import JSONResponse

from bot.api.schemas import Problem
from handlers.api.callers import Caller, Forbidden, NotFound, NotReady, Unauthorized, caller_with
from handlers.core.context import Services
from pipeline.language.text import Language, Refusal, Text
from storage.engines import Busy

log = logging.getLogger(__name__)

_REFUSALS: dict[type[Refusal], tuple[int, str]] = {
    Unauthorized: (401, "unauthorized"),
    Forbidden: (403, "forbidden"),
    NotFound: (404, "not_found"),
    NotReady: (409, "no_draft"),
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "5"}}

_BUSY = Text(
    "I am too busy right now, and nothing was changed. Try again in a moment.", "现在太忙，没有任何改动。请稍后再试。"
)
_BROKEN = Text(
    "Something went wrong on my side. Try again, or ask the admin to look at my log.",
    "我这边出错了。请重试；如果一直这样，请管理员查看日志。",
)


def caller_of(services: Services, headers: Mapping[str, str]) -> Caller:
    """Return the caller whose bearer token is in the headers, or raise Unauthorized."""
    scheme, _, secret = headers.get("authorization", "").partition(" ")
    return caller_with(services, secret.strip() if scheme.lower() == "bearer" else "")


def explain(error: Exception, language: Language) -> tuple[int, Problem]:
    """Return the HTTP status and the body for an exception. An unexpected one is logged, and not quoted."""
    if isinstance(error, Refusal):
        (status, word), text = _REFUSALS.get(type(error), (422, "invalid")), error.text
    elif isinstance(error, Busy):
        status, word, text = 503, "busy", _BUSY
    else:
        log.error("A call with a token failed", exc_info=error)
        status, word, text = 500, "internal", _BROKEN
    return status, Problem(error=word, message=text(language))


def refusal(error: Exception, language: Language) -> JSONResponse:
    status, problem = explain(error, language)
    return JSONResponse(problem.model_dump(), status, _HEADERS.get(status))
