"""The jobs that any release left in the queue are run by the real engine after the upgrade."""

import logging
import sqlite3
from contextlib import closing

import pytest

from bot.server.worker import JobEngine
from handlers import jobs
from pipeline.domain.report import State
from storage import copying
from storage.engines import Engines
from storage.jobs import JobKind
from tests.fakes.model import KEY, FakeModel
from tests.fakes.slack import FakeSlack
from tests.office import Office
from tests.storage.formats import files, ledger, queued

KEPT = sorted(queued.FOLDER.glob("*.json"), key=lambda kept: kept.stem)
REWORDED = "Reduced login p95 from 850 ms to 320 ms"


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setenv("MODEL_API_KEY", KEY)
    with FakeModel() as model:
        model.wordings = {
            "Cut login p95 from 850 to 320 ms": REWORDED,
        }
        yield model


@pytest.fixture
def office(tmp_path):
    with FakeSlack() as fake, closing(Office(tmp_path, fake)) as office:
        yield office


def statuses(office):
    with files.connect(office) as db:
        return [status for (status,) in db.execute("SELECT status FROM workflow_status")]


def move_through_a_backup(office):
    file = office.folder / "weekly-report.db"
    with (
        closing(Engines(f"sqlite:///{file.rename(office.folder / 'old.db')}")) as old,
        closing(Engines(f"sqlite:///{file}")) as new,
        closing(JobEngine(new)) as queue,
    ):
        copying.load(new.url, copying.dump(old), queue)


def test_the_newest_kept_queue_has_every_kind_of_job():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(KEPT[-1].with_suffix(".sql").read_text(encoding="utf-8"))
        assert queued.kinds_in(db) == set(JobKind), "see formats/queued.py"


@pytest.mark.thorough
@pytest.mark.parametrize("way", ["in place", "through a backup"])
@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept.stem)
def test_every_queued_job_runs_and_has_its_effect(office, model, kept, way, caplog):
    users = queued.work(office)
    office.commit(queued.LATER_WORK, author=queued.CY)
    files.restore(office, kept)
    waiting = statuses(office)
    if way == "through a backup":
        move_through_a_backup(office)
    assert set(waiting) == {"ENQUEUED"}
    office.down_until(queued.STOPPED_AT, people=queued.EVERYONE, team=queued.TEAMS + model.table, top=queued.ADMINS)
    assert not office.ann.showing(REWORDED)
    assert [name for name in ("dee", "gus") if office.report(name)] == []

    failures = []

    def run(job):
        # The engine would retry a failed job for an hour.
        try:
            jobs.run(office.services, job)
        except Exception as error:
            failures.append((job, error))

    with closing(JobEngine(office.engines)) as engine:
        engine.launch(run)
        office.ann.wait_until(lambda: statuses(office) == ["SUCCESS"] * len(waiting))
    office.time.settle()

    assert failures == []
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.ERROR] == []
    assert REWORDED in [item.text for item in office.report().items]
    assert office.ann.showing("Version for “Director”")
    assert office.ann.showing("more than two hours old")
    assert office.bo.showing("ledger export")
    assert office.bo.showing("no match to propose")
    assert office.bo.showing(queued.WORK["fay"])
    assert office.report("fay").state is State.TL_APPROVAL
    assert office.cy.showing("How many times?")
    assert queued.LATER_WORK in [each.title for each in office.report("cy").evidence]
    assert [name for name in ("dee", "eve", "gus") if not users[name].showing(queued.WORK[name])] == []
    if kept.stem < ledger.SINCE:
        return
    assert office.ann.showing("For 2, how about") + office.ann.showing("no wording for 2")
    office.ann.click("Use this", message=office.ann.wait_for(queued.SHORTER))
    assert office.report().lines[0].text == queued.SHORTER
    assert queued.WORK["fay"] in office.bo.wait_for(queued.QUESTION).text
    assert "Approve" in office.cy.wait_for("asked to change").buttons
    (page,) = office.fake.pages.values()
    assert (queued.WORK["fay"] in page.text, page.readers) == (True, {office.bo.id})
