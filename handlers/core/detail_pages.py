"""Divides all that a report's message only counts into the pages of its Details message."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from handlers.core.sections import MOST_FOR_REFERENCE, PAGE, page_of
from pipeline.domain.item import REFERENCE, Item
from pipeline.domain.report import Report
from pipeline.output.summary import summary_origin

_DETAILS_ON_A_PAGE = 2 * PAGE


class DetailList(NamedTuple):
    """As many of a line's details as one form holds."""

    line: Item | None
    """None for the lines of the reference area."""
    page: int
    items: Sequence[Item]


def detail_lists(report: Report) -> list[DetailList]:
    """Return a list for each line that has details or is a model's, then the reference area if that is cut short."""
    lists: list[tuple[Item | None, list[Item]]] = [
        (line, line.details) for line in report.lines if line.details or line.origin == "model"
    ]
    lists += [(None, waiting)] if len(waiting := report.items_in(REFERENCE)) > MOST_FOR_REFERENCE else []
    return [
        DetailList(line, n, page_of(items, n)) for line, items in lists for n in range(ceil(len(items) / PAGE) or 1)
    ]


def detail_pages(report: Report) -> list[list[DetailList]]:
    pages: list[list[DetailList]] = []
    for each in detail_lists(report):
        if not pages or sum(len(other.items) or 2 for other in (*pages[-1], each)) > _DETAILS_ON_A_PAGE:
            pages.append([])
        pages[-1].append(each)
    # The first page also has the rules' opening sentence, where a model has written another.
    return pages or ([[]] if summary_origin(report) == "model" else [])
