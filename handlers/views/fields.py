"""A report's fields as sections of a message."""

from math import ceil

from handlers.actions import Act
from handlers.messages import Button, Line, Section, Span
from handlers.views.edit_form import PAGE, page_of
from pipeline.export.outline import NOTHING, Entry, Outline
from pipeline.report import Report
from pipeline.text import Language, Text

MOST_LINKS = 12
"""On one line. The line says how many more there are, and Copy gives them all."""

_EDIT, _COPY = Text("Edit", "编辑"), Text("Copy", "复制")
_MORE = Text("+{n} more", "另有 {n} 个")
_PART = Text("{label} ({n}/{of})", "{label}（{n}/{of}）")
_MARK = Text(" ({mark})", "（{mark}）")


def sections(report: Report, field: Outline, language: Language, *, editable: bool) -> list[Section]:
    """A long field comes as several sections, each with an Edit of its own lines."""
    in_template = report.template.field(field.key) is not None
    pages = max(1, ceil(len(field.entries) / PAGE))
    after: tuple[Line, ...] = tuple(
        (*([Span(remark.label, bold=True)] if remark.label else []), Span(remark.text)) for remark in field.remarks
    )
    empty = not field.entries and not after
    result = []
    for page in range(pages):
        menu: list[Button] = []
        if editable:
            menu.append(Act.EDIT.button(_EDIT, language, report.id, field.key, page))
        if in_template and not empty:
            menu.append(Act.COPY.button(_COPY, language, report.id, field.key))
        result.append(
            Section(
                title=_PART(language, label=field.label, n=page + 1, of=pages) if pages > 1 else field.label,
                bullets=tuple(line(entry, language) for entry in page_of(field.entries, page)),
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
