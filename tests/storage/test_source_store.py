"""What sources keep, in both databases."""

from dataclasses import replace
from datetime import timedelta

import pytest

from pipeline.sources.store import Partition, Record
from storage import personal_data
from storage.source_store import DatabaseSourceStore
from tests.samples import NOW

DAY = timedelta(days=1)
RECORDS = {"old": Record("1", NOW - 9 * DAY), "new": Record("2", NOW - DAY), "open": Record("3", None)}


@pytest.fixture
def store(engines):
    store = DatabaseSourceStore(engines)
    store.save("forge", {"pulls": Partition(NOW - 10 * DAY, "cursor", RECORDS), "empty": Partition(NOW)}, NOW)
    return store


def test_a_partition_comes_back_as_it_was_last_saved(store):
    loaded = store.load("forge")
    assert loaded == {"pulls": Partition(NOW - 10 * DAY, "cursor", RECORDS), "empty": Partition(NOW)}
    changed = replace(loaded["pulls"], records={"new": Record("4", NOW), "open": RECORDS["open"]})
    store.save("forge", {"pulls": changed}, NOW)
    assert (store.load("forge")["pulls"], store.load("other")) == (changed, {})


def test_of_two_reads_that_began_alike_the_second_to_end_changes_nothing(store):
    loaded = store.load("forge")["pulls"]
    for cursor in ("first", "second"):
        store.save("forge", {"pulls": replace(loaded, cursor=cursor)}, NOW)
    assert store.load("forge")["pulls"].cursor == "first"


def test_retention_shrinks_what_is_covered_and_a_read_under_way_cannot_undo_that(store, engines):
    loaded = store.load("forge")["pulls"]
    personal_data.expire(engines, NOW - 5 * DAY, NOW)
    store.save("forge", {"pulls": loaded}, NOW)
    kept = store.load("forge")["pulls"]
    assert (kept.covered_from, set(kept.records)) == (NOW - 5 * DAY, {"new", "open"})
    personal_data.expire(engines, NOW + DAY, NOW)
    assert store.load("forge") == {}


def test_a_pause_is_seen_by_every_process(store, engines):
    store.pause("token", NOW)
    assert [DatabaseSourceStore(engines).paused_until(each) for each in ("token", "other")] == [NOW, None]
