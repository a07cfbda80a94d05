"""Which submitted reports `--team` and `--range` select, for `stats` and `feedback export`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.cli import stored
from bot.cli.selection import stored_settings, unknown
from bot.settings import UsageError
from pipeline.dates.ranges import parse_range
from pipeline.language.text import Refusal, Text
from pipeline.organisation import Organisation
from storage.db import Store


@dataclass(frozen=True)
class Selection:
    """The people and the range of weeks that the options select, with a store to read them from."""

    store: Store
    org: Organisation
    people: tuple[str, ...] | None
    """None means everyone, whether they are still on a team or not."""
    first: str = "0000-W01"
    last: str = "9999-W53"
    dates: Text | None = None


@contextmanager
def selected(config: Path | None, team: str | None, during: str | None) -> Iterator[Selection]:
    with stored.opened(stored_settings(config)) as services:
        org, now = services.org, services.clock()
        if team is not None and team not in org.teams:
            raise unknown("team", team, org.teams)
        week = (org.teams[team] if team else org).schedule.week_of(now)
        try:
            weeks = None if during is None else parse_range(during, week.local(now).date(), week)
        except Refusal as refusal:
            raise UsageError(f"--range: {refusal.text(org.language)}") from None
        people = tuple(org.teams[team].members) if team else None
        with services.db.read() as store:
            if weeks:
                yield Selection(store, org, people, weeks.first.id, weeks.last.id, weeks.dates)
            else:
                yield Selection(store, org, people)
