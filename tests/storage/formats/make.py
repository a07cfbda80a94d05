"""Plays a week and keeps its database as SQL text, named for the format: `python -m tests.storage.formats.make`.

Run it when a format is released, and leave the earlier files as they are.
"""

from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from handlers.api import runs
from handlers.api.callers import Caller
from pipeline.domain.item import REMOVED
from pipeline.memory.preferences import Aspect, Edit, Preference, PreferenceState, Subject
from storage.source_store import DatabaseSourceStore
from storage.tokens import Token
from tests.fakes.model import KEY, FakeModel
from tests.fakes.slack import FakeSlack
from tests.fakes.sources.linear import LinearTeam
from tests.office import PEOPLE, PLAN, REFLECTION, SOURCE, TEAM, Office, ann_works
from tests.storage.formats import files, ledger

FOLDER = Path(__file__).parent

NOTE = "Paired with support on the 退款 backlog 🎉"
LATE_NOTE = "Read the ledger's design; it's \"sound\""
EDIT = "Login is nearly three times as fast"
BLOCKER = "The gateway certificate has expired"
COMMENT = "Share that rollback list with the team"
SECRET = "made-up-for-the-kept-database"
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


def fill_the_other_tables(office: Office, model: FakeModel, tracker: LinearTeam) -> None:
    """On the Monday after `play`, a second team works with a model and a tracker."""
    people = ledger.arrive(office)
    tracker.add_work(1)
    model.subjects = [("alerts",)]
    office.open(
        people=PEOPLE + ledger.PEOPLE,
        team=TEAM + ledger.TEAMS + model.table + '[model.embeddings]\nname = "vectors"\n',
        sources=SOURCE + tracker.table("tickets"),
        top='admins = ["hal"]',
    )
    ledger.play(office, people)
    people.fay.command("ask what about alerts?")
    people.gus.click("For another reader")
    people.gus.click("Director")
    assert people.eve.click("This is wrong", near="Key progress").fill({"receipt": "Not mine"}).submit().closed
    now = office.time.now()
    with office.services.db.write() as store:
        dee = store.people.get("dee")
        later = now + timedelta(days=90)
        store.tokens.add(Token(person="dee", name="laptop", from_shell=False, made_at=now, expires_at=later), SECRET)
        store.links.issue_code("eve", SECRET, later)
        docs, edit = Subject(Aspect.PATH, "docs/"), Edit("2026-W15", "a1", "Explained refunds")
        store.memories.keep("dee", Preference("p1", docs, REMOVED, (edit,), now, state=PreferenceState.ACCEPTED))
        store.tokens.announce(["https://reports.example.com"])
        store.call_counts.take("posts", 1, timedelta(minutes=1), now)
    DatabaseSourceStore(office.engines).pause("tickets", now)
    runs.start(Caller(office.services, dee, False, now), "dee", "2026-04-13")
    office.time.settle()


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        FakeSlack() as fake,
        FakeModel() as model,
        LinearTeam(Path(folder)) as tracker,
        pytest.MonkeyPatch.context() as env,
    ):
        for name, value in (tracker.environ() | {"MODEL_API_KEY": KEY, "XDG_DATA_HOME": folder}).items():
            env.setenv(name, value)
        with closing(Office(Path(folder), fake)) as office:
            play(office)
            fill_the_other_tables(office, model, tracker)
        files.keep_database(office, FOLDER / files.label(office))


if __name__ == "__main__":
    main()
