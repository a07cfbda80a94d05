"""One change is one line, however often it was picked, rebased, squashed or reverted."""

import pytest

from tests.fakes.repo import ANN, BO, Repo
from tests.pipeline.sources.git.week import (
    CY,
    FRI,
    LAST_YEAR,
    MARCH,
    MON,
    NEXT_WEEK,
    THU,
    TUE,
    WED,
    Draft,
    lines,
    pull_request,
)

BACKPORTER = "backport[bot] <1+backport[bot]@example.com>"


@pytest.mark.parametrize("options", [[], ["-x"]])
def test_a_cherry_pick_counts_once(repo, options):
    repo.git("branch", "release/2.4")
    fix = repo.commit("Fix the rounding of refunds", at=MON)
    repo.switch("release/2.4")
    repo.git("cherry-pick", *options, fix, at=TUE)
    draft = Draft(repo)
    assert (draft.lines, draft.labels) == (["finished: Fixed the rounding of refunds"], [[fix[:7]]])


def test_a_backport_of_last_years_work_is_not_new(tmp_path):
    repo = Repo(tmp_path / "old")
    repo.commit("Start the project", author=CY, at="2025-01-01T10:00:00+00:00")
    repo.git("branch", "release/2.4")
    fix = repo.commit("Fix the rounding of refunds", at=LAST_YEAR)
    repo.commit_many([f"Add report {n}" for n in range(9)], author=BO, at="2025-04-01T10:00:00+00:00")
    repo.switch("release/2.4")
    repo.commit("Prepare the branch", author=BO, at=MARCH)
    repo.git("cherry-pick", fix, at=TUE)
    label = "finished earlier, copied to another branch this week"
    assert lines(repo) == [f"doubtful: Fixed the rounding of refunds ({label})"]


def test_the_same_patch_under_new_words_and_on_other_lines_counts_once(repo):
    rest = "".join(f"line {n}\n" for n in range(20))
    repo.commit("Add fees", author=CY, at=MARCH, files={"fees.py": rest})
    repo.branch("attempt")
    repo.commit("Try a cap", at=MON, files={"fees.py": rest + "cap\n"})
    repo.switch("main")
    repo.commit("Add a header", author=CY, at=MON, files={"fees.py": "header\n" + rest})
    repo.commit("Cap the fees", at=TUE, files={"fees.py": "header\n" + rest + "cap\n"})
    assert lines(repo) == ["finished: Capped the fees"]


def test_a_branch_and_its_rebased_copy_are_one_plan(repo):
    repo.branch("retries")
    repo.git("update-ref", "refs/remotes/origin/retries", repo.commit("Add payout retries", at=MON))
    repo.switch("main")
    repo.commit("Add the ledger", author=BO, at=TUE)
    repo.git("rebase", "--quiet", "main", "retries", at=WED)
    draft = Draft(repo)
    assert (draft.lines, draft.labels) == (["ongoing: Add payout retries"], [[repo.head[:7]]])


def test_different_changes_with_one_subject_are_both_kept(repo):
    shas = [repo.commit("Fix the rounding of refunds", at=at)[:7] for at in (MON, TUE)]
    assert Draft(repo).labels == [shas]


@pytest.mark.parametrize("body", ["", "* Add a queue\n\n* Add a backoff"])
def test_a_squash_stands_for_the_branch_that_it_left_behind(repo, body):
    repo.branch("retries")
    repo.commit("Add a queue", at=MARCH)
    repo.commit("Add a backoff", at=MON)
    repo.switch("main")
    repo.commit("Add the ledger", author=BO, at=TUE)
    repo.squash("retries", "Add payout retries (#7)", at=WED, body=body)
    draft = Draft(repo)
    assert (draft.lines, draft.labels) == (["finished: Added payout retries (started 31 March)"], [["#7"]])


def test_a_squash_after_the_week_leaves_the_work_open_at_its_end(repo):
    repo.branch("retries")
    repo.commit("Add payout retries", at=MON)
    repo.switch("main")
    repo.squash("retries", "Add payout retries (#7)", at=NEXT_WEEK)
    assert lines(repo) == ["ongoing: Add payout retries"]


def test_a_picked_merge_of_someone_elses_pull_request_is_not_the_pickers_work(repo):
    repo.git("branch", "feature/reports")
    merge = pull_request(repo, 7, "Add the ledger", "Add sums", "Add dates", author=BO, at=MON, merged=TUE, by=ANN)
    repo.switch("feature/reports")
    repo.git("cherry-pick", "--mainline=1", merge, at=WED)
    assert lines(repo) == ["collaboration: Merged 1 pull request for Bo Chen"]


def test_merging_a_bots_backport_is_not_collaboration(repo):
    repo.git("branch", "2.4.x")
    merge = pull_request(repo, 7, "Add the ledger", author=BO, at=MON, merged=TUE, by=ANN)
    repo.branch("backport-7", "2.4.x")
    repo.git("cherry-pick", "-x", "--mainline=1", merge, by=BACKPORTER, at=WED)
    repo.switch("2.4.x")
    repo.merge("backport-7", "Merge pull request #8 from acme/backport-7\n\n[2.4.x] Add the ledger", at=THU)
    draft = Draft(repo)
    assert (draft.lines, draft.labels) == (["collaboration: Merged 1 pull request for Bo Chen"], [["#7"]])
    assert lines(repo, "bo@example.com") == ["finished: Added the ledger"]


def test_reverted_work_is_not_claimed_and_the_revert_is_its_authors(repo):
    repo.git("revert", "--no-edit", repo.commit("feat: add payout retries", at=MON), by=BO, at=TUE)
    assert lines(repo) == ["doubtful: Added payout retries (reverted)"]
    assert lines(repo, "bo@example.com") == ["finished: Reverted “add payout retries”"]


def test_work_that_its_author_takes_back_in_the_same_week_is_no_progress(repo):
    repo.git("revert", "--no-edit", repo.commit("Add payout retries", at=MON), at=TUE)
    assert lines(repo) == ["doubtful: Added payout retries (reverted)"]


def test_a_reverted_revert_restores_the_work(repo):
    repo.git("revert", "--no-edit", repo.commit("Add payout retries", at=MON), at=TUE)
    repo.git("revert", "--no-edit", "HEAD", at=WED)
    assert lines(repo) == ["finished: Added payout retries"]


def test_a_revert_after_the_week_does_not_change_it(repo):
    repo.git("revert", "--no-edit", repo.commit("Add payout retries", at=FRI), by=BO, at="2026-04-13T01:00:00+00:00")
    assert lines(repo) == ["finished: Added payout retries"]


def test_a_revert_on_an_open_branch_undoes_nothing(repo):
    work = repo.commit("Add payout retries", at=MON)
    repo.branch("experiment")
    repo.git("revert", "--no-edit", work, by=BO, at=TUE)
    assert lines(repo) == ["finished: Added payout retries"]


def test_reverting_a_merge_undoes_its_pull_request(repo):
    merge = pull_request(
        repo, 7, "Add payout retries", "Add a queue", "Add a cap", author=ANN, at=MON, merged=TUE, by=BO
    )
    repo.git("revert", "--no-edit", "--mainline=1", merge, by=BO, at=WED)
    assert lines(repo) == ["doubtful: Added payout retries (reverted)"]
    assert lines(repo, "bo@example.com")[0] == "finished: Reverted pull request #7"
