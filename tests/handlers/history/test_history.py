"""Looking back: history, search and roll-ups."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot import app, settings
from handlers.core import report_writes
from pipeline.domain.item import Item, Kind, new_id
from pipeline.domain.report import Body
from pipeline.domain.review import Move, ReviewRole
from tests.office import PEOPLE, REFLECTION
from tests.product_text import product_words

pytestmark = pytest.mark.thorough


def earlier_reports(office, count, text="Reconciled ledger {n}"):
    org, now = office.services.org, office.time.now()
    with office.services.db.write() as store:
        ann = store.people.get("ann")
        for n in range(1, count + 1):
            report = report_writes.get_or_create(store, org, ann, org.week_of(ann, now).shifted(-n), now, "ann")
            item = Item(new_id(), Kind.FINISHED, author_text=text.format(n=n), field="other")
            report = replace(report, body=Body.WRITTEN, items=(item,), reflection=f"Lesson {n}. " + "So it went. " * 90)
            report_writes.transition(store, org, report, Move.SUBMIT, ReviewRole.AUTHOR, "ann", now, "submitted")


def test_a_report_is_found_only_while_it_is_submitted_and_only_by_its_readers(office):
    office.draft()
    for user in office.bo, office.cy:
        user.command("status")
    assert "No line has" in office.bo.command("search replay")
    assert "No report" in office.bo.command("history Ann Li")
    office.bo.command("rollup team April")
    office.bo.wait_for("No report was submitted")

    office.finish()
    assert "refund replay" in office.bo.command("search REPLAY by Ann Li in this quarter")
    assert REFLECTION in office.bo.command("search rollback steps")
    assert "No line has" in office.bo.command("search replay by Cy Park")
    assert "No line has" in office.cy.command("search replay")
    assert "Only a team's lead" in office.cy.command("rollup team April")
    office.bo.command("rollup team April")
    rollup = office.bo.wait_for("Measured results")
    assert "No report from Cy Park" in rollup.text
    assert "320 ms" in rollup.text

    office.ann.click("Withdraw")
    assert "No line has" in office.bo.command("search replay")
    office.bo.click("Copy", message=rollup)
    assert "No report was submitted" in office.bo.messages[-1].text


def test_history_is_one_command_with_older_pages_and_a_long_rollup_is_copied_whole(office):
    earlier_reports(office, 12)
    office.bo.command("status")
    four = office.bo.command("history Ann Li last 4 weeks")
    assert [n for n in range(1, 7) if f"ledger {n} " in four] == [1, 2, 3]
    office.bo.say("search ledger in 2026")
    assert "ledger 6" not in office.bo.wait_for("ledger 5").text
    office.bo.click("Older")
    office.bo.click("Open", near="ledger 7", message=office.bo.told("ledger 6"))
    office.bo.wait_for("Lesson 7.")

    office.ann.say("rollup 2026")
    before = len(office.ann.messages)
    office.ann.click("Copy")
    for messages in office.ann.messages[:before], office.ann.messages[before:]:
        text = "".join(each.text for each in messages)
        assert [n for n in range(1, 13) if f"Lesson {n}." not in text] == []


def test_a_search_is_forgotten_after_the_retention_time_and_its_button_says_so(office):
    earlier_reports(office, 6)
    office.bo.say("search ledger")
    first_page, kept = office.bo.messages[-1], settings.load(office.folder / "weekly-report.toml")
    for days, answer in (34, "ledger 6"), (36, "no longer on offer"):
        app.apply_retention(kept, office.engines, lambda days=days: office.time.now() + timedelta(days))
        office.bo.click("Older", message=first_page)
        office.bo.told(answer)


def test_it_is_asked_in_chinese_and_a_sentence_is_no_command(closed_office):
    office = closed_office.open(
        people=PEOPLE.replace('"Ann Li"', '"Ann Li"\naliases = ["李安"]'), top='language = "zh"'
    )
    earlier_reports(office, 3, "修复退款问题{n}")
    for words in (
        "搜索 退款 李安 上周",
        "搜一下李安上周的退款",
        "搜索 李安 上周 退款",
        "历史 李安上周",
        "查看李安上周的周报",
    ):
        office.bo.say(words)
        answer = office.bo.messages[-1].text
        assert [n for n in (1, 2, 3) if f"退款问题{n}" in answer] == [1], words
    for words in ("总结 上季度", "上季度总结", "总结一下上个月的工作"):
        office.ann.say(words)
        assert "退款问题2" in office.ann.messages[-1].text, words
    for words in (
        "总结：先写测试再重构",
        "history shows that we should test first",
        "search was slow, so we cached it",
    ):
        office.ann.say(words)
        assert words in office.ann.messages[-1].text
        assert office.ann.messages[-1].buttons


def test_a_rollup_names_a_report_that_was_sent_back_until_it_is_submitted_again(office):
    office.draft()
    office.finish()
    office.bo.click("Ask for rework").fill({"login p95": "Which region?"}).submit()
    office.bo.command("rollup team April")
    assert "Ann Li's report for 6–12 April was sent back" in office.bo.messages[-1].text
    assert "2026 · Submitted, being revised" in office.bo.command("history Ann Li")
    office.ann.say("answer: Europe")
    office.ann.click("Submit for review")
    office.bo.command("rollup team April")
    assert (
        "320 ms" in office.bo.messages[-1].text,
        product_words("sent back", within="{weeks} was sent back") in office.bo.messages[-1].text,
    ) == (True, False)


def test_a_chinese_search_splits_at_commas_and_may_open_with_my(office):
    earlier_reports(office, 1, "修复“我的订单”页的退款问题")
    office.bo.command("status")
    for words in "我的订单", "退款，订单", "退款、订单":
        assert "退款问题" in office.bo.command(f"搜索 {words}"), words
