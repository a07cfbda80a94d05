"""The team's week in one message, at the deadline."""

from dataclasses import replace

from pipeline.domain.evidence import Visibility
from tests.fakes.driver import Fault
from tests.office import PLAN, REFLECTION, TEAM, ann_works
from tests.product_text import product_label, product_words

SCHEDULED = TEAM + 'draft_at = "16:00"\n'
DEADLINE = "2026-04-13T12:00:00Z"


def with_channel(office, more="", **settings):
    ann_works(office.repo)
    channel = office.fake.add_channel()
    office.team = f'{SCHEDULED}digest = "{channel.id}"\n{more}'
    office.open(team=office.team, **settings)
    return channel


def thread(place):
    return "\n".join(each.text for each in place.replies(place.messages[0]))


def test_at_the_deadline_one_message_has_highlights_and_blockers_with_the_reports_in_its_thread(closed_office):
    office, channel = closed_office, with_channel(closed_office)
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    blocker = {"blocker": "The certificate has expired", "plan": PLAN, "owner": "Li Si"}
    assert office.ann.click("Add blocker plan").fill(blocker).submit().closed
    office.ann.click("Submit for review")
    office.time.go_to("2026-04-13T11:59:00Z")
    assert channel.messages == []
    office.time.go_to(DEADLINE)
    (digest,) = channel.messages
    highlights, _, blockers = digest.text.partition("Blockers")
    assert "Ann Li: Closed the refund replay vulnerability" in highlights
    assert [each for each in blocker.values() if each not in blockers] == []
    assert "login p95" in thread(channel)
    assert REFLECTION not in digest.text + thread(channel)
    office.bo.click("Approve")
    assert channel.messages == [digest], "it holds a report whether or not that is approved"

    office.commit("feat: add payout retries")
    office.time.go_to("2026-04-17T16:00:00Z")
    office.ann.click("Add reflection").fill({"takeaway": "Small releases were easier for support to follow."}).submit()
    office.ann.click("Add blocker plan").fill({"Plan for": "Call Li Si on Monday and renew it together."}).submit()
    office.ann.click("Submit for review")
    office.time.go_to("2026-04-20T12:00:00Z")
    assert "still open after 1 week" in channel.messages[1].text


def test_a_line_with_private_evidence_stays_out(closed_office):
    office, channel = closed_office, with_channel(closed_office)
    report = office.report()
    (line,) = [each for each in report.lines if "p95" in each.text]
    evidence = tuple(
        replace(each, visibility=Visibility.PRIVATE) if each.id in line.evidence else each for each in report.evidence
    )
    with office.services.db.write() as store:
        store.reports.save(replace(report, evidence=evidence))
    office.finish()
    office.time.go_to(DEADLINE)
    assert "p95" not in channel.messages[0].text + thread(channel)
    assert product_words("None was reported") not in channel.messages[0].text
    assert "1 line is not for this digest" in thread(channel)


def test_a_team_may_share_reflections_and_name_who_is_late(closed_office):
    closed_office.commit("feat: add payout retries", author="Cy <cy@example.com>")
    channel = with_channel(closed_office, "share_reflections = true\nname_late = true")
    closed_office.finish()
    closed_office.time.go_to(DEADLINE)
    assert REFLECTION in thread(channel)
    assert "Late (1): Cy Park" in channel.messages[0].text


def test_a_late_author_is_not_named_and_their_report_joins_with_one_notice_until_withdrawn(closed_office):
    office, channel = closed_office, with_channel(closed_office)
    office.time.go_to("2026-04-13T14:00:00Z")
    assert [each for each in ("Ann", product_label("Late")) if each in channel.messages[0].text + thread(channel)] == []
    office.finish()
    office.time.advance(hours=2)
    (digest,) = channel.messages
    assert "refund replay" in digest.text
    assert thread(channel).count("1 more report has come in") == 1
    office.ann.click("Withdraw")
    (digest,) = channel.messages
    assert "refund replay" not in digest.text + thread(channel)


def test_without_a_channel_it_goes_to_the_lead_who_sees_names(office):
    office.open(team=SCHEDULED).finish()
    office.time.go_to(DEADLINE)
    (digest,) = office.bo.showing("Weekly digest")
    assert "Cy Park" in digest.text
    assert "login p95" in office.bo.replies(digest)[0].text
    assert not office.ann.showing(product_words("Weekly digest"))


def test_it_comes_once_after_lost_replies_and_a_restart(closed_office):
    office, channel = closed_office, with_channel(closed_office)
    office.finish()
    office.time.go_to("2026-04-13T11:59:00Z")
    office.fake.inject(Fault.LOST_REPLY, times=3)
    office.time.go_to("2026-04-13T12:00:02Z")
    office.down_until("2026-04-13T12:10:00Z", team=office.team).time.advance(hours=3)
    (digest,) = channel.messages
    assert ["login p95" in each.text for each in channel.replies(digest)] == [True]


def test_the_admin_hears_at_once_of_a_channel_without_the_bot_and_the_digest_follows_the_invitation(closed_office):
    office, channel = closed_office, with_channel(closed_office, top='admins = ["cy"]')
    channel.has_bot = False
    office.finish()
    office.time.go_to("2026-04-13T12:01:00Z")
    (alert,) = office.cy.showing(channel.id)
    assert product_words("team:") not in alert.text
    channel.has_bot = True
    office.time.advance(minutes=20)
    assert "login p95" in thread(channel)


def test_a_digest_that_someone_removed_comes_back_with_its_thread(closed_office):
    office, channel = closed_office, with_channel(closed_office)
    office.time.go_to("2026-04-13T14:00:00Z")
    if office.fake.service == "slack":
        del channel.timeline[0]
    else:
        channel.timeline[0].recalled = True
    office.finish()
    assert len(channel.messages) == 1
    assert "login p95" in thread(channel)


def test_a_digest_without_reports_has_no_thread_until_one_comes(closed_office):
    office, channel = closed_office, with_channel(closed_office)
    office.time.go_to(DEADLINE)
    assert ("No report has been submitted yet" in channel.messages[0].text, thread(channel)) == (True, "")
    office.finish()
    assert "login p95" in thread(channel)


def test_readers_are_told_that_work_may_be_missing_but_not_what_its_author_was_asked(closed_office):
    closed_office.commit("feat: add payout retries", author="Ann Li <ann@home.example>")
    office, channel = closed_office, with_channel(closed_office)
    assert "ann@home.example may be yours" in office.ann.wait_for("Key progress").text
    office.finish()
    office.time.go_to(DEADLINE)
    for text in (office.bo.wait_for("Key progress").text, thread(channel)):
        assert "⚠ code may have work that this report does not show." in text
        assert "home.example" not in text
