"""Recent calls to each platform, counted across all processes for rate limits."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from storage.engines import Repository, hold
from storage.tables import calls


class CallCounts(Repository):
    def take(self, limit: str, most: int, window: timedelta, now: datetime) -> datetime | None:
        """Count a call and return None, unless `most` were made within the window: then, when to ask again."""
        hold(self._db, f"calls:{limit}")
        theirs = calls.c.limit == limit
        self._db.execute(calls.delete().where(theirs, calls.c.counts_until <= now))
        latest_first = sa.select(calls.c.counts_until).where(theirs).order_by(calls.c.counts_until.desc())
        free_at: datetime | None = self._db.scalar(latest_first.offset(most - 1).limit(1))
        if free_at is None:
            self._db.execute(calls.insert().values(limit=limit, counts_until=now + window))
        return free_at
