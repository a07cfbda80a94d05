"""Who someone is, and which work is theirs."""

import pytest

from tests.office import PEOPLE, SOURCE, TEAM

AT_HOME = "Night Owl <owl@home.example>"


def test_an_unknown_sender_is_told_how_to_join_and_gets_their_words_back(closed_office):
    dee = closed_office.add_user("U04", name="Dee", email="dee@example.com")
    closed_office.open()
    dee.command("note Paired with Ann")
    answer = dee.wait_for("not on a team yet")
    assert "Paired with Ann" in answer.text
    assert f'{closed_office.fake.service} = "{dee.id}"' in answer.text


def test_a_listed_person_on_no_team_is_told_how_to_join(closed_office):
    office = closed_office.open(team=TEAM.replace(', "cy"', ""))
    office.cy.command("")
    office.cy.told("add “cy” to a team's members")


def test_a_listed_chat_account_is_matched_to_commits_by_its_address_and_zone(closed_office):
    dee = closed_office.add_user("U04", name="Dee", email="Dee@Example.com", zone="Asia/Shanghai")
    people = f'[[people]]\nid = "dee"\naccounts = {{ {closed_office.fake.service} = "{dee.id}" }}\n'
    people += "" if closed_office.fake.tells_locale else 'timezone = "Asia/Shanghai"\n'
    office = closed_office.open(people=people, team="")
    office.repo.commit("feat: add payout retries", author="Dee <dee@example.com>", at="2026-04-06T00:30:00+08:00")
    assert "payout retries" in office.draft(dee).text


def test_an_address_that_the_repository_never_saw_is_a_warning_not_an_idle_week(closed_office):
    dee = closed_office.add_user("U04", name="Dee", email="dee@example.com")
    office = closed_office.open(people='[[people]]\nid = "dee"\nemails = ["dee@example.com"]\n', team="")
    assert "link email ADDRESS" in office.draft(dee).text
    assert not office.report("dee").quiet


def test_an_unlikely_address_counts_only_once_the_lead_has_approved_it(office):
    office.commit("feat: add payout retries", author=AT_HOME)
    office.draft()
    office.ann.command("link email Owl@Home.example")
    office.ann.command("link git owl@home.example")
    office.ann.click("Refresh")
    assert not office.ann.showing("Added payout retries")
    (request,) = office.bo.messages
    office.bo.click("Approve")
    assert office.ann.showing("Added payout retries")
    assert office.ann.showing("Bo Chen confirmed")
    office.bo.click("Decline", message=request)
    office.bo.told("decided already")


def test_a_declined_address_does_not_count(office):
    office.commit("feat: add payout retries", author=AT_HOME)
    office.ann.command("link email owl@home.example")
    office.bo.click("Decline")
    office.ann.wait_for("did not confirm")
    assert "Added payout retries" not in office.draft().text


def test_someone_elses_address_cannot_be_linked_and_nobody_approves_their_own(office):
    office.ann.command("link email bo@example.com")
    office.ann.told("linked to someone else")
    office.bo.command("link email bo@home.example")
    office.bo.told("Nobody else can approve")


def test_an_approved_address_does_not_let_its_holder_in_as_that_person(closed_office):
    holder = closed_office.add_user("U04", name="Holder", email="cy@home.example")
    office = closed_office.open()
    office.cy.command("link email cy@home.example")
    office.bo.click("Approve")
    holder.command("")
    holder.wait_for("not on a team yet")


def test_someone_keeps_their_reports_when_they_are_taken_off_the_list_and_put_back(office):
    office.draft()
    before = office.report()
    office.open(people=PEOPLE.replace('"ann"', '"anna"').replace("ann@", "anna@"), team="", sources=SOURCE)
    office.open()
    assert office.report() == before


def test_settings_change_a_persons_zone_and_language(office):
    office.draft()
    office.ann.command("settings")
    form = office.ann.click("Change")
    assert "Europe/Berlin" in form.fill({"Time zone": "Berlin"}).submit().errors["Time zone"]
    assert form.fill({"Time zone": "europe/berlin", "Language": "中文"}).submit().closed
    office.ann.wait_for("重点进展")
    office.time.advance(days=7)
    office.ann.command("")
    assert office.report().period.zone == "Europe/Berlin"


@pytest.mark.parametrize(
    ("words", "answer", "is_offered"),
    [
        ("token new x", "The API is off", False),
        ("令牌 撤销 笔记本", "No token is called", False),
        ("link email ann@example.com", "is yours already", False),
        ("unlink email ann@home.example", "not linked to anyone", False),
        ("token revoke flow shipped", "No token is called", True),
    ],
)
def test_a_refused_command_is_offered_as_a_note_only_if_it_could_be_one(closed_office, words, answer, is_offered):
    ann = closed_office.open().ann
    ann.say(words)
    assert (answer in ann.messages[0].text, len(ann.messages)) == (True, 1 + is_offered)
