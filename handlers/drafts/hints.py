"""Gathers what an author may read from their lead, week by week, and looks in it for a hint."""

from handlers.core.access import access_reports_of
from pipeline.authoring.hints import WEEKS_NEEDED, recurring_topic
from pipeline.domain.report import Report
from pipeline.organisation import Organisation
from storage.db import Store


def hint_for(store: Store, org: Organisation, report: Report) -> str | None:
    team = org.home_of(report.person)
    if team is None or team.lead is None or team.lead == report.person:
        return None
    periods = [report.period.shifted(-n) for n in range(WEEKS_NEEDED + 1)]
    focus_since = (team.focus and store.teams.focus_since(team.id)) or report.period.id
    said = {period.id: [team.focus] * (period.id >= focus_since) for period in periods}
    earlier = store.reports.margins(report.person, since=periods[-1], before=report.period)
    for own in earlier:
        said[own.period.id] += [comment.text for comment in own.comments if comment.by == team.lead]
    for theirs in (each.report for each in access_reports_of(store, org, report.person, team.lead, periods[-1])):
        if theirs.period.id in said:
            said[theirs.period.id] += [*(item.text for item in theirs.lines), theirs.reflection or ""]
    return recurring_topic(list(said.values()), report, offered=[own.hint for own in earlier if own.hint])
