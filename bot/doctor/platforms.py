"""Each platform's secrets, scopes and socket. No socket is opened: it would take clicks from a running bot."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial

from bot.doctor import scopes
from bot.doctor.findings import Finding, Verdict
from bot.platforms import registry
from bot.settings import Settings
from handlers.core.chat import ChatError
from handlers.core.context import Services
from pipeline.language.text import Text

_MISSING = Text("set {names} in the environment or in .env", "请在环境变量或 .env 中设置 {names}")
_NONE = Text(
    "no platform's secrets are set, so only the shell works; see docs/slack.md or docs/feishu.md",
    "没有设置任何聊天平台的密钥，目前只能在终端使用，请参阅 docs/slack.md 或 docs/feishu.zh-CN.md",
)
_CREDENTIALS = Text("the bot's credentials work", "机器人的凭证有效")
_NOT_TOLD = Text(
    "the platform did not list them; compare the app's with those in docs/{platform}.md",
    "平台没有返回权限列表，请对照 docs/{platform}.md 自行核对",
)
_SOCKET = Text("the platform lets the app open one", "平台允许应用建立长连接")


@dataclass(frozen=True)
class _Probe:
    granted: Callable[[], Collection[str] | None]
    """Proves the credentials. None where the platform does not tell."""
    socket: Callable[[], None] | None


def examine(settings: Settings, services: Services) -> Iterator[Finding]:
    """Takes out of the workspace the platforms whose credentials fail, so that one cause is reported once."""
    if missing := registry.missing_secrets(settings):
        yield Finding(Verdict.BROKEN, "chat", _MISSING.fill(names=missing))
    if not registry.platforms(settings):
        yield Finding(Verdict.NOTE, "chat", _NONE)
    for name in list(services.chats):
        probe = {"slack": _slack, "feishu": _feishu}[name](settings)
        try:
            granted = probe.granted()
        except ChatError as error:
            services.chats = {other: chat for other, chat in services.chats.items() if other != name}
            yield Finding(Verdict.BROKEN, name, error.cause)
            continue
        yield Finding(Verdict.FINE, name, _CREDENTIALS)
        if granted is None:
            yield Finding(Verdict.NOTE, f"{name} scopes", _NOT_TOLD.fill(platform=name))
        else:
            yield from scopes.compare(name, services.org, granted)
        if probe.socket and getattr(settings.config, name).transport == "socket":
            try:
                probe.socket()
            except ChatError as error:
                yield Finding(Verdict.BROKEN, f"{name} socket", error.cause)
            else:
                yield Finding(Verdict.FINE, f"{name} socket", _SOCKET)


def _slack(settings: Settings) -> _Probe:
    from bot.platforms.slack.api import Api
    from bot.platforms.slack.socket_mode import check_app_token

    url, app_token = settings.config.slack.api_url, settings.secret("SLACK_APP_TOKEN")
    socket = partial(check_app_token, app_token, url) if app_token else None
    return _Probe(Api(settings.secret("SLACK_BOT_TOKEN"), url).granted, socket)


def _feishu(settings: Settings) -> _Probe:
    from bot.platforms.feishu.chat import FeishuChat
    from bot.platforms.feishu.long_connection import check_app

    client = registry.feishu_client(settings)
    assert client
    app = settings.secret("FEISHU_APP_ID"), settings.secret("FEISHU_APP_SECRET")
    return _Probe(FeishuChat(client).granted, partial(check_app, *app, settings.config.feishu.domain))
