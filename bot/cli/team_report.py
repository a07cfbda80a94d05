"""`weekly-report team-report`."""

from dataclasses import replace
from pathlib import Path

from bot.cli import stored
from bot.cli.output import write
from bot.cli.selection import stored_settings, unknown
from bot.settings import UsageError
from handlers.core.members import week_meant
from handlers.drafts.polishing import glossary_for
from handlers.drafts.team_drafts import blank_team_report, drafted_again
from pipeline.language.text import Language, Refusal
from pipeline.output import Format


def run(config: Path | None, team_id: str, week: str, language: Language | None, kind: Format) -> None:
    """Print the report that the team's lead would be offered. No report is stored."""
    with stored.opened(stored_settings(config)) as services:
        org, now = services.org, services.clock()
        team = org.teams.get(team_id)
        if team is None:
            raise unknown("team", team_id, org.teams)
        if team.lead is None:
            raise UsageError(f"--team: {team_id} has nobody to write its report. Give it a `lead`.")
        with services.db.read() as store:
            lead = stored.person(store, org, team.lead)
            try:
                period = week_meant(store, org, team, now, week)
            except Refusal as refusal:
                raise UsageError(f"--week: {refusal}") from None
            blank = blank_team_report(team, replace(lead, language=language or lead.language), period)
            report, glossary = drafted_again(store, org, blank, now), glossary_for(services, store, lead.id)
        if services.writer:
            from pipeline.writing.polish import InMemoryVerdictCache, polish

            report = polish(report, services.writer, glossary, InMemoryVerdictCache()).applied_to(report)
    write(kind.render([report], now))
