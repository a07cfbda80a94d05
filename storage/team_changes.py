"""The record of changes that were made to teams' settings in chat."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from pipeline.domain.team_changes import ChangeState, Key, TeamChange
from storage.engines import Repository
from storage.stored_values import from_row
from storage.tables import team_changes

_IN_ORDER = team_changes.select().order_by(team_changes.c.id)
_NAMES = "channel_names"
_VERSION = sa.select(sa.func.sum(team_changes.c.version))


class TeamChanges(Repository):
    """A change's `body` is `{key: value}`, so that named peers are found as in any other stored value.

    The names of channels are added to it once they are known.
    """

    def add(self, change: TeamChange) -> int:
        """Store a change under a new id, and return that."""
        row = {name: value for name, value in vars(change).items() if name not in ("id", "key", "value", _NAMES)}
        body = json.dumps({change.key: change.value}, ensure_ascii=False)
        added = team_changes.insert().values(**row, body=body, version=1).returning(team_changes.c.id)
        return int(self._db.execute(added).scalar_one())

    def settle(self, change_id: int, state: ChangeState, now: datetime, by: str | None = None) -> None:
        """Give a change its next state. `by` is the admin who has decided on it."""
        decision = {"decided_by": by, "decided_at": now} if by else {}
        changed = team_changes.update().filter_by(id=change_id)
        self._db.execute(changed.values(state=state, version=team_changes.c.version + 1, **decision))

    def name_channels(self, change: TeamChange, names: Mapping[str, str]) -> None:
        body = json.dumps({change.key: change.value, _NAMES: names}, ensure_ascii=False)
        self._db.execute(team_changes.update().filter_by(id=change.id).values(body=body))

    def get(self, change_id: int) -> TeamChange | None:
        return next(map(_change, self._db.execute(_IN_ORDER.filter_by(id=change_id))), None)

    def of(self, team: str) -> list[TeamChange]:
        return [*map(_change, self._db.execute(_IN_ORDER.filter_by(team=team)))]

    def all(self) -> tuple[TeamChange, ...]:
        return tuple(map(_change, self._db.execute(_IN_ORDER)))

    def version(self) -> int:
        """Return a number that grows with every change and every decision."""
        return self._db.scalar(_VERSION) or 0


def _change(row: sa.Row[*tuple[Any, ...]]) -> TeamChange:
    body = json.loads(row.body)
    names = body.pop(_NAMES, {})
    ((key, value),) = body.items()
    value = tuple(value) if isinstance(value, list) else value
    return from_row(TeamChange, row, key=Key(key), value=value, state=ChangeState(row.state), channel_names=names)
