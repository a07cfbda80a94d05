from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.dates.cells import AmbiguousDate, Dates

ZONE = ZoneInfo("Asia/Shanghai")


def read(cell, *others, order=None):
    moment = Dates(ZONE, order, [cell, *others], date(2026, 4, 10)).moment(cell)
    return f"{moment.astimezone(ZONE):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("08/Apr/26 12:05 AM", "2026-04-08 00:05"),
        ("08/APR/26 12:05\u202fp.m.", "2026-04-08 12:05"),
        ("19/févr./26 14:30", "2026-02-19 14:30"),
        ("15/三月/24 3:30 下午", "2024-03-15 15:30"),
        ("15/3月/24 10:30 上午", "2024-03-15 10:30"),
        ("02/十一月/25", "2025-11-02 12:00"),
        ("3. Mrz 2026", "2026-03-03 12:00"),
        ("mar. 7 avril 2026", "2026-04-07 12:00"),
        ("Friday, April 10th, 2026 at 3:00 PM", "2026-04-10 15:00"),
        ("Sat Feb 11 2023 01:51:47 GMT-0500 (Eastern Standard Time)", "2023-02-11 14:51"),
        ("Wed Apr 8 01:00:00 UTC 2026", "2026-04-08 09:00"),
        ("2026-04-08T23:30:00.123Z", "2026-04-09 07:30"),
        ("2026-04-08T23:30:00+05:30", "2026-04-09 02:00"),
        ("2026-04-08 00:00:00", "2026-04-08 12:00"),
        ("2026/4/8 9:05", "2026-04-08 09:05"),
        ("2026年4月8日 下午3:00", "2026-04-08 15:00"),
        ("2026/4/8 下午 3:00", "2026-04-08 15:00"),
        ("26年4月8日", "2026-04-08 12:00"),
        ("２０２６／４／８　９：０５", "2026-04-08 09:05"),
        ("20260408", "2026-04-08 12:00"),
        ("46120,4375", "2026-04-08 10:30"),
        ("1775615400000", "2026-04-08 10:30"),
        ("08.04.2026", "2026-04-08 12:00"),
        ("13/04/26", "2026-04-13 12:00"),
        ("4/13/26 9:05", "2026-04-13 09:05"),
        ("04/04/2026", "2026-04-04 12:00"),
    ],
)
def test_dates_are_read_as_exporters_write_them(cell, expected):
    assert read(cell) == expected


@pytest.mark.parametrize(
    "cell", ["4月31日", "Apr-26", "4/8", "April 2026", "31/02/2026", "next week", "3", "0001-01-01", "2026-04-08 25:00"]
)
def test_what_is_not_a_whole_date_is_not_guessed(cell):
    with pytest.raises(ValueError):  # noqa: PT011
        read(cell)


@pytest.mark.parametrize("cells", [["08/04/2026"], ["08/04/2026", "13/04/2026", "04/13/2026"], ["26/04/25"]])
def test_an_order_that_nothing_proves_is_not_guessed(cells):
    with pytest.raises(AmbiguousDate):
        read(*cells)


def test_other_dates_or_the_setting_settle_the_order():
    assert read("08/04/26", "17/04/26", "13/04/26") == read("04/08/26", "04/17/26") == "2026-04-08 12:00"
    assert read("26/04/08") == read("04/08/2026", order="mdy") == "2026-04-08 12:00"


@pytest.mark.parametrize("language", "en zh fr de es pt it nl ru uk pl cs sk sv da nb fi tr hu ro id".split())  # noqa: SIM905
def test_every_month_is_known_in_each_language(language):
    for day in (date(2026, month, 19) for month in range(1, 13)):
        for pattern in ("dd/MMM/yy", "dd/MMMM/yyyy"):
            assert read(format_date(day, pattern, language)) == f"{day} 12:00"


@settings(max_examples=60)
@given(
    st.datetimes(datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2099-01-01")),
    st.sampled_from(["%d/%b/%y %I:%M %p", "%d/%m/%Y %H:%M:%S", "%Y-%m-%dT%H:%M", "%B %d, %Y %H:%M"]),
)
def test_a_written_time_reads_back(moment, pattern):
    assert read(f"{moment:{pattern}}", order="dmy") == f"{moment:%Y-%m-%d %H:%M}".replace("00:00", "12:00")


@given(st.lists(st.sampled_from([*"0129/-.:+ 月²z", "2026", "99", "Apr", "pm", "2026-04-08 1:00"])).map("".join))
def test_any_cell_is_a_plausible_time_or_is_refused(cell):
    try:
        found = read(cell)
    except (ValueError, AmbiguousDate):
        return
    assert "1970" < found < "2201"


@pytest.mark.parametrize("cell", ["4月17日", "4月17号", "04月17日（周五）", "4月17日 18:00", "17-Apr", "April 17"])
def test_a_day_without_a_year_is_near_the_week_however_much_later_it_is_read(cell):
    dates = Dates(ZONE, None, [], date(2026, 12, 25), date(2026, 4, 12))
    assert dates.day(cell) == dates.moment(cell).date() == date(2026, 4, 17)


def test_without_a_year_a_deadline_may_lie_further_ahead_than_a_record():
    dates = Dates(ZONE, None, [], date(2026, 12, 25))
    assert (dates.day("1月8日"), dates.day("5月8日")) == (date(2027, 1, 8), date(2027, 5, 8))
    assert dates.moment("5月8日").date() == date(2026, 5, 8)
