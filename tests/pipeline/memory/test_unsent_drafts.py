"""What an author typed into a draft that they skipped or never submitted reaches a later report, once."""

import random
from datetime import timedelta

import pytest

from handlers.core.intents import Click, Command, Submission
from handlers.writing.actions import WritingAction
from handlers.writing.blocker_plan import EXPECTED, NEW_BLOCKER, NEW_PLAN, OWNER, plan_input
from handlers.writing.editing import ADD
from handlers.writing.reflection import reflection_input
from pipeline.domain.item import REFERENCE, REMOVED
from pipeline.domain.report import State
from pipeline.memory.corrections import CorrectionReason
from tests.office import PLAN, REFLECTION, ann_works
from tests.pipeline.drafting.facts import shown

W15, W16 = "2026-W15", "2026-W16"


def add(desk, text, field="collaboration"):
    assert desk.send(Submission(WritingAction.EDIT.on(desk.report.id, field), {ADD: text})) is None


def reflect(desk, text=REFLECTION):
    assert (
        desk.send(Submission(WritingAction.REFLECT.on(desk.report.id, ""), {reflection_input(desk.report): text}))
        is None
    )


def plan(desk, values):
    assert desk.send(Submission(WritingAction.PLAN.on(desk.report.id, ""), values)) is None


def skip(desk):
    desk.send(Click(WritingAction.SKIP.on(desk.report.id)))


def later(desk, weeks=1):
    desk.now += timedelta(weeks=weeks)
    return desk.draft()


def press_submit(desk):
    report = desk.report
    return desk.send(Click(WritingAction.SUBMIT.on(report.id, report.revision, report.basis)))


def said(desk, week):
    desk.week = week
    return [item.text for item in desk.report.lines]


@pytest.mark.parametrize("skipped", [True, False])
def test_every_kind_of_edit_is_in_the_next_draft_and_the_one_after(desk, repo, skipped):
    ann_works(repo)
    desk.draft()
    evidence = desk.line("login").evidence
    desk.edit(desk.line("login"), "Made login fast")
    desk.edit(desk.line("replay"), to="other")
    desk.edit(desk.line("Routine"), to=REMOVED)
    add(desk, "Ran the incident review")
    reflect(desk)
    plan(desk, {NEW_BLOCKER: "No certificate", NEW_PLAN: PLAN, OWNER: "Li Si", EXPECTED: "2026-04-22"})
    for _ in range(2):
        if skipped:
            skip(desk)
        report = later(desk)
        assert [line.split(" [")[0].split(" <")[0] for line in shown(report)] == [
            "progress: Made login fast",
            "other: Closed the refund replay vulnerability",
            "collaboration: Ran the incident review",
            "risks: No certificate: Li Si, expected 22 April",
        ]
        assert all(line.endswith("<from 6–12 April>") for line in shown(report))
        assert (report.reflection, report.blockers[0].blocker.plan) == (REFLECTION, PLAN)
        assert (desk.line("login").evidence, desk.line("Routine").field) == (evidence, REMOVED)
        assert desk.draft().items == report.items

    assert press_submit(desk) is None
    report = later(desk)
    assert ([item.text for item in report.items], report.reflection) == (["No certificate"], None)


def test_the_newest_edit_of_a_line_wins_and_a_removed_note_stays_removed(desk):
    desk.send(Command("note Met the auditors"))
    desk.draft()
    add(desk, "Ran a review")
    add(desk, "Paired with Cy")
    desk.edit(desk.line("auditors"), to=REMOVED)
    later(desk)
    desk.edit(desk.line("review"), "Ran the incident review")
    desk.edit(desk.line("Paired"), to=REMOVED)
    assert [item.text for item in later(desk).lines] == ["Ran the incident review"]


def test_lines_and_the_reflection_leave_the_next_draft_when_their_own_is_submitted_after_all(desk, repo):
    ann_works(repo)
    desk.draft()
    desk.edit(desk.line("login"), "Made login fast")
    add(desk, "Ran the incident review")
    reflect(desk)
    plan(desk, {NEW_BLOCKER: "No certificate", NEW_PLAN: PLAN})
    later(desk)
    plan(desk, {plan_input(desk.line("certificate")): "Call the vendor on Tuesday and ask for a trial one."})
    desk.week = W15
    assert press_submit(desk) is None

    assert (said(desk, W16), desk.report.reflection) == (["No certificate"], None)
    assert "vendor" in desk.line("certificate").blocker.plan
    reflect(desk, "Asking early would have saved a week of waiting.")
    assert press_submit(desk) is None


def test_an_old_draft_cannot_tell_again_what_the_next_report_told_but_can_tell_what_that_left_out(desk):
    desk.send(Command("note Met the auditors"))
    desk.draft()
    add(desk, "Ran the incident review")
    add(desk, "Paired with Cy")
    add(desk, "Ship the export", "plan")
    later(desk)
    desk.edit(desk.line("Paired"), to=REMOVED)
    desk.edit(desk.line("auditors"), to=REMOVED)
    desk.submit()

    desk.week = W15
    with pytest.raises(AssertionError, match="“Ran the incident review” is in another report"):
        desk.submit()
    desk.edit(desk.line("incident"), to=REMOVED)
    assert press_submit(desk) is None
    assert said(desk, W15) == ["Met the auditors", "Paired with Cy", "Ship the export"]


@pytest.mark.parametrize("edit", [{"to": REMOVED}, {"text": "Began the retries"}])
def test_later_work_on_the_same_ticket_does_not_hide_behind_an_old_edit(desk, repo, edit):
    repo.commit("feat: PAY-7 add a retry queue", at="2026-04-08T10:00:00Z")
    desk.draft()
    desk.edit(desk.line("retry queue"), **edit)
    skip(desk)
    repo.commit("feat: PAY-7 add backoff", at="2026-04-15T10:00:00Z")
    report = later(desk)
    assert [item.text for item in report.items if not item.held] == ["Added backoff (PAY-7)"]
    assert [len(item.evidence) for item in report.items] == [1, 1]


def test_a_copy_that_is_called_wrong_stays_out(desk, repo):
    ann_works(repo)
    desk.draft()
    desk.edit(desk.line("login"), "Made login fast")
    skip(desk)
    later(desk)
    assert desk.wrong(desk.line("login"), CorrectionReason.NOT_MINE) is None
    desk.draft()
    assert desk.line("login").field == REMOVED
    desk.submit()
    assert later(desk).items == ()


@pytest.mark.parametrize("weeks", [1, 12])
def test_a_note_from_before_the_first_report_is_carried_once(desk, weeks):
    desk.send(Command("note Met the auditors"))
    assert [item.text for item in later(desk, weeks).lines] == ["Met the auditors (noted 10 April)"]
    desk.submit()
    assert later(desk).items == ()


def test_typed_text_outlasts_a_long_leave(desk):
    desk.draft()
    desk.submit()
    later(desk)
    add(desk, "Handed over the on-call rota")
    skip(desk)
    assert [item.text for item in later(desk, 20).lines] == ["Handed over the on-call rota"]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(1, 8))])
def test_whatever_becomes_of_each_draft_a_typed_line_is_told_once_and_a_removed_one_never(desk, repo, seed):
    chance, typed, removed, weeks = random.Random(seed), set(), set(), []
    for n in range(5):
        repo.commit(f"feat: add export number {n}", at=desk.now)
        weeks.append(desk.draft().period.id)
        add(desk, f"Line {n}")
        desk.edit(desk.line(f"number {n}"), f"Reworded {n}")
        typed |= {f"Line {n}", f"Reworded {n}"}
        if chance.random() < 0.5:
            line = chance.choice(desk.report.lines)
            desk.edit(line, to=REMOVED)
            removed.add(line.text)
        chance.choice([skip, type(desk).submit, lambda _: None] if n < 4 else [type(desk).submit])(desk)
        desk.now += timedelta(weeks=1)

    told = []
    for desk.week in weeks:
        assert not desk.report.items_in(REFERENCE)
        told += [item.text for item in desk.report.lines if desk.report.state is State.TL_APPROVAL]
    assert sorted(told) == sorted(typed - removed)
