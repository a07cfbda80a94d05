import pytest

from tests.fakes.sources.tracker_edits import EDITS


@pytest.fixture(params=EDITS, ids=lambda each: each.__name__)
def tracker(request, tmp_path):
    with request.param(tmp_path) as setup:
        yield EDITS[request.param](setup)
