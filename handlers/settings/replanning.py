"""What follows from a change of a team's settings, whether in the file or in chat."""

from datetime import datetime

from handlers.core.outbox import Topic
from pipeline.domain.report import State
from pipeline.domain.team import Team
from pipeline.organisation import Organisation
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_KNOWN_EVERYWHERE_AFTER = 10
"""Seconds until every replica has a change, and would show it in a message."""


def plan_anew(store: Store, org: Organisation, team: Team, now: datetime) -> None:
    """Have the team's waiting tasks moved to fit its settings, and those of the teams that follow its deadline."""
    store.scheduled.book(ScheduledTask(ScheduledKind.PLAN, team.id), now, again=True)
    if (parent := org.parent_of(team.id)) and parent.schedule.draft_at is None:
        plan_anew(store, org, parent, now)


def update_open_drafts(store: Store, team: Team, now: datetime) -> None:
    """Update the messages of the team's open drafts, which name their deadline and their readers."""
    week = team.schedule.week_of(now)
    for period in (week, team.schedule.week_before(week)):
        for outcome in store.reports.outcomes_in(period.id, team.members).values():
            for viewer in store.posts.touch(Topic.REPORT.about(outcome.report)) if outcome.state is State.DRAFT else ():
                store.enqueue(Job(JobKind.DELIVER, viewer, delay=_KNOWN_EVERYWHERE_AFTER))
