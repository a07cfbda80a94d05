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
