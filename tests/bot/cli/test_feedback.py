"""`feedback export` and `stats`, over reports that went through the real handlers."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from handlers.core.intents import Click, Command, Submission
from handlers.review.actions import ReviewAction
from handlers.writing.actions import WritingAction
from pipeline.domain.evidence import Obstacle, Stance, Status, Visibility
from pipeline.evaluation.cases import Case
from pipeline.memory.corrections import CorrectionReason
from pipeline.memory.feedback import ReviewedReport, case_of
from pipeline.memory.learning import SubmittedReport
from tests.fakes.model import KEY, FakeModel
from tests.office import PEOPLE, SOURCE, TEAM
from tests.pipeline.drafting import facts
from tests.pipeline.memory.desk import REFLECTIONS, open_desk


@pytest.fixture
def reviewed(tmp_path, repo, monkeypatch):
    """One report that was corrected, sent back and approved, and a draft of the week after."""
    monkeypatch.setenv("MODEL_API_KEY", KEY)
    repo.commit("feat: add gift cards", at="2026-04-08T11:00:00+00:00")
    repo.commit("feat: add a secret project", at="2026-04-14T11:00:00+00:00")
    with FakeModel() as model, open_desk(tmp_path, PEOPLE, TEAM, SOURCE, model.table) as desk:
        model.wordings = {"Added gift cards": "Added 500 gift cards"}
        desk.send(Command("note Saw the dentist"))
        desk.draft()
        desk.wrong(desk.line("gift"), CorrectionReason.NOT_MINE)
        desk.wrong(desk.line("login"), CorrectionReason.WRONG_FACT, "Cut login p95 from 850 to 420 ms")
        desk.now += timedelta(minutes=3)
        desk.submit()
        why = {f"why_{desk.line('refund').id}": "Say who was affected"}
        desk.send(Submission(ReviewAction.REWORK.on(desk.report.id, 1, 0), why), "bo")
        desk.edit(desk.line("refund"), "Closed the refund replay hole for all merchants")
        desk.send(Click(WritingAction.SUBMIT.on(desk.report.id, 1, desk.report.basis)))
        desk.send(Click(ReviewAction.APPROVE.on(desk.report.id, 2)), "bo")
        desk.now += timedelta(weeks=1)
        desk.draft()
    (tmp_path / "weekly-report.toml").write_text("\n".join([PEOPLE, TEAM, SOURCE]))


def test_the_export_is_read_by_eval_and_holds_nothing_private(reviewed, shell, tmp_path):
    (tmp_path / "cases.jsonl").write_text(shell("feedback", "export").stdout, encoding="utf-8")
    result = json.loads(shell("eval", "--cases", "cases.jsonl", "--format", "json").stdout)
    assert (result["cases"], result["scores"]["coverage"]["count"]) == (1, 2)
    misses = {each["measure"]: each["about"] for each in result["misses"]}
    assert (misses["attribution"], "420" in misses["coverage"]) == ("Added gift cards", True)
    assert "320" in misses["unsupported_claims"]

    whole = shell("feedback", "export").stdout
    assert not [words for words in ("dentist", "secret", *REFLECTIONS) if words in whole]
    assert {each["verdict"]: (each["draft"], each["final"], each["reason"]) for each in json.loads(whole)["lines"]} == {
        "approved": ("Routine: 1 change to docs", "Routine: 1 change to docs", None),
        "not_mine": ("Added gift cards", None, None),
        "wrong_fact": ("Cut login p95 from 850 to 320 ms", "Cut login p95 from 850 to 420 ms", None),
        "rejected": (
            "Closed the refund replay vulnerability",
            "Closed the refund replay hole for all merchants",
            "Say who was affected",
        ),
    }


def test_every_sort_of_evidence_makes_a_valid_case_and_a_private_remark_stays_out():
    private = facts.remark("I finished the salary review", Stance.DONE, visibility=Visibility.PRIVATE)
    report = facts.draft(
        facts.ticket("PAY-7", "Rebuild the ledger", Status.IN_PROGRESS, obstacles=(Obstacle("No certificate"),)),
        facts.pull(4, "Add payout retries"),
        facts.review(5, "bo"),
        facts.remark("I shipped the invoice export", Stance.DONE),
        replace(private, id="private"),
    )
    assert any("private" in item.evidence for item in report.items)
    case = case_of(ReviewedReport(SubmittedReport(report, {}), True, {}, ()), facts.ANN)
    assert {each.kind for each in Case.model_validate(case).evidence} == {"ticket", "pull_request", "review", "remark"}
    assert "salary" not in json.dumps(case)


def test_stats_count_a_teams_submitted_reports_in_a_range_and_name_nobody(reviewed, shell):
    found = json.loads(shell("stats", "--team", "payments", "--range", "2026-Q2", "--format", "json").stdout)
    assert found["kept_unedited"] == {"share": 0.25, "count": 1, "of": 4}
    assert (found["reports"], found["median_minutes_to_submission"], found["rework"]["count"]) == (1, 3, 1)
    assert found["model"]["rejections"] == 2
    text = shell("stats").stdout
    assert ("Lines kept unedited: 25% (1 of 4)" in text, "Ann" in text) == (True, False)
    assert "0 submitted reports" in shell("stats", "--range", "2026-03").stdout
    for option, given, fix in (("--team", "paymnts", "“payments”"), ("--range", "soon", "last quarter")):
        done = shell("stats", option, given)
        assert (done.returncode, fix in done.stderr) == (2, True)
