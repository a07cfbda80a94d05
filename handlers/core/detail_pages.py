"""Divides all that a report's message only counts into the pages of its Details message."""

from collections.abc import Sequence
from typing import NamedTuple

from handlers.core.sections import MOST_FOR_REFERENCE, PAGE, page_of
from pipeline.domain.item import REFERENCE, Item
from pipeline.domain.report import Report

_DETAILS_ON_A_PAGE = 2 * PAGE


class DetailList(NamedTuple):
    """As many of a line's details as one form holds."""

    line: Item | None
    """None for the lines of the reference area."""
    page: int
    items: Sequence[Item]


def detail_lists(report: Report) -> list[DetailList]:
    """Return the details of each line, then the reference area if the report's message cuts it short."""
    lists: list[tuple[Item | None, list[Item]]] = [(line, line.details) for line in report.lines if line.parts]
    lists += [(None, waiting)] if len(waiting := report.items_in(REFERENCE)) > MOST_FOR_REFERENCE else []
    return [DetailList(line, n, page_of(items, n)) for line, items in lists for n in range(-(-len(items) // PAGE))]


def detail_pages(report: Report) -> list[list[DetailList]]:
    pages: list[list[DetailList]] = []
    for each in detail_lists(report):
        if not pages or sum(len(other.items) for other in (*pages[-1], each)) > _DETAILS_ON_A_PAGE:
            pages.append([])
        pages[-1].append(each)
    return pages
