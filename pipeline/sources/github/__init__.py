"""Pull requests, reviews, issues, CI results, releases and deployments from GitHub or GitHub Enterprise.

    [[sources]]
    name = "github"
    type = "github"
    repositories = ["acme/payments"]      # or organisation = "acme"
    token_env = "GITHUB_TOKEN"
    url = "https://github.example.com"    # only for Enterprise

docs/sources/forges.md lists every setting.
"""

from pipeline.domain.links import SiteUrl
from pipeline.sources.github.graphql import GitHub
from pipeline.sources.github.rest import GitHubRest
from pipeline.sources.shared.forges.source import ForgeSource


class GitHubSource(ForgeSource):
    """A source of `type = "github"`."""

    api = GitHub
    public_api = GitHubRest
    type: str = "github"
    url: SiteUrl = "https://github.com"
