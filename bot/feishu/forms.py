"""A Form as cards of its own, and a submitted card as values.

The bot keeps nothing about an open form: its Save button carries a memo that says how to read it. An input is named
by its place and the round, as a client may keep what was typed under an unchanged name when the card is redrawn.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date

from bot.feishu.elements import Json, button, card, coloured, markdown, marked_up, plain_text, within_limits
from bot.fitting import Box, join, linkable, shorten, spread
from handlers.intents import Submission
from handlers.messages import CHECKED, Action, Control, Form, Input, Span, plain
from pipeline.text import Language, Text

MEMO, CANCEL = "form", "cancel"
"""The keys of the values that a form's two buttons carry."""

LONGEST_ERROR = 500
"""An error may quote a whole text, and the card must hold what was typed as well."""
_LONGEST_VALUE = 1000
_BOX = 800
"""Less than a box holds, to leave room for typing."""

_PICK_A_DAY = Text("Pick a date", "选择日期")
_ONE_OF_SEVERAL = Text(
    "This form comes as several cards. Save each one that you change.", "这份表单分成了几张卡片，改动过的请逐张保存。"
)


@dataclass(frozen=True)
class Memo:
    action: str
    language: Language
    round: int
    piece: bool
    """The card is one of several."""
    boxes: list[list[str]]
    """For each input on the card, the name and control of the Input that it is part of, and its glue."""

    @classmethod
    def of(cls, value: Json) -> "Memo":
        return cls(**json.loads(value[MEMO]))


def cards(form: Form, errors: Mapping[str, str] | None = None, *, over: Memo | None = None) -> list[Json] | None:
    """The form, new or in place of the card `over`; a card with an error comes first.

    None if inputs that belong together are more than a card can hold.
    """
    errors = errors or {}
    round_, piece = (over.round + 1, over.piece) if over else (0, False)
    names = {each.name for each in form.inputs}
    loose = {name: error for name, error in errors.items() if name not in names}

    def draw(inputs: Sequence[Input], number: str) -> Json:
        return _card(replace(form, inputs=tuple(inputs)), errors, loose, number, round_, piece or bool(number))

    if within_limits(whole := draw(form.inputs, "")):
        return [whole]
    pages: list[list[Input]] = [[]]
    for group in _groups(form.inputs):
        if pages[-1] and not within_limits(draw([*pages[-1], *group], " (40/40)")):
            pages.append([])
        pages[-1] += group
    numbered = sorted(enumerate(pages, 1), key=lambda page: not any(each.name in errors for each in page[1]))
    drawn = [draw(inputs, f" ({number}/{len(pages)})") for number, inputs in numbered]
    return drawn if all(map(within_limits, drawn)) else None


def own_piece(form: Form, errors: Mapping[str, str], sent: Submission) -> Form:
    """Of a whole form that is handed back, what belongs on the card that was sent. Its other cards are still open."""
    typed = set(sent.values.values()) - {""}

    def belongs(each: Input) -> bool:
        return each.name in sent.values or each.name in errors or (each.control is Control.TEXT and each.value in typed)

    groups = (group for group in _groups(form.inputs) if any(map(belongs, group)))
    return replace(form, inputs=tuple(each for group in groups for each in group))


def submission(memo: Memo, form_value: Mapping[str, object]) -> Submission:
    boxes: dict[str, list[Box]] = {}
    for place, (name, control, glue) in enumerate(memo.boxes):
        # An empty input may be missing, null or "".
        held = form_value.get(_name(memo.round, place)) or ""
        match control:
            case Control.CHECK:
                text = CHECKED if held in (True, "true") else ""
            case Control.CHOICE:
                text = str(held)[1:]
            case Control.DAY:
                text = str(held).partition(" ")[0]
            case _:
                text = str(held)
        boxes.setdefault(name, []).append(Box(text, glue))
    return Submission(Action.decode(memo.action), {name: join(each) for name, each in boxes.items()})


def _name(round_: int, place: int) -> str:
    return f"box_{round_}_{place}"


def _groups(inputs: Sequence[Input]) -> list[list[Input]]:
    groups: list[list[Input]] = []
    for each in inputs:
        if each.attached and groups:
            groups[-1].append(each)
        else:
            groups.append([each])
    return groups


def _card(
    form: Form, errors: Mapping[str, str], loose: Mapping[str, str], number: str, round_: int, piece: bool
) -> Json:
    intro = [*map(linkable, form.intro), plain(_ONE_OF_SEVERAL(form.language)) if piece else ()]
    above = [markdown(marked_up(line)) for line in intro if line] + [_error(each) for each in loose.values()]
    elements: list[Json] = []
    boxes: list[list[str]] = []
    for given in form.inputs:
        if given.control is not Control.CHECK:
            elements.append(markdown(marked_up((Span(given.label or "–", bold=True),))))
        for element, glue in _elements(given, form.language):
            elements.append(element | {"name": _name(round_, len(boxes))})
            boxes.append([given.name, given.control, glue])
        if given.hint.strip():
            elements.append(markdown(marked_up((Span(given.hint, muted=True),)), small=True))
        if given.name in errors:
            elements.append(_error(errors[given.name]))
    memo = json.dumps(asdict(Memo(form.action.encode(), form.language, round_, piece, boxes)), separators=(",", ":"))
    elements.append(
        button(form.submit, {MEMO: memo}, "primary_filled") | {"name": "save", "form_action_type": "submit"}
    )
    # Inside the form, Cancel could only submit or reset it.
    cancel = button(form.cancel, {CANCEL: form.language}, "text")
    header = {"title": plain_text(form.title + number), "template": "red" if errors else "wathet"}
    return card([*above, {"tag": "form", "name": "form", "elements": elements}, cancel], form.title + number, header)


def _error(text: str) -> Json:
    return markdown(coloured(marked_up(plain(f"⚠ {shorten(text, LONGEST_ERROR)}")), "red"))


def _elements(given: Input, language: Language) -> Iterator[tuple[Json, str]]:
    """An input's boxes, each with its glue."""
    match given.control:
        case Control.LINE | Control.TEXT:
            boxes = spread(given.value, _BOX)
            element: Json = {"tag": "input", "width": "fill", "max_length": _LONGEST_VALUE}
            if given.control is Control.TEXT or "\n" in given.value or len(boxes) > 1:
                element |= {"input_type": "multiline_text", "rows": 2, "auto_resize": True}
            yield from ((element | ({"default_value": box.text} if box.text else {}), box.glue) for box in boxes)
            return
        case Control.CHOICE:
            # The prefix lets an option stand for the empty value.
            options = [{"text": plain_text(each.label), "value": f"={each.value}"} for each in given.options]
            element = {"tag": "select_static", "width": "fill", "options": options}
            if any(each.value == given.value for each in given.options):
                element["initial_option"] = f"={given.value}"
        case Control.CHECK:
            text = {"tag": "plain_text", "content": given.label or "–"}
            element = {"tag": "checker", "text": text, "checked": given.value == CHECKED}
        case Control.DAY:
            element = {"tag": "date_picker", "placeholder": plain_text(_PICK_A_DAY(language))}
            with suppress(ValueError):
                element["initial_date"] = date.fromisoformat(given.value).isoformat()
    yield element, ""
