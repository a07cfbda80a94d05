"""A whole report, pasted into the DM."""

from tests.office import REFLECTION

PASTED = f"""This week
- Wrote the pricing brief
- Met six customers
Next week:
1) Plan the launch
Blockers
* Legal has not signed
Reflection
{REFLECTION}"""


def fields(office):
    report = office.report()
    return {
        field.key: texts for field in report.template.fields if (texts := [e.text for e in report.items_in(field.key)])
    }


def test_it_is_shown_first_then_replaces_the_draft_and_can_be_undone(office):
    office.draft()
    before = fields(office)
    office.ann.say(PASTED)
    assert "Next week\n• Plan the launch" in office.ann.wait_for("looks like a whole report").text
    assert fields(office) == before
    office.ann.click("Replace the draft")
    assert fields(office) == {
        "progress": ["Wrote the pricing brief", "Met six customers"],
        "risks": ["Legal has not signed"],
        "plan": ["Plan the launch"],
    }
    assert office.report().reflection == REFLECTION
    office.ann.click("Undo")
    assert (fields(office), office.report().reflection) == (before, None)


def test_it_joins_the_draft_once_however_often_the_button_is_pressed(office):
    office.draft()
    lines = len(office.report().lines)
    office.ann.say(PASTED)
    for _ in range(2):
        office.ann.click("Add to the draft")
    assert len(office.report().lines) == lines + 4


def test_it_is_kept_while_there_is_no_draft_yet(office):
    office.ann.say("一、本周工作\n1、完成定价方案\n二、下周计划\n1、准备发布会")
    for _ in range(2):
        office.ann.click("Replace the draft")
    assert fields(office) == {"progress": ["完成定价方案"], "plan": ["准备发布会"]}
