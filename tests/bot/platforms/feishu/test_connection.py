"""The real SDK's long connection opens, recovers, answers in parallel and keeps its address to itself."""

import logging
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from handlers.core.chat import Misconfigured, Unavailable
from handlers.core.intents import TypedMessage
from handlers.core.messages import notice
from tests.bot.platforms.feishu.connection import connected
from tests.bot.platforms.slack.connection import Recorder
from tests.fakes.driver import PATIENCE


def test_a_dropped_connection_is_replaced_even_after_a_refusal_that_the_sdk_takes_as_final(connection, caplog, capsys):
    caplog.set_level(logging.DEBUG)
    # The bot may be connected a moment before the server lists the link.
    connection.fake.wait_connected()
    connection.fake.fail("discovery", 1000040345, status=200)
    connection.fake.fail("socket")
    connection.fake.server.hang_up()
    connection.ann.say("still there?")
    assert connection.request == TypedMessage("still there?")
    assert caplog.text.count("Could not reconnect") == 2
    printed = caplog.text + "".join(capsys.readouterr())
    hidden = [
        *connection.fake.server.tickets,
        *connection.fake.server.tokens,
        connection.fake.server.app_secret,
        "still there?",
    ]
    assert [each for each in hidden if each in printed] == []


def test_a_connection_that_is_open_but_deaf_is_noticed_and_replaced(fake, ann, caplog):
    fake.server.deaf_links, handle = 1, Recorder()
    with connected(fake, handle, ping_timeout=0.5):
        ann.say("hello")
    assert len(handle.intents) == 1
    assert "stopped answering" in caplog.text


@pytest.mark.parametrize(
    ("endpoint", "how", "kind"),
    [
        ("discovery", {"code": 1000040351, "status": 200}, Misconfigured),
        ("discovery", {"status": 502}, Unavailable),
        ("socket", {}, Misconfigured),
    ],
)
def test_a_connection_that_cannot_be_opened_stops_the_start(fake, endpoint, how, kind):
    fake.fail(endpoint, **how)
    with pytest.raises(kind) as caught, connected(fake, Recorder()):
        pass
    assert "ticket" not in "".join(traceback.format_exception(caught.value))


def test_slow_acts_do_not_wait_for_each_other(fake):
    people = [fake.add_user(f"ou_{number}") for number in range(10)]
    together = threading.Barrier(len(people), timeout=PATIENCE)

    def handle(intent):
        together.wait()
        return notice(intent.actor.name)

    with connected(fake, handle), ThreadPoolExecutor(len(people)) as pool:
        list(pool.map(lambda user: user.command(), people))
    assert [[each.text for each in user.notices] for user in people] == [[user.id] for user in people]


def test_a_slow_send_does_not_hold_up_the_acknowledgement(connection, monkeypatch):
    monkeypatch.setattr("bot.platforms.feishu.listeners._REPLY_WAIT", 0)
    connection.fake.fail("post", 99991400, status=429, reset=60)
    connection.answer(notice("Later."))
    assert connection.ann.command() == ""
    connection.ann.wait_until(lambda: connection.fake.calls_to("post"))


def test_a_callback_is_answered_also_in_a_frame_of_the_type_that_the_sdk_drops(connection):
    connection.fake.server.frame_type = "card"
    assert connection.click(notice("Done.")) == "Done."


def test_a_failed_listener_leaves_the_event_to_be_delivered_again_and_logs_no_text(fake, ann, caplog):
    def handle(intent):
        raise ValueError(intent.request.text)

    words = "private"
    event = {"operator": {"operator_id": {"open_id": ann.id}}, "event_key": words}
    with connected(fake, handle):
        assert fake.server.deliver(ann.envelope("application.bot.menu_v6", event)) is None
    assert "ValueError" in caplog.text
    assert words not in caplog.text


def test_closing_leaves_no_connection(fake):
    with connected(fake, Recorder()):
        fake.wait_connected()
    assert fake.tenant.wait(lambda: not fake.server.links, PATIENCE)
