"""How a week's commits are grouped, named and ordered."""

import pytest

from tests.fakes.repo import ANN, BO
from tests.pipeline.sources.git.week import CY, FRI, MARCH, MON, NEXT_WEEK, THU, TUE, WED, Draft, lines, pull_request

DEPENDABOT = "dependabot[bot] <1+dependabot[bot]@example.com>"


def test_a_pull_request_is_one_line_under_its_own_title(repo):
    steps = "Add a queue", "wip", "Address review comments"
    pull_request(repo, 7, "feat: add payout retries", *steps, author=ANN, at=MON, merged=TUE, by=BO)
    draft = Draft(repo)
    assert (draft.lines, draft.labels) == (["finished: Added payout retries"], [["#7"]])


def test_a_vague_pull_request_is_named_by_its_commits(repo):
    pull_request(repo, 7, "Some fixes", "Fix the rounding of refunds", "wip", author=ANN, at=MON, merged=TUE, by=BO)
    assert lines(repo) == ["finished: Fixed the rounding of refunds"]


def test_a_vague_pull_request_of_many_things_is_a_theme_of_them(repo):
    steps = [f"Fix the {what}" for what in ("dates", "sums", "signs", "order", "names")]
    pull_request(repo, 7, "Some fixes", *steps, author=ANN, at=MON, merged=TUE, by=BO)
    draft = Draft(repo)
    assert len(draft.lines) == 1
    assert sorted([draft.items[0].content.title, *draft.details[0]]) == sorted(
        each.replace("Fix", "Fixed") for each in steps
    )


def test_a_pull_request_within_a_fork_is_not_linked_as_the_projects_own(repo):
    repo.commit("Add the ledger (#4810)", author=BO, at=MARCH)
    repo.branch("retries")
    repo.branch("queue")
    sha = repo.commit("Add payout retries", at=MON)
    repo.switch("retries")
    repo.merge("queue", "Merge pull request #1 from ann/queue", at=TUE)
    assert Draft(repo).labels == [[sha[:7]]]


def test_a_changelog_fragment_outranks_the_pull_requests_title(repo):
    files = {
        "src/refunds.py": "one",
        "changelog/7.bugfix.rst": "Fixed :func:`~pay.refund` losing a cent. It was bad.\n",
    }
    pull_request(repo, 7, "Use Decimal in refunds", author=ANN, at=MON, merged=TUE, by=BO, files=files)
    assert lines(repo) == ["finished: Fixed refund losing a cent"]


def test_commits_with_one_ticket_share_a_line(repo):
    repo.commit("PAY-212: add payout retries", at=MON)
    repo.commit("Fix the retry delay", at=TUE, body="Refs: PAY-212")
    repo.commit("[PAY-212] fix typo", at=WED)
    repo.commit("Accept UTF-8 names", at=THU)
    repo.commit("Reject broken UTF-8 input", at=FRI)
    draft = Draft(repo)
    assert draft.lines == [
        "finished: Added payout retries (PAY-212)",
        "finished: Accept UTF-8 names",
        "finished: Reject broken UTF-8 input",
    ]
    assert draft.details == [["Fixed the retry delay"], [], []]


def test_a_ticket_that_is_half_landed_is_both_finished_and_in_progress(repo):
    repo.commit("PAY-212 Add payout retries", at=MON)
    repo.branch("PAY-212-alerts")
    repo.commit("Add retry alerts", at=TUE)
    draft = Draft(repo)
    assert draft.lines == ["finished: Added payout retries (PAY-212)", "ongoing: Add retry alerts (PAY-212)"]
    assert set(draft.items[0].anchors).isdisjoint(draft.items[1].anchors)


def test_a_branch_is_one_line_open_or_merged(repo):
    repo.branch("fix-payout-retries")
    repo.commit("Add a queue", at=MON)
    repo.commit("Fix the delay", at=TUE)
    assert lines(repo) == ["ongoing: Fix payout retries (2 changes)"]
    repo.switch("main")
    repo.merge("fix-payout-retries", at=WED)
    assert lines(repo) == ["finished: Fixed payout retries (2 changes)"]


@pytest.mark.parametrize("steps", [2, 5, 25])
def test_a_merged_branch_is_one_theme_whatever_its_length(repo, steps):
    repo.branch("feature/add-the-ledger")
    repo.commit_many([f"Add report number {n}" for n in range(steps)], at=MON)
    repo.switch("main")
    repo.merge("feature/add-the-ledger", at=TUE)
    draft = Draft(repo)
    assert (draft.lines, len(draft.details[0])) == ([f"finished: Added the ledger ({steps} changes)"], steps)


def test_unlanded_tidying_is_counted_and_not_spelled_out(repo):
    repo.branch("develop")
    repo.commit("ruff", at=MON)
    assert lines(repo) == ["ongoing: 1 small change in progress"]


def test_a_scope_is_a_theme_only_in_a_week_of_more_than_five_things(repo):
    repo.commit_many([f"fix(ledger): fix the {what}" for what in ("dates", "sums", "signs", "order")], at=MON)
    assert [line.endswith("(ledger)") for line in lines(repo)] == [True] * 4
    repo.commit_many(["Add gift cards", "Add coupons"], at=TUE)
    assert "finished: ledger: 4 fixes" in lines(repo)


def test_subjects_that_say_nothing_are_told_by_their_files(repo):
    repo.commit("wip", at=MON, files={"src/ledger.py": "one"})
    repo.commit("more fixes", at=TUE, files={"src/ledger.py": "two"})
    assert lines(repo) == ["finished: Worked on ledger.py"]


def test_chores_are_named_in_a_small_week_and_else_fold_into_one_line_that_links_each(repo):
    repo.commit("Explain the setup", at=MON, files={"docs/setup.md": "one"})
    repo.commit_many(["docs: describe refunds", "chore(deps): bump six", "Bump idna from 3.1 to 3.2"], at=TUE)
    assert lines(repo) == [
        "routine: Docs: described refunds",
        "routine: Explained the setup",
        "routine: Routine: 2 changes to dependencies",
    ]
    repo.commit_many([f"Add {what}" for what in ("gift cards", "coupons", "receipts", "invoices")], at=WED)
    draft = Draft(repo)
    assert (draft.lines[4:], len(draft.links[4])) == (["routine: Routine: 4 changes to docs and dependencies"], 4)
    assert lines(repo, language="zh")[4:] == ["routine: 日常维护：4 项改动，涉及文档、依赖"]


def test_merging_for_others_is_one_line_and_claims_none_of_their_work(repo):
    pull_request(repo, 7, "Add the ledger", author=BO, at=MON, merged=TUE, by=ANN)
    pull_request(repo, 8, "Add the invoices", author=CY, at=TUE, merged=WED, by=ANN)
    pull_request(repo, 9, "Bump six from 1 to 2", author=DEPENDABOT, at=WED, merged=THU, by=ANN)
    draft = Draft(repo)
    assert draft.lines == ["collaboration: Merged 2 pull requests for Bo Chen and Cy Wu, and 1 automated update"]
    assert draft.labels == [["#7", "#8", "#9"]]


def test_rebasing_and_signing_a_pull_request_before_merging_it_is_only_merging(repo):
    repo.branch("ledger")
    repo.commit("Add the ledger", author=BO, at=MARCH, committer=ANN, committed=MON, body=f"Co-authored-by: {ANN}")
    repo.switch("main")
    repo.merge("ledger", "Merge pull request #7 from bo/ledger\n\nAdd the ledger", at=TUE)
    assert lines(repo) == ["collaboration: Merged 1 pull request for Bo Chen"]
    assert lines(repo, "bo@example.com") == ["finished: Added the ledger (started 31 March)"]


def test_a_commit_in_someone_elses_pull_request_claims_only_itself(repo):
    repo.branch("ledger")
    repo.commit_many(["Add the accounts", "Add the entries"], author=BO, at=MON)
    repo.commit("Fix the sums", at=TUE)
    repo.switch("main")
    repo.merge("ledger", "Merge pull request #7 from bo/ledger\n\nAdd the ledger", by=CY, at=WED)
    assert lines(repo) == ["finished: Fixed the sums (with Bo Chen)"]


def test_a_pull_request_that_someone_joins_later_is_not_their_plan_before(repo):
    repo.branch("ledger")
    repo.commit_many(["Add the accounts", "Add the entries"], author=BO, at=MON)
    repo.commit("Fix the sums", at=NEXT_WEEK)
    repo.switch("main")
    repo.merge("ledger", "Merge pull request #7 from bo/ledger\n\nAdd the ledger", by=CY, at=NEXT_WEEK)
    assert lines(repo) == []


@pytest.mark.parametrize(
    ("committed", "expected"), [(MON, "Merged 1 automated update"), (TUE, "Merged 1 pull request for Bo Chen")]
)
def test_what_a_workflow_commits_in_someones_name_is_automated_unless_it_only_rebased(repo, committed, expected):
    repo.branch("colours")
    workflow = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>"
    repo.commit("Update the colours", author=BO, at=MON, committer=workflow, committed=committed)
    repo.switch("main")
    repo.merge("colours", "Merge pull request #7 from acme/colours\n\nUpdate the colours", at=WED)
    assert lines(repo) == [f"collaboration: {expected}"]


def test_whoever_adds_the_changelog_to_a_pull_request_does_not_become_its_author(repo):
    repo.branch("ledger")
    repo.commit("Add the ledger", author=BO, at=MON)
    for n in range(2):
        repo.commit("Update the changelog", at=TUE, files={"CHANGELOG.md": str(n)})
    repo.switch("main")
    repo.merge("ledger", "Merge pull request #7 from bo/ledger\n\nAdd the ledger", by=CY, at=WED)
    assert lines(repo, "cy@example.com") == ["collaboration: Merged 1 pull request for Bo Chen"]


def test_a_maintainer_who_adds_most_commits_to_a_forks_pull_request_claims_only_those(repo):
    repo.branch("ledger")
    repo.commit("Add the ledger", author=BO, at=MON, files={"ledger.py": "one"})
    for subject in ("Fix the sums", "wip"):
        repo.commit(subject, at=TUE, files={"sums.py": subject, "tax.py": subject})
    repo.switch("main")
    repo.merge("ledger", "Merge pull request #7 from bo/ledger\n\nAdd the ledger", at=WED)
    assert lines(repo) == [
        "finished: Fixed the sums (with Bo Chen)",
        "collaboration: Merged 1 pull request for Bo Chen",
    ]
    assert lines(repo, "bo@example.com") == ["finished: Added the ledger"]


def test_a_branchs_name_is_no_title_for_its_pull_request(repo):
    pull_request(repo, 7, "Ann/rust sdk clean pr", "Add a Rust agent", "wip", author=ANN, at=MON, merged=TUE, by=BO)
    assert lines(repo) == ["finished: Added a Rust agent"]


def test_an_empty_commit_on_a_branch_is_no_work_in_progress(repo):
    repo.branch("trigger")
    repo.commit("Test the pipeline", at=MON, files={})
    assert lines(repo) == []


def test_a_subject_that_is_only_a_number_names_its_file(repo):
    repo.commit("close #471", at=MON, files={"tests/QueryTest.java": "a", "src/Query.java": "a"})
    assert lines(repo) == ["finished: Closed #471 (Query.java)"]


def test_a_long_branch_of_like_changes_is_not_titled_by_one_of_them(repo):
    repo.branch("topic-7")
    repo.commit_many([f"blkid: check the bounds in {name}" for name in ("befs", "dos", "udf", "erofs")], at=MON)
    repo.switch("main")
    repo.merge("topic-7", at=TUE)
    assert lines(repo) == ["finished: blkid: 4 changes"]


def test_a_release_takes_in_its_version_bump(repo):
    repo.commit("chore: bump version to 2.4.0", at=MON, files={"pyproject.toml": "2.4.0"})
    repo.tag("v2.4.0", at=MON)
    draft = Draft(repo, language="zh")
    assert (draft.lines, draft.labels) == (["finished: 发布 2.4.0"], [["v2.4.0"]])


def test_many_pre_releases_are_counted_and_keep_their_links(repo):
    for version in ("2.4.0-rc.1", "2.4.0-rc.2", "2.4.0", "2.5.0b1"):
        repo.commit(f"Bump version to {version}", at=MON)
        repo.tag(f"v{version}", at=TUE)
    draft = Draft(repo)
    assert (draft.lines, len(draft.labels[0])) == (["finished: Released 2.4.0 and 3 pre-releases"], 4)


def test_security_figures_and_releases_lead_and_settings_can_raise_a_path(repo):
    repo.commit("Fix the button's alignment", at=MON, files={"web/button.css": "one"})
    repo.commit("Add an export", at=MON)
    repo.commit("Cut login p95 from 850 to 320 ms", at=TUE)
    repo.commit("Fix the refund replay vulnerability", at=WED, files={"requirements.txt": "one"})
    repo.tag("v2.4.0", at=FRI)
    assert [(item.text, item.impact) for item in Draft(repo).items] == [
        ("Fixed the refund replay vulnerability", "high"),
        ("Cut login p95 from 850 to 320 ms", "high"),
        ("Released 2.4.0", "high"),
        ("Added an export", "medium"),
        ("Fixed the button's alignment", "medium"),
    ]
    raised = {item.text: item.impact for item in Draft(repo, impact={"high_paths": ["web/"]}).items}
    assert raised["Fixed the button's alignment"] == "high"


def test_a_rebase_keeps_the_anchor_that_edits_hang_on(repo):
    repo.branch("develop")
    repo.commit("Add payout retries", at=MON)
    [before] = Draft(repo).items
    repo.git("commit", "--amend", "-m", "Add retries of payouts", at=TUE)
    [after] = Draft(repo).items
    assert set(before.evidence).isdisjoint(after.evidence)
    assert set(before.anchors) & set(after.anchors)
