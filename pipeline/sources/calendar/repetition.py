"""Measures repetition rules before they are expanded, since a few bytes can ask for endless work."""

from calendar import isleap, weekday
from collections.abc import Mapping
from datetime import datetime, time
from itertools import islice, takewhile
from math import prod
from typing import Any

from dateutil.rrule import rrulestr
from icalendar import vRecur

from pipeline.language.text import Refusal, Text

MOST_IN_A_SERIES = 50_000
MOST_IN_A_FILE = 500_000
_DAYS_IN_A_PROBE = 15_000

_TOO_OFTEN = Text("repeats hourly or faster, which is the limit", "每小时或更频繁地重复，超出了上限")
_NO_INTERVAL = Text("repeats with an interval below 1, which is the limit", "重复间隔小于 1，超出了下限")
_NEVER = Text("repeats on a day that does not come within the limit of 40 years", "重复的日期在 40 年的上限内不会出现")
_TOO_MANY = Text("repeats more than {most:,} times, which is the limit", "重复超过 {most:,} 次，超出了上限").fill(
    most=MOST_IN_A_SERIES
)


class RuleCounter:
    """Counts the steps that a file's rules take, from each one's start up to a last moment."""

    def __init__(self, last: datetime) -> None:
        self._last = last.replace(tzinfo=None)
        self.steps = 0

    def add(self, rule: Mapping[str, list[Any]], start: datetime) -> None:
        """Raise a Refusal, whose text follows the event's name, if the rule is past a limit."""
        times_a_day = prod(len(rule.get(part, [0])) for part in ("BYHOUR", "BYMINUTE", "BYSECOND"))
        if rule["FREQ"][0] in ("SECONDLY", "MINUTELY", "HOURLY") or times_a_day >= 24:
            raise Refusal(_TOO_OFTEN)
        if rule.get("INTERVAL", [1])[0] < 1:
            raise Refusal(_NO_INTERVAL)
        until = rule.get("UNTIL", [self._last])[0]
        last = min(self._last, datetime.combine(until, time.max))
        endless: Any = vRecur({part: values for part, values in rule.items() if part not in ("UNTIL", "COUNT")})
        text, start = endless.to_ical().decode(), start.replace(tzinfo=None)
        # The library looks for a match until the year 9999, so the rule is first tried close to that year.
        if next(iter(rrulestr(text, dtstart=start.replace(year=_late_twin(start.year)))), None) is None:
            self.steps += _DAYS_IN_A_PROBE
            raise Refusal(_NEVER)
        count = rule.get("COUNT", [0])[0]
        most = count if 0 < count <= MOST_IN_A_SERIES else MOST_IN_A_SERIES + 1
        steps = sum(1 for _ in islice(takewhile(last.__ge__, rrulestr(text, dtstart=start)), most))
        self.steps += steps
        if steps > MOST_IN_A_SERIES:
            raise Refusal(_TOO_MANY)


def _late_twin(year: int) -> int:
    """Return a year at least 40 before 9999 whose days fall on the same weekdays."""
    calendar = isleap(year), weekday(year, 1, 1)
    return next(each for each in range(9959, 9900, -1) if (isleap(each), weekday(each, 1, 1)) == calendar)
