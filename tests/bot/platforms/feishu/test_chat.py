"""Each of Feishu's refusals has its outcome, and the REST client keeps its token fresh and its secret hidden."""

import logging
import traceback

import pytest

from bot.platforms.feishu.chat import FeishuChat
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
from handlers.core.messages import Message, Verbatim
from pipeline.clients.feishu import Failure, FeishuClient, FeishuError
from tests.fakes.feishu.endpoints import Endpoint

HELLO = Message.saying("Hello")


def post(chat, user, message=HELLO, key="key"):
    return chat.post(user.id, chat.render(message)[0], key)


@pytest.mark.parametrize(
    ("code", "how", "kind", "words"),
    [
        (99991400, {"status": 400, "reset": 7}, Throttled, "slow down"),
        (None, {"status": 429}, Throttled, "slow down"),
        (230020, {}, Throttled, "slow down"),
        # Still being sent: were it taken to have had no effect, it would be sent again under another key.
        (230049, {}, Unavailable, "230049"),
        (99991403, {"status": 429}, Misconfigured, "wait for the 1st"),
        (99991401, {}, Misconfigured, "IP allowlist"),
        (230006, {}, Misconfigured, "Bot feature"),
        (230053, {}, Unreachable, "stopped the bot's messages"),
        (230013, {}, Unreachable, "availability"),
        (230025, {}, TooLarge, "too long"),
        (230099, {"message": "ErrCode: 11310; ErrMsg: element exceeds the limit"}, TooLarge, "too long"),
        (230099, {"message": "ErrCode: 200861; ErrMsg: unsupported tag"}, Malformed, "layout"),
        (230099, {"message": "ErrCode: 11310; ErrMsg: template is not visible"}, Malformed, "layout"),
        (230038, {}, Unreachable, "availability"),
        (99991662, {}, Misconfigured, "turn it on"),
        (99991672, {"message": "One of: [im:a, im:b:read]. See https://x"}, Misconfigured, r"\(im:a / im:b:read\)"),
        (230027, {"message": "ext=need scope: im:message.group_msg"}, Misconfigured, r"\(im:message.group_msg\)"),
        (230027, {"message": "Lack of necessary permissions."}, Misconfigured, "external group"),
        (230028, {}, ChatError, "content check"),
        (230036, {}, ChatError, "has been deleted"),
        (230054, {}, ChatError, "ordinary group"),
        (230075, {}, ChatError, "ordinary group"),
        (230034, {}, Unreachable, "availability"),
        (99992351, {}, Unreachable, "availability"),
        (230001, {"message": "ext=invalid receive_id."}, Unreachable, "availability"),
        (230001, {"message": "ext=invalid chat_id"}, Unreachable, "does not know it"),
        (230001, {"message": "ext=invalid message_id"}, MessageGone, "send a new one"),
        (230001, {"message": "ext=invalid message content"}, Malformed, "layout"),
        (230001, {"message": "ext=Internal Error"}, Unavailable, "try again"),
        (230001, {"message": "ext=invalid receive_id_type"}, Malformed, "a part of the request"),
        (1234567, {"status": 200}, Unavailable, "1234567"),
        (None, {"status": 502}, Unavailable, "HTTP 502"),
        (None, {"status": 404}, Misconfigured, r"\[feishu\] domain"),
    ],
)
def test_a_refusal_has_its_kind_and_names_its_fix(fake, chat, ann, code, how, kind, words):
    fake.fail("post", code, **how)
    with pytest.raises(kind, match=words) as caught:
        post(chat, ann)
    assert type(caught.value) is kind
    assert getattr(caught.value, "seconds", 1) == how.get("reset", 1)
    assert caught.value.cause.zh != caught.value.cause.en


def test_a_missing_scope_is_named(fake, chat, ann):
    fake.tenant.scopes.remove("im:message:send_as_bot")
    with pytest.raises(Misconfigured, match=r"\(im:message:send_as_bot\)"):
        post(chat, ann)


def test_one_token_serves_until_feishu_refuses_it_and_the_call_then_still_succeeds(fake, chat, ann):
    post(chat, ann, key="one")
    post(chat, ann, key="two")
    assert len(fake.calls_to("token")) == 1
    fake.advance(hours=3)
    post(chat, ann, key="three")
    assert (len(fake.calls_to("token")), len(ann.messages)) == (2, 3)


def test_a_token_near_its_end_is_renewed_before_it_is_refused(fake, chat, ann, monkeypatch):
    post(chat, ann, key="one")
    later = fake.tenant.now() + 7000
    monkeypatch.setattr("time.time", lambda: later)
    post(chat, ann, key="two")
    assert [call.name for call in fake.server.calls] == ["token", "post", "token", "post"]


def test_a_wrong_secret_is_named_and_never_quoted(fake, caplog):
    caplog.set_level(logging.DEBUG)
    secret = "mistyped"
    with pytest.raises(Misconfigured, match="FEISHU_APP_SECRET") as caught:
        FeishuChat(FeishuClient(fake.server.app_id, secret, fake.api_url)).check()
    assert secret not in caplog.text + "".join(traceback.format_exception(caught.value))


def test_a_card_past_14_days_is_gone_and_removing_it_is_no_error(fake, chat, ann):
    ref = post(chat, ann)
    fake.advance(days=15)
    with pytest.raises(MessageGone):
        chat.update(ref, chat.render(HELLO)[0])
    chat.delete(ref)


def test_a_card_too_old_to_recall_is_emptied(fake, chat, ann):
    ref = post(chat, ann)
    fake.advance(days=2)
    chat.delete(ref)
    assert [each.text for each in ann.messages] == ["↓"]


def test_a_card_and_a_plain_message_cannot_take_each_others_place(chat, ann):
    copy = Message("", (Verbatim("Text"),))
    for first, second in ((HELLO, copy), (copy, HELLO)):
        with pytest.raises(MessageGone):
            chat.update(post(chat, ann, first, first.summary), chat.render(second)[0])


def test_an_update_waits_out_a_click_and_then_asks_for_a_pause(fake, chat, ann, monkeypatch):
    monkeypatch.setattr("bot.platforms.feishu.chat._LOCK_PAUSES", (0, 0))
    ref, part = post(chat, ann), chat.render(Message.saying("New"))[0]
    fake.fail("update", 230099, message="ErrCode: 11310; ErrMsg: card action is lock", times=5)
    with pytest.raises(Throttled):
        chat.update(ref, part)
    chat.update(ref, part)
    assert [each.text for each in ann.messages] == ["New"]


def test_a_report_rules_fields_come_in_order_and_an_unknown_rule_is_named(fake):
    fake.add_report_rule("工作周报", ["其他工作", "下周工作概述"])
    assert fake.client().report_rule_fields("工作周报") == ["其他工作", "下周工作概述"]
    with pytest.raises(FeishuError, match="月报") as caught:
        fake.client().report_rule_fields("月报")
    assert caught.value.failure is Failure.NOT_FOUND


def test_paging_passes_an_empty_page_and_refuses_to_go_round(fake):
    pages = {
        "": {"files": [1], "has_more": True, "next_page_token": "b"},
        "b": {"has_more": True, "page_token": "c"},
        "c": {"files": [2], "has_more": False},
    }
    listing = Endpoint("GET", "/files", None, lambda _, call: {"data": pages[call.query.get("page_token", "")]})
    fake.server.endpoints["files"] = listing
    assert list(fake.client().items("GET", "/files", under="files")) == [1, 2]
    pages["c"] = pages[""]
    with pytest.raises(FeishuError):
        list(fake.client().items("GET", "/files", under="files"))


def test_a_mistyped_group_id_is_the_admins_to_fix_and_no_fault_of_layout(chat):
    with pytest.raises(Misconfigured, match="oc_mistyped is unknown"):
        chat.post("oc_mistyped", chat.render(HELLO)[0], "key")


@pytest.mark.parametrize("obstacle", ["no threads", "an aggregated message", "messages expire"])
def test_a_reply_that_can_have_no_thread_still_arrives(fake, chat, obstacle):
    group, (part,) = fake.add_channel(), chat.render(Message.saying("Digest"))
    group.has_threads, group.messages_expire = obstacle != "no threads", obstacle == "messages expire"
    if obstacle == "an aggregated message":
        fake.fail("reply", 230072)
    chat.post(group.id, part, "details", chat.post(group.id, part, "digest"))
    assert len(group.messages) == 2
