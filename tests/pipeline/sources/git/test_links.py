"""Links follow from the remote's address. Nothing here is fetched."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.sources.git.forge import Address, Forge
from tests.fakes.repo import ANN, BO, Repo
from tests.pipeline.sources.git.week import MON, TUE, WED, Draft, pull_request, read

GITHUB = "Merge pull request #7 from acme/retries\n\nAdd payout retries"
GITLAB = "Merge branch 'retries' into 'main'\n\nAdd payout retries\n\nSee merge request acme/pay!7"
GITEA = "Merge pull request 'Add payout retries' (#7) from retries into main"
BITBUCKET = "Merged in retries (pull request #7)\n\nAdd payout retries"


@pytest.mark.parametrize(
    ("remote", "message", "web", "pages"),
    [
        ("https://ann:pw@github.com/acme/pay.git", GITHUB, "github.com", "releases/tag commit pull"),
        ("git@gitlab.com:acme/pay.git", GITLAB, "gitlab.com", "-/tags -/commit -/merge_requests"),
        ("ssh://git@gitea.example.com:2222/acme/pay", GITEA, "gitea.example.com", "releases/tag commit pulls"),
        ("https://ann@bitbucket.org/acme/pay.git", BITBUCKET, "bitbucket.org", "src commits pull-requests"),
    ],
)
def test_each_forge_gets_its_own_links(repo, remote, message, web, pages):
    repo.git("remote", "set-url", "origin", remote)
    repo.branch("retries")
    repo.commit("Add a queue", at=MON)
    repo.switch("main")
    repo.merge("retries", message, at=TUE)
    sha = repo.commit("Fix the rounding of refunds", at=WED)
    repo.tag("v2.4.0", at=WED)
    tag, commit, pull = (f"https://{web}/acme/pay/{page}" for page in pages.split())
    draft = Draft(repo)
    assert draft.links == [[f"{tag}/v2.4.0"], [f"{pull}/7"], [f"{commit}/{sha}"]]
    assert draft.lines[1] == "finished: Added payout retries"


def test_without_a_remote_there_is_no_link_until_the_settings_give_one(repo):
    repo.git("remote", "remove", "origin")
    sha = repo.commit("Add payout retries", at=MON)
    assert Draft(repo).links == [[None]]
    draft = Draft(repo, web_url="https://ann:pw@code.example.com/acme/pay", forge="gitlab")
    assert draft.links == [[f"https://code.example.com/acme/pay/-/commit/{sha}"]]


@pytest.mark.parametrize(
    ("remote", "web"),
    [
        ("git@github.com-work:acme/pay.git", "https://github.com/acme/pay"),
        ("ssh://git@ssh.github.com:443/acme/pay.git", "https://github.com/acme/pay"),
        ("http://git.example.com:3000/group/sub/pay.git/", "http://git.example.com:3000/group/sub/pay"),
        ("https://example.com/acme/pay.git?token=pw", "https://example.com/acme/pay"),
        ("https://bitbucket.example.com/scm/acme/pay.git", "https://bitbucket.example.com/projects/acme/repos/pay"),
        ("git@server.example.com:/srv/git/pay.git", None),
        ("../pay", None),
        ("C:/code/pay", None),
    ],
)
def test_the_web_page_follows_from_the_address(remote, web):
    assert Forge.at(Address.parse(remote)).web == web


@given(
    st.sampled_from(["https", "http", "ssh", "git", "ftp", "HTTPS"]),
    st.sampled_from(["", "ann:", "ann@example.com:"]),
    st.text(st.characters(min_codepoint=33, max_codepoint=126), max_size=12),
)
def test_no_password_survives_in_an_address(scheme, user, tail):
    user = user or ("" if scheme.lower().startswith("http") else ":")
    address = Address.parse(f"{scheme}://{user}s3cret{tail}@github.com/acme/pay.git")
    assert "s3cret" not in f"{address!r} {Forge.at(address)!r}"
    assert address.url.endswith("github.com/acme/pay.git")


@given(st.lists(st.sampled_from([*"@:/#? <>|\n.a", "https://", "ssh://", "github.com", "acme/pay", "中"])).map("".join))
def test_any_remote_gives_a_plain_web_link_or_none(remote):
    link = Forge.at(Address.parse(remote)).commit("abc")
    assert link is None or (link.startswith("https://") and not set(link) & set(" <>|\n@"))


@pytest.mark.parametrize(
    ("remote", "settings", "project"),
    [
        ("https://github.com/acme/Payments.git", {}, "Payments"),
        ("git@gitlab.com:acme/money/payments.git", {}, "payments"),
        ("git@buildbox:/srv/git/payments.git", {}, "payments"),
        ("git@buildbox:pay.git", {"web_url": "https://git.example.com/acme/payments/"}, "payments"),
        (None, {}, "code"),
    ],
)
def test_all_evidence_names_its_repository(tmp_path, remote, settings, project):
    repo = Repo(tmp_path / "clone", remote)
    repo.commit("Start the project", at=MON)
    pull_request(repo, 7, "Add payout retries", author=ANN, at=MON, merged=TUE, by=BO)
    repo.tag("v1.0.0", at=TUE)
    assert [each.project for each in read(repo.path, **settings).evidence] == [project] * 4
