"""A sentence that opens like a command, and a message that is edited, are not lost."""

from contextlib import closing

import pytest

from tests.fakes.slack import FakeSlack
from tests.office import Office
from tests.product_text import product_words


@pytest.fixture
def on_slack(tmp_path):
    with FakeSlack() as fake, closing(Office(tmp_path, fake)) as office:
        yield office.open()


def test_a_sentence_that_opens_like_a_command_is_offered_back(office):
    sentences = [
        "Search indexing is twice as fast",
        "History table migration finished",
        "Away mode shipped on Friday",
        "Search launched",
        "搜索 上线了",
        "搜索 性能提升一倍",
        "历史 数据迁移完成",
    ]
    for sentence in sentences:
        office.ann.say(sentence)
        offer = office.ann.wait_for(f"Shall I keep this for your report? “{sentence}”")
        office.ann.click("Save as note", message=offer)
    office.draft()
    assert set(sentences) <= {item.text for item in office.report().items}


def test_a_command_that_works_is_not(office):
    office.draft()
    office.finish()
    for words, answer in (
        ("search refund replay", "Closed the refund replay"),
        ("search quokka", "quokka"),
        ("history Ann Li last 4 weeks", "6–12 April"),
    ):
        office.bo.say(words)
        office.bo.wait_for(answer)
    assert office.bo.showing(product_words("Shall I keep")) == []


def test_an_edit_changes_an_offer_that_is_still_open(on_slack):
    ann = on_slack.ann
    ann.say("Ran the incidnet review")
    ann.edit("Ran the incidnet review", "Ran the incident review")
    (offer,) = ann.showing("Shall I keep")
    ann.click("Save as note", message=offer)
    assert "Ran the incident review" in on_slack.draft().text


def test_an_edit_of_what_was_saved_is_answered_and_offered_and_a_fixed_command_runs(on_slack):
    ann = on_slack.ann
    ann.say("note Met two auditors")
    ann.edit("note Met two auditors", "note Met three auditors")
    ann.wait_for("Editing a message does not change what I saved")
    ann.wait_for("Shall I keep this for your report? “Met three auditors”")
    ann.say("darft")
    ann.edit("darft", "draft")
    assert "Met two auditors" in ann.wait_for("Key progress").text


def test_an_edited_command_says_that_the_first_one_stands(on_slack):
    on_slack.ann.say("away 20 April")
    on_slack.ann.edit("away 20 April", "away 21 April")
    on_slack.ann.wait_for("does not undo what it did before")
    on_slack.ann.wait_for("21 April")
