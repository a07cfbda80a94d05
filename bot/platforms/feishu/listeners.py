"""Turns an event or a callback, from either transport, into an Intent; nothing more."""

import hashlib
import json
import logging
import re
import time
from collections.abc import Callable
from functools import cached_property

from bot.platforms.feishu import captures, forms, submissions
from bot.platforms.feishu.chat import FeishuChat
from bot.platforms.feishu.elements import Json
from bot.platforms.feishu.markup import as_typed
from bot.platforms.feishu.render import CARD
from bot.platforms.feishu.replies import Replies
from bot.server import logs
from handlers.core.intents import ChannelJoined, Click, Command, Handle, Intent, RecallForm, Request, TypedMessage
from handlers.core.messages import Action, Form, Notice, Reply
from pipeline.clients.feishu import FeishuClient, FeishuError
from pipeline.domain.people import Account

log = logging.getLogger(__name__)

Receive = Callable[[Json], Json | None]
"""Takes a payload and gives its answer. None is a failure: Feishu delivers an event again, and tells a clicker."""

MESSAGE, MENU, CARD_ACTION = "im.message.receive_v1", "application.bot.menu_v6", "card.action.trigger"
MEMBER_ADDED = "im.chat.member.user.added_v1"

_REPLY_WAIT = 1.5
"""Seconds that an answer waits for its reply to be sent, of the three in which Feishu wants it."""
_SLASH = re.compile(r"[/／](?:weekly-report\b|周报)\s*", re.IGNORECASE)
_DRAFT_KEY = "draft"
"""A menu item's key is a command's words, but Feishu allows no empty one."""


class Listeners:
    """Passes Feishu's messages, menu choices and card actions to the handlers, and shows their replies."""

    def __init__(self, client: FeishuClient, handle: Handle) -> None:
        self._client, self._handle = client, handle
        self._replies = Replies(FeishuChat(client))

    def close(self) -> None:
        self._replies.close()

    def receive(self, payload: Json) -> Json | None:
        """Handle one payload and return its answer, or None if it failed."""
        with logs.run("request", "feishu"):
            return self._receive(payload)

    def _receive(self, payload: Json) -> Json | None:
        deadline = time.monotonic() + _REPLY_WAIT
        listeners = {
            MESSAGE: self._message,
            MENU: self._menu,
            CARD_ACTION: self._card_action,
            MEMBER_ADDED: self._member_added,
        }
        try:
            header = payload.get("header") or {}
            listener = listeners.get(header.get("event_type", ""))
            return listener(payload["event"], header["event_id"], deadline) if listener else {}
        except FeishuError as error:
            log.warning("A Feishu message could not be read: %s", error)
        except Exception as error:
            log.error("A Feishu listener failed with %s\n%s", type(error).__name__, logs.frames_of(error))
        return None

    def _message(self, event: Json, _event_id: str, deadline: float) -> Json | None:
        message, sender = event["message"], event["sender"]
        in_dm, mentions = message["chat_type"] == "p2p", message.get("mentions") or ()
        mine = [each["key"] for each in mentions if not in_dm and each["id"]["open_id"] == self._own_id]
        if sender["sender_type"] != "user" or not (in_dm or mine):
            return {}
        if message["message_type"] == captures.FORWARDED:
            request: Request | None = captures.forwarded(self._client, message)
        else:
            request = _typed(message, mine)
        if request is None:
            return {}
        # Feishu may deliver a message again under another event id, so repeats are known by the message's id.
        user = sender["sender_id"]["open_id"]
        return self._replies.to_message(user, self._ask(user, message["message_id"], request), deadline)

    def _menu(self, event: Json, event_id: str, deadline: float) -> Json | None:
        user, key = event["operator"]["operator_id"]["open_id"], event["event_key"]
        return self._replies.to_message(
            user, self._ask(user, event_id, Command("" if key == _DRAFT_KEY else key)), deadline
        )

    def _member_added(self, event: Json, event_id: str, _deadline: float) -> Json:
        # The whole group is read again, so the first of several newcomers stands for them all.
        for user in (event.get("users") or ())[:1]:
            self._ask(user["user_id"]["open_id"], event_id, ChannelJoined(event["chat_id"]))
        return {}

    def _card_action(self, event: Json, event_id: str, deadline: float) -> Json:
        user, action = event["operator"]["open_id"], event["action"]
        value = action.get("value") or {}
        if "action" in value:
            return self._replies.to_click(
                user, self._ask(user, event_id, Click(Action.decode(value["action"]))), deadline
            )
        if submissions.MEMO in value or (action.get("name") or "").startswith(submissions.SAVE):
            return self._save(user, event["context"]["open_message_id"], action, deadline)
        return self._replies.to_cancel(value[forms.CANCEL]) if forms.CANCEL in value else {}

    def _save(self, user: str, message_id: str, action: Json, deadline: float) -> Json:
        """Submit a form card. It is read with the stored form if there is one, or else with the Save button's memo."""
        value, form_value = action.get("value") or {}, action.get("form_value") or {}
        name = submissions.SaveName.decode(action.get("name") or "")
        stored = self._ask(user, message_id, RecallForm(name.key)) if name else None
        if isinstance(stored, Notice):
            return self._replies.to_unread_form(stored)
        card = None
        if name and isinstance(stored, Form):
            card = submissions.read_with_form(stored, name, form_value)
        elif submissions.MEMO in value:
            card = submissions.read_with_memo(submissions.Memo.of(value), form_value)
        if card is None:
            return self._replies.to_unread_form(None)
        digest = hashlib.sha256(json.dumps([card.memo.action, card.submission.values]).encode()).hexdigest()[:32]
        return self._replies.to_submission(
            user, self._ask(user, f"{message_id}:{digest}", card.submission), card, deadline
        )

    def _ask(self, user: str, key: str, request: Request | RecallForm | ChannelJoined) -> Reply:
        return self._handle(Intent(Account.of("feishu", user), key, request, stores_forms=True))

    @cached_property
    def _own_id(self) -> str:
        """Return the bot's open id.

        It is not read at the start: the bot must connect before the app can be published.
        """
        return str(self._client.call("GET", "/bot/v3/info")["bot"]["open_id"])


def _typed(message: Json, mine: list[str]) -> Command | TypedMessage | None:
    """Return what was typed, or None if it has no words. `mine` are the keys of its mentions of the bot."""
    mentions = message.get("mentions") or ()
    text = as_typed(message, {each["key"]: f"@{each['name']}" for each in mentions} | dict.fromkeys(mine, ""))
    people = {f"@{each['name']}": Account.of("feishu", each["id"]["open_id"]) for each in mentions}
    slash = _SLASH.match(text)
    if slash or mine:
        return Command(text[slash.end() :] if slash else text, people)
    replied_to = message.get("parent_id") or message.get("root_id")
    return TypedMessage(text, people, reply_to=f"{CARD}:{replied_to}" if replied_to else "") if text else None
