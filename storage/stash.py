"""What a person asked or was shown, kept under a short key because a button or a job carries only ids."""

from collections.abc import Collection
from datetime import datetime

import sqlalchemy as sa

from pipeline.domain.evidence import stable_id
from storage.engines import Repository, upsert
from storage.tables import searches


class Stash(Repository):
    """Holds searches, open forms, undos and proposals. Only the person who put a value here can get it."""

    def put(self, person: str, value: str, now: datetime) -> str:
        """Store the value and return its key."""
        key = stable_id(person, value)
        upsert(self._db, searches, id=key, person=person, asked=value, asked_at=now)
        return key

    def get(self, person: str, key: str) -> str | None:
        theirs = sa.select(searches.c.asked).where(searches.c.id == key, searches.c.person == person)
        value: str | None = self._db.scalar(theirs)
        return value

    def delete(self, keys: Collection[str]) -> None:
        self._db.execute(searches.delete().where(searches.c.id.in_(keys)))
