"""The Feishu door with a scripted handler behind it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from uuid import uuid4

from bot.feishu.chat import FeishuChat
from bot.feishu.listeners import Listeners
from bot.feishu.long_connection import LongConnection
from handlers.intents import Handle
from handlers.messages import Message
from tests.bot.slack import door
from tests.fakes.driver import Seen
from tests.fakes.feishu import FakeFeishu


@contextmanager
def connected(fake: FakeFeishu, handle: Handle, **options: float) -> Iterator[None]:
    with (
        closing(Listeners(fake.client(), handle)) as listeners,
        closing(LongConnection(*fake.env.values(), fake.api_url, listeners.receive, **options)),
    ):
        yield


class Door(door.Door):
    def send(self, message: Message, **how: object) -> Seen:
        chat = FeishuChat(self.fake.client())
        for part in chat.render(message, **how):
            chat.post(self.ann.id, part, uuid4().hex)
        return self.ann.messages[-1]
