import time
from contextlib import closing
from queue import Queue
from threading import Event

import pytest
import sqlalchemy as sa

from bot import app, settings
from bot.worker import Engine
from storage.jobs import Job, Task
from tests.fakes.driver import PATIENCE
from tests.office import write_settings


@pytest.fixture
def engines(tmp_path, database_url):
    with app.database(settings.load(write_settings(tmp_path, top=f'database = "{database_url}"'))) as opened:
        yield opened


def enqueue(engines, engine, detail):
    with engines.writing() as connection:
        engine.add(connection, job := Job(Task.DELIVER, "ann", detail))
    engine.committed([job])


@pytest.mark.thorough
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

    with closing(Engine(engines)) as engine:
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


@pytest.mark.thorough
def test_a_slow_job_is_not_taken_for_a_dropped_one(engines):
    begun, may_end = Queue(), Event()
    with closing(Engine(engines)) as engine:
        engine.launch(lambda job: (begun.put(job.detail), may_end.wait(PATIENCE)))
        enqueue(engines, engine, "slow")
        assert begun.get(timeout=PATIENCE) == "slow"
        for _ in range(5):
            engine.beat()
            may_end.wait(0.2)
        enqueue(engines, engine, "next")
        may_end.set()
        assert begun.get(timeout=PATIENCE) == "next"
