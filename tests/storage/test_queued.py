"""The jobs that any release left in the queue are run by the real engine after the upgrade."""

import logging
import sqlite3
from contextlib import closing

import pytest

from bot.server.worker import JobEngine
from handlers import jobs
from pipeline.domain.report import State
from tests.fakes.model import KEY, FakeModel
from tests.fakes.slack import FakeSlack
from tests.office import Office
from tests.storage.formats import queued, unfinished

pytestmark = pytest.mark.thorough

REWORDED = "Reduced login p95 from 850 ms to 320 ms"


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setenv("MODEL_API_KEY", KEY)
    with FakeModel() as model:
        model.wordings = {"Cut login p95 from 850 to 320 ms": REWORDED}
        yield model


@pytest.fixture
def office(tmp_path):
    with FakeSlack() as fake, closing(Office(tmp_path, fake)) as office:
        yield office


def statuses(office):
    with closing(sqlite3.connect(office.folder / "weekly-report.db")) as db:
        return [status for (status,) in db.execute("SELECT status FROM workflow_status")]


@pytest.mark.parametrize("kept", sorted(queued.FOLDER.glob("*.json")), ids=lambda kept: kept.stem)
def test_every_queued_job_runs_and_has_its_effect(office, model, kept, caplog):
    users = queued.work(office)
    office.commit(queued.LATER_WORK, author=queued.CY)
    unfinished.restore(office, kept)
    waiting = statuses(office)
    assert set(waiting) == {"ENQUEUED"}
    office.down_until(queued.STOPPED_AT, people=queued.EVERYONE, team=queued.TEAMS + model.table)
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
