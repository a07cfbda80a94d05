"""Every scenario runs through every door: each platform, over its socket and over HTTP.

To keep `make test` short it takes one door for each scenario, half of them on each platform, and both sockets for the
real process's whole week. `make test-all` takes the rest.
"""

from zlib import crc32

import pytest

from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import Office, ann_works

PLATFORMS = {"slack": FakeSlack, "feishu": FakeFeishu}
DOORS = [(name, transport) for transport in ("socket", "http") for name in PLATFORMS]


def pytest_generate_tests(metafunc):
    if "fake" in metafunc.fixturenames:
        name = metafunc.definition.name
        quick = DOORS[:2] if "from_command_to_approval" in name else [DOORS[crc32(name.encode()) % 2]]
        doors = [
            pytest.param(each, id="-".join(each), marks=() if each in quick else pytest.mark.thorough) for each in DOORS
        ]
        metafunc.parametrize("fake", doors, indirect=True)


@pytest.fixture
def fake(request):
    name, transport = request.param
    with PLATFORMS[name](transport=transport) as fake:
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
