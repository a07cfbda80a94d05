import json
import os
import stat
from pathlib import Path

import pytest

from tests.fakes.driver import Fault
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, SOURCE, TEAM, command_line, write_settings

WEEK = ("--week", "2026-W15")
ANN = ("--person", "ann", *WEEK)
WIKI = '[[sources]]\nname = "wiki"\ntype = "git"\npath = "wiki"\n'
SHORT = """
[[templates]]
name = "short"
reflection_in = "all"
blocker_plan_in = "all"
links = false
fields = [{ key = "all", label = "Everything", takes = ["finished", "risk"], limit = 40 }]
"""


@pytest.fixture
def settings(tmp_path, repo):
    return write_settings(tmp_path, PEOPLE, TEAM, SOURCE)


def test_with_no_settings_the_draft_is_ones_own_from_the_repository_one_is_in(repo, shell, monkeypatch):
    repo.git("config", "user.email", "ann@example.com")
    monkeypatch.chdir(repo.path / "src")
    done = shell("draft", *WEEK)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Ann Li · 6–12 April")
    assert "• Cut login p95 from 850 to 320 ms [" in done.stdout
    assert repo.git("status", "--porcelain", "--ignored") == ""


def test_a_draft_loads_no_chat_sdk_engine_or_database(settings, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = command_line("draft", *ANN, cwd=settings.parent)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "pipeline.drafting.compose" in loaded
    assert loaded.isdisjoint({"slack_sdk", "lark_oapi", "dbos", "sqlalchemy", "httpx", "jinja2", "holidays"})


def test_a_team_gives_one_json_report_a_line(settings, shell):
    lines = shell("draft", "--team", "payments", "--format", "json", "--lang", "zh", *WEEK).stdout.splitlines()
    reports = [json.loads(line) for line in lines]
    assert [(each["person"], each["quiet"], each["sources"][0]["state"]) for each in reports] == [
        ("ann", False, "ok"),
        ("bo", True, "empty"),
        ("cy", True, "empty"),
    ]
    assert reports[0]["fields"][0]["label"] == "重点进展"


@pytest.mark.parametrize(
    ("tables", "code", "cause"),
    [
        ((TEAM, SOURCE, WIKI), 0, "Could not read wiki"),
        ((TEAM, SOURCE, WIKI + "required = true"), 1, "Could not read wiki"),
        ((TEAM, WIKI), 1, "Could not read wiki"),
        ((TEAM + 'template = "short"', SOURCE, SHORT), 1, "“Everything” is 37 characters over its limit of 40"),
    ],
)
def test_the_exit_code_says_whether_an_honest_draft_was_possible(tmp_path, repo, shell, tables, code, cause):
    write_settings(tmp_path, PEOPLE, *tables)
    done = shell("draft", *ANN)
    assert (done.returncode, bool(done.stdout)) == (code, code == 0)
    assert cause in (done.stderr if code else done.stdout)


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (("--person", "anne"), "Did you mean “ann”?"),
        (("--team", "paymnts"), "Did you mean “payments”?"),
        (("--person", "ann", "--team", "payments"), "only one of"),
        (("--person", "ann", "--week", "2025-W53"), "--week: 2025 has no week 53"),
        (("--person", "ann", "--tz", "Berlin"), "Europe/Berlin"),
        (("--author", "ann"), "not an e-mail address"),
        (("--config", "other.toml"), "weekly-report init"),
        (("--format", "pdf"), "markdown"),
        (("--author", "ann@example.com", "--notify"), "--notify"),
        ((), "--person"),
    ],
)
def test_a_bad_argument_is_named_with_its_fix(settings, shell, arguments, fix):
    done = shell("draft", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert fix in done.stderr


def test_out_writes_a_private_run_in_every_format_and_points_latest_at_it(settings, shell):
    assert shell("draft", *ANN, "--out", "runs").returncode == 0
    first = Path("runs/latest").resolve()
    assert {file.name: stat.S_IMODE(file.stat().st_mode) for file in first.iterdir()} == {
        f"ann.{suffix}": 0o600 for suffix in ("txt", "md", "html", "json")
    }
    shell("draft", *ANN, "--out", "runs")
    assert Path("runs/latest").resolve() != first
    assert len(list(first.iterdir())) == 4


def test_a_run_that_fails_leaves_latest_where_it_was(settings, repo, shell, monkeypatch):
    shell("draft", *ANN, "--out", "runs")
    before = sorted(Path("runs").iterdir()), Path("runs/latest").resolve()

    def disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        assert "No space left" in shell("draft", *ANN, "--out", "runs").stderr
    repo.path.rename(repo.path.with_name("gone"))
    assert shell("draft", *ANN, "--out", "runs").returncode == 1
    assert (sorted(Path("runs").iterdir()), Path("runs/latest").resolve()) == before


def test_notify_says_that_a_draft_is_saved_but_not_sent_and_sends_it_once_later(tmp_path, repo, shell):
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE)
    assert "generated, saved, not notified yet: no chat tokens" in shell("draft", *ANN, "--notify").stderr
    with FakeSlack() as slack:
        ann = slack.add_user("U01", name="Ann Li", email="ann@example.com")
        write_settings(tmp_path, slack.settings, PEOPLE, TEAM, SOURCE, env=slack.env)
        slack.inject(Fault.LOST_REPLY)
        for _ in range(2):
            assert "generated, saved, notified" in shell("draft", *ANN, "--notify").stderr
        assert ["login p95" in each.text for each in ann.messages] == [True]
    assert stat.S_IMODE(Path("weekly-report.db").stat().st_mode) == 0o600
