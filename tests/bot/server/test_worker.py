import runpy
import time
from contextlib import closing
from pathlib import Path
from queue import Queue
from threading import Event

import pytest
import sqlalchemy as sa

from bot import app, settings
from bot.server import worker
from bot.server.worker import JobEngine
from storage.jobs import Job, JobKind
from tests.fakes.driver import PATIENCE
from tests.office import write_settings

pytestmark = pytest.mark.thorough


@pytest.fixture
def engines(tmp_path, database_url):
    with app.database(settings.load(write_settings(tmp_path, top=f'database = "{database_url}"'))) as opened:
        yield opened


def enqueue(engines, engine, detail, task=JobKind.DELIVER, subject="ann"):
    with engines.writing() as connection:
        engine.add(connection, job := Job(task, subject, detail))
    engine.committed([job])


def test_a_job_whose_end_could_not_be_recorded_holds_up_no_later_one(engines):
    full, refused, ran = Event(), Event(), Queue()

    @sa.event.listens_for(engines.for_jobs, "before_cursor_execute")
    def refuse(_connection, _cursor, statement, *_):
        if full.is_set() and statement.startswith("UPDATE") and "workflow_status SET status" in statement:
            refused.set()
            raise OSError

    def run(job):
        if not refused.is_set():
            full.set()
        ran.put(job.detail)

    with closing(JobEngine(engines)) as engine:
        engine.launch(run)
        enqueue(engines, engine, "first")
        assert refused.wait(PATIENCE)
        full.clear()
        enqueue(engines, engine, "second")
        for _ in range(int(PATIENCE) * 10):
            engine.beat()
            time.sleep(0.1)
            if ran.qsize() == 2:
                break
    assert list(ran.queue) == ["first", "second"]


def test_a_subjects_jobs_run_in_order_although_they_were_queued_within_a_second(engines):
    ran, details = Queue(), [str(n) for n in range(8)]
    with closing(JobEngine(engines)) as engine:
        with engines.writing() as connection:
            for detail in details:
                engine.add(connection, Job(JobKind.DELIVER, "ann", detail))
        engine.launch(lambda job: ran.put(job.detail))
        assert [ran.get(timeout=PATIENCE) for _ in details] == details


def test_a_slow_job_is_not_taken_for_a_dropped_one(engines):
    begun, may_end = Queue(), Event()
    with closing(JobEngine(engines)) as engine:
        engine.launch(lambda job: (begun.put(job.detail), may_end.wait(PATIENCE)))
        enqueue(engines, engine, "slow")
        assert begun.get(timeout=PATIENCE) == "slow"
        for _ in range(5):
            engine.beat()
            may_end.wait(0.2)
        enqueue(engines, engine, "next")
        may_end.set()
        assert begun.get(timeout=PATIENCE) == "next"


def test_a_draft_that_someone_asks_for_does_not_wait_behind_the_batch(engines):
    begun, may_end = Queue(), Event()

    def run(job):
        begun.put(job.task)
        if job.task is JobKind.SCHEDULED:
            may_end.wait(2 * PATIENCE)

    with closing(JobEngine(engines)) as engine:
        engine.launch(run)
        for team in range(20):
            enqueue(engines, engine, "", JobKind.SCHEDULED, f"draft:t{team}")
        assert [begun.get(timeout=PATIENCE) for _ in range(4)] == [JobKind.SCHEDULED] * 4
        for task in JobKind.DRAFT, JobKind.DELIVER:
            enqueue(engines, engine, "", task)
            assert begun.get(timeout=PATIENCE) is task
        may_end.set()


def test_the_next_release_finishes_the_jobs_that_were_running_and_waiting(engines, tmp_path, monkeypatch):
    source, call = Path(worker.__file__).read_text(), "  step(task, subject, detail)"
    assert call in source
    (tmp_path / "later.py").write_text(source.replace(call, "  step(*(task, subject, detail))"))
    begun, may_end = Queue(), Event()
    monkeypatch.setattr(worker, "_SHUTDOWN_WAIT", 0)
    with closing(JobEngine(engines)) as engine:
        engine.launch(lambda job: (begun.put(job.detail), may_end.wait(2 * PATIENCE)))
        enqueue(engines, engine, "running")
        assert begun.get(timeout=PATIENCE) == "running"
        enqueue(engines, engine, "waiting")
    with closing(runpy.run_path(str(tmp_path / "later.py"))["JobEngine"](engines)) as engine:
        engine.launch(lambda job: begun.put(job.detail))
        engine.beat()
        assert [begun.get(timeout=PATIENCE) for _ in range(2)] == ["running", "waiting"]
    may_end.set()


@pytest.mark.service
def test_after_an_outage_the_other_replicas_get_time_to_say_that_they_live(postgres, tmp_path, monkeypatch):
    clock, recovered = [0], []
    monkeypatch.setattr(worker, "monotonic", lambda: clock[0])
    monkeypatch.setattr(worker.Replicas, "dead", lambda _: ["silent"])
    monkeypatch.setattr(worker.DBOS, "recover_workflows", lambda _: recovered.append(clock[0]))
    loaded = settings.load(write_settings(tmp_path, top=f'database = "{postgres.new_database()}"'))
    with app.database(loaded) as engines, closing(JobEngine(engines)) as engine:
        for clock[0] in (3, 60, 63, 66, 69):
            engine.beat()
    assert recovered == [3, 69]
