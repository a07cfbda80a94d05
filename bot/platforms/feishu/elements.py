"""The small pieces of card JSON 2.0. People's text goes in as plain text, or as Markdown with all markup escaped."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from bot.platforms.size_limits import shorten
from handlers.core.messages import Line, Span
from pipeline.clients.feishu import serialise

Json = dict[str, Any]

CARD_BYTES = 28_000
"""A card's share of Feishu's 30 KB, which also hold the rest of the request and whatever it adds for styles."""
_MOST_ELEMENTS = 200
_LONGEST_LABEL = 100
_LONGEST_SUMMARY = 100

_MARKUP = re.compile(r"[&<>~*\\\[\]#:$_`|!\x00-\x09\x0b-\x1f]")
_OPENS_A_BLOCK = re.compile(r"^[\s+=-]|^\d+[.)]|\s$")
_WORDS = re.compile(r"[^\W_](.*[^\W_])?", re.DOTALL)


def card(elements: Sequence[Json], summary: str, header: Json | None = None, *, forwardable: bool = False) -> Json:
    # Feishu does not document whether a preview acts on tags such as <at>, so the opening bracket is replaced.
    preview = shorten(summary.replace("<", "‹"), _LONGEST_SUMMARY)
    return {
        "schema": "2.0",
        "config": {"update_multi": True, "enable_forward": forwardable, "summary": {"content": preview}},
        **({"header": header} if header else {}),
        "body": {"elements": list(elements)},
    }


def within_limits(content: Json, budget: int = CARD_BYTES) -> bool:
    """Return whether content fits in one message.

    It is sent as a JSON string inside JSON, and measured in that form.
    """
    text = serialise(content)
    return text.count('"tag":') <= _MOST_ELEMENTS and len(serialise(text).encode()) <= budget


def plain_text(text: str, limit: int = _LONGEST_LABEL) -> Json:
    return {"tag": "plain_text", "content": shorten(text, limit) if text.strip() else "–"}


def markdown(content: str, *, small: bool = False) -> Json:
    return {"tag": "markdown", "content": content, **({"text_size": "notation"} if small else {})}


def callback(value: Json) -> list[Json]:
    return [{"type": "callback", "value": value}]


def button(label: str, value: Json, kind: str = "default") -> Json:
    return {"tag": "button", "text": plain_text(label), "type": kind, "behaviors": callback(value)}


def row(elements: Sequence[Json], *, after: Json | None = None) -> Json:
    """Return the elements side by side.

    Alone they wrap on a phone; `after` goes first and takes the rest of the width.
    """
    columns = [{"tag": "column", "width": "auto", "elements": [each]} for each in elements]
    if after is None:
        return {"tag": "column_set", "flex_mode": "flow", "columns": columns}
    first = {"tag": "column", "width": "weighted", "weight": 1, "vertical_align": "center", "elements": [after]}
    return {"tag": "column_set", "flex_mode": "none", "horizontal_spacing": "4px", "columns": [first, *columns]}


def marked_up(line: Line) -> str:
    """Return a line as escaped Markdown that is safe at the start of a paragraph, a list item or a quote."""
    # Two bold runs that touch must be one, or their marks are shown.
    text = "".join(map(_span, line)).replace("****", "")
    return _OPENS_A_BLOCK.sub(lambda found: found[0][:-1] + _entity(found[0][-1]), text)


def coloured(text: str, colour: str) -> str:
    return f"<font color='{colour}'>{text}</font>"


def _span(span: Span) -> str:
    shown = span.text or span.url or ""
    text = _escaped(shown)
    # CommonMark ignores marks that stand between punctuation and a letter, as in **思考：**先写, so they hug the words.
    if span.bold and (words := _WORDS.search(shown)):
        text = f"{_escaped(shown[: words.start()])}**{_escaped(words[0])}**{_escaped(shown[words.end() :])}"
    if span.url:
        address = quote(span.url, safe="%/:?#@!$&+,;=", errors="replace")
        return f"[{text}]({re.sub(r'(&#?[0-9A-Za-z]+);', _without_semicolon, address)})"
    return coloured(text, "grey") if span.muted else text


def _without_semicolon(found: re.Match[str]) -> str:
    """Percent-encode the semicolon of what looks like an entity, since Markdown decodes entities in an address too."""
    return f"{found[1]}%3B"


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda found: _entity(found[0]), text).replace("\n", "<br>")


def _entity(character: str) -> str:
    return f"&#{ord(character)};"
