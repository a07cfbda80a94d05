"""Boards and notes as teams write them, read by the real sources and drafted."""

from dataclasses import replace
from datetime import date

import pytest

from pipeline.domain.evidence import EvidenceKind, SourceState
from pipeline.domain.item import Stage
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.drafting.lookalikes import resembles
from pipeline.sources.base import SourceContext
from pipeline.sources.board.source import BoardSource
from pipeline.sources.notes import NotesSource
from tests.pipeline.drafting.facts import ANN, april, draft, lines, meeting, pull, shown, snapshot, ticket
from tests.samples import NOW, WEEK

OWN_NAMES = ("Ann Li", "Ann", "张三")
AUTHOR = replace(ANN, name="Ann Li", accounts=ANN.accounts | set(map(Account.called, OWN_NAMES)))
BLOCKED_CARD = "PAY-4,Renew the certificate,Blocked,,Ann Li,"


@pytest.fixture
def drafted(tmp_path):
    def drafted(cards="", notes="", *, others=(), also=(), **settings):
        (tmp_path / "b.csv").write_text(f"Key,Title,Status,Resolution,Assignee,Resolved\n{cards}\n", "utf-8")
        (tmp_path / "2026-04-08.md").write_text(notes, "utf-8")
        sources = [BoardSource(name="board", path=tmp_path / "b.csv", **settings)] if cards else []
        sources += [NotesSource(name="notes", path=tmp_path)] if notes else []
        around = SourceContext(tmp_path, {}, names=frozenset({*OWN_NAMES, "Bo", *others}))
        readings = {each.name: each.read(Span(WEEK.start, WEEK.end), NOW, around) for each in sources}
        snapshots = [snapshot(name, each.evidence, each.known_accounts) for name, each in readings.items()]
        return draft(*also, person=AUTHOR, snapshots=snapshots)

    return drafted


def texts(report):
    return [line.partition(" [")[0] for line in shown(report)]


@pytest.mark.parametrize(
    ("cells", "name"),
    [("待上线,", "待上线"), ("已驳回,", "已驳回"), ("Archived,", "Archived"), ("Closed,Handed over", "Handed over")],
)
def test_an_unknown_status_with_a_completion_date_waits_unclaimed_until_a_setting_settles_it(drafted, cells, name):
    card = f"PAY-1,Add retries,{cells},Ann Li,2026-04-08"
    report = drafted(card)
    assert texts(report) == [
        f"reference: “Add retries” (is “{name}” in board, which may not mean done; "
        "the admin can list it in “done” or “statuses”)"
    ]
    assert Stage.FINISHED not in {claim.stage for claim in report.claims}
    assert texts(drafted(card, done=[name])) == ["progress: Added retries"]
    assert texts(drafted(card, statuses={name: "dropped"})) == []


def test_code_that_landed_does_not_settle_an_unknown_status(drafted):
    report = drafted("PAY-1,Add retries,Archived,,Ann Li,2026-04-08", also=[pull(4, "PAY-1: Add a queue")])
    assert [line.partition(" (")[0] for line in texts(report)] == [
        "progress: Added a queue",
        "reference: “Add retries”",
    ]


def test_cards_under_another_spelling_are_pointed_out_and_not_claimed(drafted):
    theirs = "PAY-1,Add retries,Done,,A. Li,2026-04-08"
    report = drafted(theirs)
    (status,) = report.sources
    assert (status.state, report.items, report.quiet) == (SourceState.UNLINKED, (), False)
    assert "“A. Li”" in status.cause.en
    assert "“aliases”" in status.cause.zh
    assert drafted(f"{theirs}\n{BLOCKED_CARD}").sources[0].state is SourceState.PARTIAL
    assert drafted(theirs, others=["A. Li"]).sources[0].state is SourceState.EMPTY
    assert drafted(theirs.replace("A. Li", "Cy Wu")).sources[0].state is SourceState.EMPTY


@pytest.mark.parametrize(
    ("name", "alike", "unlike"),
    [
        (
            "Ann Li",
            ["Ann L.", "A. Li", "Li Ann", "ann.li", "annli", "Ann", "Ann M. Li"],
            ["Anna Li", "Ann Wu", "B. Li", "-"],
        ),
        ("José Ruiz", ["Jose Ruiz", "jruiz"], ["Ruiz"]),
        ("张三", ["张 三", "张三（后端）", "小张", "zhangsan", "San Zhang"], ["张三丰", "张四", "lisi"]),
    ],
)
def test_a_name_resembles_its_other_spellings_and_not_other_names(name, alike, unlike):
    assert [each for each in alike + unlike if resembles(each, name)] == alike


@pytest.mark.parametrize(
    ("text", "owner"),
    [
        ("waiting on Li Si for the sandbox keys", "Li Si"),
        ("waiting for Priya to renew the certificate", "Priya"),
        ("waiting on @cy.wu", "cy.wu"),
        ("cannot deploy until Legal signs off", "Legal"),
        ("等待王五提供测试账号", "王五"),
        ("需要运维开通权限", "运维"),
        ("waiting on Priya's review", "Priya"),
        ("waiting on Legal", "Legal"),
        ("Waiting on Kubernetes", None),
        ("waiting for Docker Hub to come back", None),
        ("waiting on Jenkins for two days", None),
        ("needs Redis for the sessions", None),
        ("waiting for CI", None),
        ("waiting for Monday", None),
        ("waiting for Kafka upgrade", None),
        ("blocked by Code Freeze", None),
        ("等待方案确认", None),
        ("等待周五发布", None),
    ],
)
def test_whoever_is_waited_for_owns_a_blocker_on_the_roster_or_not(drafted, text, owner):
    (item,) = drafted(notes=f"#BLOCKER Ann: {text}").items
    assert item.blocker.owner == owner


@pytest.mark.parametrize(
    ("text", "owner"),
    [
        ("PAY-4 not signed, owner: Bo, ETA 2026-04-20", "Bo"),
        ("PAY-4 not signed, owner: Li Si, ETA 2026-04-20", "Li Si"),
        ("PAY-4 not signed, ETA 2026-04-20", None),
    ],
)
@pytest.mark.parametrize("status", ["Blocked", "In progress"])
def test_a_blocker_of_a_ticket_reaches_its_assignee(drafted, text, owner, status):
    (item,) = drafted(BLOCKED_CARD.replace("Blocked", status), f"#BLOCKER {text}").blockers
    assert (item.text, item.blocker.owner, item.blocker.expected) == ("PAY-4 not signed", owner, date(2026, 4, 20))


@pytest.mark.parametrize(("status", "notes"), [("Blocked", ""), ("In progress", "#BLOCKER PAY-4 is not signed")])
def test_a_blocked_ticket_is_planned_for_when_it_is_free(drafted, status, notes):
    report = drafted(BLOCKED_CARD.replace("Blocked", status), notes)
    assert texts(report)[1:] == ["plan: Renew the certificate (once unblocked)"]


@pytest.mark.parametrize("text", ["Bo: waiting for PAY-4", "Bo: PAY-4 blocks my release", "PAY-41 is stuck, owner: Bo"])
def test_a_ticket_that_holds_others_up_is_not_blocked(drafted, text):
    assert not drafted(BLOCKED_CARD.replace("Blocked", "Doing"), f"#BLOCKER {text}").blockers


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("## 张三\n- 发票服务已上线；报表导出下周做", ["progress: “发票服务已上线”", "plan: “报表导出下周做”"]),
        ("## 张三\n- 发票服务已上线；报表导出下周再看", ["progress: “发票服务已上线”"]),
        ("#TODO @Ann write the migration guide", ["plan: Write the migration guide"]),
        ("#TODO Ann will email the vendor", ["plan: Email the vendor"]),
        ("#TODO Ann and Carl write the guide", ["plan: Ann and Carl write the guide"]),
        ("- [x] #TODO Ann send the invoice samples", ["progress: Sent the invoice samples"]),
        ("#TODO Ann: rotate the keys (done)", ["progress: Rotated the keys"]),
        ("#TODO 张三：补单测（已完成）", ["progress: 补单测"]),
        ("#TODO 张三 4月15日前提交迁移方案", ["plan: 提交迁移方案, due 15 April"]),
        ("#TODO 张三在4月15日前提交迁移方案", ["plan: 提交迁移方案, due 15 April"]),
        (
            "#TODO Ann to email the vendor by Thursday",
            ["reference: Email the vendor (meant for 9 April; nothing shows whether it happened)"],
        ),
    ],
)
def test_notes_read_as_their_owner_would_write_them(drafted, notes, expected):
    assert texts(drafted(notes=notes)) == expected


@pytest.mark.parametrize(
    ("title", "status", "expected"),
    [
        ("As a merchant, I want to see my invoices", "Doing", "As a merchant, I want to see my invoices"),
        ("As an admin I can export users", "Done", "Done: As an admin I can export users"),
        ("作为商户，我希望能下载发票，以便报销", "Done", "完成：作为商户，我希望能下载发票，以便报销"),
        ("登录偶发超时", "Done", "修复：登录偶发超时"),
        ("登录偶发超时", "To do", "修复：登录偶发超时"),
        ("排查登录偶发超时", "Done", "排查登录偶发超时"),
        ("超时重试机制", "Done", "超时重试机制"),
    ],
)
def test_a_story_or_a_complaint_keeps_its_words_and_does_not_read_as_still_open(drafted, title, status, expected):
    (item,) = drafted(f'PAY-1,"{title}",{status},,Ann Li,2026-04-08').items
    assert item.text == expected


def test_a_bug_ticket_in_chinese_gets_its_verb():
    assert lines(ticket("PAY-1", "首页按钮错位", type="Bug")) == ["progress: 修复：首页按钮错位 [PAY-1]"]


def test_nobody_runs_a_meeting_while_on_leave():
    leave = replace(
        meeting("Leave", 9), kind=EvidenceKind.LEAVE, occurred_at=april(9).replace(hour=0), finished_at=april(11)
    )
    (line,) = lines(leave, meeting("Stand-up", 8), meeting("Stand-up", 10), meeting("Retro", 9))
    assert line.endswith("Stand-up [04-08]")
    assert "Retro" not in line
