"""Days and times of day, as people type them."""

import re
from datetime import date, time, timedelta

from pipeline.domain.period import Period
from pipeline.domain.schedule import Days, WeeklyTime
from pipeline.language import dates as vocabulary
from pipeline.language.text import Refusal, Text, normalise

LONGEST_ABSENCE = 366
"""How many days from today an absence may begin or end."""

_WEEKDAY = re.compile(rf"(next |下个?)?(?:this |[本这])?([a-z]{{3,9}}|{vocabulary.CHINESE_WEEKDAY})")
_DATES = (
    vocabulary.FULL_DATE,
    rf"(?:(?P<year>\d{{4}}) ?年 ?)?{vocabulary.CHINESE_DATE}",
    rf"{vocabulary.DAY_THEN_MONTH}(?: (?P<year>\d{{4}}))?",
    r"(?P<month>[a-z]{3,9}) ?(?P<day>\d\d?)(?: (?P<year>\d{4}))?",
)
NAMES_DAYS = re.compile(
    rf"\d|day\b|\b(?:{'|'.join(name[:3] for name in vocabulary.WEEKDAYS)})\b|tomorrow|week|[天周]|星期", re.IGNORECASE
)
_BARE_DAY = re.compile(r"(\d\d?) ?[日号]?")
_CLOCK = re.compile(r"(上午|早上|下午|晚上)?(\d\d?)(?:[:.点](\d\d|半)?分?)?(?::00)? ?([ap]m)?")
_STILL_THIS_YEAR = timedelta(days=60)
"""A date without a year may lie this far back; an earlier one is next year's."""

_NOT_DAYS = Text(
    "I cannot read “{given}” as days. Write “away tomorrow”, “away next week”, “away 13-17 April” "
    "or “away {example} to {example_end}”.",
    "没看懂“{given}”是哪几天。请写成“请假 明天”“请假 下周”“请假 4月13日到17日”或“请假 {example} 到 {example_end}”。",
)
_BACKWARDS = Text(
    "“{given}” ends before it begins. Put the first day first.", "“{given}”的结束日期早于开始日期，请先写第一天。"
)
_TOO_FAR = Text(
    "“{given}” is more than a year from today. Check the year, or tell me nearer the time.",
    "“{given}”距今超过一年，请检查年份，或临近时再告诉我。",
)
_NOT_A_TIME = Text(
    "“{given}” is not a time of day. Write one such as 16:00.", "“{given}”不是有效的时间，请写成 16:00 这样。"
)
_NOT_A_WEEKLY_TIME = Text(
    "“{given}” is not a time of day, or a day and a time. Write one such as 16:00 or Friday 18:00.",
    "“{given}”不是有效的时间，请写成“16:00”或“周五 18:00”这样。",
)
_DAY_OF_THE_WEEK = re.compile(rf"(?:every |on |每个?)?({vocabulary.WEEKDAY}|[a-z]{{3,6}}day(?=s\b))s?\.?,? ?(?:at )?")


def parse_weekly_time(given: str) -> WeeklyTime:
    """Return the time and any day in text such as "16:00", "Fri 6pm" or 周五 18:00, or raise Refusal."""
    text = normalise(given)
    named = _DAY_OF_THE_WEEK.search(text)
    day = vocabulary.weekday_number(named[1]) if named else None
    clock = text.replace(named[0], "", 1) if named and day is not None else text
    try:
        return WeeklyTime(parse_time(vocabulary.numbers_as_digits(clock)), day)
    except Refusal:
        raise Refusal(_NOT_A_WEEKLY_TIME.fill(given=given)) from None


def parse_time(given: str) -> time:
    """Return the time in text such as "16:00", "4pm" or 下午4点半, or raise Refusal."""
    if match := _CLOCK.fullmatch(normalise(given)):
        half = match[4] if match[4] == "pm" else match[1] or match[4]
        hour = vocabulary.hour_of_day(int(match[2]), half or "")
        minutes = 30 if match[3] == "半" else int(match[3] or 0)
        if hour < 24 and minutes < 60:
            return time(hour, minutes)
    raise Refusal(_NOT_A_TIME.fill(given=given))


def parse_days(given: str, today: date, week: Period) -> Days:
    """Return the day, week or range that the text names, or raise Refusal.

    4/5 is refused, because people do not agree on what it means.
    """
    text = re.sub(rf"^(?:from|on) |^从|(?<=\d){vocabulary.ORDINAL}\b|,", "", normalise(given))
    if text in vocabulary.NEAR_WEEKS:
        chosen = week.shifted(vocabulary.NEAR_WEEKS[text])
        return Days(chosen.first_day, chosen.last_day)
    # A dash may separate two dates or the numbers within one, so a split at each is tried.
    separators = vocabulary.RANGE_SEPARATOR.finditer(text)
    cuts = [(text, text), *((text[: cut.start()], text[cut.end() :]) for cut in separators)]
    days = next(filter(None, (_between(first, last, today, week) for first, last in cuts if last)), None)
    if days is None:
        raise Refusal(_NOT_DAYS.fill(given=given, example=str(today), example_end=str(today + timedelta(days=4))))
    if days.last < days.first:
        raise Refusal(_BACKWARDS.fill(given=given))
    if max((days.last - today).days, (today - days.first).days) > LONGEST_ABSENCE:
        raise Refusal(_TOO_FAR.fill(given=given))
    return days


def _between(opening: str, closing: str, today: date, week: Period) -> Days | None:
    """Return the days from `opening` to `closing`, or None if either cannot be read. No opening means today."""
    first = _day(opening, today, today, week) if opening else today
    last = _day(closing, today, first or today, week)
    try:
        # "13-17 April" and "4月13日到17日" name their month once.
        if last and (bare := _BARE_DAY.fullmatch(opening)):
            first = last.replace(day=int(bare[1]))
        if first and opening and (bare := _BARE_DAY.fullmatch(closing)):
            last = first.replace(day=int(bare[1]))
    except ValueError:
        return None
    return Days(first, last) if first and last else None


def _day(text: str, today: date, near: date, week: Period) -> date | None:
    """Return the day that the text names, or None. A weekday or a date with no year is looked for from `near` on."""
    if text in vocabulary.NEAR_DAYS:
        return today + timedelta(days=vocabulary.NEAR_DAYS[text])
    if match := _WEEKDAY.fullmatch(text):
        weekday = vocabulary.weekday_number(match[2])
        since = week.shifted(1).first_day if match[1] else near
        return None if weekday is None else since + timedelta(days=(weekday - since.weekday()) % 7)
    match = next(filter(None, (re.fullmatch(pattern, text) for pattern in _DATES)), None)
    if match is None:
        return None
    for year in [int(match["year"])] if match["year"] else range(near.year - 1, near.year + 2):
        try:
            day = date(year, vocabulary.month_number(match["month"]), int(match["day"]))
        except ValueError:
            continue
        if abs(year - today.year) < 100 and (match["year"] or day >= near - _STILL_THIS_YEAR):
            return day
    return None
