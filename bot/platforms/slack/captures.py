"""Messages from elsewhere in Slack that someone wants kept: by the message shortcut, or forwarded to the bot."""

from urllib.parse import urlencode

from bot.platforms.slack.elements import Json
from bot.platforms.slack.markup import NameOf, as_seen
from handlers.core.intents import Capture

SHORTCUT = "save_note"
"""The shortcut's callback id in manifest.yaml."""


def from_shortcut(body: Json, name_of: NameOf) -> Capture:
    """Return the chosen message. Its link is built here: Slack gives none for a channel that the bot is not in."""
    message, channel = body["message"], body["channel"]["id"]
    url = f"https://{body['team']['domain']}.slack.com/archives/{channel}/p{message['ts'].replace('.', '')}"
    if (thread := message.get("thread_ts")) and thread != message["ts"]:
        url += "?" + urlencode({"thread_ts": thread, "cid": channel})
    writer = message.get("user")
    # An app's message often has all its words in an attachment.
    words = as_seen(message, name_of) or next(
        (_words_of(each, name_of) for each in message.get("attachments") or ()), ""
    )
    return Capture(words, url, name_of(writer) if writer and writer != body["user"]["id"] else "")


def forwarded(message: Json, name_of: NameOf) -> Capture | None:
    """Return the message that this one forwards, if any. The preview of a link that was typed is no forward."""
    for each in message.get("attachments") or ():
        url = each.get("from_url") or ""
        if each.get("is_share") or (each.get("is_msg_unfurl") and url.partition("?")[0] not in message.get("text", "")):
            writer = "" if each.get("author_id") == message["user"] else each.get("author_name") or ""
            return Capture(_words_of(each, name_of), url or None, writer, as_seen(message, name_of))
    return None


def _words_of(attachment: Json, name_of: NameOf) -> str:
    quoted: Json = next((each["message"] for each in attachment.get("message_blocks") or ()), {})
    return as_seen({"text": attachment.get("text") or attachment.get("title"), "blocks": quoted.get("blocks")}, name_of)
