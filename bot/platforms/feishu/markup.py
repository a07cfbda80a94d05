"""A received message as the text that its author saw."""

import json
import re
from collections.abc import Mapping

from bot.platforms.feishu.elements import Json

_LINK = re.compile(r"\[([^\[\]\n]*)\]\(((?:https?://|mailto:)(?:[^\s()]|\([^\s()]*\))+)\)")
"""How a text message holds a link or an e-mail address."""


def as_typed(message: Json, names: Mapping[str, str]) -> str:
    """Return a message's text, with each mention's key replaced from `names`. A sticker, image or file gives ""."""
    match message.get("message_type"):
        case "text":
            text = _LINK.sub(lambda link: _linked(link[1], link[2]), json.loads(message["content"]).get("text") or "")
        case "post":
            post = json.loads(message["content"])
            lines = ["".join(map(_words, line)) for line in post.get("content") or ()]
            text = "\n".join([post.get("title") or "", *lines])
        case _:
            return ""
    # The longest first: @_user_1 is the beginning of @_user_10.
    names = {"@_all": "@all", **names}
    keys = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(keys, lambda key: names[key[0]], text).strip()


def _words(element: Json) -> str:
    text = str(element.get("text") or "")
    match element.get("tag"):
        case "at":
            return str(element.get("user_id") or "")
        case "a" if address := element.get("href"):
            return _linked(text, address)
    return text


def _linked(text: str, address: str) -> str:
    """Return “text (address)”, or the text alone if it is the address: Feishu turns typed addresses into links."""
    if text in (address, re.sub("^(https?://|mailto:)", "", address)):
        return text
    return f"{text} ({address})" if text else address
