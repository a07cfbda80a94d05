"""What one report leaves for the next: its plan, its blockers, and the lead's recurring topic."""

import pytest

from tests.handlers.writing.test_editing import move, texts
from tests.office import PLAN, TEAM, ann_works
from tests.product_text import product_words

pytestmark = pytest.mark.thorough


def submit(office, blocker=None):
    reflection = (
        f"Week of {office.time.now():%B %d}: " + ["ask", "review", "deploy", "measure"][office.time.now().day % 4] * 3
    )
    assert office.ann.click("Add reflection").fill({"takeaway": f"{reflection} earlier"}).submit().closed
    assert office.ann.click("Add blocker plan").fill({blocker: PLAN} if blocker else {"Nothing": True}).submit().closed
    office.ann.click("Submit for review")


def next_week(office):
    office.time.advance(days=7)
    return office.draft()


def test_last_weeks_plan_is_done_or_still_open_and_says_for_how_long(office):
    for branch in ("retries", "export"):
        office.repo.branch(branch, "main")
        office.commit(f"feat: add payout {branch}")
    office.repo.switch("main")
    office.ann.command("note plan: Hire a contractor")
    office.draft()
    submit(office)

    office.repo.merge("retries", at="2026-04-14T10:00:00Z")
    lines = next_week(office).text.splitlines()
    marks = {
        word: next(line for line in lines if word in line).rpartition("(")[2] for word in ("retries", "export", "Hire")
    }
    assert marks == {
        "retries": "as planned)",
        "export": "still open after 1 week)",
        "Hire": "own words, still open after 1 week)",
    }
    move(office.ann.click("Edit", near="Next week"), "Hire", "Move to Also done").submit()
    office.ann.click("Refresh")
    assert (texts(office, "other"), len(texts(office, "ongoing"))) == (["Hire a contractor"], 1)
    submit(office)

    draft = next_week(office)
    assert ("still open after 2 weeks" in draft.text, "Hire" in draft.text, len(draft.links)) == (True, False, 1)
    move(office.ann.click("Edit", near="In progress"), "export", "Remove").submit()
    submit(office)
    next_week(office)
    assert office.report().items == ()


def test_an_open_blocker_returns_and_needs_a_plan_again_until_it_is_cleared(office):
    office.ann.command("note blocker: No staging database")
    office.draft()
    submit(office, "No staging")

    draft = next_week(office)
    assert "No staging database (own words, still open after 1 week)" in draft.text
    assert "☐ Blocker plan" in draft.text
    assert f"Your last plan: {PLAN}" in office.ann.click("Add blocker plan").text
    move(office.ann.click("Edit", near="Risks"), "staging", "Resolved").submit()
    office.ann.click("Refresh")
    submit(office)
    review = office.bo.wait_for("13–19 April")
    assert "No staging database (own words, no longer blocked)" in review.text
    assert product_words("dismissed", within="Blockers that the author dismissed") not in review.text
    assert "staging" not in next_week(office).text


@pytest.mark.parametrize(("comment", "topic"), [("What about {}?", "load testing"), ("记得关注一下{}", "灰度发布")])
def test_a_topic_of_the_leads_three_weeks_running_is_one_hint_that_nobody_else_sees(office, comment, topic):
    office.draft()
    for _ in range(3):
        assert not office.ann.showing(product_words("Hint"))
        submit(office)
        office.bo.click("Comment").fill({"Your comment": comment.format(topic)}).submit()
        office.bo.click("Approve")
        draft = next_week(office)
    assert draft.text.count(f"Hint: “{topic}”") == 1
    assert office.report().items == ()
    submit(office)
    assert not office.bo.showing(product_words("Hint"))
    assert product_words("Hint") not in next_week(office).text


@pytest.mark.parametrize(
    ("setting", "hinted"),
    [("", False), ('readers = ["ann"]', True), ('peers = ["ann"]', True), ('peers = ["cy"]', False)],
)
def test_the_leads_own_reports_give_a_hint_only_to_who_may_read_them(closed_office, setting, hinted):
    office = closed_office.open(team=TEAM + setting)
    for thought in ("Hiring takes longer than planned", "Budgets need a second reader", "Write decisions down early"):
        office.bo.command("note Negotiated the Zephyr acquisition")
        office.draft(office.bo)
        office.finish(office.bo, thought)
        office.time.advance(days=7)
    assert ("Zephyr" in office.draft().text) == hinted


def test_a_focus_that_has_stood_for_three_weeks_is_a_hint_until_the_draft_mentions_it(closed_office):
    ann_works(closed_office.repo)
    office = closed_office.open(team=TEAM + 'focus = "This quarter: chargebacks"')
    assert [
        product_words("Hint") in draft.text for draft in (office.draft(), next_week(office), next_week(office))
    ] == [
        False,
        False,
        True,
    ]
    office.ann.command("note Halved the time to answer a chargeback")
    assert not office.ann.showing(product_words("Hint"))


@pytest.mark.thorough
def test_a_line_added_to_an_amendment_that_is_left_open_comes_in_the_next_draft(office):
    office.draft()
    office.ann.click("Edit", near="Also done").fill({"Add lines": "Ran the drill"}).submit()
    office.finish()
    office.bo.click("Approve")
    office.ann.click("Amend")
    office.ann.click("Edit", near="Also done").fill({"Add lines": "Hired a contractor"}).submit()
    office.time.advance(days=7)
    office.draft()
    assert [item.text for item in office.report().lines] == ["Hired a contractor"]
    assert office.report().reflection is None


@pytest.mark.thorough
def test_a_carried_reflection_names_its_week_and_one_that_has_no_room_is_offered_back(office):
    first, second = "Rehearsing the rollback found two mistakes early.", "Smaller changes were reviewed much sooner."
    office.draft()
    office.ann.click("Add reflection").fill({"takeaway": first}).submit()
    office.time.advance(days=7)
    office.commit("feat: add payout retries")
    assert f"Reflection, from 6–12 April: {first}" in office.draft().text
    office.ann.click("Change reflection").fill({"takeaway": second}).submit()
    office.ann.wait_for(f"Reflection: {second}")
    office.ann.click("Skip it, and report its work here")
    office.ann.wait_for(f"Shall I keep this for your report? “{first}”")
