"""What is stored about a team beyond the settings: who is in its channel, and since when it has had its focus."""

from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from storage.engines import Repository, insert_new
from storage.tables import teams

_FOCUS_SINCE = sa.select(teams.c.focus_since).where(teams.c.id == sa.bindparam("team"))


class Teams(Repository):
    def keep_focus(self, team: str, focus: str, period_id: str) -> None:
        self._ensure_row(team)
        changed = teams.update().where(teams.c.id == team, teams.c.focus != focus)
        self._db.execute(changed.values(focus=focus, focus_since=period_id))

    def focus_since(self, team: str) -> str | None:
        since: str | None = self._db.scalar(_FOCUS_SINCE, {"team": team})
        return since

    def keep_roster(self, team: str, members: Sequence[str], now: datetime) -> None:
        self._ensure_row(team)
        before = self._db.scalar(sa.select(teams.c.roster).where(teams.c.id == team))
        version = teams.c.roster_version + int(before != list(members))
        row = teams.update().where(teams.c.id == team)
        self._db.execute(row.values(roster=list(members), roster_read_at=now, roster_version=version))

    def remove_from_rosters(self, person: str) -> None:
        for row in self._db.execute(teams.select()).all():
            if person in row.roster:
                left = [each for each in row.roster if each != person]
                changed = teams.update().where(teams.c.id == row.id)
                self._db.execute(changed.values(roster=left, roster_version=row.roster_version + 1))

    def read_since(self, moment: datetime) -> set[str]:
        return set(self._db.scalars(sa.select(teams.c.id).where(teams.c.roster_read_at >= moment)))

    def rosters(self) -> tuple[tuple[str, Sequence[str]], ...]:
        return tuple((row.id, row.roster) for row in self._db.execute(sa.select(teams.c.id, teams.c.roster)))

    def version(self) -> int:
        """Return a number that grows with every change to any roster."""
        return self._db.scalar(sa.select(sa.func.sum(teams.c.roster_version))) or 0

    def _ensure_row(self, team: str) -> None:
        insert_new(self._db, teams, id=team, roster=[], roster_version=0, focus="", focus_since="")
