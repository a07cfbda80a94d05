"""A Form as a Slack modal, and a submitted modal as values.

The bot keeps nothing about an open modal: Slack hands the whole view back, and its ids say how to read it.
A block's id is `name:box:round`. Slack keeps what was typed under an unchanged id, so each redrawing is a new round.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date

from bot.platforms.size_limits import Box, join, linkable, spread, units
from bot.platforms.slack.elements import Json, context, plain_text, rich_line, rich_text
from bot.platforms.slack.render import render
from handlers.core.intents import Submission
from handlers.core.messages import CHECKED, Action, Control, Form, FormErrors, Input, Line, Message, Option, Span, plain
from pipeline.language.text import Language, Text

FORM = "form"
"""The callback id of every modal that can be submitted."""

_MOST_BLOCKS = 100
_MOST_BYTES = 250_000
_MOST_OPTIONS = 100
_LONGEST_TITLE = 24
_LONGEST_LABEL = 2000
_LONGEST_OPTION = 75
_LONGEST_VALUE = 3000
_BOX = 2500
"""How much of a value goes in one box: less than it holds, to leave room for typing."""

_YES = Text("Yes", "是")
_CLOSE = Text("Close", "关闭")
_NOT_SAVED = Text("This was not saved. Check it and send it again.", "内容未保存，请检查后重新提交。")


@dataclass(frozen=True)
class _Memo:
    """What a modal carries in its private metadata."""

    action: str
    language: Language
    shape: str
    round: int

    @classmethod
    def of(cls, view: Json) -> "_Memo":
        return cls(**json.loads(view["private_metadata"]))


def modal(form: Form, errors: Mapping[str, str] | None = None, *, over: Json | None = None) -> Json | None:
    """Return the form as a view, new or in place of the view `over`, or None if it is more than a modal can hold."""
    errors = errors or {}
    round_ = _Memo.of(over).round + 1 if over else 0
    intro = [line for each in form.intro if (line := linkable(each))]
    if units(form.title) > _LONGEST_TITLE or not (intro or form.inputs):
        intro.insert(0, (Span(form.title or "–", bold=True),))
    names = {each.name for each in form.inputs}
    blocks = _lines([*intro, *(plain(f"⚠ {error}") for name, error in errors.items() if name not in names)])
    for each in form.inputs:
        blocks += _input_blocks(each, form.language, round_)
        if each.name in errors:
            blocks.append(context(f"⚠ {errors[each.name]}"))
    memo = _Memo(form.action.encode(), form.language, _shape(form, errors), round_)
    view = {
        "type": "modal",
        "callback_id": FORM,
        "private_metadata": json.dumps(asdict(memo)),
        "title": plain_text(form.title, _LONGEST_TITLE),
        "submit": plain_text(form.submit, _LONGEST_TITLE),
        "close": plain_text(form.cancel, _LONGEST_TITLE),
        "blocks": blocks,
    }
    return view if len(blocks) <= _MOST_BLOCKS and len(json.dumps(view)) <= _MOST_BYTES else None


def notice_modal(message: Message, over: Json) -> Json | None:
    """Return a view that shows a message in place of the view `over`, or None if the message is too long for that."""
    first, *others = render(message)
    view = {
        "type": "modal",
        "private_metadata": over["private_metadata"],
        "title": plain_text(over["title"]["text"], _LONGEST_TITLE),
        "close": plain_text(_CLOSE(_Memo.of(over).language), _LONGEST_TITLE),
        "blocks": json.loads(first)["blocks"],
    }
    return None if others else view


def submission(view: Json) -> Submission:
    """Return the action and the values of a submitted view."""
    boxes: dict[str, list[Box]] = {}
    for name, block in _inputs(view):
        action_id = block["element"]["action_id"]
        state = view["state"]["values"].get(block["block_id"], {}).get(action_id, {})
        chosen = state.get("selected_option") or next(iter(state.get("selected_options") or ()), None)
        text = chosen["value"][1:] if chosen else state.get("value") or state.get("selected_date") or ""
        boxes.setdefault(name, []).append(Box(text, bytes.fromhex(action_id.partition(":")[2]).decode()))
    return Submission(Action.decode(_Memo.of(view).action), {name: join(each) for name, each in boxes.items()})


def refusal(reply: FormErrors, view: Json) -> Json:
    """Return the acknowledgement that keeps a submitted view open, with its text, and shows the errors."""
    memo, form = _Memo.of(view), reply.form
    if form is not None:
        values = {each.name: each.value for each in form.inputs}
        changed = _shape(form, {}) != memo.shape or values != submission(view).values
        if changed and (redrawn := modal(form, reply.errors, over=view)):
            return {"response_action": "update", "view": redrawn}
    errors = reply.errors or {"": _NOT_SAVED(memo.language)}
    first_boxes: dict[str, str] = {}
    for name, block in _inputs(view):
        first_boxes.setdefault(name, block["block_id"])
    if not first_boxes:
        return {"response_action": "push", "view": notice_modal(Message.saying("\n".join(errors.values())), view)}
    placed: dict[str, list[str]] = {}
    for name, error in errors.items():
        placed.setdefault(first_boxes.get(name) or next(iter(first_boxes.values())), []).append(error)
    return {"response_action": "errors", "errors": {block_id: " ".join(each) for block_id, each in placed.items()}}


def _inputs(view: Json) -> Iterator[tuple[str, Json]]:
    return ((block["block_id"].partition(":")[0], block) for block in view["blocks"] if block["type"] == "input")


def _shape(form: Form, errors: Mapping[str, str]) -> str:
    """Return a digest of everything that a view shows apart from its values."""
    blank = replace(form, inputs=tuple(replace(each, value="") for each in form.inputs))
    return hashlib.sha256(ascii((blank, dict(errors))).encode()).hexdigest()[:16]


def _lines(lines: Sequence[Line]) -> list[Json]:
    return [rich_text(*map(rich_line, lines))] if lines else []


def _input_blocks(given: Input, language: Language, round_: int) -> list[Json]:
    """Return an input's boxes, preceded by the full text of any label that had to be shortened in them."""
    elements = _elements(given, language)
    label_room = _LONGEST_LABEL - len(" (100/100)")
    labels = [(given.label, label_room), (given.hint, _LONGEST_LABEL)]
    labels += [(option.label, _LONGEST_OPTION) for option in given.options]
    blocks = _lines([plain(text) for text, limit in labels if units(text) > limit])
    for number, element in enumerate(elements, 1):
        label = plain_text(given.label, label_room)
        label["text"] += f" ({number}/{len(elements)})" if len(elements) > 1 else ""
        block_id = f"{given.name}:{number}:{round_}"
        optional = not given.required or len(elements) > 1
        blocks.append({"type": "input", "block_id": block_id, "label": label, "element": element, "optional": optional})
    if given.hint.strip():
        blocks[-1]["hint"] = plain_text(given.hint, _LONGEST_LABEL)
    return blocks


def _elements(given: Input, language: Language) -> list[Json]:
    element: Json = {"action_id": "value"}
    match given.control:
        case Control.LINE | Control.TEXT:
            boxes = spread(given.value, _BOX)
            multiline = given.control is Control.TEXT or "\n" in given.value or len(boxes) > 1
            return [_text_box(box, multiline) for box in boxes]
        case Control.CHOICE:
            element |= {"type": "static_select", **_choices(given.options or (Option("", ""),))}
            if chosen := next((option for option in given.options if option.value == given.value), None):
                element["initial_option"] = _option(chosen)
        case Control.CHECK:
            options = [_option(Option(CHECKED, _YES(language)))]
            element |= {"type": "checkboxes", "options": options}
            if given.value == CHECKED:
                element["initial_options"] = options
        case Control.DAY:
            element["type"] = "datepicker"
            with suppress(ValueError):
                element["initial_date"] = date.fromisoformat(given.value).isoformat()
    return [element]


def _text_box(box: Box, multiline: bool) -> Json:
    return {
        "type": "plain_text_input",
        "action_id": f"value:{box.glue.encode().hex()}",
        "multiline": multiline,
        "max_length": _LONGEST_VALUE,
        **({"initial_value": box.text} if box.text else {}),
    }


def _choices(options: Sequence[Option]) -> Json:
    drawn = [_option(option) for option in options]
    if len(drawn) <= _MOST_OPTIONS:
        return {"options": drawn}
    groups = ((start, drawn[start : start + _MOST_OPTIONS]) for start in range(0, len(drawn), _MOST_OPTIONS))
    return {
        "option_groups": [
            {"label": plain_text(f"{start + 1}–{start + len(group)}", _LONGEST_OPTION), "options": group}
            for start, group in groups
        ]
    }


def _option(option: Option) -> Json:
    # The prefix lets an option stand for the empty value, which Slack refuses.
    return {"text": plain_text(option.label, _LONGEST_OPTION), "value": f"={option.value}"}
