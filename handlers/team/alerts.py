"""Tells the admins of what only they can mend."""

import logging
from datetime import datetime

from handlers import outbox
from handlers.actions import Act
from handlers.messages import Message
from handlers.views.words import RETRY, for_chat
from pipeline.evidence import stable_id
from pipeline.organisation import Organisation
from pipeline.text import Text
from storage.db import Store

log = logging.getLogger(__name__)


def alert(store: Store, org: Organisation, text: Text, occasion: str | datetime, *, retry: bool = False) -> None:
    """The same words go out once an occasion. A time stands for its day."""
    log.warning("%s", text.en)
    once = stable_id(text.en, occasion if isinstance(occasion, str) else str(occasion.date()))
    for admin in filter(None, map(store.people.get, org.admins)):
        buttons = [Act.RETRY_FAILED.button(RETRY, admin.language, primary=True)] if retry else []
        outbox.tell(store, admin.id, Message.saying(f"⚠ {for_chat(text)(admin.language)}", *buttons), once=once)
