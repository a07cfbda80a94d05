"""The same week gives the same evidence on every forge."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from pipeline.domain.evidence import EvidenceKind, Obstacle, Role, Status
from pipeline.domain.people import Account
from pipeline.sources.git import GitSource
from tests.fakes.repo import Repo
from tests.fakes.sources import LONG_AGO, MIDWEEK, NOW, SPAN
from tests.fakes.sources.forges import REPO, Commit, Deployment, Issue, Pull, Review, stamp
from tests.fakes.sources.git import GitSetup

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def only(*types):
    return pytest.mark.parametrize("forge", types, indirect=True)


def read(forge, kind, *topics, **changes):
    for topic in topics:
        (forge.repository.pulls if isinstance(topic, Pull) else forge.repository.issues).append(topic)
    reading = forge.read(**changes)
    assert reading.gap is None
    return [each for each in reading.evidence if each.kind == kind]


def by_number(forge, kind, *topics, **changes):
    return {int(each.label[1:]): each for each in read(forge, kind, *topics, **changes)}


def named(evidence, role):
    return [actor.name for actor in evidence.actors if actor.role is role]


def test_only_a_merge_finishes_a_pull_request(forge):
    later = MIDWEEK + DAY
    pulls = [Pull(1, merged=later, updated=NOW), Pull(2, closed=later), Pull(3), Pull(4, draft=True)]
    found = by_number(forge, EvidenceKind.PULL_REQUEST, *pulls)
    assert {number: (it.tracking.status, it.finished_at, it.commits) for number, it in found.items()} == {
        1: (Status.DONE, later, (pulls[0].merge,)),
        2: (Status.DROPPED, None, ()),
        3: (Status.IN_REVIEW, None, ()),
        4: (Status.IN_PROGRESS, None, ()),
    }
    assert (found[1].label, found[1].touched_at) == (f"{forge.sigil}1", later)


def test_the_first_moment_is_in_the_week_and_the_next_monday_is_not(forge):
    topics = [kind(number, created=at) for kind in (Pull, Issue) for number, at in ((1, SPAN.start), (2, SPAN.end))]
    assert (
        list(by_number(forge, EvidenceKind.PULL_REQUEST, *topics)) == list(by_number(forge, EvidenceKind.TICKET)) == [1]
    )


def test_a_new_commit_on_an_old_draft_is_work_but_a_rebase_or_a_label_is_not(forge):
    old = {"created": LONG_AGO, "draft": True}
    found = by_number(
        forge,
        EvidenceKind.PULL_REQUEST,
        Pull(1, **old, commits=[Commit("Start", LONG_AGO), Commit("Go on"), Commit("Next week", NOW)]),
        Pull(2, **old, updated=MIDWEEK, commits=[Commit("Begin", LONG_AGO), Commit("Merge main", parents=2)]),
        Pull(3, **old),
    )
    assert {number: it.touched_at for number, it in found.items()} == {1: MIDWEEK, 2: LONG_AGO, 3: LONG_AGO}
    assert found[1].tracking.status is Status.IN_PROGRESS


def test_a_review_is_dated_by_itself_and_not_by_its_pull_request(forge):
    found = read(
        forge,
        EvidenceKind.REVIEW,
        Pull(1, created=LONG_AGO, reviews=[Review("bo")]),
        Pull(2, created=LONG_AGO, merged=MIDWEEK, reviews=[Review("bo", LONG_AGO)]),
    )
    assert [(it.label[1:], it.occurred_at, named(it, Role.REVIEWER), named(it, Role.REVIEWED)) for it in found] == [
        ("1", MIDWEEK, ["bo"], ["ann"])
    ]
    assert found[0].anchors == by_number(forge, EvidenceKind.PULL_REQUEST)[1].anchors


def test_reviews_count_once_a_local_day_and_never_as_a_reply_or_a_request(forge):
    reviews = [
        Review("bo", MIDWEEK + hours * HOUR, says) for hours, says in ((0, "object"), (1, "comment"), (5, "approve"))
    ]
    pull = Pull(1, asked=("cy",), reviews=[*reviews, Review("ann", says="comment"), Review("cy", says="request")])
    assert [it.occurred_at for it in read(forge, EvidenceKind.REVIEW, pull)] == [MIDWEEK]
    in_shanghai = replace(forge.context(), zone="Asia/Shanghai")
    forge.context = lambda: in_shanghai
    assert [it.occurred_at for it in read(forge, EvidenceKind.REVIEW)] == [MIDWEEK, MIDWEEK + 5 * HOUR]


@pytest.mark.parametrize("at", [MIDWEEK, LONG_AGO])
def test_a_pull_request_waits_only_for_those_who_have_not_answered(forge, at):
    reviews = [Review("bo", at), Review("di", at, "object"), Review("di", at + HOUR, "request")]
    [pull] = read(forge, EvidenceKind.PULL_REQUEST, Pull(1, created=at, asked=("bo", "cy", "di"), reviews=reviews))
    assert named(pull, Role.REVIEWER) == ["cy", "di"]


@only("gitlab")
def test_thanks_after_a_merge_are_no_review_and_next_weeks_merge_has_no_merger_yet(forge):
    thanked = Pull(1, merged=MIDWEEK, reviews=[Review("bo", MIDWEEK + HOUR, "comment")])
    assert read(forge, EvidenceKind.REVIEW, thanked, Pull(2, merged=NOW)) == []
    assert {number: named(it, Role.MERGER) for number, it in by_number(forge, EvidenceKind.PULL_REQUEST).items()} == {
        1: ["bo"],
        2: [],
    }


def test_the_latest_run_of_a_check_decides(forge):
    runs = [("failure", "success"), ("success", "failure"), ("failure", "pending"), ()]
    found = by_number(
        forge, EvidenceKind.PULL_REQUEST, *(Pull(number, checks=checks) for number, checks in enumerate(runs))
    )
    assert [found[number].tracking.checks_pass for number in range(4)] == [True, False, None, None]


@only("github", "gitea")
def test_paths_are_read_and_a_commit_ties_an_address_to_its_login(forge):
    pull = Pull(1, commits=[Commit("Retry")], paths=("docs/退款.md", "src/a.py"))
    [found] = read(forge, EvidenceKind.PULL_REQUEST, pull)
    assert (found.paths, found.size) == (pull.paths, 2)
    assert found.actors[0].accounts == (*Account.at(forge.type, "ann", "127.0.0.1"), Account.email("ann@example.com"))


@only("github")
def test_bots_are_marked_and_a_deleted_account_is_nobodys(forge):
    authors = ("dependabot[bot]", "project_7_bot_3f2a", "Ghost", "abbot")
    found = by_number(
        forge, EvidenceKind.PULL_REQUEST, *(Pull(number, author=login) for number, login in enumerate(authors))
    )
    assert [found[number].actors[0].bot for number in range(4)] == [True, True, False, False]
    assert found[2].actors[0].accounts == ()


def test_a_commit_belongs_to_one_pull_request_of_a_stack_and_none_to_a_promotion(forge):
    first, second, direct, theirs = map(Commit, ("First", "Second", "Direct", "Theirs"))
    found = by_number(
        forge,
        EvidenceKind.PULL_REQUEST,
        Pull(1, commits=[first, second]),
        Pull(2, commits=[first]),
        Pull(3, commits=[first], closed=MIDWEEK),
        Pull(4, commits=[direct], branch="develop", body="Closes #7"),
        Pull(5, commits=[theirs], branch="main", from_fork=True),
    )
    assert [found[number].commits for number in range(1, 6)] == [(second.sha,), (first.sha,), (), (), (theirs.sha,)]
    assert len(found[4].anchors) == 1


@only("gitlab", "gitea")
def test_pull_requests_commits_and_releases_have_the_anchors_that_git_gives_them(forge, tmp_path):
    clone = GitSetup(tmp_path)
    repo: Repo = clone.repo
    repo.branch("ledger")
    message = "Split the ledger\nin two (#3)\n\nIt had grown."
    unmerged = repo.commit(message, at=MIDWEEK)
    repo.switch("main")
    repo.commit(f"Retry payouts ({forge.sigil}1)", at=MIDWEEK)
    repo.tag("v2.4.0", at=MIDWEEK)
    source = GitSource(name="code", path=repo.path, web_url=f"{forge.service.url}/{REPO}", forge=forge.type)
    from_git = source.read(SPAN, NOW, clone.context()).evidence
    seen = {anchor for each in from_git for anchor in each.anchors}
    forge.repository.releases |= {"v2.4.0": MIDWEEK, "v2.3.0": LONG_AGO}

    pulls = by_number(
        forge, EvidenceKind.PULL_REQUEST, Pull(1, merged=MIDWEEK), Pull(2, commits=[Commit(message, sha=unmerged)])
    )
    [release] = read(forge, EvidenceKind.RELEASE)
    [commit] = [each for each in from_git if each.kind == EvidenceKind.COMMIT and each.ref == unmerged]
    assert {*pulls[1].anchors, *release.anchors} < seen
    assert set(pulls[2].anchors) & set(commit.anchors)


@only("github")
def test_a_release_of_an_old_commit_counts_and_hides_no_other(forge, monkeypatch):
    """GitHub's `created_at` is the commit's date, and its list has no stated order."""
    old = MIDWEEK - 365 * DAY
    times = {"v1.9.1": (old, MIDWEEK), "v1.9.0": (old, old), "v2.4.0": (MIDWEEK, MIDWEEK)}
    rows = [
        {"tag_name": tag, "created_at": stamp(made), "published_at": stamp(out)} for tag, (made, out) in times.items()
    ]
    monkeypatch.setattr("tests.fakes.sources.github_rest.release_rows", lambda _: rows)
    assert [each.label for each in read(forge, EvidenceKind.RELEASE)] == ["v1.9.1", "v2.4.0"]


def test_a_week_may_have_more_releases_than_a_page(forge):
    forge.repository.releases |= {f"v1.0.{n}": MIDWEEK for n in range(120)}
    assert len(read(forge, EvidenceKind.RELEASE)) == 120


def test_an_issue_is_finished_at_its_closing_unless_it_was_dropped(forge):
    closed = {"created": LONG_AGO, "closed": MIDWEEK, "updated": NOW, "author": "bo"}
    found = by_number(forge, EvidenceKind.TICKET, Issue(1, **closed), Issue(2, **closed, dropped=True))
    assert [(found[number].tracking.status, found[number].finished_at) for number in (1, 2)] == [
        (Status.DONE, MIDWEEK),
        (Status.DROPPED, None),
    ]
    assert [(actor.role, actor.name) for actor in found[1].actors] == [(Role.ASSIGNEE, "ann")]


def test_an_old_issue_is_read_only_if_it_is_due_blocked_or_in_hand(forge):
    cause = Issue(20, "Renew the certificate", assignees=("bo",), due="2026-04-15")
    changes = [
        {},
        {"updated": MIDWEEK},
        {"closed": LONG_AGO, "updated": MIDWEEK},
        {"blockers": [Issue(21, closed=LONG_AGO)]},
        {"due": "2026-04-17", "labels": ("P1",)},
        {"blockers": [cause]},
        {"labels": ("blocked",)},
        {"labels": ("status: in progress",)},
        {},
    ]
    issues = [Issue(number, created=LONG_AGO, **each) for number, each in enumerate(changes)]
    found = by_number(forge, EvidenceKind.TICKET, *issues, Pull(30, body="Fixes #8"))
    assert sorted(found) == [4, 5, 6, 7, 8]
    assert {it.touched_at for it in found.values()} == {LONG_AGO}
    assert (found[4].tracking.due, found[4].tracking.priority) == (date(2026, 4, 17), 1)
    [obstacle] = found[5].tracking.obstacles
    assert replace(obstacle, url=None) == Obstacle(cause.title, "#20", None, "bo", date(2026, 4, 15))
    assert (found[6].tracking.obstacles, found[7].tracking.status) == ((Obstacle(),), Status.IN_PROGRESS)
    assert set(found[8].anchors) < set(by_number(forge, EvidenceKind.PULL_REQUEST)[30].anchors)


@only("gitlab")
def test_a_confidential_issue_is_neither_read_nor_quoted(forge):
    hidden = Issue(1, "Keys have leaked", confidential=True)
    [ticket] = read(forge, EvidenceKind.TICKET, hidden, Issue(2, blockers=[hidden]))
    assert (ticket.label, ticket.tracking.obstacles[0].ref, ticket.tracking.obstacles[0].title) == ("#2", "#1", "")


MERGED = Pull(1, merged=MIDWEEK)
AFTER = MIDWEEK + HOUR


@only("github", "gitlab")
@pytest.mark.parametrize(
    ("deployments", "deployed"),
    [
        pytest.param([], None, id="no data"),
        pytest.param([Deployment(AFTER, [MERGED])], True, id="holds it"),
        pytest.param([Deployment(AFTER, [])], False, id="from another branch"),
        pytest.param([Deployment(AFTER, None)], None, id="unknown commit"),
        pytest.param([Deployment(AFTER, [MERGED], "staging")], None, id="other environment"),
        pytest.param([Deployment(LONG_AGO, []), Deployment(AFTER, [MERGED], succeeded=False)], False, id="failed"),
        pytest.param([Deployment(LONG_AGO, []), Deployment(NOW, [MERGED])], False, id="next week"),
        pytest.param([Deployment(AFTER, [MERGED]), Deployment(AFTER + HOUR, [])], False, id="rolled back"),
    ],
)
def test_a_merge_is_deployed_only_where_a_successful_deployment_holds_it(forge, deployments, deployed):
    forge.repository.deployments += deployments
    forge.verifies_deployments = True
    assert [it.tracking.deployed for it in read(forge, EvidenceKind.PULL_REQUEST, MERGED)] == [deployed]


@only("github", "gitlab")
def test_deployments_are_read_only_if_verified_and_a_merge_into_another_branch_is_not_called_undeployed(forge):
    forge.repository.deployments += [Deployment(LONG_AGO, [], "live"), Deployment(AFTER, [], "live")]
    forge.repository.pulls += [MERGED, Pull(2, merged=MIDWEEK, target="ledger")]

    def deployed():
        return [each.tracking.deployed for each in read(forge, EvidenceKind.PULL_REQUEST, environments=["live"])]

    assert deployed() == [None, None]
    assert not [each for each in forge.service.requests if "deployments" in each.path]
    forge.verifies_deployments = True
    assert deployed() == [False, None]


@only("github")
@pytest.mark.parametrize("forbidden", [set(), {"statusCheckRollup"}])
def test_githubs_own_runs_and_cancelled_ones_are_no_failing_checks(forge, forbidden):
    forge.service.forbidden = forbidden
    runs = [(("success",), "failure"), (("failure",), "failure"), (("cancelled",), None), (("failure",), "success")]
    pulls = (Pull(number, checks=checks, own_check=own) for number, (checks, own) in enumerate(runs))
    found = by_number(forge, EvidenceKind.PULL_REQUEST, *pulls)
    assert [found[number].tracking.checks_pass for number in range(4)] == [True, False, None, False]


@only("gitlab")
def test_an_older_gitlab_gives_the_same_and_a_merge_of_main_revives_nothing(forge):
    commits = [Commit("Begin", LONG_AGO), Commit("Merge branch 'main' into payouts", parents=2)]
    forge.repository.pulls.append(
        Pull(1, created=LONG_AGO, commits=commits, reviews=[Review("bo")], checks=("failure",))
    )
    current = forge.read()
    forge.service.is_old = True
    assert forge.read() == current
    assert current.evidence[0].touched_at == LONG_AGO


@only("github")
def test_an_older_enterprise_server_gives_issues_without_parents_and_blockers(forge):
    forge.service.is_old = True
    assert list(by_number(forge, EvidenceKind.TICKET, Issue(1, blockers=[Issue(2)]))) == [1]


def test_a_pull_request_may_have_more_commits_than_a_page(forge):
    commits = [Commit(f"Step {number}") for number in range(120)]
    [pull] = read(forge, EvidenceKind.PULL_REQUEST, Pull(1, commits=commits))
    assert len(pull.commits) == 120
