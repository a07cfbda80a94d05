"""What differs between two reports: two revisions of one week, or two weeks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pipeline.domain.item import Item
from pipeline.domain.report import Report

_MATCH_KEYS: tuple[Callable[[Item], Iterable[str]], ...] = (
    lambda item: [item.id],
    lambda item: [f"{item.field}:{anchor}" for anchor in item.anchors],
    lambda item: item.anchors,
    lambda item: [item.text],
)
"""The ways to recognise a line in the other report, from the surest to the least sure."""


@dataclass(frozen=True)
class Differences:
    """The lines that were added, changed and removed between two reports."""

    added: list[Item]
    changed: list[tuple[Item, Item]]
    """Each changed line, before and after."""
    removed: list[Item]


def differences(before: Report, after: Report) -> Differences:
    """Return how the pieces of work in `after`, and its author's titles for themes, differ from those in `before`."""
    old, new = {item.id: item for item in before.pieces}, {item.id: item for item in after.pieces}
    pairs = []
    for keys in _MATCH_KEYS:
        index = {key: item.id for item in old.values() for key in keys(item)}
        for item in list(new.values()):
            if match := next((index[key] for key in keys(item) if index.get(key) in old), None):
                pairs.append((old.pop(match), new.pop(item.id)))
    changed = [(was, now) for was, now in pairs if _compared_values(was) != _compared_values(now)]
    themes = ((before.item(line.id), line) for line in after.lines if line.parts)
    changed += [(was, now) for was, now in themes if was and was.author_text != now.author_text]
    return Differences(list(new.values()), changed, list(old.values()))


def _compared_values(item: Item) -> tuple[object, ...]:
    return item.text, item.field, set(item.cited), item.blocker
