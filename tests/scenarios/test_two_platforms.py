"""One bot and one team on Slack and Feishu together."""

import re
from types import SimpleNamespace

import pytest

from pipeline.domain.report import State
from tests.fakes.feishu import FakeFeishu
from tests.fakes.loopback import BotPort
from tests.fakes.slack import FakeSlack
from tests.office import Office, Settling, ann_works
from tests.product_text import product_label


@pytest.fixture(params=["socket", pytest.param("http", marks=pytest.mark.thorough)])
def office(request, tmp_path, database_url):
    """Ann, Bo and Cy are on Slack. On Feishu, Bo has his work address, and Ann's account has none."""
    port = BotPort()
    with FakeSlack(transport=request.param, port=port) as slack, FakeFeishu(request.param, port) as feishu:
        both = SimpleNamespace(
            settings=slack.settings + feishu.settings + port.settings,
            env=slack.env | feishu.env,
            add_user=slack.add_user,
            wait_connected=lambda: (slack.wait_connected(), feishu.wait_connected()),
        )
        office = Office(tmp_path, both, database_url)
        office.feishu = feishu
        office.ann_there = Settling(feishu.add_user("ou_ann", name="李安"), office)
        office.bo_there = Settling(feishu.add_user("ou_bo", name="陈博", email="bo@example.com"), office)
        ann_works(office.repo)
        yield office.open()
        office.close()


def link_ann(office):
    office.ann.command("status")
    (code,) = re.findall(r"link ([A-Z0-9-]{11})", office.ann.command("link feishu"))
    office.ann_there.say(f"link {code}")
    office.ann_there.told("now linked to Ann Li")
    return code


def test_a_report_from_slack_is_approved_on_feishu_where_its_lead_last_was(office):
    office.bo.command("status")
    office.bo_there.command("status")
    on_slack = office.bo.messages
    office.draft()
    office.finish()
    assert "login p95" in office.bo_there.wait_for("Waiting for your review").text
    assert office.bo.messages == on_slack
    office.bo_there.click("Approve")
    office.ann.wait_for("Approved by Bo Chen")
    assert office.report().state is State.FINAL


def test_a_lead_who_went_back_to_slack_is_written_to_there(office):
    office.bo_there.command("status")
    office.bo.command("status")
    office.draft()
    office.finish()
    office.bo.wait_for("Waiting for your review")
    assert not office.bo_there.showing(product_label("Waiting for your review"))


def test_a_second_account_is_an_unknown_sender_until_its_code_and_then_shares_the_draft(office):
    office.draft()
    office.ann_there.say("周报")
    office.ann_there.wait_for("send “link feishu” from there")
    assert not office.ann_there.showing("login p95")

    link_ann(office)
    office.ann_there.say("周报")
    office.ann_there.click("Edit", near="Next week").fill({"Add lines": "Ship the export"}).submit()
    assert len(office.ann.showing("Ship the export")) == len(office.ann_there.showing("Ship the export")) == 1
    office.finish(office.ann_there)
    assert office.report().state is State.TL_APPROVAL


def test_a_code_works_once(office):
    other = Settling(office.feishu.add_user("ou_other"), office)
    other.say(f"link {link_ann(office)}")
    other.told("wrong, used or more than 15 minutes old")


def test_a_code_asked_for_in_a_feishu_group_is_shown_in_the_dm_and_stored_nowhere(office):
    office.bo_there.command("status")
    (code,) = re.findall(r"link ([A-Z0-9-]{11})", office.bo_there.mention_bot("link slack"))
    assert not office.has_stored(code)


def test_a_review_past_its_cards_14_days_comes_as_a_fresh_card(office):
    link_ann(office)
    old = office.draft(office.ann_there)
    office.finish(office.ann_there)
    office.feishu.advance(days=15)
    office.bo.click("Approve")
    assert office.ann_there.wait_for("Approved by Bo Chen").id != old.id
