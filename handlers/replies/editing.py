"""Makes a reply's edits in a draft, answers in one line, and takes them back."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from handlers.core import report_writes
from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.messages import Notice, notice
from handlers.drafts.earlier_reports import last_reflection
from handlers.replies.actions import ReplyAction
from handlers.writing.notes import keep_typed, store_typed
from pipeline.authoring.edit import fingerprint, work_field
from pipeline.authoring.replies.apply import FieldFull, apply_reply, find_line
from pipeline.authoring.replies.edits import Edit, Reading, Ref, Verb
from pipeline.authoring.undo import Undo
from pipeline.domain.report import Report
from pipeline.language.text import Refusal, Text, shorten
from pipeline.output.numbering import Numbering
from pipeline.output.outline import field_label
from storage.jobs import Job, JobKind
from storage.stored_values import from_json, to_json

_MOST_UNDOABLE = 20

_UNDO = Text("Undo", "撤销")
_UNDONE = Text("Undone: {said}", "已撤销：{said}")
_NOTHING_TO_UNDO = Text(
    "There is nothing to undo. I can take back only what a reply changed in an open draft.",
    "没有可撤销的改动。只有通过回复对草稿做的修改可以撤销。",
)
_AS_IT_WAS = Text("The draft is like that already, so nothing changed.", "草稿已经是这样了，没有改动。")
_WHICH_LEAVES = Text("{full} Which one goes to “{field}”?", "{full}要把哪一条移到“{field}”？")
_MAKE_ROOM = Text("{n}. {text}", "{n}. {text}")
_ONE_AT_A_TIME = Text(
    "Nothing changed: send “undo”, or a request for new wording, in a message of its own and for one line.",
    "没有改动：“撤销”或改写请求请单独发送，一次只针对一条。",
)
_NO_MODEL = Text(
    "No model is set up to reword lines. Send the new words yourself, as in “{ref}: …”.",
    "没有配置可以改写的模型。请直接发送新的文字，例如“{ref}：……”。",
)
_THINKING = Text("I will propose new words for {ref} in a moment.", "稍等，我来为第 {ref} 条拟一个新的写法。")
_LINE_CHANGED = Text(
    "That line has changed since I proposed this. Ask me again.", "这一条之后又有改动，请重新告诉我怎么改。"
)


@dataclass(frozen=True)
class Proposal:
    """A request for new words for one line and, once a model has answered, those words."""

    report: str
    ref: Ref
    shown: str
    """The fingerprint of the line's words when they were asked for."""
    request: str
    address: str
    at: datetime
    text: str = ""


def edit_draft(ctx: RequestContext, report: Report, reading: Reading, typed: str, making_room: int = 0) -> Notice:
    """Make the edits, or raise Refusal. `making_room` is the number of a line that is to leave a full field."""
    edits = reading.edits
    if any(each.verb in (Verb.UNDO, Verb.REQUEST) for each in edits):
        if len(edits) > 1 or len(edits[0].refs) > 1:
            raise Refusal(_ONE_AT_A_TIME)
        return undo(ctx, report.id, "") if edits[0].verb is Verb.UNDO else _ask_the_model(ctx, report, edits[0])
    if making_room:
        edits = (*edits, Edit(Verb.MOVE, (Ref(making_room),), field=work_field(report)))
    try:
        after, said = apply_reply(report, edits, last_reflection(ctx.store, report.person, report.period))
    except FieldFull as full:
        return _ask_to_make_room(ctx, report, full, typed)
    if reading.rest:
        keep_typed(ctx, reading.rest)
    return save_with_undo(ctx, report, after, said(ctx.language))


def save_with_undo(ctx: RequestContext, before: Report, after: Report, said: str) -> Notice:
    change = Undo.of(before, after, said)
    if after.items == before.items and change.remarks[0] == change.remarks[1]:
        return notice(said if after.no_blockers and after.blockers else _AS_IT_WAS(ctx.language))
    key = ctx.store.stash.put(ctx.person.id, to_json(change), ctx.now)
    report_writes.save(ctx.store, replace(after, undoable=(*after.undoable, key)[-_MOST_UNDOABLE:]))
    return notice(said, ReplyAction.UNDO.button(_UNDO, ctx.language, before.id, key))


def undo(ctx: RequestContext, report_id: str, key: str) -> Notice:
    """Take back the reply with this key or, with none, the last one."""
    report = access_draft(ctx, report_id)
    key = key or next(reversed(report.undoable), "")
    stored = ctx.store.stash.get(ctx.person.id, key) if key in report.undoable else None
    if stored is None:
        raise Refusal(_NOTHING_TO_UNDO)
    change = from_json(Undo, stored)
    others = tuple(each for each in report.undoable if each != key)
    report_writes.save(ctx.store, replace(change.applied_to(report), undoable=others))
    # “已撤销：已移除” would read as if the line had just been removed.
    return notice(_UNDONE(ctx.language, said=re.sub("(^|”；)已", r"\1", change.said)))


def _ask_to_make_room(ctx: RequestContext, report: Report, full: FieldFull, typed: str) -> Notice:
    """Ask which line leaves a full field. No line moves that its author did not name."""
    if full.excess > 1 or full.key == work_field(report):
        raise full
    typed_id, numbering, language = store_typed(ctx, typed), Numbering.of(report), ctx.language
    buttons = (
        ReplyAction.AS_EDIT.button(
            _MAKE_ROOM.fill(n=n, text=shorten(line.text, 24)), language, typed_id, report.id, numbering.stamp, n
        )
        for line in report.items_in(full.key)
        if (n := numbering.number_of(line.id))
    )
    return notice(_WHICH_LEAVES(language, full=full.text, field=field_label(report, work_field(report))), *buttons)


def _ask_the_model(ctx: RequestContext, report: Report, edit: Edit) -> Notice:
    (ref,), line = edit.refs, find_line(report, edit.refs[0])
    if ctx.services.writer is None:
        raise Refusal(_NO_MODEL.fill(ref=ref))
    asked = Proposal(report.id, ref, fingerprint(line.text), edit.text, to_json(ctx.address), ctx.now)
    ctx.store.enqueue(Job(JobKind.PROPOSE, ctx.person.id, ctx.store.stash.put(ctx.person.id, to_json(asked), ctx.now)))
    return notice(_THINKING(ctx.language, ref=ref))


def apply_proposal(ctx: RequestContext, key: str) -> Notice:
    stored = ctx.store.stash.get(ctx.person.id, key)
    if stored is None:
        raise Refusal(_LINE_CHANGED)
    proposal = from_json(Proposal, stored)
    report = access_draft(ctx, proposal.report)
    if fingerprint(find_line(report, proposal.ref).text) != proposal.shown:
        raise Refusal(_LINE_CHANGED)
    return edit_draft(ctx, report, Reading((Edit(Verb.REWORD, (proposal.ref,), proposal.text),)), proposal.text)
