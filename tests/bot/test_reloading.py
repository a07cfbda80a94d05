"""The settings file changes under a running bot."""

import logging
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from datetime import timedelta

import pytest

from bot import app, settings
from bot.reloading import Files, Reloader
from bot.server import logs
from handlers import jobs
from handlers.api.tokens import create_token
from handlers.dispatch import scheduled_tasks
from storage import tables
from storage.jobs import JobKind
from tests.fakes.model import KEY, FakeModel
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, ROOT, SOURCE, TEAM, Office, ann_works, write_settings
from tests.samples import NOW

ADMIN = 'admins = ["bo"]\n'
DI = '[[people]]\nid = "di"\nname = "Di Wu"\nemails = ["di@example.com"]\n'
PAYMENTS = TEAM + 'draft_at = "16:00"\n'
RISK = '[[teams]]\nid = "risk"\nmembers = ["di"]\ndraft_at = "16:00"\nholidays = [2026-05-01, 2026-05-04]\n'
USUAL = {"people": PEOPLE + DI, "team": PAYMENTS + RISK, "top": ADMIN}


@pytest.fixture
def office(tmp_path):
    with FakeSlack() as fake, closing(Office(tmp_path, fake)) as office:
        ann_works(office.repo)
        office.add_user("U04", name="Di Wu", email="di@example.com")
        yield office.down_until("2026-04-09T09:00:00Z", **USUAL)


def rows(engines, table):
    with engines.reading() as db:
        return set(map(repr, db.execute(table.select()).mappings()))


def test_a_changed_teams_tasks_move_and_nothing_is_sent_twice(office):
    def rule(draft_at, deadline):
        office.reload(**USUAL | {"team": f'{TEAM}draft_at = "{draft_at}"\ndeadline = "{deadline}"\n{RISK}'})

    rule("Thursday 16:00", "Monday 12:00")
    office.time.go_to("2026-04-09T19:00:00Z")
    assert len(office.ann.messages) == 2
    rule("Friday 10:00", "Friday 18:00")
    office.time.advance(seconds=15)
    assert "Due 10 April 18:00" in office.ann.messages[0].text
    office.time.go_to("2026-04-10T18:00:00Z")
    assert len(office.ann.showing("is due on 10 April 18:00")) == len(office.bo.showing("Weekly digest")) == 1
    rule("16:00", "12:00")
    office.time.go_to("2026-04-14T00:00:00Z")
    assert (len(office.ann.messages), len(office.bo.showing("Weekly digest"))) == (3, 1)


def test_neither_a_reload_nor_a_restart_plans_an_unchanged_team(office, monkeypatch):
    planned, (plan, name) = [], scheduled_tasks.SCHEDULED["plan"]
    watched = lambda services, task: planned.append(task.subject) or plan(services, task)  # noqa: E731
    monkeypatch.setitem(scheduled_tasks.SCHEDULED, "plan", (watched, name))
    office.reload(**USUAL | {"top": 'admins = ["cy"]\nquiet_below = "low"'})
    office.open(**USUAL)
    assert planned == []
    office.reload(**USUAL | {"people": PEOPLE + DI + 'timezone = "Asia/Tokyo"'})
    assert planned == ["risk"]
    office.open(**USUAL)
    assert planned == ["risk", "risk"]


@pytest.mark.thorough
def test_every_process_gives_the_same_settings_the_same_digest(tmp_path):
    days = ", ".join(f"2026-06-{day}" for day in range(10, 20))
    people = PEOPLE + 'accounts = { github = "cy", jira = "cy", gitlab = "cy" }\n'
    file = write_settings(tmp_path, people, f"{PAYMENTS}holidays = [{days}]\nworkdays = [{days}]", SOURCE)
    script = (
        "import pathlib, sys; from bot import app, settings;"
        "print(app.digest_of(settings.load(pathlib.Path(sys.argv[1])).config.organisation()))"
    )
    command = [sys.executable, "-c", script, file]
    runs = (subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": each}) for each in "123")
    assert len(set(runs)) == 1


@pytest.mark.thorough
def test_people_sources_templates_the_model_and_tokens_follow(office, capsys):
    logs.start(service=True)
    eve = office.add_user("U05", name="Eve Ng", email="eve@example.com")
    office.commit("feat: add payout retries", author="Eve Ng <eve@example.com>")
    people = PEOPLE + '[[people]]\nid = "eve"\nname = "Eve Ng"\nemails = ["eve@example.com"]\n'
    team = TEAM.replace('"cy"', '"eve"') + 'template = "zhoubao"\n'
    with FakeModel() as model:
        office.write(people, team, SOURCE.replace("code", "repo") + model.table, ADMIN + 'language = "zh"')
        with (office.folder / ".env").open("a") as env:
            env.write(f"FORGE_TOKEN=glpat-0123456789abcdef\nMODEL_API_KEY={KEY}\n")
        office.reload()
        writer, context = office.services.writer, office.services.collector.context
        eve.command("")
        assert "payout retries" in eve.wait_for("Eve Ng").text
        assert model.requests
        office.file.write_text(office.file.read_text() + "\n# A remark\n")
        office.reload()
    report = office.report("eve")
    assert (report.template.name, [each.name for each in report.sources]) == ("zhoubao", ["repo"])
    assert office.services.writer is writer
    assert ("glpat-0123456789abcdef" in context.secrets, "Eve Ng" in context.names) == (True, True)
    with office.services.db.read() as store:
        assert (store.people.get("di"), store.people.get("cy").language) == (None, "zh")
    logging.getLogger("bot").error("refused: glpat-0123456789abcdef")
    assert "refused: [secret]" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.write_text("language = zh\n" + file.read_text()), "line 1"),
        (lambda file: file.unlink(), "weekly-report.toml does not exist"),
        (lambda file: file.write_text(""), "may be half saved"),
        (lambda file: file.write_text(file.read_text().partition('[[teams]]\nid = "risk"')[0]), "may be half saved"),
        (lambda file: file.with_name(".env").write_text(""), ".env is missing or empty"),
    ],
)
def test_a_spoilt_file_changes_nothing_and_the_admin_is_told_once_and_when_it_is_fine(office, spoil, words):
    org, people = office.services.org, rows(office.engines, tables.people)
    spoil(office.file)
    office.reload()
    office.reload()
    assert (office.services.org is org, rows(office.engines, tables.people)) == (True, people)
    office.reload(**USUAL)
    told, fine = office.bo.messages
    assert (words in told.text, "fine again" in fine.text) == (True, True)


def test_a_file_that_is_being_written_is_not_read_and_a_shorter_one_can_be_confirmed(office):
    whole = office.file.read_text()
    for length in range(0, len(whole), 40):
        office.file.write_text(whole[:length])
        office.reloader.look()
        office.reloader.look()
    office.file.write_text(whole.partition('[[teams]]\nid = "risk"')[0] + "# end\n")
    office.reload()
    assert (list(office.services.org.teams), office.bo.messages) == (["payments"], [])


@pytest.mark.parametrize(("hours", "tokens"), [(1, 1), pytest.param(25, 0, marks=pytest.mark.thorough)])
def test_someone_taken_out_has_left_at_once_and_loses_nothing_if_soon_put_back(office, hours, tokens):
    with office.services.db.write() as store:
        create_token(store, "di", "laptop", office.time.now(), from_shell=False)
    office.reload(**USUAL | {"people": PEOPLE, "team": PAYMENTS})
    with office.services.db.read() as store:
        assert store.people.get("di") is None
    office.time.advance(hours=hours)
    office.reload(**USUAL)
    with office.services.db.read() as store:
        assert store.people.get("di")
    assert len(rows(office.engines, tables.tokens)) == tokens


def test_what_needs_a_restart_is_named_and_kept_while_the_rest_follows(office):
    running = office.reloader.settings
    office.write(PEOPLE + DI, PAYMENTS + 'focus = "Refunds"\n' + RISK, SOURCE + "[http]\nport = 9999", ADMIN)
    env = office.folder / ".env"
    env.write_text(env.read_text().replace("xoxb-", "xoxb-new"))
    office.reload()
    (told,) = office.bo.messages
    assert "a change to http and SLACK_BOT_TOKEN needs a restart" in told.text
    assert office.reloader.settings.config.http == running.config.http
    assert office.services.collector.context.environ["SLACK_BOT_TOKEN"] == running.secret("SLACK_BOT_TOKEN")
    assert office.services.org.teams["payments"].focus == "Refunds"


class Replica:
    """A bot with its own copy of the file, which runs no job by itself."""

    now = NOW

    def __init__(self, stack, folder, database, *tables):
        folder.mkdir()
        self.folder, self.top, self.jobs = folder, f'database = "{database}"\n{ADMIN}', []
        loaded = settings.load(write_settings(folder, *tables, top=self.top))
        self.engines = stack.enter_context(app.database(loaded))
        self.services = app.build_services(loaded, self.engines, self, lambda: Replica.now)
        jobs.resume(self.services)
        self.reloader = Reloader(loaded, Files.read(loaded.file), self.services, self.engines)
        self.reloader.look()

    def add(self, connection, job):
        self.jobs.append(job)

    def committed(self, queued):
        """They are noted as they are added."""

    def sees(self, *tables):
        write_settings(self.folder, *tables, top=self.top)
        for _ in range(4):
            self.reloader.look()

    def knows(self, person):
        with self.services.db.read() as store:
            return store.people.get(person) is not None


@pytest.mark.service
def test_a_replica_that_sees_a_change_late_undoes_nothing_and_runs_no_task_meanwhile(tmp_path, postgres, monkeypatch):
    first, second, third = (PEOPLE, PAYMENTS), (PEOPLE, TEAM), (PEOPLE + DI, PAYMENTS + RISK)
    with ExitStack() as stack:
        database = postgres.new_database()
        fast, slow = (Replica(stack, tmp_path / name, database, *first) for name in ("fast", "slow"))
        fast.sees(*second)
        fast.sees(*third)
        slow.sees(*second)
        late = Replica(stack, tmp_path / "late", database, *first)
        assert fast.knows("di")
        scheduled_tasks.tick(slow.services)
        assert JobKind.UPKEEP not in [each.task for each in slow.jobs]
        scheduled_tasks.tick(fast.services)
        job, before = fast.jobs[-1], rows(fast.engines, tables.scheduled_tasks)
        jobs.run(slow.services, job)
        assert (slow.jobs[-1].subject, rows(fast.engines, tables.scheduled_tasks)) == (job.subject, before)

        slow.sees(*third)
        assert slow.services.is_up_to_date()
        for each in (fast, slow):
            each.sees("[[people")
        assert len([each for each in rows(fast.engines, tables.posts) if "notice" in each]) == 1
        fast.sees(*second)
        assert not fast.knows("di"), "the admin went back to an earlier version"

        monkeypatch.setattr(Replica, "now", NOW + timedelta(minutes=1))
        late.sees(*first)
        assert late.services.is_up_to_date(), "the others have stopped"
