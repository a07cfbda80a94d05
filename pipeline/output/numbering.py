"""The numbers by which people name a report's lines in a reply, and the letters of their details."""

from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_lowercase

from pipeline.domain.evidence import stable_id
from pipeline.domain.item import REFERENCE
from pipeline.domain.report import Report
from pipeline.output.outline import Entry


def with_numbers(report: Report) -> Report:
    """Return the report with a number for each line and detail that has none. No number is changed or given twice."""
    numbers = [list(each) for each in report.numbers]
    places = {ids[0]: ids for ids in numbers}
    present = {item.id for item in report.items}
    # The last piece of a theme stands in its place.
    orphans = {part: ids for ids in numbers if ids[0] not in present for part in ids[1:]}
    for line in (*report.lines, *report.items_in(REFERENCE)):
        ids = places.get(line.id) or orphans.get(line.id)
        if ids is None or (ids[0] != line.id and ids[0] in present):
            numbers.append(ids := [line.id])
        known = set(ids)
        ids[0] = line.id
        ids += [part.id for part in line.details if part.id not in known]
    return replace(report, numbers=tuple(map(tuple, numbers)))


def letter(place: int) -> str:
    """Return a detail's letter for its place, counted from 1: “a” to “z”, then “aa”."""
    rest, last = divmod(place - 1, len(ascii_lowercase))
    return (letter(rest) if rest else "") + ascii_lowercase[last]


@dataclass(frozen=True)
class Numbering:
    """Looks up a report's numbers. One that has none stored, such as a reader's copy, is numbered afresh."""

    numbers: tuple[tuple[str, ...], ...]

    @classmethod
    def of(cls, report: Report) -> "Numbering":
        return cls(with_numbers(report).numbers)

    @cached_property
    def _by_line(self) -> dict[str, int]:
        return {ids[0]: number for number, ids in enumerate(self.numbers, 1)}

    @property
    def stamp(self) -> str:
        """What a button carries, so that it acts on the numbers that it was shown with. Added ones do not spoil it."""
        return f"{len(self.numbers)}.{stable_id(*(ids[0] for ids in self.numbers))[:8]}"

    def still_has(self, stamp: str) -> bool:
        count = stamp.partition(".")[0]
        return count.isdecimal() and Numbering(self.numbers[: int(count)]).stamp == stamp

    def number_of(self, line_id: str) -> int:
        """Return the line's number, or 0 if it has none."""
        return self._by_line.get(line_id, 0)

    def places_in(self, line_id: str) -> dict[str, int]:
        """Return the place of each of the line's details, by id."""
        ids = self.numbers[number - 1][1:] if (number := self.number_of(line_id)) else ()
        return {part: place for place, part in enumerate(ids, 1)}

    def id_at(self, number: int, place: int = 0) -> str | None:
        """Return the id of a line or, with `place`, of one of its details."""
        ids = self.numbers[number - 1] if 0 < number <= len(self.numbers) else ()
        return ids[place] if place < len(ids) else None

    def numbered(self, entry: Entry) -> Entry:
        places = self.places_in(entry.item)
        details = tuple(replace(each, number=places.get(each.item, 0)) for each in entry.details)
        return replace(entry, number=self.number_of(entry.item), details=details)
