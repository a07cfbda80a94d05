"""Shows how a pasted report would lie in the fields, and puts it there once its author has chosen how."""

from dataclasses import replace

from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.messages import Block, Buttons, Message, Notice, Paragraph, notice, plain
from handlers.core.sections import entry_line, footnote, sections
from handlers.replies.actions import ReplyAction
from handlers.replies.editing import save_with_undo
from handlers.writing import notes
from pipeline.authoring.edit import MAX_TEXT
from pipeline.authoring.paste.apply import with_pasted
from pipeline.authoring.paste.parse import Pasted, read_paste
from pipeline.domain.item import REFERENCE
from pipeline.domain.report import Report
from pipeline.language.text import Refusal, Text
from pipeline.output.outline import outline

MAX_PASTE = 20_000
"""Characters in a pasted report. Each of its lines, and its reflection, is held to `MAX_TEXT`."""
_REPLACE, _JOIN = "replace", "join"

_HOW_IT_LIES = Text(
    "This looks like a whole report. I would lay it out like this:", "这看起来是一份完整的周报，我会这样分栏："
)
_CHOICES = {
    _REPLACE: Text("Replace the draft", "替换草稿"),
    _JOIN: Text("Add to the draft", "并入草稿"),
}
_FOR_WEEK = Text("{choice} for {week}", "{choice}（{week}）")
NOT_THAT = Text("Neither", "都不是")
_NOTHING_YET = Text(
    "Nothing has changed yet. Lines that it replaces can be brought back.",
    "目前还没有任何改动。被替换的内容之后仍可恢复。",
)
_PUT_IN = {
    _REPLACE: Text("Your pasted report has replaced the draft's lines.", "已用你粘贴的周报替换草稿内容。"),
    _JOIN: Text("Your pasted report has been added to the draft.", "已把你粘贴的周报并入草稿。"),
}
_PART_TOO_LONG = Text(
    "One part of this has more than {limit} characters. Shorten it, or break it into lines.",
    "其中有一部分超过 {limit} 个字符，请精简或分行。",
).fill(limit=MAX_TEXT)


def offer_paste(ctx: RequestContext, text: str, pasted: Pasted, drafts: list[Report]) -> Notice:
    """Keep the text, and show it laid into the fields with the choice of what to do with it."""
    language, typed_id = ctx.language, notes.store_typed(ctx, text)
    template = drafts[0].template if drafts else ctx.org.template_of(ctx.person.id)
    laid_out = _checked(with_pasted(Report.blank(ctx.person, ctx.due_week, template), pasted, replacing=True))
    blocks: list[Block] = [Paragraph(plain(_HOW_IT_LIES(language)))]
    for key in (*(field.key for field in laid_out.template.fields), REFERENCE):
        field = outline(laid_out, key, language)
        field = replace(field, entries=tuple(replace(each, marks=()) for each in field.entries))
        shown = sections(laid_out, field, language) if field.entries or field.remarks else []
        whole = tuple(entry_line(each, language) for each in field.entries)
        blocks += [replace(each, bullets=whole, after=(), shorter=()) for each in shown] if key == REFERENCE else shown
    targets = [(each.id, _name_of(each) if len(drafts) > 1 else None) for each in drafts] or [("", None)]
    buttons = [
        ReplyAction.PASTE.button(
            _FOR_WEEK.fill(choice=label, week=week) if week else label, language, typed_id, how, target
        )
        for target, week in targets
        for how, label in _CHOICES.items()
    ]
    blocks.append(Buttons((*buttons, ReplyAction.AS_TEXT.button(NOT_THAT, language, typed_id))))
    return Notice(Message(_HOW_IT_LIES(language), (*blocks, *footnote(_NOTHING_YET(language)))))


def _name_of(report: Report) -> Text:
    week = report.period.label
    return Text.same("{team} · {week}").fill(team=report.author_name, week=week) if report.team else week


def paste(ctx: RequestContext, typed_id: str, how: str, report_id: str) -> Notice:
    pasted = read_paste(notes.unsaved_note(ctx, typed_id).text)
    report = access_draft(ctx, report_id) if report_id else notes.current_draft(ctx)
    if report is None:
        return notice(notes.DRAFT_FIRST(ctx.language))
    if pasted is None or how not in _PUT_IN:
        raise Refusal(notes.GONE)
    after = _checked(with_pasted(report, pasted, replacing=how == _REPLACE))
    notes.mark_used(ctx, typed_id)
    # The lines are new, or many are, so the draft is numbered afresh.
    return save_with_undo(ctx, report, replace(after, numbers=()), _PUT_IN[how](ctx.language))


def _checked(report: Report) -> Report:
    plans = (item.blocker.plan for item in report.items if item.blocker)
    if any(len(text or "") > MAX_TEXT for text in (report.reflection, *plans, *(item.text for item in report.items))):
        raise Refusal(_PART_TOO_LONG)
    return report
