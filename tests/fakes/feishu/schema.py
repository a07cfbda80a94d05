"""Card JSON 2.0's documented rules. As on Feishu, an unknown tag or property is an error."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

MOST_ELEMENTS = 200
_DEEPEST = 5
INPUTS = ("input", "select_static", "checker", "date_picker")

_LAYOUT = "direction padding horizontal_spacing vertical_spacing horizontal_align vertical_align"
_PROPERTIES = {
    # A star marks what is required.
    "markdown": "content* text_size text_align icon",
    "div": "text* width icon",
    "hr": "",
    "button": "behaviors* text* type size width icon hover_tips disabled disabled_tips confirm name form_action_type",
    "input": "name required placeholder default_value disabled disabled_tips width behaviors max_length input_type "
    "rows auto_resize max_rows show_icon label label_position value confirm",
    "select_static": "type name required disabled initial_option initial_index placeholder width behaviors options",
    "checker": "name checked text overall_checkable checked_style disabled hover_tips behaviors padding",
    "date_picker": "name required initial_date placeholder width disabled behaviors confirm",
    "form": f"name* elements* {_LAYOUT}",
    "collapsible_panel": f"header* expanded background_color border elements {_LAYOUT}",
    "column_set": "columns* flex_mode background_style horizontal_spacing horizontal_align action",
    "column": f"elements width weight background_style action {_LAYOUT}",
}
_CHOICES = {
    "type": "default primary danger text primary_text danger_text primary_filled danger_filled laser",
    "size": "tiny small medium large",
    "form_action_type": "submit reset",
    "input_type": "text multiline_text password",
    "flex_mode": "none stretch flow bisect trisect",
    "text_size": "heading normal notation",
    "vertical_align": "top center bottom",
    "template": "blue wathet turquoise green yellow orange red carmine violet purple indigo grey default",
    "icon_position": "left right follow_text",
}
_CONFIG = "update_multi* enable_forward enable_forward_interaction width_mode summary locales style"
_PANEL_HEADER = "title background_color width vertical_align icon icon_position icon_expanded_angle"


def length(text: str) -> int:
    """The unit is not documented, so this is the stricter one."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def nodes(value: Any) -> Iterator[Json]:
    """Everything with a tag, in reading order."""
    if isinstance(value, dict) and "tag" in value:
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from nodes(child)


def card_problems(card: Json) -> list[str]:
    problems = list(_keys("card", card, "schema* config* card_link header body*"))
    if problems:
        return problems
    problems += _keys("config", card["config"], _CONFIG)
    problems += _keys("body", card["body"], f"elements* {_LAYOUT}")
    if card["schema"] != "2.0" or card["config"].get("update_multi") is not True:
        problems.append("a card must be 2.0, and say update_multi to be updated")
    if header := card.get("header"):
        problems += _keys("header", header, "title* subtitle template text_tag_list icon padding")
        problems += [each for part in ("title", "subtitle") if part in header for each in _text(header[part])]
    for element in card["body"].get("elements", ()):
        problems += _element(element, ())
    every = list(nodes(card))
    if len(every) > MOST_ELEMENTS:
        problems.append(f"{len(every)} elements")
    for key in ("name", "element_id"):
        counts = Counter(node[key] for node in every if key in node)
        problems += [f"{key} {name!r} is used twice" for name, count in counts.items() if count > 1]
    return problems


def post_problems(post: Json) -> list[str]:
    """Only plain text is let through: the other tags of a post mention, link or format."""
    lines = [line for locale in post.values() for line in locale["content"]]
    problems = [each for line in lines for element in line for each in _keys("post", element, "tag* text*")]
    problems += [f"a post holds {node['tag']}" for node in nodes(lines) if node["tag"] != "text"]
    return problems if lines and set(post) <= {"zh_cn", "en_us"} else ["a post needs content in a locale"]


def _keys(what: str, node: Json, known: str) -> Iterator[str]:
    names = known.split()
    yield from (f"{what} has no property {key}" for key in node if key not in names and f"{key}*" not in names)
    yield from (f"{what} needs {name[:-1]}" for name in names if name.endswith("*") and not node.get(name[:-1]))
    for key in node.keys() & _CHOICES.keys():
        if node[key] not in _CHOICES[key].split():
            yield f"{what}.{key} cannot be {node[key]!r}"


def _text(node: Json, limit: int | None = None) -> Iterator[str]:
    yield from _keys("text", node, "tag* content* text_size text_color text_align lines")
    if node.get("tag") != "plain_text":
        yield f"{node.get('tag')} would be read as markup"
    if limit and length(node.get("content", "")) > limit:
        yield f"a text is over {limit} characters"


def _element(node: Json, within: tuple[str, ...]) -> Iterator[str]:
    tag = node.get("tag")
    if tag not in _PROPERTIES or (tag == "column") != (within[-1:] == ("column_set",)):
        yield f"{tag} cannot stand in {within or 'the body'}"
        return
    yield from _keys(tag, node, f"tag* element_id margin {_PROPERTIES[tag]}")
    if not re.fullmatch(r"[A-Za-z]\w{0,19}", node.get("element_id", "a"), re.ASCII):
        yield f"{node['element_id']!r} cannot be an element_id"
    for key in node.keys() & {"text", "placeholder", "label"}:
        yield from _text(node[key], 100 if tag == "button" or key == "placeholder" else None)
    if "form" in within and tag in (*INPUTS, "button") and not node.get("name"):
        yield f"a {tag} in a form needs a name"
    if len(node.get("name", "")) > 100:
        yield "a name is over 100 characters"
    yield from _own_rules(node, within)
    children = node.get("columns") or node.get("elements") or ()
    if children and len([*within, tag]) > _DEEPEST:
        yield f"containers are over {_DEEPEST} deep"
    for child in children:
        yield from _element(child, (*within, tag))


def _own_rules(node: Json, within: tuple[str, ...]) -> Iterator[str]:
    match node["tag"]:
        case "form":
            if within:
                yield "a form can stand only in the body"
            if not any(each.get("form_action_type") == "submit" for each in nodes(node)):
                yield "a form needs a submit button"
        case "button":
            if ("form" in within) != ("form_action_type" in node):
                yield "the buttons in a form, and only those, need form_action_type"
            for behavior in node.get("behaviors", ()):
                if behavior.get("type") != "callback" or not isinstance(behavior.get("value"), dict):
                    yield "a callback's value must be an object"
        case "input":
            if not max(1, length(node.get("default_value", ""))) <= node.get("max_length", 1000) <= 1000:
                yield "an input holds 1 to 1,000 characters"
        case "select_static":
            values = [option.get("value") for option in node.get("options", ())]
            if not all(values) or len(set(values)) < len(values):
                yield "each option needs a value of its own"
            if "initial_option" in node and node["initial_option"] not in values:
                yield "initial_option is not an option"
            yield from (problem for option in node.get("options", ()) for problem in _text(option["text"]))
        case "date_picker":
            if not (re.fullmatch(r"\d{4}-\d\d-\d\d", node.get("initial_date", "")) or node.get("placeholder")):
                yield "a date_picker needs a date or a placeholder"
        case "collapsible_panel":
            yield from _keys("a panel's header", node.get("header", {}), _PANEL_HEADER)
