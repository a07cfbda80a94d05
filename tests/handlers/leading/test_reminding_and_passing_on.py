"""A lead's reminders, a blocker that is passed on, and what a team's readers get."""

from tests.handlers.leading.department import TEAMS, open_department, report
from tests.office import PLAN


def test_remind_reaches_only_those_who_have_not_submitted_once_a_day(office, people):
    report(people.ann)
    assert "Reminded Cy Park." in people.bo.command("remind")
    people.bo.command("team")
    assert "today already" in people.bo.click("Remind")
    assert [len(each.showing("Your lead is waiting")) for each in (people.ann, people.cy)] == [0, 1]
    assert "lead or deputy" in people.cy.command("催交")


def test_a_reminder_at_night_waits_for_the_morning_and_is_dropped_once_the_report_has_come(office, people):
    people.cy.command("note Wrote the runbook")
    office.time.go_to("2026-04-10T23:00:00+00:00")
    assert "in their working hours" in people.bo.command("remind")
    report(people.ann)
    assert not people.cy.showing("Your lead is waiting")
    office.time.go_to("2026-04-13T08:30:00+00:00")
    assert [len(each.showing("Your lead is waiting")) for each in (people.ann, people.cy)] == [0, 1]


def test_a_director_reminds_the_leads(office, people):
    assert "Bo Chen, Di Wu and Fay Ho" in people.hal.command("remind")
    people.di.click("Open")
    people.di.wait_for("1 of 1 report is missing")


def test_a_blocker_is_passed_to_its_owner_or_upward_and_its_author_is_told(office, people):
    people.ann.command("note blocker: No staging database")
    people.ann.command("")
    values = {"takeaway": "Staging should be ordered first.", "Plan for": PLAN, "Who can": "Gus Oh"}
    people.ann.click("Submit for review").fill(values).submit()
    assert people.bo.click("Pass a blocker on").fill({"ask of them": "By Tuesday?"}).submit().closed
    assert "By Tuesday?" in people.gus.wait_for("No staging database").text
    people.ann.wait_for("Bo Chen has passed your blocker “No staging database” on to Gus Oh.")
    people.bo.click("Pass a blocker on").fill({"To whom": "upward"}).submit()
    people.hal.wait_for("Bo Chen asks for your help with Ann Li's blocker:")
    assert PLAN not in people.hal.wait_for("No staging database").text


def test_readers_get_the_digest_the_teams_status_and_its_roll_up(closed_office):
    people = open_department(closed_office, team=TEAMS.replace('lead = "bo"', 'lead = "bo"\nreaders = ["ivy"]'))
    report(people.ann, "Wrote the runbook", reflection="My private thought about the week.")
    closed_office.time.go_to("2026-04-13T12:01:00+00:00")
    digest = people.ivy.wait_for("Weekly digest")
    assert "Wrote the runbook" in digest.text
    assert "private thought" not in "".join(each.text for each in people.ivy.replies(digest))
    assert "Submitted: 1" in people.ivy.command("team")
    people.ivy.command("rollup team")
    assert "Wrote the runbook" in people.ivy.wait_for("payments · 2026 Q2").text
