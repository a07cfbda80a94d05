"""What people say of their own work in the Slack channels that are listed, threads included.

    [[sources]]
    name = "chat"
    type = "slack"
    channels = ["#payments", "C0123ABCD"]

It reads with SLACK_BOT_TOKEN. docs/sources/meetings.md lists every setting and scope.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, TypeVar

import httpx
from pydantic import BaseModel, Field

from pipeline.clients.errors import SourceError
from pipeline.clients.http import Http, HttpError, Params, Problem
from pipeline.domain.evidence import Actor, Role, SourceState
from pipeline.domain.links import web_url
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.base import Gaps, Reading, SourceContext, secret
from pipeline.sources.shared.remarks.chat import ChatSource, Post
from pipeline.sources.shared.replies import Lenient, LenientText, field_at

_TOKEN = "SLACK_BOT_TOKEN"
_PAGE = 999
_HUMAN_SUBTYPES = (None, "file_share", "thread_broadcast", "me_message")
_ABSENT = ("thread_not_found", "user_not_found", "user_not_visible")
"""These errors only say that one thread or user is not there, and the read goes on."""
_PROBLEMS = {
    Problem.BAD_TOKEN: "invalid_auth not_authed not_allowed_token_type token_revoked token_expired account_inactive",
    Problem.LIMITED: "ratelimited rate_limited",
    Problem.DOWN: "internal_error fatal_error service_unavailable request_timeout team_added_to_org",
    Problem.NOT_FOUND: "channel_not_found not_in_channel channel_is_limited_access",
    Problem.FORBIDDEN: "missing_scope",
}

_NOT_INVITED = Text(
    "Slack has no channel {channel} that the bot is in; check the name, and type /invite @weekly-report there",
    "Slack 中没有机器人已加入的频道 {channel}，请检查名称，并在该频道中输入 /invite @weekly-report",
)
_NO_SCOPE = Text(
    "the Slack app lacks a scope ({scope}); add it under OAuth & Permissions and reinstall the app",
    "Slack 应用缺少权限（{scope}），请在 OAuth & Permissions 中添加并重新安装应用",
)
_REFUSED = Text(
    "Slack refused {method} ({code}); ask a Slack admin whether the workspace restricts the app",
    "Slack 拒绝了 {method} 请求（{code}），请向 Slack 管理员确认工作区是否限制了该应用",
)


class _Reply(BaseModel):
    ok: bool
    error: str = Field(default="", pattern=r"^\w{0,80}$")
    needed: str = ""
    next_cursor: LenientText = field_at("response_metadata.next_cursor", default="")


class _User(BaseModel):
    id: str
    name: LenientText = ""
    is_bot: Lenient[bool] = None
    deleted: Lenient[bool] = None
    is_email_confirmed: Lenient[bool] = None
    team_id: LenientText = ""
    enterprise_id: LenientText = field_at("enterprise_user.enterprise_id", "enterprise_id", default="")
    real_name: LenientText = field_at("profile.real_name", default="")
    display_name: LenientText = field_at("profile.display_name", default="")
    email: LenientText = field_at("profile.email", default="")

    @property
    def actor(self) -> Actor:
        email = [Account.email(self.email)] if self.email and self.is_email_confirmed is not False else []
        name = self.real_name or self.display_name or self.name or self.id
        return Actor(Role.AUTHOR, name, (Account.of("slack", self.id), *email), bool(self.is_bot))


class _Channel(BaseModel):
    id: str
    name: str = ""
    is_private: bool = True
    is_im: bool = False
    is_mpim: bool = False


class _File(BaseModel):
    mimetype: LenientText = ""


class _Message(BaseModel):
    ts: str = Field(pattern=r"^\d{1,10}\.\d+$")
    user: str | None = None
    text: LenientText = ""
    subtype: str | None = None
    bot_id: str | None = None
    thread_ts: str | None = None
    reply_count: int = 0
    latest_reply: float | None = None
    files: list[_File] = []


class _Workspace(_Reply):
    url: str
    team_id: LenientText = ""
    enterprise_id: LenientText = ""

    def includes(self, user: _User) -> bool:
        """Return whether the user is of this workspace or, on Enterprise Grid, of its organisation."""
        return bool({user.team_id, user.enterprise_id} & {self.team_id, self.enterprise_id} - {""})


class _OneUser(_Reply):
    user: _User | None = None
    """No user comes if Slack hides the account from the bot."""


class _Users(_Reply):
    members: list[_User]


class _OneChannel(_Reply):
    channel: _Channel


class _Channels(_Reply):
    channels: list[_Channel]


class _Messages(_Reply):
    messages: list[_Message]


class _Thread(_Reply):
    messages: list[_Message] = []
    """No messages come if the thread was deleted since the channel was read."""


Shape = TypeVar("Shape", bound=_Reply)


class SlackSource(ChatSource):
    """A source of `type = "slack"`."""

    platform = "slack"
    scopes = ("channels:history", "channels:read", "users:read")

    type: str = "slack"
    channels: tuple[Annotated[str, Field(min_length=1)], ...] = Field(min_length=1)

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        headers = {"Authorization": f"Bearer {secret(context.environ, _TOKEN)}"}
        with Http(context.slack_url, timeout=self.timeout, headers=headers, token_env=_TOKEN, judge=_judge) as http:
            slack, gaps = _Slack(http), Gaps()
            posts = gaps.across(self.channels, lambda channel: slack.posts(channel, span, self.earliest_parent(span)))
            evidence = self.remarks(posts, now, context)
        known = (account for user in slack.users.values() if not user.deleted for account in user.actor.accounts)
        return Reading(evidence, frozenset(known), gaps.text)


class _Slack:
    def __init__(self, http: Http) -> None:
        self._http = http
        self._workspace = self._call(_Workspace, "auth.test", {})
        self._site = self._workspace.url.rstrip("/")
        self.users = {user.id: user for page in self._pages(_Users, "users.list", {}) for user in page.members}
        self._joined: dict[str, list[_Channel]] = {}

    def posts(self, listed: str, span: Span, earliest_parent: datetime) -> Iterator[Post]:
        channel = self._channel(listed)
        for message in self._messages(channel, listed, span, earliest_parent):
            at = datetime.fromtimestamp(float(message.ts), UTC)
            if at not in span or not message.user or message.bot_id or message.subtype not in _HUMAN_SUBTYPES:
                continue
            writer = self._user(message.user).actor
            # The form that chat.getPermalink gives, without a request for each message.
            url = f"{self._site}/archives/{channel.id}/p{message.ts.replace('.', '')}"
            if message.thread_ts not in (None, message.ts):
                url += f"?thread_ts={message.thread_ts}&cid={channel.id}"
            text, mentions = self._plain_text(message.text)
            has_image = any(file.mimetype.startswith("image/") for file in message.files)
            if not writer.bot:
                ref, place = f"{channel.id}/{message.ts}", f"#{channel.name}"
                yield Post("slack", ref, writer, at, text, place, web_url(url), channel.is_private, has_image, mentions)

    def _messages(self, channel: _Channel, listed: str, span: Span, earliest_parent: datetime) -> Iterator[_Message]:
        """Yield the channel's messages and then its threads' replies, so that a read cut short loses the least."""
        start, end = span.start.timestamp(), span.end.timestamp()
        window = {"channel": channel.id, "latest": f"{end:.6f}", "inclusive": "true"}
        parents = []
        history = window | {"oldest": f"{earliest_parent.timestamp():.6f}"}
        for page in self._pages(_Messages, "conversations.history", history, listed):
            yield from page.messages
            parents += [each.ts for each in page.messages if each.reply_count and (each.latest_reply or end) >= start]
        for parent in parents:
            thread = window | {"ts": parent, "oldest": f"{start:.6f}"}
            for replies in self._pages(_Thread, "conversations.replies", thread, listed):
                yield from replies.messages

    def _channel(self, listed: str) -> _Channel:
        if re.fullmatch(r"[CGD][A-Z\d]+", listed):
            channel = self._call(_OneChannel, "conversations.info", {"channel": listed}, listed).channel
            if not (channel.is_im or channel.is_mpim):
                return channel
        else:
            # Private channels need another scope, so they are looked through only when the name is not a public one's.
            for kind in ("public_channel", "private_channel"):
                if kind not in self._joined:
                    pages = self._pages(_Channels, "users.conversations", {"types": kind}, listed)
                    self._joined[kind] = [each for page in pages for each in page.channels]
                for channel in self._joined[kind]:
                    if channel.name == listed.removeprefix("#").lower():
                        return channel
        raise SourceError(_NOT_INVITED.fill(channel=listed), SourceState.NOT_FOUND)

    def _user(self, id_: str) -> _User:
        """Return a user. The member list leaves out those of other workspaces, so each of them is looked up once."""
        if id_ not in self.users:
            user = self._call(_OneUser, "users.info", {"user": id_}).user or _User(id=id_)
            if not self._workspace.includes(user):
                # Another organisation decides its users' addresses, so one of theirs identifies nobody here.
                user.email = ""
            self.users[id_] = user
        return self.users[id_]

    def _plain_text(self, text: str) -> tuple[str, dict[str, Account]]:
        """Return the text without markup, code blocks, struck words or emoji, and the accounts that it mentions."""
        mentions = {}

        def spell_out(match: re.Match[str]) -> str:
            target, _, label = match[1].partition("|")
            if target.startswith("@"):
                actor = self._user(target[1:]).actor
                mentions[f"@{actor.name}"] = actor.accounts[0]
                return f"@{actor.name}"
            if target.startswith("#"):
                return f"#{label or 'channel'}"
            return label or re.sub("^!", "@", target).removeprefix("mailto:")

        text = re.sub(r"(?s)```.*?```|(?<!\w)~[^~\s\d][^~\n]*~(?!\w)", "", text)
        text = re.sub(r"<([^<>]+)>", spell_out, text)
        text = re.sub(r"(?<![A-Za-z\d])(?::(?!\d+:)[a-z\d_+'-]+:)+(?![A-Za-z\d])", "", text)
        text = re.sub(r"(?m)^\*([^*\s][^*\n:]*)\*$", r"\1:", text)
        text = re.sub(r"(?<![A-Za-z\d])([*_])(?=\S)([^*_\n]+)\1(?![A-Za-z\d])", r"\2", text)
        text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
        return re.split(r"(?m)^>>>", text)[0], mentions

    def _pages(self, shape: type[Shape], method: str, params: Params, listed: str = "") -> Iterator[Shape]:
        def page(cursor: str | None) -> tuple[list[Shape], str]:
            position = {"cursor": cursor} if cursor else {}
            reply = self._call(shape, method, {**params, "limit": _PAGE, **position}, listed)
            return [reply], reply.next_cursor

        return self._http.paged(page, about=listed)

    def _call(self, shape: type[Shape], method: str, params: Params, listed: str = "") -> Shape:
        try:
            return self._http.get(shape, method, params, about=listed)
        except HttpError as error:
            refusal = _refusal(error.reply) if error.reply else None
            if refusal and error.problem is Problem.NOT_FOUND:
                raise SourceError(_NOT_INVITED.fill(channel=listed), SourceState.NOT_FOUND) from None
            if refusal and error.problem is Problem.FORBIDDEN:
                scopes = re.findall(r"[a-z]+:[a-z.]+", refusal.needed)
                raise SourceError(_NO_SCOPE.fill(scope=", ".join(scopes) or method)) from None
            if refusal and error.problem is Problem.REFUSED:
                raise SourceError(_REFUSED.fill(method=method, code=refusal.error)) from None
            raise


def _refusal(reply: httpx.Response) -> _Reply | None:
    with suppress(ValueError):
        said = _Reply.model_validate_json(reply.content)
        return None if said.ok or said.error in _ABSENT else said
    return None


def _judge(reply: httpx.Response) -> Problem | None:
    """Return the problem that a reply's body names, if any. Slack refuses with HTTP 200."""
    if not (refusal := _refusal(reply)):
        return None
    return next((problem for problem, codes in _PROBLEMS.items() if refusal.error in codes.split()), Problem.REFUSED)
