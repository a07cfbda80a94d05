from dataclasses import replace

import pytest

from handlers.core.intents import Click, Command, TypedMessage
from handlers.core.messages import Action, Button, Buttons, Input, Message, Notice, Section, Verbatim, plain
from pipeline.domain.people import Account
from tests.bot.platforms.slack.connection import COPY, EDIT, Connection, form_of

HOSTILE = "<!channel> @here <@U001> *bold* :tada: <https://evil.example|click> &amp; example.com"


def saying(text: str, *buttons: Button) -> Notice:
    return Notice(Message.saying(text, *buttons))


def test_a_command_is_answered_in_its_acknowledgement(connection: Connection) -> None:
    connection.answer(saying(HOSTILE))
    calls = len(connection.fake.calls)
    assert connection.ann.command("last") == HOSTILE
    assert connection.request == Command("last")
    assert connection.handle.intents[0].actor == Account("slack", connection.ann.id)
    assert len(connection.fake.calls) == calls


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
def test_text_reaches_the_handler_as_it_was_typed(connection: Connection, text: str) -> None:
    connection.ann.command(text)
    connection.ann.say(text)
    assert [intent.request for intent in connection.handle.intents] == [Command(text), TypedMessage(text)]


def test_a_mention_reaches_the_handler_as_a_name(connection: Connection) -> None:
    connection.fake.add_user("UBO", name="Bo Chen")
    connection.ann.command("note ask @UBO")
    connection.ann.say("ask @UBO")
    assert [intent.request.text for intent in connection.handle.intents] == ["note ask @Bo Chen", "ask @Bo Chen"]


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("<https://example.com/a|the plan>", "the plan (https://example.com/a)"),
        ("<mailto:bo@example.com>", "bo@example.com"),
        ("<#C01|payments> <!subteam^S01|@oncall> <@UNKNOWN>", "#payments @oncall @UNKNOWN"),
        ("<!date^1775000000^{date}|1 April> <tel:5550100|555-0100>", "1 April 555-0100"),
    ],
)
def test_slacks_references_become_words(connection: Connection, sent: str, typed: str) -> None:
    connection.ann.emit({"type": "message", "channel_type": "im", "user": connection.ann.id, "text": sent})
    assert connection.request == TypedMessage(typed)


@pytest.mark.parametrize("more", [{"thread_ts": "1.0"}, {"subtype": "file_share"}, {"subtype": "thread_broadcast"}])
def test_thread_replies_and_file_comments_are_kept(connection: Connection, more: dict[str, str]) -> None:
    connection.ann.say("my takeaway", **more)
    assert connection.request == TypedMessage(
        "my takeaway", reply_to=f"D{connection.ann.id}:1.0" if "thread_ts" in more else ""
    )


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
def test_what_nobody_just_typed_is_acknowledged_and_ignored(connection: Connection, more: dict[str, object]) -> None:
    assert connection.ann.emit(
        {"type": "message", "channel_type": "im", "user": connection.ann.id, "text": "hello", **more}
    )
    assert connection.handle.intents == []


def test_a_reaction_is_ignored_even_if_an_admin_subscribes_to_it(connection: Connection) -> None:
    event = {"type": "reaction_added", "user": connection.ann.id, "reaction": "tada"}
    assert (
        connection.fake.server.deliver("events_api", {"type": "event_callback", "event_id": "Ev1", "event": event})
        == {}
    )
    assert connection.handle.intents == []


def test_a_notice_about_typed_text_arrives_in_the_dm_unless_it_is_passing(connection: Connection) -> None:
    connection.answer(Notice(Message.saying("On its way"), passing=True), saying("Busy; try again"))
    connection.ann.say("last")
    connection.ann.say("my takeaway")
    assert [message.text for message in connection.ann.messages] == ["Busy; try again"]


@pytest.mark.parametrize(
    "act",
    [
        lambda connection: connection.ann.command("x"),
        lambda connection: connection.ann.say("x"),
        lambda connection: connection.click(None),
    ],
)
def test_a_redelivery_has_the_same_key_and_a_new_act_has_another(connection: Connection, act) -> None:
    act(connection)
    connection.ann.redeliver()
    act(connection)
    first, again, second = connection.keys
    assert first == again != second


def test_buttons_and_menu_entries_carry_their_own_actions(connection: Connection) -> None:
    other, only, refresh = (Button(label, Action(name)) for label, name in (("Edit", "a"), ("Add", "b"), ("Go", "c")))
    sections = Section("Done", menu=(COPY, EDIT)), Section("Plan", (plain("Ship it"),), menu=(COPY, other))
    connection.send(Message("Draft", (*sections, Section("Risks", menu=(only,)), Buttons((refresh,)))))
    for label, near in (("Edit", "Done"), ("Edit", "Ship it"), ("Add", None), ("Go", None)):
        assert connection.ann.click(label, near) is None
    clicked = [intent.request for intent in connection.handle.intents]
    assert clicked == [Click(button.action) for button in (EDIT, other, only, refresh)]


def test_a_notice_after_a_click_leaves_the_message_alone_and_its_buttons_work(connection: Connection) -> None:
    assert connection.click(saying("Out of date", COPY)) == "Out of date"
    assert [(message.text, message.edits) for message in connection.ann.messages] == [("Draft", 0)]
    connection.ann.click("Copy")
    assert connection.request == Click(COPY.action)


def test_a_notice_goes_to_the_dm_when_the_response_url_fails(connection: Connection) -> None:
    connection.fake.fail("response_url", status=500)
    connection.click(saying("Out of date"))
    assert connection.ann.messages[-1].text == "Out of date"


@pytest.mark.parametrize("lines", [2_000, 9_000])
def test_a_long_answer_arrives_whole(connection: Connection, lines: int) -> None:
    text = "".join(f"line {number}\n" for number in range(lines))
    connection.answer(Notice(Message("History", (Verbatim(text),))))
    connection.ann.command("history")
    shown = sorted(connection.ann.notices + connection.ann.messages, key=lambda message: message.id)
    assert "".join(message.text for message in shown) == text


@pytest.mark.parametrize(("language", "advice"), [("en", "try again"), ("zh", "再试一次")])
def test_an_expired_trigger_tells_the_person_to_try_again(
    connection: Connection, monkeypatch, language: str, advice: str
) -> None:
    monkeypatch.setattr(connection.fake.workspace, "trigger_life", 0)
    assert advice in connection.click(replace(form_of(Input("a", "A")), language=language))


def test_a_redelivered_click_opens_no_second_form_and_raises_no_alarm(connection: Connection) -> None:
    form = form_of(Input("a", "A"))
    connection.click(form)
    connection.answer(form)
    assert connection.ann.redeliver() is None
    assert len(connection.ann.member.modals) == 1
