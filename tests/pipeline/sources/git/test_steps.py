"""A fetch that does not get through at once. The remote sends only so many bytes for each read."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from random import Random
from threading import Thread

import pytest

from pipeline.clients.errors import SourceError
from tests.fakes.repo import BO
from tests.pipeline.sources.git.server import WITH_TOKEN
from tests.pipeline.sources.git.week import MARCH, MON, THU, TUE, WED, pull_request, read, titles

pytestmark = [pytest.mark.usefixtures("loopback_remotes"), pytest.mark.thorough]

FILE = 10_000
"""The bytes of one file, which no compression makes fewer."""


def grow(repo, commits, *, name="rates", at=MARCH, files=1):
    """Add commits that each rewrite the same files."""
    for number in range(commits):
        contents = {
            f"{name}{each}.txt": Random(f"{name}{number}/{each}").randbytes(FILE).hex() for each in range(files)
        }
        repo.commit(f"Load {name}, part {number}", at=at, files=contents)


def busy_week(repo):
    grow(repo, 12)
    repo.tag("v1.0", at=MARCH)
    repo.branch("ledger")
    grow(repo, 8, name="ledger", at=TUE)
    pull_request(repo, 7, "Add payout retries", author=BO, at=MON, merged=WED, by=BO)
    repo.commit("Add refund limits", at=THU)
    repo.tag("v1.1", at=THU)


def fail_at_first(server, mirrors):
    """Read while the remote sends no pack at all. With nothing to show, the read fails and is no empty week."""
    server.allowance = 0
    with pytest.raises(SourceError):
        read(mirrors, url=f"http://{server.host}/payments", **WITH_TOKEN)


def read_until_whole(server, mirrors, allowance, **settings):
    """Return every reading up to the first that has no gap. No read may leave a half-received pack behind."""
    readings = []
    while not readings or readings[-1].gap:
        assert len(readings) < 25, readings[-1].gap.en
        server.sent, server.allowance = 0, allowance
        readings.append(read(mirrors, url=f"http://{server.host}/payments", **WITH_TOKEN, **settings))
        assert not list(mirrors.rglob("tmp_*"))
    return readings


def read_at_once(server, tmp_path):
    server.allowance = float("inf")
    return read(tmp_path / "other", url=f"http://{server.host}/payments", **WITH_TOKEN)


def assert_is_sound(repo, mirrors):
    [mirror] = mirrors.glob("*.git")
    repo.git("-C", str(mirror), "fsck", "--full")
    assert repo.git("-C", str(mirror), "for-each-ref") == repo.git("for-each-ref")
    assert "promisor" not in (mirror / "config").read_text()
    assert not [*mirror.glob("shallow*"), *mirror.rglob("*.promisor")]


@pytest.mark.parametrize("filters", ["true", "false"])
def test_a_first_fetch_that_breaks_off_goes_on_until_it_is_whole(repo, server, mirrors, tmp_path, filters):
    repo.git("config", "uploadpack.allowFilter", filters)
    busy_week(repo)
    fail_at_first(server, mirrors)
    *parts, whole = read_until_whole(server, mirrors, 6 * FILE)
    assert len(parts) >= 3
    assert all("only a part of the repository" in each.gap.en for each in parts)
    assert "Add refund limits" in titles(parts[0])
    assert whole == read_at_once(server, tmp_path)
    assert_is_sound(repo, mirrors)


def test_a_fetch_that_runs_out_of_time_goes_on_likewise(repo, server, mirrors, tmp_path):
    grow(repo, 6, at=MON)
    server.stalls, server.allowance = True, 0
    with pytest.raises(SourceError, match="took more than"):
        read(mirrors, url=f"http://{server.host}/payments", **WITH_TOKEN, timeout=3)
    first, *_, whole = read_until_whole(server, mirrors, 5 * FILE, timeout=4.5)
    assert (titles(first), "each refresh fetches more" in first.gap.en) == (["Load rates, part 5"], True)
    assert whole == read_at_once(server, tmp_path)


def test_one_commit_that_is_too_large_comes_file_by_file(repo, server, mirrors, tmp_path):
    repo.git("config", "uploadpack.allowFilter", "true")
    grow(repo, 2, at=MON, files=8)
    fail_at_first(server, mirrors)
    assert read_until_whole(server, mirrors, 5 * FILE)[-1] == read_at_once(server, tmp_path)
    assert_is_sound(repo, mirrors)


def test_a_large_backlog_comes_in_steps_while_the_remote_changes(repo, server, mirrors, tmp_path):
    read_until_whole(server, mirrors, 6 * FILE)
    busy_week(repo)
    for _ in range(3):
        server.sent = 0
        assert read(mirrors, url=f"http://{server.host}/payments", **WITH_TOKEN).gap
    repo.git("branch", "--move", "ledger", "ledger/second")
    repo.git("commit", "--amend", "--message", "Add limits to refunds", at=THU)
    assert read_until_whole(server, mirrors, 6 * FILE)[-1] == read_at_once(server, tmp_path)
    assert_is_sound(repo, mirrors)


def test_a_merge_at_the_edge_of_what_has_arrived_is_not_told_as_the_mergers_work(repo, server, mirrors):
    grow(repo, 8)
    pull_request(repo, 7, "Add payout retries", author=BO, at=MON, merged=WED, by="Cy <cy@example.com>")
    fail_at_first(server, mirrors)
    assert titles(read_until_whole(server, mirrors, 3 * FILE)[0]) == []


def test_a_fetch_that_breaks_off_leaves_nothing_in_a_clone(repo, server, tmp_path):
    repo.git("clone", "--quiet", "--no-local", ".", "../clone")
    clone = tmp_path / "clone"
    repo.git("-C", str(clone), "remote", "set-url", "origin", f"http://{server.host}/payments")
    repo.git("-C", str(clone), "config", "fetch.unpackLimit", "1")
    theirs = clone / ".git/objects/pack/tmp_pack_theirs"
    theirs.touch()
    grow(repo, 20)
    server.allowance = 15 * FILE
    assert "fetching failed" in read(clone, fetch=True, **WITH_TOKEN).gap.en
    assert list(clone.rglob("tmp_*")) == [theirs]


def test_a_remote_that_is_itself_shallow_is_named(repo, mirrors, tmp_path):
    repo.commit("Add payout retries", at=MON)
    repo.git("clone", "--quiet", "--depth=1", repo.path.as_uri(), "../shallow")
    reading = read(mirrors, url=str(tmp_path / "shallow"))
    assert (titles(reading), "is itself a shallow clone" in reading.gap.en) == (["Add payout retries"], True)


def test_no_step_hides_what_had_arrived_behind_a_merge(repo, server, mirrors, tmp_path):
    repo.git("config", "uploadpack.allowFilter", "true")
    for number in range(8):
        repo.branch(f"topic-{number}")
        grow(repo, 3, name=f"topic{number}", at=MON)
        repo.switch("main")
        grow(repo, 1, name=f"main{number}", at=MON)
        repo.merge(f"topic-{number}", at=MON)
        repo.git("branch", "-d", f"topic-{number}")
    fail_at_first(server, mirrors)
    readings = read_until_whole(server, mirrors, 9 * FILE)
    found = [{each for each in titles(reading) if each.startswith("Load")} for reading in readings]
    assert all(earlier <= later for earlier, later in pairwise(found))
    assert readings[-1] == read_at_once(server, tmp_path)


def test_a_server_of_plain_files_is_still_fetched_whole_after_a_failure(repo, mirrors):
    repo.commit("Add payout retries", at=MON)
    repo.git("update-server-info")
    objects = repo.path / ".git/objects"
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=objects.parent)) as files:
        Thread(target=files.serve_forever, args=(0.01,), daemon=True).start()
        url, hidden = f"http://127.0.0.1:{files.server_port}", objects.rename(repo.path / "hidden")
        with pytest.raises(SourceError):
            read(mirrors, url=url)
        hidden.rename(objects)
        reading = read(mirrors, url=url)
        files.shutdown()
    assert (titles(reading), reading.gap) == (["Add payout retries"], None)
