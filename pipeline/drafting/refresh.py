"""Brings new work into a report and leaves the author's edits, moves and removals as they are."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from pipeline.domain.anchor import Anchor
from pipeline.domain.evidence import EvidenceKind
from pipeline.domain.item import REFERENCE, REMOVED, Flag, Impact, Item, Kind, Stage
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.domain.template import Template
from pipeline.drafting.notes import Note
from pipeline.drafting.wording.lines import draft_items
from pipeline.drafting.work import Work

_Key = TypeVar("_Key", bound=str)


def refresh(
    report: Report,
    works: Sequence[Work],
    notes: Sequence[Note],
    unread: Collection[str],
    unreported: Sequence[Period] = (),
) -> Report:
    """Return the report with lines for this work and these notes. Lines that the author touched are kept.

    `unread` names the sources that gave nothing this time: lines that rest on them stay. The work of `unreported`
    weeks goes to the reference area.
    """
    held = [item for item in report.items if item.held]
    loose = [item for item in report.items if not item.held]
    unseen = {evidence.id for evidence in report.evidence if evidence.source in unread}

    # Work that a held line speaks for is set aside before folding, so that nothing new hides behind that line.
    covered: defaultdict[str, list[Work]] = defaultdict(list)
    free: list[Work] = []
    for work in works:
        owner = _owner(work, held, loose, report.template)
        (covered[owner.id] if owner else free).append(work)
    finished = {anchor for work in works if work.stage is Stage.FINISHED for anchor in work.anchors}
    kept = [_update_held(item, covered[item.id], unseen, finished, report) for item in held]

    taken = {anchor for item in held for anchor in item.anchors}
    noted = [note.item(report.period, report.language) for note in notes]
    fresh = [item for item in noted if taken.isdisjoint(item.anchors)]
    past = [work for work in free if work.carried and any(work.ended in week for week in unreported)]
    fresh += draft_items([work for work in free if work not in past], report.period, report.language)
    fresh += [replace(item, kind=Kind.DOUBTFUL) for item in draft_items(past, report.period, report.language)]
    current = {anchor for work in works for anchor in work.anchors}
    fresh += [item for item in loose if unseen.intersection(item.evidence) and current.isdisjoint(item.anchors)]

    items = [*kept, *place_items(_with_old_ids(fresh, loose), kept, report.template)]
    position = {item.id: index for index, item in enumerate(report.items)}
    if not any(item.field in report.template.keys_taking(Kind.PLAN) for item in held):
        # Until the author has touched the plan, what is most urgent comes first.
        position |= {item.id: len(position) + 1 for item in items if item.kind is Kind.PLAN}
    last = len(report.items)
    items.sort(key=lambda item: (_tier(item, report.template), position.get(item.id, last)))

    known = [*report.evidence, *(note.evidence for note in notes), *(each for work in works for each in work.evidence)]
    used = {each for item in items for each in item.evidence}
    evidence = {each.id: each for each in known if each.id in used}
    return replace(report, items=tuple(items), evidence=tuple(evidence.values()))


def with_template(report: Report, template: Template) -> Report:
    """Return the report under a new template. A field that the author has filled is kept even if that lacks it."""
    filled = {item.field for item in report.items if item.held}
    spares = [field for field in template.with_spare_fields().fields if field not in template.fields]
    kept = [field for field in report.template.fields if field.key in filled and not template.field(field.key)]
    template = replace(template, fields=(*template.fields, *(field for field in kept if field not in spares)))
    # Lines that were reworded while they waited for want of a field go into the one that now takes them.
    lacked = {kind for kind in Kind if not report.template.keys_taking(kind)} - {Kind.DOUBTFUL}
    waiting = [item for item in report.items_in(REFERENCE) if item.held and item.kind in lacked]
    moved = place_items(waiting, (item for item in report.items if item.held), template.with_spare_fields())
    return replace(report.with_items(moved), template=template)


def refresh_only(report: Report, fresh: Report, item_ids: Collection[str]) -> Report:
    """Return the report with only these lines taken from `fresh`, each in the field where it was."""
    stale = [item for item in report.items if item.id in item_ids]
    report = report.with_items(replace(new, field=old.field) for old in stale if (new := fresh.item(old.id)))
    renewed = {each for item in report.items if item.id in item_ids for each in item.evidence}
    used = {each for item in report.items for each in item.evidence}
    known = (*report.evidence, *(each for each in fresh.evidence if each.id in renewed))
    kept = {each.id: each for each in known if each.id in used or each.kind == EvidenceKind.TICKET}
    return replace(report, evidence=tuple(kept.values()))


def with_note(report: Report, note: Note) -> Report:
    """Return the report with a line for the note."""
    noted = with_new_line(report, note.item(report.period, report.language))
    return replace(noted, evidence=(*report.evidence, note.evidence), quiet=False)


def with_new_line(report: Report, item: Item) -> Report:
    """Add the item to the field that suits it, which the template gains if it has none."""
    template = report.template.with_spare_fields()
    added = replace(report.with_items(place_items([item], report.items, template)), template=template)
    return without_unused_spares(added, report.template)


def without_unused_spares(report: Report, template: Template) -> Report:
    """Return the report without the spare fields (see `Template.with_spare_fields`) for which it has no work."""
    kinds = {item.kind for item in report.items}
    fields = [
        field
        for field in report.template.fields
        if field in template.fields or report.items_in(field.key) or kinds.intersection(field.takes)
    ]
    return replace(report, template=replace(template, fields=tuple(fields)))


def place_items(items: Iterable[Item], settled: Iterable[Item], template: Template) -> list[Item]:
    """Return the items, each in the first field that suits it and has room. The weightiest choose first.

    What fits nowhere goes to the reference area, except the author's own words, which go to any field with room.
    """
    filled = Counter(item.field for item in settled)
    result = []
    for item in sorted(items, key=_weight, reverse=True):
        roomy = [each for each in template.fields if each.max_items is None or filled[each.key] < each.max_items]
        fallback = roomy[0].key if roomy and item.author_text else REFERENCE
        key = next((field.key for field in roomy if field.suits(item)), fallback)
        filled[key] += 1
        result.append(replace(item, field=key))
    return result


def _tier(item: Item, template: Template) -> int:
    """Return an item's rank in its field: ordinary work, then routine work, then collaboration."""
    field = template.field(item.field)
    if item.kind is Kind.COLLABORATION and field and {Kind.FINISHED, Kind.COLLABORATION} <= set(field.takes):
        return 2
    return 1 if item.kind is Kind.ROUTINE else 0


def _weight(item: Item) -> int:
    """Return an item's priority for a field's room. All plans are equal, so that they keep their order of urgency."""
    return (Impact.MEDIUM if item.kind is Kind.PLAN else item.impact).level


def _owner(work: Work, held: Sequence[Item], loose: Sequence[Item], template: Template) -> Item | None:
    """Return the line, edited, moved or removed by the author, that already covers this work."""
    anchors = set(work.anchors)
    touching = [item for item in held if not anchors.isdisjoint(item.anchors) and not _predates(item, work)]
    for item in touching:
        outgrown = work.stage is Stage.FINISHED and _is_plan(item, template)
        if item.field != REMOVED and not outgrown:
            return item
    removed = next((item for item in touching if item.field == REMOVED), None)
    if removed and removed.inherited:
        return removed
    # When regrouping joins a removed line with one that the author left in, the work stays visible.
    return removed if removed and all(anchors.isdisjoint(item.anchors) for item in loose) else None


def _predates(item: Item, work: Work) -> bool:
    """Return whether the work is new since the author finished or removed this line in an earlier week's draft."""
    if not item.inherited:
        return False
    is_new = work.stage is not item.stage or any(each.id not in item.evidence for each in work.evidence)
    return item.tells_finished_work or (item.field == REMOVED and item.stage is not None and is_new)


def _is_plan(item: Item, template: Template) -> bool:
    return item.stage is Stage.STARTED and item.field in template.keys_taking(Kind.PLAN)


def _update_held(item: Item, works: Sequence[Work], unseen: set[str], finished: set[Anchor], report: Report) -> Item:
    """Return a line that the author touched with today's evidence. Their own words and its field do not change."""
    drafted = draft_items(works, report.period, report.language) if works else []
    if not drafted:
        landed = _is_plan(item, report.template) and not finished.isdisjoint(item.anchors)
        # While its tracker cannot be read, code that landed may be only a part of a ticket.
        return (
            replace(item, flags=_unique(item.flags, [Flag.LANDED]))
            if landed and not unseen & {*item.evidence}
            else item
        )
    item = replace(
        item,
        evidence=_unique(*(each.evidence for each in drafted), (each for each in item.evidence if each in unseen)),
        cited=_unique(*(each.cited for each in drafted), (each for each in item.cited if each in unseen)),
        anchors=_unique(item.anchors, *(each.anchors for each in drafted)),
        stage=drafted[0].stage,
        unshown=_unique(*(each.unshown for each in drafted)),
        context=_unique(*(each.context for each in drafted), (each for each in item.context if each in unseen)),
    )
    if len(drafted) > 1 or unseen.intersection(item.evidence):
        return item
    new = drafted[0]
    if item.blocker and new.blocker:
        item = replace(item, blocker=replace(item.blocker, owner=new.blocker.owner, expected=new.blocker.expected))
    return replace(item, content=new.content, kind=new.kind, flags=new.flags, confidence=new.confidence)


def _with_old_ids(fresh: Iterable[Item], old: Iterable[Item]) -> list[Item]:
    """Return the new lines with the ids of the old ones that share an anchor, so that open forms still find them."""
    ids = {anchor: item.id for item in old for anchor in item.anchors}
    given: set[str] = set()
    result = []
    for item in fresh:
        inherited = (ids[anchor] for anchor in item.anchors if anchor in ids and ids[anchor] not in given)
        result.append(replace(item, id=next(inherited, item.id)))
        given.add(result[-1].id)
    return result


def _unique(*groups: Iterable[_Key]) -> tuple[_Key, ...]:
    return tuple(dict.fromkeys(each for group in groups for each in group))
