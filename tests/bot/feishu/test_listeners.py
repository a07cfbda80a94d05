"""What people do in Feishu becomes the right intent, and the reply reaches only them."""

from dataclasses import replace

import pytest

from handlers.intents import Click, Command, Typed
from handlers.messages import Notice, notice
from pipeline.people import Account
from tests.bot.slack.door import COPY, EDIT
from tests.fakes.feishu.tenant import BOT


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("/weekly-report", Command("")),
        (" /Weekly-Report  note a <b> & c", Command("note a <b> & c")),
        ("／周报 上周", Command("上周")),
        ("周报", Typed("周报")),
        ("/weekly-reports are late", Typed("/weekly-reports are late")),
        ("先写回滚步骤。" * 900, Typed("先写回滚步骤。" * 900)),
    ],
    ids=range(6),
)
def test_a_message_in_the_dm_is_a_command_only_after_the_slash(door, text, asked):
    door.ann.say(text)
    (intent,) = door.handle.intents
    assert (intent.actor, intent.request) == (Account("feishu", "ou_ann"), asked)


def test_a_mention_in_a_group_is_a_command_and_is_answered_in_the_dm(door):
    door.answer(notice("Your zone is UTC."), notice("Gathering.", passing=True))
    assert door.ann.mention_bot("/weekly-report settings") == "Your zone is UTC."
    assert door.ann.mention_bot() == ""
    assert [each.request for each in door.handle.intents] == [Command("settings"), Command("")]
    assert [call.body["receive_id"] for call in door.fake.calls_to("post")] == ["ou_ann"]


def test_group_talk_that_mentions_someone_else_or_nobody_is_ignored(door):
    door.ann.write("text", {"text": "@_user_1 /weekly-report"}, {"ou_bo": "Bo"}, chat_type="group")
    door.ann.write("text", {"text": "周报"}, chat_type="group")
    assert door.handle.intents == []


def test_the_tenth_mention_is_not_taken_for_the_first(door):
    names = {BOT: "Bot"} | {f"ou_{n}": f"Person{n}" for n in range(2, 11)}
    door.ann.write("text", {"text": "@_user_1 note paired with @_user_10 and @_user_2"}, names, chat_type="group")
    assert door.request == Command("note paired with @Person10 and @Person2")


def test_an_address_that_feishu_has_linked_is_read_as_it_was_typed(door):
    door.ann.say("link email [a@b.cn](mailto:a@b.cn) [b.cn/x_(1)](http://b.cn/x_(1)) [the plan](https://b.cn/p) [1](2)")
    assert door.request == Typed("link email a@b.cn b.cn/x_(1) the plan (https://b.cn/p) [1](2)")


def test_rich_text_is_read_as_its_words(door):
    first = [{"tag": "text", "text": "Paired with ", "style": ["bold"]}, {"tag": "at", "user_id": "@_user_1"}]
    links = [{"tag": "a", "text": text, "href": "https://example.com/a"} for text in ("the plan", "example.com/a")]
    last = [{"tag": "img", "image_key": "k"}, {"tag": "code_block", "text": "make test"}]
    door.ann.write("post", {"title": "Friday", "content": [first, links[:1], links[1:], last]}, {"ou_bo": "Bo"})
    assert door.request == Typed("Friday\nPaired with @Bo\nthe plan (https://example.com/a)\nexample.com/a\nmake test")


def test_stickers_images_reactions_and_unknown_events_are_acknowledged_and_ignored(door):
    door.ann.write("sticker", {"file_key": "k"})
    door.ann.write("post", {"content": [[{"tag": "img", "image_key": "k"}]]})
    door.ann.emit("im.message.reaction.created_v1", {"reaction_type": {"emoji_type": "SMILE"}})
    assert (door.handle.intents, door.ann.notices) == ([], [])


@pytest.mark.parametrize(("key", "words"), [("draft", ""), ("status", "status")])
def test_a_menu_item_is_a_command(door, key, words):
    door.answer(notice("Here."))
    assert door.ann.pick_from_menu(key) == "Here."
    assert door.request == Command(words)


def test_every_delivery_of_an_act_has_one_key_and_another_act_has_another(door):
    for act in (lambda: door.ann.say("hi"), lambda: door.ann.pick_from_menu("draft"), lambda: door.click(None)) * 2:
        act()
        door.ann.redeliver()
    assert door.keys[::2] == door.keys[1::2]
    assert len(set(door.keys)) == 6


def test_a_short_answer_to_a_click_is_a_toast(door):
    assert door.click(notice("It is in our DM.")) == "It is in our DM."
    assert (door.request, door.ann.toasts) == (Click(EDIT.action), ["It is in our DM."])


@pytest.mark.parametrize(
    "reply",
    [notice("Pick one.", COPY), notice("One.\nTwo."), notice("Long. " * 20), replace(notice("AB-12"), secret=True)],
    ids=["buttons", "lines", "long", "secret"],
)
def test_an_answer_that_must_be_clicked_read_or_copied_is_a_message(door, reply: Notice):
    assert door.click(reply).strip() == reply.message.summary.strip()
    assert door.ann.toasts == []


def test_an_answer_whose_send_was_unclear_is_shown_once(door, monkeypatch):
    monkeypatch.setattr("bot.feishu.replies._PAUSES", (0, 0))
    door.fake.fail("post", status=200, takes_effect=True)
    door.fake.fail("post", status=502)
    door.answer(notice("Noted."))
    assert door.ann.command("note x") == "Noted."
    assert len(door.fake.calls_to("post")) == 3
