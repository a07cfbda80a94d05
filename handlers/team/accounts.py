"""Matches the accounts that sources show to people, a whole organisation at a time."""

from datetime import datetime

from handlers import outbox
from handlers.outbox import Topic
from handlers.workspace import Workspace
from pipeline.evidence import Snapshot
from pipeline.matching import identified, propose
from pipeline.organisation import Organisation
from pipeline.people import Person
from storage.accounts import Proof
from storage.db import Store
from storage.jobs import Job, Task
from storage.links import LinkRequest

WEEKS_SURVEYED = 4


def survey(workspace: Workspace) -> list[Snapshot]:
    """Every source's last weeks. It uses the network."""
    now = workspace.clock()
    week = workspace.org.schedule.week_of(now)
    return workspace.collector.collect(workspace.org.sources, week.everywhere(week.shifted(1 - WEEKS_SURVEYED)), now)


def everyone(workspace: Workspace, snapshots: list[Snapshot]) -> list[Person]:
    org = workspace.org
    with workspace.db.read() as store:
        people = filter(None, map(store.people.get, sorted(org.everyone)))
        return [identified(person, org.names_of(person.id), snapshots) for person in people]


def keep_proposals(workspace: Workspace, snapshots: list[Snapshot]) -> int:
    """How many are new. One that was declined is not made again."""
    proposals = propose(everyone(workspace, snapshots), snapshots)
    with workspace.db.write() as store:
        return sum(store.links.propose(each, workspace.clock()) for each in proposals)


def proposals_for(store: Store, org: Organisation, viewer: str) -> list[LinkRequest]:
    """An admin decides on all of them, and a lead on their teams'."""
    return [each for each in store.links.proposed() if viewer in (*org.admins, *org.approvers_of(each.person))]


def decide(store: Store, request: LinkRequest, approved: bool, by: str, now: datetime) -> bool:
    """Whether the account is now linked. It may have been decided, or have become someone else's, meanwhile."""
    person = store.people.get(request.person)
    if person is None or not store.links.decide(request.id, approved, by, now):
        return False
    return approved and (
        request.account in person.accounts or store.people.link(person.id, request.account, Proof.APPROVAL)
    )


def redraft(store: Store, org: Organisation, person: Person, now: datetime) -> None:
    for draft in store.reports.drafts(person.id, since=org.week_of(person, now).shifted(-1)):
        if not draft.revision:
            store.enqueue(Job(Task.DRAFT, draft.id, now.isoformat()))


def match_accounts(workspace: Workspace, job: Job) -> None:
    """For whoever asked or, when a draft has found an account missing, for the admins."""
    new = keep_proposals(workspace, survey(workspace))
    with workspace.db.write() as store:
        outbox.changed(store, Topic.MATCHES.about())
        for viewer in [job.detail] if job.detail else workspace.org.admins if new else []:
            outbox.bring_up(store, viewer, Topic.MATCHES.about())
