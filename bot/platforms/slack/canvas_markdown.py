"""A page as a canvas's Markdown, in which nobody's words can mention, link or format."""

import re
from collections.abc import Sequence

from handlers.core.messages import Line, Paragraph, Span
from handlers.core.page_host import PageBlock
from pipeline.output.links import Link
from pipeline.output.markdown import escape, linked

# Beyond Markdown, a canvas reads :name: as an emoji, and may link a bare domain.
_SLACKS_OWN = re.compile(r"(?<!\\)(?::(?=[\w+\\-]+:)|\.(?=[A-Za-z]{2}))")


def markdown(blocks: Sequence[PageBlock]) -> str:
    parts = []
    for block in blocks:
        if isinstance(block, Paragraph):
            parts.append(_line(block.line))
        else:
            bullets = (("    - " if each[0].nested else "- ") + _line(each) for each in block.bullets)
            parts += [f"## {_literal(block.title)}", "\n".join(bullets), *map(_line, block.after)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _line(line: Line) -> str:
    """Return the spans with a space between them, without which bold does not end after Chinese punctuation."""
    return " ".join(_span(each) for each in line if each.text.strip())


def _span(span: Span) -> str:
    if span.url:
        return linked(Link(" ".join(span.text.split()), span.url))
    return f"**{_literal(span.text)}**" if span.bold else _literal(span.text)


def _literal(text: str) -> str:
    return _SLACKS_OWN.sub(r"\\\g<0>", escape(" ".join(text.split())))
