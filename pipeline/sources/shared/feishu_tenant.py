"""Reading Feishu as a source does: within a deadline, with retries, into typed values, and failing as SourceError."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from math import ceil
from time import monotonic
from typing import TypeVar
from urllib.parse import urlsplit

import stamina
from pydantic import BaseModel, ValidationError

from pipeline.clients.feishu import Failure, FeishuClient, FeishuError, Json, Query
from pipeline.clients.http import ATTEMPTS, Problem
from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text
from pipeline.sources.base import SourceContext, SourceError, secret

Shape = TypeVar("Shape", bound=BaseModel)

MOST_ITEMS = 20_000
LAST_MILLISECOND = 10**13
_REQUEST_SECONDS = 30

NOT_SHARED = Text(
    "Feishu does not have {about}, or it is not shared with the app; check it in the settings, and share it with the "
    "app or a group that the bot is in",
    "飞书中找不到 {about}，或它没有共享给应用，请检查配置，并把它共享给应用或机器人所在的群",
)
_TOO_MANY = Text(
    "{about} has more than 20,000 entries, and the rest were not read; narrow what the source reads",
    "{about} 超过 20000 条，其余部分未读取，请缩小该数据源的读取范围",
)
_MALFORMED = Text(
    "Feishu gave a reply that the bot cannot read; check [feishu] domain",
    "飞书返回了无法解析的内容，请检查 [feishu] domain",
)


class Tenant(FeishuClient):
    def __init__(self, context: SourceContext, timeout: float) -> None:
        app = (secret(context.environ, name) for name in ("FEISHU_APP_ID", "FEISHU_APP_SECRET"))
        super().__init__(next(app), next(app), context.feishu_url, timeout=min(timeout, _REQUEST_SECONDS))
        self._seconds, self._deadline = timeout, monotonic() + timeout
        self._host = urlsplit(context.feishu_url).hostname

    def call(self, method: str, path: str, query: Query | None = None, body: Json | None = None) -> Json:
        for attempt in stamina.retry_context(self._wait, attempts=ATTEMPTS, timeout=None, wait_initial=0.5):
            with attempt:
                if monotonic() > self._deadline:
                    raise self._timed_out()
                answer = super().call(method, path, query, body)
        return answer

    def one(
        self, shape: type[Shape], path: str, query: Query | None = None, *, about: str, body: Json | None = None
    ) -> Shape:
        with self._explaining(about):
            return shape.model_validate(self.call("POST" if body else "GET", path, query, body))

    def each(self, shape: type[Shape], path: str, query: Query, *, about: str, under: str = "items") -> Iterator[Shape]:
        with self._explaining(about):
            items = self.items("GET", path, query, under=under)
            yield from map(shape.model_validate, islice(items, MOST_ITEMS))
            if next(items, None):
                raise SourceError(_TOO_MANY.fill(about=about))

    def search(self, shape: type[Shape], path: str, query: Query, body: Json, *, about: str) -> Iterator[Shape]:
        with self._explaining(about):
            yield from map(shape.model_validate, self.items("POST", path, query, body))

    def _wait(self, error: BaseException) -> bool | float:
        left = self._deadline - monotonic()
        if not isinstance(error, FeishuError):
            return False
        if error.failure is Failure.THROTTLED:
            return error.seconds if error.seconds < left else False
        return error.failure is Failure.UNAVAILABLE and left > 3

    @contextmanager
    def _explaining(self, about: str) -> Iterator[None]:
        try:
            yield
        except ValidationError:
            raise SourceError(_MALFORMED) from None
        except FeishuError as error:
            if error.failure in (Failure.DENIED, Failure.NOT_FOUND, Failure.GONE):
                raise SourceError(NOT_SHARED.fill(about=about), SourceState.NOT_FOUND) from None
            if error.failure is Failure.THROTTLED:
                raise SourceError(
                    Problem.LIMITED.value.fill(host=self._host, minutes=ceil(error.seconds / 60))
                ) from None
            raise (self._timed_out() if monotonic() > self._deadline else SourceError(error.cause)) from None

    def _timed_out(self) -> SourceError:
        return SourceError(Problem.TIMED_OUT.value.fill(host=self._host, seconds=self._seconds))
