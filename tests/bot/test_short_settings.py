"""Naming people by their chat account, and `[every_team]`."""

from pathlib import Path

import pytest

from bot import settings
from bot.settings import UsageError
from pipeline.domain.people import Account


def organisation(text):
    return settings.checked(text, Path(), "settings").organisation()


def test_an_account_names_one_person_wherever_it_stands_and_a_listed_one_keeps_their_id():
    org = organisation("""
        admins = ["Bo Chen <U02>"]
        people = [{ id = "ann", accounts = { feishu = "ou_1" } }]
        every_team = { readers = ["董事 <ou_9>"] }
        teams = [{ id = "payments", lead = "Bo <U02>", deputy = "Ann <ou_1>", members = ["ann", "<U03>"] }]
    """)
    team = org.teams["payments"]
    assert (org.admins, team.lead, team.deputy) == (("slack-U02",), "slack-U02", "ann")
    assert (team.members, team.readers) == (("ann", "slack-U03"), ("feishu-ou_9",))
    people = {each.id: (each.name, each.accounts) for each in org.people}
    assert (len(people), people["slack-U02"]) == (4, ("Bo Chen", {Account("slack", "U02")}))


def test_a_team_takes_from_every_team_only_what_it_leaves_out():
    org = organisation("""
        every_team = { template = "zhoubao", peers = 1 }
        teams = [{ id = "one" }, { id = "other", peers = 0 }]
    """)
    assert [(each.template, each.peers) for each in org.teams.values()] == [("zhoubao", 1), ("zhoubao", 0)]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('admins = ["Bo <bo@example.com>"]', "unknown person"),
        ('admins = ["Bo <U02>"]\npeople = 3', "people"),
        ('teams = [3, { id = "a", lead = 4 }]', "lead"),
        ('every_team = { roster = "C012" }\nteams = [{ id = "a" }]', "every_team.roster: this differs"),
        ('every_team = { lead = "bo" }\nteams = [{ id = "a" }]', "unknown person"),
        ('every_team = { draft_at = "Fri 18:00" }\nteams = [{ id = "a", deadline = "Fri 17:00" }]', "is not after"),
        ("every_team = { peers = 1 }", "no team for it"),
    ],
)
def test_what_is_wrong_is_named(text, problem):
    with pytest.raises(UsageError, match=problem):
        organisation(text)
