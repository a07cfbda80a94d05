"""Block Kit's rules, written from Slack's reference and sharing no code with the bot. What is not listed is refused."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

Json = dict[str, Any]
Rule = Callable[[Any, str], Iterator[str]]
"""Yields what is wrong with a value, given its path."""


def length(text: str) -> int:
    """Slack does not say what a character is, so take the reading that refuses most."""
    return len(text) + len(re.findall("[\U00010000-\U0010ffff]", text))


def size(blocks: object) -> int:
    return length(json.dumps(blocks, ensure_ascii=False, separators=(",", ":")))


def holds(test: Callable[[Any], object], complaint: str) -> Rule:
    def check(value: Any, path: str) -> Iterator[str]:
        if not test(value):
            yield f"{path}: {complaint}"

    return check


def string(most: int = 10**9, least: int = 1, pattern: str = ".*") -> Rule:
    matches = re.compile(pattern, re.S).fullmatch
    return holds(
        lambda value: isinstance(value, str) and least <= length(value) <= most and matches(value),
        f"must be {least} to {most} characters matching {pattern}",
    )


def many(rule: Rule, most: int = 10**9, least: int = 1) -> Rule:
    def check(value: Any, path: str) -> Iterator[str]:
        if not isinstance(value, list) or not least <= len(value) <= most:
            yield f"{path}: must be a list of {least} to {most} items"
            return
        for index, item in enumerate(value):
            yield from rule(item, f"{path}/{index}")

    return check


def record(required: dict[str, Rule], *together: Rule, **optional: Rule) -> Rule:
    """An object. The rules `together` see all of it, once its keys are in order."""

    def check(value: Any, path: str) -> Iterator[str]:
        if not isinstance(value, dict):
            yield f"{path}: must be an object"
            return
        rules = required | optional
        found = [f"{path}: lacks {key}" for key in required if key not in value]
        for key, item in value.items():
            found += rules[key](item, f"{path}/{key}") if key in rules else [f"{path}: unknown key {key}"]
        yield from found or (problem for rule in together for problem in rule(value, path))

    return check


def typed(**kinds: Rule) -> Rule:
    def check(value: Any, path: str) -> Iterator[str]:
        if not isinstance(value, dict) or value.get("type") not in kinds:
            yield f"{path}: type must be one of {', '.join(kinds)}"
        else:
            yield from kinds[value["type"]]({key: item for key, item in value.items() if key != "type"}, path)

    return check


def plain(most: int) -> Rule:
    return typed(plain_text=record({"text": string(most)}, emoji=FLAG))


def text(most: int) -> Rule:
    return typed(
        plain_text=record({"text": string(most)}, emoji=FLAG), mrkdwn=record({"text": string(most)}, verbatim=FLAG)
    )


def distinct(items: list[Json], key: str) -> bool:
    return all(count == 1 for count in Counter(item[key] for item in items if key in item).values())


def options_of(element: Json) -> list[Json]:
    return element.get("options") or [each for group in element.get("option_groups", ()) for each in group["options"]]


def _initial_options_are_offered(element: Json) -> bool:
    initial = [element["initial_option"]] if "initial_option" in element else element.get("initial_options", ())
    return all(option in options_of(element) for option in initial)


FLAG = holds(lambda value: isinstance(value, bool), "must be true or false")
ID = string(255)
URL = string(3000, pattern=r"(?i)https?://\S+")
OPTION = record({"text": plain(75), "value": string(150)}, description=plain(75))
CHOICES = (
    holds(lambda element: ("options" in element) != ("option_groups" in element), "needs options or option_groups"),
    holds(lambda element: distinct(options_of(element), "value"), "repeats an option's value"),
    holds(_initial_options_are_offered, "starts with an option that it does not offer"),
)
CONTROLS = {
    "button": record(
        {"text": plain(75)}, action_id=ID, value=string(2000), url=URL, style=string(pattern="primary|danger")
    ),
    "overflow": record({"options": many(OPTION, 5, least=2)}, *CHOICES, action_id=ID),
}
INPUTS = typed(
    plain_text_input=record(
        {},
        holds(lambda box: length(box.get("initial_value", "")) <= box.get("max_length", 3000), "starts over-long"),
        holds(lambda box: box.get("multiline") or "\n" not in box.get("initial_value", ""), "would lose line breaks"),
        action_id=ID,
        initial_value=string(3000),
        multiline=FLAG,
        placeholder=plain(150),
        max_length=holds(lambda value: isinstance(value, int) and 1 <= value <= 3000, "must be 1 to 3000"),
    ),
    static_select=record(
        {},
        *CHOICES,
        action_id=ID,
        options=many(OPTION, 100),
        option_groups=many(record({"label": plain(75), "options": many(OPTION, 100)}), 100),
        initial_option=OPTION,
        placeholder=plain(150),
    ),
    checkboxes=record({"options": many(OPTION, 10)}, *CHOICES, action_id=ID, initial_options=many(OPTION, 10)),
    datepicker=record({}, action_id=ID, initial_date=string(pattern=r"\d{4}-\d\d-\d\d"), placeholder=plain(150)),
)
STYLE = record({}, bold=FLAG, italic=FLAG, strike=FLAG, code=FLAG)
SPANS = typed(
    text=record({"text": string()}, style=STYLE),
    link=record({"url": URL}, text=string(), style=STYLE),
    user=record({"user_id": ID}),
    usergroup=record({"usergroup_id": ID}),
    broadcast=record({"range": string(pattern="here|channel|everyone")}),
)
RICH_LINE = record({"elements": many(SPANS)})
RICH = typed(
    rich_text_section=RICH_LINE,
    rich_text_quote=RICH_LINE,
    rich_text_preformatted=RICH_LINE,
    rich_text_list=record(
        {"style": string(pattern="bullet|ordered"), "elements": many(typed(rich_text_section=RICH_LINE))},
        indent=holds(lambda value: type(value) is int and 0 <= value <= 8, "must be a number from 0 to 8"),
    ),
)
LAYOUT = {
    "header": record({"text": plain(150)}, block_id=ID),
    "divider": record({}, block_id=ID),
    "section": record(
        {},
        holds(lambda section: "text" in section or "fields" in section, "needs text or fields"),
        text=text(3000),
        fields=many(text(2000), 10),
        accessory=typed(**CONTROLS),
        block_id=ID,
    ),
    "context": record({"elements": many(text(3000), 10)}, block_id=ID),
    "actions": record(
        {"elements": many(typed(**CONTROLS), 25)},
        holds(lambda block: distinct(block["elements"], "action_id"), "repeats an action_id"),
        block_id=ID,
    ),
    "rich_text": record({"elements": many(RICH)}, block_id=ID),
}
INPUT = record({"label": plain(2000), "element": INPUTS}, hint=plain(2000), optional=FLAG, block_id=ID)
DISTINCT_BLOCKS = holds(lambda surface: distinct(surface["blocks"], "block_id"), "repeats a block_id")
MESSAGE = record({"blocks": many(typed(**LAYOUT), 50, least=0)}, DISTINCT_BLOCKS)
VIEW = typed(
    modal=record(
        {"title": plain(24), "blocks": many(typed(**LAYOUT, input=INPUT), 100)},
        DISTINCT_BLOCKS,
        holds(lambda view: "submit" in view or all(b["type"] != "input" for b in view["blocks"]), "needs a submit"),
        holds(lambda view: len(json.dumps(view)) <= 250_000, "is over 250 kB"),
        submit=plain(24),
        close=plain(24),
        private_metadata=string(3000, least=0),
        callback_id=ID,
        external_id=ID,
    ),
    home=record(
        {"blocks": many(typed(**LAYOUT), 100)},
        DISTINCT_BLOCKS,
        holds(lambda view: len(json.dumps(view)) <= 250_000, "is over 250 kB"),
    ),
)
METADATA = record(
    {
        "event_type": string(255, pattern="[A-Za-z0-9_-]+"),
        "event_payload": holds(
            lambda payload: isinstance(payload, dict) and not any(isinstance(v, dict) for v in payload.values()),
            "must be a flat object",
        ),
    }
)


def block_problems(blocks: object) -> list[str]:
    return list(MESSAGE({"blocks": blocks}, ""))


def view_problems(view: object) -> list[str]:
    return list(VIEW(view, "/view"))
