"""Replies as people type them, and what they do to a draft."""

import random
import re

import pytest

from pipeline.authoring.replies.apply import apply_reply
from pipeline.authoring.replies.parse import read_reply
from pipeline.authoring.undo import Undo
from pipeline.domain.item import REMOVED
from pipeline.language.text import Refusal
from pipeline.output.numbering import Numbering
from tests.samples import report_of

DRAFT = report_of(
    progress=["Added a retry queue", "Cut login time"],
    other=["Added gift cards", "Fixed rounding", "Added CSV export", "Upgraded the ledger"],
    plan=["Dispute exports"],
)


def read(text):
    reading = read_reply(text, DRAFT.template)
    edits = reading.edits if reading else ()
    said = (" ".join(filter(None, [e.verb.name.lower(), *map(str, e.refs), e.field, e.text])) for e in edits)
    return "; ".join(said) + "?" * bool(reading and reading.is_doubtful)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("drop 2, 4-6", "drop 2 4 5 6"),
        ("删掉第2条", "drop 2"),
        ("去掉第四到第六条", "drop 4 5 6"),
        ("Kindly delete point no. 6", "drop 6"),
        ("Delte ４", "drop 4"),
        ("1a and 1c not required", "drop 1a 1c"),
        ("移除第 1 条的 c 小项", "drop 1c"),
        ("6不是我做的，删了", "drop 6"),
        ("Cert got renewed this morning, so drop 9", "drop 9"),
        ("Please combine items 4 and 5 into one line.", "merge 4 5"),
        ("merge 4 and 5 into One line for billing", "merge 4 5 One line for billing"),
        ("请将第3条和第5条合并为一条。", "merge 3 5"),
        ("move 4 to key progress", "move 4 progress"),
        *((each, "move 7 other") for each in ("done 7", "done: 7", "7 done", "finished #7", "完成 7", "第7条做完了")),
        ("done: 3 interviews", "add other 3 interviews"),
        ("完成：3个需求", "add other 3个需求"),
        ("done: 1. Wrote the brief", "add other 1. Wrote the brief"),
        *((each, "resolve 7") for each in ("7 is no longer blocked", "7 is not a blocker anymore", "7不再阻塞")),
        ("3和5还没上线 放进行中", "move 3 5 ongoing"),
        ("麻烦把1b去掉，再把第5条放到进行中，谢谢！", "drop 1b; move 5 ongoing"),
        ("删4 删8 7挪到下周", "drop 4; drop 8; move 7 plan"),
        ("1. 删除第5条\n2. 下周计划：容量评估", "drop 5; add plan 容量评估"),
        ("2: Faster login, and we remove it from beta", "reword 2 Faster login, and we remove it from beta"),
        ("add: Ran the review; no blockers", "add Ran the review; no_blockers"),
        ("哎呀弄错了，撤回", "undo"),
        ("make 2 shorter", "request 2 make 2 shorter"),
        ("2. Wrote the runbook", "reword 2 Wrote the runbook?"),
        ("If Bo agrees, drop 3", "drop 3?"),
        ("drop 3?", "drop 3?"),
        ("删掉2，算了", "drop 2?"),
        ("2: wrong", "reword 2 wrong?"),
        ("2：改成 登录变快了", "reword 2 登录变快了"),
        ("2: 补充了文档", "reword 2 补充了文档"),
        ("2: 这条不是我做的", "drop 2"),
        ("2: move to next week please", "move 2 plan"),
        ("2: Remove legacy flags", "reword 2 Remove legacy flags"),
        ("reflection: Too much at once. Next: tell Bo", "reflect Too much at once. Next: tell Bo"),
        ("下周计划：\n1：准备发布会\n2：招人", "add plan 1：准备发布会\n2：招人"),
        ("1: Faster payouts\n2: Faster login", "reword 1 Faster payouts; reword 2 Faster login"),
    ],
)
def test_a_reply_is_read_as_it_was_meant_or_as_a_doubt(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    "text",
    [
        "10:30 stand-up moved",
        "drop 2 tables from the old schema",
        "Merged 2 and 3 yesterday",
        "add me to the payments channel",
        "删了2个没用的索引",
        "二和六合并，第十条删除",
        "submit",
        "add more detail to 2",
        "make 2 sound less technical and drop 3",
        "ok " * 1000,
        "drop 1 " * 400,
    ],
    ids=lambda text: text[:30],
)
def test_other_text_is_no_command(text):
    assert read_reply(text, DRAFT.template) is None


@pytest.mark.parametrize("seed", range(20))
def test_numbers_stay_put_only_named_lines_change_and_undo_restores_them(seed):
    rng, report = random.Random(seed), DRAFT
    ids = {n: Numbering.of(DRAFT).id_at(n, 0) for n in range(1, 8)}
    for _ in range(8):
        n = rng.randint(1, 7)
        text = rng.choice([f"drop {n}", f"删掉第{n}条", f"{n}: Words {seed}", f"move {n} to next week", f"restore {n}"])
        try:
            after, said = apply_reply(report, read_reply(text, report.template).edits, None)
        except Refusal:
            continue
        assert [each for each in report.items if each.id != ids[n]] == [e for e in after.items if e.id != ids[n]]
        assert all(Numbering.of(after).id_at(m, 0) == line for m, line in ids.items())
        undone = Undo.of(report, after, said("en")).applied_to(after)
        assert [(e.id, e.text) for e in undone.lines] == [(e.id, e.text) for e in report.lines]
        assert len(after.lines) + len(after.items_in(REMOVED)) == len(ids)
        report = after


@pytest.mark.parametrize("seed", range(5))
def test_any_jumble_of_words_is_read_or_refused_without_an_error(seed):
    rng = random.Random(seed)
    words = re.findall(
        "[^ ]+", "drop merge move 1 2b 40 - , : and to plan 删 第 三 条 到 ， 合并 last line add \n ？ “"
    )
    changed = 0
    for _ in range(300):
        reading = read_reply(rng.choice(["", " "]).join(rng.choices(words, k=rng.randint(1, 5))), DRAFT.template)
        if reading and reading.edits[0].verb.name != "UNDO" and len(reading.edits) == 1:
            try:
                changed += apply_reply(DRAFT, reading.edits, None)[0] != DRAFT
            except Refusal:
                continue
    assert changed


@pytest.mark.parametrize(
    ("text", "field", "lines"),
    [
        ("add: The launch slips two weeks", "risks", ["The launch slips two weeks"]),
        ("add: Designed the packing slips", "other", ["Designed the packing slips"]),
        ("补充：梳理了存在风险的供应商名单", "other", ["梳理了存在风险的供应商名单"]),
        ("下周：\n1、准备发布会\n2、招人", "plan", ["准备发布会", "招人"]),
        ("阻塞：暂时没有什么", "risks", []),
    ],
)
def test_added_lines_go_where_their_words_say(text, field, lines):
    after, _ = apply_reply(DRAFT, read_reply(text, DRAFT.template).edits, None)
    assert [(each.field, each.text) for each in after.items if each not in DRAFT.items] == [(field, e) for e in lines]


@pytest.mark.parametrize(
    ("text", "language", "said"),
    [
        ("reflection: Small changes land sooner.", "en", "Saved your reflection: “Small changes land sooner”."),
        ("思考：先写好回滚步骤，迁移时就不慌了。", "zh", "已保存本周思考：“先写好回滚步骤，迁移时就不慌了”。"),
        ("计划：容量评估", "zh", "已把第 8 条“容量评估”加入下周计划。"),
        ("删除 3-6", "zh", "已移除第 3 条、第 4 条、第 5 条、第 6 条。"),
    ],
)
def test_what_a_reply_changed_is_said_in_one_plain_sentence(text, language, said):
    assert apply_reply(DRAFT, read_reply(text, DRAFT.template).edits)[1](language) == said
