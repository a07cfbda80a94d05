"""A Message as Slack messages."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.platforms.size_limits import (
    LONGEST_URL,
    as_plain,
    is_nested,
    pack,
    shorten,
    spread,
    tidy,
    units,
    with_numbers_as_text,
)
from bot.platforms.slack.elements import Json, context, plain_text, rich_line, rich_text
from handlers.core.messages import Block, Button, Buttons, Line, Message, Paragraph, Section, Span, Verbatim, plain

# Slack does not publish a message's total limit or its unit. The smallest refusal on record had 11,341 characters
# of text; this counts bytes, and the JSON around the text too.
_PART_BYTES = 10_800
_SMALLEST_PART = 500
_MOST_BLOCKS = 50
_MOST_BUTTONS = 25
_LONGEST_TEXT = 3000
_LONGEST_HEADER = 150
_LONGEST_LABEL = 75
_LONGEST_SUMMARY = 300

# A block that can carry a menu can be bold only through mrkdwn, so only a title with nothing to interpret is.
_INERT = re.compile(r"[^\W_]([^\W_]|[ ,'’()（）/·，、–-])*(?<! )")
_LONE_SURROGATE = re.compile(r"[\ud800-\udfff]")


@dataclass(frozen=True)
class _Heading(Paragraph):
    """The message's title."""


def render(message: Message, *, squeeze: int = 0, bare: bool = False) -> list[str]:
    """Return a message as parts. Each is the JSON of one Slack message's `text` and `blocks`."""
    budget = max(_PART_BYTES >> squeeze, _SMALLEST_PART)
    draw = _bare_blocks if bare else _rich_blocks

    def drawn(blocks: Sequence[Block]) -> list[Json]:
        return [each for block in blocks for each in draw(block)]

    def fits(blocks: Sequence[Block]) -> bool:
        part = drawn(blocks)
        return len(part) <= _MOST_BLOCKS and len(_serialised(part).encode()) <= budget

    summary = message.summary.strip() or message.title.strip() or "…"
    blocks = _prepared(message, longest_url=min(LONGEST_URL, budget // 3))
    text = html.escape(shorten(summary, _LONGEST_SUMMARY), quote=False)
    parts = [part for each in pack(blocks, fits) if (part := drawn(each))]
    if not parts:
        return render(Message.saying(summary), squeeze=squeeze, bare=bare)
    return [_serialised({"text": text, "blocks": part}) for part in parts]


def sendable(part: str) -> Json:
    """Return a part as the arguments of a new message, with parsing and link previews off. Its summary is escaped."""
    return {**json.loads(part), "parse": "none", "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}


def _serialised(value: object) -> str:
    return _LONE_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def _prepared(message: Message, longest_url: int) -> Iterator[Block]:
    if message.title.strip():
        yield _Heading((Span(message.title, bold=True),))
    if message.subtitle.strip():
        yield Paragraph(plain(message.subtitle), small=True)
    yield from tidy(message.blocks, longest_url, _LONGEST_HEADER)


def _rich_blocks(block: Block) -> list[Json]:
    match block:
        case Paragraph(line, small):
            text = "".join(span.text for span in line)
            simple = bool(text.strip()) and not any(span.url for span in line)
            if isinstance(block, _Heading) and simple and units(text) <= _LONGEST_HEADER:
                return [{"type": "header", "text": plain_text(text, _LONGEST_HEADER)}]
            if small and simple and units(text) <= _LONGEST_TEXT:
                return [context(text)]
            return [rich_text(rich_line(line))] if line else []
        case Section():
            return _rich_section(block)
        case Verbatim(text):
            return [rich_text(rich_line(plain(text), "rich_text_preformatted"))] if text else []
        case Buttons(buttons):
            return _button_rows(buttons)


def _rich_section(section: Section) -> list[Json]:
    body = _lists(section.bullets)
    body += [rich_line(line, "rich_text_quote") for line in section.after]
    blocks = [rich_text(*body)] if body else []
    if not section.title:
        return blocks + _button_rows(section.menu)
    title: Json = {"type": "section", "text": plain_text(section.title, _LONGEST_TEXT)}
    if _INERT.fullmatch(section.title):
        title["text"] = {"type": "mrkdwn", "text": f"*{section.title}*", "verbatim": True}
    elif not section.menu:
        title = rich_text(rich_line((Span(section.title, bold=True),)))
    if section.menu:
        title["accessory"] = _menu(section.menu)
    return [title, *blocks]


def _lists(bullets: Sequence[Line]) -> list[Json]:
    if lines := with_numbers_as_text(bullets):
        return [rich_line(tuple(span for line in lines for span in (Span("\n"), *line))[1:])]
    return [
        {"type": "rich_text_list", "style": "bullet", "elements": [*map(rich_line, run)]}
        | ({"indent": 1} if nested else {})
        for nested, run in groupby(bullets, is_nested)
    ]


def _bare_blocks(block: Block) -> list[Json]:
    text, buttons = as_plain(block)
    boxes = [box.text for box in spread(text, _LONGEST_TEXT) if box.text.strip()]
    return [{"type": "section", "text": plain_text(box, _LONGEST_TEXT)} for box in boxes] + _button_rows(buttons)


def _menu(entries: Sequence[Button]) -> Json:
    if len(entries) == 1:
        return _button(entries[0], 0)
    options = [{"text": plain_text(entry.label, _LONGEST_LABEL), "value": entry.action.encode()} for entry in entries]
    return {"type": "overflow", "action_id": "menu", "options": options}


def _button_rows(buttons: Sequence[Button]) -> list[Json]:
    drawn = [_button(button, number) for number, button in enumerate(buttons)]
    starts = range(0, len(drawn), _MOST_BUTTONS)
    return [{"type": "actions", "elements": drawn[start : start + _MOST_BUTTONS]} for start in starts]


def _button(button: Button, number: int) -> Json:
    return {
        "type": "button",
        "action_id": f"button{number}",
        "text": plain_text(button.label, _LONGEST_LABEL),
        "value": button.action.encode(),
        **({"style": "primary"} if button.primary else {}),
    }
