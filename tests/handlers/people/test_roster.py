"""A team that is whoever is in a channel."""

import pytest

from bot.settings import UsageError
from tests.fakes.driver import Fault
from tests.office import PEOPLE, ann_works

pytestmark = pytest.mark.thorough
DEE = "Dee Roy <dee@example.com>"


@pytest.fixture
def office(closed_office):
    """On Monday, with Dee in the channel and not in the settings, and Cy the other way round."""
    office = closed_office
    ann_works(office.repo)
    office.repo.commit("feat: add payout retries", author=DEE, at="2026-04-07T10:00:00Z")
    office.dee = office.add_user("U04", name="Dee Roy", email="dee@example.com")
    office.channel = office.fake.add_channel([office.ann, office.bo, office.dee])
    team = f'[[teams]]\nid = "payments"\nlead = "bo"\nroster = "{office.channel.id}"\ndraft_at = "16:00"\n'
    office.settings = {"team": team, "top": 'admins = ["cy"]'}
    return office.down_until("2026-04-10T09:00:00Z", **office.settings)


def team(office):
    office.bo.command("team")
    return office.bo.notices[-1].text


def test_everyone_in_the_channel_gets_a_draft_listed_or_not(office):
    office.time.go_to("2026-04-10T16:00:00Z")
    assert office.ann.showing("login p95")
    assert office.dee.showing("payout retries")
    assert office.cy.messages == []
    assert [name in team(office) for name in ("Ann Li", "Dee Roy", "Cy Park", "Weekly Report")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("listed", [True, False])
def test_a_newcomer_can_ask_for_a_draft_at_once(office, listed):
    if listed:
        newcomer, author = office.cy, "Cy <cy@example.com>"
        newcomer.command("status")
    else:
        newcomer, author = office.add_user("U05", name="Eve Wu", email="eve@example.com"), "Eve <eve@example.com>"
    office.time.advance(minutes=5)
    office.commit("feat: add invoice export", author=author)
    office.channel.members.append(newcomer.id)
    office.time.advance(minutes=1)
    newcomer.command("")
    assert newcomer.showing("invoice export")


def test_a_leaver_gets_no_draft_and_keeps_their_reports(office):
    office.draft(office.dee)
    office.finish(office.dee)
    office.bo.click("Approve")
    office.channel.members.remove(office.dee.id)
    office.time.go_to("2026-04-14T09:00:00Z")
    office.commit("feat: add invoice export", author=DEE)
    before = office.dee.messages
    office.time.go_to("2026-04-17T17:00:00Z")
    assert office.dee.messages == before
    assert "Dee" not in team(office)
    office.dee.command("status")
    office.dee.click("Open 6–12 April")
    assert "payout retries" in office.dee.messages[-1].text


def test_a_failed_read_removes_nobody_and_the_admin_hears_of_one_that_will_not_pass(office):
    office.fake.inject(Fault.OUTAGE, on="members")
    office.time.go_to("2026-04-10T12:30:00Z")
    assert office.cy.messages == []
    office.fake.inject(Fault.REVOKED, on="members", times=2)
    office.time.go_to("2026-04-10T19:00:00Z")
    (alert,) = office.cy.messages
    assert "the team stays as it was" in alert.text
    assert office.dee.showing("payout retries")


def test_listing_a_member_under_a_new_id_is_refused(office):
    with pytest.raises(UsageError, match=f'Write id = "{office.fake.service}-U04"'):
        office.open(
            people=PEOPLE + '[[people]]\nid = "dee"\nname = "Dee"\nemails = ["dee@example.com"]', **office.settings
        )
