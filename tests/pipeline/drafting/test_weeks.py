"""Tickets from one report to the next, the author's words against the tracker, and who a source knows."""

from dataclasses import replace
from datetime import date

import pytest

from pipeline.authoring.edit import own_line
from pipeline.domain.evidence import Obstacle, Role, Stance, Status
from pipeline.domain.people import Account
from pipeline.output.caveats import warnings
from tests.pipeline.drafting.facts import (
    ANN,
    LONG_AGO,
    april,
    commit,
    draft,
    lines,
    pull,
    remark,
    shown,
    snapshot,
    ticket,
)
from tests.samples import NOW

DOING, RETRIES = Status.IN_PROGRESS, "Add payout retries"
OPEN = ticket("PAY-1", RETRIES, DOING)
STILL = "<still open after 1 week>"
EMAIL, JIRA, SLACK = Account.email("ann@example.com"), Account.of("jira", "ann"), Account.of("slack", "U1")
BO = {Account.email("bo@example.com")}


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ([OPEN], f"ongoing: Add payout retries [PAY-1] {STILL}"),
        ([replace(OPEN, touched_at=LONG_AGO)], f"ongoing: Add payout retries [PAY-1] {STILL}"),
        ([ticket("PAY-1", RETRIES, finished_at=april(15))], "progress: Added payout retries [PAY-1] <as planned>"),
        *(
            (gone, "reference: Add payout retries (planned earlier, no longer among your open work) [PAY-1]")
            for gone in ([], [ticket("PAY-1", RETRIES, Status.DROPPED)], [ticket("PAY-1", RETRIES, DOING, who="bo")])
        ),
    ],
)
def test_a_planned_ticket_is_still_open_or_done_or_gone(now, expected):
    assert lines(*now, after=draft(OPEN)) == [expected]


def test_a_part_that_landed_does_not_use_up_its_ticket():
    part = pull(4, "PAY-1: add a queue")
    assert lines(part, ticket("PAY-1", RETRIES, finished_at=april(15)), after=draft(OPEN, part)) == [
        "progress: Added payout retries [PAY-1] <as planned>"
    ]


def test_a_pull_request_returns_while_it_waits():
    waiting = pull(4, RETRIES, Status.IN_REVIEW)
    assert lines(waiting, after=draft(waiting)) == [f"ongoing: Add payout retries (waiting for review) [!4] {STILL}"]


def test_a_blocker_returns_until_the_tracker_lets_go_of_it():
    blocked = ticket("PAY-1", RETRIES, DOING, obstacles=(Obstacle(),))
    last = draft(blocked)
    assert lines(blocked, after=last)[0] == f"risks: “{RETRIES}” is blocked: no owner or date given [PAY-1] {STILL}"
    assert lines(OPEN, after=last)[0] == f"other: No longer blocked: {RETRIES} [PAY-1]"


def test_a_tracker_does_not_clear_a_blocker_that_it_never_listed():
    last = draft(OPEN, remark("PAY-1 needs keys", Stance.BLOCKED, owner="Bo"))
    assert lines(OPEN, after=last)[1] == f"risks: PAY-1 needs keys: Bo, no date given [sync] [PAY-1] {STILL}"


def test_a_to_do_that_the_next_notes_tick_is_done_as_planned():
    last = draft(remark("Write the runbook", Stance.WILL_DO, role=Role.ASSIGNEE))
    ticked = remark("Write the runbook", Stance.DONE, role=Role.ASSIGNEE, id="again", occurred_at=april(15))
    assert lines(ticked, after=last) == ["progress: Wrote the runbook [sync] <as planned>"]


@pytest.mark.parametrize(
    ("field", "text", "fact"),
    [
        ("plan", "Ship PAY-1 by 24 April", "PAY-1 is due 30 April"),
        ("plan", "下周三前完成 pay-1", "PAY-1 is due 30 April"),
        ("plan", "Add payout retries by 14 April", "PAY-1 is due 30 April"),
        ("plan", "Ship PAY-1 by 30 April", None),
        ("plan", "Start PAY-1", None),
        ("plan", "Start PAY-2", "PAY-2 is finished"),
        ("plan", "Monitor PAY-2", None),
        ("other", "Finished PAY-1", "PAY-1 is still open"),
        ("other", "PAY-1 is not done yet", None),
        ("other", "Finished PAY-2 and PAY-10", None),
    ],
)
def test_the_authors_line_is_held_against_the_tracker(field, text, fact):
    report = draft(ticket("PAY-1", RETRIES, Status.TO_DO, due=date(2026, 4, 30)), ticket("PAY-2", "Add cheques"))
    report = report.with_items([own_line(text, field, report)])
    warning = f"“{text}” differs from tickets, where {fact}. The line or the ticket needs correcting."
    assert warnings(report, "en", NOW) == ([warning] if fact else [])


def test_a_reworded_line_is_held_against_its_own_ticket():
    report = draft(ticket("PAY-1", RETRIES, DOING, due=date(2026, 4, 17)))
    report = report.with_items([replace(report.items[0], author_text="Retries, due 24 April", held=True)])
    assert warnings(report, "zh", NOW) == [
        "“Retries, due 24 April”与 tickets 不一致：PAY-1 的截止日期是4月17日。请核对这一行或工单。"
    ]


@pytest.mark.parametrize(
    ("own", "known", "advice"),
    [
        ({EMAIL}, {Account.of("jira", "bo"), *BO}, "add one with “link jira ACCOUNT”"),
        ({EMAIL, JIRA}, {Account.of("jira", "bo"), *BO}, "no active account ann; if yours has changed"),
        ({EMAIL}, {Account.of("gitlab", "bo"), *BO}, "“link gitlab ACCOUNT”"),
        ({EMAIL}, {Account.of("slack", "U2")}, "“link slack”"),
        ({EMAIL}, {JIRA, EMAIL}, None),
        ({EMAIL}, BO, None),
        ({EMAIL}, {Account.called("Bo Chen"), *BO}, None),
        ({EMAIL, SLACK}, {Account.of("slack", "U2")}, None),
    ],
)
def test_a_source_is_unlinked_only_where_it_needs_an_account_that_it_does_not_know(own, known, advice):
    snapshots = [snapshot("code", known={EMAIL}), snapshot("other", known=known)]
    report = draft(snapshots=snapshots, person=replace(ANN, accounts=frozenset(own)))
    assert (report.sources[1].state, report.quiet) == (("unlinked", False) if advice else ("empty", True))
    assert not advice or advice in warnings(report, "en", NOW)[0]


def test_an_address_that_only_a_tracker_knows_proves_nothing_about_git():
    report = draft(snapshots=[snapshot("code", known=BO), snapshot("tickets", known={JIRA, EMAIL})])
    assert [each.state for each in report.sources] == ["unlinked", "empty"]


def test_lines_go_with_an_account_that_is_taken_away():
    tracker = snapshot("tickets", [OPEN], known={JIRA})
    assert lines(onto=draft(OPEN), snapshots=[tracker], person=replace(ANN, accounts=frozenset({EMAIL}))) == []


def test_citing_a_ticket_does_not_hide_that_its_tracker_does_not_know_the_person():
    tracker = snapshot("tickets", [ticket("PAY-1", RETRIES, who="renamed")], known={Account.of("jira", "renamed")})
    report = draft(commit("PAY-1: add a queue"), snapshots=[tracker])
    assert (shown(report), report.sources[0].state) == (["progress: Added a queue [PAY-1] [c]"], "unlinked")
