"""What is read, what it costs, and how a read says that it is not whole."""

from functools import partial

import pytest
from pydantic import ValidationError

from pipeline.clients.errors import SourceError
from pipeline.clients.http import Http
from pipeline.domain.evidence import EvidenceKind, Obstacle, SourceState
from pipeline.sources.github import GitHubSource
from tests.fakes.service import Reply
from tests.fakes.sources import LONG_AGO, MIDWEEK
from tests.fakes.sources.forges import REPO, Commit, Issue, Pull, Repository, Review

on_github = pytest.mark.parametrize("forge", ["github"], indirect=True)


def add_repositories(forge, *paths):
    for path in paths:
        forge.service.repositories[path] = Repository(path, pulls=[Pull(1, path)])


def asks_for_details(request):
    return b"query Details" in request.body


def titles(reading):
    return sorted(each.title for each in reading.evidence)


def test_an_organisation_is_narrowed_by_include_and_exclude(forge):
    add_repositories(
        forge, "acme/pay-api", "acme/Pay-Web", "acme/pay-old", "acme/pay-toy", "acme/blog", "ann/hobby", "x/y"
    )
    forge.service.repositories["acme/pay-old"].archived = True
    forge.service.repositories["acme/pay-api"].has_issues = False
    reading = forge.read(organisation="acme", repositories=["x/y"], include=["pay-*"], exclude=["acme/*-toy"])
    assert (titles(reading), reading.gap) == (["acme/Pay-Web", "acme/pay-api", "x/y"], None)
    assert len({each.id for each in reading.evidence}) == 3


@pytest.mark.parametrize("changes", [{"organisation": "acne"}, {"organisation": "acme", "include": ["none"]}])
@on_github
def test_an_organisation_with_nothing_to_read_is_not_an_empty_week(forge, changes):
    with pytest.raises(SourceError, match=changes["organisation"]) as caught:
        forge.read(repositories=[], **changes)
    assert caught.value.state is SourceState.NOT_FOUND


@pytest.mark.parametrize("forge", ["github", "gitlab"], indirect=True)
def test_a_token_that_sees_no_private_repository_of_the_organisation_is_a_gap(forge):
    forge.repository.visibility = "public"
    whole = {"repositories": [], "organisation": "acme"}
    assert "the token sees no private repository of acme" in forge.read(**whole).gap.en
    assert forge.read(**whole, public_only=True).gap is None
    assert forge.read().gap is None


@on_github
@pytest.mark.parametrize(("count", "is_whole"), [(0, True), (12, False)])
def test_githubs_own_count_of_private_repositories_settles_it(forge, count, is_whole):
    forge.repository.visibility, forge.service.private_count = "public", count
    assert (forge.read(repositories=[], organisation="acme").gap is None) is is_whole


@pytest.mark.parametrize("forge", ["github", "gitea"], indirect=True)
def test_a_pull_requests_size_leaves_out_lock_files(forge):
    forge.repository.pulls.append(Pull(1, paths=("docs/rfc.md", "poetry.lock"), lines_per_file=400))
    assert [each.changed_lines for each in forge.read().evidence] == [400]


@pytest.mark.parametrize("forge", ["gitlab"], indirect=True)
@pytest.mark.parametrize("count", [3, 8])
def test_a_project_whose_merge_requests_are_hidden_is_named_and_costs_no_other(forge, count):
    add_repositories(forge, *(f"acme/app-{number}" for number in range(count)))
    forge.service.repositories["acme/app-1"].is_for_guests = True
    reading = forge.read(repositories=[], organisation="acme")
    assert len(reading.evidence) == count - 1
    assert reading.gap.en.startswith("pull requests of acme/app-1 could not be read")


@pytest.mark.parametrize("forge", ["gitlab"], indirect=True)
@pytest.mark.parametrize("trouble", ["it fails", "it is full of what is excluded"])
def test_each_project_is_asked_where_the_groups_list_will_not_do(forge, trouble):
    add_repositories(forge, *(f"acme/app-{number}" for number in range(6)))
    if trouble == "it fails":
        forge.service.fail(Reply(500), where="/groups/acme/merge_requests")
    else:
        forge.repository.pulls += [Pull(number) for number in range(1200)]
    reading = forge.read(repositories=[], organisation="acme", exclude=["payments"])
    assert (len(reading.evidence), reading.gap) == (6, None)
    assert len([each for each in forge.service.requests if "/groups/acme/merge_requests" in each.path]) <= 7


@on_github
def test_a_smaller_page_of_repositories_is_kept_to_once_it_was_needed(forge):
    add_repositories(forge, *(f"acme/app-{number}" for number in range(60)))
    forge.service.fail(
        Reply(502), where=lambda it: b"query Organisation" in it.body and it.json["variables"]["count"] > 25
    )
    assert forge.read(repositories=[], organisation="acme", include=["app-1"]).gap is None
    counts = [each.json["variables"]["count"] for each in forge.service.requests if b"query Organisation" in each.body]
    assert counts == [50, 25, 25, 25]


@pytest.mark.parametrize("forge", ["gitlab", "gitea"], indirect=True)
def test_a_blocker_in_a_repository_that_is_not_read_is_not_quoted(forge):
    link = f"{forge.service.url}/acme/hr/issues/5"
    blocker = Issue(5, "Plan the layoffs", assignees=("zed",), raw={"html_url": link, "web_url": link})
    forge.repository.issues.append(Issue(1, blockers=[blocker]))
    assert forge.read().evidence[0].tracking.obstacles == (Obstacle("", "acme/hr#5", link),)
    add_repositories(forge, "acme/hr")
    [ticket] = (
        each for each in forge.read(repositories=[REPO, "acme/hr"]).evidence if each.kind == EvidenceKind.TICKET
    )
    assert ticket.tracking.obstacles[0].title == blocker.title


@on_github
def test_one_missing_repository_of_several_is_a_gap(forge):
    forge.add_work(1)
    reading = forge.read(repositories=["acme/gone", REPO])
    assert len(reading.evidence) == 1
    assert "acme/gone" in reading.gap.en
    assert "acme/gone" in reading.gap.zh


@on_github
def test_a_missing_right_is_a_gap_that_skip_ends(forge):
    forge.repository.pulls += [Pull(1, checks=("failure",)), Pull(2, checks=("failure",))]
    forge.service.fail(Reply(403), where="/actions/")
    reading = forge.read()
    assert len(reading.evidence) == 2
    assert reading.gap.en.startswith(f"CI results of {REPO} could not be read")
    assert reading.gap.en.count("CI results") == 1
    assert reading.gap.en.endswith("or add “checks” to “skip”")
    assert forge.read(skip=["checks"]).gap is None


@on_github
@pytest.mark.parametrize("named", [{}, {"repositories": [], "organisation": "acme"}])
def test_a_token_without_the_right_to_issues_or_to_teams_still_reads_pull_requests(forge, named):
    forge.repository.pulls.append(Pull(1, asked=("bo",)))
    forge.service.forbidden = {"issues", "requestedReviewer"}
    reading = forge.read(**named)
    assert [each.label for each in reading.evidence] == ["#1"]
    assert reading.gap.en.startswith(f"issues of {REPO} could not be read")
    assert forge.read(**named, skip=["issues"]).gap is None


@on_github
def test_a_query_that_github_gives_up_on_is_asked_in_smaller_parts(forge):
    forge.repository.pulls += [Pull(number, commits=[Commit(f"Step {number}")]) for number in range(30)]
    whole = forge.read()
    forge.service.heaviest = 2000
    assert forge.read() == whole


@on_github
def test_a_github_that_gives_up_on_everything_is_not_asked_about_each_pull_request(forge):
    forge.add_work(48)
    forge.service.fail(Reply(502), where=asks_for_details)
    reading = forge.read()
    assert (len(reading.evidence), "gave up on" in reading.gap.en) == (48, True)
    assert len([*filter(asks_for_details, forge.service.requests)]) < 16


@on_github
def test_a_token_that_is_not_authorised_for_single_sign_on_is_told_from_one_that_lacks_a_right(forge):
    forge.service.fail(Reply(403, {}, {"X-GitHub-SSO": "required; url=https://github.example.com/orgs/acme/sso"}))
    with pytest.raises(SourceError, match="Configure SSO"):
        forge.read()


@on_github
def test_a_repository_whose_lists_are_all_refused_is_not_an_empty_week(forge):
    forge.service.forbidden = {"pullRequests", "issues"}
    with pytest.raises(SourceError, match="does not let the bot read"):
        forge.read()


@on_github
@pytest.mark.parametrize(
    "limit",
    [
        None,
        Reply(403, {"message": "You have exceeded a secondary rate limit"}),
        Reply(200, {"errors": [{"type": "RATE_LIMITED"}]}),
    ],
)
def test_nothing_more_is_asked_after_a_rate_limit_and_what_was_read_is_kept(forge, limit):
    forge.repository.pulls += [Pull(number) for number in range(20)]
    forge.service.fail(limit or forge.service.limited(3000), where=asks_for_details)
    reading = forge.read(timeout=30)
    assert len(reading.evidence) == 20
    assert "limiting requests" in reading.gap.en
    assert asks_for_details([each for each in forge.service.requests if each.body][-1])


@on_github
def test_the_deadline_costs_details_and_not_pull_requests(forge, monkeypatch):
    def clock():
        return 1000 * any(map(asks_for_details, forge.service.requests))

    monkeypatch.setattr("pipeline.clients.policy.monotonic", clock)
    forge.add_work(1)
    reading = forge.read()
    assert len(reading.evidence) == 1
    assert "did not answer in time" in reading.gap.en


@pytest.mark.parametrize("token_env", [None, "UNSET"])
def test_with_no_token_the_reading_says_that_it_is_partial(forge, token_env):
    forge.environ = dict
    forge.repository.pulls.append(Pull(1, reviews=[Review("bo")]))
    with pytest.raises(SourceError, match="there is no token"):
        forge.read(token_env=token_env)
    forge.service.public = True
    reading = forge.read(token_env=token_env)
    assert [each.kind for each in reading.evidence] == [EvidenceKind.PULL_REQUEST]
    assert "there is no token" in reading.gap.en
    assert (token_env or "token_env") in reading.gap.zh


@pytest.mark.parametrize("forge", ["gitlab"], indirect=True)
def test_an_expired_token_is_called_that(forge):
    forge.service.fail(Reply(401, {"error": "invalid_token", "error_description": "Token is expired."}))
    with pytest.raises(SourceError, match=r"has expired.*FORGE_TOKEN"):
        forge.read()


@on_github
def test_neither_the_cap_of_search_nor_that_of_events_applies(forge):
    forge.repository.issues += [Issue(number, closed=MIDWEEK, assignees=()) for number in range(2, 1003)]
    forge.repository.pulls.append(Pull(1, reviews=[Review(f"user{number}") for number in range(301)]))
    reading = forge.read()
    assert (len(reading.evidence), reading.gap) == (1001 + 1 + 301, None)


@on_github
def test_a_limit_that_is_reached_is_a_gap(forge, monkeypatch):
    monkeypatch.setattr("pipeline.sources.shared.forges.source.Http", partial(Http, most_pages=1))
    monkeypatch.setattr("pipeline.sources.shared.forges.fetch.MOST_REPOSITORIES", 1)
    monkeypatch.setattr("pipeline.sources.github.graphql.MOST_PAGES", 1)
    add_repositories(forge, "acme/blog")
    forge.repository.issues += [Issue(number) for number in range(101)]
    reading = forge.read(organisation="acme")
    assert len(reading.evidence) == 100
    assert "most active of 2 repositories" in reading.gap.en
    assert "the rest was not read" in reading.gap.en


def test_requests_grow_neither_with_people_nor_with_history(forge):
    forge.add_work(2)
    forge.read()
    alone = len(forge.service.requests)
    forge.repository.members = tuple(f"user{number}" for number in range(50))
    forge.repository.pulls += [Pull(number, created=LONG_AGO, merged=LONG_AGO) for number in range(10, 120)]
    forge.read()
    assert len(forge.service.requests) == 2 * alone


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("https://github.com/", "https://api.github.com"),
        ("https://api.github.com", "https://api.github.com"),
        ("https://acme.ghe.com", "https://api.acme.ghe.com"),
        ("https://git.example.com", "https://git.example.com/api/v3"),
        ("https://git.example.com/api/v3/", "https://git.example.com/api/v3"),
    ],
)
def test_the_site_or_its_api_may_be_given(url, address):
    source = GitHubSource(name="work", url=url, organisation="acme")
    assert source.api.address(source.url) == address


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({}, "give `repositories`"),
        ({"repositories": ["payments"]}, "with its owner"),
        ({"repositories": ["https://github.com/acme/payments"]}, "only the path"),
        ({"repositories": ["acme/.."]}, "only the path"),
        ({"organization": "acme"}, "Did you mean “organisation”"),
    ],
)
def test_settings_that_cannot_work_name_the_fix(table, words):
    with pytest.raises(ValidationError, match=words):
        GitHubSource(name="work", **table)
