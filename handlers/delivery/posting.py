"""Puts one message into a DM, in as many parts as it needs, without posting any of them twice."""

from dataclasses import replace
from uuid import uuid4

from handlers.core.chat import Chat, Malformed, MessageGone, Throttled, TooLarge
from handlers.core.context import Services
from handlers.core.messages import Message
from pipeline.domain.evidence import stable_id
from storage.posts import MessageChunk, Post

_MOST_SQUEEZE = 4


class Posting:
    """One delivery of one post. It records each step, so that a delivery cut short can be resumed."""

    def __init__(
        self, services: Services, chat: Chat, post: Post, parts: dict[int, MessageChunk], thread: str | None
    ) -> None:
        assert post.address
        self._parts, self._thread = parts, thread
        self._db, self._clock = services.db, services.clock
        self._chat, self._post, self._account = chat, post, post.address.name

    def show(self, message: Message) -> None:
        """Make the chat show the message, with smaller or simpler parts if the platform refuses them."""
        squeeze, bare, reposted = self._post.squeeze, self._post.bare, self._post.repost
        if reposted:
            self._clear()
        while True:
            try:
                return self._match(self._in_fewest_parts(message, squeeze, bare=bare))
            except TooLarge:
                if squeeze == _MOST_SQUEEZE:
                    raise
                squeeze += 1
            except Malformed:
                if bare:
                    raise
                bare = True
            except MessageGone:
                if reposted:
                    raise
                # Repost every part. Replacing only the lost one would put it below the parts that should follow it.
                reposted = True
                self._clear()
            with self._db.write_each() as store:
                store.posts.keep_rendering(self._post, squeeze=squeeze, bare=bare)

    def _in_fewest_parts(self, message: Message, squeeze: int, *, bare: bool) -> list[str]:
        """Return the parts of the message's fullest form that needs no more parts than its shortest."""
        parts = self._chat.render(message, squeeze=squeeze, bare=bare)
        if len(parts) > 1 and (shorter := message.shortened()):
            return min(parts, self._in_fewest_parts(shorter, squeeze, bare=bare), key=len)
        return parts

    def _match(self, contents: list[str]) -> None:
        """Post, update and delete parts until the chat holds exactly these contents."""
        parts = dict(sorted(self._parts.items()))
        for position, content in enumerate(contents):
            digest = stable_id(content)
            part = parts.pop(position, None)
            if part is None or part.ref is None:
                unsent = part or MessageChunk(position, uuid4().hex, self._clock(), digest)
                part = self._post_once(unsent, content, again=bool(part))
            if part.ref and part.digest != digest:
                # Cleared first: after a crash or a lost reply, the platform may hold either content.
                self._keep(replace(part, digest=""))
                self._chat.update(part.ref, content)
                self._keep(replace(part, digest=digest))
        for part in reversed(parts.values()):
            ref = part.ref or self._chat.find_post(self._account, part.key, part.tried_at, self._thread)
            if ref:
                self._chat.delete(ref)
            self._drop(part)

    def _post_once(self, part: MessageChunk, content: str, *, again: bool) -> MessageChunk:
        """Post a part unless an earlier attempt arrived.

        The part's row is saved before the call. If a crash or a lost reply leaves it without a ref, the next attempt
        searches the chat for its key.
        """
        ref = self._chat.find_post(self._account, part.key, part.tried_at, self._thread) if again else None
        if ref is None:
            if part.digest != stable_id(content):
                # The platform may answer a repeated key with the earlier message, whose content differs.
                # An empty digest makes `_match` update it afterwards.
                part = replace(part, digest="")
            self._keep(part)
            try:
                ref = self._chat.post(self._account, content, part.key, self._thread)
            except (Throttled, TooLarge, Malformed):
                if not again:
                    self._drop(part)
                raise
        return self._keep(replace(part, ref=ref))

    def _clear(self) -> None:
        self._match([])
        with self._db.write_each() as store:
            store.posts.mark_cleared(self._post)

    def _keep(self, part: MessageChunk) -> MessageChunk:
        with self._db.write_each() as store:
            if part.position in self._parts:
                store.posts.keep_part(self._post, part)
            else:
                store.posts.add_part(self._post, part)
        self._parts[part.position] = part
        return part

    def _drop(self, part: MessageChunk) -> None:
        with self._db.write_each() as store:
            store.posts.drop_part(self._post, part)
        del self._parts[part.position]
