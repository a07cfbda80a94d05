"""“Are these yours?”, and what happens when two people say yes."""

import re

import pytest

from pipeline.domain.people import Account
from tests.office import PEOPLE, SOURCE, TEAM, command_line, payments, write_settings
from tests.product_text import product_words

HOME, LAPTOP, HIDDEN = "Ann Li <ann@home.example>", "ann <ann@laptop.local>", "A <7+annli@users.noreply.github.com>"
NAMESAKES = PEOPLE.replace("Cy Park", "Ann Li")
YES = "Yes, it is mine"


def questions(user):
    return [each for each in user.messages if product_words("Are these yours?") in each.summary]


def lines(office, person="ann"):
    return " ".join(piece.text for line in office.report(person).lines for piece in (line, *line.parts))


@pytest.fixture
def namesakes(closed_office):
    """Ann and Cy are both called Ann Li, and both have been asked about one address."""
    office = closed_office.open(people=NAMESAKES)
    office.commit("feat: add payout retries", author=HOME)
    office.ann.command("")
    office.cy.command("")
    return office


def test_one_tap_takes_every_likely_address_and_the_draft_follows(office):
    office.commit("feat: add payout retries", author=HOME)
    office.commit("feat: add invoice export", author=HIDDEN)
    office.commit("feat: add dispute search", author="Ann Smith <ann@other.example>")
    office.draft()
    (question,) = questions(office.ann)
    assert question == office.ann.messages[-1]
    assert [each in question.text for each in ("payout retries", "invoice export", "dispute")] == [True, True, False]
    assert "payout" not in lines(office)
    office.ann.click("Yes, all mine")
    draft = office.ann.wait_for("Key progress").text
    assert ("Added payout retries" in draft, "Added invoice export" in draft, "⚠" in draft) == (True, True, False)
    assert (questions(office.ann), office.bo.messages) == ([], [])


@pytest.mark.thorough
def test_some_or_none_may_be_taken_and_only_a_new_address_is_asked_about_later(office):
    for n, author in enumerate((HOME, LAPTOP, HIDDEN)):
        office.commit(f"feat: add exporter {n}", author=author)
    office.draft()
    assert office.ann.click("Choose").fill({"laptop": False, "noreply": False}).submit().closed
    assert [f"exporter {n}" in lines(office) for n in range(3)] == [True, False, False]
    assert "⚠" not in office.draft().text
    office.time.advance(days=7)
    for n, author in enumerate((HOME, LAPTOP, "Li Ann <li@old.example>")):
        office.commit(f"feat: add importer {n}", author=author)
    office.ann.command("")
    (question,) = questions(office.ann)
    assert ("li@old.example" in question.text, "laptop" in question.text) == (True, False)
    office.ann.click("Not mine")
    office.ann.command("")
    assert ([f"importer {n}" in lines(office) for n in range(3)], questions(office.ann)) == ([True, False, False], [])


@pytest.mark.thorough
def test_a_scheduled_week_is_not_quiet_while_its_work_may_be_under_another_address(closed_office):
    closed_office.repo.commit("feat: add payout retries", author="ali <ali@home.example>", at="2026-04-08T10:00:00Z")
    office = closed_office.down_until("2026-04-10T15:00:00Z", team=TEAM + 'draft_at = "16:00"')
    office.time.go_to("2026-04-10T16:00:00Z")
    assert (office.report().quiet, office.report("cy").quiet) == (False, True)
    office.ann.click(YES)
    assert office.ann.showing("Added payout retries")


@pytest.mark.thorough
def test_no_question_comes_from_a_repository_of_another_team(closed_office):
    closed_office.commit("feat: add payout retries", author=HOME)
    teams = TEAM.replace('"ann", ', "") + '[[teams]]\nid = "design"\nmembers = ["ann"]\nsources = []\n'
    office = closed_office.open(team=teams)
    office.ann.command("")
    assert office.ann.messages
    assert not office.ann.showing("home.example")


@pytest.mark.thorough
def test_a_claimed_address_signs_nobody_in_and_yields_to_whoever_has_it_verified(closed_office):
    holder = closed_office.add_user("U04", name="Holder", email="ann@home.example")
    channel = closed_office.fake.add_channel()
    office = closed_office.open(team=TEAM + f'roster = "{channel.id}"')
    office.commit("feat: add payout retries", author=HOME)
    office.ann.command("")
    office.ann.click(YES)
    holder.command("")
    holder.wait_for("not on a team yet")
    holder.join(channel)
    office.ann.wait_for("verified as someone else's")
    assert "payout" not in lines(office)
    assert "payout retries" in office.draft(holder).text


@pytest.mark.thorough
def test_a_claimed_address_opens_nothing_in_a_calendar(closed_office):
    event = "UID:1\nSUMMARY:Led the salary review\nDTSTART:20260408T100000Z\nDTEND:20260408T110000Z\n"
    people = "ORGANIZER:mailto:{}\n" + "".join(f"ATTENDEE:mailto:p{n}@example.com\n" for n in range(6))
    calendar = '[[sources]]\nname = "meetings"\ntype = "calendar"\npath = "team.ics"\n'
    closed_office.commit("feat: add payout retries", author=HOME)

    def is_shown(organiser):
        text = (
            f"BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\n{event}{people.format(organiser)}END:VEVENT\nEND:VCALENDAR\n"
        )
        (office.folder / "team.ics").write_text(text)
        office.ann.command("")
        return any("salary" in each.title for each in office.report().evidence)

    office = closed_office.open(sources=SOURCE + calendar)
    assert is_shown("ann@example.com")
    office.ann.click(YES)
    assert not is_shown("ann@home.example")


def test_a_second_claim_takes_the_work_from_both_until_the_lead_decides(namesakes):
    office, (stale,) = namesakes, questions(namesakes.cy)
    office.ann.click(YES)
    office.ann.say("1: Payouts are retried now")
    assert "has claimed it" in questions(office.cy)[0].text
    office.cy.click(YES, message=stale)
    office.ann.wait_for("also claims ann@home.example")
    assert (lines(office), lines(office, "cy"), office.report().evidence) == ("", "", ())
    assert [each.text for each in office.report().items] == ["Payouts are retried now"]
    (dispute,) = office.bo.messages
    office.ann.click("It is Ann Li (ann@example.com)'s", message=dispute)
    office.ann.told("not yours to decide")
    office.bo.click("It is Ann Li (cy@example.com)'s")
    assert (lines(office), lines(office, "cy")) == ("", "Added payout retries")
    office.ann.wait_for("Bo Chen decided")
    office.bo.click("It is Ann Li (ann@example.com)'s", message=dispute)
    office.bo.told("decided already")


@pytest.mark.thorough
def test_a_stale_button_does_not_claim_what_the_lead_has_given_to_another(namesakes):
    (stale,) = questions(namesakes.ann)
    namesakes.bo.command("link email ann@home.example to cy")
    assert questions(namesakes.ann) == []
    namesakes.ann.click(YES, message=stale)
    namesakes.ann.told("Nothing was changed")
    assert (lines(namesakes), lines(namesakes, "cy")) == ("", "Added payout retries")


@pytest.mark.thorough
def test_a_claim_can_be_typed_and_undone_and_another_persons_button_claims_nothing(namesakes):
    namesakes.bo.command("status")
    namesakes.bo.click(YES, message=questions(namesakes.ann)[0])
    namesakes.bo.told("Nothing was changed")
    namesakes.ann.command("link email ann@home.example")
    assert lines(namesakes) == "Added payout retries"
    namesakes.ann.command("unlink email ann@home.example")
    assert (lines(namesakes), questions(namesakes.ann), namesakes.bo.showing("home.")) == ("", [], [])


@pytest.mark.thorough
def test_requests_reach_the_lead_in_one_message(office):
    office.commit("feat: add payout retries", author="Night Owl <owl@home.example>")
    office.draft()
    office.ann.command("link email owl@home.example")
    office.cy.command("link jira 5b10a2")
    (batch,) = office.bo.messages
    assert ("owl@home.example" in batch.text, "5b10a2" in batch.text) == (True, True)
    office.bo.click("Confirm all 2")
    assert ("payout retries" in lines(office), len(office.cy.showing("Bo Chen confirmed"))) == (True, 1)


@pytest.mark.thorough
def test_erasure_takes_an_address_out_of_the_question_that_a_colleague_was_asked(namesakes):
    namesakes.cy.click(YES)
    with namesakes.services.db.write() as store:
        assert [each["name"] for each in store.personal_data("cy").export([])["link_requests"]] == ["ann@home.example"]
        store.personal_data("cy").erase()
        assert store.links.open_about(Account.email("ann@home.example")) == []


@pytest.mark.thorough
def test_the_terminal_asks_too(tmp_path):
    repo = payments(tmp_path)
    repo.commit("feat: add payout retries", author=HOME, at="2026-04-08T10:00:00Z")
    write_settings(tmp_path, PEOPLE, TEAM, SOURCE)
    chat = ("chat", "--person", "ann", "--week", "2026-W15")
    asked = command_line(*chat, cwd=tmp_path, input="quit\n").stdout
    number = re.search(rf"\[(\d+)\] {YES}", asked)[1]
    assert "Added payout retries" in command_line(*chat, cwd=tmp_path, input=f"{number}\nquit\n").stdout


@pytest.mark.thorough
def test_a_dispute_that_nobody_can_decide_leaves_the_work_with_neither(namesakes):
    office = namesakes.open(people=NAMESAKES, team="")
    office.ann.click(YES)
    office.cy.click(YES)
    office.ann.wait_for("whoever keeps my settings")
    assert (lines(office), lines(office, "cy")) == ("", "")


@pytest.mark.thorough
@pytest.mark.parametrize(("leaves", "stays"), [("cy", "ann"), ("ann", "cy")])
def test_a_dispute_ends_when_one_of_the_two_takes_their_claim_back(namesakes, leaves, stays):
    namesakes.ann.click(YES)
    namesakes.cy.click(YES)
    assert namesakes.bo.showing("each claim")
    getattr(namesakes, leaves).command("unlink email ann@home.example")
    assert (lines(namesakes, stays), lines(namesakes, leaves)) == ("Added payout retries", "")
    assert getattr(namesakes, stays).showing("no longer claims ann@home.example")
    assert not namesakes.bo.showing(product_words("each claim"))


@pytest.mark.thorough
def test_a_claim_leaves_one_confirmation_in_the_dm(namesakes):
    namesakes.ann.click(YES)
    assert len(namesakes.ann.showing("ann@home.example")) == 1


@pytest.mark.thorough
def test_one_of_two_addresses_takes_one_tap_however_long_they_are(office):
    long = f"{'a' * 60}@{'home' * 15}.example"
    office.commit("feat: add payout retries <!channel> *now*", author=f"Ann Li <{long}>")
    office.commit("feat: add invoice export", author=HOME)
    office.draft()
    office.ann.click("Only ann@home.example")
    assert ("invoice export" in lines(office), "payout" in lines(office), questions(office.ann)) == (True, False, [])
