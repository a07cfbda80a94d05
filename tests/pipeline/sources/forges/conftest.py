import pytest

from tests.fakes.sources.gitea import GiteaSetup
from tests.fakes.sources.github import GitHubSetup
from tests.fakes.sources.gitlab import GitLabSetup

SETUPS = {each.type: each for each in (GitHubSetup, GitLabSetup, GiteaSetup)}


@pytest.fixture(params=SETUPS)
def forge(request, tmp_path):
    with SETUPS[request.param](tmp_path) as setup:
        yield setup
