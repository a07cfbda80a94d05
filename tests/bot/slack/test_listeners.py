from dataclasses import replace

import pytest

from handlers.intents import Click, Command, Typed
from handlers.messages import Action, Button, Buttons, Input, Message, Notice, Section, Verbatim, plain
from pipeline.people import Account
from tests.bot.slack.door import COPY, EDIT, Door, form_of

HOSTILE = "<!channel> @here <@U001> *bold* :tada: <https://evil.example|click> &amp; example.com"


def saying(text: str, *buttons: Button) -> Notice:
    return Notice(Message.saying(text, *buttons))


def test_a_command_is_answered_in_its_acknowledgement(door: Door) -> None:
    door.answer(saying(HOSTILE))
    calls = len(door.fake.calls)
    assert door.ann.command("last") == HOSTILE
    assert door.request == Command("last")
    assert door.handle.intents[0].actor == Account("slack", door.ann.id)
    assert len(door.fake.calls) == calls


@pytest.mark.parametrize(
    "text",
    [
        "link email ann@example.com",
        "note a < b && c > d, and a literal &lt; too",
        "note see https://example.com/a?b=1&c=2 or example.com",
        "note <b>not a link</b> @here",
        "备注 修复了退款问题\n第二行",
    ],
)
def test_text_reaches_the_handler_as_it_was_typed(door: Door, text: str) -> None:
    door.ann.command(text)
    door.ann.say(text)
    assert [intent.request for intent in door.handle.intents] == [Command(text), Typed(text)]


def test_a_mention_reaches_the_handler_as_a_name(door: Door) -> None:
    door.fake.add_user("UBO", name="Bo Chen")
    door.ann.command("note ask @UBO")
    door.ann.say("ask @UBO")
    assert [intent.request.text for intent in door.handle.intents] == ["note ask @Bo Chen", "ask @Bo Chen"]


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("<https://example.com/a|the plan>", "the plan (https://example.com/a)"),
        ("<mailto:bo@example.com>", "bo@example.com"),
        ("<#C01|payments> <!subteam^S01|@oncall> <@UNKNOWN>", "#payments @oncall @UNKNOWN"),
        ("<!date^1775000000^{date}|1 April> <tel:5550100|555-0100>", "1 April 555-0100"),
    ],
)
def test_slacks_references_become_words(door: Door, sent: str, typed: str) -> None:
    door.ann.emit({"type": "message", "channel_type": "im", "user": door.ann.id, "text": sent})
    assert door.request == Typed(typed)


@pytest.mark.parametrize("more", [{"thread_ts": "1.0"}, {"subtype": "file_share"}, {"subtype": "thread_broadcast"}])
def test_thread_replies_and_file_comments_are_kept(door: Door, more: dict[str, str]) -> None:
    door.ann.say("my takeaway", **more)
    assert door.request == Typed("my takeaway")


@pytest.mark.parametrize(
    "more",
    [
        {"bot_id": "B0BOT"},
        {"subtype": "bot_message"},
        {"subtype": "message_changed", "message": {"text": "edited", "user": "U0BOT", "bot_id": "B0BOT"}},
        {"subtype": "message_changed", "message": {"text": "a", "user": "U01"}, "previous_message": {"text": "a"}},
        {"subtype": "message_deleted"},
        {"subtype": "file_share", "text": ""},
        {"text": " \n"},
    ],
)
def test_what_nobody_just_typed_is_acknowledged_and_ignored(door: Door, more: dict[str, object]) -> None:
    assert door.ann.emit({"type": "message", "channel_type": "im", "user": door.ann.id, "text": "hello", **more})
    assert door.handle.intents == []


def test_a_reaction_is_ignored_even_if_an_admin_subscribes_to_it(door: Door) -> None:
    event = {"type": "reaction_added", "user": door.ann.id, "reaction": "tada"}
    assert door.fake.server.deliver("events_api", {"type": "event_callback", "event_id": "Ev1", "event": event}) == {}
    assert door.handle.intents == []


def test_a_notice_about_typed_text_arrives_in_the_dm_unless_it_is_passing(door: Door) -> None:
    door.answer(Notice(Message.saying("On its way"), passing=True), saying("Busy; try again"))
    door.ann.say("last")
    door.ann.say("my takeaway")
    assert [message.text for message in door.ann.messages] == ["Busy; try again"]


@pytest.mark.parametrize(
    "act", [lambda door: door.ann.command("x"), lambda door: door.ann.say("x"), lambda door: door.click(None)]
)
def test_a_redelivery_has_the_same_key_and_a_new_act_has_another(door: Door, act) -> None:
    act(door)
    door.ann.redeliver()
    act(door)
    first, again, second = door.keys
    assert first == again != second


def test_buttons_and_menu_entries_carry_their_own_actions(door: Door) -> None:
    other, only, refresh = (Button(label, Action(name)) for label, name in (("Edit", "a"), ("Add", "b"), ("Go", "c")))
    sections = Section("Done", menu=(COPY, EDIT)), Section("Plan", (plain("Ship it"),), menu=(COPY, other))
    door.send(Message("Draft", (*sections, Section("Risks", menu=(only,)), Buttons((refresh,)))))
    for label, near in (("Edit", "Done"), ("Edit", "Ship it"), ("Add", None), ("Go", None)):
        assert door.ann.click(label, near) is None
    clicked = [intent.request for intent in door.handle.intents]
    assert clicked == [Click(button.action) for button in (EDIT, other, only, refresh)]


def test_a_notice_after_a_click_leaves_the_message_alone_and_its_buttons_work(door: Door) -> None:
    assert door.click(saying("Out of date", COPY)) == "Out of date"
    assert [(message.text, message.edits) for message in door.ann.messages] == [("Draft", 0)]
    door.ann.click("Copy")
    assert door.request == Click(COPY.action)


def test_a_notice_goes_to_the_dm_when_the_response_url_fails(door: Door) -> None:
    door.fake.fail("response_url", status=500)
    door.click(saying("Out of date"))
    assert door.ann.messages[-1].text == "Out of date"


@pytest.mark.parametrize("lines", [2_000, 9_000])
def test_a_long_answer_arrives_whole(door: Door, lines: int) -> None:
    text = "".join(f"line {number}\n" for number in range(lines))
    door.answer(Notice(Message("History", (Verbatim(text),))))
    door.ann.command("history")
    shown = sorted(door.ann.notices + door.ann.messages, key=lambda message: message.id)
    assert "".join(message.text for message in shown) == text


@pytest.mark.parametrize(("language", "advice"), [("en", "try again"), ("zh", "再试一次")])
def test_an_expired_trigger_tells_the_person_to_try_again(door: Door, monkeypatch, language: str, advice: str) -> None:
    monkeypatch.setattr(door.fake.workspace, "trigger_life", 0)
    assert advice in door.click(replace(form_of(Input("a", "A")), language=language))


def test_a_redelivered_click_opens_no_second_form_and_raises_no_alarm(door: Door) -> None:
    form = form_of(Input("a", "A"))
    door.click(form)
    door.answer(form)
    assert door.ann.redeliver() is None
    assert len(door.ann.member.modals) == 1
