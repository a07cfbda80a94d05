"""The HTML that Markdown notes hold. Editors export a table as HTML when its cells have lists or are merged."""

import re
from html.parser import HTMLParser

Cell = tuple[int, list[str]]
"""The number of the line on which a cell begins, and the lines of its text."""

_TABLE = re.compile(r"(?is)^[ \t]*<table\b(?:(?!<table\b).)*?</table>", re.MULTILINE)
_BREAKS = ("br", "p", "div", "li")
_STRUCK = ("s", "del", "strike")


def without_html_blocks(text: str) -> tuple[str, dict[int, list[list[Cell]]]]:
    """Return the text with HTML headings and list items as Markdown, and its HTML tables by their first line's number.

    The tables' own lines are left empty, so every line keeps its number.
    """
    tables = {}
    number, counted = 1, 0

    def take(table: re.Match[str]) -> str:
        nonlocal number, counted
        number, counted = number + text.count("\n", counted, table.start()), table.start()
        parser = _TableParser(number)
        parser.feed(table[0].replace("<![", "<!"))  # The parser raises on a section that it does not know.
        tables[number] = [row for row in parser.rows if row]
        return "\n" * table[0].count("\n")

    rest = _TABLE.sub(take, text)
    rest = re.sub(r"(?im)^[ \t]*<h([1-6])\b[^<>\n]*>", lambda tag: "#" * int(tag[1]) + " ", rest)
    return re.sub(r"(?im)^([ \t]*)<li\b[^<>\n]*>", r"\1- ", rest), tables


class _TableParser(HTMLParser):
    """Collects the rows of one table. A cell that spans rows is repeated in each, and one that spans columns is not."""

    def __init__(self, first_line: int) -> None:
        super().__init__()
        self.rows: list[list[Cell]] = [[]]
        self._first_line = first_line
        self._texts: list[str] = [""]
        self._spanning: dict[int, tuple[int, Cell]] = {}
        """By column, a cell and the number of rows that there are when its last one begins."""
        self._is_struck = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append([])
            self._repeat_spanning()
        elif tag in ("td", "th"):
            spans = {name: int(value) for name, value in attrs if value and re.fullmatch("[1-9][0-9]?", value)}
            row, self._texts = self.rows[-1], [""]
            cell = (self._first_line + self.getpos()[0] - 1, self._texts)
            self._spanning[len(row)] = (len(self.rows) + spans.get("rowspan", 1) - 1, cell)
            row += [cell, *[(cell[0], [""])] * (spans.get("colspan", 1) - 1)]
            self._repeat_spanning()
        elif tag in _BREAKS:
            self._texts.append("")
        self._is_struck = self._is_struck or tag in _STRUCK

    def handle_endtag(self, tag: str) -> None:
        self._is_struck = self._is_struck and tag not in _STRUCK

    def handle_data(self, data: str) -> None:
        first, *others = ("" if self._is_struck else data).split("\n")
        self._texts[-1] += first
        self._texts += others

    def _repeat_spanning(self) -> None:
        row = self.rows[-1]
        while (above := self._spanning.get(len(row))) and above[0] >= len(self.rows):
            row.append(above[1])
