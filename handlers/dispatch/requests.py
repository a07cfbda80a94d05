"""Hands a known person's request to the feature that answers it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from inspect import signature

from handlers.core.context import TERMINAL, RequestContext
from handlers.core.intents import Capture, Click, Command, Request, Submission, TypedMessage
from handlers.core.messages import FormErrors, Reply, notice
from handlers.dispatch import command_parser, direct_messages
from handlers.features import BUTTONS, FORMS
from handlers.replies import routing
from handlers.replies.pasting import MAX_PASTE
from handlers.writing import notes
from pipeline.authoring.edit import MAX_TEXT, too_long
from pipeline.domain.people import Account, Person
from pipeline.language.text import Refusal, Text
from storage.db import Store

_UNKNOWN_BUTTON = Text(
    "That button no longer works. Ask for your report again to get new ones.", "这个按钮已失效，请重新获取周报。"
)
_IN_THE_DM = Text("Nothing changed. See our DM.", "没有任何改动，详见私信。")


@dataclass(frozen=True)
class PendingRequest:
    """A request that waits until its sender has been looked up."""

    text: str
    typed: bool
    mentions: dict[str, Account] = field(default_factory=dict)
    captured: Capture | None = None


def person_at(store: Store, address: Account) -> Person | None:
    return store.people.get(address.name) if address.service == TERMINAL else store.people.owner(address)


def respond(ctx: RequestContext, request: Request) -> Reply:
    """Run the request's handler and return its reply. A refusal rolls back whatever the handler had changed."""
    try:
        with ctx.store.attempt():
            return _dispatch(ctx, request)
    except Refusal as refusal:
        return refusal_reply(request, refusal.text(ctx.language))


def _dispatch(ctx: RequestContext, request: Request) -> Reply:
    match request:
        case TypedMessage(text):
            if len(text) > MAX_PASTE:
                raise Refusal(too_long(text, MAX_PASTE))
            return direct_messages.answer(ctx, request)
        case Command(text):
            if len(text) > MAX_TEXT:
                raise Refusal(too_long(text))
            parsed = command_parser.read(ctx, request)
            if not (parsed and parsed.is_named) and (handled := routing.answer(ctx, TypedMessage(text))):
                return handled.notice or notice(_IN_THE_DM(ctx.language))
            if parsed:
                return parsed.run(ctx, parsed.rest)
            raise Refusal(command_parser.not_understood(text))
        case Capture():
            return notes.capture(ctx, request)
        case Click(action):
            return _call(BUTTONS.get(action.name), ctx, *action.args)
        case Submission(action, values):
            if long := {name: too_long(text)(ctx.language) for name, text in values.items() if len(text) > MAX_TEXT}:
                return FormErrors(long)
            return _call(FORMS.get(action.name), ctx, values, *action.args)


def _call(handler: Callable[..., Reply] | None, *args: object) -> Reply:
    """Call a button's or form's handler, or refuse if it is gone or takes other arguments.

    Posted buttons outlive releases, so a handler may gain a parameter only with a default.
    """
    if handler is None:
        raise Refusal(_UNKNOWN_BUTTON)
    try:
        signature(handler).bind(*args)
    except TypeError:
        raise Refusal(_UNKNOWN_BUTTON) from None
    return handler(*args)


def refusal_reply(request: object, problem: str) -> Reply:
    """Return the problem as a reply. A submitted form stays open, so that what was typed is not lost."""
    if isinstance(request, Submission) and request.values:
        return FormErrors({next(iter(request.values)): problem})
    return notice(problem)
