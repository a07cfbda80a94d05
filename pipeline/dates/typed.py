"""Days and times of day, as people type them."""

import re
import unicodedata
from datetime import date, time, timedelta

from pipeline.domain.period import Period
from pipeline.domain.schedule import Days
from pipeline.language.text import Refusal, Text

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
LONGEST_ABSENCE = 366
"""Days, counted from today."""

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_NEAR_DAYS = {"yesterday": -1, "昨天": -1, "today": 0, "今天": 0, "tomorrow": 1, "明天": 1, "后天": 2}
_NEAR_WEEKS = {"last week": -1, "上周": -1, "this week": 0, "本周": 0, "这周": 0, "next week": 1, "下周": 1}
_WEEKDAY = re.compile(r"(next |下个?)?(?:this |[本这])?(?:([a-z]{3,9})|(?:周|星期)([一二三四五六日天]))")
_DATES = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?[日号]?",
        r"(?P<day>\d\d?) ?(?P<month>[a-z]{3,9})(?: (?P<year>\d{4}))?",
        r"(?P<month>[a-z]{3,9}) ?(?P<day>\d\d?)(?: (?P<year>\d{4}))?",
    )
)
NAMES_DAYS = re.compile(
    rf"\d|day\b|\b(?:{'|'.join(name[:3] for name in WEEKDAYS)})\b|tomorrow|week|[天周]|星期", re.IGNORECASE
)
_BARE_DAY = re.compile(r"(\d\d?) ?[日号]?")
_BETWEEN = re.compile(r" ?(?:\.\.+|[-–—~到至]|\b(?:to|until|till|through)\b) ?")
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


def parse_time(given: str) -> time:
    if match := _CLOCK.fullmatch(_plain(given)):
        before, hour, minute, after = match[1], int(match[2]), match[3], match[4]
        if hour <= 12 and (before or after):
            hour = hour % 12 + 12 * (after == "pm" or before in ("下午", "晚上"))
        minutes = 30 if minute == "半" else int(minute or 0)
        if hour < 24 and minutes < 60:
            return time(hour, minutes)
    raise Refusal(_NOT_A_TIME.fill(given=given))


def parse_days(given: str, today: date, week: Period) -> Days:
    """One day, a week or a range. 4/5 is refused: people do not agree on what it means."""
    text = re.sub(r"^(?:from|on) |^从|(?<=\d)(?:st|nd|rd|th)\b|,", "", _plain(given))
    if text in _NEAR_WEEKS:
        chosen = week.shifted(_NEAR_WEEKS[text])
        return Days(chosen.first_day, chosen.last_day)
    # A dash may part two dates or the numbers of one, so every cut is tried.
    cuts = [(text, text), *((text[: cut.start()], text[cut.end() :]) for cut in _BETWEEN.finditer(text))]
    days = next(filter(None, (_between(first, last, today, week) for first, last in cuts if last)), None)
    if days is None:
        raise Refusal(_NOT_DAYS.fill(given=given, example=str(today), example_end=str(today + timedelta(days=4))))
    if days.last < days.first:
        raise Refusal(_BACKWARDS.fill(given=given))
    if max((days.last - today).days, (today - days.first).days) > LONGEST_ABSENCE:
        raise Refusal(_TOO_FAR.fill(given=given))
    return days


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _between(opening: str, closing: str, today: date, week: Period) -> Days | None:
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
    """A weekday, or a date without its year, is looked for from `near` on."""
    if text in _NEAR_DAYS:
        return today + timedelta(days=_NEAR_DAYS[text])
    if match := _WEEKDAY.fullmatch(text):
        weekday = min("一二三四五六日天".index(match[3]), 6) if match[3] else _position(match[2], WEEKDAYS)
        since = week.shifted(1).first_day if match[1] else near
        return None if weekday is None else since + timedelta(days=(weekday - since.weekday()) % 7)
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _DATES)), None)
    if match is None:
        return None
    month = int(match["month"]) - 1 if match["month"].isdigit() else _position(match["month"], _MONTHS)
    for year in [int(match["year"])] if match["year"] else range(near.year - 1, near.year + 2):
        try:
            day = date(year, 0 if month is None else month + 1, int(match["day"]))
        except ValueError:
            continue
        if abs(year - today.year) < 100 and (match["year"] or day >= near - _STILL_THIS_YEAR):
            return day
    return None


def _position(word: str, names: tuple[str, ...]) -> int | None:
    return next((n for n, name in enumerate(names) if name.startswith(word)), None)
