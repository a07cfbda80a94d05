"""manifest.yaml asks for what the code uses: no less and no more."""

import re
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from slack_sdk import WebClient

import bot.platforms.slack
from bot.platforms.slack.api import JOIN_SCOPE, PAGE_SCOPES, SCOPES
from bot.platforms.slack.chat import SlackChat
from bot.platforms.slack.listeners import connect
from handlers.core.intents import Command, HomeOpened, TypedMessage
from handlers.core.messages import Message
from tests.bot.platforms.slack.connection import Recorder
from tests.fakes.slack import FakeSlack
from tests.fakes.slack.methods import METHODS
from tests.fakes.slack.platform import read_manifest

ALL_SCOPES = (*SCOPES, *PAGE_SCOPES, JOIN_SCOPE)


def test_the_scopes_are_those_of_the_methods_that_the_source_calls() -> None:
    source = "".join(
        path.read_text(encoding="utf-8") for path in Path(bot.platforms.slack.__file__).parent.glob("*.py")
    )
    names = {
        name
        for pair in re.findall(r"api\.([a-z]+_\w+)\b|self\.(auth_test)", source)
        for name in pair
        if hasattr(WebClient, name)
    }
    called = {name.replace("_", ".") for name in names} - {"api.call", "apps.connections.open"}
    assert called == set(METHODS)
    needed = {scope for name in called for scope in METHODS[name].scopes} | {"commands"}
    assert sorted(needed) == sorted(ALL_SCOPES) == sorted(read_manifest()["oauth_config"]["scopes"]["bot"])


def test_using_the_bot_uses_every_scope_command_and_event(fake: FakeSlack, chat: SlackChat) -> None:
    ann, handle, manifest = fake.add_user("U01", email="ann@example.com"), Recorder(), read_manifest()
    chat.post(chat.find_account("ann@example.com"), chat.render(Message.saying("Hello"))[0], "key")
    chat.find_post("U01", "key", datetime.now(UTC))
    for channel in (fake.add_channel(), fake.add_channel(private=True)):
        chat.members(channel.id)
        chat.find_post(channel.id, "key", datetime.now(UTC))
    assert chat.join(chat.channels()[0].id)
    chat.pages.link(chat.pages.create("A page"))
    with closing(connect(fake.bot_token, fake.app_token, fake.api_url, handle)):
        ann.command("help")
        ann.say("hello")
        ann.open_home()
    assert [intent.request for intent in handle.intents] == [Command("help"), TypedMessage("hello"), HomeOpened()]
    assert fake.workspace.used_scopes == fake.workspace.scopes
    assert manifest["settings"]["event_subscriptions"]["bot_events"] == [
        "app_home_opened",
        "member_joined_channel",
        "message.im",
    ]
    assert [each["command"] for each in manifest["features"]["slash_commands"]] == ["/weekly-report"]


def test_the_manifest_is_within_slacks_limits_and_needs_no_public_address() -> None:
    manifest = read_manifest()
    assert len(manifest["display_information"]["name"]) <= 35
    assert len(manifest["display_information"]["description"]) <= 140
    assert re.fullmatch(r"[a-z0-9._-]{1,80}", manifest["features"]["bot_user"]["display_name"])
    assert manifest["settings"]["socket_mode_enabled"]


def test_the_set_up_page_explains_every_scope() -> None:
    page = (Path(__file__).parents[4] / "docs" / "slack.md").read_text(encoding="utf-8")
    assert [scope for scope in ALL_SCOPES if f"| `{scope}` |" not in page] == []
