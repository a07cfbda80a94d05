"""Renders a post from what is stored now, for its viewer alone."""

from datetime import datetime

from handlers.core import outbox
from handlers.core.context import RenderContext
from handlers.core.messages import Message
from handlers.core.outbox import Topic
from handlers.features import POSTS
from pipeline.organisation import Organisation
from storage.db import Store
from storage.posts import Post
from storage.tables import from_json


def render_post(store: Store, org: Organisation, post: Post, now: datetime) -> Message | None:
    """Return the post's message, or None if there is nothing to show."""
    topic, *ids = post.subject.split(":")
    if topic == Topic.NOTICE:
        has_expired = post.expires_at is not None and post.expires_at <= now
        return from_json(Message, post.message) if post.message and not has_expired else None
    person = store.people.get(post.viewer)
    if person is None and outbox.is_person(post.viewer):
        return None
    language = person.language if person else org.language
    return POSTS[topic](RenderContext(store, org, post.viewer, language, now, bool(post.shown_at)), *ids)
