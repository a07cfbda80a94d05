"""A pasted report, under any headings and list marks."""

import random

import pytest

from pipeline.authoring.paste.apply import with_pasted
from pipeline.authoring.paste.headings import Part
from pipeline.authoring.paste.parse import read_paste
from tests.samples import report_of

HEADINGS = {
    "plan": ["Next week", "What is coming up next?", "下周计划", "四、下周学习计划"],
    "risks": ["Blockers", "Did I get stuck anywhere?", "遇到的问题", "遇到难题解决方法"],
    "work": ["This week", "What did I do this week?", "本周工作", "Status update"],
}
STYLES = ["{}", "## {}", "**{}**", "{}:", "【{}】", "<h2>{}</h2>"]
MARKS = ["", "- ", "* ", "• ", "1. ", "2、", "(3) ", "① ", "- [x] "]


@pytest.mark.parametrize("seed", range(40))
def test_every_line_lands_whole_under_its_heading(seed):
    rng, lines, wanted = random.Random(seed), [], {}
    for part in rng.sample([*HEADINGS], k=3):
        lines.append(rng.choice(STYLES).format(rng.choice(HEADINGS[part])))
        mark = rng.choice(MARKS)
        for n in range(rng.randint(1, 4)):
            text = rng.choice([f"Gateway {part} item {n} at 10:30", f"网关{part}改造第{n}批"])
            wanted[text] = part
            lines.append(mark + text)
    report = with_pasted(report_of(), read_paste(rng.choice(["\n", "\r\n", "\n\n"]).join(lines)), replacing=True)
    assert {each.text: each.field if each.field in HEADINGS else "work" for each in report.lines} == wanted


def test_an_empty_tick_box_is_not_finished_work_and_a_comment_in_code_is_no_heading():
    pasted = read_paste("Done\n- [x] Wrote it\n- [ ] Ship it\n```sh\n# next\nmake\n```")
    assert pasted.lines == {Part.DONE: ["Wrote it", "# next", "make"], Part.PLAN: ["Ship it"]}


def test_a_heading_of_the_authors_own_is_more_work_and_a_mentors_comment_is_kept_apart():
    pasted = read_paste("## Overview\nA good week\n## Website\n- Added dark mode\n## Mentor's comment\nWell done")
    assert pasted.lines == {
        Part.DONE: ["A good week", "Website: Added dark mode"],
        Part.OTHER: ["Mentor's comment", "Well done"],
    }


@pytest.mark.parametrize("text", ["Fixed the Next button\nAdded a plan page", "plan: ship it", "Next week"])
def test_text_without_headings_over_lines_is_no_report(text):
    assert read_paste(text) is None
