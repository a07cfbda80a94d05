"""`weekly-report rollup`."""

import logging
from pathlib import Path

from bot.cli import stored
from bot.cli.output import write, write_private
from bot.cli.selection import Choice, stored_settings, unknown
from bot.settings import UsageError
from handlers.history.rollups import rollup_for
from pipeline.dates.ranges import parse_range
from pipeline.language.text import Refusal
from pipeline.organisation import Organisation
from pipeline.output import Format
from pipeline.rollup.formats import render

log = logging.getLogger(__name__)


def run(choice: Choice, given: str, kind: Format, out: Path | None) -> int:
    """Print or save the roll-up for the range of weeks in `given`. Return 1 if it has no submitted report."""
    person_id, team_id = choice.person, choice.team
    if (person_id is None) == (team_id is None):
        raise UsageError("Say whose roll-up it is, with either --person ID or --team ID.")
    with stored.opened(stored_settings(choice.config)) as services:
        org, now = services.org, services.clock()
        with services.db.read() as store:
            asker = stored.person(store, org, person_id or "" if team_id is None else _reader(org, team_id))
            week = org.week_of(asker, now)
            try:
                weeks = parse_range(given, week.local(now).date(), week)
            except Refusal as refusal:
                raise UsageError(f"RANGE: {refusal}") from None
            rollup = rollup_for(store, org, asker, org.teams.get(team_id or ""), weeks, choice.adjusted(asker).language)
    if not any(rollup.reported):
        log.error("%s has no submitted report in %s. Choose another range.", rollup.name, weeks.label.en)
        return 1
    if out:
        _save(out, render(rollup, kind))
    else:
        write(render(rollup, kind))
    return 0


def _reader(org: Organisation, team_id: str) -> str:
    """Return whose access a team's roll-up uses: its lead, or else its deputy or first reader."""
    team = org.teams.get(team_id)
    if team is None:
        raise unknown("team", team_id, org.teams)
    reader = next(filter(None, (team.lead, team.deputy, *team.readers)), None)
    if reader is None:
        raise UsageError(f"--team: nobody may read all of {team_id}'s reports. Give it a `lead`, or use --person.")
    return reader


def _save(file: Path, text: str) -> None:
    """Write the roll-up. A new file is readable by its owner alone, since it holds reflections."""
    try:
        write_private(file, text, replacing=True)
    except OSError as error:
        advice = "Name a file in a folder that exists."
        raise UsageError(f"--out: {file} cannot be written ({error.strerror}). {advice}") from None
    log.info("Wrote %s", file)
