"""Plays a week and keeps its database as SQL text, named for the format: `python -m tests.storage.formats.make`.

Run it when a format is released, and leave the earlier files as they are.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fakes.slack import FakeSlack
from tests.office import PLAN, REFLECTION, TEAM, Office, ann_works

FOLDER = Path(__file__).parent

NOTE = "Paired with support on the 退款 backlog 🎉"
LATE_NOTE = "Read the ledger's design; it's \"sound\""
EDIT = "Login is nearly three times as fast"
BLOCKER = "The gateway certificate has expired"
COMMENT = "Share that rollback list with the team"
SECOND_THOUGHT = "Rehearsing the rollback on staging found two mistakes early."


def play(office: Office, top: str = "") -> None:
    """Ann's report ends approved in its second revision, Cy's is still a draft, and a digest has gone out."""
    ann_works(office.repo)
    office.commit("feat: add payout retries", author="Cy Park <cy@example.com>")
    channel = office.fake.add_channel()
    office.open(
        team=f'{TEAM}peers = ["cy"]\ndraft_at = "16:00"\ndigest = "{channel.id}"', top=f'admins = ["bo"]\n{top}'
    )
    ann = office.ann
    ann.command(f"note {NOTE}")
    office.draft()
    editor = ann.click("Edit", near="Key progress")
    assert editor.fill({next(name for name, text in editor.values.items() if "login" in text): EDIT}).submit().closed
    assert ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit().closed
    assert ann.click("Add blocker plan").fill({"blocker": BLOCKER, "plan": PLAN, "owner": "Li Si"}).submit().closed
    ann.click("Submit for review")
    ann.click("Withdraw")
    assert ann.click("Change reflection").fill({"takeaway": SECOND_THOUGHT}).submit().closed
    ann.click("Submit for review")
    office.cy.click("Approve")
    assert office.bo.click("Comment").fill({"Your comment": COMMENT}).submit().closed
    office.bo.click("Approve")
    office.cy.command(f"note {LATE_NOTE}")
    office.cy.command("away 2026-04-20")
    office.time.go_to("2026-04-13T12:00:00Z")
    assert channel.messages


def main() -> None:
    with TemporaryDirectory() as folder, FakeSlack() as fake:
        with closing(Office(Path(folder), fake)) as office:
            play(office)
        with closing(sqlite3.connect(Path(folder) / "weekly-report.db")) as db:
            (version,) = db.execute("SELECT version_num FROM wr_version").fetchone()
            text = "".join(f"{line}\n" for line in db.iterdump())
        assert folder not in text
    (FOLDER / f"{version}.sql").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
