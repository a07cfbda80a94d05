"""`weekly-report token`: the admin's view of a person's tokens."""

import logging
from datetime import timedelta
from pathlib import Path

from bot.cli import stored
from bot.cli.output import say
from bot.cli.selection import stored_settings
from bot.platforms import registry
from bot.settings import UsageError
from handlers.api import tokens
from pipeline.language.text import Refusal, Text

log = logging.getLogger(__name__)

_ONCE = Text(
    "Copy it now: it cannot be shown again. It works for {days} {days:day|days}.",
    "只显示这一次，请立即复制。有效期 {days} 天。",
)
_OFF = Text(
    "It opens nothing until `http` or `mcp` is true under [api] in the settings.",
    "在配置文件的 [api] 中把 `http` 或 `mcp` 设为 true 之后才能使用。",
)


def run(config: Path | None, person_id: str, new: str | None, revoke: str | None, days: int | None) -> None:
    if new is not None and revoke is not None:
        raise UsageError("Give only one of --new and --revoke.")
    if days and new is None:
        raise UsageError("--days goes with --new: a token's life cannot be changed afterwards.")
    life = timedelta(days=days) if days else tokens.LIFE
    settings = stored_settings(config)
    language = settings.config.language
    with stored.opened(settings) as services:
        now = services.clock()
        try:
            with services.db.write() as store:
                person = stored.person(store, services.org, person_id)
                if new is not None:
                    lines = [tokens.create_token(store, person.id, new.strip(), now, from_shell=True, life=life)]
                elif revoke is not None:
                    tokens.revoke(store, person.id, revoke)
                    lines = [tokens.REVOKED(language, name=revoke)]
                else:
                    lines = [tokens.describe_token(each, person, now)(language) for each in store.tokens.of(person.id)]
                uses_chat = registry.platforms(settings) or person.chat_accounts
        except Refusal as refusal:
            raise UsageError(refusal.text(language)) from None
    say(*lines or [tokens.NONE(language)])
    if new is not None:
        advice = {_ONCE.fill(days=life.days): True, tokens.ONLY_STARTS: uses_chat, _OFF: not settings.config.api.on}
        log.info("%s", "\n".join(text(language) for text, applies in advice.items() if applies))
