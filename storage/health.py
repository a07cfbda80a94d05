"""Queries for what is waiting, late or stuck, for `doctor` and the metrics."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text
from storage.engines import Repository
from storage.posts import UNDELIVERED
from storage.scheduled_tasks import TaskProgress
from storage.stored_values import from_json
from storage.tables import PREFIX, posts, scheduled_tasks, traces
from storage.traces import TraceEntry

_GIVEN_UP = sa.and_(posts.c.attempts > 0, posts.c.retry_at.is_(None))


@dataclass(frozen=True)
class Stuck:
    """Posts that failed for one cause."""

    cause: Text
    given_up: bool
    viewers: list[str]
    """The viewer of each post."""


class Health(Repository):
    def ping(self) -> None:
        self._db.execute(sa.select(scheduled_tasks.c.kind).limit(1))

    def try_writing(self) -> None:
        """Create and drop a table, to prove the right that a first start and an upgrade need."""
        trial = sa.Table(f"{PREFIX}trial", sa.MetaData(), sa.Column("id", sa.Text))
        trial.create(self._db)
        trial.drop(self._db)

    def count_overdue_tasks(self, before: datetime) -> int:
        """Return the number of scheduled tasks that were due before this time and have not started."""
        late = scheduled_tasks.c.progress == TaskProgress.WAITING, scheduled_tasks.c.due_at < before
        return self._db.scalar(sa.select(sa.func.count()).where(*late)) or 0

    def failed_tasks(self) -> dict[str, list[str]]:
        """Return the subjects of the scheduled tasks that were given up, by kind."""
        found: dict[str, list[str]] = {}
        query = scheduled_tasks.select().where(scheduled_tasks.c.progress == TaskProgress.FAILED)
        for row in self._db.execute(query.order_by(*scheduled_tasks.primary_key)):
            found.setdefault(row.kind, []).append(row.subject)
        return found

    def undelivered_posts(self) -> Counter[str]:
        state = sa.case((_GIVEN_UP, "given_up"), (posts.c.attempts > 0, "retrying"), else_="waiting").label("state")
        rows = self._db.execute(sa.select(state, sa.func.count()).where(UNDELIVERED).group_by("state"))
        return Counter({"waiting": 0, "retrying": 0, "given_up": 0} | dict(rows.all()))

    def stuck_posts(self) -> list[Stuck]:
        query = sa.select(posts.c.failure, _GIVEN_UP, posts.c.viewer).where(UNDELIVERED, posts.c.failure.is_not(None))
        found: dict[tuple[str, bool], list[str]] = {}
        for failure, given_up, viewer in self._db.execute(query.order_by(posts.c.viewer)):
            found.setdefault((failure, bool(given_up)), []).append(viewer)
        return [Stuck(from_json(Text, failure), given_up, viewers) for (failure, given_up), viewers in found.items()]

    def source_states(self, since: datetime) -> dict[str, SourceState]:
        """Return each source's state, by name, as the latest draft since that time found it."""
        query = sa.select(traces.c.body).where(traces.c.at >= since, traces.c.body.contains('"drafted":{'))
        steps = (from_json(TraceEntry, body).drafted for body in self._db.scalars(query.order_by(traces.c.id)))
        return {status.name: status.state for step in steps if step for status in step.sources}
