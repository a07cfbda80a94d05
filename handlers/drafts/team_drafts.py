"""Gathers what a team's report rests on, and drafts it."""

from dataclasses import replace
from datetime import date, datetime

from handlers.core.access import access_for_digest
from handlers.core.members import MemberStatus, member_statuses
from pipeline.domain.item import new_id
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.domain.team import Team
from pipeline.domain.team_week import ProjectStatus, TeamWeek, team_as_author
from pipeline.domain.template import TEAM
from pipeline.organisation import Organisation
from pipeline.teams.compose import TeamInputs, compose_team
from storage.db import Store
from storage.reports import Outcome


def blank_team_report(team: Team, writer: Person, period: Period) -> Report:
    return Report(
        new_id(), team_as_author(team.id), team.id, period, writer.language, TEAM, team=TeamWeek(team.id, writer.id)
    )


def drafted_again(store: Store, org: Organisation, report: Report, now: datetime) -> Report:
    """Return the team's report with today's lines."""
    return compose_team(report, inputs_of(store, org, report, now))


def inputs_of(store: Store, org: Organisation, report: Report, now: datetime) -> TeamInputs:
    """Return the lines that the report's writer reads through its team. One who no longer leads it reads none."""
    assert report.team
    team = org.teams.get(report.team.id)
    if team is None or not team.is_led_by(report.author):
        return TeamInputs((), {}, 0, ())
    found = (
        access_for_digest(store, team, report.author, each.report)
        for each in submitted_to(store, org, team, report.period)
    )
    reports = [replace(each.report, reflection=None) for each in found if each]
    members = member_statuses(store, org, team, report.period, now)
    due = sum(each.status in (MemberStatus.SUBMITTED, MemberStatus.LATE, MemberStatus.EXPECTED) for each in members)
    projects = org.rules.projects
    return TeamInputs(
        reports,
        {each.author: store.people.name(each.author) if each.team else each.author_name for each in reports},
        max(0, due + len(org.children_of(team.id)) - len(reports)),
        [ProjectStatus(e.name, e.goal, store.people.name(e.owner) if e.owner else "", e.due) for e in projects],
        [
            each.name
            for each in projects
            if each.owner and org.home_of(each.owner) == team and not _is_over(each.due, report)
        ],
        store.reports.last_shared(report.person, before=report.period),
    )


def submitted_to(store: Store, org: Organisation, team: Team, period: Period) -> list[Outcome]:
    """Return the submitted reports of the team's members and of the teams beneath it, the earliest first."""
    authors = [*team.members, *(team_as_author(each.id) for each in org.children_of(team.id))]
    outcomes = store.reports.outcomes_in(period.id, authors)
    submitted = [(each.submitted_at, author, each) for author, each in outcomes.items() if each.submitted_at]
    return [outcome for *_, outcome in sorted(submitted)]


def late_reports(store: Store, org: Organisation, report: Report) -> int:
    """Return how many reports have come, or have been submitted again, since the team's was drafted."""
    team = org.teams.get(report.team.id) if report.team else None
    if not (team and report.team):
        return 0
    new = (
        each
        for each in submitted_to(store, org, team, report.period)
        if f"{each.report}:{each.shared}" not in report.team.rests_on
    )
    return sum(access_for_digest(store, team, report.author, each.report) is not None for each in new)


def _is_over(due: date | None, report: Report) -> bool:
    """Return whether a project's date lies before this week. With no work on it either, it has probably ended."""
    return due is not None and due < report.period.first_day
