import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.sources.shared.forges.conventions import closed_issues, is_blocked, priority, summary, verdict
from pipeline.sources.shared.forges.replies import Pull


def closed_by(body):
    return closed_issues(Pull.model_construct(title="Retry payouts", body=body), "Acme/App")


@pytest.mark.parametrize(
    ("level", "labels"),
    [
        (0, ["P0", "priority::critical", "Priority/Critical", "priority/critical-urgent", "🔥 urgent", "优先级：紧急"]),
        (1, ["p1", "P1: soon", "priority: high", "high-priority", "priority::1", "priority/P1", "高优先级"]),
        (2, ["P3", "Priority/Medium", "low priority", "优先级/低"]),
        (None, ["high", "p2p", "p100", "semver: minor", "minor", "needs-priority", "low-level", "critical path"]),
    ],
)
def test_priority_comes_only_from_labels_that_are_about_it(level, labels):
    assert {label: priority(("bug", label)) for label in labels} == dict.fromkeys(labels, level)


def test_a_blocker_is_not_itself_blocked():
    labels = ["Status/Blocked", "blocked: upstream", "已阻塞", "blocker", "unblocked", "release-blocking"]
    assert [is_blocked([label]) for label in labels] == [True] * 3 + [False] * 3


@pytest.mark.parametrize(
    ("body", "keys"),
    [
        ("fix #3 \r\nand more", ["acme/app#3"]),
        ("Closes: #1, #2 and Acme/Web#3.", ["acme/app#1", "acme/app#2", "acme/web#3"]),
        ("Resolves https://git.example.com/acme/sub/web/-/issues/4", ["acme/sub/web#4"]),
        ("修复重放，fixes #5。", ["acme/app#5"]),
        ("See #1. Prefixes #2. Fixes #3a.", []),
        ("<!-- Fixes #123 -->\n```\ncloses #9\n```", []),
    ],
)
def test_issues_are_closed_by_a_keyword_outside_a_template(body, keys):
    assert closed_by(body) == keys


@given(st.lists(st.integers(1, 10**6), unique=True), st.text(alphabet="ab #1/.\n，退款"))
def test_prose_around_a_closing_line_changes_nothing(numbers, prose):
    body = "\n".join([prose, *(f"Closes #{number}" for number in numbers), prose])
    assert closed_by(body) == [f"acme/app#{number}" for number in numbers]


def test_a_summary_leaves_out_the_template():
    assert summary("## Why\r\n<!-- Say\nwhy -->\r\nPayouts were lost.\r\n- [x] Tests") == "Payouts were lost."


@pytest.mark.parametrize(
    ("states", "passes"),
    [(["success", "skipped"], True), (["", "timed_out"], False), (["success", "cancelled"], None), (["skipped"], None)],
)
def test_checks_pass_only_when_all_have_ended_well(states, passes):
    assert verdict(states) is passes
