import json

import pytest

from bot import app, settings
from tests.fakes.timeline import Timeline
from tests.office import PEOPLE, SOURCE, TEAM, write_settings
from tests.storage.test_search import submit, written


@pytest.fixture(autouse=True)
def _reports(tmp_path, time_machine):
    time_machine.move_to("2026-04-10T16:00:00Z")
    loaded = settings.load(write_settings(tmp_path, PEOPLE, TEAM, SOURCE, top='database = "sqlite:///reports.db"'))
    with app.database(loaded) as engines:
        services = app.build_services(loaded, engines, Timeline(app.now()))
        with services.db.write() as store:
            org = services.org
            submit(store, org, written(store, org, "ann", 1, [("Fixed refunds", "other", "code")]))
            written(store, org, "ann", 0, [("Still a draft", "other", "code")])
            written(store, org, "cy", 1, [("Still a draft", "other", "code")])
            store.jobs.clear()


@pytest.mark.parametrize("whose", [("--person", "ann"), ("--team", "payments")])
def test_every_format_has_the_submitted_work_and_no_draft(shell, whose):
    for kind in ("text", "markdown", "html", "json"):
        done = shell("rollup", "this", "quarter", *whose, "--format", kind)
        assert (done.returncode, "Fixed refunds" in done.stdout, "Still a draft" in done.stdout) == (0, True, False)
    assert json.loads(done.stdout)["weeks"] == [{"id": "2026-W14", "reports": 1}, {"id": "2026-W15", "reports": 0}]


def test_a_written_file_is_private(shell, tmp_path):
    assert shell("rollup", "本季度", "--person", "ann", "--lang", "zh", "--out", "q2.txt").stdout == ""
    assert "2026年第二季度" in (tmp_path / "q2.txt").read_text(encoding="utf-8")
    assert (tmp_path / "q2.txt").stat().st_mode & 0o077 == 0


def test_what_cannot_be_done_names_its_fix(shell):
    for words, code, fix in (
        ("Q2", 2, "either --person ID or --team ID"),
        ("Q2 --person anne", 2, "ann"),
        ("Q2 --team payment", 2, "payments"),
        ("Q9 --person ann", 2, "2026-Q1"),
        ("Q2 --person ann --out nowhere/q2.txt", 2, "a folder that exists"),
        ("Q2 --person cy", 1, "no submitted report"),
    ):
        done = shell("rollup", *words.split())
        assert (done.returncode, fix in done.stderr, done.stdout) == (code, True, ""), done.stderr
