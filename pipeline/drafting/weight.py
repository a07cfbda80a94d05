"""How much of the week a piece of work stands for. The weights of a theme's pieces add up."""

from math import sqrt

from pipeline.domain.change_type import Type
from pipeline.domain.changed_files import is_written
from pipeline.domain.evidence import EvidenceKind, changed_lines
from pipeline.domain.item import Impact
from pipeline.domain.line import LabelKind
from pipeline.drafting.work import Work

_FACTORS = {
    Type.FEATURE: 1.3,
    Type.PERFORMANCE: 1.3,
    Type.BREAKING: 1.3,
    Type.FIX: 1.15,
    Type.REFACTOR: 0.65,
    Type.REVERT: 0.5,
    Type.DEPENDENCIES: 0.4,
    Type.STYLE: 0.3,
} | dict.fromkeys((Type.DOCS, Type.TESTS, Type.BUILD, Type.CHORE), 0.6)
_ANY_CHANGE = 4
"""What a change weighs before its size. A change of 100 lines then weighs 14, and one of 1,000 lines 36."""
_LINES_OF_A_FILE, _LINES_OF_A_TICKET, _LINES_OF_A_POINT = 20, 100, 150
"""What stands in for the changed lines where a source does not give them."""
_MOST_GENERATED = 200
_HIGH_IMPACT, _SECURITY, _RELEASE, _TICKET = 30, 45, 16, 4
_PRIORITIES: dict[int | None, int] = {0: 25, 1: 10}
_LESSER_PART = 0.5
"""The factor for work that is shared, tested, only spoken of, or known by no more than its files."""


def weigh(work: Work) -> float:
    """Return the work's weight, from its type and size, its impact, and what its tracker says."""
    rank = work.rank
    if rank is None or not rank.weight:
        return 0
    if rank.type is Type.RELEASE:
        return _RELEASE if rank.impact is Impact.HIGH else _ANY_CHANGE
    own = [each for each in work.evidence if each.id not in work.context]
    tickets = [each.tracking for each in own if each.kind == EvidenceKind.TICKET and each.tracking]
    files = len({path for each in own for path in each.paths if is_written(path)})
    lines = changed_lines(own) or files * _LINES_OF_A_FILE or (0 if any(each.paths for each in own) else None)
    points = sum(max(each.points or 0, 0) for each in tickets)
    size = max(_LINES_OF_A_TICKET if lines is None else lines, points * _LINES_OF_A_POINT)
    # Much of such a change is written by a tool.
    size = min(size, _MOST_GENERATED) if rank.type in (Type.BUILD, Type.DEPENDENCIES, Type.STYLE) else size
    weight = _FACTORS.get(rank.type, 1) * (_ANY_CHANGE + sqrt(size))
    weight += (_SECURITY if rank.type is Type.SECURITY else _HIGH_IMPACT) if rank.impact is Impact.HIGH else 0
    weight += max((_TICKET + _PRIORITIES.get(each.priority, 0) for each in tickets), default=0)
    is_only_said = all(each.kind == EvidenceKind.REMARK for each in own)
    is_lesser = work.others or is_only_said or LabelKind.AS_TESTER.of() in work.labels or work.headlines[0].title.vague
    return round(weight * (_LESSER_PART if is_lesser else 1), 1)
