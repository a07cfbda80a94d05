"""The ways in which real minutes hand out tasks and lay out a meeting."""

from datetime import date

import pytest

from pipeline.domain.evidence import Role, Visibility
from tests.pipeline.sources.remarks.test_notes import claimed


@pytest.mark.parametrize(
    ("notes", "task"),
    [
        ("Ann to circulate the agenda.", "circulate the agenda"),
        ("## Budget\n- Ann to get three quotes", "get three quotes"),
        ("Ann to ask if the grant covers it.", "ask if the grant covers it"),
        (
            "Ann to comment and see if Zed, its author, plans to fix the test.",
            "comment and see if Zed, its author, plans to fix the test",
        ),
        ("## Next steps\n- Priya and Ann to size the hall", "size the hall"),
        ("## Next steps\n- Ann, Priya Shah, and team: Size the hall", "Size the hall"),
        ("Follow-up tasks:\n- Venue: Size the hall. (Priya, Ann)", "Venue: Size the hall"),
        ("## Action items\n1. Size the hall (Lead: Ann)", "Size the hall"),
        ("- Size the hall, owner: Ann, due 15 April", "Size the hall"),
    ],
)
def test_a_task_is_its_owners_wherever_it_is_handed_out(read, notes, task):
    reading = read(notes)
    assert claimed(reading) == [("Ann", "will_do", task)]
    assert reading.evidence[0].actors[0].role is Role.ASSIGNEE


@pytest.mark.parametrize(
    "notes",
    [
        "Ann to the rescue!",
        "Ann to be away on Friday.",
        "Ann to bring cake.",
        "Ann to take a look.",
        "Ann to Bo: thanks",
        "The pager passes from Ann to support.",
        "Ann to renew the lease if Finance agrees.",
        "Ann will deploy the fix, provided the build passes.",
        "Payout retries, owner: Ann",
        "✅ Thanks to Ann",
    ],
)
def test_what_only_looks_like_a_task_is_none(read, notes):
    assert claimed(read(notes)) == []


def test_a_plan_ends_where_another_persons_clause_begins(read):
    assert claimed(read("Ann agreed to review the PR, and Bo advised her to start with the tests.")) == [
        ("Ann", "will_do", "Ann agreed to review the PR")
    ]
    assert claimed(read("Ann to book the hall, Bo to invite the speakers.")) == [
        ("Ann", "will_do", "book the hall"),
        ("Bo", "will_do", "invite the speakers"),
    ]


@pytest.mark.parametrize(
    "notes",
    [
        "遗留问题：\n1、确定仓库的管理办法，责任人：王五、张三、赵六；",
        "遗留问题：\n2 、确定仓库的管理办法。责任人——张三",
        "遗留问题：\n1、确定仓库的管理办法 —— 责任人：张三 闭环时间：2026.04.30",
        "- 建议再分析两个问题\n  - 确定仓库的管理办法。责任人：张三",
        "结论\n- 确定仓库的管理办法 责任人：张三 王五",
        "| 议题 | 纪要 |\n|-|-|\n| 仓库 | 遗留问题：<br>1、确定仓库的管理办法。负责人：王五/张三 |",
    ],
)
def test_an_open_point_belongs_to_each_owner_among_strangers(read, notes):
    assert claimed(read(notes)) == [("张三", "will_do", "确定仓库的管理办法")]


def test_a_topic_marked_as_done_or_under_way_is_the_work_of_whoever_it_names(read):
    assert claimed(read("### ✅对账导出@张三\n### 🚧退款重试@李四\n### 💡积分商城@张三\n文字")) == [
        ("张三", "done", "对账导出"),
        ("李四", "doing", "退款重试"),
    ]


def test_under_done_a_thing_may_be_the_subject_but_not_another_person(read):
    done = [
        "Ledger tables moved to Postgres",
        "Ledger PR updated",
        "Provided feedback on the design",
        "完成了登录部分的测试",
    ]
    notes = "## Ann\nDone:\n" + "".join(f"- {each}\n" for each in [*done, "Priya moved to Berlin", "修复了部分的告警"])
    assert claimed(read(notes)) == [("Ann", "done", each) for each in done]


def test_a_bare_link_is_not_quoted(read):
    assert [each.title for each in read("## Ann\n- Ledger\n  - https://x.test/1\n  - acme/pay#7").evidence] == [
        "Ledger"
    ]


def test_an_html_table_is_read_as_a_table_and_a_subtitle_dates_it(read):
    notes = """<h1 align="center">Scrum 6</h1>
<h6>Payments 2026/04/08</h6>
<h3>任务</h3>
<table>
  <tr><th>成员</th><th>完成任务</th><th>计划任务</th></tr>
  <tr><th rowspan="2">张三</th><td>对账导出<br><a href="https://x.test/7">Issue #7</a></td>
    <td><p>完成退款重试</p></td></tr>
  <tr><td><s>积分商城</s></td><td>补单测</td></tr>
</table>
"""
    reading = read({"scrum.md": notes}, web_url="https://x.test/notes")
    assert claimed(reading) == [
        ("张三", "done", "对账导出 Issue #7"),
        ("张三", "will_do", "完成退款重试"),
        ("张三", "will_do", "补单测"),
    ]
    assert [each.url.rpartition("#")[2] for each in reading.evidence] == ["L6", "L7", "L8"]
    assert reading.gap is None


def test_sections_belong_to_a_meeting_that_is_dated_in_running_text(read):
    notes = "# Log\n\n2026-04-01\n\n## Pay\nBo fixed the bug.\n\n2026-04-08\n\n## Login\nAnn fixed the login bug."
    reading = read({"log.md": notes})
    assert [(each.actors[0].name, each.occurred_at.date()) for each in reading.evidence] == [("Ann", date(2026, 4, 8))]


def test_notes_named_for_this_week_with_an_old_title_are_pointed_out(read):
    reading = read("# Weekly sync 2026-03-25\nAnn fixed the login bug.")
    assert reading.evidence == ()
    assert "2026-04-08.md is named for this week but titled for another" in reading.gap.en


def test_a_head_count_is_not_a_list_of_two_attendees(read):
    [remark] = read("参会人：共有14名成员参会，由各组代表组成\n\n张三完成了压测。").evidence
    assert remark.visibility is Visibility.TEAM


def test_a_column_that_describes_a_task_is_not_another_task(read):
    notes = "## Action items\n| Module | Task | Priority | Owner |\n|-|-|-|-|\n| Ledger | Size the index | High | Ann |"
    assert claimed(read(notes)) == [("Ann", "will_do", "Size the index")]


def test_raising_a_subject_is_not_work_but_raising_a_limit_is(read):
    notes = "Ann raised whether the tests are needed. Ann reviewed the status of the release. Ann raised the API limit."
    assert claimed(read(notes)) == [("Ann", "done", "Ann raised the API limit.")]


def test_a_name_that_is_an_everyday_word_can_own_a_task(read):
    notes = "Will to book the hall.\n\n## Action items\n- Size the index (Will)\n- Will need a second server"
    assert claimed(read(notes)) == [("Will", "will_do", "book the hall"), ("Will", "will_do", "Size the index")]


@pytest.mark.parametrize(
    ("heading", "more"),
    [("@Bo (here today - from Oslo)", [("Bo", "done", "Ledger export")]), ("@zed on a train: back soon", [])],
)
def test_a_remark_beside_the_next_name_does_not_give_their_work_to_the_one_before(read, heading, more):
    notes = f"@Ann\n- Done:\n  - Login page\n\n{heading}\n- Done:\n  - Ledger export"
    assert claimed(read(notes)) == [("Ann", "done", "Login page"), *more]
