"""Each platform's secrets, scopes and socket. No socket is opened: it would take clicks from a running bot."""

from collections.abc import Iterator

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
_TOKENS = Text("{platform} credentials", "{platform} 凭证")
_CONNECTION = Text("{platform} socket", "{platform} 长连接")
_SOCKET = Text("the platform lets the app open one", "平台允许应用建立长连接")


def examine(settings: Settings, services: Services) -> Iterator[Finding]:
    """Yield the findings on each platform.

    A platform whose credentials fail is removed from `services.chats`, so that later checks do not report it again.
    """
    if missing := registry.missing_secrets(settings):
        yield Finding(Verdict.BROKEN, "chat", _MISSING.fill(names=missing))
    if not registry.platforms(settings):
        yield Finding(Verdict.NOTE, "chat", _NONE)
    for name in list(services.chats):
        platform = registry.PLATFORMS[name]
        chat = platform.chat(settings, None, services.clock)
        assert chat
        try:
            granted = chat.granted()
        except ChatError as error:
            services.chats = {other: each for other, each in services.chats.items() if other != name}
            yield Finding(Verdict.BROKEN, name, error.cause)
            continue
        yield Finding(Verdict.FINE, name, _CREDENTIALS, _TOKENS.fill(platform=name))
        if granted is None:
            yield Finding(Verdict.NOTE, f"{name} scopes", _NOT_TOLD.fill(platform=name))
        else:
            yield from scopes.compare(name, services.org, granted)
        if getattr(settings.config, name).transport == "socket" and not registry.missing_secrets(settings, name):
            try:
                platform.check_socket(settings)
            except ChatError as error:
                yield Finding(Verdict.BROKEN, f"{name} socket", error.cause)
            else:
                yield Finding(Verdict.FINE, f"{name} socket", _SOCKET, _CONNECTION.fill(platform=name))
