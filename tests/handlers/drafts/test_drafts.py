"""Asking for a draft, and what it says about its sources."""

import re

import pytest

from handlers.drafts.jobs import offer_draft
from pipeline.domain.period import Period
from pipeline.domain.report import State
from tests.office import SOURCE, ann_works
from tests.product_text import product_label, product_words

WIKI = '[[sources]]\nname = "wiki"\ntype = "git"\npath = "wiki"\n'


def offer(office, person="ann"):
    with office.services.db.read() as store:
        author = store.people.get(person)
    now = office.time.now()
    report = offer_draft(office.services, author, Period.containing(now, "UTC"), now)
    office.time.settle()
    return report


def take_away(office):
    office.repo.path.rename(office.folder / "elsewhere")


def put_back(office):
    (office.folder / "elsewhere").rename(office.repo.path)


def test_a_draft_has_every_field_a_link_on_every_line_and_a_checklist(office):
    draft = office.draft()
    assert "Ann Li · 6–12 April" in draft.text
    assert "Draft, only you see it" in draft.text
    for field in ("Key progress", "Also done", "Collaboration", "Risks and blockers", "Next week"):
        assert field in draft.text
    assert len(re.findall(r"^\d\. ", draft.text, re.MULTILINE)) == len(draft.links) == 3
    assert "☐ Reflection" in draft.text
    assert "☐ Blocker plan" in draft.text
    assert "code: read 10 April 16:00" in draft.text
    assert office.bo.messages == []


def test_asking_again_updates_the_draft_in_place(office):
    first = office.draft()
    office.commit("feat: add payout retries")
    office.ann.command("")
    (again,) = office.ann.showing("Key progress")
    assert (again.id, "payout retries" in again.text) == (first.id, True)


def test_asking_hours_later_moves_the_draft_to_the_bottom(office):
    first = office.draft()
    office.time.advance(hours=3)
    office.ann.command("")
    (again,) = office.ann.showing("Key progress")
    assert again.id != first.id


def test_a_redelivered_command_acts_once_also_after_a_restart(office):
    office.draft()
    office.ann.command("note Ran the incident review")
    office.open()
    office.ann.redeliver()
    assert [item.text for item in office.report().items].count("Ran the incident review") == 1


def test_an_earlier_week_can_be_asked_for(office):
    office.time.advance(days=3)
    assert "login p95" in office.draft(week="last").text


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("2025-W53", "2025 has no week 53"),
        ("2027-W01", "has not begun yet"),
        ("staus", "Did you mean “status”?"),
        ("fixed the flaky deploy", "“fixed the flaky deploy”"),
        ("note", "Write the note after the word"),
        ("link", "link email ann@example.com"),
    ],
)
def test_a_bad_command_is_answered_with_its_fix(office, words, answer):
    office.ann.command(words)
    office.ann.told(answer)
    assert office.report() is None


def test_a_missing_optional_source_is_named_above_the_fields(closed_office):
    ann_works(closed_office.repo)
    text = closed_office.open(sources=SOURCE + WIKI).draft().text
    assert text.index("⚠ Could not read wiki") < text.index("Key progress")
    assert "login p95" in text


def test_data_is_marked_once_it_is_two_hours_old_and_refresh_clears_the_mark(office):
    office.draft()
    office.time.advance(minutes=119)
    assert not office.ann.showing(product_words("more than two hours old"))
    office.time.advance(minutes=2)
    assert office.ann.showing("more than two hours old")
    office.ann.click("Refresh")
    assert not office.ann.showing(product_words("more than two hours old"))
    assert office.ann.showing("read 10 April 18:01")


def test_a_failed_required_source_gives_the_cause_and_retry_in_place_of_a_draft(office):
    take_away(office)
    office.ann.command("")
    refusal = office.ann.wait_for("Could not read code")
    assert refusal.buttons == ("Retry", "Write it by hand")
    assert product_label("Key progress") not in refusal.text
    put_back(office)
    office.ann.click("Retry")
    assert office.ann.wait_for("login p95").id == refusal.id


def test_a_report_written_by_hand_keeps_the_warning_for_its_reviewer(office):
    take_away(office)
    office.ann.command("note Ran the incident review")
    office.ann.command("")
    office.ann.click("Write it by hand")
    office.finish()
    review = office.bo.wait_for("Ran the incident review")
    assert "Could not read code" in review.text


def test_a_recent_snapshot_stands_in_for_a_required_source_and_an_old_one_does_not(office):
    office.draft(office.bo)
    take_away(office)
    office.time.advance(minutes=90)
    assert "the data from 10 April 16:00 stands in" in office.draft().text
    office.time.advance(minutes=40)
    office.cy.command("")
    assert "Last read 10 April 16:00" in office.cy.wait_for("No draft yet").text


def test_a_refresh_that_fails_keeps_every_line(office):
    links = office.draft().links
    take_away(office)
    office.time.advance(hours=3)
    office.ann.click("Refresh")
    assert office.ann.wait_for("could not be read again").links == links


def test_a_quiet_week_is_archived_with_a_notice_and_can_be_written_anyway(closed_office):
    office = closed_office.open()
    office.commit("docs: fix a typo", files={"README.md": "Payments\n"})
    offer(office)
    (notice,) = office.ann.messages
    assert (notice.buttons, product_label("Key progress") in notice.text) == (("Write it anyway",), False)
    assert office.report().state is State.ARCHIVED
    office.ann.click("Write it anyway")
    assert office.ann.wait_for("Routine").id == notice.id
    assert [(each.new_state, each.actor) for each in office.history()] == [
        ("draft", None),
        ("archived", None),
        ("draft", "ann"),
    ]


def test_a_week_is_never_quiet_when_a_source_failed(closed_office):
    report = offer(closed_office.open(sources=SOURCE + WIKI))
    assert (report.quiet, report.state) == (False, State.DRAFT)
    assert "Could not read wiki" in closed_office.ann.wait_for("Key progress").text


def test_the_bar_for_a_quiet_week_is_a_setting(closed_office):
    office = closed_office.open(top='quiet_below = "low"')
    office.commit("docs: fix a typo", files={"README.md": "Payments\n"})
    assert offer(office).state is State.DRAFT


def test_asking_in_a_quiet_week_gives_a_draft_that_a_later_offer_leaves_open(closed_office):
    office = closed_office.open()
    assert "Submit for review" in office.draft().buttons
    assert offer(office).state is State.DRAFT


def test_a_note_ends_a_quiet_week(closed_office):
    office = closed_office.open()
    offer(office)
    office.ann.command("note Interviewed three candidates")
    assert "Interviewed three candidates (own words)" in office.ann.wait_for("Key progress").text


def test_text_from_commits_and_people_never_pings_links_or_formats(office):
    hostile = "<!channel> @here <@U02> *bold* <https://evil.example|x> <at id=all></at> [x](https://evil.example) &amp;"
    office.commit(f"feat: add {hostile} export")
    office.ann.command(f"note {hostile}")
    draft = office.draft()
    assert "<!channel> @here <@U02>" in draft.text
    assert "*bold*" in draft.text
    assert "<at id=all></at>" in draft.text
    # Only what the author typed becomes a link, and it shows where it leads.
    assert draft.links.count("https://evil.example") == draft.text.count("[evil.example]") == 1


def test_a_chinese_speaker_has_the_whole_conversation_in_chinese(closed_office):
    people = '[[people]]\nid = "li"\nname = "李安"\nemails = ["li@example.com"]\ntimezone = "Asia/Shanghai"\n'
    people += "" if closed_office.fake.tells_locale else 'language = "zh"\n'
    li = closed_office.add_user("U09", name="李安", email="li@example.com", locale="zh-CN")
    office = closed_office.open(people=people, team="")
    office.commit("fix: 修复退款重复入账的问题", author="李安 <li@example.com>")
    li.say("周报")
    draft = li.wait_for("重点进展")
    assert "李安 · 4月6日–12日" in draft.text
    assert "读取于 4月11日 00:00" in draft.text
    li.say("记录 阻塞：网关证书还没续期")
    form = li.click("填写本周思考")
    assert form.fill({"收获": "无"}).submit().errors
    assert form.fill({"收获": "先写回滚步骤，迁移时心里就有底了。"}).submit().closed
    form = li.click("填写阻塞应对")
    assert "例如" in "".join(form.fill({"网关证书": "等待排期"}).submit().errors.values())
    assert form.fill({"网关证书": "周一找运维确认，等待期间先用测试证书联调"}).submit().closed
    li.click("提交审阅")
    li.wait_for("已提交并定稿")
