import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.platforms.size_limits import join, spread, units
from bot.platforms.slack.forms import modal
from bot.platforms.slack.render import render, sendable
from handlers.core.messages import (
    CHECKED,
    Action,
    Button,
    Buttons,
    Control,
    Form,
    Input,
    Line,
    Message,
    Option,
    Paragraph,
    Section,
    Span,
    Verbatim,
    plain,
)
from tests.bot.platforms.slack.connection import COPY, EDIT
from tests.fakes.driver import Seen
from tests.fakes.slack import SlackForm
from tests.fakes.slack.platform import read_manifest
from tests.fakes.slack.reading import seen
from tests.fakes.slack.workspace import Posted, Workspace

MANIFEST = read_manifest()
QUICK = settings(
    derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)

TRICKY = ["<!here>", "@channel", "*a*", "_", "`", "&amp;", ":tada:", "a.com", "\n", " ", '"\\', "周报", "😀", "word "]
scraps = st.lists(st.sampled_from(TRICKY) | st.characters(codec="utf-8", exclude_characters="•"), max_size=6).map(
    "".join
)
texts = st.builds(lambda text, times: text * times, scraps, st.sampled_from([1, 1, 1, 1, 30, 700]))
urls = st.sampled_from([None, None, "https://example.com/a?b=1&c=<2>", "https://example.com/" + "x" * 3000, "ftp://x"])
lines = st.lists(st.builds(Span, texts, urls, st.booleans(), st.booleans()), max_size=3).map(tuple)
some_lines = st.lists(lines, max_size=4).map(tuple)
buttons = st.builds(
    Button,
    texts,
    st.builds(Action, st.sampled_from(["a", "b" * 140]), st.tuples(st.uuids().map(lambda id: id.hex[:8]))),
    st.booleans(),
)
blocks = st.one_of(
    st.builds(Paragraph, lines, st.booleans()),
    st.builds(
        Section, texts, some_lines, some_lines, st.lists(buttons, max_size=5, unique_by=lambda b: b.action).map(tuple)
    ),
    st.builds(Verbatim, texts),
    st.builds(Buttons, st.lists(buttons, max_size=3).map(tuple)),
)
messages = st.builds(Message, texts, st.lists(blocks, max_size=4).map(tuple), texts, texts)


@st.composite
def inputs(draw: st.DrawFn) -> Input:
    control = draw(st.sampled_from(Control))
    labels = draw(st.lists(texts, max_size=3)) if control is Control.CHOICE else []
    options = tuple(Option(f"o{number}", label) for number, label in enumerate(labels))
    values = {Control.CHOICE: [each.value for each in options], Control.CHECK: [CHECKED], Control.DAY: ["2026-04-15"]}
    value = draw(st.sampled_from(["", *values[control]]) if control in values else texts.map(str.strip))
    return Input("", draw(texts), control, value, draw(texts), options)


named = st.lists(inputs(), max_size=4).map(lambda all: tuple(replace(each, name=f"i{n}") for n, each in enumerate(all)))
forms = st.builds(Form, texts, st.just(Action("save")), named, texts, texts, st.sampled_from(["en", "zh"]), some_lines)


def shown(message: Message, **how: object) -> list[Seen]:
    """The parts as a reader sees them, once Slack has accepted each."""
    workspace = Workspace(MANIFEST)
    parts = [seen("", workspace.accept_message(sendable(part))) for part in render(message, **how)]
    assert not workspace.violations
    return parts


def written(message: Message) -> str:
    def of(*lines: Line) -> str:
        return "".join(span.text for line in lines for span in line)

    text = message.title + message.subtitle
    for block in message.blocks:
        match block:
            case Paragraph():
                text += of(block.line)
            case Section():
                text += block.title + of(*block.bullets, *block.after)
            case Verbatim():
                text += block.text
    return text


def holds_in_order(whole: str, wanted: str) -> bool:
    rest = iter(whole)
    return all(character in rest for character in wanted if not character.isspace())


def item(number: int) -> Line:
    return Span(f"Fixed refund case {number} "), Span(f"#{number}", f"https://example.com/acme/payments/pull/{number}")


@QUICK
@given(messages, st.sampled_from([0, 0, 1, 2, 9]), st.booleans())
def test_any_message_is_valid_inert_and_whole(message: Message, squeeze: int, bare: bool) -> None:
    parts = shown(message, squeeze=squeeze, bare=bare)
    assert holds_in_order("".join(part.text for part in parts), written(message))
    offered = [getattr(block, "menu", ()) or getattr(block, "buttons", ()) for block in message.blocks]
    assert sum(len(part.buttons) for part in parts) == sum(map(len, offered))


@QUICK
@given(texts.filter(bool), st.sampled_from([0, 2]))
def test_a_verbatim_is_exactly_its_text(text: str, squeeze: int) -> None:
    assert "".join(part.text for part in shown(Message("Copy", (Verbatim(text),)), squeeze=squeeze)) == text


@QUICK
@given(forms)
def test_any_form_is_valid_and_gives_back_its_values(form: Form) -> None:
    workspace = Workspace(MANIFEST)
    opened = SlackForm(Posted("", "view", workspace.accept_view(modal(form))), send=None)
    assert not workspace.violations
    assert opened.values == {each.name: each.value for each in form.inputs}
    labels = [text for each in form.inputs for text in (each.label, each.hint, *(o.label for o in each.options))]
    assert all(text.strip() in opened.text for text in (form.title, *labels))


@QUICK
@given(st.text("ab \n😀", max_size=80), st.integers(2, 20))
def test_spreading_and_joining_loses_nothing(text: str, limit: int) -> None:
    boxes = spread(text, limit)
    assert join(boxes) == text
    assert all(units(box.text) <= limit for box in boxes)


def test_a_section_is_a_bold_title_with_its_menu_and_a_real_list() -> None:
    (part,) = render(Message("Draft", (Section("Key progress", (item(1),), (plain("Learnt"),), (COPY, EDIT)),)))
    title, body = json.loads(part)["blocks"]
    assert (title["text"]["text"], title["accessory"]["type"]) == ("*Key progress*", "overflow")
    assert [element["type"] for element in body["elements"]] == ["rich_text_list", "rich_text_quote"]


@pytest.mark.parametrize("title", ["<!here>", "a* *b", "@here", "see a.com", "_a_", ":tada:", "R&D", "ends "])
def test_a_title_that_markup_could_misread_is_plain(title: str) -> None:
    (part,) = render(Message("Draft", (Section(title, menu=(COPY, EDIT)),)))
    assert json.loads(part)["blocks"][0]["text"] == {"type": "plain_text", "text": title, "emoji": False}


def test_an_ordinary_week_is_one_message() -> None:
    sections = tuple(Section(f"Field {n}", tuple(map(item, range(5))), menu=(COPY, EDIT)) for n in range(5))
    assert len(shown(Message("Draft", (*sections, Buttons((COPY, EDIT))), "Ann Li", "Draft"))) == 1


def test_a_long_message_is_split_between_its_sections() -> None:
    sections = tuple(Section(f"Field {n}", tuple(map(item, range(15))), menu=(COPY, EDIT)) for n in range(20))
    parts = shown(Message("Draft", sections))
    assert all(part.text.startswith("Field") and part.text.endswith("#14") for part in parts)
    assert 1 < len(parts) <= 10


def test_a_section_too_big_for_a_message_is_split_between_its_lines() -> None:
    parts = shown(Message("Draft", (Section("Done", tuple(map(item, range(300))), menu=(COPY, EDIT)),)))
    expected = ["Done", *(f"• Fixed refund case {number} #{number}" for number in range(300))]
    assert [line for part in parts for line in part.text.splitlines()] == expected


def test_many_small_blocks_and_buttons_stay_within_slacks_counts() -> None:
    row = Buttons(tuple(Button(str(number), Action("a")) for number in range(30)))
    parts = shown(Message("Many", (*[Paragraph(plain("x"))] * 51, row)))
    assert [(part.text.count("x"), len(part.buttons)) for part in parts] == [(50, 0), (1, 30)]


def test_an_address_that_cannot_be_a_link_is_spelled_out() -> None:
    (part,) = shown(Message("Draft", (Paragraph((Span("PAY-1", "https://example.com/a b"),)),)))
    assert (part.text, part.links) == ("PAY-1 (https://example.com/a b)", ())


def test_a_message_with_no_body_shows_its_summary() -> None:
    assert [part.text for part in shown(Message("Saved", (Verbatim(""), Section(""))))] == ["Saved"]


def test_undecodable_bytes_from_a_commit_become_replacement_marks() -> None:
    assert render(Message.saying("caf\udce9"))[0].encode().count("caf\ufffd".encode()) == 2
