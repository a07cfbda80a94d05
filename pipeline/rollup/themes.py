"""Groups the finished work of many weeks, as a single week's is grouped."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import EvidenceKind
from pipeline.domain.theme import Signal, Theme
from pipeline.drafting.belonging import named_by
from pipeline.drafting.themes.grouping import Group, Piece, find_themes
from pipeline.drafting.themes.lines import title_of
from pipeline.drafting.titles import read_title
from pipeline.drafting.wording.titles import capitalised
from pipeline.language.text import Language
from pipeline.rollup.tracking import TrackedItem

MOST_THEMES = 10


@dataclass(frozen=True)
class RollupTheme:
    """Finished items that are about the same thing."""

    name: str
    tracked_items: tuple[TrackedItem, ...]
    is_leftovers: bool
    """They only share a folder."""


def by_theme(tracked_items: Sequence[TrackedItem], language: Language) -> tuple[list[RollupTheme], list[TrackedItem]]:
    """Return the themes, weightiest first, and the work that has none."""
    left = {_piece(tracked): tracked for tracked in tracked_items}
    names_projects = len({piece.item.project for piece in left} - {""}) > 1
    themes = []
    for group in find_themes(list(left), MOST_THEMES, by_folder=True):
        own = tuple(left.pop(piece) for piece in group.pieces)
        name, projects = _name(group, own, language), {piece.item.project for piece in group.pieces} - {""}
        name = f"{projects.pop()} · {name}" if names_projects and len(projects) == 1 else name
        themes.append(RollupTheme(name, own, group.theme.signal is Signal.FOLDER))
    return themes, list(left.values())


def _piece(tracked: TrackedItem) -> Piece:
    """Return the item for grouping, with the scope and tickets of its evidence where the line has none of its own."""
    item = tracked.item
    scope = item.content.scope or next((read_title(each.title).scope for each in tracked.cited), "")
    item = replace(
        item, content=replace(item.content, scope=scope), belongs_to=item.belongs_to or (*_tickets(tracked),)
    )
    return Piece.of(item, tracked.report.evidence_by_id)


def _tickets(tracked: TrackedItem) -> Iterator[Theme]:
    yield from (named_by(each, Signal.TICKET) for each in tracked.cited if each.kind == EvidenceKind.TICKET)
    yield from (Theme(Signal.TICKET, each) for each in tracked.item.anchors if AnchorKind.TICKET.key_in(each))


def _name(group: Group, own: Sequence[TrackedItem], language: Language) -> str:
    """Return the theme's title, or else its largest piece's, with the key of its ticket."""
    theme = group.theme
    title = (
        title_of(theme, language)
        or capitalised(theme.name)
        or max(group.pieces, key=lambda piece: piece.item.weight).title
    )
    linked = (each for tracked in own for each in tracked.evidence if each.id == theme.evidence)
    key = next((each.label for each in linked if each.kind == EvidenceKind.TICKET), None)
    return f"{title} ({key})" if key and key != title else title
