"""A reviewer replies to a report, and its author answers."""

import pytest

from pipeline.domain.report import State


@pytest.fixture
def review(office):
    """Bo's message of Ann's report, from which she dropped the first line."""
    office.draft()
    office.ann.say("drop 1")
    office.finish()
    return office.bo.wait_for("Waiting for your review")


def test_a_comment_is_about_the_line_with_the_reviewers_number_and_can_be_answered(office, review):
    office.bo.reply(review, "1: which customers noticed?")
    asked = office.ann.wait_for("Bo Chen commented on “Cut login p95")
    office.ann.reply(asked, "Mostly those on mobile")
    office.bo.wait_for("Ann Li answered your comment on their report for 6–12 April: “Mostly those on mobile”")
    assert office.report().state is State.TL_APPROVAL


@pytest.mark.thorough
def test_a_comment_or_an_answer_that_is_typed_again_is_sent_once_unless_the_other_has_spoken_since(office, review):
    for user, text in (
        [(office.bo, "Is it live?")] * 2 + [(office.ann, "answer: Yes")] * 2 + [(office.bo, "Is it live?")]
    ):
        office.time.advance(seconds=5)
        user.reply(review, text) if user is office.bo else user.say(text)
    assert [each.text for each in office.report().comments] == ["Is it live?", "Yes", "Is it live?"]
    assert len(office.bo.showing("answered your comment")) == 1


def test_no_reply_approves(office, review):
    for text in ("approve", "LGTM", "通过"):
        office.bo.reply(review, text)
    assert office.report().state is State.TL_APPROVAL


def test_a_report_that_was_sent_back_is_not_resubmitted_unchanged_and_unanswered_without_a_question(office, review):
    office.bo.reply(review, "send back 1: how was it measured?")
    assert office.report().state is State.DRAFT
    office.ann.click("Submit for review")
    assert "how was it measured?" in office.ann.told("nothing has changed since Bo Chen").text
    assert office.report().state is State.DRAFT
    office.ann.click("Submit it as it is")
    assert office.report().state is State.TL_APPROVAL


@pytest.mark.parametrize("reply", ["answer: With the load test", "add: Ran the load test"])
def test_an_answer_or_a_change_is_enough_to_resubmit(office, review, reply):
    office.bo.reply(review, "退回 1：怎么测的？")
    office.ann.say(reply)
    office.ann.click("Submit for review")
    assert office.report().state is State.TL_APPROVAL


def test_a_bare_numbered_remark_while_a_review_waits_asks_whose_line_is_meant(office, review):
    office.bo.command("note Planned the quarter")
    office.bo.command("")
    office.bo.say("1: which customers noticed?")
    assert [each.text for each in office.report("bo").lines] == ["Planned the quarter"]
    assert not office.report().comments
    office.bo.click("Send it to Ann Li")
    assert [each.text for each in office.report().comments] == ["which customers noticed?"]


def test_a_reviewer_who_reads_the_report_later_is_not_told_that_its_data_is_old(office, review):
    office.time.advance(hours=5)
    office.bo.reply(review, "1: nice")
    office.bo.command("review")
    assert not [each for each in office.bo.messages if "two hours" in each.text]


def test_a_remark_just_after_a_review_does_not_reword_the_reviewers_own_draft(office):
    office.bo.command("note Planned the quarter")
    office.bo.command("")
    office.time.advance(minutes=1)
    office.draft()
    office.finish()
    office.bo.click("Approve")
    office.bo.say("1: nice work on this")
    assert [each.text for each in office.report("bo").lines] == ["Planned the quarter"]


def test_nothing_goes_to_a_reviewer_that_may_have_been_meant_otherwise(office, review):
    office.bo.reply(review, "1: which customers noticed?")
    office.ann.reply(office.ann.wait_for("Submitted, waiting"), "I should ask Cy about this first")
    assert len(office.report().comments) == 1
    office.ann.click("Answer Bo Chen")
    assert len(office.report().comments) == 2


def test_plain_words_in_the_dm_can_be_sent_as_a_comment_and_as_its_answer(office, review):
    office.bo.say("Is the login change behind a flag?")
    office.bo.click("Send it to Ann Li")
    office.ann.say("Yes, off by default")
    assert len(office.report().comments) == 1
    office.ann.click("Answer Bo Chen")
    office.bo.wait_for("“Yes, off by default”")


@pytest.mark.thorough
def test_days_after_a_comment_plain_words_are_offered_as_a_note_again(office, review):
    office.bo.reply(review, "Nice work")
    office.time.advance(days=4)
    office.ann.say("Paired with Cy on refunds")
    assert "Save as note" in office.ann.messages[-1].buttons


def test_praise_is_only_a_comment_and_its_receipt_offers_to_approve(office, review):
    office.bo.reply(review, "Looks good")
    assert ([each.text for each in office.report().comments], office.report().state) == (["Looks good"], "tl_approval")
    (receipt,) = [each for each in (*office.bo.messages, *office.bo.replies(review)) if "Sent Ann Li" in each.text]
    office.bo.click("Approve", message=receipt)
    assert office.report().state is State.FINAL


def test_new_words_for_a_questioned_line_reword_it_unless_they_may_be_the_answer(office, review):
    office.bo.reply(review, "send back 1: for which customers?")
    office.ann.say("1: Those on mobile")
    assert "Answer Bo Chen" in office.ann.messages[-1].buttons
    reworded = "Cut login p95 from 850 to 320 ms on mobile"
    office.ann.say(f"1: {reworded}")
    assert office.report().lines[0].text == reworded


def test_the_rework_form_numbers_lines_as_the_reviewers_message_does(office, review):
    assert "1. Cut login p95" in office.bo.click("Ask for rework").text
