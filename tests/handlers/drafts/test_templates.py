"""Fields as configuration, and pasting into 汇报."""

import pytest

from pipeline.domain.report import State
from tests.fakes.feishu import FakeFeishu
from tests.handlers.writing.test_editing import move, reword, texts
from tests.office import PLAN, REFLECTION, TEAM, Office, ann_works

HUIBAO = TEAM + 'template = "huibao"\n'
ONLY_RISKS = """template = "bare"
[[templates]]
name = "bare"
reflection_in = "thoughts"
blocker_plan_in = "thoughts"
fields = [{ key = "thoughts", label = "Thoughts", takes = ["risk"] }]
"""
LIMITED = """template = "short"
[[templates]]
name = "short"
reflection_in = "thoughts"
blocker_plan_in = "thoughts"
links = false
fields = [
  {{ key = "done", label = "Done", takes = ["finished"], limit = {limit}, unit = "{unit}" }},
  {{ key = "next", label = {{ en = "Next", zh = "下一步" }}, takes = ["plan"], required = true }},
  {{ key = "thoughts", label = "Thoughts", takes = ["risk"] }},
]
"""


def test_the_huibao_template_is_filled_submitted_and_copied_field_by_field(closed_office):
    ann_works(closed_office.repo)
    office = closed_office.open(team=HUIBAO)
    for note in ("Interviewed two candidates", "blocker: No staging", *(f"plan: Ship part {n}" for n in (1, 2, 3))):
        office.ann.command(f"note {note}")
    office.ann.command("")
    assert not texts(office, "reference")
    assert "Ship part 1; Ship part 2; and 1 more (summary)" in office.ann.wait_for("下周工作概述").text
    move(office.ann.click("Edit", near="下周开发事项"), "part 1", "Remove").submit()
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.ann.click("Add blocker plan").fill({"No staging": PLAN}).submit()
    office.ann.click("Submit for review")

    before = len(office.ann.messages)
    office.ann.click("Copy all")
    copied = "\n".join(each.text.strip() for each in office.ann.messages[before:])
    assert [line.partition(" https://")[0] for line in copied.splitlines()] == [
        *("其他工作", "1. Closed the refund replay vulnerability", "2. Cut login p95 from 850 to 320 ms"),
        *("3. Interviewed two candidates", "4. Routine: 1 change to docs"),
        *("下周工作概述", "1. Ship part 2; Ship part 3"),
        *("分享或协作需求", "1. No staging", f"Reflection: {REFLECTION}", f"Plan: {PLAN}"),
        *("下周开发事项", "1. Ship part 2", "2. Ship part 3"),
    ]


@pytest.mark.parametrize(
    ("template", "label"),
    [(HUIBAO, "其他工作"), (TEAM + 'template = "zhoubao"', "This week"), (TEAM + ONLY_RISKS, "Done this week")],
    ids=["huibao", "zhoubao", "custom"],
)
def test_finished_work_reaches_the_reviewer_search_and_roll_ups_in_any_template(closed_office, template, label):
    ann_works(closed_office.repo)
    office = closed_office.open(team=template)
    office.ann.command("")
    office.ann.command("note plan: Ship the export")
    office.finish()
    assert f"{label}\n1. Closed the refund replay" in office.bo.wait_for("Ship the export").text
    assert "Cut login p95" in office.bo.command("search login")
    office.bo.command("rollup team April")
    assert "320 ms" in office.bo.wait_for("Measured results").text


@pytest.mark.parametrize(
    ("unit", "overrun"), [("code_points", "2 characters"), ("utf16", "3 UTF-16 units"), ("bytes", "13 bytes")]
)
def test_an_empty_or_overlong_field_blocks_submission_by_name_and_the_draft_stays_editable(
    closed_office, unit, overrun
):
    office = closed_office.open(team=TEAM + LIMITED.format(limit=6, unit=unit))
    office.ann.command("note 修好退款🎉")
    office.ann.command("")
    office.finish()
    refusal = office.ann.told("Not submitted yet").text
    assert f"“Done” is {overrun} over its limit of 6" in refusal
    assert "“Next” may not be empty" in refusal

    reword(office.ann.click("Edit", near="Done"), "退款", "OK").submit()
    office.ann.click("Edit", near="Next").fill({"Add lines": "Ship it"}).submit()
    office.ann.click("Submit for review")
    assert office.report().state is State.TL_APPROVAL


def test_a_changed_template_reaches_an_open_draft_and_keeps_the_authors_lines(office):
    office.draft()
    office.ann.click("Edit", near="Collaboration").fill({"Add lines": "Paired with Cy"}).submit()
    office.open(team=TEAM + LIMITED.format(limit=500, unit="bytes"))
    office.ann.click("Refresh")
    assert "Paired with Cy" in office.ann.wait_for("Thoughts").text


@pytest.fixture
def tenant(tmp_path, database_url):
    with FakeFeishu() as feishu:
        office = Office(tmp_path, feishu, database_url)
        yield office
        office.close()


def test_a_rule_orders_the_fields_and_an_unknown_one_is_flagged_and_can_be_filled(tenant):
    tenant.fake.add_report_rule(
        "研发周报", ["下周开发事项：", "加班时长", "其他工作", "分享或协作需求", "下周工作概述"]
    )
    tenant.open(team=HUIBAO + 'report_rule = "研发周报"').ann.command("")
    assert "also asks for “加班时长”" in tenant.ann.wait_for("其他工作").text
    assert [field.label.zh for field in tenant.report().template.fields[:3]] == ["下周开发事项", "加班时长", "其他工作"]
    assert tenant.ann.click("Edit", near="加班时长").fill({"Add lines": "4 小时"}).submit().closed
    tenant.ann.click("Refresh")
    tenant.ann.wait_for("4 小时")


def test_a_rule_that_cannot_be_read_gives_the_built_in_fields_and_says_so(tenant):
    tenant.open(team=HUIBAO + 'report_rule = "研发周报"').ann.command("")
    assert "“研发周报” was not read, so these are the built-in fields" in tenant.ann.wait_for("下周开发事项").text
