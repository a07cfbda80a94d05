"""What a board's cells settle: which column to read, what is done, and whose it is."""

import pytest

from pipeline.domain.evidence import Status
from pipeline.domain.people import Account
from tests.fakes.sources.board import write_workbook

DONE, DOING, TO_DO = Status.DONE, Status.IN_PROGRESS, Status.TO_DO


def statuses(cards):
    return [each.tracking.status for each in cards]


def save_workbook(board, sheets):
    board.file = board.folder / "board.xlsx"
    write_workbook(board.file, sheets)


def test_an_empty_column_gives_way_to_a_filled_one_unless_it_is_named(board):
    text = "Task,Status,Stage,Members,owner_name\na,,Doing,-,Bo Chen\n"
    [card] = board.cards(text)
    assert (card.tracking.status, card.actors[0].name) == (DOING, "Bo Chen")
    assert "no card has an assignee" in board.of(text, columns={"assignee": "Members"}).gap.en


def test_a_board_with_nobody_on_it_says_so_unless_it_has_an_owner(board):
    text = "Task,Status,Who,Reporter\na,Doing,,Ann Li\n"
    assert 'columns = { assignee = "…" }' in board.of(text).gap.en
    assert board.cards(text, owner="Bo Chen")[0].actors[0].name == "Bo Chen"


def test_a_header_with_no_rows_says_so(board):
    assert "has no cards" in board.of("Task,Status,Who\n").gap.en


def test_statuses_are_found_under_any_header_but_yes_and_no_are_not_taken_for_them(board):
    assert statuses(board.cards("Task,Who,Billable,Lane\na,Ann,yes,Doing\nb,Ann,no,Done\n")) == [DOING, DONE]
    board.save("Task,Who,Billable\na,Ann,yes\nb,Ann,no\n")
    assert "columns = { status" in board.cause()


def test_a_completed_card_is_done_in_whichever_section_it_stays(board):
    cards = board.cards(
        "Name,Section/Column,Assignee,Completed At\n"
        "a,Doing,Ann,2026-04-07\nb,Inbox,Ann,2026-04-07\nold,Backlog,Ann,2026-02-02\nc,Doing,Ann,\n"
    )
    assert statuses(cards) == [DONE, DONE, DOING]
    assert [(each.finished_at.day, each.tracking.unsure) for each in cards[:2]] == [(7, "")] * 2


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("进度", ("1", "0.4", "0")),
        ("完成率", ("1.2", "0.4", "0")),
        ("完成度", ("已完成", "进行中", "未开始")),
        ("Progress", ("100", "1", "0")),
        ("% Done", ("100", "1", "0")),
        ("完成度（%）", ("100％", "99.5％", "0％")),
        ("Status", ("100%", "1%", "0%")),
        ("Completed", ("100%", "1%", "0%")),
        ("Progress", ("Done", "50%", "Not started")),
    ],
)
def test_a_percentage_says_how_far_a_card_is(board, header, cells):
    rows = "".join(f"card {n},Ann,{cell}\n" for n, cell in enumerate(cells))
    assert statuses(board.cards(f"Task,Who,{header}\n{rows}")) == [DONE, DOING, TO_DO]


def test_a_workbooks_percentages_are_not_shown_as_statuses(board):
    save_workbook(board, {"排期": [["任务", "负责人", "进度"], ["甲", "李安", 1], ["乙", "李安", 0.25]]})
    reading = board.read()
    assert (statuses(reading.evidence), reading.gap) == ([DONE, DOING], None)
    assert "0.25" not in repr(reading.evidence[1].tracking)


def test_a_status_outweighs_a_percentage_and_a_percentage_a_planned_date(board):
    text = "Task,Who,Status,Progress,Completed\na,Ann,In review,100%,\nb,Ann,,60%,2026-04-07\nc,Ann,,100%,2026-04-07\n"
    cards = board.cards(text)
    assert statuses(cards) == [Status.IN_REVIEW, DOING, DONE]
    assert cards[2].finished_at.day == 7


def test_a_finished_card_belongs_to_who_finished_it_and_a_reopened_one_to_its_assignee(board):
    cards = board.cards("任务,状态,指派给,由谁完成\n甲,已关闭,Closed,王五\n乙,进行中,赵六,王五\n丙,已完成,赵六,\n")
    assert [[actor.name for actor in each.actors] for each in cards] == [["王五"], ["赵六"], ["赵六"]]


@pytest.mark.parametrize(
    ("link", "logins"),
    [
        (
            "https://github.com/acme/pay/issues/7",
            {Account.of("github", "owl7"), Account("github", "owl7", "github.com")},
        ),
        ("https://git.test/acme/pay/-/issues/7", {Account.of("gitlab", "owl7"), Account("gitlab", "owl7", "git.test")}),
        ("https://wiki.test/acme/pay/7", set()),
    ],
)
def test_the_links_say_whose_logins_a_board_holds(board, link, logins):
    cards = board.cards(f"Title,URL,Assignees,Status\na,{link},Owl7,Todo\na draft,,Owl7,Todo\n")
    assert [{account for account in each.actors[0].accounts if account.is_login} for each in cards] == [logins] * 2


def test_an_address_beside_a_name_is_the_same_person(board):
    cards = board.cards(
        "Task,Status,Assignee,Assignee Email\na,Doing,Annie,ann@example.com\nb,Doing,,ann@example.com\n"
    )
    address = Account.email("ann@example.com")
    assert [[actor.accounts for actor in each.actors] for each in cards] == [
        [(address, Account.called("Annie"))],
        [(address,)],
    ]


def test_a_refused_workbook_says_what_each_likely_sheet_lacks(board):
    sheets = {"Cover": [["Q2"]], "Plan": [["Goal", "Owner", "Status"]], "Risks": [["ID", "Name", "Type", "Owner"]]}
    save_workbook(board, sheets)
    cover, plan, risks = board.cause().split("in the sheet ")
    assert cover == ""
    assert plan.startswith("“Plan”")
    assert "hold the title" in plan
    assert risks.startswith("“Risks”")
    assert "hold the status" in risks


def test_a_range_in_a_notion_export_is_due_at_its_end(board):
    [card] = board.cards('Name,Assign,Status,Due\na,Ann Li,Not started,"April 13, 2026 → April 15, 2026"\n')
    assert (card.actors[0].name, card.tracking.due.day) == ("Ann Li", 15)


def test_the_name_of_a_group_in_a_monday_export_is_not_a_card(board):
    header = ["Name", "Person", "Status"]
    rows = [["Launch"], ["Now"], header, ["a", "Ann Li", "Working on it"], [], ["Soon"], header, ["b"]]
    save_workbook(board, {"launch": rows})
    assert [each.title for each in board.read(owner="Ann Li").evidence] == ["a", "b"]
