"""The author's changes to a report's lines."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pipeline.domain.evidence import stable_id
from pipeline.domain.item import REFERENCE, REMOVED, Blocker, Flag, Item, Kind, new_id
from pipeline.domain.report import Report

MAX_TEXT = 6_000
"""Characters in one thing that a person types. As Chinese, this much still fits one card or form on any platform."""
RESOLVED = "is_resolved"
"""A destination for a blocker that moves it to the finished work, marked as cleared."""


def one_line(text: str) -> str:
    return " ".join(text.split())


def fingerprint(text: str) -> str:
    """Return a short hash of a wording, by which a form remembers what it showed."""
    return stable_id(one_line(text))[:8]


@dataclass(frozen=True)
class Change:
    """What a form says about one line."""

    item: str
    shown: str
    """The fingerprint of the wording that the form showed."""
    text: str
    origin: str
    """The key of the field that the form showed the line in."""
    destination: str

    @property
    def reworded(self) -> bool:
        return bool(one_line(self.text)) and fingerprint(self.text) != self.shown

    def orphaned(self, report: Report) -> bool:
        """Return whether this rewords a line that has left the report since the form was opened."""
        item = report.item(self.item)
        return self.reworded and (item is None or item.field == REMOVED != self.origin)

    def conflicts(self, report: Report) -> bool:
        """Return whether this rewords a line that the author has also reworded elsewhere. A refresh is no conflict."""
        item = report.item(self.item)
        if not (self.reworded and item and item.author_text):
            return False
        return fingerprint(item.text) not in (self.shown, fingerprint(self.text))


def apply_edits(report: Report, changes: Iterable[Change]) -> Report:
    """Return the report with a form's changes.

    Only what the author changed is applied, so that an old form undoes nothing newer.
    """
    for change in changes:
        before = item = report.item(change.item)
        if item is None:
            continue
        if change.reworded:
            text = one_line(change.text)
            item = replace(item, author_text=None if text == item.drafted_text else text)
        destination = change.destination if one_line(change.text) else REMOVED
        if destination != change.origin and report.template.field(destination) and report.is_private(item):
            item = replace(item, disclosed=True)
        if destination == RESOLVED:
            # It joins the last of the fields for finished work, or else the first field of all.
            destination = [report.template.fields[0].key, *report.template.keys_taking(Kind.FINISHED)][-1]
            item = replace(item, flags=(*item.flags, Flag.CLEARED))
        elif destination != change.origin and item.blocker:
            item = replace(item, flags=tuple(each for each in item.flags if each != Flag.CLEARED))
        if destination not in (change.origin, item.field):
            item = _moved(item, destination, report)
            report = replace(report, items=tuple(each for each in report.items if each.id != item.id))
        if item != before:
            report = report.with_items([replace(item, held=True)])
    return report


def own_line(text: str, field: str, report: Report) -> Item:
    """Return a new item for a line that the author typed into this field."""
    spec = report.template.field(field)
    kind = spec.takes[0] if spec and spec.takes else Kind.FINISHED
    return _moved(Item(new_id(), kind, author_text=one_line(text), confidence=1.0, held=True), field, report)


def typed_lines(text: str) -> list[str]:
    """Return the text's non-empty lines, without the bullets that people type or paste."""
    lines = [one_line(line) for line in text.splitlines()]
    return [line[2:] if line[:2] in ("- ", "* ", "• ", "· ") else line for line in lines if line]


def overfull(report: Report) -> Sequence[str]:
    """Return the keys of the fields that hold more items than they allow."""
    return [
        field.key
        for field in report.template.fields
        if field.max_items is not None and len(report.items_in(field.key)) > field.max_items
    ]


def destinations(report: Report) -> list[str]:
    """Return the keys of all the places that a line can be moved to."""
    return [*(field.key for field in report.template.fields), REFERENCE, REMOVED]


def _moved(item: Item, field: str, report: Report) -> Item:
    spec = report.template.field(field)
    becomes_blocker = spec is not None and spec.takes[:1] == (Kind.RISK,) and not item.blocker
    return replace(item, field=field, blocker=Blocker(report.period.id) if becomes_blocker else item.blocker)
