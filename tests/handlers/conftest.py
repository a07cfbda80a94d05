"""Every scenario runs on each platform twice: over its socket with SQLite, and over HTTP with PostgreSQL.

To keep `make test` short it takes one socket for each scenario, half of them on each platform, and both for the
real process's whole week. `make test-all` takes the rest, and the long scenarios that are marked `thorough`.
"""

from zlib import crc32

import pytest

from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import Office, ann_works

PLATFORMS = {"slack": FakeSlack, "feishu": FakeFeishu}
CONNECTIONS = [(name, *way) for way in (("socket", "sqlite"), ("http", "postgresql")) for name in PLATFORMS]


def pytest_generate_tests(metafunc):
    if "fake" in metafunc.fixturenames:
        name = metafunc.definition.name
        quick = CONNECTIONS[:2] if "from_command_to_approval" in name else [CONNECTIONS[crc32(name.encode()) % 2]]
        marks = {"sqlite": pytest.mark.thorough, "postgresql": pytest.mark.service}
        connections = [
            pytest.param(each, id="-".join(each), marks=() if each in quick else marks[each[2]]) for each in CONNECTIONS
        ]
        metafunc.parametrize("connection", connections)


@pytest.fixture
def fake(connection):
    name, transport, _ = connection
    with PLATFORMS[name](transport=transport) as fake:
        yield fake


@pytest.fixture
def database(connection, request):
    """Empty for the default, a file beside the settings."""
    return request.getfixturevalue("postgres").new_database() if "postgresql" in connection else ""


@pytest.fixture
def closed_office(tmp_path, fake, database):
    """Nobody has worked this week, and the test starts the bot with settings of its own."""
    office = Office(tmp_path, fake, database)
    yield office
    office.close()


@pytest.fixture
def office(closed_office):
    ann_works(closed_office.repo)
    return closed_office.open()
