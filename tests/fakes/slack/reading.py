"""Valid blocks as a person sees them, and whatever in them Slack would act on."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tests.fakes.driver import Seen
from tests.fakes.slack.schema import Json, options_of

_ONLY_BOLD = re.compile(r"\*([^*_~`<>&:\s]([^*_~`<>&:\n]*[^*_~`<>&:\s])?)\*")
_MENTIONS = ("user", "usergroup", "broadcast")


@dataclass(frozen=True)
class Control:
    """A button or a menu entry."""

    label: str
    title: str
    context: str
    action: Json
    """As an interaction payload reports it."""


def nodes(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from nodes(child)


def words(node: Json) -> str:
    children = [words(child) for child in node.get("elements", ())] if node["type"] != "actions" else []
    match node["type"]:
        case "plain_text" | "text":
            return node["text"].replace("\N{EM SPACE}", "    ")
        case "mrkdwn":
            return html.unescape(_ONLY_BOLD.sub(r"\1", node["text"]))
        case "link":
            return node.get("text") or node["url"]
        case "header" | "section":
            return "\n".join(words(each) for each in (node.get("text"), *node.get("fields", ())) if each)
        case "rich_text_list":
            return "\n".join(f"{'    ◦' if node.get('indent') else '•'} {child}" for child in children)
        case "rich_text" | "context":
            return "\n".join(children)
        case "input":
            options = (option["text"] for option in options_of(node["element"]))
            return "\n".join(words(each) for each in (node["label"], *options, node.get("hint")) if each)
    return "".join(children)


def text_of(blocks: list[Json]) -> str:
    return "\n".join(filter(None, map(words, blocks)))


def controls(blocks: list[Json]) -> Iterator[Control]:
    for index, block in enumerate(blocks):
        if block["type"] == "actions":
            elements, around = block["elements"], text_of(blocks[max(index - 1, 0) : index])
        elif "accessory" in block:
            body = [each for each in blocks[index + 1 : index + 2] if each["type"] == "rich_text"]
            elements, around = [block["accessory"]], text_of([block, *body])
        else:
            continue
        for element in elements:
            ids = {"type": element["type"], "block_id": block.get("block_id"), "action_id": element.get("action_id")}
            choices = [(option, ids | {"selected_option": option}) for option in options_of(element)]
            for shown, action in choices or [(element, element | ids)]:
                yield Control(words(shown["text"]), around.partition("\n")[0], around, action)


def seen(id: str, message: Json, edits: int = 0) -> Seen:
    blocks, summary = message.get("blocks") or [], html.unescape(message.get("text", ""))
    return Seen(
        id=id,
        text=text_of(blocks) if blocks else summary,
        summary=summary,
        links=tuple(node["url"] for node in nodes(blocks) if node.get("type") == "link"),
        buttons=tuple(control.label for control in controls(blocks)),
        primary=tuple(control.label for control in controls(blocks) if control.action.get("style") == "primary"),
        edits=edits,
    )


def block_hazards(blocks: list[Json]) -> Iterator[str]:
    """Whatever would ping, link by itself or format. The only markup let through is one wholly bold, inert phrase."""
    for node in nodes(blocks):
        kind = node.get("type")
        if kind in _MENTIONS:
            yield f"a {kind} element would ping"
        elif kind == "mrkdwn" and not node.get("verbatim"):
            yield f"mrkdwn without verbatim would link names and addresses: {node['text']!r}"
        elif kind == "mrkdwn" and not _ONLY_BOLD.fullmatch(node["text"]):
            yield f"mrkdwn could ping, link or format: {node['text']!r}"
        elif kind == "plain_text" and node.get("emoji") is not False and re.search(r":[\w+-]+:", node["text"]):
            yield f"plain_text would show an emoji: {node['text']!r}"


def message_hazards(message: Json, *, new: bool) -> Iterator[str]:
    text = message.get("text", "")
    if re.search(r"[<>]|&(?!amp;|lt;|gt;)", text):
        yield f"the top-level text is not escaped: {text!r}"
    if message.get("link_names") or message.get("parse") != "none":
        yield "the top-level text would be parsed for names and addresses"
    if new and message.get("mrkdwn") is not False:
        yield "the top-level text would be formatted"
    if new and (message.get("unfurl_links") is not False or message.get("unfurl_media") is not False):
        yield "links would unfurl"
    yield from block_hazards(message.get("blocks") or [])
