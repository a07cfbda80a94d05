"""A company's Friday: python -m benchmarks.load PEOPLE sqlite|postgresql [slack|feishu]

Teams of 20 each have a repository, with five commits a person in this week. One `serve` process runs against a loopback
platform with no rate limits. Once it has booked everyone's draft for one minute, the time from then until the
last draft has arrived is measured. All the while someone clicks Edit ten times a second, each click timed to its
acknowledgement. The platform and PostgreSQL share the machine's cores with the bot.
"""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import sqlalchemy as sa
import tomli_w

from storage.engines import Engines
from tests.fakes.feishu import FakeFeishu
from tests.fakes.postgres import running_postgres
from tests.fakes.repo import Repo
from tests.fakes.slack import FakeSlack
from tests.office import ROOT, write_settings

TEAM = 20
WORK = (
    "feat: add {} export",
    "fix: stop {} timeouts",
    "perf: cut {} p95 from 85 to 32 ms",
    "docs: explain {}",
    "chore: tidy {}",
)


def repository(folder, people, now):
    repo, stream = Repo(folder), []
    for person in people:
        for number, pattern in enumerate(WORK):
            subject, who = (
                pattern.format(f"ledger{person}"),
                f"{person} <{person}@example.com> {int(now.timestamp())} +0000",
            )
            stream.append(
                f"commit refs/heads/main\nauthor {who}\ncommitter {who}\ndata {len(subject)}\n{subject}\n"
                f"M 644 inline src/{person}_{number}.py\ndata {len(subject)}\n{subject}\n"
            )
    repo.git("fast-import", "--quiet", stdin="".join(stream).encode())


def company(folder, fake, size, database):
    now, ids = datetime.now(UTC), [f"p{n}" for n in range(size)]
    users = [fake.add_user(f"U{each}", name=each, email=f"{each}@example.com") for each in [*ids, "clicker"]]
    teams = {f"t{first // TEAM}": ids[first : first + TEAM] for first in range(0, size, TEAM)}
    for name, members in teams.items():
        repository(folder / name, members, now - timedelta(minutes=1))
    # Time to start and to look everyone up.
    due = (datetime.now(UTC) + timedelta(seconds=75 + size / 50)).replace(second=0, microsecond=0)
    today = {"workdays": [due.date()], "holidays": [due.date() + timedelta(days=n) for n in range(1, 7)]}
    tables = {
        "database": database,
        "ping_hours": ["00:00", "23:59"],
        "people": [{"id": each, "emails": [f"{each}@example.com"]} for each in [*ids, "clicker"]],
        "sources": [{"name": name, "type": "git", "path": name} for name in teams],
        "teams": [
            *(
                {"id": name, "members": who, "sources": [name], "draft_at": f"{due:%R}", **today}
                for name, who in teams.items()
            ),
            {"id": "clickers", "members": ["clicker"], "sources": ["t0"]},
        ],
    }
    return write_settings(folder, fake.settings, top=tomli_w.dumps(tables), env=fake.env), users, due


def count(engines, query):
    with engines.reading() as connection:
        return connection.scalar(sa.text(query))


def measure(folder, fake, size, database):
    file, (*users, clicker), due = company(folder, fake, size, database)
    with subprocess.Popen([sys.executable, "-m", "bot", "serve", "--config", file], cwd=ROOT) as bot:
        try:
            fake.wait_connected(300)
            engines = Engines(database)
            clicker.command("")
            draft = clicker.wait_for("Key progress")
            time.sleep(max((due - datetime.now(UTC)).total_seconds(), 0))
            assert count(engines, "SELECT count(*) FROM wr_agenda WHERE errand = 'draft'") == 2 * size, (
                "not ready in time"
            )
            clicks, waiting = [], list(users)
            while waiting:
                started = time.perf_counter()
                clicker.click("Edit", near="Next week", message=draft)
                clicks.append(time.perf_counter() - started)
                while waiting and waiting[-1].messages:
                    waiting.pop()
                time.sleep(max(0.1 - clicks[-1], 0))
            seconds = (datetime.now(UTC) - due).total_seconds()
            memory = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{bot.pid}/status").read_text())[1]) / 1024
        finally:
            bot.terminate()
    assert all(["ms" in each.text for each in user.messages] == [True] for user in users), "not one whole draft each"
    return seconds, memory, quantiles(clicks, n=100)[49], quantiles(clicks, n=100, method="inclusive")[98]


def main(size, kind, platform="slack"):
    load = os.getloadavg()[0]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        fake = stack.enter_context({"slack": FakeSlack, "feishu": FakeFeishu}[platform]())
        on_server = kind == "postgresql"
        database = (
            stack.enter_context(running_postgres(durable=True)).new_database()
            if on_server
            else f"sqlite:///{folder}/db"
        )
        seconds, memory, median, slowest = measure(folder, fake, int(size), database)
    print(f"Load {load:.1f}\n| People | Database | Platform | Time | Peak memory | Click, median | Click, p99 |")
    clicks = f"{median * 1000:.0f} ms | {slowest * 1000:.0f} ms"
    print(f"| {size} | {kind} | {platform} | {seconds:.0f} s | {memory:.0f} MB | {clicks} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
