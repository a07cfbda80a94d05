"""Classifies a report's lines by the subjects that an audience's card can name."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from pipeline.audiences.nouns import mentions
from pipeline.domain.change_type import Type
from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import OPEN, Flag, Impact, Item, Kind
from pipeline.domain.line import LabelKind
from pipeline.domain.report import Report
from pipeline.drafting.rank import rank
from pipeline.drafting.titles import read_title
from pipeline.language.measurements import is_measured
from pipeline.language.text import Text
from pipeline.writing.factcheck.figures import read_figures

REFLECTION, BLOCKER_PLANS = "reflection", "blocker_plans"
"""A card that cares about these is shown what the author wrote."""
_TICKET_TYPES = {Type.FIX: "bug|defect|缺陷", Type.FEATURE: "story|feature|epic|需求|故事"}


@dataclass(frozen=True)
class ClassifiedItem:
    """A line with the facts that decide which subjects it is about."""

    item: Item
    kind: Kind
    """The kind that the line's field takes. It differs from the item's own if the author moved the line."""
    types: frozenset[Type]
    leads: bool
    """The line is in the report's first field."""

    @classmethod
    def of(cls, item: Item, report: Report) -> "ClassifiedItem":
        field, kind = report.template.field(item.field), report.template.kind_of(item)
        cited = [report.evidence_by_id[each] for each in item.cited if each in report.evidence_by_id]
        types = {_type(each) for each in cited} or {_type_of_title(item.text)}
        return cls(item, kind, frozenset(types), field is report.template.fields[0])

    def is_about(self, subject: str) -> bool:
        """Return whether the line belongs to a known topic or, for any other subject, mentions it."""
        if topic := _TOPICS.get(subject.casefold()):
            return topic[1](self)
        return subject not in (REFLECTION, BLOCKER_PLANS) and mentions(self.item.text, subject)


def _finished(*types: Type) -> Callable[[ClassifiedItem], bool]:
    return lambda entry: entry.kind is Kind.FINISHED and not entry.types.isdisjoint(types)


def _has_figures(entry: ClassifiedItem) -> bool:
    text = replace(entry.item, content=entry.item.content.with_only(LabelKind.RESULT), parts=()).text
    measured = is_measured(text) or any(each.unit in ("%", "x", "rps") for each in read_figures(text))
    return entry.kind is Kind.FINISHED and measured


_TOPICS: dict[str, tuple[Text, Callable[[ClassifiedItem], bool]]] = {
    "results": (Text("finished work", "已完成的工作"), lambda entry: entry.kind is Kind.FINISHED),
    "highlights": (
        Text("a highlight", "重点成果"),
        lambda entry: entry.kind is Kind.FINISHED and (entry.leads or entry.item.impact is Impact.HIGH),
    ),
    "figures": (Text("a measured result", "量化结果"), _has_figures),
    "releases": (Text("a release", "发布记录"), _finished(Type.RELEASE)),
    "features": (Text("a feature", "新功能"), _finished(Type.FEATURE, Type.BREAKING, Type.CHANGE)),
    "fixes": (Text("a fix", "问题修复"), _finished(Type.FIX, Type.REVERT)),
    "security": (Text("security work", "安全工作"), _finished(Type.SECURITY)),
    "performance": (Text("performance work", "性能优化"), _finished(Type.PERFORMANCE)),
    "refactoring": (Text("refactoring", "重构"), lambda entry: entry.types == {Type.REFACTOR}),
    "routine": (Text("routine work", "日常维护"), lambda entry: entry.kind is Kind.ROUTINE),
    "collaboration": (
        Text("work with others", "协作记录"),
        lambda entry: entry.kind is Kind.COLLABORATION or Flag.SHARED in entry.item.flags,
    ),
    "blockers": (Text("blockers", "阻塞情况"), lambda entry: entry.kind is Kind.RISK),
    "plans": (Text("next week's plan", "下周计划"), lambda entry: entry.kind in OPEN),
    "ongoing": (Text("work in progress", "进行中的工作"), lambda entry: entry.kind is Kind.ONGOING),
}
_WRITTEN = {REFLECTION: Text("a reflection", "本周思考"), BLOCKER_PLANS: Text("a blocker plan", "阻塞应对计划")}


def is_told_in_words(subject: str) -> bool:
    """Return whether a reader who asks for the subject needs the very words of a line, and not a theme's title."""
    return subject.casefold() in ("figures", "security", "releases") or subject.casefold() not in _TOPICS


def name_of(subject: str) -> Text:
    """Return the words for a subject that a reader sees."""
    topic = _TOPICS.get(subject.casefold())
    return topic[0] if topic else _WRITTEN.get(subject, Text.same(subject))


def _type(evidence: Evidence) -> Type:
    if evidence.kind == EvidenceKind.RELEASE:
        return Type.RELEASE
    found, stated = _type_of_title(evidence.title), evidence.tracking.type if evidence.tracking else ""
    named = (kind for kind, names in _TICKET_TYPES.items() if re.search(names, stated, re.IGNORECASE))
    return found if found is Type.SECURITY else next(named, found)


def _type_of_title(title: str) -> Type:
    return rank(read_title(title), (), "", ImpactRules()).type
