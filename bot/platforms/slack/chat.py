"""The chat protocol on Slack's Web API. A ref is `channel:ts`."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from slack_sdk.web import SlackResponse

from bot.platforms.channels import Channel, patiently
from bot.platforms.slack.api import JOIN_SCOPE, Api
from bot.platforms.slack.canvases import Canvases
from bot.platforms.slack.directory import Directory
from bot.platforms.slack.elements import Json
from bot.platforms.slack.errors import FAILED, NO_SUCH_CHANNEL, NO_SUCH_PERSON
from bot.platforms.slack.render import render, sendable
from handlers.core.chat import MessageGone, Misconfigured, Profile, Unavailable, Unreachable
from handlers.core.messages import Message
from handlers.core.page_host import PageHost
from pipeline.language.text import Text

_EVENT_TYPE = "weekly_report_part"
_CLOCK_SKEW = timedelta(minutes=10)
_CLOSED = Text("the Slack conversation is closed; send a new message", "该 Slack 会话已关闭，请重新发送消息")


class SlackChat:
    """The `Chat` for Slack."""

    def __init__(
        self,
        token: str,
        api_url: str,
        pace: Callable[[str], None] | None = None,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self._api = Api(token, api_url, pace=pace)
        self._directory = Directory(self._api, clock)
        self.pages: PageHost = Canvases(self._api)

    def check(self) -> None:
        self._api.check()

    def granted(self) -> set[str] | None:
        return self._api.granted()

    def profile(self, account: str) -> Profile:
        profile = self._directory.profile(account)
        if profile is None:
            raise Unreachable(NO_SUCH_PERSON)
        return profile

    def members(self, channel: str) -> list[str]:
        with _channel_errors(channel):
            return list(_paged(partial(self._api.conversations_members, channel=channel), "members"))

    def channel_name(self, channel: str) -> str | None:
        try:
            found = self._api.conversations_info(channel=channel)["channel"]
        except Unreachable:
            return None
        return f"#{found['name']}" if found.get("is_member") and not found.get("is_archived") else None

    def channels(self) -> list[Channel]:
        """Return the public channels, and the private ones that the bot is in."""

        def read(**page: Any) -> SlackResponse:
            # A large workspace has more pages than Slack gives in a minute.
            kinds = "public_channel,private_channel"
            return patiently(partial(self._api.conversations_list, types=kinds, exclude_archived=True, **page))

        return [
            Channel(each["id"], each["name"], each.get("creator"), bool(each.get("is_member")))
            for each in _paged(read, "channels")
        ]

    def join(self, channel: str) -> bool:
        granted = self.granted()
        if granted is not None and JOIN_SCOPE not in granted:
            return False
        try:
            self._api.conversations_join(channel=channel)
        except (Misconfigured, Unreachable):
            return False
        return True

    def find_account(self, email: str) -> str | None:
        return self._directory.account(email)

    def render(self, message: Message, *, squeeze: int = 0, bare: bool = False) -> list[str]:
        return render(message, squeeze=squeeze, bare=bare)

    def post(self, account: str, part: str, key: str, thread: str | None = None) -> str:
        if not _is_channel(account):
            # Slack accepts a message to a deactivated person's DM, where nobody will read it.
            self.profile(account)
        message, mark = sendable(part), _mark(key)
        # The mark goes in two places: history is not promised to return metadata, and an update replaces blocks.
        message["blocks"][0]["block_id"] = mark
        message["metadata"] = {"event_type": _EVENT_TYPE, "event_payload": {"key": mark}}
        with _channel_errors(account):
            # Slack takes a user's id for their DM here, which saves a call with a far lower rate limit.
            posted = self._api.chat_postMessage(channel=account, thread_ts=_ts(thread) or None, **message)
        return f"{posted['channel']}:{posted['ts']}"

    def find_post(self, account: str, key: str, since: datetime, thread: str | None = None) -> str | None:
        channel, mark = self._channel(account), _mark(key)
        oldest = f"{max((since - _CLOCK_SKEW).timestamp(), 0):.6f}"
        # Slack's history leaves out replies, so a post in a thread is looked for in that thread.
        method = partial(self._api.conversations_replies, ts=_ts(thread)) if thread else self._api.conversations_history
        read = partial(method, channel=channel, oldest=oldest, include_all_metadata=True)
        with _channel_errors(account), suppress(MessageGone):
            for message in _paged(read, "messages"):
                if mark in _marks(message):
                    return f"{channel}:{message['ts']}"
        return None

    def update(self, ref: str, part: str) -> None:
        channel, _, ts = ref.partition(":")
        try:
            with _channel_errors(channel):
                self._api.chat_update(channel=channel, ts=ts, parse="none", **json.loads(part))
        except Unreachable:
            raise MessageGone(_CLOSED) from None

    def delete(self, ref: str) -> None:
        channel, _, ts = ref.partition(":")
        with suppress(MessageGone, Unreachable):
            self._api.chat_delete(channel=channel, ts=ts)

    def _channel(self, account: str) -> str:
        return account if _is_channel(account) else str(self._api.conversations_open(users=account)["channel"]["id"])


def _is_channel(account: str) -> bool:
    return account.startswith(("C", "G"))


@contextmanager
def _channel_errors(account: str) -> Iterator[None]:
    """Raise an unreachable channel as Misconfigured.

    An admin can fix that, so delivery keeps trying and the message arrives once they have.
    """
    try:
        yield
    except Unreachable:
        if _is_channel(account):
            raise Misconfigured(NO_SUCH_CHANNEL.fill(channel=account)) from None
        raise


def _paged(read: Callable[..., SlackResponse], under: str) -> Iterator[Any]:
    cursor, seen = None, set()
    while True:
        page = read(limit=200, cursor=cursor)
        yield from page[under]
        if not (cursor := (page["response_metadata"] or {}).get("next_cursor")):
            return
        if cursor in seen:
            raise Unavailable(FAILED.fill(code="next_cursor"))
        seen.add(cursor)


def _ts(ref: str | None) -> str:
    return (ref or "").partition(":")[2]


def _mark(key: str) -> str:
    """Return a digest of a post's key: anyone in the conversation can read metadata, and ids have a length limit."""
    return hashlib.sha256(key.encode()).hexdigest()[:32]


def _marks(message: Json) -> list[str | None]:
    payload = (message.get("metadata") or {}).get("event_payload") or {}
    return [payload.get("key"), *(block.get("block_id") for block in message.get("blocks") or ())]
