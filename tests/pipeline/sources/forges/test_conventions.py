import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.sources.shared.forges.conventions import is_blocked, priority, summary, tickets_of, verdict
from pipeline.sources.shared.forges.replies import Pull


def closed_by(body):
    return tickets_of(Pull.model_construct(title="Retry payouts", body=body, ref="payouts"), "Acme/App")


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
        ("Closes https://git.example.com/acme/app/-/work_items/12", ["acme/app#12"]),
        (
            "Fixes [#4](https://git.example.com/acme/app/issues/4) and [this](https://x.io/a/b/issues/5)",
            ["acme/app#4", "a/b#5"],
        ),
        ("Closes:\n- #1\n- #2\n\nDepends on:\n- #3", ["acme/app#1", "acme/app#2"]),
        ("Payouts were lost. " * 40 + "\n\nFixes PAY-212", ["PAY-212"]),
        ("**Ticket:** [PAY-212](https://acme.atlassian.net/browse/PAY-212)", ["PAY-212"]),
        ("## Jira\n\nhttps://acme.atlassian.net/browse/PAY-212?focused=1\n\n## Follow-ups\n- PAY-9", ["PAY-212"]),
        ("Resolves PAY-1, PAY-2 and <https://linear.app/acme/issue/ENG-3/retry>.", ["PAY-1", "PAY-2", "ENG-3"]),
        ("Fixes https://j.example.com/browse/PAY-1, https://j.example.com/browse/PAY-2", ["PAY-1", "PAY-2"]),
        ("- [x] PAY-1: add the queue\n- [x] PAY-2 - add backoff", ["PAY-1", "PAY-2"]),
        ("关联需求：PAY-212、PAY-213。后续任务 PAY-300", ["PAY-212", "PAY-213"]),
        ("Adds the queue that https://j.example.com/browse/PAY-1 asks for.", ["PAY-1"]),
        ("The fault was introduced in https://j.example.com/browse/PAY-1.", []),
        ("This does not fix PAY-1. Blocked by: PAY-2\nFollow-up: PAY-3\nUnlike issue #4, it is small.", []),
        ("| Ticket | PAY-88 |\n【JIRA】PAY-77\n修复了#88", ["PAY-88", "PAY-77", "acme/app#88"]),
        ("Fixes:\n- #10 (crash on start)\n\nFixes GH-89", ["acme/app#10", "acme/app#89"]),
        ("没有修复 #19\n- [ ] Docs (e.g. Fixes #1234)\n> Fixes #5", []),
        ("Stack from ghstack:\n* __->__ #7\n* #6\n\n<details>Fixes #9</details>", []),
        ("Workaround for https://github.com/encode/httpx/issues/3", []),
        ("Encoding: UTF-8\nFixes SHA-256 sums. The colour is &#123;", []),
    ],
)
def test_a_ticket_is_found_wherever_a_description_says_that_the_change_is_for_it(body, keys):
    assert closed_by(body) == keys


@given(st.lists(st.integers(1, 10**6), unique=True), st.text(alphabet="ab #1/.\n，退款"))
def test_prose_around_a_closing_line_hides_nothing(numbers, prose):
    body = "\n".join([prose, *(f"Closes #{number}" for number in numbers), prose])
    assert {f"acme/app#{number}" for number in numbers} <= set(closed_by(body))


def test_a_summary_leaves_out_the_template():
    assert summary("## Why\r\n<!-- Say\nwhy -->\r\nPayouts were lost.\r\n- [x] Tests") == "Payouts were lost."


@pytest.mark.parametrize(
    ("states", "passes"),
    [(["success", "skipped"], True), (["", "timed_out"], False), (["success", "cancelled"], None), (["skipped"], None)],
)
def test_checks_pass_only_when_all_have_ended_well(states, passes):
    assert verdict(states) is passes
