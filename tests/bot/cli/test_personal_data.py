"""Export, erasure, retention and the admin's tokens."""

import json
import re
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
import sqlalchemy as sa

from bot import app
from bot import settings as settings_file
from bot.server.worker import JobEngine
from handlers.api.tokens import create_token
from handlers.core.messages import Message
from pipeline.domain.evidence import Actor, Role
from pipeline.domain.people import Account
from storage import tables
from storage.engines import Engines
from storage.jobs import Job, JobKind
from storage.personal_data import PersonalData
from storage.stored_values import to_json
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, SOURCE, TEAM, Office, ann_works, write_settings
from tests.product_text import product_words

ZELDA = '[[people]]\nid = "zelda"\nname = "Zelda Quill"\naliases = ["泽尔达"]\nemails = ["zq@example.com"]\n'
HERS = ["zelda", "quill", "泽尔达", "zq@example", "u0zq9", "marmalade", "xylophone", "kumquat", "tangerine"]

UNSENT = {
    "notice:copy": "Key progress\n• Added the marmalade export",
    "notice:list": "Waiting for you:\nZelda Quill",
    "notice:other": "Ann Li wrote about the nectarine queue",
}

NOBODYS = {"wr_api_address", "wr_applied_settings", "wr_calls", "wr_quota_pauses", "wr_replicas"}
"""Tables that can name no person."""
BY_HAND = {"wr_snapshots", "wr_source_partitions", "wr_source_records", "wr_teams"}
"""Tables whose rows are shared. Export and erasure each have code for them."""
LOOSE = {
    *("wr_awaited.reviewer", "wr_reviewers.reviewer", "wr_reports.lead", "wr_transitions.actor"),
    *("wr_link_requests.decided_by", "wr_inbox.actor", "wr_posts.viewer"),
    # The author of the report that the row hangs on.
    *("wr_lines.person", "wr_terms.person", "wr_reviewers.author", "wr_report_teams.author"),
}
"""Columns that name a person without a foreign key. Erasure has code for each."""


@pytest.fixture
def team(tmp_path, database_url):
    """Zelda has written a report and reviewed Ann's, and has then been taken out of the settings."""
    top = f'database = "{database_url}"'
    with FakeSlack() as fake, closing(Office(tmp_path, fake)) as office:
        zelda = office.add_user("U0ZQ9", name="Zelda Quill", email="zq@example.com")
        ann_works(office.repo)
        office.commit("feat: add the marmalade export", author="Zelda Quill <zq@example.com>")
        office.open(PEOPLE + ZELDA, TEAM.replace('"cy"]', '"cy", "zelda"]'), top=f'{top}\nadmins = ["zelda"]')
        office.bo.command("team settings")
        assert office.bo.click("Change").fill({"peers": "Zelda Quill"}).submit().closed
        zelda.click("Approve")
        zelda.command("note Tuned the xylophone cache")
        zelda.command("link email tangerine@example.com")
        office.draft(zelda)
        office.finish(zelda)
        office.draft()
        office.finish()
        assert zelda.click("Comment").fill({"comment": "Ask about the kumquat queue"}).submit().closed
        zelda.click("Approve")
        with closing(JobEngine(office.engines)) as engine, office.engines.writing() as db:
            hers = office.report("zelda").id
            for job in [
                (JobKind.DELIVER, "zelda"),
                (JobKind.SCHEDULED, "nudge:payments:0", json.dumps([["ann", "2026-W15"], ["zelda", "2026-W15"]])),
                (JobKind.DRAFT, hers),
                (JobKind.DELIVER, "bo"),
            ]:
                engine.add(db, Job(*job))
        with office.services.db.write() as store:
            for subject, text in UNSENT.items():
                store.posts.open("bo", subject, None, to_json(Message.saying(text)))
            store.teams.keep_roster("former", ["ann", "zelda"], office.time.now())
            store.verdicts("zelda").put("fingerprint", "Added the marmalade export")
            office.token = create_token(store, "zelda", "laptop", office.time.now(), from_shell=False)
            report = store.reports.get(office.report().id)
            helped = (Actor(Role.COAUTHOR, "Zelda Quill", (Account.email("zq@example.com"),)),)
            store.reports.save(replace(report, evidence=tuple(replace(e, actors=helped) for e in report.evidence)))
        office.hers = hers
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE, top=top)
    return office


def everything_stored(url, folder):
    """Every row of every table, the job engine's too, and for SQLite the files' very bytes."""
    with closing(Engines(url)) as engines, engines.reading() as db:
        raw = b"".join(file.read_bytes() for file in folder.glob("weekly-report.db*")).decode(errors="replace")
        found = sa.MetaData()
        for schema in [None] if engines.file else [None, "dbos"]:
            found.reflect(db, schema=schema)
        # As tuples, since a row's own text leaves out the middle of a long value.
        return (raw + str([[*map(tuple, db.execute(table.select()))] for table in found.tables.values()])).lower()


def test_no_table_or_column_is_forgotten(tmp_path):
    with app.database(settings_file.load(write_settings(tmp_path))) as engines, engines.reading() as db:
        covered = {table.name for table in PersonalData(db, "ann").rows()}
    assert set(tables.metadata.tables) - covered == NOBODYS | BY_HAND
    of_a_person = re.compile(r"person|actor|lead|viewer|reviewer|reader|author|owner|asker|user|(\w+_)?by")
    columns = [column for table in tables.metadata.tables.values() for column in table.c]
    assert {str(each) for each in columns if of_a_person.fullmatch(each.name) and not each.foreign_keys} == LOOSE


def test_an_export_has_all_of_theirs_and_erasure_leaves_none_of_it(team, shell, database_url, tmp_path):
    assert shell("export", "--person", "zelda", "--out", "z.json").returncode == 0
    text = (tmp_path / "z.json").read_text()
    data = json.loads(text)["data"]
    assert [word for word in HERS if word not in text.lower()] == []
    assert ("login p95" in text, "digest" in data["tokens"][0], team.token in text) == (False, False, False)
    for part in (
        "reports",
        "revisions",
        "traces",
        "verdicts",
        "posts",
        "inbox",
        "scheduled_tasks",
        "reviews_given",
        "rosters",
        "team_changes",
        "named_as_peer",
    ):
        assert data[part], part
    assert [each["title"] for each in data["evidence_in_snapshots"]] == ["feat: add the marmalade export"]
    assert (tmp_path / "z.json").stat().st_mode & 0o077 == 0
    assert "Name a new file" in shell("export", "--person", "zelda", "--out", "z.json").stderr

    asked = shell("erase", "--person", "zelda", typed="y\n")
    assert (asked.returncode, "their 1 report" in asked.stderr, "Nothing was erased" in asked.stdout) == (1, True, True)
    before = everything_stored(database_url, tmp_path)
    assert [word for word in [*HERS, team.hers] if word not in before] == []

    # An idle connection keeps SQLite from clearing its log by itself when the command ends.
    with closing(Engines(database_url)) as other:
        with other.reading() as db:
            db.execute(tables.people.select()).all()
        done = shell("erase", "--person", "zelda", typed="zelda\n")
        after = everything_stored(database_url, tmp_path)
    assert (done.returncode, "backups" in done.stdout, product_words("⚠", within="⚠ The settings") in done.stdout) == (
        0,
        True,
        False,
    )
    assert [word for word in [*HERS, team.hers] if word in after] == []
    assert re.search(r'"deliver", ?"bo"', after)
    assert "nectarine" in after
    assert "nectarine" not in shell("export", "--person", "bo").stdout
    anns = json.loads(shell("export", "--person", "ann").stdout)["data"]["reports"][0]["body"]
    assert (anns["state"], anns["lead"], len(anns["items"])) == ("tl_approval", "bo", 3)
    assert "by (erased): approved" in shell("trace", "ann:2026-W15").stdout
    assert "nothing is stored about “zelda”" in shell("erase", "--person", "zelda", "--yes").stderr


def test_snapshots_and_traces_go_after_their_days_and_reports_stay(team, tmp_path, database_url):
    retention = "[retention]\nsnapshot_days = 2\ntrace_days = 5"
    settings = settings_file.load(write_settings(tmp_path, retention, top=f'database = "{database_url}"'))
    with app.database(settings) as engines:
        for days, kept in [(1, [True, True, True]), (3, [False, True, True]), (6, [False, False, True])]:
            app.apply_retention(settings, engines, lambda days=days: team.time.now() + timedelta(days=days))
            with engines.reading() as db:
                asked = (tables.snapshots, tables.traces, tables.reports)
                assert [db.execute(table.select()).first() is not None for table in asked] == kept


def test_erasure_waits_for_serve_to_stop_and_warns_of_someone_still_listed(shell, tmp_path):
    settings = settings_file.load(write_settings(tmp_path, PEOPLE, top='language = "zh"'))
    with app.database(settings) as engines, app.sole_sender(engines):
        assert "Stop it, erase" in shell("erase", "--person", "ann", "--yes").stderr
    assert "仍有 ann" in shell("erase", "--person", "ann", "--yes").stdout


def test_the_admin_makes_lists_and_revokes_tokens(shell, tmp_path):
    write_settings(tmp_path, PEOPLE, env={"SLACK_BOT_TOKEN": "xoxb-unused"})
    made = shell("token", "--person", "ann", "--new", "cron", "--days", "365")
    assert re.fullmatch(r"wrb_[0-9a-f]{48}\n", made.stdout)
    assert ("can only start drafts" in made.stderr, "under [api]" in made.stderr) == (True, True)
    listed = shell("token", "--person", "ann").stdout
    assert re.fullmatch(r"cron – made .* in the admin's shell, expires in 365 days, never used\n", listed)
    for args, words in [
        (("ann", "--new", "cron"), "already"),
        (("ann", "--days", "30"), "goes with --new"),
        (("ann", "--new", ""), "Name the token"),
        (("anne", "--new", "x"), "Did you mean “ann”"),
        (("bo", "--revoke", "cron"), "No token is called"),
    ]:
        refused = shell("token", "--person", *args)
        assert (refused.returncode, words in refused.stderr) == (2, True)
    shell("token", "--person", "ann", "--revoke", "cron")
    assert shell("token", "--person", "ann").stdout == "There are no tokens.\n"
