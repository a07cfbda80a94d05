"""What task lists and Bitables need of Feishu, beyond what other sources do."""

from collections.abc import Iterator

from pydantic import ValidationError

from pipeline.clients.feishu import Failure, FeishuError, Json, Query
from pipeline.sources.remarks.feishu import Shape, Tenant

LAST_MILLISECOND = 10**13
_NO_SUCH_TASKLIST = 1470404


class Tables(Tenant):
    def search(self, shape: type[Shape], path: str, query: Query, body: Json, *, about: str) -> Iterator[Shape]:
        try:
            yield from map(shape.model_validate, self.items("POST", path, query, body))
        except (FeishuError, ValidationError) as error:
            raise self._explained(error, about) from None

    def _send(self, method: str, path: str, query: Query | None, body: Json | None, token: str) -> Json:
        try:
            return super()._send(method, path, query, body, token)
        except FeishuError as error:
            if error.code == _NO_SUCH_TASKLIST:
                error.failure = Failure.NOT_FOUND
            raise
