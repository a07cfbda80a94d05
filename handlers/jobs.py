"""Work that may be slow or use the network. Every job can run twice without harm."""

from handlers import features
from handlers.core import outbox, page_updates
from handlers.core.context import Services
from handlers.delivery import sending
from handlers.dispatch import scheduled_tasks, unknown_senders
from handlers.people.rosters import ROSTER_EVERY
from handlers.settings.applying import apply_settings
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
    """At start-up, apply the settings and take up all work that waits."""
    for template in {*map(services.org.template_of, services.org.everyone)}:
        parse.prepare(template)
    with services.db.write() as store:
        apply_settings(services, store, services.org, services.settings_digest, starting=True)
        page_updates.check_pages(store)
        for actor in store.inbox.waiting_actors():
            store.enqueue(Job(JobKind.IDENTIFY_SENDER, actor))
    retry_failed_work(services)


def retry_failed_work(services: Services) -> None:
    """Retry failed tasks, messages and reads of rosters at once: a restart or a reload may have fixed their cause."""
    now = services.clock()
    with services.db.write() as store:
        store.scheduled.retry_failed(now)
        outbox.queue_delivery(store, store.posts.revive())
        read = store.teams.read_since(now - ROSTER_EVERY)
        for team in (each for each in services.org.teams.values() if each.roster and each.id not in read):
            store.scheduled.book(ScheduledTask(ScheduledKind.ROSTER, team.id), now, again=True)
