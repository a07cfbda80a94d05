"""Which version of the settings file the database follows, so that replicas with different versions agree."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from storage.engines import Repository, insert_new
from storage.tables import applied_settings, people

_REMEMBERED = 20
"""Earlier versions. No replica is more saves behind than this."""
_DIGEST = sa.select(applied_settings.c.digest)


class AppliedSettings(Repository):
    """A version is known by a digest of its people and teams. The table has at most one row."""

    def digest(self) -> str:
        """Return the version that was applied last, or an empty string if none was."""
        return self._db.scalar(_DIGEST) or ""

    def lock(self) -> sa.Row[*tuple[Any, ...]]:
        """Make other changes of settings wait for this transaction, and return the row."""
        insert_new(self._db, applied_settings, id="", digest="", earlier=[], teams={}, problem="")
        return self._db.execute(applied_settings.select().with_for_update()).one()

    def is_held(self, now: datetime) -> bool:
        """Return whether a running replica has the applied version."""
        return bool(self._db.scalar(sa.select(sa.exists().where(applied_settings.c.held_until > now))))

    def hold(self, digest: str, until: datetime) -> None:
        self._db.execute(applied_settings.update().filter_by(digest=digest).values(held_until=until))

    def is_outdated(self, digest: str, now: datetime) -> bool:
        """Return whether this version has been replaced by one that a running replica has."""
        earlier = self._db.scalar(sa.select(applied_settings.c.earlier).where(applied_settings.c.held_until > now))
        return digest in (earlier or ())

    def keep(self, digest: str, teams: Mapping[str, str]) -> dict[str, str]:
        """Record a version with each team's fingerprint, and return the fingerprints that it replaces."""
        row = self.lock()
        earlier = [each for each in (*row.earlier, row.digest) if each and each != digest][-_REMEMBERED:]
        self._db.execute(applied_settings.update().values(digest=digest, earlier=earlier, teams=dict(teams)))
        return dict(row.teams)

    def replace_problem(self, problem: str) -> str:
        """Record what the admins are told is wrong with the file, and return what they were told before."""
        before: str = self.lock().problem
        self._db.execute(applied_settings.update().values(problem=problem))
        return before

    def suspend(self, known: Collection[str], staying: Collection[str], now: datetime) -> None:
        """Mark those who are `known` or were listed, and are not `staying`, as having left.

        Their tokens and links stop working, and are kept so that `reinstate` can undo it.
        """
        active = self._db.execute(sa.select(people.c.id, people.c.listed_as).where(people.c.active)).all()
        for person in (row.id for row in active if row.id not in staying and (row.listed_as or row.id in known)):
            self._db.execute(people.update().filter_by(id=person).values(active=False, suspended_at=now))

    def reinstate(self, back: Collection[str], since: datetime) -> None:
        """Undo `suspend` for these people, if it happened after `since`."""
        for person in self._db.scalars(sa.select(people.c.id).where(people.c.suspended_at > since)).all():
            if person in back:
                self._db.execute(people.update().filter_by(id=person).values(active=True, suspended_at=None))
