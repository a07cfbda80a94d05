import pytest

from tests.fakes.repo import Repo
from tests.pipeline.sources.git.week import CY


@pytest.fixture
def repo(tmp_path):
    """A repository that somebody else began in January."""
    repo = Repo(tmp_path / "payments")
    repo.commit("Start the project", author=CY, at="2026-01-05T10:00:00+00:00")
    return repo
