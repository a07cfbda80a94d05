import logging
import socket
from contextlib import closing

import pytest

from bot.platforms.slack.chat import SlackChat
from bot.platforms.slack.listeners import build_app, connect
from handlers.core.chat import Misconfigured, Unavailable
from handlers.core.intents import Command, Intent
from handlers.core.messages import Input, Message, Notice
from tests.bot.platforms.slack.connection import Connection, Recorder, form_of
from tests.fakes.slack import FakeSlack


def connected_to(fake: FakeSlack, handle) -> closing:
    return closing(connect(fake.bot_token, fake.app_token, fake.api_url, handle))


@pytest.mark.parametrize(
    ("bot", "app", "named"),
    [
        ("xoxb-wrong", "{app}", "Slack refused SLACK_BOT_TOKEN"),
        ("{bot}", "xapp-wrong", "Slack refused SLACK_APP_TOKEN"),
        ("{app}", "{bot}", "SLACK_BOT_TOKEN and SLACK_APP_TOKEN are swapped"),
        ("{bot}", "{bot}", "SLACK_APP_TOKEN holds the app's other token"),
        ("xoxb-令牌\nwrong", "{app}", "SLACK_BOT_TOKEN is not"),
        ("{bot}", "", "SLACK_APP_TOKEN is not"),
    ],
)
def test_a_bad_token_is_named_and_never_quoted(fake: FakeSlack, bot: str, app: str, named: str) -> None:
    tokens = [each.format(bot=fake.bot_token, app=fake.app_token) for each in (bot, app)]
    with pytest.raises(Misconfigured, match=named) as caught:
        connect(*tokens, fake.api_url, Recorder())
    assert not any(token in repr(caught.value.cause) for token in tokens if token)


def test_a_scope_that_was_not_granted_is_named_at_the_start(fake: FakeSlack, chat: SlackChat) -> None:
    fake.workspace.scopes.remove("im:history")
    with pytest.raises(Misconfigured, match=r"im:history.*reinstall"):
        chat.check()


@pytest.mark.parametrize(
    ("connection", "how"),
    [
        ("auth.test", {"status": 503}),
        ("apps.connections.open", {"code": "ratelimited", "status": 429, "retry_after": 60}),
        ("socket", {"status": 503}),
    ],
)
def test_an_outage_at_the_start_is_reported_not_retried(fake: FakeSlack, connection: str, how: dict) -> None:
    fake.fail(connection, **how)
    with pytest.raises(Unavailable):
        connect(fake.bot_token, fake.app_token, fake.api_url, Recorder())


def test_an_address_where_nothing_listens_is_unavailable() -> None:
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(Unavailable, match="api_url"):
            SlackChat("xoxb-1", f"http://127.0.0.1:{unused.getsockname()[1]}/api/").check()


def test_an_address_that_is_not_slacks_api_is_named(fake: FakeSlack) -> None:
    for address in (fake.server.url, "not an address"):
        with pytest.raises(Misconfigured, match="api_url"):
            SlackChat(fake.bot_token, address).check()


def test_the_bot_keeps_listening_after_a_refresh_a_hang_up_and_a_restart(fake: FakeSlack, monkeypatch) -> None:
    monkeypatch.setattr("bot.platforms.slack.socket_mode._CHECK_EVERY", 0.5)
    ann, handle = fake.add_user("U01"), Recorder()
    with connected_to(fake, handle):
        fake.wait_connected()
        fake.server.ask_to_reconnect("refresh_requested")
        ann.command("refreshed")
        fake.server.hang_up()
        ann.command("hung up")
    with connected_to(fake, handle):
        ann.command("restarted")
    assert [intent.request.text for intent in handle.intents] == ["refreshed", "hung up", "restarted"]


def test_a_socket_that_ends_without_a_farewell_is_known_to_be_closed_before_any_ping(fake: FakeSlack, monkeypatch):
    monkeypatch.setattr("bot.platforms.slack.socket_mode._CHECK_EVERY", 3600)
    with connected_to(fake, Recorder()) as opened:
        fake.wait_connected()
        fake.cut_sockets()
        fake.add_user("U01").wait_until(lambda: not opened.is_open())


def test_a_refused_reconnection_is_logged_with_its_fix(fake: FakeSlack, caplog) -> None:
    with connected_to(fake, Recorder()):
        fake.wait_connected()
        fake.fail("apps.connections.open", "token_revoked")
        fake.server.ask_to_reconnect("link_disabled")
        assert fake.add_user("U01").wait_until(lambda: "SLACK_APP_TOKEN" in caplog.text)


def test_oauth_variables_in_the_environment_change_nothing(fake: FakeSlack, monkeypatch) -> None:
    for name in ("CLIENT_ID", "CLIENT_SECRET", "SIGNING_SECRET", "BOT_TOKEN", "APP_TOKEN"):
        monkeypatch.setenv(f"SLACK_{name}", "another-apps")
    handle = Recorder()
    with connected_to(fake, handle):
        fake.add_user("U01").command("help")
    assert handle.intents[0].request == Command("help")
    assert build_app(fake.bot_token, fake.api_url, handle).oauth_flow is None


def test_a_message_is_not_acknowledged_unless_it_was_handled(fake: FakeSlack, monkeypatch, caplog) -> None:
    def failing(intent: Intent) -> None:
        raise RuntimeError(intent.request.text)

    monkeypatch.setattr("tests.fakes.slack.server.DEADLINE", 0.3)
    ann = fake.add_user("U01")
    with connected_to(fake, failing), pytest.raises(AssertionError, match="no acknowledgement"):
        ann.say("confidential")
    fake.violations.clear()
    assert "RuntimeError" in caplog.text
    assert "confidential" not in caplog.text


def test_no_token_address_or_text_reaches_a_log(fake: FakeSlack, caplog, capfd) -> None:
    caplog.set_level(logging.DEBUG)
    connection = Connection(fake, Recorder(), fake.add_user("U01"))
    notice = Notice(Message.saying("confidential"))
    with connected_to(fake, connection.handle):
        connection.answer(notice, notice)
        connection.ann.command("confidential")
        connection.ann.say("confidential")
        connection.click(notice)
        connection.click(form_of(Input("a", "A"))).fill({"a": "confidential"}).submit()
        fake.fail("views.open", status=500)
        connection.click(form_of(Input("a", "A", value="confidential")))
    written = caplog.text + "".join(capfd.readouterr())
    assert "A form could not be opened" in written
    assert not [word for word in ("confidential", "xoxb-", "xapp-", "ticket=", "/respond/") if word in written]
