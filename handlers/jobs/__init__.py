"""Work that may be slow or use the network. Every job can run twice without harm."""

from collections.abc import Callable

from handlers import outbox
from handlers.jobs import delivery, drafts, profiles
from handlers.workspace import Workspace
from storage.jobs import Job, Task

_TASKS: dict[Task, Callable[[Workspace, Job], None]] = {
    Task.INTRODUCE: profiles.introduce,
    Task.DRAFT: drafts.draft,
    Task.MARK_OLD: drafts.mark_old,
    Task.DELIVER: delivery.deliver,
}


def run(workspace: Workspace, job: Job) -> None:
    _TASKS[job.task](workspace, job)


def resume(workspace: Workspace) -> None:
    """At start-up, try at once whatever could not be done before: the cause may have been mended."""
    with workspace.db.write() as store:
        outbox.wake(store, store.posts.revive())
        for actor in store.inbox.waiting_actors():
            store.enqueue(Job(Task.INTRODUCE, actor))
