"""Marks posts as due and queues their delivery. Nothing is sent from here: the delivery job does that."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum

from handlers.core.context import TERMINAL
from handlers.core.messages import Message
from pipeline.domain.item import new_id
from pipeline.domain.people import Account
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.posts import Post
from storage.stored_values import to_json

_SCROLLED_AWAY_AFTER = timedelta(hours=1)
"""A message this old has probably scrolled away, so asking for it again moves it to the bottom of the DM."""


class Topic(StrEnum):
    """What a post shows. Its subject is the topic and an id; both are stored."""

    REPORT = "report"
    WHOLE = "whole"
    """A report in full, for a reviewer whose own message has only its changes."""
    PIECES = "pieces"
    """One page of the details beneath a report's lines."""
    VERSION = "version"
    ROLLUP = "rollup"
    QUEUE = "queue"
    DIGEST = "digest"
    DETAILS = "details"
    NEWS = "news"
    OVERVIEW = "overview"
    """A parent team's week by project, from the reports of the teams beneath it."""
    LINK = "link"
    TEAM_CHANGE = "team_change"
    """A change of a team's settings, for the admins to decide on."""
    MATCHES = "matches"
    ADDRESSES = "addresses"
    """The question, beneath a draft, whether some Git addresses are its author's."""
    JOIN = "join"
    """The offer to an admin to add a colleague to a team."""
    PROPOSAL = "proposal"
    COMMENT = "comment"
    """A reviewer's comment for its author, or the author's answer for that reviewer."""
    NOTES = "notes"
    TYPED = "typed"
    NOTICE = "notice"

    def about(self, *identifiers: str) -> str:
        """Return the subject of this topic's post about these ids."""
        return ":".join((self, *identifiers))


def thread_of(subject: str) -> str | None:
    """Return the subject of the post that this one replies to, or None if it is not a reply."""
    topic, _, identifier = subject.partition(":")
    return Topic.DIGEST.about(identifier) if topic in (Topic.DETAILS, Topic.NEWS) else None


def replies_to(subject: str) -> list[str]:
    """Return the subjects of the posts in this one's thread."""
    topic, _, identifier = subject.partition(":")
    return [each.about(identifier) for each in (Topic.DETAILS, Topic.NEWS) if topic == Topic.DIGEST]


def channel_viewer(team: str) -> str:
    """Return the viewer id of a team's channel."""
    return f"team:{team}"


def unknown_sender_id(address: Account) -> str:
    """Return the viewer id of a chat account. It cannot clash with a person's id, which holds no colon."""
    return f"{address.service}:{address.name}"


def is_person(viewer: str) -> bool:
    """Return whether the viewer is a person, rather than a team's channel or an unknown sender."""
    return ":" not in viewer


def show(store: Store, viewer: str, subject: str, address: Account | None = None, now: datetime | None = None) -> None:
    """Post the subject to the viewer, or update the message that they have.

    Without an address it goes to the platform that they used last. If `now` is given, a message that has probably
    scrolled away is posted again at the bottom.
    """
    for post in _posts(store, viewer, subject, address):
        if now and post.shown_at and now - post.shown_at >= _SCROLLED_AWAY_AFTER:
            store.posts.move_down(post)
    queue_delivery(store, store.posts.touch(subject, viewer))


def repost(store: Store, viewer: str, subject: str, address: Account | None = None) -> None:
    """Post the subject as a new message in place of the old one, because an update notifies nobody."""
    for post in _posts(store, viewer, subject, address):
        store.posts.move_down(post)
    queue_delivery(store, [viewer])


def mark_changed(store: Store, subject: str) -> None:
    """Update every existing message about the subject."""
    queue_delivery(store, store.posts.touch(subject))


def mark_digest_changed(store: Store, team: str, period_id: str, new_report_at: datetime | None = None) -> None:
    """Update a digest that has been sent. With `new_report_at`, also tell its readers of a new report."""
    mark_changed(store, Topic.DETAILS.about(team, period_id))
    viewers = store.posts.touch(Topic.DIGEST.about(team, period_id))
    queue_delivery(store, viewers)
    for viewer in viewers if new_report_at else ():
        for post in store.posts.of(Topic.DIGEST.about(team, period_id), viewer):
            show(store, viewer, Topic.NEWS.about(team, period_id), post.address, new_report_at)


def send_notice(
    store: Store,
    viewer: str,
    message: Message | str,
    address: Account | None = None,
    once: str | None = None,
    until: datetime | None = None,
) -> None:
    """Send a message that is never updated.

    Notices with the same `once` are sent only once, and one that is undelivered at `until` is dropped.
    """
    stored = to_json(Message.saying(message) if isinstance(message, str) else message)
    store.posts.open(viewer, Topic.NOTICE.about(once or new_id()), address, stored, until)
    queue_delivery(store, [viewer])


def queue_delivery(store: Store, viewers: Iterable[str]) -> None:
    for viewer in sorted(viewers):
        store.enqueue(Job(JobKind.DELIVER, viewer))


def _posts(store: Store, viewer: str, subject: str, address: Account | None) -> list[Post]:
    """Return the viewer's posts at the address or, without one, on the platform used last.

    Opens one if there is none.
    """
    if address:
        return [store.posts.open(viewer, subject, address)]
    known = [each for each in store.posts.of(subject, viewer) if not each.address or each.address.service != TERMINAL]
    person = store.people.get(viewer) if known else None
    last = person.last_platform if person else None
    there = [each for each in known if not each.address or last in (None, each.address.service)]
    return there or [store.posts.open(viewer, subject, None)]
