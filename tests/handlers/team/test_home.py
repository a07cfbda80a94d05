"""My report, my reviews and my team: `status`, `team` and Slack's Home tab."""

import pytest

from tests.fakes.slack import FakeSlack
from tests.office import TEAM, Office, ann_works


@pytest.fixture
def slack(tmp_path, database_url):
    with FakeSlack() as platform:
        office = Office(tmp_path, platform, database_url)
        ann_works(office.repo)
        yield office.open()
        office.close()


def test_status_leads_a_reviewer_to_the_report_and_to_the_queue(office):
    office.draft()
    office.finish()
    office.bo.command("status")
    status = office.bo.told("Waiting for your review (1)")
    assert "Submitted (1): Ann Li" in status.text
    office.bo.click("Open", near="Ann Li", message=status)
    assert "login p95" in office.bo.messages[-1].text
    office.bo.click("Open the queue", message=status)
    assert "Approve all shown (1)" in office.bo.messages[-1].buttons


def test_team_gives_names_to_the_lead_and_numbers_to_the_others(office):
    office.open(team=TEAM + 'draft_at = "16:00"')
    office.time.go_to("2026-04-13T13:00:00Z")
    office.cy.command("team")
    text = office.cy.told("payments · 6–12 April").text
    assert ("Not in yet: 1" in text, "Ann" in text) == (True, False)
    office.bo.command("team")
    office.bo.told("Late (1): Ann Li")


def test_the_home_tab_shows_status_and_follows_a_click(slack):
    assert slack.ann.open_home("messages") is None
    slack.ann.command("status")
    home = slack.ann.open_home()
    assert "6–12 April: not started" in home.text
    slack.ann.click("Draft it now", message=home)
    assert slack.ann.home.text.startswith("Gathering")
    assert slack.ann.home.buttons == ("Open 6–12 April",)
    assert slack.ann.showing("login p95")
    assert slack.ann.open_home().text.startswith("Your reports")


def test_someone_who_opens_the_home_tab_first_can_begin_there(slack):
    assert "/weekly-report" in slack.ann.open_home().text
    assert slack.ann.messages == []


def test_the_home_tab_says_where_the_queue_has_gone(slack):
    slack.draft()
    slack.finish()
    slack.bo.click("Open the queue", message=slack.bo.open_home())
    assert "DM" in slack.bo.home.text.partition("\n")[0]
