"""The one form that Submit opens, with whatever the report still needs."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from handlers.core.context import RequestContext
from handlers.core.labels import build_form
from handlers.core.messages import Form, Input
from handlers.writing.actions import WritingAction
from handlers.writing.blocker_plan import NEW_BLOCKER, plan_boxes, read_plan
from handlers.writing.duties import Filled
from handlers.writing.project_health import MOST_IN_A_FORM, health_box, is_health_input, with_health
from handlers.writing.reader_preview import all_readers, reader_preview
from handlers.writing.reflection import is_reflection_input, read_reflection, reflection_box
from pipeline.authoring.gate import Duty
from pipeline.domain.report import Report
from pipeline.language.text import Text
from pipeline.output.health import MOST_PROJECTS, assess

SUBMIT, _SAVE_AND_SUBMIT = Text("Submit for review", "提交审阅"), Text("Submit", "提交")
_ONE_PLAN = Text("A plan for one blocker is enough.", "为其中一个阻塞写出应对计划即可。")


def submit_form(
    ctx: RequestContext, report: Report, duties: Collection[Duty], basis: str, *, may_add: bool = False
) -> Form:
    """Return the form for these duties. `basis` is that of the draft which the author was looking at."""
    language, readers = ctx.language, reader_preview(ctx.store, ctx.org, report, ctx.now)
    inputs: list[Input] = [reflection_box(ctx, report)] if Duty.REFLECTION in duties else []
    intro = [each(language) for each in all_readers(ctx.store, ctx.org, report, readers, ctx.now)]
    if Duty.BLOCKER_PLAN in duties:
        inputs += plan_boxes(report, language, may_add=may_add)
        intro += [_ONE_PLAN(language)] if len(report.blockers) > 1 else []
    unset = [each for each in assess(report) if not each.project.health]
    inputs += [health_box(each, language) for each in unset[: min(MOST_PROJECTS + 1, MOST_IN_A_FORM - len(inputs))]]
    action = WritingAction.SUBMIT.on(report.id, report.revision, f"{basis}.{readers.checksum}")
    return build_form(SUBMIT, action, inputs, language, *intro, submit=_SAVE_AND_SUBMIT)


def read_submit_form(ctx: RequestContext, report: Report, values: Mapping[str, str], basis: str) -> tuple[Filled, Form]:
    """Read the duties that have inputs among the values. Also return their form, to show any errors in."""
    plans = {name: text for name, text in values.items() if not (is_reflection_input(name) or is_health_input(name))}
    filled, duties = Filled(report, {}, {}), []
    if any(map(is_reflection_input, values)):
        filled, duties = read_reflection(ctx, report, values), [Duty.REFLECTION]
    if plans:
        planned, duties = read_plan(filled.report, plans), [*duties, Duty.BLOCKER_PLAN]
        filled = replace(planned, typed={**filled.typed, **planned.typed}, errors={**filled.errors, **planned.errors})
    filled = replace(filled, report=with_health(filled.report, values), typed={**values, **filled.typed})
    return filled, submit_form(ctx, report, duties, basis, may_add=NEW_BLOCKER in {*plans, *filled.errors})
