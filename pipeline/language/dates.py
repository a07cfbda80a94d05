"""The words and patterns in which English and Chinese write dates. The parsers in `pipeline.dates` share them.

Words are in lower case. Patterns expect normalised text, or must be matched without regard to letter case.
"""

import re

YEARS = range(1971, 2200)
"""The years that a date may have. Any other is taken for a mistake."""
MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
CHINESE_DIGITS = "一二三四五六七八九"
NEAR_DAYS = {
    "yesterday": -1,
    "昨天": -1,
    "today": 0,
    "今天": 0,
    "今日": 0,
    "tomorrow": 1,
    "明天": 1,
    "明日": 1,
    "后天": 2,
}
"""Each word's distance from today, in days."""
NEAR_WEEKS = {"last week": -1, "上周": -1, "this week": 0, "本周": 0, "这周": 0, "next week": 1, "下周": 1}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

MONTH = rf"(?:{'|'.join(f'{name}|{name[:3]}' for name in MONTHS)}|sept)"
"""A month's name or its usual abbreviation. Running text needs this; a date that stands alone may be cut anywhere."""
CHINESE_WEEKDAY = "(?:周|星期|礼拜)[一二三四五六日天]"
WEEKDAY = rf"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b|{CHINESE_WEEKDAY}"
ORDINAL = "(?:st|nd|rd|th)"
AFTERNOON = r"p\.? ?m\b\.?|下午|晚上|中午|午後|오후"
HALF_OF_DAY = rf"a\.? ?m\b\.?|上午|凌晨|早上|午前|오전|{AFTERNOON}"
CHINESE_DATE = r"(?P<month>\d\d?) ?月 ?(?P<day>\d\d?)(?!\d) ?[日号]?"
FULL_DATE = r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)"
DAY_THEN_MONTH = r"(?P<day>\d\d?) ?(?P<month>[a-z]{3,9})"
RANGE_SEPARATOR = re.compile(r" ?(?:\.\.+|[-–—~到至]|\b(?:to|until|till|through)\b) ?")


def month_number(word: str) -> int:
    """Return the month that digits, or three or more first letters of its name, stand for. Other words give 0."""
    if word.isdecimal():
        return int(word)
    return next((n for n, name in enumerate(MONTHS, 1) if len(word) >= 3 and name.startswith(word)), 0)


def weekday_number(word: str) -> int | None:
    """Return 0 for Monday to 6 for Sunday, given a Chinese weekday or the first letters of an English one."""
    if re.fullmatch(CHINESE_WEEKDAY, word):
        return 6 if word[-1] in "日天" else CHINESE_DIGITS.index(word[-1])
    return next((n for n, name in enumerate(WEEKDAYS) if name.startswith(word)), None)


def hour_of_day(hour: int, half: str) -> int:
    """Return the hour on the 24-hour clock. `half` is a word such as "pm" or 下午, or is empty."""
    # 中午 covers the hours around noon, so with 11 it is still morning.
    if not half or hour > 12 or (half, hour) == ("中午", 11):
        return hour
    return hour % 12 + (12 if re.match(AFTERNOON, half) else 0)


def numbers_as_digits(text: str) -> str:
    """Return the text with "one" to "twelve", and Chinese numerals below 100, written in digits."""
    text = re.sub(rf"\b(?:{'|'.join(_NUMBERS)})\b", lambda word: str(_NUMBERS.index(word[0]) + 1), text)
    text = text.translate(str.maketrans("两", "二"))
    tens = rf"([{CHINESE_DIGITS}]?)十([{CHINESE_DIGITS}]?)"
    text = re.sub(tens, lambda ten: (ten[1] or "1") + (ten[2] or "0"), text)
    return text.translate(str.maketrans(CHINESE_DIGITS, "123456789"))
