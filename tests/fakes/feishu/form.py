"""A form's card in Feishu's client."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, Self

from bot.platforms.feishu.submissions import Memo, read_with_memo
from handlers.core.messages import CHECKED
from tests.fakes.driver import Outcome
from tests.fakes.feishu.reading import text_of
from tests.fakes.feishu.schema import INPUTS, Json, length, nodes
from tests.fakes.feishu.tenant import Posted


@dataclass(frozen=True)
class Quirks:
    """What Feishu's documentation leaves open about forms. A bot must be right with any of these."""

    tick: Literal["local", "needs a callback", "calls back"] = "needs a callback"
    """With "needs a callback", a checkbox that has none gives error 200340. "calls back" also sends each tick."""
    button_value: bool = True
    """Whether the Save button's value arrives. Its name always does."""
    untouched: Literal["sent", "null", "absent"] = "sent"
    emptied: Literal["sent", "null", "absent"] = "sent"
    """A box that was cleared or unticked."""


@dataclass
class _Input:
    label: str
    boxes: list[Json] = field(default_factory=list)
    error: str = ""


class FeishuForm:
    """Implements `driver.OpenForm` for one card. `others` are the further cards of a large form."""

    def __init__(
        self, posted: Posted, press: Callable[[Posted, Json, Json | None], str | None], quirks: Quirks | None = None
    ) -> None:
        self.posted, self._press, self._quirks = posted, press, quirks or Quirks()
        self.others: list[FeishuForm] = []
        self._card = posted.content
        self._held: dict[str, Any] = {}
        """By name. It outlives a redrawing that keeps the name."""

    @property
    def text(self) -> str:
        return text_of(self._card)

    @property
    def values(self) -> dict[str, str]:
        return dict(read_with_memo(self._memo(), self._form_value(Quirks(), empty="")).submission.values)

    def fill(self, values: Mapping[str, str | bool]) -> Self:
        for key, value in values.items():
            first, *others = self._find(key).boxes
            self._held |= {first["name"]: _entered(first, value)} | {box["name"]: "" for box in others}
            if first["tag"] == "checker":
                self._tick(first)
        return self

    def fill_box(self, key: str, place: int, text: str) -> Self:
        """Type into one of the boxes of a long text, and leave the others alone."""
        box = self._find(key).boxes[place]
        self._held[box["name"]] = _entered(box, text)
        return self

    def submit(self) -> Outcome:
        before = self.posted.content
        told = self._press(self.posted, self._button("submit"), self._form_value(self._quirks))
        if not self.posted.is_form:
            return Outcome(True, notice=self.posted.seen.text)
        if self.posted.content is before:
            return Outcome(False, {"": told or ""})
        self._card = self.posted.content
        loose = [text[2:] for each in self._card["body"]["elements"] if (text := text_of(each)).startswith("⚠ ")]
        errors = {each.label: each.error for each in self._inputs().values() if each.error}
        return Outcome(False, errors | ({"": " ".join(loose)} if loose else {}), told)

    def cancel(self) -> None:
        self._press(self.posted, self._button(None), None)

    def _tick(self, box: Json) -> None:
        assert self._quirks.tick == "local" or box.get("behaviors"), "Feishu would show error 200340"
        if self._quirks.tick == "calls back":
            before = self.posted.content
            told = self._press(self.posted, box, None)
            assert (told, self.posted.content) == (None, before), "A tick must not disturb the form"

    def _button(self, kind: str | None) -> Json:
        return next(
            each for each in nodes(self._card) if each["tag"] == "button" and each.get("form_action_type") == kind
        )

    def _memo(self) -> Memo:
        return Memo.of(self._button("submit")["behaviors"][0]["value"])

    def _inputs(self) -> dict[str, _Input]:
        """By the handler's names. A label is the text above a box, and an error the warning below."""
        names, found, above = (box[0] for box in self._memo().boxes), {}, ""
        for element in next(each for each in nodes(self._card) if each["tag"] == "form")["elements"]:
            if element["tag"] in INPUTS:
                last = found.setdefault(next(names), _Input(text_of(element.get("text")) or above))
                last.boxes.append(element)
            elif (above := text_of(element)).startswith("⚠ ") and "'red'" in element["content"]:
                last.error = above[2:]
        return found

    def _find(self, key: str) -> _Input:
        inputs = self._inputs()
        found = (
            [each for name, each in inputs.items() if key == name]
            or [each for each in inputs.values() if key == each.label]
            or [each for each in inputs.values() if key in each.label]
        )
        assert len(found) == 1, f"{key!r} is not exactly one of {[(name, each.label) for name, each in inputs.items()]}"
        return found[0]

    def _form_value(self, quirks: Quirks, empty: str | None = None) -> Json:
        """Boxes are trimmed, which Feishu may do. `empty` stands for an untouched box that never held anything."""
        values = {}
        for box in (each for each in nodes(self._card) if each["tag"] in INPUTS):
            first = next((box[key] for key in box if key in ("default_value", "checked") or "initial_" in key), empty)
            held = self._held.get(box["name"], first)
            if held and box["tag"] == "date_picker":
                held += " +0800"
            if isinstance(held, str):
                held = held.strip()
            how = quirks.untouched if box["name"] not in self._held else "sent" if held else quirks.emptied
            if how == "null":
                values[box["name"]] = None
            elif how == "sent" and held is not None:
                values[box["name"]] = held
        return values


def _entered(box: Json, value: str | bool) -> Any:
    """What a box holds after a person enters the value. What the client would not allow fails the test."""
    match box["tag"]:
        case "checker":
            return bool(value)
        case "date_picker":
            return date.fromisoformat(value).isoformat() if value else ""
        case "select_static":
            options, value = box["options"], {True: CHECKED, False: ""}.get(value, value)
            chosen = [each["value"] for each in options if value == text_of(each) or each["value"] == f"={value}"]
            assert chosen or not value, f"{value!r} is not among {[text_of(each) for each in options]}"
            return chosen[0] if chosen else ""
    assert length(value) <= box.get("max_length", 1000), "Feishu's client does not let this much into one box"
    return value if box.get("input_type") == "multiline_text" else value.replace("\n", " ")
