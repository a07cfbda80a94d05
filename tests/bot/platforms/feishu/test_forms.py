"""A form is a card of its own, and whatever is typed into it comes back."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.platforms.feishu import forms
from handlers.core.intents import Submission
from handlers.core.messages import CHECKED, Control, FormErrors, Input, Option, notice
from tests.bot.platforms.slack.connection import EDIT, SAVE, form_of
from tests.fakes.feishu import FeishuForm
from tests.fakes.feishu.form import Quirks
from tests.fakes.feishu.schema import card_problems
from tests.fakes.feishu.tenant import Posted

NOTES = Input("notes", "Notes", Control.TEXT, hint="In your own words")
PLACES = tuple(Option(f"field{n}", f"Move to field {n}") for n in range(20))


def lines(count):
    pairs = (
        (Input(f"text{n}", f"Line {n}", Control.TEXT, f"Old {n}"), Input(f"where{n}", "Goes", Control.CHOICE, "field0"))
        for n in range(count)
    )
    return form_of(*(each for text, where in pairs for each in (text, replace(where, options=PLACES, attached=True))))


def test_every_kind_of_input_comes_back_in_order_and_empty_where_nothing_was_given(connection):
    inputs = [
        NOTES,
        Input("where", "Where", Control.CHOICE, "", options=(Option("", "Nowhere"), *PLACES)),
        Input("none", "Nothing blocks me", Control.CHECK),
        Input("day", "Expected", Control.DAY),
        Input("owner", "Owner"),
    ]
    connection.click(form_of(*inputs)).submit()
    assert list(connection.request.values.items()) == [(each.name, "") for each in inputs]
    typed = {"Notes": "a\nb", "Where": "Move to field 3", "Nothing": True, "Expected": "2026-04-15", "Owner": "Li"}
    assert connection.click(form_of(*inputs)).fill(typed).submit().notice == "✓ Saved."
    values = {"notes": "a\nb", "where": "field3", "none": CHECKED, "day": "2026-04-15", "owner": "Li"}
    assert connection.request == Submission(SAVE, values)
    assert connection.click(form_of(*inputs).with_values(values)).values == values


def test_an_error_stands_beside_its_input_which_keeps_its_text(connection):
    form = form_of(Input("owner", "Owner"), NOTES)
    card = connection.click(form).fill({"Notes": "n/a"})
    connection.answer(
        FormErrors({"notes": "Say <at id=all></at> more.", "gone": "Too late."}, form.with_values({"notes": "n/a"}))
    )
    assert card.submit().errors == {"Notes": "Say <at id=all></at> more.", "": "Too late."}
    assert card.values == {"owner": "", "notes": "n/a"}


def test_a_value_that_the_handler_changed_replaces_the_typed_one(connection):
    card = connection.click(form_of(NOTES)).fill({"Notes": "mine"})
    connection.answer(FormErrors({"notes": "Merged."}, form_of(NOTES).with_values({"notes": "theirs\nmine"})))
    card.submit()
    assert card.values == {"notes": "theirs\nmine"}


def test_a_form_that_cannot_be_rebuilt_stays_as_it_was_typed(connection):
    card = connection.click(form_of(NOTES)).fill({"Notes": "Keep me"})
    for error in ("Busy.", "This report has been submitted. " * 5):
        connection.answer(FormErrors({"notes": error}))
        assert error.strip() in card.submit().errors[""]
    assert (card.values, card.posted.edits) == ({"notes": "Keep me"}, 0)


def test_an_error_too_long_for_the_card_is_also_sent_whole(connection):
    form, error = form_of(replace(NOTES, value="新" * 6000)), "旧" * 6000
    card = connection.click(form)
    connection.answer(FormErrors({"notes": error}, form))
    outcome = card.submit()
    assert (list(outcome.errors), outcome.notice, card.values) == (["Notes"], error, {"notes": "新" * 6000})


def test_a_notice_takes_the_forms_place_and_cancel_asks_nothing_of_the_handler(connection):
    card = connection.click(form_of(NOTES))
    connection.answer(notice("Your zone is UTC."))
    assert card.submit().notice == "Your zone is UTC."
    card = connection.click(replace(form_of(NOTES), language="zh"))
    asked = len(connection.keys)
    card.cancel()
    assert (card.posted.seen.text, len(connection.keys)) == ("已取消，内容没有改动。", asked)


def test_the_same_values_twice_have_one_key_and_other_values_another(connection):
    card = connection.click(form_of(NOTES))
    connection.answer(FormErrors({"notes": "No."}, form_of(NOTES)))
    card.submit()
    card.submit()
    connection.click(form_of(NOTES)).submit()
    _, first, second, _, other_card = connection.keys
    assert first == second != other_card


def test_a_large_form_is_paged_between_lines_and_each_page_is_sent_alone(connection):
    first = connection.click(lines(20))
    pages = [first, *first.others]
    assert len(pages) > 1
    assert [name for page in pages for name in page.values] == [each.name for each in lines(20).inputs]
    assert all(next(iter(page.values)).startswith("text") for page in pages)
    assert f"Edit (1/{len(pages)})" in first.text

    last, names = pages[-1].fill({"text19": "New"}), list(pages[-1].values)
    connection.answer(FormErrors({"text19": "No."}, lines(20).with_values({"text19": "New"})))
    assert last.submit().errors == {"Line 19": "No."}
    assert list(connection.request.values) == list(last.values) == names
    assert len(connection.fake.calls_to("post")) == 1 + len(pages)


def test_each_page_of_a_large_form_is_read_from_its_buttons_name_and_the_boxes_that_changed(connection):
    connection.ann.behave(Quirks(button_value=False, untouched="absent"))
    first = connection.click(lines(20))
    for page in (first, *first.others):
        shown = page.values
        changed = next(iter(shown))
        connection.answer(FormErrors({changed: "No."}, lines(20).with_values({changed: "New"})))
        assert page.fill({changed: "New"}).submit().errors
        assert page.submit().closed
        assert connection.request == Submission(SAVE, shown | {changed: "New"})


def test_a_dash_empties_a_box_unless_that_is_what_it_showed(connection):
    inputs = (
        replace(NOTES, value="Old"),
        Input("sign", "Sign", value="-"),
        Input("day", "By", Control.DAY, "2026-04-15"),
    )
    card = connection.click(form_of(*inputs))
    assert "To leave this empty, type -" in card.text
    card.fill({"Notes": "——", "By": "-"}).submit()
    assert connection.request.values == {"notes": "", "sign": "-", "day": ""}


def test_a_text_beyond_any_card_is_refused_with_a_way_out(connection):
    assert "use Copy" in connection.click(form_of(replace(NOTES, value="长" * 12_000)))


def test_a_form_that_feishu_refuses_is_reported_to_the_clicker(connection):
    connection.answer(form_of(NOTES))
    message = connection.send(notice("Draft", EDIT).message)
    connection.fake.fail("post", 99991403, status=429)
    assert "this month's Feishu API calls" in connection.ann.click("Edit", message=message)


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.sampled_from(["a", "字", "😀", " ", "\n", '"', "word "]), st.integers(1, 700)), max_size=6)
)
def test_a_long_value_is_spread_over_valid_boxes_and_joined_again(runs):
    text = "".join(piece * count for piece, count in runs).strip()
    (card,) = forms.cards(form_of(replace(NOTES, value=text)))
    assert card_problems(card) == []
    returned = FeishuForm(Posted("om", "reply", card, 0), press=None).values["notes"]
    # The client trims each box, and only so much white space is kept between two.
    assert returned.split() == text.split()
    assert returned == text or any(piece.isspace() and count > 4 for piece, count in runs)
