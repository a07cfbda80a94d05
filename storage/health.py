"""What is waiting, late or stuck, for `doctor`, the metrics and a backup."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from pipeline.domain.evidence import SourceState
from pipeline.language.text import Text
from storage.engines import Repository
from storage.tables import PREFIX, from_json, posts, scheduled_tasks, traces
from storage.traces import TraceEntry

_UNDELIVERED = posts.c.wanted > posts.c.delivered
_GIVEN_UP = sa.and_(posts.c.attempts > 0, posts.c.retry_at.is_(None))


@dataclass(frozen=True)
class Stuck:
    """Posts that failed for one cause."""

    cause: Text
    given_up: bool
    viewers: list[str]
    """One for each post."""


class Health(Repository):
    def ping(self) -> None:
        self._db.execute(sa.select(scheduled_tasks.c.kind).limit(1))

    def try_writing(self) -> None:
        """Proves the right to make tables, which a first start and an upgrade need. It leaves nothing behind."""
        trial = sa.Table(f"{PREFIX}trial", sa.MetaData(), sa.Column("id", sa.Text))
        trial.create(self._db)
        trial.drop(self._db)

    def overdue(self, before: datetime) -> int:
        """Appointments that nobody has started."""
        late = scheduled_tasks.c.progress == "waiting", scheduled_tasks.c.due_at < before
        return self._db.scalar(sa.select(sa.func.count()).where(*late)) or 0

    def failed(self) -> dict[str, list[str]]:
        """The subjects of the appointments that were given up, by errand."""
        found: dict[str, list[str]] = {}
        query = scheduled_tasks.select().where(scheduled_tasks.c.progress == "failed")
        for row in self._db.execute(query.order_by(*scheduled_tasks.primary_key)):
            found.setdefault(row.kind, []).append(row.subject)
        return found

    def undelivered(self) -> Counter[str]:
        state = sa.case((_GIVEN_UP, "given_up"), (posts.c.attempts > 0, "retrying"), else_="waiting").label("state")
        rows = self._db.execute(sa.select(state, sa.func.count()).where(_UNDELIVERED).group_by("state"))
        return Counter({"waiting": 0, "retrying": 0, "given_up": 0} | dict(rows.all()))

    def stuck(self) -> list[Stuck]:
        query = sa.select(posts.c.failure, _GIVEN_UP, posts.c.viewer).where(_UNDELIVERED, posts.c.failure.is_not(None))
        found: dict[tuple[str, bool], list[str]] = {}
        for failure, given_up, viewer in self._db.execute(query.order_by(posts.c.viewer)):
            found.setdefault((failure, bool(given_up)), []).append(viewer)
        return [Stuck(from_json(Text, failure), given_up, viewers) for (failure, given_up), viewers in found.items()]

    def source_states(self, since: datetime) -> dict[str, SourceState]:
        """By name, as the last draft since then found each source."""
        query = sa.select(traces.c.body).where(traces.c.at >= since, traces.c.body.contains('"drafted":{'))
        steps = (from_json(TraceEntry, body).drafted for body in self._db.scalars(query.order_by(traces.c.id)))
        return {status.name: status.state for step in steps if step for status in step.sources}
