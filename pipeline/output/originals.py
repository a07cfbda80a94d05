"""Shows an author which sentences a model wrote, and the titles that it wrote them from."""

from dataclasses import replace

from pipeline.domain.report import Report, State
from pipeline.language.text import Language, Text
from pipeline.output.outline import MOST_DETAILS, Outline, entries, outlines
from pipeline.output.summary import summary_of, summary_origin

MARK, ORIGINALS_KEY = "✎", "originals"
_ORIGINALS = Text("✎ Written by a model, from these titles", "✎ 由模型撰写，原始标题如下")


def marked(field: Outline) -> Outline:
    """Return the field with a mark after each sentence of a model's."""
    lines = (replace(each, text=f"{each.text} {MARK}") if each.original else each for each in field.entries)
    return replace(field, entries=tuple(lines))


def marked_summary(report: Report) -> str | None:
    summary = summary_of(report)
    return f"{summary} {MARK}" if summary_origin(report) == "model" else summary


def originals(report: Report, language: Language) -> list[Outline]:
    """Return a field that lists the original title of each marked line, in their order, if there is any."""
    lines = [
        replace(each, text=each.original, links=(), marks=(), shown=min(len(each.details), MOST_DETAILS))
        for each in entries(report, report.lines, language)
        if each.original
    ]
    return [Outline(ORIGINALS_KEY, _ORIGINALS(language), tuple(lines), ())] if lines else []


def outlines_for_a_file(report: Report) -> list[Outline]:
    """Return all that a file shows. A draft's file has no button to press, so it ends with the original titles."""
    fields = outlines(report, report.language)
    return [*map(marked, fields), *originals(report, report.language)] if report.state is State.DRAFT else fields


def summary_for_a_file(report: Report) -> str | None:
    return marked_summary(report) if report.state is State.DRAFT else summary_of(report)
