"""Makes one viewer's messages match what is stored now."""

import logging
from collections.abc import Container, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from handlers.admin.alerts import alert
from handlers.core import outbox
from handlers.core.chat import Chat, ChatError, Misconfigured, Throttled, Unavailable, Unreachable
from handlers.core.context import TERMINAL, RenderContext, Services
from handlers.core.messages import Message
from handlers.core.outbox import Topic
from handlers.core.rate_limits import LimitReached
from handlers.delivery.posting import Posting
from handlers.features import POSTS
from handlers.people.profiles import find_address, refresh_profile
from pipeline.batching import in_a_batch
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.posts import MessageChunk, Post, Withdrawn
from storage.stored_values import from_json

log = logging.getLogger(__name__)

_LONGEST_PAUSE = 900
_MOST_ATTEMPTS = 300
"""About three days."""

_NO_ACCOUNT = Text(
    "no chat account is known for them; they can send me any message, or the admin can list it in the settings",
    "还不知道对方的聊天账号，可以请对方给我发一条消息，或请管理员在配置文件中登记",
)
_LOOK_UP_LIMITS = {
    "slack": Text(
        "{cause}; on Slack I find only those whose e-mail address Slack has confirmed",
        "{cause}；在 Slack 上只能找到邮箱已验证的成员",
    ),
    "feishu": Text(
        "{cause}; on Feishu I find only those within the app's contacts range",
        "{cause}；在飞书上只能找到应用通讯录权限范围内的成员",
    ),
}
_UNDELIVERED = Text("I could not write to {name}: {cause}.", "没能给 {name} 发消息：{cause}。")


def deliver(services: Services, job: Job) -> None:
    send_due(services, job.subject, services.chats)


def catch_up(services: Services) -> None:
    """Queue a delivery for the due posts whose job was lost when its process stopped."""
    with services.db.read() as store:
        viewers = store.posts.overdue(services.chats, services.clock()) if services.chats else set()
    if viewers:
        with services.db.write() as store:
            outbox.queue_delivery(store, viewers)


def send_due(services: Services, viewer: str, chats: Mapping[str, Chat]) -> None:
    """Send a viewer's due posts. It holds a lock on the viewer, or two workers could both post the same message."""
    with services.db.alone(f"viewer:{viewer}"):
        with services.db.read() as store:
            due = store.posts.due(viewer)
        for post, parts in due:
            ours = post.address.service in chats if post.address else bool(chats.keys() - {TERMINAL})
            if not ours or post.given_up or (post.retry_at and post.retry_at > services.clock()):
                continue
            try:
                _send(services, post, parts, chats)
            except Withdrawn:
                continue
            except ChatError as error:
                if isinstance(error, LimitReached) and in_a_batch():
                    raise
                log.warning("%s was not delivered to %s: %s", post.subject, viewer, error)
                _record_failure(services, post, error)


def _send(services: Services, post: Post, parts: dict[int, MessageChunk], chats: Mapping[str, Chat]) -> None:
    """Find the post's address if it has none, then render and send it."""
    with services.db.read() as store:
        person = store.people.get(post.viewer)
    if person is None and outbox.is_person(post.viewer):
        # The viewer has left, so the post is closed without being sent.
        with services.db.write_each() as store:
            store.posts.mark_delivered(post, None)
        return
    if person and post.address and post.address.service != TERMINAL and post.address not in person.accounts:
        with services.db.write() as store:
            store.posts.take_back(post)
            outbox.queue_delivery(store, [post.viewer])
        return
    if post.address is None:
        address = find_address(services, person) if person else None
        if person is None or address is None:
            raise Unreachable(_why_not_found(services.chats))
        with services.db.write() as store:
            if not store.posts.address(post, address):
                return
        if address not in person.accounts:
            refresh_profile(services, replace(person, accounts=person.accounts | {address}))
        post = replace(post, address=address)
    assert post.address
    with services.db.read() as store:
        thread = _thread(store, post)
        if thread == "":
            return
        services.read_team_changes(store)
        message = render_post(store, services.org, post, services.clock())
        head = outbox.replies_to(post.subject) and _head(store, post)
    if message:
        Posting(services, chats[post.address.service], post, parts, thread).show(message)
    with services.db.write() if head or post.failure else services.db.write_each() as store:
        store.posts.mark_delivered(post, services.clock() if message else None)
        if head and head != _head(store, post):
            # The post is now a new message, and its replies are still in the old one's thread.
            for subject in outbox.replies_to(post.subject):
                if store.posts.of(subject, post.viewer):
                    outbox.repost(store, post.viewer, subject, post.address)
        if post.failure:
            _tell_the_authors(store, post)


def _why_not_found(platforms: Container[str]) -> Text:
    """Return the cause for a person with no chat account, with whom each platform's look-up cannot find."""
    cause = _NO_ACCOUNT
    for platform, limit in _LOOK_UP_LIMITS.items():
        if platform in platforms:
            cause = limit.fill(cause=cause)
    return cause


def _thread(store: Store, post: Post) -> str | None:
    """Return the ref of the message that the post replies to: empty until that arrives, None if this is no reply."""
    subject = outbox.thread_of(post.subject)
    if subject is None:
        return None
    heads = (_head(store, each) for each in store.posts.of(subject, post.viewer) if each.address == post.address)
    return next(heads, "")


def _head(store: Store, post: Post) -> str:
    """Return the ref of the post's first part, or an empty string if it has not arrived."""
    first = store.posts.parts(post).get(0)
    return (first and first.ref) or ""


def _record_failure(services: Services, post: Post, error: ChatError) -> None:
    """Record a failed delivery, queue a retry if one may help, and tell those who need to know."""
    pause = error.seconds if isinstance(error, Throttled) else min(2**post.attempts, _LONGEST_PAUSE)
    again = isinstance(error, Unavailable | Misconfigured) and post.attempts < _MOST_ATTEMPTS
    with services.db.write() as store:
        store.posts.mark_failed(post, error.cause, services.clock() + timedelta(seconds=pause) if again else None)
        if again:
            store.enqueue(Job(JobKind.DELIVER, post.viewer, delay=pause + 0.1))
        if error.cause != post.failure and not isinstance(error, Throttled):
            _tell_the_authors(store, post)
        # Only a report or a digest raises an alert, or an undeliverable alert would raise another without end.
        # No author sees that a digest is stuck, so the admin hears of it while it is still being tried.
        stuck = isinstance(error, Misconfigured) and post.subject.startswith(Topic.DIGEST)
        if stuck or (not again and post.subject.startswith((Topic.REPORT, Topic.DIGEST))):
            name = store.people.name(post.viewer).removeprefix(outbox.channel_viewer(""))
            alert(store, services.org, _UNDELIVERED.fill(name=name, cause=error.cause), f"{services.clock():%G-%V}")


def _tell_the_authors(store: Store, post: Post) -> None:
    """Update the messages of authors who wait for this viewer, which say whether the reviewer was reached."""
    for report in filter(None, map(store.reports.get, store.reports.awaiting(post.viewer))):
        outbox.queue_delivery(store, store.posts.touch(Topic.REPORT.about(report.id), report.author))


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
    return POSTS[topic](RenderContext(store, org, post.viewer, language, now, bool(post.shown_at), post.address), *ids)
