"""An author edits a draft by typing to the bot."""

import re

import pytest

from pipeline.domain.report import State
from tests.office import PEOPLE, REFLECTION

SECURITY, LOGIN = "Closed the refund replay vulnerability", "Cut login p95 from 850 to 320 ms"


def numbered(message):
    return {int(n): text for n, text in re.findall(r"^(\d+)\. (.*?)(?: [\[(].*)?$", message.text, re.MULTILINE)}


def draft_of(office):
    (draft,) = office.ann.showing("Key progress\n")
    return numbered(draft)


def test_a_draft_is_edited_by_replies_alone_in_place_and_numbers_stay_put(office):
    assert [*numbered(office.draft()).items()][:2] == [(1, SECURITY), (2, LOGIN)]
    office.ann.say("drop 1")
    assert SECURITY in office.ann.messages[-1].text
    assert office.ann.messages[-1].buttons == ("Undo",)
    office.ann.say("删掉第3条")
    office.ann.say(f"2: Login is fast now\nplan: Ship the export\nreflection: {REFLECTION}\nno blockers")
    assert draft_of(office) == {2: "Login is fast now", 4: "Ship the export"}
    assert (office.report().state, office.bo.messages) == (State.DRAFT, [])
    office.ann.click("Submit for review")
    assert numbered(office.bo.wait_for(REFLECTION)) == {1: "Login is fast now", 2: "Ship the export"}


def test_refresh_numbers_the_draft_afresh(office):
    office.draft()
    office.ann.say("drop 1")
    office.time.advance(minutes=10)
    office.ann.click("Refresh")
    assert draft_of(office)[1] == LOGIN


def test_undo_takes_back_one_reply_and_leaves_the_later_ones(office):
    before = numbered(office.draft())
    office.ann.say("drop 1")
    first = office.ann.messages[-1]
    office.ann.say("2: Login is fast now")
    office.ann.click("Undo", message=first)
    assert draft_of(office) == before | {2: "Login is fast now"}
    office.ann.say("撤销")
    assert draft_of(office) == before
    office.ann.say("undo")
    office.ann.told("nothing to undo")


@pytest.mark.thorough
def test_in_chinese_an_undone_edit_is_not_told_as_done(closed_office):
    office = closed_office.open(people=PEOPLE.replace("\nemails", '\nlanguage = "zh"\nemails'))
    office.ann.command("")
    office.ann.say("计划：容量评估")
    office.ann.say("撤销")
    assert office.ann.messages[-1].text == "已撤销：把第 1 条“容量评估”加入下周计划。"


def test_a_reply_with_one_wrong_number_changes_nothing_and_keeps_its_words(office):
    before = numbered(office.draft())
    office.ann.say("drop 1; 9: Wrote the runbook")
    office.ann.told("no line 9")
    assert draft_of(office) == before
    assert "Save as note" in office.ann.wait_for("Wrote the runbook").buttons


def test_text_that_is_no_command_is_offered_back_and_no_reply_submits(office):
    before = numbered(office.draft())
    office.ann.say(f"reflection: {REFLECTION}\nno blockers")
    for text in ("10:30 stand-up moved", "submit", "提交"):
        office.ann.say(text)
    assert "Save as note" in office.ann.wait_for("10:30 stand-up moved").buttons
    assert (draft_of(office), office.report().state) == (before, State.DRAFT)


def test_with_two_drafts_open_it_asks_which_unless_the_reply_is_to_one_of_them(office):
    old = office.draft()
    office.time.advance(days=6)
    office.commit("feat: add gift cards")
    office.ann.command("this")
    office.ann.say("drop 1")
    assert not office.report(week="last").items_in("removed") + office.report().items_in("removed")
    office.ann.click("Edit my draft for 13–19 April")
    assert [each.text for each in office.report().items_in("removed")] == ["Added gift cards"]
    office.ann.say("plan: Ship the export")
    assert [each.text for each in office.report().items_in("plan")] == ["Ship the export"], "it asks only once"
    office.ann.reply(old, "drop 2")
    assert [each.text for each in office.report(week="last").items_in("removed")] == [LOGIN]


def test_a_free_request_without_a_model_says_what_to_send(office):
    before = numbered(office.draft())
    office.ann.say("make 2 shorter")
    office.ann.told("“2: …”")
    assert draft_of(office) == before


def test_a_typed_address_becomes_a_link_that_shows_its_host_and_a_slip_goes_under_risks(office):
    office.draft()
    office.ann.say("add: Wrote the pricing brief https://docs.example.org/d/1\nadd: The launch slips two weeks")
    draft = office.ann.wait_for("Wrote the pricing brief [docs.example.org]")
    assert "https://docs.example.org/d/1" in draft.links
    assert [each.text for each in office.report().blockers] == ["The launch slips two weeks"]


def test_a_question_from_before_the_draft_was_numbered_afresh_changes_nothing(office):
    office.draft()
    office.ann.say("drop 1")
    office.ann.say("drop 2?")
    office.time.advance(minutes=10)
    office.ann.click("Refresh")
    before = draft_of(office)
    assert "new numbers" in office.ann.click("Edit my draft")
    assert draft_of(office) == before


def test_lines_are_swapped_within_a_field_and_undoing_a_paste_brings_the_old_numbers_back(office):
    before = numbered(office.draft())
    office.ann.say("swap 1 and 2")
    assert [*draft_of(office)] == [2, 1, 3]
    office.ann.say("This week\n- Met six customers\nNext week\n- Plan the launch")
    office.ann.click("Replace the draft")
    office.ann.say("undo")
    assert numbered(office.ann.showing("Your reflection will be read")[-1]) == before


def test_a_refused_reflection_that_says_nothing_is_not_offered_back(office):
    office.draft()
    office.ann.say("reflection: n/a")
    assert "Write a sentence of your own" in office.ann.messages[-1].text
