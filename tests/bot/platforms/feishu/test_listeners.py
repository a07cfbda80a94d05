"""What people do in Feishu becomes the right intent, and the reply reaches only them."""

from dataclasses import replace

import pytest

from handlers.core.intents import Click, Command, TypedMessage
from handlers.core.messages import Notice, notice
from pipeline.domain.people import Account
from tests.bot.platforms.slack.connection import COPY, EDIT
from tests.fakes.feishu.tenant import BOT


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("/weekly-report", Command("")),
        (" /Weekly-Report  note a <b> & c", Command("note a <b> & c")),
        ("／周报 上周", Command("上周")),
        ("周报", TypedMessage("周报")),
        ("/weekly-reports are late", TypedMessage("/weekly-reports are late")),
        ("先写回滚步骤。" * 900, TypedMessage("先写回滚步骤。" * 900)),
    ],
    ids=range(6),
)
def test_a_message_in_the_dm_is_a_command_only_after_the_slash(connection, text, asked):
    connection.ann.say(text)
    (intent,) = connection.handle.intents
    assert (intent.actor, intent.request) == (Account("feishu", "ou_ann"), asked)


def test_a_mention_in_a_group_is_a_command_and_is_answered_in_the_dm(connection):
    connection.answer(notice("Your zone is UTC."), notice("Gathering.", passing=True))
    assert connection.ann.mention_bot("/weekly-report settings") == "Your zone is UTC."
    assert connection.ann.mention_bot() == ""
    assert [each.request for each in connection.handle.intents] == [Command("settings"), Command("")]
    assert [call.body["receive_id"] for call in connection.fake.calls_to("post")] == ["ou_ann"]


def test_group_talk_that_mentions_someone_else_or_nobody_is_ignored(connection):
    connection.ann.write("text", {"text": "@_user_1 /weekly-report"}, {"ou_bo": "Bo"}, chat_type="group")
    connection.ann.write("text", {"text": "周报"}, chat_type="group")
    assert connection.handle.intents == []


def test_the_tenth_mention_is_not_taken_for_the_first(connection):
    names = {BOT: "Bot"} | {f"ou_{n}": f"Person{n}" for n in range(2, 11)}
    connection.ann.write("text", {"text": "@_user_1 note paired with @_user_10 and @_user_2"}, names, chat_type="group")
    assert connection.request == Command("note paired with @Person10 and @Person2")


def test_an_address_that_feishu_has_linked_is_read_as_it_was_typed(connection):
    connection.ann.say(
        "link email [a@b.cn](mailto:a@b.cn) [b.cn/x_(1)](http://b.cn/x_(1)) [the plan](https://b.cn/p) [1](2)"
    )
    assert connection.request == TypedMessage("link email a@b.cn b.cn/x_(1) the plan (https://b.cn/p) [1](2)")


def test_rich_text_is_read_as_its_words(connection):
    first = [{"tag": "text", "text": "Paired with ", "style": ["bold"]}, {"tag": "at", "user_id": "@_user_1"}]
    links = [{"tag": "a", "text": text, "href": "https://example.com/a"} for text in ("the plan", "example.com/a")]
    last = [{"tag": "img", "image_key": "k"}, {"tag": "code_block", "text": "make test"}]
    connection.ann.write("post", {"title": "Friday", "content": [first, links[:1], links[1:], last]}, {"ou_bo": "Bo"})
    assert connection.request == TypedMessage(
        "Friday\nPaired with @Bo\nthe plan (https://example.com/a)\nexample.com/a\nmake test"
    )


def test_stickers_images_reactions_and_unknown_events_are_acknowledged_and_ignored(connection):
    connection.ann.write("sticker", {"file_key": "k"})
    connection.ann.write("post", {"content": [[{"tag": "img", "image_key": "k"}]]})
    connection.ann.emit("im.message.reaction.created_v1", {"reaction_type": {"emoji_type": "SMILE"}})
    assert (connection.handle.intents, connection.ann.notices) == ([], [])


@pytest.mark.parametrize(("key", "words"), [("draft", ""), ("status", "status")])
def test_a_menu_item_is_a_command(connection, key, words):
    connection.answer(notice("Here."))
    assert connection.ann.pick_from_menu(key) == "Here."
    assert connection.request == Command(words)


def test_every_delivery_of_an_act_has_one_key_and_another_act_has_another(connection):
    for act in (
        lambda: connection.ann.say("hi"),
        lambda: connection.ann.pick_from_menu("draft"),
        lambda: connection.click(None),
    ) * 2:
        act()
        connection.ann.redeliver()
    assert connection.keys[::2] == connection.keys[1::2]
    assert len(set(connection.keys)) == 6


def test_a_short_answer_to_a_click_is_a_toast(connection):
    assert connection.click(notice("It is in our DM.")) == "It is in our DM."
    assert (connection.request, connection.ann.toasts) == (Click(EDIT.action), ["It is in our DM."])


@pytest.mark.parametrize(
    "reply",
    [notice("Pick one.", COPY), notice("One.\nTwo."), notice("Long. " * 20), replace(notice("AB-12"), secret=True)],
    ids=["buttons", "lines", "long", "secret"],
)
def test_an_answer_that_must_be_clicked_read_or_copied_is_a_message(connection, reply: Notice):
    assert connection.click(reply).strip() == reply.message.summary.strip()
    assert connection.ann.toasts == []


def test_an_answer_whose_send_was_unclear_is_shown_once(connection, monkeypatch):
    monkeypatch.setattr("bot.platforms.feishu.replies._PAUSES", (0, 0))
    connection.fake.fail("post", status=200, takes_effect=True)
    connection.fake.fail("post", status=502)
    connection.answer(notice("Noted."))
    assert connection.ann.command("note x") == "Noted."
    assert len(connection.fake.calls_to("post")) == 3
