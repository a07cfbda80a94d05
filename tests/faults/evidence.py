"""Reads what the database holds and what the platform shows, for the audit."""

import json
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime

import sqlalchemy as sa

from bot.platforms.feishu.render import render as for_feishu
from bot.platforms.slack.render import render as for_slack
from bot.settings import Settings
from handlers.core.outbox import Topic
from handlers.delivery.sending import render_post
from handlers.settings.applying import digest_of
from storage import tables
from storage.db import Database
from storage.dbos_tables import DbosTables
from storage.engines import Engines
from storage.jobs import NoQueue
from storage.people import Defaults
from tests.fakes.driver import Seen
from tests.fakes.feishu import reading as feishu
from tests.fakes.slack import reading as slack
from tests.faults.ledger import Step

_LOOKS = {
    "slack": (for_slack, lambda part: slack.seen("", json.loads(part))),
    "feishu": (for_feishu, lambda part: feishu.seen("", json.loads(json.loads(part)["content"]))),
}


@dataclass(frozen=True)
class Shown:
    place: str
    week: str
    """The id of the week that was being played when it was posted."""
    message: Seen


@dataclass
class Stored:
    """Reports are by author and week id."""

    words: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    steps: dict[tuple[str, str], list[Step]] = field(default_factory=dict)
    messages: dict[str, Seen | None] = field(default_factory=dict)
    """How each message that the bot knows of should look, by its id. A notice's content is not kept."""
    unfinished: list[str] = field(default_factory=list)


def unfinished(settings: Settings, now: datetime) -> list[str]:
    """A reload, tasks, jobs and posts that are due. The look leaves SQLite's log for the next process to recover."""
    url = sa.make_url(settings.config.database)
    if url.get_backend_name() == "sqlite":
        url = url.set(database=f"file:{url.database}", query={"mode": "ro", "uri": "true"})
    posts, tasks = tables.posts.c, tables.scheduled_tasks.c
    due = (tasks.progress == "waiting") & (tasks.due_at <= now) | (tasks.progress != "done") & (tasks.attempts > 0)
    try:
        with sa.create_engine(url, poolclass=sa.NullPool).connect() as db:
            # Each kind leads to the next, so nothing slips through between the looks.
            if db.scalar(sa.select(tables.applied_settings.c.digest)) != digest_of(settings.config.organisation()):
                return ["the reload"]
            rows = db.execute(sa.select(tasks.kind, tasks.subject).where(due | (tasks.progress == "running")))
            found = [f"the scheduled task {kind} of {subject}" for kind, subject in rows]
            found += [f"a {state} {task} job" for task, state in DbosTables(db).queue_depths() if state != "delayed"]
            behind = db.execute(sa.select(posts.subject, posts.viewer).where(posts.wanted > posts.delivered))
            return found + [f"the post {subject} to {viewer}" for subject, viewer in behind]
    except sa.exc.DBAPIError as error:
        return [f"the database: {error.orig}"]


def stored(settings: Settings, service: str, now: datetime) -> Stored:
    found, org = Stored(unfinished=unfinished(settings, now)), settings.config.organisation()
    render, read = _LOOKS[service]
    with closing(Engines(settings.config.database)) as engines, engines.reading() as db:
        reports = db.scalars(sa.select(tables.reports.c.id)).all()
        subjects = db.execute(sa.select(tables.posts.c.subject, tables.posts.c.viewer).distinct()).all()
        with Database(engines, NoQueue(), Defaults(org.zone, org.language)).read() as store:
            for report in map(store.reports.get, reports):
                key = report.person, report.period.id
                found.steps[key] = [(it.old_state, it.new_state, it.actor) for it in store.reports.history(report.id)]
                plans = [item.blocker.plan for item in report.items if item.blocker]
                texts = [*(each.text for each in (*report.items, *report.comments)), *plans, report.reflection]
                found.words[key] = [*filter(None, texts)]
            for post in (post for subject, viewer in subjects for post in store.posts.of(subject, viewer)):
                message = None if post.subject.startswith(Topic.NOTICE) else render_post(store, org, post, now)
                parts = render(message, squeeze=post.squeeze, bare=post.bare) if message else []
                for position, part in store.posts.parts(post).items():
                    looks = read(parts[position]) if position < len(parts) else None
                    found.messages[(part.ref or f":{post.subject}").partition(":")[2]] = looks
    return found


def shown(places: Mapping[str, object], weeks: Mapping[str, int]) -> list[Shown]:
    """`weeks` has the order of the last message before each."""
    return [
        Shown(name, max((week for week, last in weeks.items() if last < message.order), default=""), message)
        for name, place in places.items()
        for head in place.messages
        for message in (head, *place.replies(head))
    ]
