"""Submit's one form, and a listed blocker's owner and date."""

from datetime import date

import pytest

from pipeline.domain.report import State
from tests.office import PEOPLE, PLAN, REFLECTION, TEAM


def test_two_taps_and_one_form_take_a_draft_to_the_lead(office):
    office.draft()
    form = office.ann.click("Submit for review")
    assert "The report, with your reflection, will be read by Bo Chen." in form.text
    assert form.text.count("Bo Chen") == 1
    assert form.fill({"takeaway": REFLECTION, "Nothing blocks me": True}).submit().closed
    assert REFLECTION in office.bo.wait_for("Waiting for your review").text


def test_each_refusal_is_beside_its_input_and_keeps_the_text_and_nothing_is_submitted(office):
    office.draft()
    form = office.ann.click("Submit for review").fill({"takeaway": "n/a", "What will you do": PLAN})
    assert form.submit().errors.keys() == {"Your biggest takeaway, beyond the code?", "What blocks you?"}
    assert {"n/a", PLAN} <= {*form.values.values()}
    assert [*form.fill({"takeaway": REFLECTION, "What will you do": "-" * 3}).submit().errors]
    assert (office.report().state, office.report().reflection, office.bo.messages) == (State.DRAFT, None, [])
    assert form.fill({"What blocks you?": "No staging database", "What will you do": PLAN}).submit().closed
    assert PLAN in office.bo.wait_for("No staging database").text


def test_the_form_holds_only_what_is_still_needed(office):
    office.draft()
    office.ann.say("no blockers")
    form = office.ann.click("Submit for review")
    assert len(form.values) == 1
    assert form.fill({"takeaway": REFLECTION}).submit().closed
    assert office.report().state is State.TL_APPROVAL


def test_the_form_names_peers_readers_and_an_open_teams_channel(closed_office):
    channel = closed_office.fake.add_channel()
    team = f'{TEAM}peers = 1\nreaders = ["di"]\ndigest = "{channel.id}"\n'
    office = closed_office.open(people=PEOPLE + '[[people]]\nid = "di"\nname = "Di Wu"\n', team=team)
    office.ann.command("note Wrote the runbook")
    office.ann.command("")
    (rest,) = (line for line in office.ann.click("Submit for review").text.splitlines() if line.startswith("The rest"))
    assert all(name in rest for name in ("Cy Park", "Bo Chen", "Di Wu", "everyone in payments", "channel"))


def test_work_that_arrives_while_the_form_is_open_is_seen_first_and_the_text_is_saved(office):
    office.draft()
    form = office.ann.click("Submit for review")
    office.commit("feat: add gift cards")
    office.time.advance(minutes=10)
    office.ann.click("Refresh")
    told = form.fill({"takeaway": REFLECTION, "Nothing blocks me": True}).submit().notice
    assert told.startswith("What you wrote is saved. Not submitted yet")
    assert (office.report().state, office.report().reflection) == (State.DRAFT, REFLECTION)


def test_a_listed_blockers_owner_and_date_are_its_own_and_outlive_a_refresh(office):
    office.ann.command("note blocker: No staging database")
    office.draft()
    form = office.ann.click("Add blocker plan")
    assert form.fill({"Plan for": PLAN, "Who can": "Li Si", "Expected by": "2026-04-15"}).submit().closed
    office.time.advance(minutes=10)
    office.ann.click("Refresh")
    (line,) = office.report().blockers
    assert (line.blocker.owner, line.blocker.expected, line.blocker.plan) == ("Li Si", date(2026, 4, 15), PLAN)


def test_submits_form_takes_a_listed_blockers_plan_owner_and_date(office):
    office.ann.command("note blocker: No staging database")
    office.draft()
    form = office.ann.click("Submit for review")
    values = {"takeaway": REFLECTION, "Plan for": PLAN, "Who can": "Li Si", "Expected by": "2026-04-15"}
    assert len(form.values) == len(values)
    assert form.fill(values).submit().closed
    office.bo.wait_for("No staging database: Li Si, expected 15 April")


@pytest.mark.thorough
def test_the_form_names_apart_those_who_read_the_report_but_not_the_reflection(closed_office):
    office = closed_office.open(team=TEAM + 'readers = ["cy"]')
    office.draft()
    text = office.ann.click("Submit for review").text
    assert "Your reflection will be read by Bo Chen." in text
    assert "The rest, with any blocker plan, will be read by Bo Chen and Cy Park." in text
