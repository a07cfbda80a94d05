"""The author's changes to a report's lines."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pipeline.domain.evidence import stable_id
from pipeline.domain.item import REFERENCE, REMOVED, Blocker, Flag, Item, Kind, new_id
from pipeline.domain.report import SUMMARY, TITLES_CHOSEN, Mode, Report
from pipeline.drafting.placing import place_items
from pipeline.drafting.projects import project_named_in
from pipeline.drafting.themes.lines import with_parts, without_parts
from pipeline.language.text import Text
from pipeline.output.summary import drafted_summary, has_model_words

MAX_TEXT = 6_000
"""Characters in one thing that a person types. As Chinese, this much still fits one card or form on any platform."""
RESOLVED = "is_resolved"
"""A destination for a blocker that moves it to the finished work, marked as cleared."""
APART = "stands_apart"
"""A destination that splits a theme into its pieces, or gives one of its details a line of its own."""
_TOO_LONG = Text(
    "This is {over} {over:character|characters} over the limit of {limit}. Shorten it, or send it in parts.",
    "超出上限 {over} 个字符（上限 {limit}）。请精简或分几次发送。",
)


def too_long(text: str, limit: int = MAX_TEXT) -> Text:
    return _TOO_LONG.fill(over=len(text) - limit, limit=limit)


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
    """The key of the field that the form showed the line in or, for a detail, the id of its line."""
    destination: str

    @property
    def reworded(self) -> bool:
        return bool(one_line(self.text)) and fingerprint(self.text) != self.shown

    def orphaned(self, report: Report) -> bool:
        """Return whether this rewords a line that has left the report since the form was opened."""
        item = report.item_or_part(self.item)
        return self.reworded and (item is None or item.field == REMOVED != self.origin)

    def conflicts(self, report: Report) -> bool:
        """Return whether this rewords a line that the author has also reworded elsewhere. A refresh is no conflict."""
        item = report.item_or_part(self.item)
        if not (self.reworded and item and item.author_text):
            return False
        return fingerprint(item.text) not in (self.shown, fingerprint(self.text))


def apply_edits(report: Report, changes: Iterable[Change]) -> Report:
    """Return the report with a form's changes.

    Only what the author changed is applied, so that an old form undoes nothing newer.
    """
    for change in changes:
        if line := report.line_with(change.item):
            report, change = _edit_detail(report, line, change)
        before = item = report.item(change.item)
        if item is None:
            continue
        if change.reworded:
            text = one_line(change.text)
            # A model's sentence that came while the form was open is not the one that was edited.
            item = (
                item if change.shown == fingerprint(item.text) or item.author_text else replace(item, model_text=None)
            )
            item = replace(item, author_text=None if text == item.drafted_text else text)
        destination = change.destination if one_line(change.text) else REMOVED
        if destination == APART:
            report = _split(report, item)
            continue
        if destination != change.origin and report.template.field(destination) and report.is_private(item):
            item = replace(item, disclosed=True)
        if destination == RESOLVED:
            destination = work_field(report)
            item = replace(item, flags=(*item.flags, Flag.CLEARED))
        elif destination != change.origin and item.blocker:
            item = replace(item, flags=tuple(each for each in item.flags if each != Flag.CLEARED))
        if destination not in (change.origin, item.field):
            item = _moved(item, destination, report)
            report = replace(report, items=tuple(each for each in report.items if each.id != item.id))
        if item != before:
            report = report.with_items([replace(item, held=True)])
    return report


def _edit_detail(report: Report, line: Item, change: Change) -> tuple[Report, Change]:
    """Reword a detail where it stands, or take it out of its line. Return the change that is left to apply to it."""
    piece = next(replace(each, blocker=line.blocker) for each in line.pieces if each.id == change.item)
    is_a_theme = line.theme is not None and not line.theme.signal.only_counts
    # The author's own words are never only counted.
    if change.reworded and change.destination == change.origin and not is_a_theme:
        change = replace(change, destination=APART)
    if one_line(change.text) and change.destination == change.origin:
        if change.reworded:
            text = one_line(change.text)
            reworded = replace(piece, author_text=None if text == piece.drafted_text else text, blocker=None)
            parts = [reworded if part.id == piece.id else part for part in line.parts]
            report = report.with_items([replace(with_parts(line, parts, report.evidence_by_id), held=True)])
        return report, change
    # What is left of a theme is the author's arrangement too. A counted line goes on taking whatever has no room.
    rest = without_parts(replace(line, held=line.held or is_a_theme), [piece.id], report.evidence_by_id)
    report = _in_place_of(report, line, [rest] if rest else _spare_title(line, report))
    if change.destination == APART and one_line(change.text):
        (piece,) = _placed_near(line, [piece], report)
        change = replace(change, destination=piece.field)
    return report.with_items([replace(piece, held=True)]), change


def _split(report: Report, line: Item) -> Report:
    """Return the report with each of the line's pieces on a line of its own, which no refresh groups again."""
    first, *others = (replace(piece, held=True, blocker=line.blocker) for piece in line.pieces)
    report = _in_place_of(report, line, [first])
    return _in_place_of(report, first, [first, *_placed_near(line, others, report), *_spare_title(line, report)])


def _spare_title(line: Item, report: Report) -> list[Item]:
    """Return the author's title for a theme that is gone, as a removed line that they can bring back."""
    return [own_line(line.author_text, REMOVED, report)] if line.author_text and line.parts else []


def _placed_near(line: Item, pieces: Sequence[Item], report: Report) -> Sequence[Item]:
    """Return the pieces in the line's field or, if that holds only so many, in the fields that suit them."""
    field = report.template.field(line.field)
    return place_items(pieces, report.items, report.template) if field and field.max_items else pieces


def _in_place_of(report: Report, old: Item, new: Sequence[Item]) -> Report:
    return replace(
        report, items=tuple(each for item in report.items for each in (new if item.id == old.id else [item]))
    )


def with_summary(report: Report, shown: str, typed: str) -> Report:
    """Return the report with the opening sentence from a form, if it is not what the form showed.

    `shown` is that wording's fingerprint. The bot's own sentence gives the summary back to the bot.
    """
    text = one_line(typed)
    if fingerprint(text) == shown:
        return report
    return replace(report, summary=None if text == drafted_summary(report) else text)


def with_titles(report: Report, line_id: str) -> Report:
    """Return the report with the rules' words in place of a model's, on one line or on `EVERY_LINE`, from now on."""
    report = replace(report, unwritten=tuple(dict.fromkeys((*report.unwritten, line_id))))
    written = (item for item in report.items if item.origin == "model" and report.is_unwritten(item.id))
    report = report.with_items(replace(item, model_text=None) for item in written)
    report = replace(report, model_summary=None) if report.is_unwritten(SUMMARY) else report
    return report if has_model_words(report) else replace(report, mode=Mode("rules", TITLES_CHOSEN))


def work_field(report: Report) -> str:
    """Return the key of the last field for finished work, or else of the first field of all."""
    return [report.template.fields[0].key, *report.template.keys_taking(Kind.FINISHED)][-1]


def own_line(text: str, field: str, report: Report) -> Item:
    """Return a new item for a line that the author typed into this field."""
    spec = report.template.field(field)
    kind = spec.takes[0] if spec and spec.takes else Kind.FINISHED
    item = Item(new_id(), kind, author_text=one_line(text), confidence=1.0, held=True)
    return _moved(replace(item, project=project_named_in(text, report.projects)), field, report)


def typed_lines(text: str) -> list[str]:
    """Return the text's non-empty lines, without the bullets or numbers that people type or paste."""
    lines = enumerate(filter(None, map(one_line, text.splitlines())), 1)
    return [re.sub(rf"^(?:[-*•·] |{n}(?:[.)] |[、）]|[:：](?!\d) ?))(?=.)", "", line) for n, line in lines]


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
    moved = replace(item, field=field, blocker=Blocker(report.period.id) if becomes_blocker else item.blocker)
    # A model's sentence says how the work stands, which may not hold in the new field.
    return moved if moved.author_text or report.template.keeps_status_of(moved) else replace(moved, model_text=None)
