from datetime import timedelta

from pipeline.domain.evidence import Snapshot, SourceState, SourceStatus
from storage import migrations
from storage.engines import Engines
from storage.snapshots import Snapshots
from tests.samples import NOW


def test_a_snapshot_is_parsed_once_however_many_there_are_and_is_let_go_when_unused(tmp_path, monkeypatch):
    engines = Engines(f"sqlite:///{tmp_path}/bot.db")
    migrations.upgrade(engines.url)
    cache, keys = Snapshots(engines, timedelta(days=35)), [str(number) for number in range(150)]
    for key in keys:
        cache.put(key, Snapshot(SourceStatus(key, SourceState.OK, fetched_at=NOW)))
    first = [cache.get(key) for key in keys]
    assert all(cache.get(key) is each for key, each in zip(keys, first, strict=True))

    cache.put("1", Snapshot(SourceStatus("newer", SourceState.OK, fetched_at=NOW + timedelta(minutes=1))))
    assert cache.get("1").status.name == "newer"
    monkeypatch.setattr("storage.snapshots._PARSED_KEPT_FOR", -1)
    cache.get("0")
    assert cache.get("2") is not first[2]
    engines.close()
