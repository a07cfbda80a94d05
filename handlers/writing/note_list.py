"""Lists the notes that wait for someone's next report, and deletes one."""

from dataclasses import replace

from handlers.core import outbox, report_writes
from handlers.core.context import RenderContext, RequestContext
from handlers.core.messages import Block, Message, Notice, Paragraph, Section, Span, notice
from handlers.core.outbox import Topic
from handlers.core.sections import footnote
from handlers.drafts.earlier_reports import history_of
from handlers.writing.actions import WritingAction
from pipeline.domain.item import Item
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from pipeline.drafting.notes import Note
from pipeline.drafting.themes.lines import without_parts
from pipeline.language.text import Refusal, Text, shorten

_MOST_LISTED = 20

_TITLE = Text("Your notes for the next report", "待写进周报的记录")
_NONE = Text(
    "No note waits for your next report. Send “note” and a few words to keep one.",
    "还没有待写进周报的记录。发送“记录”加上内容即可记一条。",
)
_DAY, _DELETE = Text("{day}", "{day}"), Text("Delete", "删除")
_OLDER = Text(
    "And {n} older {n:note|notes}, listed as these are deleted.", "另有 {n} 条更早的记录，删除上面的之后会列出。"
)
_IN_THE_DM = Text("Your notes are in our DM.", "你的记录已发到私信。")
_DELETED = Text("Deleted: “{text}”", "已删除：“{text}”")
_NOT_WAITING = Text(
    "That note is deleted already, or is in a report that you submitted.", "这条记录已被删除，或已写进你提交的周报。"
)


def list_notes(ctx: RequestContext, _words: str) -> Notice:
    outbox.repost(ctx.store, ctx.person.id, Topic.NOTES.about(ctx.person.id), ctx.address)
    return notice(_IN_THE_DM(ctx.language), passing=True)


def render_notes(view: RenderContext, _person: str) -> Message | None:
    person, language = view.store.people.get(view.viewer), view.language
    if person is None:
        return None
    waiting = _waiting(view, person)
    if not waiting:
        return Message.saying(_NONE(language))
    blocks: list[Block] = [Paragraph((Span(_TITLE(language), bold=True),))]
    for note in waiting[-_MOST_LISTED:]:
        day = _DAY(language, day=view.org.week_of(person, note.written_at).local(note.written_at).date())
        delete = WritingAction.DELETE_NOTE.button(_DELETE, language, note.id)
        blocks.append(Section(day, ((Span(shorten(note.text, 300)),),), menu=(delete,)))
    older = len(waiting) - _MOST_LISTED
    return Message(_TITLE(language), (*blocks, *footnote(_OLDER(language, n=older) if older > 0 else "")))


def delete_note(ctx: RequestContext, note_id: str) -> Notice:
    """Delete a note, and its line in any open draft unless its author has reworded that."""
    note = next((each for each in _waiting(ctx, ctx.person) if each.id == note_id), None)
    if note is None:
        raise Refusal(_NOT_WAITING)
    ctx.store.notes.delete(ctx.person.id, note.id)
    for draft in ctx.store.reports.drafts(ctx.person.id, since=ctx.org.week_of(ctx.person, note.written_at)):
        if note.evidence.id in draft.evidence_by_id:
            # What is kept for Undo may hold the note's words.
            ctx.store.stash.delete(draft.undoable)
            report_writes.save(ctx.store, replace(_without(draft, note), undoable=()))
    outbox.mark_changed(ctx.store, Topic.NOTES.about(ctx.person.id))
    return notice(_DELETED(ctx.language, text=shorten(note.text, 200)))


def _waiting(ctx: RequestContext | RenderContext, person: Person) -> list[Note]:
    """Return the notes that no submitted report has told, the oldest first."""
    return history_of(ctx.store, person.id, ctx.org.week_of(person, ctx.now).shifted(1)).unreported_notes


def _without(report: Report, note: Note) -> Report:
    def is_the_note(piece: Item) -> bool:
        return piece.evidence == (note.evidence.id,) and (not piece.held or piece.text == note.read()[1])

    gone = {piece.id for item in report.items for piece in item.pieces if is_the_note(piece)}
    items = tuple(left for item in report.items if (left := without_parts(item, gone, report.evidence_by_id)))
    is_used = any(note.evidence.id in item.evidence for item in items)
    return replace(
        report, items=items, evidence=tuple(each for each in report.evidence if is_used or each.id != note.evidence.id)
    )
