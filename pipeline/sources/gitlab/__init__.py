"""Merge requests, reviews, issues, pipelines, releases and deployments from GitLab.

    [[sources]]
    name = "gitlab"
    type = "gitlab"
    url = "https://gitlab.example.com"    # default: gitlab.com
    organisation = "acme/backend"         # a group with its subgroups; or repositories = ["acme/payments"]
    token_env = "GITLAB_TOKEN"

docs/sources/forges.md lists every setting.
"""

from pipeline.domain.links import SiteUrl
from pipeline.sources.gitlab.graphql import GitLab
from pipeline.sources.gitlab.rest import GitLabRest
from pipeline.sources.shared.forges.source import ForgeSource


class GitLabSource(ForgeSource):
    """A source of `type = "gitlab"`."""

    api = GitLab
    public_api = GitLabRest
    type: str = "gitlab"
    url: SiteUrl = "https://gitlab.com"
