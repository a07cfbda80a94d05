from threading import Thread

import pytest

from tests.fakes.repo import Repo
from tests.pipeline.sources.git.server import GitServer
from tests.pipeline.sources.git.week import CY


@pytest.fixture
def repo(tmp_path):
    """A repository that somebody else began in January."""
    repo = Repo(tmp_path / "payments")
    repo.commit("Start the project", author=CY, at="2026-01-05T10:00:00+00:00")
    return repo


@pytest.fixture
def loopback_remotes(_own_environment, monkeypatch):
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file:http")


@pytest.fixture
def server(tmp_path):
    with GitServer(tmp_path) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def mirrors(tmp_path):
    return tmp_path / "mirrors"
