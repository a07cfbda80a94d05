"""The Feishu platform with a scripted handler behind it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from uuid import uuid4

from bot.platforms.feishu.chat import FeishuChat
from bot.platforms.feishu.listeners import Listeners
from bot.platforms.feishu.long_connection import LongConnection
from handlers.core.intents import Handle, Intent, RecallForm
from handlers.core.messages import Form, FormErrors, Message, Reply
from tests.bot.platforms.slack import connection
from tests.fakes.driver import Seen
from tests.fakes.feishu import FakeFeishu


def _storing_forms(handle: Handle) -> Handle:
    """Stores each form as the router does, so that a scripted handler need not."""
    stored: dict[str, Form] = {}

    def keyed(form: Form) -> Form:
        key = uuid4().hex[:16]
        stored[key] = form
        return replace(form, key=key)

    def answer(intent: Intent) -> Reply:
        if isinstance(intent.request, RecallForm):
            return stored.get(intent.request.key)
        reply = handle(intent)
        if isinstance(reply, FormErrors) and reply.form:
            return replace(reply, form=keyed(reply.form))
        return keyed(reply) if isinstance(reply, Form) else reply

    return answer


@contextmanager
def connected(fake: FakeFeishu, handle: Handle, **options: float) -> Iterator[None]:
    with (
        closing(Listeners(fake.client(), _storing_forms(handle))) as listeners,
        closing(LongConnection(*fake.env.values(), fake.api_url, listeners.receive, **options)),
    ):
        yield


class Connection(connection.Connection):
    def send(self, message: Message, **how: object) -> Seen:
        chat = FeishuChat(self.fake.client())
        for part in chat.render(message, **how):
            chat.post(self.ann.id, part, uuid4().hex)
        return self.ann.messages[-1]
