"""A second team under a director, which uses the features that came with format 0007 and leaves each half done."""

from types import SimpleNamespace

from tests.handlers.leading.department import report, submit
from tests.office import Office

SINCE = "0007"
NAMES = {"dee": "Dee Roy", "eve": "Eve Ng", "fay": "Fay Ho", "gus": "Gus Oh", "hal": "Hal Yu"}
PEOPLE = "".join(
    f'[[people]]\nid = "{id_}"\nname = "{name}"\nemails = ["{id_}@example.com"]\n' for id_, name in NAMES.items()
).replace('id = "eve"', 'id = "eve"\ntimezone = "Asia/Shanghai"')
TEAMS = """
[[teams]]
id = "ledger"
parent = "engineering"
members = ["dee", "eve", "gus"]
lead = "fay"
draft_at = "17:00"

[[teams]]
id = "engineering"
lead = "hal"
"""
"""Hal is also to be an admin."""

BLOCKER = "No staging database"
PASTED = "Met six customers"
QUESTION = "which tables are missing?"
LEADS_THOUGHT = "We plan launches before we know what legal needs."


def arrive(office: Office) -> SimpleNamespace:
    """Commit the team's week, and return its chat users. Ivy is not in the settings."""
    for subject, author in [
        ("feat: add invoice search", "Dee Roy <dee@example.com>"),
        ("feat: add tax rounding", "Dee Roy <dee@home.example>"),
        ("feat: add receipt printing", "Eve Ng <eve@example.com>"),
        ("feat: add balance alerts", "Gus Oh <gus@example.com>"),
    ]:
        office.commit(subject, author=author)
    users = {
        id_: office.add_user(f"U1{n}", name=name, email=f"{id_}@example.com")
        for n, (id_, name) in enumerate((NAMES | {"ivy": "Ivy Ma"}).items())
    }
    return SimpleNamespace(**users)


def play(office: Office, people: SimpleNamespace) -> None:
    """Dee has dropped a line and is asked about an address, Eve has pasted a report, and Gus has a question to answer.

    Fay has submitted and published the team's report, and her reminder waits for Eve's morning. Hal has
    a change of reviewers and a newcomer to decide on.
    """
    people.hal.say("hello")
    office.draft(people.dee)
    people.dee.say("drop 1")
    office.draft(people.eve)
    people.eve.say(f"This week\n- {PASTED}\nNext week\n- Plan the launch")

    report(people.gus, f"blocker: {BLOCKER}")
    people.fay.reply(people.fay.wait_for(BLOCKER), f"2: {QUESTION}")
    people.fay.say("team report")
    people.fay.wait_for("Needs attention")
    submit(people.fay, LEADS_THOUGHT)
    people.fay.click("Publish")
    people.fay.say("rollup team")
    people.fay.say("team")
    people.fay.click("Remind")

    people.fay.say("team settings")
    assert people.fay.click("Change").fill({"deadline": "Monday 15:00", "peers": "Eve Ng"}).submit().closed
    people.ivy.say("help")
