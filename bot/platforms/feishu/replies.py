"""Showing a handler's reply to the person who acted: as a toast, in their form's place, or in their DM."""

import logging
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from threading import Event
from uuid import uuid4

from bot.platforms.feishu import forms
from bot.platforms.feishu.chat import FeishuChat
from bot.platforms.feishu.elements import Json
from bot.platforms.feishu.render import contents, part_of, render
from bot.platforms.feishu.submissions import SavedCard
from bot.platforms.size_limits import units
from handlers.core.chat import ChatError, Throttled, Unavailable
from handlers.core.messages import Form, FormErrors, Message, Notice, Paragraph, Reply, Span
from pipeline.language.text import Language, Text

log = logging.getLogger(__name__)

_SENDERS = 16
_PAUSES = (0.5, 2.0, 5.0)
"""Seconds between tries. A reply is not stored, so these are all that it gets."""
_EXTRA_WAIT = 1.3
"""Extra seconds for telling someone that their message was not saved: a busy database has used up the usual wait."""
_LONGEST_TOAST = 80
"""Bytes, which give Chinese and English about the same time to be read."""

_SAVED = Text("✓ Saved.", "✓ 已保存。")
_SAVED_WITHOUT_SOME = Text(
    "✓ Saved. A box that Feishu did not send keeps its text. If you meant to empty one, open the form again and type - "
    "in it.",
    "✓ 已保存。飞书没有回传的输入框保持原样。如果你想清空某一项，请重新打开表单，在其中输入 -。",
)
_UNREADABLE = Text(
    "Not saved: Feishu did not send the whole form. Copy your text, and open the form again.",
    "未保存：飞书没有回传完整的表单。请先复制已填写的内容，再重新打开表单。",
)
_CANCELLED = Text("Cancelled. Nothing was changed.", "已取消，内容没有改动。")
_NOT_SAVED = Text("This was not saved. See my message below.", "内容未保存，原因见下方消息。")
_NOT_OPENED = Text("The form could not be opened: {cause}.", "表单没能打开：{cause}。")
_TOO_LONG = Text(
    "This is too long to edit in a Feishu card. Nothing was changed; use Copy to edit the text elsewhere.",
    "内容太长，无法在飞书卡片中编辑。内容没有改动，可以先复制，再到别处修改。",
)


class Replies:
    """Shows replies.

    Each `to_` method returns the answer for Feishu, which is due at `deadline` on the monotonic clock.
    """

    def __init__(self, chat: FeishuChat) -> None:
        self._chat = chat
        self._senders = ThreadPoolExecutor(_SENDERS, "feishu-reply")
        self._closing = Event()

    def close(self) -> None:
        self._closing.set()
        self._senders.shutdown()

    def to_message(self, user: str, reply: Reply, deadline: float) -> Json | None:
        """Send the reply to the person's DM, wherever their message was.

        Return None, so that Feishu delivers the message again, if it was not saved and the person was not told so.
        """
        if not isinstance(reply, Notice) or reply.passing:
            return {}
        sending = self._start(user, render(reply.message), deadline + _EXTRA_WAIT if reply.unsaved else deadline)
        return None if reply.unsaved and (not sending.done() or sending.result()) else {}

    def to_click(self, user: str, reply: Reply, deadline: float) -> Json:
        """Show the reply as a toast if it is short, and otherwise in the DM."""
        if isinstance(reply, Form):
            pages = forms.cards(reply)
            parts = [*map(part_of, pages)] if pages else render(Message.saying(_TOO_LONG(reply.language)))
            error = self._send(user, parts, deadline)
            return _toast(_NOT_OPENED(reply.language, cause=error.cause), "error") if error else {}
        if not isinstance(reply, Notice):
            return {}
        if text := _toast_text(reply):
            return _toast(text)
        # The message may be lost on its way, so a toast, which is part of the answer, also reports any failure.
        failed = self._send(user, render(reply.message), deadline)
        return _toast(reply.message.summary) if failed or reply.unsaved else {}

    def to_submission(self, user: str, reply: Reply, card: SavedCard, deadline: float) -> Json:
        """Put the reply in the form's place. What does not fit in one card goes to the DM."""
        memo = card.memo
        if isinstance(reply, FormErrors):
            return self._refuse(user, reply, card, deadline)
        if isinstance(reply, Form):
            pages = forms.cards(reply, over=memo) or contents(Message.saying(_TOO_LONG(reply.language)))
        else:
            saved = _SAVED_WITHOUT_SOME if card.kept_unsent else _SAVED
            pages = contents(reply.message if reply else _small_print(saved(memo.language)))
        if "schema" not in pages[0]:
            pages = [*contents(_small_print(_SAVED(memo.language))), *pages]
        self._send(user, [*map(part_of, pages[1:])], deadline)
        return _in_place(pages[0])

    def to_unread_form(self, failure: Notice | None) -> Json:
        """Show an error and leave the form as it was typed. With no memo the language is unknown, so both are used."""
        return _toast(failure.message.summary if failure else f"{_UNREADABLE.zh} {_UNREADABLE.en}", "error")

    def to_cancel(self, language: Language) -> Json:
        return _in_place(contents(_small_print(_CANCELLED(language)))[0])

    def _refuse(self, user: str, reply: FormErrors, card: SavedCard, deadline: float) -> Json:
        form, whole = reply.form, Message.saying("\n".join(dict.fromkeys(reply.errors.values())))
        if form and (pages := forms.cards(form, reply.errors, over=card.memo, sent=card.submission)):
            shortened = any(units(error) > forms.LONGEST_ERROR for error in reply.errors.values())
            self._send(user, [*map(part_of, pages[1:]), *(render(whole) if shortened else ())], deadline)
            return _in_place(pages[0])
        # With no card in the answer, the form stays as it was typed.
        if text := _toast_text(Notice(whole)):
            return _toast(text, "error")
        self._send(user, render(whole), deadline)
        return _toast(_NOT_SAVED(card.memo.language), "error")

    def _send(self, user: str, parts: Sequence[str], deadline: float) -> ChatError | None:
        """Send parts, and return the error if they fail before the deadline. A slow send goes on after it."""
        if not parts:
            return None
        sending = self._start(user, parts, deadline)
        return sending.result() if sending.done() else None

    def _start(self, user: str, parts: Sequence[str], deadline: float) -> Future[ChatError | None]:
        sending = self._senders.submit(copy_context().run, self._send_all, user, parts)
        wait([sending], max(deadline - time.monotonic(), 0))
        return sending

    def _send_all(self, user: str, parts: Sequence[str]) -> ChatError | None:
        try:
            for part in parts:
                self._send_one(user, part)
        except ChatError as error:
            log.warning("An answer could not be shown: %s", error)
            return error
        return None

    def _send_one(self, user: str, part: str) -> None:
        uuid = f"reply-{uuid4().hex}"
        for pause in (*_PAUSES, None):
            try:
                self._chat.send(user, part, uuid)
                return
            except Unavailable as error:
                if pause is None or self._closing.wait(error.seconds if isinstance(error, Throttled) else pause):
                    raise


def _toast_text(notice: Notice) -> str | None:
    """Return a notice's text if a toast can carry it: one short line that nobody needs to click or copy."""
    match notice.message:
        case Message(blocks=(Paragraph((Span(text, None),)),), title="") if not notice.secret:
            return text if "\n" not in text and len(text.encode(errors="replace")) <= _LONGEST_TOAST else None
    return None


def _small_print(text: str) -> Message:
    return Message(text, (Paragraph((Span(text),), small=True),))


def _toast(text: str, kind: str = "info") -> Json:
    return {"toast": {"type": kind, "content": text}}


def _in_place(card: Json) -> Json:
    return {"card": {"type": "raw", "data": card}}
