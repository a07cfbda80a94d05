"""Work that may be slow or use the network. Every job can run twice without harm."""

from handlers import features
from handlers.admin.alerts import alert
from handlers.core import outbox, page_updates
from handlers.core.context import Services
from handlers.delivery import sending
from handlers.dispatch import scheduled_tasks, unknown_senders
from handlers.people.same_person import new_holder_notice
from pipeline.authoring.replies import parse
from storage.jobs import Job, JobKind
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_HANDLERS = features.JOBS | {
    JobKind.IDENTIFY_SENDER: unknown_senders.identify_sender,
    JobKind.SCHEDULED: scheduled_tasks.run,
    JobKind.UPKEEP: scheduled_tasks.run,
    JobKind.DELIVER: sending.deliver,
}


def run(services: Services, job: Job) -> None:
    """Run a job with the handler for its kind."""
    _HANDLERS[job.task](services, job)


def resume(services: Services) -> None:
    """At start-up, apply the settings and retry all failed work at once, since its cause may have been fixed."""
    for template in {*map(services.org.template_of, services.org.everyone)}:
        parse.prepare(template)
    now = services.clock()
    with services.db.write() as store:
        store.people.retire_all_but(services.org.everyone)
        for person, predecessor in store.people.predecessors().items():
            alert(store, services.org, new_holder_notice(store, person, predecessor), predecessor)
        store.scheduled.retry_failed(now)
        for team in services.org.teams.values():
            store.teams.keep_focus(team.id, team.focus, team.schedule.week_of(now).id)
            for kind in [ScheduledKind.ROSTER, ScheduledKind.PLAN] if team.roster else [ScheduledKind.PLAN]:
                store.scheduled.book(ScheduledTask(kind, team.id), now, again=True)
        outbox.queue_delivery(store, store.posts.revive())
        page_updates.check_pages(store)
        for actor in store.inbox.waiting_actors():
            store.enqueue(Job(JobKind.IDENTIFY_SENDER, actor))
