"""Squashes, reverts and generated commits, as forges, tools and people write them."""

import pytest

from tests.fakes.repo import ANN, BO, Repo
from tests.pipeline.sources.git.week import MARCH, MON, THU, TUE, WED, Draft, lines

EXPORT = {"export.py": "CSV = 1\n"}


def test_a_bitbucket_squash_is_told_by_the_title_in_its_body(tmp_path):
    repo = Repo(tmp_path / "pay", "https://bitbucket.org/acme/pay.git")
    repo.commit("Merged in feature/export (pull request #3)", body="Add CSV export", at=MON)
    assert lines(repo) == ["finished: Added CSV export"]


@pytest.mark.parametrize(
    "body",
    [
        "* feat: add CSV export\n\n* wip\n\n* fix: prevent double refunds",
        "* feat: add CSV export\n\nFinance asked for it.\n\n* fix: prevent double refunds\n\nSigned-off-by: A <a@b>",
        "- feat: add CSV export\n- fix: prevent double refunds",
    ],
)
def test_a_squash_with_no_title_is_told_by_its_list(repo, body):
    repo.commit("Dev (#5)", body=body, at=MON)
    assert lines(repo) == ["finished: Added CSV export; prevented double refunds"]


def test_a_title_that_says_something_stands_for_the_list(repo):
    repo.commit("Add CSV export (#5)", body="* add the writer\n\n* add the button", at=MON)
    assert lines(repo) == ["finished: Added CSV export"]


def test_the_steps_of_a_chore_are_not_told_as_work(repo):
    repo.commit("chore: create setup.yml (#5)", body="* delete blank lines\n\n* use the new runner", at=MON)
    assert [item.kind for item in Draft(repo).items] == ["routine"]


@pytest.mark.parametrize("deleted", [False, True])
def test_gits_own_squash_tells_its_authors_commits_once(repo, deleted):
    repo.branch("topic")
    repo.commit("Add CSV export", at=MON)
    repo.commit("Add refund limits", author=BO, at=TUE)
    repo.switch("main")
    repo.git("merge", "--squash", "topic")
    repo.git("commit", "--no-edit", at=WED)
    if deleted:
        repo.git("branch", "-D", "topic")
    assert lines(repo) == ["finished: Added CSV export"]


def test_a_squashed_release_leaves_each_pull_request_to_its_author(repo):
    repo.branch("develop")
    repo.commit("Add CSV export (#3)", at=MON)
    repo.commit("Add refund limits (#4)", author=BO, at=TUE)
    repo.switch("main")
    body = f"* Add CSV export (#3)\n\n* Add refund limits (#4)\n\nCo-authored-by: {ANN}"
    repo.squash("develop", "Release 2.1 (#5)", author=BO, at=THU, body=body)
    assert lines(repo) == ["finished: Added CSV export"]
    assert sorted(lines(repo, "bo@example.com")) == ["finished: Added refund limits", "finished: Released 2.1"]


@pytest.mark.parametrize(
    ("message", "left"),
    [
        ("Roll back the export", None),
        ("chore: revert the export", None),
        ("回滚导出功能", None),
        ('revert: "feat: add CSV export (#3)" (#4)', "# off\n"),
        ("revert: add CSV export", "# off\n"),
        ("revert(export): not ready\n\nRefs: {sha}", "# off\n"),
        ("Revert #3", "# off\n"),
    ],
)
def test_work_that_is_reverted_by_hand_is_not_claimed(repo, message, left):
    sha = repo.commit("feat: add CSV export (#3)", at=MON, files=EXPORT)
    repo.commit(message.format(sha=sha[:7]), at=TUE, files={"export.py": left})
    assert [item.kind for item in Draft(repo).items] == ["doubtful"]


@pytest.mark.parametrize(
    ("message", "path"),
    [
        ("Revert part of {sha}", "export.py"),
        ("Revert the cap, which broke {sha}", "cap.py"),
        ("Fix {sha}", "export.py"),
    ],
)
def test_work_that_is_only_mentioned_or_partly_reverted_stands(repo, message, path):
    sha = repo.commit("Add CSV export", at=MON, files=EXPORT)
    repo.commit(message.format(sha=sha[:7]), author=BO, at=TUE, files={path: "CSV = 2\n"})
    assert lines(repo) == ["finished: Added CSV export"]


@pytest.mark.parametrize("subject", ["revert: add CSV export", 'revert: "feat: add CSV export (#3)" (#4)'])
def test_a_revert_of_older_work_is_told_as_a_revert(repo, subject):
    repo.commit("feat: add CSV export (#3)", author=BO, at=MARCH, files=EXPORT)
    repo.commit(subject, at=TUE, files={"export.py": None})
    assert lines(repo) == ["finished: Reverted “add CSV export”"]


@pytest.mark.parametrize(
    ("name", "subject"),
    [("Nightly Bot", "Add the new rates"), ("Ann Li", "[rates] sync upstream with 4 commits [mirror-tool]")],
)
def test_what_a_tool_commits_under_a_persons_address_is_not_their_work(repo, name, subject):
    repo.commit("Add CSV export", at=MON)
    repo.commit(subject, author=f"{name} <ann@example.com>", at=TUE)
    assert lines(repo) == ["finished: Added CSV export"]


def test_someone_whose_name_is_bot_keeps_their_work(repo):
    repo.commit("Add CSV export", author="Jan Bot <jan@example.com>", at=MON)
    assert lines(repo, "jan@example.com") == ["finished: Added CSV export"]
