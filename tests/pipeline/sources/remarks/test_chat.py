from datetime import date, timedelta

import pytest

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import SourceState, Visibility
from pipeline.domain.people import Account
from tests.fakes.sources import MIDWEEK, SPAN
from tests.fakes.sources.feishu_content import FeishuChat, refusal
from tests.fakes.sources.slack import Slack
from tests.fakes.sources.slack import refusal as slacks_refusal

DAY = timedelta(days=1)


@pytest.fixture
def slack(tmp_path):
    with Slack(tmp_path) as setup:
        yield setup


@pytest.fixture
def feishu(tmp_path):
    with FeishuChat(tmp_path) as setup:
        yield setup


def said(reading):
    return sorted((each.statement.stance, each.title) for each in reading.evidence)


def test_a_stand_up_gives_each_line_with_its_stance_and_permalink(slack):
    message = slack.service.say(
        "*Done*\n• <https://git.test/1|PAY-1> retries &amp; `limits` :tada:\n*Next:* audit log by Friday\n"
        "_Blockers_: waiting on <@U2> for keys in <#C7|infra>\nLunch, anyone?"
    )
    reading = slack.read()
    assert said(reading) == [
        ("blocked", "waiting on @Bo Chen for keys in #infra"),
        ("done", "PAY-1 retries & `limits`"),
        ("will_do", "audit log by Friday"),
    ]
    done, plan, blocker = reading.evidence
    assert (plan.statement.due, blocker.statement.owner) == (date(2026, 4, 10), "Bo Chen")
    assert done.url == f"https://acme.slack.com/archives/C1/p{message['ts'].replace('.', '')}"
    assert done.actors[0].accounts == (Account.of("slack", "U1"), Account.email("ann@example.com"))
    assert (done.label, done.visibility) == ("#payments", Visibility.TEAM)


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("<@U2> fixed the build", {}),
        ("<@U2>: fixed the build", {}),
        ("Zed:\n• Fixed the build", {}),
        ("Release notes:\n• Fixed the build", {}),
        ("Action items:\n• Fix the build", {}),
        ("#TODO fix the build <@U2>", {}),
        ("&gt; Fixed the build", {}),
        ("&gt;&gt;&gt; From the log\nFixed the build", {}),
        ("```Fixed the build```", {}),
        ("~Fixed the build~", {}),
        ("", {"attachments": [{"text": "Fixed the build", "is_share": True}]}),
        ("Fixed the build", {"user": "U9"}),
        ("Fixed the build", {"bot_id": "B1"}),
        ("Updated the channel's CI topic", {"subtype": "channel_topic"}),
        ("Fixed the build", {"at": SPAN.end}),
        ("Fixed the build", {"at": SPAN.start - DAY}),
    ],
)
def test_only_a_persons_own_words_of_the_week_count(slack, text, more):
    slack.service.say(text, **more)
    assert slack.read().evidence == ()


def test_an_image_is_noted_and_nothing_is_read_from_it(slack):
    image = {"subtype": "file_share", "files": [{"mimetype": "image/png", "title": "Fixed the cache bug"}]}
    slack.service.say("", **image)
    slack.service.say("Fixed the build", **image)
    assert [(each.title, each.statement.has_image) for each in slack.read().evidence] == [("Fixed the build", True)]


def test_replies_are_found_under_parents_within_the_look_back(slack):
    say = slack.service.say
    recent, old, quiet = (say("Any news?", "U2", SPAN.start - days * DAY) for days in (10, 20, 5))
    say("Fixed the early bug", at=SPAN.start - DAY, parent=quiet)
    say("Fixed the cache", parent=old)
    say("Fixed the build", parent=recent, subtype="thread_broadcast")
    (reply,) = slack.read().evidence
    assert reply.url.endswith(f"?thread_ts={recent['ts']}&cid=C1")
    assert [each.query["ts"] for each in slack.service.requests if "replies" in each.path] == [recent["ts"]]
    assert len(slack.read(look_back_days=30).evidence) == 2


def test_a_private_channel_is_read_only_when_listed_and_stays_private(slack):
    slack.service.add_channel("C2", "security", is_private=True)
    slack.service.say("Patched the gateway", channel="C2")
    assert slack.read(channels=["#payments"]).evidence == ()
    assert not [each for each in slack.service.requests if {"C2", "private_channel"} & set(each.query.values())]
    assert [each.visibility for each in slack.read(channels=["#Security"]).evidence] == [Visibility.PRIVATE]


def test_a_direct_conversation_is_never_read(slack):
    slack.service.add_channel("D1", "", is_im=True, is_private=True)
    with pytest.raises(SourceError) as caught:
        slack.read(channels=["D1"])
    assert caught.value.state is SourceState.NOT_FOUND


def test_a_channel_without_the_bot_is_a_gap_and_a_missing_scope_is_named(slack):
    slack.service.add_channel("C2", "search", is_member=False)
    slack.add_work(1)
    reading = slack.read(channels=["C2", "C1"])
    assert (len(reading.evidence), "/invite" in reading.gap.en) == (1, True)
    slack.service.scopes.remove("channels:history")
    with pytest.raises(SourceError, match="channels:history"):
        slack.read()


def test_a_limit_part_of_the_way_keeps_what_was_read_and_says_so(slack):
    slack.service.say("Fixed the cache", parent=slack.service.say("Fixed the build"))
    slack.service.fail(slack.service.limited(3000), where="replies")
    reading = slack.read()
    assert (said(reading), "limiting" in reading.gap.en) == ([("done", "Fixed the build")], True)


def test_a_slack_thread_that_is_deleted_during_the_read_costs_nothing_else(slack):
    slack.service.say("Fixed the cache", parent=slack.service.say("Fixed the build"))
    slack.service.fail(slacks_refusal("thread_not_found"), where="replies")
    reading = slack.read()
    assert (said(reading), reading.gap) == ([("done", "Fixed the build")], None)


def test_a_refusal_by_the_workspace_is_named_by_its_code(slack):
    slack.service.fail(slacks_refusal("ekm_access_denied"), where="history")
    with pytest.raises(SourceError, match=r"conversations.history \(ekm_access_denied\)"):
        slack.read()


def test_an_address_that_slack_has_not_confirmed_claims_nothing(slack):
    slack.service.users[0]["is_email_confirmed"] = False
    slack.add_work(1)
    assert slack.read().evidence[0].actors[0].accounts == (Account.of("slack", "U1"),)


def test_nulls_in_one_slack_profile_fail_nobody(slack):
    nulls = dict.fromkeys(("name", "deleted", "is_bot", "is_email_confirmed", "enterprise_user"))
    slack.service.users += [
        {"id": "U3", **nulls, "profile": {"real_name": None, "display_name": "cy", "email": None}},
        {"id": "U4", "profile": None},
    ]
    slack.service.say("Fixed the build")
    slack.service.say("Fixed the cache", "U3")
    assert sorted(each.actors[0].name for each in slack.read().evidence) == ["Ann Li", "cy"]


@pytest.mark.parametrize(("organisation", "emails"), [("E1", [Account.email("cy@example.com")]), ("E2", [])])
def test_a_user_of_another_workspace_is_looked_up_once_and_only_a_colleagues_address_counts(
    slack, organisation, emails
):
    user = {"id": "W3", "team_id": "T2", "enterprise_user": {"enterprise_id": organisation}}
    slack.service.unlisted_users.append(user | {"profile": {"real_name": "Cy Wu", "email": "cy@example.com"}})
    slack.service.say("Fixed the cache", "W3")
    slack.service.say("Waiting on <@W3> for the keys")
    writers = {each.title: each.actors[0] for each in slack.read().evidence}
    assert writers.keys() == {"Fixed the cache", "Waiting on @Cy Wu for the keys"}
    assert writers["Fixed the cache"].accounts == (Account.of("slack", "W3"), *emails)
    assert [each.query for each in slack.service.requests if "users.info" in each.path] == [{"user": "W3"}]


def test_a_user_whom_slack_hides_is_still_known_by_id(slack):
    slack.service.say("Fixed the cache", "W3")
    reading = slack.read()
    assert (reading.evidence[0].actors[0].accounts, reading.gap) == ((Account.of("slack", "W3"),), None)


def test_a_link_in_a_feishu_text_is_read_as_its_words(feishu):
    feishu.service.say("修复了 [PAY-1](https://git.test/1) 的缓存问题")
    assert said(feishu.read()) == [("done", "修复了 PAY-1 的缓存问题")]


def test_feishu_markup_becomes_plain_text_and_an_image_is_noted(feishu):
    lines = [
        [{"tag": "text", "text": "修复了 "}, {"tag": "a", "text": "PAY-1", "href": "https://git.test/1"}],
        [{"tag": "text", "text": "还在等"}, {"tag": "at", "user_id": "@_user_1"}, {"tag": "text", "text": "开权限"}],
        [{"tag": "text", "text": "上线了搜索服务", "style": ["lineThrough"]}, {"tag": "img", "image_key": "k"}],
        [{"tag": "code_block", "text": "修复了缓存问题"}],
    ]
    feishu.service.say({"title": "", "content": lines}, mentions=[{"key": "@_user_1", "id": "ou_x", "name": "赵六"}])
    reading = feishu.read()
    assert said(reading) == [("blocked", "还在等@赵六开权限"), ("done", "修复了 PAY-1")]
    assert [(each.statement.has_image, each.statement.owner) for each in reading.evidence] == [
        (True, None),
        (True, "赵六"),
    ]


def test_recalled_forwarded_and_bots_messages_are_nothing(feishu):
    feishu.service.say("", deleted=True, body={"content": "This message was recalled"})
    feishu.service.say("修复了缓存问题", upper_message_id="om_9")
    feishu.service.say("修复了缓存问题")["sender"]["sender_type"] = "app"
    feishu.service.say("", msg_type="image")
    reading = feishu.read()
    assert (reading.evidence, reading.gap) == ((), None)


def test_a_feishu_reply_to_an_older_root_is_read_with_the_best_link_there_is(feishu):
    root = feishu.service.say("修复了旧的接口", at=MIDWEEK - 10 * DAY)
    feishu.service.say("修复了缓存问题", root=root, message_app_link="https://applink.feishu.cn/m/1")
    feishu.service.say("上线了搜索服务")
    assert {each.title: each.url for each in feishu.read().evidence} == {
        "修复了缓存问题": "https://applink.feishu.cn/m/1",
        "上线了搜索服务": "https://applink.feishu.cn/client/chat/open?openChatId=oc_1",
    }


@pytest.mark.parametrize(("kind", "visibility"), [("private", Visibility.PRIVATE), ("public", Visibility.TEAM)])
def test_a_feishu_group_is_private_unless_it_is_public(feishu, kind, visibility):
    feishu.service.groups["oc_1"]["chat_type"] = kind
    feishu.add_work(1)
    assert feishu.read().evidence[0].visibility is visibility


@pytest.mark.parametrize("code", [230073, 230110])
def test_a_hidden_or_deleted_thread_is_a_gap_and_costs_no_other(feishu, code):
    hidden, shown = (feishu.service.say("进展如何", at=MIDWEEK - days * DAY) for days in (1, 2))
    feishu.service.say("上线了搜索服务", root=hidden)
    feishu.service.say("修复了缓存问题", root=shown)
    feishu.service.fail(refusal(code), where=lambda request: hidden["thread_id"] in request.query.values())
    reading = feishu.read()
    assert (said(reading), "thread" in reading.gap.en) == ([("done", "修复了缓存问题")], True)
