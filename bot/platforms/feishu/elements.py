"""The small pieces of card JSON 2.0. People's text goes in as plain text, or as Markdown with nothing left to read."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from bot.platforms.size_limits import shorten
from handlers.core.messages import Line, Span
from pipeline.clients.feishu import serialise

Json = dict[str, Any]

CARD_BYTES = 28_000
"""Of Feishu's 30 KB, which also hold the rest of the request and whatever it adds for styles."""
_MOST_ELEMENTS = 200
_LONGEST_LABEL = 100
_LONGEST_SUMMARY = 100

_MARKUP = re.compile(r"[&<>~*\\\[\]#:$_`|!\x00-\x09\x0b-\x1f]")
_OPENS_A_BLOCK = re.compile(r"^[\s+=-]|^\d+[.)]|\s$")
_WORDS = re.compile(r"[^\W_](.*[^\W_])?", re.DOTALL)


def card(elements: Sequence[Json], summary: str, header: Json | None = None, *, forwardable: bool = False) -> Json:
    # Whether a preview reads tags is not documented, and it can spare an angle bracket.
    preview = shorten(summary.replace("<", "‹"), _LONGEST_SUMMARY)
    return {
        "schema": "2.0",
        "config": {"update_multi": True, "enable_forward": forwardable, "summary": {"content": preview}},
        **({"header": header} if header else {}),
        "body": {"elements": list(elements)},
    }


def within_limits(content: Json, budget: int = CARD_BYTES) -> bool:
    """Content is sent as a JSON string inside JSON, and counted in that form."""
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
    """Side by side. Alone they wrap on a phone; after another element, that one takes the rest of the width."""
    columns = [{"tag": "column", "width": "auto", "elements": [each]} for each in elements]
    if after is None:
        return {"tag": "column_set", "flex_mode": "flow", "columns": columns}
    first = {"tag": "column", "width": "weighted", "weight": 1, "vertical_align": "center", "elements": [after]}
    return {"tag": "column_set", "flex_mode": "none", "horizontal_spacing": "4px", "columns": [first, *columns]}


def marked_up(line: Line) -> str:
    """One line of Markdown, wherever it is put."""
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
    """Markdown reads entities in an address too."""
    return f"{found[1]}%3B"


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda found: _entity(found[0]), text).replace("\n", "<br>")


def _entity(character: str) -> str:
    return f"&#{ord(character)};"
