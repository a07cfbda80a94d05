"""Reads a pasted report as lines under its headings, whatever its list marks. Only marks are dropped, never words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pipeline.authoring.paste.headings import Part, part_opened_by
from pipeline.language.text import HAN, is_chinese, width

_LIST_MARK = re.compile(
    r"(?:[-*+•·◦▪▫■□●○◆◇★☆➢➤►▶✓✔✅☑☐–—]\ufe0f?(?: \[[ xX]\])?(?:\s+|(?=[^\W\da-z]))"
    r"|[(（]?\d{1,2}(?:\.\d{1,2})*(?:[.．](?!\d)|[)）、])\s*|[(（]?[a-z][.)）]\s+|[①-⑳]\s*"
    r"|[(（]?[一二三四五六七八九十]{1,2}[、)）.．]\s*)"
)
_RULE = re.compile(r"([-=~*_#^])\1{2,}")
_MARKED_HEADING = re.compile(r"(#{1,6})\s*(?=[^#\d]|\d+\D\D)(.+?)[\s#]*|<h(\d)[^>]*>(.*)</h\d>")
_STRESSED = re.compile(r"(?:\*\*?|__).+(?:\*\*?|__)[:：]?|[【\[][^】\]]+[】\]][:：]?|.+[:：?？]")
_LABELLED = re.compile(r"\W*(?P<label>[^:：】?？]{1,40})(?:[:：】?？][*_:：]*)\s*(?P<text>.*\w.*)")
_BLOCK_TAG = re.compile(r"</?(?:p|ul|ol|li|br|div|b|strong|code)\b[^<>]{0,80}>")
_WRAPPED, _LONGEST_JOINED, _LONGEST_HEADING = 60, 240, 90
"""By `width`. A line of the first length that does not end a sentence was probably broken by an editor."""
_UNMARKED = 7
"""The level of a heading that has none of Markdown's six."""


@dataclass(frozen=True)
class Pasted:
    """A pasted report's lines, by the part that they stood under."""

    lines: Mapping[Part, Sequence[str]]
    headings: int
    """How many known headings stood on a line of their own."""


@dataclass(frozen=True)
class _Row:
    """One line of the text, or a paragraph whose lines were wrapped."""

    text: str
    indent: int = 0
    is_listed: bool = False
    level: int = 0
    """The level of a heading, if it is marked as one."""
    is_unticked: bool = False
    """It has an empty tick box, so it is still to be done."""
    is_code: bool = False


def read_paste(text: str) -> Pasted | None:
    """Return the report in the text, or None if it has too few headings to be one.

    A weekly report is about the week's work, so that is what stands under a heading of the author's own, or under none.
    """
    rows: defaultdict[Part, list[_Row]] = defaultdict(list)
    part: Part | None = None
    level, headings, topics, labels, are_listed = 0, 0, 0, 0, False
    for place, row in enumerate(_rows(text)):
        may_label = not (row.is_listed and headings) or (are_listed and not row.indent)
        labelled = _LABELLED.fullmatch(row.text) if may_label and not row.is_code else None
        named = labelled and part_opened_by(labelled["label"], other_words=0)
        if labelled and named and named is not Part.OTHER and (named is not part or not headings):
            part, level, labels = named, row.level or _UNMARKED, labels + 1
            rows[part].append(_Row(labelled["text"]))
        elif (opened := _opened_by(row)) and not (part and _is_a_subheading(row, opened, part, level)):
            part, level, are_listed = opened, row.level or _UNMARKED, row.is_listed
            headings += opened is not Part.OTHER
            # A field's label stands for its heading, unless that says more.
            if opened is Part.OTHER or not part_opened_by(re.sub("[()（）]", " ", row.text), other_words=0):
                rows[Part.OTHER].append(row)
        elif row.level and place and (part is None or row.level <= level):
            # The answer to a question that is not known may be as private as a reflection.
            part, level, topics = Part.OTHER if row.text.endswith(("?", "？")) else Part.DONE, row.level, topics + 1
            rows[part].append(row)
        else:
            rows[_part_of(row, part)].append(row)
    if not (rows.keys() - {Part.OTHER}) or not (headings or labels > 1 or topics > 1):
        return None
    lines = {part: [*_lines(its_rows)] for part, its_rows in rows.items()}
    return Pasted({part: texts for part, texts in lines.items() if texts}, headings + topics)


def _part_of(row: _Row, within: Part | None) -> Part:
    """Return where a row that is no heading goes. Above the first heading, a short one is a title, a name or a date."""
    if within is None:
        within = Part.DONE if not row.level and (row.is_listed or width(row.text) >= _WRAPPED) else Part.OTHER
    return Part.PLAN if row.is_unticked and within in (Part.HIGHLIGHTS, Part.DONE) else within


def _opened_by(row: _Row) -> Part | None:
    """Return the part that the row is the heading of. The more it looks like a heading, the more it may say besides."""
    if row.is_code or width(row.text) > _LONGEST_HEADING or "://" in row.text:
        return None
    other_words = 3 if row.level else int(bool(_STRESSED.fullmatch(row.text)) and not row.is_listed)
    return part_opened_by(row.text, other_words=other_words)


def _is_a_subheading(row: _Row, opened: Part, within: Part, level: int) -> bool:
    """Return whether a heading only divides the present part, as “学习” does under “下周计划”."""
    is_deeper = within is not Part.OTHER and ((row.level or _UNMARKED) > level or row.indent > 0)
    return is_deeper and opened is Part.DONE and not re.search(r"(?i)week|done|did|complet|status|周|完成", row.text)


def _rows(text: str) -> list[_Row]:
    rows: list[_Row] = []
    follows, in_code = False, False
    for line in text.replace("\u200b", "").expandtabs(4).splitlines():
        line = re.sub(r"^(?: {0,3}>)+ ?", "", line.replace("<li>", "- "))
        bare = line.strip()
        if re.fullmatch(r"```[\w+-]*", bare):
            in_code, bare = not in_code, ""
        if follows and _RULE.fullmatch(bare) and not rows[-1].is_listed and not rows[-1].level:
            rows[-1] = replace(rows[-1], level=1 if bare[0] == "=" else 2)
        if not re.search(r"\w", bare := _BLOCK_TAG.sub("", bare).strip()):
            follows = False
            continue
        indent = len(line) - len(line.lstrip())
        row = _Row(bare, indent, is_code=True) if in_code else _row(bare, indent)
        if follows and _goes_on(rows[-1], row):
            glue = "" if re.match(f"[{HAN}]", row.text) and is_chinese(rows[-1].text[-1]) else " "
            rows[-1] = replace(rows[-1], text=rows[-1].text + glue + row.text)
        else:
            rows.append(row)
        follows = True
    return rows


def _row(text: str, indent: int) -> _Row:
    if heading := _MARKED_HEADING.fullmatch(text):
        level = len(heading[1]) if heading[1] else int(heading[3])
        return _Row(_without_mark(heading[2] or heading[4]), level=level)
    bare = _without_mark(text)
    return _Row(bare, indent, is_listed=bare != text, is_unticked=bool(re.match(r". \[ \]|☐", text)))


def _without_mark(text: str) -> str:
    mark = _LIST_MARK.match(text)
    return (mark and text[mark.end() :]) or text


def _goes_on(before: _Row, row: _Row) -> bool:
    """Return whether a row only continues the one before it."""
    if before.level or row.level or row.is_listed or _opened_by(row) or _opened_by(before):
        return False
    is_cut = width(before.text) >= _WRAPPED and not re.search(r"[.!?:。！？：；)]\W*$", before.text)
    return is_cut and (row.text[0].islower() or row.indent > before.indent or before.text[-1] in ",，")


def _lines(rows: Sequence[_Row]) -> Iterator[str]:
    """Yield the rows as a report's lines. A row and those nested beneath it make one, if that is not too long."""
    start = 0
    while start < len(rows):
        head, end = rows[start], start + 1
        while end < len(rows) and _is_beneath(rows[end], head):
            end += 1
        first, *beneath = (_plain(row.text) for row in rows[start:end])
        colon, semicolon = ("：", "；") if is_chinese(first) else (": ", "; ")
        joined = first.rstrip(":：") + colon + semicolon.join(beneath) if beneath else first
        fits = width(re.sub(r"https?://\S+", "", joined)) <= _LONGEST_JOINED
        yield joined if fits else first
        start = end if fits else start + 1


def _is_beneath(row: _Row, head: _Row) -> bool:
    introduces = bool(head.level) or (not head.is_listed and head.text.rstrip("*").endswith((":", "：")))
    return not row.level and (row.indent > head.indent + 1 or (introduces and row.is_listed))


def _plain(text: str) -> str:
    """Return the text without the marks for bold, and with a link as its words and its address."""
    text = re.sub(r"!?\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\((https?://[^\s()]+)\)", r"\1 \2 ", text)
    return " ".join(re.sub(r"\*\*(.+?)\*\*", r"\1", text).split())
