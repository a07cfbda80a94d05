"""Decodes the mentions, links and entities in the text that Slack delivers."""

import re
from collections.abc import Callable

_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
_ENTITY = re.compile("|".join(_ENTITIES))
_REFERENCE = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_SCHEME = re.compile(r"^(https?://|mailto:|tel:)", re.IGNORECASE)


def mentioned(text: str, name_of: Callable[[str], str]) -> dict[str, str]:
    """Return the ids of the users that the text mentions, by how `as_typed` shows them."""
    users = (each for each in _REFERENCE.finditer(text) if each[1].startswith("@"))
    return {as_typed(each[0], name_of): each[1][1:] for each in users}


def as_typed(text: str, name_of: Callable[[str], str]) -> str:
    """Return the text as its author saw it. `name_of` names a user whom Slack mentions by id alone."""

    def words(reference: re.Match[str]) -> str:
        target, label = reference[1], reference[2]
        match target[0]:
            case "@":
                return "@" + (label or name_of(target[1:]))
            case "#":
                return "#" + (label or target[1:])
            case "!":
                return label if label and "^" in target else "@" + target[1:]
        bare = _SCHEME.sub("", target)
        if not label:
            return target if "://" in target else bare
        # Slack links a typed "example.com" by itself; only an address that the author chose is worth keeping.
        return label if label in (target, bare) or target.startswith("tel:") else f"{label} ({target})"

    return _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], _REFERENCE.sub(words, text))
