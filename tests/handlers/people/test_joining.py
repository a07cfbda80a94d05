"""A channel's new member is greeted, and an admin adds a colleague who is in no channel."""

import pytest

from bot import app
from bot import settings as settings_file
from storage.tables import metadata
from tests.office import PEOPLE, TEAM, ann_works
from tests.product_text import product_words

DEE = "Dee Roy <dee@example.com>"


@pytest.fixture
def office(closed_office):
    """On Thursday morning. Ann and Bo are in the team's channel, Cy is the admin, and Dee is on no team."""
    office = closed_office
    ann_works(office.repo)
    office.repo.commit("feat: add payout retries", author=DEE, at="2026-04-07T10:00:00Z")
    office.dee = office.add_user("U04", name="Dee Roy", email="dee@example.com")
    office.channel, digest = office.fake.add_channel([office.ann, office.bo]), office.fake.add_channel()
    team = f'id = "payments"\nlead = "bo"\nroster = "{office.channel.id}"\ndigest = "{digest.id}"\ndraft_at = "16:00"'
    office.settings = {"team": f'[[teams]]\n{team}\n[[teams]]\nid = "design"\n', "top": 'admins = ["cy"]'}
    return office.down_until("2026-04-09T11:00:00Z", **office.settings)


def greetings(user):
    return user.showing(product_words("Welcome to"))


def test_a_newcomer_is_greeted_once_and_those_who_were_there_are_not(office):
    office.dee.join(office.channel)
    assert "10 April 16:00" in greetings(office.dee)[0].text
    office.channel.members.remove(office.dee.id)
    office.open(**office.settings)
    office.dee.join(office.channel)
    assert [len(greetings(each)) for each in (office.dee, office.ann, office.bo)] == [1, 0, 0]


@pytest.mark.thorough
def test_without_the_event_a_newcomer_is_found_by_the_next_read_and_greeted_in_their_hours(office):
    office.time.go_to("2026-04-09T22:00:00Z")
    office.channel.members.append(office.dee.id)
    office.time.go_to("2026-04-10T07:59:00Z")
    assert office.dee.messages == []
    office.time.go_to("2026-04-10T08:00:00Z")
    assert len(greetings(office.dee)) == 1


def test_an_admin_is_asked_once_and_adds_a_colleague_with_one_tap(office):
    for words in ("help", "Hello there", "draft"):
        office.dee.say(words)
    office.dee.wait_for("I have asked Cy Park")
    (offer,) = office.cy.messages
    office.bo.click("Add to payments", message=offer)
    office.bo.told("Only an admin")
    office.cy.click("Add to payments")
    office.cy.click("Add to design", message=offer)
    office.cy.told("is on payments already")
    assert len(greetings(office.dee)) == 1
    office.down_until("2026-04-10T16:00:00Z", **office.settings)
    assert office.dee.showing("payout retries")


@pytest.mark.thorough
def test_someone_added_reads_nothing_from_before_and_nothing_once_it_is_undone(office):
    def finds(words):
        office.dee.command(f"search {words}")
        return "Ann Li" in office.dee.notices[-1].text

    replica = app.build_services(settings_file.load(office.folder / "weekly-report.toml"), office.engines, office.time)
    office.draft()
    office.finish()
    office.dee.say("Hello there")
    office.cy.click("Add to payments")
    replica.read_rosters()
    assert f"{office.fake.service}-U04" in replica.org.teams["payments"].members
    office.time.advance(days=5)
    office.commit("feat: add invoice export")
    office.draft()
    office.finish(reflection="Asking early saved me two days of guessing.")
    assert (finds("login"), finds("invoice")) == (False, True)
    office.cy.command("members")
    office.cy.click("Take Dee Roy off")
    office.dee.wait_for("took Dee Roy off payments")
    assert not finds("invoice")
    office.cy.click("Add to design")
    office.cy.click("Undo")
    assert office.services.org.teams["design"].members == ()


@pytest.mark.thorough
def test_a_listed_person_on_no_team_is_offered_and_a_reader_is_not(closed_office):
    people = PEOPLE + '[[people]]\nid = "dee"\nname = "Dee Roy"\nemails = ["dee@example.com"]\n'
    dee = closed_office.add_user("U04", name="Dee Roy", email="dee@example.com")
    office = closed_office.open(people, TEAM.replace(', "cy"', "") + 'readers = ["cy"]', top='admins = ["bo"]')
    office.cy.command("status")
    dee.command("status")
    (offer,) = office.bo.messages
    office.bo.click("Add to payments", message=offer)
    assert office.services.org.teams["payments"].members == ("ann", "bo", "dee")


@pytest.mark.thorough
def test_among_many_teams_the_admin_names_one(closed_office):
    dee = closed_office.add_user("U04", name="Dee Roy", email="dee@example.com")
    teams = TEAM + "".join(f'[[teams]]\nid = "team{n}"\n' for n in range(15))
    office = closed_office.open(team=teams, top='admins = ["bo"]')
    dee.say("Hello there")
    form = office.bo.click("Add to a team")
    assert form.fill({"team": "nowhere"}).submit().errors
    assert form.fill({"team": "team7"}).submit().closed
    dee.wait_for("Welcome to team7")


@pytest.mark.thorough
@pytest.mark.parametrize("is_added", [False, True])
def test_erasure_leaves_nothing_of_someone_who_wrote(office, is_added):
    office.dee.say("Hello there")
    if is_added:
        office.cy.click("Add to design")
    with office.services.db.write() as store:
        data = store.personal_data(f"{office.fake.service}-U04")
        exported = data.export([])
        assert (exported["people"][0]["name"], bool(exported["rosters"])) == ("Dee Roy", is_added)
        data.erase()
    with office.engines.reading() as db:
        rows = repr([[*map(tuple, db.execute(table.select()))] for table in metadata.sorted_tables])
    assert ("U04" in rows, "Dee" in rows) == (False, False)
