"""`backup` and `restore` lose nothing, on either database and between them, and overwrite nothing."""

import gzip
import shutil
import stat
from contextlib import closing
from datetime import UTC, date, datetime, time
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot import app
from bot.server.worker import JobEngine
from storage import copying, migrations
from storage.dbos_tables import DbosTables
from storage.engines import Engines
from storage.jobs import Job, JobKind, NoQueue
from storage.tables import Moment, inbox, metadata, notes, people, reports
from tests.office import PEOPLE, write_settings

pytestmark = pytest.mark.thorough

TEXT = '退款 🎉 \'; -- "a"\r\n\u2028\\'
VALUES = {
    Moment: datetime(2026, 4, 10, 16, 0, 0, 123456, UTC),
    sa.Date: date(2026, 4, 10),
    sa.Time: time(15, 30),
    sa.Text: TEXT,
    sa.Integer: 7,
    sa.Boolean: True,
    sa.JSON: [TEXT, {"a": None}],
}
JOB = Job(JobKind.DRAFT, "report-1", "2026-04-10T16:00:00+00:00")


def value_for(column):
    return next((value for kind, value in VALUES.items() if isinstance(column.type, kind)), 7.5)


def fill(url):
    """A row in every table, with every column set. Each key has the same value, so each finds its parent."""
    with closing(Engines(url)) as engines:
        migrations.upgrade(engines.url)
        with closing(JobEngine(engines)) as queue, engines.writing() as db:
            for table in metadata.sorted_tables:
                db.execute(table.insert().values({column.name: value_for(column) for column in table.c}))
            queue.add(db, JOB)


def contents(url):
    with closing(Engines(url)) as engines, engines.reading() as db:
        return {table.name: db.execute(table.select()).all() for table in metadata.sorted_tables}


@pytest.fixture
def use(tmp_path):
    def use(url):
        write_settings(tmp_path, PEOPLE, top=f'database = "{url}"')
        return url

    return use


@pytest.fixture(scope="module")
def lines(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('source')}/source.db"
    fill(url)
    with closing(Engines(url)) as engines:
        return list(copying.dump(engines))


def saved(lines):
    Path("saved.gz").write_bytes(gzip.compress("".join(lines).encode()))
    return "saved.gz"


def test_every_table_and_waiting_job_goes_to_the_other_database_and_back(tmp_path, shell, use, database_url):
    fill(source := use(f"sqlite:///{tmp_path}/source.db"))
    for target in (database_url, f"sqlite:///{tmp_path}/back.db"):
        assert shell("backup", "saved.gz").returncode == 0
        assert stat.S_IMODE(Path("saved.gz").stat().st_mode) == 0o600
        use(target)
        assert "still empty" in shell("doctor").stdout
        assert "Restored 1 report and 1 note of 1 person" in shell("restore", "saved.gz").stderr
        assert contents(target) == contents(source)
        with closing(Engines(target)) as engines, engines.reading() as db:
            assert DbosTables(db).unfinished_jobs() == [JOB]
    with closing(Engines(database_url)) as engines, engines.writing() as db:
        row = {"key": "new", "actor": "ann", "received_at": VALUES[Moment]}
        assert db.scalar(inbox.insert().values(row).returning(inbox.c.id)) == 8


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(database_url, tmp_path):
    fill(database_url)
    before = contents(database_url)
    with closing(Engines(database_url)) as engines:
        dump = copying.dump(engines)
        lines = [next(dump)]
        with engines.writing(timeout=1) as db:
            db.execute(people.delete())
        lines += dump
    copying.load(
        sa.make_url(copy := f"sqlite:///{tmp_path}/copy.db"),
        [lines[0].replace('"draft"', '"gone"'), *lines[1:]],
        NoQueue(),
    )
    assert contents(copy) == before
    assert contents(database_url)[reports.name] == []


def test_a_nul_that_sqlite_took_does_not_stop_a_move(shell, use, lines, database_url):
    at = next(number for number, line in enumerate(lines) if notes.name in line) + 1
    use(database_url)
    changed = lines[at].replace("退款", "退\\u0000款", 1)
    assert shell("restore", saved([*lines[:at], changed, *lines[at + 1 :]])).returncode == 0
    assert contents(database_url)[notes.name][0].id[:3] in ("退\0款", "退\ufffd款")


def test_a_database_with_anything_in_it_is_left_alone(shell, use, lines, database_url):
    use(database_url)
    shell("match")
    before = contents(database_url)
    done = shell("restore", saved(lines))
    assert (done.returncode, "not empty" in done.stderr, contents(database_url)) == (2, True, before)


def test_nothing_is_restored_under_a_running_bot(tmp_path, shell, use, lines):
    with closing(Engines(use(f"sqlite:///{tmp_path}/new.db"))) as engines, app.sole_sender(engines):
        assert "The bot is running" in shell("restore", saved(lines)).stderr


def test_a_bad_file_is_named_and_leaves_the_database_ready_for_a_good_one(shell, use, lines, database_url):
    use(database_url)
    whole = Path(saved(lines)).read_bytes()
    spoiled = [
        (whole[:-20], "damaged"),
        (whole[:-8] + bytes(8), "damaged"),
        (gzip.decompress(whole), "not a backup"),
        (b"", "not a backup"),
    ]
    for changed, words in (
        (lines[:-1], "damaged"),
        (lines[:2] + lines[3:], "damaged"),
        ([lines[0].replace('"format":"', '"format":"9'), *lines[1:]], "later release"),
    ):
        spoiled.append((Path(saved(changed)).read_bytes(), words))
    for content, words in spoiled:
        Path("bad.gz").write_bytes(content)
        done = shell("restore", "bad.gz")
        assert (done.returncode, words in done.stderr) == (2, True), done.stderr
    assert "No such file" in shell("restore", "missing.gz").stderr
    assert shell("restore", saved(lines)).returncode == 0


def test_a_backup_replaces_only_a_backup_and_only_with_a_whole_one(tmp_path, shell, use, lines, monkeypatch):
    use(f"sqlite:///{tmp_path}/source.db")
    assert "nothing to back up" in shell("backup", saved(lines)).stderr
    shell("restore", "saved.gz")
    assert "is not a backup" in shell("backup", "source.db").stderr
    assert "No such file" in shell("backup", "nowhere/saved.gz").stderr
    shutil.copy("saved.gz", "earlier.gz")

    def disk_fills(engines):
        yield lines[0]
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(copying, "dump", disk_fills)
    assert "No space left" in shell("backup", "saved.gz").stderr
    assert Path("saved.gz").read_bytes() == Path("earlier.gz").read_bytes()
    assert list(tmp_path.glob(".saved*")) == []


LATER_FORMAT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", "{earlier}"

def upgrade():
    with op.batch_alter_table("wr_reports") as table:
        table.alter_column("shared", type_=sa.BigInteger)
    op.execute("UPDATE wr_reports SET shared = shared + 1")
"""


def test_a_later_release_backs_up_an_old_format_as_it_is_and_upgrades_it_on_restoring(
    tmp_path, shell, use, database_url, monkeypatch
):
    fill(source := use(f"sqlite:///{tmp_path}/source.db"))
    with closing(Engines(source)) as engines, engines.reading() as db:
        earlier = copying.stored_format(db)
    scripts = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "migrations")
    (scripts / "versions" / "later.py").write_text(LATER_FORMAT.format(earlier=earlier))
    monkeypatch.setattr(migrations, "__file__", str(scripts / "__init__.py"))

    assert f"format {earlier}, which the next start upgrades" in shell("doctor").stdout
    shell("backup", "saved.gz")
    use(database_url)
    assert shell("restore", "saved.gz").returncode == 0
    before, after = contents(source), contents(database_url)
    assert [each.pop(reports.name)[0].shared for each in (before, after)] == [7, 8]
    assert after == before
