"""Work that may be slow or use the network. Every job can run twice without harm."""

from collections.abc import Callable

from handlers import outbox
from handlers.jobs import delivery, drafts, errands, introducing, polishing, upkeep
from handlers.team import accounts
from handlers.team.alerts import alert
from handlers.team.same_person import new_holder_notice
from handlers.workspace import Workspace
from storage.agenda import Appointment, Errand
from storage.jobs import Job, Task

_TASKS: dict[Task, Callable[[Workspace, Job], None]] = {
    Task.INTRODUCE: introducing.introduce,
    Task.DRAFT: drafts.draft,
    Task.RUN: drafts.generate,
    Task.REWORK: drafts.draft,
    Task.MATCH: accounts.match_accounts,
    Task.POLISH: polishing.polish_draft,
    Task.VERSION: polishing.make_version,
    Task.ERRAND: errands.run,
    Task.CHECK_REVIEWERS: upkeep.check_reviewers,
    Task.UPKEEP: errands.run,
    Task.DELIVER: delivery.deliver,
}


def run(workspace: Workspace, job: Job) -> None:
    _TASKS[job.task](workspace, job)


def resume(workspace: Workspace) -> None:
    """At start-up, try at once whatever could not be done before: the cause may have been mended."""
    now = workspace.clock()
    with workspace.db.write() as store:
        store.people.retire_all_but(workspace.org.everyone)
        for person, predecessor in store.people.predecessors().items():
            alert(store, workspace.org, new_holder_notice(store, person, predecessor), predecessor)
        store.agenda.retry_failed(now)
        for team in workspace.org.teams.values():
            store.teams.keep_focus(team.id, team.focus, team.schedule.week_of(now).id)
            for errand in [Errand.ROSTER, Errand.PLAN] if team.roster else [Errand.PLAN]:
                store.agenda.book(Appointment(errand, team.id), now, again=True)
        outbox.wake(store, store.posts.revive())
        for actor in store.inbox.waiting_actors():
            store.enqueue(Job(Task.INTRODUCE, actor))
