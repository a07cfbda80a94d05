"""What notes and chat become, and how sure a line is."""

from datetime import date

import pytest

from pipeline.domain.evidence import ChangelogEntry, Obstacle, Role, Stance, Status, Visibility
from pipeline.domain.item import Claim, Stage
from tests.pipeline.drafting.facts import april, commit, draft, lines, pull, remark, shown, ticket

DONE, WILL_DO, BLOCKED, MENTION = Stance.DONE, Stance.WILL_DO, Stance.BLOCKED, Stance.MENTION
RETRIES = ticket("PAY-1", "Add payout retries")
OPEN = ticket("PAY-1", "Add payout retries", Status.IN_PROGRESS)
JOINED = ["progress: Added payout retries [PAY-1] [sync]"]
ALONE = "progress: Added payout retries [PAY-1]"
FRIDAY = date(2026, 4, 17)
FASTER = "Cut login p95 from 850 to 320 ms"

CASES = {
    "by key": ([RETRIES, remark("Ann wrapped up PAY-1", DONE)], JOINED),
    "by words": ([RETRIES, remark("Ann finished the payout retry", DONE)], JOINED),
    "by number": (
        [pull(4, "Add a queue"), remark("Merged !4", DONE)],
        ["progress: Added a queue [!4] [sync]"],
    ),
    "in Chinese": (
        [ticket("PAY-1", "退款重放问题", type="Bug"), remark("退款重放我已经修好了", DONE)],
        ["progress: 修复：退款重放问题 [PAY-1] [sync]"],
    ),
    "other work with a word in common": (
        [RETRIES, remark("Finished payout exports", DONE)],
        [ALONE, "progress: “Finished payout exports” [sync]"],
    ),
    "saying so does not close a ticket": (
        [OPEN, remark("Finished PAY-1", DONE)],
        ["ongoing: Add payout retries [PAY-1] [sync]"],
    ),
    "will do is a plan": (
        [remark("I'll rotate the keys", WILL_DO, due=FRIDAY)],
        ["plan: “I'll rotate the keys”, due 17 April [sync]"],
    ),
    "an intention that was carried out": ([RETRIES, remark("I'll add payout retries", WILL_DO)], JOINED),
    "more to do about finished work": (
        [RETRIES, remark("Write the runbook for PAY-1", WILL_DO, role=Role.ASSIGNEE)],
        [ALONE, "plan: Write the runbook for PAY-1 [sync] [PAY-1]"],
    ),
    "an intention whose day has passed": (
        [remark("I'll rotate the keys tomorrow", WILL_DO, due=date(2026, 4, 8))],
        ["reference: “I'll rotate the keys tomorrow” (meant for 8 April; nothing shows whether it happened) [sync]"],
    ),
    "a doubtful name joins nothing": (
        [RETRIES, remark("Ann Smith finished PAY-1", DONE, doubtful=True)],
        [ALONE, "reference: “Ann Smith finished PAY-1” (the name may be someone else's) [sync] [PAY-1]"],
    ),
    "a line of one's own is no mere mention": (
        [remark("Webhooks v2 - postponed", MENTION, role=Role.AUTHOR)],
        ["reference: “Webhooks v2 - postponed” (does not say clearly how the work stands) [sync]"],
    ),
    "a bare mention": (
        [remark("Bo thanked Ann.", MENTION, role=Role.NAMED)],
        ["reference: “Bo thanked Ann” (only mentions you) [sync]"],
    ),
    "mentions are counted": (
        [remark(text, MENTION, role=Role.NAMED) for text in ("Bo thanked Ann.", "Ann asked about the budget.")],
        ["reference: 2 remarks mention you without stating your work [sync]"],
    ),
    "an image": (
        [remark("Fixed the chart", DONE, has_image=True)],
        ["progress: “Fixed the chart” (with an image, which was not read) [sync]"],
    ),
    "a blocker without a date": (
        [remark("No staging database", BLOCKED, owner="Bo")],
        ["risks: No staging database: Bo, no date given [sync]"],
    ),
    "a blocker that finished work has overtaken": ([RETRIES, remark("PAY-1 is stuck on keys", BLOCKED)], JOINED),
    "a blocker that came after the work": (
        [RETRIES, remark("Cannot roll out PAY-1", BLOCKED, occurred_at=april(10), due=FRIDAY)],
        [ALONE, "risks: Cannot roll out PAY-1: expected 17 April, no owner given [sync] [PAY-1]"],
    ),
    "the reason for a flag": (
        [
            ticket("PAY-1", "Add payout retries", Status.IN_PROGRESS, obstacles=(Obstacle(),)),
            remark("PAY-1 needs the bank's keys", BLOCKED, owner="Bo", due=FRIDAY),
        ],
        [
            "risks: PAY-1 needs the bank's keys: Bo, expected 17 April [PAY-1] [sync]",
            "plan: Add payout retries (once unblocked) [PAY-1]",
        ],
    ),
    "a figure that the work does not give": (
        [RETRIES, remark("PAY-1 cut failures by 40%", DONE)],
        [ALONE, "reference: “PAY-1 cut failures by 40%” (no other source confirms the figure) [sync] [PAY-1]"],
    ),
}


@pytest.mark.parametrize(("evidence", "expected"), CASES.values(), ids=CASES)
def test_a_remark_reads_as(evidence, expected):
    report = draft(*evidence)
    assert sorted(shown(report)) == sorted(expected)
    assert draft(*evidence, onto=report) == report


@pytest.mark.parametrize(
    ("evidence", "confidence"),
    [
        ([commit(FASTER)], 0.9),
        ([commit(FASTER, anchors=("pull:pay!4",)), pull(4, FASTER)], 0.9),
        ([commit(FASTER), remark("Login p95 is down from 850 ms to 320 ms", DONE)], 0.95),
        ([commit(f"PAY-1: {FASTER}"), ticket("PAY-1", FASTER)], 0.95),
        ([commit(FASTER, notes=(ChangelogEntry("Login takes 320 ms, not 850 ms."),))], 0.95),
        ([commit("Convert 12 files to the new client", size=12)], 0.95),
        ([commit("Convert 12 files to the new client", size=3)], 0.9),
        ([remark(FASTER, DONE)], 0.6),
        ([remark(FASTER, DONE), remark(f"{FASTER} today", DONE)], 0.6),
        ([remark("迁移了 30 个接口", DONE)], 0.6),
        ([remark("Shipped 2.4.0 and PAY-7 on 8 April", DONE)], 0.9),
    ],
)
def test_confidence_follows_who_vouches_for_a_figure(evidence, confidence):
    (item,) = draft(*evidence).items
    assert (item.confidence, item.field == "reference") == (confidence, confidence < 0.7)


def test_the_threshold_is_the_teams():
    assert lines(remark(FASTER, DONE), min_confidence=0.6) == [f"progress: “{FASTER}” [sync]"]
    assert lines(RETRIES, min_confidence=0.95) == [
        "reference: Added payout retries (confidence 0.9, below the team's 0.95) [PAY-1]"
    ]


def test_a_private_remark_is_claimed_with_a_line_that_does_not_rest_on_it():
    private = remark("Finished PAY-1", DONE, visibility=Visibility.PRIVATE, has_image=True)
    report = draft(RETRIES, private)
    assert (shown(report), private in report.evidence) == ([ALONE], False)
    assert Claim(private.id, Stage.FINISHED) in report.claims
