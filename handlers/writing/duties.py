"""The forms for the two parts that only the author can write: the reflection and the blocker plan."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from handlers.core import outbox, report_writes
from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.labels import DUTIES, build_form
from handlers.core.messages import CHECKED, Control, Form, FormErrors, Input, Reply
from handlers.core.outbox import Topic
from handlers.core.sections import PAGE
from handlers.drafts.earlier_reports import last_reflection
from handlers.writing.actions import WritingAction
from handlers.writing.reader_preview import reader_preview
from pipeline.authoring.edit import fingerprint, one_line, own_line
from pipeline.authoring.gate import Duty, open_duties
from pipeline.authoring.placeholder_check import PLAN_EXAMPLE, plan_fault, reflection_fault
from pipeline.domain.item import Blocker, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text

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

NEW_BLOCKER, NEW_PLAN, OWNER, EXPECTED, NONE = "blocker", "plan", "owner", "expected", "none"

_QUESTION = Text("Your biggest takeaway, beyond the code?", "除了代码，这周你最大的收获是什么？")
_QUESTION_HINT = Text("A sentence or two in your own words.", "用自己的话写一两句就好。")
_PLAN_ONE = Text(
    "Give at least one blocker a plan: what you will do, with whom, by when.",
    "至少为一个阻塞写出应对计划：做什么、找谁、何时完成。",
)
_NONE_LISTED = Text(
    "No blocker is listed. Add one with a plan, or confirm that there is none.",
    "目前没有阻塞项。请添加一个并写出应对计划，或确认本周没有阻塞。",
)
_PLAN_FOR = Text("Plan for: {blocker}", "应对计划：{blocker}")
_FOR_EXAMPLE = Text("For example: {example}", "例如：{example}").fill(example=PLAN_EXAMPLE)
_LAST_PLAN = Text("Your last plan: {plan}", "上次的计划：{plan}")
_NO_BLOCKERS = Text("Nothing blocks me this week", "本周没有阻塞")
_BLOCKER, _ANOTHER = Text("What blocks you?", "遇到了什么阻塞？"), Text("Another blocker", "其他阻塞")
_YOUR_PLAN = Text("What will you do about it?", "你打算怎么应对？")
_OWNER, _EXPECTED = Text("Who can clear it?", "谁能解决？"), Text("Expected by", "预计解决日期")


def open_reflection(ctx: RequestContext, report_id: str) -> Form:
    return reflection_form(ctx, access_draft(ctx, report_id))


def reflection_form(ctx: RequestContext, report: Report, typed_id: str = "", lead_in: str = "") -> Form:
    language, readers = ctx.language, reader_preview(ctx.store, ctx.org, report, ctx.now).reflection
    text, action = report.reflection or "", WritingAction.REFLECT.on(report.id, typed_id)
    box = Input(reflection_input(report), _QUESTION(language), Control.TEXT, text, _QUESTION_HINT(language))
    return build_form(DUTIES[Duty.REFLECTION], action, [box], language, lead_in, readers(language))


def open_plan(ctx: RequestContext, report_id: str) -> Form:
    return plan_form(access_draft(ctx, report_id), ctx.language)


def save_reflection(ctx: RequestContext, values: Mapping[str, str], report_id: str, typed_id: str) -> Reply:
    """Save the reflection, or return the form if it is a placeholder or would overwrite a newer one."""
    report = access_draft(ctx, report_id)
    name, text = next(iter(values.items()), ("", ""))
    current = reflection_input(report)
    last = last_reflection(ctx.store, report.person, report.period)
    fault = reflection_fault(text, last, (item.text for item in report.items if item.origin != "author"))
    if not fault and name != current and one_line(text) != one_line(report.reflection or ""):
        fault = _CHANGED_MEANWHILE.fill(text=report.reflection)
    if fault:
        form = reflection_form(ctx, report, typed_id).with_values({current: text})
        return FormErrors({current: fault(ctx.language)}, form)
    _save(ctx, replace(report, reflection=text.strip(), reflection_week=None), typed_id, Duty.REFLECTION)
    return None


def save_plan(ctx: RequestContext, values: Mapping[str, str], report_id: str, typed_id: str) -> Reply:
    """Save the blocker plans, a new blocker or “nothing blocks me”, or return the form with errors."""
    report = access_draft(ctx, report_id)
    typed = {name: text.strip() for name, text in values.items()}
    planned, errors = _read_plans(report, typed)
    new, new_errors = _read_new_blocker(report, typed)
    errors = new_errors | errors
    result = replace(report.with_items([*planned, *new]), no_blockers=bool(typed.get(NONE)))
    form = plan_form(report, ctx.language, typed_id).with_values(typed)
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
    """Return the blockers whose plan was changed, and any errors. Copies text in `typed` to the current input names."""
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


def reflection_input(report: Report) -> str:
    """Return the input's name.

    It holds a hash of the text shown, so that a change made meanwhile is noticed on save.
    """
    return f"reflection_{fingerprint(report.reflection or '')}"


def plan_of(item: Item) -> str:
    return (item.blocker and item.blocker.plan) or ""


def plan_input(item: Item) -> str:
    return f"plan_{item.id}_{fingerprint(plan_of(item))}"


def plan_form(report: Report, language: Language, typed_id: str = "", lead_in: str = "") -> Form:
    # Those with a plan come first, so that a plan is always within reach however many blockers there are.
    blockers = sorted(report.blockers, key=lambda item: not plan_of(item))[: 2 * PAGE]
    inputs, example = [], _FOR_EXAMPLE(language)
    for item in blockers:
        last_plan = item.blocker and item.blocker.last_plan
        hint = _LAST_PLAN(language, plan=last_plan) if last_plan else example
        label = _PLAN_FOR(language, blocker=item.text)
        inputs.append(Input(plan_input(item), label, Control.TEXT, plan_of(item), hint))
        example = ""  # Only the form's first plan shows the example.
    if not blockers:
        inputs.append(Input(NONE, _NO_BLOCKERS(language), Control.CHECK, CHECKED if report.no_blockers else ""))
    inputs += [
        Input(NEW_BLOCKER, (_ANOTHER if blockers else _BLOCKER)(language), attached=not blockers),
        Input(NEW_PLAN, _YOUR_PLAN(language), Control.TEXT, hint=example, attached=True),
        Input(OWNER, _OWNER(language), attached=True),
        Input(EXPECTED, _EXPECTED(language), Control.DAY, attached=True),
    ]
    intro = [lead_in, (_PLAN_ONE if blockers else _NONE_LISTED)(language)]
    return build_form(DUTIES[Duty.BLOCKER_PLAN], WritingAction.PLAN.on(report.id, typed_id), inputs, language, *intro)
