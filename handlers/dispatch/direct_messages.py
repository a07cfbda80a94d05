"""Answers a message in the DM, which may be a command, a reply to a report, or text for one."""

import re

from handlers.core import outbox
from handlers.core.context import RequestContext
from handlers.core.intents import TypedMessage
from handlers.core.messages import Notice, notice
from handlers.core.outbox import Topic
from handlers.dispatch import command_parser, small_talk
from handlers.history import browsing
from handlers.people import linking
from handlers.replies import routing
from handlers.schedule import snooze_and_away
from handlers.writing import notes
from pipeline.authoring.edit import MAX_TEXT, too_long
from pipeline.language.text import HAN, Refusal, Text

_SEVERAL_WORDS = re.compile(rf"\S\s+\S|[{HAN}]{{4}}")
_IN_THE_PAST = re.compile(r"(?:[a-df-z]ed|了)\W*$|^已")
_LASTING = (snooze_and_away.away, linking.link, linking.unlink)

_EDIT_NOT_APPLIED = Text(
    "Editing a message does not change what I saved from it. You can save the new words below, and change or remove "
    "the old ones in your draft.",
    "编辑消息不会改动我已经保存的内容。可以在下面保存新的内容，再到草稿里修改或删除原来的。",
)
_NOT_UNDONE = Text(
    "Editing a message does not undo what it did before. I take the new words as a further command.",
    "编辑消息不会撤销它之前的效果，新的内容会作为另一条指令执行。",
)


def answer(ctx: RequestContext, message: TypedMessage) -> Notice | None:
    """Run the message as a command, or offer to keep it for the report, or both if it could be either."""
    parsed = command_parser.read(ctx, message)
    is_a_command = parsed is not None and parsed.is_named
    if not is_a_command and (handled := routing.answer(ctx, message, is_small_talk=parsed is not None)):
        return handled.notice
    if len(message.text) > MAX_TEXT:
        raise Refusal(too_long(message.text))
    if message.edited_from and (parsed is None or parsed.run is notes.add_note):
        return _apply_message_edit(ctx, message, parsed)
    if parsed is None and small_talk.only_agrees(message.text):
        return small_talk.answer_agreement(ctx)
    if parsed is None:
        notes.keep_typed(ctx, message.text)
        return None
    describes_work = parsed.run in (browsing.search, browsing.history) and _IN_THE_PAST.search(parsed.rest)
    before = command_parser.parse(message.edited_from, typed=True) if message.edited_from else None
    if before and before.run in _LASTING:
        outbox.send_notice(ctx.store, ctx.person.id, _NOT_UNDONE(ctx.language), ctx.address)
    if parsed.is_unmistakable or not (describes_work or _SEVERAL_WORDS.search(parsed.rest)):
        return parsed.run(ctx, parsed.rest)
    # “History table migration finished” opens like a command. Unless it works as one, offer to save it too.
    try:
        with ctx.store.attempt():
            reply = parsed.run(ctx, parsed.rest)
    except Refusal as refusal:
        reply = notice(refusal.text(ctx.language))
    else:
        if not (reply.doubtful or describes_work):
            return reply
    outbox.send_notice(ctx.store, ctx.person.id, reply.message, ctx.address)
    notes.keep_typed(ctx, message.text)
    return None


def _apply_message_edit(
    ctx: RequestContext, message: TypedMessage, note: command_parser.ParsedCommand | None
) -> Notice | None:
    """Handle an edited message.

    An open offer takes the new words. Saved text stays: the author may have built on it.
    """
    stored, old = ctx.store.notes, message.edited_from
    if note is None and (open_offers := stored.reword_unsaved(ctx.person.id, old, message.text)):
        for each in open_offers:
            outbox.mark_changed(ctx.store, Topic.TYPED.about(each))
        return None
    before = command_parser.parse(old, typed=True)
    was_saved = before.run is notes.add_note if before else stored.has_saved(ctx.person.id, old)
    if note and not was_saved:
        return note.run(ctx, note.rest)
    if was_saved:
        outbox.send_notice(ctx.store, ctx.person.id, _EDIT_NOT_APPLIED(ctx.language), ctx.address)
    notes.keep_typed(ctx, note.rest if note else message.text)
    return None
