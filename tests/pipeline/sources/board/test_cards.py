"""What the rows of a board mean."""

from datetime import UTC, date, datetime

import pytest

from pipeline.domain.evidence import Obstacle, Role, Status
from pipeline.domain.people import Account
from tests.fakes.sources import SPAN

JIRA = (
    "Summary,Issue key,Status,Resolution,Assignee,Assignee Id,Updated,Resolved,Due date,Labels,Labels,"
    "Custom field (Story Points),Custom field (Story point estimate),Custom field (QA),Inward issue link (Blocks),"
    "Inward issue link (Blocks),Outward issue link (Blocks),Status Category,Status Category Changed\n"
    'Fix refunds,PAY-1,Live,Done,"Li, Ann",5B10,13/Apr/26 9:00 AM,08/Apr/26 1:05 PM,,api,bug,,5,Bo Chen,,,PAY-3,Done,\n'
    "Drop fax,PAY-2,Done,Won't Do,Ann Li,5B10,,08/Apr/26 1:05 PM,,,,,,,,,,Done,\n"
    "Retry payouts,PAY-3,Building,,Ann Li,5B10,,,,,,,,,PAY-1,PAY-4,,In Progress,31/Mar/26 9:00 AM\n"
    "Renew certificate,PAY-4,To Do,Unresolved,Bo Chen,,,,15/Apr/26 12:00 AM,,,,,,OPS-7,,PAY-3,To Do,\n"
    "Tidy logs,PAY-5,Live,,annli,,,,,,,,,,,,,Done,09/Apr/26 9:00 AM\n"
    "Old work,PAY-6,Done,Done,Chen Yu,,09/Apr/26 9:00 AM,02/Mar/26 9:00 AM,soon,,,,,,,,,Done,\n"
)


def test_a_jira_export_needs_no_settings(board):
    fixed, dropped, blocked, blocker, unresolved = board.cards(JIRA, card_url="https://jira.example.com/browse/{key}")
    assert (fixed.finished_at, fixed.url) == (
        datetime(2026, 4, 8, 13, 5, tzinfo=UTC),
        "https://jira.example.com/browse/PAY-1",
    )
    assert (fixed.tracking.labels, fixed.tracking.points, fixed.tracking.obstacles) == (("api", "bug"), 5, ())
    assert [(each.role, each.name) for each in fixed.actors] == [(Role.ASSIGNEE, "Li, Ann"), (Role.TESTER, "Bo Chen")]
    assert Account.of("jira", "5B10") in fixed.actors[0].accounts
    assert (dropped.tracking.status, dropped.finished_at) == (Status.DROPPED, None)
    assert (blocked.tracking.status, blocked.tracking.started_at.date()) == (Status.IN_PROGRESS, date(2026, 3, 31))
    assert blocked.tracking.obstacles == (Obstacle(blocker.title, "PAY-4", blocker.url, "Bo Chen", date(2026, 4, 15)),)
    assert blocker.tracking.obstacles == (Obstacle(ref="OPS-7"),)
    assert unresolved.finished_at.date() == date(2026, 4, 9)
    assert Account.of("jira", "annli") in unresolved.actors[0].accounts


def test_a_footer_under_a_jira_export_is_not_the_owners_plan(board):
    reading = board.of(JIRA + "Generated on Friday\n", owner="ann")
    assert len(reading.evidence) == 5
    assert "row 8 has no key" in reading.gap.en


def test_someone_with_only_old_cards_is_known(board):
    assert Account.called("Chen Yu") in board.of(JIRA).known_accounts


def test_a_linear_export_needs_no_settings(board):
    at = "Wed Apr 08 2026 01:51:47 GMT+0000 (GMT)"
    done, cancelled, due = board.cards(
        "ID,Title,Status,Priority,Assignee,Completed,Canceled,Archived,Due Date\n"
        f"ENG-1,a,Merged,Urgent,Ann@example.com,{at},,{at},\n"
        f"ENG-2,b,Not now,No priority,,,{at},,\n"
        f"ENG-3,c,Todo,Low,,,,{at},\n"
        "ENG-4,d,Triage,High,,,,,Fri Apr 17 2026 00:00:00 GMT+0000 (GMT)\n",
        timezone="America/Los_Angeles",
    )
    assert (done.finished_at, done.tracking.priority) == (datetime(2026, 4, 8, 1, 51, 47, tzinfo=UTC), 0)
    assert done.actors[0].accounts == (Account.email("ann@example.com"),)
    assert (cancelled.tracking.status, cancelled.tracking.priority) == (Status.DROPPED, None)
    assert (due.ref, due.tracking.due) == ("ENG-4", date(2026, 4, 17))


def test_mapped_columns_win_over_usual_names(board):
    columns = {"key": "Nr", "title": "was", "status": "Phase", "assignee": "Dev", "finished": "Zu"}
    text = "Nr,Title,Was,Phase,Dev,Zu\n7,Mr,Fix refunds,Signed off,,\n8,Mr,Retry,Doing,Bo Chen,\n"
    mine, his = board.cards(text, columns=columns, done=["signed OFF"], owner="ann")
    assert (mine.label, mine.title, mine.tracking.status) == ("#7", "Fix refunds", Status.DONE)
    assert [each.actors[0].accounts for each in (mine, his)] == [(Account.called("ann"),), (Account.called("Bo Chen"),)]


def test_a_finished_card_is_never_dated_by_its_last_change(board):
    text = "Task,Status,Who,Updated\na,Done,Ann,2026-04-08\nb,Done,Ann,\nc,Done,Ann,2026-03-01\n"
    assert [(each.title, each.tracking.status, each.finished_at) for each in board.cards(text)] == [
        ("a", Status.DONE, None),
        ("b", Status.DONE, None),
    ]


@pytest.mark.parametrize(
    ("status", "finished", "expected"),
    [
        ("", "2026-04-08", Status.DONE),
        ("", "是", Status.DONE),
        ("", "FALSE", Status.TO_DO),
        ("", "2026-04-20", Status.TO_DO),
        ("进行中", "2026-04-08", Status.IN_PROGRESS),
        ("进行中", "✓", Status.DONE),
        ("已取消", "2026-04-08", Status.DROPPED),
    ],
)
def test_a_completion_date_counts_unless_it_is_only_planned(board, status, finished, expected):
    [card] = board.cards(f"任务,状态,负责人,完成时间\n甲,{status},李安,{finished}\n")
    assert card.tracking.status is expected
    assert bool(card.finished_at) == (expected is Status.DONE and finished.startswith("2026"))


def test_work_finished_after_the_week_is_kept_and_work_created_after_it_is_not(board):
    [card] = board.cards("Task,Who,Created,Completed\na,Ann,,2026-04-13 08:00\nb,Ann,2026-04-13 08:00,\n")
    assert card.occurred_at < SPAN.end < card.finished_at


def test_a_board_with_no_known_finished_column_says_which_names_are_unknown(board):
    text = "Task,Status,Who\na,Signed off,Ann\nb,Doing,Ann\n"
    assert "“Signed off” is not known; list finished columns in “done”" in board.of(text).gap.en
    assert board.cards(text, statuses={"Signed off": "in_review"})[0].tracking.status is Status.IN_REVIEW


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Ann Li; Bo Chen", ["Ann Li", "Bo Chen"]),
        ("Ann Li and Bo Chen / Yu", ["Ann Li", "Bo Chen", "Yu"]),
        ("Li, Ann; Chen, Bo", ["Ann Li", "Bo Chen"]),
        ("张三、李四，王五", ["张三", "李四", "王五"]),
        ("@张三 @李四", ["张三", "李四"]),
        ("张三(zhangsan), lisi（李四）", ["张三", "李四"]),
        ("张三（销售）", ["张三（销售）"]),
        ("张三 李四", ["张三", "李四"]),
        ("ann+work@example.com, bo@example.com", ["ann+work@example.com", "bo@example.com"]),
        ("Ann Li <ann@example.com>", ["Ann Li"]),
        ("N/A", []),
        ("Unassigned", []),
    ],
)
def test_a_cell_may_name_several_people(board, cell, names):
    card, _ = board.cards(f'Task,Status,Who\na,Doing,"{cell}"\nb,Doing,Yu\n')
    assert [each.name for each in card.actors] == names


@pytest.mark.parametrize(
    ("cells", "obstacles"),
    [
        ("Blocked,,", (Obstacle(),)),
        ("Doing,blocked,", (Obstacle(),)),
        ("Doing,,yes", (Obstacle(),)),
        ("Blocked,,等安全评审", (Obstacle("等安全评审"),)),
        ("Doing,blocker,无", ()),
        ("Done,blocked,yes", ()),
    ],
)
def test_a_card_is_blocked_by_its_status_a_label_or_a_reason(board, cells, obstacles):
    assert board.cards(f"Task,Who,Status,Tags,Blocked by\na,Ann,{cells}\n")[0].tracking.obstacles == obstacles


def test_a_card_without_a_key_keeps_its_id_when_it_moves_and_shares_it_with_no_other(board):
    first = board.cards("Task,Status,Who\na,Doing,Ann\nb,Doing,Ann\n")
    moved = board.cards("Task,Status,Who\nb,Done,Ann\na,Doing,Ann\na,To do,Ann\n")
    assert [(each.id, each.anchors) for each in moved[:2]] == [(each.id, each.anchors) for each in reversed(first)]
    assert len({each.id for each in moved}) == len({each.anchors for each in moved}) == 3


def test_a_row_number_given_to_another_task_is_another_card(board):
    [one], [other] = (board.cards(f"序号,任务,状态,负责人\n1,{title},已完成,李安\n") for title in "甲乙")
    assert (one.id, one.anchors) != (other.id, other.anchors)


def test_rows_that_disagree_about_one_key_are_named(board):
    reading = board.of("Key,Task,Status,Who\nPAY-1,a,Done,Ann\nPAY-1,a,Doing,Ann\n")
    assert "row 3 repeats a key such as “PAY-1”" in reading.gap.en


def test_a_date_that_is_not_understood_loses_the_date_but_not_the_card(board):
    reading = board.of("Task,Status,Who,Completed,Due\na,Done,Ann,上周三,TBD\n")
    assert [(each.tracking.status, each.finished_at) for each in reading.evidence] == [(Status.DONE, None)]
    assert "row 2 was read without a date that is not understood, such as “上周三”" in reading.gap.en


def test_an_ambiguous_date_names_its_row_and_the_setting(board):
    board.save("Task,Who,Completed,Due\na,Ann,08/04/2026,\n")
    assert "“08/04/2026” in row 2 can be read in more than one way; set “date_order”" in board.cause()
    assert board.read(date_order="dmy").evidence[0].finished_at.date() == date(2026, 4, 8)
    proven = board.cards("Task,Who,Completed,Due\na,Ann,04/08/2026,\nb,Ann,,04/17/2026\n")
    assert proven[0].finished_at.date() == date(2026, 4, 8)


def test_a_title_stays_one_harmless_line_and_only_a_web_address_is_a_link(board):
    [card] = board.cards('Task,Status,Who,URL\n"=a\n\u202eb",Doing,Ann,javascript:alert(1)\n')
    assert (card.title, card.url) == ("=a b", None)
