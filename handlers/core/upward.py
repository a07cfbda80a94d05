"""Tells the teams above a report that it has come or changed."""

from datetime import datetime

from handlers.core import outbox
from handlers.core.outbox import Topic
from pipeline.domain.report import Report, State
from pipeline.domain.team_week import team_as_author
from pipeline.organisation import Organisation
from storage.db import Store
from storage.scheduled_tasks import ScheduledKind, ScheduledTask


def tell_teams_above(store: Store, org: Organisation, report: Report, *, is_new: bool, now: datetime) -> None:
    """Update the messages that rest on the report. If it is late, its team's report is offered again."""
    parent, week = org.parent_of(report.team.id) if report.team else None, report.period
    for team in [parent] if parent else [each for each in org.teams_of(report.person) if report.person in each.members]:
        if parent:
            outbox.mark_changed(store, Topic.OVERVIEW.about(team.id, week.id))
        author = team_as_author(team.id)
        theirs = store.reports.outcomes_in(week.id, [author]).get(author)
        if theirs:
            outbox.mark_changed(store, Topic.REPORT.about(theirs.report))
        if is_new and (theirs is None or theirs.state is State.DRAFT):
            deadline = org.deadline_of(team, week)
            if deadline and deadline <= now:
                store.scheduled.book(ScheduledTask(ScheduledKind.TEAM_REPORT, team.id, week.id), now, again=True)
