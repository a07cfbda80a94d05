"""Creates the Feishu app through a link that its owner confirms: the SDK's app registration."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.resources import files

from bot.platforms.feishu.listeners import CARD_ACTION, MEMBER_ADDED, MENU, MESSAGE
from handlers.core.chat import ChatError
from pipeline.language.text import Text

FEISHU, LARK = "https://open.feishu.cn", "https://open.larksuite.com"
SCOPES_FILE = files(__package__).joinpath("feishu-scopes.json")

_NOT_CREATED = Text("the app was not created ({why})", "应用没有创建成功（{why}）")
_REASONS = {
    "access_denied": Text("the request was declined", "请求被拒绝"),
    "expired_token": Text("the link has expired", "链接已过期"),
}
_UNAVAILABLE = Text("Feishu did not answer, or does not offer this here", "飞书没有响应，或当前环境不支持这种方式")


@dataclass(frozen=True)
class NewApp:
    """An app's credentials, the domain of its API, and the open id of whoever created it."""

    id: str
    secret: str = field(repr=False)
    domain: str
    creator: str | None


def create(domain: str, name: str, show_link: Callable[[str], None]) -> NewApp:
    """Have the link shown, and wait until it is confirmed. Raises ChatError if it is not."""
    from lark_oapi.scene.registration import RegisterAppError, register_app

    # Someone who signs in to Lark from Feishu's page gets a Lark app.
    lark = LARK if domain == FEISHU else domain
    wanted = {
        "preset": False,
        "scopes": {"tenant": json.loads(SCOPES_FILE.read_text(encoding="utf-8"))["scopes"]["tenant"]},
        "events": {"items": {"tenant": [MESSAGE, MENU, MEMBER_ADDED]}},
        "callbacks": {"items": [CARD_ACTION]},
    }
    try:
        made = register_app(
            lambda shown: show_link(shown["url"]),
            domain=_accounts_site(domain),
            lark_domain=_accounts_site(lark),
            app_preset={"name": name},
            addons=wanted,
            create_only=True,
        )
    except (RegisterAppError, OSError, ValueError, KeyError) as error:
        raise ChatError(_NOT_CREATED.fill(why=_REASONS.get(getattr(error, "code", ""), _UNAVAILABLE))) from None
    creator = made.get("user_info") or {}
    home = lark if creator.get("tenant_brand") == "lark" else domain
    return NewApp(made["client_id"], made["client_secret"], home, creator.get("open_id"))


def _accounts_site(domain: str) -> str:
    return domain.replace("://open.", "://accounts.", 1)
