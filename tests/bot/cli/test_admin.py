"""`doctor`, `match`, `trace`, `replay`, and `draft` with a model or an audience."""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.fakes.model import KEY, FakeModel, error
from tests.fakes.service import TOKEN
from tests.fakes.slack import FakeSlack
from tests.fakes.sources.jira import JiraCloud
from tests.office import PEOPLE, SOURCE, TEAM, write_settings

LOGIN, FASTER = "Cut login p95 from 850 to 320 ms", "Reduced login p95 from 850 ms to 320 ms"
ANN = ("--person", "ann", "--week", "2026-W15")


@pytest.fixture
def model(tmp_path, repo):
    with FakeModel() as model:
        model.wordings = {LOGIN: FASTER, "Closed the refund replay vulnerability": "Closed 3 vulnerabilities"}
        write_settings(tmp_path, PEOPLE, TEAM, SOURCE, model.table, env={"MODEL_API_KEY": KEY})
        yield model


@pytest.fixture
def jira(tmp_path, repo, time_machine):
    time_machine.move_to("2026-04-10T16:00:00Z")
    with JiraCloud(tmp_path) as jira:
        jira.add_work(2)
        write_settings(tmp_path, PEOPLE, TEAM, SOURCE, jira.table("tickets"), env={"JIRA_TOKEN": TOKEN})
        yield jira


def test_doctor_shows_each_persons_coverage_and_match_fixes_it(jira, shell):
    before = shell("doctor")
    assert before.returncode == 0
    assert "⚠ ann: code 3, tickets no account" in before.stdout
    assert "`weekly-report match`" in before.stdout
    assert "Nothing was changed" in shell("match").stdout
    assert shell("match", typed="99\n").returncode == 2
    assert "now linked" in shell("match", typed="all\n").stdout
    assert "✓ ann: code 3, tickets 2" in shell("doctor").stdout


def test_doctor_names_everything_that_is_broken_with_its_fix(tmp_path, jira, shell):
    with FakeSlack() as slack, FakeModel() as model:
        slack.add_user("U01", email="ann@example.com")
        tables = slack.settings, PEOPLE, TEAM + 'digest = "C0404"', SOURCE, jira.table("tickets"), model.table
        write_settings(tmp_path, *tables, env=slack.env | {"JIRA_TOKEN": "expired-token", "MODEL_API_KEY": "wrong-key"})
        done = shell("doctor")
    broken = [line for line in done.stdout.splitlines() if line.startswith("✗")]
    assert [line.partition(":")[0] for line in broken] == [
        "✗ teams[payments].digest",
        "✗ model small",
        "✗ checker small",
        "✗ source tickets",
    ]
    assert (done.returncode, "JIRA_TOKEN" in broken[3], "expired-token" in done.stdout) == (1, True, False)
    assert [line[:5] for line in done.stdout.splitlines() if "no active chat account" in line] == ["⚠ bo:", "⚠ cy:"]


def test_a_draft_records_its_mode_and_an_audience_gets_its_own_version(model, shell):
    report = json.loads(shell("draft", *ANN, "--format", "json").stdout)
    assert report["mode"] == {
        "kind": "model",
        "reason": "1 of 2 sentences written by a model; 1 refused by the fact check",
    }
    assert [item["origin"] for item in report["fields"][0]["items"]] == ["rules", "model"]
    assert "In short" in shell("draft", *ANN, "--audience", "director").stdout
    assert "Did you mean “director”?" in shell("draft", *ANN, "--audience", "diretcor").stderr


def test_doctor_takes_the_entrance_test_and_a_draft_with_no_database_remembers_it(tmp_path, model, shell):
    model.judge = lambda *_: "supported"
    done, asked = shell("doctor"), len(model.entrance_requests)
    (finding,) = [line for line in done.stdout.splitlines() if "entrance test" in line]
    assert (done.returncode, finding.startswith("✗ checker small: failed"), "[model.checker]" in finding) == (
        1,
        True,
        True,
    )
    for file in tmp_path.glob("*.db*"):
        file.unlink()
    model.judge = model.careful
    mode = json.loads(shell("draft", *ANN, "--format", "json").stdout)["mode"]
    assert (mode["kind"], "failed the entrance test" in mode["reason"], len(model.entrance_requests)) == (
        "rules",
        True,
        asked,
    )
    Path(finding.rpartition("delete ")[2]).unlink()
    assert "✓ checker small: passed the entrance test" in shell("doctor").stdout


def test_eval_scores_a_checker_on_a_file_of_claims(tmp_path, model, shell):
    said = {FASTER: True, "Cut login p95 to 32 ms": False, "Made logout faster": False, "Users love it": False}
    rows = [
        json.dumps({"evidence": [LOGIN], "sentence": text, "supported": label, "id": 1}) for text, label in said.items()
    ]
    (tmp_path / "claims.jsonl").write_text("\r\n".join(rows), encoding="utf-8-sig")
    model.untrue = {"Made logout faster"}
    text = shell("eval", "--claims", "claims.jsonl").stdout
    assert "The whole check passed 1 of 3 false claims and 1 of 1 faithful ones; balanced accuracy 83.3%" in text
    assert "• 4, passed: Users love it" in text
    scores = json.loads(shell("eval", "--claims", "claims.jsonl", "--format", "json").stdout)["scores"]
    assert [scores[check]["false_passed"]["count"] for check in ("both", "checker", "code")] == [1, 2, 2]
    assert model.entrance_requests == []

    model.check_script = [error(404)]
    down = shell("eval", "--claims", "claims.jsonl")
    assert (down.returncode, down.stdout, "was not scored" in down.stderr) == (1, "", True)
    (tmp_path / "claims.jsonl").write_text(rows[0].replace("true", '"no"'))
    assert "line 1: supported" in shell("eval", "--claims", "claims.jsonl").stderr


def test_trace_shows_reads_calls_rejections_and_transitions(model, shell):
    assert "no stored report" in shell("trace", "ann:2026-W15").stderr
    shell("draft", *ANN, "--notify")
    trace = shell("trace", "ann:2026-W15").stdout
    shown = ["begun → draft", "code: ok", "100 + 20 tokens: rejected_claim", "prompt:", FASTER, "rejected, figure"]
    assert [text for text in shown if text not in trace] == []
    assert KEY not in trace
    assert shell("trace", trace.splitlines()[1].split()[1].rstrip(",")).stdout == trace


def test_replay_needs_neither_source_nor_model_and_shows_what_new_rules_would_change(tmp_path, repo, model, shell):
    shell("draft", *ANN, "--notify")
    shutil.rmtree(repo.path)
    calls = len(model.requests)
    assert "the same report" in shell("replay", "ann:2026-W15").stdout
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE, '[impact]\nlow_paths = ["**"]')
    assert f"- progress: {FASTER}" in shell("replay", "ann:2026-W15").stdout.splitlines()
    assert len(model.requests) == calls


@pytest.mark.thorough
def test_work_under_no_reply_addresses_is_named_until_it_is_linked(tmp_path, repo, shell):
    hers, unknown = "7-annli@users.noreply.gitlab.com", "9+wizard@user.noreply.gitee.com"
    now = datetime.now(UTC)
    repo.commit("Add dark mode", author=f"Merlin <{hers}>", at=now)
    repo.commit("Add the ledger", author=f"Gandalf <{unknown}>", at=now)
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE)
    week = ("--person", "ann", "--week", now.date())
    for command in ("draft", "chat"):
        assert f"link email {hers}" in " ".join(shell(command, *week).stdout.split())
    assert f"the work under {unknown} is in nobody's report" in shell("doctor").stdout
    assert hers in shell("match", "--yes").stdout
    assert "Added dark mode" in shell("draft", *week).stdout
