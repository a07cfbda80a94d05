"""The Home tab, with a scripted handler behind it."""

from handlers.core.messages import Input, Message, Notice, Section, notice, plain
from tests.bot.platforms.slack.connection import EDIT, Connection, form_of

PAGE = notice("Page", EDIT)


def test_a_page_over_the_limit_ends_with_the_way_to_the_rest(connection: Connection) -> None:
    connection.answer(Notice(Message("Page", tuple(Section(f"Team {n}", (plain("Late"),)) for n in range(80)))))
    home = connection.ann.open_home()
    assert len(home.raw.body["blocks"]) == 100
    assert home.text.endswith("/weekly-report status")


def test_a_form_opens_over_the_page(connection: Connection) -> None:
    connection.answer(PAGE, form_of(Input("line", "Line")), PAGE)
    assert connection.ann.click("Edit", message=connection.ann.open_home()).fill({"Line": "Done"}).submit().closed
    assert connection.request.values == {"line": "Done"}


def test_a_refused_layout_is_published_plainly(connection: Connection) -> None:
    connection.fake.fail("views.publish", "invalid_arguments")
    connection.answer(PAGE)
    assert connection.ann.open_home().buttons == ("Edit",)


def test_an_answer_that_cannot_head_the_page_goes_to_the_dm(connection: Connection) -> None:
    connection.answer(PAGE, notice("That report has moved on."), PAGE)
    home = connection.ann.open_home()
    connection.fake.fail("views.publish", "not_enabled")
    connection.ann.click("Edit", message=home)
    assert connection.ann.messages[-1].text == "That report has moved on."
