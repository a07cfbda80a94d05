"""Learns from a chat platform who someone is. Its e-mail address is the one link that needs no approval."""

import logging
from collections.abc import Container
from dataclasses import replace
from datetime import timedelta

from handlers import outbox
from handlers.chat import ChatError, Profile, Throttled, Unavailable, Unreachable
from handlers.intents import Command, Typed
from handlers.messages import Message, Notice
from handlers.router import Held, person_at, respond
from handlers.team.alerts import alert
from handlers.views.joining import how_to_join
from handlers.workspace import Turn, Workspace
from pipeline.people import EMAIL, Account, Person
from pipeline.period import zone_named
from pipeline.team import Team
from pipeline.text import Language, Refusal, Text
from storage.agenda import Appointment, Errand
from storage.db import Store
from storage.jobs import Job, Task
from storage.people import Proof
from storage.tables import from_json

log = logging.getLogger(__name__)

_PROFILE_LIFE = timedelta(days=1)
_ROSTER_LIFE = timedelta(minutes=1)
"""Before a stranger is turned away, rosters older than this are read again: they may just have joined."""
_MOST_TRIES = 5
_VOUCHED = (Proof.SETTINGS, Proof.PLATFORM)
"""An address that was only approved finds commits; it does not open a person's drafts to whoever holds it."""

_LOOK_UP_FAILED = Text(
    "I could not look you up: {cause}. Send it again once that is mended.",
    "没能确认你的身份：{cause}。修复后请再发一次。",
)
_NO_ROSTER = Text(
    "The members of {team}'s roster were not read, so the team stays as it was: {cause}.",
    "未能读取 {team} 的成员名单，团队暂时保持不变：{cause}。",
)
_PLATFORM_OFF = Text("the secrets of {platform} are not set", "没有设置 {platform} 的密钥")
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
        person, fresh = person_at(store, address), store.teams.read_since(workspace.clock() - _ROSTER_LIFE)
    if profile and not (person and workspace.org.teams_of(person.id)):
        for team in workspace.org.teams.values():
            if team.roster and team.roster.service == platform and team.id not in fresh:
                read_roster(workspace, team)
    with workspace.db.write() as store:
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


def read_roster(workspace: Workspace, team: Team) -> None:
    """Whoever is in the channel is on the team, listed in the settings or not. A failed read removes nobody."""
    if team.roster is None:
        return
    try:
        chat = workspace.chats.get(team.roster.service)
        if chat is None:
            raise ChatError(_PLATFORM_OFF.fill(platform=team.roster.service))
        members = [_member(workspace, Account(team.roster.service, name)) for name in chat.members(team.roster.name)]
    except ChatError as error:
        now = workspace.clock()
        with workspace.db.write() as store:
            if isinstance(error, Unavailable) and team.id in store.teams.read_since(now - timedelta(days=1)):
                log.warning("The roster of %s was not read: %s", team.id, error)
            else:
                alert(store, workspace.org, _NO_ROSTER.fill(team=team.id, cause=error.cause), now)
        return
    with workspace.db.write() as store:
        store.teams.keep_roster(team.id, sorted(filter(None, members)), workspace.clock())
    workspace.read_rosters()
    if workspace.org.teams[team.id].members != team.members:
        with workspace.db.write() as store:
            store.agenda.book(Appointment(Errand.PLAN, team.id), workspace.clock(), again=True)


def up_to_date(workspace: Workspace, person: Person, life: timedelta = _PROFILE_LIFE) -> Person:
    """The person with a profile younger than `life`. If it cannot be read, what is known will do."""
    read_at, addresses = person.profile_read_at, _addresses(workspace, person)
    if not addresses or (read_at and workspace.clock() - read_at < life):
        return person
    try:
        found = ((each, _profile(workspace, each)) for each in addresses)
        address, profile = next((pair for pair in found if pair[1]), (addresses[0], None))
    except ChatError as error:
        log.warning("The profile of %s was not read: %s", person.id, error)
        return person
    with workspace.db.write_each() as store:
        if profile:
            if address != addresses[0]:
                store.people.seen_on(person.id, address.service)
            _keep(workspace, store, person.id, profile, person.accounts)
        else:
            store.people.deactivate(person.id, workspace.clock())
        return store.people.get(person.id) or person


def introduced(workspace: Workspace, person: Person, life: timedelta = _PROFILE_LIFE) -> Person:
    """For someone who may never have written to the bot: their week is cut in their own zone all the same."""
    try:
        address = find_address(workspace, person)
    except ChatError as error:
        log.warning("The chat account of %s was not looked up: %s", person.id, error)
        return person
    return up_to_date(workspace, replace(person, accounts=person.accounts | {address}), life) if address else person


def find_address(workspace: Workspace, person: Person) -> Account | None:
    """Where to write to someone: where they last were, else wherever one of their listed addresses is known."""
    if known := known_address(workspace, person):
        return known
    with workspace.db.read() as store:
        emails = [
            each.name
            for each in sorted(person.accounts)
            if each.service == EMAIL and store.people.owner(each, _VOUCHED)
        ]
    for platform, chat in workspace.chats.items():
        for name in filter(None, map(chat.find_account, emails)):
            with workspace.db.write() as store:
                # Another job may have made the same link meanwhile.
                store.people.link(person.id, Account(platform, name), Proof.PLATFORM)
                if (owner := store.people.owner(Account(platform, name))) and owner.id == person.id:
                    return Account(platform, name)
    return None


def known_address(workspace: Workspace, person: Person) -> Account | None:
    return next(iter(_addresses(workspace, person)), None)


def _addresses(workspace: Workspace, person: Person) -> list[Account]:
    return [each for each in person.chat_accounts if each.service in workspace.chats]


def _profile(workspace: Workspace, address: Account) -> Profile | None:
    """None for an account that is deactivated, or is not a person's."""
    try:
        return workspace.chats[address.service].profile(address.name)
    except Unreachable:
        return None


def _member(workspace: Workspace, address: Account) -> str | None:
    with workspace.db.read() as store:
        person = store.people.owner(address)
    profile = None if person else _profile(workspace, address)
    if profile is None:
        return person.id if person else None
    with workspace.db.write() as store:
        _match(workspace, store, address, profile)
        if person := store.people.owner(address):
            return person.id
        adopted = store.people.adopt(address, profile.name)
        _keep(workspace, store, adopted, profile)
        return adopted


def _match(workspace: Workspace, store: Store, address: Account, profile: Profile) -> None:
    person = store.people.owner(Account.email(profile.email), _VOUCHED) if profile.email else None
    if person and not person.names_on(address.service) and store.people.link(person.id, address, Proof.PLATFORM):
        store.people.seen_on(person.id, address.service)
        _keep(workspace, store, person.id, profile)
        outbox.wake(store, store.posts.revive(person.id))


def _keep(workspace: Workspace, store: Store, person: str, profile: Profile, linked: Container[Account] = ()) -> None:
    try:
        zone = zone_named(profile.zone) if profile.zone else None
    except Refusal:
        zone = None
    if profile.email and Account.email(profile.email) not in linked:
        store.people.link(person, Account.email(profile.email), Proof.PLATFORM)
    # Last, since it marks the profile as read.
    store.people.keep_profile(person, zone, _language(profile), workspace.clock())


def _language(profile: Profile) -> Language | None:
    """English is what a platform reports for anyone who never chose, so it does not overrule the team's language."""
    return None if profile.language == "en" else profile.language


def _answer(turn: Turn, held: Held) -> None:
    reply = respond(turn, (Typed if held.typed else Command)(held.text, held.mentions))
    if isinstance(reply, Notice) and not reply.passing:
        message = Message.saying(_SEND_AGAIN(turn.language)) if reply.secret else reply.message
        outbox.tell(turn.store, turn.person.id, message, turn.address)
