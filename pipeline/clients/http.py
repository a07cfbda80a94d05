"""One policy for reading over HTTP: a deadline, retries, paging, a size limit, and causes that name the mend.

    with Http(url, timeout=120, headers={"Authorization": f"Bearer {token}"}, token_env="JIRA_TOKEN") as http:
        project = http.get(Project, "project/PAY", about="PAY")

Every failure is an `HttpError`. Its cause quotes nothing of the request or the reply, since either may hold a secret.
"""

import logging
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from enum import Enum
from functools import cache
from math import ceil
from time import monotonic, time
from typing import Any, Self, TypeVar

import httpx
import stamina
from pydantic import TypeAdapter, ValidationError
from stamina.instrumentation import RetryDetails, set_on_retry_hooks

from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text
from pipeline.sources.base import SourceError

log = logging.getLogger(__name__)

T = TypeVar("T")
Cursor = TypeVar("Cursor", bound=Hashable)
Params = Mapping[str, Any]

MOST_BYTES = 32 * 2**20
MOST_PAGES = 200
ATTEMPTS = 4
_MOST_REDIRECTS = 3
_REQUEST_SECONDS = 30

_THE_SETTINGS = Text("the settings", "配置")
_WHAT_WAS_ASKED = Text("what the settings name", "配置所指的内容")


class Problem(Enum):
    BAD_TOKEN = Text(
        "{host} refused the token, which has expired, was revoked or is mistyped; put a new one in {variable}",
        "{host} 拒绝了令牌，它可能已过期、被撤销或填写有误，请在 {variable} 中换上新令牌",
    )
    FORBIDDEN = Text(
        "{host} does not let the bot read {about}; give its token that right",
        "{host} 不允许机器人读取 {about}，请为令牌授予读取权限",
    )
    NO_SINGLE_SIGN_ON = Text(
        "{host} shows {about} only to a token that is authorised for single sign-on; choose Configure SSO beside the "
        "token in its owner's settings",
        "{host} 要求令牌经过单点登录授权后才能读取 {about}，请在令牌所有者的设置中对该令牌选择 Configure SSO",
    )
    NOT_FOUND = Text(
        "{host} does not have {about}, or hides it from the bot; check the name and what the token may see",
        "在 {host} 上找不到 {about}，或机器人无权查看，请检查名称和令牌权限",
    )
    LIMITED = Text(
        "{host} is limiting requests; try again in {minutes} {minutes:minute|minutes}",
        "{host} 正在限制请求频率，请 {minutes} 分钟后重试",
    )
    DOWN = Text("{host} is failing (HTTP {status}); try again later", "{host} 出现故障（HTTP {status}），请稍后重试")
    REFUSED = Text(
        "{host} refused the request for {about} (HTTP {status}); check the source's settings",
        "{host} 拒绝了对 {about} 的请求（HTTP {status}），请检查该数据源的配置",
    )
    UNREACHABLE = Text(
        "{host} could not be reached; check the address, the network and any proxy",
        "无法连接 {host}，请检查地址、网络和代理",
    )
    UNTRUSTED = Text(
        "the certificate of {host} is not trusted; name your authority's certificate in SSL_CERT_FILE",
        "{host} 的证书不受信任，请用 SSL_CERT_FILE 指定签发机构的证书",
    )
    TIMED_OUT = Text(
        "{host} did not answer in time; try again, or raise the source's “timeout” ({seconds:g} seconds)",
        "{host} 未能及时响应，请重试或调大该数据源的“timeout”（当前为 {seconds:g} 秒）",
    )
    MOVED = Text(
        "{host} sends the bot to another address, perhaps a sign-in page; check the address in the settings",
        "{host} 把请求重定向到了其他地址（可能是登录页），请检查配置中的地址",
    )
    MALFORMED = Text(
        "{host} gave a reply that the bot cannot read; check that the settings give the service's own address",
        "{host} 返回了无法解析的内容，请确认配置中填写的是该服务本身的地址",
    )
    TOO_LARGE = Text(
        "a reply from {host} is larger than {megabytes:g} MB; narrow what the source reads",
        "{host} 的单次响应超过 {megabytes:g} MB，请缩小该数据源的读取范围",
    )
    TOO_MANY = Text(
        "{about} fills more than {pages} pages, and the rest was not read; narrow what the source reads",
        "{about} 超过 {pages} 页，其余部分未读取，请缩小该数据源的读取范围",
    )


_BY_STATUS = {
    401: Problem.BAD_TOKEN,
    403: Problem.FORBIDDEN,
    404: Problem.NOT_FOUND,
    408: Problem.DOWN,
    429: Problem.LIMITED,
}
_PASSING = (Problem.LIMITED, Problem.DOWN, Problem.UNREACHABLE, Problem.TIMED_OUT)


class HttpError(SourceError):
    def __init__(self, cause: Text, problem: Problem, reply: httpx.Response | None = None) -> None:
        super().__init__(cause, SourceState.NOT_FOUND if problem is Problem.NOT_FOUND else SourceState.UNAVAILABLE)
        self.problem = problem
        self.reply = reply


class Http:
    """One read of one service, from any number of threads. `timeout` is for all of its requests together.

    `judge` sees each reply first, and names the problem where the service tells it by other means than the status.
    """

    def __init__(
        self,
        base_url: str,
        *,
        timeout: float,
        headers: Mapping[str, str] | None = None,
        auth: tuple[str, str] | None = None,
        token_env: str | None = None,
        judge: Callable[[httpx.Response], Problem | None] = lambda reply: None,
        most_bytes: int = MOST_BYTES,
        most_pages: int = MOST_PAGES,
    ) -> None:
        set_on_retry_hooks([_log_retry])
        headers = {"Accept": "application/json", "User-Agent": "weekly-report-bot", **(headers or {})}
        self._client = httpx.Client(base_url=base_url, headers=headers, auth=auth, verify=trusted())
        self.host = self._client.base_url.host
        self._deadline = monotonic() + timeout
        self._judge, self._most_bytes, self._most_pages = judge, most_bytes, most_pages
        self._facts = {
            "host": self.host,
            "variable": token_env or _THE_SETTINGS,
            "seconds": timeout,
            "megabytes": most_bytes / 2**20,
            "pages": most_pages,
        }

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def get(self, shape: type[T], path: str, params: Params | None = None, *, about: str = "") -> T:
        """`shape` is any type that pydantic can check. `about` names what is asked for, in a cause."""
        return self.parse(shape, self.send("GET", path, params=params, about=about))

    def post(self, shape: type[T], path: str, json: object, *, about: str = "") -> T:
        """For queries: it is repeated after a failure, so it must change nothing."""
        return self.parse(shape, self.send("POST", path, json=json, about=about))

    def each(self, shape: type[T], path: str, params: Params | None = None, *, about: str = "") -> Iterator[T]:
        """The items of a list that is paged by `Link` headers. A page is fetched only when it is reached."""

        def page(query: str | None) -> tuple[list[T], str | None]:
            # Only the link's query is used: behind a proxy, its host may not be the one that the token is for.
            asked = {**(params or {}), **httpx.QueryParams(query)}
            reply = self.send("GET", path, params=asked, about=about)
            items: list[T] | None = self.parse(list[shape] | None, reply)  # type: ignore[valid-type,arg-type]
            return items or [], reply.links.get("next", {}).get("url", "").partition("?")[2]

        return self.paged(page, about=about)

    def paged(
        self, page: Callable[[Cursor | None], tuple[Iterable[T], Cursor | None]], *, about: str = ""
    ) -> Iterator[T]:
        """The items of any paged list. `page` takes a cursor, at first None, and gives items and the next cursor.

        Past the limit it raises TOO_MANY, after giving what it has, so that the caller can report a gap.
        """
        cursor: Cursor | None = None
        seen: set[Cursor] = set()
        for _ in range(self._most_pages):
            items, cursor = page(cursor)
            yield from items
            if not cursor:
                return
            if cursor in seen:
                raise self.error(Problem.MALFORMED)
            seen.add(cursor)
        raise self.error(Problem.TOO_MANY, about=about)

    def send(
        self, method: str, path: str, *, params: Params | None = None, json: object = None, about: str = ""
    ) -> httpx.Response:
        """A successful reply, read whole. `path` is relative to the base address, or is a whole address."""
        retries = stamina.retry_context(self._wait, attempts=ATTEMPTS, timeout=None, wait_initial=0.5, name=self.host)
        for attempt in retries:
            with attempt:
                reply = self._fetch(self._client.build_request(method, path, params=params, json=json))
                if problem := self._judge(reply) or _problem_in(reply):
                    raise self.error(problem, about=about, reply=reply)
        return reply

    def parse(self, shape: type[T], reply: httpx.Response) -> T:
        try:
            parsed: T = _adapter(shape).validate_json(reply.content)
        except ValidationError as error:
            first = error.errors()[0]
            log.warning("A reply from %s cannot be read: %s at %s", self.host, first["type"], first["loc"])
            raise self.error(Problem.MALFORMED, reply=reply) from None
        return parsed

    def error(self, problem: Problem, *, about: str = "", reply: httpx.Response | None = None) -> HttpError:
        minutes = max(1, ceil((_asked_wait(reply) or 0) / 60))
        status = reply.status_code if reply else 0
        cause = problem.value.fill(**self._facts, about=about or _WHAT_WAS_ASKED, status=status, minutes=minutes)
        return HttpError(cause, problem, reply)

    def _wait(self, error: BaseException) -> bool | float:
        """Whether to try again, or after how long. A wait that would pass the deadline is not begun."""
        if not isinstance(error, HttpError) or error.problem not in _PASSING:
            return False
        asked, left = _asked_wait(error.reply), self._deadline - monotonic()
        if asked is None:
            return left > 3  # The longest back-off.
        return asked if asked < left else False

    def _fetch(self, request: httpx.Request) -> httpx.Response:
        """Follows a renamed resource, but takes the token to no other server."""
        for _ in range(1 + _MOST_REDIRECTS):
            reply, onward = self._exchange(request)
            if not onward or (onward.url.scheme, onward.url.netloc) != (request.url.scheme, request.url.netloc):
                break
            request = onward
        return reply

    def _exchange(self, request: httpx.Request) -> tuple[httpx.Response, httpx.Request | None]:
        if (left := self._deadline - monotonic()) <= 0:
            raise self.error(Problem.TIMED_OUT)
        request.extensions["timeout"] = httpx.Timeout(min(left, _REQUEST_SECONDS)).as_dict()
        body = bytearray()
        try:
            streamed = self._client.send(request, stream=True)
            try:
                for chunk in streamed.iter_bytes():
                    body += chunk
                    if len(body) > self._most_bytes:
                        raise self.error(Problem.TOO_LARGE)
                    if monotonic() > self._deadline:
                        raise self.error(Problem.TIMED_OUT)
            finally:
                streamed.close()
        except httpx.TimeoutException:
            raise self.error(Problem.TIMED_OUT) from None
        except httpx.DecodingError:
            raise self.error(Problem.MALFORMED) from None
        except httpx.TransportError as error:
            untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
            raise self.error(Problem.UNTRUSTED if untrusted else Problem.UNREACHABLE) from None
        headers = [(name, value) for name, value in streamed.headers.raw if name.lower() != b"content-encoding"]
        reply = httpx.Response(streamed.status_code, headers=headers, content=bytes(body), request=request)
        return reply, streamed.next_request


def _problem_in(reply: httpx.Response) -> Problem | None:
    if reply.is_success:
        return None
    if reply.status_code == 403 and _asked_wait(reply) is not None:
        return Problem.LIMITED
    otherwise = Problem.DOWN if reply.is_server_error else Problem.MOVED if reply.is_redirect else Problem.REFUSED
    return _BY_STATUS.get(reply.status_code, otherwise)


def _asked_wait(reply: httpx.Response | None) -> float | None:
    """The seconds that Retry-After asks for or, failing that, until a quota that is spent is renewed."""
    headers = reply.headers if reply else httpx.Headers()
    after, reset = headers.get("retry-after", ""), headers.get("x-ratelimit-reset", "")
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", after):
        return float(after)
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(after).timestamp() - time())
    if headers.get("x-ratelimit-remaining") == "0" and re.fullmatch("[0-9]{10}", reset):
        return max(0.0, int(reset) - time())
    return None


def _log_retry(details: RetryDetails) -> None:
    """In place of stamina's own line, which prints a call's arguments."""
    log.info("Asking %s again in %.1f s (retry %d)", details.name, details.wait_for, details.retry_num)


trusted = cache(httpx.create_ssl_context)
"""Loading the certificates takes longer than most requests."""
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
