"""`draft` where there is a database: it knows people's linked accounts, notes and earlier reports."""

import logging
from collections.abc import Sequence
from datetime import datetime
from time import monotonic, sleep

from bot import app
from bot.cli.draft import period_argument
from bot.cli.selection import Choice, unknown
from bot.settings import Settings, UsageError
from handlers.core.context import TERMINAL, Services
from handlers.core.outbox import Topic
from handlers.delivery import sending
from handlers.drafts import jobs
from handlers.people import profiles, rosters
from pipeline.domain.people import Person
from pipeline.domain.report import Report, State
from pipeline.language.text import Text
from storage.engines import Engines
from storage.jobs import NoQueue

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


def draft(
    settings: Settings, choice: Choice, ids: Sequence[str], week: str, now: datetime, *, notify: bool
) -> list[Report]:
    with app.database(settings) as engines:
        if not notify:
            services = app.build_services(settings, engines, NoQueue())
            people = [choice.adjusted(each) for each in _people(services, choice, ids)]
            return [
                jobs.preview(services, each, period_argument(week, now, services.org, each), now) for each in people
            ]

        from bot.server.worker import JobEngine

        services = app.services_with_chats(settings, engines, JobEngine(engines))
        if choice.team:
            rosters.read_roster(services, services.org.teams[choice.team])
        people = [profiles.look_up_profile(services, each) for each in _people(services, choice, ids)]
        reports = [
            jobs.offer_draft(services, each, period_argument(week, now, services.org, each), now) for each in people
        ]
        _notify(services, engines, reports)
        return reports


def _people(services: Services, choice: Choice, ids: Sequence[str]) -> list[Person]:
    """A roster's members are known only here."""
    with services.db.read() as store:
        people = [*filter(None, map(store.people.get, services.org.teams[choice.team].members if choice.team else ids))]
    if not people and choice.team:
        raise UsageError(f"--team: the roster of “{choice.team}” is empty or has not been read. `serve` reads it.")
    if not people:
        raise unknown("person", ids[0], services.org.everyone)
    return people


def _notify(services: Services, engines: Engines, reports: Sequence[Report]) -> None:
    waiting = [report for report in reports if not _is_closed(report)]
    causes: dict[str, Text] = {}
    with app.sole_sender(engines) as alone:
        deadline = monotonic() + _DELIVERY_WAIT
        while waiting and monotonic() < deadline and (services.chats or not alone):
            for report in list(waiting):
                if alone:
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
    for report in reports:
        cause = causes.get(report.id, _NO_TOKENS if report in waiting else None)
        outcome = _SUBMITTED if _is_closed(report) else _NOT_NOTIFIED if cause else _NOTIFIED
        log.info("%s", outcome(report.language, name=report.author_name, cause=cause))


def _is_closed(report: Report) -> bool:
    return bool(report.revision) or report.state is State.SKIPPED
