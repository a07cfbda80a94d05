"""Messages that someone forwarded to the bot as a chat record. One forwarded by itself looks like a typed message."""

import logging
from urllib.parse import quote

from bot.platforms.feishu.elements import Json
from bot.platforms.feishu.markup import as_typed
from handlers.core.intents import Capture
from pipeline.clients.feishu import FeishuClient, FeishuError, chat_link

log = logging.getLogger(__name__)

FORWARDED = "merge_forward"


def forwarded(client: FeishuClient, message: Json) -> Capture:
    """Return the record's words, which the event lacks. They are empty if Feishu does not give them."""
    try:
        items = client.call("GET", f"/im/v1/messages/{quote(message['message_id'], safe='')}").get("items") or []
    except FeishuError as error:
        log.warning("A forwarded message could not be read: %s", error)
        items = []
    said = [words for each in items if each.get("upper_message_id") and (words := _words_of(each))]
    # Feishu does not always link to a message. The record is then found in the DM, where it was forwarded to.
    link = next((each.get("message_app_link") for each in items if not each.get("upper_message_id")), None)
    return Capture(" / ".join(said), link or chat_link(client.domain, message["chat_id"]))


def _words_of(item: Json) -> str:
    names = {each["key"]: f"@{each['name']}" for each in item.get("mentions") or ()}
    return "" if item.get("deleted") else as_typed({"message_type": item["msg_type"], **item["body"]}, names)
