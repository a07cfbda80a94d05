"""Decides whether a week is quiet: every source was read, and nothing in it needs its author."""

from collections.abc import Sequence

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import Role, Stance, changed_lines
from pipeline.domain.item import REFERENCE, REMOVED, Impact, Item, Kind
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from pipeline.drafting.attribute import WorkStatus, roles_of
from pipeline.drafting.rank import is_large_change, is_mechanical
from pipeline.drafting.work import Work

_BACKLOG_COUNT = AnchorKind.COUNT.of("open")
"""The anchor of the line that counts the open tickets which are on no other line."""


def is_quiet(report: Report, person: Person, works: Sequence[Work], bar: Impact) -> bool:
    """Return whether every source was read and nothing reaches the impact `bar`.

    A line in the reference area always has low impact, so it is judged by the work behind it.
    """
    if not report.sources or not all(status.state.complete for status in report.sources):
        return False
    if any(_is_notable(item, bar) for item in report.items if item.field != REMOVED):
        return False
    if _chores_add_up(report, works) and Impact.MEDIUM.reaches(bar):
        return False
    waiting = {anchor for item in report.items_in(REFERENCE) for anchor in item.anchors}
    return not any(_impact_of(work, person).reaches(bar) for work in works if waiting.intersection(work.anchors))


def _is_notable(item: Item, bar: Impact) -> bool:
    is_newly_written = item.origin == "author" and (item.held or not item.since)
    return is_newly_written or (item.impact.reaches(bar) and item.kind is not Kind.DOUBTFUL)


def _chores_add_up(report: Report, works: Sequence[Work]) -> bool:
    """Return whether the small changes that the report counts as routine are a large one together."""
    shown = {each for item in report.lines for each in item.evidence}
    chores = [work for work in works if not all(is_mechanical(each.title) for each in work.headlines)]
    evidence = [each for work in chores for each in work.evidence if each.id in shown]
    return is_large_change((path for each in evidence for path in each.paths), changed_lines(evidence))


def _impact_of(work: Work, person: Person) -> Impact:
    """Return the impact that work in the reference area would have if its author confirmed it."""
    first = work.evidence[0]
    is_mention = first.statement is not None and first.statement.stance is Stance.MENTION
    if _BACKLOG_COUNT in work.anchors or (is_mention and Role.AUTHOR not in roles_of(person, first)):
        return Impact.LOW
    if work.status is WorkStatus.REVERTED:
        return max((each.rank for each in work.headlines), key=lambda rank: rank.order).impact
    # Only the author can settle whether finished work belongs to the week, however small its title sounds.
    if work.kind is Kind.FINISHED and work.set_aside and work.impact is Impact.LOW:
        return Impact.MEDIUM
    return work.impact
