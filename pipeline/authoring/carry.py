"""What became of the last report's plan and blockers."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.authoring.refresh import placed
from pipeline.evidence import stable_id
from pipeline.item import CLEARED, Impact, Item, Kind
from pipeline.report import Report
from pipeline.text import Text

_CLEARED = Text("No longer blocked: {what}", "阻塞已解除：{what}")
_CLOSED = Text("{what} (planned earlier, no longer open)", "{what}（此前的计划，现已不再进行）")


def carried_forward(report: Report, last: Report, *, unbroken: bool) -> Report:
    """`unbroken` says that every week since has been seen, so that work with no sign of an end is still open."""
    plans = last.template.keys_taking(Kind.PLAN)
    for old in [*last.blockers, *(item for item in last.lines if item.field in plans and not item.blocker)]:
        # The author's own lines have no anchor until they are first carried.
        old = replace(old, anchors=old.anchors or (f"line:{old.id}",), since=old.since or last.period.id)
        related = [item for item in report.items if not set(old.anchors).isdisjoint(item.anchors)]
        if old.blocker:
            changed = list(_after_blocker(old, related, report, last))
        else:
            changed = list(_after_plan(old, related, report, last, unbroken))
        new = placed([item for item in changed if not report.item(item.id)], report.items, report.template)
        report = report.with_items([*changed, *new])
    used = {each for item in report.items for each in item.evidence}
    evidence = {each.id: each for each in (*last.evidence, *report.evidence) if each.id in used}
    return replace(report, evidence=tuple(evidence.values()))


def _after_blocker(old: Item, related: list[Item], report: Report, last: Report) -> Iterator[Item]:
    assert old.blocker
    # A plan is the author's duty each week, so the old one is only offered to them.
    first_seen, last_plan = old.blocker.first_seen, old.blocker.plan or old.blocker.last_plan
    if any(item.blocker for item in related):
        for item in related:
            if item.blocker:
                yield replace(item, blocker=replace(item.blocker, first_seen=first_seen, last_plan=last_plan))
    elif not _source_knows(old, report, last):
        yield replace(_copy(old, report), kind=Kind.RISK, blocker=replace(old.blocker, plan=None, last_plan=last_plan))
    elif related:
        yield from (replace(item, flags=(*item.flags, CLEARED)) for item in related[:1] if not item.held)
    else:
        yield _settled(old, report, Kind.FINISHED, _CLEARED)


def _after_plan(old: Item, related: list[Item], report: Report, last: Report, unbroken: bool) -> Iterator[Item]:
    if related:
        # A counted line of chores says nothing about one plan.
        yield from (replace(item, since=old.since) for item in related if item.kind in (Kind.PLAN, Kind.FINISHED))
    elif _source_knows(old, report, last):
        yield _settled(old, report, Kind.DOUBTFUL, _CLOSED)
    elif old.author_text or (unbroken and (old.impact is not Impact.LOW or old.since != last.period.id)):
        # No work was done on it, so by itself it does not keep a week from being quiet.
        yield replace(_copy(old, report), kind=Kind.PLAN, impact=Impact.LOW)


def _source_knows(old: Item, report: Report, last: Report) -> bool:
    """A tracker lists all that is open, so what it no longer lists is over. Git, notes and chat cannot tell."""
    read = {status.name for status in report.sources if status.state.complete}
    return any(each.tracking and each.source in read for each in last.evidence if each.id in old.evidence)


def _copy(old: Item, report: Report) -> Item:
    """With the same id at every refresh. Its evidence has been claimed already."""
    return replace(old, id=stable_id(report.id, old.id)[:12], stage=None, held=False, flags=())


def _settled(old: Item, report: Report, kind: Kind, wording: Text) -> Item:
    worded = replace(_copy(old, report), rule_text=wording(report.language, what=old.text), model_text=None)
    return replace(worded, author_text=None, kind=kind, impact=Impact.LOW, blocker=None, since=None)
