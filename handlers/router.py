"""Takes every intent, from every platform, through one short transaction."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from inspect import signature

from handlers import commands, direct_messages, open_forms, outbox
from handlers.actions import Act
from handlers.archive import browsing, rollups
from handlers.cases import (
    audiences,
    drafting,
    duties,
    editing,
    linking,
    matching,
    noting,
    overview,
    personal,
    reviewing,
    submitting,
    timing,
)
from handlers.intents import Click, Command, Glance, Intent, RecallForm, Request, Submission, Typed
from handlers.memory import correcting, preferring
from handlers.messages import FormErrors, Notice, Reply, notice
from handlers.workspace import TERMINAL, Turn, Workspace
from pipeline.authoring.edit import MAX_TEXT
from pipeline.masking import mask_known
from pipeline.people import Account, Person
from pipeline.text import Language, Refusal, Text
from storage.accounts import Proof
from storage.db import Store
from storage.engines import Busy
from storage.jobs import Job, Task
from storage.tables import to_json

log = logging.getLogger(__name__)

PATIENCE = 2.0
"""Seconds to wait for the database, of the three in which a platform wants its answer."""

CLICKS: Mapping[str, Callable[..., Reply]] = {
    Act.DRAFT: drafting.ask_for_draft,
    Act.OPEN: drafting.open_report,
    Act.REFRESH: drafting.refresh,
    Act.WRITE_ANYWAY: drafting.write_anyway,
    Act.COPY: editing.copy_field,
    Act.COPY_ALL: editing.copy_all,
    Act.READERS: audiences.choose_reader,
    Act.VERSION: audiences.ask_for_version,
    Act.COPY_VERSION: audiences.copy_version,
    Act.EDIT: editing.open_editor,
    Act.WRONG: correcting.open_form,
    Act.DECIDE_PREFERENCE: preferring.decide,
    Act.FORGET: preferring.open_forgetting,
    Act.REFLECT: duties.open_reflection,
    Act.PLAN: duties.open_plan,
    Act.SUBMIT: submitting.submit,
    Act.WITHDRAW: submitting.withdraw,
    Act.AMEND: submitting.amend,
    Act.KEEP_FINAL: submitting.keep_final,
    Act.SNOOZE: timing.snooze,
    Act.SKIP: timing.skip,
    Act.RETRY_FAILED: timing.retry_failed,
    Act.APPROVE: reviewing.approve,
    Act.APPROVE_SHOWN: reviewing.approve_shown,
    Act.COMMENT: reviewing.open_comment,
    Act.REWORK: reviewing.open_rework,
    Act.COMPARE: reviewing.compare,
    Act.WHOLE: reviewing.open_whole,
    Act.QUEUE: reviewing.open_queue,
    Act.TYPED_AS_NOTE: noting.typed_as_note,
    Act.TYPED_AS_REFLECTION: noting.typed_as_reflection,
    Act.TYPED_AS_PLAN: noting.typed_as_plan,
    Act.DECIDE_LINK: linking.decide_link,
    Act.CONFIRM_MATCHES: matching.confirm_all,
    Act.CHOOSE_MATCHES: matching.open_choice,
    Act.SETTINGS: personal.open_settings,
    Act.OLDER_REPORTS: browsing.older_reports,
    Act.OLDER_MATCHES: browsing.older_matches,
    Act.COPY_ROLLUP: rollups.copy_rollup,
}
FORMS: Mapping[str, Callable[..., Reply]] = {
    Act.EDIT: editing.save_edits,
    Act.WRONG: correcting.save,
    Act.FORGET: preferring.forget,
    Act.REFLECT: duties.save_reflection,
    Act.PLAN: duties.save_plan,
    Act.COMMENT: reviewing.save_comment,
    Act.REWORK: reviewing.send_back,
    Act.CHOOSE_MATCHES: matching.save_choice,
    Act.SETTINGS: personal.save_settings,
}

_BUSY = Text(
    "I am too busy to save that right now, and nothing was changed. Try again in a moment.",
    "现在太忙，没能保存，也没有任何改动。请稍后再试。",
)
_BROKEN = Text(
    "Something went wrong on my side, and nothing was changed. Try again, or ask the admin to look at my log.",
    "我这边出错了，没有任何改动。请重试；如果一直这样，请管理员查看日志。",
)
_YOU_WROTE = Text("{problem}\nYou wrote: {text}", "{problem}\n你写的是：{text}")
_UNKNOWN_BUTTON = Text(
    "That button no longer works. Ask for your report again to get new ones.", "这个按钮已失效，请重新获取周报。"
)
_TOO_LONG = Text(
    "This is {over} {over:character|characters} over the limit of {limit}. Shorten it, or send it in parts.",
    "超出上限 {over} 个字符（上限 {limit}）。请精简或分几次发送。",
)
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


@dataclass(frozen=True)
class Held:
    """A request that waits until its sender has been looked up."""

    text: str
    typed: bool
    mentions: dict[str, Account] = field(default_factory=dict)


def handle(workspace: Workspace, intent: Intent) -> Reply:
    language = workspace.org.language
    try:
        with workspace.db.read() as store:
            if known := person_at(store, intent.actor):
                language = known.language
            turn = known and Turn(workspace, store, known, intent.actor, workspace.clock())
            if isinstance(intent.request, Glance):
                return overview.status(turn) if turn else Notice(commands.help_message(language))
            if isinstance(intent.request, RecallForm):
                return open_forms.recall(turn, intent.request.key) if turn else None
        with workspace.db.write(PATIENCE) as store:
            return _once(workspace, store, intent, _without_secrets(intent.request))
    except Busy:
        return _failure(intent, _BUSY, language)
    except Exception:
        log.exception("A %s from %s failed", type(intent.request).__name__, outbox.stranger(intent.actor))
        return _failure(intent, _BROKEN, language)


def person_at(store: Store, address: Account) -> Person | None:
    return store.people.get(address.name) if address.service == TERMINAL else store.people.owner(address)


def respond(turn: Turn, request: Request) -> Reply:
    """A refusal undoes whatever its use case had begun."""
    try:
        with turn.store.attempt():
            return _dispatch(turn, request)
    except Refusal as refusal:
        return _refused(request, refusal.text(turn.language))


def _without_secrets(request: Request) -> Request:
    match request:
        case Command(text):
            return replace(request, text=mask_known(text))
        case Typed(text):
            return replace(request, text=mask_known(text), edited_from=mask_known(request.edited_from))
        case Submission(_, values):
            return replace(request, values={name: mask_known(text) for name, text in values.items()})
    return request


def _once(workspace: Workspace, store: Store, intent: Intent, request: Request) -> Reply:
    address = intent.actor
    now, key = workspace.clock(), f"{outbox.stranger(address)}:{intent.key}"
    if not store.inbox.receive(key, outbox.stranger(address), now):
        return None
    person = person_at(store, address)
    if person is None or _may_have_joined(workspace, person, address, request):
        viewer, reply = outbox.stranger(address), _from_a_stranger(workspace, store, address, key, request)
    else:
        if address.service != TERMINAL:
            if person.deactivated or person.last_platform != address.service:
                store.people.seen_on(person.id, address.service)
            outbox.wake(store, store.posts.revive(person.id))
        turn = Turn(workspace, store, person, address, now)
        viewer, reply = person.id, respond(turn, request)
        if intent.stores_forms:
            reply = open_forms.remember(turn, reply)
    if isinstance(reply, FormErrors):
        store.inbox.forget(key)
    if isinstance(request, Typed) and isinstance(reply, Notice) and not reply.secret:
        if not reply.passing:
            outbox.tell(store, viewer, reply.message, address)
        return None
    return reply


def _may_have_joined(workspace: Workspace, person: Person, address: Account, request: Request) -> bool:
    """Someone on no team who asks for a draft is looked up like a stranger, which reads the rosters again."""
    org = workspace.org
    if org.teams_of(person.id) or not isinstance(request, Command | Typed):
        return False
    parsed = commands.parse(request.text, typed=isinstance(request, Typed))
    rosters = {team.roster.service for team in org.teams.values() if team.roster}
    return address.service in rosters and parsed is not None and parsed.run is drafting.ask_for_draft


def _dispatch(turn: Turn, request: Request) -> Reply:
    match request:
        case Command(text) | Typed(text):
            if len(text) > MAX_TEXT:
                raise Refusal(_too_long(text))
            if isinstance(request, Typed):
                return direct_messages.answer(turn, request)
            if parsed := commands.read(turn, request):
                return parsed.run(turn, parsed.rest)
            raise Refusal(commands.not_understood(text))
        case Click(action):
            return _call(CLICKS.get(action.name), turn, *action.args)
        case Submission(action, values):
            if long := {name: _too_long(text)(turn.language) for name, text in values.items() if len(text) > MAX_TEXT}:
                return FormErrors(long)
            return _call(FORMS.get(action.name), turn, values, *action.args)


def _call(use_case: Callable[..., Reply] | None, *args: object) -> Reply:
    if use_case is None or len(signature(use_case).parameters) != len(args):
        raise Refusal(_UNKNOWN_BUTTON)
    return use_case(*args)


def _from_a_stranger(workspace: Workspace, store: Store, address: Account, key: str, request: Request) -> Reply:
    language = workspace.org.language
    if isinstance(request, Click | Submission):
        return _refused(request, _WHO_ARE_YOU(language))
    typed = isinstance(request, Typed)
    parsed = commands.parse(request.text, typed=typed)
    if parsed and parsed.run is commands.show_help:
        return Notice(commands.help_message(language))
    if parsed and parsed.run is linking.link and linking.CODE.fullmatch(code := parsed.rest.upper()):
        return notice(_redeem(workspace, store, address, code))
    store.inbox.hold(key, to_json(Held(request.text, typed, dict(request.mentions))))
    store.enqueue(Job(Task.INTRODUCE, outbox.stranger(address)))
    return None if typed else notice(_ONE_MOMENT(language))


def _redeem(workspace: Workspace, store: Store, address: Account, code: str) -> str:
    owner = store.links.redeem_code(code, workspace.clock())
    person = store.people.get(owner) if owner else None
    if person is None:
        return _BAD_CODE(workspace.org.language)
    if person.names_on(address.service):
        return _ONE_ACCOUNT(person.language, name=person.name)
    store.people.link(person.id, address, Proof.CODE, via=next(iter(person.chat_accounts), None))
    return _LINKED(person.language, name=person.name)


def _too_long(text: str) -> Text:
    return _TOO_LONG.fill(over=len(text) - MAX_TEXT, limit=MAX_TEXT)


def _refused(request: Request | Glance | RecallForm, problem: str) -> Reply:
    """A form stays open, so that what was typed is still there."""
    if isinstance(request, Submission) and request.values:
        return FormErrors({next(iter(request.values)): problem})
    return notice(problem)


def _failure(intent: Intent, problem: Text, language: Language) -> Reply:
    if isinstance(intent.request, Command) and intent.request.text:
        problem = _YOU_WROTE.fill(problem=problem, text=mask_known(intent.request.text))
    reply = _refused(intent.request, problem(language))
    return replace(reply, unsaved=True) if isinstance(reply, Notice) else reply
