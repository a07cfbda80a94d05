"""A company's own days for drafts and deadlines, and its rule on quiet weeks."""

import pytest

from pipeline.domain.report import State
from tests.handlers.schedule.test_schedule import monday
from tests.office import TEAM


def rule(draft_at, deadline):
    return f'{TEAM}draft_at = "{draft_at}"\ndeadline = "{deadline}"\n'


def counts_at(office, *moments):
    counts = []
    for moment in moments:
        office.time.go_to(f"2026-04-{moment}:00Z")
        counts.append(len(office.ann.messages))
    return counts


def test_a_thursday_draft_is_nudged_called_for_and_summed_up_on_friday(closed_office):
    office = monday(closed_office, rule("Thursday 16:00", "Friday 18:00"))
    assert counts_at(office, "09T15:59", "09T16:00", "09T18:01", "10T15:59", "10T16:00") == [0, 1, 2, 2, 3]
    assert "Due 10 April 18:00" in office.ann.messages[0].text
    office.time.go_to("2026-04-10T18:00:00Z")
    assert "Late (1): Ann Li" in office.bo.wait_for("Weekly digest").text


@pytest.mark.thorough
def test_two_hours_to_write_have_one_reminder_and_a_draft_time_after_them_is_refused(closed_office):
    office = monday(closed_office, rule("Fri 4pm", "Fri 6pm"))
    assert counts_at(office, "10T16:00", "10T16:59", "10T17:00", "10T18:00") == [1, 1, 2, 2]
    assert "Late (1): Ann Li" in office.bo.wait_for("Weekly digest").text
    office.ann.command("settings")
    office.ann.told("Your draft arrives on Friday 16:00")
    (error,) = office.ann.click("Change").fill({"Send my draft": "19:00"}).submit().errors.values()
    assert "The deadline (Friday 18:00) is not after the draft (Friday 19:00)" in error


@pytest.mark.thorough
def test_a_monday_draft_is_of_the_week_before_even_for_a_team_that_began_on_sunday(closed_office):
    closed_office.commit("feat: add payout retries")
    office = closed_office.down_until("2026-04-13T07:00:00Z", team=rule("周一 9:00", "周一 12:00"))
    assert counts_at(office, "13T08:59", "13T09:00") == [0, 1]
    assert "payout retries" in office.ann.wait_for("6–12 April").text
    office.time.go_to("2026-04-13T12:00:00Z")
    assert "6–12 April" in office.bo.wait_for("Weekly digest").text


def test_without_quiet_weeks_someone_with_no_work_gets_a_draft_and_is_late(closed_office):
    office = monday(closed_office, rule("16:00", "Friday 18:00") + "quiet_weeks = false")
    office.time.go_to("2026-04-10T18:00:00Z")
    assert office.report("cy").state is State.DRAFT
    assert "Submit for review" in office.cy.messages[0].buttons
    assert "Late (3)" in office.bo.wait_for("Weekly digest").text
