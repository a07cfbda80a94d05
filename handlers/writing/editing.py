"""Copying a field, and the form that rewords, moves, removes and adds its lines."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from handlers.core import outbox, report_writes
from handlers.core.access import access_draft, access_report
from handlers.core.context import RequestContext
from handlers.core.labels import DISMISSING, EDIT, build_form
from handlers.core.messages import Control, Form, FormErrors, Input, Message, Option, Paragraph, Reply, Span, Verbatim
from handlers.core.sections import page_of
from handlers.writing.actions import WritingAction
from pipeline.authoring.edit import (
    APART,
    RESOLVED,
    Change,
    apply_edits,
    destinations,
    fingerprint,
    one_line,
    overfull,
    own_line,
    typed_lines,
    with_summary,
    work_field,
)
from pipeline.domain.evidence import stable_id
from pipeline.domain.item import REFERENCE, REMOVED, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Language, Refusal, Text
from pipeline.output.numbering import Numbering, letter
from pipeline.output.outline import DETAILS, field_label
from pipeline.output.summary import copied_text, summary_of

_NO_SUCH_FIELD = Text(
    "This report has no such field. Use the buttons on its latest message.",
    "这份周报没有这个栏目，请使用最新消息上的按钮。",
)
NO_SUCH_LINE = Text(
    "That line has changed. Use the buttons on the report's latest message.",
    "这一条已有变化，请使用周报最新消息上的按钮。",
)
_NOTHING_TO_COPY = Text("“{field}” is empty, so there is nothing to copy.", "“{field}”是空的，没有可复制的内容。")
_READY = Text("{field}, ready to paste", "{field}（可直接粘贴）")
_FULL = Text(
    "“{field}” holds at most {n} {n:line|lines}. Move one out of it first, or put this elsewhere.",
    "“{field}”最多 {n} 条。请先移出一条，或把这条放到别的栏目。",
)
_CHANGED_MEANWHILE = Text(
    "Since you opened this form, you changed this line to “{text}”. Save again to use the wording here instead.",
    "打开此表单后，这一条已被你改为“{text}”。再次保存将改用这里的文字。",
)
_GONE_MEANWHILE = Text(
    "A line that you reworded has left the report meanwhile. Your wording is here: save again to add it.",
    "你改写的某一条在打开表单后已不在周报中。你的文字保留在这里，再次保存即可添加。",
)

ADD = "add"


_INTRO = Text("{field}. A reworded or moved line keeps its links.", "{field}：改写或移动后，来源链接都会保留。")
_LINE = Text("Line {n}", "第 {n} 条")
_WHERE = Text("Line {n} goes", "第 {n} 条的位置")
_KEEP, _MOVE = Text("Keep here", "留在这里"), Text("Move to {field}", "移到{field}")
_SPLIT, _OWN_LINE = (
    Text("Split into separate lines", "拆分为单独的几条"),
    Text("Give it a line of its own", "单独列为一条"),
)
_SUMMARY = Text("Opening sentence", "开头的概述")
_SUMMARY_HINT = Text(
    "It follows the lines until you change it. Empty it to have none.", "改动之前，它会随下面的内容更新。清空则不显示。"
)
_RESOLVED = Text("Resolved", "已解决")
_SPECIAL = {REFERENCE: Text("Keep for reference only", "仅留作参考"), REMOVED: Text("Remove", "移除")}
_ADD, _ADD_HINT = Text("Add lines", "添加内容"), Text("One item on each line.", "每行一条。")


def copy_field(ctx: RequestContext, report_id: str, field: str) -> None:
    report = access_report(ctx.store, ctx.org, ctx.person.id, report_id).report
    if not report.template.field(field):
        raise Refusal(_NO_SUCH_FIELD)
    if not _send_copy(ctx, report, field, titled=False):
        raise Refusal(_NOTHING_TO_COPY.fill(field=field_label(report, field)))


def copy_all(ctx: RequestContext, report_id: str) -> None:
    """Send each field under its name in a message of its own, in the template's order."""
    report = access_report(ctx.store, ctx.org, ctx.person.id, report_id).report
    for field in report.template.fields:
        _send_copy(ctx, report, field.key, titled=True)


def open_editor(ctx: RequestContext, report_id: str, field: str, page: str) -> Form:
    report = _draft_with(ctx, report_id, field)
    items = page_of(report.items_in(field), int(page) if page.isdecimal() else 0)
    form = edit_form(report, field, [change_as_shown(item, field) for item in items], "", ctx.language)
    summary = summary_of(report)
    if (field, page) != (report.template.fields[0].key, "0"):
        return form
    return _with_summary_input(form, {f"summary_{fingerprint(summary or '')}": summary or ""})


def _with_summary_input(form: Form, values: Mapping[str, str]) -> Form:
    """Return the form opened by the summary among `values`. Its name holds a hash of the text shown."""
    label, hint = _SUMMARY(form.language), _SUMMARY_HINT(form.language)
    inputs = [Input(name, label, Control.TEXT, values[name], hint) for name in values if name.startswith("summary_")]
    return replace(form, inputs=(*inputs, *form.inputs))


def save_edits(ctx: RequestContext, values: Mapping[str, str], report_id: str, field: str) -> Reply:
    """Apply an edit form to the draft, or return it if it conflicts with a newer edit or overfills a field.

    For a form of details, `field` is the id of their line.
    """
    reply = _save_lines(ctx, values, report_id, field)
    return replace(reply, form=reply.form and _with_summary_input(reply.form, values)) if reply else None


def _save_lines(ctx: RequestContext, values: Mapping[str, str], report_id: str, field: str) -> FormErrors | None:
    report = access_draft(ctx, report_id) if _is_a_line(field) else _draft_with(ctx, report_id, field)
    typed, added = read_changes(values, report, field), values.get(ADD, "")
    if any(change.destination not in (*destinations(report), field, RESOLVED, APART) for change in typed):
        raise Refusal(_NO_SUCH_FIELD)
    if conflicts := _conflict_errors(ctx, report, field, typed, added):
        return conflicts

    result = apply_edits(report, typed)
    # A form of details adds a line only to keep the wording of one that has gone.
    added_to = work_field(result) if _is_a_line(field) else field
    result = result.with_items(own_line(text, added_to, result) for text in typed_lines(added))
    for name in (each for each in values if each.startswith("summary_")):
        result = with_summary(result, name.removeprefix("summary_"), values[name])
    for key in set(overfull(result)) - set(overfull(report)):
        spec = report.template.field(key)
        assert spec
        moved_in = [where_input(change) for change in typed if change.destination == key != field]
        problem = _FULL(ctx.language, field=spec.label, n=spec.max_items)
        return FormErrors(
            dict.fromkeys(moved_in or [ADD], problem), edit_form(report, field, typed, added, ctx.language)
        )
    if result != report:
        report_writes.save(ctx.store, result)
    return None


def _send_copy(ctx: RequestContext, report: Report, field: str, *, titled: bool) -> bool:
    label, text = field_label(report, field), copied_text(report, field)
    if text:
        title = [Paragraph((Span(label(ctx.language), bold=True),))] if titled else []
        message = Message(_READY(ctx.language, field=label), (*title, Verbatim(text)))
        double_click = stable_id(report.id, field, text, str(titled), f"{ctx.now:%F %R}")
        outbox.send_notice(ctx.store, ctx.person.id, message, ctx.address, once=double_click)
    return bool(text)


def _is_a_line(field: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{12}", field))


def _draft_with(ctx: RequestContext, report_id: str, field: str) -> Report:
    report = access_draft(ctx, report_id)
    if field not in (REFERENCE, REMOVED) and not report.template.field(field):
        raise Refusal(_NO_SUCH_FIELD)
    return report


def _conflict_errors(
    ctx: RequestContext, report: Report, field: str, typed: list[Change], added: str
) -> FormErrors | None:
    """Return the form with errors if saving would overwrite a newer edit or reword a line that is gone."""
    errors, rebased = {}, []
    for change in typed:
        item = report.item_or_part(change.item)
        if change.orphaned(report):
            added = "\n".join(filter(None, [added, one_line(change.text)]))
            errors[ADD] = _GONE_MEANWHILE(ctx.language)
        elif item and change.conflicts(report):
            rebased.append(replace(change, shown=fingerprint(item.text)))
            errors[text_input(rebased[-1])] = _CHANGED_MEANWHILE(ctx.language, text=item.text)
        else:
            rebased.append(change)
    return FormErrors(errors, edit_form(report, field, rebased, added, ctx.language)) if errors else None


def change_as_shown(item: Item, place: str) -> Change:
    return Change(item.id, fingerprint(item.text), item.text, place, place)


def text_input(change: Change) -> str:
    """Return the input's name. It holds a hash of the text shown, so that an untouched box is not taken for an edit."""
    return f"text_{change.item}_{change.shown}"


def where_input(change: Change) -> str:
    return f"where_{change.item}"


def edit_form(report: Report, field: str, lines: Sequence[Change], added: str, language: Language) -> Form:
    others = [key for key in destinations(report) if key != field]
    moves = [Option(key, _SPECIAL.get(key, _MOVE)(language, field=field_label(report, key))) for key in others]
    holds_blockers = field in report.template.keys_taking(Kind.RISK)
    resolve = [Option(RESOLVED, _RESOLVED(language))] if holds_blockers else []
    inputs, is_details = [], _is_a_line(field)
    numbering = Numbering.of(report)
    places = numbering.places_in(field)
    for count, change in enumerate(lines, 1):
        place = places.get(change.item)
        n = f"{numbering.number_of(field)}{letter(place)}" if place else numbering.number_of(change.item) or count
        reasons = " ".join(f"{each.name}: {each.text}" for each in report.rework if each.item == change.item)
        inputs.append(Input(text_input(change), _LINE(language, n=n), Control.TEXT, change.text, reasons))
        name, label, item = where_input(change), _WHERE(language, n=n), report.item(change.item)
        is_a_theme = item and item.theme and not item.theme.signal.only_counts and report.template.field(field)
        apart = [Option(APART, (_SPLIT if is_a_theme else _OWN_LINE)(language))] if is_a_theme or is_details else []
        options = (Option(field, _KEEP(language)), *resolve, *apart, *moves)
        inputs.append(Input(name, label, Control.CHOICE, change.destination, options=options, attached=True))
    if report.template.field(field) or added:
        inputs.append(Input(ADD, _ADD(language), Control.TEXT, added, _ADD_HINT(language)))
    intro = [_INTRO(language, field=DETAILS if is_details else field_label(report, field))]
    if lines and holds_blockers and not report.team:
        intro.append(DISMISSING(language))
    action = WritingAction.EDIT_DETAILS if is_details else WritingAction.EDIT
    return build_form(EDIT, action.on(report.id, field), inputs, language, *intro)


def read_changes(values: Mapping[str, str], report: Report, field: str) -> list[Change]:
    """Return the form's change for each line. One whose text box is missing keeps its wording, and may still move."""
    changes: dict[str, Change] = {}
    for name, value in values.items():
        if match := re.fullmatch(r"text_([0-9a-f]+)_([0-9a-f]+)", name):
            changes[match[1]] = Change(match[1], match[2], value, field, values.get(f"where_{match[1]}") or field)
        elif name.startswith("where_") and (item := report.item_or_part(name.removeprefix("where_"))):
            changes.setdefault(item.id, replace(change_as_shown(item, field), destination=value or field))
    return list(changes.values())
