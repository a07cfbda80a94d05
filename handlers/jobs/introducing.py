"""Finds out who an unknown sender is, and then acts on what they sent."""

from datetime import timedelta

from handlers import outbox
from handlers.chat import ChatError, Throttled, Unavailable
from handlers.intents import Command, Typed
from handlers.jobs.profiles import language_of, match_account
from handlers.jobs.rosters import read_roster
from handlers.messages import Message, Notice
from handlers.router import Held, person_at, respond
from handlers.views.joining import how_to_join
from handlers.workspace import Turn, Workspace
from pipeline.people import Account
from pipeline.text import Text
from storage.jobs import Job, Task
from storage.tables import from_json

_ROSTER_LIFE = timedelta(minutes=1)
"""Before a stranger is turned away, rosters older than this are read again: they may just have joined."""
_MOST_TRIES = 5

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
            match_account(workspace, store, address, profile)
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
            problem = failure or how_to_join(store, workspace.org, address, guest=bool(profile and profile.guest))
            if held.text and not held.typed:
                problem = _NOT_KEPT.fill(problem=problem, text=held.text)
            language = (profile and language_of(profile)) or workspace.org.language
            outbox.tell(store, job.subject, Message.saying(problem(language)), address)


def _answer(turn: Turn, held: Held) -> None:
    reply = respond(turn, (Typed if held.typed else Command)(held.text, held.mentions))
    if isinstance(reply, Notice) and not reply.passing:
        message = Message.saying(_SEND_AGAIN(turn.language)) if reply.secret else reply.message
        outbox.tell(turn.store, turn.person.id, message, turn.address)
