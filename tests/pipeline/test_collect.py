"""One read per source for everyone, and no failure that looks like an idle week."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier, Event
from typing import Annotated

import pytest
from pydantic import Field

from pipeline import collect
from pipeline.clients.errors import SourceError
from pipeline.collect import Collector, InMemorySnapshotCache
from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text
from pipeline.sources.base import Reading, Source, SourceContext
from tests.fakes.driver import PATIENCE
from tests.samples import ANN, NOW, WEEK, commit

READING = Reading((commit("feat: add payout retries"),), ANN.accounts)


class Scripted(Source):
    type: str = "scripted"
    act: Annotated[Callable[[], Reading], Field(exclude=True)]

    def read(self, span, now, context):
        return self.act()


class Desk:
    def __init__(self, folder):
        self.now = NOW
        self.collector = Collector(SourceContext(folder, {}), lambda: self.now, InMemorySnapshotCache())

    def collect(self, *sources, fresh_since=None):
        return self.collector.collect(sources, WEEK.everywhere(), fresh_since or self.now)


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def refuse():
    raise SourceError(Text.same("the token was refused"))


def test_people_who_ask_together_share_one_read(desk):
    reads = []
    source = Scripted(name="code", act=lambda: reads.append(1) or READING)
    with ThreadPoolExecutor(8) as pool:
        snapshots = list(pool.map(lambda _: desk.collect(source)[0], range(30)))
    assert len(reads) == 1
    assert {each.evidence for each in snapshots} == {READING.evidence}


def test_sources_are_read_side_by_side(desk):
    both = Barrier(2, timeout=PATIENCE)

    def meet():
        both.wait()
        return READING

    snapshots = desk.collect(Scripted(name="code", act=meet), Scripted(name="wiki", act=meet))
    assert [each.status.state for each in snapshots] == [SourceState.OK] * 2


def test_a_source_that_hangs_is_unavailable_and_holds_up_no_other(desk, monkeypatch):
    monkeypatch.setattr(collect, "_GRACE_SECONDS", 0)
    release = Event()
    hung = Scripted(name="wiki", timeout=0.01, act=lambda: release.wait(PATIENCE) and READING)
    stuck, fine = desk.collect(hung, Scripted(name="code", act=lambda: READING))
    release.set()
    assert (stuck.status.state, fine.status.state) == (SourceState.UNAVAILABLE, SourceState.OK)
    assert "“timeout”" in stuck.status.cause.en


def test_a_crash_is_a_state_whose_cause_quotes_nothing(desk):
    (snapshot,) = desk.collect(Scripted(name="code", act=lambda: {}["token-123"]))
    assert (snapshot.status.state, snapshot.evidence) == (SourceState.UNAVAILABLE, ())
    assert "KeyError" in snapshot.status.cause.en
    assert "token-123" not in snapshot.status.cause.en


@pytest.mark.parametrize(
    ("required", "minutes", "state"),
    [(True, 119, SourceState.STALE), (True, 120, SourceState.UNAVAILABLE), (False, 5000, SourceState.STALE)],
)
def test_an_earlier_snapshot_stands_in_for_a_required_source_only_for_two_hours(desk, required, minutes, state):
    desk.collect(Scripted(name="code", required=required, act=lambda: READING))
    desk.now += timedelta(minutes=minutes)
    (snapshot,) = desk.collect(Scripted(name="code", required=required, act=refuse))
    assert (snapshot.status.state, snapshot.status.fetched_at) == (state, NOW)
    assert bool(snapshot.evidence) == (state is SourceState.STALE)


def test_a_batch_meets_a_failure_once_and_a_later_request_tries_again(desk):
    tries = []
    source = Scripted(name="code", act=lambda: tries.append(1) or refuse())
    for _ in range(5):
        desk.collect(source, fresh_since=NOW - timedelta(minutes=5))
    assert len(tries) == 1
    desk.now += timedelta(seconds=1)
    desk.collect(source)
    assert len(tries) == 2


def test_a_disabled_source_is_not_tried(desk):
    (snapshot,) = desk.collect(Scripted(name="code", enabled=False, act=refuse))
    assert snapshot.status.state is SourceState.DISABLED
