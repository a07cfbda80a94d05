"""Mirrors and fetches, from file and loopback remotes."""

import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from urllib.parse import quote

import pytest

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import SourceState
from tests.fakes.repo import Repo
from tests.pipeline.sources.git.server import TOKEN, WITH_TOKEN
from tests.pipeline.sources.git.week import MON, NOW, TUE, read, titles

pytestmark = pytest.mark.usefixtures("loopback_remotes")


def test_a_mirror_fetches_only_what_is_new(repo, server, mirrors):
    url = f"http://{server.host}/payments"
    repo.commit("Add the rates", at=MON, files={"rates.txt": Random(1).randbytes(50_000).hex()})
    assert titles(read(mirrors, url=url, **WITH_TOKEN)) == ["Add the rates"]
    first, server.sent = server.sent, 0
    repo.commit("Add payout retries", at=TUE)
    assert titles(read(mirrors, url=url, **WITH_TOKEN)) == ["Add payout retries", "Add the rates"]
    assert server.sent < 5_000 < 50_000 < first


@pytest.mark.parametrize("mirrored", [False, True])
def test_with_nothing_new_the_remote_is_only_listed_and_no_history_is_read(repo, mirrors, monkeypatch, mirrored):
    repo.commit("Add payout retries", at=MON)
    folder, settings = (mirrors, {"url": str(repo.path)}) if mirrored else (clone_of(repo), {"fetch": None})
    first, later = read(folder, **settings), NOW + timedelta(hours=1)
    words, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda args, **options: words.extend(args) or start(args, **options))
    assert read(folder, now=later, **settings).evidence == (replace(first.evidence[0], fetched_at=later),)
    assert (words.count("ls-remote"), words.count("fetch"), words.count("rev-list")) == (1, 0, 0)


def test_a_new_mailmap_or_the_coming_of_a_date_is_noticed_with_no_new_commit(repo):
    repo.commit("Add payout retries", at=TUE, committed=MON)
    monday, tuesday = datetime.fromisoformat(MON), datetime.fromisoformat(TUE)
    assert [read(repo.path, now=now).evidence[0].finished_at for now in (monday, NOW)] == [monday, tuesday]
    (repo.path / ".mailmap").write_text("Ann Lee <ann@example.com>\n")
    assert read(repo.path).evidence[0].actors[0].name == "Ann Lee"


@pytest.mark.parametrize("in_url", [True, False])
def test_credentials_reach_neither_links_nor_the_mirror(repo, server, mirrors, in_url):
    sha = repo.commit("Add payout retries", at=MON)
    user = f"ann:{quote(TOKEN, safe='')}@" if in_url else ""
    reading = read(mirrors, url=f"http://{user}{server.host}/payments", **({} if in_url else WITH_TOKEN))
    assert [each.url for each in reading.evidence] == [f"http://{server.host}/payments/commit/{sha}"]
    files = [file for file in mirrors.rglob("*") if file.is_file()]
    assert "config" in [file.name for file in files]
    assert not [file for file in files if b"s3cret" in file.read_bytes() or "s3cret" in str(file)]
    assert mirrors.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("url", "state", "cause"),
    [
        ("http://{host}/payments", SourceState.UNAVAILABLE, "set “token_env”"),
        ("http://ann:s3cret-old@{host}/payments", SourceState.UNAVAILABLE, "refused access"),
        ("http://ann:s3cret%2Ft0ken@{host}/nothing", SourceState.NOT_FOUND, "no Git repository"),
        ("http://ann:s3cret@{deaf}/payments", SourceState.UNAVAILABLE, "could not be reached"),
    ],
)
def test_a_failed_fetch_gives_its_cause_without_the_password(repo, server, mirrors, url, state, cause):
    with socket.socket() as deaf, pytest.raises(SourceError, match=cause) as caught:  # noqa: PT012
        deaf.bind(("127.0.0.1", 0))
        read(mirrors, url=url.format(host=server.host, deaf=f"127.0.0.1:{deaf.getsockname()[1]}"))
    assert caught.value.state is state
    assert "s3cret" not in repr(caught.value.cause)


def test_a_server_that_never_answers_is_given_up_at_the_deadline(mirrors):
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(SourceError, match=r"more than 0\.2 s"):
        read(mirrors, url=f"http://127.0.0.1:{silent.getsockname()[1]}/payments", timeout=0.3)


def test_an_unset_token_is_named(repo, mirrors):
    with pytest.raises(SourceError, match="CODE_TOKEN is empty or not set"):
        read(mirrors, url=repo.path.as_uri(), token_env="CODE_TOKEN")


def test_a_mirror_follows_the_remotes_branches_and_ignores_proposals(repo, mirrors):
    repo.git("branch", "--move", "live")
    repo.commit("Add the ledger", at=MON)
    repo.branch("retries")
    repo.git("update-ref", "refs/pull/7/head", repo.commit("Add payout retries", at=TUE))
    repo.switch("live")
    found = {each.title: bool(each.finished_at) for each in read(mirrors, url=str(repo.path)).evidence}
    assert found == {"Add the ledger": True, "Add payout retries": False}
    repo.git("branch", "-D", "retries")
    assert titles(read(mirrors, url=str(repo.path))) == ["Add the ledger"]


def test_two_reads_share_a_mirror_and_a_dead_ones_lock_stops_neither(repo, mirrors):
    read(mirrors, url=repo.path.as_uri())
    (next(mirrors.glob("*.git")) / "refs/heads/main.lock").touch()
    repo.commit("Add payout retries", at=MON)
    with ThreadPoolExecutor() as pool:
        found = list(pool.map(lambda _: titles(read(mirrors, url=repo.path.as_uri())), range(2)))
    assert found == [["Add payout retries"]] * 2


def clone_of(repo, *options):
    repo.git("clone", "--quiet", *options, ".", "../clone")
    return repo.path.parent / "clone"


@pytest.mark.parametrize("options", [[], ["--bare"], ["--single-branch", "--config", "fetch.pruneTags=true"]])
def test_a_clone_is_fetched_by_default_and_none_of_its_own_refs_moves(repo, options):
    repo.git("branch", "gone")
    repo.git("tag", "mine")
    clone = clone_of(repo, *options)
    own_refs = ("-C", str(clone), "for-each-ref", "refs/heads", "refs/remotes", "refs/tags")
    before = repo.git(*own_refs)
    repo.git("branch", "-D", "gone")
    repo.git("tag", "-d", "mine")
    repo.commit("Add payout retries", at=MON)
    repo.tag("v1.0", at=MON)
    repo.branch("ledger")
    repo.commit("Add the ledger", at=TUE)
    repo.switch("main")
    assert titles(read(clone, fetch=False)) == []
    reading = read(clone, fetch=None)
    found = {each.title: bool(each.finished_at) for each in reading.evidence}
    assert (found, reading.gap) == ({"Add payout retries": True, "v1.0": True, "Add the ledger": False}, None)
    assert repo.git(*own_refs) == before


def test_force_with_lease_still_protects_a_colleagues_push_after_a_read(repo):
    repo.git("branch", "shared")
    clone = Repo(clone_of(repo), remote=None)
    repo.switch("shared")
    repo.commit("Add payout retries", at=MON)
    repo.switch("main")
    assert titles(read(clone.path, fetch=None)) == ["Add payout retries"]
    with pytest.raises(AssertionError, match="stale info"):
        clone.git("push", "--force-with-lease", "origin", "main:shared")


def test_a_fetched_clone_follows_a_rewritten_branch_and_a_renamed_default_one(repo):
    repo.branch("ledger")
    repo.commit("Try a first design", at=MON)
    repo.switch("main")
    clone = clone_of(repo)
    repo.git("branch", "-D", "ledger")
    repo.git("branch", "--move", "live")
    repo.commit("Add payout retries", at=TUE)
    assert [(each.title, bool(each.finished_at)) for each in read(clone, fetch=None).evidence] == [
        ("Add payout retries", True)
    ]


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_fetch_that_fails_leaves_what_was_fetched_before_with_a_warning(repo, mirrors, mirrored):
    folder, settings = (mirrors, {"url": str(repo.path)}) if mirrored else (clone_of(repo), {"fetch": None})
    repo.commit("Add payout retries", at=MON)
    read(folder, **settings)
    shutil.rmtree(repo.path)
    reading = read(folder, **settings)
    assert titles(reading) == ["Add payout retries"]
    assert reading.gap.en.startswith("fetching failed, so recently pushed work may be missing: there is no Git")


def test_a_fetch_that_hangs_leaves_time_to_read_the_clone(repo):
    repo.commit("Add payout retries", at=MON)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        repo.git("remote", "set-url", "origin", f"http://127.0.0.1:{silent.getsockname()[1]}/payments")
        reading = read(repo.path, fetch=None, timeout=4.5)
    assert (titles(reading), "took more than 3 s" in reading.gap.en) == (["Add payout retries"], True)


def test_another_users_clone_is_not_written_to_unless_the_settings_ask(repo, monkeypatch):
    clone = clone_of(repo)
    repo.commit("Add payout retries", at=MON)
    monkeypatch.setattr(os, "geteuid", lambda: clone.stat().st_uid + 1)
    reading = read(clone, fetch=None)
    assert (titles(reading), "last fetched on" in reading.gap.en) == ([], True)
    assert titles(read(clone, fetch=True)) == ["Add payout retries"]


@pytest.mark.parametrize(("allowed", "url"), [("file", "http://{host}/payments"), ("ext:http", "ext::git-%s {folder}")])
def test_an_inherited_list_of_protocols_narrows_ours_and_never_widens_it(repo, server, allowed, url):
    repo.git("remote", "set-url", "origin", url.format(host=server.host, folder=repo.path))
    reading = read(repo.path, fetch=None, environ={"GIT_ALLOW_PROTOCOL": allowed})
    assert "is not allowed here" in reading.gap.en
