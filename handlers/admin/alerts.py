"""Tells the admins about problems that only they can fix."""

import logging
from datetime import datetime

from handlers.admin.actions import AdminAction
from handlers.core import outbox
from handlers.core.context import RequestContext
from handlers.core.labels import RETRY, for_chat
from handlers.core.messages import Message, Notice, notice
from pipeline.domain.evidence import stable_id
from pipeline.language.text import Refusal, Text
from pipeline.organisation import Organisation
from storage.db import Store

log = logging.getLogger(__name__)


_ADMINS_ONLY = Text("Only an admin can do that.", "只有管理员可以执行此操作。")
_RETRYING = Text("Trying {n} failed {n:run|runs} again.", "正在重试 {n} 个失败的任务。")
_NOTHING_FAILED = Text("No failed run is waiting.", "没有需要重试的任务。")


def alert(store: Store, org: Organisation, text: Text, occasion: str | datetime, *, retry: bool = False) -> None:
    """Log a problem and send it to every admin, once for each `occasion`. A datetime counts as its day."""
    log.warning("%s", text.en, extra={"alert": text})
    once = stable_id(text.en, occasion if isinstance(occasion, str) else str(occasion.date()))
    for admin in filter(None, map(store.people.get, org.admins)):
        buttons = [AdminAction.RETRY_FAILED.button(RETRY, admin.language, primary=True)] if retry else []
        outbox.send_notice(store, admin.id, Message.saying(f"⚠ {for_chat(text)(admin.language)}", *buttons), once=once)


def retry_failed(ctx: RequestContext) -> Notice:
    """Handle the Retry button: queue every failed scheduled task again."""
    if ctx.person.id not in ctx.org.admins:
        raise Refusal(_ADMINS_ONLY)
    count = ctx.store.scheduled.retry_failed(ctx.now)
    return notice((_RETRYING if count else _NOTHING_FAILED)(ctx.language, n=count))
