"""Refuses a workbook that would take far more memory than its size suggests, before it is opened."""

import re
from itertools import chain
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from pipeline.clients.errors import SourceError
from pipeline.language.text import Text

_MB = 2**20
_MOST_UNPACKED_MB = 250
_MOST_RATIO = 100
"""Spreadsheets pack to a tenth or a thirtieth of their size."""
_SMALL_MB = 20
_MOST_CELLS = 10_000_000
_MOST_CELLS_OF_A_SMALL_SHEET = 1_000_000

_EXTENT = re.compile(rb'<(?:\w+:)?dimension ref="\w+:([A-Z]+)(\d+)"')
_FILLED_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Z]{1,3})(\d{1,9})["'][^<>/]*>\s*<(?!/)""", re.IGNORECASE)
_FILLED_ROW = re.compile(rb"""row\s[^<>]*?\br\s*=\s*["'](\d{1,9})["'][^<>/]*>\s*<(?:\w+:)?c(?![^<>]*\sr=)""")
"""A row whose cells do not say where they are."""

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


def refuse_huge(path: Path) -> None:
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
    """The extent that a sheet states may be wrong, and counts cells that are only coloured, which cost nothing.

    It is believed only of a large sheet, where that saves seconds.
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
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(column)))
