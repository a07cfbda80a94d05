"""A message that Slack delivers, as the text that its author saw."""

import re
from collections.abc import Callable, Iterator

from bot.platforms.slack.elements import Json

NameOf = Callable[[str], str]
"""Names a user or a channel that Slack gives by id alone."""

_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
_ENTITY = re.compile("|".join(_ENTITIES))
_REFERENCE = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_SCHEME = re.compile(r"^(https?://|mailto:|tel:)", re.IGNORECASE)


def mentioned(text: str, name_of: NameOf) -> dict[str, str]:
    """Return the ids of the users that the text mentions, by how `as_typed` shows them."""
    users = (each for each in _REFERENCE.finditer(text) if each[1].startswith("@"))
    return {as_typed(each[0], name_of): each[1][1:] for each in users}


def as_seen(message: Json, name_of: NameOf) -> str:
    """Return a message's words. Those typed in Slack come as rich text, which has no markup to take out."""
    text, blocks = message.get("text") or "", message.get("blocks") or ()
    if not blocks or any(block["type"] != "rich_text" for block in blocks):
        return as_typed(text, name_of).strip()
    # Rich text has only ids where the plain text may have names.
    labels = {each[1]: each[2] for each in _REFERENCE.finditer(text) if each[2]}

    def words(element: Json) -> str:
        if target := _target_of(element):
            return _reference(target, labels.get(target), name_of)
        match element["type"]:
            case "link":
                return _link(element["url"], element.get("text"))
            case "emoji" if codes := element.get("unicode"):
                return "".join(chr(int(code, 16)) for code in codes.split("-"))
            case "emoji":
                return f":{element['name']}:"
        shown = str(element.get("text") or element.get("fallback") or element.get("url") or element.get("value") or "")
        # Without its line, struck text would say what its author took back.
        return f"~{shown}~" if (element.get("style") or {}).get("strike") else shown

    def lines(part: Json) -> Iterator[str]:
        if part["type"] != "rich_text_list":
            yield "".join(map(words, part["elements"])).removesuffix("\n")
            return
        for number, entry in enumerate(part["elements"], part.get("offset", 0) + 1):
            mark = f"{number}." if part["style"] == "ordered" else "•"
            yield f"{'    ' * part.get('indent', 0)}{mark} {''.join(lines(entry))}"

    return "\n".join(line for block in blocks for part in block["elements"] for line in lines(part)).strip()


def as_typed(text: str, name_of: NameOf) -> str:
    """Return plain text, such as a command's, with its mentions, links and entities decoded."""
    decoded = _REFERENCE.sub(lambda found: _reference(found[1], found[2], name_of), text)
    return _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], decoded)


def _target_of(element: Json) -> str:
    """Return a mention in rich text as plain text would have it, or "" for any other element."""
    forms = {
        "user": "@{user_id}",
        "channel": "#{channel_id}",
        "usergroup": "!subteam^{usergroup_id}",
        "broadcast": "!{range}",
    }
    return forms.get(element["type"], "").format_map(element)


def _reference(target: str, label: str | None, name_of: NameOf) -> str:
    match target[0]:
        case "@" | "#":
            return target[0] + (label or name_of(target[1:]))
        case "!":
            return label if label and "^" in target else "@" + target[1:]
    return _link(target, label)


def _link(address: str, label: str | None) -> str:
    bare = _SCHEME.sub("", address)
    if not label:
        return address if "://" in address else bare
    # Slack links a typed "example.com" by itself; only an address that the author chose is worth keeping.
    return label if label in (address, bare) or address.startswith("tel:") else f"{label} ({address})"
