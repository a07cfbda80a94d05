"""Gives an account to a person or takes it away, and keeps their drafts and everyone's questions in step."""

from datetime import datetime, timedelta

from handlers.core import outbox, report_writes
from handlers.core.outbox import Topic
from handlers.core.planning import LONGEST_CARRY
from pipeline.domain.people import Account, Person
from pipeline.domain.report import State
from pipeline.drafting.disowning import without_work_of
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.accounts import Proof
from storage.db import Store
from storage.jobs import Job, JobKind

_VERIFIED_FOR_ANOTHER = Text(
    "{name} no longer counts as yours: it has been verified as someone else's address.",
    "{name} 不再算作你的邮箱：经验证，它属于其他人。",
)


def redraft(store: Store, org: Organisation, person: Person, now: datetime, reuse: timedelta = timedelta()) -> None:
    """Queue a refresh of the person's recent drafts that were never submitted. It may use a read as old as `reuse`."""
    since = org.week_of(person, now).shifted(-1)
    quiet = [each.report for each in store.reports.outcomes(person.id, since).values() if each.state is State.ARCHIVED]
    for report in [*quiet, *(draft.id for draft in store.reports.drafts(person.id, since) if not draft.revision)]:
        store.enqueue(Job(JobKind.DRAFT, report, (now - reuse).isoformat()))


def take_from(store: Store, org: Organisation, person: Person, account: Account, now: datetime) -> None:
    """Unlink the account, and take its work out of the person's drafts. What they have submitted stays as it is."""
    store.people.unlink(account)
    author = store.people.get(person.id) or person
    for found in store.reports.drafts(person.id, since=org.week_of(person, now).shifted(-LONGEST_CARRY)):
        draft = store.reports.get(found.id)
        if draft and (cleared := without_work_of(draft, account, author)).items != draft.items:
            report_writes.save(store, cleared)
    update_questions(store, person.id)
    redraft(store, org, person, now)


def end_claim(store: Store, org: Organisation, account: Account, owner: str, now: datetime) -> None:
    """Take an address from anyone else who has claimed it, since a platform or a forge has verified it as `owner`'s."""
    holder = store.people.owner(account, [Proof.CLAIM])
    if holder and holder.id != owner:
        store.links.disown(holder.id, account)
        take_from(store, org, holder, account, now)
        outbox.send_notice(store, holder.id, _VERIFIED_FOR_ANOTHER(holder.language, name=account.name))


def close_requests_for(store: Store, account: Account, by: str, now: datetime) -> None:
    """End the open questions, requests and disputes about an account, once a lead has said whose it is."""
    owner = store.people.owner(account)
    for request in store.links.open_about(account):
        store.links.decide(request.id, bool(owner and owner.id == request.person), by, now)
        update_questions(store, request.person)
    outbox.mark_changed(store, Topic.MATCHES.about())


def update_questions(store: Store, person: str) -> None:
    """Update the messages that ask the person about addresses."""
    outbox.queue_delivery(store, store.posts.touch_topic(person, Topic.ADDRESSES))
