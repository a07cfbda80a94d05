"""A preference comes of a habit, is the author's to accept, and hides nothing that matters."""

from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handlers.core.intents import Click, Submission
from handlers.memory.actions import MemoryAction
from pipeline.domain.item import REMOVED
from pipeline.memory.learning import SubmittedReport, propose_preference
from pipeline.memory.phrases import renamings, replace_phrase
from pipeline.memory.preferences import Aspect, PreferenceState, Subject
from pipeline.memory.recall import Memory
from tests.fakes.model import KEY, FakeModel
from tests.office import PEOPLE, SOURCE, TEAM
from tests.pipeline.drafting import facts
from tests.pipeline.memory.desk import open_desk
from tests.pipeline.memory.weeks import INVENTED, invented, replay
from tests.samples import NOW


def week(desk, repo, *subjects):
    desk.now += timedelta(weeks=1)
    repo.commit_many(subjects, at=desk.now - timedelta(days=1))
    return desk.draft()


def learned(*weeks):
    """Each week is a list of (commit, what the author makes of its line)."""
    reports = []
    for n, edits in enumerate(weeks):
        report = facts.draft(*(commit for commit, _ in edits))
        places = {item.id: item.field for item in report.items}
        for commit, change in edits:
            (item,) = [item for item in report.items if commit.id in item.evidence]
            report = report.with_items([replace(item, held=True, **change)] if change else [])
        reports.append(SubmittedReport(replace(report, period=report.period.shifted(n)), places))
    found = propose_preference(reports, Memory(), NOW)
    return found and (found.subject.aspect, found.subject.name, found.value)


def out(title, path="src/a.py"):
    return facts.commit(title, paths=(path,)), {"field": REMOVED}


def kept(title, path="src/a.py"):
    return facts.commit(title, paths=(path,)), {}


def said(title, text):
    return facts.commit(title), {"author_text": text}


@pytest.mark.parametrize(
    ("weeks", "wish"),
    [
        ([[out("feat(demo): add cats"), out("fix(demo): feed dogs")]], None),
        ([[out("feat(demo): add cats")], [out("fix(demo): feed dogs")]], ("scope", "demo", REMOVED)),
        ([[out("feat(demo): add cats")], [kept("feat(demo): add eels")], [out("fix(demo): feed dogs")]], None),
        ([[out("feat: add cats", "lab/x/a.py")], [out("fix: feed dogs", "lab/y.py")]], ("path", "lab/", REMOVED)),
        ([[out("chore(deps): bump a to 2")], [out("Bump b from 1 to 3")]], ("type", "dependencies", REMOVED)),
        ([[out("fix(demo): close an XSS vulnerability")], [out("fix(demo): close a CSRF vulnerability")]], None),
        ([[said("fix: retry 3 times", "Retried 5 times")], [said("fix: wait 3 s", "Waited 5 s")]], None),
        (
            [[said("修复 pay-gw 超时", "修复支付网关超时")], [said("新增pay-gw限流", "新增支付网关限流")]],
            ("term", "pay-gw", "支付网关"),
        ),
        (
            [[said("修复用户中心登录失败", "修复会员中台登录失败")], [said("新增用户中心头像", "新增会员中台头像")]],
            ("term", "用户中心", "会员中台"),
        ),
        ([[said("修复商城下单", "修复商店下单")], [said("新增商城首页", "新增商店首页")]], ("term", "商城", "商店")),
        (
            [[said("修复网关超时", "修复支付网关超时")], [said("新增网关限流", "新增支付网关限流")]],
            ("term", "网关", "支付网关"),
        ),
    ],
)
def test_only_an_edit_repeated_in_different_reports_and_not_gone_back_on_is_proposed(weeks, wish):
    assert learned(*weeks) == wish


@pytest.mark.parametrize(
    ("text", "term", "name", "result"),
    [
        ("修复 pay-gw 超时", "pay-gw", "支付网关", "修复支付网关超时"),
        ("Moved Pay-GW to pay-gw-v2 in src/pay-gw.", "pay-gw", "Atlas", "Moved Atlas to pay-gw-v2 in src/pay-gw."),
        ("支付网关和网关", "网关", "支付网关", "支付网关和支付网关"),
        ("Fixed gw", "gw", r"\1 \g<0>", r"Fixed \1 \g<0>"),
    ],
)
def test_a_term_is_replaced_only_where_it_stands_whole(text, term, name, result):
    assert replace_phrase(text, term, name) == result


WORDS = st.lists(
    st.sampled_from(["pay-gw", "gateway", "the", "支付", "网关", "的", "3", "(", "é"]), max_size=6, unique=True
)


@given(WORDS, WORDS, st.sampled_from(["", " "]))
def test_a_learned_name_is_not_put_in_twice(before, after, joint):
    text = joint.join(before)
    for term, name in (pair for readings in renamings(text, joint.join(after)) for pair in readings):
        once = replace_phrase(text, term, name)
        assert term in text
        assert replace_phrase(once, term, name) == once


def test_a_preference_is_superseded_by_a_changed_habit_and_a_declined_one_is_not_asked_again(desk, repo):
    def habit(to, *things):
        for thing in things:
            week(desk, repo, f"feat(demo): add {thing}")
            desk.edit(desk.line(thing), to=to)
            desk.submit()

    habit(REMOVED, "cats", "dogs", "eels")
    assert [len(each.sources) for each in desk.memory.preferences] == [2]
    first = desk.answer()
    habit("other", "figs", "gnus")
    second = desk.answer()
    assert (second.subject, second.version, first.version) == (Subject(Aspect.SCOPE, "demo"), 2, 1)
    assert {each.id: each.state for each in desk.memory.preferences} == {
        first.id: "superseded",
        second.id: "accepted",
    }
    habit("collaboration", "hens", "ibex")
    assert "no longer open" in desk.send(Click(MemoryAction.DECIDE_PREFERENCE.on(first.id, "accepted"))).message.summary
    assert desk.answer(PreferenceState.DECLINED).value == "collaboration"
    habit("collaboration", "jays", "kiwis")
    assert desk.answer() is None


def test_what_is_left_out_of_a_counted_line_can_be_brought_back_or_the_preference_forgotten(desk, repo):
    for n in range(2):
        desk.edit(week(desk, repo, "feat: add " + "ab"[n], f"chore(deps): bump lib{n} to 2").lines[-1], to=REMOVED)
        desk.submit()
    desk.answer()
    report = week(desk, repo, "feat: add c", "chore(deps): bump lib3 to 2", "docs: explain payouts")
    assert report.lines[-1].text == "Docs: explained payouts"
    assert [item.text for item in report.items_in(REMOVED)] == ["Bumped lib3 to 2"]
    form = desk.send(Click(MemoryAction.FORGET.on(1)))
    desk.send(Submission(form.action, {form.inputs[0].name: "yes"}), "bo")
    assert desk.memory.accepted
    desk.send(Submission(form.action, {form.inputs[0].name: "yes"}))
    assert desk.report.lines[-1].text == "Routine: 2 changes to docs and dependencies"
    desk.edit(desk.line("Added c"), "Added C")
    desk.submit()
    assert desk.answer() is None


def test_a_learned_term_is_in_the_rule_text_and_the_models_glossary(tmp_path, repo, monkeypatch):
    monkeypatch.setenv("MODEL_API_KEY", KEY)
    with FakeModel() as model, open_desk(tmp_path, PEOPLE, TEAM, SOURCE, model.table) as desk:
        for thing in ("refunds", "payouts"):
            (line,) = week(desk, repo, f"feat: route {thing} through pay-gw").lines
            desk.edit(line, line.text.replace("pay-gw", "Atlas"))
            desk.submit()
        desk.answer()
        assert week(desk, repo, "feat: add limits to pay-gw").lines[0].text == "Added limits to Atlas"
        assert "pay-gw = Atlas" in model.writes[-1][0]["evidence"][-1]


def test_eight_weeks_need_fewer_edits_with_memory_and_lose_no_true_item(tmp_path):
    history = invented(tmp_path)
    off, on = (replay(tmp_path / str(memory), *history, INVENTED, memory=memory) for memory in (False, True))
    assert sum(on.edits) + on.answers <= 0.7 * sum(off.edits)
    assert (on.edits[:2], on.edits[-2:]) == (off.edits[:2], [0, 0])
    assert (on.told, len(on.told)) == (off.told, 19)
