"""Refreshes only the lines that a reviewer sent back."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from pipeline.domain.evidence import EvidenceKind
from pipeline.domain.item import DONE, OPEN, Item
from pipeline.domain.report import Report
from pipeline.domain.theme import STEPS_OF
from pipeline.drafting.placing import place_items
from pipeline.drafting.themes.lines import with_parts


def refresh_only(report: Report, fresh: Report, item_ids: Collection[str]) -> Report:
    """Return the report with only these lines taken from `fresh`, each in the field where it was.

    Open work that has landed goes with the finished work. Later steps of the lines' tickets and branches are added.
    """
    stale = [item for item in report.items if item.id in item_ids]
    elsewhere = {piece.id for item in report.items if item.id not in item_ids for piece in item.pieces}
    renewed = [line for old in stale for line in _renewed(old, fresh, elsewhere, report)]
    report = report.with_items(renewed)
    known_pieces = {piece.id for item in report.items for piece in item.pieces}
    own = {each.key for item in stale for piece in item.pieces for each in piece.belongs_to if each.signal in STEPS_OF}
    later = [piece for line in fresh.lines for piece in line.pieces if piece.id not in known_pieces]
    later = [piece for piece in later if any(each.key in own for each in piece.belongs_to)]
    report = report.with_items(place_items(later, report.items, report.template))
    new = {each for item in (*renewed, *later) for each in item.evidence}
    used = {each for item in report.items for each in item.evidence}
    known = (*report.evidence, *(each for each in fresh.evidence if each.id in new))
    kept = {each.id: each for each in known if each.id in used or each.kind == EvidenceKind.TICKET}
    return replace(report, evidence=tuple(kept.values()))


def _renewed(old: Item, fresh: Report, elsewhere: Collection[str], report: Report) -> Iterator[Item]:
    """Yield a line as `fresh` has it, with the new pieces of its theme and none that stand on other lines."""
    if old.held:
        yield replace(fresh.item(old.id) or old, field=old.field)
        return
    own = {piece.id for piece in old.pieces}
    lines = [line for line in fresh.items if any(piece.id in own for piece in line.pieces)]
    themes = [line for line in lines if line.theme and (line.id == old.id or not line.theme.signal.only_counts)]
    new = {piece.id for line in themes for piece in line.parts}.difference(elsewhere)
    pieces = [piece for line in lines for piece in line.pieces if piece.id in own | new]

    def line_of(parts: Sequence[Item]) -> Item:
        line = with_parts(old if old.parts else themes[0], parts, fresh.evidence_by_id) if parts[1:] else parts[0]
        return replace(line, id=old.id, field=old.field)

    landed = [piece for piece in pieces if old.kind in OPEN and piece.kind in DONE]
    if rest := [piece for piece in pieces if piece not in landed]:
        yield line_of(rest)
    if landed:
        yield from place_items(landed if rest else [line_of(landed)], report.items, report.template)
