"""`doctor --live`: real messages to one admin, through the real renderer. Nothing of it is stored."""

import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar
from uuid import uuid4

from bot.doctor import samples
from bot.doctor.findings import Finding, Verdict
from bot.doctor.walkthrough import POINTS
from handlers.core.chat import Chat, ChatError, Throttled, TooLarge
from handlers.core.context import Services
from handlers.core.messages import Message
from pipeline.domain.people import EMAIL, Person
from pipeline.language.text import Language, Text

T = TypeVar("T")

_MOST_WAITS = 3
_MOST_SQUEEZE = 4

_NO_ACCOUNT = Text(
    "{name} has no account there that I know; list its e-mail address or its id",
    "不知道 {name} 在该平台的账号，请填写其邮箱或账号 ID",
)
_NO_PLATFORM = Text(
    "no platform works, so nothing was sent; fix that first", "没有可用的聊天平台，未发送任何消息，请先修复"
)
_TAKEN = Text("{name} was sent it", "已发给 {name}")
_LARGEST = Text(
    "{lines} lines were taken in {parts} {parts:part|parts} of up to {size:,} bytes",
    "{lines} 行内容分 {parts} 条发送成功，最大一条 {size:,} 字节",
)
_SQUEEZED = Text(
    "{taken}, after larger ones were refused. Long reports arrive all the same, in more parts",
    "{taken}；更大的消息被拒绝了。长周报仍能送达，只是会分成更多条",
)
_FOUND = Text(
    "a post can be found again, so a lost reply sends nothing twice", "能找回已发出的消息，即使响应丢失也不会重复发送"
)
_NOT_FOUND = Text(
    "a post was not found again and is now there twice, as may happen after a lost reply; report it as a fault",
    "没能找回已发出的消息，它被重复发送了；响应丢失时也可能如此，请反馈这个问题",
)
_UPDATED = Text("a message was updated in place", "消息已在原处更新")


def examine(services: Services, admin: Person) -> Iterator[Finding]:
    """Send the test messages on each platform. Yield the result of each, and then what the admin should look at."""
    if not services.chats:
        yield Finding(Verdict.BROKEN, "--live", _NO_PLATFORM)
    for platform, chat in services.chats.items():
        emails = sorted(each.name for each in admin.accounts if each.service == EMAIL)
        try:
            by_email = filter(None, map(chat.find_account, emails))
            account = min(admin.names_on(platform), default=None) or next(by_email, None)
            if account is None:
                raise ChatError(_NO_ACCOUNT.fill(name=admin.name))
        except ChatError as error:
            yield Finding(Verdict.BROKEN, f"{platform} live", error.cause)
            continue
        for about, test in _LiveTests(chat, account, admin.name, admin.language).tests.items():
            try:
                verdict, text = test()
            except ChatError as error:
                verdict, text = Verdict.BROKEN, error.cause
            yield Finding(verdict, f"{platform} {about}", text)
        for number, point in enumerate(POINTS[platform], 1):
            yield Finding(Verdict.LOOK, f"{platform} {number}", point)


class _LiveTests:
    """The tests for one platform, by name and in order. Each raises ChatError if it fails."""

    def __init__(self, chat: Chat, account: str, name: str, language: Language) -> None:
        self._chat, self._account, self._name, self._language = chat, account, name, language
        self._changing: str | None = None
        self.tests: dict[str, Callable[[], tuple[Verdict, Text]]] = {
            "test 1, literal text": partial(self._show, samples.literal(language)),
            "test 2, size": self._largest,
            "test 3, copying": partial(self._show, samples.to_copy(language)),
            "test 4, finding": self._find,
            "test 4, updating": self._update,
            "test 4, thread": lambda: self._show(samples.reply(language), thread=self._changing),
            "test 5, plain layout": partial(self._show, samples.literal(language, number=5), bare=True),
        }

    def _show(self, message: Message, *, bare: bool = False, thread: str | None = None) -> tuple[Verdict, Text]:
        for part in self._chat.render(message, bare=bare):
            self._post(part, uuid4().hex, thread)
        return Verdict.FINE, _TAKEN.fill(name=self._name)

    def _largest(self, squeeze: int = 0) -> tuple[Verdict, Text]:
        """Send the largest message. While the platform refuses its size, delete the parts sent and try smaller ones."""
        parts = self._chat.render(samples.largest(self._language), squeeze=squeeze)
        refs: list[str] = []
        try:
            refs.extend(self._post(part, uuid4().hex) for part in parts)
        except TooLarge:
            for ref in refs:
                _retry_if_throttled(partial(self._chat.delete, ref))
            if squeeze == _MOST_SQUEEZE:
                raise
            return self._largest(squeeze + 1)
        taken = _LARGEST.fill(lines=samples.LINES, parts=len(parts), size=max(len(each.encode()) for each in parts))
        return (Verdict.NOTE, _SQUEEZED.fill(taken=taken)) if squeeze else (Verdict.FINE, taken)

    def _find(self) -> tuple[Verdict, Text]:
        """Does what delivery does after a lost reply: looks for the post, and failing that sends it again."""
        (part,) = self._chat.render(samples.changing(self._language, updated=False))
        key, since = uuid4().hex, datetime.now(UTC)
        self._changing = self._post(part, key)
        found = _retry_if_throttled(partial(self._chat.find_post, self._account, key, since)) or self._post(part, key)
        return (Verdict.FINE, _FOUND) if found == self._changing else (Verdict.BROKEN, _NOT_FOUND)

    def _update(self) -> tuple[Verdict, Text]:
        before, after = (self._chat.render(samples.changing(self._language, updated=each))[0] for each in (False, True))
        self._changing = self._changing or self._post(before, uuid4().hex)
        _retry_if_throttled(partial(self._chat.update, self._changing, after))
        return Verdict.FINE, _UPDATED

    def _post(self, part: str, key: str, thread: str | None = None) -> str:
        return _retry_if_throttled(partial(self._chat.post, self._account, part, key, thread))


def _retry_if_throttled(call: Callable[[], T]) -> T:
    for _ in range(_MOST_WAITS):
        try:
            return call()
        except Throttled as error:
            time.sleep(error.seconds)
    return call()
