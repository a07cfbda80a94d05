"""The project and the parent of a board's cards."""

import pytest

from pipeline.domain.evidence import Parent

PAGE = "https://jira.example.com/browse/{key}"


def as_parent(card):
    return Parent(card.ref, card.title, card.label, card.url)


def parents(cards):
    return [each.tracking.parent for each in cards]


@pytest.mark.parametrize("header", ["Project", "Projects", "Project name", "项目", "所属项目", "项目名称"])
def test_a_project_column_goes_by_its_usual_names(board, header):
    cards = board.cards(f"Title,Status,Assignee,{header}\nA,Doing,Ann Li,Payments\nB,Doing,Ann Li,-\nC,Doing,Ann Li,\n")
    assert [each.project for each in cards] == ["Payments", "", ""]


def test_other_columns_can_be_named_in_the_settings(board):
    text = "Title,Status,Assignee,Project,Product,Goal,Parent summary\nA,Doing,Ann Li,X,Payments,Faster payouts,Y\n"
    [card] = board.cards(text, columns={"project": "Product", "parent": "Goal"})
    assert (card.project, card.tracking.parent.title) == ("Payments", "Faster payouts")


def test_jira_cloud_names_a_parent_by_its_key_and_title(board):
    epic, inside, outside = board.cards(
        "Summary,Issue key,Issue id,Status,Assignee,Project key,Project name,Parent,Parent key,Parent summary\n"
        "Faster payouts,PAY-1,1001,Doing,Ann Li,PAY,Payments,,,\n"
        "Retry,PAY-2,1002,Doing,Ann Li,PAY,Payments,1001,PAY-1,Faster payouts\n"
        "Renew,PAY-3,1003,Doing,Ann Li,PAY,Payments,900,OPS-7,Certificates\n",
        card_url=PAGE,
    )
    other = Parent("OPS-7", "Certificates", "OPS-7", PAGE.format(key="OPS-7"))
    assert (parents([epic, inside, outside]), epic.project) == ([None, as_parent(epic), other], "Payments")


def test_an_internal_id_finds_its_row_and_is_never_shown_as_a_key(board):
    story, *others = board.cards(
        "Summary,Issue key,Issue id,Parent id,Status,Assignee,Custom field (Epic Link),Parent summary\n"
        "Retry,PAY-2,1002,,Doing,Ann Li,PAY-1,\n"
        "Test,PAY-3,1003,1002,Doing,Ann Li,,\n"
        "Lost,PAY-4,1004,900,Doing,Ann Li,,\n"
        "Renew,PAY-5,1005,901,Doing,Ann Li,,Certificates\n"
    )
    found, unknown, titled = parents(others)
    assert (story.tracking.parent, found, unknown) == (Parent("PAY-1", "", "PAY-1"), as_parent(story), None)
    assert (titled.title, titled.url) == ("Certificates", None)


def test_an_id_that_a_spreadsheet_rewrote_leaves_the_title_to_go_by(board):
    epic, child = board.cards(
        "Summary,Issue key,Issue id,Status,Assignee,Parent,Parent summary\n"
        "Faster payouts,PAY-1,10001,Doing,Ann Li,,\nRetry,PAY-2,10002,Doing,Ann Li,1.0E+04,Faster payouts\n"
    )
    assert child.tracking.parent == as_parent(epic)


def test_a_parent_that_was_finished_long_ago_still_gives_its_title(board):
    [card] = board.cards(
        "ID,Title,Status,Assignee,Completed,Parent issue\n"
        "ENG-2,Retry,Doing,Ann Li,,eng-1\nENG-1,Faster payouts,Done,Ann Li,2026-01-05,\n"
    )
    assert card.tracking.parent == Parent("ENG-1", "Faster payouts", "ENG-1")


@pytest.mark.parametrize(
    ("first", "second", "named"),
    [("1201", "1202", "Faster payouts"), ("", "", "faster payouts"), ("1", "2", "1"), ("1", "2", "#1")],
)
def test_a_parent_is_found_by_its_title_or_its_number(board, first, second, named):
    parent, child = board.cards(
        f"Task ID,Name,Status,Assignee,Parent task\n{first},Faster payouts,Doing,Bo Chen,\n"
        f"{second},Retry,Doing,Ann Li,{named}\n"
    )
    assert child.tracking.parent == as_parent(parent)


def test_cards_share_an_epic_that_is_only_a_name(board):
    epics = ["Phase-2", "Phase-2", "Refunds", "无", "Yes", "Card 5"]
    rows = "".join(f"Card {n},Doing,Ann Li,{epic}\n" for n, epic in enumerate(epics))
    one, same, other, *none = parents(board.cards("Title,Status,Assignee,Epic\n" + rows, card_url=PAGE))
    assert (one, one.title, one.url, none) == (same, "Phase-2", None, [None] * 3)
    assert one.ref != other.ref


def test_a_title_that_two_cards_have_picks_neither(board):
    *twins, child = board.cards(
        "Key,Title,Status,Assignee,父任务\nA-1,上线,Doing,Ann Li,\nA-2,上线,Doing,Ann Li,\nA-3,压测,Doing,Ann Li,上线\n"
    )
    assert child.tracking.parent.title == "上线"
    assert child.tracking.parent.ref not in [each.ref for each in twins]


def test_a_column_that_holds_something_else_is_not_also_the_project(board):
    [card] = board.cards("项目,状态,负责人\n对账,进行中,Ann Li\n", columns={"title": "项目"})
    assert (card.title, card.project) == ("对账", "")


def test_a_project_above_the_header_or_alone_in_a_row_is_no_header_and_no_card(board):
    [card] = board.cards("Project,Title,Status,Assignee\nPayments,,,\n,Retry,Doing,Ann Li\n")
    assert card.title == "Retry"
    board.save("Project,Epic\nWhat,How far,Whose\n")
    assert "“How far”" in board.cause()


def test_only_a_card_without_a_key_counts_once_for_each_project(board):
    rows = "".join(f"{key},Deploy,Doing,Ann Li,{project}\n" for key in ("PAY-1", "") for project in ("Web", "App"))
    assert [each.project for each in board.cards("Key,Title,Status,Assignee,Project\n" + rows)] == ["Web", "Web", "App"]
