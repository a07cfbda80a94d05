"""The chat protocol on Feishu's REST API. An account is an open id, and a ref is `message type:message id`."""

import hashlib
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from urllib.parse import quote

from bot.platforms.channels import Channel
from bot.platforms.feishu.directory import Directory
from bot.platforms.feishu.documents import Documents
from bot.platforms.feishu.elements import Json
from bot.platforms.feishu.errors import as_chat_errors
from bot.platforms.feishu.render import CARD, render
from handlers.core.chat import MessageGone, Misconfigured, Profile, Unavailable, Unreachable
from handlers.core.messages import Message
from handlers.core.page_host import PageHost
from pipeline.clients.feishu import GONE, NO_ANSWER, Failure, FeishuClient, FeishuError
from pipeline.language.text import Text

_LOCK_PAUSES = (0.02, 0.1, 0.4, 1.5)
"""Seconds between tries to update a locked card.

Feishu locks a card until a click on it is answered, and the job that the click began often updates it before that.
"""
_NO_THREAD = (230071, 230072)
"""The chat has no threads, or this message can have none."""
_NO_REPLIES = 230111
"""The message is set to delete itself."""
_GRANTED = 1
_NO_SUCH_GROUP = Text(
    "the Feishu group {group} is unknown, disbanded or closed to the bot; check its id in the settings, add the bot "
    "under the group's Settings → Bots, and let it post",
    "飞书群 {group} 不存在、已解散或未对机器人开放，请检查配置中的群 ID，在群的“设置 → 群机器人”中添加机器人，"
    "并允许它发言",
)


class FeishuChat:
    """The `Chat` for Feishu and Lark."""

    def __init__(self, client: FeishuClient, clock: Callable[[], datetime] = lambda: datetime.now(UTC)) -> None:
        self._client = client
        self._directory = Directory(client, clock)
        self.pages: PageHost = Documents(client, self.granted)

    def check(self) -> None:
        with as_chat_errors():
            self._client.check()

    def granted(self) -> set[str] | None:
        """Check the credentials, and return the app's own scopes, or None if Feishu does not list them."""
        self.check()
        try:
            listed = self._client.call("GET", "/application/v6/scopes").get("scopes")
        except FeishuError:
            return None
        own = (each for each in listed or () if each.get("scope_type") != "user")
        return None if listed is None else {each["scope_name"] for each in own if each.get("grant_status") == _GRANTED}

    def profile(self, account: str) -> Profile:
        return self._directory.profile(account)

    def members(self, channel: str) -> list[str]:
        """Return the open ids of a group's members. Feishu leaves bots out."""
        path, query = f"/im/v1/chats/{quote(channel, safe='')}/members", {"member_id_type": "open_id"}
        with _channel_errors(channel):
            return [str(each["member_id"]) for each in self._client.items("GET", path, query | {"page_size": "100"})]

    def channel_name(self, channel: str) -> str | None:
        return next((f"“{each.name}”" for each in self.channels() if each.id == channel), None)

    def channels(self) -> list[Channel]:
        """Return the groups that the bot is in. Feishu lists no others."""
        with as_chat_errors():
            groups = list(self._client.items("GET", "/im/v1/chats", {"user_id_type": "open_id", "page_size": "100"}))
        return [
            Channel(each["chat_id"], each.get("name") or each["chat_id"], each.get("owner_id"), has_bot=True)
            for each in groups
            if each.get("chat_status", "normal") == "normal"
        ]

    def join(self, channel: str) -> bool:
        """Return False: a member adds the bot to a group."""
        return False

    def find_account(self, email: str) -> str | None:
        return self._directory.account(email)

    def render(self, message: Message, *, squeeze: int = 0, bare: bool = False) -> list[str]:
        return render(message, squeeze=squeeze, bare=bare)

    def post(self, account: str, part: str, key: str, thread: str | None = None) -> str:
        return self.send(account, part, "post-" + hashlib.sha256(key.encode()).hexdigest()[:32], thread)

    def send(self, account: str, part: str, uuid: str, thread: str | None = None) -> str:
        """Send a part and return its ref.

        Within an hour, Feishu sends one message for a `uuid`, however often asked.
        """
        message = json.loads(part) | {"uuid": uuid}
        to = {"receive_id_type": "chat_id" if _is_group(account) else "open_id"}
        with _channel_errors(account):
            sent = self._reply(thread.partition(":")[2], message) if thread else None
            if sent is None:
                sent = self._client.call("POST", "/im/v1/messages", to, message | {"receive_id": account})
        if not sent.get("message_id"):
            raise Unavailable(NO_ANSWER)
        return f"{message['msg_type']}:{sent['message_id']}"

    def find_post(self, account: str, key: str, since: datetime, thread: str | None = None) -> str | None:
        """Return None: Feishu's history shows no key. Posting again with the same key gives the earlier ref."""
        return None

    def update(self, ref: str, part: str) -> None:
        (kind, _, message_id), message = ref.partition(":"), json.loads(part)
        if not kind == message["msg_type"] == CARD:
            raise MessageGone(GONE)
        with as_chat_errors():
            for pause in (*_LOCK_PAUSES, None):
                try:
                    self._client.call("PATCH", f"/im/v1/messages/{message_id}", body={"content": message["content"]})
                    return
                except FeishuError as error:
                    if error.failure is not Failure.LOCKED or pause is None:
                        raise
                    time.sleep(pause)

    def delete(self, ref: str) -> None:
        """Recall a message. One that is past the tenant's time limit for that stays, and is emptied if it is a card."""
        with suppress(MessageGone, Unreachable):
            try:
                with as_chat_errors():
                    self._client.call("DELETE", f"/im/v1/messages/{ref.partition(':')[2]}")
            except MessageGone:
                self.update(ref, render(Message.saying("↓"))[0])

    def _reply(self, message_id: str, message: Json) -> Json | None:
        """Reply in a message's thread, or quote it if it can have none. Return None if it takes no reply at all."""
        for how in ({"reply_in_thread": True}, {}):
            try:
                return self._client.call("POST", f"/im/v1/messages/{message_id}/reply", body=message | how)
            except FeishuError as error:
                if error.code not in (*_NO_THREAD, _NO_REPLIES):
                    raise
        return None


def _is_group(account: str) -> bool:
    return account.startswith("oc_")


@contextmanager
def _channel_errors(account: str) -> Iterator[None]:
    """Raise Feishu's errors as chat errors, and an unreachable group as Misconfigured.

    An admin can fix that, so delivery keeps trying and the message arrives once they have.
    """
    try:
        with as_chat_errors():
            yield
    except Unreachable:
        if _is_group(account):
            raise Misconfigured(_NO_SUCH_GROUP.fill(group=account)) from None
        raise
