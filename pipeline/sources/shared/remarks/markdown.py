"""Markdown or plain text as an outline.

Blocks are read line by line, because notes are typed loosely: CommonMark would fold a "Bo:" that follows Ann's list
into her last bullet. The markup within a line is left to markdown-it.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from markdown_it import MarkdownIt

from pipeline.sources.shared.remarks.html_blocks import without_html_blocks
from pipeline.sources.shared.remarks.labels import split_label, tag_in
from pipeline.sources.shared.remarks.minutes import LONGEST_LINE
from pipeline.sources.shared.remarks.names import Roster
from pipeline.sources.shared.remarks.outline import PARAGRAPH, Line, table_lines

BULLET = (
    r"(?:[-*+–]\s+|[-](?=[^\W\d])|[•◦▪‣·●○■]\s*|\d{1,2}[.)）]\s+|\d{1,2}(?:[.)）．]| ?、)(?!\d)"
    r"|[(（]\d{1,2}[)）]\s*|[①-⑳]\s*)"
)
_HIDDEN = r"(?ms)<!--.*?(?:-->|\Z)|^[ \t]*(```|~~~)[^`\n]*\n.*?(?:^[ \t]*\1|\Z)"
_UNSEEN = r"[\u200b\u2060\ufeff]|\x1b\[[\d;]*m"
_RULE = r"\s*(?:-{3,}|={3,}|\*{3,}|_{3,})\s*"
_TABLE_RULE = r"(?=.*\|)(?=.*-)[\s|:-]+"
_PARSER = MarkdownIt().enable("strikethrough")
_UNFINISHED = r"(?i)(?:,|\b(?:the|an?|that|which|who|and|or|but|of|to|for|with|by|in|on|if|when|not))$"


def outline(text: str, roster: Roster, link: Callable[[int], str | None]) -> list[Line]:
    """Return the lines of the text, without code blocks or comments. `link` gives a line's URL from its number."""
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text))
    text = re.sub(_HIDDEN, lambda hidden: "\n" * hidden[0].count("\n"), re.sub(_UNSEEN, "", text))
    text, tables = without_html_blocks(text)
    raw = _without_front_matter([line.rstrip() for line in text.split("\n")])
    lines: list[Line] = []
    number = 0
    while number < len(raw):
        written, before = raw[number], raw[number - 1] if number else ""
        number += 1
        after = raw[number] if number < len(raw) else ""
        if table := tables.get(number):
            lines += table_lines([[_cell(texts, link(at)) for at, texts in row] for row in table], roster)
        elif "|" in written and re.fullmatch(_TABLE_RULE, after):
            end = next((at for at in range(number + 1, len(raw)) if "|" not in raw[at]), len(raw))
            rows = [list(_cells(raw[at], link(at + 1))) for at in (number - 1, *range(number + 1, end))]
            lines += table_lines(rows, roster)
            number = end
        elif written and not re.fullmatch(_RULE, written):
            line = replace(_line(written, after), url=link(number), after_blank=not before)
            if lines and _wraps(before, written, lines[-1], line):
                lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {line.text}")
            elif line.text:
                lines.append(line)
    return lines


def _without_front_matter(raw: list[str]) -> list[str]:
    """Return the lines with YAML front matter blanked, but for its title (as a heading) and its date."""
    if raw[0] != "---" or "---" not in raw[1:] or not re.match(r"\w+:", raw[1]):
        return raw
    end = raw.index("---", 1)
    kept = (re.fullmatch(r"(?:(title)|date): *[\"']?(.*?)[\"']?", line) for line in raw[: end + 1])
    return [f"{'#' if each[1] else 'Date:'} {each[2]}" if each else "" for each in kept] + raw[end + 1 :]


def _line(written: str, after: str) -> Line:
    """Return one line as a quotation, heading, list item or paragraph. `after` is the next, which may underline it."""
    text = written.lstrip()
    indent = len(written[: -len(text)].replace("\u3000", "  ").expandtabs(4))
    if text.startswith(">"):
        return Line(_plain(text.lstrip("> ")), quoted=True)
    heading = re.match(r"(#{1,6})(?:\s+|(?![#\d])|(?=\d{4}))", text)
    if heading and not (tag_in(text[:12]) and text[1] not in "# "):
        return Line(_plain(text[heading.end() :].rstrip("# ")), len(heading[1]))
    line = typed_line(text, indent)
    if line.text != text:
        return replace(line, text=_plain(line.text))
    if re.fullmatch(r"\s*(?:={3,}|-{3,})", after) and len(text) <= 80 and not text.endswith((".", "。")):
        return Line(_plain(text), 1 if "=" in after else 2)
    if re.fullmatch(r"\*\*[^*:：]+\*\*", text):
        text += ":"
    return replace(line, text=_plain(text))


def typed_line(text: str, indent: int) -> Line:
    """Return the text as a paragraph, or as a list item if it begins with a bullet, a number or a checkbox."""
    item = re.match(rf"(?:{BULLET})?(?:\[(?P<box>[ xX]?)\]\s*|(?P<sign>[☐☑]))?", text)
    if not item or not item[0]:
        return Line(text, PARAGRAPH + (indent + 1 if indent > 1 else 0))
    box = item["box"] if item["sign"] is None else item["sign"].replace("☐", "")
    return Line(text[item.end() :], PARAGRAPH + 1 + indent, checked=None if box is None else bool(box.strip()))


def _wraps(before: str, written: str, above: Line, line: Line) -> bool:
    """Return whether the line continues a sentence that was wrapped to fit the page."""
    if line.after_blank or min(above.depth, line.depth) < PARAGRAPH or above.quoted != line.quoted or "|" in before:
        return False
    if re.match(rf"\s*(?:{BULLET}|[#\[☐☑])", written) or split_label(line.text) or len(above.text) > LONGEST_LINE:
        return False
    hangs_under_a_bullet = line.depth > above.depth > PARAGRAPH
    runs_over = (line.text[:1].islower() or hangs_under_a_bullet) and len(before) >= 60
    return (runs_over and not re.search("[.!?:。！？：]$", before)) or bool(re.search(_UNFINISHED, before[-10:]))


def _cells(row: str, url: str | None) -> Iterator[list[Line]]:
    """Yield the lines of each cell in a table's row."""
    for cell in re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|")):
        yield _cell(re.split(r"<br ?/?>", cell), url)


def _cell(texts: Iterable[str], url: str | None) -> list[Line]:
    return [replace(_line(text, ""), url=url) for text in map(str.strip, texts) if text.strip("#")]


def _plain(text: str) -> str:
    """Return the text without markup, images or struck-out words."""
    if len(text) <= LONGEST_LINE and re.search(r"[*_\[<~\\&]", text):
        pieces, struck = [], 0
        for token in _PARSER.parseInline(text)[0].children or ():
            struck += token.nesting if token.tag == "s" else 0
            is_a_type = token.type == "html_inline" and not re.match(r"</?(?:[a-z]+)\b", token.content)
            if not struck and (token.type in ("text", "code_inline") or is_a_type):
                pieces.append(f"`{token.content}`" if token.type == "code_inline" else token.content)
        # CommonMark sees no emphasis in "**张三：**完成".
        text = "".join(pieces).replace("**", "")
    return " ".join(text.split())
