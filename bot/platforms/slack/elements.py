"""Block Kit's small pieces. Slack reads no markup in any of them, so text cannot ping, link or format."""

from typing import Any
from unicodedata import east_asian_width

from bot.platforms.size_limits import shorten
from handlers.core.messages import Line, Span

Json = dict[str, Any]


def plain_text(text: str, limit: int) -> Json:
    """Return a plain-text object, shortened to `limit`. Slack refuses an empty text, so a dash stands in for one."""
    return {"type": "plain_text", "text": shorten(text, limit) if text.strip() else "–", "emoji": False}


def rich_text(*elements: Json) -> Json:
    return {"type": "rich_text", "elements": list(elements)}


def rich_line(line: Line, kind: str = "rich_text_section") -> Json:
    elements: list[Json] = []
    for element in map(_rich_span, line):
        # Plain runs are joined, since every element counts towards the message's size.
        if elements and elements[-1].keys() == element.keys() == {"type", "text"}:
            elements[-1]["text"] += element["text"]
        else:
            elements.append(element)
    return {"type": kind, "elements": elements}


def context(text: str) -> Json:
    return {"type": "context", "elements": [plain_text(text, 3000)]}


def _rich_span(span: Span) -> Json:
    element: Json = {"type": "text", "text": span.text}
    if span.url:
        element = {"type": "link", "url": span.url, "text": span.text or span.url}
    # Rich text has no grey. Italics stand in for it, except in Chinese, which has no italic forms.
    italic = span.muted and not any(east_asian_width(character) == "W" for character in span.text)
    if style := {name: True for name, wanted in (("bold", span.bold), ("italic", italic)) if wanted}:
        element["style"] = style
    return element
