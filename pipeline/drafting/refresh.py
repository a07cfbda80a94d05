"""Brings new work into a report and leaves the author's edits, moves and removals as they are."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from pipeline.domain.anchor import Anchor
from pipeline.domain.item import OPEN, REFERENCE, REMOVED, Flag, Item, Kind, Stage
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.domain.template import Template
from pipeline.drafting.notes import Note
from pipeline.drafting.placing import place_items
from pipeline.drafting.projects import project_named_in
from pipeline.drafting.themes.lines import with_parts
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
    """Return an ungrouped report with an item for each piece of work and each note. What the author touched is kept.

    `unread` names the sources that gave nothing this time: lines that rest on them stay. The work of `unreported`
    weeks goes to the reference area.
    """
    held = [item for item in report.items if item.held]
    loose = [item for item in report.items if not item.held]
    unseen = {evidence.id for evidence in report.evidence if evidence.source in unread}

    # Work that a held line speaks for is set aside before folding, so that nothing new hides behind that line.
    covered: defaultdict[str, list[Work]] = defaultdict(list)
    free: list[Work] = []
    left_in = {anchor for item in loose for anchor in item.anchors}
    for work in works:
        owner = _owner(work, held, left_in, report.template)
        (covered[owner.id] if owner else free).append(work)
    finished = {anchor for work in works if work.stage is Stage.FINISHED for anchor in work.anchors}
    kept = [_update_held(item, covered[item.id], unseen, finished, report).with_sentence_of(item) for item in held]

    taken = {anchor for item in held for anchor in item.anchors}
    noted = [_item_of(note, report) for note in notes]
    fresh = [item for item in noted if taken.isdisjoint(item.anchors)]

    def is_past(work: Work) -> bool:
        return work.carried and any(work.ended in week for week in unreported)

    fresh += draft_items([work for work in free if not is_past(work)], report.period, report.language)
    past = list(filter(is_past, free))
    fresh += [replace(item, kind=Kind.DOUBTFUL) for item in draft_items(past, report.period, report.language)]
    current = {anchor for work in works for anchor in work.anchors}
    fresh += [item for item in loose if unseen.intersection(item.evidence) and current.isdisjoint(item.anchors)]

    # Fields are full only once the pieces have been grouped into lines.
    items = [*kept, *place_items(_with_old_ids(fresh, loose), kept, report.template.without_limits())]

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


def with_note(report: Report, note: Note) -> Report:
    """Return the report with a line for the note."""
    noted = with_new_line(report, _item_of(note, report))
    return replace(noted, evidence=(*report.evidence, note.evidence), quiet=False)


def _item_of(note: Note, report: Report) -> Item:
    return replace(note.item(report.period, report.language), project=project_named_in(note.text, report.projects))


def with_new_line(report: Report, item: Item) -> Report:
    """Add the item to the field that suits it, which the template gains if it has none."""
    template = report.template.with_spare_fields()
    added = replace(report.with_items(place_items([item], report.items, template)), template=template)
    return without_unused_spares(added, report.template)


def without_unused_spares(report: Report, template: Template) -> Report:
    """Return the report without the spare fields (see `Template.with_spare_fields`) for which it has no work."""
    kinds = {piece.kind for item in report.items for piece in (item, *item.parts)}
    fields = [
        field
        for field in report.template.fields
        if field in template.fields or report.items_in(field.key) or kinds.intersection(field.takes)
    ]
    return replace(report, template=replace(template, fields=tuple(fields)))


def _owner(work: Work, held: Sequence[Item], left_in: set[Anchor], template: Template) -> Item | None:
    """Return the line, edited, moved or removed by the author, that already covers this work."""
    anchors = set(work.anchors)
    touching = [item for item in held if not anchors.isdisjoint(item.anchors) and not _predates(item, work)]
    for item in touching:
        outgrown = work.stage is Stage.FINISHED and _is_open(item, template)
        if item.field != REMOVED and not outgrown:
            return item
    removed = next((item for item in touching if item.field == REMOVED), None)
    if removed and removed.inherited:
        return removed
    # When regrouping joins a removed line with one that the author left in, the work stays visible.
    return removed if removed and anchors.isdisjoint(left_in) else None


def _predates(item: Item, work: Work) -> bool:
    """Return whether the work is new since the author finished or removed this line in an earlier week's draft."""
    if not item.inherited:
        return False
    is_new = work.stage is not item.stage or any(each.id not in item.evidence for each in work.evidence)
    return item.tells_finished_work or (item.field == REMOVED and item.stage is not None and is_new)


def _is_open(item: Item, template: Template) -> bool:
    """Return whether the line tells its work as planned or in progress."""
    return item.stage is Stage.STARTED and template.field(item.field) is not None and template.kind_of(item) in OPEN


def _update_held(item: Item, works: Sequence[Work], unseen: set[str], finished: set[Anchor], report: Report) -> Item:
    """Return a line that the author touched with today's evidence. Their own words and its field do not change."""
    if item.parts:
        return _update_parts(item, works, unseen, finished, report)
    drafted = draft_items(works, report.period, report.language) if works else []
    if not drafted:
        landed = _is_open(item, report.template) and not finished.isdisjoint(item.anchors)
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
    if item.blocker and new.blocker and not item.blocker_edited:
        item = replace(item, blocker=replace(item.blocker, owner=new.blocker.owner, expected=new.blocker.expected))
    item = replace(item, type=new.type, weight=new.weight, project=new.project, belongs_to=new.belongs_to)
    return replace(item, content=new.content, kind=new.kind, flags=new.flags, confidence=new.confidence)


def _update_parts(line: Item, works: Sequence[Work], unseen: set[str], finished: set[Anchor], report: Report) -> Item:
    """Return a theme that the author touched with today's evidence.

    Pieces that have landed leave an open one, unless they are in the author's words.
    """
    owners = {anchor: part.id for part in line.parts for anchor in part.anchors}
    covered: defaultdict[str, list[Work]] = defaultdict(list)
    for work in works:
        covered[next(owners[anchor] for anchor in work.anchors if anchor in owners)].append(work)
    parts = [_update_held(piece, covered[piece.id], unseen, finished, report) for piece in line.pieces]
    parts = [part for part in parts if Flag.LANDED not in part.flags or part.author_text] or parts
    evidence = {each.id: each for each in (*report.evidence, *(each for work in works for each in work.evidence))}
    return with_parts(line, parts, evidence)


def _with_old_ids(fresh: Iterable[Item], old: Iterable[Item]) -> list[Item]:
    """Return the new lines with the ids of the old ones that share an anchor, so that open forms still find them."""
    ids = {(anchor, bool(item.blocker)): item.id for item in old for anchor in item.anchors}
    given: set[str] = set()
    result = []
    for item in fresh:
        keys = ((anchor, bool(item.blocker)) for anchor in item.anchors)
        inherited = (ids[key] for key in keys if key in ids and ids[key] not in given)
        result.append(replace(item, id=next(inherited, item.id)))
        given.add(result[-1].id)
    return result


def _unique(*groups: Iterable[_Key]) -> tuple[_Key, ...]:
    return tuple(dict.fromkeys(each for group in groups for each in group))
