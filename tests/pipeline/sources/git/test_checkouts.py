"""Repositories as they are found on people's machines."""

import os
from datetime import datetime

import pytest
from pydantic import ValidationError

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import SourceState
from pipeline.sources.git import GitSource, configured_email, repository_root
from tests.fakes.repo import BO, Repo
from tests.pipeline.sources.git.week import MARCH, MON, NEXT_WEEK, TUE, WED, lines, read, titles


def refusal(folder, **settings):
    with pytest.raises(SourceError) as caught:
        read(folder, **settings)
    return caught.value


@pytest.mark.parametrize("mirrored", [False, True])
def test_an_empty_repository_is_partial(tmp_path, mirrored):
    empty = Repo(tmp_path / "empty").path
    reading = read(tmp_path / "mirrors", url=str(empty)) if mirrored else read(empty, fetch=None)
    assert (reading.evidence, reading.gap.en) == ((), "the repository has no commits; check the path or address")


@pytest.mark.parametrize("name", ["missing", "folder", "file"])
def test_a_path_without_a_repository_is_not_found(tmp_path, name):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    error = refusal(tmp_path / name)
    assert error.state is SourceState.NOT_FOUND
    assert f"no Git repository at {tmp_path / name}" in error.cause.en


def test_a_subfolder_is_not_taken_for_the_repository_around_it(repo):
    error = refusal(repo.path / "src")
    assert (error.state, "only a folder inside" in error.cause.en) == (SourceState.NOT_FOUND, True)
    assert repository_root(repo.path / "src", os.environ) == repo.path


def test_a_mistyped_default_branch_is_named_with_the_nearest(repo):
    assert "Did you mean “main”?" in refusal(repo.path, default_branch="mian").cause.en


def test_a_missing_git_and_a_passed_deadline_say_so(repo, tmp_path):
    assert "git is not installed" in refusal(repo.path, environ={"PATH": str(tmp_path)}).cause.en
    assert "raise the source's “timeout”" in refusal(repo.path, timeout=1e-6).cause.en


def test_having_no_room_for_a_temporary_file_is_named_as_the_cause(repo, tmp_path, monkeypatch):
    repo.commit("Add payout retries", at=MON)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    assert "free some disk space" in refusal(repo.path).cause.en


def test_a_damaged_repository_is_an_error_and_not_an_idle_week(repo):
    lost = repo.commit("Add payout retries", at=MON)
    repo.commit("Add the ledger", at=TUE)
    (repo.path / ".git/objects" / lost[:2] / lost[2:]).unlink()
    assert refusal(repo.path).state is SourceState.UNAVAILABLE


def test_stashes_and_notes_are_not_work(repo):
    repo.commit("Add payout retries", at=MON, files={"retries.py": "one"})
    (repo.path / "retries.py").write_text("two")
    repo.git("stash", at=TUE)
    repo.git("notes", "add", "-m", "Looks right", at=TUE)
    assert titles(read(repo.path)) == ["Add payout retries"]


def test_every_worktree_gives_the_same_reading_with_detached_work_in_it(repo, tmp_path):
    repo.git("worktree", "add", "--quiet", "--detach", str(tmp_path / "second"))
    (tmp_path / "second/retries.py").write_text("one")
    repo.git("-C", "../second", "add", "--all")
    repo.git("-C", "../second", "commit", "-m", "Add payout retries", at=MON)
    assert read(tmp_path / "second") == read(repo.path)
    assert lines(repo) == ["ongoing: Add payout retries"]


def test_a_shallow_clone_is_partial_and_its_oldest_commit_did_not_add_every_file(repo, tmp_path):
    repo.commit("Add payout retries", at=MON)
    repo.commit("Add the ledger", at=TUE)
    repo.git("clone", "--quiet", "--depth=2", repo.path.as_uri(), "../shallow")
    reading = read(tmp_path / "shallow")
    assert "git fetch --unshallow" in reading.gap.en
    assert {each.title: each.size for each in reading.evidence} == {"Add payout retries": 0, "Add the ledger": 1}


def test_a_clone_that_is_not_fetched_is_partial_however_much_is_committed_and_pushed_in_it(repo, tmp_path):
    repo.git("clone", "--quiet", ".", "../neglected", at=MARCH)
    clone = Repo(tmp_path / "neglected", remote=None)
    clone.commit("Add the ledger", at=NEXT_WEEK)
    clone.git("push", "--quiet", "origin", "main:ledger", at=NEXT_WEEK)
    clone.git("pack-refs", "--all")
    assert "last fetched on 31 March 10:00" in read(clone.path).gap.en
    clone.git("fetch", "--quiet")
    assert read(clone.path).gap is None


def test_a_bare_clone_and_one_that_was_only_ever_pushed_from_may_be_behind_too(repo, tmp_path):
    repo.git("clone", "--quiet", "--bare", ".", "../bare.git")
    then = datetime.fromisoformat(MARCH).timestamp()
    os.utime(tmp_path / "bare.git/HEAD", (then, then))
    assert "last fetched on 31 March" in read(tmp_path / "bare.git").gap.en
    repo.git("push", "--quiet", "origin", "main:copy")
    assert "no sign of a fetch" in read(repo.path).gap.en


def test_odd_subjects_and_paths_arrive_as_they_are(repo):
    repo.commit("Split a|b on 管道 \x1b[31mmarks", at=MON, files={"文档/说 明.md": "一", 'say "hi".py': "two"})
    repo.commit("", at=TUE)
    found = {each.title: each.paths for each in read(repo.path).evidence}
    assert found["Split a|b on 管道 marks"] == ('say "hi".py', "文档/说 明.md")
    assert len(found) == 2


def test_the_users_own_git_settings_do_not_shape_the_reading(repo, tmp_path):
    repo.commit("增加重试", at=MON)
    repo.commit("Add the ledger", author=BO, at=WED)
    plain = read(repo.path)
    for key, value in {"i18n.logOutputEncoding": "GBK", "color.ui": "always", "log.showSignature": "true"}.items():
        repo.git("config", key, value)
    assert read(repo.path, environ={"GIT_DIR": str(tmp_path)}) == plain


def test_the_configured_address_is_the_repositorys_own(repo):
    assert configured_email(repo.path, os.environ | {"GIT_CONFIG_NOSYSTEM": "1"}) is None
    repo.git("config", "user.email", "ann@example.com")
    assert configured_email(repo.path, os.environ) == "ann@example.com"


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ({}, "give either `path`"),
        ({"path": ".", "url": "https://example.com/a/b"}, "give either `path`"),
        ({"url": "ftp://ann:hunter2@example.com/a"}, "write an https://"),
        ({"url": "--upload-pack=hunter2"}, "write an https://"),
        ({"url": "https://example.com/a/b", "token_env": "ghp_hunter2hunter2hunter2hunter2"}, "name of a variable"),
        ({"path": ".", "fetch": False, "token_env": "GIT_TOKEN"}, "only to fetch"),
        ({"path": ".", "web_url": "example.com"}, "web page"),
    ],
)
def test_bad_settings_name_the_fix_and_echo_no_secret(settings, fix):
    with pytest.raises(ValidationError, match=fix) as caught:
        GitSource(name="code", **settings)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("is_partial_clone", [True, False])
def test_sizes_survive_a_large_file_that_the_clone_lacks(repo, tmp_path, is_partial_clone):
    repo.commit("Add the rates", at=MON, files={"rates[1].txt": "1.25\n" * 2000})
    repo.commit("Add payout retries", at=TUE, files={"retry.py": "A = 1\nB = 2\n", "rates[1].txt": "1.5\n" * 2000})
    repo.git("config", "uploadpack.allowFilter", "true")
    clone = tmp_path / "partial.git"
    repo.git("clone", "--bare", "--filter=blob:limit=1k", repo.path.as_uri(), str(clone))
    if not is_partial_clone:
        repo.git("-C", str(clone), "config", "--remove-section", "remote.origin")
    sizes = {each.title: each.changed_lines for each in read(clone).evidence}
    assert sizes == {"Add the rates": 0, "Add payout retries": 2}
