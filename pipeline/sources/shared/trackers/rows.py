"""A row of a table, and the names that its card goes by."""

import re
from typing import NamedTuple

from pipeline.domain.evidence import stable_id
from pipeline.sources.shared.trackers.columns import Cells
from pipeline.sources.shared.trackers.tickets import TicketFilter, one_line
from pipeline.sources.shared.trackers.vocabulary import fold

TRACKER_KEY = re.compile(r"[A-Za-z][A-Za-z\d_]*-\d+")


class Row(NamedTuple):
    """One row of a table."""

    place: str
    """How a message refers to the row: its number in the file."""
    cells: Cells
    native_id: str = ""


def identify(row: Row) -> str:
    """Return what identifies a card from one export to the next.

    A key that is only a number is not enough, because numbers are used again when a sheet is cleared.
    """
    cells = row.cells
    if row.native_id or (cells.key and not cells.key.isdigit()):
        return row.native_id or cells.key.upper()
    return "\0".join((cells.key, one_line(cells.title), "" if cells.key else fold(cells.assignee)))


def name_card(row: Row, identity: str, board: TicketFilter) -> tuple[str, str, str]:
    """Return the ref, the label and the anchor's key of a row's card."""
    key = one_line(row.cells.key)
    # Only a key such as PAY-12 means the same card outside this table.
    anchor = key.upper() if TRACKER_KEY.fullmatch(key) else stable_id(board.origin, identity)
    return key or row.native_id or anchor, f"#{key}" if key.isdigit() else key or board.source, anchor


def content_hash(row: Row) -> int:
    """Return a number that a row shares with its copies.

    A card with a key is one card under however many projects it is listed. Without a key, each project has its own.
    """
    cells = row.cells
    return hash((cells.own, row.native_id, "" if cells.key else cells.project))
