"""Finds the person who holds an API token, and defines the ways in which a call is refused."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from handlers.api.tokens import ONLY_STARTS, days_left
from handlers.core import outbox
from handlers.core.context import RequestContext, Services
from pipeline.domain.evidence import stable_id
from pipeline.domain.people import Account, Person
from pipeline.language.text import Refusal, Text
from storage.db import Store
from storage.engines import Busy
from storage.tokens import Token

DATABASE_TIMEOUT = 10.0
"""Seconds to wait for the database."""
_USE_NOTED_EVERY = timedelta(minutes=1)
_WARN_AHEAD = timedelta(days=14)
"""Long enough for a weekly script to use its token twice, so that its owner is warned in time."""

_NO_TOKEN = Text(
    "The token is missing, revoked, or belongs to someone who has left. Send the bot “token new NAME”, and pass the "
    "answer in the header “Authorization: Bearer TOKEN”.",
    "令牌缺失、已撤销，或其主人已离开。请给机器人发送“令牌 新建 名称”，"
    "并把令牌放在请求头“Authorization: Bearer 令牌”中。",
)
_EXPIRED = Text("The token “{name}” has expired. {fix}", "令牌“{name}”已过期。{fix}")
_EXPIRING = Text(
    "Your token “{name}” is in use, and expires in {days} {days:day|days}. To replace it, send me “token new NAME” "
    "with another name.",
    "你的令牌“{name}”仍在使用，{days} 天后过期。请发送“令牌 新建 名称”，用另一个名称新建一个来替换。",
)
_ASK_THE_BOT = Text("Send the bot “token new {name}” for another.", "请给机器人发送“令牌 新建 {name}”重新获取。")
_ASK_THE_ADMIN = Text(
    "The admin makes another with `weekly-report token --person {person} --new NAME`.",
    "请管理员运行 `weekly-report token --person {person} --new 名称` 重新生成。",
)


class Unauthorized(Refusal):
    """The token is unknown, revoked or expired."""


class Forbidden(Refusal):
    """The token may not do this at all."""


class NotFound(Refusal):
    """The report or run is missing or is someone else's. The caller cannot tell which."""


class NotReady(Refusal):
    """The report is the caller's to read, but has not been drafted."""


@dataclass(frozen=True)
class Caller:
    """The person behind an API call, and what their token allows."""

    services: Services
    person: Person
    only_starts: bool
    """The token may only start drafts.

    An admin can make one in the shell, and must not read a chat user's drafts with it.
    """
    expires_at: datetime

    @contextmanager
    def ctx(self, *, writing: bool = False) -> Iterator[RequestContext]:
        """Open a transaction as the token's person, or refuse a token that may only start drafts."""
        if self.only_starts:
            raise Forbidden(ONLY_STARTS)
        with self.services.db.write(DATABASE_TIMEOUT) if writing else self.services.db.read() as store:
            yield RequestContext(
                self.services, store, self.person, Account("api", self.person.id), self.services.clock()
            )


def caller_with(services: Services, secret: str) -> Caller:
    """Return the caller who holds this token, or raise Unauthorized. Its use is recorded at most once a minute."""
    now = services.clock()
    with services.db.read() as store:
        token = store.tokens.find(secret)
        person = store.people.get(token.person) if token else None
        if not (token and person) or person.deactivated or person.id not in services.org.everyone:
            raise Unauthorized(_NO_TOKEN)
        only_starts = token.from_shell and bool(services.chats or person.chat_accounts)
    if token.expires_at <= now:
        fix = (_ASK_THE_ADMIN if token.from_shell else _ASK_THE_BOT).fill(name=token.name, person=person.id)
        raise Unauthorized(Text.same(_EXPIRED(person.language, name=token.name, fix=fix)))
    if token.used_at is None or now - token.used_at >= _USE_NOTED_EVERY:
        with suppress(Busy), services.db.write(timeout=1) as store:
            store.tokens.mark_used(secret, now)
            if not token.from_shell and token.expires_at - now <= _WARN_AHEAD:
                _warn_once(store, person, token, now)
    return Caller(services, person, only_starts, token.expires_at)


def _warn_once(store: Store, person: Person, token: Token, now: datetime) -> None:
    news = _EXPIRING(person.language, name=token.name, days=days_left(token, now))
    once = stable_id("token", token.name, token.made_at.isoformat())
    outbox.send_notice(store, person.id, news, once=once, until=token.expires_at)
