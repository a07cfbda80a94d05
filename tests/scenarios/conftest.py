"""Every scenario runs on every platform."""

import pytest

from tests.fakes.slack import FakeSlack
from tests.office import Office, ann_works

DOORS = {"slack": FakeSlack}


@pytest.fixture(params=DOORS)
def fake(request):
    with DOORS[request.param]() as fake:
        yield fake


@pytest.fixture
def closed_office(tmp_path, fake):
    """Nobody has worked this week, and the test starts the bot with settings of its own."""
    office = Office(tmp_path, fake)
    yield office
    office.close()


@pytest.fixture
def office(closed_office):
    ann_works(closed_office.repo)
    return closed_office.open()
