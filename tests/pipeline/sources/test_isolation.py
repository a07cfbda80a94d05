"""A source that parses files is read in a process that its timeout ends."""

import errno
import os

import pytest

from pipeline.collect import Collector, InMemorySnapshotCache
from pipeline.domain.evidence import SourceState
from pipeline.sources.base import SourceContext
from pipeline.sources.notes import NotesSource
from tests.samples import NOW, WEEK


def collected(folder, **settings):
    collector = Collector(SourceContext(folder, {}, names=frozenset({"Ann"})), lambda: NOW, InMemorySnapshotCache())
    (snapshot,) = collector.collect([NotesSource(name="notes", **settings)], WEEK.everywhere(), NOW)
    return snapshot


def test_a_read_that_never_returns_is_ended_at_its_timeout(tmp_path):
    pipe = tmp_path / "2026-04-08.md"
    os.mkfifo(pipe)
    assert "did not answer within 2 seconds" in collected(tmp_path, path=pipe, timeout=2).status.cause.en
    # Opening a pipe for writing fails like this only if nobody is still waiting to read it.
    with pytest.raises(OSError, match=os.strerror(errno.ENXIO)):
        os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)


def test_evidence_and_refusals_come_back_whatever_modules_the_current_folder_has(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit(1)")
    (tmp_path / "2026-04-08.md").write_text("Ann fixed the login bug.")
    monkeypatch.chdir(tmp_path)
    assert [each.title for each in collected(tmp_path, path=tmp_path).evidence] == ["Ann fixed the login bug."]
    assert collected(tmp_path, path=tmp_path / "gone").status.state is SourceState.NOT_FOUND
