"""Learns from a chat platform who someone is. Its e-mail address is the one link that needs no approval."""

import logging
from datetime import timedelta

from handlers import outbox
from handlers.chat import ChatError, Profile, Throttled, Unavailable
from handlers.intents import Command, Typed
from handlers.messages import Message, Notice
from handlers.router import Held, person_at, respond
from handlers.views.joining import how_to_join
from handlers.workspace import Turn, Workspace
from pipeline.people import EMAIL, Account, Person
from pipeline.period import zone_named
from pipeline.text import Language, Refusal, Text
from storage.db import Store
from storage.jobs import Job, Task
from storage.people import Proof
from storage.tables import from_json

log = logging.getLogger(__name__)

_PROFILE_LIFE = timedelta(days=1)
_MOST_TRIES = 5
_VOUCHED = (Proof.SETTINGS, Proof.PLATFORM)
"""An address that was only approved finds commits; it does not open a person's drafts to whoever holds it."""

_LOOK_UP_FAILED = Text(
    "I could not look you up: {cause}. Send it again once that is mended.",
    "没能确认你的身份：{cause}。修复后请再发一次。",
)
_SEND_AGAIN = Text("Now I know who you are. Please send that once more.", "已确认你的身份，请再发送一次。")
_NOT_KEPT = Text("{problem}\nI have not kept what you wrote: {text}", "{problem}\n你写的内容没有保存：{text}")


def introduce(workspace: Workspace, job: Job) -> None:
    """Match an unknown chat account to a person, then act on what it sent."""
    platform, _, name = job.subject.partition(":")
    address, profile, failure = Account(platform, name), None, None
    if platform not in workspace.chats:
        return
    try:
        profile = workspace.chats[platform].profile(name)
    except ChatError as error:
        tries = int(job.detail or 1)
        if isinstance(error, Unavailable) and tries < _MOST_TRIES:
            delay = error.seconds if isinstance(error, Throttled) else 2 ** (tries - 1)
            with workspace.db.write() as store:
                store.enqueue(Job(Task.INTRODUCE, job.subject, str(tries + 1), delay))
            return
        failure = _LOOK_UP_FAILED.fill(cause=error.cause)
    with workspace.db.write() as store:
        if profile:
            _match(workspace, store, address, profile)
        person = person_at(store, address)
        for stored in store.inbox.release(job.subject):
            held = from_json(Held, stored)
            if person:
                _answer(Turn(workspace, store, person, address, workspace.clock()), held)
                continue
            problem = failure or how_to_join(store, workspace.org, address)
            if held.text and not held.typed:
                problem = _NOT_KEPT.fill(problem=problem, text=held.text)
            language = (profile and _language(profile)) or workspace.org.language
            outbox.tell(store, job.subject, Message.saying(problem(language)), address)


def up_to_date(workspace: Workspace, person: Person) -> Person:
    """The person with their profile read within the last day. If it cannot be read, what is known will do."""
    with workspace.db.read() as store:
        read_at = store.people.profile_read_at(person.id)
        addresses = [each for each in store.people.chat_accounts(person) if each.service in workspace.chats]
    if not addresses or (read_at and workspace.clock() - read_at < _PROFILE_LIFE):
        return person
    try:
        profile = workspace.chats[addresses[0].service].profile(addresses[0].name)
    except ChatError as error:
        log.warning("The profile of %s was not read: %s", person.id, error)
        return person
    with workspace.db.write() as store:
        _keep(workspace, store, person.id, profile)
        return store.people.get(person.id) or person


def introduced(workspace: Workspace, person: Person) -> Person:
    """For someone who may never have written to the bot: their week is cut in their own zone all the same."""
    try:
        find_address(workspace, person)
    except ChatError as error:
        log.warning("The chat account of %s was not looked up: %s", person.id, error)
    with workspace.db.read() as store:
        person = store.people.get(person.id) or person
    return up_to_date(workspace, person)


def find_address(workspace: Workspace, person: Person) -> Account | None:
    """Where to write to someone: where they last were, else wherever one of their listed addresses is known."""
    with workspace.db.read() as store:
        known = [each for each in store.people.chat_accounts(person) if each.service in workspace.chats]
        emails = [
            each.name
            for each in sorted(person.accounts)
            if each.service == EMAIL and store.people.owner(each, _VOUCHED)
        ]
    if known:
        return known[0]
    for platform, chat in workspace.chats.items():
        for name in filter(None, map(chat.find_account, emails)):
            with workspace.db.write() as store:
                if store.people.link(person.id, Account(platform, name), Proof.PLATFORM):
                    return Account(platform, name)
    return None


def _match(workspace: Workspace, store: Store, address: Account, profile: Profile) -> None:
    person = store.people.owner(Account.email(profile.email), _VOUCHED) if profile.email else None
    if person and not person.names_on(address.service) and store.people.link(person.id, address, Proof.PLATFORM):
        store.people.seen_on(person.id, address.service)
        _keep(workspace, store, person.id, profile)
        outbox.wake(store, store.posts.revive(person.id))


def _keep(workspace: Workspace, store: Store, person: str, profile: Profile) -> None:
    try:
        zone = zone_named(profile.zone) if profile.zone else None
    except Refusal:
        zone = None
    store.people.keep_profile(person, zone, _language(profile), workspace.clock())
    if profile.email:
        store.people.link(person, Account.email(profile.email), Proof.PLATFORM)


def _language(profile: Profile) -> Language | None:
    """English is what a platform reports for anyone who never chose, so it does not overrule the team's language."""
    return None if profile.language == "en" else profile.language


def _answer(turn: Turn, held: Held) -> None:
    reply = respond(turn, Typed(held.text) if held.typed else Command(held.text))
    if isinstance(reply, Notice) and not reply.passing:
        message = Message.saying(_SEND_AGAIN(turn.language)) if reply.secret else reply.message
        outbox.tell(turn.store, turn.person.id, message, turn.address)
