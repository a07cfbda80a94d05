"""The Home tab, with a scripted handler behind it."""

from handlers.messages import Input, Message, Notice, Section, notice, plain
from tests.bot.slack.door import EDIT, Door, form_of

PAGE = notice("Page", EDIT)


def test_a_page_over_the_limit_ends_with_the_way_to_the_rest(door: Door) -> None:
    door.answer(Notice(Message("Page", tuple(Section(f"Team {n}", (plain("Late"),)) for n in range(80)))))
    home = door.ann.open_home()
    assert len(home.raw.body["blocks"]) == 100
    assert home.text.endswith("/weekly-report status")


def test_a_form_opens_over_the_page(door: Door) -> None:
    door.answer(PAGE, form_of(Input("line", "Line")), PAGE)
    assert door.ann.click("Edit", message=door.ann.open_home()).fill({"Line": "Done"}).submit().closed
    assert door.request.values == {"line": "Done"}


def test_a_refused_layout_is_published_plainly(door: Door) -> None:
    door.fake.fail("views.publish", "invalid_arguments")
    door.answer(PAGE)
    assert door.ann.open_home().buttons == ("Edit",)


def test_an_answer_that_cannot_head_the_page_goes_to_the_dm(door: Door) -> None:
    door.answer(PAGE, notice("That report has moved on."), PAGE)
    home = door.ann.open_home()
    door.fake.fail("views.publish", "not_enabled")
    door.ann.click("Edit", message=home)
    assert door.ann.messages[-1].text == "That report has moved on."
