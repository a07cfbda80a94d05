"""Edits over eight weeks with memory on and off: `python -m benchmarks.memory [REPOSITORY...]`."""

import argparse
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.pipeline.memory.weeks import INVENTED, WEEKS, Tastes, invented, replay

_AUTHORS = 3
_WORD = re.compile(r"(?<![\w./-])[a-z]{6,}(?![\w./-])|(?<=[\u4e00-\u9fff]{2})[\u4e00-\u9fff]{2}")


def busiest(repository: Path) -> Iterator[tuple[str, datetime, Tastes]]:
    """The most active people of the last 1,500 commits, each with their steadiest eight weeks and commonest word."""
    command = ["git", "-C", str(repository), "log", "--no-merges", "-1500", "--format=%ae%x00%at%x00%s"]
    subjects: dict[str, dict[datetime, list[str]]] = defaultdict(lambda: defaultdict(list))
    for row in subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.splitlines():
        email, stamp, subject = row.split("\0")
        day = datetime.fromtimestamp(int(stamp), UTC).replace(hour=16, minute=0, second=0)
        if not re.search(r"bot\b", email):
            subjects[email][day + timedelta(days=4 - day.weekday())].append(subject)
    for email in sorted(subjects, key=lambda each: -len(subjects[each]))[:_AUTHORS]:
        runs = {
            day: [subjects[email].get(day + timedelta(weeks=n), []) for n in range(WEEKS)] for day in subjects[email]
        }
        first = max(runs, key=lambda day: (sum(map(bool, runs[day])), day))
        words = Counter(
            word for week in runs[first] for word in sorted({*_WORD.findall(" ".join(s.split(":")[-1] for s in week))})
        )
        term = max(words, key=lambda word: words[word], default="gateway")
        name = "Atlas" if term.isascii() else "星图"
        yield email, first, Tastes(r"(?!)", r"(?i)^\W*fix|修复", term, name, no_routine=True)


def compare(label: str, folder: Path, *history: object) -> None:
    off, on = (replay(folder / f"{label} {memory}", *history, memory=memory) for memory in (False, True))
    print(f"{label}: {sum(off.edits)} edits without memory {off.edits}")
    print(f"  {sum(on.edits)} edits and {on.answers} answers with it {on.edits}")
    print(f"  {len(off.told - on.told)} of {len(off.told)} wanted changes lost", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="*", type=Path)
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        compare("invented", folder, *invented(folder), INVENTED)
        for repository in map(Path.resolve, arguments.repositories):
            for n, (email, friday, tastes) in enumerate(busiest(repository), 1):
                label = f"{repository.name}, author {n} from {friday:%G-W%V}, renaming {tastes.term}"
                compare(label, folder, repository, [email], friday, tastes)


if __name__ == "__main__":
    main()
