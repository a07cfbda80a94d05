"""The Slack platform with a scripted handler behind it."""

from collections import deque
from dataclasses import dataclass, field

from bot.platforms.slack.chat import SlackChat
from handlers.core.intents import Intent
from handlers.core.messages import Action, Button, Form, Input, Message, Reply
from tests.fakes.driver import Seen
from tests.fakes.slack import FakeSlack, SlackForm, SlackUser

EDIT = Button("Edit", Action("edit", ("r1", "progress")))
COPY = Button("Copy", Action("copy", ("r1", "progress")))
SAVE = Action("save", ("r1", "7"))


def form_of(*inputs: Input) -> Form:
    return Form("Edit", SAVE, inputs, "Save", "Cancel", "en")


@dataclass
class Recorder:
    """A `Handle` that records each intent and gives the next scripted reply."""

    intents: list[Intent] = field(default_factory=list)
    replies: deque[Reply] = field(default_factory=deque)

    def __call__(self, intent: Intent) -> Reply:
        self.intents.append(intent)
        return self.replies.popleft() if self.replies else None


@dataclass
class Connection:
    fake: FakeSlack
    handle: Recorder
    ann: SlackUser

    @property
    def request(self) -> object:
        return self.handle.intents[-1].request

    @property
    def keys(self) -> list[str]:
        return [intent.key for intent in self.handle.intents]

    def answer(self, *replies: Reply) -> None:
        self.handle.replies += replies

    def send(self, message: Message) -> Seen:
        chat = SlackChat(self.fake.bot_token, self.fake.api_url)
        for part in chat.render(message):
            chat.post(self.ann.id, part, "key")
        return self.ann.messages[-1]

    def click(self, reply: Reply) -> SlackForm | str | None:
        """Click a button to which the handler gives this reply."""
        self.answer(reply)
        return self.ann.click("Edit", message=self.send(Message.saying("Draft", EDIT)))
