"""Asks for messages to be brought up to date. Nothing is sent from here: the delivery job does that."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum

from handlers.messages import Message
from handlers.workspace import TERMINAL
from pipeline.item import mint_id
from pipeline.people import Account
from storage.db import Store
from storage.jobs import Job, Task
from storage.tables import to_json

_OUT_OF_SIGHT = timedelta(hours=1)
"""A message this old has probably scrolled away, so asking for it again moves it to the bottom of the DM."""


class Topic(StrEnum):
    """What a post shows. Its subject is the topic and an id; both are stored."""

    REPORT = "report"
    LINK = "link"
    TYPED = "typed"
    NOTICE = "notice"

    def about(self, identifier: str) -> str:
        return f"{self}:{identifier}"


def stranger(address: Account) -> str:
    """Stands for a person's id where there is no person. An id in the settings cannot hold a colon."""
    return f"{address.service}:{address.name}"


def show(store: Store, viewer: str, subject: str, address: Account | None = None, now: datetime | None = None) -> None:
    """Without an address it goes where the viewer last was. With `now`, one that is out of sight is moved down."""
    in_chat = [each for each in store.posts.of(subject, viewer) if not each.address or each.address.service != TERMINAL]
    for post in in_chat if in_chat and not address else [store.posts.open(viewer, subject, address)]:
        if now and post.shown_at and now - post.shown_at >= _OUT_OF_SIGHT:
            store.posts.move_down(post)
    wake(store, store.posts.touch(subject, viewer))


def changed(store: Store, subject: str) -> None:
    wake(store, store.posts.touch(subject))


def tell(store: Store, viewer: str, message: Message, address: Account | None = None, once: str | None = None) -> None:
    """A message that stays as it is. Those with the same `once` are sent once."""
    store.posts.open(viewer, Topic.NOTICE.about(once or mint_id()), address, to_json(message))
    wake(store, [viewer])


def wake(store: Store, viewers: Iterable[str]) -> None:
    for viewer in sorted(viewers):
        store.enqueue(Job(Task.DELIVER, viewer))
