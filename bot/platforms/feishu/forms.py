"""Draws a Form as cards of its own. `submissions` reads them when they are saved."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import count

from bot.platforms.feishu.elements import (
    Json,
    button,
    callback,
    card,
    coloured,
    markdown,
    marked_up,
    plain_text,
    within_limits,
)
from bot.platforms.feishu.submissions import MEMO, Memo, SaveName, box_name, boxes_of
from bot.platforms.size_limits import linkable, shorten
from handlers.core.intents import Submission
from handlers.core.messages import CHECKED, Control, Form, Input, Option, Span, plain
from pipeline.language.text import Language, Text

CANCEL = "cancel"
"""The key of the value that the Cancel button carries."""

LONGEST_ERROR = 500
"""An error may quote a whole text, and the card must hold what was typed as well."""
_LONGEST_VALUE = 1000

_PICK_A_DAY = Text("Pick a date", "选择日期")
_TO_EMPTY = Text("To leave this empty, type -", "如需留空，请输入 -")
_TICKED, _UNTICKED = Text("☑ Ticked", "☑ 勾选"), Text("☐ Unticked", "☐ 不勾选")
_ONE_OF_SEVERAL = Text(
    "This form comes as several cards. Save each one that you change.", "这份表单分成了几张卡片，改动过的请逐张保存。"
)


def cards(
    form: Form, errors: Mapping[str, str] | None = None, *, over: Memo | None = None, sent: Submission | None = None
) -> list[Json] | None:
    """Return a form as one or more cards, or None if inputs that belong together are more than a card can hold.

    To redraw a submitted card, pass its memo as `over` and its values as `sent`. A card with an error comes first.
    """
    errors = errors or {}
    round_, piece = (over.round + 1, over.piece) if over else (0, False)
    shown = _inputs_of_card(form, errors, sent) if piece and sent else form.inputs
    names = {each.name for each in shown}
    loose = {name: error for name, error in errors.items() if name not in names}

    def draw(inputs: Sequence[Input], number: str) -> Json:
        places = sum(1 << form.inputs.index(each) for each in inputs)
        save = SaveName(form.key, round_, piece or bool(number), places)
        return _card(replace(form, inputs=tuple(inputs)), errors, loose, number, save)

    if within_limits(whole := draw(shown, "")):
        return [whole]
    pages: list[list[Input]] = [[]]
    for group in _groups(shown):
        if pages[-1] and not within_limits(draw([*pages[-1], *group], " (40/40)")):
            pages.append([])
        pages[-1] += group
    numbered = sorted(enumerate(pages, 1), key=lambda page: not any(each.name in errors for each in page[1]))
    drawn = [draw(inputs, f" ({number}/{len(pages)})") for number, inputs in numbered]
    return drawn if all(map(within_limits, drawn)) else None


def _inputs_of_card(form: Form, errors: Mapping[str, str], sent: Submission) -> tuple[Input, ...]:
    """Return the inputs of a form of several cards that belong on the submitted card. The others are still open."""
    typed = set(sent.values.values()) - {""}

    def belongs(each: Input) -> bool:
        return each.name in sent.values or each.name in errors or (each.control is Control.TEXT and each.value in typed)

    groups = (group for group in _groups(form.inputs) if any(map(belongs, group)))
    return tuple(each for group in groups for each in group)


def _groups(inputs: Sequence[Input]) -> list[list[Input]]:
    """Group each input with those that are attached to it, which must be on the same card."""
    groups: list[list[Input]] = []
    for each in inputs:
        if each.attached and groups:
            groups[-1].append(each)
        else:
            groups.append([each])
    return groups


def _card(form: Form, errors: Mapping[str, str], loose: Mapping[str, str], number: str, save: SaveName) -> Json:
    intro = [*map(linkable, form.intro), plain(_ONE_OF_SEVERAL(form.language)) if save.piece else ()]
    above = [markdown(marked_up(line)) for line in intro if line] + [_error(each) for each in loose.values()]
    elements: list[Json] = []
    places = count()
    for given in form.inputs:
        boxes = [each | {"name": box_name(save.round, next(places))} for each in _boxes(given, form.language)]
        if boxes[0]["tag"] != "checker":
            elements.append(markdown(marked_up((Span(given.label or "–", bold=True),))))
        elements += boxes
        if given.hint.strip():
            elements.append(markdown(marked_up((Span(given.hint, muted=True),)), small=True))
        if given.name in errors:
            elements.append(_error(errors[given.name]))
    memo = json.dumps(asdict(Memo.describing(form, save.round, save.piece)), separators=(",", ":"))
    elements.append(
        button(form.submit, {MEMO: memo}, "primary_filled") | {"name": save.encode(), "form_action_type": "submit"}
    )
    # Inside the form, Cancel could only submit or reset it.
    cancel = button(form.cancel, {CANCEL: form.language}, "text")
    header = {"title": plain_text(form.title + number), "template": "red" if errors else "wathet"}
    return card([*above, {"tag": "form", "name": "form", "elements": elements}, cancel], form.title + number, header)


def _error(text: str) -> Json:
    return markdown(coloured(marked_up(plain(f"⚠ {shorten(text, LONGEST_ERROR)}")), "red"))


def _boxes(given: Input, language: Language) -> Iterator[Json]:
    """Yield the elements for one input.

    A box that was emptied or unticked may not arrive, and then cannot be told from one that was left alone. So a box
    that starts with a value is always of a kind in which "nothing" can be chosen or typed.
    """
    match given.control:
        case Control.CHOICE:
            yield _select(given.options, given.value)
        case Control.CHECK if given.value == CHECKED:
            yield _select((Option(CHECKED, _TICKED(language)), Option("", _UNTICKED(language))), CHECKED)
        case Control.CHECK:
            # Without a callback, a tick may be refused with error 200340. The callback itself asks for nothing.
            text = {"tag": "plain_text", "content": given.label or "–"}
            yield {"tag": "checker", "text": text, "checked": False, "behaviors": callback({"tick": True})}
        case Control.DAY if not given.value:
            yield {"tag": "date_picker", "placeholder": plain_text(_PICK_A_DAY(language))}
        case _:
            boxes = boxes_of(given)
            element: Json = {"tag": "input", "width": "fill", "max_length": _LONGEST_VALUE}
            if given.control is Control.TEXT or "\n" in given.value or len(boxes) > 1:
                element |= {"input_type": "multiline_text", "rows": 2, "auto_resize": True}
            # A placeholder appears as soon as the box is emptied.
            hint = plain_text(_TO_EMPTY(language))
            for box in boxes:
                yield element | ({"default_value": box.text, "placeholder": hint} if box.text else {})


def _select(options: Sequence[Option], chosen: str) -> Json:
    # The prefix lets an option stand for the empty value.
    listed = [{"text": plain_text(each.label), "value": f"={each.value}"} for each in options]
    element = {"tag": "select_static", "width": "fill", "options": listed}
    if any(each.value == chosen for each in options):
        element["initial_option"] = f"={chosen}"
    return element
