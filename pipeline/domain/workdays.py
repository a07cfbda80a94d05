"""Which days a team works."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from holidays import HolidayBase


@dataclass(frozen=True)
class Calendar:
    """A team's working days: those of its region, with the team's own exceptions."""

    region: str | None = None
    """A country, with a subdivision where that matters: "CN", "DE-BY". None is Monday to Friday."""
    holidays: frozenset[date] = frozenset()
    """Further days off."""
    workdays: frozenset[date] = frozenset()
    """Further working days. A day that is in both sets is a working day."""

    def is_working(self, day: date) -> bool:
        if day in self.workdays or day in self.holidays:
            return day in self.workdays
        return official(self.region, day.year).is_working_day(day) if self.region else day.weekday() < 5

    def weekend(self, year: int) -> Collection[int]:
        """Return the days of the week that are off in an ordinary week: 0 for Monday, 6 for Sunday."""
        return official(self.region, year).weekend if self.region else (5, 6)

    def is_holiday(self, day: date) -> bool:
        """Return whether the day is off for another reason than the weekend."""
        is_listed = day in self.holidays or (self.region is not None and day in official(self.region, day.year))
        return is_listed and not self.is_working(day)

    def covers(self, year: int) -> bool:
        """Return whether the year's days off are known. China announces its 调休 only the autumn before."""
        if self.region is None or any(day.year == year for day in self.workdays):
            return True
        data = official(self.region, year)
        announced = not self.region.startswith("CN") or any(day.year == year for day in data.weekend_workdays)
        return data.start_year <= year <= data.end_year and announced


@cache
def official(region: str, year: int) -> "HolidayBase":
    """Return a region's public holidays in one year. Raise NotImplementedError for an unknown region."""
    from holidays import country_holidays

    country, _, subdivision = region.partition("-")
    # With `expand`, a look-up in another year would write to this cached object, which threads share.
    return country_holidays(country, subdiv=subdivision or None, years=year, expand=False)
