"""What someone who has read no manual types, and what they are shown."""

import pytest

from tests.office import SOURCE, TEAM, ann_works


def test_a_greeting_leads_to_a_draft_and_no_stray_word_is_offered_for_the_report(office):
    ann = office.ann
    ann.say("Hi!")
    ann.say("submit")
    ann.wait_for("You have no draft open")
    ann.click("Draft it now")
    ann.wait_for("Key progress")
    for words, answer in ("submit", "press “Submit for review”"), ("stauts", "Did you mean “status”?"):
        ann.say(words)
        ann.wait_for(answer)
    ann.say("thanks")
    assert (ann.showing("Shall I keep"), office.report().revision) == ([], 0)


@pytest.mark.thorough
def test_a_buttons_word_presses_nothing_and_leads_to_the_button(office):
    for words, answer in ("delete that note", "No note waits"), ("LGTM", "No report waits"):
        office.ann.say(words)
        office.ann.wait_for(answer)
    office.draft()
    for words, answer in ("edit", "choose “Edit”"), ("刷新", "Press “Refresh”"), ("skip", "“Skip this week” is in"):
        office.ann.say(words)
        office.ann.wait_for(answer)
    office.finish()
    office.bo.say("Approved!")
    office.bo.wait_for("use its button in your queue")
    assert office.bo.showing("1 report waits")
    assert (office.ann.showing("Shall I keep"), office.report().state) == ([], "tl_approval")


@pytest.mark.thorough
def test_a_sources_fault_reaches_author_reviewer_and_admin_without_backticks(closed_office):
    ann_works(closed_office.repo)
    notes = '[[sources]]\nname = "minutes"\ntype = "notes"\npath = "nowhere"\n'
    office = closed_office.open(team=TEAM + 'draft_at = "17:00"', sources=SOURCE + notes, top='admins = ["cy"]')
    office.time.advance(hours=1)
    office.finish()
    seen = [office.ann.wait_for("⚠"), office.bo.wait_for("Waiting for your review"), office.cy.wait_for("Scheduled")]
    assert [("“path”" in each.text, "`" in each.text) for each in seen] == [(True, False)] * 3


def test_a_week_of_long_ago_has_its_year_and_a_deadline_that_has_passed_says_so(closed_office):
    office = closed_office.open(team=TEAM + 'draft_at = "17:00"')
    draft = office.draft(week="2025-W15").text
    assert ("7–13 April 2025" in draft, "Was due 14 April" in draft) == (True, True)
