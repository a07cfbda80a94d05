"""`draft` where there is a database: it knows people's linked accounts, notes and earlier reports."""

import logging
from collections.abc import Sequence
from datetime import datetime
from time import monotonic, sleep

from bot import app
from bot.cli.draft import period_argument
from bot.cli.selection import Choice, unknown
from bot.settings import Settings, UsageError
from handlers.jobs import delivery, drafts, profiles, rosters
from handlers.outbox import Topic
from handlers.workspace import TERMINAL, Workspace
from pipeline.people import Person
from pipeline.report import Report, State
from pipeline.text import Text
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
            workspace = app.workspace(settings, engines, NoQueue())
            people = [choice.adjusted(each) for each in _people(workspace, choice, ids)]
            return [
                drafts.preview(workspace, each, period_argument(week, now, workspace.org, each), now) for each in people
            ]

        from bot.worker import Engine

        workspace = app.chatting(settings, engines, Engine(engines))
        if choice.team:
            rosters.read_roster(workspace, workspace.org.teams[choice.team])
        people = [profiles.introduced(workspace, each) for each in _people(workspace, choice, ids)]
        reports = [
            drafts.offer_draft(workspace, each, period_argument(week, now, workspace.org, each), now) for each in people
        ]
        _notify(workspace, engines, reports)
        return reports


def _people(workspace: Workspace, choice: Choice, ids: Sequence[str]) -> list[Person]:
    """A roster's members are known only here."""
    with workspace.db.read() as store:
        people = [
            *filter(None, map(store.people.get, workspace.org.teams[choice.team].members if choice.team else ids))
        ]
    if not people and choice.team:
        raise UsageError(f"--team: the roster of “{choice.team}” is empty or has not been read. `serve` reads it.")
    if not people:
        raise unknown("person", ids[0], workspace.org.everyone)
    return people


def _notify(workspace: Workspace, engines: Engines, reports: Sequence[Report]) -> None:
    waiting = [report for report in reports if not _is_closed(report)]
    causes: dict[str, Text] = {}
    with app.sole_sender(engines) as alone:
        deadline = monotonic() + _DELIVERY_WAIT
        while waiting and monotonic() < deadline and (workspace.chats or not alone):
            for report in list(waiting):
                if alone:
                    delivery.send_due(workspace, report.person, workspace.chats)
                with workspace.db.read() as store:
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
