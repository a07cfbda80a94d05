"""A database that any release wrote is upgraded whole: in place on SQLite, and through a backup on both."""

import json
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from pipeline.domain.report import State
from storage import copying, migrations
from storage.db import Database
from storage.engines import Engines
from storage.jobs import NoQueue
from storage.people import Defaults
from storage.source_store import DatabaseSourceStore
from storage.stored_values import to_json
from storage.tables import metadata
from tests.office import PLAN, REFLECTION
from tests.samples import WEEK
from tests.storage.formats import files, ledger, make, names, queued, unfinished

DUMPS = sorted(make.FOLDER.glob("*.sql"))


def words(value):
    """Every string of a stored value. A later format may move them, and may not lose them."""
    if isinstance(value, dict | list):
        return {word for each in (value.values() if isinstance(value, dict) else value) for word in words(each)}
    return {value} if isinstance(value, str) and value else set()


class Old:
    def __init__(self, file, dump):
        self.format, self.url = dump.stem, f"sqlite:///{file}"
        with closing(sqlite3.connect(file)) as db:
            db.executescript(dump.read_text(encoding="utf-8"))
            self.reports = db.execute("SELECT id, body FROM wr_reports").fetchall()
            self.revisions = db.execute("SELECT report, number, body FROM wr_revisions").fetchall()
            self.notes = db.execute("SELECT person, id, text FROM wr_notes").fetchall()
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")} & metadata.tables.keys()
            self.rows = {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in tables}

    def is_whole_in(self, engines):
        with engines.reading() as connection:
            context = MigrationContext.configure(connection, opts=migrations.context_options())
            assert compare_metadata(context, metadata) == [], "tables changed: add a migration, or see formats/make.py"
            counts = {name: len(connection.execute(metadata.tables[name].select()).all()) for name in self.rows}
        assert [name for name, rows in self.rows.items() if counts[name] < len(rows)] == []
        with Database(engines, NoQueue(), Defaults("UTC", "en")).read() as store:
            read = [(body, store.reports.get(report)) for report, body in self.reports]
            read += [(body, store.reports.revision(report, number)[0]) for report, number, body in self.revisions]
            for body, report in read:
                assert words(json.loads(body)) <= words(json.loads(to_json(report)))
            assert [store.notes.get(person, note).note.text for person, note, _ in self.notes] == [
                text for *_, text in self.notes
            ]
            assert [text for *_, text in self.notes[:2]] == [make.NOTE, make.LATE_NOTE]
            final = store.reports.find("ann", WEEK)
            assert (final.state, final.revision, final.reflection) == (State.FINAL, 2, make.SECOND_THOUGHT)
            assert {make.NOTE, make.EDIT, make.BLOCKER, make.COMMENT, PLAN} <= words(json.loads(to_json(final)))
            assert store.reports.revision(final.id, 1)[0].reflection == REFLECTION
            assert store.reports.history(final.id)[-1].actor == "bo"
            assert store.reports.find("cy", WEEK).state is State.DRAFT
            if self.format >= ledger.SINCE:
                has_the_second_teams_week(store, DatabaseSourceStore(engines))


def has_the_second_teams_week(store, sources):
    team_report = store.reports.find("team:ledger", WEEK.shifted(1))
    assert (team_report.team.id, team_report.reflection) == ("ledger", ledger.LEADS_THOUGHT)
    assert [(each.report, len(store.pages.shares(each.id))) for each in store.pages.published()] == [
        (team_report.id, 2)
    ]
    assert {each.key: each.value for each in store.team_changes.of("ledger")}["peers"] == ("eve",)
    assert [len(store.memories.of("dee").preferences), len(store.memories.of("eve").corrections)] == [1, 1]
    own = store.reports.find("gus", WEEK.shifted(1))
    assert ledger.BLOCKER in to_json(store.versions.get(own.id, "director"))
    assert store.traces.of(own.id)
    assert store.tokens.find(make.SECRET).person == "dee"
    assert sources.paused_until("tickets") is not None


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def old(request, tmp_path):
    return Old(tmp_path / "old.db", request.param)


def test_every_format_has_a_stored_database():
    with sa.create_engine("sqlite://").connect() as connection:
        assert sorted({dump.stem[:4] for dump in DUMPS}) == sorted(copying.formats(connection))


def test_the_newest_format_has_a_row_in_every_table(tmp_path):
    rows = Old(tmp_path / "old.db", DUMPS[-1]).rows
    # Only PostgreSQL has replicas.
    assert [name for name in metadata.tables if not rows.get(name)] == ["wr_replicas"], "see formats/make.py"


def test_no_kept_file_holds_a_path_of_the_machine_that_wrote_it():
    folders = (make.FOLDER, unfinished.FOLDER, queued.FOLDER, names.FOLDER)
    kept = [file for folder in folders for file in folder.iterdir() if file.suffix in (".sql", ".json")]
    assert files.local_paths('{"path": "/tmp/x1/payments"}') == ["/tmp/x1/payments"]
    assert [path for file in kept for path in files.local_paths(file.read_text(encoding="utf-8"))] == []


def test_it_is_upgraded_in_place(old):
    with closing(Engines(old.url)) as engines:
        migrations.upgrade(engines.url)
        old.is_whole_in(engines)


def test_its_backup_is_upgraded_as_it_is_restored(old, database_url):
    with closing(Engines(old.url)) as source, closing(Engines(database_url)) as target:
        copying.load(target.url, copying.dump(source), NoQueue())
        old.is_whole_in(target)
