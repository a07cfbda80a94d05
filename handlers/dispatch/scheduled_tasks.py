"""Starts the scheduled tasks that are due. Each is done once, retried, or reported to the admins."""

import json
import logging
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial

from handlers.admin.alerts import alert
from handlers.core.context import Services
from handlers.core.rate_limits import retry_at_rate_limit
from handlers.delivery import sending
from handlers.features import SCHEDULED
from pipeline.batching import batch
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.jobs import Job, JobKind
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

log = logging.getLogger(__name__)

_AT_ONCE = 20_000
"""Tasks started in one transaction. A team that is split between two costs two jobs, and may be read twice."""
_IN_A_JOB = 25
"""Tasks in one job. Those of one kind and team share a job, to share its overhead and the team's snapshots."""
_UPKEEP = (
    ScheduledKind.ROSTER,
    ScheduledKind.PLAN,
    ScheduledKind.READ_AHEAD,
    ScheduledKind.MATCH,
    ScheduledKind.MARK_OLD,
)
"""These have a queue of their own: where a rate limit slows them, drafts and reminders do not wait."""
_WAIT_FOR_SETTINGS = 2
"""Seconds after which a job is tried again, here or by another replica, if this one has other settings."""
_PAUSES = tuple(timedelta(minutes=minutes) for minutes in (1, 5, 15))

_FAILED = Text(
    "{what} failed four times ({error}). My log names each run and its cause. Retry once that is fixed.",
    "{what}连续四次失败（{error}）。日志中有具体的任务和原因，修复后请重试。",
)


def tick(services: Services) -> None:
    """Queue jobs for all tasks that are due. Any number of processes may call this, as often as they like."""
    services.read_rosters()
    now = services.clock()
    while services.is_up_to_date():
        with services.db.read() as store:
            due_at = store.scheduled.next_due()
        if due_at is None or due_at > now:
            return
        with services.db.write() as store:
            started = store.scheduled.start_due(now, _AT_ONCE)
            for job in _jobs(services.org, started):
                store.enqueue(job)
        if not started:
            return


def run(services: Services, job: Job) -> None:
    """Run the tasks in a job, and deliver each one's messages before starting the next."""
    kind = ScheduledKind(job.subject.partition(":")[0])
    with batch():
        with services.db.read() as store:
            running = store.scheduled.running([ScheduledTask(kind, *each) for each in json.loads(job.detail)])
        for task, attempts in running.items():
            if not services.is_up_to_date():
                with services.db.write() as store:
                    store.enqueue(replace(job, delay=_WAIT_FOR_SETTINGS))
                return
            with services.db.delivering_at_once() as deliveries:
                _attempt(services, task, attempts)
            for each in dict.fromkeys(deliveries):
                retry_at_rate_limit(partial(sending.deliver, services, each))


def _jobs(org: Organisation, started: list[ScheduledTask]) -> Iterator[Job]:
    groups: dict[tuple[ScheduledKind, str], list[tuple[str, str]]] = {}
    for each in sorted(started, key=lambda each: each.occasion):
        home = org.home_of(each.subject)
        groups.setdefault((each.kind, home.id if home else each.subject), []).append((each.subject, each.occasion))
    for (kind, team), group in groups.items():
        for first in range(0, len(group), _IN_A_JOB):
            task, detail = JobKind.UPKEEP if kind in _UPKEEP else JobKind.SCHEDULED, group[first : first + _IN_A_JOB]
            yield Job(task, f"{kind}:{team}:{first}", json.dumps(detail, ensure_ascii=False))


def _attempt(services: Services, task: ScheduledTask, attempts: int) -> None:
    """Run one task, and on failure book a retry or alert the admins.

    The handler marks its own task as finished, in the same transaction as its effect, so that a crash cannot repeat
    that effect.
    """
    do, what = SCHEDULED[task.kind]
    try:
        do(services, task)
    except Exception as error:
        log.exception("The %s of %s for %s failed", task.kind, task.subject, task.occasion or "now")
        now, for_good = services.clock(), attempts >= len(_PAUSES)
        with services.db.write() as store:
            store.scheduled.fail(task, None if for_good else now + _PAUSES[attempts])
            if for_good:
                news = _FAILED.fill(what=what, error=type(error).__name__)
                alert(store, services.org, news, f"{now:%F %H}", retry=True)
