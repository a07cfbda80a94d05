"""Queues the jobs that keep published pages in line with their reports and their readers."""

from pipeline.domain.report import Report
from pipeline.organisation import Organisation
from storage.db import Store
from storage.jobs import Job, JobKind

EVERY_TEAM = "*"


def update_pages_showing(store: Store, org: Organisation, report: Report) -> None:
    """Update the report's own pages, and the published roll-ups that it can be part of."""
    teams = [each.id for each in org.teams_of(report.person)]
    for page_id in store.pages.showing(report.id, report.person, teams, report.period.id):
        store.enqueue(Job(JobKind.PUBLISH, page_id))


def check_pages(store: Store, team: str = EVERY_TEAM) -> None:
    """Look for pages whose words or readers are out of date, among a team's or among all."""
    if store.pages.exist():
        store.enqueue(Job(JobKind.CHECK_PAGES, team))
