"""Brings what an author wrote, moved or removed in drafts that they never submitted into a later one.

The copies are made again at every refresh, so they follow the earlier draft and leave once it is submitted.
A copy that the author has changed since is theirs, and stays.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.domain.evidence import stable_id
from pipeline.domain.item import OPEN, REFERENCE, REMOVED, Claim, Flag, Inherited, Item
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.drafting.notes import SOURCE as OWN_NOTES
from pipeline.drafting.placing import place_items


def inherit_edits(report: Report, unsent: Sequence[Report], last: Report | None, told: frozenset[Claim]) -> Report:
    """Return the report with copies of the lines that the author touched in `unsent` drafts.

    `unsent` comes newest first, and the newest edit of a line wins. `told` is what other reports have claimed.
    """
    items = [_adopt_if_submitted(item, told) for item in report.items if not item.is_unchanged_copy]
    evidence = {each.id: each for each in report.evidence}
    for draft in unsent:
        edits = [item for item in draft.items if item.held and not item.is_unchanged_copy]
        # A line that the author gave to a later week is brought there by their correction.
        edits = [item for item in edits if not (item.field == REMOVED and Flag.LATER_WEEK in item.flags)]
        submitted_since = last.items if last and last.period.id > draft.period.id else ()
        newer = [item for item in (*items, *submitted_since) if item.held]
        for item in edits:
            if not _is_reported(item, told) and not any(_is_same_line(item, each) for each in newer):
                items.append(_copy(item, draft, report, items))
        evidence = {each.id: each for each in draft.evidence} | evidence
    # A refresh keeps lines in the order that they have, so a copy goes back to where it stood.
    position = {item.id: index for index, item in enumerate(report.items)}
    items.sort(key=lambda item: position.get(item.id, len(position)))
    return replace(report, items=tuple(items), evidence=tuple(evidence.values()))


def inherit_reflection(report: Report, unsent: Sequence[Report], last: Report | None) -> Report:
    """Return the report with the newest reflection written since the `last` submitted one, if it has none."""
    if report.revision:
        return report
    told = last.reflection if last else None
    since = [each for each in unsent if last is None or each.period.id > last.period.id]
    origin = next((each for each in (report, *since) if each.reflection and each.reflection != told), None)
    if origin is None:
        return replace(report, reflection=None, reflection_week=None)
    week = origin.reflection_week or (None if origin is report else origin.period.id)
    return replace(report, reflection=origin.reflection, reflection_week=week)


def borrowed_claims(later: Report, period: Period) -> Iterator[Claim]:
    """Yield the claims that a later report took from this period's draft but did not report as done.

    The period's own report may still report that work.
    """
    notes = {each.id for each in later.evidence if each.source == OWN_NOTES and each.occurred_at in period}
    for item in later.items:
        is_borrowed = notes.intersection(item.evidence) or (item.inherited and item.inherited.period == period.id)
        if is_borrowed and (item.field in (REFERENCE, REMOVED) or _goes_on(item)):
            yield from (item.line_claim, *item.claims)


def _is_reported(item: Item, told: frozenset[Claim]) -> bool:
    return item.line_claim in told or (item.tells_finished_work and item.claims <= told)


def _is_same_line(old: Item, new: Item) -> bool:
    """Return whether two lines are about the same work.

    Finished work is compared by evidence, since later work on the same ticket or branch shares its anchors.
    """
    if old.line_claim == new.line_claim:
        return True
    if old.tells_finished_work or new.tells_finished_work:
        return not old.claims.isdisjoint(new.claims)
    return not set(old.anchors).isdisjoint(new.anchors)


def _goes_on(item: Item) -> bool:
    """Return whether the line is a plan or a blocker, which may rightly appear in several weeks' reports."""
    return item.kind in OPEN or item.blocker is not None


def _adopt_if_submitted(item: Item, told: frozenset[Claim]) -> Item:
    """Make an edited copy of a plan or blocker this report's own line, once its original has been submitted."""
    if item.inherited and _goes_on(item) and item.claims and item.claims <= told and not item.rule_text:
        return replace(item, inherited=None, stage=None)
    return item


def _copy(item: Item, draft: Report, report: Report, settled: Sequence[Item]) -> Item:
    """Return the line for this report, with the same id at every refresh.

    It keeps its evidence, so that it is shown only to those who may see that.
    """
    origin = item.inherited or Inherited(draft.period.id, item.id)
    copy = replace(
        item,
        id=stable_id(report.id, origin.item)[:12],
        # The anchor by which the line is known if its own draft is submitted and its plan is carried forward.
        anchors=item.lasting_anchors,
        # A blocker's age counts from the first report that told it.
        blocker=item.blocker and replace(item.blocker, first_seen=report.period.id),
    )
    field = report.template.field(item.field)
    others = [each for each in settled if each.held]
    is_full = field and field.max_items and sum(each.field == field.key for each in others) >= field.max_items
    if item.field not in (REFERENCE, REMOVED) and (field is None or is_full):
        kind = draft.template.kind_of(item)
        (moved,) = place_items([replace(copy, kind=kind)], others, report.template)
        copy = replace(copy, field=moved.field)
    return replace(copy, inherited=replace(origin, edits=copy.edits))
