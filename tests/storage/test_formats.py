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
from storage.stored_values import to_json
from storage.tables import metadata
from tests.office import PLAN, REFLECTION
from tests.samples import WEEK
from tests.storage.formats import make

DUMPS = sorted(make.FOLDER.glob("*.sql"))


def words(value):
    """Every string of a stored value. A later format may move them, and may not lose them."""
    if isinstance(value, dict | list):
        return {word for each in (value.values() if isinstance(value, dict) else value) for word in words(each)}
    return {value} if isinstance(value, str) and value else set()


class Old:
    def __init__(self, file, dump):
        self.url = f"sqlite:///{file}"
        with closing(sqlite3.connect(file)) as db:
            db.executescript(dump.read_text(encoding="utf-8"))
            self.reports = db.execute("SELECT id, body FROM wr_reports").fetchall()
            self.revisions = db.execute("SELECT report, number, body FROM wr_revisions").fetchall()
            self.notes = db.execute("SELECT person, id, text FROM wr_notes").fetchall()

    def is_whole_in(self, engines):
        with engines.reading() as connection:
            context = MigrationContext.configure(connection, opts=migrations.context_options())
            assert compare_metadata(context, metadata) == [], "tables changed: add a migration, or see formats/make.py"
        with Database(engines, NoQueue(), Defaults("UTC", "en")).read() as store:
            read = [(body, store.reports.get(report)) for report, body in self.reports]
            read += [(body, store.reports.revision(report, number)[0]) for report, number, body in self.revisions]
            for body, report in read:
                assert words(json.loads(body)) <= words(json.loads(to_json(report)))
            assert [store.notes.get(person, note).note.text for person, note, _ in self.notes] == [
                make.NOTE,
                make.LATE_NOTE,
            ]
            final = store.reports.find("ann", WEEK)
            assert (final.state, final.revision, final.reflection) == (State.FINAL, 2, make.SECOND_THOUGHT)
            assert {make.NOTE, make.EDIT, make.BLOCKER, make.COMMENT, PLAN} <= words(json.loads(to_json(final)))
            assert store.reports.revision(final.id, 1)[0].reflection == REFLECTION
            assert store.reports.history(final.id)[-1].actor == "bo"
            assert store.reports.find("cy", WEEK).state is State.DRAFT


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def old(request, tmp_path):
    return Old(tmp_path / "old.db", request.param)


def test_every_format_has_a_stored_database():
    with sa.create_engine("sqlite://").connect() as connection:
        assert [dump.stem for dump in DUMPS] == sorted(copying.formats(connection))


def test_it_is_upgraded_in_place(old):
    with closing(Engines(old.url)) as engines:
        migrations.upgrade(engines.url)
        old.is_whole_in(engines)


def test_its_backup_is_upgraded_as_it_is_restored(old, database_url):
    with closing(Engines(old.url)) as source, closing(Engines(database_url)) as target:
        copying.load(target.url, copying.dump(source), NoQueue())
        old.is_whole_in(target)
