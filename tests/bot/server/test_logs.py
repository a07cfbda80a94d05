"""A service's log joins lines by their run, and holds no secret and nobody's words."""

import json
import logging
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.server import logs
from bot.server.worker import JobEngine
from handlers.core.chat import Unavailable
from pipeline.language.text import Text
from storage import migrations
from storage.engines import Engines
from storage.jobs import Job, JobKind
from tests.fakes.driver import PATIENCE

SECRET, WORDS = 'sesame"street', "I 搞砸了 the launch"
log = logging.getLogger("handlers.anything")


@pytest.fixture(autouse=True)
def _own_hooks(monkeypatch):
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    yield
    logging.captureWarnings(False)


def fail():
    try:
        raise KeyError(WORDS)
    except KeyError as error:
        raise ValueError(f"cannot read {WORDS}") from error


@pytest.mark.parametrize("as_json", [False, True])
def test_an_exception_gives_its_kind_and_place_and_none_of_its_words(capsys, as_json):
    logs.start([SECRET], service=True, as_json=as_json)
    try:
        fail()
    except ValueError as error:
        log.exception("Drafting failed with %s", SECRET)
        logging.getLogger("library").error(f"It went wrong: {error!r}, after {error.__cause__}")
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()
    printed = capsys.readouterr().err
    assert [each for each in ("launch", "sesame") if each in printed] == []
    assert [each for each in ("KeyError", "ValueError", "in fail", "[secret]", "A thread") if each not in printed] == []


def test_causes_that_we_wrote_and_the_codes_of_the_system_are_kept(capsys):
    logs.start(service=True, as_json=True)
    with pytest.raises(sqlite3.Error) as refused, closing(sqlite3.connect(":memory:")) as db:
        db.execute(WORDS)
    for error in (Unavailable(Text.same("Slack did not answer")), OSError(28, "No space left", WORDS), refused.value):
        log.error("It failed", exc_info=error)
    assert [json.loads(line)["error"] for line in capsys.readouterr().err.splitlines()] == [
        "Unavailable: Slack did not answer",
        "OSError: No space left",
        "OperationalError: SQLITE_ERROR",
    ]


def test_a_runs_lines_share_an_id_and_the_last_says_how_it_went(capsys):
    logs.start(service=True, as_json=True)

    @logs.run("job", "draft", "job-1")
    def job():
        log.info("One\nline")
        fail()

    with pytest.raises(ValueError, match="cannot read"):
        job()
    log.info("Outside")
    inside, end, outside = map(json.loads, capsys.readouterr().err.splitlines())
    assert (inside["run_id"], end["run_id"], "run_id" in outside) == ("job-1", "job-1", False)
    assert (end["kind"], end["name"], end["failed"]) == ("job", "draft", True)


@pytest.mark.parametrize(("level", "failed"), [(logging.WARNING, False), (logging.ERROR, True)])
def test_a_run_that_answers_its_own_failure_has_failed_all_the_same(capsys, level, failed):
    logs.start(service=True, as_json=True)
    with logs.run("request", "slack"):
        log.log(level, "It went wrong")
    assert json.loads(capsys.readouterr().err.splitlines()[-1])["failed"] is failed


@pytest.mark.thorough
def test_the_engine_does_not_repeat_the_words_of_a_job_that_fails(tmp_path, capfd):
    logs.start(service=True, as_json=True)
    tries, done = [], threading.Event()

    def run(job):
        tries.append(job)
        return done.set() if len(tries) > 1 else fail()

    with closing(Engines(f"sqlite:///{tmp_path}/jobs.db")) as engines:
        migrations.upgrade(engines.url)
        with closing(JobEngine(engines)) as engine:
            with engines.writing() as connection:
                engine.add(connection, Job(JobKind.DELIVER, "ann"))
            engine.launch(run)
            assert done.wait(PATIENCE)
    printed = "".join(capfd.readouterr())
    assert ("ValueError" in printed, "launch" in printed.replace("engine.launch", "")) == (True, False)
