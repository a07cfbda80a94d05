"""A lead with thirty reports."""

import re
from itertools import pairwise

import pytest

from pipeline.domain.report import State
from tests.scenarios import crowd


def shown(lead):
    """The queue's last part, which has its button, and the authors in it."""
    start = lead.showing("Review queue")[-1]
    parts = [each for each in lead.messages if each.order >= start.order and each.summary == start.summary]
    return parts[-1], re.findall(r"^Dev (p\d\d) ·", "\n".join(each.text for each in parts), re.MULTILINE)


def final(office, people):
    return [each for each in people if office.report(each).state is State.FINAL]


@pytest.mark.thorough
def test_thirty_reports_make_one_queue_with_blockers_first_and_arrive_whole_in_the_digest(closed_office):
    office, channel = closed_office, closed_office.fake.add_channel()
    people = crowd.gather(office, 30, f'digest = "{channel.id}"')
    pings = set()
    for start, end in pairwise([0, 1, 2, 3, 10, 20, 29, 30]):
        crowd.hand_in(office, people[start:end], blocked=("p17", "p29"))
        pings |= {each.id for each in office.bo.messages}
    assert len(pings) <= 6
    queue, first = shown(office.bo)
    assert (first[:2], len(first)) == (["p17", "p29"], 10)
    office.bo.click("Approve all shown (10)", message=queue)
    assert final(office, people) == sorted(first)
    assert not set(shown(office.bo)[1]) & set(first)
    office.bo.click("Approve all shown (10)", message=queue)
    office.bo.told("Nothing was approved")
    assert final(office, people) == sorted(first)

    office.time.go_to("2026-04-13T12:00:00Z")
    (digest,) = channel.messages
    assert "30 of 30 reports" in digest.text
    details = "\n".join(each.text for each in channel.replies(digest))
    assert [each for each in people if f"{each} export" not in details] == []


def test_a_queue_that_has_changed_since_it_was_read_approves_nothing(closed_office):
    office = closed_office
    people = crowd.gather(office, 6)
    crowd.hand_in(office, people[:5])
    stale, _ = shown(office.bo)
    crowd.hand_in(office, people[5:])
    office.bo.click("Approve all shown (5)", message=stale)
    office.bo.told("Nothing was approved")
    assert final(office, people) == []
    office.bo.click("Approve", near="Dev p04", message=shown(office.bo)[0])
    assert final(office, people) == ["p04"]
    office.bo.click("Approve all shown (5)")
    assert final(office, people) == people
    assert office.bo.showing("Nothing waits for you")


@pytest.mark.thorough
def test_the_queue_does_not_pass_a_plan_off_as_finished_work(office):
    office.draft()
    office.finish()
    office.cy.command("note Ran the incident review")
    office.draft(office.cy)
    office.cy.say("plan: Ship the importer")
    office.finish(office.cy)
    assert (
        "• Ran the incident review (own words)\n• Next week: Ship the importer"
        in office.bo.wait_for("Review queue").text
    )
