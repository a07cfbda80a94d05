"""Days as people write them in titles and deadlines, in English and Chinese."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from pipeline.language.text import HAN
from pipeline.sources.shared.remarks.stance import fold

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTH = (
    r"(?<![a-z])(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|(?:oct|nov|dec)(?:ober|ember)?)(?![a-z])\.?"
)
_DAY = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th)?(?!\d|:\d)"
_YEAR = r"(?<!\d)(?P<year>20\d\d)"
_WRITTEN = (
    rf"{_YEAR}(?P<mark>[-/._ ])(?P<month>\d\d?)(?P=mark){_DAY}",
    rf"{_YEAR}(?P<month>[01]\d)(?P<day>[0-3]\d)(?!\d)",
    rf"(?:{_YEAR} ?年 ?)?(?<!\d)(?P<month>\d\d?) ?月 ?{_DAY} ?[日号]?",
    rf"(?<![\d.])(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.]{_YEAR}(?!\d)",
    rf"{_DAY}(?: of)?[-_ ]?{_MONTH},?[-_ ]?{_YEAR}(?!\d)",
    rf"{_MONTH}[-_ ]?{_DAY}(?:,?[-_ ]{_YEAR}(?!\d))?",
    rf"{_DAY}(?: of)?[-_ ]{_MONTH}",
    rf"{_YEAR}[-_ ]?w(?P<week>\d\d?)(?!\d)",
)
_SHORT = r"(?<![a-z\d./-])(?P<first>\d\d?)[-/.](?P<second>\d\d?)(?![\d%a-z]|[-/.]\d)日?"
WEEKDAY = r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b|(?:周|星期|礼拜)[一二三四五六日天]"
_RELATIVE = (
    rf"(?P<next>next (?:week )?|下个?)?(?:this |本|这)?(?P<weekday>{WEEKDAY})"
    r"|(?P<today>\btoday|\btonight|\beod\b|今天|今日|今晚)|(?P<tomorrow>\btomorrow|明天|明日)|(?P<after>后天)"
    r"|(?P<next_week>(?:end of )?next week|下周内?)|(?P<week>end of (?:the |this )?week|\beow\b|this week|[本这]周内)"
    r"|(?P<month>end of (?:the |this )?month|\beom\b|(?<![下个\d])本?月底)|(?:the )?(?P<nth>\d\d?)(?:号|(?:st|nd|rd"
    r"|th)\b(?! \w))"
)
_CUE_BEFORE = (
    r"(?:\b(?:by|due(?: date| on| by)?|eta|deadline|ddl|until|before|expected(?: on| by)?|target)|截止(?:日期|时间)?"
    r"|预计(?:解决|完成)?(?:时间)?|期限|最晚|完成时间|📅)[ :=]*"
)
_CUE_AFTER = r" ?(?:之前|以前|前)"
_NEAR = timedelta(days=120)


@dataclass(frozen=True)
class DateMatch:
    start: int
    end: int
    day: date | None
    """None where it can be read in two ways, as 04/08/2026 can."""


def day_in(text: str, written_on: date) -> DateMatch | None:
    """The day that a title names. One with no year is the latest such day up to a week after it was written."""
    text = fold(text)
    for match in _matches(text, _WRITTEN):
        year = re.search(rf"{_YEAR}(?!\d)", text)
        years = [int(year[0])] if year else [written_on.year + 1, written_on.year, written_on.year - 1]
        days = _readings(match, years)
        if not year:
            days = [day for day in days if day <= written_on + timedelta(days=7)][:1]
        if days:
            return DateMatch(match.start(), match.end(), days[0] if len(days) == 1 else None)
    return None


def deadline_in(text: str, said_on: date, *, cued: bool = True) -> DateMatch | None:
    """The day by which something is expected, with the words that say so. Without `cued`, any day will do."""
    text = fold(text)
    plain = None
    for match in _matches(text, (*_WRITTEN, _SHORT, _RELATIVE)):
        before = re.search(f"{_CUE_BEFORE}$", text[: match.start()], re.IGNORECASE)
        after = re.match(_CUE_AFTER, text[match.end() :])
        if match.re.pattern == _RELATIVE:
            day = _relative(match, said_on)
        else:
            days = _readings(match, [said_on.year, said_on.year + 1, said_on.year - 1])
            if not match.groupdict().get("year"):
                days = [
                    day
                    for day in days
                    if -_NEAR / 4 <= day - said_on <= _NEAR * (1 if "first" in match.re.groupindex else 2)
                ]
            if len(days) > 1 and re.search(f"[{HAN}]", text):
                days = days[:1]
            days = days if len(days) < 2 else [day for day in days if timedelta() <= day - said_on <= _NEAR]
            day = days[0] if len(days) == 1 else None
        found = DateMatch(before.start() if before else match.start(), match.end() + (after.end() if after else 0), day)
        if day and (before or after):
            return found
        # A bare "2.4" is a version.
        if (
            day
            and not plain
            and not cued
            and (match.re.pattern != _SHORT or "/" in match[0] or match[0] == text.strip())
        ):
            plain = found
    return plain


def _matches(text: str, patterns: tuple[str, ...]) -> Iterator[re.Match[str]]:
    return (match for pattern in patterns for match in re.finditer(pattern, text, re.IGNORECASE))


def _readings(match: re.Match[str], years: list[int]) -> list[date]:
    """Every real day that it may mean, the month-first reading before the day-first one."""
    said = match.groupdict()
    days = []
    for year in [int(said["year"])] if said.get("year") else years:
        if said.get("week"):
            with suppress(ValueError):
                days.append(date.fromisocalendar(year, int(said["week"]), 1))
            continue
        pairs = [(said["first"], said["second"]), (said["second"], said["first"])] if "first" in said else []
        for month, day in pairs or [(said["month"], said["day"])]:
            with suppress(ValueError):
                days.append(
                    date(year, int(month) if month.isdecimal() else _MONTHS.index(month[:3].lower()) + 1, int(day))
                )
    return list(dict.fromkeys(days))


def _relative(match: re.Match[str], said_on: date) -> date | None:
    monday = said_on - timedelta(days=said_on.weekday())
    next_month = (said_on.replace(day=28) + timedelta(days=4)).replace(day=1)
    if re.search(r"(?:last |上个?)$", match.string[: match.start()], re.IGNORECASE):
        return None
    if word := match["weekday"]:
        index = _WEEKDAYS.index(word[:3].lower()) if word.isascii() else min("一二三四五六日天".index(word[-1]), 6)
        day = monday + timedelta(days=index)
        return day + timedelta(days=7) if match["next"] or day < said_on else day
    if match["nth"]:
        with suppress(ValueError):
            return (said_on if int(match["nth"]) >= said_on.day else next_month).replace(day=int(match["nth"]))
    days = {
        "today": said_on,
        "tomorrow": said_on + timedelta(days=1),
        "after": said_on + timedelta(days=2),
        "week": max(said_on, monday + timedelta(days=4)),
        "next_week": monday + timedelta(days=11),
        "month": next_month - timedelta(days=1),
    }
    return days.get(match.lastgroup or "")
