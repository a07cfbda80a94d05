"""A company's Friday: python -m benchmarks.load PEOPLE sqlite|postgresql.

docs/maintainers/benchmarks.md gives the method.
"""

import argparse
import gc
import os
import subprocess
import time
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta
from itertools import count
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from benchmarks.company import DUE, PROJECTS, company
from storage.engines import Engines
from storage.tables import posts, scheduled_tasks
from tests.fakes.clock import SharedClock
from tests.fakes.feishu import FakeFeishu
from tests.fakes.postgres import running_postgres
from tests.fakes.slack import FakeSlack
from tests.office import ROOT


@dataclass
class Bot:
    processes: list[subprocess.Popen]
    engines: Engines
    clock: SharedClock

    def is_idle(self, kind):
        """Whether every scheduled task of this kind that is due has ended, and every message has arrived."""
        assert all(each.poll() is None for each in self.processes), "the bot has stopped"
        due = (scheduled_tasks.c.progress == "running") | (
            (scheduled_tasks.c.progress == "waiting") & (scheduled_tasks.c.due_at <= self.clock.now())
        )
        with self.engines.reading() as db:
            return not db.scalar(sa.select(sa.exists().where(scheduled_tasks.c.kind == kind, due))) and not db.scalar(
                sa.select(sa.exists().where(posts.c.wanted > posts.c.delivered, posts.c.viewer != "clicker"))
            )

    def plan(self, moment):
        self.clock.set(moment)
        while not self.is_idle("plan"):
            time.sleep(0.5)

    @property
    def cpu_seconds(self):
        ticks = (Path(f"/proc/{each.pid}/stat").read_text().split()[13:15] for each in self.processes)
        return sum(int(user) + int(system) for user, system in ticks) / os.sysconf("SC_CLK_TCK")

    @property
    def peak_megabytes(self):
        """Of the largest process."""
        statuses = (Path(f"/proc/{each.pid}/status").read_text() for each in self.processes)
        return max(int(each.partition("VmHWM:")[2].split()[0]) for each in statuses) / 1024


def clicks(user, draft, rate):
    """Yields the time that each acknowledgement took."""
    for number in count():
        started = time.perf_counter()
        if number % 2 == 0:
            form = user.click("Edit", near="Key progress", message=draft)
        else:
            assert form.fill({next(iter(form.values)): f"Shipped {number} exports"}).submit().closed
        yield (seconds := time.perf_counter() - started)
        time.sleep(max(1 / rate - seconds, 0))


def measure(bot, fake, users, clicker, rate):
    fake.wait_connected(120)
    bot.plan(DUE - timedelta(days=1, hours=1))
    bot.plan(DUE - timedelta(hours=1))
    clicker.command("")
    draft = clicker.wait_for("Key progress")

    # The platform keeps every message, and its pauses to collect garbage would be counted against the bot.
    gc.disable()
    bot.clock.set(DUE)
    timed, cpu = [], bot.cpu_seconds
    for seconds in clicks(clicker, draft, rate):
        timed.append(seconds)
        if len(timed) % 5 == 0 and bot.is_idle("draft"):
            break
    seconds, cpu = (bot.clock.now() - DUE).total_seconds(), bot.cpu_seconds - cpu
    for user in users:
        (text,) = (each.text for each in user.messages)
        assert "32 ms" in text, text
        assert [each for each in PROJECTS if each in text] == [PROJECTS[0]], text
    percentiles = quantiles(timed, n=100, method="inclusive")
    return {
        "Last draft": f"{seconds:.0f} s",
        "The bot's CPU": f"{cpu:.0f} s",
        "Peak memory": f"{bot.peak_megabytes:.0f} MB",
        "Clicks": len(timed),
        "Median": f"{percentiles[49] * 1000:.0f} ms",
        "p99": f"{percentiles[98] * 1000:.0f} ms",
    }


def main(size, kind, platform, replicas, rate, weeks, open_teams):
    load = os.getloadavg()[0]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        fake = stack.enter_context({"slack": FakeSlack, "feishu": FakeFeishu}[platform]())
        if platform == "slack":
            fake.server.ping_every = 1
        database = f"sqlite:///{folder}/db"
        if kind == "postgresql":
            database = stack.enter_context(running_postgres(durable=True)).new_database()
        file, (*users, clicker) = company(folder, fake, size, database, weeks, open_teams)
        clock = SharedClock(folder / "clock")
        clock.set(DUE - timedelta(days=1, hours=1))
        command = [*clock.command, "serve", "--config", file]
        processes = [stack.enter_context(subprocess.Popen(command, cwd=ROOT)) for _ in range(replicas)]
        for each in processes:
            stack.callback(each.terminate)
        row = measure(Bot(processes, Engines(database), clock), fake, users, clicker, rate)
    row = {"People": size, "Database": kind, "Platform": platform, "Replicas": replicas, "Earlier weeks": weeks, **row}
    print(f"Load {load:.1f}", *(f"| {' | '.join(map(str, each))} |" for each in (row, row.values())), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("size", type=int, metavar="PEOPLE")
    parser.add_argument("kind", choices=["sqlite", "postgresql"])
    parser.add_argument("--platform", choices=["slack", "feishu"], default="slack")
    parser.add_argument("--replicas", type=int, default=1)
    parser.add_argument("--weeks", type=int, default=3, choices=range(len(PROJECTS)), help="of earlier reports")
    parser.add_argument("--open-teams", action="store_true", help="members may read one another's reports")
    parser.add_argument("--clicks", type=float, default=5, dest="rate", help="a second")
    main(**vars(parser.parse_args()))
