"""Finds the parent of a table's card. Exports name it by its key, its id or its title."""

from collections.abc import Callable, Collection

from pipeline.domain.evidence import Parent
from pipeline.sources.shared.trackers.columns import Cells
from pipeline.sources.shared.trackers.rows import TRACKER_KEY, Row, identify, name_card
from pipeline.sources.shared.trackers.tickets import TicketFilter, one_line
from pipeline.sources.shared.trackers.vocabulary import NO, NOTHING, YES, fold

_BLANK = Cells._make("" for _ in Cells._fields)
_NO_PARENT = frozenset(NOTHING + NO + YES) - {"1"}
"""A column called Epic may hold only ticks. A 1 is the first card's number."""


class Parents:
    """The rows of a table that other rows name as their parent."""

    def __init__(self, rows: Collection[Row], board: TicketFilter, link: Callable[[Cells], str | None]) -> None:
        self._board, self._link = board, link
        wanted = {_normal(name) for row in rows for name in (row.cells.parent, row.cells.parent_title) if name}
        self._named: dict[str, dict[str, Row]] = {}
        """The rows that go by each name, by their identity."""
        for row in rows if wanted else ():
            for name in (row.cells.key, row.native_id, row.cells.issue_id, row.cells.title):
                if name and (normal := _normal(name)) in wanted:
                    self._named.setdefault(normal, {}).setdefault(identify(row), row)

    def of(self, row: Row) -> Parent | None:
        """Return the row's parent, or None if it has none that can be named."""
        if not (name := _parent_name(row.cells)):
            return None
        parent = self._row_named(name) or _absent_parent(name, row.cells)
        # A spreadsheet may have rewritten the id as 1.0E+04, which leaves the title to find the row by.
        if parent and not (parent.place or parent.cells.key):
            parent = self._row_named(parent.cells.title) or parent
        if parent is None or (identity := identify(parent)) == identify(row):
            return None
        ref, label, _ = name_card(parent, identity, self._board)
        return Parent(ref, one_line(parent.cells.title), label, self._link(parent.cells))

    def _row_named(self, name: str) -> Row | None:
        """Return the card's row that goes by this name, or None if none does or several do."""
        named = self._named.get(_normal(name), {})
        return next(iter(named.values())) if len(named) == 1 else None


def _parent_name(cells: Cells) -> str:
    name = cells.parent or cells.parent_title
    return one_line(name) if name and fold(name) not in _NO_PARENT else ""


def _normal(name: str) -> str:
    return one_line(name).removeprefix("#").casefold()


def _absent_parent(name: str, child: Cells) -> Row | None:
    """Return a row that stands for a parent which is not in the table, or None if neither key nor title is known."""
    key, title = "", child.parent_title
    if (number := name.removeprefix("#")).isdigit():
        # A number is a key only where the cards are numbered. In Jira's export it is an internal id.
        key = number if child.key.isdigit() else ""
    elif TRACKER_KEY.fullmatch(name) and name.isupper():
        key = name
    else:
        title = title or name
    return Row("", _BLANK._replace(key=key, title=title)) if key or title else None
