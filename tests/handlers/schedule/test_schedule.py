"""Drafts and reminders that come by themselves."""

from handlers.drafts import jobs
from handlers.schedule import sending
from pipeline.domain.report import State
from storage.scheduled_tasks import ScheduledKind, ScheduledTask
from tests.office import PEOPLE, SOURCE, TEAM, ann_works
from tests.product_text import product_label, product_words

SCHEDULED = TEAM + 'draft_at = "16:00"\n'
ADMIN = 'admins = ["cy"]'


def monday(office, team=SCHEDULED, **settings):
    ann_works(office.repo)
    return office.down_until("2026-04-06T09:00:00Z", team=team, **settings)


def firsts(user):
    return [message.summary[:30] for message in user.messages]


def test_an_unfinished_draft_is_nudged_twice_and_never_submitted_or_discarded(closed_office):
    office = monday(closed_office)
    counts = []
    for moment in ("10T15:59", "10T16:00", "10T17:59", "10T18:01", "13T09:59", "13T10:00", "17T15:59"):
        office.time.go_to(f"2026-04-{moment}:00Z")
        counts.append(len(office.ann.messages))
    assert counts == [0, 1, 1, 2, 2, 3, 3]
    draft, nudge, last_call = office.ann.messages
    assert "Due 13 April 12:00" in draft.text
    assert nudge.buttons == ("Open", "Snooze", "Skip this week")
    assert "is due on 13 April 12:00. Still needed: Reflection and Blocker plan" in last_call.text
    assert office.report(week="last").state is State.DRAFT
    assert len(office.cy.messages) == 1, "a quiet week is not nudged"


def test_a_snooze_waits_for_the_next_working_hours_and_submitting_ends_the_reminders(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T19:30:00Z")
    office.ann.click("Snooze")
    office.ann.told("again on 13 April 08:00")
    office.time.go_to("2026-04-13T07:59:00Z")
    assert len(office.ann.showing("is waiting")) == 1
    office.time.go_to("2026-04-13T08:00:00Z")
    assert len(office.ann.showing("is waiting")) == 2
    office.finish()
    office.time.go_to("2026-04-14T00:00:00Z")
    assert not office.ann.showing(product_words("is due on"))


def test_a_skipped_week_is_not_late_and_its_work_comes_in_the_next_draft(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T16:30:00Z")
    office.ann.click("Skip this week")
    office.time.go_to("2026-04-13T13:00:00Z")
    assert [each.buttons for each in office.ann.messages] == [("Write it anyway",)]
    office.bo.command("team")
    overview = office.bo.told("payments · 6–12 April").text
    assert ("Skipped (1): Ann Li" in overview, product_label("Late") in overview) == (True, False)
    office.time.go_to("2026-04-17T16:00:00Z")
    assert "320 ms (carried over from 8 April)" in office.ann.wait_for("13–19 April").text


def test_what_a_quiet_week_held_and_what_followed_it_come_in_the_next_draft(closed_office):
    office = monday(closed_office)
    office.repo.commit("docs: fix a typo", author="Cy <cy@example.com>", at="2026-04-09T12:00:00Z", files={"a.md": "a"})
    office.time.go_to("2026-04-10T19:00:00Z")
    office.commit("feat: add payout retries", author="Cy <cy@example.com>")
    office.time.go_to("2026-04-17T16:00:00Z")
    assert [item.text for item in office.report("cy").items] == [
        "Added payout retries (carried over from 10 April)",
        "Routine: 1 change to docs (carried over from 9 April)",
    ]


def test_someone_away_all_week_gets_nothing_and_is_shown_as_away(closed_office):
    office = monday(closed_office)
    office.ann.command("away 6-10 April")
    office.ann.told("away from 6 April to 10 April")
    before = len(office.ann.messages)
    office.time.go_to("2026-04-13T13:00:00Z")
    assert len(office.ann.messages) == before
    office.bo.command("team")
    office.bo.told("Away (1): Ann Li")


def test_cancelling_an_absence_and_choosing_a_time_move_the_draft(closed_office):
    office = monday(closed_office)
    office.ann.command("away this week")
    office.ann.command("away cancel")
    office.ann.command("settings")
    form = office.ann.click("Change")
    assert "such as 16:00" in form.fill({"Send my draft": "teatime"}).submit().errors["Send my draft at"]
    assert form.fill({"Send my draft": "2:30pm", "Time zone": "Europe/Berlin"}).submit().closed
    office.time.go_to("2026-04-10T12:29:00Z")
    assert not office.ann.showing(product_label("Key progress"))
    office.time.go_to("2026-04-10T12:30:00Z")
    assert office.ann.showing("Key progress")


def test_an_early_report_is_not_drafted_again_and_monday_mornings_command_means_last_week(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-09T15:00:00Z")
    office.draft(office.bo)
    office.finish(office.bo)
    before = firsts(office.bo)
    office.time.go_to("2026-04-13T09:00:00Z")
    assert firsts(office.bo) == before
    office.ann.command("")
    assert office.report() is None
    office.time.go_to("2026-04-13T14:00:00Z")
    office.ann.command("")
    assert "Your draft for 6–12 April is still open" in office.ann.wait_for("Due 20 April").text


def test_after_weeks_of_downtime_only_the_last_is_drafted_with_the_rest_in_it_and_no_reminder(closed_office):
    office = monday(closed_office).down_until("2026-04-22T03:00:00Z", team=SCHEDULED)
    assert office.ann.messages == []
    office.time.go_to("2026-04-24T15:00:00Z")
    (draft,) = office.ann.messages
    assert "13–19 April" in draft.text
    assert "login p95" in draft.text
    office.open(team=SCHEDULED)
    assert office.ann.messages == [draft]


def test_a_second_job_that_comes_to_a_sent_draft_at_night_does_not_send_it_again(closed_office):
    office = monday(closed_office)
    office.time.go_to("2026-04-10T23:00:00Z")
    (draft,) = office.ann.showing("login p95")
    sending.send_draft(office.services, ScheduledTask(ScheduledKind.DRAFT, "ann", "2026-W15"))
    office.time.go_to("2026-04-13T09:00:00Z")
    assert [each.id for each in office.ann.showing("login p95")] == [draft.id]


def test_a_deactivated_account_gets_no_draft_and_is_not_late(closed_office):
    office = monday(closed_office)
    office.fake.deactivate(office.ann.id)
    office.time.go_to("2026-04-13T13:00:00Z")
    assert office.report(week="last") is None
    office.bo.command("team")
    assert "Ann" not in office.bo.told("payments · 6–12 April").text


def test_a_run_that_keeps_failing_alerts_the_admin_once_and_can_be_retried(closed_office, monkeypatch):
    office = monday(closed_office, top=ADMIN)
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "save_offered_draft", lambda *_: 1 / 0)
        office.time.go_to("2026-04-10T17:00:00Z")
    (alert,) = office.cy.messages
    assert "A scheduled draft failed four times (ZeroDivisionError)" in alert.text
    assert office.ann.messages == []
    office.cy.click("Retry")
    assert len(office.ann.showing("login p95")) == 1


def test_the_admin_hears_once_of_a_failed_source_and_of_a_year_without_holiday_data(closed_office):
    wiki = SOURCE + '[[sources]]\nname = "wiki"\ntype = "git"\npath = "wiki"\n'
    office = closed_office.down_until(
        "2040-04-13T07:00:00Z", team=SCHEDULED + 'calendar = "CN"', sources=wiki, top=ADMIN
    )
    office.time.advance(hours=10)
    assert [len(office.cy.showing(text)) for text in ("CN for 2040", "went out without wiki")] == [1, 1]


def test_a_person_on_two_teams_gets_one_draft_at_their_home_teams_time(closed_office):
    office = monday(
        closed_office, SCHEDULED + '[[teams]]\nid = "risk"\nmembers = ["ann"]\nlead = "cy"\ndraft_at = "9:00"'
    )
    office.time.go_to("2026-04-10T15:59:00Z")
    assert office.ann.messages == []
    office.time.go_to("2026-04-10T16:00:00Z")
    office.finish()
    assert office.report().lead == "bo"
    office.time.go_to("2026-04-13T12:00:00Z")
    assert "login p95" in office.cy.wait_for("risk · 6–12 April").text


def test_the_weeks_first_day_is_a_setting(closed_office):
    office = monday(closed_office, top='week_start = "sunday"', people=PEOPLE)
    office.repo.commit("feat: add payout retries", at="2026-04-05T10:00:00Z")
    office.time.go_to("2026-04-10T16:00:00Z")
    assert "payout retries" in office.ann.wait_for("Ann Li · 5–11 April").text
