"""A Message as Feishu cards. Text to be copied goes as a message of its own, since a card's cannot always be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from bot.platforms.feishu.elements import (
    CARD_BYTES,
    Json,
    button,
    card,
    markdown,
    marked_up,
    plain_text,
    row,
    within_limits,
)
from bot.platforms.size_limits import LONGEST_URL, as_plain, is_nested, pack, tidy, units, with_numbers_as_text
from handlers.core.messages import (
    Block,
    Button,
    Buttons,
    Line,
    Message,
    Paragraph,
    Section,
    Span,
    Tone,
    Verbatim,
    plain,
)
from pipeline.clients.feishu import serialise

CARD, POST = "interactive", "post"
"""Message types. A `text` message would not do for copying: Feishu reads mentions, links and styles in it."""

_SMALLEST_PART = 1500
_LONGEST_TITLE = 100
_LONGEST_SUBTITLE = 60
_COLOURS = {Tone.PLAIN: "grey", Tone.DRAFT: "blue", Tone.WAITING: "orange", Tone.DONE: "green", Tone.TROUBLE: "red"}
_ARROW = {"tag": "standard_icon", "token": "down-small-ccm_outlined", "size": "16px 16px"}


@dataclass(frozen=True)
class _Header(Paragraph):
    """Takes its place in the first card like any block, and is drawn above the body."""


def render(message: Message, *, squeeze: int = 0, bare: bool = False) -> list[str]:
    """Return a message as parts. Each is the JSON of one Feishu message's `msg_type` and `content`."""
    return [part_of(content) for content in contents(message, squeeze=squeeze, bare=bare)]


def part_of(content: Json) -> str:
    return serialise({"msg_type": CARD if "schema" in content else POST, "content": serialise(content)})


def contents(message: Message, *, squeeze: int = 0, bare: bool = False) -> list[Json]:
    """Return a message as cards that fit Feishu's limits, with a post for each text that is to be copied."""
    budget = max(CARD_BYTES >> squeeze, _SMALLEST_PART)
    summary = message.summary.strip() or message.title.strip() or "…"
    draw = cache(_bare_elements if bare else _rich_elements)
    header = None if bare else _header(message)

    def as_card(blocks: Sequence[Block]) -> Json:
        elements = [each for block in blocks if not isinstance(block, _Header) for each in draw(block)]
        headed = any(isinstance(block, _Header) for block in blocks)
        forwardable = message.tone in (Tone.WAITING, Tone.DONE)
        # A header may be all that a card has, and a body may not be empty.
        if headed and not elements:
            elements = [markdown(marked_up(plain(" ")))]
        return card(elements, summary, header if headed else None, forwardable=forwardable)

    found: list[Json] = []
    prepared = _prepared(message, header, longest_url=min(LONGEST_URL, budget // 10))
    for verbatim, run in groupby(prepared, lambda block: isinstance(block, Verbatim) and not bare):
        if verbatim:
            for block in run:
                found += map(_post, pack([block], lambda blocks: within_limits(_post(blocks), budget)))
        else:
            cards = map(as_card, pack(run, lambda blocks: within_limits(as_card(blocks), budget)))
            found += [each for each in cards if each["body"]["elements"]]
    return found or contents(Message.saying(summary), squeeze=squeeze, bare=bare)


def _header(message: Message) -> Json | None:
    """Return the card's header, if the title fits. Feishu clips a long title or subtitle, so those go in the body."""
    if not message.title.strip() or units(message.title) > _LONGEST_TITLE:
        return None
    header = {"title": plain_text(message.title), "template": _COLOURS[message.tone]}
    if message.subtitle.strip() and units(message.subtitle) <= _LONGEST_SUBTITLE:
        header["subtitle"] = plain_text(message.subtitle)
    return header


def _prepared(message: Message, header: Json | None, longest_url: int) -> Iterator[Block]:
    if header:
        yield _Header(())
    elif message.title.strip():
        yield Paragraph((Span(message.title, bold=True),))
    if message.subtitle.strip() and "subtitle" not in (header or ()):
        yield Paragraph(plain(message.subtitle), small=True)
    yield from tidy(message.blocks, longest_url, _LONGEST_TITLE)


def _post(blocks: Sequence[Block]) -> Json:
    text = "".join(block.text for block in blocks if isinstance(block, Verbatim))
    return {"zh_cn": {"content": [[{"tag": "text", "text": text}]]}}


def _rich_elements(block: Block) -> list[Json]:
    match block:
        case Paragraph(line, small) if line:
            shown = tuple(replace(span, muted=True) for span in line) if small else line
            return [markdown(marked_up(shown), small=small)]
        case Section():
            return _rich_section(block)
        case Buttons(buttons):
            return [row(_buttons(buttons))]
    return []


def _rich_section(section: Section) -> list[Json]:
    body = [markdown(_listed(section.bullets))] if section.bullets else []
    body += [markdown("\n>\n".join(f"> {marked_up(line)}" for line in section.after))] if section.after else []
    menu = [each | {"type": "primary_text", "size": "small"} for each in _buttons(section.menu)]
    title = markdown(marked_up((Span(section.title or "…", bold=True),)))
    if section.title and not (section.folded and body):
        return [row(menu, after=title) if menu else title, *body]
    body += [row(menu)] if menu else []
    if not (section.folded and body):
        return body
    header = {"title": title, "icon": _ARROW, "icon_position": "follow_text", "icon_expanded_angle": -180}
    return [{"tag": "collapsible_panel", "expanded": False, "header": header, "elements": body}]


def _listed(bullets: Sequence[Line]) -> str:
    if lines := with_numbers_as_text(bullets):
        return "<br>".join(map(marked_up, lines))
    # A card that opens in the middle of a line's details cannot indent them: Markdown would make them code.
    first = next((n for n, line in enumerate(bullets) if not is_nested(line)), len(bullets))
    indents = ["    " if is_nested(line) and n > first else "" for n, line in enumerate(bullets)]
    return "\n".join(f"{indent}- {marked_up(line)}" for indent, line in zip(indents, bullets, strict=True))


def _bare_elements(block: Block) -> list[Json]:
    text, buttons = as_plain(block)
    words = [{"tag": "div", "text": {"tag": "plain_text", "content": text}}] if text.strip() else []
    return words + _buttons(buttons)


def _buttons(buttons: Sequence[Button]) -> list[Json]:
    return [
        button(each.label, {"action": each.action.encode()}, "primary_filled" if each.primary else "default")
        for each in buttons
    ]
