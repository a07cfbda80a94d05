"""Notes from elsewhere in the chat, the list of notes, and the questions for someone who writes no code."""

from pipeline.domain.report import State
from tests.office import PEOPLE, REFLECTION
from tests.product_text import product_label

NO_CODE = PEOPLE.replace('emails = ["cy@example.com"]', 'emails = ["cy@example.com"]\nsources = []')


def test_a_forwarded_message_becomes_a_note_with_its_link(office):
    link = office.ann.forward("Refunds are live for all merchants")
    office.ann.told("Noted for 6–12 April")
    draft = office.draft()
    assert "Refunds are live for all merchants" in draft.text
    assert link in draft.links


def test_a_forwarded_message_is_never_taken_for_a_command(office):
    office.draft()
    office.ann.forward("drop 1")
    assert not office.report().items_in("removed")


def test_notes_are_listed_and_deleted_before_there_is_a_draft(office):
    office.ann.command("note Taught the workshop")
    office.ann.command("note Interviewed two candidates")
    office.ann.say("notes")
    office.ann.click("Delete", near="Taught the workshop")
    assert "Taught the workshop" not in office.ann.wait_for("Your notes for the next report").text
    draft = office.draft().text
    assert ("Taught the workshop" in draft, "Interviewed two candidates" in draft) == (False, True)


def test_deleting_a_note_takes_its_line_out_of_an_open_draft(office):
    office.ann.command("note Taught the workshop")
    office.draft()
    office.ann.say("notes")
    office.ann.click("Delete")
    assert not [each for each in office.report().items if "workshop" in each.text]


def test_someone_who_writes_no_code_is_asked_three_questions_that_start_from_the_last_plan(closed_office):
    office = closed_office.open(people=NO_CODE)
    office.cy.command("")
    asked = office.cy.wait_for("What did you get done?")
    assert "code" not in asked.text
    assert asked.primary == ("Answer the questions",)
    answers = {"get done": "Met six customers", "What is next": "Plan the launch\nHire a designer", "in the way": "no"}
    assert office.cy.click("Answer the questions").fill(answers).submit().closed
    assert office.cy.click("Submit for review").fill({"takeaway": REFLECTION}).submit().closed
    assert office.report("cy").state is State.TL_APPROVAL

    office.time.advance(days=7)
    office.cy.command("")
    assert office.cy.click("Answer the questions").fill({"Done: Plan the launch": True}).submit().closed
    report = office.report("cy")
    assert [each.text for each in report.items_in("plan")] == ["Hire a designer"]
    assert [each.text for each in report.lines if each.field != "plan"] == ["Plan the launch"]


def test_the_three_questions_wait_while_a_claim_may_fill_the_draft(closed_office):
    office = closed_office.open()
    office.commit("feat: add payout retries", author="Ann Li <ann@home.example>")
    draft = office.draft()
    assert (product_label("Answer the questions") in draft.buttons, draft.primary) == (False, ())
    assert office.ann.messages[-1].primary == ("Yes, it is mine",)
    office.ann.click("Not mine")
    assert office.ann.wait_for("Key progress").primary == ("Answer the questions",)
