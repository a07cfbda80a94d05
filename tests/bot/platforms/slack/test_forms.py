from dataclasses import replace

import pytest

from handlers.core.intents import Click, Submission
from handlers.core.messages import CHECKED, Action, Control, FormErrors, Input, Message, Notice, Option, Verbatim, plain
from tests.bot.platforms.slack.connection import COPY, SAVE, Connection, form_of
from tests.fakes.driver import Outcome

PLAN = Input("plan", "Your plan", Control.TEXT)
FIELDS = (Option("", "Keep here"), Option("other", "Also done"))
EVERY_KIND = form_of(
    Input("title", "Title", value="Fix <b> & co"),
    PLAN,
    Input("field", "Move to", Control.CHOICE, options=FIELDS),
    Input("none", "No blockers", Control.CHECK),
    Input("due", "Expected", Control.DAY),
)


def test_an_untouched_form_gives_every_input_in_order(connection: Connection) -> None:
    assert connection.click(EVERY_KIND).submit() == Outcome(closed=True)
    assert connection.request.action == SAVE
    values = [("title", "Fix <b> & co"), ("plan", ""), ("field", ""), ("none", ""), ("due", "")]
    assert list(connection.request.values.items()) == values


def test_only_an_input_that_may_stay_empty_is_marked_optional(connection: Connection) -> None:
    connection.click(form_of(replace(PLAN, required=True), Input("owner", "Owner")))
    assert [block["optional"] for block in connection.ann.member.modals[-1].body["blocks"]] == [False, True]


def test_every_kind_of_input_gives_what_was_entered(connection: Connection) -> None:
    entered = {
        "Title": "",
        "plan": "Call\nLi Si",
        "Move to": "Also done",
        "No blockers": True,
        "Expected": "2026-04-15",
    }
    connection.click(EVERY_KIND).fill(entered).submit()
    values = {"title": "", "plan": "Call\nLi Si", "field": "other", "none": CHECKED, "due": "2026-04-15"}
    assert connection.request == Submission(SAVE, values)


def test_a_long_value_is_spread_over_boxes_and_joined_again(connection: Connection) -> None:
    text = "\n\n".join(f"第 {number} 段 " + "word " * 99 + "end" for number in range(12))
    form = connection.click(form_of(replace(PLAN, value=text)))
    form.submit()
    assert "Your plan (3/3)" in form.text
    assert connection.request.values == {"plan": text}


def test_the_key_of_a_submission_follows_its_values(connection: Connection) -> None:
    form = connection.click(form_of(PLAN)).fill({"plan": "wait"})
    connection.answer(*[FormErrors({"plan": "Too vague"})] * 2)
    form.submit()
    form.submit()
    form.fill({"plan": "Call Li Si"}).submit()
    _, first, again, changed = connection.keys
    assert first == again != changed


@pytest.mark.parametrize("rebuilt", [None, form_of(replace(PLAN, value="wait"))])
def test_an_error_stands_beside_its_input_and_the_text_stays(connection: Connection, rebuilt) -> None:
    form = connection.click(form_of(PLAN)).fill({"plan": "wait"})
    connection.answer(FormErrors({"plan": "Too vague"}, rebuilt))
    assert form.submit() == Outcome(False, {"Your plan": "Too vague"})
    assert form.values == {"plan": "wait"}
    assert connection.ann.member.modals[-1].edits == 0


def test_a_conflict_redraws_the_form_with_its_new_action_values_and_errors(connection: Connection) -> None:
    form = connection.click(form_of(PLAN)).fill({"plan": "mine"})
    merged = form_of(replace(PLAN, value="mine, merged"), Input("new", "New item", value="theirs"))
    connection.answer(
        FormErrors({"plan": "Changed meanwhile", "gone": "One was removed"}, replace(merged, action=Action("v8")))
    )
    assert form.submit() == Outcome(False, {"": "One was removed", "Your plan": "Changed meanwhile"})
    assert form.submit().closed
    assert connection.request == Submission(Action("v8"), {"plan": "mine, merged", "new": "theirs"})


def test_an_error_drawn_into_the_form_goes_when_it_no_longer_applies(connection: Connection) -> None:
    grown = form_of(PLAN, Input("new", "New item"))
    form = connection.click(form_of(PLAN))
    connection.answer(FormErrors({"plan": "Changed meanwhile"}, grown), FormErrors({"new": "Needed"}, grown))
    form.submit()
    assert form.submit().errors == {"New item": "Needed"}


@pytest.mark.parametrize(("inputs", "label"), [((PLAN,), "Your plan"), ((), "")])
def test_an_error_that_names_no_input_is_still_shown(
    connection: Connection, inputs: tuple[Input, ...], label: str
) -> None:
    form = connection.click(form_of(*inputs))
    connection.answer(FormErrors({"": "Busy; try again"}))
    assert form.submit() == Outcome(False, {label: "Busy; try again"})


def test_a_notice_takes_the_forms_place_and_its_buttons_work(connection: Connection) -> None:
    form = connection.click(form_of(PLAN))
    connection.answer(Notice(Message.saying("Saved", COPY)), Notice(Message.saying("Copied", COPY)), form_of(PLAN))
    assert form.submit() == Outcome(True, notice="Saved")
    assert connection.ann.click("Copy") == "Copied"
    assert connection.request == Click(COPY.action)
    assert connection.ann.click("Copy").values == {"plan": ""}


def test_a_notice_too_long_for_a_modal_arrives_in_the_dm(connection: Connection) -> None:
    form = connection.click(form_of(PLAN))
    connection.answer(Notice(Message("Yours", (Verbatim("x" * 25_000),))))
    assert form.submit().closed
    assert "".join(message.text for message in connection.ann.messages[1:]) == "x" * 25_000


def test_labels_over_slacks_limits_still_show_whole(connection: Connection) -> None:
    title, label, hint, option = "title " * 9, "label " * 400, "hint " * 500, "option " * 20
    options = (Option("long", option), *(Option(str(number), f"No. {number}") for number in range(150)))
    choice = Input("pick", label, Control.CHOICE, "149", hint, options)
    form = connection.click(replace(form_of(choice), title=title, intro=(plain("Choose"),)))
    assert all(text in form.text for text in (title, label, hint, option, "Choose"))
    assert form.values == {"pick": "149"}


def test_a_form_beyond_what_a_modal_holds_says_so(connection: Connection) -> None:
    assert "too long" in connection.click(form_of(replace(PLAN, value="word " * 60_000)))
