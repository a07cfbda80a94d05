"""Follows one person's work and blockers from report to report."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.audiences.topics import Entry
from pipeline.evidence import Evidence
from pipeline.export.outline import Link
from pipeline.item import Impact, Item, Kind
from pipeline.period import Period
from pipeline.report import Report

_A_PROJECT = 20
"""Commits, or other evidence, behind one line."""
_DATED = r"(?:started|carried over from) \d+ \w+(?: \d{4})?|(?:始于|补记)[\d年月日]+(?:的工作)?"
_WEEKLY_LABEL = re.compile(rf"(?:, |，)(?:{_DATED})(?=[)）,，])| \((?:{_DATED})\)|（(?:{_DATED})）")


@dataclass(frozen=True)
class Deed:
    """A line of a report, with the week in which it was first planned."""

    entry: Entry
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
        return self.item.author_text or _WEEKLY_LABEL.sub("", self.item.text)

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
class Hurdle:
    last: Deed
    """As it was last reported."""
    cleared: Period | None
    """The week of the first report that no longer had it."""

    @property
    def weeks(self) -> int:
        assert self.last.item.blocker
        return (self.cleared or self.last.ended).weeks_since(self.last.item.blocker.first_seen)


def deeds_in(report: Report) -> Iterator[Deed]:
    evidence = {each.id: each for each in report.evidence}
    for item in report.lines:
        own = tuple(evidence[each] for each in item.evidence if each in evidence)
        began = report.period.shifted(-report.period.weeks_since(item.since)) if item.since else report.period
        yield Deed(Entry.of(item, report, evidence), report, own, began)


def followed(reports: Sequence[Report]) -> list[Deed]:
    """One person's lines, oldest first. A plan and its finish are one deed, and only the last report's plans stand."""
    found: list[Deed] = []
    planned: dict[str, Period] = {}
    blocked: set[str] = set()
    for report in reports:
        deeds = [_begun(deed, planned) for deed in deeds_in(report)]
        for deed in deeds:
            if deed.entry.kind is Kind.RISK:
                blocked |= deed.anchors
            elif deed.entry.kind is Kind.PLAN:
                found += [deed] * (report is reports[-1])
            elif deed.item.stage or deed.item.author_text or deed.anchors.isdisjoint(blocked):
                # What is left out only says that a blocker has gone.
                found.append(deed)
                planned = {anchor: week for anchor, week in planned.items() if anchor not in deed.anchors}
        planned |= {anchor: deed.began for deed in deeds if deed.entry.kind is Kind.PLAN for anchor in deed.anchors}
    return found


def hurdles(reports: Sequence[Report]) -> list[Hurdle]:
    """One person's blockers, each once."""
    found: list[Hurdle] = []
    for report in reports:
        now = [deed for deed in deeds_in(report) if deed.item in report.blockers]
        now = [_with_last_plan(deed, found) for deed in now]
        found = [
            Hurdle(each.last, each.cleared or report.period)
            for each in found
            if not any(_is_same(each.last, deed) for deed in now)
        ]
        found += [Hurdle(deed, None) for deed in now]
    return found


def _with_last_plan(deed: Deed, earlier: Sequence[Hurdle]) -> Deed:
    """A reader's copy of a blocker lacks its earlier plan, which is taken here from a report that they may read."""
    before = next((each.last.item.blocker for each in earlier if _is_same(each.last, deed)), None)
    if not (before and deed.item.blocker) or deed.item.blocker.last_plan:
        return deed
    blocker = replace(deed.item.blocker, last_plan=before.plan or before.last_plan)
    return replace(deed, entry=replace(deed.entry, item=replace(deed.item, blocker=blocker)))


def _is_same(earlier: Deed, later: Deed) -> bool:
    assert later.item.blocker
    unbroken = later.item.blocker.first_seen <= earlier.ended.id
    return unbroken and (earlier.text == later.text or not earlier.anchors.isdisjoint(later.anchors))


def _begun(deed: Deed, planned: dict[str, Period]) -> Deed:
    weeks = [deed.began, *(planned[anchor] for anchor in deed.anchors if anchor in planned)]
    return replace(deed, began=min(weeks, key=lambda week: week.first_day))
