"""What is stored about a team beyond the settings: its rosters, and since when it has had its focus."""

from collections.abc import Container, Sequence
from datetime import datetime
from typing import Any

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

    def keep_roster(self, team: str, members: Sequence[str], now: datetime) -> set[str]:
        """Store who is in the team's channel, and return those who are new in it. At the first read nobody is."""
        before = self._locked(team)
        version = teams.c.roster_version + int(before.roster != list(members))
        row = teams.update().where(teams.c.id == team)
        self._db.execute(row.values(roster=list(members), roster_read_at=now, roster_version=version))
        return set(members) - set(before.roster) if before.roster_read_at else set()

    def add_to_roster(self, roster: str, person: str) -> None:
        self._change(roster, [*self._locked(roster).roster, person])

    def remove_from_rosters(self, person: str, only: Container[str] | None = None) -> None:
        for roster, members in self.rosters():
            if person in members and (only is None or roster in only):
                self._change(roster, [each for each in self._locked(roster).roster if each != person])

    def read_since(self, moment: datetime) -> set[str]:
        return set(self._db.scalars(sa.select(teams.c.id).where(teams.c.roster_read_at >= moment)))

    def rosters(self) -> tuple[tuple[str, Sequence[str]], ...]:
        return tuple((row.id, row.roster) for row in self._db.execute(sa.select(teams.c.id, teams.c.roster)))

    def version(self) -> int:
        """Return a number that grows with every change to any roster."""
        return self._db.scalar(sa.select(sa.func.sum(teams.c.roster_version))) or 0

    def _locked(self, team: str) -> sa.Row[*tuple[Any, ...]]:
        self._ensure_row(team)
        return self._db.execute(teams.select().where(teams.c.id == team).with_for_update()).one()

    def _change(self, roster: str, members: list[str]) -> None:
        row = teams.update().where(teams.c.id == roster)
        self._db.execute(row.values(roster=members, roster_version=teams.c.roster_version + 1))

    def _ensure_row(self, team: str) -> None:
        insert_new(self._db, teams, id=team, roster=[], roster_version=0, focus="", focus_since="")
