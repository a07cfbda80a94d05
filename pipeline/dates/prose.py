"""Days as people write them in titles and deadlines, in English and Chinese."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from pipeline.language.dates import MONTH, NEAR_DAYS, ORDINAL, WEEKDAY, month_number, weekday_number
from pipeline.language.text import fold, is_chinese

_MONTH = rf"(?<![a-z])(?P<month>{MONTH})(?![a-z])\.?"
_DAY = rf"(?<!\d)(?P<day>\d\d?){ORDINAL}?(?!\d|:\d)"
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
_DAYS_AHEAD = {word: days for word, days in NEAR_DAYS.items() if days >= 0} | {"tonight": 0, "今晚": 0}
_DAY_AHEAD = "|".join(rf"\b{word}" if word.isascii() else word for word in _DAYS_AHEAD)
_RELATIVE = (
    rf"(?P<next>next (?:week )?|下个?)?(?:this |本|这)?(?P<weekday>{WEEKDAY})|(?P<near>{_DAY_AHEAD}|\beod\b)"
    r"|(?P<next_week>(?:end of )?next week|下周内?)|(?P<week>end of (?:the |this )?week|\beow\b|this week|[本这]周内)"
    r"|(?P<month>end of (?:the |this )?month|\beom\b|(?<![下个\d])本?月底)"
    rf"|(?:the )?(?P<nth>\d\d?)(?:号|{ORDINAL}\b(?! \w))"
)
_CUE_BEFORE = (
    r"(?:\b(?:by|due(?: date| on| by)?|eta|deadline|ddl|until|before|expected(?: on| by)?|target)|截止(?:日期|时间)?"
    r"|预计(?:解决|完成)?(?:时间)?|期限|最晚|完成时间|📅)[ :=]*"
)
_CUE_AFTER = r" ?(?:之前|以前|前)"
_NEAR = timedelta(days=120)


@dataclass(frozen=True)
class DateMatch:
    """A date that was found in a text, with its position."""

    start: int
    end: int
    day: date | None
    """None where it can be read in two ways, as 04/08/2026 can."""


def day_in(text: str, written_on: date) -> DateMatch | None:
    """Return the date in a title, if any. With no year, it is the latest such day up to a week after `written_on`."""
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
    """Return the deadline in a text, if any. Its position includes a cue such as "by" or 之前.

    With `cued=False`, a date that has no cue counts too.
    """
    text = fold(text)
    plain = None
    for match in _matches(text, (*_WRITTEN, _SHORT, _RELATIVE)):
        before = re.search(f"{_CUE_BEFORE}$", text[: match.start()], re.IGNORECASE)
        after = re.match(_CUE_AFTER, text[match.end() :])
        day = _relative(match, said_on) if match.re.pattern == _RELATIVE else _nearby(match, said_on)
        if day is None:
            continue
        found = DateMatch(before.start() if before else match.start(), match.end() + (after.end() if after else 0), day)
        if before or after:
            return found
        # Within a sentence, a bare "2.4" is a version number.
        is_a_version = match.re.pattern == _SHORT and "/" not in match[0] and match[0] != text.strip()
        if not (cued or is_a_version):
            plain = plain or found
    return plain


def _nearby(match: re.Match[str], said_on: date) -> date | None:
    """Return the day that a written deadline means, or None unless exactly one reading is plausible."""
    days = _readings(match, [said_on.year, said_on.year + 1, said_on.year - 1])
    if not match.groupdict().get("year"):
        furthest = _NEAR if "first" in match.re.groupindex else 2 * _NEAR
        days = [day for day in days if -_NEAR / 4 <= day - said_on <= furthest]
    if len(days) > 1 and is_chinese(match.string):
        return days[0]  # Chinese always puts the month first.
    if len(days) > 1:
        days = [day for day in days if timedelta() <= day - said_on <= _NEAR]
    return days[0] if len(days) == 1 else None


def _matches(text: str, patterns: tuple[str, ...]) -> Iterator[re.Match[str]]:
    return (match for pattern in patterns for match in re.finditer(pattern, text, re.IGNORECASE))


def _readings(match: re.Match[str], years: list[int]) -> list[date]:
    """Return every real day that the match may mean, the month-first reading before the day-first one."""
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
                days.append(date(year, month_number(month[:3].lower()), int(day)))
    return list(dict.fromkeys(days))


def _relative(match: re.Match[str], said_on: date) -> date | None:
    """Return the day that words such as "Friday" or "end of month" mean, or None if they are about the past."""
    monday = said_on - timedelta(days=said_on.weekday())
    next_month = (said_on.replace(day=28) + timedelta(days=4)).replace(day=1)
    if re.search(r"(?:last |上个?)$", match.string[: match.start()], re.IGNORECASE):
        return None
    if match["weekday"] and (index := weekday_number(match["weekday"].lower()[:3])) is not None:
        day = monday + timedelta(days=index)
        return day + timedelta(days=7) if match["next"] or day < said_on else day
    if match["nth"]:
        with suppress(ValueError):
            return (said_on if int(match["nth"]) >= said_on.day else next_month).replace(day=int(match["nth"]))
    days = {
        "near": said_on + timedelta(days=_DAYS_AHEAD.get(match[0].lower(), 0)),
        "week": max(said_on, monday + timedelta(days=4)),
        "next_week": monday + timedelta(days=11),
        "month": next_month - timedelta(days=1),
    }
    return days.get(match.lastgroup or "")
