"""What every `Chat` does, whatever its platform. A new platform adds a line to PLATFORMS."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from bot.platforms.feishu.chat import FeishuChat
from bot.platforms.slack.chat import SlackChat
from handlers.core.chat import (
    Chat,
    Malformed,
    MessageGone,
    Misconfigured,
    Profile,
    Throttled,
    TooLarge,
    Unavailable,
    Unreachable,
)
from handlers.core.messages import Action, Button, Message, Section, Span, Verbatim, plain
from tests.fakes.driver import Fault, Platform, User
from tests.fakes.feishu import FakeFeishu
from tests.fakes.feishu.tenant import BOT
from tests.fakes.slack import FakeSlack
from tests.fakes.slack.workspace import BOT_USER

PLATFORMS = {
    "slack": (FakeSlack, lambda fake: SlackChat(fake.bot_token, fake.api_url)),
    "feishu": (FakeFeishu, lambda fake: FeishuChat(fake.client())),
}

BOTS = {"slack": BOT_USER, "feishu": BOT}
MENU = (Button("Copy", Action("copy")), Button("Edit", Action("edit")))


@pytest.fixture(params=["socket", pytest.param("http", marks=pytest.mark.service)])
def transport(request: pytest.FixtureRequest) -> str:
    return request.param


@pytest.fixture(params=PLATFORMS)
def fake(request: pytest.FixtureRequest, transport: str) -> Iterator[Platform]:
    with PLATFORMS[request.param][0](transport=transport) as fake:
        yield fake


@pytest.fixture
def chat(fake: Platform) -> Chat:
    return PLATFORMS[fake.service][1](fake)


@pytest.fixture
def ann(fake: Platform) -> User:
    return fake.add_user("U01", name="Ann Li", email="ann@example.com", zone="Asia/Shanghai", locale="zh-CN")


def send(chat: Chat, user: User, message: Message | str, key: str = "key", **how: object) -> list[str]:
    parts = chat.render(Message.saying(message) if isinstance(message, str) else message, **how)
    return [chat.post(user.id, part, key if number == 0 else f"{key}/{number}") for number, part in enumerate(parts)]


def recover(chat: Chat, user: User, key: str, since: datetime) -> str:
    """What delivery does after an unclear post. A platform finds the post, or knows its key when it comes again."""
    return chat.find_post(user.id, key, since) or send(chat, user, "Again", key)[0]


def week(items: int) -> Message:
    lines = [(Span(f"修复 refund case {n}. "), Span(f"#{n}", f"https://example.com/pull/{n}")) for n in range(items)]
    return Message("Draft", tuple(Section("Done", tuple(lines[n : n + 15]), menu=MENU) for n in range(0, items, 15)))


def test_a_profile_gives_name_address_zone_and_language(fake: Platform, chat: Chat, ann: User) -> None:
    locale = ("Asia/Shanghai", "zh") if fake.tells_locale else ()
    assert chat.profile(ann.id) == Profile("Ann Li", "ann@example.com", *locale)


def test_an_account_is_found_by_its_address(chat: Chat, ann: User) -> None:
    assert chat.find_account("ann@example.com") == ann.id
    assert chat.find_account("nobody@example.com") is None


def test_a_message_is_posted_updated_in_place_and_deleted(chat: Chat, ann: User) -> None:
    (ref,) = send(chat, ann, "First")
    (part,) = chat.render(Message.saying("Second"))
    chat.update(ref, part)
    assert [(message.text, message.edits) for message in ann.messages] == [("Second", 1)]
    chat.delete(ref)
    chat.delete(ref)
    assert ann.messages == []
    with pytest.raises(MessageGone):
        chat.update(ref, part)


def test_equal_messages_give_equal_parts(chat: Chat) -> None:
    assert chat.render(week(100)) == chat.render(week(100))


def test_a_300_item_week_arrives_whole(chat: Chat, ann: User) -> None:
    send(chat, ann, week(300))
    text = "\n".join(message.text for message in ann.messages)
    assert [n for n in range(300) if f"• 修复 refund case {n}. #{n}" not in text] == []
    links = [link for message in ann.messages for link in message.links]
    assert links == [f"https://example.com/pull/{n}" for n in range(300)]
    assert sum(message.buttons.count("Edit") for message in ann.messages) == 20


@pytest.mark.parametrize("bare", [False, True])
def test_text_cannot_ping_link_or_format(chat: Chat, ann: User, bare: bool) -> None:
    text = "<!channel> @here <at id=all></at> *bold* :tada: [a](https://evil.example) &amp;"
    send(chat, ann, Message(text, (Section(text, (plain(text),), menu=MENU), Verbatim(text)), text, text), bare=bare)
    assert sum(message.text.count(text) for message in ann.messages) == 5
    assert not any(message.links for message in ann.messages)


def test_a_bare_message_keeps_its_addresses_and_buttons(chat: Chat, ann: User) -> None:
    send(chat, ann, week(1), bare=True)
    assert "https://example.com/pull/0" in ann.messages[0].text
    assert ann.messages[0].buttons == ("Copy", "Edit")


def test_squeezing_gets_a_message_under_a_lower_cap(fake: Platform, chat: Chat, ann: User) -> None:
    fake.size_cap //= 4
    with pytest.raises(TooLarge):
        send(chat, ann, week(90))
    send(chat, ann, week(90), squeeze=2)
    assert sum(len(message.links) for message in ann.messages) == 90


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        (Fault.THROTTLED, Throttled),
        (Fault.OUTAGE, Unavailable),
        (Fault.MALFORMED, Malformed),
        (Fault.REVOKED, Misconfigured),
    ],
)
def test_a_refused_post_raises_its_kind_and_is_not_retried(fake: Platform, chat: Chat, ann: User, fault, kind) -> None:
    fake.inject(fault)
    with pytest.raises(kind) as caught:
        send(chat, ann, "Hello")
    assert type(caught.value) is kind
    assert getattr(caught.value, "seconds", 1) == 1
    assert ann.messages == []


def test_a_post_whose_reply_was_lost_is_found_behind_later_ones(fake: Platform, chat: Chat, ann: User) -> None:
    began = datetime.now(UTC)
    fake.inject(Fault.LOST_REPLY)
    with pytest.raises(Unavailable):
        send(chat, ann, "Lost", "lost")
    for number in range(35):
        send(chat, ann, "Later", f"later {number}")
    chat.update(recover(chat, ann, "lost", began), chat.render(Message.saying("Found"))[0])
    assert [message.text for message in ann.messages] == ["Found", *["Later"] * 35]
    assert chat.find_post(ann.id, "never sent", began) is None


def test_a_post_is_found_after_an_update_and_with_a_fast_clock(chat: Chat, ann: User) -> None:
    (ref,) = send(chat, ann, "First")
    chat.update(ref, chat.render(Message.saying("Second"))[0])
    assert recover(chat, ann, "key", datetime.now(UTC) + timedelta(minutes=2)) == ref


def test_a_failed_search_is_not_taken_for_no_post(fake: Platform, chat: Chat, ann: User) -> None:
    send(chat, ann, "First")
    fake.inject(Fault.OUTAGE, on="find_post")
    with suppress(Unavailable):
        recover(chat, ann, "key", datetime.now(UTC))
    assert [message.text for message in ann.messages] == ["First"]


def test_a_person_deactivated_since_the_last_message_is_unreachable(fake: Platform, chat: Chat, ann: User) -> None:
    send(chat, ann, "Hello")
    fake.deactivate(ann.id)
    with pytest.raises(Unreachable):
        send(chat, ann, "Hello again")
    with pytest.raises(Unreachable):
        chat.profile(ann.id)
    assert chat.find_account("ann@example.com") is None


def test_an_unknown_account_is_unreachable(chat: Chat) -> None:
    with pytest.raises(Unreachable):
        chat.post("U404", chat.render(Message.saying("Hello"))[0], "key")


def test_threads_share_one_chat_and_each_person_gets_their_own(fake: Platform, chat: Chat) -> None:
    people = [fake.add_user(f"U{number}") for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda user: send(chat, user, user.id, uuid4().hex), people * 2))
    assert [[message.text for message in user.messages] for user in people] == [[user.id] * 2 for user in people]


@pytest.mark.parametrize("in_channel", [True, False])
def test_replies_go_in_their_thread_and_a_lost_one_is_not_repeated(fake, chat, ann, in_channel) -> None:
    place, began = fake.add_channel([ann]) if in_channel else ann, datetime.now(UTC)
    (top,), (part,) = send(chat, place, "Digest"), chat.render(Message.saying("Reply"))
    fake.inject(Fault.LOST_REPLY)
    with pytest.raises(Unavailable):
        chat.post(place.id, part, "lost", top)
    later = [chat.post(place.id, part, f"later {number}", top) for number in range(17)]
    ref = chat.find_post(place.id, "lost", began, top) or chat.post(place.id, part, "lost", top)
    chat.update(ref, chat.render(Message.saying("Found"))[0])
    chat.delete(later[0])
    (digest,) = place.messages
    replies = place.replies(digest)
    assert [each.text for each in replies] == ["Found", *["Reply"] * 16]
    assert (digest.thread, replies[0].thread) == (None, digest.id)
    assert digest.order < replies[0].order < replies[1].order
    assert recover(chat, place, "key", began) == top
    chat.delete(top)
    assert chat.find_post(place.id, "never sent", began, top) is None


def test_a_channels_people_are_read_across_pages_and_a_bot_has_no_profile(fake, chat) -> None:
    channel = fake.add_channel(fake.add_user(f"U{number}") for number in range(45))
    channel.members.remove("U7")
    listed = chat.members(channel.id)
    assert [each for each in listed if each in channel.members] == channel.members
    assert "U7" not in listed
    with pytest.raises(Unreachable):
        chat.profile(BOTS[fake.service])


@pytest.mark.parametrize("trouble", [{"has_bot": False}, {"archived": True}, {"id": "unknown"}])
def test_a_channel_out_of_reach_is_named_with_its_fix(fake, chat, trouble) -> None:
    channel = fake.add_channel()
    vars(channel).update(trouble, id=channel.id + trouble.get("id", ""))
    with pytest.raises(Misconfigured, match=f"{channel.id} .*(/invite|add the bot)"):
        send(chat, channel, "Digest")
    if "id" in trouble:
        with pytest.raises(Misconfigured, match="check its id"):
            chat.members(channel.id)
    else:
        assert (chat.channel_name(channel.id), chat.channel_name(channel.id + "0")) == (None, None)


def test_a_missing_scope_for_members_is_named(fake, chat) -> None:
    state, scope = (
        (fake.workspace, "channels:read") if fake.service == "slack" else (fake.tenant, "im:chat.members:read")
    )
    state.scopes.remove(scope)
    with pytest.raises(Misconfigured, match=scope):
        chat.members(fake.add_channel().id)
    fake.violations.clear()
