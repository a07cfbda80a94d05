import pytest

from tests.handlers.leading.department import open_department
from tests.office import ann_works


@pytest.fixture
def people(closed_office):
    ann_works(closed_office.repo)
    return open_department(closed_office)


@pytest.fixture
def office(closed_office, people):
    return closed_office
