"""The table of chat platforms, and opening those that are on. A platform's code and SDK load only when it is on.

To add a platform, add an entry to `PLATFORMS` at the end of this file, and its rate limits to `LIMITS`.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple, Protocol

from bot.platforms.channels import Channel
from bot.server.liveness import Liveness
from bot.settings import FILE_NAME, Settings, UsageError
from handlers.core.chat import Chat
from handlers.core.intents import Handle
from handlers.core.page_host import PageHost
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
        **dict.fromkeys(("canvases.edit", "canvases.access.set", "canvases.access.delete"), Limit(50)),
        **dict.fromkeys(("users.list", "canvases.create"), Limit(20)),
    },
    # 1,000 a minute and 50 a second. This keeps to both.
    "feishu": dict.fromkeys(("GET", "POST", "PATCH", "DELETE"), Limit(50, seconds=3)),
}

_FEISHU_APP = ("FEISHU_APP_ID", "FEISHU_APP_SECRET")

Clock = Callable[[], datetime]
Pace = Callable[[str], None] | None
"""Called with a method's name before each API call. It waits until the rate limit allows the call."""


class PlatformChat(Chat, Protocol):
    """A `Chat` on a platform whose app has scopes, and can publish pages."""

    pages: PageHost

    def granted(self) -> Collection[str] | None:
        """Check the credentials, and return the app's scopes, or None if the platform does not list them."""

    def channels(self) -> list[Channel]:
        """Return the channels or groups that the bot can see, but for archived ones."""

    def join(self, channel: str) -> bool:
        """Put the bot in a channel, or return False if it has to be invited."""


class Platform(NamedTuple):
    """How to use one chat platform. Its name in `PLATFORMS` is also the name of its table in the settings."""

    secrets: Mapping[str, tuple[str, ...]]
    """The environment variables that listening needs, for each transport."""
    chat: Callable[[Settings, Pace, Clock], PlatformChat | None]
    """Returns the client that sends messages, or None if its secrets are not set."""
    listen: Callable[[Settings, Handle, ExitStack, Liveness], list["APIRouter"]]
    """Opens a socket that closes with the stack, or returns the routes that the platform posts to."""
    check_socket: Callable[[Settings], None]
    """Raises ChatError if the platform would refuse a socket. It opens none."""


def platforms(settings: Settings) -> list[str]:
    """Return the platforms that are on. One secret is enough, so that half a set is reported and not passed over."""
    return [name for name in PLATFORMS if any(map(settings.secret, _needed(settings, name)))]


def missing_secrets(settings: Settings, platform: str | None = None) -> list[str]:
    """Return the names of the secrets that one platform, or every platform that is on, still needs."""
    names = [platform] if platform else platforms(settings)
    return [each for name in names for each in _needed(settings, name) if not settings.secret(each)]


def secret_names() -> list[str]:
    """Return the names of all the platforms' secrets."""
    return sorted({name for platform in PLATFORMS.values() for names in platform.secrets.values() for name in names})


def require_secrets(settings: Settings) -> None:
    """Raise unless there is a platform to serve, and none is half set up."""
    if missing := missing_secrets(settings):
        raise UsageError(_ask_for(" and ".join(missing), settings))
    if not platforms(settings):
        either = ", or ".join(" and ".join(_needed(settings, name)) for name in PLATFORMS)
        advice = "To try the bot without Slack or Feishu, run `weekly-report chat`."
        raise UsageError(f"{_ask_for(f'{either},', settings)} {advice}")


def chats(settings: Settings, db: Database, clock: Clock) -> dict[str, PlatformChat]:
    """Return a client for each platform that can be written to, which takes fewer secrets than listening."""
    found: dict[str, PlatformChat] = {}
    for name, platform in PLATFORMS.items():
        pace = RateLimiter(db, clock, name, LIMITS.get(name, {})) if getattr(settings.config, name).is_limited else None
        if chat := platform.chat(settings, pace, clock):
            found[name] = chat
    return found


@contextmanager
def listening(
    settings: Settings, handle: Handle, routers: Sequence["APIRouter"] = (), liveness: Liveness | None = None
) -> Iterator[None]:
    """Listen on every platform that is on. The web server runs only if one of them, or the caller, has a router."""
    with ExitStack() as stack:
        for name in platforms(settings):
            routers = [*routers, *PLATFORMS[name].listen(settings, handle, stack, liveness or Liveness())]
        if routers:
            from bot.server.web import Web

            http = settings.config.http
            stack.enter_context(closing(Web(settings.listen_host or http.host, http.port, routers)))
        yield


def register_feishu_command(settings: Settings) -> str:
    """Put /weekly-report in Feishu's command panel, and say what was done."""
    from bot.platforms.feishu import panel
    from pipeline.clients.feishu import FeishuError

    try:
        return panel.register(_feishu_client(settings))
    except FeishuError as error:
        raise UsageError(f"--feishu-command: {error}.") from None


def _slack_chat(settings: Settings, pace: Pace, clock: Clock) -> PlatformChat | None:
    if not (token := settings.secret("SLACK_BOT_TOKEN")):
        return None
    from bot.platforms.slack.chat import SlackChat

    return SlackChat(token, settings.config.slack.api_url, pace, clock)


def _check_slack_socket(settings: Settings) -> None:
    from bot.platforms.slack.socket_mode import check_app_token

    check_app_token(settings.secret("SLACK_APP_TOKEN"), settings.config.slack.api_url)


def _open_slack(settings: Settings, handle: Handle, stack: ExitStack, liveness: Liveness) -> list["APIRouter"]:
    config, token = settings.config.slack, settings.secret("SLACK_BOT_TOKEN")
    if config.transport == "http":
        from bot.platforms.slack.webhook import router

        return [router(token, settings.secret("SLACK_SIGNING_SECRET"), config.api_url, handle)]
    from bot.platforms.slack.listeners import connect

    socket = connect(token, settings.secret("SLACK_APP_TOKEN"), config.api_url, handle)
    liveness.sockets["slack"] = stack.enter_context(closing(socket)).is_open
    return []


def _feishu_client(settings: Settings, timeout: float = 15, pace: Pace = None) -> "FeishuClient":
    from pipeline.clients.feishu import FeishuClient

    app_id, app_secret = map(settings.secret, _FEISHU_APP)
    if not (app_id and app_secret):
        raise UsageError(_ask_for(" and ".join(_FEISHU_APP), settings))
    return FeishuClient(app_id, app_secret, settings.config.feishu.domain, timeout=timeout, pace=pace)


def _feishu_chat(settings: Settings, pace: Pace, clock: Clock) -> PlatformChat | None:
    if not all(map(settings.secret, _FEISHU_APP)):
        return None
    from bot.platforms.feishu.chat import FeishuChat

    return FeishuChat(_feishu_client(settings, pace=pace), clock)


def _check_feishu_socket(settings: Settings) -> None:
    from bot.platforms.feishu.long_connection import check_app

    check_app(settings.secret("FEISHU_APP_ID"), settings.secret("FEISHU_APP_SECRET"), settings.config.feishu.domain)


def _open_feishu(settings: Settings, handle: Handle, stack: ExitStack, liveness: Liveness) -> list["APIRouter"]:
    from bot.platforms.feishu.listeners import Listeners

    config, client = settings.config.feishu, _feishu_client(settings, timeout=5)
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
    return PLATFORMS[platform].secrets[getattr(settings.config, platform).transport]


def _ask_for(secrets: str, settings: Settings) -> str:
    return f"Set {secrets} in the environment, or in .env beside {settings.file or FILE_NAME}."


PLATFORMS = {
    "slack": Platform(
        {"socket": ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"), "http": ("SLACK_BOT_TOKEN", "SLACK_SIGNING_SECRET")},
        _slack_chat,
        _open_slack,
        _check_slack_socket,
    ),
    "feishu": Platform(
        {"socket": _FEISHU_APP, "http": (*_FEISHU_APP, "FEISHU_ENCRYPT_KEY", "FEISHU_VERIFICATION_TOKEN")},
        _feishu_chat,
        _open_feishu,
        _check_feishu_socket,
    ),
}
