"""Published pages, and the accounts that each is shared with. Their words are not stored."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime

import sqlalchemy as sa

from storage.engines import Repository, insert_new, upsert
from storage.stored_values import from_row
from storage.tables import page_shares, pages


@dataclass(frozen=True)
class Page:
    """A canvas or document that shows a team's report or a roll-up."""

    id: str
    platform: str
    report: str | None
    """The team's report that it shows."""
    person: str | None
    """The asker of the roll-up that it shows. A page with neither has lost its owner, and is emptied."""
    team: str
    """Empty for a roll-up of the asker's own reports."""
    first_week: str
    last_week: str
    title: str
    tried_at: datetime | None = None
    """When the platform was first asked to create it."""
    ref: str | None = None
    url: str | None = None
    digest: str | None = None
    """A hash of what it holds, or None while that is not known."""
    attempts: int = 0


class Pages(Repository):
    def open(self, page: Page) -> str:
        """Return the id of the stored page with the same subject, which is this one if there was none."""
        insert_new(self._db, pages, **asdict(page))
        subject = ("report",) if page.report else ("person", "team", "title")
        same = {name: getattr(page, name) for name in ("platform", *subject)}
        page_id: str = self._db.execute(sa.select(pages.c.id).filter_by(**same)).scalar_one()
        self.change(page_id, last_week=page.last_week, attempts=0)
        return page_id

    def get(self, page_id: str) -> Page | None:
        row = self._db.execute(pages.select().where(pages.c.id == page_id)).first()
        return from_row(Page, row) if row else None

    def change(self, page_id: str, **values: object) -> None:
        self._db.execute(pages.update().where(pages.c.id == page_id).values(**values))

    def exist(self) -> bool:
        return self._db.scalar(sa.select(pages.c.id).limit(1)) is not None

    def published(self) -> list[Page]:
        """Return the pages that exist on their platform."""
        return [from_row(Page, row) for row in self._db.execute(pages.select().where(pages.c.ref.is_not(None)))]

    def showing(self, report_id: str, author: str, teams: Collection[str], week: str) -> list[str]:
        """Return the ids of the report's own pages, and of the roll-ups that it can be part of."""
        page = pages.c
        of_author = (page.person == author) & (page.team == "")
        of_teams = page.person.is_not(None) & page.team.in_(teams)
        rollups = (of_author | of_teams) & (page.first_week <= week) & (page.last_week >= week)
        return list(self._db.scalars(sa.select(page.id).where((page.report == report_id) | rollups)))

    def refs_titled(self, title: str) -> set[str]:
        return set(self._db.scalars(sa.select(pages.c.ref).where(pages.c.title == title, pages.c.ref.is_not(None))))

    def mark_deleted(self, page_id: str) -> None:
        """Record that the page no longer exists on its platform."""
        self.change(page_id, tried_at=None, ref=None, url=None, digest=None)
        self._db.execute(page_shares.delete().where(page_shares.c.page == page_id))

    def shares(self, page_id: str) -> dict[str, bool]:
        """Return each account that may have access, and whether the platform has confirmed that it does."""
        rows = self._db.execute(page_shares.select().where(page_shares.c.page == page_id))
        return {row.account: row.confirmed for row in rows}

    def keep_share(self, page_id: str, account: str, person: str, *, confirmed: bool) -> None:
        upsert(self._db, page_shares, page=page_id, account=account, person=person, confirmed=confirmed)

    def doubt_share(self, page_id: str, account: str) -> None:
        self._db.execute(page_shares.update().filter_by(page=page_id, account=account).values(confirmed=False))

    def drop_share(self, page_id: str, account: str) -> None:
        self._db.execute(page_shares.delete().filter_by(page=page_id, account=account))
