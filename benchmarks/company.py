"""The company of the load benchmark: its settings, its repositories and the reports of its earlier weeks."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from multiprocessing import get_context

import tomli_w

from bot import app, settings
from handlers.core.readerships import index_shared
from handlers.drafts import jobs
from pipeline.access.readership import readership_at_submit
from pipeline.domain.period import WEEK
from pipeline.domain.report import State
from storage.jobs import NoQueue
from tests.fakes.repo import Repo
from tests.office import write_settings

TEAM = 20
DUE = datetime(2026, 4, 10, 16, tzinfo=UTC)
WORK = (
    "feat: add {} export",
    "fix: stop {} timeouts",
    "perf: cut {} p95 from 85 to 32 ms",
    "docs: explain {}",
    "chore: tidy {}",
)
PROJECTS = ("ledger", "gateway", "billing", "search", "invoice", "catalog", "checkout", "session")
"""One for each week, from this one back."""


def repository(folder, people, weeks):
    repo, stream = Repo(folder, remote=f"https://github.com/acme/{folder.name}.git"), []
    for back in range(weeks, -1, -1):
        for number, pattern in enumerate(WORK):
            at = int((DUE - back * WEEK - timedelta(days=4 - number / 2)).timestamp())
            for person in people:
                project, who = PROJECTS[back] + person, f"{person} <{person}@example.com> {at} +0000"
                subject = pattern.format(project)
                stream.append(
                    f"commit refs/heads/main\nauthor {who}\ncommitter {who}\ndata {len(subject)}\n{subject}\n"
                    f"M 644 inline src/{project}_{number}.py\ndata {len(subject)}\n{subject}\n"
                )
    repo.git("fast-import", "--quiet", stdin="".join(stream).encode())


def company(folder, fake, size, database, weeks, open_teams):
    """The settings file, and everyone as a user of the platform. The last of them is the one who clicks."""
    ids = [f"p{n}" for n in range(size)]
    users = [fake.add_user(f"U{each}", name=each, email=f"{each}@example.com") for each in [*ids, "clicker"]]
    teams = {f"t{first // TEAM}": ids[first : first + TEAM] for first in range(0, size, TEAM)}
    for name, members in [*teams.items(), ("clicks", ["clicker"])]:
        repository(folder / name, members, weeks)
    tables = {
        "database": database,
        "people": [{"id": each, "emails": [f"{each}@example.com"]} for each in [*ids, "clicker"]],
        "sources": [{"name": name, "type": "git", "path": name} for name in [*teams, "clicks"]],
        "teams": [
            *(
                {"id": name, "members": who, "lead": who[0], "sources": [name], "draft_at": f"{DUE:%R}"}
                | ({"readers": who} if open_teams else {})
                for name, who in teams.items()
            ),
            {"id": "clickers", "members": ["clicker"], "sources": ["clicks"]},
        ],
    }
    file = write_settings(folder, fake.settings, top=tomli_w.dumps(tables), env=fake.env)
    if weeks:
        # Once, so that the two processes find the tables and the people.
        hand_in(file, DUE, [])
        halves = [list(teams.values())[first::2] for first in (0, 1)]
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            for back in range(weeks, 0, -1):
                list(pool.map(partial(hand_in, file, DUE - back * WEEK), halves))
    return file, users


def hand_in(file, now, teams):
    """Everyone's draft of that Friday, stored as final. Submitting and approving each would take hours."""
    loaded = settings.load(file)
    with app.database(loaded) as engines:
        services = app.build_services(loaded, engines, NoQueue(), lambda: now)
        org = services.org
        for members in teams:
            with services.db.read() as store:
                team = [store.people.get(each) for each in members]
            previews = [jobs.preview(services, person, org.week_of(person, now), now) for person in team]
            with services.db.write() as store:
                for draft in previews:
                    done = {"reflection": f"Small steps kept week {now:%V} calm.", "no_blockers": True}
                    numbers = {"version": 1, "revision": 1, "shared": 1, "approved": 1}
                    final = replace(draft, state=State.FINAL, lead=team[0].id, offered_at=now, **done, **numbers)
                    store.reports.add(final)
                    store.reports.freeze(final, now)
                    store.readerships.keep(final.id, 1, readership_at_submit(final, org))
                    index_shared(store, final)
                    store.reports.claim(final, final.claims)
