"""Who may open a page today."""

from collections.abc import Iterable

from pipeline.access.readership import grant_for
from pipeline.domain.people import Person
from pipeline.organisation import Organisation
from storage.db import Store
from storage.pages import Page


def readers_of(store: Store, org: Organisation, page: Page) -> list[Person]:
    """Return the readers of a team's report, or the asker of a roll-up. A withdrawn report's page has none."""
    if page.report:
        readership = store.readerships.of_shared([page.report]).get(page.report)
        ids = [each for each in sorted(org.everyone) if readership and grant_for(readership, org, each)]
    else:
        team = org.teams.get(page.team)
        ids = [page.person] if page.person and (not page.team or (team and team.has_reading_role(page.person))) else []
    return [person for person in map(store.people.get, ids) if person and not person.deactivated]


def accounts_on(platform: str, readers: Iterable[Person]) -> dict[str, str]:
    """Return the readers' accounts on the platform, each with its person's id."""
    return {account: person.id for person in readers for account in person.names_on(platform)}
