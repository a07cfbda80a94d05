from datetime import date

import pytest

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import Obstacle, Parent, Status
from pipeline.domain.people import Account
from pipeline.sources.store import InMemorySourceStore
from tests.fakes.service import Reply
from tests.fakes.sources import LONG_AGO, MIDWEEK, NOW
from tests.fakes.sources.linear import ANN, BO, CLIENT_ID, LinearTeam, error, history_entry, state


@pytest.fixture
def linear(tmp_path):
    with LinearTeam(tmp_path) as setup:
        yield setup


def test_a_finished_issue_meets_its_pull_requests(linear):
    links = [
        "https://github.com/Acme/pay/pull/7/files",
        "https://git.example.com/a/b/c/-/merge_requests/8",
        "https://x.y",
    ]
    linear.service.add(completedAt=MIDWEEK, updatedAt=NOW, estimate=3, priority=1.0, links=links)
    [found] = linear.read().evidence
    assert (found.finished_at, found.tracking.points, found.tracking.priority) == (MIDWEEK, 3, 0)
    assert found.anchors == ("ticket:ENG-1", "pull:github.com/acme/pay#7", "pull:git.example.com/a/b/c!8")
    assert Account.of("linear", "ann") in found.actors[0].accounts


def test_only_what_bears_on_the_week_is_read(linear):
    add = linear.service.add
    add("Canceled", canceledAt=MIDWEEK)
    add("Same as another", canceledAt=MIDWEEK)
    add("In Review", updatedAt=LONG_AGO)
    add("Todo", updatedAt=LONG_AGO, dueDate="2026-04-17")
    add("Backlog", updatedAt=LONG_AGO)
    add("In Progress", archivedAt=MIDWEEK)
    add(completedAt=MIDWEEK, trashed=True)
    add(completedAt=LONG_AGO)
    found = linear.read().evidence
    assert [each.tracking.status for each in found] == [Status.DROPPED, Status.DROPPED, Status.IN_REVIEW, Status.TO_DO]
    assert not any(each.finished_at for each in found)


def test_an_unfinished_blocker_comes_with_its_owner_and_date(linear):
    add = linear.service.add
    blocker, done = add("Todo", assignee=BO, dueDate="2026-04-15"), add(completedAt=LONG_AGO)
    add("Todo", updatedAt=LONG_AGO, relations=[("blocks", blocker), ("blocks", done), ("related", blocker)])
    add("Blocked")
    add("Todo", labels=["Blocked"])
    linked = Obstacle(blocker["title"], "ENG-1", blocker["url"], "Bo Chen", date(2026, 4, 15))
    assert [each.tracking.obstacles for each in linear.read().evidence] == [(), (linked,), (Obstacle(),), (Obstacle(),)]


def test_a_team_that_the_key_cannot_see_is_a_gap(linear):
    assert "does not have OPS" in linear.read(teams=["eng", "OPS"]).gap.en


@pytest.mark.parametrize("query", [b"Listing", b"Issues"])
def test_errors_beside_data_are_not_an_empty_week(linear, query):
    linear.add_work(1)
    empty = {"page": {"nodes": [], "pageInfo": {"hasNextPage": False, "endCursor": None}}}
    linear.service.fail(Reply(200, {"data": empty, "errors": [{"message": "no"}]}), where=lambda r: query in r.body)
    with pytest.raises(SourceError, match="refused the request"):
        linear.read()


def test_a_quota_spent_during_the_listing_keeps_what_is_known_of_those_listed(linear):
    linear.store = InMemorySourceStore()
    linear.add_work(251)
    linear.read()
    linear.service.fail(error("RATELIMITED"), where=lambda request: request.json["variables"]["after"])
    reading = linear.read()
    assert len(reading.evidence) == 250
    assert "limiting" in reading.gap.en


def test_sub_teams_are_read_at_any_depth(linear):
    site = linear.service
    site.teams += ["WEB", "CSS", "OPS"]
    site.parent_teams = {"WEB": "ENG", "CSS": "WEB"}
    for team in site.teams:
        site.add("In Progress", team=team)
    assert [each.ref for each in linear.read().evidence] == ["ENG-1", "WEB-2", "CSS-3"]


def test_a_pull_request_attached_since_the_last_read_joins_its_issue(linear):
    linear.store = InMemorySourceStore()
    issue = linear.service.add("In Progress")
    linear.read()
    issue["attachments"].append({"url": "https://github.com/acme/pay/pull/7", "updatedAt": NOW.isoformat()})
    assert "pull:github.com/acme/pay#7" in linear.read().evidence[0].anchors


def test_a_hand_over_is_found_however_long_the_history(linear):
    hand_over = history_entry(LONG_AGO, ANN, state("In Progress"), ANN, BO)
    linear.service.add("In Review", assignee=BO, history=[hand_over, *[history_entry(MIDWEEK)] * 40])
    assert [each.name for each in linear.read().evidence[0].actors] == ["Ann Li", "Bo Chen"]


def test_an_application_keeps_its_token_until_it_ends_and_then_gets_another(linear):
    settings, site = {"client_id": CLIENT_ID, "client_secret_env": "LINEAR_API_KEY"}, linear.service
    linear.add_work(1)
    first, second = linear.read(**settings), linear.read(**settings)
    assert (len(first.evidence), len(site.granted)) == (1, 1)
    site.granted.clear()
    assert linear.read(**settings) == first == second
    site.granted.clear()
    linear.revoke()
    with pytest.raises(SourceError, match="id or secret"):
        linear.read(**settings)


def test_an_oauth_token_that_has_ended_is_explained(linear, monkeypatch):
    monkeypatch.setattr(linear, "environ", lambda: {"LINEAR_API_KEY": "lin_oauth_1"})
    linear.service.granted.append("lin_oauth_1")
    assert linear.read().gap is None
    linear.service.granted.clear()
    with pytest.raises(SourceError, match=r"24 hours.*client_id"):
        linear.read()


def test_a_blocker_that_was_put_away_rather_than_finished_still_blocks(linear):
    blocker = linear.service.add("Archived", completedAt=LONG_AGO, updatedAt=LONG_AGO)
    linear.service.add("Todo", relations=[("blocks", blocker)])
    assert [each.ref for each in linear.read().evidence[0].tracking.obstacles] == ["ENG-1"]


def test_an_issue_has_its_project_milestone_and_parent(linear):
    add = linear.service.add
    add("In Progress", parent=add("In Progress"), project={"name": "Payouts"}, projectMilestone={"name": "Beta"})
    parent, child = linear.read().evidence
    assert (parent.project, parent.tracking.milestone, parent.tracking.parent) == ("", "", None)
    assert (child.project, child.tracking.milestone) == ("Payouts", "Beta")
    assert child.tracking.parent == Parent(parent.ref, parent.title, parent.label, parent.url)


@pytest.mark.parametrize("odd", [7, "x", [], dict.fromkeys(("name", "identifier", "title", "url"))])
def test_an_odd_project_milestone_or_parent_does_not_fail_a_read(linear, odd):
    linear.service.add("In Progress", parent=odd, project=odd, projectMilestone=odd)
    [found] = linear.read().evidence
    assert (found.project, found.tracking.milestone, found.tracking.parent) == ("", "", None)
