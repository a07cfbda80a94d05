"""A team, its repository and its bot, for tests that play a whole week."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path

from bot import app
from bot import settings as settings_file
from bot.platforms import registry
from bot.reloading import Files, Reloader
from handlers import jobs, router
from handlers.dispatch import scheduled_tasks
from pipeline.domain.period import parse_period
from storage.tables import metadata
from tests.fakes.driver import PATIENCE
from tests.fakes.repo import ANN, Repo
from tests.fakes.timeline import Timeline

ROOT = Path(__file__).parent.parent
COMMAND = (sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r}); import bot.cli.main as m; m.main()")
FRIDAY = "2026-04-10T16:00:00+00:00"
REFLECTION = "Writing the rollback steps first made the migration calm."
PLAN = "Ask the platform team on Monday, and use the staging certificate until then."

PEOPLE = """
[[people]]
id = "ann"
name = "Ann Li"
emails = ["ann@example.com"]

[[people]]
id = "bo"
name = "Bo Chen"
emails = ["bo@example.com"]

[[people]]
id = "cy"
name = "Cy Park"
emails = ["cy@example.com"]
"""
TEAM = """
[[teams]]
id = "payments"
members = ["ann", "bo", "cy"]
lead = "bo"
"""
SOURCE = """
[[sources]]
name = "code"
type = "git"
path = "payments"
fetch = false
required = true
"""


def payments(folder: Path) -> Repo:
    """A repository in which everyone has worked before, though not in the week of 6 April 2026."""
    repo = Repo(folder / "payments")
    repo.commit("Start the service", at="2026-03-02T09:00:00+00:00")
    repo.commit("Add refunds", author="Cy Park <cy@example.com>", at="2026-03-02T10:00:00+00:00")
    repo.commit("Add the ledger", author="Bo Chen <bo@example.com>", at="2026-03-03T09:00:00+00:00")
    return repo


def ann_works(repo: Repo) -> None:
    repo.commit("fix(security): close the refund replay vulnerability", at="2026-04-07T10:00:00+00:00")
    repo.commit("perf: cut login p95 from 850 to 320 ms", at="2026-04-08T10:00:00+00:00")
    repo.commit("docs: fix a typo", at="2026-04-09T10:00:00+00:00", files={"README.md": "Payments\n"})


def write_settings(folder: Path, *tables: str, top: str = "", env: dict[str, str] | None = None) -> Path:
    file = folder / "weekly-report.toml"
    file.write_text("\n".join([top, *tables]), encoding="utf-8")
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in (env or {}).items()))
    return file


def command_line(*args, cwd: Path, **options) -> subprocess.CompletedProcess:
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        timeout=2 * PATIENCE,
        check=False,
        **({"stdin": subprocess.DEVNULL} if "input" not in options else {}),
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


class Office:
    """The bot in this process, with the real SDK and database, on a clock that the test moves."""

    def __init__(self, folder: Path, fake, database: str = ""):
        self.folder, self.fake, self._database = folder, fake, f'database = "{database}"\n' * bool(database)
        self.repo = payments(folder)
        self.time = Timeline(datetime.fromisoformat(FRIDAY))
        self._stack = ExitStack()
        self.in_a_hurry = False
        self.watcher = None
        """Is told of each message that a platform has taken, with its receiver."""
        self.ann = self.add_user("U01", name="Ann Li", email="ann@example.com")
        self.bo = self.add_user("U02", name="Bo Chen", email="bo@example.com")
        self.cy = self.add_user("U03", name="Cy Park", email="cy@example.com")

    def add_user(self, account, **profile):
        return Settling(self.fake.add_user(account, **profile), self)

    def open(self, people=PEOPLE, team=TEAM, sources=SOURCE, top=""):
        """Start the bot, or start it again with other settings."""
        self.close()
        self.time = Timeline(self.time.now())
        self.file = file = self.write(people, team, sources, top)
        settings = settings_file.load(file)
        self.engines = self._stack.enter_context(app.database(settings))
        self.services = app.services_with_chats(settings, self.engines, self.time, self.time.now)
        for chat in self.services.chats.values() if self.watcher else ():
            chat.post = partial(self._watched, chat.post)
        self.time.start(partial(jobs.run, self.services), partial(scheduled_tasks.tick, self.services), self.next_due)
        self._stack.callback(self.time.close)
        jobs.resume(self.services)
        self.reloader = Reloader(settings, Files.read(file), self.services, self.engines)
        self._stack.enter_context(registry.listening(settings, partial(router.handle, self.services)))
        self.fake.wait_connected()
        self.time.settle()
        return self

    def write(self, people=PEOPLE, team=TEAM, sources=SOURCE, top=""):
        top = self._database + top
        return write_settings(self.folder, self.fake.settings, people, team, sources, top=top, env=self.fake.env)

    def reload(self, **settings):
        """Let the running bot look at its files for long enough, after writing any settings that are given."""
        if settings:
            self.write(**settings)
        for _ in range(3):
            self.reloader.look()
        self.time.settle()

    def close(self):
        self._stack.close()

    def down_until(self, moment, **settings):
        self.close()
        self.time.close()
        self.time.jump_to(moment)
        return self.open(**settings)

    @contextmanager
    def hurried(self):
        """People act without waiting for the jobs, which run on."""
        self.in_a_hurry = True
        try:
            yield
        finally:
            self.in_a_hurry = False

    def _watched(self, post, account, part, *more):
        ref = post(account, part, *more)
        self.watcher(account, part)
        return ref

    def next_due(self):
        with self.services.db.read() as store:
            return store.scheduled.next_due()

    def has_stored(self, text):
        """Whether it is in any row or, on SQLite, anywhere in the files."""
        if file := self.engines.file:
            return any(text.encode() in each.read_bytes() for each in file.parent.glob(f"{file.name}*"))
        with self.engines.reading() as db:
            return any(text in repr([*map(tuple, db.execute(table.select()))]) for table in metadata.sorted_tables)

    def commit(self, subject, author=ANN, **options):
        """Work that is done now."""
        return self.repo.commit(subject, author=author, at=self.time.now(), **options)

    def report(self, person="ann", week=""):
        with self.services.db.read() as store:
            return store.reports.find(person, parse_period(week, self.time.now(), "UTC"))

    def history(self, person="ann", week=""):
        with self.services.db.read() as store:
            return store.reports.history(self.report(person, week).id)

    def draft(self, user=None, week=""):
        user = user or self.ann
        user.command(week)
        return user.wait_for("Key progress")

    def finish(self, user=None, reflection=REFLECTION):
        """Do the author's duties for a week with no blocker, and submit."""
        user = user or self.ann
        assert user.click("Add reflection").fill({"takeaway": reflection}).submit().closed
        assert user.click("Add blocker plan").fill({"Nothing blocks me": True}).submit().closed
        user.click("Submit for review")


class Settling:
    """A user or a form whose every act returns once the jobs that follow from it have run."""

    def __init__(self, inner, office):
        self._inner, self._office = inner, office

    def __getattr__(self, name):
        found = getattr(self._inner, name)
        if not callable(found):
            return found

        def act(*args, **options):
            result = found(*args, **options)
            if not (self._office.time.paused or self._office.in_a_hurry):
                self._office.time.settle()
            return Settling(result, self._office) if hasattr(result, "fill") else result

        return act

    def showing(self, text):
        """The DM's messages that hold the text."""
        return [message for message in self._inner.messages if text in message.text]

    def told(self, text):
        """Wait for an answer, whether it comes in passing or in the DM."""

        def newest():
            return next(
                (each for each in reversed([*self._inner.notices, *self._inner.messages]) if text in each.text), None
            )

        return self._inner.wait_until(newest)
