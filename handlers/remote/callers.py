"""Who holds a token, and the ways in which a call is refused."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta

from handlers.remote.tokens import ONLY_STARTS
from handlers.workspace import Turn, Workspace
from pipeline.people import Account, Person
from pipeline.text import Refusal, Text
from storage.engines import Busy

PATIENCE = 10.0
"""Seconds to wait for the database."""
_USE_NOTED_EVERY = timedelta(minutes=1)

_NO_TOKEN = Text(
    "The token is missing, revoked, or belongs to someone who has left. Send the bot `token new NAME`, and pass the "
    "answer in the header “Authorization: Bearer TOKEN”.",
    "令牌缺失、已撤销，或其主人已离开。请给机器人发送 `令牌 新建 名称`，"
    "并把令牌放在请求头“Authorization: Bearer 令牌”中。",
)


class Unauthorized(Refusal):
    """The token is nobody's."""


class Forbidden(Refusal):
    """The token may not do this at all."""


class NotFound(Refusal):
    """It is missing or someone else's, and the caller cannot tell which."""


class NotReady(Refusal):
    """It is the caller's, and has no body."""


@dataclass(frozen=True)
class Caller:
    workspace: Workspace
    person: Person
    only_starts: bool
    """The shell is the admin's: a token made there must not be a way into the drafts of someone who uses chat."""

    @contextmanager
    def turn(self, *, writing: bool = False) -> Iterator[Turn]:
        """The only way to act as the person."""
        if self.only_starts:
            raise Forbidden(ONLY_STARTS)
        with self.workspace.db.write(PATIENCE) if writing else self.workspace.db.read() as store:
            yield Turn(self.workspace, store, self.person, Account("api", self.person.id), self.workspace.clock())


def caller_with(workspace: Workspace, secret: str) -> Caller:
    now = workspace.clock()
    with workspace.db.read() as store:
        token = store.tokens.find(secret)
        person = store.people.get(token.person) if token else None
        if not (token and person) or person.deactivated or person.id not in workspace.org.everyone:
            raise Unauthorized(_NO_TOKEN)
        only_starts = token.from_shell and bool(workspace.chats or person.chat_accounts)
    if token.used_at is None or now - token.used_at >= _USE_NOTED_EVERY:
        with suppress(Busy), workspace.db.write(patience=1) as store:
            store.tokens.used(secret, now)
    return Caller(workspace, person, only_starts)
