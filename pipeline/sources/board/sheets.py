"""Reads the rows of a CSV file or a workbook into a table, and refuses a workbook that is too large."""

import csv
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile, ZipFile, ZipInfo

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text, all_of
from pipeline.sources.shared.trackers.columns import GROUPING, Cells, Columns, Layout, quote_names
from pipeline.sources.shared.trackers.rows import Row
from pipeline.sources.shared.trackers.table import Table, is_sum
from pipeline.sources.shared.trackers.vocabulary import fold

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_HEADER_WITHIN = 50
_SAMPLE_ROWS = 1000
_MOST_SHEETS_NAMED = 3
_MOST_COLUMNS = 5000
_DELIMITERS = ",;\t|"
_AS_TEXT: Mapping[type, Callable[[Any], str]] = {
    datetime: datetime.isoformat,
    date: date.isoformat,
    float: lambda number: repr(number).removesuffix(".0"),
}

_EMPTY = Text("{file} is empty; export the board again", "{file} 是空的，请重新导出看板")
_GARBLED = Text("{fault}; if the headers look garbled, set “encoding”", "{fault}；如果表头是乱码，请设置“encoding”")
_IN_SHEET = Text("in the sheet “{sheet}”, {fault}", "工作表“{sheet}”：{fault}")
_BROKEN_QUOTES = Text(
    "{rows} {n:has|have} a stray quotation mark or a cell of over 131,072 characters, and {n:was|were} left out; "
    "fix the cell, or export the board again",
    "{rows}有多余的引号或超过 131,072 个字符的单元格，已略过，请修正或重新导出看板",
)
_TOO_WIDE = Text(
    "{rows} {n:has|have} more cells than the header and {n:was|were} left out; "
    "put quotation marks around cells that hold the separator",
    "{rows}的单元格比表头多，已略过，请给含分隔符的单元格加上引号",
)
_NOT_A_CARD = Text(
    "{rows} {n:has|have} no key or status, only text such as “{value}”, and {n:was|were} left out; remove it",
    "{rows}没有编号和状态，只有“{value}”之类的文字，已略过，请删除",
)
_NOT_A_WORKBOOK = Text(
    "{file} is damaged, has a password or is not a workbook; save it again as xlsx, without a password",
    "{file} 已损坏、设有密码或不是工作簿，请重新另存为不带密码的 xlsx",
)
_NO_SHEET = Text(
    "{file} has no sheet “{sheet}”, only {sheets}; correct “sheet”",
    "{file} 中没有工作表“{sheet}”，只有 {sheets}，请修改“sheet”",
)


_MB = 2**20
_MOST_UNPACKED_MB = 250
_MOST_RATIO = 100
"""The most that a workbook may grow when unpacked. Real ones grow 10 to 30 times."""
_SMALL_MB = 20
_MOST_CELLS = 10_000_000
_MOST_CELLS_OF_A_SMALL_SHEET = 1_000_000

_EXTENT = re.compile(rb'<(?:\w+:)?dimension ref="\w+:([A-Z]+)(\d+)"')
_FILLED_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Z]{1,3})(\d{1,9})["'][^<>/]*>\s*<(?!/)""", re.IGNORECASE)
_FILLED_ROW = re.compile(rb"""row\s[^<>]*?\br\s*=\s*["'](\d{1,9})["'][^<>/]*>\s*<(?:\w+:)?c(?![^<>]*\sr=)""")
"""Matches a row whose cells have no reference of their own."""

_UNPACKS_TOO_FAR = Text(
    "{file} unpacks to more than {megabytes:,} MB, the limit for a file of its size; "
    "delete unused columns and sheets, or save it as CSV",
    "{file} 解压后超过 {megabytes:,} MB，超出了这种大小的文件的上限，请删除无用的列和工作表，或另存为 CSV",
)
_SPANS_TOO_MUCH = Text(
    "{file} has a sheet that spans more than {cells:,} cells, the limit for a sheet of its size; "
    "delete stray cells far from the table, or save it as CSV",
    "{file} 中某个工作表的范围超过 {cells:,} 个单元格，超出了这种大小的工作表的上限，"
    "请删除远离表格的零散单元格，或另存为 CSV",
)


def add_csv(table: Table, path: Path, encoding: str) -> None:
    """Find the separator and the header of a CSV file, and add the rows below it to the table."""
    with path.open(encoding=encoding, newline="") as file:
        head = [line.lstrip("\ufeff") for line in islice(file, _HEADER_WITHIN)]
        declared = re.match(r'"?sep=([^\r\n"])', head[0], re.IGNORECASE) if head else None
        # The separator is the one that gives the best header. `csv.Sniffer` is misled by a title above the header.
        marks = declared[1] if declared else _DELIMITERS
        headers = {mark: _find_header(table, _candidate_headers(head, mark)) for mark in marks}
        mark = max(headers, key=lambda each: _header_score(table, headers[each][1]))
        above, layout = headers[mark]
        lines: Iterable[str] = chain(head[above:], file)
        if any(header.endswith(" ") for header in layout.headers):
            # Columns that were lined up with spaces have them after closing quotation marks too.
            lines = map(partial(re.compile(rf'" +(?={re.escape(mark)}|\r?$)').sub, '"'), lines)
        rows = islice(_csv_rows(table, lines, mark, above), 1, None)
        sample = list(islice(rows, _SAMPLE_ROWS))
        first_rows = [row for _, row in sample]
        layout = Layout.of(layout.headers, layout.columns, first_rows).with_likely_title(first_rows)
        if fault := _fault(table, layout, path):
            raise SourceError(fault if "".join(layout.headers).isascii() else _GARBLED.fill(fault=fault))
        _add_rows(table, layout, chain(sample, rows))


def _candidate_headers(lines: list[str], mark: str) -> Iterator[list[str]]:
    """Yield the row that would begin at each line. It may span lines, as a header's cell can hold a line break."""
    for start in range(len(lines)):
        row = []
        with suppress(csv.Error):
            row = next(csv.reader(lines[start:], delimiter=mark, skipinitialspace=True))
        yield row


def _csv_rows(table: Table, lines: Iterable[str], mark: str, number: int) -> Iterator[tuple[str, Sequence[str]]]:
    """Yield each row with its number. A row that cannot be parsed is recorded as a fault."""
    # Without `strict`, one unclosed quotation mark silently makes all the rows below it part of one cell.
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True)
    while True:
        number, lines_before = number + 1, reader.line_num
        try:
            yield str(number), next(reader)
        except StopIteration:
            return
        except csv.Error:
            first, number = number, number + reader.line_num - lines_before - 1
            for lost in range(first, number + 1):
                table.faults.add(_BROKEN_QUOTES, str(lost))


def add_workbook(table: Table, path: Path, wanted: str | None) -> None:
    """Add the rows of the sheet `wanted` to the table, or else of every visible sheet with a board's headers."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        _refuse_huge(path)
        with CalamineWorkbook.from_path(path) as book:
            shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
            names = [each.name for each in book.sheets_metadata if (each.typ, each.visible) == shown]
            if wanted and not (names := [name for name in book.sheet_names if name.casefold() == wanted.casefold()]):
                cause = _NO_SHEET.fill(file=path.name, sheet=wanted, sheets=quote_names(book.sheet_names))
                raise SourceError(cause, SourceState.NOT_FOUND)
            # A title is guessed only if no sheet names one. Beside a board, such a sheet lists risks or the like.
            for guess in (False, True):
                add = partial(_add_sheet, table, path=path, alone=len(names) == 1, guess=guess)
                layouts = {name: add(book.get_sheet_by_name(name)) for name in names}
                if not all(_fault(table, layout, path) for layout in layouts.values()):
                    return
    except (CalamineError, BadZipFile, zlib.error):
        raise SourceError(_NOT_A_WORKBOOK.fill(file=path.name)) from None
    raise SourceError(_sheet_faults(table, layouts, path) or _EMPTY.fill(file=path.name))


def _sheet_faults(table: Table, layouts: Mapping[str, Layout], path: Path) -> Text | None:
    """Return what is wrong with each of the sheets that are most like a board, or None if all are empty."""
    filled = [name for name, layout in layouts.items() if "".join(layout.headers).strip()]
    likely = [name for name in filled if len(layouts[name].places) > 1] or filled
    return all_of(
        [_IN_SHEET.fill(sheet=name, fault=_fault(table, layouts[name], path)) for name in likely[:_MOST_SHEETS_NAMED]]
    )


def _add_sheet(table: Table, sheet: "CalamineSheet", path: Path, *, alone: bool, guess: bool) -> Layout:
    """Add the sheet's rows if its header is usable, and return its layout either way."""
    rows = _sheet_rows(sheet)
    head = list(islice(rows, _HEADER_WITHIN + _SAMPLE_ROWS))
    above, layout = _find_header(table, head[:_HEADER_WITHIN])
    layout = Layout.of(layout.headers, layout.columns, head[above + 1 :])
    layout = layout.with_likely_title(head[above + 1 :]) if guess else layout
    if not _fault(table, layout, path):
        suffix = "" if alone else f" ({sheet.name})"
        below = enumerate(chain(head[above + 1 :], rows), above + 2)
        _add_rows(table, layout, ((f"{number}{suffix}", row) for number, row in below))
    return layout


def _sheet_rows(sheet: "CalamineSheet") -> Iterator[list[str]]:
    """Yield the rows as text. A cell that is merged over several rows, as a name often is, is repeated in each."""
    if sheet.start is None:
        return
    merged: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        merged.setdefault(top, []).append((left - sheet.start[1], bottom))
    merged_down: dict[int, tuple[int, str]] = {}
    for index, cells in enumerate(sheet.iter_rows()):
        row = [cell if type(cell) is str else _AS_TEXT.get(type(cell), str)(cell) for cell in cells]
        if merged:
            merged_down = {column: each for column, each in merged_down.items() if each[0] >= index}
            for column, (_, value) in merged_down.items() if any(row) else ():
                row[column] = value
            merged_down |= {left: (bottom, row[left]) for left, bottom in merged.get(index, ()) if 0 <= left < len(row)}
        yield row


def _find_header(table: Table, rows: Iterable[Sequence[str]]) -> tuple[int, Layout]:
    """Return the index and the layout of the row that is most like a header."""
    candidates = [[] if _heads_subitems(row) else row[:_MOST_COLUMNS] for row in rows]
    layouts = [Layout.of(row, table.settings.columns) for row in candidates or [[]]]
    return max(enumerate(layouts), key=lambda each: _header_score(table, each[1]))


def _header_score(table: Table, layout: Layout) -> tuple[bool, int, int]:
    """Return a sort key for how much a row is like a header.

    One known word may be chance. If no row has two, the widest wins, and is shown to the user in the error.
    """
    usable = not layout.fault(has_owner=bool(table.settings.owner))
    count = len({at[0] for field, at in layout.places.items() if field not in GROUPING})
    known = count if count > 1 else 0
    return usable, known, 0 if known else sum(1 for header in layout.headers if header.strip())


def _fault(table: Table, layout: Layout, path: Path) -> Text | None:
    """Return why no cards can be read under this header, or None if they can."""
    if not "".join(layout.headers).strip():
        return _EMPTY.fill(file=path.name)
    return layout.fault(has_owner=bool(table.settings.owner))


def _add_rows(table: Table, layout: Layout, rows: Iterable[tuple[str, Sequence[str]]]) -> None:
    """Add the rows to the table, leaving out repeated headers and rows that are not cards."""
    width, pick, is_jira = len(layout.headers), layout.picker(), layout.is_jira
    header = pick(layout.headers)
    parent, pick_subitem = header, None
    for (place, row), (_, below) in pairwise(chain(rows, [("", ())])):
        # Monday writes each group's name alone on a row, and the header again below it.
        if below == layout.headers and not "".join(row[1:]).strip():
            continue
        if _heads_subitems(row):
            pick_subitem = _subitem_picker(row, table)
            continue
        if pick_subitem and "".join(row).strip() and not row[0].strip() and (subitem := pick_subitem(row)).title:
            table.add(Row(place, subitem._replace(parent=parent.key, parent_title=parent.title)))
            continue
        pick_subitem = None
        if len(row) > width and "".join(row[width:]).strip():
            table.faults.add(_TOO_WIDE, place)
            continue
        cells = pick(row if len(row) >= width else [*row, *[""] * (width - len(row))])
        # Exports that were pasted together repeat their header.
        if cells.title == header.title and cells[2:6] == header[2:6]:
            continue
        # Monday ends each group with a row that sums up its dates and numbers.
        if not (cells.title or cells.key or cells.assignee or cells.status or cells.description or "".join(below)):
            continue
        if _is_a_heading(cells, below, pick, width):
            continue
        if is_jira and cells.title and not (cells.key or cells.status or cells.assignee or is_sum(cells)):
            table.faults.add(_NOT_A_CARD, place, cells.title)
            continue
        if is_jira and not cells.assignee_id and re.fullmatch(r"[\w.-]+", cells.assignee, re.ASCII):
            cells = cells._replace(assignee_id=cells.assignee)  # Data Center writes the login.
        if "→" in cells.due:
            cells = cells._replace(due=cells.due.rpartition("→")[2].strip())  # Notion writes a range as "start → end".
        table.add(Row(place, parent := cells))


def _is_a_heading(cells: Cells, below: Sequence[str], pick: Callable[[Sequence[str]], Cells], width: int) -> bool:
    """Return whether a row has only a number and a name, above a card that has no number of its own."""
    if cells.status or not cells.key.isdigit() or any(cells.own[2:]) or len(below) < width:
        return False
    card = pick(below)
    return bool(card.title and card.status) and card.key in ("", cells.key)


def _heads_subitems(row: Sequence[str]) -> bool:
    """Return whether the row is the header that Monday puts between an item and its subitems, which it indents."""
    return len(row) > 1 and row[0] == "Subitems" and row[1] != ""


def _subitem_picker(headers: Sequence[str], table: Table) -> Callable[[Sequence[str]], Cells]:
    """Return a function that picks a subitem's cells. Subitems have columns of their own, the first being the name."""
    known = {fold(header) for header in headers}
    named = {field: name for field, name in dict(table.settings.columns).items() if name and fold(name) in known}
    pick = Layout.of(headers, Columns(**named | {"title": headers[1].strip()})).picker()
    return lambda row: pick([*row, *[""] * (len(headers) - len(row))])


def _refuse_huge(path: Path) -> None:
    """Raise SourceError if opening the workbook would take far more memory than its size suggests."""
    megabytes = min(_MOST_UNPACKED_MB, max(_SMALL_MB, path.stat().st_size * _MOST_RATIO // _MB))
    with ZipFile(path) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in parts) > megabytes * _MB:
            raise SourceError(_UNPACKS_TOO_FAR.fill(file=path.name, megabytes=megabytes))
        for part in (each for each in parts if "sharedstrings" not in each.filename.lower()):
            # The reader holds the whole rectangle around a sheet's cells, however few of them are filled.
            cells = min(_MOST_CELLS, max(_MOST_CELLS_OF_A_SMALL_SHEET, part.file_size // 2))
            if _area(archive, part) > cells:
                raise SourceError(_SPANS_TOO_MUCH.fill(file=path.name, cells=cells))


def _area(archive: ZipFile, part: ZipInfo) -> int:
    """Return the number of cells in the rectangle around a sheet's filled cells.

    The extent that a sheet declares may be wrong, and includes cells that are only coloured, which cost nothing. It
    is trusted only for a large sheet, where that saves seconds.
    """
    with archive.open(part) as sheet:
        text = sheet.read(_MB)
        stated = _EXTENT.search(text) if part.file_size > _SMALL_MB * _MB else None
        if stated and (area := _width(stated[1]) * int(stated[2])) <= _MOST_CELLS:
            return area
        width = height = 1
        for more in chain([b""], iter(lambda: sheet.read(_MB), b"")):
            text = text[-200:] + more if more else text
            cells = _FILLED_CELL.findall(text)
            width = max([width, *map(_width, {column.upper() for column, _ in cells})])
            height = max([height, *(int(row) for _, row in cells), *map(int, _FILLED_ROW.findall(text))])
        return width * height


def _width(column: bytes) -> int:
    """Return the number of a column from its letters: 1 for A, 27 for AA."""
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(column)))
