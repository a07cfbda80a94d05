"""For commands that work on a team's database and send nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot import app
from bot.cli.selection import unknown
from bot.settings import Settings
from handlers.workspace import Workspace
from pipeline.organisation import Organisation
from pipeline.people import Person
from storage.db import Store
from storage.jobs import NoQueue


@contextmanager
def opened(settings: Settings) -> Iterator[Workspace]:
    with app.database(settings) as engines:
        yield app.workspace(settings, engines, NoQueue())


def person(store: Store, org: Organisation, person_id: str) -> Person:
    """The one whom `--person` names."""
    found = store.people.get(person_id)
    if found is None:
        raise unknown("person", person_id, org.everyone)
    return found
