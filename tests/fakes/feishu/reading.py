"""A valid message as a person sees it, and whatever in it Feishu would act on. Markdown is really parsed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from markdown_it import MarkdownIt

from tests.fakes.driver import Seen
from tests.fakes.feishu.schema import Json, nodes

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("html_block")
_PARSER.normalizeLink = lambda address: address
_HARMLESS_TAG = re.compile(r"<font color='(grey|red)'>|</font>|<br>")
_EXPECTED = re.compile(r"(paragraph|bullet_list|list_item|blockquote|strong|link)_(open|close)|text|inline")


@dataclass(frozen=True)
class Reading:
    text: str
    links: tuple[str, ...]
    hazards: tuple[str, ...]


@dataclass(frozen=True)
class Control:
    label: str
    title: str
    context: str
    button: Json


@lru_cache(maxsize=4096)
def read(markdown: str) -> Reading:
    text, links, hazards, lists = "", [], [], 0
    # Entities are decoded later, so only the source can name an emoji or make an address a link.
    hazards += re.findall(r":\w+:|https?://", re.sub(r"\]\([^()\s]*\)", "", markdown))
    for block in _PARSER.parse(markdown):
        lists += {"bullet_list_open": 1, "bullet_list_close": -1}.get(block.type, 0)
        # A detail is a list of its own lines. One that opens on its parent's line was made by someone's text.
        if block.type == "bullet_list_open" and lists > 1:
            is_a_detail = lists == 2 and markdown.split("\n")[block.map[0]].startswith("    - ")
            hazards += [] if is_a_detail else ["a list within a list"]
        for token in (block, *(block.children or ())):
            match token.type:
                case "text":
                    text += token.content
                case "list_item_open":
                    text += "    ◦ " if lists > 1 else "• "
                case "paragraph_close":
                    text += "\n"
                case "link_open":
                    links.append(token.attrs["href"])
                case "html_inline" if _HARMLESS_TAG.fullmatch(token.content):
                    text += "\n" * (token.content == "<br>")
                case kind if not _EXPECTED.fullmatch(kind):
                    hazards.append(f"{kind} {token.content}")
    hazards += [link for link in links if not re.match(r"(?i)https?://", link)]
    return Reading(text.removesuffix("\n").replace("\N{EM SPACE}", "    "), tuple(links), tuple(hazards))


def hazards(card: Json) -> Iterator[str]:
    for node in nodes(card):
        if node["tag"] == "markdown":
            yield from (f"Markdown would ping, link or format: {each}" for each in read(node["content"]).hazards)
    if "<" in card["config"].get("summary", {}).get("content", ""):
        yield "the summary may be read for tags"


def text_of(value: object) -> str:
    """Without the labels of buttons."""
    labels = {id(node["text"]) for node in nodes(value) if node["tag"] == "button"}
    words = (
        read(node["content"]).text if node["tag"] == "markdown" else node.get("content") or node["text"]
        for node in nodes(value)
        if node["tag"] in ("markdown", "plain_text", "text") and id(node) not in labels
    )
    return "\n".join(words)


def controls(card: Json) -> Iterator[Control]:
    """A button belongs with the text beside it and the list below that, or else with the text above it."""
    elements = card.get("body", {}).get("elements", [])
    for index, element in enumerate(elements):
        for button in (node for node in nodes(element) if node["tag"] == "button"):
            below = [each for each in elements[index + 1 : index + 2] if each["tag"] == "markdown"]
            around = text_of([element, *below] if text_of(element) else elements[max(index - 1, 0) : index])
            yield Control(button["text"]["content"], around.partition("\n")[0], around, button)


def seen(id: str, content: Json, edits: int = 0, raw: object = None) -> Seen:
    buttons = [node for node in nodes(content) if node["tag"] == "button"]
    text = text_of(content)
    return Seen(
        id=id,
        text=text,
        summary=content.get("config", {}).get("summary", {}).get("content", text),
        links=tuple(
            link for node in nodes(content) if node["tag"] == "markdown" for link in read(node["content"]).links
        ),
        buttons=tuple(each["text"]["content"] for each in buttons),
        primary=tuple(each["text"]["content"] for each in buttons if each.get("type") in ("primary", "primary_filled")),
        edits=edits,
        raw=raw,
    )
