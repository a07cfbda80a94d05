"""Two real `serve` processes on one PostgreSQL."""

import signal
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot import app, settings
from storage.engines import Engines
from storage.tables import calls, replicas
from tests.fakes.slack import FakeSlack
from tests.office import SOURCE, write_settings
from tests.scenarios.test_serve import Served

pytestmark = pytest.mark.service

SIZE = 40
RECOVERY = 90


@pytest.fixture
def company(tmp_path, postgres):
    """Everyone's draft is due as soon as a replica starts."""
    now = datetime.now(UTC)
    # A zone in which it is about noon, so that the test neither meets night nor midnight.
    hours = 12 - now.hour
    today = (now + timedelta(hours=hours)).date()
    with FakeSlack() as slack:
        first = Served(tmp_path, slack)
        ids = [f"p{n}" for n in range(SIZE)]
        users = [slack.add_user(f"U{each}", email=f"{each}@example.com") for each in ids]
        for each in ids:
            first.repo.commit_many([f"feat: add {each} export"], author=f"Dev <{each}@example.com>", at=now)
        zone = f'timezone = "Etc/GMT{-hours:+}"\n'
        people = "".join(f'[[people]]\nid = "{each}"\nemails = ["{each}@example.com"]\n{zone}' for each in ids)
        days = f"workdays = [{today}]\nholidays = [{', '.join(str(today + timedelta(days=n)) for n in range(1, 7))}]\n"
        teams = "".join(f'[[teams]]\nid = "t{n}"\nmembers = {ids[n::4]}\ndraft_at = "9:00"\n{days}' for n in range(4))
        top = f'database = "{postgres.new_database()}"\n{zone}'
        write_settings(tmp_path, slack.settings, people, teams, SOURCE, top=top, env=slack.env)
        second = first.another()
        yield users, first, second
        for each in (first, second):
            each.process.kill()
            each.process.wait()
        assert "Traceback" not in first.log.read_text(), first.log.read_text()


def wait_for_all(users):
    for user in users:
        user.wait_for("Key progress", RECOVERY)


def test_two_replicas_send_each_draft_once_and_either_takes_a_click(company):
    users, first, second = company
    first.start(wait=False)
    second.start(wait=False)
    wait_for_all(users)
    users[0].wait_until(lambda: first.log.read_text().count("Ready on") == 2)
    assert users[0].click("Add reflection").fill({"takeaway": "Small changes merge faster."}).submit().closed
    assert second.stop() == 0
    first.fake.wait_connected()
    assert users[0].click("Add blocker plan").fill({"Nothing blocks me": True}).submit().closed
    assert "Small changes" in users[0].wait_for("✓ Blocker plan", RECOVERY).text
    assert [len(user.messages) for user in users] == [1] * SIZE


@pytest.mark.parametrize("written_off", [False, True])
def test_a_dead_replicas_drafts_are_finished_by_the_other(company, written_off):
    """One that was taken for dead during an outage may still take a job before it dies."""
    users, first, second = company
    first.start()
    users[0].wait_until(lambda: any(user.messages for user in users))
    first.stop(signal.SIGKILL)
    assert not all(user.messages for user in users)
    if written_off:
        with closing(Engines(settings.load(first.file).config.database)) as engines, engines.writing() as db:
            assert db.execute(replicas.delete()).rowcount == 1
    second.start()
    wait_for_all(users)
    assert [len(user.messages) for user in users] == [1] * SIZE
    assert "of a replica that has stopped" in first.log.read_text()


def test_a_replica_stops_although_its_batch_waits_at_the_limit_and_the_next_sends_each_draft_once(company):
    users, first, second = company
    unlimited = first.file.read_text()
    first.file.write_text(unlimited.replace("[slack]\n", "[slack]\nrate_limits = true\n"))
    made = {"limit": "slack:chat.postMessage", "counts_until": datetime.now(UTC) + timedelta(hours=1)}
    with app.database(settings.load(first.file)) as engines, engines.writing() as db:
        db.execute(calls.insert(), [made] * 300)
    first.start()
    users[0].wait_until(lambda: first.rows("SELECT id FROM wr_posts"), RECOVERY)
    assert first.stop() == 0
    assert "still running will be run again" in first.log.read_text()
    assert not any(user.messages for user in users)
    first.file.write_text(unlimited)
    second.start()
    wait_for_all(users)
    assert [len(user.messages) for user in users] == [1] * SIZE


def test_both_replicas_reload_the_file_and_the_admin_hears_once_of_a_broken_one(company):
    users, first, second = company
    scheduled = 'admins = ["p0"]\n' + first.file.read_text()
    first.file.write_text(scheduled.replace('draft_at = "9:00"', ""))
    first.start(wait=False)
    second.start(wait=False)
    users[0].wait_until(lambda: first.log.read_text().count("Ready on") == 2, RECOVERY)
    first.file.write_text("language = zh\n" + scheduled)
    assert "line 1" in users[0].wait_for("not reloaded").text
    first.file.write_text(scheduled)
    wait_for_all(users)
    users[0].wait_until(lambda: first.log.read_text().count("Reloaded the settings") == 2)
    users[0].wait_for("fine again")
    assert [len(user.messages) for user in users] == [3] + [1] * (SIZE - 1)
