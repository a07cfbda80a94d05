"""Every form of the product, in each way in which Feishu might send it."""

import json
from datetime import time
from itertools import cycle, product

import pytest

from handlers.core import outbox
from handlers.core.outbox import Topic
from handlers.dispatch import open_forms
from pipeline.domain.item import REMOVED
from pipeline.domain.matching import MatchReason, Proposal
from pipeline.domain.people import Account
from tests.fakes.feishu.form import Quirks
from tests.office import PLAN, REFLECTION, TEAM, Office, ann_works

WAYS = ("absent", "null", "sent")
TICKS = cycle(("calls back", "needs a callback", "local", "needs a callback"))
WORST, *OTHERS = (Quirks(next(TICKS), *each) for each in product((False, True), WAYS, WAYS))
LONG = " ".join(f"Step {n} of the rollback was rehearsed." for n in range(30))


@pytest.fixture
def office(tmp_path, fake):
    office = Office(tmp_path, fake)
    ann_works(office.repo)
    yield office.open(team=TEAM + 'draft_at = "17:00"')
    office.close()


def texts(office):
    return [item.text for item in office.report().lines]


def draft_time(office):
    with office.services.db.read() as store:
        return store.people.get("ann").draft_at


def propose(office, *logins):
    with office.services.db.write() as store:
        for login in logins:
            proposal = Proposal(
                person="ann", account=Account.of("jira", login), reason=MatchReason.NAME, shown_as=login
            )
            store.links.propose(proposal, office.time.now())
        outbox.show(store, "bo", Topic.MATCHES.about())
    office.time.settle()


def logins(office):
    with office.services.db.read() as store:
        return sorted(store.people.get("ann").names_on("jira"))


def edit_lines(office, quirks):
    def edit():
        return office.ann.click("Edit", near="Key progress")

    first, second, routine = texts(office)
    assert edit().submit().closed
    assert texts(office) == [first, second, routine]
    edit().fill({"Line 2": "Made login fast", "Add lines": "Ran the incident review"}).submit()
    assert sorted(texts(office)) == sorted([first, "Made login fast", "Ran the incident review", routine])

    told = edit().fill({"Line 4": ""}).submit().notice
    if quirks.emptied != "sent":
        assert ("Ran the incident review" in texts(office), "type - in it" in told) == (True, True)
        edit().fill({"Line 4": "-"}).submit()
    office.ann.click("Edit", near="Also done").fill({"Line 3 goes": "Remove"}).submit()
    assert texts(office) == [first, "Made login fast"]
    assert len(office.report().items_in(REMOVED)) == 2


def correct_and_forget(office):
    before = texts(office)
    form = office.ann.click("This is wrong", near="Key progress")
    assert form.fill({"refund replay": "Not mine", "Right wording of line 1": "Closed a hole"}).submit().errors
    assert form.fill({"Right wording of line 1": "-"}).submit().closed
    assert texts(office) == before[1:]
    office.ann.command("memory")
    assert "Nothing was forgotten" in office.ann.click("Forget").submit().notice
    office.ann.click("Forget").fill({"Not mine": True}).submit()
    assert sorted(texts(office)) == sorted(before)


def reflect(office):
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.ann.say(LONG)
    assert office.ann.click("Save as reflection").submit().closed
    assert office.report().reflection == f"{REFLECTION}\n{LONG}"
    assert office.ann.click("Change reflection").fill_box("takeaway", 1, "That is all.").submit().closed
    head, tail = office.report().reflection.rsplit(" That", 1)
    assert (f"{REFLECTION}\n{LONG}".startswith(head), len(head) > 700, tail) == (True, True, " is all.")


def plan(office):
    assert office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit().closed
    assert office.ann.click("Change blocker plan").submit().closed
    assert office.report().no_blockers
    form = office.ann.click("Change blocker plan")
    assert form.fill({"blocker": "No certificate", "plan": PLAN, "expected": "2026-04-15"}).submit().errors
    assert form.fill({"Nothing blocks me": False}).submit().closed
    assert office.ann.click("Change blocker plan").submit().closed
    (item,) = office.report().blockers
    assert (item.text, item.blocker.plan, str(item.blocker.expected)) == ("No certificate", PLAN, "2026-04-15")
    assert not office.report().no_blockers


def review(office):
    office.ann.click("Submit for review")
    assert office.bo.click("Comment").fill({"Your comment": "Good week"}).submit().closed
    form = office.bo.click("Ask for rework")
    assert form.submit().errors
    assert form.fill({"Made login fast": "How fast?"}).submit().closed
    assert [each.text for each in office.report().comments] == ["Good week", "How fast?"]


def change_settings(office):
    office.ann.command("settings")
    form = office.ann.click("Change")
    assert form.fill({"zone": "Nowhere", "draft_at": "15:00"}).submit().errors
    assert form.fill({"zone": "UTC"}).submit().closed
    assert office.ann.click("Change").submit().closed
    assert draft_time(office) == time(15)
    office.ann.click("Change").fill({"draft_at": "-"}).submit()
    assert draft_time(office) is None


def match_accounts(office):
    propose(office, "right-one", "wrong-one")
    assert office.bo.click("Choose").fill({"wrong-one": False}).submit().closed
    assert logins(office) == ["right-one"]
    office.bo.wait_for("no match to propose")


@pytest.mark.parametrize(
    "quirks", [WORST, *(pytest.param(each, marks=pytest.mark.thorough) for each in OTHERS)], ids=repr
)
def test_every_form_saves_what_the_person_saw_in_it(office, quirks):
    for user in office.ann, office.bo:
        user.behave(quirks)
    office.draft()
    edit_lines(office, quirks)
    correct_and_forget(office)
    reflect(office)
    plan(office)
    review(office)
    change_settings(office)
    match_accounts(office)


@pytest.mark.parametrize("untouched", ["absent", pytest.param("sent", marks=pytest.mark.thorough)])
def test_a_card_whose_form_is_not_stored_saves_what_was_changed_and_no_more(office, monkeypatch, untouched):
    """The cards of version 0.1 are like this, and so is one that outlives the retention time."""
    monkeypatch.setattr(open_forms, "remember", lambda _turn, reply: reply)
    for user in office.ann, office.bo:
        user.behave(Quirks(untouched=untouched))
    office.draft()
    first, _, routine = texts(office)
    office.ann.click("Edit", near="Key progress").fill({"Line 2": "Made login fast"}).submit()
    assert texts(office) == [first, "Made login fast", routine]
    office.ann.click("Edit", near="Also done").fill({"Line 3 goes": "Remove"}).submit()
    assert texts(office) == [first, "Made login fast"]

    office.ann.command("settings")
    office.ann.click("Change").fill({"draft_at": "15:00"}).submit()
    office.ann.click("Change").fill({"zone": "UTC"}).submit()
    assert draft_time(office) == time(15)

    office.ann.say(LONG)
    office.ann.click("Save as reflection")
    office.ann.click("Change reflection").submit()
    assert office.report().reflection == LONG
    outcome = office.ann.click("Change reflection").fill_box("takeaway", 1, "That is all.").submit()
    if untouched == "absent":
        assert ("Not saved" in outcome.errors[""], office.report().reflection) == (True, LONG)
    else:
        assert office.report().reflection.endswith(" That is all.")


def test_a_save_button_as_it_was_first_posted_is_read_or_says_that_nothing_was_saved(connection):
    memo = {"action": "plan|r1|", "language": "en", "round": 1, "piece": False}
    memo["boxes"] = [["none", "check", ""], ["plan", "text", ""], ["plan", "text", " "], ["expected", "day", ""]]
    typed = {"box_1_0": True, "box_1_1": "Ask", "box_1_2": "Bo", "box_1_3": "2026-04-15 +0800"}
    event = {"operator": {"open_id": connection.ann.id}, "context": {"open_message_id": "om_1"}}

    def press(**more):
        action = {"tag": "button", "name": "save", "form_value": typed, **more}
        return connection.fake.server.deliver(
            connection.ann.envelope("card.action.trigger", event | {"action": action})
        )

    answer = press()
    assert (list(answer), "Not saved" in answer["toast"]["content"], connection.keys) == (["toast"], True, [])
    press(value={"form": json.dumps(memo)})
    assert connection.request.values == {"none": "yes", "plan": "Ask Bo", "expected": "2026-04-15"}


@pytest.mark.thorough
def test_a_stored_form_is_its_openers_alone_and_holds_none_of_the_authors_lines(office):
    office.draft()
    office.finish()
    form = office.bo.click("Ask for rework")
    with office.services.db.read() as store:
        (stored,) = store.personal_data("bo").export(set())["searches"]
        assert store.stash.get("cy", stored["id"]) is None
    assert [(text in form.text, text in stored["asked"]) for text in texts(office)[:2]] == [(True, False)] * 2
