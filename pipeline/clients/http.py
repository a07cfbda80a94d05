"""The HTTP client of sources: typed replies, paging, and errors that say how to fix the problem.

    with Http(url, timeout=120, headers={"Authorization": f"Bearer {token}"}, token_env="JIRA_TOKEN") as http:
        project = http.get(Project, "project/PAY", about="PAY")

Every failure is an `HttpError`. Its cause quotes nothing of the request or the reply, since either may hold a secret.
"""

import logging
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from enum import Enum
from functools import cache
from math import ceil
from time import sleep
from typing import Any, Self, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from pipeline.clients.errors import SourceError
from pipeline.clients.policy import MOST_BYTES, NoReplyError, Policy, asked_wait, ssl_context
from pipeline.clients.quota import Quota
from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text

log = logging.getLogger(__name__)

T = TypeVar("T")
Cursor = TypeVar("Cursor", bound=Hashable)
Params = Mapping[str, Any]

MOST_PAGES = 200
_MOST_REDIRECTS = 3
_SHARE_FOR_REQUESTS = 0.95
"""The rest of a read's time is for storing what came, and making evidence of it."""

_THE_SETTINGS = Text("the settings", "配置")
_WHAT_WAS_ASKED = Text("what the settings name", "配置所指的内容")


class Problem(Enum):
    """What went wrong with a request. Each value is the pattern of the cause that readers see."""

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
    TOO_HEAVY = Text(
        "{host} gave up on the request for {about} (HTTP {status}); try again later",
        "{host} 未能完成对 {about} 的请求（HTTP {status}），请稍后重试",
    )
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
_RETRIED = (Problem.LIMITED, Problem.DOWN, Problem.UNREACHABLE, Problem.TIMED_OUT)


class HttpError(SourceError):
    """A source's request failed. `reply` is the service's reply, if there was one."""

    def __init__(self, cause: Text, problem: Problem, reply: httpx.Response | None = None) -> None:
        super().__init__(cause, SourceState.NOT_FOUND if problem is Problem.NOT_FOUND else SourceState.UNAVAILABLE)
        self.problem = problem
        self.reply = reply

    @property
    def is_temporary(self) -> bool:
        """Whether asking later may succeed. If not, what an earlier read kept may no longer be the bot's to show."""
        return self.problem in (*_RETRIED, Problem.TOO_HEAVY)


class Http:
    """A client for one read of one service. It is safe to share between threads.

    `timeout` is for all of its requests together. `judge` sees each reply first, and returns the problem where the
    service reports one by other means than the status. With a `quota`, nothing is asked while that is spent.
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
        quota: Quota | None = None,
        most_bytes: int = MOST_BYTES,
        most_pages: int = MOST_PAGES,
    ) -> None:
        headers = {"Accept": "application/json", "User-Agent": "weekly-report-bot", **(headers or {})}
        self._client = httpx.Client(base_url=base_url, headers=headers, auth=auth, verify=ssl_context())
        self.host = self._client.base_url.host
        self._policy = Policy(timeout * _SHARE_FOR_REQUESTS, most_bytes=most_bytes, redirects=_MOST_REDIRECTS)
        self._judge, self._quota, self._most_pages = judge, quota, most_pages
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

    @property
    def seconds_left(self) -> float:
        return self._policy.seconds_left

    def get(self, shape: type[T], path: str, params: Params | None = None, *, about: str = "") -> T:
        """Return the reply as `shape`, any type that pydantic can check. An error calls what was asked for `about`."""
        return self.parse(shape, self.send("GET", path, params=params, about=about))

    def post(self, shape: type[T], path: str, json: object, *, about: str = "") -> T:
        """Return the reply to a query as `shape`. It is repeated after a failure, so it must change nothing."""
        return self.parse(shape, self.send("POST", path, json=json, about=about))

    def each(self, shape: type[T], path: str, params: Params | None = None, *, about: str = "") -> Iterator[T]:
        """Yield the items of a list that is paged by `Link` headers. A page is fetched only when it is reached."""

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
        """Yield the items of any paged list. `page` takes a cursor, at first None, and returns items and the next one.

        Past the limit on pages it raises TOO_MANY, after yielding what it has, so that the caller can report a gap.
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
        """Return a successful reply, read whole. `path` is relative to the base address, or is a whole address."""

        def attempt() -> httpx.Response:
            request = self._client.build_request(method, path, params=params, json=json)
            try:
                reply = self._send_within_quota(request)
            except NoReplyError as error:
                raise self.error(Problem[error.reason.name]) from None
            if problem := self._judge(reply) or _problem_in(reply):
                raise self.error(problem, about=about, reply=reply)
            return reply

        try:
            return self._policy.retry(attempt, _should_retry, self.host)
        except HttpError as error:
            if self._quota and error.problem is Problem.LIMITED and error.reply:
                self._quota.pause(path, asked_wait(error.reply) or 0)
            raise

    def _send_within_quota(self, request: httpx.Request) -> httpx.Response:
        quota, path = self._quota, request.url.path
        if quota is None:
            return self._policy.send(self._client, request)
        if wait := max(quota.wait(path), quota.rest()):
            if wait >= self._policy.seconds_left:
                raise self.error(Problem.LIMITED, wait=wait)
            sleep(wait)
        with quota.timed():
            reply = self._policy.send(self._client, request)
        if reply.is_success:
            quota.note(path, reply)
        return reply

    def beside(self, name: str) -> str:
        """Return the address of a sibling of the base address: /api/graphql beside /api/v3."""
        return str(self._client.base_url.join(f"../{name}"))

    def parse(self, shape: type[T], reply: httpx.Response) -> T:
        return self._validated(lambda: _adapter(shape).validate_json(reply.content), reply)  # type: ignore[no-any-return]

    def check(self, shape: type[T], data: object) -> T:
        """Return a part of a reply, already read as JSON, as `shape`."""
        return self._validated(lambda: _adapter(shape).validate_python(data), None)  # type: ignore[no-any-return]

    def _validated(self, validate: Callable[[], T], reply: httpx.Response | None) -> T:
        try:
            return validate()
        except ValidationError as error:
            first = error.errors()[0]
            log.warning("A reply from %s cannot be read: %s at %s", self.host, first["type"], first["loc"])
            raise self.error(Problem.MALFORMED, reply=reply) from None

    def error(
        self, problem: Problem, *, about: str = "", reply: httpx.Response | None = None, wait: float = 0
    ) -> HttpError:
        """Return the error for a problem, with its cause filled in for this service."""
        status, wait = (reply.status_code, asked_wait(reply) or 0) if reply else (0, wait)
        minutes = max(1, ceil(wait / 60))
        cause = problem.value.fill(**self._facts, about=about or _WHAT_WAS_ASKED, status=status, minutes=minutes)
        return HttpError(cause, problem, reply)


def _should_retry(error: BaseException) -> bool | float:
    if not isinstance(error, HttpError) or error.problem not in _RETRIED:
        return False
    if error.problem is Problem.LIMITED and not error.reply:
        return False  # The quota is known to be spent until after the deadline.
    wait = asked_wait(error.reply) if error.reply else None
    return True if wait is None else wait


def _problem_in(reply: httpx.Response) -> Problem | None:
    if reply.is_success:
        return None
    if reply.status_code == 403 and asked_wait(reply) is not None:
        return Problem.LIMITED
    if reply.is_server_error:
        return Problem.DOWN
    return _BY_STATUS.get(reply.status_code, Problem.MOVED if reply.is_redirect else Problem.REFUSED)


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
