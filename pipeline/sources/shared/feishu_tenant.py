"""Reading Feishu as a source does: within a deadline, with retries, into typed values, and failing as SourceError."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from math import ceil
from typing import TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, TypeAdapter, ValidationError

from pipeline.clients.errors import SourceError
from pipeline.clients.feishu import Failure, FeishuClient, FeishuError, Json, Query
from pipeline.clients.http import Problem
from pipeline.clients.policy import Policy
from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text
from pipeline.sources.base import SourceContext, secret

Shape = TypeVar("Shape", bound=BaseModel)

MOST_ITEMS = 20_000
LAST_MILLISECOND = 10**13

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


class WikiNode(BaseModel):
    """A page of a wiki. It wraps a doc or a table, which has a token of its own."""

    obj_token: str
    obj_type: str
    title: str = ""


class Tenant(FeishuClient):
    """A client for one read of Feishu. `timeout` is for all of its calls together, and errors name `about`."""

    def __init__(self, context: SourceContext, timeout: float) -> None:
        app_id, app_secret = (secret(context.environ, name) for name in ("FEISHU_APP_ID", "FEISHU_APP_SECRET"))
        super().__init__(app_id, app_secret, context.feishu_url)
        self._policy = Policy(timeout)
        self._host = urlsplit(context.feishu_url).hostname or ""

    def call(self, method: str, path: str, query: Query | None = None, body: Json | None = None) -> Json:
        """Do as `FeishuClient.call`, with retries. They are safe because a source only reads."""
        return self._policy.retry(partial(super().call, method, path, query, body), _should_retry, self._host)

    def one(self, shape: type[Shape], path: str, query: Query | None = None, *, about: str, under: str = "") -> Shape:
        """Return the answer as `shape` or, with `under`, the value of that key in it."""
        with self._as_source_error(about):
            answer = self.call("GET", path, query)
            return shape.model_validate(answer.get(under) if under else answer)

    def batch(
        self, shape: type[Shape], path: str, query: Query, *, about: str, under: str = "items", body: Json | None = None
    ) -> list[Shape]:
        """Return the items of a list that comes in one answer. A request with a body is a POST."""
        with self._as_source_error(about):
            answer = self.call("POST" if body else "GET", path, query, body)
            return TypeAdapter(list[shape]).validate_python(answer.get(under) or [])  # type: ignore[valid-type]

    def each(self, shape: type[Shape], path: str, query: Query, *, about: str, under: str = "items") -> Iterator[Shape]:
        """Yield the items of a paged list. If there are more than MOST_ITEMS, raise SourceError after those."""
        with self._as_source_error(about):
            items = self.items("GET", path, query, under=under)
            yield from map(shape.model_validate, islice(items, MOST_ITEMS))
            if next(items, None):
                raise SourceError(_TOO_MANY.fill(about=about))

    def search(self, shape: type[Shape], path: str, query: Query, body: Json, *, about: str) -> Iterator[Shape]:
        """Yield the results of a paged search. The caller limits how many it takes."""
        with self._as_source_error(about):
            yield from map(shape.model_validate, self.items("POST", path, query, body))

    def wiki_node(self, token: str, *, about: str) -> WikiNode:
        return self.one(WikiNode, "/wiki/v2/spaces/get_node", {"token": token}, about=about, under="node")

    @contextmanager
    def _as_source_error(self, about: str) -> Iterator[None]:
        try:
            yield
        except ValidationError:
            raise SourceError(_MALFORMED) from None
        except FeishuError as error:
            if error.failure in (Failure.DENIED, Failure.NOT_FOUND, Failure.GONE):
                raise SourceError(NOT_SHARED.fill(about=about), SourceState.NOT_FOUND) from None
            cause = error.cause
            if error.failure is Failure.THROTTLED:
                cause = Problem.LIMITED.value.fill(host=self._host, minutes=ceil(error.seconds / 60))
            elif self._policy.seconds_left <= 0:
                cause = Problem.TIMED_OUT.value.fill(host=self._host, seconds=self._policy.seconds)
            raise SourceError(cause) from None


def _should_retry(error: BaseException) -> bool | float:
    if not isinstance(error, FeishuError):
        return False
    return error.seconds if error.failure is Failure.THROTTLED else error.failure is Failure.UNAVAILABLE
