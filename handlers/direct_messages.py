"""Answers a message in the DM, which may be a command, text for the report, or either."""

import re

from handlers import commands, outbox
from handlers.archive import browsing
from handlers.cases import linking, noting, timing
from handlers.intents import Typed
from handlers.messages import Message, Notice, notice
from handlers.outbox import Topic
from handlers.workspace import Turn
from pipeline.text import HAN, Refusal, Text

_SEVERAL_WORDS = re.compile(rf"\S\s+\S|[{HAN}]{{4}}")
_IN_THE_PAST = re.compile(r"(?:[a-df-z]ed|了)\W*$|^已")
_LASTING = (timing.away, linking.link, linking.unlink)

_EDIT_NOT_APPLIED = Text(
    "Editing a message does not change what I saved from it. You can save the new words below, and change or remove "
    "the old ones in your draft.",
    "编辑消息不会改动我已经保存的内容。可以在下面保存新的内容，再到草稿里修改或删除原来的。",
)
_STILL_STANDS = Text(
    "Editing a message does not undo what it did before. I take the new words as a further command.",
    "编辑消息不会撤销它之前的效果，新的内容会作为另一条指令执行。",
)


def answer(turn: Turn, message: Typed) -> Notice | None:
    parsed = commands.read(turn, message)
    if message.edited_from and (parsed is None or parsed.run is noting.add_note):
        return _follow_edit(turn, message, parsed)
    if parsed is None:
        noting.keep_typed(turn, message.text)
        return None
    tells_work = parsed.run in (browsing.search, browsing.history) and _IN_THE_PAST.search(parsed.rest)
    if message.edited_from and (before := commands.parse(message.edited_from, typed=True)) and before.run in _LASTING:
        outbox.tell(turn.store, turn.person.id, Message.saying(_STILL_STANDS(turn.language)), turn.address)
    if not (tells_work or _SEVERAL_WORDS.search(parsed.rest)):
        return parsed.run(turn, parsed.rest)
    # “History table migration finished” opens like a command. Unless it works as one, it is offered back too.
    try:
        with turn.store.attempt():
            reply = parsed.run(turn, parsed.rest)
    except Refusal as refusal:
        reply = notice(refusal.text(turn.language))
    else:
        if not (reply.doubtful or tells_work):
            return reply
    outbox.tell(turn.store, turn.person.id, reply.message, turn.address)
    noting.keep_typed(turn, message.text)
    return None


def _follow_edit(turn: Turn, message: Typed, note: commands.Parsed | None) -> Notice | None:
    """An offer that is still open takes the new words. What was saved stays, since the author may have built on it."""
    notes, old = turn.store.notes, message.edited_from
    if note is None and (open_offers := notes.reword_unsaved(turn.person.id, old, message.text)):
        for each in open_offers:
            outbox.changed(turn.store, Topic.TYPED.about(each))
        return None
    before = commands.parse(old, typed=True)
    was_saved = before.run is noting.add_note if before else notes.has_saved(turn.person.id, old)
    if note and not was_saved:
        return note.run(turn, note.rest)
    if was_saved:
        outbox.tell(turn.store, turn.person.id, Message.saying(_EDIT_NOT_APPLIED(turn.language)), turn.address)
    noting.keep_typed(turn, note.rest if note else message.text)
    return None
