import pytest

from bot.platforms.feishu.chat import FeishuChat
from tests.bot.platforms.feishu.connection import Connection, connected
from tests.bot.platforms.slack.connection import Recorder
from tests.fakes.feishu import FakeFeishu


@pytest.fixture
def fake():
    with FakeFeishu() as fake:
        yield fake


@pytest.fixture
def ann(fake):
    return fake.add_user("ou_ann", name="Ann Li", email="ann@example.com")


@pytest.fixture
def chat(fake):
    return FeishuChat(fake.client())


@pytest.fixture
def connection(fake, ann):
    handle = Recorder()
    with connected(fake, handle):
        yield Connection(fake, handle, ann)
