"""Cards are valid, fit, and show exactly the text that they were given."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.platforms.feishu.elements import marked_up
from bot.platforms.feishu.render import contents, render
from handlers.core.messages import Buttons, Message, Paragraph, Section, Span, Tone, Verbatim, plain
from tests.bot.platforms.slack.connection import COPY, EDIT
from tests.fakes.feishu.reading import read, seen
from tests.fakes.feishu.schema import card_problems, nodes
from tests.fakes.feishu.tenant import Tenant

HOSTILE = [
    *"*_`~#>-+=|![]()<&\\: \n\t.a字：",
    "1.",
    "    ",
    "---",
    "**",
    "&amp;",
    "<at id=all></at>",
    ":OK:",
    "https://a.b",
]
texts = st.lists(st.sampled_from(HOSTILE), min_size=1, max_size=6).map("".join)
addresses = st.sampled_from([None, None, "https://example.com/a?b=1&c=2#d"])
lines = st.lists(st.builds(Span, texts, addresses, st.booleans(), st.booleans()), min_size=1, max_size=4).map(tuple)


def accepted(message, **how):
    """Each part as a person sees it, once Feishu has checked it."""
    tenant, parts = Tenant(set()), [(json.loads(part), len(part.encode())) for part in render(message, **how)]
    shown = [seen("om", tenant.accept(part["msg_type"], json.loads(part["content"]), size)) for part, size in parts]
    assert tenant.violations == []
    return shown


@settings(max_examples=300)
@given(lines, st.sampled_from(["", "- ", "> "]))
def test_any_line_reads_as_its_own_text_with_only_its_own_links(line, opening):
    reading = read(opening + marked_up(line))
    assert reading.hazards == ()
    assert reading.text == "• " * (opening == "- ") + "".join(span.text for span in line)
    assert reading.links == tuple(span.url for span in line if span.url)


def test_a_bold_label_before_chinese_is_still_bold():
    assert marked_up((Span("本周思考：", bold=True), Span("先写回滚"))) == "**本周思考**：先写回滚"


def test_an_address_cannot_end_its_link_and_one_that_is_not_the_webs_is_spelled_out():
    line = (Span("a", "https://example.com/x)[y](<z>&copy;"), Span("b", "javascript:alert(1)"))
    (shown,) = accepted(Message("", (Paragraph(line),)))
    assert shown.links == ("https://example.com/x%29%5By%5D%28%3Cz%3E&copy%3B",)
    assert shown.text == "ab (javascript:alert(1))"


def test_the_header_is_coloured_by_state_and_a_draft_cannot_be_forwarded():
    cards = {tone: contents(Message("", (Paragraph(plain("x")),), "Ann", "Status", tone))[0] for tone in Tone}
    assert [card["header"]["template"] for card in cards.values()] == ["grey", "blue", "orange", "green", "red"]
    assert [tone for tone, card in cards.items() if card["config"]["enable_forward"]] == [Tone.WAITING, Tone.DONE]


def test_a_folded_section_is_a_closed_panel_with_its_menu_inside():
    (card,) = contents(Message("", (Section("For reference", (plain("Old work"),), menu=(EDIT,), folded=True),)))
    (panel,) = card["body"]["elements"]
    assert (panel["tag"], panel["expanded"], card_problems(card)) == ("collapsible_panel", False, [])
    assert (seen("om", panel).text, seen("om", panel).buttons) == ("For reference\n• Old work", ("Edit",))


def test_text_to_copy_is_a_plain_message_of_its_own_however_long():
    text = '- *a* <at user_id="all"></at> [b](c) "字"\n\n' * 1500
    message = Message("Copy", (Paragraph(plain("Before")), Verbatim(text), Verbatim("Second")), "Title")
    before, *copies, second = accepted(message)
    assert (before.text, "".join(each.text for each in copies), second.text) == ("Title\nBefore", text, "Second")
    assert len(copies) > 1
    assert {node["tag"] for content in contents(message)[1:] for node in nodes(content)} == {"text"}


@pytest.mark.parametrize("how", [{}, {"bare": True}, {"squeeze": 4}], ids=str)
@pytest.mark.parametrize(
    "message",
    [
        Message("", ()),
        Message("", (), "字"),
        Message("", (Verbatim("字"),), "字", "字" * 300),
        Message("字" * 500, (Paragraph(plain("字<" * 6000)),), "字" * 300),
        Message("", (Section("字" * 300, (plain("字" * 12_000),), (plain('字"' * 3000),), (EDIT, COPY), folded=True),)),
        Message("", (Section("字", (plain("字"),), menu=(EDIT, COPY)),) * 60),
        Message("", (Buttons((EDIT,) * 120), Buttons(()), Section(""), Paragraph(plain("\ud83d字")))),
    ],
    ids=["empty", "title", "subtitle", "paragraph", "section", "elements", "buttons"],
)
def test_what_is_over_a_limit_is_split_and_nothing_is_cut(message, how):
    shown = accepted(message, **how)
    whole = repr((message.title, message.subtitle, message.blocks))
    assert "".join(each.text for each in shown).count("字") == whole.count("字")
    assert sum(len(each.buttons) for each in shown) == whole.count("Button(")


@pytest.mark.parametrize(
    "element",
    [
        {"tag": "note", "elements": []},
        {"tag": "markdown", "content": "x", "href": {}},
        {"tag": "input", "default_value": "x" * 1001},
        {"tag": "form", "name": "f", "elements": [{"tag": "input", "name": "a"}]},
        {"tag": "column", "elements": []},
        {
            "tag": "button",
            "text": {"tag": "plain_text", "content": "x"},
            "behaviors": [{"type": "callback", "value": ""}],
        },
        {"tag": "column_set", "columns": [{"tag": "column", "elements": [{"tag": "hr"}] * 199}]},
    ],
    ids=lambda element: element["tag"],
)
def test_the_fake_refuses_what_feishu_does(element):
    (card,) = contents(Message.saying("Fine"))
    assert card_problems(card) == []
    assert len(card_problems(card | {"body": {"elements": [element]}})) == 1


@pytest.mark.parametrize("markup", ["<at id=all></at>", "*a*", "# a", ":OK:", "https://a.b", "1. a", "`a`", "![a](b)"])
def test_the_fake_notices_live_markup(markup):
    assert read(markup).hazards
