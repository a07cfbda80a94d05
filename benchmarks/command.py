"""From `/weekly-report` to the draft in the DM: python -m benchmarks.command REPOSITORY WEEK

The real `serve` runs against each loopback platform. The first command reads the repository. The next 60 people
are timed, one after another, on that fresh snapshot; each is the person's first contact with the bot.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import tomli_w

from pipeline.domain.period import Period
from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import ROOT, write_settings

PEOPLE = 61


def timed(fake, repository, week, folder):
    until = Period.named(week, "UTC").end
    log = subprocess.run(
        ["git", "-C", repository, "log", "--format=%aE", f"--until={until}"], capture_output=True, check=True
    )
    emails = [each for each in dict.fromkeys(log.stdout.decode().lower().split()) if "[bot]" not in each][:PEOPLE]
    users = [fake.add_user(f"U{n + 100}", email=each) for n, each in enumerate(emails)]
    people = [{"id": f"p{n}", "emails": [each]} for n, each in enumerate(emails)]
    sources = [{"name": "code", "type": "git", "path": repository, "fetch": False}]
    top = tomli_w.dumps({"people": people, "sources": sources})
    file = write_settings(folder, fake.settings, top=top, env=fake.env)
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "serve", "--config", file], cwd=ROOT, stderr=subprocess.DEVNULL
    ) as bot:
        try:
            fake.wait_connected()
            for user in reversed(users):
                started = time.perf_counter()
                user.command(week)
                user.wait_for("Key progress")
                yield time.perf_counter() - started
        finally:
            bot.terminate()


def main(repository, week):
    print(f"Load {os.getloadavg()[0]:.1f}\n| | With the read | Median | p95 |\n|---|---|---|---|")
    for name, platform in (("Slack", FakeSlack), ("Feishu", FakeFeishu)):
        with platform() as fake, TemporaryDirectory() as folder:
            first, *rest = timed(fake, str(Path(repository).resolve()), week, Path(folder))
        print(f"| {name} | {first:.2f} s | {median(rest):.2f} s | {quantiles(rest, n=20)[-1]:.2f} s |")


if __name__ == "__main__":
    main(*sys.argv[1:])
