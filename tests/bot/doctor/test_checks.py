"""`doctor` names what is broken and its fix, whatever else is broken, and writes to nobody."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from bot import app, settings
from bot.doctor import scopes
from pipeline.language.text import Text
from pipeline.sources import TYPES, source_class
from storage.jobs import NoQueue
from storage.scheduled_tasks import ScheduledKind, ScheduledTask
from tests.fakes.feishu import FakeFeishu
from tests.fakes.feishu.platform import read_scopes
from tests.fakes.loopback import BotPort
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, SOURCE, TEAM, write_settings

pytestmark = pytest.mark.usefixtures("repo")

MINUTES = """
[[sources]]
name = "minutes"
type = "feishu_docs"
folders = ["https://acme.feishu.cn/drive/folder/fldcnMinutes000000000000000"]
"""


def broken(done):
    return [line[2:] for line in done.stdout.splitlines() if line.startswith("✗")]


@pytest.mark.parametrize("platform", [FakeSlack, FakeFeishu])
def test_a_sound_set_up_passes_without_a_message_or_a_socket(tmp_path, shell, platform):
    with platform() as fake:
        ann = fake.add_user("U01", email="ann@example.com")
        write_settings(tmp_path, fake.settings, PEOPLE, TEAM, SOURCE, top='admins = ["ann"]', env=fake.env)
        fake.fail("socket")
        done = shell("doctor", "--all")
        assert len(fake.server.spoilers["socket"]) == 1
    assert (done.returncode, ann.messages) == (0, [])
    assert f"✓ {fake.service} scopes" in done.stdout
    assert f"✓ {fake.service} socket" in done.stdout


def test_a_missing_scope_and_a_bad_app_token_are_both_named(tmp_path, shell):
    with FakeSlack() as fake:
        fake.workspace.scopes.remove("im:history")
        write_settings(tmp_path, fake.settings, PEOPLE, TEAM, SOURCE, env=fake.env | {"SLACK_APP_TOKEN": "xapp-wrong"})
        scope, socket = broken(shell("doctor"))
    assert scope == "slack scopes: the bot needs im:history; update the app from manifest.yaml and reinstall it"
    assert socket.startswith("slack socket: Slack refused SLACK_APP_TOKEN")


def test_feishu_names_who_needs_each_scope_and_counts_only_what_the_app_itself_was_granted(tmp_path, shell):
    with FakeFeishu() as fake:
        fake.tenant.scopes -= {"im:message:send_as_bot", "docx:document"}
        fake.fail("discovery", 1000040351, status=200)
        fake.tenant.scopes.add("drive:drive:readonly")
        write_settings(tmp_path, fake.settings, PEOPLE, TEAM, SOURCE, MINUTES, env=fake.env)
        bot, source, socket, *_ = broken(shell("doctor"))
        fake.violations.clear()  # The fake has no folders.
    assert "the bot needs im:message:send_as_bot; add that" in bot
    assert "source minutes needs docx:document:readonly and drive:drive.metadata:readonly; add that" in source
    assert "1000040351" in socket


@pytest.mark.parametrize(("platform", "scope"), [(FakeSlack, "canvases:write"), (FakeFeishu, "docx:document")])
def test_a_scope_that_only_publishing_needs_is_a_note(tmp_path, shell, platform, scope):
    with platform() as fake:
        (fake.workspace if platform is FakeSlack else fake.tenant).scopes.remove(scope)
        write_settings(tmp_path, fake.settings, PEOPLE, TEAM, SOURCE, env=fake.env)
        done = shell("doctor")
    assert done.returncode == 0
    assert f"to publish reports as pages, the bot needs {scope};" in done.stdout


def test_a_platform_that_does_not_list_scopes_is_not_called_broken(tmp_path, shell):
    with FakeFeishu() as fake:
        fake.fail("scopes", status=404)
        write_settings(tmp_path, fake.settings, PEOPLE, TEAM, SOURCE, env=fake.env)
        done = shell("doctor")
    assert (done.returncode, "⚠ feishu scopes" in done.stdout) == (0, True)


def test_the_scopes_asked_for_are_in_the_shipped_file_and_every_feishu_source_has_some():
    assert set(scopes._FEISHU_BOT) < read_scopes()
    with_scopes = {name for name in TYPES if (each := source_class(name)).platform == "feishu" and each.scopes}
    assert with_scopes == {name for name in TYPES if name.startswith(("feishu", "bitable"))}


@pytest.mark.parametrize("address", ["sqlite:///weekly-report.toml", "sqlite:///payments", "{closed}"])
def test_the_other_checks_go_on_when_the_database_cannot_be_opened(tmp_path, shell, address):
    port = BotPort()
    address = address.format(closed=f"postgresql://bot:sesame-street@127.0.0.1:{port.number}/reports")
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE, top=f'database = "{address}"')
    done = shell("doctor")
    (problem,) = broken(done)
    assert (done.returncode, problem.startswith("database: it cannot be used")) == (1, True)
    assert "source code: it was read" in done.stdout
    assert "sesame" not in done.stdout + done.stderr


def test_a_database_from_a_later_release_is_named(tmp_path, shell):
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE)
    shell("match")
    with closing(sqlite3.connect(tmp_path / "weekly-report.db")) as db, db:
        db.execute("UPDATE wr_version SET version_num = '9999'")
    assert broken(shell("doctor")) == ["database: it has format 9999, from a later release; upgrade weekly-report"]


def test_what_failed_is_listed_with_its_cause_in_the_language_of_the_settings(tmp_path, shell, database_url):
    top = f'database = "{database_url}"'
    loaded, now = settings.load(write_settings(tmp_path, PEOPLE, TEAM, SOURCE, top=top)), app.now()
    with app.database(loaded) as engines, app.build_services(loaded, engines, NoQueue()).db.write() as store:
        store.scheduled.book(ScheduledTask(ScheduledKind.DIGEST, "payments", "2026-W15"), now)
        store.scheduled.fail(*store.scheduled.start_due(now, 1), None)
        store.scheduled.book(ScheduledTask(ScheduledKind.DRAFT, "ann", "2026-W15"), now - timedelta(hours=1))
        store.posts.mark_failed(store.posts.open("bo", "report:1", None), Text("they left", "已离职"), None)
        store.posts.mark_failed(store.posts.open("cy", "report:1", None), Text("no answer", "无响应"), now)
    done = shell("doctor")
    digest, message = broken(done)
    assert "1 of the kind “digest” failed for good, for payments" in digest
    assert "1 to bo did not arrive: they left" in message
    assert "⚠ scheduled tasks: 1 is overdue" in done.stdout
    assert "⚠ messages: 1 to cy is being tried again: no answer" in done.stdout
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE, top=top + '\nlanguage = "zh"')
    assert "发给 bo 的 1 条没有送达：已离职" in shell("doctor").stdout


def test_nothing_found_is_no_tick_and_a_line_counts_what_needs_a_look(tmp_path, repo, shell):
    write_settings(tmp_path, PEOPLE, TEAM.replace('lead = "bo"', 'draft_at = "16:00"'), SOURCE, top='admins = ["bo"]')
    lines = shell("doctor").stdout.splitlines()
    assert [line.partition(":")[0] for line in lines[:3]] == ["⚠ chat", "⚠ source code", "⚠ teams[payments].lead"]
    assert lines[-3].startswith("0 broken (✗), 3 worth a look (⚠).")
    repo.commit("Add payouts", at=app.now())
    busy = shell("doctor", "--all").stdout
    assert "✓ ann: code 1\n" in busy
    assert [line[:5] for line in busy.splitlines() if "no work in 4 weeks" in line] == ["⚠ cy:"]
