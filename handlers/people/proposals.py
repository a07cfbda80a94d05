"""Matches the accounts that sources show to people, a whole organisation at a time."""

from datetime import datetime

from handlers.core import outbox
from handlers.core.context import Services
from handlers.core.outbox import Topic
from pipeline.domain.evidence import Snapshot
from pipeline.domain.matching import Proposal, propose, with_matched_accounts
from pipeline.domain.people import Person
from pipeline.organisation import Organisation
from storage.accounts import Proof
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.links import LinkRequest
from storage.scheduled_tasks import ScheduledTask

WEEKS_READ = 4


def read_recent_weeks(services: Services) -> list[Snapshot]:
    """Return snapshots of every source's last weeks. It uses the network."""
    now = services.clock()
    week = services.org.schedule.week_of(now)
    return services.collector.collect(services.org.sources, week.everywhere(week.shifted(1 - WEEKS_READ)), now)


def everyone(services: Services, snapshots: list[Snapshot]) -> list[Person]:
    """Return all people, each with the accounts that the snapshots show to be theirs."""
    org = services.org
    with services.db.read() as store:
        people = filter(None, map(store.people.get, sorted(org.everyone)))
        return [with_matched_accounts(person, org.names_of(person.id), snapshots) for person in people]


def keep_proposals(services: Services, snapshots: list[Snapshot], *, with_addresses: bool = True) -> list[Proposal]:
    """Store the proposed matches and return those that are new. A declined one is not proposed again."""
    proposals = propose(everyone(services, snapshots), snapshots)
    wanted = [each for each in proposals if with_addresses or each.account.is_login]
    with services.db.write() as store:
        return [each for each in wanted if store.links.propose(each, services.clock())]


def still_open(store: Store) -> list[LinkRequest]:
    """Return the undecided requests and proposals, but for those whose account has become someone's."""
    return [each for each in store.links.open_proposals() if not store.people.holders(each.account)]


def proposals_for(store: Store, org: Organisation, viewer: str) -> list[LinkRequest]:
    """Return the open requests and proposals that the viewer may decide: all for an admin, their teams' for a lead.

    Nobody approves their own request.
    """
    return [
        each
        for each in still_open(store)
        if viewer in org.approvers_of(each.person) or (each.reason and viewer in org.admins)
    ]


def decide(store: Store, request: LinkRequest, approved: bool, by: str, now: datetime) -> bool:
    """Record a decision and return whether the account is now linked.

    Someone else may have decided first, or the account may have gone to another person meanwhile.
    """
    person = store.people.get(request.person)
    if person is None or not store.links.decide(request.id, approved, by, now):
        return False
    return approved and (
        request.account in person.accounts or store.people.link(person.id, request.account, Proof.APPROVAL)
    )


def match_accounts(services: Services, job: Job) -> None:
    """Look for matches and send them to whoever asked. If nobody did, new ones go to the leads and the admins."""
    org = services.org
    # A Git address is first put to the person, with their draft.
    new = keep_proposals(services, read_recent_weeks(services), with_addresses=bool(job.detail))
    with services.db.write() as store:
        outbox.mark_changed(store, Topic.MATCHES.about())
        approvers = {viewer for each in new for viewer in (*org.admins, *org.approvers_of(each.person))}
        for viewer in [job.detail] if job.detail else sorted(approvers):
            outbox.repost(store, viewer, Topic.MATCHES.about())


def look_for_matches(services: Services, task: ScheduledTask) -> None:
    """Queue a matching job. This task is booked at most once a week, when a draft finds an account missing."""
    with services.db.write() as store:
        if store.scheduled.finish(task):
            store.enqueue(Job(JobKind.MATCH, task.subject))
