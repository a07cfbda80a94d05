"""What reading a company's Git sources costs: python -m benchmarks.mirrors [REPOSITORIES]

Each repository has 5,000 commits and is served over loopback HTTP. One in ten has work in the week. The processor time
is the bot's and its Git processes', without the server's.
"""

import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from multiprocessing import Process
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.collect import Collector, InMemorySnapshotCache
from pipeline.domain.period import Period
from pipeline.sources.base import SourceContext
from pipeline.sources.git import GitSource
from tests.fakes.repo import ANN, Repo
from tests.pipeline.sources.git.server import TOKEN, GitServer

COMMITS = 5_000
WEEK = Period.named("2026-W15", "UTC")


def make(folder, last):
    """Return a repository with a commit every four hours up to `last`."""
    repo, stream = Repo(folder, remote=None), []
    for number in range(COMMITS):
        at, text = int((last - timedelta(hours=4 * (COMMITS - number))).timestamp()), f"Add rule {number}"
        data = f"data {len(text)}\n{text}\n"
        stream.append(f"commit refs/heads/main\ncommitter {ANN} {at} +0000\n{data}M 644 inline {number % 9}.py\n{data}")
    repo.git("fast-import", "--quiet", stdin="".join(stream).encode())
    repo.git("repack", "-adfq")
    repo.git("reset", "--hard")
    return repo


def measure(name, collector, sources):
    started, commands, real = os.times(), [], subprocess.Popen
    subprocess.Popen = lambda command, **options: commands.append(command) or real(command, **options)
    snapshots = collector.collect(sources, WEEK.everywhere(), datetime.now(UTC))
    subprocess.Popen, ended = real, os.times()
    whole = sum(each.status.state.complete for each in snapshots)
    wall, processor = ended.elapsed - started.elapsed, sum(ended[:4]) - sum(started[:4])
    print(f"{name}: {wall:.1f} s, {processor:.1f} s of processor, {len(commands)} Git commands, {whole} read whole")


def main(count="200"):
    with TemporaryDirectory() as scratch, GitServer(Path(scratch)) as server:
        folder = Path(scratch)
        busy, idle = (
            make(folder / "busy", WEEK.end - timedelta(days=2)),
            make(folder / "idle", WEEK.start - timedelta(30)),
        )
        for number in range(int(count)):
            (folder / f"r{number}").symlink_to((idle if number % 10 else busy).path)
        serving = Process(target=server.serve_forever, daemon=True)
        serving.start()
        urls = (f"http://{server.host}/r{number}" for number in range(int(count)))
        sources = [GitSource(name=url[-12:], url=url, token_env="TOKEN", timeout=600) for url in urls]
        context = SourceContext(folder / "mirrors", {"PATH": os.environ["PATH"], "TOKEN": TOKEN})
        collector = Collector(context, lambda: datetime.now(UTC), InMemorySnapshotCache())
        measure("First read", collector, sources)
        measure("Refresh, nothing new", collector, sources)
        busy.commit("Add payout retries", at=WEEK.end - timedelta(days=1))
        measure("Refresh, one in ten has a new commit", collector, sources)
        serving.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
