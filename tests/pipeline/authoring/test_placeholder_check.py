import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.authoring.placeholder_check import PLAN_EXAMPLE, plan_fault, reflection_fault

EMPTY_REFLECTIONS = [
    *("", "  ", "n/a", "N/A.", "none", "Nothing special this week", "same as last week", "TBD", "...", "👍", "ok"),
    *("asdf", "test test test test", "No takeaways this week, really", "12345 67890"),
    *("无", "无。", "暂无", "没有", "同上", "本周没什么特别的收获", "一切正常", "哈哈哈哈哈哈哈哈", "Ｎ／Ａ"),
]
REAL_REFLECTIONS = [
    "Smaller PRs merge faster.",
    "Nothing beats asking the customer first.",
    "I should have asked for help sooner",
    "先写测试更省时间",
    "没有监控就不该上线",
    "review 要趁早",
]
WAITING = [
    *("Wait for PM and QA team lead", "wait for the PM to call Bo", "PM 还没回复", "等产品找运维确认"),
    *("wait for the PM", "Waiting on legal to sign off on the contract", "We'll just wait and see", "TBD", "follow up"),
    *("blocked by the platform team", "pending approval from security", "keep monitoring", "Wait until they reply"),
    *("I will wait for the PM, hopefully soon", "n/a", PLAN_EXAMPLE.en, "depends on infra"),
    *(
        "等待排期",
        "等产品经理回复",
        "继续跟进",
        "等运维那边处理完再说",
        "待定",
        "持续关注",
        "还在排期中",
        PLAN_EXAMPLE.zh,
    ),
]
PLANS = [
    "While we wait for the PM, I will draft both API options by Tuesday",
    "Wait for legal until Wednesday, then escalate to Dana",
    "Waiting on infra; meanwhile I'll mock the gateway",
    "Cut the lock wait timeout to 5 s on Monday",
    "Ask Bo on Monday",
    "After standup ask Li for the certificate",
    "Once Li is back on Monday I ask him for the certificate",
    *("等李四周一回来后找他要证书", "待会找李四要证书", "周一催李四"),
    "周一找运维确认，等待期间先用测试证书联调",
    "等不到排期就周三升级给王总",
    "等待接口期间先写 mock 联调",
    "等到周三还没回复就找王总协调",
    "周二约李四对齐方案",
]


@pytest.mark.parametrize("text", EMPTY_REFLECTIONS)
def test_a_placeholder_is_no_reflection(text):
    assert reflection_fault(text)


@pytest.mark.parametrize("text", REAL_REFLECTIONS)
def test_a_short_thought_is_a_reflection(text):
    assert reflection_fault(text, last="Retries need a budget.") is None


def test_last_weeks_words_and_a_line_of_the_report_are_refused():
    assert "last report" in reflection_fault("retries need a budget!!", last="Retries need a budget.").en
    assert "repeats a line" in reflection_fault("Added payout retries.", lines=["Added payout retries"]).en


@pytest.mark.parametrize("text", WAITING)
def test_waiting_is_refused_with_an_example(text):
    assert PLAN_EXAMPLE.en in plan_fault(text).en


@pytest.mark.parametrize("text", PLANS)
def test_a_plan_may_contain_waiting(text):
    assert plan_fault(text) is None


@given(st.sampled_from(WAITING), st.sampled_from(["", " ", "。", "...", "!!", "\n"]), st.booleans())
def test_case_and_punctuation_do_not_get_waiting_through(text, tail, shout):
    assert plan_fault((text.upper() if shout else text) + tail)
