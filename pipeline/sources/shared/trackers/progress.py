"""How much of a card is done, where a table says so with a number."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from pipeline.domain.evidence import Status
from pipeline.sources.shared.trackers.columns import Cells

_NUMBER = re.compile(r"(\d{1,3}(?:[.,]\d+)?)\s*%?")
_PERCENT = ("%", "％")
_MOST_AS_A_SHARE = 2
"""A target can be exceeded, so 1.2 is still 120%."""


class Progress:
    """Reads a board's percentages. Excel stores 100% as 1, so that is the whole unless a number is too large."""

    def __init__(self, column: Iterable[str]) -> None:
        bare = (_number(cell) or 0 for cell in set(column) if not cell.endswith(_PERCENT))
        self._whole = 100 if max(bare, default=0) > _MOST_AS_A_SHARE else 1

    def read(self, cells: Cells) -> tuple[Cells, Status | None]:
        """Return the cells without their percentage, and the status that it stands for if there is one."""
        marked = (cell for cell in (cells.status, cells.finished) if cell.endswith(_PERCENT))
        cell = cells.progress or next(marked, "")
        if not cell or (number := _number(cell)) is None:
            return cells, None
        rest = cells._replace(
            status="" if cells.status == cell else cells.status,
            finished="" if cells.finished == cell else cells.finished,
        )
        if number >= (100 if cell.endswith(_PERCENT) else self._whole):
            return rest, Status.DONE
        return rest, Status.IN_PROGRESS if number else Status.TO_DO


def _number(cell: str) -> float | None:
    match = _NUMBER.fullmatch(normalize("NFKC", cell))
    return float(match[1].replace(",", ".")) if match else None
