"""What one reply changed in a draft, kept so that it can be taken back."""

from dataclasses import dataclass, replace

from pipeline.domain.item import Item
from pipeline.domain.report import Report
from pipeline.language.text import Refusal, Text
from pipeline.output.numbering import with_numbers

_CHANGED_SINCE = Text(
    "That cannot be undone now: the same lines have changed since. Undo the later change first, or edit them again.",
    "现在无法撤销：相关内容之后又有改动。请先撤销后面的改动，或直接重新修改。",
)


@dataclass(frozen=True)
class Remarks:
    """The parts of a draft besides its lines that a reply can change."""

    reflection: str | None
    reflection_week: str | None
    no_blockers: bool
    summary: str | None

    @classmethod
    def of(cls, report: Report) -> "Remarks":
        return cls(report.reflection, report.reflection_week, report.no_blockers, report.summary)


@dataclass(frozen=True)
class Undo:
    """The lines that a change touched as they were, and fingerprints of what it made of them."""

    report: str
    version: int
    said: str
    """The answer that told of the change."""
    items: tuple[Item, ...]
    left: dict[str, str | None]
    """The `edits` of each touched line after the change, by id. None for one that it took away."""
    order: tuple[str, ...]
    remarks: tuple[Remarks, Remarks]
    numbers: tuple[tuple[tuple[str, ...], ...], tuple[tuple[str, ...], ...]]
    """These two hold what was there before the change, and after it."""

    @classmethod
    def of(cls, before: Report, after: Report, said: str) -> "Undo":
        old, new = ({item.id: item for item in each.items} for each in (before, after))
        touched = [each for each in old | new if old.get(each) != new.get(each)]
        items = tuple(old[each] for each in touched if each in old)
        left = {each: new[each].edits if each in new else None for each in touched}
        remarks, numbers = (Remarks.of(before), Remarks.of(after)), (before.numbers, with_numbers(after).numbers)
        return cls(before.id, before.version, said, items, left, tuple(old), remarks, numbers)

    def applied_to(self, report: Report) -> Report:
        """Return the report with the change taken back and all later ones kept, or refuse if those overlap."""
        now, (was, became) = {item.id: item.edits for item in report.items}, map(vars, self.remarks)
        changed = {name: value for name, value in was.items() if value != became[name]}
        is_untouched = all(now.get(each) == edits for each, edits in self.left.items())
        is_untouched = is_untouched and all(getattr(report, name) == became[name] for name in changed)
        if not is_untouched or not all(each in report.evidence_by_id for item in self.items for each in item.evidence):
            raise Refusal(_CHANGED_SINCE)
        places = {each: place for place, each in enumerate(self.order)}
        items = [*(item for item in report.items if item.id not in self.left), *self.items]
        items.sort(key=lambda item: places.get(item.id, len(places)))
        return replace(report, items=tuple(items), numbers=self._numbers_for(report), **changed)

    def _numbers_for(self, report: Report) -> tuple[tuple[str, ...], ...]:
        """Return the numbers as they were, unless a refresh has given new ones. Any that it used stay spent."""
        before, after = self.numbers
        if [ids[0] for ids in report.numbers[: len(after)]] != [ids[0] for ids in after]:
            return report.numbers
        return (*before, *[("",)] * (len(after) - len(before)), *report.numbers[len(after) :])
