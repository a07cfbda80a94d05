"""python -m tests.faults --seed 1 --kills 200"""

import argparse
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.trial import PATIENCE, PLATFORMS, REPLICAS, Result, play

_EXAMPLES, _LONGEST = 5, 400


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description="Whole weeks under faults, audited.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kills", type=int, default=200, help="in all, shared among the platforms and databases")
    parser.add_argument("--platform", choices=PLATFORMS, help="default: each in turn")
    parser.add_argument("--database", choices=REPLICAS, help="default: each in turn")
    parser.add_argument("--patience", type=float, default=PATIENCE, help="seconds before a wait counts as a stall")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="leave the logs and SQLite files in this new folder"
    )
    asked = parser.parse_args()
    trials = list(
        product([asked.platform] if asked.platform else PLATFORMS, [asked.database] if asked.database else REPLICAS)
    )
    results = {}
    with TemporaryDirectory() as scratch:
        for number, (platform, database) in enumerate(trials):
            name, kills = f"{platform}, {database}", len(range(number, asked.kills, len(trials)))
            print(f"{name}: {kills} kills", file=sys.stderr)
            folder = (asked.keep or Path(scratch)).resolve() / f"{platform}-{database}"
            folder.mkdir(parents=True)
            results[name] = play(folder, platform, database, asked.seed * len(trials) + number, kills, asked.patience)
            for check, found in results[name].failures.items():
                print(f"{check}:", *(each[:_LONGEST] for each in found[:_EXAMPLES]), sep="\n    ", file=sys.stderr)
    print(table(results))
    return int(any(each.failures for each in results.values()))


def table(results: dict[str, Result]) -> str:
    """In Markdown. The checks come last, and each must be 0."""
    columns = [each.counts | {check: len(found) for check, found in each.findings.items()} for each in results.values()]
    rows = [["", *results, "All"]]
    for name in max(columns, key=len):
        figures = [each.get(name, 0) for each in columns]
        rows.append([name, *map(str, figures), str(sum(figures))])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * widths[0], *(":".rjust(width, "-") for width in widths[1:])])
    cells = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


if __name__ == "__main__":
    sys.exit(main())
