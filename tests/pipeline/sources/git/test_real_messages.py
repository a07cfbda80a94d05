"""Squashes, reverts and generated commits, as forges, tools and people write them."""

import pytest

from pipeline.domain.masking import MASK, mask_evidence
from tests.fakes.repo import ANN, BO, FORGE, Repo
from tests.pipeline.sources.git.week import MARCH, MON, THU, TUE, WED, Draft, lines, pull_request, read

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


def test_the_whole_of_a_long_list_is_read(repo):
    work = [
        f"add the {name} export for the finance team"
        for name in ("CSV", "XML", "PDF", "JSON", "YAML", "TOML", "HTML", "TSV")
    ]
    repo.commit("Dev (#5)", body="\n\n".join(f"* {each}" for each in [*work, "fix an XSS — in the ledger"]), at=MON)
    [line] = lines(repo)
    assert (line.split("; ")[0], line.split("; ")[-1]) == (
        "finished: Fixed an XSS — in the ledger",
        "and 6 more changes",
    )


def test_a_secret_in_a_list_is_masked(repo):
    repo.commit("Dev (#5)", body=f"* use ghp_{'a1' * 18}\n* add CSV export", at=MON)
    assert mask_evidence(read(repo.path).evidence[0]).subjects == (f"use {MASK}", "add CSV export")


@pytest.mark.parametrize("tagged", [False, True])
def test_each_release_squash_of_develop_is_only_a_release(repo, tagged):
    def release(number, at, *subjects):
        repo.switch("main")
        repo.git("read-tree", "--reset", "-u", "develop")
        body = "\n\n".join([*(f"* {each}" for each in subjects), f"Co-authored-by: {ANN}"])
        repo.commit(f"Release 2.{number} (#{number}0)", author=BO, committer=FORGE, at=at, files={}, body=body)

    old, new = ["Add CSV export (#3)", "Add refund limits (#4)"], ["Add the ledger (#11)", "Add dark mode (#12)"]
    repo.branch("develop")
    for number, (subjects, at, released) in enumerate([(old, MARCH, MARCH), (new, TUE, THU)], 1):
        repo.switch("develop")
        for subject, author in zip(subjects, (ANN, BO), strict=True):
            repo.commit(subject, author=author, committer=FORGE, at=at)
        # Git never learns that develop was merged, so each squash lists all the earlier commits again.
        release(number, released, *dict.fromkeys([*old, *subjects]))
    if tagged:
        repo.tag("v2.2", by=BO, at=THU)
    assert lines(repo) == ["finished: Added the ledger"]
    assert sorted(lines(repo, "bo@example.com")) == ["finished: Added dark mode", "finished: Released 2.2"]


@pytest.mark.parametrize(
    ("message", "files"),
    [
        ("Roll back the export", {"export.py": None, "cap.py": None}),
        ("pay/api: revert it all\n\n- {0} (CSV)\n- {1}\n- {2}", {"export.py": "# off\n", "cap.py": None, "x.py": ""}),
        ("Revert #3 and #5", {"export.py": "# off\n", "cap.py": "# off\n"}),
        ("Take the export out\n\nThis reverts commits {0}, {1}\nand {2}.", {"export.py": "# off\n"}),
    ],
)
def test_one_revert_by_hand_undoes_several_commits(repo, message, files):
    shas = [
        repo.commit("Add CSV export (#3)", at=MON, files=EXPORT),
        repo.commit("Add refund limits (#5)", at=MON, files={"cap.py": "CAP = 1\n"}),
        repo.commit("Add XML export", at=TUE, files={"export.py": "CSV = XML = 1\n"}),
    ]
    repo.commit("Add the ledger", at=TUE)
    repo.commit(message.format(*shas), author=BO, at=WED, files=files)
    unnamed = ["finished: Added XML export"] if "#3" in message else []
    assert sorted(line for line in lines(repo) if line.startswith("finished")) == [
        *unnamed,
        "finished: Added the ledger",
    ]


@pytest.mark.parametrize("subject", ["Revert #7", 'Merged PR 8: Revert "Add exports"', "revert: add exports"])
def test_a_merged_pull_request_is_reverted_by_its_number_or_title(repo, subject):
    pull_request(repo, 7, "Add exports", "Add the writer", "Add the button", author=ANN, at=MON, merged=TUE, by=BO)
    repo.commit(subject, author=BO, at=WED, files={"src/part_2.py": "# off\n", "src/part_3.py": None})
    assert {item.kind for item in Draft(repo).items} == {"doubtful"}


@pytest.mark.parametrize(
    "message", ["Revert D41\n\nSummary: It broke.", 'Back out "[pay] Add it"\n\nOriginal Phabricator Diff: D41']
)
def test_phabricator_reverts_by_revision(repo, message):
    repo.commit("Add CSV export", body="Differential Revision: https://phab.corp.test/D41", at=MON, files=EXPORT)
    repo.commit("Add the ledger", body="Differential Revision: D411", at=MON)
    repo.commit(f"{message}\n\nDifferential Revision: D42", author=BO, at=TUE, files={"export.py": "# off\n"})
    assert lines(repo) == ["finished: Added the ledger", "doubtful: Added CSV export (reverted)"]


GITHUB, AZURE = "https://github.com/acme/pay", "https://dev.azure.com/acme/money/_git/pay"
GITLAB_URL = "https://gitlab.com/acme/pay/-/merge_requests/7"


@pytest.mark.parametrize(
    ("remote", "message", "link"),
    [
        (GITHUB, "Auto merge of #7 - ann:export, r=bo\n\nAdd exports\n\nFor finance.", f"{GITHUB}/pull/7"),
        (GITHUB, "Rollup merge of #7 - ann:export, r=bo\n\nAdd exports", f"{GITHUB}/pull/7"),
        (GITHUB, "Merge #7\n\n7: Add exports r=bo a=ann\n\nFor finance.", f"{GITHUB}/pull/7"),
        (GITHUB, "Merged PR 7: Add exports", f"{GITHUB}/commit/"),
        (GITHUB, "Merged in export (pull request #7)\n\nAdd exports", f"{GITHUB}/commit/"),
        (AZURE, "Merged PR 7: Add exports\n\nRelated work items: #90", f"{AZURE}/pullrequest/7"),
        ("git@ssh.dev.azure.com:v3/acme/money/pay", "Merged PR 7: Add exports", f"{AZURE}/pullrequest/7"),
        (
            "git@gitlab.com:acme/pay",
            f"Merge branch 'x' into 'main'\n\nAdd exports\n\nSee merge request {GITLAB_URL}",
            GITLAB_URL,
        ),
        (
            "git@gitee.com:acme/pay",
            "!7 merge master into master\n\nAdd exports\n\nCreated-by: ann",
            "https://gitee.com/acme/pay/pulls/7",
        ),
    ],
)
def test_a_merge_gives_its_title_and_a_link_on_the_forge_that_wrote_it(repo, remote, message, link):
    repo.git("remote", "set-url", "origin", remote)
    repo.branch("export")
    repo.commit_many(["Add the writer", "Add the button"], at=MON)
    repo.switch("main")
    repo.merge("export", message, by="bors <bors@corp.test>", at=TUE)
    draft = Draft(repo)
    assert (draft.lines, draft.links[0][0][: len(link)]) == (["finished: Added exports"], link)
    assert lines(repo, "bors@corp.test") == []


@pytest.mark.parametrize(
    "subject", ["chore(l10n): New Crowdin updates (#5)", "Translations update from Hosted Weblate"]
)
def test_translations_that_a_service_syncs_are_routine(repo, subject):
    repo.commit(subject, at=MON, files={f"lang/{number}.yaml": "hello: hi\n" for number in range(20)})
    assert [item.kind for item in Draft(repo).items] == ["routine"]


@pytest.mark.parametrize("scope", ["tools/internal/analysis/fillswitch", "`export.py`"])
def test_a_long_or_quoted_scope_is_a_scope(repo, scope):
    repo.commit(f"{scope}: add a missing import", at=MON)
    assert lines(repo) == [f"finished: Added a missing import ({scope.strip('`')})"]


def test_gerrits_automatic_merge_gives_no_title(repo):
    repo.branch("export")
    sha = repo.commit("Add CSV export", at=MON)
    repo.switch("main")
    repo.merge("export", f"Add CSV export am: {sha[:10]}", at=TUE)
    assert lines(repo) == ["finished: Added CSV export"]


def test_a_squash_that_is_titled_by_its_branch_is_told_by_its_list(repo):
    repo.commit("Ann/csv stuff (#5)", body="* add CSV export (vibe-kanban 0a1b2c3d)\n\n* wip", at=MON)
    assert lines(repo) == ["finished: Added CSV export"]


def test_a_forges_squash_loses_its_wording_when_it_comes_with_another_branch(repo):
    repo.branch("inbox")
    repo.commit("Merged PR 61478: Add CSV export", at=MON)
    assert [each.title for each in read(repo.path).evidence] == ["Add CSV export"]


def test_a_translators_address_is_no_part_of_the_line(repo):
    repo.commit(f"Translated using Weblate: Dutch (nl) by {ANN}", at=MON)
    assert lines(repo) == ["finished: Translated using Weblate: Dutch (nl)"]


def test_a_squash_that_only_brings_a_release_branch_up_to_date_is_no_work_of_its_coauthors(repo):
    repo.commit("Add CSV export", at=MON)
    subject = "[2.5] Merge from main into release/2.5 for the spring launch (#6)"
    repo.commit(subject, author=BO, body=f"Co-authored-by: {ANN}", at=TUE)
    assert lines(repo) == ["finished: Added CSV export"]


def test_a_cherry_pick_of_gitlabs_merge_is_a_backport(repo):
    repo.git("branch", "stable")
    repo.branch("export")
    repo.commit("Add the writer", at=MON)
    repo.commit("Add the button", at=MON)
    repo.switch("main")
    message = (
        f"Merge branch 'export' into 'main'\n\nAdd exports\n\nSee merge request {GITLAB_URL}\n\nCo-authored-by: {ANN}"
    )
    merge = repo.merge("export", message, by=BO, at=TUE)
    repo.switch("stable")
    repo.git("cherry-pick", "--mainline=1", merge, by=BO, at=WED)
    draft = Draft(repo)
    assert (draft.lines, draft.labels) == (["finished: Added exports"], [["!7"]])


@pytest.mark.parametrize(
    ("subject", "committer", "is_shared"),
    [
        ("Update src/ledger.py", "GitHub <noreply@github.com>", False),
        ("Apply suggestions from code review", "GitHub <noreply@github.com>", False),
        ("Apply 2 suggestion(s) to 1 file(s)", BO, False),
        ("Update src/ledger.py", BO, True),
        ("Update the ledger's rounding (#7)", "GitHub <noreply@github.com>", True),
    ],
)
def test_a_reviewer_whose_suggestion_was_applied_did_not_do_the_work(repo, subject, committer, is_shared):
    repo.commit("Start the project", at=MARCH)
    repo.commit(subject, author=BO, committer=committer, body=f"Co-authored-by: {ANN}", at=TUE)
    assert bool(lines(repo)) == is_shared


@pytest.mark.parametrize("subject", ["bump: version 0.4.3 → 0.4.4", "Bump version from 0.4.3 to 0.4.4"])
def test_a_bump_from_one_version_to_the_next_is_part_of_that_release(repo, subject):
    repo.commit(subject, at=MON)
    repo.commit("fix: 无法上传头像 close #83", at=TUE)
    repo.tag("v0.4.4", at=WED)
    assert sorted(lines(repo)) == ["finished: Released 0.4.4", "finished: 修复：无法上传头像"]


@pytest.mark.parametrize(
    ("subject", "told"),
    [
        ("Merge commit from fork", "Fixed a security vulnerability"),
        ("Merge pull request from GHSA-abcd-2345-wxyz", "Fixed a security vulnerability (GHSA-abcd-2345-wxyz)"),
    ],
)
def test_a_fix_from_an_advisorys_private_fork_is_told_as_one(repo, subject, told):
    repo.commit(subject, body="Necessary because the check returns early.", at=MON)
    repo.commit("feat: add CSV export", at=TUE)
    assert lines(repo) == [f"finished: {told}", "finished: Added CSV export"]


def test_two_fixes_from_private_forks_are_both_cited(repo):
    shas = [repo.commit("Merge commit from fork", at=day, files={f"{day}.py": "x = 1\n"}) for day in (MON, TUE)]
    assert sorted(label for labels in Draft(repo).labels for label in labels) == sorted(sha[:7] for sha in shas)


def test_a_private_fork_that_is_merged_whole_is_told_by_its_commits(repo):
    repo.commit("Start the project", at=MARCH)
    repo.branch("advisory-fix-1")
    repo.commit("Escape the file name in the download header", at=MON)
    repo.switch("main")
    repo.merge("advisory-fix-1", "Merge commit from fork", at=TUE)
    assert lines(repo) == ["finished: Escape the file name in the download header"]
