"""Health, readiness and metrics tell what is wrong, and name nobody."""

import json
from contextlib import closing, contextmanager
from datetime import timedelta

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot import app, settings
from bot.config.servers import MonitoringConfig
from bot.server import logs
from bot.server.liveness import Liveness
from bot.server.monitoring import watching
from bot.server.web import Web
from bot.server.worker import JobEngine
from handlers.drafts import jobs
from pipeline.language.text import Text
from storage.jobs import Job, JobKind
from storage.scheduled_tasks import ScheduledKind, ScheduledTask
from tests.fakes.driver import PATIENCE
from tests.fakes.loopback import BotPort
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, SOURCE, TEAM, ann_works, command_line, write_settings
from tests.samples import WEEK
from tests.scenarios.test_serve import Served

BOTH = MonitoringConfig(health=True, metrics=True)
MISSING = '[[sources]]\nname = "hush"\ntype = "notes"\npath = "nowhere"'


def client(port):
    return httpx.Client(base_url=f"http://127.0.0.1:{port.number}", trust_env=False, timeout=PATIENCE)


def scraped(http):
    """By name and the labels' values."""
    samples = (each for family in text_string_to_metric_families(http.get("/metrics").text) for each in family.samples)
    return {(each.name.removeprefix("weekly_report_"), *each.labels.values()): each.value for each in samples}


@contextmanager
def site(folder, url, config=BOTH):
    loaded = settings.load(write_settings(folder, PEOPLE, TEAM, SOURCE, MISSING, top=f'database = "{url}"'))
    port, liveness = BotPort(), Liveness()
    with app.database(loaded) as engines, closing(JobEngine(engines)) as engine:
        services = app.build_services(loaded, engines, engine)
        with (
            watching(config, engines, services, liveness) as router,
            closing(Web("127.0.0.1", port.number, [router])),
            client(port) as http,
        ):
            yield http, services, liveness, engines


def test_metrics_count_what_waits_and_what_failed(tmp_path, repo, database_url):
    logs.start()
    with site(tmp_path, database_url) as (http, services, _, _):
        assert scraped(http)["sources", "unread", "git"] == 1
        now = app.now()
        with services.db.write() as store:
            ann = store.people.get("ann")
            store.enqueue(Job(JobKind.POLISH, "report-1"))
            store.enqueue(Job(JobKind.POLISH, "report-2", delay=60))
            store.scheduled.book(ScheduledTask(ScheduledKind.DRAFT, "ann", WEEK.id), now - timedelta(hours=1))
            store.scheduled.book(ScheduledTask(ScheduledKind.DRAFT, "cy", WEEK.id), now + timedelta(hours=1))
            store.posts.mark_failed(store.posts.open("cy", "report:1", None), Text.same("they left"), None)
        with logs.run("job", "draft"):
            jobs.offer_draft(services, ann, WEEK, now)
        http.get("/healthz", headers={"Authorization": "Bearer any"})
        found = scraped(http)
    expected = {
        ("jobs", "waiting", "polish"): 1,
        ("jobs", "delayed", "polish"): 1,
        ("jobs", "running", "polish"): 0,
        ("appointments_overdue",): 1,
        ("posts_undelivered", "given_up"): 1,
        ("posts_undelivered", "waiting"): 1,
        ("sources", "ok", "git"): 1,
        ("sources", "unread", "git"): 0,
        ("sources", "not_found", "notes"): 1,
        ("job_seconds_count", "ok", "draft"): 1,
        ("acknowledgement_seconds_count", "ok", "api"): 1,
    }
    assert {key: found.get(key) for key in expected} == expected
    assert {"ann", "cy", "payments", "code", "hush"}.isdisjoint(word for key in found for word in key)


def test_readiness_fails_for_each_cause_and_health_only_for_a_stopped_clock(tmp_path, database_url):
    with site(tmp_path, database_url) as (http, _, liveness, engines):

        def failing():
            answer = http.get("/readyz")
            names = [name for name, fine in answer.json().items() if not fine]
            assert answer.status_code == (503 if names else 200)
            return names

        assert failing() == ["ticks"]
        liveness.tick(lambda: None)
        assert failing() == []
        liveness.sockets["slack"] = lambda: False
        liveness.tick_succeeded -= 61
        with pytest.raises(ZeroDivisionError):
            liveness.tick(lambda: 1 / 0)
        with engines.writing() as connection:
            connection.exec_driver_sql("DROP TABLE wr_scheduled_tasks")
        assert failing() == ["database", "ticks", "slack"]
        assert (scraped(http)["database_up",], http.get("/healthz").status_code) == (0, 200)
        liveness.tick_ended -= 301
        assert http.get("/healthz").status_code == 503


def test_each_route_is_off_until_it_is_asked_for(tmp_path):
    with site(tmp_path, "sqlite:///off.db", MonitoringConfig(health=True)) as (http, *_):
        assert [http.get(path).status_code for path in ("/healthz", "/metrics")] == [200, 404]


@pytest.mark.thorough
def test_the_real_process_is_watched_logged_as_json_and_backed_up_while_it_runs(tmp_path):
    port, table = BotPort(), '[monitoring]\nhealth = true\nmetrics = true\nlogs = "json"'
    with FakeSlack() as fake, client(port) as http:
        bot, ann = Served(tmp_path, fake), fake.add_user("U01", name="Ann Li", email="ann@example.com")
        ann_works(bot.repo)
        write_settings(tmp_path, fake.settings, port.settings, table, PEOPLE, TEAM, SOURCE, env=fake.env)
        try:
            bot.start()
            ann.command(WEEK.id)
            ann.wait_for("Key progress")
            assert http.get("/readyz").json() == {"database": True, "ticks": True, "slack": True}
            assert scraped(http)["acknowledgement_seconds_count", "ok", "slack"] == 1
            assert command_line("backup", "saved.gz", cwd=tmp_path).returncode == 0
        finally:
            assert bot.stop() == 0
    lines = [json.loads(line) for line in bot.log.read_text().splitlines()]
    assert [each["name"] for each in lines if each.get("kind") == "request"] == ["slack"]
    assert "p95" not in bot.log.read_text()
