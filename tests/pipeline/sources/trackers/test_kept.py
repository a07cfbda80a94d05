"""Jira and Linear read only what changed, and give what a fresh read gives."""

from contextlib import closing, suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.clients.errors import SourceError
from pipeline.domain.period import Span
from pipeline.sources.shared.trackers.kept import READ_AGAIN_AFTER
from pipeline.sources.store import InMemorySourceStore
from storage import migrations, source_store
from storage.engines import Engines
from tests.fakes.service import Reply
from tests.fakes.sources import MIDWEEK, NOW, SPAN
from tests.fakes.sources.tracker_edits import EDITS, JiraEdits

HOUR = timedelta(hours=1)


class Store(InMemorySourceStore):
    def contents(self):
        partitions = [each for source in self._sources.values() for each in source.values()]
        return " ".join(record.data for each in partitions for record in each.records.values())

    def expire(self, before):
        for source in self._sources.values():
            for name, partition in source.items():
                kept = {key: each for key, each in partition.records.items() if (each.last_change or before) >= before}
                source[name] = replace(partition, records=kept)


@pytest.fixture
def kept(tracker):
    tracker.setup.store, tracker.at = Store(), MIDWEEK
    return tracker


def fetches(tracker, *when):
    """The reading, and the requests in it for the contents of tickets."""
    tracker.service.requests.clear()
    return tracker.read(*when), list(filter(tracker.is_fetch, tracker.service.requests))


def titles(reading):
    return sorted(each.title for each in reading.evidence)


def test_only_a_changed_ticket_is_fetched_again(kept):
    changed, unchanged = kept.create("In Progress"), kept.create("In Progress")
    kept.read()
    assert fetches(kept, SPAN, NOW + HOUR)[1] == []
    kept.at = NOW + 2 * HOUR
    kept.write(changed, "Add refunds")
    reading, [request] = fetches(kept, SPAN, NOW + 3 * HOUR)
    assert titles(reading) == ["Add refunds", "Retry payout 2"]
    assert [each["id"] in f"{request.query}{request.body}" for each in (changed, unchanged)] == [True, False]


def test_a_change_that_the_index_shows_late_is_not_missed(kept):
    issue = kept.create("In Progress")
    kept.read()
    kept.at = NOW - timedelta(minutes=10)
    kept.write(issue, "Add refunds")
    assert titles(kept.read(SPAN, NOW + HOUR)) == ["Add refunds"]


def test_a_renamed_status_and_a_changed_blocker_or_parent_show_though_the_ticket_is_untouched(kept):
    issue, other = kept.create("In Progress"), kept.create("To Do", "bo", "OPS")
    kept.block(issue, other)
    kept.put_under(issue, other)
    kept.read()
    kept.rename_status("In Progress", "Doing")
    kept.write(other, "Renew certificate")
    now = kept.read().evidence[0].tracking
    assert (now.status_name, now.parent.title, now.obstacles[0].title) == ("Doing", *["Renew certificate"] * 2)
    kept.delete(other)
    now = kept.read().evidence[0].tracking
    assert now.obstacles == ()


def test_a_longer_span_is_read_and_then_survives_a_shorter_one(kept):
    kept.wait(weeks=-2)
    kept.change(kept.create(), "Done")
    month = Span(SPAN.start - timedelta(weeks=3), SPAN.end)
    assert [len(kept.read(span).evidence) for span in (SPAN, month, SPAN)] == [0, 1, 0]
    reading, requests = fetches(kept, month)
    assert (len(reading.evidence), requests) == (1, [])


def test_a_ticket_that_changed_while_it_was_hidden_is_fetched_again(kept):
    kept.wait(weeks=-2)
    issue, month = kept.create("Done"), Span(SPAN.start - timedelta(weeks=3), SPAN.end)
    kept.read(month)
    kept.set_hidden(issue, True)
    kept.at = NOW + HOUR
    kept.write(issue, "Add refunds")
    kept.read(SPAN, NOW + 2 * HOUR)
    kept.set_hidden(issue, False)
    assert titles(kept.read(month, NOW + 3 * HOUR)) == ["Add refunds"]


def test_a_ticket_is_fetched_again_after_four_weeks_whatever_it_says(kept):
    kept.create("In Progress")
    kept.read()
    assert len(fetches(kept, SPAN, NOW + READ_AGAIN_AFTER)[1]) == 1


def test_a_read_that_runs_out_of_quota_keeps_what_it_has_and_the_next_goes_on(kept, time_machine):
    time_machine.move_to(NOW)
    kept.service.page_size = 100
    for _ in range(101):
        kept.create("In Progress")
    kept.service.fail(
        kept.service.limited(3000),
        times=1,
        where=lambda request: kept.is_fetch(request) and sum(map(kept.is_fetch, kept.service.requests)) > 1,
    )
    first = kept.read()
    left = 101 - len(first.evidence)
    assert left in (1, 51)
    assert "limiting" in first.gap.en
    assert f"{left} ticket" in first.gap.en

    # Everyone who shares the store waits, without asking.
    kept.service.requests.clear()
    with pytest.raises(SourceError, match="limiting"):
        kept.read()
    assert kept.service.requests == []

    time_machine.shift(HOUR)
    second, requests = fetches(kept)
    assert (len(second.evidence), second.gap, len(requests)) == (101, None, 1 if left == 1 else 2)


def test_the_store_holds_no_secret_no_whole_description_and_no_deleted_ticket(kept, monkeypatch):
    context = replace(kept.setup.context(), secrets=("Own7Secret",))
    monkeypatch.setattr(kept.setup, "context", lambda: context)
    issue, parent, deleted = (kept.create("In Progress") for _ in range(3))
    key = "ghp_" + "Zq7" * 12
    # The key straddles the end of the opening, where masking would no longer know it.
    kept.write(issue, "Rotate Own7Secret", f"{'word ' * 57}{key} {'word ' * 99}closing words")
    kept.write(parent, f"Replace {key}")
    kept.put_under(issue, parent)
    kept.block(issue, parent)
    kept.write(deleted, "Embarrassing")
    kept.read()
    kept.delete(deleted)
    kept.read()
    stored = kept.setup.store.contents().lower()
    assert "rotate [secret]" in stored
    assert [each for each in ("own7secret", "ghp_", "closing words", "embarrassing") if each in stored] == []


@pytest.mark.thorough
def test_the_database_serves_a_restarted_process_and_what_retention_or_erasure_took_is_fetched(tracker, database_url):
    tracker.at = MIDWEEK
    tracker.change(tracker.create(), "Done")
    tracker.create("In Progress")
    fresh = tracker.read()
    with closing(Engines(database_url)) as engines:
        migrations.upgrade(engines.url)
        tracker.setup.store = source_store.DatabaseSourceStore(engines)
        tracker.read()
        assert fetches(tracker) == (fresh, [])
        for remove in (lambda db: source_store.expire(db, MIDWEEK + HOUR), source_store.erase):
            with engines.writing() as db:
                remove(db)
            reading, requests = fetches(tracker)
            assert (reading, len(requests)) == (fresh, 1)


TICKETS = st.integers(0, 4)
PEOPLE = st.sampled_from(["ann", "bo", "quinn", None])
STATUSES = st.sampled_from(["To Do", "In Progress", "In Review", "Done"])
PLACES = st.sampled_from(["PAY", "PAY", "OPS"])
DAYS_BACK = st.sampled_from([1, 7, 28])
STEPS = st.one_of(
    st.tuples(st.just("create"), STATUSES, PEOPLE, PLACES),
    st.tuples(st.just("set_status"), TICKETS, STATUSES),
    st.tuples(st.just("reassign"), TICKETS, PEOPLE),
    st.tuples(st.just("move"), TICKETS, PLACES),
    st.tuples(st.sampled_from(["edit", "edit_seen_late", "delete", "hide", "show"]), TICKETS),
    st.tuples(st.sampled_from(["block", "put_under"]), TICKETS, TICKETS),
    st.tuples(st.sampled_from(["read", "expire", "wait", "read_without_the_place"]), DAYS_BACK),
    st.tuples(st.just("read"), DAYS_BACK),
    st.tuples(st.just("failed_read"), DAYS_BACK, st.integers(0, 9)),
    st.tuples(st.just("rename_status")),
)


class World:
    """Plays steps on a tracker, and holds every read with the store against one without."""

    def __init__(self, tracker):
        self.tracker, self.store, self.linked = tracker, Store(), set()
        self.fails_from = None
        tracker.at = MIDWEEK
        tracker.service.fail(Reply(400), where=lambda _: self._is_failing())
        first, second = tracker.create("In Progress"), tracker.create("In Progress", "bo", "OPS")
        tracker.create("Done")
        self.block(first, second)

    def play(self, name, *values):
        issues = self.tracker.service.issues
        self.tracker.wait(minutes=20)
        if name in ("set_status", "reassign", "move", "edit", "edit_seen_late", "delete", "hide", "show"):
            values = issues and (issues[values[0] % len(issues)], *values[1:])
        elif name in ("block", "put_under"):
            values = issues and [issues[each % len(issues)] for each in values]
        if values or name == "rename_status":
            (getattr(self, name, None) or getattr(self.tracker, name))(*values)

    def set_status(self, issue, status):
        self.tracker.change(issue, status)

    def reassign(self, issue, holder):
        self.tracker.change(issue, holder=holder)

    def edit(self, issue):
        self.tracker.write(issue, f"Edited at {self.tracker.at}")

    def edit_seen_late(self, issue):
        self.read(7)
        self.tracker.wait(minutes=-10)
        self.edit(issue)
        self.tracker.wait(minutes=10)

    def hide(self, issue):
        self.tracker.set_hidden(issue, True)

    def show(self, issue):
        # Nothing tells that a link which Jira left out has come back, until the ticket is next fetched.
        if issue["id"] not in self.linked or not isinstance(self.tracker, JiraEdits):
            self.tracker.set_hidden(issue, False)

    def block(self, issue, blocker):
        self.linked.add(blocker["id"])
        self.tracker.block(issue, blocker)

    def put_under(self, issue, parent):
        self.linked.add(parent["id"])
        self.tracker.put_under(issue, parent)

    def rename_status(self):
        self.tracker.rename_status("In Review", "Verifying")

    def wait(self, days):
        self.tracker.wait(days=min(days, 9))

    def expire(self, days):
        self.store.expire(self.tracker.at - timedelta(days=days))

    def read(self, days):
        reading = self._read(days, self.store)
        assert (reading, reading.gap) == (self._read(days, None), None)

    def read_without_the_place(self, days):
        self.tracker.places.remove("PAY")
        with pytest.raises(SourceError, match="does not have PAY"):
            self._read(days, self.store)
        self.tracker.places.add("PAY")

    def failed_read(self, days, requests):
        fresh = self._read(days, None)
        self.fails_from = len(self.tracker.service.requests) + requests
        with suppress(SourceError):
            reading = self._read(days, self.store)
            assert reading.gap or reading.evidence == fresh.evidence
        self.fails_from = None

    def _is_failing(self):
        # Jira's list of people is optional, so a refusal of it would be kept as its answer.
        is_optional = "user" in self.tracker.service.requests[-1].path
        return self.fails_from is not None and len(self.tracker.service.requests) > self.fails_from and not is_optional

    def _read(self, days, store):
        self.tracker.setup.store, now = store, self.tracker.at
        return self.tracker.read(Span(now - timedelta(days=days), now + HOUR), now)


@pytest.mark.thorough
@pytest.mark.parametrize("kind", EDITS, ids=lambda each: each.__name__)
@settings(max_examples=120)
@given(st.lists(STEPS, min_size=12, max_size=40))
def test_after_any_history_the_store_gives_what_a_fresh_read_gives(kind, steps):
    with kind(Path()) as setup:
        world = World(EDITS[kind](setup))
        for step in (("read", 7), *steps, ("read", 7), ("read", 28)):
            world.play(*step)
