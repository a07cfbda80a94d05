"""When work counts as finished."""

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


@pytest.mark.parametrize(
    ("branch", "settings", "line"),
    [
        ("release/2.4", {}, "finished: Added payout retries"),
        ("2.4.x", {}, "finished: Added payout retries"),
        ("retries", {}, "ongoing: Add payout retries"),
        ("develop", {}, "ongoing: Add payout retries"),
        ("develop", {"default_branch": "develop"}, "finished: Added payout retries"),
        ("live-eu", {"release_branches": ["live-*"]}, "finished: Added payout retries"),
    ],
)
def test_without_merges_only_the_default_and_release_branches_finish_work(repo, branch, settings, line):
    repo.branch(branch)
    repo.commit("Add payout retries", at=MON)
    assert lines(repo, **settings) == [line]


def test_the_remotes_head_names_the_default_branch(repo):
    repo.branch("live")
    repo.git("update-ref", "refs/remotes/origin/live", repo.commit("Add payout retries", at=MON))
    repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/live")
    assert lines(repo) == ["finished: Added payout retries"]


def test_a_tag_finishes_work_and_is_its_taggers_release(repo):
    repo.branch("hotfix")
    repo.commit("Fix the rounding of refunds", at=MARCH)
    repo.tag("v2.4.1", by=BO, at=TUE)
    assert lines(repo) == ["finished: Fixed the rounding of refunds (started 31 March)"]
    assert lines(repo, "bo@example.com") == ["finished: Released 2.4.1"]


def test_a_backup_tag_finishes_nothing(repo):
    repo.branch("retries")
    repo.commit("Add payout retries", at=MON)
    repo.tag("backup-before-rebase", at=TUE)
    assert lines(repo) == ["ongoing: Add payout retries"]


def test_a_tag_on_a_very_old_commit_is_this_weeks_release(tmp_path):
    repo = Repo(tmp_path / "old")
    repo.commit("Start the project", author=CY, at=LAST_YEAR)
    repo.tag("v1.0.0", at=TUE)
    assert lines(repo) == ["finished: Released 1.0.0"]


def test_work_is_planned_in_the_week_it_is_written_and_finished_in_the_week_it_lands(repo):
    pull_request(repo, 7, "Add payout retries", author=ANN, at=MARCH, merged=NEXT_WEEK, by=BO)
    assert lines(repo, week="2026-W14") == ["ongoing: Add payout retries"]
    assert lines(repo, week="2026-W15") == []
    assert lines(repo, week="2026-W16") == ["finished: Added payout retries (started 31 March)"]


def test_a_branch_that_waited_a_year_lands_whole(tmp_path):
    repo = Repo(tmp_path / "old")
    repo.commit("Start the project", author=CY, at="2025-01-01T10:00:00+00:00")
    repo.branch("retries")
    repo.commit_many([f"Add step {n} of retries" for n in range(12)], at=LAST_YEAR)
    repo.switch("main")
    repo.merge("retries", "Merge pull request #7 from acme/retries\n\nAdd payout retries", by=BO, at=TUE)
    draft = Draft(repo)
    assert draft.lines == ["finished: Added payout retries (12 changes, started 3 March 2025)"]
    assert len(draft.items[0].evidence) == 13


def test_old_work_that_was_merely_rebased_is_only_for_reference(repo):
    repo.branch("retries")
    repo.commit("Add payout retries", at=MARCH)
    repo.switch("main")
    repo.commit("Add the ledger", author=BO, at=MON)
    repo.git("rebase", "--quiet", "main", "retries", at=WED)
    draft = Draft(repo)
    assert draft.lines == ["doubtful: Added payout retries (written 31 March, only rebased this week)"]
    assert not draft.items[0].claims


def test_a_fast_forward_lands_work_when_it_is_made(repo):
    repo.branch("retries")
    repo.commit("Add payout retries", at=MARCH)
    repo.switch("main")
    repo.git("merge", "--quiet", "--ff-only", "retries", at=TUE)
    assert lines(repo) == ["finished: Added payout retries (started 31 March)"]


def test_with_listed_release_branches_work_on_develop_is_not_finished_until_that_is_merged(repo):
    repo.branch("develop")
    repo.branch("retries")
    repo.commit("Add payout retries", at=MON)
    repo.switch("develop")
    repo.merge("retries", at=TUE)
    repo.switch("main")
    repo.merge("develop", by=BO, at=NEXT_WEEK)
    assert lines(repo, release_branches=[]) == ["ongoing: Add payout retries"]
    assert lines(repo, week="2026-W16", release_branches=[]) == ["finished: Added payout retries (started 6 April)"]
    assert lines(repo, "bo@example.com", week="2026-W16", release_branches=[]) == []


def test_a_branch_stays_one_plan_after_it_is_merged_into_an_integration_branch_and_deleted(repo):
    repo.branch("develop")
    repo.branch("payout-retries")
    repo.commit_many(["Add a queue", "Fix the delay"], at=MON)
    repo.switch("develop")
    repo.merge("payout-retries", at=NEXT_WEEK)
    repo.git("branch", "-d", "payout-retries")
    assert lines(repo) == ["ongoing: Add a queue (payout retries)"]


def test_catching_up_with_the_default_branch_is_no_work(repo):
    repo.branch("retries")
    repo.commit("Add payout retries", at=MARCH)
    repo.switch("main")
    repo.commit("Add the ledger", author=BO, at=MON)
    repo.switch("retries")
    repo.merge("main", at=TUE)
    repo.commit("chore: sync main into retries (#9)", at=WED)
    assert lines(repo) == []


def test_a_pull_does_not_land_a_colleagues_old_work_again(repo):
    repo.branch("theirs")
    repo.commit("Add the ledger", author=BO, at=MARCH)
    repo.switch("main")
    repo.commit("Add payout retries", at=THU)
    repo.merge("theirs", "Merge branch 'main' of https://example.com/acme/payments", at=FRI)
    assert lines(repo) == ["finished: Added payout retries"]
    assert lines(repo, "bo@example.com") == []
