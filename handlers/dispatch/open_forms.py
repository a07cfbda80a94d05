"""Stores what a form showed, for a platform that may send back only the inputs that were changed."""

from dataclasses import replace

from handlers.core.context import RequestContext
from handlers.core.messages import Form, FormErrors, Input, Reply
from storage.stored_values import from_json, to_json


def remember(ctx: RequestContext, reply: Reply) -> Reply:
    """Return the reply with its form, if it has one, stored and given a key."""
    if isinstance(reply, FormErrors) and reply.form:
        return replace(reply, form=_store(ctx, reply.form))
    return _store(ctx, reply) if isinstance(reply, Form) else reply


def recall(ctx: RequestContext, key: str) -> Form | None:
    """Return the person's own stored form: its action and language, and each input's name, control and value."""
    stored = ctx.store.stash.get(ctx.person.id, key)
    return from_json(Form, stored) if stored else None


def _store(ctx: RequestContext, form: Form) -> Form:
    # Labels are left out: a reviewer's form has the author's lines in them.
    inputs = tuple(Input(each.name, "", each.control, each.value) for each in form.inputs)
    bare = Form("", form.action, inputs, "", "", form.language)
    return replace(form, key=ctx.store.stash.put(ctx.person.id, to_json(bare), ctx.now))
