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
    RESOLVED,
    Change,
    apply_edits,
    destinations,
    fingerprint,
    one_line,
    overfull,
    own_line,
    typed_lines,
)
from pipeline.domain.evidence import stable_id
from pipeline.domain.item import REFERENCE, REMOVED, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Language, Refusal, Text
from pipeline.output.outline import field_label, field_text

_NO_SUCH_FIELD = Text(
    "This report has no such field. Use the buttons on its latest message.",
    "这份周报没有这个栏目，请使用最新消息上的按钮。",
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
    return edit_form(report, field, [change_as_shown(item) for item in items], "", ctx.language)


def save_edits(ctx: RequestContext, values: Mapping[str, str], report_id: str, field: str) -> Reply:
    """Apply an edit form to the draft, or return it if it conflicts with a newer edit or overfills a field."""
    report = _draft_with(ctx, report_id, field)
    typed, added = read_changes(values, report, field), values.get(ADD, "")
    if any(change.destination not in (*destinations(report), RESOLVED) for change in typed):
        raise Refusal(_NO_SUCH_FIELD)
    if conflicts := _conflict_errors(ctx, report, field, typed, added):
        return conflicts

    result = apply_edits(report, typed)
    result = result.with_items(own_line(text, field, result) for text in typed_lines(added))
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
    label, text = field_label(report, field), field_text(report, field)
    if text:
        title = [Paragraph((Span(label(ctx.language), bold=True),))] if titled else []
        message = Message(_READY(ctx.language, field=label), (*title, Verbatim(text)))
        double_click = stable_id(report.id, field, text, str(titled), f"{ctx.now:%F %R}")
        outbox.send_notice(ctx.store, ctx.person.id, message, ctx.address, once=double_click)
    return bool(text)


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
        item = report.item(change.item)
        if change.orphaned(report):
            added = "\n".join(filter(None, [added, one_line(change.text)]))
            errors[ADD] = _GONE_MEANWHILE(ctx.language)
        elif item and change.conflicts(report):
            rebased.append(replace(change, shown=change_as_shown(item).shown))
            errors[text_input(rebased[-1])] = _CHANGED_MEANWHILE(ctx.language, text=item.text)
        else:
            rebased.append(change)
    return FormErrors(errors, edit_form(report, field, rebased, added, ctx.language)) if errors else None


def change_as_shown(item: Item) -> Change:
    return Change(item.id, fingerprint(item.text), item.text, item.field, item.field)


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
    options = (Option(field, _KEEP(language)), *resolve, *moves)
    inputs = []
    for n, change in enumerate(lines, 1):
        reasons = " ".join(f"{each.name}: {each.text}" for each in report.rework if each.item == change.item)
        inputs.append(Input(text_input(change), _LINE(language, n=n), Control.TEXT, change.text, reasons))
        name, label = where_input(change), _WHERE(language, n=n)
        inputs.append(Input(name, label, Control.CHOICE, change.destination, options=options, attached=True))
    if report.template.field(field) or added:
        inputs.append(Input(ADD, _ADD(language), Control.TEXT, added, _ADD_HINT(language)))
    intro = [_INTRO(language, field=field_label(report, field))]
    if lines and holds_blockers:
        intro.append(DISMISSING(language))
    return build_form(EDIT, WritingAction.EDIT.on(report.id, field), inputs, language, *intro)


def read_changes(values: Mapping[str, str], report: Report, field: str) -> list[Change]:
    """Return the form's change for each line. One whose text box is missing keeps its wording, and may still move."""
    changes: dict[str, Change] = {}
    for name, value in values.items():
        if match := re.fullmatch(r"text_([0-9a-f]+)_([0-9a-f]+)", name):
            changes[match[1]] = Change(match[1], match[2], value, field, values.get(f"where_{match[1]}") or field)
        elif name.startswith("where_") and (item := report.item(name.removeprefix("where_"))):
            changes.setdefault(item.id, replace(change_as_shown(item), origin=field, destination=value or field))
    return list(changes.values())
