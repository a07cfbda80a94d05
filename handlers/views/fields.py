"""The pieces that every message about a report is made of."""

from dataclasses import replace
from datetime import datetime, timedelta
from math import ceil

from handlers.actions import Act
from handlers.memory.views import WRONG
from handlers.messages import Block, Button, Line, Message, Paragraph, Section, Span, Tone, plain
from handlers.views.edit_form import PAGE, page_of
from handlers.views.words import COPY, EDIT, for_chat
from pipeline.export.outline import NOTHING, PLAN, Entry, Outline, Remark, entries, labelled, outline, warnings
from pipeline.memory.corrections import can_be_wrong
from pipeline.report import Report, State
from pipeline.schedule.ranges import Weeks
from pipeline.text import Language, Text

MOST_LINKS = 12
"""On one line. The line says how many more there are, and Copy gives them all."""
_LONG_AGO = timedelta(weeks=26)

_MORE = Text("+{n} more", "另有 {n} 个")
_PART = Text("{label} ({n}/{of})", "{label}（{n}/{of}）")
_MARK = Text(" ({mark})", "（{mark}）")
_SUMMARY = Text("Weekly report of {name}, {week}: {status}", "{name} {week}的周报：{status}")
_COMMENTS = Text("Comments", "评论")
_REASON = Text(" ← {name}: {text}", " ← {name}：{text}")
_ON_A_LINE = Text("{text} (on “{line}”)", "{text}（针对“{line}”）")


def framed(report: Report, status: Text, tone: Tone, blocks: list[Block], language: Language) -> Message:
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
    return [Paragraph(plain(" · ".join(filter(None, facts))), small=True)] if any(facts) else []


def field_sections(report: Report, language: Language, *, editable: bool) -> list[Block]:
    fields = [outline(report, field.key, language) for field in report.template.fields]
    return [section for field in fields for section in sections(report, field, language, editable=editable)]


def comment_sections(report: Report, marked: Report, language: Language) -> list[Block]:
    """All but the reasons that stand beside their lines. `marked` has the lines as their reviewer saw them."""
    beside = {item.id for item in report.lines} if report.state is State.DRAFT else set()
    lines = []
    for comment in report.comments:
        item = marked.item(comment.item or "")
        if not (comment in report.rework and comment.item in beside):
            text = _ON_A_LINE(language, text=comment.text, line=item.text) if item else comment.text
            lines.append(remark_line(Remark(labelled(Text.same(comment.name), language), text)))
    return [Section(_COMMENTS(language), tuple(lines))] if lines else []


def blocker_lines(report: Report, language: Language, sign: str = "⛔ ") -> list[Line]:
    """Each with its plan."""
    lines = []
    for item, entry in zip(report.blockers, entries(report, report.blockers, language), strict=True):
        plan = item.blocker and item.blocker.plan
        planned = (Span("\n"), *remark_line(Remark(labelled(PLAN, language), plan))) if plan else ()
        lines.append((*([Span(sign)] if sign else []), *line(entry, language), *planned))
    return lines


def remark_line(remark: Remark) -> Line:
    return (*([Span(remark.label, bold=True)] if remark.label else []), Span(remark.text))


def sections(report: Report, field: Outline, language: Language, *, editable: bool) -> list[Section]:
    """A long field comes as several sections, each with an Edit of its own lines."""
    in_template = report.template.field(field.key) is not None
    pages = max(1, ceil(len(field.entries) / PAGE))
    after = tuple(map(remark_line, field.remarks))
    empty = not field.entries and not after
    result = []
    for page in range(pages):
        menu: list[Button] = []
        if editable:
            menu.append(Act.EDIT.button(EDIT, language, report.id, field.key, page))
        if in_template and not empty:
            menu.append(Act.COPY.button(COPY, language, report.id, field.key))
        if editable and any(map(can_be_wrong, page_of(report.items_in(field.key), page))):
            menu.append(Act.WRONG.button(WRONG, language, report.id, field.key, page))
        result.append(
            Section(
                title=_PART(language, label=field.label, n=page + 1, of=pages) if pages > 1 else field.label,
                bullets=tuple(_with_reasons(entry, report, language) for entry in page_of(field.entries, page)),
                after=((Span(NOTHING(language), muted=True),),) if empty else after if page == pages - 1 else (),
                menu=tuple(menu),
                folded=not in_template,
            )
        )
    return result


def line(entry: Entry, language: Language) -> Line:
    spans = [Span(entry.text)]
    for link in entry.links[:MOST_LINKS]:
        spans += [Span(" "), Span(f"[{link.label}]", link.url, muted=not link.url)]
    if len(entry.links) > MOST_LINKS:
        spans.append(Span(" " + _MORE(language, n=len(entry.links) - MOST_LINKS), muted=True))
    return (*spans, *(Span(_MARK(language, mark=mark), muted=True) for mark in entry.marks))


def _with_reasons(entry: Entry, report: Report, language: Language) -> Line:
    reasons = [each for each in report.rework if each.item == entry.item and report.state is State.DRAFT]
    return (
        *line(entry, language),
        *(Span(_REASON(language, name=each.name, text=each.text), bold=True) for each in reasons),
    )
