"""A department of three teams under a director, for the tests of what flows upward."""

from types import SimpleNamespace

from tests.office import PEOPLE, PLAN, SOURCE

NAMES = {"di": "Di Wu", "eve": "Eve Ng", "fay": "Fay Ho", "gus": "Gus Oh", "hal": "Hal Yu", "ivy": "Ivy Ma"}
EVERYONE = PEOPLE + "".join(
    f'[[people]]\nid = "{id}"\nname = "{name}"\nemails = ["{id}@example.com"]\nsources = []\n'
    for id, name in NAMES.items()
)
TEAMS = """
[[teams]]
id = "payments"
parent = "engineering"
members = ["ann", "cy"]
lead = "bo"
draft_at = "17:00"

[[teams]]
id = "mobile"
parent = "engineering"
members = ["eve"]
lead = "di"
draft_at = "17:00"

[[teams]]
id = "data"
parent = "engineering"
members = ["gus"]
lead = "fay"
draft_at = "17:00"

[[teams]]
id = "engineering"
lead = "hal"
readers = ["ivy"]

[[projects]]
name = "Payouts"
goal = "Failed payouts under 0.5%"
owner = "bo"
due = 2026-06-30
"""
"""Ann and Cy report to Bo, Eve to Di, and Gus to Fay. Hal is their director, and Ivy reads what he does."""


def open_department(office, **settings):
    users = {
        id: office.add_user(f"U1{n}", name=name, email=f"{id}@example.com")
        for n, (id, name) in enumerate(NAMES.items())
    }
    office.open(**{"people": EVERYONE, "team": TEAMS, "sources": SOURCE} | settings)
    for user in users.values():
        user.say("hello")
    return SimpleNamespace(ann=office.ann, bo=office.bo, cy=office.cy, **users)


def submit(user, reflection):
    """Submit the newest draft through its one form."""
    form = user.click("Submit for review")
    values = {"takeaway": reflection}
    values |= {"Nothing blocks me": True} if "Nothing blocks me" in form.text else {}
    values |= {"Plan for": PLAN} if "Plan for" in form.text else {}
    assert form.fill(values).submit().closed


def report(user, *notes, reflection="Saying no earlier would have saved my week."):
    for note in notes:
        user.command(f"note {note}")
    user.command("")
    submit(user, reflection)
