"""Whom each platform's directory makes a colleague: guests, other organisations, mailboxes and the contacts range."""

import pytest

from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, TEAM, Office, ann_works
from tests.product_text import product_words

GUS = '[[people]]\nid = "gus"\nname = "Gus Ode"\nemails = ["gus@example.com"]\n'
ADMIN = 'admins = ["bo"]'
OUTSIDERS = [
    {"is_restricted": True},
    pytest.param({"is_restricted": True, "is_ultra_restricted": True}, marks=pytest.mark.thorough),
    {"team_id": "T0OTHER"},
    pytest.param({"team_id": "T0OTHER", "enterprise_user": {"enterprise_id": "E0OTHER"}}, marks=pytest.mark.thorough),
]


def office_on(platform, folder):
    with platform() as fake:
        office = Office(folder, fake)
        ann_works(office.repo)
        office.gus = office.add_user("U07", name="Gus Ode", email="gus@example.com")
        channel = fake.add_channel([office.ann, office.bo, office.gus])
        office.team = f'[[teams]]\nid = "payments"\nlead = "bo"\nroster = "{channel.id}"\npeers = 1\n'
        yield office
        office.close()


@pytest.fixture
def slack(tmp_path):
    yield from office_on(FakeSlack, tmp_path)


@pytest.fixture
def feishu(tmp_path):
    yield from office_on(FakeFeishu, tmp_path)


def gus_reads_anns_report(office):
    office.draft()
    office.finish()
    office.gus.command("search login")
    return any("850 to 320" in each.text for each in [*office.gus.messages, *office.gus.notices])


@pytest.mark.parametrize("account_fields", OUTSIDERS, ids=str)
def test_a_guest_or_someone_from_another_organisation_is_no_member(slack, account_fields):
    slack.fake.workspace.members["U07"].account_fields = account_fields
    assert not gus_reads_anns_report(slack.open(team=slack.team))
    assert product_words("just join that") not in slack.gus.told("You are not on a team yet").text


@pytest.mark.thorough
def test_a_guest_whom_the_settings_list_is_a_colleague(slack):
    slack.fake.workspace.members["U07"].account_fields = {"is_restricted": True}
    assert gus_reads_anns_report(slack.open(people=PEOPLE + GUS, team=slack.team))


@pytest.mark.thorough
def test_another_workspace_of_the_same_organisation_is_no_outsider(slack):
    slack.fake.workspace.enterprise = "E0OURS"
    slack.fake.workspace.members["U07"].account_fields = {
        "team_id": "T0SIS",
        "enterprise_user": {"enterprise_id": "E0OURS"},
    }
    assert gus_reads_anns_report(slack.open(team=slack.team))


@pytest.mark.thorough
def test_a_member_who_is_made_a_guest_drops_off_the_team(slack):
    assert "slack-U07" in slack.open(team=slack.team).services.org.everyone
    slack.fake.workspace.members["U07"].account_fields = {"is_restricted": True}
    slack.time.advance(hours=30)
    assert not gus_reads_anns_report(slack)


@pytest.mark.parametrize("by_roster", [False, pytest.param(True, marks=pytest.mark.thorough)])
def test_an_unconfirmed_address_lets_nobody_in_and_the_admin_gets_the_line_that_does(slack, by_roster):
    slack.fake.workspace.members["U01"].email_confirmed = False
    settings = {"team": slack.team if by_roster else TEAM, "top": ADMIN}
    slack.open(**settings)
    for _ in range(2):
        slack.ann.command("")
    assert slack.report() is None
    assert by_roster or slack.ann.showing("Slack has not confirmed your e-mail address")
    line = 'accounts = { slack = "U01" }'
    (alert,) = slack.bo.showing(line)
    assert "address of Ann Li" in alert.text
    slack.open(people=PEOPLE.replace('id = "ann"', f'id = "ann"\n{line}'), **settings).ann.command("")
    assert "login p95" in slack.report().lines[1].text


@pytest.mark.thorough
def test_the_admin_hears_why_someone_with_an_unconfirmed_address_got_no_draft(slack):
    slack.fake.workspace.members["U01"].email_confirmed = False
    slack.down_until("2026-04-10T16:30:00Z", team=TEAM + 'draft_at = "17:00"', top=ADMIN)
    slack.time.go_to("2026-04-10T18:00:00Z")
    assert slack.ann.messages == []
    assert [each for each in slack.bo.showing("Ann Li") if "Slack has confirmed" in each.text]


def test_a_feishu_user_of_another_tenant_is_no_member_and_the_admin_is_told(feishu):
    feishu.fake.tenant.members["U07"].external = True
    assert not gus_reads_anns_report(feishu.open(team=feishu.team, top=ADMIN))
    assert len(feishu.bo.showing("roster get no draft (U07)")) == 1


@pytest.mark.parametrize("contacts_range", [None, pytest.param(["od-eng"], marks=pytest.mark.thorough)])
def test_an_enterprise_mailbox_is_matched(feishu, contacts_range):
    tenant = feishu.fake.tenant
    tenant.departments, tenant.contacts_range = {"od-eng": "0", "od-pay": "od-eng"}, contacts_range
    for member in tenant.members.values():
        member.department, member.enterprise_email, member.email = "od-pay", member.email, f"{member.id}@example.org"
    feishu.down_until("2026-04-10T16:30:00Z", team=TEAM + 'draft_at = "17:00"')
    feishu.time.go_to("2026-04-10T17:00:00Z")
    assert feishu.ann.showing("login p95")


@pytest.mark.thorough
def test_someone_outside_the_contacts_range_has_not_left(feishu):
    settings = {"team": TEAM + 'draft_at = "16:00"', "top": ADMIN}
    feishu.open(**settings).ann.command("status")
    feishu.fake.tenant.contacts_range = ["U02", "U03"]
    feishu.down_until("2026-04-17T15:00:00Z", **settings).commit("feat: add invoice export")
    feishu.time.go_to("2026-04-17T16:00:00Z")
    assert feishu.ann.showing("invoice export")
    assert not feishu.bo.showing(product_words("deactivated", within="is deactivated or unknown"))


@pytest.mark.thorough
def test_the_admin_hears_of_a_member_who_cannot_be_reached(feishu):
    feishu.fake.tenant.contacts_range = ["U02", "U03"]
    feishu.down_until("2026-04-10T16:30:00Z", team=TEAM + 'draft_at = "17:00"', top=ADMIN)
    feishu.time.go_to("2026-04-10T18:00:00Z")
    assert feishu.ann.messages == []
    assert [each for each in feishu.bo.showing("Ann Li") if "contacts range" in each.text]


@pytest.mark.parametrize("account_fields", OUTSIDERS, ids=str)
def test_no_admin_is_asked_to_add_a_guest_or_an_outsider(slack, account_fields):
    slack.fake.workspace.members["U07"].account_fields = account_fields
    slack.open(top=ADMIN).gus.say("Hello there")
    slack.gus.told("You are not on a team yet")
    assert slack.bo.messages == []


@pytest.mark.thorough
def test_someone_who_was_added_and_is_made_a_guest_drops_off_the_team(slack):
    slack.open(team=TEAM + 'draft_at = "16:00"', top=ADMIN).gus.say("Hello there")
    slack.bo.click("Add to payments")
    assert "slack-U07" in slack.services.org.everyone
    slack.fake.workspace.members["U07"].account_fields = {"is_restricted": True}
    slack.time.advance(days=7)
    assert "slack-U07" not in slack.services.org.everyone
