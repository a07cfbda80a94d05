"""What people say of their own work in the Feishu groups that are listed, threads included.

    [[sources]]
    name = "chat"
    type = "feishu_chat"
    groups = ["oc_5ad11d72b830411d72b836c20"]

It reads with FEISHU_APP_ID and FEISHU_APP_SECRET. docs/sources/meetings.md lists every setting and scope.
"""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import takewhile
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from pipeline.clients.errors import SourceError
from pipeline.clients.feishu import chat_link
from pipeline.domain.evidence import Actor, Role, SourceState
from pipeline.domain.links import web_url
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text
from pipeline.sources.base import Gaps, Reading, SourceContext
from pipeline.sources.shared.feishu_tenant import LAST_MILLISECOND, Tenant
from pipeline.sources.shared.remarks.chat import ChatSource, Post
from pipeline.sources.shared.replies import field_at

_HIDDEN_THREAD = Text(
    "a thread in {names} is hidden from the bot; let new members see the group's history",
    "{names} 中有话题对机器人不可见，请在群设置中允许新成员查看历史消息",
)
_UNREADABLE = Text(
    "a message in {names} could not be understood and was left out; have its writer send it again as plain text",
    "{names} 中有消息无法解析，已略过，请发送者改用纯文本重发",
)
_NOT_A_GROUP = Text(
    "write the group's chat ID, which starts with oc_ and is shown in the group's settings.",
    "请填写群 ID，它以 oc_ 开头，可在群设置中查看。",
)


class _Group(BaseModel):
    name: str = ""
    chat_type: str = "private"


class _Member(BaseModel):
    member_id: str
    name: str = ""


class _Mention(BaseModel):
    key: str
    id: str = ""
    name: str = ""


class _Message(BaseModel):
    message_id: str
    msg_type: str
    create_time: int = Field(ge=0, lt=LAST_MILLISECOND)
    deleted: bool = False
    thread_id: str | None = None
    upper_message_id: str | None = None
    """Set on a message that was forwarded within another."""
    message_app_link: str | None = None
    sender_id: str = field_at("sender.id", default="")
    sender_type: str = field_at("sender.sender_type", default="")
    content: str = field_at("body.content", default="")
    mentions: list[_Mention] | None = None

    @property
    def at(self) -> datetime:
        return datetime.fromtimestamp(self.create_time / 1000, UTC)


class _Element(BaseModel):
    tag: str
    text: str = ""
    user_id: str = ""
    style: list[str] | None = None

    @property
    def plain(self) -> str:
        if self.tag == "at":
            return self.user_id
        return self.text if self.tag in ("text", "a", "md") and "lineThrough" not in (self.style or ()) else ""


class _Content(BaseModel):
    """The content of a text message, or of a rich one."""

    text: str = ""
    title: str | None = None
    content: list[list[_Element]] = []


def _is_a_group(id_: str) -> str:
    if not re.fullmatch(r"oc_\w+", id_, re.ASCII):
        raise Refusal(_NOT_A_GROUP)
    return id_


class FeishuChatSource(ChatSource):
    """A source of `type = "feishu_chat"`."""

    platform = "feishu"
    scopes = ("im:chat.members:read", "im:chat:read", "im:message.group_msg", "im:message:readonly")

    type: str = "feishu_chat"
    groups: tuple[Annotated[str, AfterValidator(_is_a_group)], ...] = Field(min_length=1)

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        tenant, gaps = Tenant(context, self.timeout), Gaps()
        names: dict[str, str] = {}

        def posts(id_: str) -> Iterator[Post]:
            group = tenant.one(_Group, f"/im/v1/chats/{id_}", about=id_)
            members = tenant.each(_Member, f"/im/v1/chats/{id_}/members", {"page_size": 100}, about=id_)
            names.update({member.member_id: member.name for member in members})
            for message in filter(_is_written_by_a_person, self._messages(tenant, id_, span, gaps)):
                try:
                    content = _Content.model_validate_json(message.content)
                except ValidationError:
                    gaps.add(_UNREADABLE, group.name or id_)
                    continue
                sender, mentions = message.sender_id, message.mentions or []
                yield Post(
                    origin="feishu",
                    ref=message.message_id,
                    writer=Actor(Role.AUTHOR, names.get(sender) or sender, (Account.of("feishu", sender),)),
                    at=message.at,
                    text=_plain_text(content, mentions),
                    place=group.name or id_,
                    url=web_url(message.message_app_link) or chat_link(context.feishu_url, id_),
                    private=group.chat_type != "public",
                    has_image=any(element.tag == "img" for line in content.content for element in line),
                    mentions={f"@{each.name}": Account.of("feishu", each.id) for each in mentions if each.name},
                )

        evidence = self.remarks(gaps.across(self.groups, posts), now, context)
        return Reading(evidence, frozenset(Account.of("feishu", id_) for id_ in names), gaps.text)

    def _messages(self, tenant: Tenant, group: str, span: Span, gaps: Gaps) -> Iterator[_Message]:
        def newest_first(kind: str, container: str, **window: int) -> Iterator[_Message]:
            query = {"container_id_type": kind, "container_id": container, "sort_type": "ByCreateTimeDesc"}
            return tenant.each(_Message, "/im/v1/messages", {**query, **window, "page_size": 50}, about=group)

        threads: dict[str, None] = {}
        start, end = int(self.earliest_parent(span).timestamp()), int(span.end.timestamp())
        for message in newest_first("chat", group, start_time=start, end_time=end):
            if message.thread_id:
                threads[message.thread_id] = None
            if message.at in span:
                yield message
        # A thread takes no time filter, and its root does not say when it was last answered.
        for thread in threads:
            replies = takewhile(lambda reply: reply.at >= span.start, newest_first("thread", thread))
            try:
                yield from (reply for reply in replies if reply.at in span)
            except SourceError as error:
                if error.state is not SourceState.NOT_FOUND:
                    raise
                gaps.add(_HIDDEN_THREAD, group)


def _is_written_by_a_person(message: _Message) -> bool:
    is_text = message.msg_type in ("text", "post") and not (message.deleted or message.upper_message_id)
    return is_text and message.sender_type == "user"


def _plain_text(content: _Content, mentions: list[_Mention]) -> str:
    lines = ["".join(element.plain for element in line) for line in content.content]
    text = content.text or "\n".join([content.title or "", *lines])
    text = re.sub(r"(?s)<s>.*?</s>|</?[biup]>", "", text)
    names = {each.key: f"@{each.name}" for each in mentions}
    return re.sub(r"@_(?:user_\d+|all)", lambda key: names.get(key[0], "@all"), text)
