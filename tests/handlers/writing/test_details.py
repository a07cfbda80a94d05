"""A busy week in chat: one short message, with all of its work a tap away."""

import re

import pytest

from tests.handlers.writing.test_editing import move, reword, texts
from tests.product_text import product_words

THURSDAY = "2026-04-09T12:00:00+00:00"
STEPS = [f"Add {what}" for what in ("a queue", "backoff", "alerts", "limits", "a dashboard")]


@pytest.fixture
def busy(office):
    office.repo.branch("retries")
    office.repo.commit_many(STEPS, at=THURSDAY)
    office.repo.switch("main")
    office.repo.merge("retries", "Merge branch 'retries'\n\nPayout retries", at=THURSDAY)
    return office


def steps_in(message):
    return [each for each in STEPS if each.replace("Add", "Added") in message.text]


def test_a_theme_shows_three_details_and_the_author_and_the_lead_can_open_the_rest(busy):
    draft = busy.draft()
    assert (len(steps_in(draft)), "and 2 more" in draft.text) == (3, True)
    busy.ann.click("Details")
    assert steps_in(busy.ann.messages[-1]) == STEPS
    busy.finish()
    assert len(steps_in(busy.bo.wait_for("Payout retries (5 changes)"))) == 3
    busy.bo.click("Details")
    details = busy.bo.messages[-1]
    assert (steps_in(details), "Edit" in details.buttons) == (STEPS, False)


def test_the_author_takes_a_detail_out_removes_one_and_splits_the_rest(busy):
    draft = busy.draft()
    busy.ann.click("Details")
    form = busy.ann.click("Edit", near="Payout retries", message=busy.ann.messages[-1])
    move(form, "alerts", "Give it a line of its own")
    assert move(form, "limits", "Remove").submit().closed
    assert steps_in(busy.ann.messages[-1]) == ["Add a queue", "Add backoff", "Add a dashboard"]
    assert "Added alerts" in texts(busy, "other")

    form = busy.ann.click("Edit", near="Key progress", message=draft)
    assert move(form, "Payout retries (3 changes)", "Split into separate lines").submit().closed
    busy.ann.click("Refresh")
    assert not any("Payout retries" in line.text for line in busy.report().lines)
    assert len(steps_in(busy.ann.wait_for("Key progress"))) == 4


def test_the_opening_sentence_can_be_rewritten_and_reaches_the_lead_and_the_copy(busy):
    assert "Cut login p95 from 850 to 320 ms." in busy.draft().text
    form = busy.ann.click("Edit", near="Key progress")
    reword(form, "Payout retries", "Bank outages")
    assert form.fill({"Opening sentence": "Payouts are <b>safe</b> now."}).submit().closed
    busy.ann.click("Copy", near="Key progress")
    assert busy.ann.messages[-1].text.strip().startswith("Payouts are <b>safe</b> now.\n")
    busy.finish()
    assert "Bank outages" in busy.bo.wait_for("Payouts are <b>safe</b> now.").text


def test_the_details_have_pages_that_hold_every_piece_once(office):
    office.repo.commit_many([f"Add the {chr(97 + n % 26)}{n:02}x" for n in range(70)], at=THURSDAY)
    seen = office.draft().text
    office.ann.click("Details")
    pages = [office.ann.messages[-1]]
    while "Next page" in pages[-1].buttons:
        office.ann.click("Next page", message=pages[-1])
        pages.append(office.ann.messages[-1])
    listed = [each for page in pages for each in re.findall(r"the [a-z](\d\d)x", page.text)]
    assert len(pages) > 1
    assert len(listed) == len(set(listed))
    assert len({*listed, *re.findall(r"the [a-z](\d\d)x", seen)}) == 70


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_week_of_three_thousand_commits_is_one_message(closed_office, language):
    office = closed_office
    areas = ["ledger", "payouts", "refunds", "gateway", "invoices", "disputes", "search", "alerts"]
    words = {
        "en": "handle the bank's answer number {} when its statement comes late",
        "zh": "处理银行对账单迟到时的第 {} 种应答与重试",
    }
    subjects = [f"{'feat' if n % 3 else 'fix'}({areas[n % 8]}): {words[language].format(n)}" for n in range(3000)]
    office.repo.commit_many(subjects[:2900], at=THURSDAY)
    for n, area in enumerate(areas):
        office.repo.branch(area, "main")
        office.repo.commit_many(subjects[2900 + n :: 8], at=THURSDAY)
    office.repo.switch("main")
    office.open(top=f'language = "{language}"').ann.command("")
    office.ann.wait_for(product_words("Key progress" if language == "en" else "重点进展"))
    assert len(office.ann.messages) == 1
    assert len(office.report().lines) <= 14
    assert len({each for line in office.report().lines for each in line.evidence}) == 3000
