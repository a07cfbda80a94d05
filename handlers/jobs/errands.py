"""Starts what is due, and sees each errand through: done once, tried again, or reported to the admins."""

import json
import logging
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial

from handlers.jobs import delivery, drafts, scheduled, upkeep
from handlers.pacing import waiting_outside
from handlers.team.alerts import alert
from handlers.workspace import Workspace
from pipeline.batching import batch
from pipeline.organisation import Organisation
from pipeline.text import Text
from storage.agenda import Appointment, Errand
from storage.jobs import Job, Task

log = logging.getLogger(__name__)

_AT_ONCE = 20_000
"""Appointments started in one transaction. A team that is split between two costs two jobs, and may be read twice."""
_IN_A_JOB = 25
"""Those of one kind and team share a job, and with it the engine's cost and the team's snapshots."""
_UPKEEP = (Errand.ROSTER, Errand.PLAN, Errand.MATCH, Errand.MARK_OLD)
"""These have a queue of their own: where a rate limit slows them, drafts and reminders do not wait."""
_PAUSES = tuple(timedelta(minutes=minutes) for minutes in (1, 5, 15))

_ERRANDS: dict[Errand, tuple[Callable[[Workspace, Appointment], None], Text]] = {
    Errand.ROSTER: (upkeep.follow_roster, Text("Reading a team's roster", "读取团队成员名单")),
    Errand.PLAN: (upkeep.look_after_team, Text("Keeping a team's schedule up to date", "更新团队日程")),
    Errand.DRAFT: (scheduled.send_draft, Text("A scheduled draft", "定时生成草稿")),
    Errand.MARK_OLD: (drafts.mark_old, Text("Marking a draft's data as old", "标记草稿数据已过期")),
    Errand.NUDGE: (scheduled.remind, Text("A reminder", "发送提醒")),
    Errand.SNOOZE: (scheduled.remind, Text("A reminder", "发送提醒")),
    Errand.LAST_CALL: (scheduled.remind, Text("A reminder", "发送提醒")),
    Errand.REVIEW_NUDGE: (scheduled.remind_reviewer, Text("A reminder", "发送提醒")),
    Errand.MATCH: (upkeep.look_for_matches, Text("Matching accounts", "匹配账号")),
    Errand.DIGEST: (scheduled.send_digest, Text("A team's digest", "发送周报汇总")),
}
_FAILED = Text(
    "{what} failed four times ({error}). My log names each run and its cause. Retry once that is mended.",
    "{what}连续四次失败（{error}）。日志中有具体的任务和原因，修复后请重试。",
)


def tick(workspace: Workspace) -> None:
    """Any number of processes may tick, as often as they like."""
    workspace.read_rosters()
    now = workspace.clock()
    while True:
        with workspace.db.read() as store:
            due_at = store.agenda.next_due()
        if due_at is None or due_at > now:
            return
        with workspace.db.write() as store:
            started = store.agenda.start_due(now, _AT_ONCE)
            for job in _jobs(workspace.org, started):
                store.enqueue(job)
        if not started:
            return


def run(workspace: Workspace, job: Job) -> None:
    errand = Errand(job.subject.partition(":")[0])
    with batch():
        with workspace.db.read() as store:
            running = store.agenda.running([Appointment(errand, *each) for each in json.loads(job.detail)])
        for appointment, attempts in running.items():
            with workspace.db.delivering_at_once() as deliveries:
                _attempt(workspace, appointment, attempts)
            for each in dict.fromkeys(deliveries):
                waiting_outside(partial(delivery.deliver, workspace, each))


def _jobs(org: Organisation, started: list[Appointment]) -> Iterator[Job]:
    groups: dict[tuple[Errand, str], list[tuple[str, str]]] = {}
    for each in sorted(started, key=lambda each: each.occasion):
        home = org.home_of(each.subject)
        groups.setdefault((each.errand, home.id if home else each.subject), []).append((each.subject, each.occasion))
    for (errand, team), group in groups.items():
        for first in range(0, len(group), _IN_A_JOB):
            task, detail = Task.UPKEEP if errand in _UPKEEP else Task.ERRAND, group[first : first + _IN_A_JOB]
            yield Job(task, f"{errand}:{team}:{first}", json.dumps(detail, ensure_ascii=False))


def _attempt(workspace: Workspace, appointment: Appointment, attempts: int) -> None:
    """An errand ends its own appointment, in the transaction that holds its effect."""
    do, what = _ERRANDS[appointment.errand]
    try:
        do(workspace, appointment)
    except Exception as error:
        log.exception(
            "The %s of %s for %s failed", appointment.errand, appointment.subject, appointment.occasion or "now"
        )
        now, for_good = workspace.clock(), attempts >= len(_PAUSES)
        with workspace.db.write() as store:
            store.agenda.fail(appointment, None if for_good else now + _PAUSES[attempts])
            if for_good:
                alert(
                    store,
                    workspace.org,
                    _FAILED.fill(what=what, error=type(error).__name__),
                    f"{now:%F %H}",
                    retry=True,
                )
