"""Addresses that only find commits, and leads who are named by their account."""

import pytest

from bot.cli.init import unguided
from bot.settings import UsageError
from tests.office import PEOPLE

HOME = "ann@home.example"
AT_HOME = PEOPLE.replace('["ann@example.com"]', f'["ann@example.com"]\ncommit_emails = ["{HOME}"]')


def test_an_address_that_init_joined_by_name_finds_commits_and_signs_nobody_in(closed_office):
    office = closed_office
    office.commit("feat: add payout retries", author=f"ann li <{HOME}>")
    unguided.run(office.folder / "new.toml", [office.repo.path], "UTC", "en")
    written = (office.folder / "new.toml").read_text(encoding="utf-8")
    assert f'commit_emails = ["{HOME}"]' in written
    holder = office.add_user("U09", name="Ann Li", email=HOME)
    office.open(people="", team="", sources="", top=written.replace("database =", "# database ="))

    holder.command("")
    assert holder.told("not on a team yet")
    assert "payout retries" in office.draft().text
    assert holder.showing("payout retries") == []


def test_a_chat_account_loses_its_way_in_when_its_address_becomes_one_for_commits(closed_office):
    holder = closed_office.add_user("U09", name="Ann Li", email=HOME)
    office = closed_office.open(people=PEOPLE.replace('"ann@example.com"', f'"{HOME}"'))
    office.commit("feat: add payout retries", author=f"Ann Li <{HOME}>")
    assert office.draft(holder)

    office.open(people=AT_HOME)
    holder.command("")
    assert holder.told("not on a team yet")
    office.open()
    with office.services.db.read() as store:
        assert HOME not in store.people.get("ann").names_on("email")


def test_a_member_of_the_roster_who_is_made_lead_by_account_keeps_their_reports(closed_office):
    office, fake = closed_office, closed_office.fake
    account = "U07" if fake.service == "slack" else "ou_7"
    dee = office.add_user(account, name="Dee Fox", email="dee@example.com")
    office.commit("feat: add payout retries", author="Dee Fox <dee@example.com>")
    team, id = f'[[teams]]\nid = "payments"\nroster = "{fake.add_channel([dee]).id}"\n', f"{fake.service}-{account}"
    office.open(people="", team=team).draft(dee)
    report = office.report(id).id

    office.open(people="", team=f'{team}lead = "Dee Fox <{account}>"')
    assert (office.services.org.teams["payments"].lead, office.report(id).id) == (id, report)
    with pytest.raises(UsageError, match=id):
        office.open(people=f'[[people]]\nid = "dee"\naccounts = {{ {fake.service} = "{account}" }}', team=team)
