"""What tickets, pull requests, reviews and meetings become."""

from dataclasses import replace
from datetime import date

import pytest

from pipeline.domain.evidence import ChangelogEntry, Obstacle, Role, Status, Visibility
from tests import samples
from tests.pipeline.drafting.facts import (
    ANN,
    LONG_AGO,
    april,
    card,
    commit,
    draft,
    lines,
    meeting,
    merged_by_ann,
    pull,
    review,
    shown,
    snapshot,
    ticket,
)

DOING, TO_DO, IN_REVIEW = Status.IN_PROGRESS, Status.TO_DO, Status.IN_REVIEW
RETRIES = "Add payout retries"
CERTIFICATE = Obstacle("Certificate expired", "OPS-3", "https://tickets.example.com/3", "Li Si", date(2026, 4, 15))
IN_PULL = {"anchors": ("change:1", "pull:pay!4")}

CASES = {
    "a ticket titles its pull requests and commits": (
        [ticket("PAY-1", RETRIES), pull(4, "PAY-1: add a queue"), commit("wip", **IN_PULL), commit("Tune PAY-1")],
        ["progress: Added payout retries (2 changes) [PAY-1]"],
    ),
    "a fragment comes before the ticket": (
        [
            ticket("PAY-1", RETRIES),
            commit("PAY-1: add a queue", notes=(ChangelogEntry("Payouts are now retried twice."),)),
        ],
        ["progress: Payouts are now retried twice [PAY-1] [c]"],
    ),
    "a measured result outlives the ticket's title": (
        [ticket("PAY-1", "Speed up login"), commit("PAY-1: cut p95 from 850 to 320 ms")],
        ["progress: Sped up login; cut p95 from 850 to 320 ms [PAY-1] [c]"],
    ),
    "a branch names the ticket in lower case": (
        [ticket("PAY-1", RETRIES), pull(4, "Add a queue", branch="ann/pay-1-queue")],
        ["progress: Added payout retries [PAY-1] [!4]"],
    ),
    "the tracker links the pull request": (
        [replace(ticket("PAY-1", RETRIES), anchors=("ticket:PAY-1", "pull:pay!4")), pull(4, "Add a queue")],
        ["progress: Added payout retries [PAY-1] [!4]"],
    ),
    "a bug's title is no achievement as it stands": (
        [ticket("PAY-1", "Wrong refund amount", type="Bug"), ticket("PAY-2", "Refunds are replayed")],
        ["progress: Fixed: wrong refund amount [PAY-1]", "progress: Resolved: Refunds are replayed [PAY-2]"],
    ),
    "a wish or a name is not worded as finished work": (
        [
            ticket("PAY-1", "Need to add roles"),
            ticket("PAY-2", "Generate error logs on failure"),
            ticket("PAY-3", "SPIKE: Vault API", DOING),
        ],
        [
            "progress: Done: Need to add roles [PAY-1]",
            "progress: Generate error logs on failure [PAY-2]",
            "ongoing: Vault API (SPIKE) [PAY-3]",
        ],
    ),
    "a part of a teammate's ticket": (
        [ticket("PAY-1", RETRIES, who="bo"), commit("PAY-1: add a queue")],
        ["progress: Added a queue (part of Bo's ticket) [PAY-1] [c]"],
    ),
    "a vague part of a teammate's ticket": (
        [ticket("PAY-1", RETRIES, who="bo"), commit("PAY-1: wip")],
        ["progress: Worked on “Add payout retries” (part of Bo's ticket) [PAY-1] [c]"],
    ),
    "a key that the tracker does not know joins nothing": (
        [ticket("PAY-1", RETRIES, who="bo"), commit("ZIP-64: add a reader"), commit("ZIP-64: add a writer")],
        ["progress: Added a reader (ZIP-64) [c]", "progress: Added a writer (ZIP-64) [c]"],
    ),
    "an open ticket whose pull request landed": (
        [ticket("PAY-1", RETRIES, DOING), pull(4, "PAY-1: add a queue")],
        ["progress: Added a queue (the ticket is still open) [PAY-1] [!4]", "ongoing: Add payout retries [PAY-1]"],
    ),
    "finished after the week": (
        [ticket("PAY-1", RETRIES, finished_at=april(13), started_at=april(7))],
        ["ongoing: Add payout retries [PAY-1]"],
    ),
    "finished before the week, or dropped": (
        [ticket("PAY-1", RETRIES, finished_at=april(5)), ticket("PAY-2", "Add cheques", Status.DROPPED)],
        [],
    ),
    "only opened": (
        [ticket("PAY-1", RETRIES, role=Role.AUTHOR, occurred_at=april(6))],
        ["collaboration: Opened “Add payout retries” [PAY-1]"],
    ),
    "tested": ([ticket("PAY-1", RETRIES, role=Role.TESTER)], ["progress: “Add payout retries” (as tester) [PAY-1]"]),
    "done with no time": (
        [card("PAY-1", RETRIES, Status.DONE, finished_at=None)],
        ["reference: Added payout retries (marked as done, but tickets does not say when) [PAY-1]"],
    ),
    "idle, or not yet due": (
        [
            ticket("PAY-1", RETRIES, DOING, touched_at=LONG_AGO),
            ticket("PAY-2", "Add cheques", TO_DO, due=date(2026, 4, 20)),
            pull(4, "Add a queue", IN_REVIEW, occurred_at=LONG_AGO, touched_at=LONG_AGO),
        ],
        [],
    ),
    "a new commit on an old draft": (
        [pull(4, RETRIES, DOING, occurred_at=LONG_AGO)],
        ["ongoing: Add payout retries [!4]"],
    ),
    "waiting for review, and failing": (
        [pull(4, RETRIES, IN_REVIEW, checks_pass=False), commit("wip", finished_at=None, **IN_PULL)],
        ["ongoing: Add payout retries (waiting for review, checks are failing) [!4]"],
    ),
    "closed unmerged": ([pull(4, RETRIES, Status.DROPPED), commit(RETRIES, finished_at=None, **IN_PULL)], []),
    "merged, though the clone has not seen it": (
        [pull(4, RETRIES), commit("wip", finished_at=None, **IN_PULL)],
        ["progress: Added payout retries [!4]"],
    ),
    "reviews count once, and with merges": (
        [review(1, "bo"), review(1, "bo", 9), review(2, "chen"), review(3, "dee", 2)]
        + [merged_by_ann(pull(number, "Add it", who=who)) for number, who in ((1, "bo"), (5, "cy"))],
        [
            "collaboration: Reviewed 2 merge requests for Chen and Bo, and merged 1 of them; "
            "also merged 1 merge request for Cy [!5] [!2] [!1]"
        ],
    ),
    "a series of meetings counts once, and a private one stands apart": (
        [
            meeting("Stand-up", 6),
            meeting("Stand-up", 7),
            meeting("Design", 8),
            meeting("1:1", 9, visibility=Visibility.PRIVATE),
        ],
        [
            "collaboration: Ran 2 meetings: Stand-up and Design [04-07] [04-08]",
            "reference: Ran 1 meeting: 1:1 [04-09] <private: nobody else sees it unless you move it>",
        ],
    ),
    "one obstacle to two tickets, and a flag": (
        [
            ticket("PAY-1", RETRIES, DOING, obstacles=(CERTIFICATE,)),
            ticket("PAY-2", "Add cheques", DOING, obstacles=(CERTIFICATE, Obstacle())),
        ],
        [
            "risks: Certificate expired: Li Si, expected 15 April [OPS-3]",
            "risks: “Add cheques” is blocked: no owner or date given [PAY-2]",
            "plan: Add payout retries (once unblocked) [PAY-1]",
            "plan: Add cheques (once unblocked) [PAY-2]",
        ],
    ),
    "the most urgent first": (
        [
            card("PAY-1", "Write the guide", priority=1),
            ticket("PAY-2", RETRIES, DOING),
            ticket("PAY-3", "Wrong totals", TO_DO, type="Bug", priority=2, due=date(2026, 4, 3)),
            ticket("PAY-4", "Update the README", TO_DO, priority=0, due=date(2026, 4, 19)),
        ],
        [
            "ongoing: Add payout retries [PAY-2]",
            "plan: Update the README, P0, due 19 April [PAY-4]",
            "plan: Fix: wrong totals, P2, overdue since 3 April [PAY-3]",
            "plan: Write the guide, P1 [PAY-1]",
        ],
    ),
}


@pytest.mark.parametrize(("evidence", "expected"), CASES.values(), ids=CASES)
def test_evidence_reads_as(evidence, expected):
    report = draft(*evidence)
    assert shown(report) == expected
    anchors = [anchor for item in report.items for anchor in item.anchors]
    assert len(anchors) == len(set(anchors))
    assert draft(*evidence, onto=report) == report
    assert len(lines(*evidence, language="zh")) == len(expected)


def test_a_backlog_fills_the_plan_and_the_rest_waits_or_is_counted():
    report = draft(*(card(f"PAY-{n}", f"Card number {n}") for n in range(1, 51)))
    assert (len(report.items_in("plan")), len(report.items_in("reference"))) == (8, 11)
    assert shown(report)[-2:] == [
        "reference: Card number 18 [PAY-18] <less urgent than the plan>",
        "reference: 32 more open tickets in tickets [PAY-19]",
    ]


def test_a_ticket_that_becomes_urgent_moves_up_at_a_refresh():
    first = card("PAY-1", RETRIES)
    report = draft(first, card("PAY-2", "Rotate the keys", priority=0), onto=draft(first))
    assert shown(report)[0] == "plan: Rotate the keys, P0 [PAY-2]"


@pytest.mark.parametrize(
    ("deployed", "verify", "field"),
    [(False, True, "reference"), (False, False, "progress"), (None, True, "progress"), (True, True, "progress")],
)
def test_a_done_ticket_waits_only_where_it_is_known_not_to_be_deployed(deployed, verify, field):
    evidence = ticket("PAY-1", RETRIES), pull(4, "PAY-1: add a queue", deployed=deployed)
    (item,) = draft(*evidence, verify_deployments=verify).items
    assert (item.field, "pending_verification" in item.flags) == (field, field == "reference")


def test_a_ticket_that_waited_for_its_deployment_is_told_once_it_is_live():
    done = ticket("PAY-1", RETRIES)
    last = draft(done, pull(4, "PAY-1: add a queue", deployed=False), verify_deployments=True)
    assert lines(done, pull(4, "PAY-1: add a queue", deployed=True), after=last, verify_deployments=True) == [
        "progress: Added payout retries (carried over from 9 April) [PAY-1] [!4]"
    ]


def test_a_pull_request_is_not_called_a_teammates_while_the_forge_does_not_know_its_author():
    forge = snapshot("forge", [pull(4, RETRIES)], known=pull(4, RETRIES).actors[0].accounts)
    report = draft(commit("wip", **IN_PULL), snapshots=[forge], person=samples.ANN)
    assert (shown(report), report.sources[0].state) == (["progress: Added payout retries [!4]"], "unlinked")


def test_a_large_board_is_gone_through_once_however_many_people_are_drafted():
    class Counting(tuple):
        __slots__ = ()

        def __iter__(self):
            for each in super().__iter__():
                seen.append(each)
                yield each

    seen = []
    board = replace(snapshot("tickets"), evidence=Counting(card(f"PAY-{n}", RETRIES, who="bo") for n in range(1, 500)))
    draft(commit("PAY-7: add a queue"), snapshots=[board])
    seen.clear()
    report = draft(commit("PAY-9: add a queue"), snapshots=[board], person=replace(ANN, id="another"))
    assert (shown(report), len(seen)) == (["progress: Added a queue (part of Bo's ticket) [PAY-9] [c]"], 0)


@pytest.mark.parametrize(
    ("title", "is_a_fault"),
    [
        ("Alert on payouts that fail three times", False),
        ("Dashboard of failed payouts", False),
        ("Payout failed after a restart", True),
        ("Export failing on Safari", True),
    ],
)
def test_a_failure_that_a_ticket_only_deals_with_is_not_called_fixed(title, is_a_fault):
    [line] = shown(draft(ticket("PAY-1", title, Status.DONE)))
    assert line.startswith("progress: Fixed: ") is is_a_fault
