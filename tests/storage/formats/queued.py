"""A database with a job of every kind waiting in the real engine's queue, and the messages that people have.

`python -m tests.storage.formats.queued` keeps one, named for the format. Run it when a format is released, and leave
the earlier files as they are. `0001` was written by the code of commit de74644.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.server.worker import JobEngine
from handlers.api import runs
from handlers.api.callers import Caller
from handlers.dispatch import scheduled_tasks
from storage.jobs import JobKind
from tests.fakes.model import KEY, FakeModel
from tests.fakes.slack import FakeSlack
from tests.fakes.timeline import Timeline
from tests.office import PEOPLE, TEAM, Office
from tests.storage.formats import unfinished

FOLDER = Path(__file__).parent / "queues"
STOPPED_AT = "2026-04-10T18:30:00Z"
CY = "Cy Park <cy@example.com>"
LATER_WORK = "PAY-1: raise the limits"
"""Cy commits this after submitting, so only the rework job can bring it into the report."""
WORK = {"dee": "invoice search", "eve": "receipt printing", "fay": "tax rounding", "gus": "balance alerts"}

EVERYONE = PEOPLE + "".join(
    f'[[people]]\nid = "{name}"\nname = "{name.title()}"\nemails = ["{name}@example.com"]\n' for name in WORK
)
TEAMS = TEAM.replace('"cy"]', '"cy", "dee", "eve", "fay"]') + (
    '[[teams]]\nid = "ledger"\nmembers = ["gus"]\nlead = "bo"\ndraft_at = "18:30"\n'
)


def work(office: Office) -> dict:
    """Commit everyone's week, and return the chat users by id."""
    unfinished.work(office).commit("PAY-1: add refund limits", author=CY)
    users = {"ann": office.ann, "bo": office.bo, "cy": office.cy}
    for number, (name, feature) in enumerate(WORK.items(), 4):
        users[name] = office.add_user(f"U0{number}", name=name.title(), email=f"{name}@example.com")
        office.commit(f"feat: add {feature}", author=f"{name.title()} <{name}@example.com>")
    return users


UNPLAYED = {JobKind.PROPOSE, JobKind.ANSWER, JobKind.PUBLISH, JobKind.CHECK_PAGES, JobKind.NAME_CHANNEL}
"""The kinds of job that this play does not queue."""


def _hold(office: Office, engine: JobEngine, kinds: set[JobKind]) -> None:
    """From now on, leave jobs of these kinds in the engine, which is never launched, and run only the others."""
    time = office.time
    time.add = lambda connection, job: engine.add(connection, job) if job.task in kinds else None
    time.committed = lambda jobs: Timeline.committed(time, [job for job in jobs if job.task not in kinds])


def play(office: Office, users: dict, engine: JobEngine) -> None:
    _hold(office, engine, {JobKind.POLISH})
    for name in ("ann", "cy", "fay"):
        office.draft(users[name])
    office.finish(office.cy, "Retries need a budget before they need a queue.")
    office.commit(LATER_WORK, author=CY)
    office.ann.click("For another reader")

    _hold(office, engine, set(JobKind))
    office.ann.click("Director")
    assert office.bo.click("Ask for rework").fill({"refund limits": "How many times?"}).submit().closed
    office.finish(users["fay"], "Rounding once, at the end, removed the odd cent.")
    office.bo.command("")
    office.bo.command("match")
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
        with closing(Office(Path(folder), fake)) as office:
            users = work(office)
            office.open(people=EVERYONE, team=TEAMS + model.table)
            with closing(JobEngine(office.engines)) as engine:
                play(office, users, engine)
        messages = {user.id: unfinished.posted(fake, user.id) for user in users.values()}
        with closing(sqlite3.connect(Path(folder) / "weekly-report.db")) as db:
            (version,) = db.execute("SELECT version_num FROM wr_version").fetchone()
            assert {name for (name,) in db.execute("SELECT queue_name FROM workflow_status")} == set(JobKind) - UNPLAYED
            dump = "".join(f"{line}\n" for line in db.iterdump())
    shown = json.dumps(messages, ensure_ascii=False) + "\n"
    assert folder not in dump + shown
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{version}.sql").write_text(dump, encoding="utf-8")
    (FOLDER / f"{version}.json").write_text(shown, encoding="utf-8")


if __name__ == "__main__":
    main()
