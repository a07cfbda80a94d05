"""Which days a team works."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from holidays import HolidayBase


@dataclass(frozen=True)
class Calendar:
    region: str | None = None
    """A country, with a subdivision where that matters: "CN", "DE-BY". None is Monday to Friday."""
    holidays: frozenset[date] = frozenset()
    workdays: frozenset[date] = frozenset()

    def is_working(self, day: date) -> bool:
        if day in self.workdays or day in self.holidays:
            return day in self.workdays
        return official(self.region, day.year).is_working_day(day) if self.region else day.weekday() < 5

    def covers(self, year: int) -> bool:
        """Whether the year's days off are known. China announces its 调休 only the autumn before."""
        if self.region is None or any(day.year == year for day in self.workdays):
            return True
        data = official(self.region, year)
        announced = not self.region.startswith("CN") or any(day.year == year for day in data.weekend_workdays)
        return data.start_year <= year <= data.end_year and announced


@cache
def official(region: str, year: int) -> "HolidayBase":
    """Raises NotImplementedError for a region that the data does not know."""
    from holidays import country_holidays

    country, _, subdivision = region.partition("-")
    # Not expanded on demand: threads share it.
    return country_holidays(country, subdiv=subdivision or None, years=year, expand=False)
