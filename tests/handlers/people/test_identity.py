"""Who is who, when the settings are corrected, someone leaves, or an id passes to someone else."""

import re

import pytest
import sqlalchemy as sa

from handlers.api.tokens import create_token
from storage.tables import accounts, people
from tests.office import PEOPLE, REFLECTION, TEAM, ann_works, command_line

ADMIN = 'admins = ["bo"]'
SWAPPED = PEOPLE.replace("ann@", "was@").replace("cy@", "ann@").replace("was@", "cy@")
NOVAK = PEOPLE.replace("Ann Li", "Ann Novak").replace("ann@", "novak@")
WITHOUT_ANN = {"people": PEOPLE[PEOPLE.index('[[people]]\nid = "bo"') :], "team": TEAM.replace('"ann", ', "")}


def new_token(office, user):
    with office.services.db.write() as store:
        store.tokens.announce(["https://reports.example.com"])
    user.command("status")
    user.say("token new laptop")
    return re.search(r"wrb_\w+", user.told("wrb_").text)[0]


def owner_of(office, token):
    with office.services.db.read() as store:
        found = store.tokens.find(token)
    return found and found.person


def everything(user):
    return "\n".join(each.text for each in [*user.messages, *user.notices])


def test_accounts_follow_addresses_that_were_swapped_and_are_corrected(closed_office):
    office = closed_office.open(people=SWAPPED)
    office.ann.command("status")
    office.cy.command("")
    token = new_token(office, office.cy)
    assert owner_of(office, token) == "ann"

    ann_works(office.repo)
    office.open()
    assert owner_of(office, token) is None
    office.ann.command("")
    office.ann.command("refresh")
    office.finish()
    office.cy.command("")
    assert REFLECTION in everything(office.ann)
    assert office.bo.showing("login p95")
    assert "login p95" not in everything(office.cy)
    assert REFLECTION not in everything(office.cy)


@pytest.mark.thorough
def test_links_that_were_wrong_before_their_origin_was_recorded_are_put_right(closed_office):
    office = closed_office.open(people=SWAPPED)
    office.ann.command("status")
    office.cy.command("status")
    with office.engines.writing() as db:
        # The addresses are corrected and the chat accounts are not, with no record of where those came from.
        for address, person in (("ann@example.com", "ann"), ("cy@example.com", "cy")):
            db.execute(accounts.update().where(accounts.c.name == address).values(person=person))
        db.execute(accounts.update().values(via=None))
        db.execute(people.update().values(profile_read_at=None))
        assert db.scalar(sa.select(accounts.c.person).where(accounts.c.name == office.cy.id)) == "ann"
    ann_works(office.repo)
    office.open(top=ADMIN)
    office.bo.told("I no longer take the")
    office.cy.command("")
    office.draft()
    assert "login p95" not in everything(office.cy)


def test_leaving_ends_tokens_and_coming_back_does_not_revive_them(office):
    own = new_token(office, office.ann)
    with office.services.db.write() as store:
        from_shell = create_token(store, "ann", "scheduler", office.time.now(), from_shell=True)
    assert [owner_of(office, each) for each in (own, from_shell)] == ["ann", "ann"]
    office.open(**WITHOUT_ANN)
    office.open()
    assert [owner_of(office, each) for each in (own, from_shell)] == [None, None]
    assert "login p95" in office.draft().text


@pytest.mark.parametrize("gap", [True, pytest.param(False, marks=pytest.mark.thorough)])
def test_an_id_with_a_new_name_and_address_is_a_new_person(office, gap):
    office.commit("feat: add invoice export", author="Ann Novak <novak@example.com>")
    office.draft()
    office.finish()
    token, novak = new_token(office, office.ann), office.add_user("U09", name="Ann Novak", email="novak@example.com")
    if gap:
        office.open(**WITHOUT_ANN)
    office.open(people=NOVAK, top=ADMIN)
    office.bo.told("weekly-report same-person ann")
    for command in ("", "history", "search rollback", "search login", "rollup 2026"):
        novak.command(command)
    office.ann.command("")

    assert "invoice export" in everything(novak)
    assert "p95" not in everything(novak)
    assert REFLECTION not in everything(novak)
    office.ann.told("You are not on a team yet")
    assert "invoice export" not in everything(office.ann)
    assert owner_of(office, token) is None
    office.bo.command("search p95")
    assert "Ann Li" in office.bo.told("850 to 320").text


@pytest.mark.thorough
@pytest.mark.parametrize("people", [PEOPLE.replace("Ann Li", "Ann Novak"), PEOPLE.replace("ann@", "novak@")])
def test_a_new_name_or_a_new_address_alone_is_the_same_person(office, people):
    office.draft()
    office.finish()
    assert office.open(people=people).report().reflection == REFLECTION


@pytest.mark.thorough
def test_an_entry_that_is_changed_back_has_its_reports_again(office):
    office.draft()
    office.finish()
    assert office.open(people=NOVAK).report() is None
    assert office.open().report().reflection == REFLECTION
    office.ann.command("search rollback")
    office.ann.told("rollback steps")


@pytest.mark.thorough
@pytest.mark.parametrize("typed", [False, True])
def test_the_admin_says_that_it_is_the_same_person(office, typed):
    office.commit("feat: add invoice export", author="Ann Novak <novak@example.com>")
    office.draft()
    office.finish()
    novak = office.add_user("U09", name="Ann Novak", email="novak@example.com")
    office.open(people=NOVAK).draft(novak)
    if typed:
        novak.click("Add reflection").fill({"takeaway": "Asking early saved me two days of guessing."}).submit()
    office.close()

    done = command_line("same-person", "ann", cwd=office.folder)
    assert done.returncode == 0
    assert "Ann Novak has the reports of Ann Li again" in done.stdout
    if typed:
        earlier = re.search(r"weekly-report (export --person \S+)", done.stdout)[1]
        assert REFLECTION in command_line(*earlier.split(), cwd=office.folder).stdout
    assert office.open(people=NOVAK).report().reflection.startswith("Asking early" if typed else REFLECTION)
    office.ann.command("")
    office.ann.told("You are not on a team yet")


@pytest.mark.thorough
def test_same_person_names_what_it_cannot_do(office):
    office.close()
    assert "nothing to undo" in command_line("same-person", "ann", cwd=office.folder).stderr
    assert "unknown person “anne”" in command_line("same-person", "anne", cwd=office.folder).stderr
