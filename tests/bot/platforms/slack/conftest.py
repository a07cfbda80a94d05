import itertools
from collections.abc import Iterator
from contextlib import closing

import pytest

from bot.platforms.slack.chat import SlackChat
from bot.platforms.slack.listeners import connect
from tests.bot.platforms.slack.connection import Connection, Recorder
from tests.fakes.slack import FakeSlack


@pytest.fixture
def fake() -> Iterator[FakeSlack]:
    with FakeSlack() as fake:
        yield fake


@pytest.fixture
def chat(fake: FakeSlack) -> SlackChat:
    return SlackChat(fake.bot_token, fake.api_url)


@pytest.fixture(scope="module")
def connected() -> Iterator[tuple[FakeSlack, Recorder, Iterator[int]]]:
    handle = Recorder()
    with FakeSlack() as fake, closing(connect(fake.bot_token, fake.app_token, fake.api_url, handle)):
        yield fake, handle, itertools.count(1)


@pytest.fixture
def connection(connected: tuple[FakeSlack, Recorder, Iterator[int]]) -> Iterator[Connection]:
    """A new person, on a connection that a module's tests share."""
    fake, handle, numbers = connected
    handle.intents.clear()
    handle.replies.clear()
    yield Connection(fake, handle, fake.add_user(f"U{next(numbers):03}", name="Ann Li"))
    violations = fake.violations.copy()
    fake.violations.clear()
    assert not violations
