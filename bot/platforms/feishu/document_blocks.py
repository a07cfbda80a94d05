"""A page as a document's blocks. Feishu reads no markup in a text run, so words cannot mention, link or format."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from bot.platforms.feishu.elements import Json
from handlers.core.messages import Line, Paragraph, Span, plain
from handlers.core.page_host import PageBlock
from pipeline.language.text import printable

_BLOCK_TYPES = {"text": 2, "heading2": 4, "bullet": 12}
_MOST_BLOCKS = 1000
"""In one request."""


def requests_for(blocks: Sequence[PageBlock]) -> Iterator[Json]:
    """Yield the bodies of the requests that append the blocks to a document."""
    lines = list(_lines(blocks))
    for first in range(0, len(lines), _MOST_BLOCKS):
        top: list[Json] = []
        every: list[Json] = []
        for number, (kind, line) in enumerate(lines[first : first + _MOST_BLOCKS]):
            elements = [_text_run(span) for span in line if span.text]
            block = {"block_id": f"b{number}", "block_type": _BLOCK_TYPES[kind], kind: {"elements": elements}}
            every.append(block)
            if line[0].nested and top:
                top[-1].setdefault("children", []).append(block["block_id"])
            else:
                top.append(block)
        yield {"children_id": [each["block_id"] for each in top], "descendants": every}


def _lines(blocks: Sequence[PageBlock]) -> Iterator[tuple[str, Line]]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield "text", block.line
        else:
            yield "heading2", plain(block.title)
            yield from (("bullet", each) for each in block.bullets)
            yield from (("text", each) for each in block.after)


def _text_run(span: Span) -> Json:
    style: Json = {"bold": span.bold}
    if span.url:
        # Feishu wants the whole address percent-encoded.
        style["link"] = {"url": quote(span.url, safe="")}
    return {"text_run": {"content": printable(span.text), "text_element_style": style}}
