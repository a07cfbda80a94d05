"""The author's duties: a report goes to review only with a reflection and a plan for a blocker."""

from dataclasses import dataclass
from enum import StrEnum

from pipeline.authoring.placeholder_check import plan_fault, reflection_fault
from pipeline.domain.report import Report
from pipeline.domain.template import Unit
from pipeline.language.text import Text
from pipeline.output.outline import field_text

_EMPTY_FIELD = Text("“{field}” may not be empty. Add a line with Edit.", "“{field}”不能为空，请点“编辑”补充。")
_OVER_LIMIT = Text(
    "“{field}” is {over} {unit} over its limit of {limit}. Shorten it with Edit.",
    "“{field}”超出上限 {over} {unit}（上限 {limit}），请点“编辑”精简。",
)
_UNITS = {
    Unit.CODE_POINTS: Text("{n:character|characters}", "个字符"),
    Unit.UTF16: Text("UTF-16 {n:unit|units}", "个 UTF-16 单位"),
    Unit.BYTES: Text("{n:byte|bytes}", "字节"),
}


class Duty(StrEnum):
    """Something that the author must supply before submitting."""

    REFLECTION = "reflection"
    BLOCKER_PLAN = "blocker_plan"


@dataclass(frozen=True)
class FieldFault:
    """A reason why a field keeps the report from being submitted."""

    field: str
    problem: Text


def open_duties(report: Report, last_reflection: str | None = None) -> list[Duty]:
    """Return the duties that are not met.

    One good plan is enough for all blockers. With no blocker, the author must confirm that there is none.
    """
    plans = [item.blocker.plan for item in report.blockers if item.blocker and item.blocker.plan]
    done = {
        Duty.REFLECTION: not reflection_fault(report.reflection or "", last_reflection),
        Duty.BLOCKER_PLAN: any(not plan_fault(plan) for plan in plans) if report.blockers else report.no_blockers,
    }
    return [duty for duty in Duty if not done[duty]]


def empty_fields(report: Report) -> list[FieldFault]:
    return [
        FieldFault(field.key, _EMPTY_FIELD.fill(field=field.label))
        for field in report.template.fields
        if field.required and not field_text(report, field.key)
    ]


def overlong_fields(report: Report) -> list[FieldFault]:
    """Return a fault for each field over its limit, measured on the text that Copy gives for pasting."""
    faults = []
    for field in report.template.fields:
        if field.limit and (over := field.unit.measure(field_text(report, field.key)) - field.limit) > 0:
            unit = _UNITS[field.unit].fill(n=over)
            problem = _OVER_LIMIT.fill(field=field.label, over=over, unit=unit, limit=field.limit)
            faults.append(FieldFault(field.key, problem))
    return faults
