"""Reads dates as exports and spreadsheets write them. Whether 04/05 is in April or May is never guessed."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from typing import Literal, get_args

from pipeline.language.dates import CHINESE_DATE, CHINESE_WEEKDAY, HALF_OF_DAY, YEARS, hour_of_day, month_number
from pipeline.language.text import normalise

DateOrder = Literal["dmy", "mdy", "ymd"]

_LANGUAGES = "en zh fr de es pt it nl ru uk pl cs sk sv da nb fi tr hu ro id"
_EXCEL_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001
_NOON = time(12)
_LONGEST = 100
_DIGITS = "0123456789０１２３４５６７８９"
_CLOCK = re.compile(
    rf"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)? ?(?P<half>{HALF_OF_DAY})?"
    r" ?(?P<utc>z\b|utc|gmt)? ?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)? ?(?:\(.*\))?(?P<year> ?\d{4})?"
)
_NUMERIC = re.compile(r"(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d:])")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
# "Apr-26" is left out: Excel writes April 2026 so.
_YEARLESS = re.compile(
    rf"(?:{CHINESE_DATE}|(?P<first>\d\d?)[ -](?P<name>[A-Za-z]{{3,9}})"
    rf"|(?P<name_first>[A-Za-z]{{3,9}})\.? (?P<last>\d\d?)) ?(?:前|[(（]?{CHINESE_WEEKDAY}[)）]?)?"
    r"(?P<clock> ?(?:[上下]午)?(?<!\d)\d\d?[:：]\d\d(?: ?[AaPp][Mm])?)?"
)
_RECORDS_AHEAD, _DEADLINES_AHEAD = timedelta(days=60), timedelta(days=182)
_TOKEN = re.compile(r"(?<=[/-])\d\d?[月월](?=[/-])|\d+|[^\W\d_]+")


class AmbiguousDate(Exception):
    """A date could have its day or its month first, and nothing in the table settles which."""


class Dates:
    """Reads the dates of one table. Where no order of day and month is set, its other dates may prove one."""

    def __init__(
        self, zone: tzinfo, order: DateOrder | None, cells: Iterable[str], today: date, week: date | None = None
    ) -> None:
        """Take the table's date `cells`. `week` is a day of the report's week, and gives a year to dates with none."""
        self._zone, self._week = zone, week or today
        self._orders = (order,) if order else _possible_orders(cells, today)

    def moment(self, cell: str) -> datetime:
        """Return the cell as a time, or raise ValueError or AmbiguousDate.

        A day with no time gives its noon, which is the same day in nearby zones.
        """
        day, clock = self._in_any_year(cell, _RECORDS_AHEAD)
        if clock.tzinfo:
            return datetime.combine(day, clock)
        return datetime.combine(day, clock if clock.hour or clock.minute else _NOON, self._zone)

    def day(self, cell: str) -> date:
        """Return the cell as a day, or raise ValueError or AmbiguousDate.

        Midnight is not converted between zones: Linear writes a due day as midnight GMT, which would become the day
        before.
        """
        day, clock = self._in_any_year(cell, _DEADLINES_AHEAD)
        is_a_moment = clock.tzinfo and (clock.hour or clock.minute)
        return datetime.combine(day, clock).astimezone(self._zone).date() if is_a_moment else day

    def _in_any_year(self, cell: str, ahead: timedelta) -> tuple[date, time]:
        """Return the cell's day and time. With no year, it is the latest such day up to `ahead` after the week."""
        if not (match := _YEARLESS.fullmatch(cell)):
            return self._read(cell)
        name = match["month"] or match["name"] or match["name_first"]
        day = match["day"] or match["first"] or match["last"]
        month = int(name) if name.isdecimal() else _month(name.casefold()) or 0
        limit = self._week + ahead
        year = limit.year - ((month, int(day)) > (limit.month, limit.day))
        return self._read(f"{year}/{month}/{day} {match['clock'] or ''}".strip())

    def _read(self, cell: str) -> tuple[date, time]:
        """Return the day and time of a cell that has a year.

        Outside ISO 8601 the two are parsed separately, so that both can be cached: a large board has few of each.
        """
        if cell[4:5] == "-" == cell[7:8]:
            try:
                if (found := datetime.fromisoformat(cell)).year in YEARS:
                    return found.date(), found.timetz()
            except ValueError:
                pass
        before, colon, _ = cell.replace("：", ":").partition(":")
        if len(cell) > _LONGEST:
            raise ValueError(len(cell))
        if not colon:
            return _without_clock(cell, self._orders)
        head = before.rstrip(_DIGITS)
        clock, year = _clock(cell[len(head) :], "" if head.isascii() else head[-3:])
        return _day(head + year, self._orders), clock


@lru_cache(maxsize=4096)
def _without_clock(cell: str, orders: tuple[DateOrder, ...]) -> tuple[date, time]:
    if _NUMBER.fullmatch(text := normalise(cell)):
        found = _from_number(text)
        return _date(*f"{found:%Y %m %d}".split()), found.timetz()
    return _day(text, orders), time()


def _from_number(text: str) -> datetime:
    """Return the time that a number stands for: Excel's count of days, 20260410, or Unix (milli)seconds."""
    number = float(text.replace(",", "."))
    if 30_000 <= number < 80_000:
        return _EXCEL_EPOCH + timedelta(seconds=round(number * 86_400))
    if text.isdigit() and len(text) == 8:
        return datetime.fromisoformat(text)
    if text.isdigit() and len(text) in (10, 13):
        return datetime.fromtimestamp(int(text[:10]), UTC)
    raise ValueError(text)


@lru_cache(maxsize=4096)
def _clock(text: str, before: str) -> tuple[time, str]:
    """Return the time of day, and any year written after it. `before` is the text before it, which may be 下午."""
    match = _CLOCK.fullmatch(normalise(text))
    if not match:
        raise ValueError(text)
    hour = hour_of_day(int(match["hour"]), match["half"] or "".join(re.findall(HALF_OF_DAY, before)))
    zone = UTC if match["utc"] else None
    if match["sign"]:
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        zone = timezone(offset if match["sign"] == "+" else -offset)
    return time(hour, int(match["minute"]), int(match["second"] or 0), tzinfo=zone), f" {match['year'] or ''}"


@lru_cache(maxsize=4096)
def _day(text: str, orders: tuple[DateOrder, ...]) -> date:
    """Return the day in a text. Raise AmbiguousDate if the `orders` give different days, and ValueError if none."""
    text = normalise(text)
    tokens = _TOKEN.findall(text)
    numbers = [each for each in tokens if each.isdigit()]
    if len(numbers) == 3 and (len(numbers[0]) == 4 or "年" in text):
        return _date(*numbers)
    if len(numbers) == 3 and _NUMERIC.search(text):
        days = {day for order in orders if (day := _date_in_order(numbers, order))}
        if len(days) > 1:
            raise AmbiguousDate
        if days:
            return days.pop()
    # A weekday comes first, and can look like a month: "mar." is Tuesday in French.
    if len(numbers) == 2 and (month := next(filter(None, map(_month, reversed(tokens))), None)):
        year, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
        if not re.search(r"\d[日号]", text) or len(year) == 4:
            return _date(year, str(month), day)
    raise ValueError(text)


def _date(year: str, month: str, day: str) -> date:
    if len(year) not in (2, 4) or len(month) > 2 or len(day) > 2:
        raise ValueError(year)
    found = date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    if found.year not in YEARS:
        raise ValueError(year)
    return found


def _date_in_order(numbers: Iterable[str], order: DateOrder) -> date | None:
    parts = dict(zip(order, numbers, strict=True))
    try:
        return _date(parts["y"], parts["m"], parts["d"])
    except ValueError:
        return None


def _possible_orders(cells: Iterable[str], today: date) -> tuple[DateOrder, ...]:
    """Return the orders under which every date is valid, or all of them if the dates contradict each other."""
    every: tuple[DateOrder, ...] = get_args(DateOrder)
    possible, near = set(every), set(every)
    for first, mark, second, third in {match.groups() for match in map(_NUMERIC.match, cells) if match}:
        days = {order: day for order in every if (day := _date_in_order((first, second, third), order))}
        if mark == "." and "dmy" in days:
            days.pop("mdy", None)  # No country puts the month first and dots between.
        if days:
            possible &= days.keys()
            near &= {order for order, day in days.items() if -10 <= day.year - today.year <= 3}
    # 13/04/26 could be a day in 2013, but not on a board that is in use.
    if near == {"ymd"}:
        possible = near
    elif near and "ymd" not in near:
        possible.discard("ymd")
    return tuple(sorted(possible)) or every


def _month(word: str) -> int | None:
    if word[0].isdigit():
        return None if word.isdigit() else int(word[:-1])
    return month_number(word) or _month_names().get(word)


@cache
def _month_names() -> Mapping[str, int]:
    """Return the month of every name and unambiguous abbreviation. Programs differ in how they abbreviate."""
    from babel.dates import get_month_names

    meanings: dict[str, set[int]] = {"mrz": {3}}
    for language in _LANGUAGES.split():
        in_date, alone = get_month_names("wide", "format", language), get_month_names("wide", "stand-alone", language)
        for names in (in_date, alone, get_month_names("abbreviated", "format", language)):
            for month, name in names.items():
                word = name.casefold().rstrip(".")
                for length in range(min(3, len(word)), len(word) + 1):
                    meanings.setdefault(word[:length], set()).add(month)
    return {word: months.pop() for word, months in meanings.items() if len(months) == 1}
