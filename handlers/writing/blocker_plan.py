"""The form for a blocker's plan, owner and date, or for confirming that there is no blocker."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.labels import DUTIES, build_form
from handlers.core.messages import CHECKED, Control, Form, Input, Reply
from handlers.writing.actions import WritingAction
from handlers.writing.duties import CHANGED_MEANWHILE, Filled, save_duty
from pipeline.authoring.edit import fingerprint, one_line, own_line
from pipeline.authoring.gate import Duty, open_duties
from pipeline.authoring.placeholder_check import PLAN_EXAMPLE, plan_fault
from pipeline.domain.item import Blocker, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text

NEW_BLOCKER, NEW_PLAN, OWNER, EXPECTED, NONE = "blocker", "plan", "owner", "expected", "none"
_LISTED = re.compile(rf"({NEW_PLAN}|{OWNER}|{EXPECTED})_([0-9a-f]+)_([0-9a-f]+)")
"""The name of a listed blocker's input: what it holds, the line's id, and a hash of the value that was shown."""
_MOST_BLOCKERS = 30
_ROOM = 35
"""Inputs for listed blockers. A form has at most 40, and five are for the reflection and a new blocker."""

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
_ITS_OWNER = Text("Who is needed to clear that one?", "这个阻塞找谁解决？")
_ITS_DAY = Text("When should it be cleared?", "预计何时解决？")


def open_plan(ctx: RequestContext, report_id: str) -> Form:
    return plan_form(access_draft(ctx, report_id), ctx.language)


def plan_form(report: Report, language: Language, typed_id: str = "") -> Form:
    inputs, action = plan_boxes(report, language, may_add=True), WritingAction.PLAN.on(report.id, typed_id)
    intro = _PLAN_ONE if report.blockers else _NONE_LISTED
    return build_form(DUTIES[Duty.BLOCKER_PLAN], action, inputs, language, intro(language))


def plan_boxes(report: Report, language: Language, *, may_add: bool) -> list[Input]:
    """Return the inputs of each listed blocker, and those of a new one if `may_add` or none is listed."""
    # Those with a plan come first, so that a plan is always within reach however many blockers there are.
    blockers = sorted(report.blockers, key=lambda item: not plan_of(item))[:_MOST_BLOCKERS]
    inputs, example, is_the_only_one = [], _FOR_EXAMPLE(language), len(blockers) == 1 and not may_add
    for place, item in enumerate(blockers):
        last_plan, shown = item.blocker and item.blocker.last_plan, _values_of(item)
        hint = _LAST_PLAN(language, plan=last_plan) if last_plan else example
        label = _PLAN_FOR(language, blocker=item.text)
        inputs.append(Input(plan_input(item), label, Control.TEXT, plan_of(item), hint, required=is_the_only_one))
        if place < (_ROOM - len(blockers)) // 2:
            inputs += [
                Input(_name(OWNER, item), _OWNER(language), value=shown[OWNER], attached=True),
                Input(_name(EXPECTED, item), _EXPECTED(language), Control.DAY, shown[EXPECTED], attached=True),
            ]
        example = ""  # Only the form's first plan shows the example.
    if blockers and not may_add:
        return inputs
    if not blockers:
        inputs.append(Input(NONE, _NO_BLOCKERS(language), Control.CHECK, CHECKED if report.no_blockers else ""))
    return [
        *inputs,
        Input(NEW_BLOCKER, (_ANOTHER if blockers else _BLOCKER)(language), attached=not blockers),
        Input(NEW_PLAN, _YOUR_PLAN(language), Control.TEXT, hint=example, attached=True),
        Input(OWNER, (_ITS_OWNER if blockers else _OWNER)(language), attached=True),
        Input(EXPECTED, (_ITS_DAY if blockers else _EXPECTED)(language), Control.DAY, attached=True),
    ]


def save_plan(ctx: RequestContext, values: Mapping[str, str], report_id: str, typed_id: str) -> Reply:
    report = access_draft(ctx, report_id)
    filled = read_plan(report, values)
    if filled.errors:
        return filled.refusal(plan_form(report, ctx.language, typed_id))
    save_duty(ctx, filled.report, typed_id, Duty.BLOCKER_PLAN)
    return None


def read_plan(report: Report, values: Mapping[str, str]) -> Filled:
    """Read the plans, a new blocker or “nothing blocks me”. They are refused unless they meet the duty."""
    typed = {name: text.strip() for name, text in values.items()}
    changed, errors = _read_listed(report, typed)
    new, new_errors = _read_new_blocker(report, typed)
    errors = new_errors | errors
    result = replace(report.with_items([*changed, *new]), no_blockers=bool(typed.get(NONE)))
    if not errors and Duty.BLOCKER_PLAN in open_duties(result):
        if result.blockers:
            first = min(result.blockers, key=lambda item: plan_input(item) not in typed)
            errors[NEW_PLAN if new else plan_input(report.item(first.id) or first)] = plan_fault("") or _DECIDE
        else:
            errors[NEW_BLOCKER] = _DECIDE
    return Filled(result, typed, errors)


def _read_listed(report: Report, typed: dict[str, str]) -> tuple[list[Item], dict[str, Text]]:
    """Return the listed blockers that were changed, and any errors. Copies text in `typed` to today's input names."""
    listed, changed, errors = {item.id: item for item in report.blockers}, dict[str, Item](), {}
    for name, text in list(typed.items()):
        match = _LISTED.fullmatch(name)
        if not match or fingerprint(text) == match[3]:
            continue
        part, item = match[1], listed.get(match[2])
        if item is None:
            if text:
                typed[part] = "\n".join(filter(None, [typed.get(part) if part == NEW_PLAN else "", text]))
                errors[NEW_BLOCKER] = _BLOCKER_GONE
            continue
        current, saved = _name(part, item), _values_of(item)[part]
        typed[current] = text
        if fault := _fault_of(part, text):
            errors[current] = fault
        elif name != current and one_line(text) != one_line(saved):
            errors[current] = CHANGED_MEANWHILE.fill(text=saved)
        else:
            changed[item.id] = _with_value(changed.get(item.id, item), part, text)
    return [*changed.values()], errors


def _read_new_blocker(report: Report, typed: Mapping[str, str]) -> tuple[list[Item], dict[str, Text]]:
    what, given = typed.get(NEW_BLOCKER, ""), {part: typed.get(part, "") for part in (NEW_PLAN, OWNER, EXPECTED)}
    if not (what or any(given.values())):
        return [], {}
    errors = {part: fault for part, text in given.items() if (fault := _fault_of(part, text))}
    if typed.get(NONE) and not report.blockers:
        errors[NONE] = _ONE_OR_THE_OTHER
    if not what:
        errors[NEW_BLOCKER] = _NAME_IT
    if errors:
        return [], errors
    line = own_line(what, report.template.keys_taking(Kind.RISK)[0], report)
    line = replace(line, kind=Kind.RISK, blocker=Blocker(report.period.id))
    for part, text in given.items():
        line = _with_value(line, part, text) if text else line
    return [line], {}


def _fault_of(part: str, text: str) -> Text | None:
    if text and part == EXPECTED:
        try:
            date.fromisoformat(text)
        except ValueError:
            return _NOT_A_DAY
    return plan_fault(text) if text and part == NEW_PLAN else None


def _with_value(item: Item, part: str, text: str) -> Item:
    assert item.blocker
    if part == NEW_PLAN:
        return replace(item, held=True, blocker=replace(item.blocker, plan=text or None))
    if part == OWNER:
        blocker = replace(item.blocker, owner=one_line(text) or None)
    else:
        blocker = replace(item.blocker, expected=date.fromisoformat(text) if text else None)
    return replace(item, held=True, blocker=blocker, blocker_edited=True)


def _values_of(item: Item) -> dict[str, str]:
    assert item.blocker
    day = item.blocker.expected
    return {
        NEW_PLAN: item.blocker.plan or "",
        OWNER: item.blocker.owner or "",
        EXPECTED: day.isoformat() if day else "",
    }


def _name(part: str, item: Item) -> str:
    return f"{part}_{item.id}_{fingerprint(_values_of(item)[part])}"


def plan_of(item: Item) -> str:
    return _values_of(item)[NEW_PLAN]


def plan_input(item: Item) -> str:
    return _name(NEW_PLAN, item)
