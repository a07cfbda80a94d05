import pytest

from pipeline.authoring.hints import recurring_topic
from tests.samples import report_of

ENGLISH = [
    "Nice work. What about test coverage?",
    "Please keep test coverage in mind",
    "Good week, but Test coverage fell",
]
CHINESE = ["辛苦了，注意一下灰度发布的方案", "下周灰度发布要提前通知客服", "不错，灰度发布还是要关注"]


def topic(comments, *lines, offered=()):
    return recurring_topic([[each] for each in comments], report_of(progress=lines), offered)


@pytest.mark.parametrize(("comments", "found"), [(ENGLISH, "test coverage"), (CHINESE, "灰度发布")])
def test_a_topic_of_three_weeks_is_found_whole_and_offered_once(comments, found):
    offered = topic(comments, "Added payout retries", "修复了退款问题")
    assert offered.lower() == found
    assert topic(comments, offered=[found]) is None
    assert topic([" ".join(comments), comments[0]]) is None


@pytest.mark.parametrize(
    ("comments", "line"), [(ENGLISH, "Raised coverage of the ledger"), (CHINESE, "完成支付网关的灰度发布")]
)
def test_a_topic_that_the_draft_mentions_is_no_hint(comments, line):
    assert topic(comments, line) is None


@pytest.mark.parametrize(
    "praise", ["Thanks, looks good. Great work this week!", "写得很清楚，辛苦了，继续加油", "LGTM"]
)
def test_courtesies_are_no_topic(praise):
    assert topic([praise] * 4) is None
