from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import Role
from pipeline.domain.people import Account
from pipeline.sources.notes import MOST_BYTES
from tests.fakes.sources import SPAN

FIXED = "Ann fixed the login bug.\n"


def said(reading):
    """Who is claimed for, and how; a question mark is a doubtful name."""
    return [
        f"{each.actors[0].name}{'?' * each.statement.doubtful} {each.statement.stance}" for each in reading.evidence
    ]


def claimed(reading):
    return [
        (each.actors[0].name, each.statement.stance, each.title)
        for each in reading.evidence
        if each.statement.stance != "mention"
    ]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("张三完成了支付回调的重构。", ["张三 done"]),
        ("退款模块的迁移由张三负责。", ["张三 will_do"]),
        ("张三丰完成了支付回调的重构。", ["张三? mention"]),
        ("李四光修复了登录问题。", ["李四光 done"]),
        ("王小明修复了登录问题。", ["小明? mention"]),
        ("张三和李四一起完成了压测。", ["张三 done", "李四 done"]),
        ("李四修复了张三发现的缓存问题。", ["李四 done", "张三 mention"]),
        ("张三完成了压测，李四正在排查告警。", ["张三 done", "李四 doing"]),
        ("张三没有完成压测。", ["张三 mention"]),
        ("张三的方案李四已经评审完了。", ["张三 mention", "李四 mention"]),
        ("Anna fixed the build with Joann and Ann-Marie.", []),
        ("Mail ann@example.com or see https://x.test/Ann and `Bo`.", []),
        ("Ann Smith fixed the build.", ["Ann? mention"]),
        ("Mary Ann fixed the build.", ["Ann? mention"]),
        ("Yesterday Ann fixed the build.", ["Ann done"]),
        ("Ann修复了登录问题", ["Ann done"]),
        ("Chen fixed the build.", ["Chen Wu? done"]),
        ("Chen Ming fixed the build.", []),
        ("Will fix the build, which will help.", []),
        ("Will fixed the build.", ["Will done"]),
        ("Bo fixed the bug that Ann found.", ["Bo done", "Ann mention"]),
        ("Bo fixed the bug that Chen Wu and Ann added to the parser.", ["Bo done", "Chen Wu mention", "Ann mention"]),
        ("Bo fixed the bug that Zed and Ann added to the parser.", ["Bo done", "Ann mention"]),
        ("Ann and Bo migrated the ledger.", ["Ann done", "Bo done"]),
        ("Ann reviewed the design and Bo deployed the gateway.", ["Ann done", "Bo done"]),
        ("Thanks to Ann, fixed the build.", ["Ann mention"]),
        ("Ann's team fixed the build.", ["Ann mention"]),
        ("Ann asked whether Bo fixed the build.", ["Ann mention", "Bo mention"]),
        ("Attendees: Ann, Bo (remote), Zed", []),
        ("## Attendees\n- Ann\n- Bo (joined late)", []),
        ("**参会人**：张三 李四", []),
        ("Ann, Bo and Zed Park", []),
        ("Attendees:\nAnn, Bo\n\nAnn fixed the build.", ["Ann done"]),
        ("Attendees: Ann, Bo\n- Ann fixed the build.", ["Ann done"]),
        ("@张三完成了压测", ["张三 done"]),
        ("## Next steps\n- Ann is on leave\n- Bo fixed the build", ["Ann mention", "Bo done"]),
        ("## Blockers\n- Ann has no blockers\n- Bo: none", []),
        (
            "> Ann fixed the build.\n\n```\nAnn fixed the build.\n```\n<!-- Ann fixed it -->\n~~Ann fixed the build.~~",
            [],
        ),
        ("Bo merged the change for the flaky test that\nAnn fixed on the release branch.", ["Bo done", "Ann mention"]),
    ],
)
def test_a_sentence_counts_for_the_person_whose_work_it_states(read, sentence, expected):
    assert said(read(sentence)) == expected


@pytest.mark.parametrize(
    "layout",
    [
        "## Ann\n- Fixed the build\n## Zed\n- Fixed the cache",
        "### 1. Ann (backend)\n\nFixed the build\n\n### Other\n- Fixed the cache",
        "Ann:\n- Fixed the build\nZed:\n- Fixed the cache",
        "Ann\nFixed the build\nZed\nFixed the cache",
        "**Ann**\n\n* Fixed the build\n\nThen a demo.\n\n* Fixed the cache",
        "- @Ann\n\t- Fixed the build\n- Zed\n\t- Fixed the cache",
        "- **Ann:** Fixed the build\n- Zed: Fixed the cache",
        "Ann - Fixed the build\nFixed the cache",
        "【Ann】\n1、Fixed the build\n【王五】\n1、Fixed the cache",
        "Done:\nAnn:\n- Fixed the build\nZed:\n- Fixed the cache",
        "Ann:\n- Fixed the build\n\nAction items:\n- Fix the cache",
        "## Ann\n- Fixed the build\n\nLast week:\n- Fixed the cache",
        "Ann\n---\n- Fixed the build\n\nZed\n---\n- Fixed the cache",
        "| Who | Update |\n|--|--|\n| Ann | Fixed the build |\n| Zed | Fixed the cache |",
    ],
)
def test_what_stands_under_a_name_is_that_persons_and_no_more(read, layout):
    assert claimed(read(layout)) == [("Ann", "done", "Fixed the build")]


def test_labels_within_a_persons_part_say_how_the_work_stands(read):
    notes = "张三：\n本周完成：\n- 报表导出\n  - 细节略\n下周计划：\n- 完成限流方案\n阻塞：无\n李四：\n- 缓存调优"
    assert claimed(read(notes)) == [("张三", "done", "报表导出"), ("张三", "will_do", "完成限流方案")]


@pytest.mark.parametrize(
    ("line", "who", "title", "due"),
    [
        ("#TODO Write the runbook @Ann 2026-04-15", "Ann", "Write the runbook", 15),
        ("#todo(Ann): Write the runbook by Friday", "Ann", "Write the runbook", 10),
        ("- Write the runbook (Ann, next Tuesday) #TODO", "Ann", "Write the runbook", 14),
        ("TODO: Ann to write the runbook, due 4/15", "Ann", "write the runbook", 15),
        ("#TODO\nWrite the runbook\nOwner: Ann\nDue: Apr 15", "Ann", "Write the runbook", 15),
        ("## Ann\n- [ ] Upgrade to 4.15", "Ann", "Upgrade to 4.15", None),
        ("## Bo\n#TODO Write the runbook, owner: Ann", "Ann", "Write the runbook", None),
        ("## Ann\n#TODO Pair with @Bo", "Ann", "Pair with @Bo", None),
        ("＃TODO 补齐单测，负责人：张三，截止：4月15日", "张三", "补齐单测", 15),
        ("【待办】张三：补齐单测（下周三前）", "张三", "补齐单测", 15),
        ("#TODO 请张三明天补齐单测", "张三", "补齐单测", 9),
        ("## 行动项\n| 事项 | 负责人 | 截止日期 |\n|-|-|-|\n| 补齐单测 | 张三 | 4.15 |", "张三", "补齐单测", 15),
    ],
)
def test_a_to_do_has_its_owner_and_date_however_they_are_written(read, line, who, title, due):
    reading = read(line)
    assert claimed(reading) == [(who, "will_do", title)]
    assert reading.evidence[0].statement.due == (due and date(2026, 4, due))


@pytest.mark.parametrize(
    ("line", "who", "title", "owner", "due"),
    [
        ("## Ann\n#BLOCKER Certificate expired (owner: Bo, ETA 15 April)", "Ann", "Certificate expired", "Bo", 15),
        ("## Ann\n#BLOCKER Certificate expired, owner: Zed Park", "Ann", "Certificate expired", "Zed Park", None),
        ("#BLOCKER Ann: Sandbox down since 3 April", "Ann", "Sandbox down since 3 April", None, None),
        ("#BLOCKER Ann is waiting on Bo for keys", "Ann", "Ann is waiting on Bo for keys", "Bo", None),
        ("#BLOCKER Sandbox is down @Bo by tomorrow", "Bo", "Sandbox is down", "Bo", 9),
        ("张三：\n#BLOCKER 证书未续期 @李四 预计4/15解决", "张三", "证书未续期", "李四", 15),
        (
            "## 张三\n- #阻塞 证书未续期\n  - 责任人：运维组\n  - 预计解决时间：下周一",
            "张三",
            "证书未续期",
            "运维组",
            13,
        ),
    ],
)
def test_a_blocker_is_the_blocked_persons_and_names_who_is_to_clear_it(read, line, who, title, owner, due):
    reading = read(line)
    statement = reading.evidence[0].statement
    assert claimed(reading) == [(who, "blocked", title)]
    assert (statement.owner, statement.due) == (owner, due and date(2026, 4, due))


def test_a_ticked_to_do_is_done_and_a_cleared_blocker_is_nothing(read):
    notes = (
        "## Ann\n- [x] #TODO Rotate keys\n- [x] #BLOCKER No keys\n- #BLOCKER No disk (resolved)\n- #TODO Tidy up @zed"
    )
    assert claimed(read(notes)) == [("Ann", "done", "Rotate keys")]


def test_a_remark_has_two_lines_of_context_and_a_link_to_its_line(read):
    notes = f"one\n\ntwo\nthree\n{FIXED}Four\nFive\nSix"
    (remark,) = read({"q2/周会 2026-04-08.md": notes}, web_url="https://git.test/notes/blob/main/").evidence
    assert remark.detail == f"two\nthree\n{FIXED}Four\nFive"
    assert remark.url == "https://git.test/notes/blob/main/q2/%E5%91%A8%E4%BC%9A%202026-04-08.md?plain=1#L5"
    assert (remark.actors[0].role, remark.actors[0].accounts) == (Role.NAMED, (Account.called("Ann"),))
    assert remark.occurred_at == datetime(2026, 4, 8, 4, tzinfo=UTC)


def test_a_line_added_above_a_remark_does_not_change_its_id(read):
    assert read(FIXED).evidence[0].id == read(f"Welcome.\n\n{FIXED}").evidence[0].id


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("20260408-sync.txt", ""),
        ("sync_2026.4.8.md", ""),
        ("2026/04/08.md", ""),
        ("2026/4月8日周会.md", ""),
        ("sync.md", "# Payments, 8 April 2026\n# Progress\n"),
        ("sync.md", "# Sync\nDate: Wed, April 8th\n\n"),
        ("sync.md", "---\ntitle: Sync\ndate: 2026-04-08\n---\n"),
        ("周会.txt", "支付组周会\n会议时间：2026年4月8日 14:00\n"),
        ("周会.txt", "【周会】２０２６－０４－０８\n"),
        ("2026-04-08.md", "# Sync\n## Release on 2026-04-20\n"),
        ("2026-04-08.md", "## Next meeting: 2026-04-15\n"),
    ],
)
def test_a_meeting_is_dated_by_its_file_name_or_title(read, name, opening):
    reading = read({name: opening + FIXED})
    assert ([each.occurred_at.date() for each in reading.evidence], reading.gap) == ([date(2026, 4, 8)], None)


@pytest.mark.parametrize("form", ["## {}", "# Weekly sync {}", "{} 周会", "**{}**", "## Sync\nDate: {}"])
def test_a_running_file_gives_only_the_weeks_meetings(read, form):
    days = {"2026-04-15": "next", "2026-04-08": "right", "2026-04-01": "last"}
    reading = read(
        {"log.md": "".join(f"{form.format(day)}\nAnn fixed the {word} bug.\n\n" for day, word in days.items())}
    )
    assert ([each.title for each in reading.evidence], reading.gap) == (["Ann fixed the right bug."], None)


def test_the_title_filter_takes_file_names_titles_and_headings(read):
    files = {
        "【周会】2026-04-06.md": FIXED,
        "2026-04-07.md": f"# 【周会】支付\n{FIXED}",
        "log.md": f"# Log\n## 【周会】2026-04-08\n{FIXED}## 评审 2026-04-09\n{FIXED}",
        "2026-04-10.md": FIXED,
        "undated.md": FIXED,
    }
    reading = read(files, title="【周会】")
    assert (sorted(each.occurred_at.day for each in reading.evidence), reading.gap) == ([6, 7, 8], None)
    assert "“title”" in read(files, title="Weekly").gap.en


@pytest.mark.parametrize(
    ("name", "content", "fix"),
    [
        ("ideas.md", FIXED, "has no date"),
        ("04-08-2026.md", FIXED, "day or the month first"),
        ("2026-04-09.md", "张三完成了压测".encode("gbk"), "encoding = "),
        ("2026-04-09.txt", FIXED.encode("utf-16-le"), "encoding = "),
        ("2026-04-09.docx", b"PK", "save the notes as .md"),
        ("2026-04-09.md", b"a" * (MOST_BYTES + 1), "2 MB"),
        ("2026-04-09.md", "a " * 3000, "5,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_cannot_be_used_is_a_gap_that_names_it(read, name, content, fix):
    reading = read({"2026-04-08.md": FIXED, "README.md": "Notes", "2025-01-01.md": b"\xff", name: content})
    assert len(reading.evidence) == 1
    assert reading.gap.en.count(".md") + reading.gap.en.count(".txt") <= 2
    assert name in reading.gap.en
    assert name in reading.gap.zh
    assert fix in reading.gap.en


def test_the_encoding_is_a_setting_and_is_never_guessed(read):
    with pytest.raises(SourceError, match="encoding"):
        read("张三完成了压测".encode("gbk"))
    assert said(read("张三完成了压测".encode("gbk"), encoding="gbk")) == ["张三 done"]
    assert said(read("\ufeff## Ann\r\n-\u00a0Fixed the build  \r\n")) == ["Ann done"]
    with pytest.raises(ValidationError, match="name of an encoding"):
        read(FIXED, encoding="hex")


PIECES = [
    "\n",
    "\n\n",
    "## ",
    "- ",
    "  ",
    "Ann",
    "张三",
    ":",
    "#TODO ",
    "#BLOCKER ",
    "|",
    "\n|-|-|\n",
    "---",
    "**",
    "[x] ",
]
PIECES += ["Owner: ", "2026-04-08", "31/2", "Date: ", "fixed the bug", "(", "@", "```", "> ", "#", "\ue000", "by 31st"]


def test_no_text_breaks_the_reader_or_gives_an_empty_remark(read):
    @settings(max_examples=150, derandomize=True, deadline=None)
    @given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
    def check(text):
        assert all(each.title.strip() and each.occurred_at in SPAN for each in read(text).evidence)

    check()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("#TODO Ann: drop the old tables (cancelled)", []),
        ("#TODO Ann: drop the old tables - no longer needed", []),
        ("#TODO 张三：清理旧表（已取消）", []),
        ("#TODO Ann: refund orders that were cancelled", ["Ann will_do"]),
        ("#TODO 张三：支持订单取消", ["张三 will_do"]),
    ],
)
def test_a_to_do_that_was_called_off_is_no_plan(read, line, expected):
    assert said(read(line)) == expected


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "there are no notes in"),
        ({"minutes.md": " \n"}, "there are no notes in"),
        ({"2026-04-01.md": FIXED, "2026-04-08.md": ""}, "2026-04-08.md is empty"),
        ({"minutes.md": "# Weekly sync 2026-04-08\n"}, "there are no notes in"),
        ({"2026-04-01.md": FIXED, "2026-04-08.md": "# Weekly sync\n## Done\n## To do\n"}, "2026-04-08.md is empty"),
    ],
)
def test_empty_notes_are_a_gap(read, files, cause):
    assert cause in read(files).gap.en


def test_an_empty_file_of_another_week_is_none(read):
    assert read({"2026-03-04.md": "", "2026-04-08.md": FIXED}).gap is None


@pytest.mark.parametrize(
    ("name", "heading", "visibility"),
    [
        ("2026-04-08 1-1 Ann.md", "", "private"),
        ("one_on_one/2026-04-08.md", "", "private"),
        ("2026-04-08.md", "# Ann / Bo 1:1\n", "private"),
        ("2026-04-08.md", "# 绩效沟通\n", "private"),
        ("2026-04-08.md", "# Weekly sync\n## 1:1 with Bo\n", "private"),
        ("2026-04-08.md", "# Weekly sync\n## 1:1\n## Updates\n", "team"),
        ("2026-04-08.md", "# One-to-one\n", "private"),
        ("2026-04-08.md", "# 1-2-1\n", "private"),
        ("2026-04-08.md", "1:1 Ann and Bo\n\n", "private"),
        ("2026-04-08.md", "# Catch-up\nAttendees: Ann Li, Bo Chen\n\n", "private"),
        ("2026-04-08.md", "# Catch-up\n## Attendees\n- Ann Li\n- Bo Chen\n## Notes\n", "private"),
        ("2026-04-08.md", "# 沟通\n参会人：李安 陈博\n\n", "private"),
        ("2026-04-08.md", "# Sync\nAttendees: Ann Li, Bo Chen and Priya\nAbsent: Cy, Di\n\n", "team"),
        ("2026-04-08.md", "# Sync at 11:15 on release 1.1-1\n", "team"),
    ],
)
def test_the_notes_of_a_one_to_one_are_private(read, name, heading, visibility):
    assert {each.visibility for each in read({name: heading + FIXED}).evidence} == {visibility}


@pytest.mark.parametrize(
    "line",
    [
        "AI(Ann): size the cache",
        "AI[Ann]: size the cache",
        "AI (@Ann): size the cache",
        "[AI: Ann] size the cache",
        "AI: Ann to size the cache",
        "AI @Ann: size the cache",
        "ACTION(Ann): size the cache",
        "Action Item (Ann): size the cache",
        "AI: Ann - size the cache",
        "size the cache [AI: Ann]",
    ],
)
def test_an_action_item_is_its_owners_whoever_it_stands_under(read, line):
    assert claimed(read(f"* [Bo] Search\n    * {line}")) == [("Ann", "will_do", "size the cache")]
    assert claimed(read(f"* [Bo] Search\n    * {line.replace('Ann', 'Zed')}")) == []


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("AI: Ann fixed the ranking model.", ["Ann done"]),
        ("Ann will open an issue for the slow export.", ["Ann will_do"]),
        ("Ann to circulate the proposal.", ["Ann will_do"]),
        ("Ann agreed to extract the schema.", ["Ann will_do"]),
        ("Ann will miss the release.", ["Ann mention"]),
        ("Ann will be away for the release.", ["Ann mention"]),
        ("Ann will also not touch the release.", ["Ann mention"]),
        ("* **Search**: Ann started a short overview of the search page.", ["Ann mention"]),
        ("Ann updated the team on the release.", ["Ann mention"]),
        ("### Next steps for Ann:\n- Draft the spec", ["Ann will_do"]),
        ("Ann presented the roadmap.", ["Ann mention"]),
        ("Ann raised a concern about the cache.", ["Ann mention"]),
        ("Ann started the search migration.", ["Ann doing"]),
        ("Invited [Ann](mailto:a@x.test) [Zed Park](mailto:z@x.test) Chen Wu", []),
        ("- Ann: Sounds good. Is the cache shared? Right.", []),
        ("- Ann: Webhook rollout postponed", ["Ann mention"]),
    ],
)
def test_talk_in_a_meeting_is_told_from_work(read, notes, expected):
    assert said(read(notes)) == expected


def test_a_list_item_that_wraps_before_a_capital_stays_whole(read):
    start = "Fixed the rounding bug that was showing up in the nightly Ledger"
    assert claimed(read(f"- Ann: {start}\n  Export job")) == [("Ann", "done", f"{start} Export job")]


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("| 组员 | 下周需完成工作 |\n|-|-|\n| 张三 | 完成压测报告 |", ["will_do"]),
        ("| 任务 | 负责人 | 截止日期 |\n|-|-|-|\n| 完成压测报告 | 张三 | 4月15日 |", ["will_do"]),
        ("| 任务 | 负责人 | 状态 |\n|-|-|-|\n| 完成压测报告 | 张三 | Open |", ["will_do"]),
        ("| 任务 | 负责人 | 状态 |\n|-|-|-|\n| 完成压测报告 | 张三 | 进行中 |", ["doing"]),
        ("## 下周重点工作\n- 张三：完成压测报告", ["will_do"]),
        ("## 本周任务\n- 张三：完成压测报告", ["will_do"]),
        ("## 下周任务分配\n- 张三：完成压测报告", ["will_do"]),
        ("| 成员 | 两日内计划完成的工作 |\n|-|-|\n| 张三 | 完成压测报告 |", ["will_do"]),
        (
            "| Name | What did you do? | What will you do? | Any blockers? |\n|-|-|-|-|\n|Ann|Login|Search|No keys|",
            ["done", "will_do", "blocked"],
        ),
        ("## 任务分工\n- 张三：完成压测报告", ["will_do"]),
        ("## 张三\n下周计划：\n- 网关\n  - 完成压测报告", ["will_do"]),
        ("## 张三\n- 网关\n  - [ ] 完成压测报告", ["will_do"]),
        ("## 张三\n- 完成压测报告（周五前）", []),
    ],
)
def test_something_to_do_is_never_done(read, notes, expected):
    assert [stance for _, stance, _ in claimed(read(notes))] == expected


def test_a_stand_up_table_is_read_by_its_columns(read):
    head = "| 姓名 | 昨日已完成任务 | 明日计划Issue | 遇到的困难 | 工时 |\n|-|-|-|-|-|\n"
    reading = read(f"{head}| 李四 | #5 梳理登录代码 | #6 搭建环境<br>#7 补文档 | 无 | 3.5h |")
    assert [(each.statement.stance, each.title) for each in reading.evidence] == [
        ("done", "#5 梳理登录代码"),
        ("will_do", "#6 搭建环境"),
        ("will_do", "#7 补文档"),
    ]


@pytest.mark.parametrize(
    "notes",
    [
        f"# Search\n## Sync 2026-04-08\nHeld online.\n## Indexing\n{FIXED}",
        f"# Search\n## Sync 2026-04-08\n## Agenda items\n- Status\n## Meeting minutes\n{FIXED}",
        f"# Log\n## 2026-04-08\n## Indexing\n{FIXED}## 2026-04-01\n## Indexing\nBo fixed the cache.",
        f"# Log\n## 2026-04-01\nNothing.\n## 2026-04-08\n{FIXED}## Archive\nBo fixed the cache.",
    ],
)
def test_a_meetings_sections_may_be_at_the_level_of_its_heading(read, notes):
    reading = read({"search.md": notes})
    assert (said(reading), reading.gap) == (["Ann done"], None)


@pytest.mark.parametrize(
    ("name", "title"), [("log-{}.md", "Log"), ("{}/log.md", "Log"), ("log.md", "Meetings, {} notes")]
)
@pytest.mark.parametrize(("year", "expected"), [(2021, []), (2026, ["Ann done"])])
def test_a_date_takes_its_year_from_the_path_or_the_title(read, name, title, year, expected):
    assert said(read({name.format(year): f"# {title.format(year)}\n## April 8\n{FIXED}"})) == expected


@pytest.mark.parametrize(
    ("rest", "done"),
    [
        (", explaining that the cache is cold", False),
        (" by noting that the cache is cold", False),
        (" by adding a cache", True),
        ("", True),
    ],
)
def test_what_was_addressed_in_speech_is_not_done(read, rest, done):
    reading = read({"sync.md": f"# Sync 2026-04-08\nAnn addressed the latency issue{rest}."})
    assert ("Ann done" in said(reading)) is done
