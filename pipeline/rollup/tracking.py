"""Follows one person's work and blockers from report to report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.audiences.topics import ClassifiedItem
from pipeline.domain.evidence import Evidence
from pipeline.domain.item import Impact, Item, Kind
from pipeline.domain.line import LabelKind
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.output.outline import Link

_A_PROJECT = 20
"""Commits, or other evidence, behind one line."""


@dataclass(frozen=True)
class TrackedItem:
    """A line of a report, with the week in which it was first planned."""

    entry: ClassifiedItem
    report: Report
    evidence: tuple[Evidence, ...]
    began: Period

    @property
    def item(self) -> Item:
        return self.entry.item

    @property
    def ended(self) -> Period:
        return self.report.period

    @property
    def text(self) -> str:
        """Without the dates that placed it within its week."""
        return replace(self.item, content=self.item.content.without_labels(LabelKind.STARTED, LabelKind.CARRIED)).text

    @property
    def cited(self) -> list[Evidence]:
        return [each for each in self.evidence if each.id in self.item.cited]

    @property
    def links(self) -> tuple[Link, ...]:
        return tuple(Link(each.label, each.url) for each in self.cited)

    @property
    def anchors(self) -> frozenset[str]:
        return frozenset(self.item.lasting_anchors)

    @property
    def weight(self) -> tuple[bool, bool, bool, int, int, int]:
        """What the author put first in its week counts for more than the rules' own ranking."""
        lasted, impact = self.ended.weeks_since(self.began.id), list(Impact).index(self.item.impact)
        is_project = len(self.evidence) >= _A_PROJECT
        return is_project, self.item.impact is Impact.HIGH, self.entry.leads, impact, lasted, len(self.evidence)


@dataclass(frozen=True)
class TrackedBlocker:
    last: TrackedItem
    """As it was last reported."""
    cleared: Period | None
    """The week of the first report that no longer had it."""

    @property
    def weeks(self) -> int:
        assert self.last.item.blocker
        return (self.cleared or self.last.ended).weeks_since(self.last.item.blocker.first_seen)


def items_in(report: Report) -> Iterator[TrackedItem]:
    evidence = {each.id: each for each in report.evidence}
    for item in report.lines:
        own = tuple(evidence[each] for each in item.evidence if each in evidence)
        began = report.period.shifted(-report.period.weeks_since(item.since)) if item.since else report.period
        yield TrackedItem(ClassifiedItem.of(item, report, evidence), report, own, began)


def track_items(reports: Sequence[Report]) -> list[TrackedItem]:
    """One person's lines, oldest first. A plan and its finish are one deed, and only the last report's plans stand."""
    found: list[TrackedItem] = []
    planned: dict[str, Period] = {}
    blocked: set[str] = set()
    for report in reports:
        tracked_items = [_begun(tracked, planned) for tracked in items_in(report)]
        for tracked in tracked_items:
            if tracked.entry.kind is Kind.RISK:
                blocked |= tracked.anchors
            elif tracked.entry.kind is Kind.PLAN:
                found += [tracked] * (report is reports[-1])
            elif tracked.item.stage or tracked.item.author_text or tracked.anchors.isdisjoint(blocked):
                # What is left out only says that a blocker has gone.
                found.append(tracked)
                planned = {anchor: week for anchor, week in planned.items() if anchor not in tracked.anchors}
        planned |= {
            anchor: tracked.began
            for tracked in tracked_items
            if tracked.entry.kind is Kind.PLAN
            for anchor in tracked.anchors
        }
    return found


def track_blockers(reports: Sequence[Report]) -> list[TrackedBlocker]:
    """One person's blockers, each once."""
    found: list[TrackedBlocker] = []
    for report in reports:
        now = [tracked for tracked in items_in(report) if tracked.item in report.blockers]
        now = [_with_last_plan(tracked, found) for tracked in now]
        found = [
            TrackedBlocker(each.last, each.cleared or report.period)
            for each in found
            if not any(_is_same(each.last, tracked) for tracked in now)
        ]
        found += [TrackedBlocker(tracked, None) for tracked in now]
    return found


def _with_last_plan(tracked: TrackedItem, earlier: Sequence[TrackedBlocker]) -> TrackedItem:
    """A reader's copy of a blocker lacks its earlier plan, which is taken here from a report that they may read."""
    before = next((each.last.item.blocker for each in earlier if _is_same(each.last, tracked)), None)
    if not (before and tracked.item.blocker) or tracked.item.blocker.last_plan:
        return tracked
    blocker = replace(tracked.item.blocker, last_plan=before.plan or before.last_plan)
    return replace(tracked, entry=replace(tracked.entry, item=replace(tracked.item, blocker=blocker)))


def _is_same(earlier: TrackedItem, later: TrackedItem) -> bool:
    assert later.item.blocker
    unbroken = later.item.blocker.first_seen <= earlier.ended.id
    return unbroken and (earlier.text == later.text or not earlier.anchors.isdisjoint(later.anchors))


def _begun(tracked: TrackedItem, planned: dict[str, Period]) -> TrackedItem:
    weeks = [tracked.began, *(planned[anchor] for anchor in tracked.anchors if anchor in planned)]
    return replace(tracked, began=min(weeks, key=lambda week: week.first_day))
