"""The form that rewords, moves, removes and adds a field's lines."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from handlers.core.labels import CANCEL, DISMISSING, EDIT, SAVE
from handlers.core.messages import Control, Form, Input, Option, plain
from handlers.writing.actions import WritingAction
from pipeline.authoring.edit import RESOLVED, Change, destinations, fingerprint
from pipeline.domain.item import REFERENCE, REMOVED, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text
from pipeline.output.outline import field_label

ADD = "add"


_INTRO = Text("{field}. A reworded or moved line keeps its links.", "{field}：改写或移动后，来源链接都会保留。")
_LINE = Text("Line {n}", "第 {n} 条")
_WHERE = Text("Line {n} goes", "第 {n} 条的位置")
_KEEP, _MOVE = Text("Keep here", "留在这里"), Text("Move to {field}", "移到{field}")
_RESOLVED = Text("Resolved", "已解决")
_SPECIAL = {REFERENCE: Text("Keep for reference only", "仅留作参考"), REMOVED: Text("Remove", "移除")}
_ADD, _ADD_HINT = Text("Add lines", "添加内容"), Text("One item on each line.", "每行一条。")


def change_as_shown(item: Item) -> Change:
    return Change(item.id, fingerprint(item.text), item.text, item.field, item.field)


def text_input(change: Change) -> str:
    """The name remembers the wording that was shown, so that an untouched box is not taken for an edit."""
    return f"text_{change.item}_{change.shown}"


def where_input(change: Change) -> str:
    return f"where_{change.item}"


def edit_form(report: Report, field: str, lines: Sequence[Change], added: str, language: Language) -> Form:
    others = [key for key in destinations(report) if key != field]
    options = (
        Option(field, _KEEP(language)),
        *[Option(RESOLVED, _RESOLVED(language))] * (field in report.template.keys_taking(Kind.RISK)),
        *(Option(key, _SPECIAL.get(key, _MOVE)(language, field=field_label(report, key))) for key in others),
    )
    inputs = []
    for n, change in enumerate(lines, 1):
        reasons = " ".join(f"{each.name}: {each.text}" for each in report.rework if each.item == change.item)
        inputs.append(Input(text_input(change), _LINE(language, n=n), Control.TEXT, change.text, reasons))
        inputs.append(
            Input(
                where_input(change),
                _WHERE(language, n=n),
                Control.CHOICE,
                change.destination,
                "",
                options,
                attached=True,
            )
        )
    if report.template.field(field) or added:
        inputs.append(Input(ADD, _ADD(language), Control.TEXT, added, _ADD_HINT(language)))
    intro = [_INTRO(language, field=field_label(report, field))]
    if lines and field in report.template.keys_taking(Kind.RISK):
        intro.append(DISMISSING(language))
    action = WritingAction.EDIT.on(report.id, field)
    return Form(
        EDIT(language), action, tuple(inputs), SAVE(language), CANCEL(language), language, tuple(map(plain, intro))
    )


def read_changes(values: Mapping[str, str], report: Report, field: str) -> list[Change]:
    """A line whose text box is missing keeps its wording, and may still be moved."""
    changes: dict[str, Change] = {}
    for name, value in values.items():
        if match := re.fullmatch(r"text_([0-9a-f]+)_([0-9a-f]+)", name):
            changes[match[1]] = Change(match[1], match[2], value, field, values.get(f"where_{match[1]}") or field)
        elif name.startswith("where_") and (item := report.item(name.removeprefix("where_"))):
            changes.setdefault(item.id, replace(change_as_shown(item), origin=field, destination=value or field))
    return list(changes.values())
