"""What people had begun under any release is finished after the upgrade, from the buttons that they had."""

import json
import logging

import pytest

from pipeline.domain.report import State
from tests.fakes.feishu.client import FeishuForm
from tests.office import REFLECTION, Office
from tests.storage.formats import files, ledger, names, unfinished

THOUGHT = "Exporting a sample first showed two missing columns."


def kept_in(folder, since=""):
    kept = [each for each in sorted(folder.glob("*.json")) if each.stem >= since]
    return pytest.mark.parametrize("kept", kept, ids=lambda each: each.stem)


@pytest.fixture
def office(kept, tmp_path):
    with unfinished.PLATFORMS[kept.stem.partition("-")[2]]() as fake:
        office = unfinished.work(Office(tmp_path, fake))
        office.people = ledger.arrive(office)
        files.restore(office, kept)
        yield office
        office.close()


@kept_in(names.FOLDER)
def test_every_button_post_and_task_of_a_release_is_still_understood(kept):
    assert set(json.loads(kept.read_text(encoding="utf-8"))) - names.understood() == set()


@kept_in(unfinished.FOLDER)
def test_a_friday_goes_on_from_its_old_buttons(office):
    (anns,), (to_review, bos) = office.ann.messages, office.bo.messages
    office.open(**unfinished.SETTINGS)

    office.ann.click("Submit for review", message=anns)
    assert REFLECTION in office.bo.wait_for("login p95").text
    office.bo.click("Approve", message=to_review)
    assert (office.report().state, office.report("cy").state) == (State.TL_APPROVAL, State.FINAL)

    if office.fake.service == "feishu":
        (card,) = (each for each in office.fake.tenant.members[office.bo.id].timeline if each.is_form)
        form = FeishuForm(card, office.bo._inner._press, office.bo.quirks)
    else:
        form = office.bo.click("Add reflection", message=bos)
    assert form.fill({"takeaway": THOUGHT}).submit().closed
    assert office.report("bo").reflection == THOUGHT


def old_button(user, label, saying=""):
    """Return a function that clicks the button as it is now, whatever becomes of its message."""
    (message,) = (each for each in user.messages if label in each.buttons and saying in each.text)
    return lambda: user.click(label, message=message)


def lines(office, person):
    return [each.text for each in office.report(person).lines]


@kept_in(unfinished.FOLDER, ledger.SINCE)
def test_replies_claims_team_settings_and_pages_go_on_from_their_old_buttons(office):
    people, (page,) = office.people, office.fake.pages.values()
    clicks = [
        old_button(people.dee, "Undo"),
        old_button(people.dee, "Yes, it is mine"),
        old_button(people.eve, "Replace the draft"),
        old_button(people.fay, "Publish", "Roll-up"),
        old_button(people.hal, "Approve", "asked to change"),
        old_button(people.hal, "Add to ledger"),
    ]
    answer = old_button(people.gus, "Answer", "commented on")
    pass_on, withdraw = old_button(people.fay, "Pass a blocker on"), old_button(people.fay, "Withdraw")
    office.open(**unfinished.SETTINGS)

    for click in clicks:
        click()
    assert sorted(lines(office, "dee")) == ["Added invoice search", "Added tax rounding"]
    assert lines(office, "eve") == [ledger.PASTED, "Plan the launch"]
    assert [each.readers for each in office.fake.pages.values()] == [{people.fay.id, people.hal.id}, {people.fay.id}]
    assert office.services.org.teams["ledger"].peers == ("eve",)
    assert people.ivy.showing("Welcome to")

    form = answer()
    assert form.fill(dict.fromkeys(form.values, "The ledger's two")).submit().closed
    assert people.fay.showing("The ledger's two")
    assert pass_on().fill({"To whom": "upward"}).submit().closed
    assert people.gus.showing("has passed your blocker")
    assert ledger.BLOCKER in page.text
    withdraw()
    assert (office.report("team:ledger").state, page.readers) == (State.DRAFT, set())


@pytest.mark.thorough
@kept_in(unfinished.FOLDER, ledger.SINCE)
def test_what_was_scheduled_is_sent_when_its_time_comes(office, caplog):
    people = office.people
    assert not people.eve.showing("Your lead is waiting")
    office.open(**unfinished.SETTINGS).time.go_to("2026-04-14T18:00:00Z")
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.ERROR] == []
    assert people.eve.showing("Your lead is waiting")
    assert people.fay.showing("Weekly digest")
    assert ledger.BLOCKER in people.hal.wait_for("By project").text
