"""The drafters of `draft` that use the database, and so know people's linked accounts, notes and earlier reports."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from time import monotonic, sleep

from bot import app
from bot.cli import stored
from bot.cli.selection import Choice, Drafter, unknown
from bot.settings import Settings, UsageError
from handlers.core.context import TERMINAL, Services
from handlers.core.outbox import Topic
from handlers.delivery import sending
from handlers.drafts import jobs
from handlers.people import profiles, rosters
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import Report, State
from pipeline.language.text import Text
from storage.engines import Engines

log = logging.getLogger(__name__)

_DELIVERY_WAIT = 20
"""Seconds without any progress, after which the rest is left to `serve`."""

_NOTIFIED = Text("{name}: generated, saved, notified.", "{name}：已生成，已保存，已通知。")
_NOT_NOTIFIED = Text(
    "{name}: generated, saved, not notified yet: {cause}. `weekly-report serve` goes on trying.",
    "{name}：已生成，已保存，尚未通知：{cause}。`weekly-report serve` 会继续尝试。",
)
_SUBMITTED = Text(
    "{name}: submitted or skipped already, so nothing was changed or sent.",
    "{name}：已提交或已跳过，因此没有改动，也没有发送。",
)
_NO_TOKENS = Text("no chat tokens are set", "没有设置聊天平台的令牌")
_QUEUED = Text("the message is waiting to be sent", "消息正在等待发送")


@contextmanager
def previewing(settings: Settings, choice: Choice, ids: Sequence[str], now: datetime) -> Iterator[Drafter]:
    """Yield a drafter whose reports are neither saved nor sent."""
    with stored.opened(settings) as services:
        yield Drafter(services.org, _people(services, choice, ids), partial(jobs.preview, services, fresh_since=now))


@contextmanager
def notifying(settings: Settings, choice: Choice, ids: Sequence[str], now: datetime) -> Iterator[Drafter]:
    """Yield a drafter that saves its reports. They are sent to their authors when the block ends."""
    from bot.server.worker import JobEngine

    with app.database(settings) as engines:
        services = app.services_with_chats(settings, engines, JobEngine(engines))
        if choice.team:
            rosters.read_roster(services, services.org.teams[choice.team])
        people = [profiles.look_up_profile(services, each) for each in _people(services, choice, ids)]
        saved: list[Report] = []

        def save_draft(person: Person, period: Period) -> Report:
            saved.append(jobs.offer_draft(services, person, period, now))
            return saved[-1]

        yield Drafter(services.org, people, save_draft)
        _notify(services, engines, saved)


def _people(services: Services, choice: Choice, ids: Sequence[str]) -> list[Person]:
    """Return the chosen people from the database, which alone knows a roster's members."""
    with services.db.read() as store:
        people = [*filter(None, map(store.people.get, services.org.teams[choice.team].members if choice.team else ids))]
    if not people and choice.team:
        raise UsageError(f"--team: the roster of “{choice.team}” is empty or has not been read. `serve` reads it.")
    if not people:
        raise unknown("person", ids[0], services.org.everyone)
    return people


def _notify(services: Services, engines: Engines, reports: Sequence[Report]) -> None:
    """Send each draft to its author, and log for each whether it arrived."""
    causes = send_drafts(services, engines, reports)
    for report in reports:
        cause = causes.get(report.id)
        outcome = _NOT_NOTIFIED if cause else _NOTIFIED
        if _is_closed(report):
            outcome = _SUBMITTED
        log.info("%s", outcome(report.language, name=report.author_name, cause=cause))


def send_drafts(services: Services, engines: Engines, reports: Sequence[Report]) -> dict[str, Text]:
    """Send each draft to its author, and return why any did not arrive, by the report's id.

    If `serve` holds the SQLite file, it does the sending, and this only waits for the outcome.
    """
    waiting = [report for report in reports if not _is_closed(report)]
    causes: dict[str, Text] = {}
    with app.sole_sender(engines) as is_sole:
        deadline = monotonic() + _DELIVERY_WAIT
        while waiting and monotonic() < deadline and (services.chats or not is_sole):
            for report in list(waiting):
                if is_sole:
                    sending.send_due(services, report.person, services.chats)
                with services.db.read() as store:
                    posts = store.posts.of(Topic.REPORT.about(report.id), report.person)
                due = [post for post in posts if post.due and not (post.address and post.address.service == TERMINAL)]
                causes.pop(report.id, None)
                if due:
                    causes[report.id] = due[0].failure or _QUEUED
                if not due or due[0].given_up:
                    waiting.remove(report)
                    deadline = monotonic() + _DELIVERY_WAIT
            sleep(0.1 if waiting else 0)
    return {report.id: _NO_TOKENS for report in waiting} | causes


def _is_closed(report: Report) -> bool:
    return bool(report.revision) or report.state is State.SKIPPED
