import pytest

from storage import migrations
from storage.engines import Engines


@pytest.fixture
def engines(database_url):
    engines = Engines(database_url)
    migrations.upgrade(engines.url)
    yield engines
    engines.close()
