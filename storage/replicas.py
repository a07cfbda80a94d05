"""Which processes are running jobs. Times are the database's, since the machines' clocks may differ."""

from datetime import timedelta

import sqlalchemy as sa

from storage.dbos_tables import DbosTables
from storage.engines import Repository, insert
from storage.tables import replicas

_NOW = sa.func.timezone("UTC", sa.func.clock_timestamp())


class Replicas(Repository):
    """The replicas' heartbeats. Only PostgreSQL has them: one process at a time serves a SQLite file."""

    def beat(self, replica: str, good_for: timedelta) -> None:
        row = insert("postgresql", replicas).values(id=replica, alive_until=_NOW + good_for)
        self._db.execute(row.on_conflict_do_update(index_elements=["id"], set_={"alive_until": _NOW + good_for}))

    def dead(self) -> list[str]:
        """Return the replicas that hold a job and whose heartbeat has expired."""
        holding = DbosTables(self._db).select_busy_replicas()
        return list(self._db.scalars(holding.except_(sa.select(replicas.c.id).where(replicas.c.alive_until > _NOW))))

    def forget_the_dead(self) -> None:
        self._db.execute(replicas.delete().where(replicas.c.alive_until < _NOW - timedelta(days=1)))
