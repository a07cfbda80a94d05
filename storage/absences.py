"""The days that people are away."""

from datetime import date, timedelta

import sqlalchemy as sa

from pipeline.domain.schedule import Days
from storage.engines import Repository, insert_new
from storage.tables import absences

SELF_REPORTED = ""
"""The origin of an absence that the person entered with `away`. Any other origin is a calendar's name."""

_SINCE = absences.select().where(
    absences.c.person == sa.bindparam("person"), absences.c.last_day >= sa.bindparam("since")
)


class Absences(Repository):
    def of(self, person: str, since: date, origin: str | None = None) -> tuple[Days, ...]:
        rows = self._db.execute(_SINCE, {"person": person, "since": since})
        return tuple(sorted({Days(row.first_day, row.last_day) for row in rows if origin in (None, row.origin)}))

    def add(self, person: str, days: Days, origin: str = SELF_REPORTED) -> None:
        insert_new(self._db, absences, person=person, first_day=days.first, last_day=days.last, origin=origin)

    def cancel_from(self, person: str, day: date, origin: str = SELF_REPORTED) -> None:
        """Delete this origin's absences from `day` on. The days before it stay on record."""
        begun = [each for each in self.of(person, day, origin) if each.first < day]
        theirs = absences.c.person == person, absences.c.origin == origin
        self._db.execute(absences.delete().where(*theirs, absences.c.last_day >= day))
        for each in begun:
            self.add(person, Days(each.first, day - timedelta(days=1)), origin)
