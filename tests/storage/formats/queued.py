"""A database with a job of every kind waiting in the real engine's queue, and the messages that people have.

`python -m tests.storage.formats.queued` keeps one, named for the format. Run it when a format is released, and leave
the earlier files as they are: see `files.label` if the format is the same. `0001` was written by release 0.1.0.
"""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.server.worker import JobEngine
from handlers.api import runs
from handlers.api.callers import Caller
from handlers.core import page_updates
from handlers.dispatch import scheduled_tasks
from storage.jobs import JobKind
from tests.fakes.model import KEY, FakeModel
from tests.fakes.slack import FakeSlack
from tests.fakes.timeline import Timeline
from tests.office import PEOPLE, TEAM, Office
from tests.storage.formats import files, unfinished

FOLDER = Path(__file__).parent / "queues"
STOPPED_AT = "2026-04-10T18:30:00Z"
CY = "Cy Park <cy@example.com>"
LATER_WORK = "PAY-1: raise the limits"
"""Cy commits this after submitting, so only the rework job can bring it into the report."""
QUESTION = "who worked on tax rounding?"
REPLAY, SHORTER = "Closed the refund replay vulnerability", "Closed the refund replay hole"
WORK = {"dee": "invoice search", "eve": "receipt printing", "fay": "tax rounding", "gus": "balance alerts"}

EVERYONE = PEOPLE + "".join(
    f'[[people]]\nid = "{name}"\nname = "{name.title()}"\nemails = ["{name}@example.com"]\n' for name in WORK
)
TEAMS = TEAM.replace('"cy"]', '"cy", "dee", "eve", "fay"]') + (
    '[[teams]]\nid = "ledger"\nmembers = ["gus"]\nlead = "bo"\ndraft_at = "18:30"\n'
)
ADMINS = 'admins = ["cy"]'


def work(office: Office) -> dict:
    """Commit everyone's week, and return the chat users by id."""
    unfinished.work(office).commit("PAY-1: add refund limits", author=CY)
    office.channel = office.fake.add_channel()
    users = {"ann": office.ann, "bo": office.bo, "cy": office.cy}
    for number, (name, feature) in enumerate(WORK.items(), 4):
        users[name] = office.add_user(f"U0{number}", name=name.title(), email=f"{name}@example.com")
        office.commit(f"feat: add {feature}", author=f"{name.title()} <{name}@example.com>")
    return users


def kinds_in(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT queue_name FROM workflow_status")}


def _hold(office: Office, engine: JobEngine, kinds: set[JobKind]) -> None:
    """From now on, leave jobs of these kinds in the engine, which is never launched, and run only the others.

    A delay is dropped, since the engine would keep it as a time by the clock of the machine that wrote the file.
    """
    time = office.time
    time.add = lambda connection, job: engine.add(connection, replace(job, delay=0)) if job.task in kinds else None
    time.committed = lambda jobs: Timeline.committed(time, [job for job in jobs if job.task not in kinds])


def play(office: Office, users: dict, engine: JobEngine) -> None:
    _hold(office, engine, {JobKind.POLISH})
    for name in ("ann", "cy", "fay"):
        office.draft(users[name])
    office.finish(office.cy, "Retries need a budget before they need a queue.")
    office.commit(LATER_WORK, author=CY)
    office.ann.say("make 1 shorter")
    office.ann.click("For another reader")
    office.bo.say("rollup team")

    _hold(office, engine, set(JobKind))
    office.ann.click("Director")
    office.ann.say("make 2 shorter")
    office.bo.click("Publish")
    with office.services.db.write() as store:
        page_updates.check_pages(store)
    assert office.bo.click("Ask for rework").fill({"refund limits": "How many times?"}).submit().closed
    office.finish(users["fay"], "Rounding once, at the end, removed the odd cent.")
    office.bo.command(f"ask {QUESTION}")
    office.bo.command("")
    office.bo.command("match")
    office.bo.command("team settings payments")
    assert office.bo.click("Change").fill({"digest": office.channel.id}).submit().closed
    users["eve"].command("")
    with office.services.db.read() as store:
        dee = store.people.get("dee")
    runs.start(Caller(office.services, dee, False, office.time.now()), "dee", "2026-04-06")
    office.time.close()
    office.time.jump_to(STOPPED_AT)
    scheduled_tasks.tick(office.services)


def main() -> None:
    with TemporaryDirectory() as folder, FakeSlack() as fake, FakeModel() as model, pytest.MonkeyPatch.context() as env:
        env.setenv("MODEL_API_KEY", KEY)
        model.wordings = {REPLAY: SHORTER}
        with closing(Office(Path(folder), fake)) as office:
            users = work(office)
            office.open(people=EVERYONE, team=TEAMS + model.table, top=ADMINS)
            with closing(JobEngine(office.engines)) as engine:
                play(office, users, engine)
        with files.connect(office) as db:
            assert kinds_in(db) == set(JobKind), f"Let `play` queue these: {set(JobKind) - kinds_in(db)}"
        files.keep(office, FOLDER / files.label(office))


if __name__ == "__main__":
    main()
