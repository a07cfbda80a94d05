"""What is Slack's own. What every chat must do is in tests/contracts/test_chats.py."""

from datetime import UTC, datetime

import pytest

from bot.platforms.slack.chat import SlackChat
from handlers.core.chat import (
    ChatError,
    Malformed,
    MessageGone,
    Misconfigured,
    Throttled,
    TooLarge,
    Unavailable,
    Unreachable,
)
from handlers.core.messages import Message
from tests.fakes.slack import FakeSlack

CODES = {
    Misconfigured: "invalid_auth account_inactive token_revoked missing_scope messages_tab_disabled ekm_access_denied"
    " two_factor_setup_required message_limit_exceeded",
    Unreachable: "user_disabled user_not_visible channel_not_found is_archived restricted_action_read_only_channel"
    " is_inactive channel_is_limited_access posting_to_channel_denied",
    TooLarge: "msg_blocks_too_long msg_too_long",
    Malformed: "invalid_blocks invalid_blocks_format",
    MessageGone: "message_not_found cant_update_message edit_window_closed block_mismatch cannot_reply_to_message",
    ChatError: "slack_connect_canvas_sharing_blocked slack_connect_file_link_sharing_blocked"
    " slack_connect_lists_sharing_blocked",
    Throttled: "ratelimited rate_limited",
    Unavailable: "internal_error fatal_error a_code_of_the_future",
}


def post(chat: SlackChat, key: str = "key") -> str:
    return chat.post("U01", chat.render(Message.saying("Hello"))[0], key)


@pytest.mark.parametrize("kind", CODES)
def test_each_refusal_has_its_kind_and_a_cause_in_both_languages(fake: FakeSlack, chat: SlackChat, kind: type) -> None:
    fake.add_user("U01")
    for code in CODES[kind].split():
        fake.fail("chat.postMessage", code)
        with pytest.raises(ChatError) as caught:
            post(chat)
        cause = caught.value.cause
        assert type(caught.value) is kind, code
        assert "请" in cause.zh
        assert "{" not in cause.en + cause.zh


def test_a_cursor_that_comes_round_again_ends_the_paging(fake: FakeSlack, chat: SlackChat, monkeypatch) -> None:
    page = {"ok": True, "members": ["U01"], "response_metadata": {"next_cursor": "again"}}
    monkeypatch.setattr(fake.server, "_answer", lambda *_: page)
    with pytest.raises(Unavailable, match="next_cursor"):
        chat.members("C01")
    assert len(fake.calls_to("conversations.members")) == 2


def test_a_post_does_not_spend_the_scarce_calls_that_open_a_dm(fake: FakeSlack, chat: SlackChat) -> None:
    fake.add_user("U01")
    assert post(chat).startswith("D")
    assert fake.calls_to("conversations.open") == []


def test_a_message_in_a_closed_conversation_is_gone(fake: FakeSlack, chat: SlackChat) -> None:
    fake.add_user("U01")
    ref = post(chat)
    fake.fail("chat.update", "channel_not_found")
    with pytest.raises(MessageGone):
        chat.update(ref, chat.render(Message.saying("Again"))[0])


def test_a_post_is_found_even_if_history_omits_metadata(fake: FakeSlack, chat: SlackChat) -> None:
    ann = fake.add_user("U01")
    ref = post(chat)
    del ann.member.timeline[0].body["metadata"]
    assert chat.find_post("U01", "key", datetime.now(UTC)) == ref


def test_an_unconfirmed_address_proves_nothing(fake: FakeSlack, chat: SlackChat) -> None:
    fake.add_user("U01", email="ann@example.com").member.email_confirmed = False
    assert chat.profile("U01").email is None
    assert chat.find_account("ann@example.com") is None


@pytest.mark.parametrize(("locale", "language"), [("en-GB", "en"), ("zh-TW", "zh"), ("ja-JP", None)])
def test_only_a_language_that_the_bot_speaks_is_reported(fake: FakeSlack, chat: SlackChat, locale, language) -> None:
    fake.add_user("U01", locale=locale)
    assert chat.profile("U01").language == language
