"""Whose accounts, names and days off are whose."""

import pytest

from tests.fakes.service import TOKEN
from tests.fakes.sources.jira import JiraCloud
from tests.office import PEOPLE, SOURCE, TEAM, ann_works
from tests.pipeline.domain.test_masking import TOKENS
from tests.product_text import product_words

ADMIN = 'admins = ["cy"]'
BOARD = '[[sources]]\nname = "board"\ntype = "board"\npath = "board.csv"\n'
CALENDAR = '[[sources]]\nname = "leave"\ntype = "calendar"\npath = "leave.ics"\n'


@pytest.fixture
def jira(tmp_path, monkeypatch):
    monkeypatch.setenv("JIRA_TOKEN", TOKEN)
    with JiraCloud(tmp_path) as jira:
        jira.add_work(1)
        yield jira


def test_a_missing_account_is_proposed_to_the_admin_and_counts_once_confirmed(closed_office, jira):
    office = closed_office.open(sources=SOURCE + jira.table("tickets"), top=ADMIN)
    assert "Nothing could be matched in tickets" in office.draft().text
    proposal = office.cy.wait_for("Ann Li: jira ann")
    office.ann.click(proposal.primary[0], message=proposal)
    assert not office.ann.showing("PAY-1")
    office.cy.click(proposal.primary[0])
    assert product_words("Nothing could be matched") not in office.ann.wait_for("PAY-1").text


def test_a_match_that_the_lead_turns_down_is_not_proposed_again(closed_office, jira):
    office = closed_office.open(sources=SOURCE + jira.table("tickets"))
    office.ann.command("match")
    office.ann.told("Only a lead or an admin")
    office.bo.command("match")
    assert office.bo.click("Choose").fill({"Ann Li": False}).submit().closed
    office.bo.command("match")
    office.bo.wait_for("no match to propose")
    assert "PAY-1" not in office.draft().text


def test_the_lead_moves_an_account_from_one_person_to_another(closed_office, jira):
    office = closed_office.open(sources=SOURCE + jira.table("tickets"))
    office.bo.command("link jira ann to Cy Park")
    assert "PAY-1" in office.draft(office.cy).text
    office.ann.command("link jira ann to ann")
    office.ann.told("Only Ann Li's lead")
    office.bo.command("link jira ann to ann")
    office.cy.wait_for("Bo Chen unlinked ann from Cy Park")
    assert ("PAY-1" in office.draft().text, office.cy.showing("PAY-1")) == (True, [])
    office.bo.command("unlink email ann@example.com")
    office.bo.told("comes from the settings file")


def test_a_name_that_two_people_share_gives_a_card_to_neither_until_one_has_an_alias(closed_office):
    cards = (
        "Task,Status,Assignee,Finished\nShip the ledger,Done,Ann Li,2026-04-08\nAudit refunds,Done,李安,2026-04-08\n"
    )
    (closed_office.folder / "board.csv").write_text(cards, encoding="utf-8")
    people = PEOPLE.replace("Cy Park", "Ann Li").replace('id = "ann"', 'id = "ann"\naliases = ["李安"]')
    text = closed_office.open(people=people, sources=BOARD).draft().text
    assert ("refunds" in text, "ledger" in text) == (True, False)


def test_leave_in_a_calendar_brings_the_draft_forward_and_its_removal_is_followed(closed_office):
    def write_leave(*events):
        lines = (
            f"BEGIN:VEVENT\nUID:{who}\nSUMMARY:{who} OOO\nDTSTART;VALUE=DATE:20260410\nEND:VEVENT\n" for who in events
        )
        (closed_office.folder / "leave.ics").write_text(
            f"BEGIN:VCALENDAR\nVERSION:2.0\n{''.join(lines)}END:VCALENDAR\n"
        )

    ann_works(closed_office.repo)
    write_leave("Ann Li", "Cy Park")
    office = closed_office.down_until(
        "2026-04-07T09:00:00Z", team=TEAM + 'draft_at = "16:00"', sources=SOURCE + CALENDAR
    )
    write_leave("Ann Li")
    office.time.go_to("2026-04-09T16:00:00Z")
    assert "OOO" not in office.ann.wait_for("login p95").text
    assert office.cy.messages == []


def test_a_token_in_a_commit_or_a_note_reaches_neither_the_database_nor_a_message(office):
    office.commit(f"feat: call the ledger with {TOKENS[0]}", body=f"password={TOKENS[0]}")
    office.ann.command(f"note Rotated {TOKENS[0]}")
    assert office.draft().text.count("[secret]") == 2
    assert office.has_stored("Rotated")
    assert not office.has_stored(TOKENS[0])
