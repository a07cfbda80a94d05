"""An open modal in Slack's client."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, Self

from bot.platforms.slack.forms import submission
from tests.fakes.driver import Outcome
from tests.fakes.slack.reading import text_of, words
from tests.fakes.slack.schema import Json, length, options_of
from tests.fakes.slack.workspace import Member, Posted, Refused, Workspace

_STATE = {
    "plain_text_input": ("initial_value", "value"),
    "static_select": ("initial_option", "selected_option"),
    "checkboxes": ("initial_options", "selected_options"),
    "datepicker": ("initial_date", "selected_date"),
}
"""Where each kind of input gets its first value, and where it reports its last."""


class SlackForm:
    """Implements `driver.OpenForm`. One box of a long input is found by its label, such as "Notes (2/3)"."""

    def __init__(self, modal: Posted, send: Callable[["SlackForm", Json], Outcome]) -> None:
        self._modal = modal
        self._send = send
        self._view = modal.body
        self._held: dict[str, Any] = {}
        """By block id. As in Slack, it outlives an update that keeps the id."""

    @property
    def text(self) -> str:
        return f"{words(self._view['title'])}\n{text_of(self._view['blocks'])}"

    @property
    def values(self) -> dict[str, str]:
        return dict(submission(self._with_state()).values)

    def fill(self, values: Mapping[str, str | bool]) -> Self:
        for key, value in values.items():
            first, *others = self._find(key)
            self._held[first["block_id"]] = _entered(first["element"], value)
            self._held |= {block["block_id"]: None for block in others}
        return self

    def submit(self) -> Outcome:
        for block in self._inputs():
            assert block.get("optional") or self._holds(block), f"Slack's client requires {words(block['label'])!r}"
        return self._send(self, self._with_state())

    def apply(self, ack: Json, workspace: Workspace, member: Member) -> Outcome:
        """Do what the acknowledgement of a submission asks."""
        action = ack.get("response_action")
        try:
            if action == "errors":
                labels = {block["block_id"]: _label(block) for block in self._inputs()}
                if not ack["errors"] or ack["errors"].keys() - labels.keys():
                    raise workspace.violation("invalid_errors", [f"no input would show {ack['errors']}"])
                return Outcome(False, self._shown_errors() | {labels[id]: each for id, each in ack["errors"].items()})
            if action == "push":
                return Outcome(
                    False, {"": text_of(workspace.open_modal(member, ack["view"], push=True).body["blocks"])}
                )
            if action == "update":
                workspace.update_modal(self._modal, ack["view"])
                if "submit" not in self._modal.body:
                    return Outcome(True, notice=text_of(self._modal.body["blocks"]))
                self._view = self._modal.body
                return Outcome(False, self._shown_errors())
            if ack and action != "clear":
                raise workspace.violation("invalid_response_action", [repr(ack)])
        except Refused:
            raise AssertionError(f"Slack would show a connection error: {workspace.violations[-1]}") from None
        member.modals = []
        return Outcome(True)

    def _shown_errors(self) -> dict[str, str]:
        errors, label = {}, ""
        for block in self._view["blocks"]:
            if block["type"] == "input":
                label = _label(block)
            elif warnings := [line[2:] for line in words(block).splitlines() if line.startswith("⚠ ")]:
                errors[label] = " ".join(warnings)
        return errors

    def _inputs(self) -> list[Json]:
        return [block for block in self._view["blocks"] if block["type"] == "input"]

    def _find(self, key: str) -> list[Json]:
        def name(block: Json) -> str:
            return block["block_id"].partition(":")[0]

        inputs = self._inputs()
        found = (
            [block for block in inputs if key == name(block)]
            or [block for block in inputs if key == words(block["label"])]
            or [block for block in inputs if key in words(block["label"])]
        )
        offered = {name(block): words(block["label"]) for block in inputs}
        assert len({name(block) for block in found}) == 1, f"{key!r} is not exactly one of the inputs {offered}"
        return found

    def _holds(self, block: Json) -> Any:
        element = block["element"]
        held = self._held.get(block["block_id"], element.get(_STATE[element["type"]][0]))
        # Whether Slack trims a box is not documented; a bot must be right if it does.
        return (held.strip() if isinstance(held, str) else held) or ([] if element["type"] == "checkboxes" else None)

    def _with_state(self) -> Json:
        values = {}
        for block in self._inputs():
            kind = block["element"]["type"]
            values[block["block_id"]] = {
                block["element"]["action_id"]: {"type": kind, _STATE[kind][1]: self._holds(block)}
            }
        return self._view | {"state": {"values": values}}


def _label(block: Json) -> str:
    """An input's label, without the number of the box."""
    return re.sub(r" \(\d+/\d+\)$", "", words(block["label"]))


def _entered(element: Json, value: str | bool) -> Any:
    """What an input holds after a person enters the value. What the client would not allow fails the test."""
    if not value and element["type"] != "static_select":
        return None
    match element["type"]:
        case "checkboxes":
            return element["options"]
        case "datepicker":
            return date.fromisoformat(value).isoformat()
        case "static_select":
            options = options_of(element)
            chosen = [each for each in options if words(each["text"]) == value or each["value"] == f"={value}"]
            assert chosen or not value, f"{value!r} is not among {[words(each['text']) for each in options]}"
            return chosen[0] if chosen else None
    assert length(value) <= element.get("max_length", 3000), "Slack's client does not let this much into one box"
    return value if element.get("multiline") else value.replace("\n", " ")
