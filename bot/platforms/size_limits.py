"""Making messages and inputs fit a platform's limits without losing a character."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from handlers.core.messages import Block, Button, Buttons, Line, Paragraph, Section, Span, Verbatim
from pipeline.domain.links import web_url
from pipeline.output.numbering import letter

Fits = Callable[[Sequence[Block]], bool]
"""Whether these blocks can be one part."""

LONGEST_URL = 3000
_LONGEST_GLUE = 16
_INDENT = "\N{EM SPACE}"


def units(text: str) -> int:
    """Return the length in UTF-16 units, the larger of the two things a platform may mean by "characters"."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def shorten(text: str, limit: int) -> str:
    """Return the text if it fits in `limit` units, or else its beginning and an ellipsis."""
    if units(text) <= limit:
        return text
    return text[: _within(text, limit - 1)] + "…"


def _spelled_out(span: Span) -> Span:
    """Return a link as plain words with its address, for where it cannot be a link."""
    if not span.url:
        return span
    text = f"{span.text} ({span.url})" if span.text not in ("", span.url) else span.url
    return Span(text, bold=span.bold, muted=span.muted)


def is_nested(bullet: Line) -> bool:
    return bool(bullet) and bullet[0].nested


def mark_of(bullet: Line) -> str:
    """Return what stands before a bullet's words where a platform draws no list: “3.”, “b.”, “•” or “◦”."""
    if bullet and (number := bullet[0].number):
        return f"{letter(number) if is_nested(bullet) else number}."
    return "◦" if is_nested(bullet) else "•"


def with_numbers_as_text(bullets: Sequence[Line]) -> list[Line]:
    """Return the bullets, each opened by its mark, or none if they are not numbered.

    A reply acts on these numbers, so no platform's list may count them in its own way.
    """
    if not any(span.number for line in bullets for span in line):
        return []
    return [(Span(f"{_INDENT * is_nested(line)}{mark_of(line)} "), *line) for line in bullets]


def as_plain(block: Block) -> tuple[str, Sequence[Button]]:
    """Return a block's words with its links spelled out, and its buttons, for the layout that has no formatting."""

    def words(line: Line) -> str:
        return "".join(_spelled_out(span).text for span in line)

    match block:
        case Paragraph(line):
            return words(line), ()
        case Section(title, bullets, after, menu):
            lines = [
                title,
                *(f"{'    ' * is_nested(line)}{mark_of(line)} {words(line)}" for line in bullets),
                *map(words, after),
            ]
            return "\n".join(filter(None, lines)), menu
        case Verbatim(text):
            return text, ()
        case Buttons(buttons):
            return "", buttons


def linkable(line: Line, longest_url: int = LONGEST_URL) -> Line:
    """Return the line without empty spans, and with every address that a platform would refuse spelled out."""

    def is_accepted(url: str | None) -> bool:
        # Each platform percent-encodes angle brackets, so they are harmless here.
        return bool(url and len(url.encode(errors="replace")) <= longest_url and web_url(re.sub("[<>]", "%", url)))

    spans = (span if is_accepted(span.url) else _spelled_out(span) for span in line)
    return tuple(span for span in spans if span.text or span.url)


def tidy(blocks: Iterable[Block], longest_url: int, longest_title: int) -> Iterator[Block]:
    """Yield the blocks with nothing empty in them, every line linkable, and an overlong title as a paragraph."""

    def lines(given: Sequence[Line]) -> tuple[Line, ...]:
        return tuple(line for each in given if (line := linkable(each, longest_url)))

    for block in blocks:
        match block:
            case Paragraph():
                yield replace(block, line=linkable(block.line, longest_url))
            case Section():
                title = block.title if block.title.strip() else ""
                if units(title) > longest_title:
                    yield Paragraph((Span(title, bold=True),))
                    title = ""
                yield replace(block, title=title, bullets=lines(block.bullets), after=lines(block.after))
            case Buttons(content) | Verbatim(content) if content:
                yield block


def pack(blocks: Iterable[Block], fits: Fits) -> list[list[Block]]:
    """Return the blocks in order, grouped into parts that each fit in a message.

    Only a block too big for a part of its own is divided: between lines if possible, else between words. Something that
    cannot be divided, such as one button, gets a part to itself even if it does not fit.
    """
    blocks = list(blocks)
    if fits(blocks):
        return [blocks]
    parts: list[list[Block]] = [[]]
    for block in blocks:
        while not fits([*parts[-1], block]):
            begun = parts[-1]
            if begun and fits([block]):
                parts.append([])
            elif halves := _divide(block, lambda head: fits([*parts[-1], head]), finely=not begun):
                begun.append(halves[0])
                parts.append([])
                block = halves[1]
            elif begun:
                parts.append([])
            else:
                break
        parts[-1].append(block)
    return parts


@dataclass(frozen=True)
class Box:
    """The piece of a long value that one input box holds."""

    text: str
    glue: str = ""
    """The white space between this box and the one before. It is kept apart because clients trim what is in a box."""


def spread(text: str, limit: int) -> list[Box]:
    """Split a value into boxes of at most `limit` units each, between lines or words where possible."""
    boxes, glue = [], ""
    while units(text) > limit:
        at = _break(text, max(1, _within(text, limit)))
        end = max(len(text[:at].rstrip()), at - _LONGEST_GLUE // 2, 1)
        start = min(len(text) - len(text[at:].lstrip()), at + _LONGEST_GLUE // 2, max(at, len(text) - 1))
        boxes.append(Box(text[:end], glue))
        glue, text = text[end:start], text[start:]
    return [*boxes, Box(text, glue)]


def join(boxes: Iterable[Box]) -> str:
    """Return the value that the boxes hold. A box that was emptied takes its glue with it."""
    text = ""
    for box in boxes:
        if box.text:
            text += box.glue + box.text if text else box.text
    return text


def _most(limit: int, allowed: Callable[[int], bool]) -> int:
    """Return the largest count from 1 to `limit` that is allowed, or 0."""
    return bisect_left(range(1, limit + 1), True, key=lambda count: not allowed(count))


def _within(text: str, limit: int) -> int:
    """Return how many of the first characters take up at most `limit` units."""
    return _most(min(limit, len(text)), lambda n: units(text[:n]) <= limit)


def _break(text: str, room: int) -> int:
    """Return where to break within `room` characters: after a line, else a word, unless that wastes half the room."""
    for seam in (r".*\n", r".*\s"):
        found = re.match(seam, text[:room], re.DOTALL)
        if found and found.end() > room // 2:
            return found.end()
    return room


def _divide(block: Block, fits: Callable[[Block], bool], *, finely: bool) -> tuple[Block, Block] | None:
    """Return the longest beginning that fits and the rest, or None. A list's line is divided only if `finely`."""
    match block:
        case Section():
            return _divide_section(block, fits, finely=finely)
        case Buttons(buttons):
            count = max(_most(len(buttons) - 1, lambda n: fits(Buttons(buttons[:n]))), int(finely))
            return (Buttons(buttons[:count]), Buttons(buttons[count:])) if 0 < count < len(buttons) else None
        case Verbatim(text):
            at = _break(text, _most(len(text) - 1, lambda n: fits(Verbatim(text[:n]))))
            return (Verbatim(text[:at]), Verbatim(text[at:])) if at and (finely or text[at - 1] == "\n") else None
        case Paragraph(line):
            halves = _divide_line(line, lambda head: fits(replace(block, line=head)))
            return (replace(block, line=halves[0]), replace(block, line=halves[1])) if halves else None


def _divide_section(section: Section, fits: Callable[[Block], bool], *, finely: bool) -> tuple[Block, Block] | None:
    lines, listed = (*section.bullets, *section.after), len(section.bullets)

    def head(kept: Sequence[Line]) -> Section:
        return replace(section, bullets=tuple(kept[:listed]), after=tuple(kept[listed:]))

    def rest(left: Sequence[Line]) -> Section:
        bullets = max(0, len(left) - len(section.after))
        return Section("", tuple(left[:bullets]), tuple(left[bullets:]), folded=section.folded)

    if count := _most(len(lines) - 1, lambda n: fits(head(lines[:n]))):
        return head(lines[:count]), rest(lines[count:])
    if not finely or not lines:
        return None
    first_alone = replace(head(lines[:1]), title="", menu=())
    if not fits(first_alone) and (halves := _divide_line(lines[0], lambda line: fits(head([line])))):
        return head(halves[:1]), rest([halves[1], *lines[1:]])
    if section.title or section.menu:
        return head([]), rest(lines)
    return (first_alone, rest(lines[1:])) if len(lines) > 1 else None


def _divide_line(line: Line, fits: Callable[[Line], bool]) -> tuple[Line, Line] | None:
    if count := _most(len(line) - 1, lambda n: fits(line[:n])):
        return line[:count], line[count:]
    if not line:
        return None
    span = line[0]
    at = _break(span.text, _most(len(span.text) - 1, lambda n: fits((replace(span, text=span.text[:n]),))))
    return ((replace(span, text=span.text[:at]),), (replace(span, text=span.text[at:]), *line[1:])) if at else None
