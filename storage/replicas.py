"""Which processes are running jobs. Times are the database's, since the machines' clocks may differ."""

from datetime import timedelta

import sqlalchemy as sa

from storage.engines import insert
from storage.tables import replicas

_NOW = sa.func.timezone("UTC", sa.func.clock_timestamp())


class Replicas:
    """On PostgreSQL only: one process at a time serves a SQLite file."""

    def __init__(self, connection: sa.Connection) -> None:
        self._db = connection

    def beat(self, replica: str, good_for: timedelta) -> None:
        row = insert("postgresql", replicas).values(id=replica, alive_until=_NOW + good_for)
        self._db.execute(row.on_conflict_do_update(index_elements=["id"], set_={"alive_until": _NOW + good_for}))

    def dead(self) -> list[str]:
        return list(self._db.scalars(sa.select(replicas.c.id).where(replicas.c.alive_until <= _NOW)))

    def forget(self, dead: list[str]) -> None:
        self._db.execute(replicas.delete().where(replicas.c.id.in_(dead), replicas.c.alive_until <= _NOW))
