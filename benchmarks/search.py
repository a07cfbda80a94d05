"""Times search, `ask` and a team's report over a million lines: python -m benchmarks.search [sqlite] [postgresql]

1,000 people in teams of 30 or fewer have each submitted 100 reports of ten lines, half of them in Chinese. The time is
that of `search_reports`, from the words to the page, with every report on it loaded through the access check.
"""

import os
import sys
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from bot import app, settings
from handlers.drafts.team_drafts import blank_team_report, drafted_again
from handlers.history.answering import answer
from handlers.history.queries import search_reports
from pipeline.access.readership import readership_at_submit
from pipeline.domain.evidence import Evidence, EvidenceKind, SourceState, SourceStatus
from pipeline.domain.item import Item, Kind
from pipeline.domain.line import LineContent
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report, State
from pipeline.domain.template import ENGINEERING
from storage import tables
from storage.jobs import NoQueue
from storage.search import rows_of, term_rows_of
from storage.stored_values import to_json

PEOPLE, WEEKS, LINES, TEAM, RUNS, PAGE = 1000, 100, 10, 30, 20, 5
NOW = datetime(2026, 4, 13, tzinfo=UTC)
ENGLISH = "fixed added refund login cache retry export ledger timeout queue gateway index report the in for of"
CHINESE = "修复 新增 退款 登录 缓存 重试 导出 账单 超时 队列 网关 索引 报表 接口 页面"
ASKERS = {"engineer": "p1", "lead of thirty": "p0", "reader of everything": "director"}
WORDS = {"rare": "zeppelin", "common": "refund", "absent": "quokka", "Chinese": "退款", "absent Chinese": "鸭梨"}
QUESTIONS = {
    "rare": "what happened to the zeppelin?",
    "common": "who fixed the refund cache timeout in the gateway?",
    "absent": "did anyone work on quokka?",
    "Chinese": "上个月退款接口超时是谁修复的？",
    "no words": "what was finished last month?",
    "latest": "who is blocked?",
}


def written_settings(folder, url):
    people = [f"p{n}" for n in range(PEOPLE)]
    parts = [f'database = "{url}"', '[[sources]]\nname = "code"\ntype = "git"\npath = "."']
    parts += [f'[[people]]\nid = "{each}"\nname = "{each}"' for each in (*people, "director")]
    for n in range(0, PEOPLE, TEAM):
        parts.append(f'[[teams]]\nid = "t{n}"\nlead = "p{n}"\nmembers = {people[n : n + TEAM]}\nreaders = ["director"]')
    (folder / "weekly-report.toml").write_text("\n".join(parts))
    return settings.load(folder / "weekly-report.toml")


def specimen(random, number):
    """One report in a hundred has the rare word."""
    language, items, evidence = ("en", "zh")[number % 2], [], []
    for n in range(LINES):
        words, gap = (CHINESE, "") if language == "zh" else (ENGLISH, " ")
        text = gap.join(random.choices(words.split(), k=8))
        text += " zeppelin" * (n == 0 and number % 100 == 0)
        label = f"#{random.randrange(9999)}"
        evidence.append(
            Evidence(f"e{n}", "code", EvidenceKind.COMMIT, label, text, label, "https://example.com/1", NOW, NOW)
        )
        items.append(
            Item(f"i{n}", Kind.FINISHED, LineContent(text), evidence=(f"e{n}",), cited=(f"e{n}",), field="other")
        )
    blank = Report("", "", "", Period(NOW.date(), "UTC"), language, ENGINEERING, State.FINAL, Body.WRITTEN)
    sources = (SourceStatus("code", SourceState.OK),)
    reflection = "Writing the rollback steps first made the migration calm."
    return replace(
        blank,
        items=tuple(items),
        evidence=tuple(evidence),
        sources=sources,
        reflection=reflection,
        shared=1,
        approved=1,
    )


def fill(engines, org):
    """Straight into the tables, week by week as a team would: submitting 100,000 reports would take an hour."""
    random = Random(1)
    specimens = [(each, rows_of(each), term_rows_of(each)) for each in (specimen(random, n) for n in range(1000))]
    for week in range(WEEKS):
        period = Period(date(2024, 5, 13), "UTC").shifted(week)
        rows = defaultdict(list)
        for n in range(PEOPLE):
            report, lines, terms = random.choice(specimens)
            key, lead = {"person": f"p{n}", "period": period.id}, f"p{n - n % TEAM}"
            report = replace(report, id=f"{random.getrandbits(48):012x}", person=f"p{n}", period=period, lead=lead)
            body = to_json(report)
            columns = {"state": "final", "lead": lead, "shared": 1, "approved": 1, "version": 1, "body": body}
            rows[tables.reports].append({"id": report.id, **key, **columns})
            rows[tables.revisions].append({"report": report.id, "number": 1, "submitted_at": NOW, "body": body})
            readership = to_json(readership_at_submit(report, org))
            rows[tables.readerships].append({"report": report.id, "number": 1, "body": readership})
            rows[tables.report_teams].append({"report": report.id, "team": f"t{n - n % TEAM}", "author": report.person})
            rows[tables.reviewers].append({"report": report.id, "reviewer": lead, "author": report.person})
            rows[tables.lines] += [{**line, **key, "report": report.id} for line in lines]
            rows[tables.terms] += [{**term, **key, "report": report.id} for term in terms]
        with engines.writing() as connection:
            for table, values in rows.items():
                connection.execute(table.insert(), values)
    if not engines.file:
        # Autovacuum does this by itself within a minute.
        with engines.writing() as connection:
            connection.exec_driver_sql("ANALYZE")


def p95(act):
    times = []
    for _ in range(RUNS + 1):
        started = perf_counter()
        act()
        times.append(1000 * (perf_counter() - started))
    return quantiles(times[1:], n=20, method="inclusive")[-1]


def search(services, asker, words):
    with services.db.read() as store:
        search_reports(store, services.org, asker, words, size=PAGE)


def ask(services, asker, question):
    with services.db.read() as store:
        person = store.people.get(asker)
    answer(services, person, question)


def measure(services):
    for act, cases in ((search, WORDS), (ask, QUESTIONS)):
        print(f"| {act.__name__} | {' | '.join(cases)} |")
        for name, asker in ASKERS.items():
            times = (p95(partial(act, services, asker, each)) for each in cases.values())
            print(f"| {name} | {' | '.join(f'{each:.0f}' for each in times)} |", flush=True)
    with services.db.read() as store:
        blank = blank_team_report(
            services.org.teams["t0"], store.people.get("p0"), Period(NOW.date(), "UTC").shifted(-1)
        )
        took = p95(lambda: drafted_again(store, services.org, blank, NOW))
    print(f"A report for a team of {TEAM}: {took:.0f}")


def main(databases):
    for database in databases:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            url = "sqlite:///search.db"
            if database == "postgresql":
                from tests.fakes.postgres import running_postgres

                url = stack.enter_context(running_postgres()).new_database()
            loaded = written_settings(folder, url)
            engines = stack.enter_context(app.database(loaded))
            services = app.build_services(loaded, engines, NoQueue(), lambda: NOW)
            fill(engines, services.org)
            print(f"{database}: p95 in ms of {RUNS} runs, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
            measure(services)


if __name__ == "__main__":
    main(sys.argv[1:] or ["sqlite", "postgresql"])
