"""Chooses a report's reviewers among those who are not absent, and tells them when it waits for them."""

import logging
from dataclasses import replace
from datetime import datetime
from functools import cache

from handlers.core import outbox
from handlers.core.outbox import Topic
from handlers.core.planning import NUDGE_AT, availability_of
from pipeline.authoring.reviewers import IsPresent, lead_for, meets_threshold, peers_for
from pipeline.domain.evidence import stable_id
from pipeline.domain.report import Report, State
from pipeline.domain.team import Team
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.db import Store
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

log = logging.getLogger(__name__)

_NO_REVIEWER = Text(
    "Your report for {week} is saved, but {lead}'s account is deactivated and nobody can stand in. Ask whoever runs "
    "this bot to name a new lead or a deputy; the report then goes to them by itself.",
    "你{week}的周报已保存，但 {lead} 的账号已停用，也没有人能代为审阅。"
    "请管理员指定新的负责人或代理人，周报会自动转过去。",
)


def assign(store: Store, org: Organisation, report: Report, now: datetime) -> Report:
    """Return the report with reviewers for its next revision. One that the lead sent back skips the peers."""
    team, present = org.reviewing_team(report), _presence(store, org, now)
    if team is None:
        return replace(report, lead=None, peers=())
    if report.team:
        return replace(report, lead=lead_for(report.author, team, (), present), peers=())
    sent_back = [each.by for each in report.comments if each.rework and each.revision > report.approved]
    from_the_lead = bool(sent_back) and (sent_back[-1] == report.lead or team.is_led_by(sent_back[-1]))
    report = replace(report, lead=lead_for(report.person, team, org.admins, present))
    wanted = meets_threshold(report, team.peer_bar) or bool(sent_back)
    peers = peers_for(report, team, present, kept=report.peers) if wanted and not from_the_lead else ()
    return replace(report, peers=peers)


def reassign(store: Store, org: Organisation, team: Team, report: Report, now: datetime) -> Report:
    """Return the submitted report with its absent reviewers replaced."""
    present = _presence(store, org, now)
    report = replace(report, lead=lead_for(report.author, team, () if report.team else org.admins, present))
    if report.state is not State.PEER_REVIEW:
        return report
    if store.readerships.of(report.id, report.revision).peers_change != team.peers_change:
        # A change in chat holds only for later reports, so this one can lose peers but not gain any.
        staying = (each for each in report.peers if team.peers and team.involves(each) and present(each))
        return replace(report, peers=tuple(staying))
    return replace(report, peers=peers_for(report, team, present, kept=report.peers))


def notify_reviewers(store: Store, org: Organisation, before: Report, after: Report, now: datetime) -> None:
    """Update the queues that a change affects, and notify the reviewers who are newly awaited."""
    for reviewer in {*before.awaited, *after.awaited}:
        outbox.mark_changed(store, Topic.QUEUE.about(reviewer))
    for reviewer in after.awaited:
        if reviewer not in before.awaited:
            _notify(store, org, after, reviewer, now)


def warn_if_no_reviewer(store: Store, report: Report) -> None:
    """Tell the author, once a revision, that their lead is deactivated. An active admin would have stood in."""
    lead, author = store.people.get(report.lead or ""), store.people.get(report.author)
    if report.state is State.TL_APPROVAL and lead and lead.deactivated and author:
        log.warning("The report of %s waits for %s, who is deactivated, and nobody can stand in", author.id, lead.id)
        news = f"⚠ {_NO_REVIEWER(author.language, week=report.period.label, lead=lead.name)}"
        outbox.send_notice(store, author.id, news, once=stable_id("stranded", report.id, str(report.revision)))


def _notify(store: Store, org: Organisation, report: Report, reviewer: str, now: datetime) -> None:
    """Tell a reviewer of a report, and book a reminder.

    A lead is sent the week's first report itself. Later ones gather in one queue, which notifies only when it is new or
    was empty.
    """
    if person := store.people.get(reviewer):
        availability = availability_of(store, org, person, now)
        due_at = availability.next_working_day(now, NUDGE_AT)
        nudge = ScheduledTask(ScheduledKind.REVIEW_NUDGE, reviewer, str(availability.today(due_at)))
        store.scheduled.book(nudge, due_at)
        if availability.is_away(availability.today(now)):
            # The reminder booked above tells them once they are back.
            return
    subject, queue = Topic.REPORT.about(report.id), Topic.QUEUE.about(reviewer)
    may_queue = reviewer == report.lead and not store.posts.of(subject, reviewer)
    reached = store.reports.reached_lead(reviewer, report.period) if may_queue else 0
    if reached < 2:
        outbox.repost(store, reviewer, subject)
    elif reached == 2:
        outbox.repost(store, reviewer, queue)
    else:
        outbox.show(store, reviewer, queue, now=now if store.reports.awaiting(reviewer) == [report.id] else None)


def _presence(store: Store, org: Organisation, now: datetime) -> IsPresent:
    @cache
    def present(person_id: str) -> bool:
        person = store.people.get(person_id)
        return bool(person and not person.deactivated and not availability_of(store, org, person, now).is_absent(now))

    return present
