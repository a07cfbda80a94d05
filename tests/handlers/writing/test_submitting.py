"""The gate, the lead's view, and what one report leaves for the next."""

from pipeline.domain.report import State
from tests.handlers.writing.test_editing import move
from tests.office import PLAN, REFLECTION
from tests.product_text import product_label, product_words


def test_a_blocker_added_with_its_plan_shows_its_owner_and_date(office):
    office.draft()
    form = office.ann.click("Add blocker plan")
    form.fill({"What blocks you?": "Certificate not renewed", "Who can": "Li Si", "Expected by": "2026-04-15"})
    assert not form.submit().closed
    assert form.fill({"What will you do": PLAN}).submit().closed
    draft = office.ann.wait_for("Certificate not renewed: Li Si, expected 15 April")
    assert f"Plan: {PLAN}" in draft.text
    assert "✓ Blocker plan" in draft.text


def test_a_blocker_that_appears_after_none_was_confirmed_needs_a_plan(office):
    office.draft()
    office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit()
    office.ann.command("note blocker: No staging database")
    draft = office.ann.wait_for("☐ Blocker plan")
    assert product_words("No blockers this week") not in draft.text


def test_the_lead_sees_a_dismissed_blocker_that_was_reported_and_nothing_else_that_was_removed(office):
    office.draft()
    office.ann.click("Add reflection").fill({"takeaway": "Holidays need a handover note."}).submit()
    office.ann.click("Add blocker plan").fill({"What blocks you?": "No staging database", "What will": PLAN}).submit()
    office.ann.click("Submit for review")
    office.time.advance(days=7)
    office.commit("perf: cut search p95 from 900 to 300 ms")
    office.ann.command("note blocker: Bo never answers")
    office.draft()
    for line in ("staging", "never answers"):
        move(office.ann.click("Edit", near="Risks"), line, "Remove").submit()
    move(office.ann.click("Edit", near="Key progress"), "search", "Remove").submit()
    assert "will see 1 dismissed blocker." in office.ann.wait_for("removed lines").text
    office.finish()
    review = office.bo.wait_for("Blockers that the author dismissed")
    assert "No staging database" in review.text
    assert "search" not in review.text
    assert "never answers" not in review.text
    assert product_label("Edit") not in review.buttons


def test_a_double_click_submits_once_and_the_record_says_who_when_and_why(office):
    office.draft()
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit()
    ready = office.ann.wait_for("✓ Blocker plan")
    office.ann.click("Submit for review", message=ready)
    office.ann.click("Submit for review", message=ready)
    office.ann.told("submitted already")
    _, submitted = office.history()
    assert (submitted.actor, submitted.reason, f"{submitted.at:%F %R}") == (
        "ann",
        "submitted for review",
        "2026-04-10 16:00",
    )
    assert (office.report().revision, len(office.bo.messages)) == (1, 1)


def test_the_leads_own_report_is_final_at_once(office):
    office.draft(office.bo)
    office.finish(office.bo)
    assert office.report("bo").state is State.FINAL


def test_status_lists_what_is_missing_and_what_waits_for_review(office):
    office.draft()
    office.ann.command("status")
    office.ann.told("still needed: Reflection and Blocker plan")
    office.finish()
    office.bo.command("status")
    office.bo.click("Open", near="Ann Li", message=office.bo.told("Your reports"))
    assert len(office.bo.showing("Key progress")) == 1


def test_last_weeks_reflection_is_refused(office):
    office.draft()
    office.finish()
    office.time.advance(days=7)
    office.draft()
    form = office.ann.click("Add reflection")
    assert "your last report" in "".join(form.fill({"takeaway": REFLECTION.upper() + "!"}).submit().errors.values())


def test_friday_evenings_work_comes_next_week_labelled_and_nothing_comes_twice(office):
    office.draft()
    move(office.ann.click("Edit", near="Key progress"), "login", "Remove").submit()
    office.finish()
    office.time.advance(hours=5)
    office.commit("feat: add payout retries")
    office.ann.command("note Ran the incident review")
    office.ann.told("noted for your next report")

    office.time.advance(days=7)
    office.draft()
    items = office.report().items
    assert sorted("retries" in item.text for item in items) == [False, True]
    assert all("carried" in item.flags for item in items)
    office.finish(reflection="Retries need a budget, or they become the outage.")

    office.time.advance(days=7)
    office.draft()
    assert office.report().items == ()


def test_two_open_drafts_cannot_both_claim_the_same_late_work(office):
    office.draft()
    office.finish()
    office.commit("feat: add payout retries")
    office.time.advance(days=14)
    office.draft(week="last")
    office.ann.click("Add reflection").fill({"takeaway": "Holidays need a handover note."}).submit()
    office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit()
    earlier = office.ann.wait_for("Holidays need")
    assert "payout retries" in office.draft().text
    office.ann.click("Change reflection").fill({"takeaway": "Retries need a budget, or they are the outage."}).submit()
    office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit()
    office.ann.click("Submit for review")

    office.ann.click("Submit for review", message=earlier)
    office.ann.told("in another report")
    assert (office.report(week="last").state, office.report(week="last").items) == (State.DRAFT, ())
