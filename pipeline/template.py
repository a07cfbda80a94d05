"""Which fields a report has, and what each of them takes."""

from dataclasses import dataclass
from enum import StrEnum

from pipeline.item import Impact, Item, Kind
from pipeline.text import Text


class Unit(StrEnum):
    """How the form that a field is pasted into counts its length."""

    CODE_POINTS = "code_points"
    UTF16 = "utf16"
    BYTES = "bytes"

    def measure(self, text: str) -> int:
        if self is Unit.CODE_POINTS:
            return len(text)
        return len(text.encode()) if self is Unit.BYTES else len(text.encode("utf-16-le")) // 2


@dataclass(frozen=True)
class Field:
    key: str
    label: Text
    takes: tuple[Kind, ...] = ()
    min_impact: Impact = Impact.LOW
    max_items: int | None = None
    required: bool = False
    limit: int | None = None
    unit: Unit = Unit.CODE_POINTS
    summary_of: str | None = None
    """The key of a field that this one sums up in a line, until it has lines of its own."""

    def suits(self, item: Item) -> bool:
        return item.kind in self.takes and item.impact.reaches(self.min_impact)


@dataclass(frozen=True)
class Template:
    name: str
    fields: tuple[Field, ...]
    reflection_in: str
    blocker_plan_in: str
    links: bool = True
    """Whether a copied field carries its links."""
    rule: str | None = None
    """The name of the Feishu 汇报 rule that it is pasted into."""
    warnings: tuple[Text, ...] = ()
    """Where it differs from that rule."""

    def field(self, key: str) -> Field | None:
        return next((field for field in self.fields if field.key == key), None)

    def keys_taking(self, kind: Kind) -> list[str]:
        return [field.key for field in self.fields if kind in field.takes]


ENGINEERING = Template(
    name="engineering",
    fields=(
        Field("progress", Text("Key progress", "重点进展"), (Kind.FINISHED,), Impact.MEDIUM, max_items=3),
        Field("other", Text("Also done", "其他完成"), (Kind.FINISHED, Kind.ROUTINE)),
        Field("collaboration", Text("Collaboration", "协作"), (Kind.COLLABORATION,)),
        Field("risks", Text("Risks and blockers", "风险与阻塞"), (Kind.RISK,)),
        Field("plan", Text("Next week", "下周计划"), (Kind.PLAN,)),
    ),
    reflection_in="progress",
    blocker_plan_in="risks",
)

HUIBAO = Template(
    name="huibao",
    fields=(
        Field("other_work", Text.same("其他工作"), (Kind.COLLABORATION,)),
        Field("overview", Text.same("下周工作概述"), required=True, summary_of="development"),
        Field("sharing", Text.same("分享或协作需求"), (Kind.RISK,)),
        Field("development", Text.same("下周开发事项"), (Kind.PLAN,)),
    ),
    reflection_in="sharing",
    blocker_plan_in="sharing",
)
"""For teams who paste into Feishu 汇报. No field takes finished work, which waits in the reference area."""

BUILT_IN = {template.name: template for template in (ENGINEERING, HUIBAO)}
