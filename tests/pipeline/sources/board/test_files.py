"""A board as people really save it reads as a clean one does, or the message names the cause."""

import csv
import io
import os
import re
from datetime import UTC, date, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import Status
from pipeline.domain.period import Period
from pipeline.sources.shared.trackers import table
from tests.fakes.sources import SPAN
from tests.fakes.sources.board import write_workbook

HEADER = ["Key", "Title", "Status", "Assignee", "Points", "Completed", "Due"]
ROWS = [
    ["PAY-1", 'Fix "refund", again; 退款', "Done", "Ann Li", "2.5", "2026-04-08 10:30", ""],
    ["PAY-2", "Retry payouts", "In Progress", "Ann Li, Bo Chen", "3", "", "2026-04-17"],
]


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


CLEAN = written([HEADER, *ROWS])
SAVED = {
    "byte-order mark": "\ufeff" + written([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "semicolons": written([HEADER, *ROWS], delimiter=";").replace("2.5", "2,5"),
    "tabs": written([HEADER, *ROWS], delimiter="\t"),
    "sep line": "\ufeffsep=^\n" + written([HEADER, *ROWS], delimiter="^"),
    "title": 'Status, week 15, "all\nTask\n\n' + written([HEADER, *ROWS], delimiter=";"),
    "empty rows": written([[], HEADER, [""] * 7, ROWS[0], [], ROWS[1], ["3"], [" "] * 7]),
    "letter case": written([[f" {each.upper()}* " for each in HEADER], *ROWS]).replace("Done", "DONE"),
    "notes in headers": written([[f"{each}\n(required)" for each in HEADER], *ROWS]),
    "pasted twice": CLEAN + CLEAN,
    "ragged": written([HEADER, ROWS[0][:-1], [*ROWS[1], "", ""]]),
    "margin": written([["", *row] for row in (HEADER, *ROWS)]),
    "total": CLEAN + "Total,,,,5.5,,\n",
    "serials": CLEAN.replace("2026-04-08 10:30", "46120.4375").replace("2026-04-17", "46129"),
    "chinese": written([["编号", "任务名称", "状态", "负责人", "故事点", "完成时间", "截止日期"], *ROWS]),
}


def facts(reading):
    assert reading.gap is None
    return [
        (
            each.id,
            each.title,
            each.tracking.status,
            each.actors,
            each.tracking.points,
            each.finished_at,
            each.tracking.due,
        )
        for each in reading.evidence
    ]


def test_a_clean_board_says_who_finished_what_and_when(board):
    done, doing = board.cards(CLEAN)
    assert (done.ref, done.title, done.anchors) == ("PAY-1", ROWS[0][1], ("ticket:PAY-1",))
    assert (done.finished_at, done.tracking.points) == (datetime(2026, 4, 8, 10, 30, tzinfo=UTC), 2.5)
    assert (doing.tracking.status, doing.tracking.due) == (Status.IN_PROGRESS, date(2026, 4, 17))
    assert [each.name for each in doing.actors] == ["Ann Li", "Bo Chen"]


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_as_a_clean_one(board, how):
    assert facts(board.of(SAVED[how])) == facts(board.of(CLEAN))


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_another_encoding_is_read_once_it_is_named(board, encoding):
    expected = facts(board.of(CLEAN))
    board.save(SAVED["chinese"], encoding)
    assert "“encoding”" in board.cause()
    assert facts(board.read(encoding=encoding)) == expected


def test_headers_that_the_named_encoding_garbles_point_to_it(board):
    board.save(SAVED["chinese"])
    assert "“encoding”" in board.cause(encoding="latin-1")


@pytest.mark.parametrize(
    "setting",
    [{"encoding": "hex"}, {"timezone": "Mars"}, {"card_url": "javascript:{key}"}, {"columns": {"titel": "Task"}}],
)
def test_a_bad_setting_is_refused_before_anything_is_read(board, setting):
    with pytest.raises(ValidationError, match=next(iter(setting))):
        board.read(**setting)


@pytest.mark.parametrize(
    ("text", "given", "told"),
    [
        ("Week 15\nWas;Wie;Wer\na;b;c", {}, ["“Was”, “Wie” and “Wer”", "columns = { title"]),
        ("Task,Wie,Who\na,b,c", {}, ["columns = { status"]),
        ("Task,Status\na,Done", {}, ["columns = { assignee", "“owner”"]),
        (CLEAN, {"columns": {"due": "Deadline"}}, ["“columns.due” names “Deadline”", "“Due”"]),
        ("\n \n", {}, ["empty"]),
    ],
)
def test_headers_that_cannot_be_read_are_shown_with_the_fix(board, text, given, told):
    board.save(text)
    cause = board.cause(**given)
    assert [each for each in told if each not in cause] == []


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("PAY-3,,Done,Ann Li,,,", "row 4 has no title"),
        ("PAY-3,Fix a, b,Done,Ann Li,,,2026-04-09", "row 4 has more cells"),
        ('PAY-3,"Fix a,Done,Ann Li,,,\nPAY-4,b,Done,Ann Li,,,', "rows 4 and 5 have a stray quotation mark"),
        ("PAY-3,,Done,,,,\n" * 20, "20 rows, the first being 4, 5"),
    ],
)
def test_a_row_that_cannot_be_used_is_named_and_the_rest_are_read(board, row, told):
    reading = board.of(f"{CLEAN}{row}\n")
    assert [each.ref for each in reading.evidence] == ["PAY-1", "PAY-2"]
    assert told in reading.gap.en


def test_a_board_with_no_cards_is_a_gap(board):
    board.save(CLEAN.splitlines()[0])
    assert "has no cards" in board.read().gap.en


@pytest.mark.parametrize(("day", "is_old"), [(5, True), (6, True), (9, True), (10, False)])
def test_an_export_from_before_friday_is_a_gap_even_when_the_week_before_is_read_too(board, day, is_old):
    board.save(CLEAN)
    saved = datetime(2026, 4, day, 15, tzinfo=UTC).timestamp()
    os.utime(board.file, (saved, saved))
    week = Period(SPAN.start.date(), "UTC")
    reading = board.read(week.everywhere(since=week.shifted(-1)))
    assert len(reading.evidence) == 2
    assert (f"saved on {day} April" in reading.gap.en) if is_old else (reading.gap is None)


def test_a_board_past_a_limit_is_refused(board, monkeypatch):
    board.save(CLEAN)
    monkeypatch.setattr(table, "MOST_ROWS", 1)
    assert "more than 1 rows" in board.cause()
    os.truncate(board.file, 101 * 2**20)
    assert "100 MB" in board.cause()


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(',;"\n\r\0 -/:1aé周', max_size=60), st.sampled_from(["", CLEAN, CLEAN + "PAY-3,a,Done,b,1,"]))
def test_any_text_gives_cards_or_a_cause(board, text, start):
    try:
        reading = board.of(start + text)
    except SourceError as error:
        told = error.cause.en
        assert "board.csv" in told or re.search("columns = |“date_order”", told)
    else:
        assert [each.ref for each in reading.evidence[:2]] == ["PAY-1", "PAY-2"]


class TestWorkbooks:
    @pytest.fixture
    def book(self, board):
        def save(sheets, **more):
            board.file = board.folder / "Board.XLSX"
            write_workbook(board.file, sheets, **more)
            return board

        return save

    def test_date_cells_and_numbers_read_as_their_text_does(self, board, book):
        expected = facts(board.of(CLEAN))
        rows = [
            ["", "Payments"],
            [],
            ["", *HEADER],
            ["", *ROWS[0][:4], 2.5, datetime.fromisoformat("2026-04-08 10:30"), ""],
            ["", *ROWS[1][:4], 3, "", 46129],
        ]
        assert facts(book({"Read me": [["Fill in every Friday"]], "Blank": [], "Cards": rows}).read()) == expected

    def test_every_visible_board_is_read_unless_one_is_named(self, book):
        old = [HEADER, ["PAY-9", "Old", "To Do", "Ann Li"]]
        board = book({"Ann": [HEADER, ROWS[0], ["PAY-3"]], "Bo": [HEADER, ROWS[1]], "Old": old}, hidden=["Old"])
        reading = board.read()
        assert [each.ref for each in reading.evidence] == ["PAY-1", "PAY-2"]
        assert "row 3 (Ann)" in reading.gap.en
        assert [each.ref for each in board.read(sheet="bo").evidence] == ["PAY-2"]
        assert "“Ann”, “Bo” and “Old”" in board.cause(sheet="Chen")

    def test_a_name_merged_down_belongs_to_each_row(self, book):
        rows = [
            [],
            ["", "负责人", "任务", "完成"],
            ["", "李安", "甲", True],
            ["", "", "乙", False],
            ["", "", "丙", False],
        ]
        cards = book({"周报": rows}, merged=["B3:B4"]).read().evidence
        assert [(each.title, each.tracking.status, [who.name for who in each.actors]) for each in cards] == [
            ("甲", Status.DONE, ["李安"]),
            ("乙", Status.TO_DO, ["李安"]),
            ("丙", Status.TO_DO, []),
        ]

    @pytest.mark.parametrize("extent", ["ALL40000", "G3"])
    def test_a_stray_cell_far_away_is_refused_whatever_extent_is_stated_but_a_coloured_one_is_not(self, book, extent):
        cards = {"Cards": [HEADER, *ROWS]}
        coloured = book(cards, extent=extent, more='<row r="40000"><c r="ALL40000" s="1"/></row>')
        assert len(coloured.read().evidence) == 2
        stray = book(cards, extent=extent, more='<row r="40000"><c r="ALL40000"><v>1</v></c></row>')
        assert f"{stray.file.name} has a sheet that spans more than 1,000,000 cells" in stray.cause()

    def test_a_far_row_whose_cells_do_not_say_where_they_are_is_refused_too(self, book):
        stray = book({"Cards": [HEADER, *ROWS]}, more='<row r="1000000"><c><v>1</v></c></row>')
        assert "stray cells" in stray.cause()

    def test_a_small_workbook_that_unpacks_to_a_large_one_is_refused(self, book):
        board = book({"Cards": [HEADER, *ROWS]})
        with ZipFile(board.file, "a", ZIP_DEFLATED) as archive:
            archive.writestr("xl/styles2.xml", b" " * 21 * 2**20)
        assert "unpacks to more than 20 MB" in board.cause()

    @pytest.mark.parametrize(("name", "told"), [("board.xlsx", "password"), ("board.xls", "save it as CSV or xlsx")])
    def test_what_is_not_a_workbook_is_told_apart(self, board, name, told):
        board.file = board.file.rename(board.folder / name)
        assert told in board.cause()
