"""Messages arrive, once, whatever the platform does on the way."""

from unittest.mock import patch

import pytest

from pipeline.domain.report import State
from storage.notes import Notes
from tests.fakes.driver import Fault, Unanswered
from tests.office import PEOPLE
from tests.product_text import product_label, product_words


@pytest.mark.parametrize("fault", [Fault.THROTTLED, Fault.OUTAGE, Fault.LOST_REPLY, Fault.MALFORMED, Fault.REVOKED])
def test_a_spoiled_post_still_arrives_exactly_once(office, fault):
    office.ann.command("status")
    office.fake.inject(fault)
    office.ann.command("")
    office.time.advance(seconds=10)
    assert len(office.ann.showing("login p95")) == 1


@pytest.mark.parametrize("fault", [Fault.THROTTLED, Fault.OUTAGE, Fault.LOST_REPLY])
def test_a_spoiled_update_still_ends_on_the_latest_text(office, fault):
    first = office.draft()
    office.fake.inject(fault, on="update")
    office.ann.click("Edit", near="Next week").fill({"Add lines": "Ship the export"}).submit()
    office.time.advance(seconds=10)
    assert [each.id for each in office.ann.showing("Ship the export")] == [first.id]


def test_a_message_that_can_be_neither_saved_nor_answered_is_left_for_the_platform_to_bring_again(office, monkeypatch):
    office.draft()
    monkeypatch.setattr("bot.platforms.feishu.replies._PAUSES", ())
    with patch.object(Notes, "keep", side_effect=OSError):
        office.ann.say("Ran the incident review")
        office.ann.told("nothing was changed")
        office.fake.inject(Fault.OUTAGE)
        with pytest.raises(Unanswered):
            office.ann.say("Taught the workshop")
    assert "within three seconds" in office.fake.violations.pop()
    office.ann.redeliver()
    assert len(office.ann.showing("Taught the workshop")) == 1


def test_a_note_that_is_sent_again_for_want_of_an_answer_is_kept_once(office):
    for _ in range(2):
        office.ann.command("note plan: Ship the export")
    office.ann.told("I have that note already")
    assert office.draft().text.count("Ship the export") == 1
    office.ann.command("note plan: Ship the export")
    assert office.ann.wait_for("Key progress").text.count("Ship the export") == 1
    planned = product_label("Next week") + "\n4. Ship the export"
    assert office.ann.showing(planned)
    form = office.ann.click("Edit", near="Next week")
    form.fill({name: "" for name, text in form.values.items() if text == "Ship the export"}).submit()
    assert not office.ann.showing(planned)
    office.ann.command("note plan: Ship the export")
    assert "Ship the export" in [each.text for each in office.report().lines]


def test_a_post_that_is_deleted_while_it_is_sent_fails_no_job_and_lends_its_message_to_no_other(closed_office):
    office, topic = closed_office, "notice:later"

    def unlink(*_):
        with office.services.db.write() as store:
            store.posts.forget("ann", office.fake.service)
            store.posts.mark_delivered(store.posts.open("bo", topic, None), None)

    office.watcher = unlink
    office.open().ann.say("Ran the incident review")
    with office.services.db.read() as store:
        assert [store.posts.parts(each) for each in store.posts.of(topic, "bo")] == [{}]


def test_a_change_during_an_unclear_post_reaches_the_same_message(office):
    office.ann.command("status")
    office.fake.inject(Fault.LOST_REPLY)
    office.ann.command("")
    office.ann.command("note Ran the incident review")
    office.time.advance(seconds=10)
    (draft,) = office.ann.showing("login p95")
    assert "Ran the incident review" in draft.text


def test_a_platform_that_takes_less_than_expected_gets_smaller_messages(office):
    for n in range(20):
        office.ann.command(f"note Reconciled ledger{n:02} {'with the bank and its statements, ' * 8}and closed it")
    before = len(office.ann.messages)
    office.fake.size_cap = 6000
    office.ann.command("")
    parts = office.ann.messages[before:]
    assert len(parts) > 1
    assert ["".join(each.text for each in parts).count(f"ledger{n:02}") for n in range(20)] == [1] * 20


def test_a_lead_who_cannot_be_reached_is_reported_to_the_author_and_gets_it_on_appearing(closed_office):
    office = closed_office.open(people=PEOPLE.replace("bo@example.com", "bo@old.example"))
    office.draft()
    office.finish()
    assert "could not tell Bo Chen" in office.ann.wait_for("Your report is saved").text
    assert office.report().state is State.TL_APPROVAL

    office.open()
    office.bo.wait_for("Waiting for your review")
    assert not office.ann.showing(product_words("could not tell", within="but I could not tell"))


def test_a_deactivated_lead_is_reported_to_the_author(office):
    office.bo.command("status")
    office.fake.deactivate(office.bo.id)
    office.draft()
    office.finish()
    office.ann.wait_for("could not tell Bo Chen")


def test_a_first_command_is_answered_although_the_look_up_fails_at_first(office):
    office.fake.inject(Fault.OUTAGE, on="profile", times=2)
    office.ann.command("note Ran the incident review")
    office.time.advance(seconds=10)
    office.ann.wait_for("Noted for 6–12 April")
