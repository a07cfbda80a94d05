"""A week that is built in a real Gitea, and read with a token that has only the documented rights."""

import os
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import EvidenceKind, Role, SourceState, Status
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.sources.base import SourceContext
from pipeline.sources.git import GitSource
from pipeline.sources.gitea import GiteaSource
from tests.fakes.gitea_server import READ_ONLY, running_gitea, until

pytestmark = pytest.mark.service

REPO = "acme/payments"


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    with running_gitea() as gitea:
        ann, bo, cy = gitea.user("ann", "Ann Li"), gitea.user("bo", "Bo Chen"), gitea.user("cy")
        bot = gitea.user("weekly")
        ann.create_repository(REPO, bo, cy)
        ann.create_repository("acme/empty", empty=True)
        origin = {"clone_addr": f"{gitea.url}/{REPO}.git", "auth_username": "ann", "auth_password": gitea.password}
        ann.call("POST", "repos/migrate", **origin, repo_owner="acme", repo_name="mirror", mirror=True)
        for path in (REPO, "acme/empty", "acme/mirror"):
            ann.call("PUT", f"repos/{path}/collaborators/weekly", permission="read")
        urgent, wontfix = (
            ann.call("POST", f"repos/{REPO}/labels", name=name, color="#ee0701")["id"]
            for name in ("Priority/High", "Reviewed/Won't Fix")
        )
        ann.open_issue(REPO, "Refunds are replayed", assignees=["ann"])
        ann.open_issue(REPO, "Retry payouts", assignees=["ann"], labels=[urgent], due_date="2031-04-17T00:00:00Z")
        ann.open_issue(REPO, "Renew the certificate", assignees=["bo"])
        ann.call("POST", f"repos/{REPO}/issues/2/dependencies", owner="acme", repo="payments", index=3)
        ann.open_issue(REPO, "Support cheques", assignees=["ann"], labels=[wontfix], closed=True)

        ann.open_pull(REPO, "修复退款重放", body="Closes #1", file="src/refund.py")
        ann.open_pull(REPO, "Add payout retries", reviewers=["bo", "cy"])
        ann.open_pull(REPO, "WIP: Split the ledger")
        ann.open_pull(REPO, "Try another queue")
        ann.call("PATCH", f"repos/{REPO}/pulls/8", state="closed")
        milestone = ann.call("POST", f"repos/{REPO}/milestones", title="Faster payouts")["id"]
        for path in ("issues/2", "pulls/6"):
            ann.call("PATCH", f"repos/{REPO}/{path}", milestone=milestone)
        for number, state in ((5, "success"), (6, "failure")):
            head = ann.call("GET", f"repos/{REPO}/pulls/{number}")["head"]["sha"]
            ann.call("POST", f"repos/{REPO}/statuses/{head}", state="pending", context="tests")
            ann.call("POST", f"repos/{REPO}/statuses/{head}", state=state, context="tests")
        bo.review(REPO, 5, "REQUEST_CHANGES")
        ann.review(REPO, 5, "COMMENT")
        bo.review(REPO, 5)
        bo.review(REPO, 6)
        cy.review(REPO, 7, "PENDING")
        bo.merge(REPO, 5)
        until(lambda: ann.call("GET", f"repos/{REPO}/issues/1")["state"] == "closed", "close the issue")
        ann.call("POST", f"repos/{REPO}/releases", tag_name="v2.4.0", target_commitish="main", name="Spring")

        now = datetime.now(UTC)
        span = Span(now - timedelta(days=3), now + timedelta(days=4))
        environ = {"TOKEN": bot.token(*READ_ONLY), "WRONG": "0" * 40, "PATH": os.environ["PATH"]}
        # A zone in which it is about noon, so that all of this happened on one day.
        context = SourceContext(tmp_path_factory.mktemp("mirrors"), environ, zone=f"Etc/GMT{now.hour - 12:+}")

        def read(source=GiteaSource, at=now, **changes):
            table = {"name": "forge", "url": gitea.url, "token_env": "TOKEN", **changes}
            return source.model_validate(table).read(span, at, context)

        reading = read(organisation="acme")
        yield SimpleNamespace(gitea=gitea, ann=ann, cy=cy, read=read, reading=reading)


def of(week, kind):
    return {each.label: each for each in week.reading.evidence if each.kind == kind}


def named(evidence, role):
    return [actor.name for actor in evidence.actors if actor.role is role]


def test_a_whole_organisation_is_read_in_full(week):
    assert week.reading.gap is None
    assert {Account.of("gitea", login) for login in ("ann", "bo", "cy")} <= week.reading.known_accounts
    assert list(of(week, EvidenceKind.RELEASE)) == ["v2.4.0"]


def test_pull_requests_stand_as_they_were_left(week):
    pulls = of(week, EvidenceKind.PULL_REQUEST)
    assert {label: (each.tracking.status, each.tracking.checks_pass) for label, each in pulls.items()} == {
        "#5": (Status.DONE, None),
        "#6": (Status.IN_REVIEW, False),
        "#7": (Status.IN_PROGRESS, None),
        "#8": (Status.DROPPED, None),
    }
    merged = pulls["#5"]
    assert (merged.title, merged.url) == ("修复退款重放", f"{week.gitea.url}/{REPO}/pulls/5")
    assert merged.branch == "ann-1"
    assert (merged.paths, merged.tracking.deployed) == (("src/refund.py",), None)
    assert named(merged, Role.AUTHOR) == ["Ann Li"]
    assert Account.email("ann@example.com") in merged.actors[0].accounts
    assert named(pulls["#6"], Role.REVIEWER) == ["cy"]


def test_only_reviews_that_someone_else_gave_count_and_once_a_day(week):
    reviews = [each for each in week.reading.evidence if each.kind == EvidenceKind.REVIEW]
    assert sorted((each.label, *named(each, Role.REVIEWER)) for each in reviews) == [
        ("#5", "Bo Chen"),
        ("#6", "Bo Chen"),
    ]


def test_issues_tell_what_is_done_dropped_due_and_blocked(week):
    tickets = of(week, EvidenceKind.TICKET)
    assert [tickets[label].tracking.status for label in ("#1", "#2", "#4")] == [
        Status.DONE,
        Status.TO_DO,
        Status.DROPPED,
    ]
    assert set(tickets["#1"].anchors) < set(of(week, EvidenceKind.PULL_REQUEST)["#5"].anchors)
    waiting = tickets["#2"].tracking
    assert (waiting.priority, waiting.due) == (1, date(2031, 4, 17))
    assert [(each.ref, each.title, each.owner) for each in waiting.obstacles] == [
        ("#3", "Renew the certificate", "Bo Chen")
    ]


def test_work_has_its_project_and_its_milestone(week):
    found = week.reading.evidence
    milestones = {each.label: each.tracking.milestone for each in found if each.tracking and each.tracking.milestone}
    assert milestones == {"#2": "Faster payouts", "#6": "Faster payouts"}
    assert {each.project for each in found} == {"payments"}


def test_pull_requests_meet_what_git_sees_of_them(week):
    from_git = week.read(GitSource, url=f"{week.gitea.url}/{REPO}.git", forge="gitea").evidence
    for label, pull in of(week, EvidenceKind.PULL_REQUEST).items():
        commits = [each for each in from_git if each.kind == EvidenceKind.COMMIT and each.ref in pull.commits]
        assert commits, label
        assert all(set(each.anchors) & set(pull.anchors) for each in commits), label


@pytest.mark.parametrize(
    ("changes", "state", "words"),
    [
        ({"token_env": "WRONG"}, SourceState.UNAVAILABLE, "refused the token"),
        ({"token_env": "UNSET"}, SourceState.NOT_FOUND, "there is no token"),
        ({"repositories": ["acme/gone"]}, SourceState.NOT_FOUND, "acme/gone"),
    ],
)
def test_what_cannot_be_read_is_named(week, changes, state, words):
    with pytest.raises(SourceError, match=words) as caught:
        week.read(**{"repositories": [REPO], **changes})
    assert caught.value.state is state


def test_a_review_marks_its_pull_request_as_updated(week):
    """Which pull requests are looked into rests on this."""
    week.ann.create_repository("side/notes", week.cy)
    number = week.ann.open_pull("side/notes", "Add notes")
    before = datetime.fromisoformat(week.ann.call("GET", f"repos/side/notes/pulls/{number}")["updated_at"])
    until(lambda: datetime.now(UTC) > before + timedelta(seconds=1), "reach the next second")
    week.cy.review("side/notes", number)
    assert datetime.fromisoformat(week.ann.call("GET", f"repos/side/notes/pulls/{number}")["updated_at"]) > before


def test_a_dependency_marks_its_issue_as_updated(week):
    """Which issues are asked for their blockers rests on this."""
    week.ann.create_repository("side/plans", week.cy)
    for title in ("Move the queue", "Order the disks"):
        week.ann.open_issue("side/plans", title)
    before = datetime.fromisoformat(week.ann.call("GET", "repos/side/plans/issues/1")["updated_at"])
    until(lambda: datetime.now(UTC) > before + timedelta(seconds=1), "reach the next second")
    week.ann.call("POST", "repos/side/plans/issues/1/dependencies", owner="side", repo="plans", index=2)
    assert datetime.fromisoformat(week.ann.call("GET", "repos/side/plans/issues/1")["updated_at"]) > before


def test_a_repository_with_nothing_open_is_read_for_what_was_closed_and_a_hand_over_is_seen(week, monkeypatch):
    monkeypatch.setattr("pipeline.sources.shared.forges.credit._CLOSES_ITSELF", timedelta(seconds=-1))
    ann, path = week.ann, "qa/exports"
    ann.create_repository(path, week.cy)
    ann.call("PUT", f"repos/{path}/collaborators/weekly", permission="read")
    ann.open_issue(path, "Add dispute exports", assignees=["ann"])
    # Only the issue's history ties the two together.
    number = ann.open_pull(path, "Add the export job", body="It does what #1 asks.")
    until(lambda: "pull_ref" in str(ann.call("GET", f"repos/{path}/issues/1/timeline")), "note the mention")
    opened = datetime.now(UTC)
    week.cy.merge(path, number)
    until(lambda: datetime.now(UTC) > opened + timedelta(seconds=1), "reach the next second")
    ann.call("PATCH", f"repos/{path}/issues/1", assignees=["cy"])
    ann.call("PATCH", f"repos/{path}/issues/1", state="closed")
    reading = week.read(organisation="qa")
    assert (reading.gap, [each.label for each in reading.evidence]) == (None, ["#2", "#1"])
    assert [named(reading.evidence[1], role) for role in (Role.ASSIGNEE, Role.TESTER)] == [["Ann Li"], ["cy"]]
