"""Peers, the lead, rework, withdrawal and amendment."""

from pipeline.domain.report import State
from tests.fakes.repo import Repo
from tests.handlers.writing.test_editing import reword
from tests.office import PEOPLE, PLAN, REFLECTION, SOURCE, TEAM, ann_works
from tests.product_text import product_label

WITH_PEERS = TEAM + "peers = 1\n"


def submitted(office, team=WITH_PEERS, **settings):
    ann_works(office.repo)
    office.open(team=team, **settings).draft()
    office.finish()
    return office


def test_a_report_goes_to_a_peer_without_its_reflection_and_then_to_the_lead_with_it(closed_office):
    office = submitted(closed_office)
    review = office.cy.wait_for("Waiting for your review")
    assert ("login p95" in review.text, REFLECTION in review.text, len(review.links)) == (True, False, 3)
    assert "code: read 10 April 16:00" in review.text
    assert office.bo.messages == []
    office.ann.wait_for("waiting for Cy Park")

    office.cy.click("Approve")
    assert REFLECTION in office.bo.wait_for("Waiting for your review").text
    assert product_label("Approve") not in office.cy.wait_for("waiting for Bo Chen").buttons
    office.bo.click("Approve")
    office.ann.wait_for("Approved by Bo Chen")
    assert [(each.new_state, each.actor) for each in office.history()[1:]] == [
        ("peer_review", "ann"),
        ("tl_approval", "cy"),
        ("final", "bo"),
    ]


def test_a_team_may_share_reflections_and_have_no_lead(closed_office):
    office = submitted(closed_office, TEAM.replace('lead = "bo"', 'peers = ["cy"]\nshare_reflections = true'))
    assert REFLECTION in office.cy.wait_for("Waiting for your review").text
    office.cy.click("Approve")
    assert office.report().state is State.FINAL


def test_a_report_below_the_bar_goes_straight_to_the_lead_and_nobody_is_told_of_a_bar(closed_office):
    office = submitted(closed_office, WITH_PEERS + "peer_bar = { high_impact = 3, confidence = 0.85 }")
    assert office.cy.messages == []
    said = office.bo.wait_for("Waiting for your review").text + office.ann.wait_for("waiting for Bo Chen").text
    assert not [word for word in ("bar", "0.85", "0.9", "impact", "confidence") if word in said.lower()]


def test_a_comment_reaches_the_author_and_not_the_peer(closed_office):
    office = submitted(closed_office)
    office.cy.click("Approve")
    form = office.bo.click("Comment")
    if office.fake.service == "feishu":  # Slack's client itself refuses an empty required input.
        assert not form.submit().closed
    assert form.fill({"Your comment": "Share that rollback list with the team"}).submit().closed
    office.ann.wait_for("Bo Chen commented on your report")
    assert "Bo Chen: Share that rollback list" in office.ann.wait_for("Key progress").text
    assert not office.cy.showing("rollback list")
    assert office.report().state is State.TL_APPROVAL


def test_rework_returns_with_its_reasons_refreshes_only_those_lines_and_shows_the_reviewer_what_changed(closed_office):
    office = closed_office.open(team=WITH_PEERS)
    for subject in ("PAY-1: add payout retries", "PAY-2: add ledger export"):
        office.commit(subject)
    office.draft()
    reword(office.ann.click("Edit", near="Key progress"), "retries", "Payouts now retry").submit()
    office.finish()
    office.cy.click("Approve")
    later = [
        office.commit(subject) for subject in ("PAY-1: cap the retries", "PAY-2: page the export", "feat: add alerts")
    ]

    form = office.bo.click("Ask for rework")
    assert not form.submit().closed
    assert form.fill({"Payouts now retry": "How many times?"}).submit().closed
    returned = office.ann.wait_for("Sent back by Bo Chen")
    assert returned == office.ann.messages[-1]
    (line,) = [line for line in returned.text.splitlines() if "How many times?" in line]
    assert line.startswith("1. Payouts now retry")
    assert [any(sha in link for link in returned.links) for sha in later] == [True, False, False]
    assert REFLECTION in returned.text
    office.ann.command("")
    assert not office.ann.showing("alerts")

    reword(office.ann.click("Edit", near="Key progress"), "Payouts", "Payouts now retry three times").submit()
    office.ann.click("Submit for review")
    again = office.bo.wait_for("revision 2")
    assert "Payouts now retry three times" in again.text
    assert "(was: Payouts now retry)" in again.text
    assert not [text for text in ("ledger export", REFLECTION) if text in again.text]
    office.bo.click("Whole report")
    office.bo.wait_for("ledger export")
    office.bo.click("Approve")
    assert (office.report().state, office.report().revision) == (State.FINAL, 2)


def test_a_withdrawn_report_leaves_its_reviewer_and_an_old_approval_does_not_cover_the_next(office):
    office.draft()
    office.finish()
    first = office.bo.wait_for("Waiting for your review")
    office.ann.click("Withdraw")
    assert [each.text.startswith("This report is no longer open") for each in office.bo.messages] == [True]
    office.ann.click("Edit", near="Next week").fill({"Add lines": "Ship the export"}).submit()
    assert not office.bo.showing("Ship the export")

    office.ann.click("Submit for review")
    office.bo.wait_for("Ship the export")
    office.bo.click("Approve", message=first)
    office.bo.told("submitted again since")
    assert office.report().state is State.TL_APPROVAL


def test_an_amendment_is_private_until_it_is_submitted_as_a_new_revision(office):
    office.draft()
    office.finish()
    office.bo.click("Approve")
    office.ann.click("Amend")
    form = office.ann.click("Edit", near="Key progress")
    reword(form, "login", "Login p95 is 310 ms").submit()
    assert "login p95 from 850" in office.bo.wait_for("its author is changing it").text
    office.ann.click("Submit for review")
    assert "Login p95 is 310 ms" in office.bo.wait_for("revision 2").text
    assert len(office.bo.messages) == 1


def test_the_reviewer_can_see_what_changed_since_last_weeks_final(office):
    office.ann.command("note plan: Ship the export")
    office.ann.command("note plan: Audit the ledger")
    office.ann.command("note blocker: No staging database")
    office.draft()
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.ann.click("Add blocker plan").fill({"No staging": PLAN}).submit()
    office.ann.click("Submit for review")
    office.bo.click("Since last week")
    office.bo.told("no earlier final report")
    office.bo.click("Approve")

    office.time.advance(days=7)
    office.commit("feat: add payout retries")
    office.draft()
    office.ann.say("drop the ledger line")
    office.ann.click("Add reflection").fill({"takeaway": "Retries need a budget."}).submit()
    office.ann.click("Add blocker plan").fill({"No staging": "Restore a dump on Monday with Li"}).submit()
    office.ann.click("Submit for review")
    office.bo.click("Since last week")
    text = office.bo.wait_for("Changes since 6–12 April").text
    order = ["Added", "payout retries", "Changed", "No staging database", "Removed", "Audit the ledger"]
    assert sorted(order, key=text.index) == order
    assert ("Ship the export" in text, "login p95" in text) == (False, False), "neither is news"


def test_a_peer_who_goes_away_is_replaced(closed_office):
    dee = closed_office.add_user("U04", name="Dee Wu", email="dee@example.com")
    people = PEOPLE + '[[people]]\nid = "dee"\nname = "Dee Wu"\nemails = ["dee@example.com"]\n'
    team = TEAM.replace('"cy"]', '"cy", "dee"]') + 'peers = ["cy"]'
    office = submitted(closed_office, team, people=people)
    office.cy.command("away today until 20 April")
    dee.wait_for("Waiting for your review")
    assert product_label("Approve") not in office.cy.messages[0].buttons
    assert office.history()[-1].reason == "passed from cy to dee"


def test_a_deactivated_lead_is_replaced_by_the_deputy(closed_office):
    ann_works(closed_office.repo)
    office = closed_office.open(team=TEAM + 'deputy = "cy"')
    office.bo.command("status")
    office.time.advance(minutes=15)
    office.fake.deactivate(office.bo.id)
    office.draft()
    office.finish()
    office.cy.click("Approve")
    office.ann.wait_for("Approved by Cy Park")


def test_with_a_deactivated_lead_and_no_stand_in_the_author_is_told_once_and_a_new_lead_gets_it(closed_office):
    ann_works(closed_office.repo)
    office = closed_office.open()
    office.bo.command("status")
    office.time.advance(minutes=15)
    office.fake.deactivate(office.bo.id)
    office.draft()
    office.finish()
    office.ann.wait_for("Bo Chen's account is deactivated and nobody can stand in")
    office.time.advance(days=4)
    assert len(office.ann.showing("nobody can stand in")) == 1
    assert office.report(week="last").state is State.TL_APPROVAL

    office.open(team=TEAM.replace('lead = "bo"', 'lead = "cy"'))
    office.cy.click("Approve")
    office.ann.wait_for("Approved by Cy Park")


def test_a_stage_whose_reviewers_have_all_left_the_team_is_passed(closed_office):
    office = submitted(closed_office)
    office.open(team=WITH_PEERS.replace(', "cy"', ""))
    office.bo.wait_for("Waiting for your review")
    assert office.history()[-1].reason == "no peer is left to review it"


def test_a_waiting_review_is_nudged_once_on_the_next_working_morning(office):
    office.draft()
    office.finish()
    office.time.go_to("2026-04-13T09:59:00Z")
    assert len(office.bo.messages) == 1
    office.time.go_to("2026-04-15T12:00:00Z")
    assert [each.buttons for each in office.bo.messages[1:]] == [("Open the queue",)]
    assert office.report(week="last").state is State.TL_APPROVAL


def test_a_reviewer_sees_no_line_from_the_sources_of_the_authors_other_team(closed_office):
    Repo(closed_office.folder / "fraud").commit("feat: add the blocklist of merchants", at="2026-04-08T10:00:00Z")
    teams = TEAM + 'sources = ["code"]\n[[teams]]\nid = "risk"\nmembers = ["ann"]\nlead = "cy"\nsources = ["fraud"]'
    office = submitted(
        closed_office, teams, sources=SOURCE + '[[sources]]\nname = "fraud"\ntype = "git"\npath = "fraud"'
    )
    assert len(office.ann.showing("blocklist")) == 1
    review = office.bo.wait_for("another team's sources")
    assert "blocklist" not in review.text
    assert office.cy.messages == []
