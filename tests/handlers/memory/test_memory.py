"""Corrections and preferences, as an author meets them in chat."""

import pytest

from tests.handlers.writing.test_editing import move
from tests.pipeline.memory.desk import REFLECTIONS
from tests.product_text import product_label, product_words

pytestmark = pytest.mark.thorough


def test_a_wrong_line_goes_at_once_is_listed_and_can_be_undone(office):
    office.draft()
    form = office.ann.click("This is wrong", near="Key progress")
    assert form.fill({"refund replay": "Not mine", "login p95": "Wrong fact"}).submit().errors
    assert form.fill({"Right wording of line 2": "Cut login p95 to <b>420</b> ms"}).submit().closed
    assert "refund" not in office.ann.wait_for("<b>420</b>").text
    office.ann.command("memory")
    assert "Not mine – “Closed the refund replay vulnerability” · 10 April" in office.ann.told("Corrections").text
    assert office.ann.click("Forget").fill({"Not mine": True}).submit().closed
    assert "refund" in office.ann.wait_for("Key progress").text


def test_a_habit_is_asked_about_after_submitting_and_what_it_leaves_out_is_counted(office):
    for n, friday in enumerate(("2026-04-17T16:00:00Z", "2026-04-24T16:00:00Z")):
        office.draft()
        move(office.ann.click("Edit", near="Also done"), ("Routine", "Docs")[n], "Remove").submit()
        assert not office.ann.showing(product_words("Always", within="Always leave out"))
        office.finish(reflection=REFLECTIONS[n])
        office.down_until(friday)
        office.commit(f"feat: add export format {n}")
        office.commit(f"docs: explain format {n}", files={f"docs/{n}.md": "How\n"})
    assert "in 2 reports" in office.ann.wait_for("Always leave out changes to docs?").text
    office.ann.click("Yes, always")
    assert product_label("Yes, always") not in office.ann.wait_for("Remembered: ").buttons
    draft = office.draft()
    assert ("1 removed line, 1 by your preferences" in draft.text, "explained format" in draft.text) == (True, False)
    office.ann.say("记忆")
    assert "version 1, 24 April, from your edits in 2026-W15 and 2026-W16" in office.ann.told("Preferences").text
    move(office.ann.click("Bring back"), "Docs", "Move to Also done").submit()
    office.ann.click("Refresh")
    assert "explained format" in office.ann.wait_for("export format 1").text
