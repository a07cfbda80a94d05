"""Reads ranges of past weeks as people type them: a quarter, a month, the last four weeks, or two dates."""

import re
from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from pipeline.domain.period import WEEK, Period
from pipeline.language import dates as vocabulary
from pipeline.language.text import Refusal, Text, normalise

LONGEST_YEARS = 10
_LONGEST_TEXT = 80

_SPELLINGS = (
    (rf"^(?:(?:from|in|for|during|the) |从)+|,|(?<=\d){vocabulary.ORDINAL}\b|(?:以[来内]|期间|[内里])$", ""),
    (r"^(?:last|上个?)(?: half(?:[ -]year)?|个半年)$", "last half"),
    (r"上半年", "h1"),
    (r"下半年", "h2"),
    (r"^(?:最近|过去|近)半年$", "6 months"),
    (r"^(?:最近|过去|近) ?(\d+) ?个?", r"\1 "),
    (r"第? ?([1-4]) ?季度$|第? ?([1-4]) ?季度(?=[ 到至~-])", r"q\1\2"),
    (r"第 ?(\d\d?) ?周", r"w\1"),
    (r"^(?:上1?个?|去|previous )(?=[周星季月年a-gi-z])", "last "),
    (r"^(?:本|这个?|今|current )(?=[周星季月年a-z])", "this "),
)
_UNITS = {"week": "周 星期", "month": "月", "quarter": "季度 季", "half": "半年", "year": "年"}
_UNIT_NAMED = {name: unit for unit, names in _UNITS.items() for name in (unit, f"{unit}s", *names.split())}
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_NEAR = re.compile(r"(this|last) (\w+)")
_RECENT = re.compile(r"(?:(?:last|past) )?([1-9]\d{0,2}) (weeks?|months?|years?|周|星期|月|年)")
_YEAR = r"(?P<year>\d{4})"
_PARTS_OF_A_YEAR = (
    r"q(?P<quarter>[1-4])",
    r"h(?P<half>[12])",
    r"w(?P<week>\d\d?)",
    r"(?P<month>\d\d?) ?月份?(?: ?(?P<day>\d\d?) ?[日号]?)?",
    r"(?P<month>[a-z]{3,9})(?: (?P<day>\d\d?))?",
    vocabulary.DAY_THEN_MONTH,
)
_FORMS = (
    re.compile(vocabulary.FULL_DATE),
    re.compile(rf"{_YEAR}(?: ?年度?|[-/.](?P<month>\d\d?))?"),
    *(re.compile(rf"(?:{_YEAR} ?[-/年]? ?)?{part}") for part in _PARTS_OF_A_YEAR),
    *(re.compile(rf"{part}[ /-]{_YEAR}") for part in _PARTS_OF_A_YEAR),
)

_NOT_A_RANGE = Text(
    "I cannot read “{given}” as a range. Write “{year}-Q1”, “{year}-H1”, “April”, “last quarter”, “last 4 weeks” "
    "or “{year}-01-05 to {year}-02-27”.",
    "没看懂“{given}”是哪段时间。请写成“{year}-Q1”“上半年”“4月”“上季度”“最近4周”或“1月5日到2月27日”。",
)
_BACKWARDS = Text(
    "“{given}” ends before it begins. Put the earlier one first.", "“{given}”的结束早于开始，请先写较早的时间。"
)
_NOT_YET = Text(
    "“{given}” has no week that has begun. Choose an earlier range.", "“{given}”还没有已开始的周，请选择更早的时间。"
)
_TOO_LONG = Text("“{given}” is longer than {n} years. Choose a shorter range.", "“{given}”超过 {n} 年，请缩短范围。")
_ONE_MONTH = Text("{first.day}–{last}", "{first}–{last.day}日")
_DAYS = Text("{first} – {last}", "{first}–{last}")
_DAY = Text("{day} {day.year}", "{day.year}年{day}")


class NotARange(Refusal):
    """The words name no time at all, so they may be something else: a person, or words to search for."""


@dataclass(frozen=True)
class Weeks:
    """A range of weeks, including both `first` and `last`."""

    first: Period
    last: Period
    name: Text | None = None

    @property
    def periods(self) -> list[Period]:
        return [self.first.shifted(n) for n in range(self.last.weeks_since(self.first.id) + 1)]

    @property
    def days(self) -> Text:
        """Return the first and last day, without the year."""
        first, last = self.first.first_day, self.last.last_day
        return (_ONE_MONTH if first.replace(day=1) == last.replace(day=1) else _DAYS).fill(first=first, last=last)

    @property
    def dates(self) -> Text:
        """Return the first and last day, with the year."""
        first, last = self.first.first_day, self.last.last_day
        if first.year == last.year:
            return Text("{days} {year}", "{year}年{days}").fill(days=self.days, year=last.year)
        return Text.same("{first} – {last}").fill(first=_DAY.fill(day=first), last=_DAY.fill(day=last))

    @property
    def label(self) -> Text:
        return self.name or self.dates


def parse_range(given: str, today: date, week: Period) -> Weeks:
    """Return the weeks that the text names, or raise Refusal.

    `week` is the current one, and the range stops there. A month has the weeks that lie mostly in it.
    """
    text = _respell(given, today.year) if len(given) <= _LONGEST_TEXT else ""
    found = _near(text, today, week) or _latest(_readings(text, today, week), today) or _between(text, today, week)
    if found is None:
        raise NotARange(_NOT_A_RANGE.fill(given=given, year=today.year))
    if found.last.first_day < found.first.first_day:
        raise Refusal(_BACKWARDS.fill(given=given))
    if found.first.first_day > week.first_day:
        raise Refusal(_NOT_YET.fill(given=given))
    found = Weeks(found.first, min(found.last, week, key=lambda each: each.first_day), found.name)
    if found.last.weeks_since(found.first.id) > LONGEST_YEARS * 53:
        raise Refusal(_TOO_LONG.fill(given=given, n=LONGEST_YEARS))
    return found


def _respell(given: str, year: int) -> str:
    """Return the text in the one spelling that the patterns expect."""
    text = vocabulary.numbers_as_digits(normalise(given))
    text = re.sub("([今去])年(?=.)", lambda named: f"{year - (named[1] == '去')}年", text)
    for spelling, plain in _SPELLINGS:
        text = re.sub(spelling, plain, text)
    return text


def _near(text: str, today: date, week: Period) -> Weeks | None:
    """Return the weeks for words such as "last quarter" or "4 weeks", which count back from today."""
    if match := _RECENT.fullmatch(text):
        months = _MONTHS_IN.get(_UNIT_NAMED[match[2]])
        count = round(int(match[1]) * months * 52 / 12) if months else int(match[1])
        return Weeks(week.shifted(1 - count), week)
    match = _NEAR.fullmatch(text)
    if not (match and match[2] in _UNIT_NAMED):
        return None
    back, size = match[1] == "last", _MONTHS_IN.get(_UNIT_NAMED[match[2]])
    if size is None:
        return Weeks(week.shifted(-back), week.shifted(-back))
    year, month = divmod(((today.year * 12 + today.month - 1) // size - back) * size, 12)
    return _months(year, month + 1, size, week)


def _readings(text: str, today: date, week: Period) -> list[Weeks]:
    """Return the ranges that the text may mean, oldest first. With no year, there is one for each recent year."""
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    parts = {name: value for name, value in match.groupdict().items() if value} if match else {}
    years = [int(parts["year"])] if "year" in parts else range(today.year - LONGEST_YEARS, today.year + 2)
    found = []
    for year in years if parts else ():
        with suppress(ValueError):
            if year in vocabulary.YEARS:
                found.append(_reading(parts, year, week))
    return found


def _reading(parts: dict[str, str], year: int, week: Period) -> Weeks:
    for unit in ("quarter", "half"):
        if unit in parts:
            return _months(year, (int(parts[unit]) - 1) * _MONTHS_IN[unit] + 1, _MONTHS_IN[unit], week)
    if "week" in parts:
        day = date.fromisocalendar(year, int(parts["week"]), 4)
    elif named := parts.get("month"):
        month = vocabulary.month_number(named)
        if "day" not in parts:
            return _months(year, month, 1, week)
        day = date(year, month, int(parts["day"]))
    else:
        return _months(year, 1, 12, week)
    return Weeks(_week_of(day, week), _week_of(day, week))


def _months(year: int, month: int, size: int, week: Period) -> Weeks:
    """Return the weeks of `size` months from the given one, named as a month, quarter, half or year."""
    first, n = date(year, month, 1), (month - 1) // size + 1
    last = date(year, month + size - 1, monthrange(year, month + size - 1)[1])
    name = {
        1: Text(f"{vocabulary.MONTHS[month - 1].title()} {year}", f"{year}年{month}月"),
        3: Text(f"{year} Q{n}", f"{year}年第{vocabulary.CHINESE_DIGITS[min(n, 4) - 1]}季度"),
        6: Text(f"{year} H{n}", f"{year}年{'上' if n == 1 else '下'}半年"),
        12: Text(str(year), f"{year}年"),
    }[size]
    half_a_week = timedelta(days=WEEK.days // 2)
    return Weeks(_week_of(first + half_a_week, week), _week_of(last - half_a_week, week), name)


def _week_of(day: date, week: Period) -> Period:
    return Period.around(day, week.zone, week.first_day.weekday())


def _latest(readings: list[Weeks], by: date) -> Weeks | None:
    """Return the last range that has begun by that day, or else the first."""
    begun = [each for each in readings if each.first.first_day <= by]
    return begun[-1] if begun else next(iter(readings), None)


def _between(text: str, today: date, week: Period) -> Weeks | None:
    """Return the weeks from one date or period to another. A year on one end may serve for both.

    A dash may separate two dates or the numbers within one, so a split at each is tried.
    """
    for cut in vocabulary.RANGE_SEPARATOR.finditer(text):
        opening, closing = text[: cut.start()], text[cut.end() :]
        firsts = _readings(opening, today, week)
        lasts = [Weeks(week, week)] if closing in ("now", "today", "今", "现在") else _readings(closing, today, week)
        first = _latest(firsts, lasts[0].last.first_day if len(lasts) == 1 else today)
        if first and lasts:
            last = next((each for each in lasts if each.last.first_day >= first.first.first_day), lasts[-1])
            return Weeks(first.first, last.last)
    return None
