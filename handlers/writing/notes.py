"""Notes, and text typed into the DM. Both are stored before anything else is done with them."""

from dataclasses import replace
from datetime import datetime, timedelta

from handlers.core import outbox, report_writes
from handlers.core.access import access_draft
from handlers.core.context import RenderContext, RequestContext
from handlers.core.intents import Capture
from handlers.core.messages import FormErrors, Message, Notice, Reply, notice, plain
from handlers.core.outbox import Topic
from handlers.drafts.earlier_reports import last_reflection
from handlers.drafts.requests import start_draft
from handlers.writing import blocker_plan, reflection
from handlers.writing.actions import WritingAction
from handlers.writing.duties import save_duty
from pipeline.authoring.edit import MAX_TEXT, one_line
from pipeline.authoring.gate import Duty
from pipeline.authoring.placeholder_check import reflection_fault
from pipeline.authoring.replies.edits import Verb
from pipeline.authoring.replies.parse import read_reply
from pipeline.domain.item import REFERENCE, new_id
from pipeline.domain.period import Span
from pipeline.domain.report import Body, Report, State
from pipeline.drafting.notes import Note
from pipeline.drafting.refresh import with_note
from pipeline.language.text import Refusal, Text, shorten
from pipeline.output.outline import field_label
from storage.notes import AS_NOTE, AS_REPLY

_REPEATED_WITHIN = timedelta(minutes=15)

_WRITE_SOMETHING = Text(
    "Write the note after the word, as in “note Ran the incident review”. "
    "Begin it with “blocker:”, “plan:” or “collab:” to choose its field.",
    "请在后面写上内容，例如“记录 主持了故障复盘”。以“阻塞：”“计划：”或“协作：”开头可指定栏目。",
)
_NOTED = Text("Noted for {week}: “{text}”", "已记入{week}的周报：“{text}”")
_NOTED_UNDER = Text("Added to your draft under “{field}”: “{text}”", "已加入草稿的“{field}”：“{text}”")
_NOTED_FOR_NEXT = Text(
    "{week} is closed, so this is noted for your next report: “{text}”",
    "{week}已经结束填写，这条会写进下一份：“{text}”",
)
_NOTED_ALREADY = Text("I have that note already: “{text}”", "这条已经记下了：“{text}”")
GONE = Text("I no longer have that message. Send it again.", "找不到那条消息了，请重新发送。")
_SAVED_ALREADY = Text("That message has been saved already.", "那条消息已经保存过了。")
DRAFT_FIRST = Text(
    "There is no draft to put this in yet, so I am starting one. Press the button again when it has arrived.",
    "还没有草稿，我正在生成。草稿到达后请再点一次这个按钮。",
)
_ALL_SUBMITTED = Text(
    "You have submitted this week's report. You can save this as a note for the next one.",
    "本周周报已提交，不能再修改。可以把这段话存为记录，写进下一份。",
)

_SAID_BY, _IN_QUOTES = Text("{name}: “{text}”", "{name}：“{text}”"), Text.same("“{text}”")
_NO_WORDS = Text(
    "That message has no words that I can read. Send “note” and a few of your own, with its link.",
    "这条消息里没有我能读取的文字。请发送“记录”加上你的说明和链接。",
)
_TOO_LONG_FOR_ONE = Text(
    "This is too long to keep as one text. Send it in parts.", "这段文字太长，无法整段保存，请分几次发送。"
)

_QUOTED = 200
"""Characters of a typed message that the offer repeats. The whole message is just above it."""

_KEEP = Text("Shall I keep this for your report? “{text}”", "要把这段话放进周报吗？“{text}”")
_AS = {
    WritingAction.TYPED_AS_NOTE: Text("Save as note", "存为记录"),
    WritingAction.TYPED_AS_REFLECTION: Text("Save as reflection", "存为本周思考"),
    WritingAction.TYPED_AS_PLAN: Text("Save as blocker plan", "存为阻塞应对"),
}
_SAVED = {
    Duty.REFLECTION: Text("Saved as your reflection: “{text}”", "已存为本周思考：“{text}”"),
    Duty.BLOCKER_PLAN: Text("Saved as a blocker plan: “{text}”", "已存为阻塞应对：“{text}”"),
    AS_REPLY: Text("Done: “{text}”", "已处理：“{text}”"),
    AS_NOTE: Text("Saved as a note: “{text}”", "已存为记录：“{text}”"),
}


def add_note(ctx: RequestContext, text: str) -> Notice:
    """Handle `note`: store the text, and add it to the draft if there is one."""
    if not text.strip():
        raise Refusal(_WRITE_SOMETHING)
    note = Note(new_id(), text.strip(), _filing_time(ctx))
    if _is_a_repeat(ctx, note):
        return notice(_NOTED_ALREADY(ctx.language, text=note.read()[1]))
    ctx.store.notes.keep(ctx.person.id, note, AS_NOTE)
    return _file_note(ctx, note)


def keep_typed(ctx: RequestContext, text: str) -> None:
    """Store text from the DM, and ask its sender what to save it as."""
    offer(ctx, store_typed(ctx, text))


def store_typed(ctx: RequestContext, text: str) -> str:
    """Store text from the DM until its sender says what it is for, and return its id."""
    note = Note(new_id(), text.strip(), ctx.now)
    ctx.store.notes.keep(ctx.person.id, note, None)
    return note.id


def offer(ctx: RequestContext, typed_id: str) -> None:
    outbox.show(ctx.store, ctx.person.id, Topic.TYPED.about(typed_id), ctx.address)


def mark_used(ctx: RequestContext, typed_id: str) -> None:
    """Record that stored text was acted on as a reply, so that no second press acts on it again."""
    ctx.store.notes.save_as(ctx.person.id, typed_id, AS_REPLY, ctx.now)
    outbox.mark_changed(ctx.store, Topic.TYPED.about(typed_id))


def capture(ctx: RequestContext, message: Capture) -> Notice:
    """Keep a message from elsewhere as a note: its sender's comment, its words and its link."""
    words = shorten(one_line(message.text), MAX_TEXT // 2)
    if words and (message.writer or message.comment):
        words = (_SAID_BY if message.writer else _IN_QUOTES)(ctx.language, name=message.writer, text=words)
    if not (words or message.comment):
        raise Refusal(_NO_WORDS)
    return add_note(ctx, " ".join(filter(None, [shorten(message.comment, MAX_TEXT // 3), words, message.url])))


def typed_as_note(ctx: RequestContext, typed_id: str) -> Reply:
    note = replace(unsaved_note(ctx, typed_id), written_at=_filing_time(ctx))
    if len(note.text) > MAX_TEXT:
        raise Refusal(_TOO_LONG_FOR_ONE)
    if not ctx.store.notes.save_as(ctx.person.id, typed_id, AS_NOTE, note.written_at):
        raise Refusal(_SAVED_ALREADY)
    outbox.mark_changed(ctx.store, Topic.TYPED.about(typed_id))
    return _file_note(ctx, note)


def typed_as_reflection(ctx: RequestContext, typed_id: str) -> Reply:
    text, report = _without_its_label(ctx, typed_id, Verb.REFLECT), current_draft(ctx)
    if len(text) > MAX_TEXT:
        raise Refusal(_TOO_LONG_FOR_ONE)
    if report is None:
        return _reflect_ahead_of_the_draft(ctx, text, typed_id)
    name = reflection.reflection_input(report)
    form = reflection.reflection_form(ctx, report, typed_id)
    if report.reflection:
        return form.with_values({name: f"{report.reflection}\n{text}"})
    refused = reflection.save_reflection(ctx, {name: text}, report.id, typed_id)
    if isinstance(refused, FormErrors):
        return replace(form.with_values({name: text}), intro=tuple(map(plain, refused.errors.values())))
    return None


def _reflect_ahead_of_the_draft(ctx: RequestContext, text: str, typed_id: str) -> Reply:
    """Save the reflection in the report that is being drafted. One that needs the form has to wait for the draft."""
    report = ctx.store.reports.find(ctx.person.id, ctx.due_week)
    assert report
    if report.reflection or reflection_fault(text, last_reflection(ctx.store, report.person, report.period)):
        return notice(DRAFT_FIRST(ctx.language))
    save_duty(ctx, replace(report, reflection=text), typed_id, Duty.REFLECTION)
    return None


def _without_its_label(ctx: RequestContext, typed_id: str, verb: Verb) -> str:
    """Return the stored text without an opening such as “reflection:”."""
    text = unsaved_note(ctx, typed_id).text
    reading = read_reply(text, ctx.org.template_of(ctx.person.id)) if len(text) <= MAX_TEXT else None
    is_labelled = reading and not reading.rest and [each.verb for each in reading.edits] == [verb]
    return reading.edits[0].text if reading and is_labelled else text


def typed_as_plan(ctx: RequestContext, typed_id: str) -> Reply:
    """Open the plan form with the typed text in it. Only the author knows which blocker the plan is for."""
    text, report = _without_its_label(ctx, typed_id, Verb.PLAN_FOR_BLOCKER), current_draft(ctx)
    if report is None:
        return notice(DRAFT_FIRST(ctx.language))
    form = blocker_plan.plan_form(report, ctx.language, typed_id)
    unplanned = [blocker_plan.plan_input(item) for item in report.blockers if not blocker_plan.plan_of(item)]
    box = next((each.name for each in form.inputs if each.name in unplanned), blocker_plan.NEW_PLAN)
    return form.with_values({box: text, blocker_plan.NONE: ""})


def _is_a_repeat(ctx: RequestContext, note: Note) -> bool:
    """Return whether the same note was just saved and has not been removed. People resend when they get no answer."""
    just_now = Span(note.written_at - _REPEATED_WITHIN, note.written_at + timedelta(seconds=1))
    earlier = {each.evidence.id for each in ctx.store.notes.during(ctx.person.id, just_now) if each.text == note.text}
    report = ctx.store.reports.find(ctx.person.id, ctx.org.week_of(ctx.person, note.written_at))
    if report and report.body is Body.WRITTEN and report.state is State.DRAFT:
        return any(earlier.intersection(item.evidence) for item in report.lines)
    return bool(earlier)


def unsaved_note(ctx: RequestContext, typed_id: str) -> Note:
    kept = ctx.store.notes.get(ctx.person.id, typed_id)
    if kept is None or kept.saved_as:
        raise Refusal(_SAVED_ALREADY if kept else GONE)
    return kept.note


def latest_draft(ctx: RequestContext) -> Report | None:
    """Return the sender's latest open draft of this week or the last."""
    drafts = ctx.store.reports.drafts(ctx.person.id, since=ctx.last_week)
    return next((each for each in drafts if each.body is Body.WRITTEN), None)


def current_draft(ctx: RequestContext) -> Report | None:
    """Return the latest open draft. If there is none, start one and return None."""
    if report := latest_draft(ctx):
        return access_draft(ctx, report.id)
    if start_draft(ctx, ctx.due_week).state.submitted:
        raise Refusal(_ALL_SUBMITTED)
    return None


def _filing_time(ctx: RequestContext) -> datetime:
    """Return the time to date a note with, which decides its week. While last week is still due, that is its end."""
    return min(ctx.now, ctx.due_week.end - timedelta(seconds=1))


def _file_note(ctx: RequestContext, note: Note) -> Notice:
    """Add a stored note to its week's draft, if that is open, and return a notice of where it went."""
    period = ctx.org.week_of(ctx.person, note.written_at)
    report = ctx.store.reports.find(ctx.person.id, period)
    outbox.mark_changed(ctx.store, Topic.NOTES.about(ctx.person.id))
    answer, field = _NOTED, None
    if report and (report.state.submitted or report.state is State.SKIPPED):
        answer = _NOTED_FOR_NEXT
    elif report and report.body is not Body.PENDING:
        if report.state is State.ARCHIVED:
            report = report_writes.reopen(ctx, report, "the author added a note")
        report = report_writes.save(ctx.store, with_note(report, note))
        if report.body is Body.WRITTEN and report.items[-1].field != REFERENCE:
            answer, field = _NOTED_UNDER, field_label(report, report.items[-1].field)
    return notice(answer(ctx.language, week=period.label, field=field, text=note.read()[1]))


def render_offer(view: RenderContext, typed_id: str) -> Message | None:
    kept, language = view.store.notes.get(view.viewer, typed_id), view.language
    if kept is None:
        return None
    text = kept.note.text if len(kept.note.text) <= _QUOTED else kept.note.text[:_QUOTED] + "…"
    if kept.saved_as:
        return Message.saying(_SAVED[kept.saved_as](language, text=text))
    return Message.saying(
        _KEEP(language, text=text), *(act.button(label, language, typed_id) for act, label in _AS.items())
    )
