"""Gathers what an author may read from their lead, week by week, and looks in it for a hint."""

from contextlib import suppress

from handlers.access import access_report
from pipeline.authoring.hints import WEEKS_NEEDED, recurring_topic
from pipeline.organisation import Organisation
from pipeline.report import Report
from pipeline.text import Refusal
from storage.db import Store


def hint_for(store: Store, org: Organisation, report: Report) -> str | None:
    team = org.home_of(report.person)
    if team is None or team.lead in (None, report.person):
        return None
    periods = [report.period.shifted(-n) for n in range(WEEKS_NEEDED + 1)]
    focus_since = (team.focus and store.teams.focus_since(team.id)) or report.period.id
    said = {period.id: [team.focus] * (period.id >= focus_since) for period in periods}
    earlier = store.reports.between(report.person, since=periods[-1], before=report.period)
    for own in earlier:
        said[own.period.id] += [comment.text for comment in own.comments if comment.by == team.lead]
    for week, outcome in store.reports.outcomes(team.lead or "", since=periods[-1]).items():
        if week in said and outcome.handed_in_at:
            with suppress(Refusal):
                theirs = access_report(store, org, report.person, outcome.report).report
                said[week] += [*(item.text for item in theirs.lines), theirs.reflection or ""]
    return recurring_topic(list(said.values()), report, offered=[own.hint for own in earlier if own.hint])
