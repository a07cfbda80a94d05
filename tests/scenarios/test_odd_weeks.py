"""Weeks that do not go in order: skipped late, submitted together, cut by a holiday or by downtime."""

import pytest

from pipeline.domain.report import State
from tests.handlers.schedule.test_schedule import SCHEDULED, monday
from tests.office import PEOPLE, REFLECTION, SOURCE, TEAM, ann_works
from tests.product_text import product_label

pytestmark = pytest.mark.thorough
OTHER = "Retries need a budget and an owner."


def said(office, *weeks, person="ann"):
    return " | ".join(item.text for week in weeks if (r := office.report(person, week)) for item in r.lines)


def finish(user, week, reflection=REFLECTION):
    def card():
        return [each for each in user.messages if f"· {week}" in each.text and "Submit for review" in each.buttons][-1]

    assert user.click("Add reflection", message=card()).fill({"takeaway": reflection}).submit().closed
    assert user.click("Add blocker plan", message=card()).fill({"Nothing blocks me": True}).submit().closed
    user.click("Submit for review", message=card())


def team(office, week=""):
    office.bo.command(f"team {week}")
    return office.bo.told("Deadline: ").text


def test_skipping_last_week_after_this_weeks_draft_keeps_its_work(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-15T10:00:00Z")
    office.commit("feat: add payout retries")
    office.time.go_to("2026-04-17T16:10:00Z")
    office.ann.click("Skip this week", message=office.ann.showing("Ann Li · 6–12 April")[-1])
    office.ann.told("Its work will be in your next draft")
    finish(office.ann, "13–19 April")
    office.time.go_to("2026-04-24T16:10:00Z")
    assert "login p95" in said(office, "W16", "W17")


def test_friday_evening_survives_when_two_reports_are_handed_in_together(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T19:00:00Z")
    office.commit("feat: add the ledger export")
    office.time.go_to("2026-04-15T10:00:00Z")
    office.commit("feat: add payout retries")
    office.time.go_to("2026-04-17T16:10:00Z")
    finish(office.ann, "6–12 April")
    finish(office.ann, "13–19 April", OTHER)
    office.time.go_to("2026-04-24T16:10:00Z")
    assert "ledger export" in said(office, "W15", "W16", "W17")


def test_a_reworded_line_of_a_skipped_week_is_not_claimed_twice(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T16:10:00Z")
    form = office.ann.click("Edit", near="Key progress")
    form.fill({next(n for n, t in form.values.items() if "login" in t): "Made login p95 fast"}).submit()
    office.ann.click("Edit", near="Collaboration").fill({"Add lines": "Ran the incident review"}).submit()
    office.ann.click("Skip this week")
    office.time.go_to("2026-04-17T16:10:00Z")
    finish(office.ann, "13–19 April")
    office.ann.click("Write it anyway")
    finish(office.ann, "6–12 April", OTHER)
    office.ann.told("“Made login p95 fast” is in another report")
    assert office.report(week="W15").state is State.DRAFT


def test_what_was_typed_into_a_skipped_week_comes_in_the_next(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T16:10:00Z")
    office.ann.click("Edit", near="Collaboration").fill({"Add lines": "Ran the incident review"}).submit()
    office.ann.click("Skip this week")
    office.time.go_to("2026-04-17T16:10:00Z")
    assert "incident review" in said(office, "W16")


def test_after_spring_festival_the_due_report_is_the_one_in_hand(closed_office):
    closed_office.repo.commit("feat: add payout retries", at="2026-02-11T10:00:00Z")
    office = closed_office.down_until("2026-02-12T09:00:00Z", team=SCHEDULED + 'calendar = "CN"')
    office.time.go_to("2026-02-24T10:30:00Z")
    assert "9–15 February" in team(office)
    office.ann.say(REFLECTION)
    office.ann.click("Save as reflection")
    assert office.report(week="W07").reflection == REFLECTION


def test_a_lead_who_is_away_is_not_pinged(office):
    office.bo.command("away today until 20 April")
    office.draft()
    office.finish()
    assert not office.bo.showing(product_label("Waiting for your review"))
    office.time.go_to("2026-04-21T10:00:00Z")
    assert office.bo.messages[-1].buttons == ("Open the queue",)


def test_old_reminders_do_not_flood_someone_who_is_reached_at_last(closed_office):
    people = PEOPLE + '[[people]]\nid = "dee"\nname = "Dee Wu"\nemails = ["dee@example.com"]\n'
    for day in ("08", "15", "22"):
        closed_office.repo.commit(
            f"feat: add export {day}", author="Dee Wu <dee@example.com>", at=f"2026-04-{day}T10:00:00Z"
        )
    office = closed_office.down_until(
        "2026-04-06T09:00:00Z", people=people, team=SCHEDULED.replace('"cy"]', '"cy", "dee"]')
    )
    office.time.go_to("2026-04-28T10:00:00Z")
    dee = office.add_user("U04", name="Dee Wu", email="dee@example.com")
    dee.command("status")
    assert [each.text[:70] for each in dee.messages if product_label("Snooze") in each.buttons] == []


def test_a_note_on_sunday_does_not_make_a_quiet_week_late(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-12T20:00:00Z")
    office.cy.wait_for("on record as quiet")
    office.cy.command("note plan: look at the flaky test")
    office.time.go_to("2026-04-13T13:00:00Z")
    assert "Cy Park" not in next(line for line in team(office).splitlines() if "Late" in line)


def test_a_note_on_monday_morning_goes_to_the_report_that_is_due(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-13T10:05:00Z")
    office.ann.command("note blocker: No staging database")
    assert "No staging" in said(office, "W15")


def test_a_sentence_that_begins_with_note_is_offered_back(office):
    office.draft()
    office.ann.say("Note to self: write the rollback steps first, it keeps everyone calm")
    assert "Save as reflection" in office.ann.messages[-1].buttons


def test_chinese_commands_need_no_space(office):
    office.ann.say("请假明天")
    office.ann.told("away on 11 April")


def test_a_report_that_was_sent_back_is_nudged(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T16:10:00Z")
    office.finish()
    office.bo.click("Ask for rework").fill({"as a whole": "The p95 figure is wrong"}).submit()
    before = len(office.ann.messages)
    office.time.go_to("2026-04-17T15:00:00Z")
    assert ["sent back for rework" in each.text for each in office.ann.messages[before:]] == [True]


def test_rework_then_withdraw_returns_to_the_lead(closed_office):
    ann_works(closed_office.repo)
    office = closed_office.open(team=TEAM + "peers = 1\n")
    office.draft()
    office.finish()
    office.cy.click("Approve")
    office.bo.click("Ask for rework").fill({"login p95": "Which region?"}).submit()
    office.ann.say("answer: Europe")
    office.ann.click("Submit for review")
    office.ann.click("Withdraw")
    office.ann.click("Submit for review")
    assert office.report().state is State.TL_APPROVAL


def test_an_amendment_can_be_called_off(office):
    office.draft()
    office.finish()
    office.bo.click("Approve")
    office.ann.click("Amend")
    office.ann.click("Leave it final")
    assert (office.report().state, office.report().revision) == (State.FINAL, 1)
    office.ann.click("Amend")
    office.ann.click("Edit", near="Next week").fill({"Add lines": "Ship the export"}).submit()
    assert product_label("Leave it final") not in office.ann.wait_for("Amending").buttons
    office.time.advance(days=7)
    office.commit("feat: add payout retries")
    office.draft()
    finish(office.ann, "13–19 April", OTHER)
    office.bo.click("Since last week", message=office.bo.showing("13–19 April")[-1])
    office.bo.wait_for("Changes since 6–12 April")


def test_a_carried_plan_alone_does_not_keep_a_week_from_being_quiet(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T16:10:00Z")
    office.ann.click("Edit", near="Next week").fill({"Add lines": "Read the RFC"}).submit()
    office.finish()
    office.time.go_to("2026-04-17T16:10:00Z")
    assert office.report().state is State.ARCHIVED, said(office, "")


def test_a_withheld_draft_has_reminders_of_its_own_and_is_not_late(closed_office):
    office = monday(closed_office, sources=SOURCE.replace('"payments"', '"gone"'))
    office.time.go_to("2026-04-13T13:00:00Z")
    assert len(office.ann.showing("A source could not be read")) == 2
    assert product_label("Late") not in team(office)


def test_a_week_written_by_hand_is_not_told_again(closed_office):
    ann_works(closed_office.repo)
    office = closed_office.open(sources=SOURCE.replace('"payments"', '"gone"'))
    office.ann.command("")
    office.ann.click("Write it by hand")
    office.ann.click("Edit", near="Key progress").fill({"Add lines": "Cut login p95 to 320 ms"}).submit()
    office.finish()
    office.down_until("2026-04-17T16:00:00Z")
    office.draft()
    assert "login p95" not in said(office, "")
    assert any("login p95" in item.text for item in office.report().items_in("reference"))


def test_an_ignored_week_is_not_a_hole(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-08T12:00:00Z")
    office.ann.command("note Ran the incident review")
    office.time.go_to("2026-04-17T16:10:00Z")
    office.ann.click("Skip it, and report its work here")
    assert all(text in said(office, "") for text in ("login p95", "incident review"))


def test_a_stale_snooze_says_something_that_fits(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T18:10:00Z")
    office.finish()
    office.ann.click("Snooze")
    office.ann.told("submitted already")


def test_a_new_lead_is_shown_the_whole_of_an_amended_report(office):
    office.draft()
    office.finish()
    office.bo.click("Approve")
    office.open(team='[[teams]]\nid = "payments"\nmembers = ["ann", "cy"]\nlead = "cy"\n')
    office.ann.click("Amend")
    office.ann.click("Submit for review")
    assert "login p95" in office.cy.messages[-1].text


def test_an_old_submit_button_does_not_send_lines_that_the_author_never_saw(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T15:00:00Z")
    office.draft()
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit()
    old = office.ann.wait_for("Key progress")
    office.commit("feat: add secret prototype")
    office.time.go_to("2026-04-10T16:00:00Z")
    office.ann.click("Submit for review", message=old)
    assert office.report().state is State.DRAFT


def test_nobody_is_late_the_moment_their_draft_arrives(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T08:30:00Z")
    office.ann.command("away 10-14 April")
    office.time.go_to("2026-04-15T08:01:00Z")
    assert product_label("Late") not in team(office, "last")


def test_downtime_makes_nobody_late(closed_office):
    office = monday(closed_office).down_until("2026-04-13T12:30:00Z", team=SCHEDULED)
    assert product_label("Late") not in team(office, "last")
    office.time.advance(days=1)
    assert "Late (1): Ann Li" in team(office, "last")


def test_a_note_saved_by_mistake_as_a_blocker_and_moved_is_not_called_unblocked(office):
    office.ann.command("note risk: Vendor may raise prices")
    office.draft()
    office.ann.click("Edit", near="Risks").fill({"Line 4 goes": "Move to Collaboration"}).submit()
    assert "raise prices (own words, moved from the blockers)" in office.ann.wait_for("Key progress").text


def test_what_a_source_missed_can_be_added_by_its_address_on_a_site_of_the_reports_own(office):
    office.draft()
    ours, other = "https://github.com/acme/payments/issues/77", "https://github.com.evil.example/x"
    office.ann.click("Edit", near="Also done").fill({"Add lines": f"Closed the audit {ours}\nSee {other}"}).submit()
    draft = office.ann.wait_for("Closed the audit [#77]")
    assert (ours in draft.links, "See [github.com.evil.example]" in draft.text) == (True, True)
