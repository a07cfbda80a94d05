"""Scheduled tasks and when they are due. A task's key makes it happen once, however many processes look for it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache

import sqlalchemy as sa

from storage.engines import Repository, insert
from storage.tables import scheduled_tasks

LEASE = timedelta(minutes=30)
"""A task that was started and never finished is started again after this long."""


class ScheduledKind(StrEnum):
    """The kinds of scheduled task. The values are stored."""

    ROSTER = "roster"
    PLAN = "plan"
    READ_AHEAD = "read_ahead"
    DRAFT = "draft"
    NUDGE = "nudge"
    MARK_OLD = "mark_old"
    SNOOZE = "snooze"
    LAST_CALL = "last_call"
    REVIEW_NUDGE = "review_nudge"
    MATCH = "match"
    GREET = "greet"
    DIGEST = "digest"
    TEAM_REPORT = "team_report"
    OVERVIEW = "overview"
    LEADS_NUDGE = "leads_nudge"


class TaskProgress(StrEnum):
    """How far a scheduled task has come. The values are stored."""

    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True)
class ScheduledTask:
    """One thing to do at a set time, for one person or team on one occasion."""

    kind: ScheduledKind
    subject: str
    """A person's or a team's id."""
    occasion: str = ""
    """A period's id, or a day."""


_KEY = tuple(scheduled_tasks.primary_key)
_OPEN = scheduled_tasks.c.progress.in_([TaskProgress.WAITING, TaskProgress.RUNNING])
_RUNNING = (
    scheduled_tasks.c.progress == TaskProgress.RUNNING,
    *(each == sa.bindparam(f"its_{each.name}") for each in _KEY),
)
_HAS_ANY = sa.select(
    sa.exists().where(
        scheduled_tasks.c.kind == sa.bindparam("kind"),
        scheduled_tasks.c.subject == sa.bindparam("subject"),
        scheduled_tasks.c.occasion <= sa.bindparam("before"),
    )
)
_FINISH = scheduled_tasks.update().where(*_RUNNING).values(progress=TaskProgress.DONE)


class ScheduledTasks(Repository):
    def book(self, task: ScheduledTask, due_at: datetime, *, again: bool = False) -> None:
        """Schedule a task, or move one that is waiting. One that has been started is left alone, unless `again`."""
        row = {**vars(task), "progress": TaskProgress.WAITING, "due_at": due_at, "attempts": 0}
        self._db.execute(_build_book(self._db.dialect.name, again), row)

    def waiting(self, kind: ScheduledKind, subjects: Collection[str]) -> list[ScheduledTask]:
        tasks = scheduled_tasks.c
        theirs = tasks.kind == kind, tasks.subject.in_(subjects), tasks.progress == TaskProgress.WAITING
        return [ScheduledTask(kind, *row) for row in self._db.execute(sa.select(*_KEY[1:]).where(*theirs))]

    def has_any(self, kind: ScheduledKind, subject: str, before: str) -> bool:
        return bool(self._db.scalar(_HAS_ANY, {"kind": kind, "subject": subject, "before": before}))

    def has_one_starting(self, kind: ScheduledKind, subject: str, occasion: str) -> bool:
        """Return whether a task was ever booked whose occasion begins with these words."""
        tasks = scheduled_tasks.c
        same = tasks.kind == kind, tasks.subject == subject, tasks.occasion.startswith(occasion)
        return bool(self._db.scalar(sa.select(sa.exists().where(*same))))

    def next_due(self) -> datetime | None:
        due_at: datetime | None = self._db.scalar(sa.select(sa.func.min(scheduled_tasks.c.due_at)).where(_OPEN))
        return due_at

    def start_due(self, now: datetime, most: int) -> list[ScheduledTask]:
        """Mark due tasks as running and return them. Rows that another replica is starting are skipped."""
        due = sa.select(*_KEY).where(_OPEN, scheduled_tasks.c.due_at <= now).order_by(scheduled_tasks.c.due_at)
        chosen = scheduled_tasks.update().where(sa.tuple_(*_KEY).in_(due.limit(most).with_for_update(skip_locked=True)))
        rows = self._db.execute(chosen.values(progress=TaskProgress.RUNNING, due_at=now + LEASE).returning(*_KEY))
        return [ScheduledTask(ScheduledKind(kind), subject, occasion) for kind, subject, occasion in rows]

    def running(self, tasks: Sequence[ScheduledTask]) -> dict[ScheduledTask, int]:
        """Return those of the tasks that are running, in the same order, each with its number of failures."""
        # An IN list for each key column uses the index. It may match a few other rows, which are dropped below.
        among = (column.in_({getattr(each, column.name) for each in tasks}) for column in _KEY)
        rows = self._db.execute(
            sa.select(scheduled_tasks).where(scheduled_tasks.c.progress == TaskProgress.RUNNING, *among)
        )
        found = {ScheduledTask(ScheduledKind(row.kind), row.subject, row.occasion): row.attempts for row in rows}
        return {each: found[each] for each in tasks if each in found}

    def finish(self, task: ScheduledTask) -> bool:
        """Mark a running task as done.

        False means that another worker finished or moved it: the caller must do nothing.
        """
        return bool(self._db.execute(_FINISH, _key(task)).rowcount)

    def fail(self, task: ScheduledTask, retry_at: datetime | None) -> None:
        outcome = (
            {"progress": TaskProgress.WAITING, "due_at": retry_at} if retry_at else {"progress": TaskProgress.FAILED}
        )
        failed = scheduled_tasks.update().where(*_RUNNING).values(attempts=scheduled_tasks.c.attempts + 1, **outcome)
        self._db.execute(failed, _key(task))

    def retry_failed(self, now: datetime) -> int:
        failed = scheduled_tasks.update().where(scheduled_tasks.c.progress == TaskProgress.FAILED)
        return self._db.execute(failed.values(progress=TaskProgress.WAITING, due_at=now, attempts=0)).rowcount

    def forget(self, before: datetime) -> None:
        done = scheduled_tasks.delete().where(scheduled_tasks.c.progress == TaskProgress.DONE)
        self._db.execute(done.where(scheduled_tasks.c.due_at < before))


def _key(task: ScheduledTask) -> dict[str, str]:
    return {f"its_{column}": value for column, value in vars(task).items()}


@cache
def _build_book(dialect: str, again: bool) -> sa.Executable:
    statement = insert(dialect, scheduled_tasks)
    untouched = sa.and_(scheduled_tasks.c.progress == TaskProgress.WAITING, scheduled_tasks.c.attempts == 0)
    anew = {column: statement.excluded[column] for column in ("progress", "due_at", "attempts")}
    return statement.on_conflict_do_update(index_elements=_KEY, set_=anew, where=None if again else untouched)
