import pytest

from tests.fakes.model import FakeModel


@pytest.fixture
def endpoint():
    with FakeModel() as fake:
        yield fake
