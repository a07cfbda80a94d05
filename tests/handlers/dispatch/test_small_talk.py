"""What someone who has read no manual types, and what they are shown."""

import pytest

from tests.office import SOURCE, TEAM, ann_works
from tests.product_text import product_words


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
    for words, answer in ("edit", "choose “Edit”"), ("skip", "nothing to skip"), ("withdraw", "no recent report"):
        office.ann.say(words)
        office.ann.wait_for(answer)
    office.finish()
    office.ann.say("撤回周报")
    office.ann.wait_for("Press “Withdraw”")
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


def test_agreeing_with_a_draft_leads_to_its_submit_button(office):
    office.draft()
    office.ann.say("Looks good!")
    assert "press “Submit for review”" in office.ann.messages[-1].text
    assert office.report().revision == 0


@pytest.mark.thorough
def test_refresh_snooze_and_skip_can_be_typed(closed_office):
    office = closed_office.open(team=TEAM + 'draft_at = "15:00"')
    office.draft()
    office.commit("feat: add gift cards")
    office.time.advance(minutes=10)
    office.ann.say("refresh please")
    office.ann.wait_for("Added gift cards")
    office.ann.say("稍后提醒")
    office.ann.wait_for("remind you again on 10 April 18:10")
    office.ann.say("这周不写了")
    assert office.report().state == "draft"
    office.ann.click("Skip this week", message=office.ann.wait_for("Skip 6–12 April?"))
    assert office.report().state == "skipped"


@pytest.mark.thorough
def test_no_reminder_is_promised_for_a_report_that_is_being_amended(office):
    office.draft()
    office.finish()
    office.bo.click("Approve")
    office.ann.click("Amend")
    office.ann.say("snooze")
    assert "no reminders" in office.ann.messages[-1].text


def test_help_lists_a_leads_commands_only_for_a_lead(office):
    for each in office.ann, office.bo:
        each.say("hi")
        each.say("help")
    helps = [each.wait_for("What I can do").text for each in (office.ann, office.bo)]
    for usage in "team report", "team settings":
        assert [product_words(usage) in each for each in helps] == [False, True]
