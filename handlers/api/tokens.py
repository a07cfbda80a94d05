"""Making, listing and revoking one's tokens."""

import re
from datetime import datetime, timedelta
from math import ceil
from secrets import token_hex
from zoneinfo import ZoneInfo

from handlers.core.context import TERMINAL, RequestContext
from handlers.core.messages import Message, Notice, Paragraph, Section, Verbatim, notice, plain
from pipeline.domain.people import Person
from pipeline.language.text import Refusal, Text
from storage.db import Store
from storage.tokens import Token

PREFIX = "wrb_"
"""pipeline/domain/masking.py recognises tokens by this prefix, so change the two together."""
MOST = 20
LIFE = timedelta(days=90)

_REQUEST = re.compile(r"(?:(?P<new>new\b|新建|创建)|revoke\b|撤销|删除)\s*(?P<name>.*)", re.IGNORECASE | re.DOTALL)
_LIST = ("", "list", "列表")
_NAME = re.compile(r"\w[\w .-]{0,39}")

_USAGE = Text(
    "“token new NAME” makes one, and “token revoke NAME” ends one.", "“令牌 新建 名称”可新建，“令牌 撤销 名称”可撤销。"
)
_OFF = Text(
    "The API is off, so a token would open nothing. The admin can turn it on under [api] in the settings.",
    "API 尚未开启，令牌暂时用不上。管理员可以在配置文件的 [api] 中开启。",
)
_BAD_NAME = Text(
    "Name the token after what will use it, such as “laptop”, in up to 40 letters and digits.",
    "请按用途给令牌起个名字，例如“笔记本”，最多 40 个文字或数字。",
)
_TAKEN = Text(
    "There is a token called “{name}” already. Revoke it first, or choose another name.",
    "已经有名为“{name}”的令牌。请先撤销它，或换一个名字。",
)
_TOO_MANY = Text("Nobody can have more than {n} tokens. Revoke one first.", "每人最多 {n} 个令牌，请先撤销一个。")
_UNKNOWN = Text(
    "No token is called “{name}”. Ask for “token” to see their names.", "没有名为“{name}”的令牌。发送“令牌”可查看名称。"
)
_MADE = Text(
    "Here is your token “{name}”, which works for {days} days. Copy it now: I cannot show it again.",
    "这是你的令牌“{name}”，有效期 {days} 天。只显示这一次，请立即复制。",
)
_CARE = Text(
    "Whoever holds it can read your drafts and add notes at {url}, but cannot submit or approve. "
    "“token revoke {name}” ends it.",
    "持有它即可通过 {url} 读取你的草稿、添加记录，但不能提交或批准。发送“令牌 撤销 {name}”可撤销。",
)
ONLY_STARTS = Text(
    "A token made in the shell for someone who uses chat can only start drafts and follow their runs. "
    "For more, they send the bot “token new NAME” themselves.",
    "在命令行为聊天用户创建的令牌只能发起草稿、查询进度。如需更多权限，请本人给机器人发送“令牌 新建 名称”。",
)
REVOKED = Text("The token “{name}” no longer works.", "令牌“{name}”已失效。")
NONE = Text("There are no tokens.", "还没有令牌。")
_TITLE = Text("Your tokens", "你的令牌")
_LINE = Text("{name} – made {made}{where}, {end}, {use}", "{name} – {made}{where}创建，{end}，{use}")
_EXPIRES = Text("expires in {days} {days:day|days}", "{days} 天后过期")
_EXPIRED = Text("expired", "已过期")
_IN_THE_SHELL = Text(" in the admin's shell", "由管理员在命令行")
_USED = Text("last used {when}", "上次使用于 {when}")
_UNUSED = Text("never used", "从未使用")


def is_about_tokens(words: str) -> bool:
    """Return whether the words after “token” are a command. “token refresh is broken again” is only a message."""
    request = _REQUEST.fullmatch(words)
    return words.lower() in _LIST or bool(request and len(request["name"].split()) <= 3)


def names_one_token(words: str) -> bool:
    """Return whether the words are a verb and a name of one word. “token revoke flow shipped” may be news."""
    request = _REQUEST.fullmatch(words)
    return bool(request and words.split()[1:] == [request["name"]])


def token(ctx: RequestContext, words: str) -> Notice:
    """Handle the `token` command: list, create or revoke the sender's tokens."""
    store, person, language = ctx.store, ctx.person, ctx.language
    if words.lower() in _LIST:
        lines = tuple(plain(describe_token(each, person, ctx.now)(language)) for each in store.tokens.of(person.id))
        listed = Section(_TITLE(language), lines) if lines else Paragraph(plain(NONE(language)))
        return Notice(Message(_TITLE(language), (listed, Paragraph(plain(_USAGE(language)), small=True))))
    request = _REQUEST.fullmatch(words)
    if request is None:
        raise Refusal(_USAGE)
    name = " ".join(request["name"].split())
    if not request["new"]:
        revoke(store, person.id, name)
        return notice(REVOKED(language, name=name))
    urls, from_shell = store.tokens.addresses(), ctx.address.service == TERMINAL
    if not urls:
        raise Refusal(_OFF)
    secret = create_token(store, person.id, name, ctx.now, from_shell=from_shell)
    made = _MADE(language, name=name, days=LIFE.days)
    care = ONLY_STARTS if from_shell and person.chat_accounts else _CARE.fill(url=urls, name=name)
    return Notice(
        Message(made, (Paragraph(plain(made)), Verbatim(secret), Paragraph(plain(care(language))))), secret=True
    )


def create_token(
    store: Store, person: str, name: str, now: datetime, *, from_shell: bool, life: timedelta = LIFE
) -> str:
    """Store a new token and return its secret. It replaces an expired token of the same name."""
    if not _NAME.fullmatch(name):
        raise Refusal(_BAD_NAME)
    if any(each.name == name and each.expires_at <= now for each in store.tokens.of(person)):
        store.tokens.revoke(person, name)
    if len(store.tokens.of(person)) >= MOST:
        raise Refusal(_TOO_MANY.fill(n=MOST))
    secret = PREFIX + token_hex(24)
    if not store.tokens.add(Token(person, name, from_shell, now, now + life), secret):
        raise Refusal(_TAKEN.fill(name=name))
    return secret


def revoke(store: Store, person: str, name: str) -> None:
    if not store.tokens.revoke(person, name):
        raise Refusal(_UNKNOWN.fill(name=name))


def days_left(token: Token, now: datetime) -> int:
    return ceil((token.expires_at - now) / timedelta(days=1))


def describe_token(token: Token, reader: Person, now: datetime) -> Text:
    zone = ZoneInfo(reader.zone)
    use = _USED.fill(when=token.used_at.astimezone(zone)) if token.used_at else _UNUSED
    where = _IN_THE_SHELL if token.from_shell else ""
    end = _EXPIRES.fill(days=days_left(token, now)) if now < token.expires_at else _EXPIRED
    return _LINE.fill(name=token.name, made=token.made_at.astimezone(zone).date(), where=where, end=end, use=use)
