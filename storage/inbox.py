"""Received requests, kept so that a repeated delivery is ignored and an unknown sender's request can wait."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from storage.engines import Repository, insert_new
from storage.tables import inbox

REMEMBERED_FOR = timedelta(days=7)
"""Slack redelivers for up to a day."""

_EXPIRE = inbox.delete().where(inbox.c.received_at < sa.bindparam("before"), inbox.c.waiting.is_(None))


class Inbox(Repository):
    def receive(self, key: str, actor: str, now: datetime) -> bool:
        """Record a request, or return False if it was received before."""
        self._db.execute(_EXPIRE, {"before": now - REMEMBERED_FOR})
        return insert_new(self._db, inbox, key=key, actor=actor, received_at=now)

    def forget(self, key: str) -> None:
        """Forget a request that had no effect, so that it may be sent again."""
        self._db.execute(inbox.delete().where(inbox.c.key == key))

    def hold(self, key: str, request: str) -> None:
        """Store a request until its sender has been looked up."""
        self._db.execute(inbox.update().where(inbox.c.key == key).values(waiting=request))

    def release(self, actor: str) -> list[str]:
        """Return the requests held for a sender, oldest first, and stop holding them."""
        held = (inbox.c.actor == actor, inbox.c.waiting.is_not(None))
        rows = self._db.execute(inbox.select().where(*held).order_by(inbox.c.id).with_for_update()).all()
        self._db.execute(inbox.update().where(inbox.c.id.in_([row.id for row in rows])).values(waiting=None))
        return [row.waiting for row in rows]

    def waiting_actors(self) -> list[str]:
        return list(self._db.scalars(sa.select(inbox.c.actor).where(inbox.c.waiting.is_not(None)).distinct()))
