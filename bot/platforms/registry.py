"""Which chat platforms are on, and opening them. A platform's code and SDK load only when it is on."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING

from bot.server.liveness import Liveness
from bot.settings import FILE_NAME, Settings, UsageError
from handlers.core.chat import Chat
from handlers.core.intents import Handle
from handlers.core.rate_limits import Limit, RateLimiter
from storage.db import Database

if TYPE_CHECKING:
    from fastapi import APIRouter

    from pipeline.clients.feishu import FeishuClient

_SLACK_TIER_3 = ("chat.update", "chat.delete", "conversations.open", "conversations.history", "conversations.replies")
LIMITS = {
    "slack": {
        # Slack says only “several hundred”.
        "chat.postMessage": Limit(300),
        **dict.fromkeys(("users.info", "conversations.members"), Limit(100)),
        **dict.fromkeys((*_SLACK_TIER_3, "users.lookupByEmail"), Limit(50)),
        "users.list": Limit(20),
    },
    # 1,000 a minute and 50 a second. This keeps to both.
    "feishu": dict.fromkeys(("GET", "POST", "PATCH", "DELETE"), Limit(50, seconds=3)),
}

_FEISHU_APP = ("FEISHU_APP_ID", "FEISHU_APP_SECRET")
_SECRETS: dict[str, dict[str, tuple[str, ...]]] = {
    "slack": {"socket": ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"), "http": ("SLACK_BOT_TOKEN", "SLACK_SIGNING_SECRET")},
    "feishu": {"socket": _FEISHU_APP, "http": (*_FEISHU_APP, "FEISHU_ENCRYPT_KEY", "FEISHU_VERIFICATION_TOKEN")},
}


def platforms(settings: Settings) -> list[str]:
    """Those with any of their secrets set, so that half a set is reported and not passed over."""
    return [name for name in _SECRETS if any(map(settings.secret, _needed(settings, name)))]


def missing_secrets(settings: Settings) -> list[str]:
    """What the platforms that are on still need."""
    return [each for name in platforms(settings) for each in _needed(settings, name) if not settings.secret(each)]


def require_secrets(settings: Settings) -> None:
    """Raise unless there is a platform to serve, and none is half set up."""
    if missing := missing_secrets(settings):
        raise UsageError(_ask_for(" and ".join(missing), settings))
    if not platforms(settings):
        either = ", or ".join(" and ".join(_needed(settings, name)) for name in _SECRETS)
        advice = "To try the bot without Slack or Feishu, run `weekly-report chat`."
        raise UsageError(f"{_ask_for(f'{either},', settings)} {advice}")


def feishu_client(
    settings: Settings, timeout: float = 15, pace: Callable[[str], None] | None = None
) -> "FeishuClient | None":
    app_id, app_secret = map(settings.secret, _FEISHU_APP)
    if not (app_id and app_secret):
        return None
    from pipeline.clients.feishu import FeishuClient

    return FeishuClient(app_id, app_secret, settings.config.feishu.domain, timeout=timeout, pace=pace)


def chats(settings: Settings, db: Database, clock: Callable[[], datetime]) -> dict[str, Chat]:
    """The platforms that can be written to, which takes fewer secrets than listening."""
    found: dict[str, Chat] = {}
    pace = {
        name: RateLimiter(db, clock, name, limits)
        for name, limits in LIMITS.items()
        if getattr(settings.config, name).is_limited
    }
    if token := settings.secret("SLACK_BOT_TOKEN"):
        from bot.platforms.slack.chat import SlackChat

        found["slack"] = SlackChat(token, settings.config.slack.api_url, pace.get("slack"), clock)
    if client := feishu_client(settings, pace=pace.get("feishu")):
        from bot.platforms.feishu.chat import FeishuChat

        found["feishu"] = FeishuChat(client, clock)
    return found


@contextmanager
def listening(
    settings: Settings, handle: Handle, routers: Sequence["APIRouter"] = (), liveness: Liveness | None = None
) -> Iterator[None]:
    """Every platform that is on. The web server runs only if one of them, or the caller, has a router for it."""
    openers = {"slack": _open_slack, "feishu": _open_feishu}
    with ExitStack() as stack:
        for name in platforms(settings):
            routers = [*routers, *openers[name](settings, handle, stack, liveness or Liveness())]
        if routers:
            from bot.server.web import Web

            stack.enter_context(closing(Web(settings.config.http.host, settings.config.http.port, routers)))
        yield


def register_feishu_command(settings: Settings) -> str:
    """Put /weekly-report in Feishu's command panel, and say what was done."""
    from bot.platforms.feishu import panel
    from pipeline.clients.feishu import FeishuError

    client = feishu_client(settings)
    if client is None:
        raise UsageError(_ask_for(" and ".join(_FEISHU_APP), settings))
    try:
        return panel.register(client)
    except FeishuError as error:
        raise UsageError(f"--feishu-command: {error}.") from None


def _open_slack(settings: Settings, handle: Handle, stack: ExitStack, liveness: Liveness) -> list["APIRouter"]:
    config, token = settings.config.slack, settings.secret("SLACK_BOT_TOKEN")
    if config.transport == "http":
        from bot.platforms.slack.webhook import router

        return [router(token, settings.secret("SLACK_SIGNING_SECRET"), config.api_url, handle)]
    from bot.platforms.slack.listeners import connect

    socket = connect(token, settings.secret("SLACK_APP_TOKEN"), config.api_url, handle)
    liveness.sockets["slack"] = stack.enter_context(closing(socket)).is_open
    return []


def _open_feishu(settings: Settings, handle: Handle, stack: ExitStack, liveness: Liveness) -> list["APIRouter"]:
    from bot.platforms.feishu.listeners import Listeners

    config, client = settings.config.feishu, feishu_client(settings, timeout=5)
    if client is None:
        raise UsageError(_ask_for(" and ".join(_FEISHU_APP), settings))
    listeners = stack.enter_context(closing(Listeners(client, handle)))
    if config.transport == "http":
        from bot.platforms.feishu.webhook import router

        key, token = settings.secret("FEISHU_ENCRYPT_KEY"), settings.secret("FEISHU_VERIFICATION_TOKEN")
        return [router(key, token, listeners.receive)]
    from bot.platforms.feishu.long_connection import LongConnection

    app_id, app_secret = map(settings.secret, _FEISHU_APP)
    socket = LongConnection(app_id, app_secret, config.domain, listeners.receive)
    liveness.sockets["feishu"] = stack.enter_context(closing(socket)).is_open
    return []


def _needed(settings: Settings, platform: str) -> tuple[str, ...]:
    return _SECRETS[platform][getattr(settings.config, platform).transport]


def _ask_for(secrets: str, settings: Settings) -> str:
    return f"Set {secrets} in the environment, or in .env beside {settings.file or FILE_NAME}."
