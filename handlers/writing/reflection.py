"""The form for the reflection, which only the author can write."""

from collections.abc import Mapping
from dataclasses import replace

from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.labels import DUTIES, build_form
from handlers.core.messages import Control, Form, Input, Reply
from handlers.drafts.earlier_reports import last_reflection
from handlers.writing.actions import WritingAction
from handlers.writing.duties import CHANGED_MEANWHILE, Filled, save_duty
from handlers.writing.reader_preview import reader_preview
from pipeline.authoring.edit import fingerprint, one_line
from pipeline.authoring.gate import Duty
from pipeline.authoring.placeholder_check import reflection_fault
from pipeline.domain.report import Report
from pipeline.language.text import Text

_PREFIX = "reflection_"

_QUESTION = Text("Your biggest takeaway, beyond the code?", "除了代码，这周你最大的收获是什么？")
_WITHOUT_CODE = Text("Your biggest takeaway this week?", "这周你最大的收获是什么？")
_HINT = Text("A sentence or two in your own words.", "用自己的话写一两句就好。")


def open_reflection(ctx: RequestContext, report_id: str) -> Form:
    return reflection_form(ctx, access_draft(ctx, report_id))


def reflection_form(ctx: RequestContext, report: Report, typed_id: str = "") -> Form:
    readers = reader_preview(ctx.store, ctx.org, report, ctx.now).reflection(ctx.language)
    action = WritingAction.REFLECT.on(report.id, typed_id)
    return build_form(DUTIES[Duty.REFLECTION], action, [reflection_box(ctx, report)], ctx.language, readers)


def reflection_box(ctx: RequestContext, report: Report) -> Input:
    question = _QUESTION if ctx.org.writes_code(report.person) else _WITHOUT_CODE
    name, text = reflection_input(report), report.reflection or ""
    return Input(name, question(ctx.language), Control.TEXT, text, _HINT(ctx.language), required=True)


def reflection_input(report: Report) -> str:
    """Return the input's name. It holds a hash of the text shown, so that a change made meanwhile is noticed."""
    return _PREFIX + fingerprint(report.reflection or "")


def is_reflection_input(name: str) -> bool:
    return name.startswith(_PREFIX)


def save_reflection(ctx: RequestContext, values: Mapping[str, str], report_id: str, typed_id: str) -> Reply:
    report = access_draft(ctx, report_id)
    filled = read_reflection(ctx, report, values)
    if filled.errors:
        return filled.refusal(reflection_form(ctx, report, typed_id))
    save_duty(ctx, filled.report, typed_id, Duty.REFLECTION)
    return None


def read_reflection(ctx: RequestContext, report: Report, values: Mapping[str, str]) -> Filled:
    """Read the reflection. It is refused if it is a placeholder or would overwrite a newer one."""
    name, text = next(((name, text) for name, text in values.items() if is_reflection_input(name)), ("", ""))
    current, last = reflection_input(report), last_reflection(ctx.store, report.person, report.period)
    fault = reflection_fault(text, last, (item.text for item in report.items if item.origin != "author"))
    if not fault and name != current and one_line(text) != one_line(report.reflection or ""):
        fault = CHANGED_MEANWHILE.fill(text=report.reflection)
    written = replace(report, reflection=text.strip(), reflection_week=None)
    return Filled(written, {current: text}, {current: fault} if fault else {})
