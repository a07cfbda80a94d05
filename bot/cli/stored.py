"""Opens a team's database for the commands that send nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot import app
from bot.cli.selection import unknown
from bot.settings import Settings
from handlers.core.context import Services
from pipeline.domain.people import Person
from pipeline.organisation import Organisation
from storage.db import Store
from storage.jobs import NoQueue


@contextmanager
def opened(settings: Settings) -> Iterator[Services]:
    """Yield services with no chat platform and no job queue."""
    with app.database(settings) as engines:
        yield app.build_services(settings, engines, NoQueue())


def person(store: Store, org: Organisation, person_id: str) -> Person:
    """Return the person whom `--person` names, or raise a UsageError."""
    found = store.people.get(person_id)
    if found is None:
        raise unknown("person", person_id, org.everyone)
    return found
