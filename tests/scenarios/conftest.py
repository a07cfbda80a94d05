"""Every scenario runs through every door. Those over HTTP wait for `make test-all`, apart from the real process's."""

import pytest

from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import Office, ann_works

PLATFORMS = {"slack": FakeSlack, "feishu": FakeFeishu}


def pytest_generate_tests(metafunc):
    if "fake" in metafunc.fixturenames:
        marks = {"socket": (), "http": () if metafunc.definition.path.name == "test_serve.py" else pytest.mark.service}
        doors = [pytest.param((name, how), id=f"{name}-{how}", marks=marks[how]) for name in PLATFORMS for how in marks]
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
