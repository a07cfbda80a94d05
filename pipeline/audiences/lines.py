"""The lines of a report that an audience's version chooses from."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.access.redaction import sources_under, without_private_evidence
from pipeline.audiences.topics import ClassifiedItem, is_told_in_words
from pipeline.domain.audience import Audience
from pipeline.domain.item import Item
from pipeline.domain.report import Report
from pipeline.domain.theme import Signal
from pipeline.drafting.themes.lines import without_parts


def shareable_lines(report: Report, audience: Audience) -> list[ClassifiedItem]:
    """Return the report's lines without what is private, and with themes taken apart where the card needs it."""
    lines = [without_private_evidence(line, report) for line in report.lines if sources_under(line, report) is not None]
    return [ClassifiedItem.of(item, report) for line in lines for item in _for_the_card(line, report, audience)]


def _for_the_card(line: Item, report: Report, audience: Audience) -> Iterator[Item]:
    """Yield the line, and on lines of their own its details that the card leaves out or asks for by their words."""
    if line.origin == "model" and _loses_a_subject(line, report, audience):
        line = replace(line, model_text=None)
    if line.theme is None or line.theme.signal is Signal.ROUTINE:
        yield line
    elif line.theme.signal is Signal.OVERFLOW and not line.author_text:
        yield from line.pieces
    else:
        whole = ClassifiedItem.of(line, report)
        asked = filter(is_told_in_words, (*audience.must_include, *audience.cares_about))
        subjects = [*audience.leaves_out, *(each for each in asked if each != "figures" or not whole.is_about(each))]
        details = (ClassifiedItem.of(replace(part, field=line.field), report) for part in line.details)
        apart = [each.item for each in details if any(map(each.is_about, subjects))]
        if rest := without_parts(line, {each.id for each in apart}, report.evidence_by_id):
            yield rest
        yield from apart


def _loses_a_subject(line: Item, report: Report, audience: Audience) -> bool:
    """Return whether the line's own title names something on the card that a model's sentence leaves unsaid."""
    written, titled = (ClassifiedItem.of(each, report) for each in (line, replace(line, model_text=None)))
    subjects = (*audience.must_include, *audience.cares_about, *audience.leaves_out)
    return any(titled.is_about(each) and not written.is_about(each) for each in subjects)


def without_details(entry: ClassifiedItem) -> ClassifiedItem:
    return replace(entry, item=replace(entry.item, parts=(), theme=None, head=None))
