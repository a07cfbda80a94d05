"""A team's report: what it is drafted from, who reads it, and how it reaches a director."""

import json

import pytest

from bot.settings import UsageError
from handlers.privacy.erasing import erase
from pipeline.domain.report import State
from tests.handlers.leading.department import EVERYONE, TEAMS, open_department, report, submit
from tests.office import command_line
from tests.product_text import product_words

pytestmark = pytest.mark.thorough

LOGIN, SLIP = "Cut login p95 from 850 to 320 ms", "The Payouts launch slips two weeks"
THOUGHT = "I should have asked for the certificate in March."
LEADS_THOUGHT = "We plan launches before we know what legal needs."


def team_draft(lead):
    lead.say("team report")
    return lead.wait_for("Needs attention")


def test_three_teams_weeks_go_up_to_a_director(office, people):
    report(people.ann, SLIP, reflection=THOUGHT)
    report(people.cy, "Wrote the Payouts runbook", "plan: Load test Payouts")
    report(people.eve, "Shipped the Payouts screen", "Shipped dark mode")
    report(people.gus, "Built the churn dashboard")
    office.time.go_to("2026-04-13T12:01:00+00:00")

    draft = people.bo.wait_for("Needs attention").text
    assert draft.index(f"{SLIP} (raised by Ann Li)") < draft.index(f"{LOGIN} — Ann Li") < draft.index("Load test")
    assert draft.endswith("From 2 reports")
    assert "Payouts: not set; I suggest at risk; 1 risk or blocker" in draft
    assert THOUGHT not in draft
    for lead in (people.bo, people.di):
        submit(lead, LEADS_THOUGHT)
    assert LEADS_THOUGHT in people.hal.wait_for(SLIP).text

    office.time.go_to("2026-04-14T12:01:00+00:00")
    page = people.hal.wait_for("By project, from 2 of 3 teams").text
    assert page.count("Payouts: at risk") == 1
    assert all(each in page for each in ("Not reported yet: data.", SLIP, "mobile (on track)", "due 30 June"))
    submit(people.fay, LEADS_THOUGHT)
    assert LEADS_THOUGHT not in people.ivy.wait_for("By project, from 3 of 3 teams").text

    people.hal.wait_for("1 more report has come in")
    people.hal.click("Refresh")
    assert "Built the churn dashboard — Gus Oh" in people.hal.wait_for("From 3 reports").text
    people.hal.click("Submit for review").fill(
        {"takeaway": "Three teams wait on one lawyer, so I hire another."}
    ).submit()
    assert office.report("team:engineering", "last").state is State.FINAL


def test_it_is_edited_like_any_draft_and_apart_from_the_leads_own(office, people):
    report(people.ann)
    people.bo.command("note Planned the quarter")
    people.bo.command("")
    draft = team_draft(people.bo)
    assert "1 of 2 reports is missing" in draft.text
    people.bo.reply(draft, "drop 1; 2: Login is three times as fast")
    report(people.cy, "Wrote the runbook")
    people.bo.click("Refresh", message=people.bo.wait_for("1 more report has come in"))
    texts = [each.text for each in office.report("team:payments").lines]
    assert texts == ["Login is three times as fast", "Wrote the runbook — Cy Park"]
    assert [each.text for each in office.report("bo").lines] == ["Planned the quarter"]


def test_a_line_that_was_withdrawn_is_not_submitted_and_the_leads_words_for_it_are_kept(office, people):
    report(people.ann)
    report(people.cy, "Wrote the runbook")
    team_draft(people.bo)
    people.bo.say("in 2, change login to sign-in")
    people.ann.click("Withdraw")
    submit(people.bo, LEADS_THOUGHT)
    draft = office.report("team:payments")
    assert (draft.state, [each.text for each in draft.lines]) == (State.DRAFT, ["Wrote the runbook — Cy Park"])
    assert [each.text for each in draft.items_in("reference")] == ["Cut sign-in p95 from 850 to 320 ms"]


def test_only_the_parents_readers_read_it_and_it_opens_no_members_report(office, people):
    report(people.ann)
    people.ann.click("Withdraw")
    people.ann.say("2: Login is faster")
    people.ann.click("Submit for review")
    team_draft(people.bo)
    submit(people.bo, LEADS_THOUGHT)
    assert LOGIN not in repr(office.report("team:payments"))
    found = {name: user.command("search faster") for name, user in vars(people).items() if name in ("cy", "hal", "ivy")}
    assert ["Login is faster" in found[name] for name in ("cy", "hal", "ivy")] == [False, True, True]
    assert "Ann Li ·" not in found["hal"]
    assert LEADS_THOUGHT not in people.ivy.command("search legal")
    assert "lead or deputy" in people.ann.command("team report")


def test_the_next_week_shows_how_health_has_changed(office, people):
    report(people.ann, SLIP)
    team_draft(people.bo)
    submit(people.bo, LEADS_THOUGHT)
    office.time.advance(days=7)
    report(people.cy, "Launched Payouts")
    team_draft(people.bo)
    assert people.bo.click("Set project health").fill({"Payouts": "on track"}).submit().closed
    people.bo.wait_for("Payouts: on track (was at risk)")


def test_erasing_someone_takes_their_words_out_of_every_report_above_them(office, people):
    report(people.ann, SLIP)
    report(people.cy, "Wrote the runbook")
    for lead in (people.bo, people.hal):
        team_draft(lead)
        lead.click("Submit for review").fill({"takeaway": LEADS_THOUGHT + lead.id}).submit()
    erase(office.services, "ann")
    erase(office.services, "bo")
    with office.services.db.read() as store:
        left = [office.report(f"team:{team}") for team in ("payments", "engineering")]
        left += [store.reports.revision(each.id, 1)[0] for each in left]
    assert all([each.text for each in kept.lines] == ["Wrote the runbook — Cy Park"] for kept in left)
    assert not [each for each in (SLIP, LOGIN, "Ann Li", LEADS_THOUGHT + people.bo.id) if each in repr(left)]


def test_the_shell_prints_what_the_lead_would_be_offered_and_stores_nothing(office, people):
    report(people.ann, SLIP)
    asked = ("team-report", "--team", "payments", "--week", "2026-W15", "--format", "json")
    printed = json.loads(command_line(*asked, cwd=office.folder).stdout)
    assert [(each["text"], each["people"]) for each in printed["fields"][0]["items"]] == [
        (f"{SLIP} (raised by Ann Li)", ["ann"])
    ]
    assert (printed["team"]["reports"], printed["team"]["missing"], office.report("team:payments")) == (1, 1, None)


def test_a_circle_of_parents_is_an_error_in_the_settings(office):
    with pytest.raises(UsageError, match="payments → engineering → payments is a circle"):
        office.open(people=EVERYONE, team=TEAMS.replace('lead = "hal"', 'lead = "hal"\nparent = "payments"'))


def test_a_deputy_takes_over_only_a_draft_that_the_lead_has_not_begun(closed_office):
    people = open_department(closed_office, team=TEAMS.replace('lead = "bo"', 'lead = "bo"\ndeputy = "cy"'))
    report(people.ann, SLIP)
    team_draft(people.cy)
    team_draft(people.bo)
    people.bo.click("Set project health").fill({"Payouts": "off track"}).submit()
    assert "Bo Chen is writing" in people.cy.command("team report Payments")
    assert closed_office.report("team:payments").team.projects[0].health == "off_track"


def test_work_that_names_no_project_is_not_a_listed_projects_movement(office, people):
    report(people.cy, "Fixed the office printer")
    assert "Payouts: not set; I suggest at risk; no movement reported" in team_draft(people.bo).text


def test_the_leads_plan_for_a_withdrawn_blocker_is_kept_and_the_blocker_cannot_be_passed_on(office, people):
    report(people.ann, SLIP)
    team_draft(people.bo)
    people.bo.say("plan for 1: I will call legal myself on Monday")
    people.ann.click("Withdraw")
    assert "Refresh first" in people.bo.click("Pass a blocker on", message=people.bo.wait_for("Needs attention"))
    people.bo.click("Refresh")
    assert [each.text for each in office.report("team:payments").items] == ["I will call legal myself on Monday"]


def test_a_merged_line_names_its_people_once_further_up_and_is_erased_with_either(office, people):
    report(people.ann)
    report(people.cy, "Wrote the runbook")
    team_draft(people.bo)
    people.bo.say("merge 2 and 3")
    submit(people.bo, LEADS_THOUGHT)
    team_draft(people.hal)
    (merged,) = (each.text for each in office.report("team:engineering").lines if "runbook" in each.text)
    assert merged.count("Cy Park") == 1
    people.hal.command("rollup team")
    assert "runbook" in people.hal.wait_for("Roll-up").text
    people.bo.click("Withdraw")
    people.ann.click("Withdraw")
    people.bo.click("Refresh")
    erase(office.services, "ann")
    assert "Ann Li" not in repr(office.report("team:payments"))


def test_a_pasted_team_report_keeps_its_bad_news_as_that(office, people):
    report(people.ann)
    team_draft(people.bo)
    people.bo.say("Needs attention\n- Legal has not answered\nResults\n- Shipped refunds")
    people.bo.click("Replace the draft")
    lines = office.report("team:payments").lines
    assert [(each.field, each.text) for each in lines] == [
        ("risks", "Legal has not answered"),
        ("progress", "Shipped refunds"),
    ]


def test_a_draft_that_was_asked_for_before_any_report_came_is_written_at_the_deadline(office, people):
    team_draft(people.bo)
    report(people.ann)
    office.time.go_to("2026-04-13T12:01:00+00:00")
    assert f"{LOGIN} — Ann Li" in people.bo.wait_for("Needs attention").text
    assert not people.bo.showing(product_words("come in since this draft"))


def test_a_lead_and_a_director_are_told_each_blocker_once_and_not_after_it_is_cleared(office, people):
    report(people.ann, "blocker: No staging database")
    for lead in (people.bo, people.hal):
        team_draft(lead)
        submit(lead, LEADS_THOUGHT)
    for question in ("ask which projects are at risk?", "问 哪些项目有风险？", "ask what about staging?"):
        assert people.hal.command(question).count("No staging database") == 1
    assert "payments · 6–12 April" in people.hal.command("history Payments")
    assert product_words("a team reports it") not in people.hal.wait_for("Payouts: at risk").text
    office.time.advance(days=7)
    people.ann.command("")
    people.ann.say("1 is resolved")
    report(people.ann, "Wrote the runbook", reflection=THOUGHT)
    assert "Nothing found" in people.bo.command("ask who is blocked?")
    assert "Wrote the runbook – Key progress" in people.bo.command("ask what did Ann do this week?")


def test_a_director_sees_which_teams_have_reported_for_the_week_that_is_due(office, people):
    report(people.ann)
    office.time.go_to("2026-04-13T12:01:00+00:00")
    assert "Team report: Draft" in people.bo.command("team")
    submit(people.bo, LEADS_THOUGHT)
    status = people.hal.command("status")
    assert (
        "engineering · 6–12 April\n• Teams that have reported: payments\n• Teams not in yet: mobile and data\n"
        "Deadline: 14 April 12:00"
    ) in status
    assert product_words("not started") not in status
    assert "Reminded Di Wu and Fay Ho." in people.hal.click("Remind")


def test_a_team_without_a_schedule_does_not_take_its_director_into_the_new_week(closed_office):
    people = open_department(closed_office, team=TEAMS.replace('draft_at = "17:00"', "", 1))
    closed_office.time.go_to("2026-04-13T12:01:00+00:00")
    assert "engineering · 6–12 April" in people.hal.command("team")
