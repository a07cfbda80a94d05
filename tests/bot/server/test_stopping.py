"""A socket that is closed first answers what it has begun, and says truly whether it is open."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from threading import Event

import pytest

from bot import app, settings
from bot.platforms import registry
from bot.server.liveness import Liveness
from handlers.core.messages import Action, Button, Message
from tests.fakes.driver import PATIENCE
from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import write_settings


@pytest.mark.parametrize("platform", [FakeSlack, FakeFeishu], ids=["slack", "feishu"])
def test_a_click_that_is_being_saved_when_the_bot_stops_is_still_acknowledged(tmp_path, platform):
    begun, saved, liveness = Event(), Event(), Liveness()

    def handle(intent):
        begun.set()
        saved.wait(PATIENCE)

    with platform() as fake, ThreadPoolExecutor(2) as pool, ExitStack() as stack:
        ann, loaded = fake.add_user("U01"), settings.load(write_settings(tmp_path, fake.settings, env=fake.env))
        chat = registry.chats(loaded, db=None, clock=app.now)[fake.service]
        chat.post(ann.id, *chat.render(Message.saying("Draft", Button("Submit", Action("submit")))), "key")
        stack.enter_context(registry.listening(loaded, handle, liveness=liveness))
        fake.wait_connected()
        assert liveness.connected() == {fake.service: True}
        click = pool.submit(ann.click, "Submit")
        assert begun.wait(PATIENCE)
        stopping = pool.submit(stack.close)
        assert not wait([stopping], 0.3).done
        saved.set()
        assert click.result(PATIENCE) is None
        stopping.result(PATIENCE)
        assert (fake.violations, liveness.connected()) == ([], {fake.service: False})
