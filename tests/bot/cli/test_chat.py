"""The shell as a third chat, and `init`."""

import re
import tomllib
from pathlib import Path

from tests.fakes.repo import Repo
from tests.office import PEOPLE, REFLECTION, SOURCE, TEAM, write_settings
from tests.product_text import product_words

ANN = ("chat", "--person", "ann", "--week", "2026-W15")


def finish(shell):
    """Buttons keep their numbers, so a first look tells what to type."""
    screen = shell(*ANN).stdout
    reflect, plan, submit = (
        re.search(rf"\[(\d+)\]\s+{label}", screen)[1] for label in ("Add reflection", "Add blocker", "Submit")
    )
    return shell(*ANN, typed="\n".join([reflect, "n/a", REFLECTION, plan, "1", "y", "", submit, ""])).stdout


def test_a_whole_report_is_written_submitted_and_approved_in_the_terminal(tmp_path, repo, shell):
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE)
    screen = finish(shell)
    assert "Write a sentence of your own" in screen
    assert "Submitted, waiting for Bo Chen" in screen
    assert "Ann Li" in shell("chat", "--person", "bo", typed="status\n").stdout


def test_publish_gives_the_copy_in_the_terminal(tmp_path, repo, shell):
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE)
    finish(shell)
    ask = "rollup 2026-W15\n"
    publish = re.search(r"\[(\d+)\]\s+Publish", shell("chat", "--person", "ann", typed=ask).stdout)[1]
    screen = " ".join(shell("chat", "--person", "ann", typed=f"{ask}{publish}\n").stdout.split())
    copy = screen.partition("pages can be made only in Slack and Feishu")[2]
    assert ("login p95" in copy, REFLECTION in copy) == (True, False)


def test_the_shell_cannot_submit_for_someone_with_a_chat_account(tmp_path, repo, shell):
    write_settings(tmp_path, PEOPLE.replace('id = "ann"', 'id = "ann"\naccounts = { slack = "U01" }'), TEAM, SOURCE)
    screen = " ".join(finish(shell).split())
    assert "The shell cannot submit or approve for Ann Li" in screen
    assert product_words("Submitted", within="Submitted, waiting for") not in screen


def test_with_no_terminal_run_prints_the_latest_authors_draft_and_says_so(repo, shell):
    done = shell("run", "--repo", repo.path)
    assert "No terminal is attached" in done.stderr
    assert (done.returncode, "login p95" in done.stdout) == (0, True)


def test_serve_without_tokens_names_them(tmp_path, repo, shell):
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE)
    done = shell("serve")
    assert (done.returncode, "SLACK_BOT_TOKEN" in done.stderr) == (2, True)


def test_init_writes_settings_that_draft_as_they_are(repo, shell):
    repo.commit("Add payouts", author='李 "安" <me@example.cn>', at="2026-04-08T09:00:00+00:00")
    repo.commit(
        "Bump", author="dependabot[bot] <1+dependabot[bot]@users.noreply.github.com>", at="2026-04-08T09:00:00Z"
    )
    assert shell("init", "--repo", "payments", "--tz", "asia/shanghai").returncode == 0
    written = tomllib.loads(Path("weekly-report.toml").read_text(encoding="utf-8"))
    assert (
        {"ann-li", "bo-chen", "李-安"}
        <= set(written["teams"][0]["members"])
        <= {"ann-li", "bo-chen", "李-安", "cy-park"}
    )
    assert (written["timezone"], written["teams"][0]["draft_at"]) == ("Asia/Shanghai", "16:00")
    assert "login p95" in shell("draft", "--person", "ann-li", "--week", "2026-W15").stdout


def test_init_overwrites_nothing_and_needs_a_repository_with_commits(tmp_path, shell):
    Repo(tmp_path / "new")
    assert "no commits" in shell("init", "--repo", "new").stderr
    Path("weekly-report.toml").write_text("# mine")
    assert shell("init", "--repo", "new").returncode == 2
    assert Path("weekly-report.toml").read_text() == "# mine"


def test_the_draft_that_init_suggests_has_work_in_it_and_both_are_in_the_chosen_language(repo, shell):
    steps = shell("init", "--repo", "payments", "--lang", "zh").stderr
    assert "weekly-report doctor" in steps
    assert "负责人" in Path("weekly-report.toml").read_text(encoding="utf-8")
    draft = shell(*re.search("试一下：weekly-report (.*)", steps)[1].split()).stdout
    assert re.search("本周工作.*login p95.*下周计划.*风险与求助", draft, re.DOTALL)
    assert "Did you mean “ann-li”?" in shell("draft", "--person", "Ann").stderr


def test_an_address_is_not_taken_for_a_folder(shell):
    for address in "https://git.example.com/acme/app.git", "git@git.example.com:acme/app.git":
        assert "Clone the repository" in shell("init", "--repo", address).stderr


def test_the_version_is_told_and_no_commands_summary_is_cut_short(shell):
    assert re.fullmatch(r"weekly-report \d+\.\d+\S*\n", shell("--version").stdout)
    assert "..." not in shell("--help").stdout.partition("Commands:")[2]


def test_a_number_that_is_no_button_is_not_kept_for_the_report(tmp_path, repo, shell):
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE)
    screen = shell(*ANN, typed="99\n").stdout
    assert ("No button has the number 99" in screen, product_words("Shall I keep") in screen) == (True, False)
