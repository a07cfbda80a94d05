"""The same mistake does not return, and no true item goes with it."""

from dataclasses import replace
from datetime import timedelta

import pytest

from handlers.core.intents import Click, Submission
from handlers.drafts.composing import replay_report
from handlers.memory.actions import MemoryAction
from handlers.memory.views import reason_input, wording_input
from pipeline.domain.evidence import Obstacle, Status
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import REFERENCE, REMOVED
from pipeline.drafting.compose import draft_pieces
from pipeline.drafting.inputs import History, Rules
from pipeline.memory.corrections import Correction, CorrectionReason, apply_correction
from pipeline.memory.recall import Memory, apply_memory, compose_and_apply_memory
from tests.pipeline.drafting import facts
from tests.samples import NOW

TUESDAY, WEEK = "2026-04-07T10:00:00+00:00", timedelta(weeks=1)


def told(report):
    return [item.text for item in report.lines]


def next_week(desk):
    desk.submit()
    desk.now += WEEK
    return desk.draft()


def forget_all(desk):
    form = desk.send(Click(MemoryAction.FORGET.on(1)))
    desk.send(Submission(form.action, {each.name: "yes" for each in form.inputs}))


def after_correcting(before, words, reason, later, wording=""):
    """The draft from the evidence `before`, corrected, and then refreshed on the evidence `later`."""
    report = facts.draft(*before)
    (item,) = [item for item in report.lines if words in item.text]
    correction = Correction.of(report, item, reason, NOW, wording)
    memory = Memory((correction,))
    snapshots = [facts.snapshot(name, [e for e in later if e.source == name]) for name in {e.source for e in later}]

    def draft(base, history):
        return draft_pieces(base, facts.ANN, snapshots, Rules(ImpactRules()), history)

    return compose_and_apply_memory(
        apply_memory(apply_correction(report, correction), memory), History(), memory, draft
    )


def test_work_that_is_not_mine_stays_out_through_a_rebase_and_its_landing_a_week_later(desk, repo):
    repo.branch("exports")
    repo.commit("feat: add ledger export", at=TUESDAY)
    repo.switch("main")
    repo.commit("feat: add payout retries", at=TUESDAY, files={"src/payouts.py": "x\n"})
    desk.draft()
    desk.wrong(desk.line("ledger export"), CorrectionReason.NOT_MINE)
    assert told(desk.report) == told(desk.draft()) == ["Added payout retries"]
    repo.git("rebase", "-q", "main", "exports", at="2026-04-14T10:00:00+00:00")
    repo.switch("main")
    repo.merge("exports", "Merge pull request #4 from acme/exports", at="2026-04-15T10:00:00+00:00")
    assert told(next_week(desk)) == []
    assert "ledger export" in desk.report.items_in(REMOVED)[0].text
    forget_all(desk)
    assert "ledger export" in told(desk.report)[0]


def test_not_mine_on_a_shared_ticket_leaves_my_later_commits_on_it_in_the_report():
    ticket, mine = facts.ticket("PAY-7", "Rebuild the ledger"), facts.commit("PAY-7 fix: round ledger totals")
    report = after_correcting([ticket], "ledger", CorrectionReason.NOT_MINE, [ticket, mine])
    (line,) = report.lines
    assert (mine.id in line.evidence, "totals" in line.text, "Rebuil" in line.text) == (True, True, False)


def test_a_line_is_split_when_new_work_joins_what_was_taken_out(desk, repo):
    repo.commit("PAY-7 feat: add ledger export", at=TUESDAY)
    desk.draft()
    desk.wrong(desk.line("ledger export"), CorrectionReason.NOT_MINE)
    repo.commit("PAY-7 fix: round the totals", at="2026-04-08T10:00:00+00:00")
    for _ in range(2):
        report = desk.draft()
        assert [("totals" in text, "export" in text) for text in told(report)] == [(True, False)]
        assert ["export" in item.text for item in report.items_in(REMOVED)] == [True]


def test_a_plan_not_worth_a_line_is_told_once_it_is_done_and_its_blocker_stays():
    blocked = facts.ticket("PAY-7", "Rebuild the ledger", Status.IN_PROGRESS, obstacles=(Obstacle("No certificate"),))
    plan = next(item.text for item in facts.draft(blocked).items_in("plan"))
    report = after_correcting([blocked], plan, CorrectionReason.NOT_WORTH, [blocked])
    assert [item.field for item in report.lines] == ["risks"]
    done = facts.ticket("PAY-7", "Rebuild the ledger")
    assert after_correcting([blocked], plan, CorrectionReason.NOT_WORTH, [done]).items_in("progress")


def test_work_kept_for_the_next_report_is_told_there_and_only_once_however_often_it_is_put_off(desk, repo):
    repo.commit("feat: add ledger export", at=TUESDAY)
    desk.draft()
    for _ in range(2):
        desk.wrong(desk.line("ledger export"), CorrectionReason.LATER_WEEK)
        assert told(desk.draft()) == []
        assert ["ledger export" in text for text in told(next_week(desk))] == [True]
    assert told(next_week(desk)) == []


def test_work_of_an_earlier_week_is_left_for_that_week_and_comes_in_no_later_one(desk, repo):
    repo.commit("feat: add ledger export", at=TUESDAY)
    desk.draft()
    desk.wrong(desk.line("ledger export"), CorrectionReason.EARLIER_WEEK)
    assert told(next_week(desk)) == []
    (offered,) = desk.draft("2026-W14").items_in(REFERENCE)
    desk.edit(offered, to="progress")
    assert told(desk.draft("2026-W14")) == ["Added ledger export (moved here from 2026-W15)"]


def test_a_fact_stays_put_right_when_the_plan_is_carried_and_when_the_work_lands(desk, repo):
    repo.branch("login")
    repo.commit("perf: cut login p95 to 320 ms", at=TUESDAY)
    repo.switch("main")
    desk.draft()
    line = desk.line("320")
    desk.wrong(line, CorrectionReason.WRONG_FACT, right := line.text.replace("320", "420"))
    assert told(desk.draft()) == [right]
    with desk.services.db.read() as store:
        assert told(replay_report(desk.services, store, desk.report, store.people.get("ann"))) == [right]
    assert told(next_week(desk)) == [right]
    repo.merge("login", at="2026-04-15T10:00:00+00:00")
    report = desk.draft()
    assert report.items_in("progress")
    assert all("420" in text and "320" not in text for text in told(report))


@pytest.mark.parametrize(
    ("reason", "wording"), [(CorrectionReason.NOT_WORTH, ""), (CorrectionReason.WRONG_FACT, "Began the export")]
)
def test_undoing_gives_back_the_authors_own_words_and_place(desk, repo, reason, wording):
    repo.commit("feat: add ledger export", at=TUESDAY)
    desk.edit(desk.draft().lines[0], "Finance can export the ledger", "other")
    desk.wrong(desk.line("Finance"), reason, wording)
    assert told(desk.draft()) == [wording] * bool(wording)
    forget_all(desk)
    assert [(item.field, item.text) for item in desk.report.items] == [("other", "Finance can export the ledger")]


def test_the_next_best_line_moves_up_and_submitting_a_line_brought_back_ends_its_correction(desk, repo):
    repo.commit_many([f"feat: add {each}" for each in ("gift cards", "payouts", "coupons", "receipts")], at=TUESDAY)
    line = desk.draft().lines[0]
    desk.wrong(line, CorrectionReason.LATER_WEEK)
    assert [item.field for item in desk.report.lines] == ["progress"] * 3
    desk.edit(desk.report.item(line.id), to="other")
    assert (told(next_week(desk)), desk.memory.corrections) == ([], ())


def test_a_muddled_or_stale_form_saves_nothing_and_keeps_what_was_typed(desk, repo):
    repo.commit("PAY-7 feat: add ledger export", at=TUESDAY)
    line = desk.draft().lines[0]
    assert list(desk.wrong(line, CorrectionReason.WRONG_FACT).errors) == [wording_input(line.id)]
    assert desk.wrong(line, CorrectionReason.NOT_MINE, "Bo did it").form.inputs[1].value == "Bo did it"
    assert list(desk.wrong(replace(line, id="abc"), CorrectionReason.NOT_MINE).errors)
    repo.commit("PAY-7 feat: add ledger export", at="2026-04-08T10:00:00+00:00", files={"more.py": "two"})
    grown = desk.draft().lines[0]
    assert list(desk.wrong(line, CorrectionReason.NOT_MINE).errors) == [reason_input(grown)]
    refused = desk.send(
        Submission(MemoryAction.WRONG.on(desk.report.id), {reason_input(grown): CorrectionReason.NOT_MINE}), "bo"
    )
    assert "not open to you" in refused.errors[reason_input(grown)]
    assert desk.memory == Memory()


def test_work_kept_for_the_next_report_is_told_once_though_the_next_week_was_submitted_first(desk, repo):
    repo.commit("feat: add ledger export", at=TUESDAY)
    for day, name in (("07", "payouts"), ("14", "invoices"), ("21", "taxes"), ("28", "tips")):
        repo.commit(f"feat: add {name}", at=f"2026-04-{day}T11:00:00+00:00", files={f"src/{name}.py": "x\n"})
    desk.draft()
    desk.now += WEEK
    desk.draft()
    desk.submit()
    desk.draft("2026-W15")
    desk.wrong(desk.line("ledger export"), CorrectionReason.LATER_WEEK)
    assert ["ledger export" in " ".join(told(next_week(desk))) for _ in range(2)] == [True, False]


@pytest.mark.parametrize("reason", [each for each in CorrectionReason if each is not CorrectionReason.WRONG_FACT])
def test_reviewers_still_see_a_blocker_that_is_said_to_be_wrong(reason):
    blocked = facts.ticket("PAY-7", "Rebuild the ledger", Status.IN_PROGRESS, obstacles=(Obstacle("No certificate"),))
    report = after_correcting([blocked], "No certificate", reason, [blocked])
    assert (report.blockers, [item.text for item in report.dismissed_blockers]) == ([], ["No certificate"])
