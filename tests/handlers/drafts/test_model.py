"""A model improves a draft that exists already, and can neither hold it up nor change its facts."""

import logging

import pytest

from tests.fakes.model import KEY, FakeModel, error
from tests.handlers.writing.test_editing import reword
from tests.office import REFLECTION, TEAM, ann_works
from tests.product_text import product_words

LOGIN, FASTER = "Cut login p95 from 850 to 320 ms", "Reduced login p95 from 850 ms to 320 ms"
REFUND = "Closed the refund replay vulnerability"
SAFE = "A refund can no longer be sent twice by an attacker"


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setenv("MODEL_API_KEY", KEY)
    with FakeModel() as model:
        model.wordings = {LOGIN: FASTER}
        yield model


def staffed(office, model, team=TEAM, at="2026-04-10T15:00:00Z"):
    ann_works(office.repo)
    return office.down_until(at, team=team + model.table)


def test_the_rule_draft_comes_first_and_is_upgraded_in_place_once(closed_office, model):
    office = staffed(closed_office, model)
    office.ann.command("note Interviewed three candidates")
    office.ann.command("")
    (draft,) = office.ann.showing("Key progress")
    assert (FASTER in draft.text, draft.edits, len(draft.links)) == (True, 1, 3)
    assert f"{FASTER} ✎" in draft.text
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.commit("feat: add payout retries")
    office.ann.click("Refresh")
    assert office.ann.showing(FASTER)
    assert model.asked() == ["Added payout retries"]
    assert not [text for text in ("Interviewed", REFLECTION) if text in str(model.requests)]


@pytest.mark.parametrize("submits", [False, True])
def test_what_the_author_does_while_the_model_works_stands(closed_office, model, submits):
    office = staffed(closed_office, model)
    with model.held(), office.hurried():
        office.ann.command("")
        office.ann.wait_for(LOGIN)
        office.ann.wait_until(lambda: model.requests)
        if submits:
            office.finish()
        else:
            reword(office.ann.click("Edit", near="Key progress"), "login", "Login is fast").submit()
    office.time.settle()
    assert FASTER not in [item.text for item in office.report().items]
    assert len(model.writes) == 1


def test_a_scheduled_draft_is_polished_before_it_is_posted_and_a_quiet_one_not_at_all(closed_office, model):
    office = staffed(closed_office, model, TEAM + 'draft_at = "16:00"\nglossary = { login = "sign-in" }\n')
    model.wordings = {LOGIN: "Cut sign-in p95 from 850 to 320 ms"}
    office.time.advance(hours=1)
    (draft,) = office.ann.messages
    assert ("Cut sign-in p95" in draft.text, draft.edits, len(model.requests)) == (True, 0, 2)
    assert (office.report().mode.kind, office.report().mode.reason) == ("model", "1 of 2 sentences written by a model")


@pytest.mark.parametrize(
    ("script", "wordings", "logged", "reason"),
    [
        ([error(401)], {}, "model_fault", "refused the key"),
        (["Sure! Here is a poem."] * 2, {}, "model_fault", "did not fit the schema"),
        ([], {LOGIN: "Cut login p95 from 850 to 32 ms", REFUND: f"{REFUND} (PAY-9)"}, "rejected_claim", "fact check"),
    ],
)
def test_a_failing_model_leaves_the_rule_draft_and_the_cause(
    closed_office, model, caplog, script, wordings, logged, reason
):
    caplog.set_level(logging.INFO, "pipeline")
    model.script, model.wordings = list(script), wordings
    office = staffed(closed_office, model)
    draft = office.draft()
    assert (LOGIN in draft.text, "PAY-9" in draft.text, draft.edits) == (True, False, 0)
    assert (office.report().mode.kind, reason in office.report().mode.reason) == ("rules", True)
    assert logged in caplog.text
    assert not [text for text in (KEY, "login") if text in caplog.text]


def test_the_author_opens_the_titles_and_goes_back_to_them_for_one_line_or_for_all(closed_office, model):
    model.wordings[REFUND] = SAFE
    office = staffed(closed_office, model)
    office.draft()
    office.ann.click("Details")
    details = office.ann.wait_for(f"Original: {LOGIN}")
    assert f"Original: {REFUND}" in details.text
    office.ann.click("Use the original", near=FASTER, message=details)
    office.ann.click("Refresh")
    (draft,) = office.ann.showing("Key progress")
    assert [each in draft.text for each in (LOGIN, FASTER, SAFE)] == [True, False, True]

    office.ann.click("Use the original titles")
    (draft,) = office.ann.showing("Key progress")
    assert (REFUND in draft.text, "✎" in draft.text, office.report().mode.kind) == (True, False, "rules")
    office.ann.click("Use the model's sentences")
    (draft,) = office.ann.showing("Key progress")
    assert (FASTER in draft.text, SAFE in draft.text, len(model.writes)) == (True, True, 1)


def test_readers_get_the_sentences_unmarked_and_search_finds_them_by_their_titles(closed_office, model):
    model.wordings[REFUND] = SAFE
    office = staffed(closed_office, model)
    office.draft()
    office.finish()
    assert "✎" not in office.bo.wait_for(SAFE).text
    assert SAFE in office.bo.command("search replay")


def test_sentences_that_arrive_after_the_author_last_looked_are_not_submitted_unseen(closed_office, model):
    office = staffed(closed_office, model)
    with model.held(), office.hurried():
        office.ann.command("")
        office.ann.wait_for(LOGIN)
        office.ann.wait_until(lambda: model.requests)
        seen = office.report().basis
    office.time.settle()
    assert office.report().basis != seen


def test_a_version_for_another_reader_goes_to_its_author_alone_and_can_be_copied(office):
    office.draft()
    office.finish()
    before = office.bo.messages
    office.ann.click("For another reader")
    office.ann.click("Director")
    version = office.ann.wait_for("Version for “Director”")
    assert (
        "In short" in version.text,
        LOGIN in version.text,
        product_words("Routine", within="Routine: {n}") in version.text,
    ) == (True, True, False)
    office.ann.click("Copy", message=version)
    copied = office.ann.messages[-1].text
    assert f"In short\n1. {LOGIN} https://" in copied
    assert product_words("left out", within="of the full report left out") not in copied

    office.ann.click("For another reader")
    office.ann.click("PM")
    assert "Missing, with no evidence to show" in office.ann.wait_for("Version for “PM”").text
    office.bo.click("Copy", message=version)
    assert not [each for each in office.bo.messages if each not in before and LOGIN in each.text]


def test_a_free_request_becomes_a_checked_proposal_that_changes_nothing_until_it_is_accepted(closed_office, model):
    office = staffed(closed_office, model)
    office.ann.command("")
    model.wordings = {FASTER: ["Login p95 is 32 ms", "Login p95 is 3 ms", "Login p95 is down to 320 ms"]}
    office.ann.say("make 2 shorter")
    office.ann.wait_for("no wording for 2")
    office.time.advance(minutes=1)
    office.ann.say("make 2 shorter")
    assert FASTER in [each.text for each in office.report().lines]
    office.ann.click("Use this")
    assert "Login p95 is down to 320 ms" in [each.text for each in office.report().lines]


def test_a_model_writes_a_teams_lines_from_its_members_words_and_sees_no_reflection(closed_office, model):
    office = staffed(closed_office, model)
    office.ann.command("")
    office.finish()
    model.wordings = {REFUND: SAFE}
    office.bo.command("team report")
    office.bo.wait_for(f"{SAFE} — Ann Li ✎")
    assert REFLECTION not in str(model.requests)
