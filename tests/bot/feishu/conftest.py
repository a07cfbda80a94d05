import pytest

from bot.feishu.chat import FeishuChat
from tests.bot.feishu.door import Door, connected
from tests.bot.slack.door import Recorder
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
def door(fake, ann):
    handle = Recorder()
    with connected(fake, handle):
        yield Door(fake, handle, ann)
