"""Slack's refusals as the chat protocol's errors, each with its cause and its fix."""

import re
from dataclasses import dataclass

from slack_sdk.web import SlackResponse

from handlers.core.chat import (
    ChatError,
    Malformed,
    MessageGone,
    Misconfigured,
    Throttled,
    TooLarge,
    Unavailable,
    Unreachable,
)
from handlers.core.page_host import PageGone
from pipeline.language.text import Text


@dataclass(frozen=True)
class Token:
    """One of the app's two tokens."""

    variable: str
    prefix: str
    fix: Text

    def check(self, value: str) -> None:
        """Raise Misconfigured unless the value looks like this kind of token."""
        shape = re.fullmatch(r"(xoxb-|xapp-)[!-~]+", value.strip())
        if not shape or shape[1] != self.prefix:
            cause = _SWAPPED if shape else _NO_TOKEN
            raise Misconfigured(cause.fill(variable=self.variable, prefix=self.prefix, fix=self.fix))


BOT_TOKEN = Token(
    "SLACK_BOT_TOKEN",
    "xoxb-",
    Text(
        "copy the Bot User OAuth Token from the Slack app's OAuth & Permissions page",
        "请在 Slack 应用的 OAuth & Permissions 页面复制 Bot User OAuth Token",
    ),
)
APP_TOKEN = Token(
    "SLACK_APP_TOKEN",
    "xapp-",
    Text(
        "generate an app-level token with the connections:write scope on the Slack app's Basic Information page",
        "请在 Slack 应用的 Basic Information 页面生成带 connections:write 权限的应用级令牌",
    ),
)

_NO_TOKEN = Text(
    "{variable} is not a Slack token that starts with {prefix}; {fix}",
    "{variable} 不是以 {prefix} 开头的 Slack 令牌，{fix}",
)
_SWAPPED = Text(
    "{variable} holds the app's other token, not the one that starts with {prefix}; "
    "check whether SLACK_BOT_TOKEN and SLACK_APP_TOKEN are swapped",
    "{variable} 填的是应用的另一个令牌，应以 {prefix} 开头，请检查 SLACK_BOT_TOKEN 和 SLACK_APP_TOKEN 是否填反了",
)
_BAD_TOKEN = Text("Slack refused {variable} ({code}); {fix}", "Slack 拒绝了 {variable}（{code}），{fix}")
MISSING_SCOPE = Text(
    "SLACK_BOT_TOKEN lacks the scope {needed}; update the Slack app from manifest.yaml and reinstall it",
    "SLACK_BOT_TOKEN 缺少 {needed} 权限，请用 manifest.yaml 更新 Slack 应用并重新安装",
)
WRONG_ADDRESS = Text(
    "[slack] api_url is not the address of Slack's API; correct it, or remove it to use the default",
    "[slack] api_url 不是 Slack API 的地址，请更正，或删除该项以使用默认地址",
)
NO_ANSWER = Text(
    "Slack did not answer; if this lasts, check the network, the proxy and [slack] api_url",
    "Slack 没有响应，若持续如此，请检查网络、代理和 [slack] api_url",
)
NO_SUCH_PERSON = Text(
    "this Slack account is deactivated, unknown or closed to the bot; check the person's account in the settings",
    "该 Slack 账号已停用、不存在或不接收机器人消息，请检查配置中此人的账号",
)
NO_SUCH_CHANNEL = Text(
    "the Slack channel {channel} is unknown, archived or closed to the bot; check its id in the settings, unarchive "
    "it if need be, and type /invite @weekly-report in it",
    "Slack 频道 {channel} 不存在、已归档或未对机器人开放，请检查配置中的频道 ID，必要时取消归档，"
    "并在频道中输入 /invite @weekly-report",
)
_THROTTLED = Text("Slack asked the bot to slow down; try again shortly", "Slack 正在限流，请稍后重试")
FAILED = Text("Slack reported a fault ({code}); try again shortly", "Slack 返回了错误（{code}），请稍后重试")
_NO_MESSAGES_TAB = Text(
    "the Slack app's Messages tab is off; turn it on under App Home in the app's settings",
    "Slack 应用的消息页已关闭，请在应用设置的 App Home 中开启",
)
_NO_HOME_TAB = Text(
    "the Slack app's Home tab is off; turn it on under App Home in the app's settings",
    "Slack 应用的主页已关闭，请在应用设置的 App Home 中开启",
)
_NOT_ALLOWED = Text(
    "the Slack workspace does not let the app do this ({code}); ask a Slack admin to allow it",
    "Slack 工作区不允许应用执行此操作（{code}），请联系 Slack 管理员开通",
)
_OVER_PLAN = Text(
    "the Slack workspace has passed its plan's limit on messages; ask a Slack admin to have it lifted",
    "Slack 工作区的消息量已超出套餐上限，请联系 Slack 管理员处理",
)
_SHARING_BLOCKED = Text(
    "the message links to a Slack file, canvas or list, which the workspace does not share over Slack Connect "
    "({code}); use a channel with no other organisation in it, or ask a Slack admin to allow it",
    "消息中有 Slack 文件、画板或列表的链接，而工作区禁止通过 Slack Connect 分享这些内容（{code}），"
    "请改用没有外部组织的频道，或联系 Slack 管理员开通",
)
_TOO_LONG = Text(
    "Slack found the message too long; send it in smaller parts", "消息超出了 Slack 的长度限制，请分段发送"
)
_BAD_LAYOUT = Text(
    "Slack refused the message's layout ({code}); send it as plain text",
    "Slack 不接受这条消息的排版（{code}），请改用纯文本发送",
)
_UNCHANGEABLE = Text(
    "the Slack message can no longer be changed; send a new one", "这条 Slack 消息已无法修改，请重新发送"
)
_ALREADY_OPEN = Text("this click has already opened its form; use that one", "这次点击已经打开了表单，请直接填写")
_NO_CANVASES = Text(
    "this Slack workspace's plan or settings do not allow standalone canvases ({code})",
    "这个 Slack 工作区的套餐或设置不支持独立画板（{code}）",
)
_NO_CANVAS = Text("the Slack canvas has been deleted", "这个 Slack 画板已被删除")
_CANVAS_TOO_LONG = Text("it is too long for a Slack canvas", "内容超出了 Slack 画板的长度限制")

_REFUSALS: dict[str, tuple[type[ChatError], Text]] = {
    "not_authed|invalid_auth|account_inactive|token_revoked|token_expired|not_allowed_token_type": (
        Misconfigured,
        _BAD_TOKEN,
    ),
    "missing_scope": (Misconfigured, MISSING_SCOPE),
    "unknown_method": (Misconfigured, WRONG_ADDRESS),
    "messages_tab_disabled": (Misconfigured, _NO_MESSAGES_TAB),
    "not_enabled": (Misconfigured, _NO_HOME_TAB),
    "no_permission|access_denied|accesslimited|ekm_access_denied|team_access_not_granted|org_login_required"
    "|enterprise_is_restricted|app_access_restricted|two_factor_setup_required|forbidden_team": (
        Misconfigured,
        _NOT_ALLOWED,
    ),
    "message_limit_exceeded": (Misconfigured, _OVER_PLAN),
    "slack_connect_.*blocked.*": (ChatError, _SHARING_BLOCKED),
    "users?_not_found|user_disabled|user_not_visible|cannot_dm_bot|channel_not_found|not_in_channel|is_archived"
    "|is_inactive|channel_is_limited_access|posting_to_channel_denied|restricted_action.*": (
        Unreachable,
        NO_SUCH_PERSON,
    ),
    "msg_blocks_too_long|msg_too_long|view_too_large": (TooLarge, _TOO_LONG),
    "invalid_blocks.*|invalid_arguments|invalid_metadata.*|metadata_too_large|no_text": (Malformed, _BAD_LAYOUT),
    "message_not_found|thread_not_found|cannot_reply_to_message|cant_update_message|cant_delete_message"
    "|edit_window_closed|block_mismatch": (MessageGone, _UNCHANGEABLE),
    "exchanged_trigger_id|trigger_exchanged": (MessageGone, _ALREADY_OPEN),
    ".*": (Unavailable, FAILED),
}
"""By a pattern for Slack's error codes. The first that matches counts."""
_CANVAS_REFUSALS: dict[str, tuple[type[ChatError], Text]] = {
    r"\S+ (free_team.*|canvas_disabled.*|canvas_globally_disabled)": (Misconfigured, _NO_CANVASES),
    r"\S+ (canvas|file)_(not_found|deleted)": (PageGone, _NO_CANVAS),
    r"\S+ canvas_too_large": (TooLarge, _CANVAS_TOO_LONG),
    r"canvases\S+ restricted_action": (Misconfigured, _NOT_ALLOWED),
    r"canvases\.access\.set failed_to_update_user_ids": (Unreachable, NO_SUCH_PERSON),
}
"""By a pattern for the method and the code. These come first, since some codes mean something else for a message."""


def refusal(response: SlackResponse, token: Token, method: str = "") -> ChatError:
    """Return the error for a response that was not ok. Nothing but Slack's short codes is quoted from it."""
    data = response.data if isinstance(response.data, dict) else {}
    code = _word(data.get("error")) or f"HTTP {response.status_code}"
    if response.status_code == 429 or code in ("ratelimited", "rate_limited"):
        wait = header(response, "retry-after") or ""
        return Throttled(_THROTTLED, float(wait) if wait.isdecimal() else 30.0)
    if response.status_code in (404, 405):
        return Misconfigured(WRONG_ADDRESS)
    matches = [found for pattern, found in _CANVAS_REFUSALS.items() if re.fullmatch(pattern, f"{method} {code}")]
    matches += [found for codes, found in _REFUSALS.items() if re.fullmatch(codes, code)]
    kind, cause = matches[0]
    if cause is MISSING_SCOPE and token is APP_TOKEN:
        cause = _BAD_TOKEN
    return kind(cause.fill(code=code, variable=token.variable, fix=token.fix, needed=_word(data.get("needed")) or "?"))


def header(response: SlackResponse, name: str) -> str | None:
    return next((str(value) for key, value in response.headers.items() if key.lower() == name), None)


def _word(value: object) -> str | None:
    return value if isinstance(value, str) and re.fullmatch(r"[\w:.,]{1,80}", value) else None
