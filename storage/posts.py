"""What each person should be seeing in their DM, and what has reached it.

A post is one subject (a report, a request, a notice) shown to one viewer on one platform, in as many parts as it
needs. `wanted` counts changes to the subject and `delivered` is the count last shown: a post is due while they differ.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

import sqlalchemy as sa

from pipeline.domain.people import Account
from pipeline.language.text import Text
from storage.engines import Repository, insert, insert_new
from storage.stored_values import from_json, from_row, to_json
from storage.tables import parts, posts

UNDELIVERED = posts.c.wanted > posts.c.delivered
_AFRESH = {"wanted": posts.c.wanted + 1, "attempts": 0, "retry_at": None}
_THEIRS = posts.select().where(posts.c.viewer == sa.bindparam("viewer")).order_by(posts.c.id)
_OF = _THEIRS.where(posts.c.subject == sa.bindparam("subject"))
_DUE_TO = _THEIRS.where(UNDELIVERED).outerjoin(parts).add_columns(parts).order_by(parts.c.position)
_UPDATE = posts.update().where(posts.c.id == sa.bindparam("post"))
_TOUCH = posts.update().where(posts.c.subject == sa.bindparam("its_subject")).values(_AFRESH).returning(posts.c.viewer)
_AMONG = posts.c.subject.in_(sa.bindparam("subjects", expanding=True))
_TOUCH_ALL = posts.update().where(_AMONG).values(_AFRESH).returning(posts.c.viewer)
_TOUCH_ONE = _TOUCH.where(posts.c.viewer == sa.bindparam("its_viewer"))
_PARTS = parts.select().where(parts.c.post == sa.bindparam("post")).order_by(parts.c.position)
_THE_PART = (parts.c.post == sa.bindparam("its_post"), parts.c.key == sa.bindparam("its_key"))
_KEEP_PART, _DROP_PART = parts.update().where(*_THE_PART), parts.delete().where(*_THE_PART)


class Withdrawn(Exception):
    """The post was deleted or taken over during its delivery, which must stop.

    Someone was erased or an account unlinked, or a restart of the database let a second worker lock the viewer.
    """


@dataclass(frozen=True)
class Post:
    """The delivery record of one thing, such as a report, for one viewer on one platform, sent yet or not."""

    id: int
    viewer: str
    subject: str
    address: Account | None
    """None until the viewer's chat account has been found."""
    message: str | None
    """A notice's content. Other subjects are rendered when they are sent."""
    wanted: int
    """How many times the subject has changed."""
    due: bool
    repost: bool
    shown_at: datetime | None
    squeeze: int
    """How many times the size limit of a message was halved after the platform refused one as too large."""
    bare: bool
    """Whether to send the plainest layout, because the platform refused the usual one."""
    attempts: int
    retry_at: datetime | None
    failure: Text | None
    expires_at: datetime | None
    """After this, it is not worth sending."""

    @property
    def given_up(self) -> bool:
        """Whether retries have stopped, until the viewer writes, the subject changes or the bot restarts."""
        return self.attempts > 0 and self.retry_at is None


@dataclass(frozen=True)
class MessageChunk:
    """One chat message of a post. A long post has several."""

    position: int
    key: str
    tried_at: datetime
    digest: str
    """A hash of the content that the platform holds; empty while that is unknown."""
    ref: str | None = None
    """None from just before the first post until its result is known."""


class Posts(Repository):
    def open(
        self,
        viewer: str,
        subject: str,
        address: Account | None,
        message: str | None = None,
        until: datetime | None = None,
    ) -> Post:
        """Return the viewer's post of the subject on that platform. If there is none, create one that is due."""
        platform, account = (address.service, address.name) if address else ("", "")
        counters = {"wanted": 1, "delivered": 0, "squeeze": 0, "attempts": 0, "repost": False, "bare": False}
        place = {"viewer": viewer, "subject": subject, "platform": platform}
        row = {**place, **counters, "account": account, "message": message, "expires_at": until}
        found = self._read(_build_open(self._db.dialect.name), **row) or self.of(subject, viewer)
        return next(each for each in found if (each.address.service if each.address else "") == platform)

    def touch(self, subject: str, viewer: str | None = None) -> set[str]:
        """Make a subject's posts due, and return their viewers."""
        return set(self._db.scalars(_TOUCH_ONE if viewer else _TOUCH, {"its_subject": subject, "its_viewer": viewer}))

    def touch_all(self, subjects: Collection[str]) -> set[str]:
        """Make the posts of all these subjects due, and return their viewers."""
        return set(self._db.scalars(_TOUCH_ALL, {"subjects": list(subjects)}))

    def touch_topic(self, viewer: str, topic: str) -> set[str]:
        """Make the viewer's posts of a topic due, and return the viewer if there are any."""
        theirs = posts.update().where(posts.c.viewer == viewer, posts.c.subject.startswith(f"{topic}:"))
        return set(self._db.scalars(theirs.values(_AFRESH).returning(posts.c.viewer)))

    def move_down(self, post: Post) -> None:
        """Have the post's messages deleted and posted again at the bottom of the chat."""
        self._db.execute(_UPDATE.values(repost=True, **_AFRESH), {"post": post.id})

    def of(self, subject: str, viewer: str) -> list[Post]:
        return self._read(_OF, subject=subject, viewer=viewer)

    def subject_shown_by(self, viewer: str, ref: str) -> str | None:
        """Return the subject of the viewer's post that has this message among its parts."""
        query = (
            sa.select(posts.c.subject)
            .select_from(posts.join(parts))
            .where(posts.c.viewer == viewer, parts.c.ref == ref)
        )
        subject: str | None = self._db.scalar(query)
        return subject

    def last_shown(self, viewer: str, topic: str) -> str | None:
        """Return the subject of this topic that was last posted to the viewer."""
        shown = posts.c.viewer == viewer, posts.c.subject.startswith(f"{topic}:"), posts.c.shown_at.is_not(None)
        newest_first = sa.select(posts.c.subject).where(*shown).order_by(posts.c.shown_at.desc(), posts.c.id.desc())
        subject: str | None = self._db.scalar(newest_first.limit(1))
        return subject

    def due(self, viewer: str) -> list[tuple[Post, dict[int, MessageChunk]]]:
        """Return the viewer's due posts, each with its parts by position."""
        found: dict[int, tuple[Post, dict[int, MessageChunk]]] = {}
        for row in self._db.execute(_DUE_TO, {"viewer": viewer}):
            _, its_parts = found.setdefault(row.id, (_post(row), {}))
            if row.position is not None:
                its_parts[row.position] = from_row(MessageChunk, row)
        return list(found.values())

    def viewers_waiting(self) -> list[str]:
        return list(self._db.scalars(sa.select(posts.c.viewer).where(UNDELIVERED).distinct()))

    def overdue(self, platforms: Collection[str], now: datetime) -> set[str]:
        """Return the viewers of posts that could go out now."""
        ready = (posts.c.attempts == 0) | (posts.c.retry_at <= now)
        reachable = posts.c.platform.in_([*platforms, ""])
        return set(self._db.scalars(sa.select(posts.c.viewer).where(UNDELIVERED, ready, reachable)))

    def revive(self, viewer: str | None = None) -> set[str]:
        """Have undelivered posts tried again at once, and return their viewers."""
        chosen = posts.update().where(UNDELIVERED, posts.c.viewer == viewer if viewer else sa.true())
        return set(self._db.scalars(chosen.values(attempts=0, retry_at=None).returning(posts.c.viewer)))

    def address(self, post: Post, address: Account) -> bool:
        """Give the post its address. If the viewer has the subject there already, drop the post and return False."""
        if any(each.id != post.id and each.address == address for each in self.of(post.subject, post.viewer)):
            self._db.execute(posts.delete().where(posts.c.id == post.id))
            return False
        # A post to an account that is no longer theirs would clash on the unique key, so it is deleted.
        self._db.execute(posts.delete().filter_by(viewer=post.viewer, subject=post.subject, platform=address.service))
        self._set(post, platform=address.service, account=address.name)
        return True

    def take_back(self, post: Post) -> None:
        """Replace a post whose account is no longer its viewer's by one with no address. Sent messages stay."""
        if not self._db.execute(posts.delete().where(posts.c.id == post.id)).rowcount:
            raise Withdrawn
        self.open(post.viewer, post.subject, None, post.message, post.expires_at)

    def keep_rendering(self, post: Post, *, squeeze: int, bare: bool) -> None:
        self._set(post, squeeze=squeeze, bare=bare)

    def mark_cleared(self, post: Post) -> None:
        self._set(post, repost=False, shown_at=None)

    def mark_delivered(self, post: Post, shown_at: datetime | None) -> None:
        since = (None if post.repost else post.shown_at) or shown_at
        self._set(post, delivered=post.wanted, shown_at=since, message=None, attempts=0, retry_at=None, failure=None)

    def mark_failed(self, post: Post, cause: Text, retry_at: datetime | None) -> None:
        self._set(post, failure=to_json(cause))
        # A change that came during the attempt has a job of its own waiting, which must not be put off.
        unchanged = posts.update().where(posts.c.id == post.id, posts.c.wanted == post.wanted)
        self._db.execute(unchanged.values(attempts=post.attempts + 1, retry_at=retry_at))

    def forget(self, viewer: str, platform: str) -> None:
        self._db.execute(posts.delete().where(posts.c.viewer == viewer, posts.c.platform == platform))

    def parts(self, post: Post) -> dict[int, MessageChunk]:
        return {row.position: from_row(MessageChunk, row) for row in self._db.execute(_PARTS, {"post": post.id})}

    def add_part(self, post: Post, part: MessageChunk) -> None:
        with suppress(sa.exc.IntegrityError):
            if insert_new(self._db, parts, post=post.id, **vars(part)):
                return
        raise Withdrawn

    def keep_part(self, post: Post, part: MessageChunk) -> None:
        self._change_part(_KEEP_PART, post, part, digest=part.digest, ref=part.ref)

    def drop_part(self, post: Post, part: MessageChunk) -> None:
        self._change_part(_DROP_PART, post, part)

    def _change_part(self, change: sa.Update | sa.Delete, post: Post, part: MessageChunk, **values: object) -> None:
        """Update or delete a part by its key, so that one which another worker has put in its place is left alone."""
        if not self._db.execute(change, {**values, "its_post": post.id, "its_key": part.key}).rowcount:
            raise Withdrawn

    def _set(self, post: Post, **values: object) -> None:
        self._db.execute(_UPDATE, {**values, "post": post.id})

    def _read(self, query: sa.Executable, **values: object) -> list[Post]:
        return [_post(row) for row in self._db.execute(query, values)]


def _post(row: sa.Row[*tuple[Any, ...]]) -> Post:
    address = Account(row.platform, row.account) if row.platform else None
    failure = row.failure and from_json(Text, row.failure)
    return from_row(Post, row, address=address, due=row.wanted > row.delivered, failure=failure)


@cache
def _build_open(dialect: str) -> sa.Executable:
    return insert(dialect, posts).on_conflict_do_nothing().returning(posts)
