"""What became of the plan and the blockers of the last report, and of drafts that were not submitted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import CLOSED, Evidence, stable_id
from pipeline.domain.item import DONE, OPEN, REMOVED, Flag, Impact, Item, Kind, Stage
from pipeline.domain.line import Label, LabelKind, LineContent, LineState
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from pipeline.domain.theme import STEPS_OF, Signal
from pipeline.drafting.attribute import roles_of
from pipeline.drafting.placing import place_items
from pipeline.drafting.week import Week
from pipeline.drafting.work import blocker_anchor


def carry_forward(report: Report, last: Report | None, week: Week) -> Report:
    """Return the report with the last report's plans and blockers: still open, finished as planned, or over."""
    if last is None:
        return report
    tracked, current = _tracked(last, report, week.person), week.tracked
    # If every week since has been read, work with no sign of an end is still open.
    unbroken = week.carried is not None and week.carried.end >= report.period.start
    template = report.template.without_limits()
    still_open = [*map(_without_parts, last.blockers), *_open_work(last)]
    landed = _landed_branches(still_open, report)
    for old in still_open:
        # The author's own lines have no anchor until they are first carried.
        old = replace(old, anchors=old.lasting_anchors, since=old.since or last.period.id)
        names = _lineage(old) if old.kind is Kind.ONGOING else set(old.anchors)
        related = [item for item in report.items if not names.isdisjoint(item.anchors) or _goes_on_with(item, old)]
        related = related or [item for each in old.belongs_to for item in landed.get(each.key, ())]
        is_over = _is_over(old, tracked, current, report)
        if old.blocker:
            changed = list(_after_blocker(old, related, report, is_over=is_over))
        else:
            changed = list(_after_plan(old, related, report, last, is_over=is_over, unbroken=unbroken))
        new = place_items([item for item in changed if not report.item(item.id)], report.items, template)
        report = report.with_items([*changed, *new])
    used = {each for item in report.items for each in item.evidence}
    evidence = {each.id: each for each in (*last.evidence, *report.evidence) if each.id in used}
    return replace(report, evidence=tuple(evidence.values()))


def _open_work(last: Report) -> Iterator[Item]:
    """Yield what the report had as planned or in progress: piece by piece, unless its author reworded it."""
    for line in last.lines:
        if (kind := last.template.kind_of(line)) in OPEN and not line.blocker:
            pieces = [_without_parts(line)] if line.author_text else line.pieces
            pieces = [each for each in pieces if Flag.LANDED not in each.flags]
            is_their_word = line.held or line.author_text
            yield from (
                replace(each, kind=kind) for each in pieces if is_their_word or each.stage is not Stage.FINISHED
            )


def _without_parts(line: Item) -> Item:
    return replace(line, parts=(), theme=None, head=None)


def _landed_branches(were_open: Sequence[Item], report: Report) -> dict[str, list[Item]]:
    """Return, by each branch's key, the work as which it has landed. A squash is known by only one of its steps."""
    finished = {anchor: item for item in report.items if item.stage is Stage.FINISHED for anchor in item.anchors}
    return {
        theme.key: [finished[anchor]]
        for old in were_open
        for theme in old.belongs_to
        for anchor in old.anchors
        if theme.signal is Signal.BRANCH and anchor in finished
    }


def _lineage(item: Item) -> set[str]:
    """Return the item's anchors, with those of the branch and the ticket that it is a step of."""
    return {*item.anchors, *(each.key for each in item.belongs_to if each.signal in STEPS_OF)}


def _goes_on_with(item: Item, old: Item) -> bool:
    """Return whether the item is a later step of the branch or ticket that `old` had in progress."""
    return old.kind is Kind.ONGOING and bool(item.stage and item.belongs_to and _lineage(item) & _lineage(old))


def settle_inherited(report: Report, unsent: Sequence[Report], week: Week) -> Report:
    """Remove inherited plans and blockers that are over.

    Those with the author's words stay, and a blocker is marked.
    """
    tracked = [each for draft in unsent for each in _tracked(draft, report, week.person)]
    items = []
    for item in report.items:
        is_open = item.is_unchanged_copy and not item.tells_finished_work and not _is_told_as_done(item, report)
        if not (is_open and (Flag.LANDED in item.flags or _is_over(item, tracked, week.tracked, report))):
            items.append(item)
        elif item.field != REMOVED and (item.author_text or (item.blocker and item.blocker.plan)):
            items.append(replace(item, flags=(Flag.CLEARED,)) if item.blocker else item)
    return replace(report, items=tuple(items))


def _is_told_as_done(item: Item, report: Report) -> bool:
    return report.template.field(item.field) is not None and report.template.kind_of(item) in DONE


def _tracked(earlier: Report, report: Report, person: Person) -> list[Evidence]:
    """Return the person's tickets and pull requests in the earlier report, from sources that were now read in full."""
    read = {status.name for status in report.sources if status.state.complete}
    return [each for each in earlier.evidence if each.tracking and each.source in read and roles_of(person, each)]


def _after_blocker(old: Item, related: list[Item], report: Report, *, is_over: bool) -> Iterator[Item]:
    """Yield the lines that follow from last week's blocker: still open, or cleared."""
    assert old.blocker
    # A plan is the author's duty each week, so the old one is only offered to them.
    first_seen, last_plan = old.blocker.first_seen, old.blocker.plan or old.blocker.last_plan
    if any(item.blocker for item in related):
        for item in related:
            if not item.blocker:
                continue
            blocker = replace(item.blocker, first_seen=first_seen, last_plan=last_plan)
            # What the author gave last week stands until the source, or the author, says otherwise.
            if old.blocker_edited and not (item.blocker_edited or blocker.owner or blocker.expected):
                blocker = replace(blocker, owner=old.blocker.owner, expected=old.blocker.expected)
                yield replace(item, blocker=blocker, blocker_edited=True)
            else:
                yield replace(item, blocker=blocker)
    elif not is_over:
        yield replace(_copy(old, report), kind=Kind.RISK, blocker=replace(old.blocker, plan=None, last_plan=last_plan))
    elif related:
        yield from (replace(item, flags=(*item.flags, Flag.CLEARED)) for item in related[:1] if not item.held)
    else:
        is_bare = old.content.state is LineState.BLOCKED and not old.author_text
        words = old.author_text or old.rule_text
        cleared = LineContent(old.content.title if is_bare else words, report.language, LineState.UNBLOCKED)
        yield _close(old, report, Kind.FINISHED, cleared)


def _after_plan(
    old: Item, related: list[Item], report: Report, last: Report, *, is_over: bool, unbroken: bool
) -> Iterator[Item]:
    """Yield the lines that follow from last week's plan: worked on, no longer open, or planned again."""
    if related:
        # A counted line of chores says nothing about one plan.
        yield from (replace(item, since=old.since) for item in related if item.kind in (*OPEN, Kind.FINISHED))
    elif is_over:
        content = LineContent(old.text, report.language) if old.author_text else old.content
        yield _close(old, report, Kind.DOUBTFUL, content.with_label(Label(LabelKind.NO_LONGER_OPEN)))
    elif old.author_text or (unbroken and (old.impact is not Impact.LOW or old.since != last.period.id)):
        # No work was done on it, so by itself it does not keep a week from being quiet.
        yield replace(_copy(old, report), impact=Impact.LOW, weight=0)


def _is_over(old: Item, tracked: list[Evidence], current: Mapping[str, Evidence], report: Report) -> bool:
    """Return whether a tracker shows that a plan or blocker has ended.

    A tracker lists all that is open, so what it no longer lists is over. Git, notes and chat cannot show that.
    """
    is_listed = AnchorKind.BLOCKER.key_in(old.anchors[0])
    own = [each for each in tracked if each.id in old.evidence and (is_listed or each.id not in old.context)]
    now = [current[each.id] for each in own if each.id in current]
    still = [(each, each.tracking) for each in now if each.tracking and _is_open(each, report)]
    if is_listed:
        anchors = {blocker_anchor(obstacle, each) for each, tracking in still for obstacle in tracking.obstacles}
        return bool(own) and anchors.isdisjoint(old.anchors)
    return bool(own) and not still


def _is_open(evidence: Evidence, report: Report) -> bool:
    if evidence.finished_at:
        return evidence.finished_at >= report.period.end
    return evidence.tracking is not None and evidence.tracking.status not in CLOSED


def _copy(old: Item, report: Report) -> Item:
    """Return the line for this report, with the same id at every refresh and no claim on its evidence."""
    flags = (Flag.REWORDED,) if Flag.REWORDED in old.flags else ()
    return replace(old, id=stable_id(report.id, old.id)[:12], stage=None, held=False, flags=flags, inherited=None)


def _close(old: Item, report: Report, kind: Kind, content: LineContent) -> Item:
    worded = replace(_copy(old, report), content=content, model_text=None)
    worded = replace(worded, flags=(Flag.REWORDED,)) if old.author_text else worded
    return replace(
        worded, author_text=None, kind=kind, impact=Impact.LOW, weight=0, belongs_to=(), blocker=None, since=None
    )
