"""Reads a submitted form card.

Feishu does not promise to send the Save button's value, or a box that is untouched or empty. So the button's name
says which stored form the card shows, and a box that does not arrive keeps what it showed. Emptying a box may then
have no effect, which is why a lone dash also empties it.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.platforms.feishu.elements import Json
from bot.platforms.size_limits import Box, join, spread
from handlers.core.intents import Submission
from handlers.core.messages import CHECKED, Action, Control, Form, Input
from pipeline.language.text import Language

MEMO = "form"
"""The key of the value that the Save button carries."""
SAVE = "save"
"""The Save button's name, or its beginning."""

_BOX = 800
"""How much of a value goes in one box: less than it holds, to leave room for typing.

Cards that are already open are read with this number too, so changing it would misread them.
"""
_DASHES = re.compile(r"\s*[-－–—]{1,2}\s*")
_TYPED_INTO = (Control.LINE, Control.TEXT, Control.DAY)


@dataclass(frozen=True)
class Memo:
    """What is needed to read one card. The Save button carries it as its value."""

    action: str
    language: Language
    round: int
    """How often the card has been redrawn."""
    piece: bool
    """The card is one of several."""
    boxes: list[list[str]]
    """For each box on the card, the name and control of the Input that it is part of, and its glue."""

    @classmethod
    def of(cls, value: Json) -> "Memo":
        return cls(**json.loads(value[MEMO]))

    @classmethod
    def describing(cls, form: Form, round_: int, piece: bool) -> "Memo":
        boxes = [[each.name, each.control, box.glue] for each in form.inputs for box in boxes_of(each)]
        return cls(form.action.encode(), form.language, round_, piece, boxes)


@dataclass(frozen=True)
class SaveName:
    """What the Save button's name says. Feishu allows a name 100 characters."""

    key: str
    """The key of the stored form."""
    round: int
    piece: bool
    places: int
    """One bit for each of the stored form's inputs, set if it is on this card."""

    def encode(self) -> str:
        return f"{SAVE}_{self.key}_{self.round}_{self.piece:d}_{self.places:x}" if self.key else SAVE

    @classmethod
    def decode(cls, name: str) -> "SaveName | None":
        found = re.fullmatch(rf"{SAVE}_([0-9a-f]+)_(\d+)_([01])_([0-9a-f]+)", name)
        return cls(found[1], int(found[2]), found[3] == "1", int(found[4], 16)) if found else None


@dataclass(frozen=True)
class SavedCard:
    """A submitted card, once it has been read."""

    memo: Memo
    submission: Submission
    kept_unsent: bool
    """A box that showed text, or may have, did not arrive. If the person emptied it, that had no effect."""


def box_name(round_: int, place: int) -> str:
    """Return a box's name. It changes with the round, as a client may keep what was typed under an unchanged name."""
    return f"box_{round_}_{place}"


def boxes_of(given: Input) -> list[Box]:
    return spread(given.value, _BOX) if given.control in (Control.LINE, Control.TEXT) else [Box(given.value)]


def read_with_form(stored: Form, name: SaveName, form_value: Mapping[str, object]) -> SavedCard | None:
    """Read a card whose form is stored. A box that did not arrive keeps the value that it showed."""
    inputs = tuple(each for place, each in enumerate(stored.inputs) if name.places >> place & 1)
    memo = Memo.describing(replace(stored, inputs=inputs), name.round, name.piece)
    return _read(memo, form_value, [box.text for each in inputs for box in boxes_of(each)])


def read_with_memo(memo: Memo, form_value: Mapping[str, object]) -> SavedCard | None:
    """Read a card whose form is not stored. An input that did not arrive is left out, so its handler leaves it alone.

    Return None if nothing arrived, or only a part of a long text, since saving that would cut the rest.
    """
    return _read(memo, form_value, ["" if control == Control.CHOICE else None for _, control, _ in memo.boxes])


def _read(memo: Memo, form_value: Mapping[str, object], shown: Sequence[str | None]) -> SavedCard | None:
    """Read a card's values. `shown` has what each box held when the card was drawn, or None where that is unknown."""
    boxes: dict[str, list[Box]] = {}
    unknown, kept_unsent = set(), False
    for place, ((name, control, glue), before) in enumerate(zip(memo.boxes, shown, strict=True)):
        held = form_value.get(box_name(memo.round, place))
        text = before if held is None else _text(control, held, before)
        if held is None and before != "" and control in _TYPED_INTO:
            kept_unsent = True
        if text is None:
            unknown.add(name)
        else:
            boxes.setdefault(name, []).append(Box(text, glue))
    if unknown & boxes.keys() or not boxes:
        return None
    values = {name: join(each) for name, each in boxes.items()}
    return SavedCard(memo, Submission(Action.decode(memo.action), values), kept_unsent)


def _text(control: str, held: object, before: str | None) -> str:
    text = str(held)
    if control == Control.CHECK:
        return CHECKED if held in (True, "true", f"={CHECKED}") else ""
    if control == Control.CHOICE:
        return text.removeprefix("=")
    if _DASHES.fullmatch(text) and text != before:
        return ""
    # A date picker adds its zone, as in "2026-04-15 +0800".
    return re.sub(r" [+-]\d{4}$", "", text) if control == Control.DAY else text
