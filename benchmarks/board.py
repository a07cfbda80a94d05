"""How long a large board takes to read, and how much memory: python -m benchmarks.board [ROWS]

Every card matters to the week, which is the worst case; in mostly-old.csv, nine in ten were finished before it.
Each file is read in a process of its own, whose time includes starting Python. The best of three runs is shown.
"""

import csv
import json
import random
import resource
import subprocess
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.clients.errors import SourceError
from pipeline.domain.period import Period
from pipeline.sources.base import SourceContext
from pipeline.sources.board import BoardSource

MONDAY = datetime.fromisoformat("2026-04-06")
HEADERS = ["Issue key", "Summary", "Status", "Assignee", "Priority", "Created", "Updated", "Resolved", "Due date"]


def cards(count, old=0.0):
    chance = random.Random(1)
    for number in range(1, count + 1):
        status = chance.choice(["To Do", "In Progress", "In Review", "Done"])
        created = MONDAY - timedelta(minutes=chance.randrange(1_000_000))
        updated = MONDAY + timedelta(minutes=chance.randrange(7000))
        if chance.random() < old:
            status, updated = "Done", created
        yield [
            f"PAY-{number}",
            f"Retry the payouts that failed in settlement batch {number}",
            status,
            f"Engineer {chance.randrange(200)}",
            chance.choice(["High", "Medium", "Low"]),
            created,
            updated,
            updated if status == "Done" else "",
            MONDAY + timedelta(days=chance.randrange(60)),
        ]


def write_csv(path, count, pattern, unread=0, old=0.0):
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*HEADERS, *["Description"][:unread], *(f"Custom field ({n})" for n in range(1, unread))])
        for card in cards(count, old):
            more = [f"{card[1]}.\n" * 4, *(["5b10a2844c20165700ede21g", "", "", ""] * unread)][:unread]
            writer.writerow([*(f"{each:{pattern}}" if isinstance(each, datetime) else each for each in card), *more])


def write_xlsx(path, count):
    from tests.fakes.sources.board import write_workbook

    write_workbook(path, {"Board": [HEADERS, *cards(count)]})


def write_trello(path, count):
    board = {
        "lists": [{"id": name, "name": name} for name in ("To Do", "In Progress", "In Review", "Done")],
        "members": [{"id": f"Engineer {n}", "fullName": f"Engineer {n}"} for n in range(200)],
        "cards": [
            {"id": key, "name": title, "idList": status, "idMembers": [who], "dateLastActivity": f"{updated}Z"}
            for key, title, status, who, _, _, updated, _, _ in cards(count)
        ],
    }
    path.write_text(json.dumps(board))


FILES = {
    "plain.csv": lambda path, count: write_csv(path, count, "%Y-%m-%d %H:%M"),
    "jira-56-columns.csv": lambda path, count: write_csv(path, count, "%d/%b/%y %I:%M %p", 47),
    "board.xlsx": write_xlsx,
    "mostly-old.csv": lambda path, count: write_csv(path, count, "%d/%b/%y %I:%M %p", old=0.9),
    "trello.json": write_trello,
    "too-many-rows.csv": lambda path, _: write_csv(path, 200_001, "%Y-%m-%d"),
}


def read(path):
    week = Period(MONDAY.date(), "UTC")
    try:
        context = SourceContext(path.parent, {}, names=frozenset(f"Engineer {n}" for n in range(200)))
        reading = BoardSource(name="board", path=path).read(week.everywhere(), week.end, context)
        outcome = reading.gap.en if reading.gap else f"{len(reading.evidence):,} cards"
    except SourceError:
        outcome = "refused"
    used = resource.getrusage(resource.RUSAGE_SELF)
    peak = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{used.ru_utime + used.ru_stime:5.1f} s CPU {peak:5.0f} MB peak  {outcome}")


def child(*arguments):
    command = [sys.executable, "-m", "benchmarks.board", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[1]).stdout


def timed(*arguments):
    started = time.perf_counter()
    figures = child(*arguments)
    return time.perf_counter() - started, figures


def main(count):
    with TemporaryDirectory() as folder:
        for name in FILES:
            path = Path(folder, name)
            child("write", path, count)  # Apart, because a child's peak memory starts from its parent's.
            seconds, figures = min(timed("read", path) for _ in range(3))
            print(f"{name:20} {path.stat().st_size / 2**20:3.0f} MB {seconds:5.1f} s {figures}", end="")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["write", path, count]:
            FILES[Path(path).name](Path(path), int(count))
        case ["read", path]:
            read(Path(path))
        case given:
            main(int(given[0]) if given else 100_000)
