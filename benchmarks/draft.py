"""`weekly-report draft` beside `did`: python -m benchmarks.draft REPOSITORY WEEK PATH_TO_DID

Both read one week of one clone, for its busiest author and for a team of its 30 latest. They take turns, and medians
are shown. Memory is the peak of the largest single process, Git's included.
"""

import compileall
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import tomli_w

from pipeline.domain.period import Period

RUNS, TEAM = 11, 30
ROOT = Path(__file__).parent.parent


def authors(repository, week):
    def between(since):
        command = ["git", "-C", repository, "log", "--format=%aE", f"--since={since}", f"--until={week.end}"]
        found = subprocess.run(command, capture_output=True, text=True, check=True).stdout.lower().split()
        return [each for each in found if "[bot]" not in each]

    return Counter(between(week.start)).most_common(1)[0][0], list(dict.fromkeys(between("2000-01-01")))[:TEAM]


def measure(command, folder):
    started = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, env=os.environ | {"DID_DIR": str(folder)}, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def main(repository, week, did):
    repository, period = str(Path(repository).resolve()), Period.named(week, "UTC")
    busiest, team = authors(repository, period)
    for package in ("bot", "pipeline"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        people = [{"id": f"p{n}", "emails": [each]} for n, each in enumerate(team)]
        sources = [{"name": "code", "type": "git", "path": repository, "fetch": False}]
        (folder / "team.toml").write_text(tomli_w.dumps({"people": people, "sources": sources}), encoding="utf-8")
        (folder / "config").write_text(f"[general]\nemail = {busiest}\n[code]\ntype = git\ncode = {repository}\n")
        ours = [Path(sys.executable).with_name("weekly-report"), "draft", "--week", week, "--tz", "UTC"]
        theirs = [did, "--since", str(period.first_day), "--until", str(period.last_day)]
        cases = {
            "One person": ([*ours, "--repo", repository, "--author", busiest], theirs),
            f"Team of {len(team)}": (
                [*ours, "--config", "team.toml", "--team", "everyone"],
                [*theirs, "--email", ",".join(team)],
            ),
        }
        print(f"Load {os.getloadavg()[0]:.1f}\n| | draft | did | Ratio | Memory of draft |\n|---|---|---|---|---|")
        for name, commands in cases.items():
            runs = [[measure(command, folder) for command in commands] for _ in range(RUNS)]
            mine, other = (median(run[side][0] for run in runs) for side in (0, 1))
            memory = max(run[0][1] for run in runs)
            print(f"| {name} | {mine:.2f} s | {other:.2f} s | {mine / other:.1f}× | {memory:.0f} MB |")


if __name__ == "__main__":
    main(*sys.argv[1:])
