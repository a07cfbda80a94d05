"""Takes every intent, from every platform, through one short transaction."""

import logging
from dataclasses import replace

from handlers.core import outbox
from handlers.core.context import TERMINAL, RequestContext, Services
from handlers.core.intents import (
    Capture,
    ChannelJoined,
    Click,
    Command,
    HomeOpened,
    Intent,
    RecallForm,
    Request,
    Submission,
    TypedMessage,
)
from handlers.core.messages import FormErrors, Notice, Reply, notice
from handlers.dispatch import command_parser, open_forms
from handlers.dispatch.requests import PendingRequest, person_at, refusal_reply, respond
from handlers.drafts import requests
from handlers.people import adding, linking, rosters
from handlers.team import overview
from pipeline.domain.masking import mask, mask_known
from pipeline.domain.people import Account, Person
from pipeline.language.text import Language, Text
from storage.accounts import Proof
from storage.db import Store
from storage.engines import Busy
from storage.jobs import Job, JobKind
from storage.stored_values import to_json

log = logging.getLogger(__name__)

DATABASE_TIMEOUT = 2.0
"""Seconds to wait for the database, of the three in which a platform wants its answer."""

_BUSY = Text(
    "I am too busy to save that right now, and nothing was changed. Try again in a moment.",
    "现在太忙，没能保存，也没有任何改动。请稍后再试。",
)
_BROKEN = Text(
    "Something went wrong on my side, and nothing was changed. Try again, or ask the admin to look at my log.",
    "我这边出错了，没有任何改动。请重试；如果一直这样，请管理员查看日志。",
)
_YOU_WROTE = Text("{problem}\nYou wrote: {text}", "{problem}\n你写的是：{text}")
_ONE_MOMENT = Text(
    "One moment while I look you up. I will answer in our DM.", "稍等，我先确认你的身份，随后私信回复你。"
)
_WHO_ARE_YOU = Text(
    "I do not know this account. Send me /weekly-report first.", "我还不认识这个账号，请先给我发送 /weekly-report。"
)
_LINKED = Text("This account is now linked to {name}.", "这个账号已关联到 {name}。")
_BAD_CODE = Text(
    "That code is wrong, used or more than 15 minutes old. Ask for a new one from your other account.",
    "口令有误、已用过或已超过 15 分钟。请用另一个账号重新获取。",
)
_ONE_ACCOUNT = Text(
    "{name} has an account on this platform already. The admin can change it in the settings.",
    "{name} 在这个平台上已有账号，管理员可以在配置文件中更改。",
)


def handle(services: Services, intent: Intent) -> Reply:
    """Answer an intent from any platform. It never raises: a failure changes nothing and becomes a notice."""
    language = services.org.language
    try:
        if isinstance(intent.request, ChannelJoined):
            rosters.read_soon(services, Account(intent.actor.service, intent.request.channel), DATABASE_TIMEOUT)
            return None
        with services.db.read() as store:
            services.read_team_changes(store)
            if known := person_at(store, intent.actor):
                language = known.language
            ctx = known and RequestContext(services, store, known, intent.actor, services.clock())
            if isinstance(intent.request, HomeOpened):
                return overview.status(ctx) if ctx else Notice(command_parser.help_message(language))
            if isinstance(intent.request, RecallForm):
                return open_forms.recall(ctx, intent.request.key) if ctx else None
        with services.db.write(DATABASE_TIMEOUT) as store:
            return _handle_once(services, store, intent, _without_secrets(intent.request))
    except Busy:
        return _failure(intent, _BUSY, language)
    except Exception:
        log.exception("A %s from %s failed", type(intent.request).__name__, outbox.unknown_sender_id(intent.actor))
        return _failure(intent, _BROKEN, language)


def _without_secrets(request: Request) -> Request:
    match request:
        case Command(text):
            return replace(request, text=mask_known(text))
        case TypedMessage(text):
            return replace(request, text=mask_known(text), edited_from=mask_known(request.edited_from))
        case Capture(text, comment=comment):
            return replace(request, text=mask(text), comment=mask_known(comment))
        case Submission(_, values):
            return replace(request, values={name: mask_known(text) for name, text in values.items()})
    return request


def _handle_once(services: Services, store: Store, intent: Intent, request: Request) -> Reply:
    """Act on a request, unless the platform has delivered it before."""
    address = intent.actor
    now, key = services.clock(), f"{outbox.unknown_sender_id(address)}:{intent.key}"
    if not store.inbox.receive(key, outbox.unknown_sender_id(address), now):
        return None
    person = person_at(store, address)
    if person is None or _may_have_joined(services, person, address, request):
        viewer, reply = outbox.unknown_sender_id(address), _from_unknown_sender(services, store, address, key, request)
    else:
        if address.service != TERMINAL:
            if person.deactivated or person.last_platform != address.service:
                store.people.seen_on(person.id, address.service)
            outbox.queue_delivery(store, store.posts.revive(person.id))
            if isinstance(request, Command | TypedMessage) and adding.lacks_a_team(services.org, person):
                adding.offer_to_add(store, services.org, address)
        ctx = RequestContext(services, store, person, address, now)
        viewer, reply = person.id, respond(ctx, request)
        if intent.stores_forms:
            reply = open_forms.remember(ctx, reply)
    if isinstance(reply, FormErrors):
        store.inbox.forget(key)
    if isinstance(request, TypedMessage) and isinstance(reply, Notice) and not reply.secret:
        if not reply.passing:
            outbox.send_notice(store, viewer, reply.message, address)
        return None
    return reply


def _may_have_joined(services: Services, person: Person, address: Account, request: Request) -> bool:
    """Return whether someone on no team asks for a draft.

    They are handled as an unknown sender, which rereads rosters.
    """
    org = services.org
    if org.teams_of(person.id) or not isinstance(request, Command | TypedMessage):
        return False
    parsed = command_parser.parse(request.text, typed=isinstance(request, TypedMessage))
    rosters = {team.roster.service for team in org.teams.values() if team.roster}
    return address.service in rosters and parsed is not None and parsed.run is requests.ask_for_draft


def _from_unknown_sender(services: Services, store: Store, address: Account, key: str, request: Request) -> Reply:
    """Answer `help` or a link code at once. Hold any other text until a job has looked the sender up."""
    language = services.org.language
    if isinstance(request, Click | Submission):
        return refusal_reply(request, _WHO_ARE_YOU(language))
    typed, captured = isinstance(request, TypedMessage), request if isinstance(request, Capture) else None
    parsed = None if captured else command_parser.parse(request.text, typed=typed)
    if parsed and parsed.run is command_parser.show_help:
        if services.org.admins:
            store.enqueue(Job(JobKind.IDENTIFY_SENDER, outbox.unknown_sender_id(address)))
        return Notice(command_parser.help_message(language))
    if parsed and parsed.run is linking.link and linking.CODE.fullmatch(code := parsed.rest.upper()):
        return notice(_redeem(services, store, address, code))
    mentions = {} if isinstance(request, Capture) else dict(request.mentions)
    store.inbox.hold(key, to_json(PendingRequest(request.text, typed, mentions, captured)))
    store.enqueue(Job(JobKind.IDENTIFY_SENDER, outbox.unknown_sender_id(address)))
    return None if typed else notice(_ONE_MOMENT(language))


def _redeem(services: Services, store: Store, address: Account, code: str) -> str:
    owner = store.links.redeem_code(code, services.clock())
    person = store.people.get(owner) if owner else None
    if person is None:
        return _BAD_CODE(services.org.language)
    if person.names_on(address.service):
        return _ONE_ACCOUNT(person.language, name=person.name)
    store.people.link(person.id, address, Proof.CODE, via=next(iter(person.chat_accounts), None))
    return _LINKED(person.language, name=person.name)


def _failure(intent: Intent, problem: Text, language: Language) -> Reply:
    if isinstance(intent.request, Command) and intent.request.text:
        problem = _YOU_WROTE.fill(problem=problem, text=mask_known(intent.request.text))
    reply = refusal_reply(intent.request, problem(language))
    return replace(reply, unsaved=True) if isinstance(reply, Notice) else reply
