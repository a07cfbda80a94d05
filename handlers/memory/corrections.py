"""The “This is wrong” form, with which an author corrects drafted lines."""

import re
from collections.abc import Mapping

from handlers.core import report_writes
from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.messages import Form, FormErrors, Reply
from handlers.core.sections import page_of
from handlers.memory.views import reason_input, wording_input, wrong_form
from pipeline.authoring.edit import one_line
from pipeline.domain.item import Item
from pipeline.language.text import Refusal, Text
from pipeline.memory.corrections import Correction, CorrectionReason, apply_correction, basis, can_be_wrong
from pipeline.memory.recall import apply_memory

_NO_LINES = Text(
    "None of these lines is my drafting any more. Use the buttons on the report's latest message.",
    "这里已经没有我生成的内容了，请使用周报最新消息上的按钮。",
)
_NEEDS_WORDING = Text("Write the whole line as it should read.", "请写出这一条完整的正确内容。")
_NO_WORDING = Text(
    "Choose “Wrong fact” to use this wording, or clear it.", "要使用这段文字，请选择“事实有误”；否则请清空。"
)
_CHANGED = Text(
    "This line has changed since you opened the form, so nothing was saved. Read it and save again.",
    "打开表单后这一条有了变化，所以还没有保存。请看过后再次保存。",
)
_GONE = Text(
    "This line has left the report since you opened the form. Clear its boxes to save the rest.",
    "打开表单后这一条已不在周报中。清空这一条的选项和文字，即可保存其余内容。",
)


def open_form(ctx: RequestContext, report_id: str, field: str, page: str) -> Form:
    """Return the form for a page of a field's lines or, if `field` is the id of a line, of its details."""
    report = access_draft(ctx, report_id)
    line = report.item(field)
    items = [each for each in line.pieces if each.id != line.head] if line else report.items_in(field)
    lines = list(filter(can_be_wrong, page_of(items, int(page) if page.isdecimal() else 0)))
    if not lines:
        raise Refusal(_NO_LINES)
    return wrong_form(report, lines, ctx.language)


def save(ctx: RequestContext, values: Mapping[str, str], report_id: str) -> Reply:
    """Store the corrections and apply them to the draft, or return the form with errors."""
    report = access_draft(ctx, report_id)
    shown: list[Item] = []
    made, errors, typed = [], {}, dict(values)
    for name, chosen in values.items():
        if not (match := re.fullmatch(r"why_([0-9a-f]+)_[0-9a-f]+", name)):
            continue
        item, wording = report.item_or_part(match[1]), one_line(values.get(wording_input(match[1]), ""))
        reason = next(
            (each for each in CorrectionReason if each == chosen), CorrectionReason.WRONG_FACT if wording else None
        )
        if item is None or not can_be_wrong(item):
            if reason:
                return FormErrors({name: _GONE(ctx.language)})
            continue
        shown.append(item)
        typed[reason_input(item)] = chosen
        if reason and name != reason_input(item):
            errors[reason_input(item)] = _CHANGED
        elif reason is CorrectionReason.WRONG_FACT and wording in ("", item.text):
            errors[wording_input(item.id)] = _NEEDS_WORDING
        elif reason is not CorrectionReason.WRONG_FACT and wording:
            errors[wording_input(item.id)] = _NO_WORDING
        elif reason:
            made.append(Correction.of(report, item, reason, ctx.now, wording))
    if errors:
        form = wrong_form(report, shown, ctx.language).with_values(typed)
        return FormErrors({name: text(ctx.language) for name, text in errors.items()}, form)

    memories, earlier = ctx.store.memories, ctx.store.memories.of(ctx.person.id).corrections
    for correction in made:
        # A new correction replaces an older one of the same sort on the same work. A corrected wording and a
        # removal are different sorts, so the wording still applies if the work moves to another week.
        for old in earlier:
            is_alike = bool(old.wording) == bool(correction.wording) and old.is_about(correction.line)
            if is_alike and all(map(correction.knows, basis(old.line, old.evidence))):
                memories.drop(old)
        memories.keep(ctx.person.id, correction)
        report = apply_correction(report, correction)
    if made:
        report_writes.save(ctx.store, apply_memory(report, memories.of(ctx.person.id)))
    return None
