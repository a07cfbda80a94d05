"""The shapes that other tools and hand-kept sheets give a board."""

from datetime import date

import pytest

from pipeline.domain.evidence import Status
from pipeline.domain.people import Account
from pipeline.sources.base import SourceContext
from pipeline.sources.board import BoardSource
from tests.fakes.sources import NOW, SPAN
from tests.pipeline.sources.board.test_contents import DOING, DONE, TO_DO, save_workbook, statuses

ITEMS = ["Name", "Subitems", "Person", "Status", "Due Date", "Item ID (auto generated)"]
SUBITEMS = ["Subitems", "Name", "Owner", "Due Date", "Priority", "Status", "Link", "Item ID (auto generated)"]
MONDAY = [
    ["Payments"],
    ["This month"],
    ITEMS,
    ["Payout retries", "Queue, Backoff", "Ann Li", "Working on it", "2026-04-17", 1001],
    SUBITEMS,
    ["", "Queue", "Bo Chen", "2026-04-08", "", "Done", "", 1002],
    ["", "Backoff", "Ann Li", "2026-04-14", "High", "", "", 1003],
    ["Runbook", "", "Bo Chen", "Stuck", "", 1004],
    ["", "", "", "", "2026-04-08 to 2026-04-17"],
    [],
    ["Later"],
    ITEMS,
    ["Exports", "", "Ann Li", "", "", 1005],
]


def people(cards):
    return [[actor.name for actor in each.actors] for each in cards]


@pytest.mark.parametrize("settings", [{}, {"columns": {"assignee": "Person"}}])
def test_mondays_subitems_are_read_by_their_own_header_and_belong_to_the_item_above(board, settings):
    save_workbook(board, {"payments": MONDAY})
    reading = board.read(**settings)
    assert reading.gap is None
    assert [
        (each.title, each.actors[0].name, each.tracking.status, each.tracking.parent and each.tracking.parent.title)
        for each in reading.evidence
    ] == [
        ("Payout retries", "Ann Li", DOING, None),
        ("Queue", "Bo Chen", DONE, "Payout retries"),
        ("Backoff", "Ann Li", TO_DO, "Payout retries"),
        ("Runbook", "Bo Chen", DOING, None),
        ("Exports", "Ann Li", TO_DO, None),
    ]
    assert reading.evidence[2].tracking.due == date(2026, 4, 14)


def test_tapds_handler_and_planned_end_are_the_assignee_and_the_due_date(board):
    cards = board.cards(
        "ID,标题,状态,创建人,当前处理人,预计开始,预计结束,完成时间\n"
        "1001,对账导出,实现中,王五,张三;李四;,2026-04-06,2026-04-16,\n"
        "1002,退款重试,已实现,王五,张三;,2026-04-01,2026-04-09,2026-04-08 10:00:00\n"
    )
    assert (people(cards), statuses(cards)) == ([["张三", "李四"], ["张三"]], [DOING, DONE])
    assert (cards[0].tracking.due, cards[1].tracking.unsure) == (date(2026, 4, 16), "")


def test_a_list_of_finished_tasks_needs_only_who_finished_them_and_when(board):
    [card] = board.cards("完成者,编号,任务名称,实际完成\n张三,7,对账导出,2026-04-08\n")
    assert (people([card]), card.finished_at.day) == ([["张三"]], 8)


@pytest.mark.parametrize(
    "header",
    [
        "Story,Owned By,Current State",
        "Bug标题,负责人/参与人,Bug状态",
        "具体事项,执行人员,任务进展",
        "Story Tasks,Task Owner,Task Status",
        "Task Description,Who,Status",
    ],
)
def test_a_header_is_known_with_a_qualifier(board, header):
    [card] = board.cards(f"{header}\nExports,Ann Li,Doing\n")
    assert (card.title, card.actors[0].name, card.tracking.status) == ("Exports", "Ann Li", DOING)


def test_a_title_is_found_by_its_contents_unless_another_sheet_is_a_board(board):
    titles = ["Add payout retries", "Write the runbook", "Rotate the keys"]
    unnamed = [["Area", "What we need", "Who", "Status"], *(["Back end", each, "Ann Li", "Doing"] for each in titles)]
    save_workbook(board, {"Plan": unnamed, "Sheet2": []})
    assert [each.title for each in board.read().evidence] == titles
    save_workbook(board, {"Risks": unnamed, "Plan": [["Task", "Who", "Status"], ["Exports", "Ann Li", "Doing"]]})
    assert [each.title for each in board.read().evidence] == ["Exports"]


def test_beside_an_assignee_neither_the_owner_nor_the_members_get_a_card(board):
    assert "no card has an assignee" in board.of("subject,owner,assigned_to,status\na,Bo Chen,,New\n").gap.en
    cards = board.cards("name,status,members,assignee_name\na,New,Bo Chen,Ann Li\n")
    assert people(cards) == [["Ann Li"]]


def test_a_full_name_beside_a_login_is_the_same_person(board):
    [card] = board.cards("subject,status,assigned_to,assigned_to_full_name\na,New,owl7,Ann Li\n")
    assert [set(actor.accounts) for actor in card.actors] == [{Account.called("owl7"), Account.called("Ann Li")}]


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("[Ann Li,Bo Chen]", ["Ann Li", "Bo Chen"]),
        ("['Ann Li', 'Bo Chen']", ["Ann Li", "Bo Chen"]),
        ("Li, Ann <CORP\\lia>", ["Ann Li"]),
        ("Li, Ann <ann@example.com>", ["Ann Li"]),
        ("后端：张三\n前端：李四", ["张三", "李四"]),
    ],
)
def test_names_are_read_without_what_a_tool_puts_around_them(board, cell, names):
    assert people(board.cards(f'Task,Status,Who\na,Doing,"{cell}"\n')) == [names]


def test_a_board_of_strangers_or_without_any_status_says_so(board):
    def gap(who, status):
        return board.of("Task,Who,Status\n" + "".join(f"card {n},{who},{status}\n" for n in range(5))).gap

    assert "“owl7”, is in [[people]]" in gap("owl7", "Doing").en
    assert "no card has a status" in gap("Ann Li", "").en
    assert gap("owl7@example.com", "Doing") is gap("Ann Li", "Doing") is None


def test_a_finish_date_beside_a_start_date_is_only_a_schedule(board):
    assert statuses(board.cards("Task,Who,Status,Start Date,Finish Date\na,Ann,,2026-04-06,2026-04-07\n")) == [TO_DO]
    [card] = board.cards("Task,Who,Status,finish_date\na,Ann,Done,2026-04-07\n")
    assert card.finished_at.day == 7


def test_a_removed_card_is_no_plan_and_an_open_resolution_closes_nothing(board):
    cards = board.cards(
        "Title,Who,State,Resolution,Updated\n"
        "a,Ann,Removed,,2026-04-07\nb,Ann,assigned,open,\nc,Ann,Development in progress,,\nd,Ann,closed,fixed,\n"
    )
    assert statuses(cards) == [Status.DROPPED, TO_DO, DOING, DONE]


def test_columns_may_be_lined_up_with_spaces(board):
    cards = board.cards('Task         ,Who    ,Status ,Notes\n"One, two"   ,Ann Li ,Doing  ,"" \n')
    assert [each.title for each in cards] == ["One, two"]


def test_units_below_the_header_and_a_code_fence_are_not_rows_without_a_title(board):
    cards = board.cards("```csv\nKey,Task,Who,Status,Estimate\n,,,,(days)\nPAY-1,a,Ann,Doing,2\n```\n")
    assert [each.title for each in cards] == ["a"]


def test_a_numbered_heading_above_unnumbered_cards_is_no_card(board):
    cards = board.cards("No,Task,Status\n1,Back end,\n,a,Done\n2,b,\n3,c,Doing\n", owner="Ann Li")
    assert [each.title for each in cards] == ["a", "b", "c"]


def test_a_board_of_peoples_ids_is_not_one_of_strangers(board):
    board.save("Task,Who,Status\n" + "".join(f"card {n},owl7,Doing\n" for n in range(5)))
    context = SourceContext(board.folder, {}, ids=frozenset({"owl7"}))
    assert BoardSource(name="board", path=board.file).read(SPAN, NOW, context).gap is None
