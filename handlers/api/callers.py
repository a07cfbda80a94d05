"""Who holds a token, and the ways in which a call is refused."""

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

PATIENCE = 10.0
"""Seconds to wait for the database."""
_USE_NOTED_EVERY = timedelta(minutes=1)
_WARN_AHEAD = timedelta(days=14)
"""A script that runs once a week is seen twice in that time."""

_NO_TOKEN = Text(
    "The token is missing, revoked, or belongs to someone who has left. Send the bot “token new NAME”, and pass the "
    "answer in the header “Authorization: Bearer TOKEN”.",
    "令牌缺失、已撤销，或其主人已离开。请给机器人发送“令牌 新建 名称”，"
    "并把令牌放在请求头“Authorization: Bearer 令牌”中。",
)
_EXPIRED = Text("The token “{name}” has expired. {mend}", "令牌“{name}”已过期。{mend}")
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
    """The token is nobody's, or has expired."""


class Forbidden(Refusal):
    """The token may not do this at all."""


class NotFound(Refusal):
    """It is missing or someone else's, and the caller cannot tell which."""


class NotReady(Refusal):
    """It is the caller's, and has no body."""


@dataclass(frozen=True)
class Caller:
    services: Services
    person: Person
    only_starts: bool
    """The shell is the admin's: a token made there must not be a way into the drafts of someone who uses chat."""
    expires_at: datetime

    @contextmanager
    def ctx(self, *, writing: bool = False) -> Iterator[RequestContext]:
        """The only way to act as the person."""
        if self.only_starts:
            raise Forbidden(ONLY_STARTS)
        with self.services.db.write(PATIENCE) if writing else self.services.db.read() as store:
            yield RequestContext(
                self.services, store, self.person, Account("api", self.person.id), self.services.clock()
            )


def caller_with(services: Services, secret: str) -> Caller:
    now = services.clock()
    with services.db.read() as store:
        token = store.tokens.find(secret)
        person = store.people.get(token.person) if token else None
        if not (token and person) or person.deactivated or person.id not in services.org.everyone:
            raise Unauthorized(_NO_TOKEN)
        only_starts = token.from_shell and bool(services.chats or person.chat_accounts)
    if token.expires_at <= now:
        mend = (_ASK_THE_ADMIN if token.from_shell else _ASK_THE_BOT).fill(name=token.name, person=person.id)
        raise Unauthorized(Text.same(_EXPIRED(person.language, name=token.name, mend=mend)))
    if token.used_at is None or now - token.used_at >= _USE_NOTED_EVERY:
        with suppress(Busy), services.db.write(patience=1) as store:
            store.tokens.used(secret, now)
            if not token.from_shell and token.expires_at - now <= _WARN_AHEAD:
                _warn_once(store, person, token, now)
    return Caller(services, person, only_starts, token.expires_at)


def _warn_once(store: Store, person: Person, token: Token, now: datetime) -> None:
    news = _EXPIRING(person.language, name=token.name, days=days_left(token, now))
    once = stable_id("token", token.name, token.made_at.isoformat())
    outbox.send_notice(store, person.id, news, once=once, until=token.expires_at)
