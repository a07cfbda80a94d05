"""Makes one viewer's messages match what is stored now."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from handlers import outbox
from handlers.access import access_report
from handlers.chat import Chat, ChatError, Misconfigured, Throttled, Unavailable, Unreachable
from handlers.history import last_reflection
from handlers.jobs.posting import Posting
from handlers.jobs.profiles import find_address, up_to_date
from handlers.messages import Message
from handlers.outbox import Topic
from handlers.views import offers
from handlers.views.report import Setting, report_message
from handlers.workspace import TERMINAL, Workspace
from pipeline.text import Refusal, Text
from storage.db import Store
from storage.jobs import Job, Task
from storage.posts import Post
from storage.tables import from_json

log = logging.getLogger(__name__)

_LONGEST_PAUSE = 900
_MOST_ATTEMPTS = 300
"""About three days."""

_NO_ACCOUNT = Text(
    "no chat account is known for them; they can send me any message, or the admin can list it in the settings",
    "还不知道对方的聊天账号，可以请对方给我发一条消息，或请管理员在配置文件中登记",
)


def deliver(workspace: Workspace, job: Job) -> None:
    send_due(workspace, job.subject, workspace.chats)


def send_due(workspace: Workspace, viewer: str, chats: Mapping[str, Chat]) -> None:
    """Only one call at a time may serve a viewer on a platform: two would both post."""
    with workspace.db.read() as store:
        due = store.posts.due(viewer)
    for post in due:
        ours = post.address.service in chats if post.address else bool(chats.keys() - {TERMINAL})
        if not ours or post.given_up or (post.retry_at and post.retry_at > workspace.clock()):
            continue
        try:
            _send(workspace, post, chats)
        except ChatError as error:
            log.warning("%s was not delivered to %s: %s", post.subject, viewer, error)
            _put_off(workspace, post, error)


def _send(workspace: Workspace, post: Post, chats: Mapping[str, Chat]) -> None:
    if post.address is None:
        with workspace.db.read() as store:
            person = store.people.get(post.viewer)
        address = find_address(workspace, person) if person else None
        if person is None or address is None:
            raise Unreachable(_NO_ACCOUNT)
        with workspace.db.write() as store:
            if not store.posts.address(post, address):
                return
            person = store.people.get(person.id) or person
        up_to_date(workspace, person)
        post = replace(post, address=address)
    assert post.address
    with workspace.db.read() as store:
        message = _draw(workspace, store, post)
    if message:
        Posting(workspace, chats[post.address.service], post).show(message)
    with workspace.db.write() as store:
        store.posts.delivered(post, workspace.clock() if message else None)
        if post.failure:
            _tell_the_author(store, post)


def _draw(workspace: Workspace, store: Store, post: Post) -> Message | None:
    topic, _, identifier = post.subject.partition(":")
    if topic == Topic.NOTICE:
        return from_json(Message, post.message) if post.message else None
    viewer = store.people.get(post.viewer)
    if viewer is None:
        return None
    if topic == Topic.TYPED:
        return offers.typed_offer(store, viewer.id, identifier, viewer.language)
    if topic == Topic.LINK:
        return offers.link_request(store, identifier, viewer.language)
    try:
        sight = access_report(store, viewer.id, identifier)
    except Refusal:
        return None
    report = sight.report
    setting = Setting(viewer.language, workspace.clock())
    if report.lead:
        to_lead = store.posts.of(post.subject, report.lead) if report.lead != viewer.id else []
        unreached = to_lead[0].failure if to_lead and not any(each.shown_at for each in to_lead) else None
        setting = replace(setting, lead_name=store.people.name(report.lead), lead_unreached=unreached)
    if not report.state.submitted:
        setting = replace(setting, last_reflection=last_reflection(store, report.person, report.period))
    return report_message(sight, setting)


def _put_off(workspace: Workspace, post: Post, error: ChatError) -> None:
    pause = error.seconds if isinstance(error, Throttled) else min(2**post.attempts, _LONGEST_PAUSE)
    again = isinstance(error, Unavailable | Misconfigured) and post.attempts < _MOST_ATTEMPTS
    with workspace.db.write() as store:
        store.posts.failed(post, error.cause, workspace.clock() + timedelta(seconds=pause) if again else None)
        if again:
            store.enqueue(Job(Task.DELIVER, post.viewer, delay=pause + 0.1))
        if error.cause != post.failure and not isinstance(error, Throttled):
            _tell_the_author(store, post)


def _tell_the_author(store: Store, post: Post) -> None:
    """An author's message says whether their reviewer has been reached."""
    topic, _, identifier = post.subject.partition(":")
    report = store.reports.get(identifier) if topic == Topic.REPORT else None
    if report and report.person != post.viewer:
        outbox.wake(store, store.posts.touch(post.subject, report.person))
