import pytest

from pipeline.domain.evidence import Status
from pipeline.sources.shared.trackers.vocabulary import Verdict, Workflow, priority

TO_DO, IN_PROGRESS, IN_REVIEW, DONE, DROPPED = Status


@pytest.mark.parametrize(
    ("status", "names"),
    [
        (TO_DO, ["To-Do", "Not done", "未完成", "待完成", "Unblocked", "Preview", "Definition of done"]),
        (IN_PROGRESS, ["IN_PROGRESS", "2. Doing (3)", "进行中", "Blocked / On Hold"]),
        (IN_REVIEW, ["Code Review", "Ready for QA", "代码评审", "测试中", "Done - needs review"]),
        (DONE, ["✅ Done", "✔️", "Done - sprint 12", "Complete", "已上线"]),
        (DROPPED, ["Won’t Do", "Cancelled", "已取消", "Closed (duplicate)", "Closed - Won't Fix"]),
    ],
)
def test_usual_names_need_no_setting(status, names):
    assert {name: Workflow({}).judge(name).status for name in names} == dict.fromkeys(names, status)


@pytest.mark.parametrize(
    ("name", "group", "resolution", "expected"),
    [
        ("Done", DONE, "Won't Do", DROPPED),
        ("已完成", TO_DO, "Won't Do", DROPPED),
        ("已完成", TO_DO, "完成", DONE),
        ("Closed", DONE, "Incomplete", DROPPED),
        ("Cancelled", DONE, "Done", DROPPED),
        ("已解决", IN_PROGRESS, "", IN_PROGRESS),
        ("Reopened", TO_DO, "Fixed", TO_DO),
        ("Review passed", DONE, "", DONE),
        ("代码评审", TO_DO, "", IN_REVIEW),
    ],
)
def test_the_resolution_and_the_category_outrank_a_name(name, group, resolution, expected):
    assert Workflow({}).judge(name, group, resolution).status is expected


def test_a_teams_own_meaning_outranks_all_but_giving_up():
    workflow = Workflow({"已解决": "done", "To release": "in_review", "Parked": "dropped"})
    assert workflow.judge("已解决", IN_PROGRESS).status is DONE
    assert workflow.judge("已解决", IN_PROGRESS, "Won't Do").status is DROPPED
    assert workflow.judge("to release", DONE, "Done").status is IN_REVIEW
    assert workflow.judge("Closed", DONE, "Parked").status is DROPPED


@pytest.mark.parametrize(
    ("rank", "names"),
    [
        (0, ["Highest", "P0 - drop everything", "🔥 紧急"]),
        (1, ["High priority", "p1", "高优先级", "2 - High", "Priority: high"]),
        (2, ["Medium", "P3", "低"]),
        (None, ["No priority", "", "1", "P2P"]),
    ],
)
def test_priorities_come_to_three_ranks(rank, names):
    assert {name: priority(name) for name in names} == dict.fromkeys(names, rank)


@pytest.mark.parametrize(
    "resolution",
    ["Not a Defect", "Unable to Reproduce", "Works as Intended", "Won't Implement", "Postponed", "Moved", "不是Bug"],
)
def test_a_ticket_that_was_closed_without_the_work_is_no_achievement(resolution):
    assert Workflow({}).judge("Closed", DONE, resolution).status is DROPPED


@pytest.mark.parametrize("name", ["Rolled back", "Failed QA", "已回滚", "验收不通过"])
def test_work_that_was_sent_back_is_known_to_be_open_so_that_an_old_completion_date_cannot_finish_it(name):
    assert Workflow({}).judge(name) == Verdict(IN_PROGRESS)


@pytest.mark.parametrize(
    ("name", "resolution", "own", "expected"),
    [
        ("Closed", "Handed over", {}, Verdict(DONE, unsure="Handed over")),
        ("Closed", "Handed over", {"Closed": "done"}, Verdict(DONE, unsure="Handed over")),
        ("Closed", "Handed over", {"Handed over": "done"}, Verdict(DONE)),
        ("Closed", "Handed over", {"Handed over": "in_review"}, Verdict(IN_REVIEW)),
        ("Closed", "Implemented", {}, Verdict(DONE)),
        ("Archived", "", {}, Verdict(DONE, unsure="Archived")),
        ("Archived", "Fixed", {}, Verdict(DONE)),
    ],
)
def test_an_unknown_way_to_close_a_ticket_stays_in_doubt_until_a_setting_names_it(name, resolution, own, expected):
    assert Workflow(own).judge(name, DONE, resolution) == expected
