"""What small files that ask for endless work cost, beside large honest ones: python -m benchmarks.limits [NAME...]

Each file is read in a new process, whose time includes starting Python. Memory is the peak of that process plus the
peak of the process that parses the file.
"""

import atexit
import json
import resource
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from pipeline.clients.errors import SourceError
from pipeline.domain.period import Period
from pipeline.sources import source_class
from pipeline.sources.base import SourceContext
from pipeline.sources.shared.isolation import read_isolated
from tests.fakes.sources.board import write_workbook
from tests.fakes.sources.calendar import ics, meeting

WEEK = Period(date(2026, 4, 6), "UTC")
HEADER = ["Key", "Title", "Status", "Assignee"]
CARD = ["PAY-1", "Retry payouts", "To Do", "Ann Li"]
SIXTY = ",".join(map(str, range(60)))
EVERY_SECOND = f"BYHOUR={','.join(map(str, range(24)))};BYMINUTE={SIXTY};BYSECOND={SIXTY}"
NEVER = "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"


def series(rule, day="20260105", count=1):
    return ics(meeting("Review"), *[meeting("Sync", f"RRULE:{rule}", day=day)] * count)


def in_zone(rule):
    change = f"DTSTART:16010101T020000\nTZOFFSETFROM:+0100\nTZOFFSETTO:+0200\nRRULE:{rule}"
    zone = f"BEGIN:VTIMEZONE\nTZID:Own\nBEGIN:STANDARD\n{change}\nEND:STANDARD\nEND:VTIMEZONE\n"
    return ics("SUMMARY:Sync\nDTSTART;TZID=Own:20260408T100000\nDTEND;TZID=Own:20260408T110000", head=zone)


def ten_years(singles, repeating):
    def day(number, count):
        return f"{WEEK.last_day - timedelta(days=3650 * number // count):%Y%m%d}"

    rules = ["FREQ=WEEKLY", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "FREQ=MONTHLY;BYDAY=2WE", "FREQ=DAILY"]
    return ics(
        *(meeting(f"Review {n}", day=day(n, singles)) for n in range(singles)),
        *(meeting(f"Sync {n}", f"RRULE:{rules[n % 4]}", day=day(n, repeating)) for n in range(repeating)),
    )


def workbook(more="", **options):
    return lambda path: write_workbook(path, {"Cards": [HEADER, CARD]}, more=more, **options)


def bomb(megabytes, filler):
    def write(path):
        workbook()(path)
        with ZipFile(path) as book:
            parts = {name: book.read(name) for name in book.namelist()}
        strings = parts.pop("xl/sharedStrings.xml").removesuffix(b"</sst>")
        with ZipFile(path, "w", ZIP_DEFLATED) as book:
            for name, content in parts.items():
                book.writestr(name, content)
            book.writestr("xl/sharedStrings.xml", strings + filler * (megabytes * 2**20 // len(filler)) + b"</sst>")

    return write


def repeated_rows(path):
    cell = '<table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/>'
    rows = f'<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>'
    with ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="Cards">{rows}</table:table>')


def trello(cards, **more):
    return json.dumps({"lists": [{"id": "l", "name": "To Do"}], "cards": cards, **more}, separators=(",", ":"))


def table(*rows):
    return "".join(",".join(row) + "\n" for row in rows)


def minutes(lines):
    return "## Ann Li\n" + "".join(f"- Fixed the retry of payout batch {n}, and will ship it\n" for n in range(lines))


FILES = {
    "interval-0.ics": lambda _: series("FREQ=WEEKLY;INTERVAL=0"),
    "every-second.ics": lambda _: series(f"FREQ=DAILY;{EVERY_SECOND}"),
    "secondly.ics": lambda _: series("FREQ=SECONDLY"),
    "never.ics": lambda _: series(NEVER),
    "never-50-times.ics": lambda _: series(NEVER, count=50),
    "huge-count.ics": lambda _: series("FREQ=DAILY;COUNT=2000000000"),
    "year-1.ics": lambda _: series("FREQ=DAILY", day="00010102"),
    "zone-secondly.ics": lambda _: in_zone("FREQ=SECONDLY"),
    "zone-interval-0.ics": lambda _: in_zone("FREQ=YEARLY;INTERVAL=0"),
    "nested.ics": lambda _: ics(head="BEGIN:X\n" * 5000 + "END:X\n" * 5000),
    "ALL40000.xlsx": workbook('<row r="40000"><c r="ALL40000"><v>1</v></c></row>'),
    "XFD1048576.xlsx": workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "I1000000.xlsx": workbook('<row r="1000000"><c r="I1000000"><v>1</v></c></row>', extent="I1000000"),
    "merged.xlsx": workbook('<row r="9999"><c r="A9999"><v>1</v></c></row>', merged=["A2:A9999"] * 50_000),
    "bomb-240.xlsx": bomb(240, b"<si><t>a</t></si>"),
    "bomb-300.xlsx": bomb(300, b" "),
    "repeated.ods": repeated_rows,
    "repeated-ods.xlsx": repeated_rows,
    "wide.csv": lambda _: table(HEADER + ["x"] * 100_000, *[["a"]] * 50_000),
    "quotes.csv": lambda _: '"a,' * 300_000,
    "blockers.csv": lambda _: table([*HEADER, "Blocked by"], [*CARD, "PAY-1 " * 20_000]),
    "nested.json": lambda _: "[" * 500_000,
    "empty-cards.json": lambda _: trello([{}] * 300_000),
    "history.json": lambda _: trello(
        [{"id": "c", "name": "a", "idList": "l"}] * 5000,
        actions=[{"date": "2026-04-08T00:00Z", "data": {"card": {"id": "c"}, "listAfter": {"id": "l"}}}] * 5000,
    ),
    "brackets.md": lambda _: ("![" * 2400 + "\n") * 100,
    "table.md": lambda _: ("Ann Li|" * 600 + "\n-|-\n") + ("a|" * 2000 + "\n") * 100,
    "labels.md": lambda _: ("Ann Li: " * 600 + "\n") * 100,
    "names.md": lambda _: ("Ann Li and " * 450 + "fixed it\n") * 100,
    "spaces.md": lambda _: "a|b\n" + " " * 200_000 + "x\n" + "a" + " " * 200_000 + "b\n",
    "lines.md": lambda _: "a\n" * 1_000_000,
    "honest-ten-years.ics": lambda _: ten_years(10_000, 300),
    "honest-series.ics": lambda _: ten_years(1, 300),
    "honest-minutes.md": lambda _: minutes(2000),
}
TYPES = {".ics": "calendar", ".md": "notes"}


def write(path):
    if content := FILES[path.name](path):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def print_usage():
    used = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    peak = sum(each.ru_maxrss for each in used) / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{sum(each.ru_utime + each.ru_stime for each in used):4.1f} s CPU {peak:4.0f} MB")


def read(path):
    atexit.register(print_usage)  # Registered first, so that it runs after the parsing process has ended.
    kind = TYPES.get(path.suffix, "board")
    source = source_class(kind)(name=kind, timeout=20, path=path.parents[1] if kind == "notes" else path)
    context = SourceContext(path.parent, {}, names=frozenset({"Ann Li"}))
    try:
        reading = read_isolated(source, WEEK.everywhere(), WEEK.end, context)
        print(f"{len(reading.evidence):,} read" + (f"; {reading.gap.en}" if reading.gap else ""))
    except SourceError as error:
        print(f"refused: {error}")


def child(*arguments):
    command = [sys.executable, "-m", "benchmarks.limits", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[1]).stdout


def main(names):
    for name in names:
        with TemporaryDirectory() as folder:
            path = Path(folder, "2026-04-08", name)
            path.parent.mkdir()
            child("--write", path)  # Apart, because a child's peak memory starts from its parent's.
            started = time.perf_counter()
            outcome, usage = child("--read", path).splitlines()
            seconds = time.perf_counter() - started
            print(f"{name:20} {path.stat().st_size / 1024:5.0f} KB {seconds:4.1f} s {usage}  {outcome}", flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--write", path]:
            write(Path(path))
        case ["--read", path]:
            read(Path(path))
        case given:
            main(given or FILES)
