"""Pull requests, reviews, issues, CI results, releases and deployments from GitHub or GitHub Enterprise.

    [[sources]]
    name = "github"
    type = "github"
    repositories = ["acme/payments"]      # or organisation = "acme"
    token_env = "GITHUB_TOKEN"
    url = "https://github.example.com"    # only for Enterprise

It uses the REST API, which also answers with no token. docs/sources/forges.md lists every setting.
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from itertools import chain, takewhile
from typing import ClassVar
from urllib.parse import quote

import httpx
from pydantic import AwareDatetime, BaseModel

from pipeline.clients.http import HttpError, Problem
from pipeline.domain.links import SiteUrl
from pipeline.domain.period import Span
from pipeline.sources.shared.forges.api import Api, utc_stamp
from pipeline.sources.shared.forges.replies import Deployment, Issue, Pull, Repository, Words
from pipeline.sources.shared.forges.source import ForgeSource

_MOST_EARLIER_DEPLOYMENTS = 10
"""How many deployments before the span are searched for a successful one. Each costs a request."""


class _Run(BaseModel):
    id: int
    workflow_id: int
    event: str
    conclusion: Words = ""


class _Runs(BaseModel):
    workflow_runs: list[_Run]


class _Combined(BaseModel):
    state: str
    total_count: int


class _DeploymentStatus(BaseModel):
    state: str
    created_at: AwareDatetime


class _Organisation(BaseModel):
    total_private_repos: int | None = None
    """GitHub gives this only to a token with enough rights in the organisation."""


class _Comparison(BaseModel):
    ahead_by: int


class GitHub(Api):
    """The requests that are particular to GitHub."""

    service = "github"
    version = 3
    latest_first: ClassVar[Mapping[str, str]] = {"sort": "updated", "direction": "desc"}
    lists_past_reviewers = False

    @classmethod
    def address(cls, site: str) -> str:
        is_hosted = site.lower().endswith(("://github.com", ".ghe.com"))
        return site.replace("://", "://api.") if is_hosted else super().address(site)

    @staticmethod
    def headers(token: str) -> dict[str, str]:
        return {**Api.headers(token), "Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}

    @staticmethod
    def judge(reply: httpx.Response) -> Problem | None:
        if reply.status_code == 403 and reply.headers.get("x-github-sso", "").startswith("required"):
            return Problem.NO_SINGLE_SIGN_ON
        if reply.status_code not in (403, 429) or b"secondary rate limit" not in reply.content:
            return None
        if reply.headers.get("x-ratelimit-remaining") != "0":
            reply.headers.setdefault("retry-after", "60")  # What GitHub asks for where it names no time.
        return Problem.LIMITED

    def has_only_public_repositories(self, organisation: str) -> bool:
        try:
            about = self.http.get(_Organisation, f"orgs/{quote(organisation)}", about=organisation)
        except HttpError:
            return False
        return about.total_private_repos == 0

    def checks(self, repository: Repository, pull: Pull) -> Iterable[str]:
        """Return the states of Actions runs and of commit statuses.

        The Checks API, which would cover apps too, is closed to fine-grained tokens.
        """
        runs = self.get(_Runs, repository, "actions/runs", head_sha=pull.head, **self.page).workflow_runs
        latest = {(run.workflow_id, run.event): run.conclusion for run in sorted(runs, key=lambda run: run.id)}
        # GitHub calls a commit with no statuses "pending", so that state counts only if there are some.
        combined = self.get(_Combined, repository, f"commits/{pull.head}/status")
        return [*latest.values(), combined.state] if combined.total_count else latest.values()

    def issues(self, repository: Repository, since: datetime) -> Iterable[Issue]:
        assigned = self.each(Issue, repository, "issues", state="open", assignee="*")
        updated = self.each(Issue, repository, "issues", state="all", since=utc_stamp(since))
        return (each for each in chain(assigned, updated) if not each.pull_url)

    def blockers(self, repository: Repository, issue: Issue) -> Iterable[Issue]:
        path = f"issues/{issue.number}/dependencies/blocked_by"
        return self.each(Issue, repository, path) if issue.blocker_count else ()

    def deployments(
        self, repository: Repository, environment: str, span: Span, since: datetime
    ) -> Iterator[Deployment]:
        listed = self.each(Deployment, repository, "deployments", environment=environment)
        earlier = 0
        for deployment in takewhile(lambda each: each.created_at >= since, listed):
            if deployment.created_at >= span.end:
                continue
            # One that was superseded is "inactive", so any success counts, not the last state.
            statuses = self.each(_DeploymentStatus, repository, f"deployments/{deployment.id}/statuses")
            at = min((each.created_at for each in statuses if each.state == "success"), default=None)
            if at:
                page = repository.url and f"{repository.url}/deployments"
                yield deployment.model_copy(update={"succeeded_at": at, "url": page})
            earlier += deployment.created_at < span.start
            if (at and at < span.start) or earlier == _MOST_EARLIER_DEPLOYMENTS:
                return

    def contains(self, repository: Repository, sha: str, ancestor: str) -> bool:
        return self.get(_Comparison, repository, f"compare/{sha}...{ancestor}", per_page=1).ahead_by == 0


class GitHubSource(ForgeSource):
    """A source of `type = "github"`."""

    api = GitHub
    type: str = "github"
    url: SiteUrl = "https://github.com"
