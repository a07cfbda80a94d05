"""Pull requests, reviews, issues, CI results and releases from Gitea or Forgejo. Neither records deployments.

    [[sources]]
    name = "gitea"
    type = "gitea"
    url = "https://git.example.com"
    repositories = ["acme/payments"]      # or organisation = "acme"
    token_env = "GITEA_TOKEN"

docs/sources/forges.md lists every setting.
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import ClassVar

from pydantic import BaseModel

from pipeline.sources.shared.forges.api import Api, utc_stamp
from pipeline.sources.shared.forges.replies import Commit, Issue, Pull, Repository, Several
from pipeline.sources.shared.forges.source import ForgeSource


class _Status(BaseModel):
    status: str


class _Combined(BaseModel):
    statuses: Several[_Status] = ()


class Gitea(Api):
    """The requests that are particular to Gitea and Forgejo."""

    service = "gitea"
    version = 1
    page: ClassVar[Mapping[str, int]] = {"limit": 50}
    latest_first: ClassVar[Mapping[str, str]] = {"sort": "recentupdate"}

    def commits(self, repository: Repository, pull: Pull) -> Iterable[Commit]:
        return self.each(Commit, repository, f"pulls/{pull.number}/commits", verification=False, files=False)

    def checks(self, repository: Repository, pull: Pull) -> Iterable[str]:
        combined = self.get(_Combined, repository, f"commits/{pull.head}/status", **self.page)
        return [each.status for each in combined.statuses]

    def issues(self, repository: Repository, since: datetime) -> Iterator[Issue]:
        yield from self.each(Issue, repository, "issues", type="issues", state="open")
        yield from self.each(Issue, repository, "issues", type="issues", state="closed", since=utc_stamp(since))

    def blockers(self, repository: Repository, issue: Issue) -> Iterable[Issue]:
        path = f"issues/{issue.number}/dependencies"
        return self.each(Issue, repository, path) if repository.has_dependencies else ()


class GiteaSource(ForgeSource):
    """A source of `type = "gitea"`."""

    api = Gitea
    type: str = "gitea"
