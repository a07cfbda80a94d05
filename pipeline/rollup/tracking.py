"""Follows one person's work and blockers from report to report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.audiences.topics import ClassifiedItem
from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.domain.item import OPEN, Impact, Item, Kind
from pipeline.domain.line import LabelKind
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.output.links import Link

_PROJECT_SIZE = 20
"""A line with this many commits, or other pieces of evidence, counts as a project."""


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
        """The line's words, without the dates that placed it within its week."""
        return self.text_under("")

    def text_under(self, heading: str) -> str:
        """Return `text` as it reads under a heading: without the line's scope, if the heading already names it."""
        content = self.item.content
        if content.scope.casefold() == heading.casefold():
            content = replace(content, scope="")
        # A line from before scopes were stored has its scope as a verbatim label.
        repeats = (LabelKind.VERBATIM.of(heading), LabelKind.VERBATIM.of(heading.lower()))
        labels = tuple(each for each in content.labels if each not in repeats)
        content = replace(content, labels=labels).without_labels(LabelKind.STARTED, LabelKind.CARRIED)
        return replace(self.item, content=content).text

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
    def weight(self) -> tuple[bool, bool, bool, int, float, int, int]:
        """A key to sort by importance. Being in the report's first field counts for more than medium impact does."""
        impact, size = self.item.impact, len(self.evidence)
        return (
            size >= _PROJECT_SIZE,
            impact is Impact.HIGH,
            self.entry.leads,
            impact.level,
            self.item.weight,
            self.weeks_planned,
            size,
        )

    @property
    def weeks_planned(self) -> int:
        return self.ended.weeks_since(self.began.id)

    @property
    def is_in_own_words(self) -> bool:
        return bool(self.item.author_text) or all(each.kind == EvidenceKind.REMARK for each in self.cited)


@dataclass(frozen=True)
class TrackedBlocker:
    """One blocker, followed through all the reports that listed it."""

    last: TrackedItem
    """The blocker's line as it was last reported."""
    cleared: Period | None
    """The week of the first report that no longer had it."""

    @property
    def weeks(self) -> int:
        assert self.last.item.blocker
        return (self.cleared or self.last.ended).weeks_since(self.last.item.blocker.first_seen)


def items_in(report: Report) -> Iterator[TrackedItem]:
    """Yield the report's pieces of work. A theme that its author or a model worded stays one."""
    for item in (each for line in report.lines for each in (line.pieces if line.origin == "rules" else [line])):
        began = report.period.with_id(item.since) if item.since else report.period
        yield TrackedItem(ClassifiedItem.of(item, report), report, tuple(report.evidence_of(item)), began)


def track_items(reports: Sequence[Report]) -> list[TrackedItem]:
    """Return one person's lines, oldest first, without blockers.

    A plan and its finish make one item, and only the last report's plans are kept as plans.
    """
    found: list[TrackedItem] = []
    planned: dict[str, Period] = {}
    blocked: set[str] = set()
    for report in reports:
        tracked_items = [_with_first_planned_week(tracked, planned) for tracked in items_in(report)]
        for tracked in tracked_items:
            if tracked.entry.kind is Kind.RISK:
                blocked |= tracked.anchors
            elif tracked.entry.kind in OPEN:
                if report is reports[-1]:
                    found.append(tracked)
            elif tracked.item.stage or tracked.item.author_text or tracked.anchors.isdisjoint(blocked):
                # A line that fails this test only says that a blocker has gone, which `track_blockers` reports.
                found.append(tracked)
                planned = {anchor: week for anchor, week in planned.items() if anchor not in tracked.anchors}
        plans = [tracked for tracked in tracked_items if tracked.entry.kind in OPEN]
        planned |= {anchor: plan.began for plan in plans for anchor in plan.anchors}
    return found


def track_blockers(reports: Sequence[Report]) -> list[TrackedBlocker]:
    """Return one person's blockers, each once, with the week in which it was cleared."""
    found: list[TrackedBlocker] = []
    for report in reports:
        now = [tracked for tracked in items_in(report) if tracked.item in report.blockers]
        now = [_with_last_plan(tracked, found) for tracked in now]
        found = [
            TrackedBlocker(each.last, each.cleared or report.period)
            for each in found
            if not any(_is_same_blocker(each.last, tracked) for tracked in now)
        ]
        found += [TrackedBlocker(tracked, None) for tracked in now]
    return found


def _with_last_plan(tracked: TrackedItem, earlier: Sequence[TrackedBlocker]) -> TrackedItem:
    """Return the blocker with its earlier plan, taken from a report that the reader may see.

    Redaction removes that plan from a reader's copy of each report.
    """
    before = next((each.last.item.blocker for each in earlier if _is_same_blocker(each.last, tracked)), None)
    if not (before and tracked.item.blocker) or tracked.item.blocker.last_plan:
        return tracked
    blocker = replace(tracked.item.blocker, last_plan=before.plan or before.last_plan)
    return replace(tracked, entry=replace(tracked.entry, item=replace(tracked.item, blocker=blocker)))


def _is_same_blocker(earlier: TrackedItem, later: TrackedItem) -> bool:
    assert later.item.blocker
    unbroken = later.item.blocker.first_seen <= earlier.ended.id
    return unbroken and (earlier.text == later.text or not earlier.anchors.isdisjoint(later.anchors))


def _with_first_planned_week(tracked: TrackedItem, planned: dict[str, Period]) -> TrackedItem:
    weeks = [tracked.began, *(planned[anchor] for anchor in tracked.anchors if anchor in planned)]
    return replace(tracked, began=min(weeks, key=lambda week: week.first_day))
