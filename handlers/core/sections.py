"""The pieces that every message about a report is made of."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from handlers.core.labels import for_chat
from handlers.core.messages import Block, Line, Message, Paragraph, Section, Span, Tone, plain
from pipeline.dates.ranges import Weeks
from pipeline.domain.item import REFERENCE
from pipeline.domain.report import Report, State
from pipeline.language.text import Language, Text
from pipeline.output.caveats import warnings
from pipeline.output.links import Link
from pipeline.output.outline import MOST_DETAILS, NOTHING, PLAN, Entry, Outline, Remark, entries, labelled

MOST_LINKS = 12
"""Links shown on one line. The line says how many more there are."""
MOST_FOR_REFERENCE = 5
_LINKS_OF_A_DETAIL, _LINKS_OF_A_SENTENCE = 2, 4
_LONG_AGO = timedelta(weeks=26)

_MORE = Text("+{n} more", "另有 {n} 个")
_MORE_UNDER_DETAILS = Text("and {n} more, under Details", "另有 {n} 条，见“明细”")
_MARK = Text(" ({mark})", "（{mark}）")
_SUMMARY = Text("Weekly report of {name}, {week}: {status}", "{name} {week}的周报：{status}")
_COMMENTS = Text("Comments", "评论")
_ON_A_LINE = Text("{text} (on “{line}”)", "{text}（针对“{line}”）")


PAGE = 15
"""Lines under one Edit button. A form on any platform holds this many with room to spare."""
T = TypeVar("T")


_PART = Text("{label} ({n}/{of})", "{label}（{n}/{of}）")
_REASON = Text(" ← {name}: {text}", " ← {name}：{text}")


class Density(NamedTuple):
    """How many details and links each line shows."""

    details: int
    links: int


ROOMY = Density(MOST_DETAILS, MOST_LINKS)
_DENSITIES = (ROOMY, Density(3, 4), Density(3, 1), Density(2, 1), Density(1, 1), Density(0, 1))


def report_message(report: Report, status: Text, tone: Tone, blocks: list[Block], language: Language) -> Message:
    """Return the blocks as a message headed by the report's author, week and status."""
    period = report.period
    # Without its year, a week of long ago would pass for a recent one.
    long_ago = any(each.fetched_at and each.fetched_at - period.end > _LONG_AGO for each in report.sources)
    week = Weeks(period, period).dates if long_ago else period.label
    summary = _SUMMARY(language, name=report.author_name, week=week, status=status)
    return Message(summary, tuple(blocks), f"{report.author_name} · {week(language)}", status(language), tone)


def warning_blocks(report: Report, language: Language, now: datetime) -> list[Block]:
    return [*map(Paragraph, warning_lines(report, language, now))]


def warning_lines(report: Report, language: Language, now: datetime) -> list[Line]:
    sources = tuple(replace(each, cause=each.cause and for_chat(each.cause)) for each in report.sources)
    template = replace(report.template, warnings=tuple(map(for_chat, report.template.warnings)))
    return [plain(f"⚠ {each}") for each in warnings(replace(report, sources=sources, template=template), language, now)]


def footnote(*facts: str) -> list[Block]:
    """Return the facts that are not empty as one small paragraph, or nothing if all are empty."""
    return [Paragraph(plain(" · ".join(filter(None, facts))), small=True)] if any(facts) else []


def comment_sections(report: Report, marked: Report, language: Language) -> list[Block]:
    """Return the comments, except rework reasons shown beside their lines. `marked` is the revision commented on."""
    beside = {item.id for item in report.lines} if report.state is State.DRAFT else set()
    lines = []
    for comment in report.comments:
        item = marked.item(comment.item or "")
        if not (comment in report.rework and comment.item in beside):
            text = _ON_A_LINE(language, text=comment.text, line=item.text) if item else comment.text
            lines.append(remark_line(Remark(labelled(Text.same(comment.name), language), text)))
    return [Section(_COMMENTS(language), tuple(lines))] if lines else []


def blocker_lines(report: Report, language: Language, sign: str = "⛔ ") -> list[Line]:
    """Return a line for each blocker, with its plan."""
    lines = []
    for item, entry in zip(report.blockers, entries(report, report.blockers, language), strict=True):
        plan = item.blocker and item.blocker.plan
        planned = (Span("\n"), *remark_line(Remark(labelled(PLAN, language), plan))) if plan else ()
        lines.append((*([Span(sign)] if sign else []), *entry_line(entry, language), *planned))
    return lines


def remark_line(remark: Remark) -> Line:
    return (*([Span(remark.label, bold=True)] if remark.label else []), Span(remark.text))


def entry_line(entry: Entry, language: Language, most_links: int = MOST_LINKS) -> Line:
    """Return a line without its details. If it has no link of its own, it has those of its details."""
    links = entry.links or tuple(dict.fromkeys(link for detail in entry.details for link in detail.links))
    return _line(entry, links, language, most_links)


def entry_lines(entry: Entry, language: Language, density: Density = ROOMY) -> list[Line]:
    """Return a line and, nested beneath it, its first details and a count of the others."""
    entry = replace(entry, shown=min(entry.shown, density.details))
    if entry.original:
        density = density._replace(links=min(density.links, _LINKS_OF_A_SENTENCE))
    if not entry.shown:
        return [entry_line(entry, language, density.links)]
    details = [entry_line(each, language, min(density.links, _LINKS_OF_A_DETAIL)) for each in entry.first_details]
    details += [(Span(more, muted=True),)] if (more := entry.more(language)) else []
    return [_line(entry, entry.links, language, density.links), *map(nested, details)]


def nested(line: Line) -> Line:
    return (replace(line[0], nested=True), *line[1:])


def _line(entry: Entry, links: Sequence[Link], language: Language, most_links: int) -> Line:
    spans = [Span(entry.text, number=entry.number)]
    for link in links[:most_links]:
        spans += [Span(" "), Span(f"[{link.label}]", link.url, muted=not link.url)]
    if len(links) > most_links:
        spans.append(Span(" " + _MORE(language, n=len(links) - most_links), muted=True))
    if entry.marks:
        spans.append(Span(_MARK(language, mark=entry.note(language)), muted=True))
    return tuple(spans)


def bulleted(title: str, bullets: Callable[[Density], Iterable[Line]]) -> Section:
    """Return a section with its bullets in each density, so that the platform's limit can choose among them."""
    roomy, *shorter = (tuple(bullets(each)) for each in _DENSITIES)
    return Section(title, roomy, shorter=tuple(shorter) if shorter[-1] != roomy else ())


def _first_entries(field: Outline) -> Sequence[Entry]:
    return field.entries[:MOST_FOR_REFERENCE] if field.key == REFERENCE else field.entries


def page_of(lines: Sequence[T], page: int) -> Sequence[T]:
    return lines[page * PAGE : (page + 1) * PAGE]


def sections(report: Report, field: Outline, language: Language) -> list[Section]:
    """Return the field as one section for each page of its lines, with no menu. The reference area is cut short."""
    shown = _first_entries(field)
    pages = max(1, ceil(len(shown) / PAGE))
    after = tuple(map(remark_line, field.remarks))
    if rest := len(field.entries) - len(shown):
        after = ((Span(_MORE_UNDER_DETAILS(language, n=rest), muted=True),),)
    elif not (field.entries or after):
        after = ((Span(NOTHING(language), muted=True),),)
    return [
        replace(
            bulleted(
                _PART(language, label=field.label, n=page + 1, of=pages) if pages > 1 else field.label,
                partial(_with_reasons, page_of(shown, page), report, language),
            ),
            after=after if page == pages - 1 else (),
            folded=report.template.field(field.key) is None,
        )
        for page in range(pages)
    ]


def _with_reasons(shown: Sequence[Entry], report: Report, language: Language, density: Density) -> Iterator[Line]:
    for entry in shown:
        reasons = [each for each in report.rework if each.item == entry.item and report.state is State.DRAFT]
        line, *details = entry_lines(entry, language, density)
        yield (*line, *(Span(_REASON(language, name=each.name, text=each.text), bold=True) for each in reasons))
        yield from details
