"""Who is credited for a ticket that changed hands."""

from dataclasses import replace

import pytest

from pipeline.domain.evidence import Role
from pipeline.domain.people import Account
from tests import samples
from tests.fakes.sources import SPAN
from tests.pipeline.drafting.facts import lines

# A ticket starts in To Do, as Ann's. A step is "status > assignee @ who did it", each part optional, and follows the
# last by five hours or, after "+", by two minutes. The result is the developer, and the tester if any.
STORIES = {
    "handed to QA": ("In Progress, In Review > quinn", "Ann Quinn"),
    "handed to QA and closed": ("In Progress, In Review > quinn, Done", "Ann Quinn"),
    "assigned and then moved": ("In Progress, > quinn, +In Review, Done", "Ann Quinn"),
    "unassigned and then moved": ("In Progress, > nobody, +In Review", "Ann"),
    "picked from QA's queue": ("In Progress, In Review > nobody, > quinn, Done", "Ann Quinn"),
    "started only just before the hand-over": ("In Progress, +In Review > quinn, +Done", "Ann Quinn"),
    "never marked as started": ("In Review > quinn @ ann, Done", "Ann Quinn"),
    "a status of the team's own": ("In Progress, Sign-off > quinn, Done", "Ann Quinn"),
    "only statuses of the team's own": ("Building, Sign-off > quinn, Done", "Ann Quinn"),
    "resolved and then verified": ("In Progress, Resolved > quinn, Done", "Ann Quinn"),
    "resolved unstarted, and verified later": ("Resolved, > quinn, Done", "Ann Quinn"),
    "given back to be closed": ("In Progress, In Review > quinn, Done > ann", "Ann Quinn"),
    "a code review on the way": ("In Progress, Code Review > bo, In Review > quinn, Done", "Ann Quinn"),
    "only a code review": ("In Progress, Code Review > bo, Done", "Ann"),
    "bounced to its developer": ("In Progress, In Review > quinn, In Progress > ann", "Ann Quinn"),
    "bounced and still QA's": ("In Progress, In Review > quinn, In Progress", "Ann Quinn"),
    "reopened and still QA's": ("In Progress, In Review > quinn, To Do, In Progress, In Review, Done", "Ann Quinn"),
    "bounced to another developer": ("In Progress, In Review > quinn, In Progress > bo, Done", "Bo Quinn"),
    "started by another developer": ("> bo, In Progress", "Bo"),
    "taken over": ("In Progress, > bo, Done", "Bo"),
    "taken over and then tested": ("In Progress, > bo, In Review > quinn, Done", "Bo Quinn"),
    "taken over and then in review": ("In Progress, > bo, In Review", "Bo"),
    "taken over from review": ("In Progress, In Review, > bo, +In Progress, Done", "Bo"),
    "taken over while blocked": ("In Progress, Blocked, > bo, Done", "Bo"),
    "put back and done by another": ("In Progress, To Do > nobody, Done > bo", "Bo"),
    "put back": ("In Progress, To Do > nobody", ""),
    "given up while in progress": ("In Progress, > nobody", ""),
    "taken from the backlog straight to review": ("In Review > bo @ bo, Done", "Bo"),
    "analysed and then built": ("Analysis, In Progress > bo, Done", "Bo"),
    "analysed, built and tested": ("Analysis, Building > bo, In Review > quinn, Done", "Bo Quinn"),
    "given to someone else once closed": ("In Progress, Done, > bo", "Ann"),
    "corrected once closed": ("Done, > bo", "Bo"),
}


def play(tracker, story):
    tracker.at = SPAN.start
    issue = tracker.create()
    for step in story.split(", "):
        tracker.wait(**({"minutes": 2} if step.startswith("+") else {"hours": 5}))
        step, _, by = step.removeprefix("+").partition(" @ ")
        status, _, holder = (each.strip() for each in step.partition(">"))
        status = tracker.blocked if status == "Blocked" else status
        tracker.change(issue, status or None, {"": ..., "nobody": None}.get(holder, holder), by or None)
    return issue


def test_a_ticket_is_its_developers_and_whoever_checked_it_is_its_tester(tracker):
    for story, _ in STORIES.values():
        play(tracker, story)
    found = sorted(tracker.read().evidence, key=lambda each: int(each.ref[4:]))
    credited = [[(actor.role, actor.name.split()[0]) for actor in each.actors] for each in found]
    assert dict(zip(STORIES, credited, strict=True)) == {
        name: list(zip((Role.ASSIGNEE, Role.TESTER), people.split(), strict=False))
        for name, (_, people) in STORIES.items()
    }


BO_BUILDS, QUINN_BUILDS = "> bo, In Progress", "> quinn, In Progress"
QUINN_TESTS = "In Progress, Sign-off > quinn, Done"
GIVEN_TO_QUINN = "In Progress, > quinn @ ann, Done @ quinn"
BUILT_AND_TESTED, ONLY_CLOSED = {"assignee": "Ann", "tester": "Quinn"}, {"closer": "Quinn"}


@pytest.mark.parametrize(
    ("story", "other_tickets", "credited"),
    [
        (GIVEN_TO_QUINN, [QUINN_TESTS], BUILT_AND_TESTED),
        (GIVEN_TO_QUINN, [f"{BO_BUILDS}, > quinn"], BUILT_AND_TESTED),
        (GIVEN_TO_QUINN, [QUINN_BUILDS], {"assignee": "Quinn"}),
        (GIVEN_TO_QUINN, [QUINN_BUILDS, "In Progress, In Review > quinn"], {"assignee": "Quinn"}),
        (GIVEN_TO_QUINN, [], ONLY_CLOSED),
        (GIVEN_TO_QUINN, [GIVEN_TO_QUINN], ONLY_CLOSED),
        (GIVEN_TO_QUINN, [QUINN_BUILDS, QUINN_TESTS], ONLY_CLOSED),
        ("In Progress, > quinn, In Review, Done @ quinn", [], ONLY_CLOSED),
        ("In Progress, > quinn, > ann, Done", [], {"assignee": "Ann"}),
        ("In Progress, > quinn, > bo, Done", [QUINN_TESTS, BO_BUILDS], {"assignee": "Bo", "tester": "Quinn"}),
        ("In Progress, > bo", [], {"assignee": "Bo"}),
        ("In Progress, > bo @ bo, Done", [], {"assignee": "Bo"}),
        ("In Progress, +> bo, Done", [], {"assignee": "Bo"}),
        ("In Progress, > bo, In Review > quinn, Done", [], {"assignee": "Bo", "tester": "Quinn"}),
        ("In Progress, In Review, > bo, Done", [BO_BUILDS], {"assignee": "Ann"}),
        ("In Progress, In Review > quinn, > bo, Done", [BO_BUILDS], BUILT_AND_TESTED),
        ("In Progress, In Review, +> quinn, Done", [QUINN_BUILDS], BUILT_AND_TESTED),
        ("In Progress, Sign-off, > quinn, Done", [QUINN_BUILDS], BUILT_AND_TESTED),
    ],
)
def test_with_no_change_of_status_the_receivers_other_tickets_decide(tracker, story, other_tickets, credited):
    for each in (story, *other_tickets):
        play(tracker, each)
    (ticket,) = (each for each in tracker.read().evidence if each.ref == "PAY-1")
    assert {actor.role: actor.name.split()[0] for actor in ticket.actors} == credited


def draft_of(name, reading):
    accounts = frozenset(Account.of(service, name) for service in ("jira", "linear"))
    person = replace(samples.ANN, id=name, name=name.title(), accounts=accounts)
    return lines(*reading.evidence, person=person)


@pytest.mark.parametrize(
    ("story", "developers", "testers"),
    [
        (
            "In Progress, Sign-off > quinn, Done",
            ["progress: Added payout retries [PAY-1]"],
            ["progress: “Add payout retries” (as tester) [PAY-1]"],
        ),
        (
            "In Progress, Sign-off > quinn",
            ["ongoing: Add payout retries (in review) [PAY-1]"],
            ["plan: Test “Add payout retries” (as tester) [PAY-1]"],
        ),
        ("In Progress, Sign-off > quinn, In Progress", ["ongoing: Add payout retries [PAY-1]"], []),
        (GIVEN_TO_QUINN, [], ["collaboration: Closed “Add payout retries” [PAY-1]"]),
    ],
)
def test_each_persons_draft_tells_their_own_part(tracker, story, developers, testers):
    tracker.write(play(tracker, story), "Add payout retries")
    reading = tracker.read()
    assert (draft_of("ann", reading), draft_of("quinn", reading)) == (developers, testers)


def test_a_ticket_that_a_tester_is_given_in_progress_is_in_review(tracker):
    tracker.write(play(tracker, "In Progress, > quinn"), "Add payout retries")
    play(tracker, QUINN_TESTS)
    reading = tracker.read()
    assert "ongoing: Add payout retries (in review) [PAY-1]" in draft_of("ann", reading)
    assert "plan: Test “Add payout retries” (as tester) [PAY-1]" in draft_of("quinn", reading)
