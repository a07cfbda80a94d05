"""Pull requests, reviews, issues, CI results and releases from Gitea or Forgejo. Neither records deployments.

    [[sources]]
    name = "gitea"
    type = "gitea"
    url = "https://git.example.com"
    repositories = ["acme/payments"]      # or organisation = "acme"
    token_env = "GITEA_TOKEN"

docs/sources/forges.md lists every setting.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar
from urllib.parse import quote

from pydantic import BaseModel

from pipeline.clients.http import HttpError
from pipeline.sources.shared.forges.api import Api, Checks, IssueIn, PullIn, utc_stamp
from pipeline.sources.shared.forges.conventions import verdict
from pipeline.sources.shared.forges.replies import (
    Commit,
    Event,
    Issue,
    Mention,
    Repository,
    Several,
    Stub,
    Unassigned,
    User,
)
from pipeline.sources.shared.forges.requests import Query, singly
from pipeline.sources.shared.forges.source import ForgeSource
from pipeline.sources.shared.replies import field_at


class _Status(BaseModel):
    status: str


class _Combined(BaseModel):
    statuses: Several[_Status] = ()


class _Counted(Repository):
    open_pulls: int | None = field_at("open_pr_counter", default=None)
    open_issues: int | None = field_at("open_issues_count", default=None)
    releases: int | None = field_at("release_counter", default=None)


class _Changed(BaseModel):
    repository_id: int = field_at("repository.id")


class _Event(BaseModel):
    assignee: User | None = None
    removed_assignee: bool = False
    type: str
    ref_issue: Mention | None = None


class Gitea(Api):
    """The requests that are particular to Gitea and Forgejo."""

    service = "gitea"
    version = 1
    page: ClassVar[Mapping[str, int]] = {"limit": 50}
    latest_first: ClassVar[Mapping[str, str]] = {"sort": "recentupdate"}

    def repositories(self, organisation: str) -> Iterator[Repository]:
        """Yield the repositories, with the lists turned off in which nothing is open and nothing has changed."""
        listed = list(self.http.each(_Counted, f"orgs/{quote(organisation)}/repos", self.page, about=organisation))
        query = {**self.page, "owner": organisation, "state": "closed", "since": utc_stamp(self.since)}
        try:
            changed = {each.repository_id for each in self.http.each(_Changed, "repos/issues/search", query)}
        except HttpError:
            changed = {each.id for each in listed}
        for each in listed:
            each.has_pulls &= each.open_pulls != 0 or each.id in changed
            each.has_issues &= each.open_issues != 0 or each.id in changed
            each.has_releases &= each.releases != 0
            yield each

    def commits(self, it: PullIn) -> Iterable[Commit]:
        return self.each(Commit, it.repository, f"pulls/{it.pull.number}/commits", verification=False, files=False)

    def checks(self, it: PullIn) -> Checks:
        combined = self.get(_Combined, it.repository, f"commits/{it.pull.head}/status", **self.page)
        return Checks(verdict(each.status for each in combined.statuses))

    def issue_lists(self, among: Sequence[Repository]) -> Query[Repository, Issue | Stub]:
        return singly(self._issues)

    def _issues(self, repository: Repository) -> Iterator[Issue]:
        yield from self.each(Issue, repository, "issues", type="issues", state="open")
        yield from self.each(Issue, repository, "issues", type="issues", state="closed", since=utc_stamp(self.since))

    def can_be_blocked(self, it: IssueIn) -> bool:
        return it.repository.has_dependencies

    def blockers(self, it: IssueIn) -> Iterable[Issue]:
        return self.each(Issue, it.repository, f"issues/{it.issue.number}/dependencies")

    def history(self, it: IssueIn) -> Iterator[Event]:
        # With no page named, Gitea gives the whole timeline.
        for each in self.get(list[_Event], it.repository, f"issues/{it.issue.number}/timeline"):
            if each.assignee and each.removed_assignee:
                yield Unassigned(each.assignee.login)
            elif each.type == "pull_ref" and each.ref_issue:
                yield each.ref_issue


class GiteaSource(ForgeSource):
    """A source of `type = "gitea"`."""

    api = public_api = Gitea
    type: str = "gitea"
