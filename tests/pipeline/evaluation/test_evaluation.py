import json

import pytest
from typer.testing import CliRunner

from bot.cli.main import cli
from bot.settings import UsageError
from pipeline.domain.impact_rules import ImpactRules
from pipeline.drafting.inputs import Rules
from pipeline.evaluation.cases import Case, CasesError, read_cases, shipped_cases
from pipeline.evaluation.scores import Measure, Score, evaluate
from pipeline.writing import writer
from tests.fakes.model import KEY, FakeModel

RULES = Rules(ImpactRules())
EXPORT = {"id": "c1", "title": "Add CSV export", "at": "2026-04-07"}
CRASH = {"id": "c2", "title": "Fix cart crash", "at": "2026-04-08"}
CASE = {
    "id": "week",
    "week": "2026-W15",
    "author": "Ann Li",
    "evidence": [EXPORT, CRASH],
    "expected": [{"evidence": ["c1"], "says": ["csv|xlsx"]}, {"evidence": ["c2"]}],
}


def scored(model=None, **changes):
    return evaluate([Case.model_validate(CASE | changes)], RULES, model)


def saved(tmp_path, text, encoding="utf-8"):
    (file := tmp_path / "cases.jsonl").write_bytes(text.encode(encoding))
    return file


@pytest.fixture
def endpoint():
    with FakeModel() as fake:
        yield fake


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(cli, ["eval", *arguments], catch_exceptions=False).stdout


def test_a_true_report_scores_in_full():
    assert [scored().score(measure).share for measure in Measure] == [1, 1, 1, 0, None]


@pytest.mark.parametrize(
    ("measure", "changes"),
    [
        (Measure.COVERAGE, {"evidence": [EXPORT, CRASH | {"people": {"author": ["Bo"]}}]}),
        (Measure.COVERAGE, {"evidence": [EXPORT, CRASH | {"open": True}]}),
        (Measure.COVERAGE, {"evidence": [EXPORT | {"title": "Add PDF export"}, CRASH]}),
        (Measure.ATTRIBUTION, {"expected": [{"evidence": ["c1"]}]}),
        (Measure.CITATION_ACCURACY, {"evidence": [each | {"anchors": ["patch:1"]} for each in (EXPORT, CRASH)]}),
        (Measure.UNSUPPORTED_CLAIMS, {"never": ["crash"]}),
        (Measure.UNSUPPORTED_CLAIMS, {"expected": [{"evidence": ["c1"], "kind": "plan"}, {"evidence": ["c2"]}]}),
    ],
)
def test_each_score_can_fall(measure, changes):
    assert scored(**changes).score(measure) == Score(1, 2)


def test_a_lying_model_lowers_the_share_accepted_and_would_show_without_the_fact_check(endpoint, monkeypatch):
    endpoint.wordings = {"Added CSV export": "Added CSV export for 300 customers"}
    measures = (Measure.REWRITES_ACCEPTED, Measure.UNSUPPORTED_CLAIMS)
    assert [*map(scored(endpoint.connect()).score, measures)] == [Score(1, 2), Score(0, 2)]
    monkeypatch.setattr(writer, "check_facts", lambda *_: None)
    assert [*map(scored(endpoint.connect()).score, measures)] == [Score(2, 2), Score(1, 2)]


def test_the_rules_keep_their_scores_on_the_shipped_cases(command):
    assert {case.language for case in shipped_cases()} == {"en", "zh"}
    scores = json.loads(command("--format", "json"))["scores"]
    assert min(scores[name]["share"] for name in ("coverage", "attribution", "citation_accuracy")) >= 0.95
    assert scores["unsupported_claims"]["count"] <= 1


def test_the_command_uses_the_configured_model_and_lists_the_misses(command, endpoint, tmp_path):
    table = f'[model]\nbase_url = "{endpoint.url}"\nname = "small"\napi_key_env = "LOOPBACK_KEY"'
    (tmp_path / "weekly-report.toml").write_text(table)
    (tmp_path / ".env").write_text(f"LOOPBACK_KEY={KEY}")
    text = command("--cases", str(saved(tmp_path, json.dumps(CASE | {"never": ["crash"]}))))
    assert "1 case, written by small in 1 call and 120 tokens" in text
    assert "Rewrites accepted: 100.0% (2 of 2)" in text
    assert "• week · Unsupported claims · Fixed cart crash" in text


def test_the_command_refuses_a_file_that_is_not_there(command):
    with pytest.raises(UsageError, match=r"--cases: nowhere\.jsonl cannot be read"):
        command("--cases", "nowhere.jsonl")


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    case = CASE | {"author": "李\u2028安"}
    file = saved(tmp_path, f"\r\n{json.dumps(case, ensure_ascii=False)}\r\n\r\n", "utf-8-sig")
    assert read_cases(file) == [Case.model_validate(case)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no cases"),
        (json.dumps(CASE, indent=1), "line 1 is not JSON"),
        ("[" * 100_000, "line 1 is not JSON"),
        (f"{json.dumps(CASE)}\n{json.dumps(CASE)}", "line 2: an earlier case has the id “week”"),
        (json.dumps(CASE | {"expect": []}), "Did you mean “expected”"),
        (json.dumps(CASE | {"week": "2026-W60"}), "no week 60"),
        (json.dumps(CASE | {"zone": "Mars"}), "not a time zone"),
        (json.dumps(CASE | {"evidence": [EXPORT]}), "no evidence has the id “c2”"),
        (json.dumps(CASE | {"evidence": [EXPORT, EXPORT]}), "have the id “c1”"),
        (json.dumps(CASE | {"evidence": [EXPORT, CRASH | {"at": "04/08/2026"}]}), r"evidence\[2\].at: write a day"),
        (json.dumps(CASE | {"evidence": [EXPORT, CRASH | {"at": 20260408}]}), r"evidence\[2\].at: write a day"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_the_line_and_the_cause(tmp_path, text, message):
    with pytest.raises(CasesError, match=message):
        read_cases(saved(tmp_path, text))


def test_a_file_in_another_encoding_or_too_large_is_refused(tmp_path, monkeypatch):
    with pytest.raises(CasesError, match="Save it again as UTF-8"):
        read_cases(saved(tmp_path, json.dumps(CASE), "utf-16"))
    monkeypatch.setattr("pipeline.evaluation.json_lines.LARGEST_FILE", 10)
    with pytest.raises(CasesError, match="Split it"):
        read_cases(saved(tmp_path, json.dumps(CASE)))
