"""Feishu's and Lark's REST API, as the app itself.

It is built on httpx: lark-oapi's REST half takes seconds to import, opens a connection for each call, and neither
renews a refused token nor survives an error page.
"""

import json
import re
import time
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from math import inf
from threading import Lock
from typing import Any

import httpx

from pipeline.clients.policy import NoReplyError, Policy, Reason, ssl_context
from pipeline.language.text import Text

Json = dict[str, Any]
Query = Mapping[str, str | int | Sequence[str]]

_RENEW_EARLY = 600
"""Seconds before a token expires. Feishu issues a new one only in the old one's last half hour."""
_STALE_TOKEN = (99991661, 99991663, 99991665)


class Failure(Enum):
    """The kind of a failed call, which tells the caller what to do about it."""

    SETUP = auto()
    """The app's credentials, scopes or domain are wrong."""
    QUOTA = auto()
    THROTTLED = auto()
    """The call had no effect, and may be repeated after `FeishuError.seconds`."""
    LOCKED = auto()
    """The call had no effect, because the card is in the middle of a click."""
    UNAVAILABLE = auto()
    """The call may or may not have taken effect."""
    DENIED = auto()
    NOT_FOUND = auto()
    UNREACHABLE = auto()
    OUT_OF_RANGE = auto()
    """The person or department is outside the app's contacts range."""
    TOO_LARGE = auto()
    MALFORMED = auto()
    REJECTED = auto()
    """Neither waiting nor another layout gets this message to this place."""
    GONE = auto()


class FeishuError(Exception):
    """A call failed. `cause` is a clause fit to show a person, and quotes only Feishu's code and scope names."""

    def __init__(self, failure: Failure, cause: Text, code: int = 0, seconds: float = 0) -> None:
        super().__init__(cause.en)
        self.failure, self.cause, self.code, self.seconds = failure, cause, code, seconds


_BAD_CREDENTIALS = Text(
    "Feishu refused FEISHU_APP_ID and FEISHU_APP_SECRET ({code}); copy both from the app's Credentials & Basic Info "
    "page, and for Lark set [feishu] domain",
    "飞书拒绝了 FEISHU_APP_ID 和 FEISHU_APP_SECRET（{code}），请在应用的“凭证与基础信息”页面重新复制；"
    "使用 Lark 时还需设置 [feishu] domain",
)
NO_ANSWER = Text(
    "Feishu did not answer; if this lasts, check the network, the proxy and [feishu] domain",
    "飞书没有响应，若持续如此，请检查网络、代理和 [feishu] domain",
)
NO_SUCH_PERSON = Text(
    "this Feishu account has left, is unknown or is outside the app's availability; check the person's account in "
    "the settings, and the app's availability",
    "该飞书账号已离职、不存在或不在应用的可用范围内，请检查配置中此人的账号，以及应用的可用范围",
)
GONE = Text("the Feishu message can no longer be changed; send a new one", "这条飞书消息已无法修改，请重新发送")
_WRONG_ADDRESS = Text(
    "[feishu] domain is not the address of Feishu's API; correct it, or remove it to use the default",
    "[feishu] domain 不是飞书开放平台的地址，请更正，或删除该项以使用默认地址",
)
_NO_RULE = Text(
    "Feishu has no 汇报 rule named “{name}”; write the name exactly as 汇报 shows it",
    "飞书汇报中没有名为“{name}”的规则，请按汇报中显示的名称填写",
)
_UNKNOWN = Text(
    "Feishu does not know it ({code}); check its address in the settings",
    "飞书中找不到该内容（{code}），请检查配置中的地址",
)
_OVERSIZED = Text("Feishu's reply was larger than 32 MB, and was not read", "飞书的响应超过 32 MB，未读取")
_THROTTLED = Text("Feishu asked the bot to slow down; try again shortly", "飞书正在限流，请稍后重试")
_FAULT = Text("Feishu reported a fault ({code}); try again shortly", "飞书返回了错误（{code}），请稍后重试")

# Both hold the codes of documents in general, wikis, calendars, messages, groups, Drive, Bitable, tasks and docs.
_NOT_SHARED_CODES = (
    "(91403|131006|191002|193002|194001|230002|230018|230035|230073|232010|232011|232033|1061004|1254302|1470403"
    "|1770032) "
)
_NOT_FOUND_CODES = (
    "(91402|131005|19100[0134]|19300[013]|194000|232006|232009|1061003|1061007|125400[345]|125404[012]|1470400"
    "|1470404|177000[23]|99992355|99992356) "
)
# The first pattern that matches the code, a space and Feishu's message decides the failure and its cause.
_REFUSALS = {
    ("(10003|10005|10014|10015|20002|99991543|99991661|99991663|99991665) ", Failure.SETUP): _BAD_CREDENTIALS,
    ("(232034|99991662|99991673) ", Failure.SETUP): Text(
        "the Feishu app is not in use in this tenant ({code}); publish it, or have a Feishu admin turn it on",
        "飞书应用在本企业中未启用（{code}），请发布应用，或请飞书管理员启用",
    ),
    ("99991672 |230027 .*scope", Failure.SETUP): Text(
        "the Feishu app lacks a scope ({scopes}); add it under Permissions & Scopes and publish a new version",
        "飞书应用缺少权限（{scopes}），请在“权限管理”中开通并发布新版本",
    ),
    ("230027 ", Failure.SETUP): Text(
        "Feishu does not let the app do this ({code}); run weekly-report doctor to check its scopes and, for an "
        "external group, turn on the app's external sharing",
        "飞书不允许应用执行此操作（{code}），请运行 weekly-report doctor 检查权限；"
        "如果是外部群，还需为应用开启对外共享能力",
    ),
    ("99991401 ", Failure.SETUP): Text(
        "Feishu does not accept calls from this machine; add its address to the app's IP allowlist",
        "飞书不接受来自这台机器的调用，请把它的地址加入应用的 IP 白名单",
    ),
    ("(190007|230006|232025) ", Failure.SETUP): Text(
        "the Feishu app has no bot; add the Bot feature and publish a new version",
        "飞书应用没有启用机器人，请添加“机器人”能力并发布新版本",
    ),
    ("99991403 ", Failure.QUOTA): Text(
        "the tenant has used up this month's Feishu API calls; upgrade its plan, or wait for the 1st",
        "企业本月的飞书 API 调用额度已用完，请升级版本，或等到下月 1 日",
    ),
    ("(99991400|230020|1254290) ", Failure.THROTTLED): _THROTTLED,
    ("230099 .*11310.*\\block", Failure.LOCKED): Text(
        "the Feishu card is being clicked; try again shortly", "这张飞书卡片正在被操作，请稍后重试"
    ),
    ("230025 |230099 .*11310.*limit", Failure.TOO_LARGE): Text(
        "Feishu found the message too long; send it in smaller parts", "消息超出了飞书的长度限制，请分段发送"
    ),
    # 230001 is any bad parameter. Only its message says which.
    (r"230001 .*(invalid (receive|user)_id\b|operation to bots)", Failure.UNREACHABLE): NO_SUCH_PERSON,
    (r"230001 .*invalid (chat|container)_id\b", Failure.NOT_FOUND): _UNKNOWN,
    (r"230001 .*(invalid message_id\b|NOT a card|message.s sender)", Failure.GONE): GONE,
    ("230001 .*Internal Error", Failure.UNAVAILABLE): _FAULT,
    ("230099 |230001 .*content", Failure.MALFORMED): Text(
        "Feishu refused the message's layout ({code}); send it as plain text",
        "飞书不接受这条消息的排版（{code}），请改用纯文本发送",
    ),
    ("230001 ", Failure.MALFORMED): Text(
        "Feishu refused a part of the request ({code}); check the account's or the group's id in the settings",
        "飞书不接受请求中的某个参数（{code}），请检查配置中的账号或群 ID",
    ),
    ("(230054|230075) ", Failure.REJECTED): Text(
        "this kind of Feishu chat takes no cards from a bot ({code}); name an ordinary group in the settings",
        "这类飞书会话（密聊或私有互通群）不接收机器人的卡片（{code}），请在配置中改用普通群",
    ),
    ("(190011|190012|230036) ", Failure.REJECTED): Text(
        "the key that the tenant encrypted this with has been deleted ({code}); ask a Feishu admin",
        "企业用于加密这些数据的密钥已被删除（{code}），请联系飞书管理员",
    ),
    ("(230022|230028) ", Failure.REJECTED): Text(
        "Feishu's content check refused the message ({code}); take out addresses and phone numbers, or ask a "
        "Feishu admin about the tenant's data protection rules",
        "消息未通过飞书的内容检查（{code}），请去掉其中的邮箱和电话号码，或向飞书管理员了解数据防泄漏规则",
    ),
    ("230053 ", Failure.UNREACHABLE): Text(
        "this person has stopped the bot's messages in Feishu; they can allow them again in the chat's settings",
        "对方在飞书中停止接收机器人的消息，可以请对方在会话设置中重新开启",
    ),
    ("(40004|40014|41050) ", Failure.OUT_OF_RANGE): Text(
        "the Feishu account is outside the app's contacts range, or in another organisation; widen the range "
        "under Permissions & Scopes, or list the account's open id in the settings",
        "该飞书账号不在应用的通讯录权限范围内，或属于其他企业；请在“权限管理”中扩大范围，或在配置中填写其 open id",
    ),
    ("(41012|230013|230029|230034|230038|99992351|99992361) ", Failure.UNREACHABLE): NO_SUCH_PERSON,
    ("(230009|230011|230019|230026|230031|230050|230110|99992354) ", Failure.GONE): GONE,
    (_NOT_SHARED_CODES, Failure.DENIED): Text(
        "it is not shared with the Feishu app ({code}); add the app to it, or to a group that can read it",
        "该内容没有共享给飞书应用（{code}），请把应用加为协作者，或加入有权限的群",
    ),
    (_NOT_FOUND_CODES, Failure.NOT_FOUND): _UNKNOWN,
    ("", Failure.UNAVAILABLE): _FAULT,
}


def serialise(value: object) -> str:
    """Return JSON as it is sent and as Feishu's size limits count it. A lone surrogate becomes a question mark."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace").decode()


def chat_link(domain: str, chat_id: str) -> str:
    """Return the address that opens a chat in Feishu or, if the API's domain is Lark's, in Lark."""
    host = "applink.larksuite.com" if "larksuite" in domain else "applink.feishu.cn"
    return f"https://{host}/client/chat/open?openChatId={chat_id}"


class FeishuClient:
    """A client for one Feishu app. It is safe to share between threads.

    It repeats a call only to renew the token. Other retries are the caller's, because a call may not be safe to repeat.
    """

    def __init__(
        self,
        app_id: str,
        app_secret: str,
        domain: str,
        *,
        timeout: float = 15,
        pace: Callable[[str], None] | None = None,
    ) -> None:
        """Make a client. `pace` is called with each request's HTTP method, and returns when the request may go."""
        self.domain, self._pace = domain, pace
        self._credentials = {"app_id": app_id, "app_secret": app_secret}
        self._base = f"{domain.rstrip('/')}/open-apis"
        self._http = httpx.Client(verify=ssl_context())
        self._policy = Policy(inf, request_seconds=timeout)
        weakref.finalize(self, self._http.close)
        self._lock = Lock()
        self._token, self._renew_at = "", 0.0

    def check(self) -> None:
        """Raise FeishuError unless Feishu accepts the app's id and secret. This works before the app is published."""
        self._tenant_token(refused=self._token)

    def call(self, method: str, path: str, query: Query | None = None, body: Json | None = None) -> Json:
        """Return the answer's `data`, or the whole answer where it has none. `path` is what follows /open-apis."""
        token = self._tenant_token()
        try:
            answer = self._send(method, path, query, body, token)
        except FeishuError as error:
            if error.code not in _STALE_TOKEN:
                raise
            answer = self._send(method, path, query, body, self._tenant_token(refused=token))
        return answer.get("data") or answer

    def items(
        self, method: str, path: str, query: Query | None = None, body: Json | None = None, *, under: str = "items"
    ) -> Iterator[Json]:
        """Yield every item of a paged list. A page may be empty although more follow."""
        query, seen = dict(query or {}), set()
        while True:
            page = self.call(method, path, query, body)
            yield from page.get(under) or ()
            if not page.get("has_more"):
                return
            cursor = page.get("page_token") or page.get("next_page_token")
            if not cursor or cursor in seen:
                raise FeishuError(Failure.UNAVAILABLE, _FAULT.fill(code="page_token"))
            seen.add(cursor)
            query["page_token"] = cursor

    def report_rule_fields(self, rule_name: str) -> list[str]:
        """Return the field names of a 汇报 rule, in its order. Feishu does not say which are required."""
        for rule in self.call("GET", "/report/v1/rules/query", {"rule_name": rule_name}).get("rules") or ():
            if rule.get("name") == rule_name and not rule.get("is_deleted"):
                return [field["name"] for field in rule.get("form_schema") or ()]
        raise FeishuError(Failure.NOT_FOUND, _NO_RULE.fill(name=rule_name))

    def _tenant_token(self, refused: str = "") -> str:
        """Return a valid token. `refused` is renewed only if no other thread has replaced it in the meantime."""
        with self._lock:
            if self._token == refused or time.time() >= self._renew_at:
                self._token, self._renew_at = "", 0.0
                answer = self._send("POST", "/auth/v3/tenant_access_token/internal", None, self._credentials, "")
                if "tenant_access_token" not in answer:
                    raise FeishuError(Failure.SETUP, _WRONG_ADDRESS)
                self._token = answer["tenant_access_token"]
                self._renew_at = time.time() + answer.get("expire", 0) - _RENEW_EARLY
            return self._token

    def _send(self, method: str, path: str, query: Query | None, body: Json | None, token: str) -> Json:
        if self._pace:
            self._pace(method)
        headers = {"Content-Type": "application/json; charset=utf-8"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        content = None if body is None else serialise(body)
        try:
            request = self._http.build_request(
                method, self._base + path, params=query, content=content, headers=headers
            )
            response = self._policy.send(self._http, request)
        except httpx.InvalidURL:
            raise FeishuError(Failure.SETUP, _WRONG_ADDRESS) from None
        except NoReplyError as error:
            if error.is_bad_address:
                raise FeishuError(Failure.SETUP, _WRONG_ADDRESS) from None
            cause = _OVERSIZED if error.reason is Reason.TOO_LARGE else NO_ANSWER
            raise FeishuError(Failure.UNAVAILABLE, cause) from None
        return _answer(response)


def _answer(response: httpx.Response) -> Json:
    """Return the body of a successful answer, or raise FeishuError.

    Feishu's code decides, not the HTTP status: some errors come with 200, and throttling can come with 400.
    """
    try:
        answer: Json = response.json()
        code = int(answer["code"])
    except (ValueError, KeyError, TypeError):
        answer, code = {}, -1
    if code == 0:
        return answer
    said = f"{code} {answer.get('msg')}"
    pattern, failure = next(key for key in _REFUSALS if re.match(key[0], said, re.S))
    cause = _REFUSALS[pattern, failure]
    if failure is Failure.UNAVAILABLE and response.status_code == 429:
        failure, cause = Failure.THROTTLED, _THROTTLED
    elif not answer and response.status_code in (301, 302, 404, 405):
        failure, cause = Failure.SETUP, _WRONG_ADDRESS
    # Any one of the scopes that Feishu names will do.
    scopes = " / ".join(dict.fromkeys(re.findall(r"(?<=[\[ ])[a-z_]+(?::[a-z][a-z0-9_.]*\b)+", said)))
    reset = response.headers.get("x-ogw-ratelimit-reset", "")
    seconds = max(float(reset), 1) if reset.isdecimal() else 1
    shown = code if answer else f"HTTP {response.status_code}"
    raise FeishuError(failure, cause.fill(code=shown, scopes=scopes or code), code, seconds)
