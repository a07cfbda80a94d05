"""The real `serve` process, with the real engine and SDK."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from copy import copy
from pathlib import Path

import pytest

from bot import settings
from storage.engines import Engines
from tests.fakes.driver import PATIENCE, Fault
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, PLAN, REFLECTION, ROOT, SOURCE, TEAM, ann_works, command_line, payments, write_settings

WEEK = "2026-W15"


class Served:
    def __init__(self, folder, fake, database=""):
        self.folder, self.fake = folder, fake
        self.repo = payments(folder)
        top = f'database = "{database}"' * bool(database)
        self.file = write_settings(folder, fake.settings, PEOPLE, TEAM, SOURCE, top=top, env=fake.env)
        self.log = folder / "serve.log"
        self.process = None

    def another(self):
        """A second process with the same settings and log."""
        return copy(self)

    def start(self, *, wait=True):
        with self.log.open("a") as log:
            command = [sys.executable, "-m", "bot", "serve", "--config", self.file]
            self.process = subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log)
        if wait:
            self.fake.wait_connected()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def rows(self, query):
        with closing(Engines(settings.load(self.file).config.database)) as engines, engines.reading() as db:
            return db.exec_driver_sql(query).all()


@pytest.fixture
def bot(tmp_path, fake, database):
    bot = Served(tmp_path, fake, database)
    yield bot
    if bot.process:
        bot.process.kill()
        bot.process.wait()
        log = bot.log.read_text()
        assert "Traceback" not in log, log
        assert not [value for name, value in fake.env.items() if value in log and "APP_ID" not in name]


def test_a_week_goes_from_command_to_approval_across_a_crash(bot, fake):
    ann_works(bot.repo)
    ann = fake.add_user("U01", name="Ann Li", email="ann@example.com")
    bo = fake.add_user("U02", name="Bo Chen", email="bo@example.com")
    bot.start()

    ann.command(WEEK)
    draft = ann.wait_for("Key progress")
    assert "Cut login p95 from 850 to 320 ms" in draft.text
    assert len([link for link in draft.links if link.startswith("https://github.com/acme/payments/commit/")]) == 3
    assert draft.primary == ("Submit for review",)

    editor = ann.click("Edit", near="Key progress")
    login = next(name for name, text in editor.values.items() if "login" in text)
    assert editor.fill({login: "Login is nearly three times as fast"}).submit().closed
    assert set(ann.wait_for("nearly three times").links) == set(draft.links)
    assert ann.click("Edit", near="Risks").fill({"Add lines": "Gateway certificate not renewed"}).submit().closed
    ann.wait_for("Gateway certificate")

    bot.stop(signal.SIGKILL)
    bot.start()
    ann.redeliver()

    refused = ann.click("Submit for review")
    assert len(refused.fill({"takeaway": "n/a", "Gateway certificate": "wait"}).submit().errors) == 2
    assert ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit().closed
    ann.wait_for(REFLECTION)

    plan = ann.click("Add blocker plan")
    (error,) = plan.fill({"Gateway certificate": "wait for the PM"}).submit().errors.values()
    assert "For example" in error
    assert plan.fill({"Gateway certificate": PLAN}).submit().closed
    assert ann.wait_for(PLAN).primary == ("Submit for review",)
    assert bo.messages == []

    ann.click("Submit for review")
    review = bo.wait_for("Waiting for your review")
    assert all(text in review.text for text in ("nearly three times", REFLECTION, PLAN))
    assert review.text.count("Gateway certificate") == 1
    bo.click("Approve")
    assert ann.wait_for("Approved by Bo Chen").id == draft.id

    assert bot.stop() == 0
    assert len([each for each in ann.messages if "Key progress" in each.text]) == 1
    assert bot.rows("SELECT old_state, new_state, actor FROM wr_transitions ORDER BY id") == [
        (None, "draft", "ann"),
        ("draft", "tl_approval", "ann"),
        ("tl_approval", "final", "bo"),
    ]


@pytest.mark.thorough
def test_a_draft_of_several_messages_arrives_whole_although_the_bot_dies_while_sending_it(bot, fake):
    # Blockers are never folded, so there is a line for each.
    reasons = [f"cause{n:03} {'网关证书未续期' * 12}" for n in range(100)]
    rows = [f"PAY-{n},Add step {n},Doing,Ann Li,{reason}" for n, reason in enumerate(reasons)]
    (bot.folder / "board.csv").write_text("\n".join(["Key,Title,Status,Assignee,Blocked by", *rows]), encoding="utf-8")
    with (bot.folder / "weekly-report.toml").open("a", encoding="utf-8") as file:
        file.write('\n[[sources]]\nname = "board"\ntype = "board"\npath = "board.csv"\n')
    ann = fake.add_user("U01", name="Ann Li", email="ann@example.com")
    fake.inject(Fault.LOST_REPLY)
    bot.start()

    ann.command(WEEK)
    ann.wait_for("Key progress")
    bot.stop(signal.SIGKILL)
    bot.start()
    ann.wait_until(lambda: any("Submit for review" in each.buttons for each in ann.messages))

    text = "\n".join(each.text for each in ann.messages)
    assert len(ann.messages) > 1
    assert [text.count(reason) for reason in reasons] == [1] * 100


@pytest.mark.thorough
def test_the_shell_leaves_sending_to_a_running_bot(bot, fake):
    ann_works(bot.repo)
    ann = fake.add_user("U01", name="Ann Li", email="ann@example.com")
    bot.start()
    done = command_line("draft", "--person", "ann", "--week", WEEK, "--notify", cwd=bot.folder)
    assert (done.returncode, done.stderr.strip()) == (0, "Ann Li: generated, saved, notified.")
    assert ["Key progress" in each.text for each in ann.messages] == [True]


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a signal be aimed at a thread")
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_the_bot_stops_whichever_of_its_threads_is_given_the_signal(tmp_path, how):
    with FakeSlack() as fake:
        bot, ann = Served(tmp_path, fake), fake.add_user("U01", name="Ann Li", email="ann@example.com")
        ann_works(bot.repo)
        bot.start()
        try:
            ann.command(WEEK)
            ann.wait_for("Key progress")
            threads = {int(each.name) for each in Path(f"/proc/{bot.process.pid}/task").iterdir()}
            os.kill(min(threads - {bot.process.pid}), how)
            assert bot.process.wait(PATIENCE) == 0
        finally:
            bot.process.kill()
            bot.process.wait()


def test_a_refused_token_stops_the_start_and_is_named(bot, fake):
    secret = next(name for name in fake.env if name in ("SLACK_BOT_TOKEN", "FEISHU_APP_SECRET"))
    write_settings(bot.folder, fake.settings, PEOPLE, TEAM, SOURCE, env=fake.env | {secret: "xoxb-mistyped"})
    done = command_line("serve", cwd=bot.folder)
    assert done.returncode == 2
    assert secret in done.stderr
    assert "mistyped" not in done.stderr
