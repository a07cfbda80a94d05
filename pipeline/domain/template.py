"""Which fields a report has, and what each of them takes."""

from dataclasses import dataclass, replace
from enum import StrEnum

from pipeline.domain.item import Impact, Item, Kind
from pipeline.language.text import Text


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
    """One section of a report, such as “Next week”."""

    key: str
    label: Text
    takes: tuple[Kind, ...] = ()
    """The kinds of item that drafting puts here."""
    min_impact: Impact = Impact.LOW
    max_items: int | None = None
    required: bool = False
    """The report cannot be submitted while this field is empty."""
    limit: int | None = None
    """The most text that the field may hold, counted in `unit`."""
    unit: Unit = Unit.CODE_POINTS
    summary_of: str | None = None
    """The key of a field that this one sums up in a line, until it has lines of its own."""


@dataclass(frozen=True)
class Template:
    """The layout of a report: its fields, in order."""

    name: str
    fields: tuple[Field, ...]
    reflection_in: str
    """The key of the field that shows the author's reflection."""
    blocker_plan_in: str
    """The key of the field that shows the plans for blockers."""
    links: bool = True
    """Whether a copied field carries its links."""
    rule: str | None = None
    """The name of the Feishu 汇报 rule that it is pasted into."""
    warnings: tuple[Text, ...] = ()
    """Messages about where the template differs from that rule."""

    def field(self, key: str) -> Field | None:
        return next((field for field in self.fields if field.key == key), None)

    def keys_taking(self, kind: Kind) -> list[str]:
        """Return the keys of the fields for this kind. Work in progress goes with the plan if no field takes it."""
        keys = [field.key for field in self.fields if kind in field.takes]
        return self.keys_taking(Kind.PLAN) if kind is Kind.ONGOING and not keys else keys

    def suits(self, field: Field, item: Item) -> bool:
        return field.key in self.keys_taking(item.kind) and item.impact.reaches(field.min_impact)

    def kind_of(self, item: Item) -> Kind:
        """Return what the line says where it stands: one that the author moved is of its field's kind."""
        field = self.field(item.field)
        return field.takes[0] if field and field.takes and field.key not in self.keys_taking(item.kind) else item.kind

    def keeps_status_of(self, item: Item) -> bool:
        """Return whether the line's field tells its work as it was drafted: as done, as open or as blocked."""
        return self.kind_of(item) is item.kind or {self.kind_of(item), item.kind} <= {*_ALL_WORK}

    def without_limits(self) -> "Template":
        """Return the template with room for any number of lines in each field."""
        return replace(self, fields=tuple(replace(field, max_items=None) for field in self.fields))

    def with_spare_fields(self) -> "Template":
        """Return the template with an added field for each kind of work that none of its own fields takes."""
        template = self
        for spare in _SPARE_FIELDS:
            if template.keys_taking(spare.takes[0]):
                continue
            key = spare.key
            while template.field(key):
                key += "_"
            takes = tuple(kind for kind in spare.takes if not template.keys_taking(kind))
            fields = list(template.fields)
            # Finished work goes first, the plan last, and the rest after the week's other work.
            done = [n for n, field in enumerate(fields, 1) if set(field.takes) & set(_ALL_WORK)]
            place = {Kind.FINISHED: 0, Kind.PLAN: len(fields)}.get(takes[0], max(done, default=0))
            fields.insert(place, replace(spare, key=key, takes=takes))
            template = replace(template, fields=tuple(fields))
        return template


_OTHER = Field("other", Text("Also done", "其他完成"), (Kind.FINISHED, Kind.ROUTINE))
_COLLABORATION = Field("collaboration", Text("Collaboration", "协作"), (Kind.COLLABORATION,))
_PLAN = Field("plan", Text("Next week", "下周计划"), (Kind.PLAN,))
_SPARE_FIELDS = (
    Field("work", Text("Done this week", "本周完成"), (Kind.FINISHED, Kind.ROUTINE)),
    replace(_OTHER, takes=(Kind.ROUTINE,)),
    _COLLABORATION,
    _PLAN,
)
_ALL_WORK = (Kind.FINISHED, Kind.ROUTINE, Kind.COLLABORATION)

ENGINEERING = Template(
    name="engineering",
    fields=(
        Field("progress", Text("Key progress", "重点进展"), (Kind.FINISHED,), Impact.MEDIUM, max_items=3),
        _OTHER,
        Field("ongoing", Text("In progress", "进行中"), (Kind.ONGOING,)),
        _COLLABORATION,
        Field("risks", Text("Risks and blockers", "风险与阻塞"), (Kind.RISK,)),
        _PLAN,
    ),
    reflection_in="progress",
    blocker_plan_in="risks",
)

HUIBAO = Template(
    name="huibao",
    fields=(
        Field("other_work", Text.same("其他工作"), _ALL_WORK),
        Field("overview", Text.same("下周工作概述"), required=True, summary_of="development"),
        Field("sharing", Text.same("分享或协作需求"), (Kind.RISK,)),
        Field("development", Text.same("下周开发事项"), (Kind.PLAN,)),
    ),
    reflection_in="sharing",
    blocker_plan_in="sharing",
)
"""The template for teams who paste into Feishu 汇报."""

ZHOUBAO = Template(
    name="zhoubao",
    fields=(
        Field("work", Text("This week", "本周工作"), (*_ALL_WORK, Kind.ONGOING)),
        _PLAN,
        Field("risks", Text("Risks and help needed", "风险与求助"), (Kind.RISK,)),
    ),
    reflection_in="work",
    blocker_plan_in="risks",
)
"""The usual form of a Chinese weekly report."""

PROJECTS = "projects"
TEAM = Template(
    name="team",
    fields=(
        Field("risks", Text("Needs attention", "需要关注"), (Kind.RISK,)),
        Field("progress", Text("Results", "本周成果"), _ALL_WORK),
        Field("ongoing", Text("In progress", "进行中"), (Kind.ONGOING,)),
        _PLAN,
        Field(PROJECTS, Text("Projects", "项目状态")),
    ),
    reflection_in="progress",
    blocker_plan_in="risks",
)
"""The template of every team's report. Its last field shows how each project stands."""

BUILT_IN = {template.name: template for template in (ENGINEERING, HUIBAO, ZHOUBAO)}
