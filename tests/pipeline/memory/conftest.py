import pytest

from tests.office import payments
from tests.pipeline.memory.desk import open_desk


@pytest.fixture
def repo(tmp_path):
    return payments(tmp_path)


@pytest.fixture
def desk(tmp_path, repo):
    with open_desk(tmp_path) as desk:
        yield desk
