"""Work lands on a long-lived branch into which other branches are merged."""

import pytest

from pipeline.domain.evidence import Role
from tests.fakes.repo import ANN, BO, FORGE, Repo
from tests.pipeline.sources.git.week import CY, MARCH, MON, NEXT_WEEK, THU, TUE, WED, Draft, lines, read

pytestmark = pytest.mark.thorough

WEEKS = ("2026-02-02T10:00:00+00:00", "2026-02-10T10:00:00+00:00", "2026-02-18T10:00:00+00:00")
DAYS = ("2026-02-02T10:00:00+00:00", "2026-02-03T10:00:00+00:00", "2026-02-05T10:00:00+00:00")
FINISHED, PLANNED = ["finished: Added payout retries"], ["ongoing: Add payout retries"]


def take_in(repo, branch, times, how="pull request", first=1):
    """Merge one topic of Cy's into the branch at each of the times, delete it, and stay on the branch."""
    for number, at in enumerate(times, first):
        topic = f"topic-{number}"
        repo.branch(topic, branch)
        repo.commit(f"Add report {number}", author=CY, at=at)
        repo.switch(branch)
        if how == "squash":
            repo.squash(topic, f"Add report {number} (#{number})", author=CY, at=at)
        else:
            message = f"Merge pull request #{number} from acme/{topic}" if how == "pull request" else None
            repo.merge(topic, message, by=CY, at=at)
        repo.git("branch", "-D", topic)


@pytest.fixture
def ledger(repo):
    """The repository on `ledger`, a branch that proved long-lived in February."""
    repo.branch("ledger")
    take_in(repo, "ledger", WEEKS)
    return repo


@pytest.mark.parametrize("how", ["pull request", "squash", "merge"])
@pytest.mark.parametrize(
    ("branch", "times", "expected"),
    [
        ("ledger", WEEKS, FINISHED),
        ("ledger", WEEKS[::2], PLANNED),
        ("ledger", DAYS, PLANNED),
        ("develop", WEEKS[:1], FINISHED),
    ],
)
def test_a_branch_needs_several_merges_over_weeks_or_a_conventional_name(repo, branch, times, expected, how):
    repo.branch(branch)
    take_in(repo, branch, times, how)
    repo.commit("Add payout retries", at=MON)
    assert lines(repo) == expected


@pytest.mark.parametrize("listed", [[], ["release/*"]])
def test_listed_release_branches_turn_the_search_off(ledger, listed):
    ledger.commit("Add payout retries", at=MON)
    assert lines(ledger, release_branches=listed) == PLANNED


@pytest.mark.parametrize("message", [None, "Merge pull request #{} from acme/main", "Update the branch (#{})"])
def test_merging_main_into_a_topic_proves_nothing(repo, message):
    repo.git("branch", "retries")
    for number, at in enumerate(WEEKS, 1):
        repo.switch("main")
        repo.commit(f"Add report {number}", author=CY, at=at)
        repo.switch("retries")
        repo.merge("main", message and message.format(number), at=at)
    repo.commit("Add payout retries", at=MON)
    assert lines(repo) == PLANNED


def test_pulls_and_the_numbers_of_issues_prove_nothing(repo):
    repo.branch("develop")
    for number, at in enumerate(WEEKS, 1):
        repo.branch(f"theirs-{number}")
        repo.commit(f"Add report {number}", author=CY, at=at)
        repo.switch("develop")
        repo.commit(f"Fix report {number} (#{number})", author=BO, at=at)
        repo.merge(f"theirs-{number}", "Merge branch 'develop' of github.com:acme/payments into develop", at=at)
    repo.commit("Add payout retries", at=MON)
    assert lines(repo) == PLANNED


@pytest.mark.parametrize("topic", ["a-topic", "the-topic"])
def test_a_topic_cut_from_a_long_lived_branch_is_not_long_lived(ledger, topic):
    ledger.branch(topic)
    ledger.commit("Add payout retries", at=MON)
    assert lines(ledger) == PLANNED
    ledger.switch("ledger")
    ledger.commit_many(["Add the journal", "Add the balance", "Add the audit"], author=BO, at=TUE)
    ledger.switch(topic)
    ledger.merge("ledger", at=WED)
    assert lines(ledger) == PLANNED


def test_a_colleagues_fork_lands_nothing(ledger):
    ledger.git("update-ref", "refs/remotes/bo/ledger", ledger.commit("Add payout retries", at=MON))
    ledger.git("reset", "--hard", "HEAD^")
    assert lines(ledger) == PLANNED


def test_earlier_commits_land_when_the_branch_proves_long_lived(repo):
    repo.branch("ledger")
    take_in(repo, "ledger", WEEKS[:2])
    repo.commit("Add payout retries", at=MARCH)
    take_in(repo, "ledger", [TUE], first=3)
    assert lines(repo, week="2026-W14") == PLANNED
    assert lines(repo) == ["finished: Added payout retries (started 31 March)"]


def test_what_reached_main_before_the_proof_landed_then(repo):
    repo.branch("develop")
    repo.commit("Add payout retries", at=MON)
    repo.switch("main")
    repo.merge("develop", by=BO, at=TUE)
    take_in(repo, "develop", [NEXT_WEEK])
    assert (lines(repo), lines(repo, week="2026-W16")) == (FINISHED, [])


def test_proof_from_long_ago_still_holds(tmp_path):
    repo = Repo(tmp_path / "old")
    repo.commit("Start the project", author=CY, at="2025-01-05T10:00:00+00:00")
    repo.branch("ledger")
    take_in(repo, "ledger", [at.replace("2026-02", "2025-05") for at in WEEKS])
    repo.commit("Add the journal", author=CY, at="2025-07-01T10:00:00+00:00")
    repo.commit("Add payout retries", at=MON)
    assert lines(repo) == FINISHED


def test_a_pull_request_into_it_keeps_its_title_link_and_merger(ledger):
    ledger.branch("retries")
    ledger.commit_many(["wip", "more"], at=MON)
    ledger.switch("ledger")
    ledger.merge("retries", "Merge pull request #7 from ann/retries\n\nAdd payout retries", by=BO, at=TUE)
    ledger.switch("main")
    ledger.merge("ledger", "Merge pull request #8 from acme/ledger\n\nAdd the ledger", by=CY, at=THU)
    draft = Draft(ledger)
    assert (draft.lines, draft.labels) == (FINISHED, [["#7"]])
    mergers = [
        (each.label, who.name) for each in read(ledger.path).evidence for who in each.actors if who.role is Role.MERGER
    ]
    assert mergers == [("#7", "Bo Chen")]


@pytest.mark.parametrize("how", ["merge", "merge and delete", "squash", "rebase"])
def test_reaching_main_is_neither_new_work_nor_a_backport(ledger, how):
    ledger.commit("Add payout retries", at=MON)
    ledger.switch("main")
    ledger.commit("Add the journal", author=CY, at=TUE)
    if how == "squash":
        ledger.squash("ledger", "Add the ledger (#8)", author=ANN, at=NEXT_WEEK)
    elif how == "rebase":
        ledger.git("cherry-pick", "--no-merges", "main..ledger", at=NEXT_WEEK)
    else:
        ledger.merge("ledger", "Merge pull request #8 from acme/ledger\n\nAdd the ledger", at=NEXT_WEEK)
    if how == "merge and delete":
        ledger.git("branch", "-D", "ledger")
    assert (lines(ledger), lines(ledger, week="2026-W16")) == (FINISHED, [])


def test_a_change_on_main_that_the_branch_also_holds_is_still_work(ledger):
    ledger.commit("Add the journal", author=BO, at=MARCH, files={"retry.py": "TRIES = 3\n", "journal.py": "ON = 1\n"})
    ledger.switch("main")
    ledger.commit("Add payout retries", at=MON, files={"retry.py": "TRIES = 3\n"})
    assert lines(ledger) == FINISHED


@pytest.mark.parametrize(
    "message",
    [
        "Merge pull request #8 from bo/ledger",
        "!8 Ledger\n\nMerge pull request !8 from bo/ledger",
        "Merge branch 'ledger' of https://github.com/bo/payments",
        "Merge remote-tracking branch 'bo/ledger'",
    ],
)
def test_a_forks_branch_lands_only_when_it_is_merged(ledger, message):
    landed = ledger.commit("Add payout retries", at=MON)
    ledger.switch("main")
    ledger.merge("ledger", message, by=BO, at=NEXT_WEEK)
    ledger.git("branch", "-D", "ledger")
    assert [each.finished_at.isoformat() for each in read(ledger.path).evidence if each.ref == landed] == [NEXT_WEEK]


def test_develop_stays_long_lived_after_it_is_fast_forwarded_to_main(repo):
    repo.branch("develop")
    take_in(repo, "develop", WEEKS[:1])
    repo.switch("main")
    repo.merge("develop", by=BO, at=MARCH)
    repo.git("switch", "--force-create", "develop")
    repo.commit("Add payout retries", at=MON)
    assert lines(repo) == FINISHED


def test_a_revert_on_main_undoes_what_landed_on_the_branch(ledger):
    added = ledger.commit("Add payout retries", at=MON)
    ledger.switch("main")
    ledger.merge("ledger", by=BO, at=TUE)
    ledger.git("revert", added, by=BO, at=WED)
    assert [len(each.reversals) for each in read(ledger.path).evidence if each.ref == added] == [1]


def test_a_number_from_another_repository_is_not_linked(ledger):
    added = ledger.commit("Add payout retries (#4)", at=MON, committer=FORGE)
    ledger.switch("main")
    ledger.commit("Add the journal (#2000)", author=BO, at=MON, committer=FORGE)
    assert Draft(ledger).labels == [[added[:7]]]


def test_a_commit_that_reaches_both_branches_at_once_is_still_work(ledger):
    ledger.switch("main")
    ledger.merge("ledger", at=MARCH)
    ledger.switch("ledger")
    sha = ledger.commit("Add payout retries", at=MON)
    ledger.switch("main")
    ledger.git("cherry-pick", sha, at=MON)
    assert [line for line in lines(ledger) if line.startswith("finished")] == FINISHED
