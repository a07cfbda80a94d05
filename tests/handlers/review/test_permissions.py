"""Every role tries every action in every state, with the button that the rightful person would have."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import pytest

from handlers import router
from handlers.core.context import RequestContext
from handlers.core.intents import Click, Intent, Submission
from handlers.core.messages import Form, Notice
from handlers.dispatch.requests import person_at, respond
from handlers.drafts.actions import DraftAction
from handlers.review.actions import ReviewAction
from handlers.writing.actions import WritingAction
from handlers.writing.reflection import reflection_input
from pipeline.domain.item import new_id
from pipeline.domain.people import Account
from tests.fakes.driver import PATIENCE
from tests.office import PEOPLE, REFLECTION, ann_works

PEOPLE_TOO = PEOPLE + "".join(
    f'[[people]]\nid = "{name}"\nemails = ["{name}@example.com"]\n' for name in ("peer2", "reader", "outsider")
)
TEAM = """
[[teams]]
id = "payments"
members = ["ann", "bo", "cy", "peer2", "outsider"]
lead = "bo"
peers = ["cy", "peer2"]
readers = ["reader"]
"""
ROLES = {"author": "ann", "lead": "bo", "peer": "cy", "reader": "reader", "outsider": "outsider"}

# What each may do. Anything else must change nothing.
ALLOWED = {
    "draft": {"author": {"edit", "reflect", "skip", "submit"}},
    "peer_review": {"author": {"withdraw"}, "peer": {"approve", "rework", "comment"}, "lead": {"comment"}},
    "tl_approval": {"author": {"withdraw"}, "peer": {"comment"}, "lead": {"approve", "rework", "comment"}},
    "final": {"author": {"amend"}, "peer": {"comment"}, "lead": {"comment"}},
}
READERS = {"draft": {"author"}} | dict.fromkeys(list(ALLOWED)[1:], frozenset({"author", "peer", "lead", "reader"}))


def requests(report, revision):
    return {
        "edit": Submission(WritingAction.EDIT.on(report.id, "plan"), {"add": "Ship it"}),
        "reflect": Submission(
            WritingAction.REFLECT.on(report.id, ""), {reflection_input(report): "Pairing finds faults early."}
        ),
        "skip": Click(WritingAction.SKIP.on(report.id)),
        "submit": Click(WritingAction.SUBMIT.on(report.id, revision, report.basis)),
        "withdraw": Click(WritingAction.WITHDRAW.on(report.id, revision)),
        "amend": Click(WritingAction.AMEND.on(report.id, revision)),
        "approve": Click(ReviewAction.APPROVE.on(report.id, revision)),
        "rework": Submission(ReviewAction.REWORK.on(report.id, revision, 0), {"overall": "Too thin"}),
        "comment": Submission(ReviewAction.COMMENT.on(report.id, revision), {"comment": "Good"}),
    }


@pytest.fixture
def office(closed_office):
    ann_works(closed_office.repo)
    for number, name in enumerate(("peer2", "reader", "outsider", "unknown_sender"), 4):
        setattr(closed_office, name, closed_office.add_user(f"U0{number}", email=f"{name}@example.com"))
    office = closed_office.open(people=PEOPLE_TOO, team=TEAM, top='admins = ["outsider"]')
    for user in (office.bo, office.cy, office.peer2, office.reader, office.outsider):
        user.command("status")
    office.draft()
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit()
    return office


def stages(office):
    yield "draft"
    for user, button, state in [
        (office.ann, "Submit for review", "peer_review"),
        (office.cy, "Approve", "tl_approval"),
        (office.bo, "Approve", "final"),
    ]:
        user.click(button)
        assert office.report().state == state
        yield state


class Undo(Exception):
    pass


def changes_anything(office, account, request):
    """Tried in a transaction that is then undone, so that every attempt meets the same report."""
    services, before = office.services, office.report()
    address = Account(office.fake.service, account)
    with suppress(Undo), services.db.write() as store:
        respond(RequestContext(services, store, person_at(store, address), address, office.time.now()), request)
        after = store.reports.get(before.id)
        raise Undo
    return after != before


def test_each_role_can_do_exactly_what_the_table_says_and_nothing_with_a_stale_button(office):
    for state in stages(office):
        report = office.report()
        for role, name in ROLES.items():
            account = getattr(office, name).id
            fresh, stale = requests(report, report.revision), requests(report, report.revision - 1)
            done = {name for name, request in fresh.items() if changes_anything(office, account, request)}
            assert done == ALLOWED[state].get(role, set()), (state, role)
            old = [request for name, request in stale.items() if request != fresh[name]]
            assert not [each for each in old if changes_anything(office, account, each)], (state, role)


def test_a_forged_click_shows_a_report_only_to_its_readers_and_changes_nothing(office):
    users = {"lead": office.bo, "peer": office.cy, "reader": office.reader, "outsider": office.outsider}
    for state in stages(office):
        report, history = office.report(), office.history()
        for role, user in (users | {"unknown_sender": office.unknown_sender}).items():
            looks = [
                DraftAction.OPEN.on(report.id),
                ReviewAction.WHOLE.on(report.id),
                WritingAction.COPY.on(report.id, "progress"),
            ]
            moves = [
                WritingAction.SUBMIT.on(report.id, report.revision, report.basis),
                WritingAction.EDIT.on(report.id, "progress", 0),
                ReviewAction.APPROVE.on(),
            ]
            for action in [
                *looks,
                *moves,
                WritingAction.COPY_ALL.on(report.id),
                ReviewAction.APPROVE_SHOWN.on("0" * 16),
            ]:
                assert not isinstance(click(office, user, action), Form)
            office.time.settle()
            assert bool(user.showing("login p95")) == (role in READERS[state]), (state, role)
            assert bool(user.showing(REFLECTION)) == (role == "lead" and state != "draft"), (state, role)
        assert (office.report(), office.history()) == (report, history)


def test_a_button_that_reached_the_wrong_person_does_nothing(office):
    draft = office.ann.wait_for("Key progress")
    office.ann.click("Submit for review")
    review = office.cy.wait_for("Waiting for your review")
    for message, label in ((draft, "Refresh"), (draft, "Submit for review"), (review, "Approve")):
        office.outsider.click(label, message=message)
    office.outsider.told("not open to you")
    assert [each.new_state for each in office.history()] == ["draft", "peer_review"]


def test_of_two_simultaneous_approvals_exactly_one_wins(office):
    office.ann.click("Submit for review")
    both, approve = Barrier(2, timeout=PATIENCE), ReviewAction.APPROVE.on(office.report().id, 1)
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda user: (both.wait(), click(office, user, approve))[1], [office.cy, office.peer2]))
    assert sorted(isinstance(reply, Notice) for reply in replies) == [False, True]
    assert [each.new_state for each in office.history()] == ["draft", "peer_review", "tl_approval"]


def click(office, user, action):
    return router.handle(office.services, Intent(Account(office.fake.service, user.id), new_id(), Click(action)))
