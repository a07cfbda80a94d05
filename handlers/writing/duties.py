"""Writing the reflection and the blocker plan."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from handlers.core import outbox, report_writes
from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.messages import Form, FormErrors, Reply
from handlers.core.outbox import Topic
from handlers.drafts.earlier_reports import last_reflection
from handlers.writing import duty_forms
from handlers.writing.duty_forms import EXPECTED, NEW_BLOCKER, NEW_PLAN, NONE, OWNER, plan_input, plan_of
from handlers.writing.reader_preview import reader_preview
from pipeline.authoring.edit import fingerprint, one_line, own_line
from pipeline.authoring.gate import Duty, open_duties
from pipeline.authoring.placeholder_check import plan_fault, reflection_fault
from pipeline.domain.item import Blocker, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Text

_CHANGED_MEANWHILE = Text(
    "Since you opened this form, you saved “{text}” here. Save again to replace it.",
    "打开此表单后，你已在这里保存过“{text}”。再次保存将替换它。",
)
_BLOCKER_GONE = Text(
    "The blocker that you planned for is no longer listed. Your plan is below: say what blocks you, and save again.",
    "你写计划的那个阻塞项已不在周报中。计划保留在下方，请填写阻塞内容后再次保存。",
)
_NAME_IT = Text("Say what blocks you.", "请写出阻塞的内容。")
_ONE_OR_THE_OTHER = Text(
    "Untick this to add the blocker, or clear the boxes below.", "要添加阻塞，请取消勾选；否则请清空下面的内容。"
)
_DECIDE = Text("Say what blocks you, or tick the box above.", "请写出阻塞的内容，或勾选上面的选项。")
_NOT_A_DAY = Text("Write a date such as 2026-04-15.", "请按 2026-04-15 的格式填写日期。")


def open_reflection(ctx: RequestContext, report_id: str) -> Form:
    return reflection_form(ctx, access_draft(ctx, report_id))


def reflection_form(ctx: RequestContext, report: Report, typed_id: str = "", lead_in: str = "") -> Form:
    readers = reader_preview(ctx.store, ctx.org, report, ctx.now).reflection
    return duty_forms.reflection_form(report, readers, ctx.language, typed_id, lead_in)


def open_plan(ctx: RequestContext, report_id: str) -> Form:
    return duty_forms.plan_form(access_draft(ctx, report_id), ctx.language)


def save_reflection(ctx: RequestContext, values: Mapping[str, str], report_id: str, typed_id: str) -> Reply:
    report = access_draft(ctx, report_id)
    name, text = next(iter(values.items()), ("", ""))
    current = duty_forms.reflection_input(report)
    fault = reflection_problem(ctx, report, text)
    if not fault and name != current and one_line(text) != one_line(report.reflection or ""):
        fault = _CHANGED_MEANWHILE.fill(text=report.reflection)
    if fault:
        form = reflection_form(ctx, report, typed_id).filled({current: text})
        return FormErrors({current: fault(ctx.language)}, form)
    _save(ctx, replace(report, reflection=text.strip(), reflection_week=None), typed_id, Duty.REFLECTION)
    return None


def reflection_problem(ctx: RequestContext, report: Report, text: str) -> Text | None:
    last = last_reflection(ctx.store, report.person, report.period)
    return reflection_fault(text, last, (item.text for item in report.items if item.origin != "author"))


def save_plan(ctx: RequestContext, values: Mapping[str, str], report_id: str, typed_id: str) -> Reply:
    report = access_draft(ctx, report_id)
    typed = {name: text.strip() for name, text in values.items()}
    planned, errors = _read_plans(report, typed)
    new, new_errors = _read_new_blocker(report, typed)
    errors = new_errors | errors
    result = replace(report.with_items([*planned, *new]), no_blockers=bool(typed.get(NONE)))
    form = duty_forms.plan_form(report, ctx.language, typed_id).filled(typed)
    if not errors and Duty.BLOCKER_PLAN in open_duties(result):
        if result.blockers:
            errors[NEW_PLAN if new else form.inputs[0].name] = plan_fault("") or _DECIDE
        else:
            errors[NEW_BLOCKER] = _DECIDE
    if errors:
        return FormErrors({name: text(ctx.language) for name, text in errors.items()}, form)
    _save(ctx, result, typed_id, Duty.BLOCKER_PLAN)
    return None


def _read_plans(report: Report, typed: dict[str, str]) -> tuple[list[Item], dict[str, Text]]:
    """The listed blockers whose plan was changed. What was typed is refiled in `typed` under today's input names."""
    blockers = {item.id: item for item in report.blockers}
    planned, errors = [], {}
    for name, text in list(typed.items()):
        match = re.fullmatch(r"plan_([0-9a-f]+)_([0-9a-f]+)", name)
        if not match or fingerprint(text) == match[2]:
            continue
        item = blockers.get(match[1])
        if item is None or item.blocker is None:
            if text:
                typed[NEW_PLAN] = "\n".join(filter(None, [typed.get(NEW_PLAN), text]))
                errors[NEW_BLOCKER] = _BLOCKER_GONE
            continue
        typed[plan_input(item)] = text
        if fault := plan_fault(text) if text else None:
            errors[plan_input(item)] = fault
        elif name != plan_input(item) and one_line(text) != one_line(plan_of(item)):
            errors[plan_input(item)] = _CHANGED_MEANWHILE.fill(text=plan_of(item))
        planned.append(replace(item, held=True, blocker=replace(item.blocker, plan=text or None)))
    return planned, errors


def _read_new_blocker(report: Report, typed: Mapping[str, str]) -> tuple[list[Item], dict[str, Text]]:
    what, plan, owner, day = (typed.get(name, "") for name in (NEW_BLOCKER, NEW_PLAN, OWNER, EXPECTED))
    if not (what or plan or owner or day):
        return [], {}
    errors = {}
    if typed.get(NONE) and not report.blockers:
        errors[NONE] = _ONE_OR_THE_OTHER
    if not what:
        errors[NEW_BLOCKER] = _NAME_IT
    if plan and (fault := plan_fault(plan)):
        errors[NEW_PLAN] = fault
    try:
        expected = date.fromisoformat(day) if day else None
    except ValueError:
        return [], errors | {EXPECTED: _NOT_A_DAY}
    item = own_line(what, report.template.keys_taking(Kind.RISK)[0], report)
    blocker = Blocker(report.period.id, one_line(owner) or None, expected, plan or None)
    return [replace(item, kind=Kind.RISK, blocker=blocker)], errors


def _save(ctx: RequestContext, report: Report, typed_id: str, duty: Duty) -> None:
    report_writes.save(ctx.store, report)
    if typed_id and ctx.store.notes.save_as(ctx.person.id, typed_id, duty, ctx.now):
        outbox.mark_changed(ctx.store, Topic.TYPED.about(typed_id))
