"""An exported board, and a writer of workbooks as Excel lays them out."""

from datetime import datetime, timedelta
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from pipeline.domain.people import Account
from tests.fakes.sources import LONG_AGO, MIDWEEK, Setup, Trait

_SPACE = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SPACE}/spreadsheetml/2006/main"'
_RELATION = f"{_SPACE}/officeDocument/2006/relationships"


def write_workbook(path, sheets, *, hidden=(), merged=(), extent=None, more=""):
    """`sheets` maps names to rows. A naive datetime becomes a date cell. `more` is XML for further rows."""
    strings = {}

    def cell(place, value):
        if isinstance(value, datetime):
            return f'<c r="{place}" s="1"><v>{(value - datetime.fromisoformat("1899-12-30")) / timedelta(1)}</v></c>'
        if isinstance(value, str):
            return f'<c r="{place}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>' if value else ""
        return f'<c r="{place}" t="{"b" if isinstance(value, bool) else "n"}"><v>{+value}</v></c>'

    def relations(targets):
        each = (f'<Relationship Id="r{n}" Type="{_RELATION}/{kind}" Target="{to}"/>' for n, (kind, to) in targets)
        return f'<Relationships xmlns="{_SPACE}/package/2006/relationships">{"".join(each)}</Relationships>'

    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as book:
        for number, rows in enumerate(sheets.values()):
            body = "".join(
                f'<row r="{y}">{"".join(cell(f"{chr(65 + x)}{y}", value) for x, value in enumerate(row))}</row>'
                for y, row in enumerate(rows, 1)
            )
            merges = "".join(f'<mergeCell ref="{each}"/>' for each in merged)
            book.writestr(
                f"xl/worksheets/sheet{number}.xml",
                f'<worksheet {_MAIN}><dimension ref="A1:{extent or f"Z{len(rows) + 1}"}"/>'
                f"<sheetData>{body}{more}</sheetData><mergeCells>{merges}</mergeCells></worksheet>",
            )
        listed = "".join(
            f'<sheet name="{name}" sheetId="{n + 1}" state="{"hidden" if name in hidden else "visible"}" r:id="r{n}"/>'
            for n, name in enumerate(sheets)
        )
        shared = "".join(f"<si><t>{escape(each)}</t></si>" for each in strings)
        parts = {
            "_rels/.rels": relations([(0, ("officeDocument", "xl/workbook.xml"))]),
            "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATION}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relations(
                (n, ("worksheet", f"worksheets/sheet{n}.xml")) for n in range(len(sheets))
            ),
            "xl/sharedStrings.xml": f"<sst {_MAIN}>{shared}</sst>",
            "xl/styles.xml": f'<styleSheet {_MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs>'
            "</styleSheet>",
        }
        for name, xml in parts.items():
            book.writestr(name, xml)


class Board(Setup):
    type = "board"
    lacks = frozenset({Trait.NETWORK, Trait.TOKEN})
    ann = Account.called("Ann Li")

    def __init__(self, folder):
        super().__init__(folder)
        self.file = folder / "board.csv"
        self.save(f"Key,Title,Status,Assignee,Completed\nOLD-1,Set up the board,Done,Ann Li,{LONG_AGO}\n")

    def settings(self):
        return {"path": str(self.file)}

    def save(self, text, encoding="utf-8"):
        self.file.write_bytes(text.encode(encoding))

    def add_work(self, count):
        rows = "".join(f"PAY-{n},Retry payout {n},Done,Ann Li,{MIDWEEK}\n" for n in range(1, count + 1))
        self.save(self.file.read_text() + rows)

    def remove(self):
        self.file.unlink()

    def damage(self):
        self.save("<html>Sign in to export this board</html>")
