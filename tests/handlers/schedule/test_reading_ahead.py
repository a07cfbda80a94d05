"""Sources are read before the drafts are due."""

import pytest

from tests.fakes.service import TOKEN, Reply
from tests.fakes.sources.forges import Commit, Pull
from tests.fakes.sources.github import GitHubSetup
from tests.office import TEAM


@pytest.fixture
def forge(tmp_path, monkeypatch):
    monkeypatch.setenv("FORGE_TOKEN", TOKEN)
    with GitHubSetup(tmp_path) as setup:
        yield setup


def test_a_read_that_is_cut_short_is_taken_up_again_so_that_the_draft_is_whole(closed_office, forge):
    forge.repository.pulls.append(Pull(1, "Add payout retries", merged=Pull.created, commits=[Commit("Retry")]))
    office = closed_office.down_until(
        "2026-04-10T09:00:00Z", team=f'{TEAM}draft_at = "16:00"\n', sources=forge.table("forge")
    )

    def details_asked_by(moment):
        office.time.go_to(f"2026-04-10T{moment}:00Z")
        return sum(b"query Details" in each.body for each in forge.service.requests)

    forge.service.fail(Reply(400), times=1, where=lambda request: b"query Details" in request.body)
    assert [details_asked_by(each) for each in ("12:59", "13:01", "13:20", "15:59", "16:01")] == [0, 1, 2, 2, 2]
    assert "Added payout retries" in office.ann.messages[0].text
    assert all(each.state.complete for each in office.report().sources)
