"""Finds out who an unknown sender is, and then acts on what they sent."""

from datetime import timedelta

from handlers.core import outbox
from handlers.core.chat import ChatError, Throttled, Unavailable
from handlers.core.context import RequestContext, Services
from handlers.core.intents import Command, TypedMessage
from handlers.core.messages import Notice
from handlers.dispatch.requests import PendingRequest, person_at, respond
from handlers.people.adding import lacks_a_team, offer_to_add
from handlers.people.joining import how_to_join
from handlers.people.profiles import language_of, match_account, unconfirmed_owner
from handlers.people.rosters import read_roster
from pipeline.domain.people import Account
from pipeline.language.text import Text
from storage.jobs import Job, JobKind
from storage.stored_values import from_json

_ROSTER_LIFE = timedelta(minutes=1)
"""Before an unknown sender is refused, rosters older than this are read again: they may just have joined."""
_MOST_TRIES = 5

_LOOK_UP_FAILED = Text(
    "I could not look you up: {cause}. Send it again once that is fixed.",
    "没能确认你的身份：{cause}。修复后请再发一次。",
)
_UNCONFIRMED = Text(
    "{platform} has not confirmed your e-mail address, so I cannot find you by it. {advice}",
    "{platform} 尚未验证你的邮箱，因此我无法凭邮箱确认你的身份。{advice}",
)
_SEND_AGAIN = Text("Now I know who you are. Please send that once more.", "已确认你的身份，请再发送一次。")
_NOT_KEPT = Text("{problem}\nI have not kept what you wrote: {text}", "{problem}\n你写的内容没有保存：{text}")


def identify_sender(services: Services, job: Job) -> None:
    """Match an unknown chat account to a person, then act on what it sent."""
    platform, _, name = job.subject.partition(":")
    address, profile, failure = Account(platform, name), None, None
    if platform not in services.chats:
        return
    try:
        profile = services.chats[platform].profile(name)
    except ChatError as error:
        tries = int(job.detail or 1)
        if isinstance(error, Unavailable) and tries < _MOST_TRIES:
            delay = error.seconds if isinstance(error, Throttled) else 2 ** (tries - 1)
            with services.db.write() as store:
                store.enqueue(Job(JobKind.IDENTIFY_SENDER, job.subject, str(tries + 1), delay))
            return
        failure = _LOOK_UP_FAILED.fill(cause=error.cause)
    with services.db.write() as store:
        if profile:
            match_account(services, store, address, profile)
        person, fresh = person_at(store, address), store.teams.read_since(services.clock() - _ROSTER_LIFE)
    if profile and not (person and services.org.teams_of(person.id)):
        for team in services.org.teams.values():
            if team.roster and team.roster.service == platform and team.id not in fresh:
                read_roster(services, team)
    with services.db.write() as store:
        person = person_at(store, address)
        # Someone whose address is a known person's, though unconfirmed, would be added a second time.
        is_new = profile is not None and person is None and not unconfirmed_owner(store, address, profile)
        if profile and not profile.guest and (is_new or (person and lacks_a_team(services.org, person))):
            if is_new and services.org.admins:
                store.people.keep_name(address, profile.name)
            offer_to_add(store, services.org, address)
        for stored in store.inbox.release(job.subject):
            held = from_json(PendingRequest, stored)
            if person:
                _answer(RequestContext(services, store, person, address, services.clock()), held)
                continue
            problem = failure or how_to_join(store, services.org, address, guest=bool(profile and profile.guest))
            if profile and profile.unconfirmed_email:
                problem = _UNCONFIRMED.fill(platform=platform.title(), advice=problem)
            if held.text and not held.typed:
                problem = _NOT_KEPT.fill(problem=problem, text=held.text)
            language = (profile and language_of(profile)) or services.org.language
            outbox.send_notice(store, job.subject, problem(language), address)


def _answer(ctx: RequestContext, held: PendingRequest) -> None:
    reply = respond(ctx, held.captured or (TypedMessage if held.typed else Command)(held.text, held.mentions))
    if isinstance(reply, Notice) and not reply.passing:
        message = _SEND_AGAIN(ctx.language) if reply.secret else reply.message
        outbox.send_notice(ctx.store, ctx.person.id, message, ctx.address)
