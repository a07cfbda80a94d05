"""What an admin's edit of the short settings file does to the people who came from a channel."""

from contextlib import closing

import pytest

from tests.fakes.slack import FakeSlack
from tests.office import Office
from tests.product_text import product_words

pytestmark = pytest.mark.thorough

YES = "Yes, it is mine"


@pytest.fixture
def slack_office(tmp_path):
    with FakeSlack() as fake, closing(Office(tmp_path, fake)) as office:
        yield office


@pytest.fixture
def office(slack_office):
    """Ann and Bo are in the channel, Cy is the admin, and Ann has claimed her private address."""
    office = slack_office
    channel = office.fake.add_channel([office.ann, office.bo])

    def settings(team="payments", lead="Bo Chen <U02>", people=""):
        teams = f'[[teams]]\nid = "{team}"\nroster = "{channel.id}"\nlead = "{lead}"\n'
        return {"people": people, "team": teams, "top": 'admins = ["Cy Park <U03>"]'}

    office.settings = settings
    office.open(**settings())
    office.commit("feat: add payout retries", author="Ann Li <ann@home.example>")
    office.ann.command("")
    office.ann.click(YES)
    return office


def has_her_work(office):
    return any("payout retries" in each.text for each in office.report("slack-U01").lines)


def test_a_renamed_team_keeps_its_members_claims_and_the_admin_is_told_once_what_it_costs(office):
    for team in ("billing", "payments"):
        office.reload(**office.settings(team))
        office.ann.command("")
        assert has_her_work(office)
    assert ["“payments” is now “billing”" in each.text for each in office.cy.messages] == [True]


def test_someone_whose_links_ended_when_they_left_is_asked_about_their_address_again(office):
    office.open(**office.settings("billing"))
    office.ann.command("")
    assert not has_her_work(office)
    office.ann.click(YES)
    assert has_her_work(office)


@pytest.mark.parametrize(("lead", "holder"), [("Bo Chen <U01>", "Ann Li"), ("Ann Li <U02>", "Bo Chen")])
def test_a_role_does_not_go_to_an_account_that_stands_beside_a_colleagues_name(office, lead, holder):
    office.reload(**office.settings(lead=lead))
    assert f"that account is {holder}'s" in office.cy.messages[0].text
    assert office.services.org.teams["payments"].lead == "slack-U02"
    office.reload(**office.settings(lead="Annie Li <U01>"))
    assert office.services.org.teams["payments"].lead == "slack-U01"


def test_an_address_that_the_settings_give_to_another_leaves_the_claimants_draft(office):
    office.reload(**office.settings(people='[[people]]\nid = "di"\ncommit_emails = ["ann@home.example"]\n'))
    assert (has_her_work(office), len(office.ann.showing("no longer counts as yours"))) == (False, 1)


def test_an_admin_on_no_team_is_not_told_to_ask_themselves(office):
    office.cy.say("draft")
    (answer,) = office.cy.messages
    assert ("You are an admin" in answer.text, product_words("You are not on a team") in answer.text) == (True, False)
